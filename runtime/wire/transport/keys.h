// The keys that mask checksums. Each direction has its own stream of them, from a seed in the
// ConnectRequest.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/array.h"

enum {
    LF_ISAAC_WORDS = 256,
    LF_KEY_WINDOW = 256, // how many unused keys ACE searches
};

// Bob Jenkins's ISAAC generator, seeded and read as the game does it.
typedef struct lf_isaac {
    uint32_t memory[LF_ISAAC_WORDS];
    uint32_t results[LF_ISAAC_WORDS];
    uint32_t a, b, c;
    uint32_t left; // of the results
} lf_isaac_t;

void lf_isaac_seed(lf_isaac_t *isaac, uint32_t seed);
uint32_t lf_isaac_next(lf_isaac_t *isaac);

// The receiver's side of a key stream. Packets are lost and reordered, and some use a sequence
// number but no key, so the sequence does not say which key to expect. Any of the earliest unused
// keys is accepted.
typedef struct lf_key_window {
    lf_isaac_t isaac;
    LF_ARRAY(uint32_t) unused; // drawn only as far as a search has needed
} lf_key_window_t;

void lf_key_window_seed(lf_key_window_t *window, uint32_t seed);
void lf_key_window_free(lf_key_window_t *window);

// Spends the key. False if it is spent already, or not among the first `reach` that are unused.
bool lf_key_window_take(lf_key_window_t *window, uint32_t key, uint32_t reach);
