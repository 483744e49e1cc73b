// Scripts and routes on a link that goes silent, for less time than the server waits or for more.
#include "support/test.h"

#include "demo/open.h"
#include "pipeline.h"
#include "support/scratch.h"

// The script starts within a second, and the outage at this time.
#define CUT_SECONDS 10

#define TOOLS                                                                                      \
    "local function wait_until(seconds) bot.wait(seconds - bot.time()) end\n"                      \
    "local function coins()\n"                                                                     \
    "  for _, item in ipairs(bot.inventory()) do\n"                                                \
    "    if item.name == 'Pyreal' then return item.count end\n"                                    \
    "  end\n"                                                                                      \
    "end\n"                                                                                        \
    "local heard = {}\n"                                                                           \
    "bot.on('chat', function(chat)\n"                                                              \
    "  if chat.kind == 'speech' then heard[#heard + 1] = chat.text end\n"                          \
    "end)\n"                                                                                       \
    "local function point(x, y)\n"                                                                 \
    "  return ('0\\n%.9f\\n%.9f\\n0.3917\\n0\\n')\n"                                               \
    "    :format((0xA9 * 192 + x - 24468) / 240, (0xB4 * 192 + y - 24468) / 240)\n"                \
    "end\n"                                                                                        \
    "local function line(text) return '4\\n0\\n0\\n0\\n0\\n' .. text .. '\\n' end\n"               \
    "local function pause(ms) return '3\\n0\\n0\\n0\\n0\\n' .. ms .. '\\n' end\n"                  \
    "local function route(waypoints)\n"                                                            \
    "  local file = assert(io.open(arg[1], 'w'))\n"                                                \
    "  file:write('uTank2 NAV 1.2\\n4\\n', #waypoints, '\\n', table.concat(waypoints)):close()\n"  \
    "  return bot.route(arg[1])\n"                                                                 \
    "end\n"

// Fails unless the script runs to its end. With `one_way`, the server still hears the client.
static void play(void *folder, double seconds, bool one_way, const char *script)
{
    lf_dat_t *dat;
    lf_error_t error;
    assert_ok(lf_demo_open_unless(NULL, &dat, &error), &error);
    char *route = lf_unconst(lf_scratch_path(folder, "a.nav"));
    const lf_udp_outage_t outage = {CUT_SECONDS * LF_SECOND, lf_duration(CUT_SECONDS + seconds),
                                    .spares_outbound = one_way};
    const lf_pipeline_config_t config = {
        .dat = dat,
        .simulated = true,
        .sandbox = {.demo_world = true},
        .session = {.account = "ann", .password = "p", .faults.outage = outage},
        .pilot = {.script =
                      {.path = "bot.lua", .text = script, .arguments = &route, .argument_count = 1},
                  .allowed = LF_LEAVE_GIVE,
                  .stay_ns = LF_NEVER,
                  .quiet = true,
                  .reconnects = true,
                  .client_count = 1},
    };
    lf_pipeline_t pipeline;
    assert_ok(lf_pipeline_open(&pipeline, &config, &error), &error);
    assert_ok(lf_system_start(pipeline.system, &error), &error);
    assert_int_equal(lf_pipeline_run(&pipeline, 900 * LF_SECOND), LF_RUN_OVER);
    assert_int_equal(lf_pipeline_failures(&pipeline), 0);
    assert_int_equal(lf_pipeline_close(&pipeline), 0);
    lf_dat_close(dat);
}

static void an_outage_does_not_use_up_the_time_of_a_request(void **folder)
{
    play(*folder, 45, false,
         TOOLS "wait_until(10.5) assert(bot.give('Pyreal', 'Warden Maud', 40))\n"
               "assert(coins() == 60 and bot.logins == 1)");
}

#define PAY_IN_THE_SILENCE                                                                         \
    TOOLS "bot.use('Warden Maud') wait_until(10.5)\n"                                              \
          "local paid, why = bot.give('Pyreal', 'Warden Maud', 40)\n"                              \
          "assert(not paid and why:find('unknown'), why) bot.wait_for('entered')\n"

static void a_payment_in_the_silence_is_unknown_whether_it_arrived_or_not(void **folder)
{
    play(*folder, 70, false, PAY_IN_THE_SILENCE "assert(coins() == 100)");
    play(*folder, 70, true, PAY_IN_THE_SILENCE "assert(coins() == 60)");
}

// In the silence it walks on, as far as the second line.
static void a_route_goes_back_to_where_the_server_has_the_player(void **folder)
{
    play(*folder, 70, false,
         TOOLS "local nearest = math.huge\n"
               "bot.on('entered', function()\n"
               "  while true do\n"
               "    nearest = math.min(nearest, bot.distance('0xA9B40019 88 -6 94'))\n"
               "    bot.wait(0.1)\n"
               "  end\n"
               "end)\n"
               "wait_until(5)\n"
               "assert(route{point(84, 0), line('one'), pause(4000), point(88, -6),\n"
               "             point(85, -13), line('two'), point(84, 7)})\n"
               "bot.wait(1) assert(table.concat(heard, ' ') == 'one two' and bot.logins == 2)\n"
               "assert(nearest < 1, nearest)");
}

// The link fails as the route walks up to the object.
#define ON_A_ROUTE(line)                                                                           \
    TOOLS "bot.walk_to('0xA9B40019 84 17 94') wait_until(9.9)\n"                                   \
          "assert(route{line('" line "'), line('done'), pause(1000)})\n"                           \
          "assert(heard[1] == 'done' and bot.logins == 2)\n"

static void a_route_does_not_repeat_a_gift(void **folder)
{
    play(*folder, 70, true, ON_A_ROUTE("/ub give Pyreal to Warden Maud") "assert(not coins())");
    play(*folder, 70, false, ON_A_ROUTE("/ub give Pyreal to Warden Maud") "assert(coins())");
}

static void a_route_repeats_a_portal_only_if_it_has_not_moved_the_player(void **folder)
{
    for (int one_way = 0; one_way < 2; one_way++)
        play(*folder, 70, one_way,
             ON_A_ROUTE(
                 "/ub use Portal to the Undercroft") "assert(bot.position().cell >> 16 == 7)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(an_outage_does_not_use_up_the_time_of_a_request),
        lf_scratch_test(a_payment_in_the_silence_is_unknown_whether_it_arrived_or_not),
        lf_scratch_test(a_route_goes_back_to_where_the_server_has_the_player),
        lf_scratch_test(a_route_does_not_repeat_a_gift),
        lf_scratch_test(a_route_repeats_a_portal_only_if_it_has_not_moved_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
