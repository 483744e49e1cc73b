// Seeded runs of the whole pipeline. `simulation_seeds [COUNT [FIRST]]` plays other seeds than the
// fixed ones, and narrates a seed that it plays alone.
#include "support/test.h"

#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

#include "calls.h"
#include "demo/open.h"
#include "story.h"
#include "support/scratch.h"

enum {
    FIXED_SEEDS = 60,
    SEEDS_FOR_A_RESCUE = 1000, // at least
};

typedef struct soak {
    uint64_t count, first;
    lf_dat_t *dat;
    lf_layout_t layout;
} soak_t;

// A signal handler has no other way to know it.
static char how_to_repeat[96];

static void name_the_seed(int number)
{
    const ssize_t written = write(STDERR_FILENO, how_to_repeat, strlen(how_to_repeat));
    _exit(written < 0 ? 1 : 128 + number);
}

static void begin_seed(uint64_t seed)
{
    signal(SIGABRT, name_the_seed);
    signal(SIGSEGV, name_the_seed);
    snprintf(how_to_repeat, sizeof how_to_repeat,
             "seed %" PRIu64 " failed; to run it alone: ./dev soak 1 %" PRIu64 "\n", seed, seed);
}

static void add_counts(uint32_t total[LF_ROUTES][LF_TRACE_KINDS], const lf_seat_t *seat)
{
    for (size_t route = 0; route < LF_ROUTES; route++) {
        for (size_t kind = 0; kind < LF_TRACE_KINDS; kind++)
            total[route][kind] += seat->traced[route][kind];
    }
}

// Runs that never park or cancel anything would pass too.
static void assert_every_event_was_reached(uint32_t traced[LF_ROUTES][LF_TRACE_KINDS])
{
    for (uint32_t kind = 0; kind <= LF__TRACE_EVENT__KIND__REJECTED; kind++) {
        const bool player = traced[LF__ROUTE__PORTAL][kind] || traced[LF__ROUTE__FORCE][kind];
        const bool remote = traced[LF__ROUTE__REMOTE][kind] || traced[LF__ROUTE__REHYDRATE][kind];
        if (!player || (!remote && kind != LF__TRACE_EVENT__KIND__ACK))
            fail_msg("no operation of a %s has had event %u", player ? "remote" : "player", kind);
    }
}

// False if one of them has never happened.
static bool report_coverage(const uint64_t covered[LF_COVERED_KINDS])
{
    static const char *const names[LF_COVERED_KINDS] = {
        [LF_COVERED_ITEM] = "items compared",
        [LF_COVERED_STACK] = "    that are stacks",
        [LF_COVERED_WIELDED_ITEM] = "    that are wielded",
        [LF_COVERED_SIDE_PACK_ITEM] = "    that are in a side pack",
        [LF_COVERED_CONTENT] = "items of open containers compared",
        [LF_COVERED_VITAL] = "vitals compared",
        [LF_COVERED_SPENT_VITAL] = "    that are below their maximum",
        [LF_COVERED_ENCHANTMENT] = "enchantments compared",
        [LF_COVERED_FELLOW] = "fellowships of several compared",
        [LF_COVERED_OATH] = "patrons compared",
        [LF_COVERED_RAISE] = "experience compared, of which some was spent",
        [LF_COVERED_PICK_UP] = "items picked up",
        [LF_COVERED_DROP] = "items dropped",
        [LF_COVERED_GIVE] = "items given",
        [LF_COVERED_SPLIT] = "stacks that changed their size",
        [LF_COVERED_LOOT] = "items taken from containers",
        [LF_COVERED_SALVAGE] = "salvagings",
        [LF_COVERED_SALE] = "items sold",
        [LF_COVERED_OFFER] = "offered items compared",
        [LF_COVERED_EXCHANGE] = "exchanges in a trade, for each side",
        [LF_COVERED_WIELD] = "items wielded",
        [LF_COVERED_EAT] = "items eaten",
        [LF_COVERED_CAST] = "spells cast",
        [LF_COVERED_KILL] = "kills",
        [LF_COVERED_LAST_ARROW] = "archers who ran out of arrows",
        [LF_COVERED_DEATH] = "deaths",
        [LF_COVERED_LOST_COINS] = "    that cost coins",
        [LF_COVERED_LIST] = "visits to the character list",
    };
    bool all = true;
    for (size_t i = 0; i < LF_COVERED_KINDS; i++) {
        printf("%-48s %8" PRIu64 "\n", names[i], covered[i]);
        all &= covered[i] > 0;
    }
    return all;
}

