#include "pilot/features/known_ways.h"

#include <errno.h>
#include <poll.h>

#include "actor/watch.h"
#include "pilot/action.h"
#include "pilot/events.h"
#include "pilot/store_names.h"
#include "store/store.h"

typedef struct errand {
    lf_store_request_t *request;
    int bell; // or -1, once it is answered
    bool is_outdated;
} errand_t;

typedef struct state {
    lf_bot_t *bot;
    LF_ARRAY(errand_t) errands; // in the order in which the store answers
    lf_timer_t timer;
    lf_watch_t watch; // of the first one's bell
    bool has_warned;

    // Of the last question.
    uint32_t parts_due;
    lf_atlas_t atlas;
    lf_error_t failure;
} state_t;

extern const lf_feature_t lf_known_ways_feature;

// ---- Asking the store

static void warn(state_t *state, const char *why)
{
    if (!state->has_warned) // once for each spell of trouble
        lf_bot_warn(state->bot, "what was learnt of a portal or a recall is not kept: %s", why);
    state->has_warned = true;
}

static void take_answer(state_t *state, const errand_t *errand)
{
    const lf_store_request_t *request = errand->request;
    if (request->operation == LF_STORE_CHANGE) {
        state->has_warned &= request->status != LF_OK;
        if (request->status != LF_OK)
            warn(state, request->error.text);
    } else if (!errand->is_outdated) {
        state->parts_due--;
        if (request->status == LF_OK)
            lf_atlas_read(request->found.bytes, request->found.size, &state->atlas,
                          &state->failure);
        else
            state->failure = request->error;
        lf_bot_update_soon(state->bot);
    }
}

static void take_answers(void *context, LF_UNUSED uint32_t client)
{
    state_t *state = context;
    lf_watch_stop(&state->watch);
    while (state->errands.count) {
        errand_t errand = state->errands.items[0];
        if (errand.bell >= 0 && !lf_store_take_answer(errand.request)) {
            if (lf_watch_start(&state->watch, &state->timer, errand.bell, POLLIN))
                return;
            // The request is still the store's, so another one stands for its failure.
            lf_store_request_t *failed = lf_store_request_new("", "", "");
            failed->operation = errand.request->operation;
            failed->status =
                lf_fail(&failed->error, LF_SYSTEM, "cannot use the store: %s", strerror(errno));
            lf_store_request_free(errand.request);
            errand.request = failed;
        }
        LF_ARRAY_REMOVE(&state->errands, 0, 1);
        take_answer(state, &errand);
        lf_store_request_free(errand.request);
    }
}

static state_t *state_of(lf_bot_t *bot)
{
    state_t *state = lf_feature_state(bot, &lf_known_ways_feature);
    if (!state->bot)
        *state =
            (state_t){bot, .timer = lf_timer(bot->pilot->actor, take_answers, state, bot->client)};
    return state;
}

static lf_store_request_t *new_request(const lf_bot_t *bot, bool is_shared,
                                       lf_store_operation_t operation)
{
    const char *key = is_shared ? LF_KNOWN_WAYS_PORTALS : lf_store_character_of(bot);
    lf_store_request_t *request = lf_store_request_for(bot, LF_KNOWN_WAYS_OWNER, key ? key : "");
    request->operation = operation;
    return request;
}

static void submit(state_t *state, lf_store_request_t *request)
{
    const lf_pilot_config_t *config = &state->bot->pilot->config;
    int bell = -1;
    if (!config->store)
        request->status =
            lf_fail(&request->error, LF_SYSTEM, "there is no store: set HOME, or give --store");
    else if (config->simulated)
        lf_store_answer(config->store, request);
    else if ((bell = lf_store_submit(config->store, request)) < 0)
        request->status =
            lf_fail(&request->error, LF_SYSTEM, "cannot use the store: %s", strerror(errno));
    LF_ARRAY_PUSH(&state->errands, (errand_t){request, .bell = bell});
    lf_timer_after(&state->timer, 0);
}

// ---- Changing

// On the store's thread. The request's value is an atlas of the one way.
static lf_status_t apply(lf_store_request_t *request,
                         void (*change)(lf_atlas_t *, const lf_way_t *))
{
    lf_atlas_t atlas = {0}, news = {0};
    lf_status_t status =
        lf_atlas_read(request->value.bytes, request->value.size, &news, &request->error);
    if (status == LF_OK)
        status = lf_atlas_read(request->found.bytes, request->found.size, &atlas, &request->error);
    if (status == LF_OK) {
        change(&atlas, news.items);
        request->value.size = 0;
        lf_atlas_write(&atlas, &request->value);
    }
    LF_ARRAY_FREE(&atlas);
    LF_ARRAY_FREE(&news);
    return status;
}

