// Typed commands and panels' requests, against the sandbox: the selection, counts, and what is
// said.
#include "support/test.h"

#include "base/file.h"
#include "demo/open.h"
#include "model/targets.h"
#include "pilot/arguments.h"
#include "pipeline.h"
#include "support/scratch.h"

typedef struct run {
    lf_dat_t *dat;
    lf_pipeline_t pipeline;
    lf_files_t *files;
    const char *log;
} run_t;

static uint32_t id_of(const run_t *run, const char *name)
{
    const lf_bot_t *bot = lf_map_get(&run->pipeline.shards[0].pilot_state->bots, 1);
    const uint32_t id = name ? lf_object_named(bot, name, true) : 0;
    assert_int_not_equal(id, LF_OBJECT_NOT_FOUND);
    return id;
}

// `selected` is a name, or NULL.
static void type(run_t *run, const char *selected, const char *line)
{
    lf_pipeline_type(&run->pipeline, &(Lf__Typed){.line = lf_unconst(line),
                                                  .has_selected = true,
                                                  .selected = id_of(run, selected)});
    lf_pipeline_run(&run->pipeline, 20 * LF_SECOND);
}

static void request(run_t *run, const char *verb, const char *object)
{
    Lf__VerbArgument *argument = &(Lf__VerbArgument){.has_id = true, .id = id_of(run, object)};
    lf_send_verb_request(
        lf_system_host(run->pipeline.system), lf_pipeline_pilot_of(&run->pipeline, 1), 1,
        &(Lf__VerbRequest){.verb = lf_unconst(verb), .n_arguments = 1, .arguments = &argument});
    lf_pipeline_run(&run->pipeline, 20 * LF_SECOND);
}

static void start(run_t *run, void *folder)
{
    lf_error_t error;
    assert_ok(lf_demo_open_unless(NULL, &run->dat, &error), &error);
    run->files = lf_files_new(&(lf_spool_policy_t){.simulated = true});
    const lf_pipeline_config_t config = {
        .output.files = run->files,
        .dat = run->dat,
        .simulated = true,
        .sandbox = {.demo_world = true},
        .session = {.account = "a", .password = "p", .faults.latency_ns = 50 * LF_MILLISECOND},
        .pilot = {.stay_ns = LF_NEVER, .quiet = true, .client_count = 1},
    };
    assert_ok(lf_pipeline_open(&run->pipeline, &config, &error), &error);
    assert_ok(lf_system_start(run->pipeline.system, &error), &error);
    run->log = lf_scratch_path(folder, "log");
    char *line = lf_format("/log %s", run->log);
    type(run, NULL, line);
    free(line);
}

static void finish_expecting(run_t *run, const char *words)
{
    assert_int_equal(lf_pipeline_close(&run->pipeline), 0);
    assert_true(lf_files_close(run->files));
    lf_dat_close(run->dat);
    char *log = NULL;
    lf_error_t error;
    assert_ok(lf_file_read_text(run->log, SIZE_MAX, &log, &error), &error);
    assert_string_equal(log, words);
    free(log);
}

#define THANKS "Warden Maud tells you, \"Thank you. It will go to mending the well.\"\n"

static void the_selection_stands_for_a_name_that_is_left_out(void **folder)
{
    run_t run;
    start(&run, *folder);
    type(&run, NULL, "/take");
    type(&run, "Apple", "/take");
    type(&run, "Apple", "/give");
    type(&run, "Apple", "/give Warden Maud");
    type(&run, "Warden Maud", "/give Pyreal, 2");
    type(&run, "Pyreal", "/give Warden Maud, 3");
    type(&run, "Training Wand", "/drop Pyreal, 4");
    type(&run, "Pyreal", "/drop 5");
    type(&run, "Warden Maud", "/attack high");
    type(&run, NULL, "/inventory");
    finish_expecting(&run, "to pick up or unwield an item, type /take NAME\n"
                           "You put Apple in your pack.\n"
                           "to give an item away, type /give ITEM, NAME[, COUNT]\n"
                           "Warden Maud does not want that\n"
                           "You give Warden Maud 2 Pyreals.\n" THANKS
                           "You give Warden Maud 3 Pyreals.\n" THANKS "You drop 4 Pyreal.\n"
                           "You drop 5 Pyreal.\n"
                           "You cannot attack Warden Maud\n"
                           "1 Apple\n1 Training Wand\n86 Pyreal\n");
}

