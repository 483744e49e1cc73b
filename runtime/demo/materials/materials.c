#include "demo/materials/materials.h"

#include "base/assert.h"
#include "demo/paint/painters.h"
#include "demo/paint/texture.h"

typedef struct material {
    float metres;
    int width, height; // in pixels
    lf_recipe_t recipe;
    lf_finish_t finish;
    float luminosity;
} material_t;

#define MATERIAL(name, metres_, width_, height_, ...)                                              \
    [LF_MATERIAL_##                                                                                \
        name] = {.metres = metres_, .width = width_, .height = height_, .recipe = __VA_ARGS__}

// clang-format off
static const material_t materials[LF_MATERIAL_COUNT] = {
    [LF_MATERIAL_NONE] = {.metres = 1},
    MATERIAL(PLASTER_WHITE, 3, 256, 256, {lf_paint_plaster, 0xDDD8CA, 0xF6F3EA, 0xB0A690, 0, 0}),
    MATERIAL(PLASTER_CREAM, 3, 256, 256, {lf_paint_plaster, 0xDCCBA4, 0xF3E7C8, 0xB09C74, 0, 0}),
    MATERIAL(PLASTER_OCHRE, 3, 256, 256, {lf_paint_plaster, 0xCFA560, 0xE8C684, 0xA07C48, 0, 0}),
    MATERIAL(PLASTER_ROSE,  3, 256, 256, {lf_paint_plaster, 0xCB9884, 0xE6BBA6, 0xA07868, 0, 0}),
    MATERIAL(PLASTER_BLUE,  3, 256, 256, {lf_paint_plaster, 0x9DB2BE, 0xC2D2D8, 0x7C8C94, 0, 0}),
    MATERIAL(FRAMED_WHITE,  3, 256, 256, {lf_paint_half_timber, 0xDFD8C6, 0xF6F1E4, 0xB0A690, 0, 0}),
    MATERIAL(BRICK,         2, 256, 256, {lf_paint_bricks, 0x7E3A28, 0xBE6C48, 0xAFA48E, 6, 16}),
    MATERIAL(ASHLAR,        3, 256, 256, {lf_paint_ashlar, 0x8E887A, 0xCAC1AC, 0x6A645A, 4, 8}),
    MATERIAL(RUBBLE,     2.5f, 256, 256, {lf_paint_fieldstone, 0x6E6A62, 0xB8AE9A, 0x756D5E, 6, 9}),
    MATERIAL(THATCH,        3, 256, 256, {lf_paint_thatch, 0x7A5E2E, 0xDDBE74, 0, 0, 5}),
    MATERIAL(TILES,      2.5f, 256, 256, {lf_paint_tiles, 0x9A422A, 0xD47C48, 0x74603E, 10, 10}),
    MATERIAL(SLATE,      2.5f, 256, 256, {lf_paint_slates, 0x48505E, 0x7C8796, 0x6E7A62, 8, 10}),
    MATERIAL(SHINGLES,   2.5f, 256, 256, {lf_paint_slates, 0x604630, 0xA4825A, 0x626C44, 12, 8}),
    MATERIAL(TIMBER,        1, 128, 128, {lf_paint_timber, 0x33231A, 0x705036, 0, 0, 0}),
    MATERIAL(PLANKS,        2, 256, 256, {lf_paint_planks, 0x7A5430, 0xC89C64, 0, 1, 8}),
    MATERIAL(PLANKS_DARK,   2, 256, 256, {lf_paint_planks, 0x45301F, 0x87643F, 0, 1, 8}),
    MATERIAL(FLAGSTONES,    3, 256, 256, {lf_paint_ashlar, 0x77746E, 0xB0A896, 0x4A463E, 4, 4}),
    MATERIAL(DUNGEON_WALL,  3, 256, 256, {lf_paint_mossy_wall, 0x5C5C60, 0x9C988E, 0x2C2C2C, 3, 6}),
    MATERIAL(DUNGEON_FLOOR, 3, 256, 256, {lf_paint_fieldstone, 0x58564F, 0x8E887C, 0x2E2C26, 5, 5}),
    MATERIAL(ROCK,          3, 256, 256, {lf_paint_rock, 0x62605C, 0xB2ACA0, 0x7E8C52, 3, 4}),
    MATERIAL(BARK,       1.5f, 128, 128, {lf_paint_bark, 0x3A2A1C, 0x7F6648, 0x56663A, 0, 0}),
    MATERIAL(BARK_BIRCH, 1.5f, 128, 128, {lf_paint_birch, 0xC4BFB0, 0xF2EFE6, 0x34302C, 0, 0}),
    MATERIAL(LEAVES,        3, 256, 256, {lf_paint_leaves, 0x24501E, 0x8CBC4A, 0, 0, 0}, LF_FINISH_CLIPPED),
    MATERIAL(LEAVES_PALE,   3, 256, 256, {lf_paint_leaves, 0x4C7428, 0xC4DA6C, 0, 0, 0}, LF_FINISH_CLIPPED),
    MATERIAL(LEAVES_AUTUMN, 3, 256, 256, {lf_paint_leaves, 0x8A3416, 0xF4B640, 0, 0, 0}, LF_FINISH_CLIPPED),
    MATERIAL(NEEDLES,       3, 256, 256, {lf_paint_needles, 0x173A24, 0x5E9654, 0, 0, 0}, LF_FINISH_CLIPPED),
    MATERIAL(CLOTH_RED,     2, 128, 128, {lf_paint_stripes, 0xB0342E, 0xF0E4C8, 0, 8, 0}),
    MATERIAL(CLOTH_BLUE,    2, 128, 128, {lf_paint_stripes, 0x30589A, 0xF0E4C8, 0, 8, 0}),
    MATERIAL(IRON,       0.5f,  64,  64, {lf_paint_metal, 0x2A2A30, 0x50525A, 0x6A4428, 0, 0}),
    MATERIAL(WATER,         2, 128, 128, {lf_paint_water, 0x2A607E, 0x4890A8, 0xD0ECF4, 4, 6}),

    MATERIAL(WINDOW,        1, 128, 128, {lf_paint_window, 0x22344A, 0x9CC0D8, 0x553A26, 5, 4}),
    MATERIAL(WINDOW_LIT,    1, 128, 128, {lf_paint_window, 0xE08C2C, 0xFFEBA8, 0x3E2A1C, 5, 4}, LF_FINISH_OPAQUE, 0.8f),
    MATERIAL(SHUTTER,       1,  64, 128, {lf_paint_shutter, 0x2C5240, 0x548468, 0x2C2C30, 3, 0}),
    MATERIAL(DOOR,          2, 128, 256, {lf_paint_door, 0x54321A, 0xA06E3A, 0x303036, 5, 0}),
    MATERIAL(RUG,           2, 256, 256, {lf_paint_rug, 0x263A66, 0x9A2C30, 0xE0BC6C, 0, 0}),
    MATERIAL(BANNER,        2, 128, 256, {lf_paint_banner, 0x23407E, 0xA42A2E, 0xF0C85A, 0, 0}),
    MATERIAL(BOUGH,         3, 256, 256, {lf_paint_bough, 0x24501E, 0x94C250, 0x4A3824, 0, 0}, LF_FINISH_CLIPPED),
    MATERIAL(BOUGH_PALE,    3, 256, 256, {lf_paint_bough, 0x4C7428, 0xC4DA6C, 0x4A3824, 0, 0}, LF_FINISH_CLIPPED),
    MATERIAL(BOUGH_AUTUMN,  3, 256, 256, {lf_paint_bough, 0x8A3416, 0xF4B640, 0x4A3824, 0, 0}, LF_FINISH_CLIPPED),
    MATERIAL(FLOWERS,       1, 128, 128, {lf_paint_flowers, 0x3A6A26, 0x92BC50, 0xF0E0F8, 0, 0}, LF_FINISH_CLIPPED),
};
// clang-format on

float lf_material_metres(lf_material_t material)
{
    return materials[material].metres;
}

void lf_materials_build(lf_builder_t *builder)
{
    LF_ASSERT(lf_material_surface(LF_MATERIAL_NONE) == lf_picture_surface(LF_PICTURES_MATERIALS));
    lf_picture_add_plain(builder, LF_PICTURES_MATERIALS + LF_MATERIAL_NONE, 0x000000);
    for (uint32_t i = LF_MATERIAL_NONE + 1; i < LF_MATERIAL_COUNT; i++) {
        const material_t *material = &materials[i];
        lf_painting_t painting = lf_painting_make(material->width, material->height, i);
        material->recipe.painter(&painting, &material->recipe);
        lf_picture_add(builder, LF_PICTURES_MATERIALS + i, &painting, material->finish,
                       material->luminosity);
        lf_painting_free(&painting);
    }
}
