// Composing icons, from layers that are written here by hand, and from the demo world's.
#include "art/icon.h"
#include "dat/tables/rulebook.h"
#include "demo/icons/icons.h"
#include "demo/pack.h"
#include "demo/rules/rules.h"
#include "game/object.h"
#include "support/test.h"

enum {
    PICTURE = 0x06000001,
    OVERLAY,
    UNDERLAY,
    BADGE,
    RED,
    GREEN,
    BLUE,
    ABSENT,
    MAP = 0x25000008,
};

#define CLEAR 0x00000000u
#define WHITE 0xFFFFFFFFu
#define GREY 0xFF808080u

// Four upright stripes, which are stretched to an icon's size.
static void add_stripes(lf_builder_t *builder, uint32_t id, const uint32_t argb[4])
{
    lf_writer_t *texture = lf_builder_portal(builder, id);
    LF_PACK_U32(texture, 6, 4, 1, LF_DAT_A8R8G8B8, 16, argb[0], argb[1], argb[2], argb[3]);
}

#define STRIPES(builder, id, ...) add_stripes(builder, id, (const uint32_t[]){__VA_ARGS__})
#define ID_MAP(builder, id, ...)                                                                   \
    lf_builder_table(                                                                              \
        builder, id,                                                                               \
        (lf_dat_record_t){.id_map.ids = {(lf_dat_mapped_id_t[]){__VA_ARGS__},                      \
                                         LF_COUNT(((lf_dat_mapped_id_t[]){__VA_ARGS__}))}})

static lf_dat_t *open_built(lf_builder_t *builder)
{
    lf_writer_t files[LF_DAT_REQUIRED_FILES];
    lf_builder_pack(builder, files);
    lf_builder_free(builder);
    lf_dat_t *dat;
    lf_error_t error;
    assert_ok(lf_dat_adopt(files, "memory", &dat, &error), &error);
    return dat;
}

static lf_dat_t *open_stripes(bool with_maps)
{
    lf_builder_t builder = {0};
    STRIPES(&builder, PICTURE, WHITE, GREY, CLEAR, CLEAR);
    STRIPES(&builder, OVERLAY, CLEAR, WHITE, CLEAR, CLEAR);
    STRIPES(&builder, UNDERLAY, GREY, GREY, 0x80FFFFFF, CLEAR);
    STRIPES(&builder, BADGE, CLEAR, CLEAR, CLEAR, WHITE);
    for (uint32_t id = RED, rgb = 0xFFFF0000; id <= BLUE;
         id++, rgb = 0xFF000000 | (rgb & 0xFFFFFF) >> 8)
        STRIPES(&builder, id, rgb, rgb, rgb, rgb);
    if (with_maps) {
        ID_MAP(&builder, LF_DAT_MASTER_MAP_ID, {0x10000004, MAP}, {0x10000005, MAP + 1},
               {0x10000006, MAP + 2}, {0x10000007, MAP + 3});
        ID_MAP(&builder, MAP, {2, RED}, {33, BLUE});
        ID_MAP(&builder, MAP + 1, {1, GREEN}, {33, RED});
        ID_MAP(&builder, MAP + 2, {1, RED}, {7, BLUE});
        ID_MAP(&builder, MAP + 3, {1, RED}, {2, GREEN}, {3, BADGE}, {4, OVERLAY});
    }
    return open_built(&builder);
}

static void check_stripes(const lf_dat_t *dat, lf_icon_recipe_t recipe, const uint32_t argb[4])
{
    lf_icon_image_t image;
    lf_error_t error;
    assert_ok(lf_icon_compose(dat, &recipe, &image, &error), &error);
    for (size_t i = 0; i < LF_COUNT(image.pixels); i++) {
        const lf_rgba_t p = image.pixels[i];
        assert_int_equal((uint32_t)p.a << 24 | p.r << 16 | p.g << 8 | p.b, argb[i % 32 / 8]);
    }
}

#define assert_stripes(dat, recipe, ...) check_stripes(dat, recipe, (const uint32_t[]){__VA_ARGS__})

static void an_item_is_outlined_after_its_overlay_and_lies_on_its_underlay(LF_UNUSED void **state)
{
    lf_dat_t *dat = open_stripes(true);
    lf_icon_recipe_t item = {PICTURE, .form = LF_ICON_ITEM, .background = lf_dat_icon_key(0x6),
                             .outline = lf_dat_icon_key(0x1)};
    assert_stripes(dat, item, 0xFF00FF00, GREY, 0xFFFF0000, 0xFFFF0000);
    item.overlay = OVERLAY;
    item.underlay = UNDERLAY;
    assert_stripes(dat, item, 0xFF00FF00, 0xFF00FF00, 0xFFFF8080, 0xFFFF0000);
    item.form = LF_ICON_BARE_ITEM;
    assert_stripes(dat, item, 0xFF00FF00, 0xFF00FF00, CLEAR, CLEAR);

    // No bit, and a key that the map lacks, both mean 33. A layer that is not there is left out.
    item = (lf_icon_recipe_t){
        PICTURE, ABSENT, MAP, LF_ICON_ITEM, lf_dat_icon_key(0x80), lf_dat_icon_key(0), 0};
    assert_stripes(dat, item, 0xFFFF0000, GREY, 0xFF0000FF, 0xFF0000FF);
    lf_dat_close(dat);
}

