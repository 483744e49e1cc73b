// Where things are in the demo world: its start, doors, portals, creatures and named places.
// Making it generates nothing, and needs no DAT files.
#pragma once

#include "base/array.h"
#include "geom/position.h"

enum {
    // A door stands shut in the middle of its doorway. It collides by its physics BSP. The motion
    // On swings it open and makes it ethereal; Off shuts it. Its style is NonCombat.
    LF_DOOR_SETUP = 0x0200A102,
    LF_DOOR_MOTION_TABLE = 0x0900A102,

    // A whirl that turns by its default animation. It is touched as an upright cylinder.
    LF_PORTAL_SETUP = 0x0200A103,

    // Its lid opens and shuts as a door does, but it stays solid.
    LF_CHEST_SETUP = 0x0200A104,
    LF_CHEST_MOTION_TABLE = 0x0900A104,

    LF_DUNGEON_LANDBLOCK = 0x0007,

    LF_PLACE_NAME_BYTES = 48,
};

// Somewhere a human can stand.
typedef struct lf_place {
    char name[LF_PLACE_NAME_BYTES]; // such as "start", "inn_cellar" or "dungeon_crypt"
    lf_position_t position;
} lf_place_t;

// Places that a human can walk through in straight lines, in order or in reverse, if the doors are
// open. Every house has one for each of its stairs, from the street.
typedef LF_ARRAY(lf_place_t) lf_walk_t;

typedef struct lf_portal_site {
    const char *name; // such as "Portal to the Undercroft"
    lf_position_t position;
    lf_position_t destination; // at least 4 m from any portal
} lf_portal_site_t;

// Open, level floor for creatures to wander on.
typedef struct lf_pasture {
    lf_position_t centre;
    float radius;
    bool wild; // for beasts; otherwise for townsfolk
} lf_pasture_t;

typedef enum lf_lair_dweller {
    LF_LAIR_VERMIN,
    LF_LAIR_GUARD,
    LF_LAIR_CHIEF,
} lf_lair_dweller_t;

// Where one hostile creature waits. No walk comes within LF_LAIR_METRES of it.
typedef struct lf_lair {
    lf_position_t position;
    lf_lair_dweller_t dweller;
} lf_lair_t;

#define LF_LAIR_METRES 4.5f

typedef struct lf_layout {
    lf_position_t start;
    lf_position_t lifestone, warden, outfitter, lost_ring, fallen_apple,
        notice;                   // in the market square
    lf_position_t treasure_chest; // in the last room of the dungeon
    LF_ARRAY(lf_position_t) doors;
    LF_ARRAY(lf_portal_site_t) portals;
    LF_ARRAY(lf_pasture_t) pastures;
    LF_ARRAY(lf_lair_t) lairs;
    LF_ARRAY(lf_place_t) places; // each name once
    LF_ARRAY(lf_walk_t) walks;
} lf_layout_t;

lf_layout_t lf_layout_make(void);
void lf_layout_free(lf_layout_t *layout);

// NULL if no place has that name.
const lf_place_t *lf_layout_place(const lf_layout_t *layout, const char *name);
