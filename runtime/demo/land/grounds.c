#include "demo/land/grounds.h"

#include "demo/land/growth.h"
#include "demo/pack.h"
#include "demo/paint/painters.h"
#include "demo/paint/patterns.h"
#include "demo/paint/texture.h"

enum {
    GROUND_PIXELS = 512,
    MASK_PIXELS = 256,
    TILING = 4, // repeats of a ground's picture along a land cell
    ROAD = LF_COVER_COUNT,
};

// In land cells. Scenery keeps a little farther off.
#define ROAD_HALF_WIDTH (3.8f / 24)

typedef struct ground {
    const char *name; // NULL for a type that is not used
    lf_recipe_t recipe;
} ground_t;

// clang-format off
static const ground_t grounds[ROAD + 1] = {
    [LF_COVER_ROCK]         = {"Rock",         {lf_paint_rock, 0x625E58, 0xA49D90, 0x7C7A62, 4, 5}},
    [LF_COVER_GRASS]        = {"Grass",        {lf_paint_turf, 0x40662A, 0x7FA444, 0xA8B060, 30, 0}},
    [LF_COVER_LUSH_GRASS]   = {"Lush grass",   {lf_paint_turf, 0x315A28, 0x64963E, 0x86B058, 30, 0}},
    [LF_COVER_DRY_GRASS]    = {"Dry grass",    {lf_paint_turf, 0x5A6E30, 0xA4AC56, 0xC0B474, 60, 0}},
    [LF_COVER_MEADOW]       = {"Meadow",       {lf_paint_turf, 0x4A702C, 0x8EAC4A, 0xF4E890, 150, 0}},
    [LF_COVER_FOREST_FLOOR] = {"Forest floor", {lf_paint_turf, 0x33421F, 0x5C7834, 0x86602E, 1400, 0}},
    [LF_COVER_WHEAT]        = {"Wheat",        {lf_paint_turf, 0x94782E, 0xDCC068, 0xC03C28, 16, 0}},
    [LF_COVER_EARTH]        = {"Earth",        {lf_paint_soil, 0x5C452C, 0x8E7048, 0x8C7C64, 900, 0}},
    [LF_COVER_SAND]         = {"Sand",         {lf_paint_drifts, 0xC2AC7A, 0xE0D0A0, 0, 0, 24}},
    [LF_COVER_SCREE]        = {"Scree",        {lf_paint_soil, 0x5A6440, 0x8A886C, 0x9C988C, 2600, 0}},
    [LF_COVER_SNOW]         = {"Snow",         {lf_paint_drifts, 0xDCE4F0, 0xF8FAFD, 0, 0, 6}},
    [LF_COVER_SHALLOWS]     = {"Shallows",     {lf_paint_water, 0x3A7E94, 0x4E98A8, 0xC8E8EC, 6, 12}},
    [LF_COVER_DEEPS]        = {"Deeps",        {lf_paint_water, 0x285E88, 0x36749C, 0x9CC8E0, 6, 12}},
    [ROAD]                  = {"Road",         {lf_paint_fieldstone, 0x968C7C, 0xC8BCA4, 0x7A6C54, 26, 26}},
};
// clang-format on

// The corners of a land cell, as bits of a mask's code.
enum {
    SOUTH_WEST = 1,
    SOUTH_EAST = 2,
    NORTH_WEST = 8,
};

typedef struct mask {
    uint32_t code;
    float reach; // from those corners, in cells
    float bulge; // of a corner: 0 is a quarter circle, and 2 a straight cut
    float softness, raggedness;
} mask_t;

// Whatever its bulge, a corner meets the cell's edges halfway, so that neighbours agree.
static const mask_t corner_masks[] = {
    {NORTH_WEST, 0.5f, 0.0f, 0.14f, 0.5f},
    {NORTH_WEST, 0.5f, 0.8f, 0.14f, 0.5f},
    {NORTH_WEST, 0.5f, 1.4f, 0.14f, 0.5f},
    {NORTH_WEST, 0.5f, -0.4f, 0.14f, 0.5f},
};
static const mask_t side_masks[] = {{NORTH_WEST | SOUTH_WEST, 0.5f, 0, 0.14f, 0.5f}};
static const mask_t road_masks[] = {
    {NORTH_WEST | SOUTH_WEST, ROAD_HALF_WIDTH, 0, 0.014f, 0.04f},
    {NORTH_WEST | SOUTH_EAST, ROAD_HALF_WIDTH, 0, 0.014f, 0.04f},
    {NORTH_WEST, ROAD_HALF_WIDTH, 2, 0.014f, 0.04f},
};

