#include "pilot/features/route_recording.h"

#include <inttypes.h>

#include "base/destination.h"
#include "base/log.h"
#include "base/saver.h"
#include "model/stats.h"
#include "navigation/flight.h"
#include "pilot/events.h"
#include "pilot/verb.h"
#include "route/trail.h"
#include "route/write.h"

#define SHORT_OF_PORTAL_METRES 3.0f // a point that is nearer may be run through, into the portal
#define ON_TRAIL_METRES 1.0f
#define CLOSED_CIRCLE_METRES 5.0f

#define TELEPORT_AFTER_USE_NS (20 * LF_SECOND)
#define LOOK_AGAIN_NS (10 * LF_MILLISECOND) // at the file that is being saved

// Decal's classes of objects.
enum {
    CLASS_MISC = 8,
    CLASS_CONTAINER = 10,
    CLASS_PORTAL = 14,
    CLASS_LIFESTONE = 28,
    CLASS_NPC = 37,
};

typedef struct recording {
    char *path;
    unsigned flags; // LF_DESTINATION_*
    lf_route_kind_t kind;
    lf_trail_t trail;
    bool has_teleported;
    lf_flight_t flight;

    // The last use, which may yet teleport the player.
    uint64_t used_ns;
    char *used_item; // NULL for an object in the world, which has its waypoint already

    // While it is being saved.
    lf_listener_t listener;
    lf_saving_t *saving; // NULL until the player is out of portal space
    size_t waypoints;
    lf_timer_t timer;
} recording_t;

typedef struct state {
    lf_bot_t *bot;
    recording_t *recording; // or NULL
} state_t;

extern const lf_feature_t lf_route_recording_feature;

// NULL unless it takes steps.
static recording_t *recording_of(const lf_bot_t *bot)
{
    const state_t *state = lf_feature_state_if_any(bot, &lf_route_recording_feature);
    return state && state->recording && !state->recording->saving ? state->recording : NULL;
}

static void drop_recording(state_t *state)
{
    recording_t *recording = state->recording;
    lf_timer_cancel(&recording->timer);
    lf_trail_free(&recording->trail);
    free(recording->path);
    free(recording->used_item);
    free(recording);
    state->recording = NULL;
}

// ---- Steps and jumps

static void add_line(recording_t *recording, char *line)
{
    lf_trail_do(&recording->trail, &(lf_waypoint_t){LF_WAYPOINT_CHAT, .text = line});
    free(line);
}

// The format has no jump backward, but UtilityBelt has.
static void add_jump(const lf_bot_t *bot, recording_t *recording)
{
    const Lf__MovementSkills now =
        lf_stats_movement_skills(&bot->model.character, &bot->pilot->tables);
    const lf_movement_skills_t skills = {
        .run_skill = now.run_skill, .jump_skill = now.jump_skill, .burden = now.burden};
    lf_route_jump_t jump;
    if (!lf_flight_jump(&recording->flight, &skills, &jump))
        return;
    const char *side = jump.right > 0 ? "c" : "z";
    if (jump.forward < 0)
        add_line(recording,
                 lf_format("/ub jump%sx%s %.0f %.0f", jump.walks ? "s" : "", jump.right ? side : "",
                           (double)jump.heading, (double)jump.charge_milliseconds));
    else
        lf_trail_do(&recording->trail, &(lf_waypoint_t){LF_WAYPOINT_JUMP, .jump = jump});
}

static void follow_player(lf_bot_t *bot, recording_t *recording)
{
    const lf_pose_t *pose = &lf_scene_player(&bot->scene)->pose;
    if (!(pose->flags & (LF__POSE__FLAG__ON_WALKABLE | LF__POSE__FLAG__AT_REST))) {
        if (recording->flight.ground.position.cell)
            lf_flight_add(&recording->flight, pose);
        return;
    }
    const bool was_full = lf_trail_is_full(&recording->trail);
    if (recording->flight.first.time_ns)
        add_jump(bot, recording);
    recording->flight = (lf_flight_t){.ground = *pose};
    lf_trail_step(&recording->trail, &pose->position);
    if (!was_full && lf_trail_is_full(&recording->trail))
        lf_bot_warn(bot, "the route has its %d steps, and ends here", LF_TRAIL_MAX_MARKS);
}

// ---- Being moved

