// A new character's looks, from records that are laid out as the retail game's are.
#include "art/figure.h"
#include "demo/builder.h"
#include "support/test.h"

#define ALL(array)                                                                                 \
    {                                                                                              \
        array, LF_COUNT(array)                                                                     \
    }

enum {
    BODY = 0x02000001,
    OTHER_BODY = 0x02000002,
    SKINS = 0x0F000001,
    DYES = 0x0F000002,
    COAT = 0x10000001,
    HEAD = 16,
    RED = 62,
};

static lf_dat_t *open_files(void)
{
    lf_builder_t builder = {0};
    uint32_t skins[] = {0x04000010, 0x04000011, 0x04000012, 0x04000013};
    uint32_t dyes[] = {0x04000020, 0x04000021};
    lf_builder_table(&builder, SKINS, (lf_dat_record_t){.palette_set = {ALL(skins)}});
    lf_builder_table(&builder, DYES, (lf_dat_record_t){.palette_set = {ALL(dyes)}});
    lf_dat_clothing_texture_t textures[] = {{0x05000001, 0x05000002}};
    lf_dat_clothing_part_t parts[] = {{9, 0x01000009, ALL(textures)}, {300, 0x01000300, {0}}};
    lf_dat_dye_range_t ranges[] = {{320, 64}, {0, 2048}, {2040, 16}};
    lf_dat_dye_effect_t effects[] = {{ALL(ranges), DYES}};
    lf_builder_table(
        &builder, COAT,
        (lf_dat_record_t){.clothing_table = {{&(lf_dat_clothing_body_t){BODY, ALL(parts)}, 1, 1},
                                             {&(lf_dat_dye_t){RED, 0, ALL(effects)}, 1, 1}}});
    lf_writer_t files[LF_DAT_REQUIRED_FILES];
    lf_builder_pack(&builder, files);
    lf_builder_free(&builder);
    lf_dat_t *dat;
    lf_error_t error;
    assert_ok(lf_dat_adopt(files, "test", &dat, &error), &error);
    return dat;
}

static void assert_tint(const lf_figure_t *figure, uint32_t index, lf_subpalette_t expected)
{
    const lf_subpalette_t tint = figure->model.subpalettes.items[index];
    assert_int_equal(tint.id, expected.id);
    assert_int_equal(tint.offset, expected.offset);
    assert_int_equal(tint.length, expected.length);
}

static void choices_are_joined_in_order_and_what_does_not_fit_is_left_out(LF_UNUSED void **state)
{
    lf_dat_t *dat = open_files();
    lf_arena_t arena = {0};
    lf_dat_hair_style_t hair[] = {
        {.model.parts = {&(lf_part_change_t){HEAD, 0x01000016}, 1}},
        {.bald = 1, .setup = OTHER_BODY},
    };
    lf_dat_eyes_t eyes[] = {{.model.textures = {&(lf_texture_change_t){HEAD, 1, 2}, 1},
                             .bald_model.textures = {&(lf_texture_change_t){HEAD, 1, 3}, 1}}};
    lf_dat_garment_t shirts[] = {{"Coat", COAT, 0}}, pants[] = {{"Lost", 0x10000999, 0}};
    const lf_dat_gender_t gender = {.scale = 110,
                                    .setup = BODY,
                                    .base_palette = 0x04000001,
                                    .skin_palette_set = SKINS,
                                    .hair_colors = {&(uint32_t){DYES}, 1},
                                    .hair_styles = ALL(hair),
                                    .eye_colors = {&(uint32_t){0x04000030}, 1},
                                    .eyes = ALL(eyes),
                                    .shirts = ALL(shirts),
                                    .pants = ALL(pants)};
    lf_msg_character_create_t choices = {.headgear_style = UINT32_MAX,
                                         .nose = 7,
                                         .shirt_color = RED,
                                         .shirt_hue = 1,
                                         .skin_hue = 0.5};

    lf_figure_t figure = lf_figure_make(dat, &gender, &choices, &arena);
    assert_int_equal(figure.setup, BODY);
    assert_true(figure.scale == 1.1f);
    assert_int_equal(figure.model.palette, 0x04000001);
    assert_int_equal(figure.model.parts.count, 2);
    assert_int_equal(figure.model.parts.items[0].id, 0x01000016);
    assert_int_equal(figure.model.parts.items[1].id, 0x01000009);
    assert_int_equal(figure.model.textures.count, 2);
    assert_int_equal(figure.model.textures.items[0].part, 9);
    assert_int_equal(figure.model.textures.items[1].new, 2);
    assert_int_equal(figure.model.subpalettes.count, 5);
    assert_tint(&figure, 0, (lf_subpalette_t){0x04000021, 40, 8});
    assert_tint(&figure, 1, (lf_subpalette_t){0x04000021, 0, 0});
    assert_tint(&figure, 2, (lf_subpalette_t){0x04000011, 0, 24});
    assert_tint(&figure, 3, (lf_subpalette_t){0x04000020, 24, 8});
    assert_tint(&figure, 4, (lf_subpalette_t){0x04000030, 32, 8});

    choices.hair_style = 1; // whose Setup the coat has no entry for
    figure = lf_figure_make(dat, &gender, &choices, &arena);
    assert_int_equal(figure.setup, OTHER_BODY);
    assert_int_equal(figure.model.parts.count, 0);
    assert_int_equal(figure.model.textures.count, 1);
    assert_int_equal(figure.model.textures.items[0].new, 3);
    assert_int_equal(figure.model.subpalettes.count, 3);
    lf_arena_free(&arena);
    lf_dat_close(dat);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(choices_are_joined_in_order_and_what_does_not_fit_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