// How far a point lies from a mask's corners; u runs east and v south.
static float mask_distance(const mask_t *mask, float u, float v)
{
    if (mask->code & SOUTH_WEST)
        return u;
    if (mask->code & SOUTH_EAST)
        return fabsf(u - v);
    return sqrtf(u * u + v * v + mask->bulge * u * v);
}

static void add_mask(lf_builder_t *builder, uint32_t number, const mask_t *mask)
{
    lf_painting_t painting = lf_painting_make(MASK_PIXELS, MASK_PIXELS, number);
    const float *bays = lf_pattern_noise(&painting, 4, 4, 3);
    const float *fringe = lf_pattern_noise(&painting, 32, 32, 3);
    LF_PAINTING_EACH (at, &painting) {
        // Both fade toward the edges, where they would not match the next cell's.
        const float inset = 0.5f - LF_MAX(fabsf(at.u - 0.5f), fabsf(at.v - 0.5f));
        const float bay = mask->raggedness * lf_ease(0, 0.2f, inset) * (bays[at.index] - 0.5f);
        const float tuft =
            2 * mask->softness * lf_ease(0, 0.03f, inset) * (fringe[at.index] - 0.5f);
        const float distance = mask_distance(mask, at.u, at.v) + bay + tuft;
        painting.pixels[at.index].alpha =
            lf_ease(-mask->softness, mask->softness, distance - mask->reach);
    }
    lf_picture_add_mask(builder, number, &painting);
    lf_painting_free(&painting);
}

static void pack_masks(lf_builder_t *builder, lf_writer_t *region, uint32_t *number,
                       const mask_t *masks, size_t count)
{
    lf_pack_count(region, count);
    for (size_t i = 0; i < count; i++, ++*number) {
        add_mask(builder, *number, &masks[i]);
        LF_PACK_U32(region, masks[i].code, lf_picture_surface_texture(*number));
    }
}

static void add_ground(lf_builder_t *builder, uint32_t type)
{
    const lf_recipe_t *recipe = &grounds[type].recipe;
    lf_painting_t painting =
        lf_painting_make(GROUND_PIXELS, GROUND_PIXELS, LF_PICTURES_GROUND + type);
    recipe->painter(&painting, recipe);
    lf_picture_add_ground(builder, LF_PICTURES_GROUND + type, &painting);
    lf_painting_free(&painting);
}

// Every type has to be listed, so those that are not used look like grass.
static uint32_t shown_as(uint32_t type)
{
    return grounds[type].name ? type : LF_COVER_GRASS;
}

static void pack_terrain_types(lf_writer_t *region)
{
    lf_pack_count(region, LF_COVER_COUNT);
    for (uint32_t type = 0; type < LF_COVER_COUNT; type++) {
        const ground_t *ground = &grounds[shown_as(type)];
        lf_pack_text(region, ground->name);
        lf_pack_colour(region, lf_paint_rgb(lf_recipe_tone(&ground->recipe, 0.5f)));
        lf_pack_count(region, LF_GROWTH_COUNT);
        for (uint32_t growth = 0; growth < LF_GROWTH_COUNT; growth++)
            lf_write_u32(region, lf_dat_type_is_water(type) ? LF_WATER_SCENE_TYPE : growth);
    }
}

void lf_grounds_build(lf_builder_t *builder, lf_writer_t *region)
{
    pack_terrain_types(region);

    const uint32_t merges_textures = 0;
    LF_PACK_U32(region, merges_textures, TILING * GROUND_PIXELS);
    uint32_t mask_number = LF_PICTURES_MASKS;
    pack_masks(builder, region, &mask_number, corner_masks, LF_COUNT(corner_masks));
    pack_masks(builder, region, &mask_number, side_masks, LF_COUNT(side_masks));
    pack_masks(builder, region, &mask_number, road_masks, LF_COUNT(road_masks));

    lf_pack_count(region, LF_COUNT(grounds));
    for (uint32_t type = 0; type < LF_COUNT(grounds); type++) {
        if (grounds[type].name)
            add_ground(builder, type);
        LF_PACK_U32(region, type, lf_picture_surface_texture(LF_PICTURES_GROUND + shown_as(type)),
                    TILING);
        LF_PACK_U32(region, 100, 100, 100, 100, 100, 100); // ranges of tint, in percent
        LF_PACK_U32(region, 1, 0);                         // no detail texture
    }
}