static void break_trail(recording_t *recording)
{
    lf_trail_break(&recording->trail);
    recording->flight = (lf_flight_t){0};
    recording->has_teleported = true;
    recording->used_ns = 0;
}

static void warn_of_gap(lf_bot_t *bot)
{
    lf_bot_warn(bot, "the route has a gap here: the server has moved the player in a way that a "
                     "route cannot repeat");
}

static void add_use(recording_t *recording, const char *name, uint32_t object_class,
                    const lf_position_t *position)
{
    lf_trail_do(&recording->trail,
                &(lf_waypoint_t){object_class == CLASS_NPC ? LF_WAYPOINT_TALK : LF_WAYPOINT_USE,
                                 .point = lf_route_point_of(position), .object_class = object_class,
                                 .text = name});
}

void lf_route_recording_portal(lf_bot_t *bot, const char *name, const lf_position_t *position)
{
    recording_t *recording = recording_of(bot);
    if (!recording)
        return;
    lf_trail_back_off(&recording->trail, position, SHORT_OF_PORTAL_METRES);
    add_use(recording, name, CLASS_PORTAL, position);
    break_trail(recording);
}

void lf_route_recording_recall(lf_bot_t *bot, const lf_way_t *recall)
{
    recording_t *recording = recording_of(bot);
    if (!recording)
        return;
    if (recall->kind == LF_WAY_SPELL)
        lf_trail_do(&recording->trail, &(lf_waypoint_t){LF_WAYPOINT_RECALL, .id = recall->id});
    else
        add_line(recording, lf_strdup(lf_recall_line(recall->id)));
    break_trail(recording);
}

void lf_route_recording_teleport(lf_bot_t *bot)
{
    recording_t *recording = recording_of(bot);
    if (!recording)
        return;
    const bool follows_use =
        recording->used_ns &&
        lf_actor_now(bot->pilot->actor) - recording->used_ns < TELEPORT_AFTER_USE_NS;
    if (follows_use && recording->used_item)
        add_line(recording, lf_format("/ub use %s", recording->used_item));
    break_trail(recording);
    if (!follows_use)
        warn_of_gap(bot);
}

// After a correction or a lost connection, the server mostly has the player some way back.
static void go_back(lf_bot_t *bot, recording_t *recording)
{
    recording->flight = (lf_flight_t){0};
    if (recording->trail.is_broken || !recording->trail.marks.count ||
        lf_trail_back_off(&recording->trail, &lf_scene_player(&bot->scene)->pose.position,
                          ON_TRAIL_METRES))
        return;
    lf_trail_break(&recording->trail);
    warn_of_gap(bot);
}

static void on_shown(lf_bot_t *bot, const Lf__Shown *shown)
{
    if (shown->pose->object == bot->scene.player_id && shown->committed &&
        shown->route == LF__ROUTE__FORCE && bot->stage == LF_BOT_PLAYING && recording_of(bot))
        go_back(bot, recording_of(bot));
}

static void come_back(lf_bot_t *bot, LF_UNUSED const lf_last_seen_t *last_seen)
{
    if (recording_of(bot))
        go_back(bot, recording_of(bot));
}

// ---- Uses

// A door gets no waypoint: walkers open those that are shut, and a use would shut one that is open.
static void on_action_success(lf_bot_t *bot, const lf_action_t *action)
{
    recording_t *recording = recording_of(bot);
    const lf_msg_t *request = &action->request.message;
    if (!recording || request->type != LF_MSG_USE)
        return;
    const lf_game_object_t *object = lf_game_model_find(&bot->model, request->use.target);
    const lf_scene_object_t *body = lf_scene_find(&bot->scene, request->use.target);
    if (!object || !body)
        return;
    if (object->kind == LF_OBJECT_VENDOR)
        lf_trail_do(&recording->trail,
                    &(lf_waypoint_t){LF_WAYPOINT_VENDOR, .id = object->id, .text = object->name});
    else if (object->kind == LF_OBJECT_CREATURE)
        add_use(recording, object->name, CLASS_NPC, &body->pose.position);
    else if (object->kind == LF_OBJECT_LIFESTONE)
        add_use(recording, object->name, CLASS_LIFESTONE, &body->pose.position);
    else if (object->kind == LF_OBJECT_FIXTURE)
        add_use(recording, object->name,
                object->type & LF_ITEM_TYPE_CONTAINER ? CLASS_CONTAINER : CLASS_MISC,
                &body->pose.position);
    else
        return;
    free(recording->used_item);
    recording->used_item = NULL;
    recording->used_ns = lf_actor_now(bot->pilot->actor);
}

