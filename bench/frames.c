// The frames suite. It runs landfall-gfx along fixed paths in the demo world, from the login on,
// and reads the results that --stats prints. With no display, SDL draws off the screen.
#include <stdlib.h>

#include "base/json.h"
#include "bench/bench.h"
#include "bench/child.h"
#include "demo/layout.h"
#include "geom/loc.h"

enum {
    MAX_PLACES = 8,
};

typedef struct path {
    const char *name;
    const char *kind, *amount; // the first arguments of frames.lua; the second may be NULL
    const char *places[MAX_PLACES];
    const char *panels; // that are open, or NULL
} path_t;

// clang-format off
#define TELEPORT_PLACES .places = {"start", "far_town", "dungeon_great_hall", "inn_cellar"}
// clang-format on

// From behind the player, and far enough off to see all who are round it.
#define FIGHT_EYE_OFFSET lf_vec3(0, -9, 5)
#define FIGHT_EYE_PITCH "-20"

static const path_t paths[] = {
    {"town", "walk", .places = {"south_gate", "south_street", "start", "market"}},
    {"cellar", "walk", .places = {"cooper_hall", "cooper_cellar_head", "cooper_cellar_foot"}},
    {"dungeon", "walk",
     .places = {"dungeon_entrance", "dungeon_guardroom", "dungeon_stairs_foot",
                "dungeon_great_hall"}},
    {"fight", "fight", "20", {"start"}, "packs,spellbook,character,map,buffs"},
    {"teleports", "teleport", "50", TELEPORT_PLACES},
};

static const path_t memory_paths[] = {
    {"after_50_teleports", "teleport", "50", TELEPORT_PLACES},
    {"after_200_teleports", "teleport", "200", TELEPORT_PLACES},
};

static const char script[] = {
#include "frames.lua.inc"
};

typedef LF_ARRAY(const char *) words_t;

static void add_words(words_t *words, const char *const *more)
{
    for (; *more; more++)
        LF_ARRAY_PUSH(words, *more);
}

#define ADD_WORDS(words, ...) add_words(words, (const char *const[]){__VA_ARGS__, NULL})

// At high quality and that size; with NULL, the window chooses both.
static lf_status_t play(const path_t *path, const char *size, json_t **results, lf_error_t *error)
{
    lf_layout_t layout = lf_layout_make();
    lf_loc_text_t places[MAX_PLACES];
    size_t count = 0;
    for (; path->places[count]; count++)
        places[count] = lf_loc_format(&lf_layout_place(&layout, path->places[count])->position);
    lf_position_t eye = lf_layout_place(&layout, path->places[0])->position;
    eye.origin = lf_vec3_add(eye.origin, FIGHT_EYE_OFFSET);
    lf_position_normalize(&eye);
    const lf_loc_text_t eye_text = lf_loc_format(&eye);
    lf_layout_free(&layout);

    words_t words = {0};
    ADD_WORDS(&words, "./landfall-gfx", "--stats", "--settings", "/dev/null", "--hour", "10");
    if (size)
        ADD_WORDS(&words, "--quality", "high", "--size", size);
    if (path->panels)
        ADD_WORDS(&words, "--open", path->panels, "--eye", eye_text.text, "--pitch",
                  FIGHT_EYE_PITCH);
    ADD_WORDS(&words, "--start", places[0].text, "--script", "/dev/stdin", "--");
    ADD_WORDS(&words, path->kind, path->amount);
    for (size_t i = 0; i < count; i++)
        LF_ARRAY_PUSH(&words, places[i].text);
    LF_ARRAY_PUSH(&words, NULL);

    lf_child_t window = {0};
    const lf_status_t status = lf_child_start(&window, NULL, words.items, error);
    LF_ARRAY_FREE(&words);
    if (status != LF_OK)
        return status;
    fputs(script, window.input);
    lf_child_end_input(&window);
    *results = json_loadf(window.output, 0, NULL);
    return lf_child_wait(&window) && *results
               ? LF_OK
               : lf_fail(error, LF_SYSTEM, "the window failed on the path '%s'", path->name);
}

// Nothing is reported of a result that the window could not measure.
static void report(const lf_bench_t *bench, const char *name, const char *part, const json_t *value,
                   const char *unit)
{
    if (json_is_number(value))
        lf_bench_report_part(bench, name, part, json_number_value(value), unit);
}

static void report_tally(const lf_bench_t *bench, const char *name, const char *part,
                         const json_t *tally, const char *unit)
{
    char *worst = lf_format("%s_worst", part);
    report(bench, name, part, json_object_get(tally, "mean"), unit);
    report(bench, name, worst, json_object_get(tally, "max"), unit);
    free(worst);
}

// Mesa's null driver discards the drawing, which leaves our own cost. It leaks, and with a thread
// of its own it overruns a buffer.
static void discard_drawing(bool discards)
{
    setenv("GALLIUM_NOOP", discards ? "1" : "0", true);
    setenv("GALLIUM_THREAD", "0", true);
}

static lf_status_t time_path(const lf_bench_t *bench, const path_t *path, bool has_gpu,
                             lf_error_t *error)
{
    json_t *results = NULL;
    const lf_status_t status = play(path, "2560x1440", &results, error);
    report_tally(bench, path->name, "cpu", json_object_get(results, "cpu_ms"), "ms");
    report_tally(bench, path->name, "wall", json_object_get(results, "wall_ms"), "ms");
    if (has_gpu)
        report_tally(bench, path->name, "gpu", json_object_get(results, "gpu_ms"), "ms");
    report_tally(bench, path->name, "draws", json_object_get(results, "draws"), "a frame");
    if (path->panels) {
        report_tally(bench, path->name, "creatures", json_object_get(results, "creatures"),
                     "a frame");
        report_tally(bench, path->name, "particles", json_object_get(results, "particles"),
                     "a frame");
    }
    json_decref(results);
    return status;
}

static lf_status_t weigh_path(const lf_bench_t *bench, const path_t *path, lf_error_t *error)
{
    json_t *results = NULL;
    const lf_status_t status = play(path, "320x180", &results, error);
    report(bench, path->name, "memory", json_object_get(results, "memory_mb"), "MB");
    report(bench, path->name, "gpu_memory", json_object_get(results, "gpu_memory_mb"), "MB");
    json_decref(results);
    return status;
}

lf_status_t lf_bench_frames(const lf_bench_t *bench, lf_error_t *error)
{
    if (!getenv("DISPLAY") && !getenv("WAYLAND_DISPLAY"))
        setenv("SDL_VIDEODRIVER", "offscreen", false);
    setenv("SDL_AUDIODRIVER", "dummy", false); // It is mixed all the same, but not heard.
    json_t *results = NULL;
    lf_status_t status = play(&paths[0], NULL, &results, error);
    report(bench, "defaults", "town", json_object_get(results, "frames_per_second"), "frames/s");
    const bool has_gpu = json_is_false(json_object_get(results, "software"));
    json_decref(results);

    if (!has_gpu)
        discard_drawing(true);
    for (size_t i = 0; i < LF_COUNT(paths) && status == LF_OK; i++) {
        if (!bench->quick || !paths[i].amount)
            status = time_path(bench, &paths[i], has_gpu, error);
    }
    if (!has_gpu)
        discard_drawing(false);
    for (size_t i = 0; i < LF_COUNT(memory_paths) && status == LF_OK && !bench->quick; i++)
        status = weigh_path(bench, &memory_paths[i], error);
    return status;
}
