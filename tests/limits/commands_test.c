// Input from just past a limit, given to the program under a cap on memory and processor time.
#include "base/json.h"
#include "collision/probe.h"
#include "dat/record.h"
#include "demo/builder.h"
#include "demo/pack.h"
#include "geom/loc.h"
#include "route/route.h"
#include "support/runs.h"
#include "wire/transport/login_request.h"

#ifdef LF_SANITIZED
#define MEMORY_CAP "--as=unlimited" // Their shadow memory takes terabytes of addresses.
#else
#define MEMORY_CAP "--as=536870912"
#endif

#define CAPPED(...)                                                                                \
    lf_process_run(LF_ARGS("prlimit", "--cpu=20", MEMORY_CAP, LF_HEADLESS, __VA_ARGS__))
#define CAPPED_RUN(...) CAPPED("run", "--json", "--dat", (LF_TEST_WORLD), __VA_ARGS__)

static void assert_refused(lf_process_t run, int exit_code, const char *words)
{
    assert_exit_code(&run, exit_code);
    assert_contains(strstr(run.out, words) ? run.out : run.err, words);
    lf_process_free(&run);
}

// Release it with free().
static char *repeated(const char *head, const char *part, size_t count, const char *tail)
{
    lf_writer_t text = {0};
    lf_write_bytes(&text, head, strlen(head));
    while (count--)
        lf_write_bytes(&text, part, strlen(part));
    lf_write_bytes(&text, tail, strlen(tail) + 1);
    return (char *)text.bytes;
}

static const char *file_of(void *folder, char *text)
{
    const char *path = lf_scratch_text(folder, "input", text);
    free(text);
    return path;
}

static void an_endless_file_is_refused(LF_UNUSED void **state)
{
    const char *too_large = "/dev/zero is over the limit of";
    assert_refused(CAPPED("route", "/dev/zero"), 1, too_large);
    assert_refused(CAPPED("decode", "--messages", "/dev/zero"), 1, too_large);
    assert_refused(CAPPED_RUN("--script", "/dev/zero"), 1, too_large);
    assert_refused(CAPPED("decode", "/dev/zero"), 1, "is not a pcap or pcapng file");
    assert_refused(CAPPED_RUN("--replay", "/dev/zero"), 1, "is not a recording");
}

static void a_record_that_is_too_large_is_refused_by_name(void **folder)
{
    lf_builder_t builder = {0};
    LF_PACK_U32(lf_builder_portal(&builder, 0x02000001), 0, LF_DAT_MAX_PARTS + 1);
    LF_PACK_U32(lf_builder_portal(&builder, 0x03000001), 0, LF_DAT_MAX_PARTS + 1, 1);
    lf_writer_t *texture = lf_builder_portal(&builder, 0x06000001);
    LF_PACK_U32(texture, 0, LF_DAT_MAX_TEXTURE_SIDE + 1, 1, LF_DAT_A8, LF_DAT_MAX_TEXTURE_SIDE + 1);
    lf_write_zeros(texture, LF_DAT_MAX_TEXTURE_SIDE + 1);
    lf_write_zeros(lf_builder_portal(&builder, 0x0A000001), LF_DAT_MAX_RECORD_BYTES);
    lf_error_t error;
    assert_ok(lf_builder_save(&builder, *folder, &error), &error);
    lf_builder_free(&builder);

    const char *const faults[][2] = {
        {"0x02000001", "setup 0x02000001 is damaged: it has too many parts"},
        {"0x03000001", "animation 0x03000001 is damaged: it has too many parts"},
        {"0x06000001", "a side must be 1 to 4096"},
        {"0x0A000001", "the limit is 33554432"},
    };
    for (size_t i = 0; i < LF_COUNT(faults); i++)
        assert_refused(CAPPED("dat", "verify", faults[i][0], "--dat", *folder), 1, faults[i][1]);
}

static void long_names_and_far_places_are_refused(LF_UNUSED void **state)
{
    char *place = repeated("", " ", LF_LOC_MAX_TEXT_BYTES - 4, "0n 0w");
    char *account = repeated("", "a", LF_ACCOUNT_MAX_CHARACTERS + 1, "");
    assert_refused(CAPPED("where", place), 2, "at most 4096 bytes");
    assert_refused(CAPPED("where", "0xA9B40019 [1 1 100001]"), 2, "within 100000 m");
    assert_refused(CAPPED_RUN("--sim", "1", "--account", account), 1, "1 to 50 characters");
    free(place);
    free(account);
}

