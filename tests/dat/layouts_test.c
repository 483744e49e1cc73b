// Records written by hand, for what retail or the format has and the test world lacks.
#include <stb_image_write.h>

#include "dat/image.h"
#include "dat/record.h"
#include "demo/pack.h"
#include "record_fixture.h"

#define TAG(text) ((uint32_t)(text)[0] << 24 | (text)[1] << 16 | (text)[2] << 8 | (text)[3])

enum {
    CORNERS = 12,
};

// Decodes what has been written, and starts afresh.
static lf_status_t decode(lf_record_fixture_t *fixture, lf_dat_file_t file, uint32_t id)
{
    const lf_dat_entry_t entry = {.file = file, .id = id, .size = (uint32_t)fixture->bytes.size};
    fixture->bytes.size = 0;
    return lf_dat_decode(&entry, fixture->bytes.bytes, &fixture->arena, &fixture->record,
                         &fixture->error);
}

#define assert_decodes(fixture, file, id) assert_ok(decode(fixture, file, id), &(fixture)->error)

static void assert_refused(lf_record_fixture_t *fixture, uint32_t id, const char *cause)
{
    assert_int_equal(decode(fixture, LF_DAT_PORTAL, id), LF_CORRUPT);
    assert_contains(fixture->error.text, cause);
}

// A ring at z = 2, with zero normals and one UV each.
static void write_vertices(lf_writer_t *out)
{
    LF_PACK_U32(out, 1, CORNERS);
    for (int i = 0; i < CORNERS; i++) {
        const float angle = 2 * LF_PI * (float)i / CORNERS;
        LF_PACK_ALL(out, uint16_t, (uint16_t)i, 1);
        LF_PACK_F32(out, cosf(angle), sinf(angle), 2, 0, 0, 0, 0.25f, 0.75f);
    }
}

// The whole ring. Its back has a surface of its own but no UVs; corner i has UV index i.
static void write_polygon(lf_writer_t *out, uint16_t first_vertex)
{
    LF_PACK_ALL(out, uint8_t, 0, 0, CORNERS, 8);
    lf_write_u32(out, LF_DAT_BACK_OF_ITS_OWN);
    LF_PACK_ALL(out, int16_t, 0, 1);
    for (int i = 0; i < CORNERS; i++)
        lf_write_u16(out, (uint16_t)(first_vertex + i));
    for (int i = 0; i < CORNERS; i++)
        lf_write_u8(out, (uint8_t)i);
}

// A chain of nodes with only a back child each, `depth` long with its last.
static void write_physics_tree(lf_writer_t *out, int depth, uint16_t polygon)
{
    for (int i = 1; i < depth; i++)
        LF_PACK_U32(out, TAG("BpnN"), 0, 0, 0, 0);
    LF_PACK_U32(out, TAG("LEAF"), 0, 1, 0, 0, 0, 0, 1);
    lf_write_u16(out, polygon);
    lf_write_zeros(out, (depth - 1) * sizeof(lf_sphere_t));
}

static void write_drawing_tree(lf_writer_t *out, int depth)
{
    for (int i = 1; i <= depth; i++)
        LF_PACK_U32(out, i < depth ? TAG("BPIn") : TAG("BPOL"), 0xCDCDCDCD, 0, 0, 0);
    for (int i = 1; i <= depth; i++)
        LF_PACK_F32(out, 0, 0, 0, (float)i, 0);
}

typedef struct gfxobj_form {
    int physics_depth, drawing_depth;
    uint16_t first_vertex, leaf_polygon;
} gfxobj_form_t;

static void write_gfxobj(lf_writer_t *out, gfxobj_form_t form)
{
    LF_PACK_U32(out, 0x01000001, LF_DAT_GFXOBJ_PHYSICS | LF_DAT_GFXOBJ_DRAWING);
    LF_PACK_ALL(out, uint8_t, 0xC0, 0, 2, 0); // 2, as a count of four bytes
    LF_PACK_U32(out, 0x08000001, 0x08000002);
    write_vertices(out);
    lf_write_u8(out, 1);
    write_polygon(out, form.first_vertex);
    write_physics_tree(out, form.physics_depth, form.leaf_polygon);
    LF_PACK_F32(out, 0, 0, 0);
    LF_PACK_ALL(out, uint8_t, 0x80, 1); // 1, as a count of two
    write_polygon(out, 0);
    write_drawing_tree(out, form.drawing_depth);
}

