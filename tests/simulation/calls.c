#include "calls.h"

#include <stdarg.h>

#include "model/nearby.h"
#include "pilot/calls_under_way.h"
#include "pilot/features/registry.h"
#include "sandbox/inspect.h"

#define AGREED_METRES 0.01f
#define NEAR_METRES 25.0f

// Longer than a server waits for a player in portal space, and the login after that.
#define CALM_SECONDS 900.0
#define REST_SECONDS 60.0

enum {
    STEPS = 24,
    NEAREST_OBJECTS = 10,
};

// Near the demo world's start: a point, a jump, a line of chat, a use and another point.
const char lf_calls_route[] = "uTank2 NAV 1.2\n4\n5\n"
                              "0\n33.6\n42.125\n0.391667\n0\n"
                              "9\n0\n0\n0\n0\n180\nTrue\n300\n"
                              "4\n0\n0\n0\n0\nhere\n"
                              "4\n0\n0\n0\n0\n/ub use Life Stone\n"
                              "0\n33.6\n42.02\n0.391667\n0\n";

#define PLAYER_NAME "Tester"

typedef struct run run_t;

typedef struct made_call {
    run_t *run;
    const lf_verb_t *verb;
    double seconds;
    uint32_t verdicts;
    bool is_endless;
} made_call_t;

struct run {
    const lf_call_stage_t *stage;
    lf_call_counts_t *counts;
    lf_random_t random;
    lf_pipeline_t pipeline;
    lf_bot_t *bot;
    uint32_t player;
    lf_position_t start;
    lf_udp_faults_t faults;
    made_call_t calls[STEPS];
    size_t call_count;
};

static double seconds_of(const run_t *run)
{
    return lf_seconds(lf_system_now(run->pipeline.system));
}

LF_PRINTF(2, 3)
static void tell(const run_t *run, const char *format, ...)
{
    FILE *narration = run->stage->narration;
    if (!narration)
        return;
    va_list arguments;
    va_start(arguments, format);
    fprintf(narration, "%.3f ", seconds_of(run));
    vfprintf(narration, format, arguments);
    fputc('\n', narration);
    va_end(arguments);
}

static void pass(run_t *run, double seconds)
{
    lf_system_run(run->pipeline.system, lf_duration(seconds));
}

// ---- Draws

static uint32_t below(run_t *run, size_t bound)
{
    return lf_random_below(&run->random, (uint32_t)bound);
}

static float up_to(run_t *run, float most)
{
    return lf_random_between(&run->random, 0, most);
}

// Where the server has the player, or else the start.
static lf_position_t whereabouts(const run_t *run)
{
    lf_sandbox_view_t view;
    return lf_sandbox_view(run->pipeline.sandbox_state, run->player, &view) ? view.position
                                                                            : run->start;
}

static lf_position_t draw_near(run_t *run, float metres)
{
    lf_position_t position = whereabouts(run);
    position.origin.x += up_to(run, 2 * metres) - metres;
    position.origin.y += up_to(run, 2 * metres) - metres;
    if (!lf_cell_is_indoors(position.cell))
        lf_position_normalize(&position);
    return position;
}

static lf_value_t draw_object(run_t *run, lf_arena_t *arena)
{
    lf_nearby_t *nearby = LF_ARENA_NEW(arena, lf_nearby_t, run->bot->scene.objects.count);
    const size_t count = lf_nearby_list(&run->bot->model, nearby);
    return count ? lf_id(nearby[below(run, LF_MIN(count, (size_t)NEAREST_OBJECTS))].object->id)
                 : lf_text("Nobody");
}

static lf_value_t draw_item(run_t *run, lf_arena_t *arena)
{
    const lf_inventory_t *inventory = &run->bot->model.inventory;
    lf_game_object_t *items = LF_ARENA_NEW(arena, lf_game_object_t, inventory->items.count);
    const size_t count = lf_inventory_list(inventory, items);
    return count ? lf_text(items[below(run, count)].name) : lf_text("Nothing");
}

static lf_value_t draw_choice(run_t *run, const lf_choice_t *choices)
{
    size_t count = 0;
    while (choices[count].name)
        count++;
    return lf_text(choices[below(run, count)].name);
}