static void every_seed_keeps_the_invariants_and_converges(void **state)
{
    const soak_t *soak = *state;
    uint32_t traced[LF_ROUTES][LF_TRACE_KINDS] = {0};
    lf_excuse_total_t excused[LF_EXCUSES] = {0};
    uint64_t covered[LF_COVERED_KINDS] = {0};
    uint64_t failures = 0;
    for (uint64_t seed = soak->first; seed - soak->first < soak->count; seed++) {
        begin_seed(seed);
        lf_lab_t lab;
        lf_story_play(&lab, soak->dat, &soak->layout, seed, soak->count == 1 ? stdout : NULL);
        if (lab.breached)
            print_error("%s    %s\n", how_to_repeat, lab.breach.text);
        failures += lab.breached;
        LF_EACH_SEAT (seat, &lab)
            add_counts(traced, seat);
        lf_excuses_add_run(excused, lab.counts.excused, LF_EXCUSES);
        for (size_t i = 0; i < LF_COVERED_KINDS; i++)
            covered[i] += lab.counts.covered[i];
    }
    const bool covers_all = report_coverage(covered);
    const bool excuses_are_rare = lf_excuses_report(lf_lab_excuses, excused, LF_EXCUSES);
    print_message("%" PRIu64 " seeds from %" PRIu64 ": %" PRIu64 " failed\n", soak->count,
                  soak->first, failures);
    assert_int_equal(failures, 0);
    assert_true(excuses_are_rare);
    if (soak->count >= FIXED_SEEDS) {
        assert_true(covers_all);
        assert_every_event_was_reached(traced);
    }
}

static void in_every_seed_each_call_ends_and_the_server_knows_the_place(void **state)
{
    const soak_t *soak = *state;
    void *folder;
    lf_scratch_setup(&folder);
    const lf_call_stage_t stage = {soak->dat, &soak->layout,
                                   lf_scratch_text(folder, "a.nav", lf_calls_route),
                                   soak->count == 1 ? stdout : NULL};
    lf_call_counts_t counts = {0};
    uint64_t failures = 0;
    for (uint64_t seed = soak->first; seed - soak->first < soak->count; seed++) {
        lf_error_t breach;
        begin_seed(seed);
        if (lf_calls_play(&stage, seed, &counts, &breach))
            continue;
        print_error("%s    %s\n", how_to_repeat, breach.text);
        failures++;
    }
    lf_scratch_teardown(&folder);
    print_message("%" PRIu64 " calls succeeded and %" PRIu64 " failed, %" PRIu64
                  " with an unknown outcome; %" PRIu64 " were made while cut off\n",
                  counts.succeeded, counts.failed, counts.unknown, counts.made_while_cut_off);
    print_message("%" PRIu64 " players were rescued from portal space\n", counts.rescued);
    assert_int_equal(failures, 0);
    assert_true(counts.rescued <= 1 + soak->count / SEEDS_FOR_A_RESCUE);
    if (soak->count >= FIXED_SEEDS)
        assert_true(counts.succeeded && counts.unknown && counts.made_while_cut_off);
}

static char *narrate(const soak_t *soak, uint64_t seed)
{
    char *text = NULL;
    size_t size = 0;
    FILE *narration = open_memstream(&text, &size);
    lf_lab_t lab;
    lf_story_play(&lab, soak->dat, &soak->layout, seed, narration);
    fclose(narration);
    return text;
}

static void a_seed_plays_the_same_run_again(void **state)
{
    char *first = narrate(*state, 1);
    char *other = narrate(*state, 2);
    char *again = narrate(*state, 1);
    assert_string_equal(first, again);
    assert_string_not_equal(first, other);
    free(first);
    free(other);
    free(again);
}

static bool read_number(const char *text, uint64_t *number)
{
    char *end;
    *number = strtoull(text, &end, 10);
    return *text >= '0' && *text <= '9' && !*end;
}

int main(int count, char **arguments)
{
    soak_t soak = {.count = FIXED_SEEDS, .first = 1};
    if (count > 3 || (count > 1 && (!read_number(arguments[1], &soak.count) || !soak.count)) ||
        (count > 2 && !read_number(arguments[2], &soak.first))) {
        fputs("usage: ./dev soak [COUNT [FIRST]]: a number of seeds, and the first\n", stderr);
        return 2;
    }
    setlinebuf(stdout);
    lf_error_t error;
    if (lf_demo_open_unless(NULL, &soak.dat, &error) != LF_OK) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    soak.layout = lf_layout_make();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(a_seed_plays_the_same_run_again, &soak),
        cmocka_unit_test_prestate(every_seed_keeps_the_invariants_and_converges, &soak),
        cmocka_unit_test_prestate(in_every_seed_each_call_ends_and_the_server_knows_the_place,
                                  &soak),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    lf_layout_free(&soak.layout);
    lf_dat_close(soak.dat);
    return failures;
}