static void a_polygon_of_twelve_corners_gets_its_plane_and_uvs(void **state)
{
    lf_record_fixture_t *fixture = *state;
    write_gfxobj(&fixture->bytes, (gfxobj_form_t){1, 1, 0, 0});
    assert_decodes(fixture, LF_DAT_PORTAL, 0x01000001);
    const lf_dat_mesh_t *mesh = &fixture->record.gfxobj.mesh;
    const lf_dat_polygon_t *polygon = &mesh->polygons[0];
    assert_int_equal(fixture->record.gfxobj.surface_count, 2);
    assert_vec3_near(polygon->plane.normal, 0, 0, 1, 1e-6);
    assert_near(polygon->plane.d, -2, 1e-6);
    assert_null(polygon->back_uvs);
    assert_near(lf_dat_corner_uv(&mesh->vertices[0], polygon->front_uvs, 0).v, 0.75, 0);
    assert_near(lf_dat_corner_uv(&mesh->vertices[1], polygon->front_uvs, 1).v, 0, 0);
}

static void trees_are_read_to_their_limits_and_no_deeper(void **state)
{
    lf_record_fixture_t *fixture = *state;
    write_gfxobj(&fixture->bytes,
                 (gfxobj_form_t){LF_DAT_MAX_BSP_DEPTH, LF_DAT_MAX_DRAWING_BSP_DEPTH, 0, 0});
    assert_decodes(fixture, LF_DAT_PORTAL, 0x01000001);
    const lf_dat_mesh_t *mesh = &fixture->record.gfxobj.mesh;
    assert_true(mesh->physics_bsp->back && !mesh->physics_bsp->front);
    assert_near(mesh->drawing.sphere.radius, LF_DAT_MAX_DRAWING_BSP_DEPTH, 0);

    write_gfxobj(&fixture->bytes, (gfxobj_form_t){LF_DAT_MAX_BSP_DEPTH + 1, 1, 0, 0});
    assert_refused(fixture, 0x01000001, "too deep");
    write_gfxobj(&fixture->bytes, (gfxobj_form_t){1, LF_DAT_MAX_DRAWING_BSP_DEPTH + 1, 0, 0});
    assert_refused(fixture, 0x01000001, "too deep");
}

static void indices_past_their_lists_and_spare_bytes_are_refused(void **state)
{
    lf_record_fixture_t *fixture = *state;
    write_gfxobj(&fixture->bytes, (gfxobj_form_t){1, 1, .first_vertex = 1});
    assert_refused(fixture, 0x01000001, "names a vertex");
    write_gfxobj(&fixture->bytes, (gfxobj_form_t){1, 1, .leaf_polygon = 1});
    assert_refused(fixture, 0x01000001, "names a polygon");
    write_gfxobj(&fixture->bytes, (gfxobj_form_t){1, 1, 0, 0});
    lf_write_u8(&fixture->bytes, 0);
    assert_refused(fixture, 0x01000001, "left over");
}

static void a_cell_struct_may_lack_a_drawing_tree_and_end_in_a_leaf(void **state)
{
    lf_record_fixture_t *fixture = *state;
    lf_writer_t *out = &fixture->bytes;
    LF_PACK_U32(out, 0x0D000001, 1, 0, 0, 1, 0);
    write_vertices(out);
    LF_PACK_U32(out, TAG("BPnn"), 0, 0, 0, 0, TAG("LEAF"), 0);
    write_polygon(out, 0);
    write_physics_tree(out, 1, 0);
    lf_write_u32(out, 0);
    lf_write_align(out);
    assert_decodes(fixture, LF_DAT_PORTAL, 0x0D000001);
    const lf_dat_cell_struct_t *cell = &fixture->record.environment.structs[0];
    assert_true(cell->cell_bsp->front->leaf);
    assert_int_equal(cell->mesh.drawing.node_count, 0);
}