static lf_value_t draw_value(run_t *run, const lf_parameter_t *parameter, lf_arena_t *arena)
{
    const lf_parameter_type_t type = parameter->type;
    const lf_character_t *character = &run->bot->model.character;
    const double least = fmax(parameter->least, 0);
    if (parameter->optional && below(run, 2))
        return LF_ABSENT;
    if (type == LF_PARAMETER_ITEM)
        return draw_item(run, arena);
    if (type == LF_PARAMETER_PLACE && below(run, 2)) {
        const lf_position_t place = draw_near(run, NEAR_METRES);
        return lf_text_copy(arena, lf_loc_format(&place).text);
    }
    if (type == LF_PARAMETER_SPELL && character->spells.count)
        return lf_integer(character->spells.items[below(run, character->spells.count)]);
    if (type == LF_PARAMETER_NUMBER) {
        const float most = parameter->least < 0 ? 360 : (float)fmin(parameter->most - least, 3);
        return lf_number(least + up_to(run, most));
    }
    if (type == LF_PARAMETER_INTEGER || type == LF_PARAMETER_SPELL)
        return lf_integer((int64_t)least);
    if (type == LF_PARAMETER_CHOICE)
        return draw_choice(run, parameter->choices);
    if (type == LF_PARAMETER_FILE || type == LF_PARAMETER_TEXT)
        return lf_text(type == LF_PARAMETER_FILE ? run->stage->route : "Word");
    return draw_object(run, arena);
}

// Half are of those that move the player, since they cut across all others.
static const lf_verb_t *draw_verb(run_t *run)
{
    static const char *const common[] = {"jump",  "jump", "run",  "face", "go_to",
                                         "route", "use",  "cast", "stop", "walk_to"};
    if (run->bot->wants_list && below(run, 3) == 0)
        return lf_verb_find(run->bot, "enter");
    if (below(run, 2))
        return lf_verb_find(run->bot, common[below(run, LF_COUNT(common))]);
    const lf_verb_t *drawn = NULL;
    uint32_t count = 0;
    LF_FEATURES_EACH (feature, lf_features) {
        for (size_t i = 0; i < feature->verbs.count; i++) {
            const lf_verb_t *verb = &feature->verbs.rows[i];
            if (verb->name && lf_verb_takes_time(verb) && below(run, ++count) == 0)
                drawn = verb;
        }
    }
    LF_ASSERT(drawn);
    return drawn;
}

// ---- Calls

static void on_verdict(void *context, const char *failure)
{
    made_call_t *made = context;
    lf_call_counts_t *counts = made->run->counts;
    tell(made->run, "%s of %.3f: %s", made->verb->name, made->seconds, failure ? failure : "true");
    made->verdicts++;
    counts->succeeded += !failure;
    counts->failed += failure != NULL;
    counts->unknown += failure && strcmp(failure, LF_WHY_UNKNOWN) == 0;
}

static bool draw_arguments(run_t *run, lf_call_t *call)
{
    if (strcmp(call->verb->name, "enter") == 0) {
        call->arguments[0].text = PLAYER_NAME;
        return true;
    }
    for (size_t i = 0; i < lf_verb_parameter_count(call->verb); i++) {
        const lf_parameter_t *parameter = &call->verb->parameters[i];
        if (lf_argument_read(run->bot, parameter, draw_value(run, parameter, &call->arena),
                             &call->arguments[i], NULL))
            return false;
    }
    return true;
}

// From elsewhere, the route would take long to plan and to walk.
static bool is_near_the_start(const run_t *run)
{
    const lf_position_t here = whereabouts(run);
    return lf_position_distance(&here, &run->start) < 2 * NEAR_METRES;
}

// As a script's turn does.
static void call_verb(run_t *run)
{
    made_call_t *made = &run->calls[run->call_count];
    *made = (made_call_t){run, draw_verb(run), .seconds = seconds_of(run)};
    if (strcmp(made->verb->name, "route") == 0 && !is_near_the_start(run))
        made->verb = lf_verb_find(run->bot, "go_to");
    lf_call_t call = {run->bot, made->verb, .listener = {on_verdict, .context = made}};
    lf_bot_swap_last_seen(run->bot);
    if (draw_arguments(run, &call)) {
        tell(run, "%s 0x%X %g", made->verb->name, call.arguments[0].id, call.arguments[0].number);
        const lf_result_kind_t kind = lf_verb_call(&call).kind;
        made->is_endless = kind == LF_RESULT_ENDLESS;
        run->call_count += kind >= LF_RESULT_PENDING;
        run->counts->made_while_cut_off += lf_bot_is_cut_off(run->bot);
    }
    lf_bot_swap_last_seen(run->bot);
    lf_arena_free(&call.arena);
}

