#include "pilot/features/windows.h"

#include "model/snapshot.h"
#include "pilot/events.h"
#include "pilot/features/attack.h"

extern const lf_feature_t lf_windows_feature; // Its state is an lf_pack_order_t.

void lf_windows_pass_on(const lf_bot_t *bot, const lf_message_t *message)
{
    if (lf_is_viewed(message))
        lf_actor_forward(LF_TO_RELAY(bot), message);
}

// ---- The order of the packs, which the model leaves to windows

static void on_items(lf_bot_t *bot, const lf_msg_t *message)
{
    if (bot->pilot->post.relay.id)
        lf_pack_order_hear(lf_feature_state(bot, &lf_windows_feature), &bot->model, message);
}

static const lf_notice_handler_t notices[] = {
    {LF_MSG_PLAYER_DESCRIPTION, on_items}, {LF_MSG_VIEW_CONTENTS, on_items},
    {LF_MSG_ITEM_IN_CONTAINER, on_items},  {LF_MSG_ITEM_WIELDED, on_items},
    {LF_MSG_ITEM_DROPPED, on_items},
};

static void on_forgotten(lf_bot_t *bot, const Lf__Forgotten *forgotten)
{
    if (bot->pilot->post.relay.id)
        lf_pack_order_forget(lf_feature_state(bot, &lf_windows_feature), forgotten->object);
}

static void end(void *order)
{
    lf_pack_order_free(order);
}

// ---- The snapshot

static void send_object(const lf_bot_t *bot, const lf_scene_object_t *object)
{
    lf_send_described(LF_TO_RELAY(bot),
                      &(Lf__Described){.object = object->id,
                                       .traits = lf_unconst(&object->traits),
                                       .parent = object->parent,
                                       .parent_location = object->parent_location,
                                       .admits = object->admits,
                                       .has_appearance = true,
                                       .appearance = {object->appearance.size,
                                                      lf_unconst(object->appearance.bytes)},
                                       .has_description = true});
    if (!object->pose.position.cell)
        return;
    const bool is_player = object->id == bot->scene.player_id;
    lf_send_shown(LF_TO_RELAY(bot),
                  &(Lf__Shown){.pose = LF_POSE(object->id, 0, &object->pose),
                               .route = is_player ? LF__ROUTE__FIRST_ENTRY : LF__ROUTE__REHYDRATE,
                               .committed = true});
    if (!object->shown)
        lf_send_withdrawn(LF_TO_RELAY(bot), &(Lf__Withdrawn){.object = object->id});
}

static void send_scene(const lf_bot_t *bot)
{
    const lf_scene_t *scene = &bot->scene;
    lf_send_entering(LF_TO_RELAY(bot), &(Lf__Entering){.player = scene->player_id});
    lf_send_server_time(LF_TO_RELAY(bot),
                        &(Lf__ServerTime){.seconds = lf_scene_server_seconds(scene)});
    lf_send_waiting(LF_TO_RELAY(bot), &scene->waiting);
    LF_ARRAY_EACH (const lf_scene_landblock_t, held, &scene->landblocks)
        lf_send_landblock_held(LF_TO_RELAY(bot), &(Lf__LandblockHeld){.landblock = held->id});
    LF_MAP_EACH (const lf_scene_object_t, object, &scene->objects)
        send_object(bot, object);
    if (!scene->player_id && !bot->roster.is_open)
        lf_send_disconnected(LF_TO_RELAY(bot),
                             &(Lf__Disconnected){.cause = bot->stage == LF_BOT_GONE
                                                              ? LF__DISCONNECTED__CAUSE__LOGGED_OFF
                                                              : LF__DISCONNECTED__CAUSE__LOST});
}

