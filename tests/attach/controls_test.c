// What a script and its calls do while a window has the controls, and afterwards.
#include "support/test.h"

#include "demo/open.h"
#include "pilot/action.h"
#include "pilot/bot.h"
#include "pilot/peers.h"
#include "pipeline.h"
#include "store/store.h"
#include "support/scratch.h"

#define START "0xA9B40025 [100 100 94.005] 1 0 0 0"

typedef struct run {
    lf_pipeline_t pipeline;
    lf_bot_t *bot;
    lf_store_t *store;
    lf_writer_t lines; // that the window is shown
} run_t;

#define TO_PILOT(run)                                                                              \
    lf_system_host((run)->pipeline.system), lf_pipeline_pilot_of(&(run)->pipeline, 1), 1

static bool hear(void *state, const lf_message_t *message)
{
    run_t *run = state;
    const Lf__ChatLine *line = lf_as_chat_line(message);
    if (line) {
        lf_write_bytes(&run->lines, line->text, strlen(line->text));
        lf_write_u8(&run->lines, '\n');
    }
    return true;
}

static bool has_shown(const run_t *run, const char *words)
{
    return run->lines.size && memmem(run->lines.bytes, run->lines.size, words, strlen(words));
}

static void pass(run_t *run, double seconds)
{
    lf_system_run(run->pipeline.system, lf_duration(seconds));
}

static void await(run_t *run, const char *words)
{
    for (int tenths = 0; !has_shown(run, words); tenths++) {
        if (tenths == 3000)
            fail_msg("'%s' never came, but: %.*s", words, (int)run->lines.size, run->lines.bytes);
        pass(run, 0.1);
    }
}

static void ask(run_t *run, Lf__Watch__Kind kind)
{
    lf_send_watch(TO_PILOT(run), &(Lf__Watch){.kind = kind});
}

static void type(run_t *run, const char *line)
{
    lf_send_typed(TO_PILOT(run), &(Lf__Typed){.line = lf_unconst(line)});
}

static lf_position_t here(const run_t *run)
{
    return lf_scene_player(&run->bot->scene)->pose.position;
}

static double metres_from(const run_t *run, lf_position_t place)
{
    const lf_position_t now = here(run);
    return lf_position_distance(&now, &place);
}

// Until the script has printed "begun", and one more second.
static void begin(run_t *run, const lf_dat_t *dat, const char *script, uint64_t outage_seconds)
{
    static const lf_behaviour_t relay = {.receive = hear};
    static lf_loc_t start;
    lf_error_t error;
    assert_ok(lf_loc_parse(START, 0, &start, &error), &error);
    *run = (run_t){.store = lf_store_new(NULL)};
    const lf_pipeline_config_t config = {
        .dat = dat,
        .simulated = true,
        .seed = 1,
        .callers = LF_CALLERS_RELAY,
        .sandbox = {.demo_world = true, .start = &start},
        .session = {.account = "tester",
                    .password = "lab",
                    .faults.outage = {10 * LF_SECOND, (10 + outage_seconds) * LF_SECOND}},
        .pilot = {.script = {.path = "bot.lua", .text = script},
                  .store = run->store,
                  .stay_ns = LF_NEVER,
                  .quiet = true,
                  .reconnects = true,
                  .client_count = 1},
    };
    assert_ok(lf_pipeline_open(&run->pipeline, &config, &error), &error);
    lf_actor_become(run->pipeline.relay, &relay, run);
    assert_ok(lf_system_start(run->pipeline.system, &error), &error);
    run->bot = lf_map_get(&run->pipeline.shards[0].pilot_state->bots, 1);
    ask(run, LF__WATCH__KIND__JOIN);
    await(run, "begun");
    pass(run, 1);
}

static void end(run_t *run)
{
    assert_int_equal(lf_pipeline_failures(&run->pipeline), 0);
    assert_int_equal(lf_pipeline_close(&run->pipeline), 0);
    lf_store_free(run->store);
    lf_writer_free(&run->lines);
}

static void stays_still(run_t *run, double seconds)
{
    pass(run, 1);
    const lf_position_t place = here(run);
    const uint32_t order = run->bot->last_order;
    pass(run, seconds);
    assert_true(metres_from(run, place) < 0.01);
    assert_int_equal(run->bot->last_order, order);
}