static void both_forms_of_a_replace_part_hook_are_read_in_a_placement(void **state)
{
    lf_record_fixture_t *fixture = *state;
    lf_writer_t *out = &fixture->bytes;
    LF_PACK_U32(out, 0x02000001, 0, 1, 0, 0, 0, 1, LF_DAT_PLACEMENT_DEFAULT);
    lf_pack_frame(out, LF_FRAME_IDENTITY);
    LF_PACK_U32(out, 2, LF_DAT_HOOK_REPLACE_PART, 1);
    LF_PACK_ALL(out, uint8_t, 7, 0x34, 0x12, 0);
    LF_PACK_U32(out, LF_DAT_HOOK_REPLACE_PART, 1);
    LF_PACK_ALL(out, uint8_t, 8, 0x02, 0x80, 0x78, 0x56, 0, 0, 0);
    lf_write_zeros(out, 20 * sizeof(uint32_t));
    assert_decodes(fixture, LF_DAT_PORTAL, 0x02000001);

    const lf_dat_pose_t *pose = &fixture->record.setup.placements[0].pose;
    assert_int_equal(pose->hooks[0].part, 7);
    assert_int_equal(pose->hooks[0].gfxobj, 0x01001234);
    assert_int_equal(pose->hooks[1].gfxobj, 0x01025678);
    assert_ptr_equal(lf_dat_setup_placement(&fixture->record.setup, LF_RESTING_PLACEMENT),
                     pose->parts);
}

static void unknown_hooks_and_numbers_that_are_not_finite_are_refused(void **state)
{
    lf_record_fixture_t *fixture = *state;
    LF_PACK_U32(&fixture->bytes, 0x03000001, 0, 0, 1, 1, LF_DAT_HOOK_TYPE_COUNT, 0);
    assert_refused(fixture, 0x03000001, "unknown type");
    LF_PACK_U32(&fixture->bytes, 0x03000001, 0, 0, 1, 1, LF_DAT_HOOK_SET_OMEGA, 0);
    LF_PACK_F32(&fixture->bytes, 0, NAN, 0);
    assert_refused(fixture, 0x03000001, "not finite");
}

static void retails_loose_ends_in_a_landblock_are_kept(void **state)
{
    lf_record_fixture_t *fixture = *state;
    lf_writer_t *out = &fixture->bytes;
    LF_PACK_U32(out, 0x0007FFFE, 0, 0, 1 << 16 | 1, 0x01000001);
    lf_pack_frame(out, LF_FRAME_IDENTITY);
    LF_PACK_U32(out, 0, 0, 8 << 16 | 2, 0, 0x70000001, 0x00070100, 0x70000002);
    assert_decodes(fixture, LF_DAT_CELL, 0x0007FFFE);
    assert_int_equal(fixture->record.landblock_info.buildings[0].portal_count, 0);
    assert_int_equal(fixture->record.landblock_info.restrictions[1].cell, 0x00070100);

    LF_PACK_U32(out, 0x00071174, 0, 0x00071174, 1 << 8, 1);
    lf_pack_frame(out, LF_FRAME_IDENTITY);
    LF_PACK_ALL(out, uint16_t, 1, 0, 0x0100, 999);
    assert_decodes(fixture, LF_DAT_CELL, 0x00071174);
    assert_int_equal(fixture->record.env_cell.portals[0].other_portal, 999);
}

static void an_iteration_may_list_several_items(void **state)
{
    lf_record_fixture_t *fixture = *state;
    LF_PACK_ALL(&fixture->bytes, int32_t, 7, -3, 1, 5, -3, 8);
    assert_decodes(fixture, LF_DAT_LANGUAGE, LF_DAT_ITERATION_ID);
    assert_int_equal(fixture->record.iteration, 7);
}

