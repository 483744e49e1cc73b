#include "pilot/features/passages.h"

#include "game/object.h"
#include "pilot/action.h"
#include "pilot/features/known_ways.h"
#include "pilot/features/route_recording.h"

// A runner is some way past a portal before the server has seen it there.
#define PORTAL_REACH_METRES 15.0f
#define USED_PORTAL_LEAD_METRES 1.0f

// From a spell, or from the news of a command, to its teleport.
#define SPELL_NS (10 * LF_SECOND)
#define COMMAND_NS (30 * LF_SECOND)

enum {
    PORTAL_RECALL = 2645, // leads wherever the last portal did
};

typedef struct state {
    lf_way_t recall;     // that was last asked for
    bool awaits_news;    // of that command: the server tells all who are near that it has begun
    uint64_t recall_ns;  // until when its teleport may come
    uint64_t arrived_ns; // see lf_passages_arrived_ns()

    // Of the teleport that is under way.
    bool has_left, has_landed, is_in_portal_space;
    lf_site_t from, to;
    bool is_by_recall;
    lf_way_t portal;   // the likeliest one
    char *portal_name; // in full; NULL if none is near
    bool portal_is_fixed;
    bool is_by_portal; // the server says so, before the teleport or after it, and for nothing else
} state_t;

extern const lf_feature_t lf_passages_feature;

static state_t *state_of(lf_bot_t *bot)
{
    return lf_feature_state(bot, &lf_passages_feature);
}

static uint64_t now_ns(const lf_bot_t *bot)
{
    return lf_actor_now(bot->pilot->actor);
}

static lf_site_t site_of_player(const lf_bot_t *bot)
{
    return lf_site_in_scene(&bot->scene, &lf_scene_player(&bot->scene)->pose.position);
}

// The request that the server is working on, or NULL.
static const lf_msg_t *request_out(const lf_bot_t *bot)
{
    const lf_action_list_t actions = lf_actions_list(bot);
    return actions.count && actions.items[0]->has_asked ? &actions.items[0]->request.message : NULL;
}

uint64_t lf_passages_arrived_ns(const lf_bot_t *bot)
{
    const state_t *state = lf_feature_state_if_any(bot, &lf_passages_feature);
    return state ? state->arrived_ns : 0;
}

// ---- Recalls

void lf_passages_expect_recall(lf_bot_t *bot, lf_recall_t recall)
{
    state_t *state = state_of(bot);
    if (now_ns(bot) < state->recall_ns)
        return; // The server is busy with the last one.
    state->recall = (lf_way_t){LF_WAY_COMMAND, .id = recall};
    lf_way_set_name(&state->recall, lf_recall_line(recall));
    state->awaits_news = true;
}

static void on_server_message(lf_bot_t *bot, const lf_msg_t *message)
{
    state_t *state = lf_feature_state_if_any(bot, &lf_passages_feature);
    if (!state || !state->awaits_news || message->hear.chat_type != LF_CHAT_RECALL ||
        !lf_scene_player(&bot->scene))
        return;
    const char *name = lf_game_model_name(&bot->model, bot->scene.player_id);
    const char *text = message->hear.text + (message->hear.text[0] == '+');
    name += name[0] == '+';
    if (strncmp(text, name, strlen(name)) == 0 && strncmp(text + strlen(name), " is ", 4) == 0) {
        state->awaits_news = false;
        state->recall_ns = now_ns(bot) + COMMAND_NS;
    }
}

static void note_cast(lf_bot_t *bot, const lf_msg_t *request)
{
    const bool is_on_self = request->type == LF_MSG_CAST_UNTARGETED_SPELL ||
                            (request->type == LF_MSG_CAST_TARGETED_SPELL &&
                             request->cast.target == bot->scene.player_id);
    const lf_dat_spell_t *spell =
        is_on_self ? lf_tables_spell(&bot->pilot->tables, request->cast.spell) : NULL;
    if (!spell || (spell->kind != LF_SPELL_RECALL && spell->kind != LF_SPELL_SENDING))
        return;
    state_t *state = state_of(bot);
    state->recall = (lf_way_t){LF_WAY_SPELL, .id = request->cast.spell};
    lf_way_set_name(&state->recall, spell->name);
    state->awaits_news = false;
    state->recall_ns = now_ns(bot) + SPELL_NS;
}

static void on_action_success(lf_bot_t *bot, const lf_action_t *action)
{
    const state_t *state = lf_feature_state_if_any(bot, &lf_passages_feature);
    if (!state || !state->is_in_portal_space) // Its teleport has not overtaken it.
        note_cast(bot, &action->request.message);
}

// ---- Portals

