// Splitting and merging stacks.
#pragma once

#include "pilot/action.h"

// For an action that needs some of a stack as an item of its own, as selling does. Its state begins
// with this. Its check calls lf_split_check(), and its requests begin:
//
//     if (lf_split_is_needed(action, stack, count))
//         return lf_split_request(action, stack, count);
//     const uint32_t item = lf_split_item(action, stack);
//
// A `count` of 0 is the whole stack.
typedef struct lf_split {
    uint32_t part; // the new stack, once the server has named it
} lf_split_t;

// Why the player cannot part with so many, or NULL.
const char *lf_split_check(const lf_action_t *action, uint32_t stack, int64_t count);

bool lf_split_is_needed(const lf_action_t *action, uint32_t stack, int64_t count);

// It `prepares`, so the action goes on once the new stack is known.
lf_action_request_t lf_split_request(lf_action_t *action, uint32_t stack, int64_t count);

// The new stack, or `stack` if there was no split.
static inline uint32_t lf_split_item(const lf_action_t *action, uint32_t stack)
{
    const lf_split_t *split = action->state;
    return split->part ? split->part : stack;
}
