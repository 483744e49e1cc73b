// Splitting and merging stacks. A request ends in SetStackSize or in ItemRefused. Within its own
// packs even a busy player may do either, as on ACE.
#include "sandbox/core/broadcast.h"
#include "sandbox/core/visibility.h"
#include "sandbox/core/world.h"
#include "sandbox/features/containers.h"
#include "sandbox/features/handling.h"
#include "sandbox/features/inventory.h"
#include "sandbox/features/wielding.h"

static void send_size(const lf_sb_player_t *player, lf_sb_item_t *stack)
{
    const lf_msg_t size = lf_sb_item_next_size(stack);
    if (stack->owner || stack->container)
        lf_sb_send(player->connection, size);
    else
        lf_sb_broadcast(&stack->entity, &size);
}

// Takes fewer than all from a stack, wherever that is. It tells nobody.
static lf_sb_item_t *take_part(const lf_sb_player_t *player, lf_sb_item_t *stack, uint32_t count)
{
    lf_sb_item_t *part = lf_sb_item_split(stack, count);
    if (stack->owner)
        player->character->burden -= (int32_t)lf_sb_item_burden(part);
    return part;
}

static void stoop_unless_busy(lf_sb_player_t *player, const lf_msg_item_t *request, uint32_t target,
                              lf_sb_handling_step_t *then)
{
    if (lf_sb_inventory_begin_request(player, request->item))
        lf_sb_handling_stoop(player, request, target, then);
}

// `moved` is NULL if the request was refused.
static void rise(lf_sb_player_t *player, const lf_sb_item_t *moved)
{
    if (moved) {
        lf_sb_inventory_send_totals(player, moved);
        lf_sb_broadcast_sound(&player->entity, moved->owner ? LF_SOUND_PICK_UP : LF_SOUND_DROP);
    }
    lf_sb_handling_rise(player);
}

// ---- Splitting

// NULL, having refused the request, unless there is a stack of more than the amount.
static lf_sb_item_t *find_to_split(lf_sb_player_t *player, const lf_msg_item_t *request)
{
    lf_sb_item_t *stack = lf_sb_handling_find(player, request->item);
    if (!stack)
        lf_sb_item_refuse_in_words(player, request->item, "Source stack not found!");
    else if (stack->template->max_stack_size == 1)
        lf_sb_item_refuse_in_words(player, request->item, "You cannot split that!");
    else if (request->amount < 1 || (uint32_t)request->amount >= stack->count)
        lf_sb_item_refuse_in_words(player, request->item, "Split amount not valid!");
    else
        return stack;
    return NULL;
}

// Gives the new stack; or NULL, having refused.
static lf_sb_item_t *split(lf_sb_player_t *player, const lf_msg_item_t *request)
{
    lf_sb_item_t *stack = find_to_split(player, request);
    if (!stack || !lf_sb_handling_allows(player, stack, request->container))
        return NULL;
    if (!lf_sb_handling_has_room(player, stack, request->container)) {
        lf_sb_item_refuse_in_words(player, request->item, "Unable to put the new stack there");
        return NULL;
    }
    lf_sb_item_t *part = take_part(player, stack, (uint32_t)request->amount);
    lf_sb_handling_put(player, part, request->container);
    lf_sb_send(player->connection, lf_sb_item_create_message(part));
    lf_sb_item_send_in_container(player, part, 0);
    send_size(player, stack);
    return part;
}

static void split_stooping(lf_sb_player_t *player, const lf_msg_item_t *request)
{
    rise(player, split(player, request));
}

static lf_sb_result_t on_split_to_container(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_msg_item_t *request = &message->item;
    const lf_sb_item_t *stack = find_to_split(player, request);
    if (!stack || !lf_sb_handling_allows(player, stack, request->container))
        return LF_SB_DONE;
    if (!stack->owner)
        stoop_unless_busy(player, request, lf_sb_handling_source(player, stack), split_stooping);
    else if (lf_sb_handling_is_own_pack(player, request->container))
        split(player, request);
    else
        stoop_unless_busy(player, request, request->container, split_stooping);
    return LF_SB_DONE;
}

static lf_sb_item_t *find_to_drop(lf_sb_player_t *player, const lf_msg_item_t *request)
{
    if (!lf_sb_inventory_find(player, request->item)) {
        lf_sb_item_refuse_in_words(player, request->item, "Stack not found!");
        return NULL;
    }
    lf_sb_item_t *stack = find_to_split(player, request);
    return stack && lf_sb_handling_allows_drop(player, stack) ? stack : NULL;
}