static void find_portal(lf_bot_t *bot, state_t *state)
{
    const lf_msg_t *request = request_out(bot);
    const uint32_t used = request && request->type == LF_MSG_USE ? request->use.target : 0;
    const lf_scene_object_t *nearest = NULL;
    float metres = INFINITY, next_metres = INFINITY;
    LF_MAP_EACH (const lf_scene_object_t, object, &bot->scene.objects) {
        if (!object->shown || lf_game_model_find(&bot->model, object->id)->kind != LF_OBJECT_PORTAL)
            continue;
        const float gap = lf_position_distance(&state->from.position, &object->pose.position) -
                          (object->id == used ? USED_PORTAL_LEAD_METRES : 0);
        next_metres = fminf(next_metres, fmaxf(gap, metres));
        if (gap < metres) {
            metres = gap;
            nearest = object;
        }
    }
    if (!nearest || metres > PORTAL_REACH_METRES)
        return;
    state->portal_name = lf_strdup(lf_game_model_name(&bot->model, nearest->id));
    state->portal =
        (lf_way_t){LF_WAY_PORTAL, .from = lf_site_in_scene(&bot->scene, &nearest->pose.position)};
    lf_way_set_name(&state->portal, state->portal_name);

    // What is summoned, or made by staff, has an id of the server's making.
    const bool is_certain = nearest->id == used || next_metres > 2 * metres;
    state->portal_is_fixed = is_certain && nearest->id < LF_FIRST_DYNAMIC_ID;
}

// ---- A teleport

static void forget_teleport(state_t *state)
{
    free(state->portal_name);
    state->portal_name = NULL;
    state->has_left = state->has_landed = state->is_by_recall = state->is_by_portal = false;
}

static void conclude(lf_bot_t *bot, state_t *state)
{
    const bool by_portal = state->is_by_portal && state->portal_name;
    lf_way_t way = by_portal ? state->portal : state->recall;
    way.to = state->to;

    // ACE can take a player through a portal twice, the second time from where it has arrived.
    const bool has_stayed = state->has_left && lf_sites_are_near(&state->from, &state->to, 1);
    if (by_portal && !has_stayed)
        lf_route_recording_portal(bot, state->portal_name, &way.from.position);
    else if (state->is_by_recall)
        lf_route_recording_recall(bot, &way);
    else if (!has_stayed)
        lf_route_recording_teleport(bot);

    const bool is_lasting_recall =
        state->is_by_recall && !(way.kind == LF_WAY_SPELL && way.id == PORTAL_RECALL);
    if (by_portal ? state->portal_is_fixed && !has_stayed : is_lasting_recall)
        lf_known_ways_learn(bot, &way);
    forget_teleport(state);
}

static void on_waiting(lf_bot_t *bot, const Lf__Waiting *waiting)
{
    if (waiting->reason != LF__WAITING__FOR__DESTINATION || bot->stage != LF_BOT_PLAYING ||
        !lf_scene_player(&bot->scene))
        return;
    state_t *state = state_of(bot);
    if (state->has_landed)
        conclude(bot, state);
    if (state->has_left)
        return;
    if (request_out(bot))
        note_cast(bot, request_out(bot));
    state->has_left = state->is_in_portal_space = true;
    state->from = site_of_player(bot);
    if (!lf_character_is_dead(&bot->model.character)) {
        state->is_by_recall = now_ns(bot) < state->recall_ns;
        find_portal(bot, state);
    }
    state->recall_ns = 0;
}

static void on_shown(lf_bot_t *bot, const Lf__Shown *shown)
{
    if (shown->pose->object != bot->scene.player_id || !shown->committed ||
        shown->route != LF__ROUTE__PORTAL || bot->stage != LF_BOT_PLAYING)
        return;
    state_t *state = state_of(bot);
    state->has_landed = true;
    state->to = site_of_player(bot);
    if (state->is_by_portal || !state->portal_name)
        conclude(bot, state);
}

static void on_error(lf_bot_t *bot, const lf_msg_t *message)
{
    if (message->error.error == LF_WEENIE_ERROR_MOVED_TOO_FAR)
        state_of(bot)->recall_ns = 0;
    if (message->error.error != LF_WEENIE_ERROR_TELEPORTED)
        return;
    state_t *state = state_of(bot);
    // After a teleport that is concluded, it must not stand for the next one.
    state->is_by_portal = state->has_left || !state->is_in_portal_space;
    if (state->has_landed)
        conclude(bot, state);
}

static void update(lf_bot_t *bot)
{
    state_t *state = lf_feature_state_if_any(bot, &lf_passages_feature);
    if (!state || !state->is_in_portal_space)
        return;
    if (lf_scene_is_stranded(&bot->scene)) {
        forget_teleport(state);
    } else if (lf_scene_is_playing(&bot->scene)) {
        if (state->has_landed)
            conclude(bot, state);
        forget_teleport(state);
        state->is_in_portal_space = false;
        state->arrived_ns = now_ns(bot);
    }
}

static void leave(void *context)
{
    state_t *state = context;
    forget_teleport(state);
    *state = (state_t){0};
}

LF_HANDLERS(receive, lf_bot_t, {
    LF_ON_CLIENT(waiting, on_waiting);
    LF_ON_CLIENT(shown, on_shown);
})

static const lf_notice_handler_t notices[] = {{LF_MSG_SERVER_MESSAGE, on_server_message},
                                              {LF_MSG_WEENIE_ERROR, on_error}};

const lf_feature_t lf_passages_feature = {
    .notices = LF_ROWS(notices),
    .state_size = sizeof(state_t),
    .leave = leave,
    .receive = receive,
    .update = update,
    .on_action_success = on_action_success,
};
