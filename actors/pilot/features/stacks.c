#include "pilot/features/stacks.h"

#include "pilot/features/inventory.h"
#include "pilot/features/items.h"
#include "pilot/verb.h"

#define NOT_A_STACK "that does not stack"

enum {
    ITEM,
    SPLIT_COUNT = 1,
    TARGET = 1,
    MERGED_COUNT,
};

static const lf_game_object_t *find(const lf_action_t *action, uint32_t id)
{
    return lf_game_model_find(&action->bot->model, id);
}

static const lf_game_object_t *carried(const lf_action_t *action, uint32_t id)
{
    return lf_inventory_find(&action->bot->model.inventory, id);
}

// ---- Splitting

static uint32_t pack_for_part(const lf_action_t *action, const lf_game_object_t *stack)
{
    return lf_inventory_pack_for(&action->bot->model.inventory, stack);
}

bool lf_split_is_needed(const lf_action_t *action, uint32_t stack, int64_t count)
{
    const lf_split_t *split = action->state;
    return !split->part && count && count < lf_game_object_count(find(action, stack));
}

const char *lf_split_check(const lf_action_t *action, uint32_t stack, int64_t count)
{
    const char *failure = lf_items_check_count(action->bot, lf_split_item(action, stack), count);
    if (failure || !lf_split_is_needed(action, stack, count))
        return failure;
    return pack_for_part(action, find(action, stack)) ? NULL : LF_WHY_NO_ROOM;
}

// The new stack is named just before the old one's size, and is described after both.
static bool judge_split(lf_action_t *action, const lf_msg_t *message)
{
    lf_split_t *split = action->state;
    const lf_msg_item_t *request = &action->request.message.item;
    if (message->type == LF_MSG_ITEM_IN_CONTAINER && message->item.container == request->container)
        split->part = message->item.item;
    if (split->part && message->type == LF_MSG_SET_STACK_SIZE &&
        message->set_stack_size.item == request->item) {
        lf_action_result_succeed(&action->result);
        return true;
    }
    const bool is_refused = lf_items_judge_refusal(action, message);
    if (is_refused)
        split->part = 0; // It was a gift.
    return is_refused;
}

static bool awaits_part(const lf_action_t *action)
{
    return !find(action, lf_split_item(action, 0));
}

lf_action_request_t lf_split_request(lf_action_t *action, uint32_t stack, int64_t count)
{
    *(lf_split_t *)action->state = (lf_split_t){0};
    const lf_msg_item_t body = {stack, .container = pack_for_part(action, find(action, stack)),
                                .amount = (int32_t)count};
    return (lf_action_request_t){.message = {LF_MSG_STACK_SPLIT_TO_CONTAINER, .item = body},
                                 .kind = LF_REQUEST_MOVE_ITEM,
                                 .judge = judge_split,
                                 .prepares = true,
                                 .awaits_objects = awaits_part};
}

// The stack may also lie on the ground or in the open container.
static const char *check_split(lf_action_t *action)
{
    const lf_split_t *split = action->state;
    if (split->part)
        return find(action, split->part) ? NULL : LF_WHY_NO_OBJECT;
    const lf_game_object_t *stack = find(action, action->arguments[ITEM].id);
    if (!stack)
        return LF_WHY_NO_OBJECT;
    if (stack->max_stack_size < 2)
        return NOT_A_STACK;
    if (action->arguments[SPLIT_COUNT].integer >= lf_game_object_count(stack))
        return "a split must leave some behind";
    return pack_for_part(action, stack) ? NULL : LF_WHY_NO_ROOM;
}

static bool is_split(const lf_action_t *action)
{
    return lf_split_item(action, 0);
}

static lf_action_request_t request_split(lf_action_t *action)
{
    return lf_split_request(action, action->arguments[ITEM].id,
                            action->arguments[SPLIT_COUNT].integer);
}

static lf_value_t answer_split(const lf_action_t *action, lf_arena_t *arena)
{
    return lf_item_record(find(action, lf_split_item(action, 0)), arena);
}

static const lf_action_type_t split_action = {
    .check = check_split,
    .request = request_split,
    .state_size = sizeof(lf_split_t),
    .stoops = true,
    .is_done = is_split,
    .answer = answer_split,
};

// ---- Merging

typedef struct merge {
    uint32_t class_id; // of the stacks, when they are all to be merged
    lf_msg_item_t next;
} merge_t;

static uint32_t room_in(const lf_game_object_t *stack)
{
    return stack->max_stack_size - LF_MIN(lf_game_object_count(stack), stack->max_stack_size);
}

// The server does not trim an amount that is too large.
static lf_msg_item_t pour(const lf_game_object_t *from, const lf_game_object_t *into, int64_t most)
{
    const int64_t amount = LF_MIN(most, LF_MIN(lf_game_object_count(from), room_in(into)));
    return (lf_msg_item_t){from->id, .target = into->id, .amount = (int32_t)amount};
}

