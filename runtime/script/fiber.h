// A function on a stack of its own, which can stop half way and go on later. Lua's own coroutines
// cannot stop inside a function of C, such as require() or string.gsub().
#pragma once

#include <stdbool.h>

typedef struct lf_fiber lf_fiber_t;

// It has not begun yet.
lf_fiber_t *lf_fiber_new(void (*work)(void *context), void *context);

// Runs it until it suspends itself, or returns, which gives true.
bool lf_fiber_resume(lf_fiber_t *fiber);

// From inside it.
void lf_fiber_suspend(lf_fiber_t *fiber);

// One that is suspended never goes on, so its stack must hold nothing that needs releasing.
void lf_fiber_free(lf_fiber_t *fiber);
