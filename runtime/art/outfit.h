// How an object's looks differ from its Setup's: other parts, other textures, other colours.
#pragma once

#include "base/array.h"
#include "dat/setup.h"
#include "dat/surface.h"
#include "wire/messages/object.h"

enum {
    LF_OUTFIT_MAX_SWAPS = 1024, // the oldest are forgotten
};

typedef struct lf_outfit {
    uint32_t parts[LF_DAT_MAX_PARTS]; // GfxObjs; 0 keeps the Setup's
    LF_ARRAY(lf_texture_change_t) swaps;
    uint32_t base_palette;
    LF_ARRAY(lf_subpalette_t) dyes;

    // Outfits that look alike have the same hashes. Both are even; `dye_hash` is 0 only without
    // dyes.
    uint32_t hash, dye_hash;
} lf_outfit_t;

// What an object wears after the server has sent `changes`: it keeps the parts and textures of
// `earlier`, which may be NULL, but not its colours. NULL if that is nothing at all.
lf_outfit_t *lf_outfit_change(const lf_outfit_t *earlier, const lf_obj_desc_t *changes);

void lf_outfit_free(lf_outfit_t *outfit);

// The SurfaceTexture that a part shows in place of `original`.
uint32_t lf_outfit_texture(const lf_outfit_t *outfit, uint32_t part, uint32_t original);

// The base palette with the dyes laid over it. False if there is none to use.
bool lf_outfit_palette(const lf_outfit_t *outfit, const lf_dat_t *dat, lf_arena_t *arena,
                       lf_dat_palette_t *palette);
