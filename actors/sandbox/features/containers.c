#include "sandbox/features/containers.h"

#include "sandbox/core/approach.h"
#include "sandbox/core/broadcast.h"
#include "sandbox/core/use.h"
#include "sandbox/core/visibility.h"

#define CHECK_INTERVAL_NS (5 * LF_SECOND)

typedef struct player_state {
    uint32_t container; // that it has open, or 0
    lf_timer_t timer;   // to see whether it has walked off
} player_state_t;

extern const lf_sb_feature_t lf_sb_containers_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_containers_feature);
}

// Of lf_sb_player_t, by the id of what each has open.
static lf_map_t *viewers_of(const lf_sandbox_t *sandbox)
{
    return lf_sb_world_state(sandbox, &lf_sb_containers_feature);
}

// ---- Contents

static lf_sb_container_t *as_container(lf_sb_entity_t *entity)
{
    return entity->kind->item_type == LF_ITEM_TYPE_CONTAINER ? (lf_sb_container_t *)entity : NULL;
}

lf_sb_items_t *lf_sb_container_contents(lf_sb_entity_t *entity)
{
    lf_sb_item_t *item = lf_sb_as_item(entity);
    if (item)
        return lf_sb_item_is_pack(item) ? &item->contents : NULL;
    return as_container(entity) ? &as_container(entity)->contents : NULL;
}

void lf_sb_container_add(lf_sb_entity_t *container, lf_sb_item_t *item)
{
    lf_sb_items_t *contents = lf_sb_container_contents(container);
    item->container = container->id;
    LF_ARRAY_PUSH(contents, item);
}

lf_sb_entity_t *lf_sb_container_opened_by(const lf_sb_player_t *player)
{
    return lf_sb_entity_find(player->entity.sandbox, state_of(player)->container);
}

lf_sb_player_t *lf_sb_container_viewer(const lf_sb_entity_t *container)
{
    return lf_map_get(viewers_of(container->sandbox), container->id);
}

// The list that has the item, or NULL.
static lf_sb_items_t *list_with(const lf_sb_player_t *player, uint32_t id)
{
    lf_sb_entity_t *container = lf_sb_container_opened_by(player);
    if (!container)
        return NULL;
    lf_sb_items_t *contents = lf_sb_container_contents(container);
    LF_ARRAY_EACH (lf_sb_item_t *, item, contents) {
        if ((*item)->entity.id == id)
            return contents;
        if (lf_sb_items_find(&(*item)->contents, id))
            return &(*item)->contents;
    }
    return NULL;
}

lf_sb_item_t *lf_sb_container_find(const lf_sb_player_t *player, uint32_t id)
{
    const lf_sb_items_t *list = list_with(player, id);
    return list ? lf_sb_items_find(list, id) : NULL;
}

void lf_sb_container_remove(const lf_sb_player_t *player, lf_sb_item_t *item)
{
    lf_sb_items_remove(list_with(player, item->entity.id), item);
    item->container = 0;
}

// ---- Opening and closing

static void swing_lid(lf_sb_entity_t *container, uint32_t command)
{
    const lf_wire_movement_t movement = lf_sb_plain_movement(command);
    if (as_container(container) && as_container(container)->has_lid)
        lf_sb_broadcast_motion(container, &movement, false);
}

static void close_own(lf_sb_player_t *player)
{
    player_state_t *state = state_of(player);
    if (!state->container)
        return;
    lf_sb_entity_t *container = lf_sb_container_opened_by(player);
    if (container && as_container(container))
        as_container(container)->has_been_closed = true;
    if (container) {
        swing_lid(container, LF_COMMAND_OFF);
        lf_sb_item_send_event(player, LF_MSG_CONTAINER_CLOSED,
                              (lf_msg_item_t){.container = container->id});
    }
    lf_map_remove(viewers_of(player->entity.sandbox), state->container);
    state->container = 0;
    lf_timer_cancel(&state->timer);
}

