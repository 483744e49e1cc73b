// Art: what the DAT files hold, made ready to draw. It is made on a streaming actor's thread, so
// that the window's thread only copies it to the GPU. It is immutable, and knows no graphics API.
//
//     Load's kind  id                 detail
//     TILE         a landblock
//     EXTERIOR     a landblock
//     ROOM         an interior cell
//     MODEL        a Setup or GfxObj  0, or an outfit's `hash`
//     ANIMATION    an Animation, or one of the records of dat/effect.h
//     PICTURE      a SurfaceTexture   LF_ART_CLIPPED or 0, plus an outfit's `dye_hash` or 0
//     GROUND       a SurfaceTexture
//     MAP          a landblock        the level of the piece whose corner it is, or
//     LF_ART_FLOOR_PLAN
//
// For a Load that names an outfit, the token is a handle to that outfit. The sender keeps its
// reference until the answer comes.
#pragma once

#include "actor/handle.h"
#include "art/floor_plan.h"
#include "art/land_map.h"
#include "art/model.h"
#include "art/picture.h"
#include "art/places.h"
#include "art/tile.h"
#include "dat/effect.h"
#include "proto/messages.h"

enum {
    LF_ART_CLIPPED = 1,
    LF_ART_FLOOR_PLAN = LF_LAND_MAP_LEVELS,
};

typedef struct lf_art {
    lf_arena_t arena; // holds all that it points to
    union {
        lf_art_tile_t tile;
        lf_art_exterior_t exterior;
        lf_art_room_t room;
        lf_art_model_t model;
        lf_dat_animation_t animation;
        lf_dat_script_t script; // with its steps in the order of time
        lf_dat_script_table_t script_table;
        lf_dat_emitter_t emitter;
        lf_art_picture_t picture; // of a GROUND, and a piece of the MAP, too
        lf_floor_plan_t floor_plan;
    };
} lf_art_t;

extern const lf_handle_kind_t lf_art_kind;    // an lf_art_t
extern const lf_handle_kind_t lf_outfit_kind; // an lf_outfit_t

// What art is made from. Any thread may read it.
typedef struct lf_art_source {
    lf_actor_t *actor; // the streaming actor
    const lf_dat_t *dat;
    lf_catalog_t *catalog;
    lf_dat_region_t region;
    lf_art_grounds_t grounds;
    lf_land_map_inks_t map_inks; // only for the streaming actor, which fills them in as it goes
    lf_arena_t arena;
} lf_art_source_t;

// Fills in the rest of a source whose `dat` is set.
lf_status_t lf_art_source_open(lf_art_source_t *source, lf_error_t *error);
void lf_art_source_close(lf_art_source_t *source);

// A streaming actor's loader for the kinds above. Its context is an lf_art_source_t.
lf_status_t lf_art_load(void *context, const Lf__Load *load, void **data, size_t *bytes,
                        lf_error_t *error);
