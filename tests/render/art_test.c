// Art from the test world. None of it needs a display.
#include "art/art.h"
#include "collision/scenery.h"
#include "dat/cell.h"
#include "support/test.h"

enum {
    HUMAN = 0x02000001,
    TORSO = 9,
    HEAD = 16,
    HAT = 0x01000021,
    TUNIC = 0x05000021,
    STRIPED_TUNIC = 0x05000029,
    BASE_PALETTE = 0x04000020,
    OTHER_PALETTE = 0x04000021,
    TREE = 0x02000100,
};

typedef struct studio {
    lf_dat_t *dat;
    lf_art_source_t source;
    lf_arena_t arena;
    lf_error_t error;
} studio_t;

static int setup(void **state)
{
    studio_t *studio = *state = lf_alloc(sizeof *studio);
    assert_ok(lf_dat_open(LF_TEST_WORLD, &studio->dat, &studio->error), &studio->error);
    studio->source.dat = studio->dat;
    assert_ok(lf_art_source_open(&studio->source, &studio->error), &studio->error);
    return 0;
}

static int teardown(void **state)
{
    studio_t *studio = *state;
    lf_arena_free(&studio->arena);
    lf_art_source_close(&studio->source);
    lf_dat_close(studio->dat);
    free(studio);
    return 0;
}

#define art_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

static lf_art_model_t make_model(studio_t *studio, uint32_t id, const lf_outfit_t *outfit)
{
    lf_art_model_t model;
    assert_ok(lf_art_make_model(studio->dat, id, outfit, &studio->arena, &model, &studio->error),
              &studio->error);
    return model;
}

static lf_art_picture_t make_picture(studio_t *studio, uint32_t id, bool clip_map,
                                     const lf_outfit_t *outfit)
{
    lf_art_picture_t picture;
    assert_ok(lf_art_make_picture(studio->dat, id, clip_map, outfit, &studio->arena, &picture,
                                  &studio->error),
              &studio->error);
    return picture;
}

static lf_art_tile_t make_tile(studio_t *studio, uint16_t landblock)
{
    lf_art_tile_t tile;
    assert_ok(lf_art_make_tile(studio->dat, &studio->source.region, &studio->source.grounds,
                               landblock, &studio->arena, &tile, &studio->error),
              &studio->error);
    return tile;
}

static void a_cells_layers_are_those_that_ace_picks(void **state)
{
    const studio_t *studio = *state;
    const uint32_t code = 0x15008543; // ACE's packing of the corners' roads and types
    uint16_t corners[4];
    for (int k = 0; k < 4; k++)
        corners[k] = (uint16_t)((code >> (26 - 2 * k) & 3) | (code >> (15 - 5 * k) & 31) << 2);
    const uint32_t want[][3] = {{0x05000101, 0, 0},
                                {0x05000108, 0x05000122, 3},
                                {0x05000102, 0x05000122, 0},
                                {0x0500010E, 0x05000125, 1}};
    const lf_merge_t merge = lf_merge_cell(&studio->source.region, corners);
    assert_int_equal(merge.count, LF_COUNT(want));
    for (uint32_t i = 0; i < merge.count; i++) {
        assert_int_equal(merge.layers[i].ground->surface_texture, want[i][0]);
        assert_int_equal(merge.layers[i].mask, want[i][1]);
        assert_int_equal(merge.layers[i].rotation, want[i][2]);
    }
}

static void three_corners_of_road_take_two_layers_and_four_only_one(void **state)
{
    const lf_dat_region_t *region = &((studio_t *)*state)->source.region;
    assert_int_equal(lf_merge_cell(region, (uint16_t[]){1, 1 | 4, 1 | 8, 12}).count, 1 + 3 + 2);
    const lf_merge_t paved = lf_merge_cell(region, (uint16_t[]){1, 1 | 4, 1 | 8, 1});
    assert_int_equal(paved.count, 1);
    assert_int_equal(paved.layers[0].ground->terrain_type, LF_DAT_ROAD_TERRAIN);
}

