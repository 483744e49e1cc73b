// The game's flags for a body, and for placing one.
#pragma once

// The bits of the server's physics state that matter here. A body keeps the others untouched.
enum {
    LF_STATE_STATIC = 0x1,
    LF_STATE_ETHEREAL = 0x4, // is touched, but does not block
    LF_STATE_REPORT_COLLISIONS = 0x8,
    LF_STATE_IGNORE_COLLISIONS = 0x10,
    LF_STATE_NO_DRAW = 0x20,
    LF_STATE_MISSILE = 0x40,
    LF_STATE_ALIGN_PATH = 0x100,
    LF_STATE_PATH_CLIPPED = 0x200,
    LF_STATE_GRAVITY = 0x400,
    LF_STATE_LIGHTING = 0x800, // its lamps are lit
    LF_STATE_HIDDEN = 0x4000,
    LF_STATE_SCRIPTED_COLLISION = 0x8000, // plays its default effect when it hits
    LF_STATE_HAS_BSP = 0x10000,
    LF_STATE_INELASTIC = 0x20000,
    LF_STATE_REPORT_AS_ENVIRONMENT = 0x200000,
    LF_STATE_EDGE_SLIDE = 0x400000, // does not walk off ledges
    LF_STATE_SLEDDING = 0x800000,
    LF_STATE_FROZEN = 0x1000000,
};

// The SetPosition flags in use. Only sliding changes the search.
enum {
    LF_PLACE_PLACEMENT = 0x1,
    LF_PLACE_TELEPORT = 0x2,
    LF_PLACE_SLIDE = 0x10, // take a free spot up to 4 m away
    LF_PLACE_SEND_POSITION_EVENT = 0x1000,
};