static void a_call_under_way_waits_and_then_succeeds(void **dat)
{
    static const char *const calls[] = {
        "bot.go_to('0xA9B40025 [100 115 94.005]')",
        "bot.walk_to('0xA9B40025 [100 115 94.005]')",
        "bot.run(4)",
        "bot.attack('Gnawer')",
    };
    for (size_t i = 0; i < LF_COUNT(calls); i++) {
        char *script = lf_format("%s print('begun') print('gave', %s) bot.wait()",
                                 i == 3 ? "bot.command('@monster 1') bot.wait(1)" : "", calls[i]);
        run_t run;
        begin(&run, *dat, script, 0);
        ask(&run, LF__WATCH__KIND__TAKE);
        stays_still(&run, 5);

        const lf_position_t taken_at = here(&run);
        lf_send_keys(TO_PILOT(&run), &(Lf__Keys){.down = LF__KEYS__KEY__BACKWARD});
        pass(&run, 1);
        assert_true(metres_from(&run, taken_at) > 0.5);
        lf_send_keys(TO_PILOT(&run), &(Lf__Keys){0});
        type(&run, "/lua print('typed', bot.walk_to('0xA9B40025 [102 100 94.005]'))");
        await(&run, "typed true");
        assert_false(has_shown(&run, "gave"));

        ask(&run, LF__WATCH__KIND__HAND_BACK);
        await(&run, "gave true");
        end(&run);
        free(script);
    }
}

static void a_reload_meanwhile_ends_the_old_scripts_calls(void **dat)
{
    static const char *const scripts[] = {
        "print('begun') bot.go_to('0xA9B40025 [100 115 94.005]')",
        "print('begun') bot.run(4)",
        "bot.command('@monster 1') bot.wait(1) print('begun') bot.attack('Gnawer')",
    };
    const Lf__PeerMessage reload =
        lf_peer_message(LF__PEER_MESSAGE__KIND__RELOAD, "print('anew') bot.wait()");
    for (size_t i = 0; i < LF_COUNT(scripts); i++) {
        run_t run;
        begin(&run, *dat, scripts[i], 0);
        ask(&run, LF__WATCH__KIND__TAKE);
        lf_send_peer_message(TO_PILOT(&run), &reload);
        stays_still(&run, 1);
        const lf_position_t place = here(&run);
        ask(&run, LF__WATCH__KIND__HAND_BACK);
        await(&run, "anew");
        pass(&run, 1);
        assert_true(metres_from(&run, place) < 0.01);
        assert_int_equal(lf_actions_list(run.bot).count, 0);
        end(&run);
    }
}

// The player stands at the portal, which would take it again after a few seconds.
static void a_journey_takes_no_portal_meanwhile(void **dat)
{
    run_t run;
    begin(&run, *dat,
          "local portal = 'Portal to the Undercroft'\n"
          "assert(bot.go_to(portal, 2.5)) local at = bot.position()\n"
          "assert(bot.use(portal)) bot.wait(6) local inside = bot.position()\n"
          "bot.command(('@teleloc 0x%08X [%f %f %f]'):format(at.cell, at.x, at.y, at.z))\n"
          "bot.wait_for('teleported')\n"
          "print('begun') print('gave', bot.go_to(inside, {portals = true})) bot.wait()",
          0);
    ask(&run, LF__WATCH__KIND__TAKE);
    stays_still(&run, 40);
    assert_false(lf_cell_is_indoors(here(&run).cell));
    ask(&run, LF__WATCH__KIND__HAND_BACK);
    await(&run, "gave true");
    assert_true(lf_cell_is_indoors(here(&run).cell));
    end(&run);
}

static void a_route_says_that_the_window_came_between(void **dat)
{
    void *folder;
    assert_int_equal(lf_scratch_setup(&folder), 0);
    char *script = lf_format(
        "bot.command('@create 509') bot.wait(1) print('begun') print('gave', bot.route('%s'))\n"
        "bot.wait()",
        lf_scratch_text(folder, "use.nav",
                        "uTank2 NAV 1.2\n4\n1\n4\n0\n0\n0\n0\n/ub use Life Stone\n"));
    run_t run;
    begin(&run, *dat, script, 0);
    ask(&run, LF__WATCH__KIND__TAKE);
    pass(&run, 5);
    ask(&run, LF__WATCH__KIND__HAND_BACK);
    await(&run, "gave true");
    assert_true(has_shown(&run, "a window took the controls, so the outcome is unknown"));
    assert_false(has_shown(&run, "connection"));
    end(&run);
    free(script);
    assert_int_equal(lf_scratch_teardown(&folder), 0);
}