static void the_ground_that_is_drawn_is_the_ground_that_is_walked_on(void **state)
{
    studio_t *studio = *state;
    const uint16_t hills = 0xA7B2;
    const lf_art_tile_t tile = make_tile(studio, hills);
    lf_terrain_t terrain;
    assert_ok(lf_landscape_load(studio->source.catalog, hills, &terrain, NULL, &studio->error),
              &studio->error);
    for (int i = 0; i < LF_ART_TILE_VERTICES; i += 3) {
        lf_vec3_t middle = {0};
        for (const lf_art_ground_vertex_t *v = tile.vertices + i; v < tile.vertices + i + 3; v++) {
            const lf_vec3_t at = {LF_CELL_METRES * (float)(v->x - 8 * lf_landblock_x(hills)),
                                  LF_CELL_METRES * (float)(v->y - 8 * lf_landblock_y(hills)),
                                  v->height};
            middle = lf_vec3_add_scaled(middle, at, 1.0f / 3);
        }
        assert_near(middle.z, lf_terrain_height_at(&terrain, middle.x, middle.y), 0.001);
    }
}

static void light_has_no_seam_between_landblocks(void **state)
{
    const lf_art_tile_t west = make_tile(*state, 0xA7B2), east = make_tile(*state, 0xA8B2);
    int shared = 0;
    for (int i = 0; i < LF_ART_TILE_VERTICES; i++) {
        for (int k = 0; k < LF_ART_TILE_VERTICES; k++) {
            const lf_art_ground_vertex_t *a = &west.vertices[i], *b = &east.vertices[k];
            if (a->x == b->x && a->y == b->y) {
                assert_memory_equal(a->normal, b->normal, sizeof a->normal);
                shared++;
            }
        }
    }
    assert_true(shared >= LF_TERRAIN_SIDE);
}

static uint32_t count_groups(const lf_art_mesh_t *mesh, uint32_t surface_texture)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < mesh->group_count; i++)
        count += mesh->groups[i].surface_texture == surface_texture;
    return count;
}

static void an_outfit_changes_parts_and_textures_and_skips_what_is_missing(void **state)
{
    lf_part_change_t parts[] = {{HEAD, HAT}, {0, 0x01FFFFFF}, {200, HAT}};
    lf_texture_change_t swap = {TORSO, TUNIC, STRIPED_TUNIC};
    lf_outfit_t *outfit =
        lf_outfit_change(NULL, &(lf_obj_desc_t){.parts = {parts, 3}, .textures = {&swap, 1}});
    const lf_art_model_t plain = make_model(*state, HUMAN, NULL);
    const lf_art_model_t dressed = make_model(*state, HUMAN, outfit);
    assert_int_equal(count_groups(&dressed.mesh, STRIPED_TUNIC), 1);
    assert_int_equal(count_groups(&dressed.mesh, TUNIC), count_groups(&plain.mesh, TUNIC) - 1);
    assert_true(dressed.bounds.radius > plain.bounds.radius);
    assert_int_equal(dressed.mesh.vertices[0].part, 0);
    lf_outfit_free(outfit);
}

static void a_later_outfit_keeps_parts_and_textures_but_not_colours(LF_UNUSED void **state)
{
    lf_subpalette_t dye = {OTHER_PALETTE, 40, 8};
    lf_texture_change_t swap = {TORSO, TUNIC, STRIPED_TUNIC};
    lf_part_change_t part = {TORSO, HAT};
    lf_outfit_t *first = lf_outfit_change(
        NULL, &(lf_obj_desc_t){BASE_PALETTE, .subpalettes = {&dye, 1}, .textures = {&swap, 1}});
    lf_outfit_t *second = lf_outfit_change(first, &(lf_obj_desc_t){0});
    lf_outfit_t *third = lf_outfit_change(second, &(lf_obj_desc_t){.parts = {&part, 1}});
    assert_true(first->dye_hash && !second->dye_hash && first->hash != second->hash);
    assert_int_equal(lf_outfit_texture(second, TORSO, TUNIC), STRIPED_TUNIC);
    assert_int_equal(lf_outfit_texture(third, TORSO, TUNIC), TUNIC);
    assert_null(lf_outfit_change(NULL, &(lf_obj_desc_t){0}));
    lf_outfit_free(first);
    lf_outfit_free(second);
    lf_outfit_free(third);
}

