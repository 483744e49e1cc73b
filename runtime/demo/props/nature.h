// Trees, shrubs and rocks, for the land's scenery and for the towns. Each is a Setup.
#pragma once

#include "demo/builder.h"

enum {
    // The trees collide as their trunks.
    LF_NATURE_OAK = 0x0200A200, // 9 m high
    LF_NATURE_MAPLE,            // 8 m, in autumn colours
    LF_NATURE_BIRCH,            // 9 m, slender
    LF_NATURE_PINE,             // 12 m

    LF_NATURE_BOULDER, // collides as a sphere of radius 1.3
    LF_NATURE_ROCK,    // of radius 0.6

    // These do not collide.
    LF_NATURE_BUSH,
    LF_NATURE_FLOWERS,
};

void lf_nature_build(lf_builder_t *builder);
