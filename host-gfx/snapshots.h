// The screenshot key. A picture is encoded and written while the game goes on.
#pragma once

#include "host-gfx/chore.h"
#include "render/render.h"

// A zeroed one is ready.
typedef struct lf_snapshots {
    bool is_wanted; // set it to ask for one

    // Private.
    lf_chore_t chore;
    lf_arena_t arena;
    lf_image_t image;
    char *path;
} lf_snapshots_t;

// After a frame has been drawn, and before the buffers are swapped. The chat is told where it went.
void lf_snapshots_update(lf_snapshots_t *snapshots, lf_render_t *render);

// Waits for one that is being written.
void lf_snapshots_close(lf_snapshots_t *snapshots, lf_render_t *render);