static void send_roster(const lf_bot_t *bot)
{
    const lf_character_roster_t *roster = &bot->roster;
    lf_arena_t arena = {0};
    Lf__Roster__Entry **entries =
        LF_ARENA_NEW(&arena, Lf__Roster__Entry *, roster->characters.count);
    for (size_t i = 0; i < roster->characters.count; i++) {
        const lf_listed_character_t *listed = &roster->characters.items[i];
        entries[i] = LF_ARENA_NEW(&arena, Lf__Roster__Entry, 1);
        *entries[i] = (Lf__Roster__Entry){.has_id = true,
                                          .id = listed->id,
                                          .name = listed->name,
                                          .has_is_deleted = true,
                                          .is_deleted = listed->is_deleted};
    }
    lf_send_roster(LF_TO_RELAY(bot), &(Lf__Roster){.n_characters = roster->characters.count,
                                                   .characters = entries,
                                                   .has_slots = true,
                                                   .slots = roster->slots,
                                                   .has_is_open = true,
                                                   .is_open = roster->is_open,
                                                   .has_account_hash = true,
                                                   .account_hash = roster->account_hash});
    lf_arena_free(&arena);
}

static void answer(const lf_bot_t *bot, Lf__Watched__Kind kind, uint32_t visit, const char *why)
{
    lf_send_watched(
        LF_TO_RELAY(bot),
        &(Lf__Watched){.kind = kind, .has_visit = true, .visit = visit, .why = lf_unconst(why)});
}

static void send_snapshot(lf_bot_t *bot, uint32_t visit)
{
    lf_writer_t model = {0}, order = {0};
    lf_snapshot_write_model(&bot->model, &model);
    lf_snapshot_write_pack_order(lf_feature_state(bot, &lf_windows_feature), &order);
    if (model.size > LF_SNAPSHOT_MAX_BYTES) {
        answer(bot, LF__WATCHED__KIND__REFUSED, visit, "the client knows too much to pass on");
    } else {
        answer(bot, LF__WATCHED__KIND__BEGIN, visit, NULL);
        send_scene(bot);
        send_roster(bot);
        lf_send_snapshot(LF_TO_RELAY(bot),
                         &(Lf__Snapshot){.model = {model.size, model.bytes},
                                         .pack_order = {order.size, order.bytes}});
        answer(bot, LF__WATCHED__KIND__END, visit, NULL);
    }
    lf_writer_free(&model);
    lf_writer_free(&order);
}

// ---- The controls

static const lf_event_type_t events[] = {
    {.name = "controls", {"holder"}, LF_LEVEL_PROGRESS, "the {holder} has the controls"},
};

static void stand_still(lf_bot_t *bot)
{
    lf_bot_end_attack(bot, LF_WHY_TAKEN_OVER);
    if (bot->stage == LF_BOT_PLAYING)
        lf_bot_halt(bot);
}

static void take(lf_bot_t *bot)
{
    bot->is_held = true;
    LF_FEATURES_CALL(bot, set_aside, bot);
    stand_still(bot);
    LF_RAISE(bot, &events[0], lf_text("window"));
}

// The stop key ends a run that goes on with no key held.
static void hand_back(lf_bot_t *bot)
{
    bot->is_held = false;
    lf_send_keys(LF_TO_PLACEMENT(bot), &(Lf__Keys){.down = LF__KEYS__KEY__STOP});
    lf_send_keys(LF_TO_PLACEMENT(bot), &(Lf__Keys){0});
    stand_still(bot);
    LF_FEATURES_CALL(bot, take_up, bot);
    LF_RAISE(bot, &events[0], lf_text("bot"));
}

// The relay sends each in its turn.
static void on_watch(lf_bot_t *bot, const Lf__Watch *watch)
{
    if (watch->kind == LF__WATCH__KIND__JOIN) {
        bot->watchers++;
        send_snapshot(bot, watch->visit);
    } else if (watch->kind == LF__WATCH__KIND__LEAVE) {
        bot->watchers--;
    } else if (watch->kind == LF__WATCH__KIND__TAKE) {
        take(bot);
    } else {
        hand_back(bot);
    }
}

LF_HANDLERS(receive, lf_bot_t, {
    LF_ON_CLIENT(watch, on_watch);
    LF_ON_CLIENT(forgotten, on_forgotten);
})

const lf_feature_t lf_windows_feature = {
    .events = LF_ROWS(events),
    .notices = LF_ROWS(notices),
    .state_size = sizeof(lf_pack_order_t),
    .end = end,
    .receive = receive,
};