static void drop_part(lf_sb_player_t *player, const lf_msg_item_t *request)
{
    lf_sb_item_t *stack = find_to_drop(player, request), *part = NULL;
    if (stack) {
        part = lf_sb_inventory_split(player, stack, (uint32_t)request->amount);
        lf_sb_handling_place(player, part);
    }
    rise(player, part);
}

static lf_sb_result_t on_split_to_ground(lf_sb_player_t *player, const lf_msg_t *message)
{
    if (find_to_drop(player, &message->item))
        stoop_unless_busy(player, &message->item, 0, drop_part);
    return LF_SB_DONE;
}

// ---- Merging, into a stack that the player has

// False, having refused the request, unless the amount can move. ACE does not trim it.
static bool may_merge(lf_sb_player_t *player, const lf_msg_item_t *request)
{
    const lf_sb_item_t *source = lf_sb_handling_find(player, request->item);
    const lf_sb_item_t *target = lf_sb_inventory_find(player, request->target);
    const uint32_t id = request->item, amount = (uint32_t)request->amount;
    if (!source || !target || source == target) {
        lf_sb_item_refuse_in_words(player, id, "Stack not found!");
    } else if (source->template->max_stack_size == 1 || target->template->max_stack_size == 1) {
        lf_sb_item_refuse_in_words(player,
                                   source->template->max_stack_size == 1 ? id : request->target,
                                   "You cannot merge those items!");
    } else if (source->template != target->template) {
        lf_sb_send_warning(player->connection, "Stacks not compatible!");
        lf_sb_item_refuse(player, id, LF_WEENIE_ERROR_DIFFERENT_STACKS);
    } else if (request->amount < 1 || amount > source->count) {
        lf_sb_item_refuse_in_words(player, id, "Merge amount not valid!");
    } else if (target->count + amount > target->template->max_stack_size) {
        lf_sb_item_refuse(player, id, LF_WEENIE_ERROR_NONE);
    } else {
        return true;
    }
    return false;
}

static lf_sb_item_t *take_whole(lf_sb_player_t *player, lf_sb_item_t *stack)
{
    lf_sb_entity_t *entity = &stack->entity;
    lf_sb_send(player->connection,
               (lf_msg_t){LF_MSG_INVENTORY_REMOVE_OBJECT, .object = {entity->id}});
    if (stack->owner) {
        lf_sb_wielding_remove(player, stack);
        lf_sb_inventory_remove(player, stack);
    } else if (stack->container) {
        lf_sb_container_remove(player, stack);
    } else {
        lf_sb_broadcast_deletion(entity, entity);
        lf_sb_visibility_deleted(entity);
        lf_sb_world_remove(entity);
    }
    return stack;
}

// Gives the target; or NULL, having refused.
static lf_sb_item_t *merge(lf_sb_player_t *player, const lf_msg_item_t *request)
{
    if (!may_merge(player, request))
        return NULL;
    lf_sb_item_t *source = lf_sb_handling_find(player, request->item);
    lf_sb_item_t *target = lf_sb_inventory_find(player, request->target);
    const uint32_t amount = (uint32_t)request->amount;
    lf_sb_item_t *part =
        amount < source->count ? take_part(player, source, amount) : take_whole(player, source);
    if (part != source)
        send_size(player, source);
    player->character->burden += (int32_t)lf_sb_item_burden(part);
    lf_sb_item_merge(part, target);
    send_size(player, target);
    return target;
}

static void merge_stooping(lf_sb_player_t *player, const lf_msg_item_t *request)
{
    rise(player, merge(player, request));
}

static lf_sb_result_t on_merge(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_msg_item_t *request = &message->item;
    if (!may_merge(player, request))
        return LF_SB_DONE;
    const uint32_t source =
        lf_sb_handling_source(player, lf_sb_handling_find(player, request->item));
    if (source)
        stoop_unless_busy(player, request, source, merge_stooping);
    else
        merge(player, request);
    return LF_SB_DONE;
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_STACK_SPLIT_TO_CONTAINER, .in_world = on_split_to_container},
    {LF_MSG_STACK_SPLIT_TO_GROUND, .in_world = on_split_to_ground},
    {LF_MSG_STACK_MERGE, .in_world = on_merge},
};

const lf_sb_feature_t lf_sb_stacks_feature = {.handlers = LF_SB_ALL(handlers)};