static bool is_fuller(const lf_game_object_t *one, const lf_game_object_t *other)
{
    if (!one->location != !other->location)
        return one->location; // What is wielded is filled first, and never emptied.
    return one->stack_size != other->stack_size ? one->stack_size > other->stack_size
                                                : one->id < other->id;
}

// From the emptiest stack of the class into the fullest that has room; an amount of 0 if none can.
static lf_msg_item_t plan_tidying(const lf_inventory_t *inventory, uint32_t class_id)
{
    const lf_game_object_t *from = NULL, *into = NULL;
    LF_MAP_EACH (const lf_game_object_t, stack, &inventory->items) {
        if (stack->class_id != class_id || !room_in(stack) ||
            !lf_inventory_find(inventory, stack->id))
            continue;
        from = !from || is_fuller(from, stack) ? stack : from;
        into = !into || is_fuller(stack, into) ? stack : into;
    }
    return from != into ? pour(from, into, INT32_MAX) : (lf_msg_item_t){0};
}

// ACE describes a stack from outside the packs again after the merge, even if none of it is left.
static bool must_pick_up(const lf_action_t *action)
{
    const lf_msg_item_t *next = &((const merge_t *)action->state)->next;
    return !carried(action, next->item) &&
           (uint32_t)next->amount == lf_game_object_count(find(action, next->item));
}

static const char *check_pair(lf_action_t *action, const lf_game_object_t *from)
{
    const lf_argument_t *count = &action->arguments[MERGED_COUNT];
    const lf_game_object_t *into = carried(action, action->arguments[TARGET].id);
    if (!into)
        return LF_WHY_NO_TARGET;
    if (into == from)
        return "that is the same stack";
    if (into->class_id != from->class_id)
        return "those stacks are of different things";
    if (!room_in(into))
        return "that stack is full";
    merge_t *merge = action->state;
    merge->next = pour(from, into, count->given ? count->integer : INT32_MAX);
    if (merge->next.amount < count->integer)
        return "so many cannot move";
    return must_pick_up(action) && !pack_for_part(action, from) ? LF_WHY_NO_ROOM : NULL;
}

static const char *check_merge(lf_action_t *action)
{
    merge_t *merge = action->state;
    if (!merge->class_id) {
        const lf_game_object_t *from = find(action, action->arguments[ITEM].id);
        if (!from)
            return LF_WHY_NO_OBJECT;
        if (from->max_stack_size < 2)
            return NOT_A_STACK;
        if (action->arguments[TARGET].given)
            return check_pair(action, from);
        if (!carried(action, from->id))
            return LF_WHY_NOT_CARRIED;
        merge->class_id = from->class_id;
    }
    merge->next = plan_tidying(&action->bot->model.inventory, merge->class_id);
    return NULL;
}

static bool is_merged(const lf_action_t *action)
{
    return !((const merge_t *)action->state)->next.amount;
}

// The target's new size comes last.
static bool judge_merge(lf_action_t *action, const lf_msg_t *message)
{
    if (action->result.ping || message->type != LF_MSG_SET_STACK_SIZE ||
        message->set_stack_size.item != action->request.message.item.target)
        return lf_items_judge_refusal(action, message);
    lf_action_result_succeed(&action->result);
    return true;
}

static lf_action_request_t request_merge(lf_action_t *action)
{
    const merge_t *merge = action->state;
    if (must_pick_up(action)) {
        lf_action_request_t request = lf_items_pack_request(action->bot, merge->next.item);
        request.prepares = true;
        return request;
    }
    return (lf_action_request_t){.message = {LF_MSG_STACK_MERGE, .item = merge->next},
                                 .kind = LF_REQUEST_MOVE_ITEM,
                                 .judge = judge_merge,
                                 .prepares = !action->arguments[TARGET].given};
}

static const lf_action_type_t merge_action = {
    .check = check_merge,
    .request = request_merge,
    .state_size = sizeof(merge_t),
    .stoops = true,
    .is_done = is_merged,
};

static const lf_verb_t verbs[] = {
    {.name = "split",
     .parameters = {{"item", LF_PARAMETER_ITEM},
                    {"count", LF_PARAMETER_INTEGER, .least = 1, .most = INT32_MAX}},
     .command = {"split", "NAME, COUNT", "make a new stack of some",
                 .report = {"The stack is split.", .is_seen = true}},
     .action = &split_action},
    {.name = "merge",
     .parameters = {{"item", LF_PARAMETER_ITEM},
                    {"target", LF_PARAMETER_ITEM, .optional = true},
                    {"count", LF_PARAMETER_INTEGER, .optional = true, .least = 1,
                     .most = INT32_MAX}},
     .command = {"merge", "NAME", "merge all your stacks of it",
                 .report = {"The stacks are merged.", .is_seen = true}},
     .action = &merge_action},
};

const lf_feature_t lf_stacks_feature = {.verbs = LF_ROWS(verbs)};