static void a_spell_goes_by_its_scarab_and_flags(LF_UNUSED void **state)
{
    lf_dat_t *dat = open_stripes(true);
    lf_dat_spell_t spell = {.icon = PICTURE, .formula = {110}};
    assert_stripes(dat, lf_icon_recipe_of_spell(&spell), 0xFF00FF00, GREY, 0xFF0000FF, 0xFF0000FF);
    spell.flags = 0x10 | 0x8;
    assert_stripes(dat, lf_icon_recipe_of_spell(&spell), 0xFFFF0000, GREY, 0xFF0000FF, WHITE);
    spell.flags = 0x2000 | 0x8;
    spell.formula[0] = 1;
    assert_stripes(dat, lf_icon_recipe_of_spell(&spell), 0xFF00FF00, WHITE, 0xFFFF0000, 0xFFFF0000);
    lf_dat_close(dat);
}

static void without_id_maps_the_rim_is_black(LF_UNUSED void **state)
{
    lf_dat_t *dat = open_stripes(false);
    lf_icon_recipe_t recipe = {PICTURE, .form = LF_ICON_ITEM};
    assert_stripes(dat, recipe, 0xFF000000, GREY, CLEAR, CLEAR);
    recipe.form = LF_ICON_COMPONENT;
    assert_stripes(dat, recipe, 0xFF000000, GREY, CLEAR, CLEAR);
    recipe.form = LF_ICON_PLAIN;
    assert_stripes(dat, recipe, WHITE, GREY, CLEAR, CLEAR);

    lf_icon_image_t image;
    recipe = (lf_icon_recipe_t){ABSENT, .form = LF_ICON_ITEM};
    assert_int_equal(lf_icon_compose(dat, &recipe, &image, NULL), LF_NOT_FOUND);
    lf_dat_close(dat);
}

static lf_icon_image_t whole_icon(const lf_dat_t *dat, lf_icon_recipe_t recipe)
{
    lf_icon_image_t image;
    lf_error_t error;
    assert_ok(lf_icon_compose(dat, &recipe, &image, &error), &error);
    for (size_t i = 0; i < LF_COUNT(image.pixels); i++) {
        assert_int_equal(image.pixels[i].a, 255);
        assert_int_not_equal(image.pixels[i].r & image.pixels[i].g & image.pixels[i].b, 255);
    }
    return image;
}

static void the_demo_world_has_an_icon_for_everything(LF_UNUSED void **state)
{
    lf_builder_t builder = {0};
    lf_icons_build(&builder);
    lf_spell_tables_build(&builder);
    lf_character_tables_build(&builder);
    lf_dat_t *dat = open_built(&builder);
    LF_ARRAY_EACH (const lf_dat_spell_t, spell,
                   &lf_dat_rule_table(dat, LF_TABLE_SPELLS)->spell_table.spells)
        whole_icon(dat, lf_icon_recipe_of_spell(spell));
    LF_ARRAY_EACH (const lf_dat_skill_t, skill,
                   &lf_dat_rule_table(dat, LF_TABLE_SKILLS)->skill_table.skills)
        whole_icon(dat, (lf_icon_recipe_t){.picture = skill->icon});
    for (uint32_t id = LF_DEMO_ICON_COINS; id <= LF_DEMO_ICON_SCARAB; id++)
        whole_icon(dat, (lf_icon_recipe_t){id, .form = LF_ICON_ITEM});

    // ACE names retail's icons, which this world lacks.
    lf_icon_recipe_t item = {0x06001658, .form = LF_ICON_ITEM,
                             .background = lf_dat_icon_key(LF_ITEM_TYPE_MELEE_WEAPON)};
    const lf_icon_image_t stand_in = whole_icon(dat, item);
    item.picture = LF_DEMO_ICON_SWORD;
    const lf_icon_image_t sword = whole_icon(dat, item);
    assert_memory_equal(&stand_in, &sword, sizeof sword);
    lf_dat_close(dat);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_item_is_outlined_after_its_overlay_and_lies_on_its_underlay),
        cmocka_unit_test(a_spell_goes_by_its_scarab_and_flags),
        cmocka_unit_test(without_id_maps_the_rim_is_black),
        cmocka_unit_test(the_demo_world_has_an_icon_for_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