// A gem is gone by the time that its use has succeeded.
static void note_item_in_use(lf_bot_t *bot, recording_t *recording)
{
    const lf_action_list_t actions = lf_actions_list(bot);
    const lf_msg_t *request = actions.count ? &actions.items[0]->request.message : NULL;
    const lf_game_object_t *item =
        request && request->type == LF_MSG_USE
            ? lf_inventory_find(&bot->model.inventory, request->use.target)
            : NULL;
    if (!item || !(item->type & LF_ITEM_TYPE_GEM))
        return;
    free(recording->used_item);
    recording->used_item = lf_strdup(item->name);
    recording->used_ns = lf_actor_now(bot->pilot->actor);
}

// ---- Saving

static void warn_of_kind(lf_bot_t *bot, const recording_t *recording)
{
    const lf_trail_mark_t *first = recording->trail.marks.items;
    const lf_trail_mark_t *last = first + recording->trail.marks.count - 1;
    if (recording->kind == LF_ROUTE_LINEAR && recording->has_teleported)
        lf_bot_warn(bot, "%s is linear, but its teleports cannot be walked back", recording->path);
    if (recording->kind == LF_ROUTE_CIRCULAR && !first->deed && !last->deed &&
        lf_position_distance(&first->position, &last->position) > CLOSED_CIRCLE_METRES)
        lf_bot_warn(bot, "%s is circular, but the last %.0f m to its start were not walked",
                    recording->path,
                    (double)lf_position_distance(&first->position, &last->position));
}

static lf_status_t begin_saving(const lf_bot_t *bot, recording_t *recording, lf_error_t *error)
{
    lf_saver_t *saver = bot->pilot->config.saver;
    lf_route_t *route = lf_trail_route(&recording->trail, recording->kind);
    lf_writer_t file = {0};
    lf_route_write(route, &file);
    recording->waypoints = route->waypoints.count;
    const lf_status_t status = saver->begin(saver, recording->path, recording->flags, file.bytes,
                                            file.size, &recording->saving, error);
    lf_writer_free(&file);
    lf_route_free(route);
    return status;
}

// It goes on, so that it can be saved under another name.
static void fail_to_save(recording_t *recording, const char *why)
{
    const lf_listener_t listener = recording->listener;
    recording->listener = (lf_listener_t){0};
    recording->saving = NULL;
    listener.verdict(listener.context, why);
}

static bool is_empty(const recording_t *recording)
{
    return recording->trail.marks.count < 2;
}

static void on_timer(void *context, LF_UNUSED uint32_t client)
{
    state_t *state = context;
    recording_t *recording = state->recording;
    const lf_listener_t listener = recording->listener;
    lf_saver_t *saver = state->bot->pilot->config.saver;
    lf_error_t error;
    bool is_saved;
    if (is_empty(recording)) {
        drop_recording(state);
        listener.verdict(listener.context, "nothing was recorded, so no file is written");
    } else if (!recording->saving && begin_saving(state->bot, recording, &error) != LF_OK) {
        fail_to_save(recording, error.text);
    } else if (!saver->end(saver, recording->saving, &is_saved)) {
        lf_timer_after(&recording->timer, LOOK_AGAIN_NS);
    } else if (!is_saved) {
        lf_error_set(&error, "cannot write %s", recording->path);
        fail_to_save(recording, error.text);
    } else {
        const lf_value_t waypoints = lf_integer((int64_t)recording->waypoints);
        warn_of_kind(state->bot, recording);
        drop_recording(state);
        lf_listener_succeed(listener, waypoints);
    }
}

static void update(lf_bot_t *bot)
{
    recording_t *recording = recording_of(bot);
    if (!recording)
        return;
    const bool is_in_world = bot->stage == LF_BOT_PLAYING;
    if (is_in_world && lf_scene_is_playing(&bot->scene)) {
        follow_player(bot, recording);
        note_item_in_use(bot, recording);
    } else if (is_in_world && !lf_scene_is_stranded(&bot->scene)) {
        return; // The teleport that is under way belongs to the route.
    }
    if (recording->listener.verdict)
        lf_timer_after(&recording->timer, 0);
}

// ---- Verbs

