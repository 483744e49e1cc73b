// Movements that are cut across by an action, or by what the server does about one.
#include "support/runs.h"

// Each hangs on the order in which things arrive, so it is played on several seeds and links.
static void assert_always_prints(void *folder, const char *script, const char *output)
{
    static const char *const runs[][2] = {{"1", "0"},   {"2", "100"}, {"3", "300"},
                                          {"4", "100"}, {"4", "300"}, {"5", "100"}};
    const char *path = lf_scratch_text(folder, "bot.lua", script);
    for (size_t i = 0; i < LF_COUNT(runs); i++) {
        lf_process_t run = LF_RUN("--sim", runs[i][0], "--latency", runs[i][1], "--seconds", "100",
                                  "--script", path);
        assert_exit_code(&run, 0);
        assert_string_equal(run.out, output);
        lf_process_free(&run);
    }
}

static void the_server_learns_of_a_landing_on_the_spot(void **folder)
{
    assert_always_prints(*folder,
                         "bot.wait(2) bot.say('go')\n"
                         "bot.on('chat', function(chat)\n"
                         "  if chat.text == 'go' then bot.wait(0.7) bot.cast(2) end\n"
                         "end)\n"
                         "bot.jump(0.5) bot.wait(15) bot.command('@myloc')\n"
                         "print(bot.distance(bot.wait_for('chat', 5).text) < 0.01)",
                         "true\n");
}

static void a_run_does_not_wait_for_a_walk_into_a_portal_to_arrive(void **folder)
{
    assert_always_prints(*folder,
                         "bot.command('@teleloc 0xA9B30038 [153.6 169.19 94] 1 0 0 0')\n"
                         "bot.use('Portal to the Undercroft') bot.run(1) print('returned')",
                         "returned\n");
}

// The use has been sent, and the server's walk to the object is still to come.
#define USE_THEN(call)                                                                             \
    "bot.wait(2) bot.walk_to('0xA9B40019 84 17 94') bot.face(0) bot.wait(2)\n"                     \
    "bot.command('/use Life Stone') bot.wait(0.002) print(" call ")\n"

static void a_use_that_is_on_its_way_does_not_end_a_newer_movement(void **folder)
{
    assert_always_prints(*folder, USE_THEN("bot.run(1)"), "true\n");
    assert_always_prints(*folder,
                         USE_THEN("bot.face(1)") "bot.wait(5)\n"
                                                 "print(bot.distance('0xA9B40019 84 17 94') < 1)",
                         "true\ntrue\n");
}

static void a_fall_without_end_ends_a_jump_and_a_way(void **folder)
{
    lf_assert_prints(*folder,
                     "bot.on('chat', function(chat)\n"
                     "  if chat.text == 'go' then\n"
                     "    bot.wait(1.3) bot.command('@force 0xA9B40019 84 7 9000')\n"
                     "  end\n"
                     "end)\n"
                     "bot.say('go') print(bot.jump()) print(bot.go_to('0xA9B40019 84 17 94'))",
                     "false\tthe player finds no ground to stand on\n"
                     "false\tthe player finds no ground to stand on\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(the_server_learns_of_a_landing_on_the_spot),
        lf_scratch_test(a_run_does_not_wait_for_a_walk_into_a_portal_to_arrive),
        lf_scratch_test(a_use_that_is_on_its_way_does_not_end_a_newer_movement),
        lf_scratch_test(a_fall_without_end_ends_a_jump_and_a_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