void lf_sb_container_close(lf_sb_entity_t *container)
{
    lf_sb_player_t *viewer = lf_sb_container_viewer(container);
    if (viewer)
        close_own(viewer);
}

static void send_contents(const lf_sb_player_t *player, const lf_sb_items_t *contents, uint32_t id)
{
    lf_sb_items_send_list(player, contents, id);
    LF_ARRAY_EACH (lf_sb_item_t *, item, contents) {
        lf_sb_send(player->connection, lf_sb_item_create_message(*item));
        if (lf_sb_item_is_pack(*item))
            send_contents(player, &(*item)->contents, (*item)->entity.id);
    }
}

void lf_sb_container_use(lf_sb_entity_t *container, lf_sb_player_t *player)
{
    const lf_sb_player_t *viewer = lf_sb_container_viewer(container);
    close_own(player);
    if (!viewer) {
        state_of(player)->container = container->id;
        lf_map_put(viewers_of(container->sandbox), container->id, player);
        lf_timer_after(&state_of(player)->timer, CHECK_INTERVAL_NS);
        swing_lid(container, LF_COMMAND_ON);
        send_contents(player, lf_sb_container_contents(container), container->id);
    } else if (viewer != player) {
        char *words = lf_format("The %s is already in use by someone else!", container->name);
        lf_sb_send_warning(player->connection, words);
        free(words);
    }
}

static void on_check_due(void *context, LF_UNUSED uint32_t client)
{
    lf_sb_player_t *player = context;
    const lf_sb_entity_t *container = lf_sb_container_opened_by(player);
    if (container && lf_sb_approach_in_reach(player, container))
        lf_timer_after(&state_of(player)->timer, CHECK_INTERVAL_NS);
    else
        close_own(player);
}

// ---- Messages

static void use_and_finish(lf_sb_player_t *player, lf_sb_entity_t *container)
{
    lf_sb_container_use(container, player);
    lf_sb_use_finish(player);
}

// What the player has open needs no walk. Chests and corpses are opened by their own kinds.
static lf_sb_result_t on_use(lf_sb_player_t *player, const lf_msg_t *message)
{
    const uint32_t id = message->use.target;
    lf_sb_entity_t *target = lf_sb_entity_find(player->entity.sandbox, id);
    if (target && target == lf_sb_container_opened_by(player)) {
        lf_sb_approach_cancel(player);
        use_and_finish(player, target);
        return LF_SB_DONE;
    }
    if (!target || !lf_sb_visibility_sees(player, id) || !lf_sb_as_item(target) ||
        !lf_sb_container_contents(target) || lf_sb_player_is_busy(player))
        return LF_SB_PASS;
    lf_sb_approach_cancel(player);
    lf_sb_approach_begin(
        player, (lf_sb_approach_t){id, .arrive = use_and_finish, .cancelled = lf_sb_use_finish});
    return LF_SB_DONE;
}

static lf_sb_result_t on_close(lf_sb_player_t *player, const lf_msg_t *message)
{
    if (message->item.container == state_of(player)->container)
        close_own(player);
    return LF_SB_DONE;
}

static void on_enter(lf_sb_player_t *player)
{
    state_of(player)->timer = lf_timer(player->entity.sandbox->actor, on_check_due, player, 0);
}

static void free_player_state(void *state)
{
    lf_timer_cancel(&((player_state_t *)state)->timer);
}

static void free_viewers(void *state)
{
    lf_map_free(state);
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_USE, .in_world = on_use},
    {LF_MSG_CLOSE_CONTAINER, .in_world = on_close},
};

const lf_sb_feature_t lf_sb_containers_feature = {
    .handlers = LF_SB_ALL(handlers),
    .world_state_size = sizeof(lf_map_t),
    .player_state_size = sizeof(player_state_t),
    .free_world_state = free_viewers,
    .free_player_state = free_player_state,
    .on_enter = on_enter,
    .on_leave = close_own,
};