static void types_that_are_not_decoded_are_named_and_pass(void **state)
{
    lf_record_fixture_t *fixture = *state;
    LF_PACK_U32(&fixture->bytes, 1, 2, 3);
    assert_decodes(fixture, LF_DAT_PORTAL, 0x21000001);
    assert_string_equal(lf_dat_type_name(LF_DAT_PORTAL, 0x21000001), "layout");
    assert_string_equal(lf_dat_type_name(LF_DAT_CELL, 0x21000001), "unknown");
}

static void a_region_that_does_not_parse_may_be_too_old(void **state)
{
    lf_record_fixture_t *fixture = *state;
    LF_PACK_U32(&fixture->bytes, LF_DAT_REGION_ID, 1, 3);
    assert_refused(fixture, LF_DAT_REGION_ID, "before July 2012");
}

static void translucency_counts_without_its_flag(LF_UNUSED void **state)
{
    assert_true(lf_dat_surface_is_translucent(&(lf_dat_surface_t){.translucency = 0.5f}));
    assert_false(lf_dat_surface_is_translucent(&(lf_dat_surface_t){.translucency = 0.0001f}));
}

static void append(void *writer, void *bytes, int size)
{
    lf_write_bytes(writer, bytes, size);
}

static lf_status_t to_image(lf_record_fixture_t *fixture, lf_dat_texture_t texture,
                            lf_image_t *image)
{
    texture.bytes = fixture->bytes.bytes;
    texture.size = (uint32_t)fixture->bytes.size;
    return lf_dat_texture_image(&texture, NULL, &fixture->arena, image, &fixture->error);
}

static void a_jpeg_gives_its_own_size(void **state)
{
    lf_record_fixture_t *fixture = *state;
    const uint8_t orange[] = {250, 120, 10, 250, 120, 10};
    assert_true(stbi_write_jpg_to_func(append, &fixture->bytes, 2, 1, 3, orange, 95));
    lf_image_t image;
    assert_ok(to_image(fixture, (lf_dat_texture_t){.format = LF_DAT_JPEG}, &image),
              &fixture->error);
    assert_int_equal(image.width, 2);
    assert_near(image.pixels[1].g, 120, 4);
    fixture->bytes.size = 20;
    assert_int_equal(to_image(fixture, (lf_dat_texture_t){.format = LF_DAT_JPEG}, &image),
                     LF_CORRUPT);
}

static void a_dxt_texture_may_be_smaller_than_its_block_but_not_than_its_size(void **state)
{
    lf_record_fixture_t *fixture = *state;
    LF_PACK_U32(&fixture->bytes, 0xF800001F, 0x0301); // red, blue; clear, blue
    lf_dat_texture_t texture = {.width = 2, .height = 2, .format = LF_DAT_DXT1};
    lf_image_t image;
    assert_ok(to_image(fixture, texture, &image), &fixture->error);
    const lf_rgba_t want[] = {{255, 0, 0, 255}, {0, 0, 255, 255}, {0, 0, 0, 0}, {0, 0, 255, 255}};
    assert_memory_equal(image.pixels, want, sizeof want);
    texture.width = 5;
    assert_int_equal(to_image(fixture, texture, &image), LF_CORRUPT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_record_test(a_polygon_of_twelve_corners_gets_its_plane_and_uvs),
        lf_record_test(trees_are_read_to_their_limits_and_no_deeper),
        lf_record_test(indices_past_their_lists_and_spare_bytes_are_refused),
        lf_record_test(a_cell_struct_may_lack_a_drawing_tree_and_end_in_a_leaf),
        lf_record_test(both_forms_of_a_replace_part_hook_are_read_in_a_placement),
        lf_record_test(unknown_hooks_and_numbers_that_are_not_finite_are_refused),
        lf_record_test(retails_loose_ends_in_a_landblock_are_kept),
        lf_record_test(an_iteration_may_list_several_items),
        lf_record_test(types_that_are_not_decoded_are_named_and_pass),
        lf_record_test(a_region_that_does_not_parse_may_be_too_old),
        cmocka_unit_test(translucency_counts_without_its_flag),
        lf_record_test(a_jpeg_gives_its_own_size),
        lf_record_test(a_dxt_texture_may_be_smaller_than_its_block_but_not_than_its_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
