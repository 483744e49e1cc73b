// A world for one test, as a cmocka fixture: `*state` is an lf_field_t. It frees all that it gave.
#pragma once

#include "collision/body.h"
#include "demo/builder.h"
#include "support/test.h"

#define TICK (1.0f / 30)

// Of the test world.
enum {
    TOWN = 0xA9B4,     // level, at z 94
    FAR_TOWN = 0xC95B, // level, at z 12
    DUNGEON = 0x0007,

    HUMAN = 0x02000001,
    TABLE = 0x01000108,
    CRATE = 0x01000109,  // a 1 m cube
    ROCK = 0x02000101,   // one sphere of radius 1.04, 0.3 up
    DOOR = 0x02000102,   // 1.9 m wide and 0.2 thick
    BARREL = 0x02000103, // a cylinder of radius 0.4 and height 1.1
};

enum {
    WALKER = LF_STATE_GRAVITY | LF_STATE_EDGE_SLIDE | LF_STATE_REPORT_COLLISIONS,
    SLIDE = LF_PLACE_PLACEMENT | LF_PLACE_SLIDE,
};

typedef struct lf_field {
    void *folder; // for an edited world
    lf_dat_t *dat;
    lf_catalog_t *catalog;
    lf_world_t *world;
    LF_ARRAY(lf_landblock_t *) landblocks;
    LF_ARRAY(lf_body_t *) bodies;
} lf_field_t;

int lf_field_setup(void **state);
int lf_field_teardown(void **state);

#define lf_field_test(test) cmocka_unit_test_setup_teardown(test, lf_field_setup, lf_field_teardown)

// Adds to `builder` the test world's records, where it has none with their ids.
void lf_field_copy_records(const lf_field_t *field, lf_builder_t *builder);

// Goes over to the world in `builder`, which it frees. Nothing may have been loaded yet.
void lf_field_switch(lf_field_t *field, lf_builder_t *builder);

const lf_landblock_t *lf_field_install(lf_field_t *field, uint16_t landblock);

// Out of the world. It has LF_STATE_HAS_BSP if its model does.
lf_body_t *lf_field_body(lf_field_t *field, uint32_t model, uint32_t state, float scale);

// These install the position's landblock if need be. An object is put, and a player is placed.
lf_body_t *lf_field_object(lf_field_t *field, uint32_t model, uint32_t state,
                           lf_position_t position);
lf_body_t *lf_field_player(lf_field_t *field, lf_position_t position);

static inline lf_position_t lf_at(uint32_t cell, float x, float y, float z)
{
    return (lf_position_t){cell, {x, y, z}, LF_QUAT_IDENTITY};
}

lf_place_outcome_t lf_place_at(lf_body_t *body, lf_position_t position, uint32_t flags);

// One update, walking at this speed east and north while on the ground.
lf_move_report_t lf_tick(lf_body_t *body, float east, float north);
void lf_walk(lf_body_t *body, float east, float north, int ticks);

// Walks straight at a point of its landblock for up to 10 s. False if it does not get there.
bool lf_walk_to(lf_body_t *body, float x, float y);

// Fails unless the body can be hit in exactly these cells.
#define assert_cells(body, ...)                                                                    \
    lf_check_cells(body, (const uint32_t[]){__VA_ARGS__},                                          \
                   sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t))
void lf_check_cells(const lf_body_t *body, const uint32_t *want, size_t count);