static lf_rgba_t mean_colour(lf_art_picture_t picture)
{
    return picture.pixels[lf_art_picture_pixels(picture.side) - 1];
}

static void a_dye_turns_the_blue_tunic_red_unless_it_overruns_the_palette(void **state)
{
    lf_subpalette_t dye = {OTHER_PALETTE, 40, 8};
    lf_outfit_t *outfit =
        lf_outfit_change(NULL, &(lf_obj_desc_t){BASE_PALETTE, .subpalettes = {&dye, 1}});
    assert_true(make_model(*state, HUMAN, outfit).mesh.groups[0].dyed);
    const lf_rgba_t red = mean_colour(make_picture(*state, TUNIC, false, outfit));
    assert_true(red.r > red.b);

    outfit->dyes.items[0].length = 0; // 256 units, from unit 40
    const lf_rgba_t blue = mean_colour(make_picture(*state, TUNIC, false, outfit));
    assert_true(blue.b > blue.r);
    lf_outfit_free(outfit);
}

static void a_clip_map_is_clear_where_the_same_texture_is_otherwise_coloured(void **state)
{
    studio_t *studio = *state;
    lf_dat_surface_t leaves;
    assert_ok(lf_dat_load_surface(studio->dat, 0x08000007, &leaves, &studio->error),
              &studio->error);
    const lf_rgba_t clipped = mean_colour(make_picture(studio, leaves.surface_texture, true, NULL));
    const lf_rgba_t whole = mean_colour(make_picture(studio, leaves.surface_texture, false, NULL));
    assert_true(clipped.a < 255 && clipped.g > clipped.b);
    assert_true(whole.a == 255 && whole.b > clipped.b);
}

static void a_far_tree_is_a_card_that_turns_to_the_eye(void **state)
{
    const lf_art_mesh_t mesh = make_model(*state, TREE, NULL).mesh;
    int cards = 0;
    for (const lf_art_group_t *group = mesh.groups; group < mesh.groups + mesh.group_count;
         group++) {
        if (mesh.vertices[group->first_vertex].flags >> LF_ART_MODE_SHIFT == 5) {
            assert_near(group->near, lf_art_detail_distance(200, 2), 0);
            cards++;
        }
    }
    assert_int_equal(cards, 1);
}

// One triangle whose back is like its front, with a zero normal at its first corner.
static lf_art_mesh_t make_triangle(studio_t *studio, lf_dat_surface_t surface, lf_vec3_t scale)
{
    const lf_dat_vertex_t vertices[] = {{.position = {0, 0, 0}},
                                        {.position = {1, 0, 0}, .normal = {0.6f, 0, 0.8f}},
                                        {.position = {0, 1, 0}, .normal = {0, 0, 1}}};
    const lf_dat_polygon_t polygon = {
        .corner_count = 3, .sides = LF_DAT_BACK_LIKE_FRONT, .corners = (uint16_t[]){0, 1, 2}};
    const lf_dat_mesh_t mesh = {3, vertices, .polygon_count = 1, .polygons = &polygon,
                                .drawing.node_count = 1};
    lf_art_mesh_builder_t builder = {0};
    lf_art_mesh_add(&builder, &(lf_art_piece_t){&mesh, &surface, 1, scale, .far = INFINITY});
    return lf_art_mesh_finish(&builder, &studio->arena);
}

