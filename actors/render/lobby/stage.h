// The turning figure of a new character.
#pragma once

#include "art/figure.h"
#include "render/lobby/backdrop.h"
#include "render/world/painter_state.h"

typedef struct lf_stage_costume {
    uint32_t setup, hash;
    lf_handle_t outfit;
    float scale;
    lf_dat_clip_t stance;
} lf_stage_costume_t;

// Fill in the painter, whose store and GPU it uses, and leave the rest zero.
typedef struct lf_stage {
    lf_painter_t *painter;

    float across;                     // where the figure stands, as a share of the window's width
    bool shows_face;                  // the camera moves in, and the figure looks at it
    bool is_held;                     // by the user, who turns it
    float degrees;                    // clockwise from facing the camera
    float closeness;                  // from 0 to 1
    lf_stage_costume_t wanted, shown; // The second stays on until the first has loaded.
} lf_stage_t;

void lf_stage_dress(lf_stage_t *stage, const lf_dat_gender_t *gender,
                    const lf_msg_character_create_t *looks);
void lf_stage_clear(lf_stage_t *stage);

// A whole frame, with the backdrop. `seconds` have passed since the last.
void lf_stage_draw(lf_stage_t *stage, lf_backdrop_t *backdrop, int width, int height,
                   uint64_t now_ns, float seconds);