static void the_script_is_paused_and_then_hears_what_it_has_missed(void **dat)
{
    run_t run;
    begin(&run, *dat,
          "bot.on('chat', function(c) print('handled', c.text) end) print('begun')\n"
          "while true do print('waited', bot.wait_for('chat').text) end",
          0);
    ask(&run, LF__WATCH__KIND__TAKE);
    type(&run, "one");
    type(&run, "two");
    await(&run, "\"two\"");
    pass(&run, 1);
    assert_false(has_shown(&run, "handled") || has_shown(&run, "waited"));
    ask(&run, LF__WATCH__KIND__HAND_BACK);
    await(&run, "waited one\nwaited two\nhandled one\nhandled two\n");
    end(&run);
}

static void a_long_pause_piles_up_few_handlers_and_loses_no_timer(void **dat)
{
    run_t run;
    begin(&run, *dat,
          "local n = 0 for i = 1, 600 do bot.on('chat', function() n = n + 1 end) end\n"
          "bot.after(10, function() print('handled', n) end) print('begun') bot.wait()",
          0);
    ask(&run, LF__WATCH__KIND__TAKE);
    type(&run, "one");
    type(&run, "two");
    pass(&run, 20);
    ask(&run, LF__WATCH__KIND__HAND_BACK);
    await(&run, "handled 999\n"); // The script's own task is the thousandth.
    assert_true(has_shown(&run, "missed while it was paused: 1\n"));
    end(&run);
}

static void handing_back_lets_go_of_the_keys(void **dat)
{
    static const uint32_t keys[] = {LF__KEYS__KEY__FORWARD, LF__KEYS__KEY__AUTO_RUN};
    run_t run;
    begin(&run, *dat, "print('begun') bot.wait()", 0);
    for (size_t i = 0; i < LF_COUNT(keys); i++) {
        const lf_position_t before = here(&run);
        ask(&run, LF__WATCH__KIND__TAKE);
        lf_send_keys(TO_PILOT(&run), &(Lf__Keys){.down = keys[i]});
        pass(&run, 1);
        assert_true(metres_from(&run, before) > 1);
        ask(&run, LF__WATCH__KIND__HAND_BACK);
        stays_still(&run, 2);
    }
    end(&run);
}

static void a_lost_connection_changes_nothing_of_that(void **dat)
{
    for (int while_cut_off = 0; while_cut_off <= 1; while_cut_off++) {
        run_t run;
        begin(&run, *dat,
              "print('begun') print('gave', bot.go_to('0xA9B40025 [100 115 94.005]')) bot.wait()",
              70);
        ask(&run, LF__WATCH__KIND__TAKE);
        await(&run, "trying again");
        while (!while_cut_off && run.bot->logins < 2)
            pass(&run, 1);
        if (!while_cut_off)
            stays_still(&run, 3);
        ask(&run, LF__WATCH__KIND__HAND_BACK);
        await(&run, "gave true");
        end(&run);
    }
}

static int open_demo(void **dat)
{
    return lf_demo_open_unless(NULL, (lf_dat_t **)dat, NULL) != LF_OK;
}

static int close_demo(void **dat)
{
    lf_dat_close(*dat);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_call_under_way_waits_and_then_succeeds),
        cmocka_unit_test(a_reload_meanwhile_ends_the_old_scripts_calls),
        cmocka_unit_test(a_journey_takes_no_portal_meanwhile),
        cmocka_unit_test(a_route_says_that_the_window_came_between),
        cmocka_unit_test(the_script_is_paused_and_then_hears_what_it_has_missed),
        cmocka_unit_test(a_long_pause_piles_up_few_handlers_and_loses_no_timer),
        cmocka_unit_test(handing_back_lets_go_of_the_keys),
        cmocka_unit_test(a_lost_connection_changes_nothing_of_that),
    };
    return cmocka_run_group_tests(tests, open_demo, close_demo);
}