static void a_long_route_or_pause_is_refused(void **folder)
{
    const char *route = file_of(*folder, repeated("uTank2 NAV 1.2\n1\n100001\n", "0\n1\n1\n0\n0\n",
                                                  LF_ROUTE_MAX_WAYPOINTS + 1, ""));
    assert_refused(CAPPED("route", route), 1, "from 0 to 100000");
    route = lf_scratch_text(*folder, "input", "uTank2 NAV 1.2\n1\n1\n3\n1\n1\n0\n0\n604800001\n");
    assert_refused(CAPPED("route", route), 1, "from 0 to 604800000");
}

static void assert_case_refused(void *folder, char *text, const char *words)
{
    assert_refused(CAPPED("probe", "--dat", (LF_TEST_WORLD), file_of(folder, text)), 1, words);
}

static void a_large_physics_case_is_refused(void **folder)
{
#define DRIVE                                                                                      \
    "{\"kind\":\"drive\",\"pos\":{\"cell\":\"0x00070106\",\"origin\":[30,-60,0]},\"dt\":1,"
    assert_case_refused(*folder, repeated("", "[", 100000, ""), "maximum parsing depth");
    assert_case_refused(*folder, repeated("[", "{},", LF_JSON_MAX_LINE_BYTES / 3, "{}]"),
                        "line 1: over the limit of 1048576 bytes");
    assert_case_refused(
        *folder, repeated(DRIVE "\"legs\":[],\"objects\":[", "{},", LF_CASE_MAX_OBJECTS, "{}]}"),
        "at most 1000");
    assert_case_refused(*folder,
                        repeated(DRIVE "\"legs\":[", "{\"ticks\":50000},", 2, "{\"ticks\":1}]}"),
                        "over 100000 ticks");
}

static void assert_script_ends(void *folder, const char *text, const char *words)
{
    assert_refused(CAPPED_RUN("--sim", "1", "--no-reconnect", "--script",
                              lf_scratch_text(folder, "bot.lua", text)),
                   1, words);
}

static void a_script_that_floods_is_ended(void **folder)
{
    assert_script_ends(*folder, "assert(bot.say(('x'):rep(1001)))", "the line is too long");
    assert_script_ends(*folder, "while true do pcall(bot.say, ('x'):rep(1000)) end",
                       "20000 requests without waiting");
    assert_script_ends(*folder, "while true do bot.stop() end", "20000 requests without waiting");
    assert_script_ends(*folder, "for _ = 1, 2000 do bot.say(('x'):rep(1000)) end bot.wait(5)",
                       "cannot keep up");
    assert_script_ends(*folder,
                       "for _ = 1, 10000 do bot.on('chat', function() bot.wait(9) end) end\n"
                       "bot.say('x') bot.wait(5)",
                       "too many of the script's event handlers");
}

static void actions_and_typed_lines_that_pile_up_end_the_client(void **folder)
{
    assert_script_ends(*folder, "bot.stop() for _ = 0, 1024 do bot.say('x') end bot.wait(9)",
                       "more than 1024 actions");
    assert_script_ends(*folder, "while true do bot.command('/use Door') end", "too many commands");

    static const char pipe[] = "yes /loc | head -n 30000 | prlimit --cpu=20 " MEMORY_CAP
                               " \"$0\" run --sim 1 --latency 500 --console --dat \"$1\"";
    assert_refused(lf_process_run(LF_ARGS("sh", "-c", pipe, LF_HEADLESS, (LF_TEST_WORLD))), 1,
                   "too many typed lines");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_endless_file_is_refused),
        lf_scratch_test(a_record_that_is_too_large_is_refused_by_name),
        cmocka_unit_test(long_names_and_far_places_are_refused),
        lf_scratch_test(a_long_route_or_pause_is_refused),
        lf_scratch_test(a_large_physics_case_is_refused),
        lf_scratch_test(a_script_that_floods_is_ended),
        lf_scratch_test(actions_and_typed_lines_that_pile_up_end_the_client),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
