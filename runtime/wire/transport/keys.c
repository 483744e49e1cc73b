#include "wire/transport/keys.h"

#include <string.h>

#define GOLDEN_RATIO UINT32_C(0x9E3779B9)

enum {
    LANES = 8,
};

// Leftward if positive.
static uint32_t shifted(uint32_t value, int shift)
{
    return shift > 0 ? value << shift : value >> -shift;
}

static void mix(uint32_t lanes[LANES])
{
    static const int shifts[LANES] = {11, -2, 8, -16, 10, -4, 8, -9};
    for (int i = 0; i < LANES; i++) {
        lanes[i] ^= shifted(lanes[(i + 1) % LANES], shifts[i]);
        lanes[(i + 3) % LANES] += lanes[i];
        lanes[(i + 1) % LANES] += lanes[(i + 2) % LANES];
    }
}

static void stir_memory(uint32_t memory[LF_ISAAC_WORDS], uint32_t lanes[LANES])
{
    for (int at = 0; at < LF_ISAAC_WORDS; at += LANES) {
        for (int i = 0; i < LANES; i++)
            lanes[i] += memory[at + i];
        mix(lanes);
        memcpy(memory + at, lanes, LANES * sizeof *lanes);
    }
}

static void generate(lf_isaac_t *isaac)
{
    static const int shifts[] = {13, -6, 2, -16};
    uint32_t *memory = isaac->memory;
    isaac->b += ++isaac->c;
    for (int i = 0; i < LF_ISAAC_WORDS; i++) {
        const uint32_t old = memory[i];
        isaac->a ^= shifted(isaac->a, shifts[i % 4]);
        isaac->a += memory[(i + LF_ISAAC_WORDS / 2) % LF_ISAAC_WORDS];
        memory[i] = memory[(old >> 2) % LF_ISAAC_WORDS] + isaac->a + isaac->b;
        isaac->b = memory[(memory[i] >> 10) % LF_ISAAC_WORDS] + old;
        isaac->results[i] = isaac->b;
    }
    isaac->left = LF_ISAAC_WORDS;
}

void lf_isaac_seed(lf_isaac_t *isaac, uint32_t seed)
{
    // The seed enters by the accumulators alone. The memory starts as for a seed array of zeros.
    *isaac = (lf_isaac_t){.a = seed, .b = seed, .c = seed};
    uint32_t lanes[LANES];
    for (int i = 0; i < LANES; i++)
        lanes[i] = GOLDEN_RATIO;
    for (int round = 0; round < 4; round++)
        mix(lanes);
    stir_memory(isaac->memory, lanes);
    stir_memory(isaac->memory, lanes);
}

uint32_t lf_isaac_next(lf_isaac_t *isaac)
{
    if (!isaac->left)
        generate(isaac);
    return isaac->results[--isaac->left];
}

void lf_key_window_seed(lf_key_window_t *window, uint32_t seed)
{
    *window = (lf_key_window_t){0};
    lf_isaac_seed(&window->isaac, seed);
}

void lf_key_window_free(lf_key_window_t *window)
{
    LF_ARRAY_FREE(&window->unused);
}

bool lf_key_window_take(lf_key_window_t *window, uint32_t key, uint32_t reach)
{
    for (uint32_t i = 0; i < reach; i++) {
        if (i == window->unused.count)
            LF_ARRAY_PUSH(&window->unused, lf_isaac_next(&window->isaac));
        if (window->unused.items[i] == key) {
            LF_ARRAY_REMOVE(&window->unused, i, 1);
            return true;
        }
    }
    return false;
}