static void normals_follow_a_scale_and_a_back_and_zero_ones_stay_zero(void **state)
{
    const lf_art_mesh_t mesh = make_triangle(*state, (lf_dat_surface_t){0}, lf_vec3(0.75f, 1, 1));
    assert_int_equal(mesh.index_count, 6);
    assert_memory_equal(mesh.vertices[mesh.indices[0]].normal, ((int8_t[]){0, 0, 0}), 3);
    assert_memory_equal(mesh.vertices[mesh.indices[1]].normal, ((int8_t[]){89, 0, 89}), 3);
    assert_memory_equal(mesh.vertices[mesh.indices[4]].normal, ((int8_t[]){0, 0, -127}), 3);
}

static void what_is_too_small_or_great_to_have_a_direction_has_none(LF_UNUSED void **state)
{
    const float sizes[] = {0, 4e-23f, 1e30f, INFINITY, NAN};
    for (size_t i = 0; i < LF_COUNT(sizes); i++) {
        int8_t packed[3];
        lf_art_pack_normal(lf_vec3(0, sizes[i], 0), packed);
        assert_memory_equal(packed, ((int8_t[]){0, 0, 0}), 3);
        assert_near(lf_quat_normalized((lf_quat_t){0, 0, sizes[i], 0}).w, 1, 0);
    }
}

static void a_surfaces_type_decides_how_it_blends(void **state)
{
    static const struct {
        uint32_t flags;
        float translucency;
        lf_art_blend_t blend;
        bool tested;
        uint8_t vertex_flags;
    } rows[] = {
        {LF_DAT_SURFACE_IMAGE, 0, LF_ART_OPAQUE, false, 0},
        {LF_DAT_SURFACE_IMAGE, 0.5f, LF_ART_BLENDED, false, LF_ART_USES_ALPHA},
        {LF_DAT_SURFACE_CLIP_MAP, 0, LF_ART_CUT_OUT, true, 0},
        {LF_DAT_SURFACE_CLIP_MAP | LF_DAT_SURFACE_ADDITIVE, 0, LF_ART_BLENDED, true,
         LF_ART_ADDITIVE},
        {LF_DAT_SURFACE_CLIP_MAP | LF_DAT_SURFACE_ADDITIVE, 0.5f, LF_ART_BLENDED, false,
         LF_ART_USES_ALPHA},
    };
    for (size_t i = 0; i < LF_COUNT(rows); i++) {
        const lf_dat_surface_t surface = {rows[i].flags, TUNIC,
                                          .translucency = rows[i].translucency};
        const lf_art_mesh_t mesh = make_triangle(*state, surface, lf_vec3(1, 1, 1));
        assert_int_equal(mesh.groups[0].blend, rows[i].blend);
        assert_int_equal(mesh.groups[0].alpha_tested, rows[i].tested);
        assert_int_equal(mesh.vertices[0].flags,
                         LF_ART_TEXTURED | LF_ART_CLAMPED | rows[i].vertex_flags);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        art_test(a_cells_layers_are_those_that_ace_picks),
        art_test(three_corners_of_road_take_two_layers_and_four_only_one),
        art_test(the_ground_that_is_drawn_is_the_ground_that_is_walked_on),
        art_test(light_has_no_seam_between_landblocks),
        art_test(an_outfit_changes_parts_and_textures_and_skips_what_is_missing),
        cmocka_unit_test(a_later_outfit_keeps_parts_and_textures_but_not_colours),
        art_test(a_dye_turns_the_blue_tunic_red_unless_it_overruns_the_palette),
        art_test(a_clip_map_is_clear_where_the_same_texture_is_otherwise_coloured),
        art_test(a_far_tree_is_a_card_that_turns_to_the_eye),
        art_test(normals_follow_a_scale_and_a_back_and_zero_ones_stay_zero),
        cmocka_unit_test(what_is_too_small_or_great_to_have_a_direction_has_none),
        art_test(a_surfaces_type_decides_how_it_blends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