static void a_count_may_stand_before_or_after_a_name(void **folder)
{
    run_t run;
    start(&run, *folder);
    type(&run, NULL, "/drop 2 Pyreal");
    type(&run, NULL, "/drop pyreal 3");
    type(&run, NULL, "/drop 2 Pyreal, 3");
    type(&run, NULL, "/drop 0 Pyreal");
    type(&run, NULL, "/drop 2 Pyreel");
    type(&run, NULL, "@vendor");
    request(&run, "shop", "Trader");
    type(&run, NULL, "/buy 2 Bread");
    type(&run, "Bread", "/sell 1");
    type(&run, "Arrow", "/buy 3");
    finish_expecting(&run, "You drop 2 Pyreal.\nYou drop 3 Pyreal.\n"
                           "to drop an item, type /drop NAME[, COUNT]\n"
                           "to drop an item, type /drop NAME[, COUNT]\n"
                           "you do not have that item\n"
                           "You buy 2 Bread for 15 Pyreals.\n"
                           "You sell 1 Bread for 4 Pyreals.\n"
                           "You buy 3 Arrow for 5 Pyreals.\n");
}

static void a_spell_goes_by_its_family_and_at_the_selection_if_it_takes_a_target(void **folder)
{
    run_t run;
    start(&run, *folder);
    type(&run, "Warden Maud", "/cast strength self");
    type(&run, "Warden Maud", "/cast Strength Other");
    type(&run, NULL, "/cast Strength Other IX");
    type(&run, NULL, "/cast Heal Self");
    finish_expecting(&run, "You say, \"Malar Cazael\"\nYou cast Strength Self I on yourself\n"
                           "Strength Other I cannot be cast on Warden Maud.\n"
                           "the DAT files have no spell of that name\n"
                           "you know no spell of that family that you can cast\n");
}

static void a_panel_is_told_each_result_once_and_no_answer(void **folder)
{
    run_t run;
    start(&run, *folder);
    request(&run, "appraise", "Apple");
    request(&run, "pick_up", "Apple");
    request(&run, "drop", "Apple");
    request(&run, "drop", "Apple");
    request(&run, "attack", "Warden Maud");
    request(&run, "attack", "Warden Maud");
    finish_expecting(&run, "You put Apple in your pack.\nYou drop Apple.\n"
                           "you do not have that item\n"
                           "You cannot attack Warden Maud\nYou cannot attack Warden Maud\n");
}

static void cycling_visits_each_target_once_from_near_to_far(void **folder)
{
    run_t run;
    start(&run, *folder);
    const lf_bot_t *bot = lf_map_get(&run.pipeline.shards[0].pilot_state->bots, 1);
    const lf_game_model_t *model = &bot->model;
    const lf_position_t *here = &lf_scene_player(&bot->scene)->pose.position;
    assert_int_equal(lf_target_find(model, LF_TARGET_PLAYER, LF_TARGET_NEXT, 0), 0);
    assert_int_equal(lf_target_find(model, LF_TARGET_FELLOW, LF_TARGET_PREVIOUS, 0), 0);
    const char *const members[] = {[LF_TARGET_ITEM] = "Apple", [LF_TARGET_RADAR] = "Warden Maud"};
    for (lf_target_kind_t kind = LF_TARGET_ITEM; kind <= LF_TARGET_RADAR; kind++) {
        const uint32_t nearest = lf_target_find(model, kind, LF_TARGET_NEAREST, 0);
        const uint32_t stranger = id_of(&run, members[LF_TARGET_ITEM + LF_TARGET_RADAR - kind]);
        assert_int_equal(lf_target_find(model, kind, LF_TARGET_NEXT, stranger), nearest);
        int visits = 0;
        float last_metres = 0;
        uint32_t id = nearest;
        do {
            const float metres =
                lf_position_distance(here, &lf_scene_find(&bot->scene, id)->pose.position);
            assert_true(metres >= last_metres && id != stranger);
            last_metres = metres;
            visits += id == id_of(&run, members[kind]);
            const uint32_t next = lf_target_find(model, kind, LF_TARGET_NEXT, id);
            assert_int_equal(lf_target_find(model, kind, LF_TARGET_PREVIOUS, next), id);
            id = next;
        } while (id != nearest);
        assert_int_equal(visits, 1);
    }
    finish_expecting(&run, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(the_selection_stands_for_a_name_that_is_left_out),
        lf_scratch_test(cycling_visits_each_target_once_from_near_to_far),
        lf_scratch_test(a_count_may_stand_before_or_after_a_name),
        lf_scratch_test(a_spell_goes_by_its_family_and_at_the_selection_if_it_takes_a_target),
        lf_scratch_test(a_panel_is_told_each_result_once_and_no_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
