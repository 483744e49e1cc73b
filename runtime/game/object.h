// What the server says an object is, and what holds where it does not say.
#pragma once

// Lower ids are players', and those of what a world's database places for good.
#define LF_FIRST_DYNAMIC_ID 0x80000000u

#define LF_DEFAULT_FRICTION 0.95f
#define LF_DEFAULT_ELASTICITY 0.05f

// A body's scale lies between these.
#define LF_MIN_SCALE 0.001f
#define LF_MAX_SCALE 1000.0f

enum {
    LF_HUMAN_SETUP = 0x02000001,
    LF_HUMAN_MOTION_TABLE = 0x09000001,
    LF_RESTING_PLACEMENT = 0x65, // how a Setup's parts lie when nobody holds it
};

// Description flags.
enum {
    LF_DESCRIPTION_STUCK = 0x4,
    LF_DESCRIPTION_PLAYER = 0x8,
    LF_DESCRIPTION_ATTACKABLE = 0x10,
    LF_DESCRIPTION_PLAYER_KILLER = 0x20,
    LF_DESCRIPTION_UI_HIDDEN = 0x80,
    LF_DESCRIPTION_VENDOR = 0x200,
    LF_DESCRIPTION_DOOR = 0x1000,
    LF_DESCRIPTION_CORPSE = 0x2000,
    LF_DESCRIPTION_LIFESTONE = 0x4000,
    LF_DESCRIPTION_PORTAL = 0x40000,
    LF_DESCRIPTION_FREE_PK = 0x200000,
    LF_DESCRIPTION_PACK_SLOT = 0x800000, // it takes the place of a pack, as foci do
    LF_DESCRIPTION_PK_LITE = 0x2000000,
    LF_DESCRIPTION_FLAGS2 = 0x4000000,
    LF_DESCRIPTION_BINDSTONE = 0x8000000,
};

// Item types.
enum {
    LF_ITEM_TYPE_MELEE_WEAPON = 0x1,
    LF_ITEM_TYPE_ARMOR = 0x2,
    LF_ITEM_TYPE_CLOTHING = 0x4,
    LF_ITEM_TYPE_JEWELRY = 0x8,
    LF_ITEM_TYPE_CREATURE = 0x10,
    LF_ITEM_TYPE_FOOD = 0x20,
    LF_ITEM_TYPE_MONEY = 0x40,
    LF_ITEM_TYPE_MISC = 0x80,
    LF_ITEM_TYPE_MISSILE_WEAPON = 0x100,
    LF_ITEM_TYPE_CONTAINER = 0x200,
    LF_ITEM_TYPE_CASTER = 0x8000,
    LF_ITEM_TYPE_PORTAL = 0x10000,
    LF_ITEM_TYPE_LIFESTONE = 0x10000000,
};