// ---- Mishaps

static void command(run_t *run, const char *name, const lf_position_t *position)
{
    char *line = lf_format("%s %s", name, position ? lf_loc_format(position).text : "");
    tell(run, "%s", line);
    lf_sandbox_type(run->pipeline.sandbox_state, run->player, line);
    free(line);
}

static void teleport(run_t *run)
{
    const lf_layout_t *layout = run->stage->layout;
    lf_position_t place = layout->places.items[below(run, layout->places.count)].position;
    place.origin.z += lf_cell_is_indoors(place.cell) || below(run, 2) ? 0 : up_to(run, 6);
    command(run, "@teleloc", &place);
}

static void force(run_t *run)
{
    lf_position_t place = whereabouts(run);
    place.origin.z += lf_cell_is_indoors(place.cell) ? 0 : up_to(run, 3);
    command(run, "@force", &place);
}

static void set_faults(run_t *run, lf_udp_faults_t faults)
{
    run->faults = faults;
    lf_sandbox_set_faults(run->pipeline.sandbox_state, faults);
}

// The longest outlast the server's patience, and the client's. Calls go on meanwhile.
static void begin_outage(run_t *run)
{
    const double seconds = up_to(run, below(run, 2) ? 8 : 100);
    lf_udp_faults_t faults = run->faults;
    faults.outage = (lf_udp_outage_t){.from_ns = lf_system_now(run->pipeline.system)};
    faults.outage.until_ns = faults.outage.from_ns + lf_duration(seconds);
    faults.outage.spares_inbound = below(run, 4) == 0;
    set_faults(run, faults);
    tell(run, "an outage of %.1f s", seconds);
}

static void take_step(run_t *run)
{
    switch (below(run, 32)) {
    case 0:
    case 1:
        teleport(run);
        break;
    case 2:
    case 3:
        force(run);
        break;
    case 4:
        command(run, below(run, 8) ? "@disconnect" : "@strand", NULL);
        break;
    case 5:
        begin_outage(run);
        break;
    default:
        call_verb(run);
        break;
    }
    static const float pauses[] = {0, 0.1f, 1, 1, 4};
    pass(run, up_to(run, pauses[below(run, LF_COUNT(pauses))]));
}

// ---- The calm

static const made_call_t *first_open_call(const run_t *run, bool endless_too)
{
    for (size_t i = 0; i < run->call_count; i++) {
        if (!run->calls[i].verdicts && (endless_too || !run->calls[i].is_endless))
            return &run->calls[i];
    }
    return NULL;
}

static bool calls_end(run_t *run, bool endless_too, lf_error_t *breach)
{
    const double deadline = seconds_of(run) + CALM_SECONDS;
    const made_call_t *open;
    while (run->bot->stage != LF_BOT_GONE && seconds_of(run) < deadline &&
           (first_open_call(run, endless_too) ||
            !(lf_scene_is_playing(&run->bot->scene) || lf_bot_is_at_list(run->bot))))
        pass(run, 1);
    if ((open = first_open_call(run, endless_too)))
        lf_error_set(breach, "the %s of %.3f s has no verdict; the player is %s", open->verb->name,
                     open->seconds, lf_bot_status(run->bot).text);
    return !open;
}

static bool agrees(const run_t *run, lf_error_t *breach)
{
    const lf_scene_object_t *player = lf_scene_player(&run->bot->scene);
    lf_sandbox_view_t view;
    if (!lf_scene_is_playing(&run->bot->scene) ||
        !lf_sandbox_view(run->pipeline.sandbox_state, run->player, &view)) {
        lf_error_set(breach, "the player is not back: %s", lf_bot_status(run->bot).text);
        return false;
    }
    lf_error_set(breach, "the player is at %s with flags 0x%X, and the server has it at %s",
                 lf_loc_format(&player->pose.position).text, player->pose.flags,
                 lf_loc_format(&view.position).text);
    return player->pose.flags & LF__POSE__FLAG__AT_REST &&
           lf_position_distance(&player->pose.position, &view.position) <= AGREED_METRES;
}