static lf_status_t apply_learning(lf_store_request_t *request)
{
    return apply(request, lf_atlas_learn);
}

static lf_status_t apply_forgetting(lf_store_request_t *request)
{
    return apply(request, lf_atlas_forget);
}

static void amend(lf_bot_t *bot, lf_way_t way, lf_store_change_t *change)
{
    if (!bot->pilot->config.store)
        return;
    state_t *state = state_of(bot);
    if (state->errands.count >= LF_KNOWN_WAYS_MAX_UNSTORED) {
        warn(state, "the store does not keep up");
        return;
    }
    lf_store_request_t *request = new_request(bot, way.kind == LF_WAY_PORTAL, LF_STORE_CHANGE);
    request->change = change;
    lf_atlas_write(&(lf_atlas_t){&way, 1, 1}, &request->value);
    submit(state, request);
}

void lf_known_ways_learn(lf_bot_t *bot, const lf_way_t *way)
{
    amend(bot, *way, apply_learning);
}

void lf_known_ways_forget(lf_bot_t *bot, const lf_way_t *way)
{
    amend(bot, *way, apply_forgetting);
}

// A lifestone or a tie changes where a recall leads.
static void on_action_success(lf_bot_t *bot, const lf_action_t *action)
{
    static const struct {
        uint32_t tie, recall;
        bool leads_to_target; // and not through it
    } ties[] = {{2644, 1635, true}, {47, 48, false}, {2646, 2647, false}};
    const lf_msg_t *request = &action->request.message;
    const lf_scene_object_t *player = lf_scene_player(&bot->scene);
    if (player && action->request.kind == LF_REQUEST_USE_LIFESTONE) {
        lf_way_t way = {LF_WAY_COMMAND, LF_RECALL_LIFESTONE,
                        .to = lf_site_in_scene(&bot->scene, &player->pose.position)};
        lf_way_set_name(&way, lf_recall_line(LF_RECALL_LIFESTONE));
        lf_known_ways_learn(bot, &way);
    }
    for (size_t i = 0; request->type == LF_MSG_CAST_TARGETED_SPELL && i < LF_COUNT(ties); i++) {
        const lf_scene_object_t *target = lf_scene_find(&bot->scene, request->cast.target);
        if (request->cast.spell != ties[i].tie || !target || !target->shown)
            continue;
        const lf_dat_spell_t *spell = lf_tables_spell(&bot->pilot->tables, ties[i].recall);
        lf_way_t way = {LF_WAY_SPELL, ties[i].recall,
                        .to = lf_site_in_scene(&bot->scene, &target->pose.position)};
        lf_way_set_name(&way, spell ? spell->name : "the recall");
        amend(bot, way, ties[i].leads_to_target ? apply_learning : apply_forgetting);
    }
}

// ---- Reading. Each journey reads afresh, and so knows what other clients and processes have
// learnt.

void lf_known_ways_ask(lf_bot_t *bot)
{
    state_t *state = state_of(bot);
    LF_ARRAY_EACH (errand_t, errand, &state->errands)
        errand->is_outdated = true;
    state->atlas.count = 0;
    state->failure = (lf_error_t){""};
    if (state->errands.count >= 2 * (size_t)LF_KNOWN_WAYS_MAX_UNSTORED) {
        state->parts_due = 0;
        lf_error_set(&state->failure, "the store does not keep up");
        return;
    }
    state->parts_due = 2;
    submit(state, new_request(bot, true, LF_STORE_GET));
    submit(state, new_request(bot, false, LF_STORE_GET));
}

bool lf_known_ways_take(lf_bot_t *bot, lf_atlas_t *atlas, lf_error_t *error)
{
    state_t *state = state_of(bot);
    if (state->parts_due)
        return false;
    *atlas = state->atlas;
    *error = state->failure;
    state->atlas = (lf_atlas_t){0};
    return true;
}

// The store carries out what it has been given all the same.
static void end(void *context)
{
    state_t *state = context;
    lf_watch_stop(&state->watch);
    lf_timer_cancel(&state->timer);
    LF_ARRAY_EACH (errand_t, errand, &state->errands)
        lf_store_request_free(errand->request);
    LF_ARRAY_FREE(&state->errands);
    LF_ARRAY_FREE(&state->atlas);
    *state = (state_t){0};
}

const lf_feature_t lf_known_ways_feature = {
    .state_size = sizeof(state_t), .end = end, .on_action_success = on_action_success};