static lf_status_t choose_file(const lf_call_t *call, const lf_argument_t *replace, unsigned *flags,
                               lf_error_t *error)
{
    *flags = LF_DESTINATION_ROUTE | (replace->boolean ? 0 : LF_DESTINATION_NEW);
    if (!call->bot->pilot->config.saver)
        return lf_fail(error, LF_UNSUPPORTED, "this program writes no files");
    return lf_destination_check_as(call->arguments[0].text, *flags, error);
}

static lf_result_t record_route(lf_call_t *call)
{
    lf_bot_t *bot = call->bot;
    const lf_argument_t *kind = &call->arguments[1];
    state_t *state = lf_feature_state(bot, &lf_route_recording_feature);
    unsigned flags;
    lf_error_t error;
    if (state->recording)
        return lf_result_verdict("a route is being recorded already");
    if (choose_file(call, &call->arguments[2], &flags, &error) != LF_OK)
        return lf_verb_fail(call, &error);
    *state = (state_t){bot, lf_alloc(sizeof(recording_t))};
    *state->recording =
        (recording_t){.path = lf_strdup(call->arguments[0].text),
                      .flags = flags,
                      .kind = kind->given ? (lf_route_kind_t)kind->integer : LF_ROUTE_ONCE,
                      .timer = lf_timer(bot->pilot->actor, on_timer, state, bot->client)};
    update(bot);
    return lf_result_value(lf_boolean(true));
}

static lf_result_t save_route(lf_call_t *call)
{
    recording_t *recording = recording_of(call->bot);
    if (!recording || recording->listener.verdict)
        return lf_result_verdict("no route is being recorded");
    if (call->arguments[0].given) {
        unsigned flags;
        lf_error_t error;
        if (choose_file(call, &call->arguments[1], &flags, &error) != LF_OK)
            return lf_verb_fail(call, &error);
        free(recording->path);
        recording->path = lf_strdup(call->arguments[0].text);
        recording->flags = flags;
    }
    recording->listener = call->listener;
    lf_bot_update_soon(call->bot);
    return LF_PENDING;
}

static void show_start(lf_bot_t *bot, LF_UNUSED lf_value_t value)
{
    lf_bot_print(bot, "Walk the route, and then type /saveroute.");
}

static void show_saved(lf_bot_t *bot, lf_value_t waypoints)
{
    lf_bot_print(bot, "The route is saved, with %" PRId64 " waypoints.", waypoints.integer);
}

static const lf_choice_t kinds[] = {
    {"once", LF_ROUTE_ONCE}, {"circular", LF_ROUTE_CIRCULAR}, {"linear", LF_ROUTE_LINEAR}, {0}};

#define REPLACE                                                                                    \
    {                                                                                              \
        "replace", LF_PARAMETER_BOOLEAN, .optional = true, .is_option = true                       \
    }

static const lf_verb_t verbs[] = {
    {.name = "record_route",
     .parameters = {{"file", LF_PARAMETER_FILE},
                    {"kind", LF_PARAMETER_CHOICE, .optional = true, .choices = kinds,
                     .is_option = true},
                    REPLACE},
     .command = {"recordroute", "FILE[, KIND[, yes]]",
                 "record a once, circular or linear route, with yes to replace the file",
                 .show = show_start, .users_only = true},
     .run = record_route},
    {.name = "save_route",
     .parameters = {{"file", LF_PARAMETER_FILE, .optional = true}, REPLACE},
     .command = {"saveroute", "[FILE[, yes]]", "end the recording, and write it",
                 .show = show_saved, .users_only = true},
     .run = save_route,
     .takes_time = true,
     .outlives_connection = true,
     .works_at_list = true},
};

// ---- The feature

// What is being recorded when the client ends is saved.
static void end(void *context)
{
    state_t *state = context;
    recording_t *recording = state->recording;
    if (!recording)
        return;
    lf_error_t error;
    if (!recording->saving && !is_empty(recording) &&
        begin_saving(state->bot, recording, &error) != LF_OK)
        lf_log_error("the route that was being recorded is lost: %s", error.text);
    drop_recording(state);
}

LF_HANDLERS(receive, lf_bot_t, { LF_ON_CLIENT(shown, on_shown); })

const lf_feature_t lf_route_recording_feature = {
    .verbs = LF_ROWS(verbs),
    .state_size = sizeof(state_t),
    .end = end,
    .come_back = come_back,
    .receive = receive,
    .update = update,
    .on_action_success = on_action_success,
};
