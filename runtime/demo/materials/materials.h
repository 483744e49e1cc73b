// What buildings, plants and props are made of. Each material is one Surface with its picture.
//
// A picture's top is v = 0: on a wall v runs downward, and on a roof from the ridge to the eaves.
#pragma once

#include "demo/builder.h"

typedef enum lf_material {
    LF_MATERIAL_NONE, // untextured, and so not drawn in cells and shells: for portal polygons

    // These repeat, once in lf_material_metres().
    LF_MATERIAL_PLASTER_WHITE,
    LF_MATERIAL_PLASTER_CREAM,
    LF_MATERIAL_PLASTER_OCHRE,
    LF_MATERIAL_PLASTER_ROSE,
    LF_MATERIAL_PLASTER_BLUE,
    LF_MATERIAL_FRAMED_WHITE, // half-timbered plaster; one repeat is a storey
    LF_MATERIAL_BRICK,
    LF_MATERIAL_ASHLAR, // cut stone in courses
    LF_MATERIAL_RUBBLE, // rough stone in mortar
    LF_MATERIAL_THATCH,
    LF_MATERIAL_TILES,
    LF_MATERIAL_SLATE,
    LF_MATERIAL_SHINGLES,
    LF_MATERIAL_TIMBER, // dark beams; the grain runs along u
    LF_MATERIAL_PLANKS, // boards run along u
    LF_MATERIAL_PLANKS_DARK,
    LF_MATERIAL_FLAGSTONES,
    LF_MATERIAL_DUNGEON_WALL,
    LF_MATERIAL_DUNGEON_FLOOR,
    LF_MATERIAL_ROCK,
    LF_MATERIAL_BARK, // ridges run along v
    LF_MATERIAL_BARK_BIRCH,
    LF_MATERIAL_LEAVES, // clip maps: dense foliage with holes, for crowns and hedges
    LF_MATERIAL_LEAVES_PALE,
    LF_MATERIAL_LEAVES_AUTUMN,
    LF_MATERIAL_NEEDLES,   // the same for conifers; they hang along v
    LF_MATERIAL_CLOTH_RED, // stripes along v, for awnings
    LF_MATERIAL_CLOTH_BLUE,
    LF_MATERIAL_IRON,
    LF_MATERIAL_WATER,

    // These are whole pictures, for u and v from 0 to 1.
    LF_MATERIAL_WINDOW,     // leaded panes in a frame; square
    LF_MATERIAL_WINDOW_LIT, // the same, glowing
    LF_MATERIAL_SHUTTER,    // twice as tall as wide
    LF_MATERIAL_DOOR,       // twice as tall as wide, with its hinges at u = 0
    LF_MATERIAL_RUG,
    LF_MATERIAL_BANNER, // twice as tall as wide
    LF_MATERIAL_BOUGH,  // a clip map: a round spray of leaves, for cards
    LF_MATERIAL_BOUGH_PALE,
    LF_MATERIAL_BOUGH_AUTUMN,
    LF_MATERIAL_FLOWERS, // a clip map: a tuft of grass and flowers, rooted at v = 1

    LF_MATERIAL_COUNT,
} lf_material_t;

// The id of its Surface.
static inline uint32_t lf_material_surface(lf_material_t material)
{
    return 0x08000200 + (uint32_t)material;
}

// The length of wall, roof or floor that one repeat of its picture is meant to cover.
float lf_material_metres(lf_material_t material);

// Adds every material's records.
void lf_materials_build(lf_builder_t *builder);