// "@strand" ends with the server's log-off. A LoginComplete for an earlier teleport calls that off,
// and then only another teleport can tell the client where it is.
static void rescue_if_forsaken(run_t *run)
{
    lf_sandbox_view_t view;
    if (run->bot->scene.waiting.reason != LF__WAITING__FOR__DESTINATION ||
        !lf_sandbox_view(run->pipeline.sandbox_state, run->player, &view) || view.in_portal_space)
        return;
    run->counts->rescued++;
    command(run, "@teleloc", &run->start);
}

// The server may have given the connection up, of which the client learns only by its silence.
static bool comes_to_agree(run_t *run, lf_error_t *breach)
{
    lf_sandbox_view_t view;
    for (double rested = 0, waited = 0; rested < REST_SECONDS && waited < CALM_SECONDS; waited++) {
        pass(run, 1);
        if (agrees(run, breach))
            return true;
        rescue_if_forsaken(run);
        const bool both_play = lf_scene_is_playing(&run->bot->scene) &&
                               lf_sandbox_view(run->pipeline.sandbox_state, run->player, &view);
        rested = both_play ? rested + 1 : 0;
    }
    return false;
}

static void ignore_verdict(LF_UNUSED void *context, LF_UNUSED const char *failure)
{
}

// The first request may meet a connection that the server has given up. The second waits its turn.
static void leave_list(run_t *run)
{
    for (int i = 0; i < 2 && run->bot->wants_list; i++)
        lf_verb_call(&(lf_call_t){run->bot,
                                  lf_verb_find(run->bot, "enter"),
                                  {{.text = PLAYER_NAME}},
                                  .listener = {.verdict = ignore_verdict}});
}

// Nothing helps a call that should end by itself. The others are then stopped.
static bool calm(run_t *run, lf_error_t *breach)
{
    tell(run, "calm");
    set_faults(run, (lf_udp_faults_t){.outage = run->faults.outage});
    pass(run, fmax(lf_seconds(run->faults.outage.until_ns) - seconds_of(run), 0));
    if (!calls_end(run, false, breach))
        return false;
    leave_list(run);
    if (first_open_call(run, true)) {
        tell(run, "stop");
        lf_verb_call(&(lf_call_t){.bot = run->bot, .verb = lf_verb_find(run->bot, "stop")});
    }
    if (!calls_end(run, true, breach) || !comes_to_agree(run, breach))
        return false;
    for (size_t i = 0; i < run->call_count; i++) {
        if (run->calls[i].verdicts > 1) {
            lf_error_set(breach, "the %s of %.3f s has %u verdicts", run->calls[i].verb->name,
                         run->calls[i].seconds, run->calls[i].verdicts);
            return false;
        }
    }
    return true;
}

static void enter(run_t *run, uint64_t seed)
{
    const lf_pipeline_config_t config = {
        .dat = run->stage->demo,
        .simulated = true,
        .seed = seed,
        .sandbox = {.demo_world = true},
        .session = {.account = "tester", .password = "lab"},
        .pilot = {.stay_ns = LF_NEVER, .quiet = true, .reconnects = true, .client_count = 1},
    };
    const lf_status_t opened = lf_pipeline_open(&run->pipeline, &config, NULL);
    LF_ASSERT(opened == LF_OK);
    const lf_status_t started = lf_system_start(run->pipeline.system, NULL);
    LF_ASSERT(started == LF_OK);
    run->bot = lf_map_get(&run->pipeline.shards[0].pilot_state->bots, 1);
    while (run->bot->stage < LF_BOT_PLAYING)
        pass(run, 0.1);
    run->player = run->bot->scene.player_id;
    run->start = lf_scene_player(&run->bot->scene)->pose.position;
}

bool lf_calls_play(const lf_call_stage_t *stage, uint64_t seed, lf_call_counts_t *counts,
                   lf_error_t *breach)
{
    run_t run = {stage, counts, .random = {seed}};
    run.random.state = lf_random_u64(&run.random); // apart from the scheduler's sequence
    enter(&run, seed);
    lf_udp_faults_t faults = {.loss = below(&run, 2) ? up_to(&run, 0.1f) : 0};
    faults.latency_ns = lf_duration(below(&run, 2) ? up_to(&run, 0.3f) : 0);
    set_faults(&run, faults);
    for (int i = 0; i < STEPS && run.bot->stage != LF_BOT_GONE; i++)
        take_step(&run);
    const bool is_sound = calm(&run, breach);
    const size_t handles = lf_pipeline_close(&run.pipeline);
    if (is_sound && handles)
        lf_error_set(breach, "%zu handles have leaked", handles);
    return is_sound && !handles;
}
