// The cells that the generator writes, read back as a client reads them.
#include <stdio.h>

#include "base/random.h"
#include "dat/cell.h"
#include "demo/indoors/sites.h"
#include "demo/land/terrain.h"
#include "demo/layout.h"
#include "demo/open.h"
#include "support/scratch.h"
#include "support/test.h"

enum {
    SEED = 20261225,
    RAYS_A_CELL = 60,
};

// How far outside a polygon's edge a ray may pass and still meet it.
#define EDGE_TOLERANCE 0.002f

typedef struct cell {
    lf_dat_env_cell_t record;
    const lf_dat_cell_struct_t *shape;
} cell_t;

typedef struct block {
    cell_t *cells;
    uint32_t count;
    lf_dat_landblock_info_t info;
} block_t;

static lf_dat_t *demo;
static block_t blocks[4];
static lf_arena_t arena;
static lf_error_t error;

static block_t load_block(const lf_dat_t *dat, uint16_t landblock)
{
    block_t block = {0};
    assert_ok(lf_dat_load_landblock_info(dat, landblock, &arena, &block.info, &error), &error);
    assert_ok(lf_dat_count_env_cells(dat, landblock, &block.count, &error), &error);
    assert_int_equal(block.count, block.info.stated_cell_count);
    block.cells = LF_ARENA_NEW(&arena, cell_t, block.count);
    lf_dat_environment_t environment = {0};
    for (uint32_t i = 0; i < block.count; i++) {
        cell_t *cell = &block.cells[i];
        const uint32_t id = lf_cell_id(landblock, LF_FIRST_INDOOR_CELL) + i;
        assert_ok(lf_dat_load_env_cell(dat, id, &arena, &cell->record, &error), &error);
        if (environment.id != cell->record.environment)
            assert_ok(lf_dat_load_environment(dat, cell->record.environment, &arena, &environment,
                                              &error),
                      &error);
        assert_ok(lf_dat_env_cell_struct(&cell->record, &environment, &cell->shape, &error),
                  &error);
    }
    return block;
}

static int load_blocks(LF_UNUSED void **state)
{
    static const uint16_t ids[LF_COUNT(blocks)] = {LF_TERRAIN_TOWN, LF_TERRAIN_TOWN - 1,
                                                   LF_TERRAIN_FAR_TOWN, LF_DUNGEON_LANDBLOCK};
    assert_ok(lf_demo_open_unless(NULL, &demo, &error), &error);
    for (size_t i = 0; i < LF_COUNT(blocks); i++)
        blocks[i] = load_block(demo, ids[i]);
    return 0;
}

static int free_blocks(LF_UNUSED void **state)
{
    lf_arena_free(&arena);
    lf_dat_close(demo);
    return 0;
}

static const cell_t *cell_of(const block_t *block, uint16_t index)
{
    assert_in_range(index, LF_FIRST_INDOOR_CELL, LF_FIRST_INDOOR_CELL + block->count - 1);
    return &block->cells[index - LF_FIRST_INDOOR_CELL];
}

static lf_vec3_t corner_of(const lf_dat_mesh_t *mesh, const lf_dat_polygon_t *polygon, int corner)
{
    return mesh->vertices[polygon->corners[corner % polygon->corner_count]].position;
}

// In the landblock.
static lf_vec3_t centre_of(const lf_dat_mesh_t *mesh, uint16_t index, const lf_frame_t *frame)
{
    const lf_dat_polygon_t *polygon = &mesh->polygons[index];
    lf_vec3_t sum = {0};
    for (int i = 0; i < polygon->corner_count; i++)
        sum = lf_vec3_add(sum, corner_of(mesh, polygon, i));
    return lf_frame_from_local(frame, lf_vec3_scale(sum, 1.0f / polygon->corner_count));
}

static lf_vec3_t portal_centre(const cell_t *cell, uint32_t portal)
{
    assert_true(portal < cell->record.portal_count);
    return centre_of(&cell->shape->mesh, cell->record.portals[portal].polygon, &cell->record.frame);
}

static void assert_same_point(lf_vec3_t got, lf_vec3_t want)
{
    assert_vec3_near(got, want.x, want.y, want.z, 0.002);
}

// Gives the number of its portals that lead outdoors.
static uint32_t check_portals(const block_t *block, const cell_t *cell)
{
    uint32_t exits = 0;
    for (uint32_t i = 0; i < cell->record.portal_count; i++) {
        const lf_dat_cell_portal_t *portal = &cell->record.portals[i];
        if (portal->flags & LF_DAT_PORTAL_OUTDOORS) {
            exits++;
            continue;
        }
        const cell_t *other = cell_of(block, portal->other_cell);
        assert_same_point(portal_centre(other, portal->other_portal), portal_centre(cell, i));
        assert_int_equal(other->record.portals[portal->other_portal].other_cell,
                         lf_cell_index(cell->record.id));
    }
    return exits;
}

static void check_openings(const block_t *block, const lf_dat_building_t *building)
{
    lf_dat_gfxobj_t shell;
    assert_ok(lf_dat_load_gfxobj(demo, building->model, &arena, &shell, &error), &error);
    assert_int_equal(shell.mesh.drawing.portal_count, building->portal_count);
    for (uint32_t i = 0; i < building->portal_count; i++) {
        const lf_dat_portal_polygon_t *opening = &shell.mesh.drawing.portals[i];
        assert_true(opening->portal < building->portal_count);
        const lf_dat_building_portal_t *portal = &building->portals[opening->portal];
        assert_same_point(centre_of(&shell.mesh, opening->polygon, &building->frame),
                          portal_centre(cell_of(block, portal->other_cell), portal->other_portal));
    }
}

static void every_portal_meets_the_one_that_leads_back(LF_UNUSED void **state)
{
    for (const block_t *block = blocks; block < blocks + LF_COUNT(blocks); block++) {
        uint32_t exits = 0;
        uint32_t openings = 0;
        for (uint32_t i = 0; i < block->count; i++)
            exits += check_portals(block, &block->cells[i]);
        for (uint32_t i = 0; i < block->info.building_count; i++) {
            check_openings(block, &block->info.buildings[i]);
            openings += block->info.buildings[i].portal_count;
        }
        assert_int_equal(exits, openings);
    }
}

typedef struct ray {
    lf_vec3_t from, along;
} ray_t;

// Whether the ray's line passes through the polygon from its front.
static bool meets(const lf_dat_mesh_t *mesh, const lf_dat_polygon_t *polygon, const ray_t *ray)
{
    const float approach = -lf_vec3_dot(polygon->plane.normal, ray->along);
    if (approach <= 0)
        return false;
    const lf_vec3_t hit = lf_vec3_add_scaled(
        ray->from, ray->along, lf_plane_distance(&polygon->plane, ray->from) / approach);
    for (int i = 0; i < polygon->corner_count; i++) {
        const lf_vec3_t corner = corner_of(mesh, polygon, i);
        const lf_vec3_t edge = lf_vec3_sub(corner_of(mesh, polygon, i + 1), corner);
        if (lf_vec3_dot(lf_vec3_sub(hit, corner), lf_vec3_cross(polygon->plane.normal, edge)) <
            -EDGE_TOLERANCE * lf_vec3_length(edge))
            return false;
    }
    return true;
}

static bool meets_any(const lf_dat_mesh_t *mesh, const lf_dat_polygon_t *polygons, uint32_t count,
                      const ray_t *ray)
{
    for (uint32_t i = 0; i < count; i++)
        if (meets(mesh, &polygons[i], ray))
            return true;
    return false;
}

static const lf_dat_cell_portal_t *portal_met(const cell_t *cell, const ray_t *ray)
{
    const lf_dat_mesh_t *mesh = &cell->shape->mesh;
    for (uint32_t i = 0; i < cell->record.portal_count; i++)
        if (meets(mesh, &mesh->polygons[cell->record.portals[i].polygon], ray))
            return &cell->record.portals[i];
    return NULL;
}

static bool lists_as_visible(const cell_t *cell, uint16_t other)
{
    for (uint32_t i = 0; i < cell->record.visible_count; i++)
        if (cell->record.visible_cells[i] == other)
            return true;
    return false;
}

// The cells of one interior share their axes. Gives the number of portals passed.
static int follow(const block_t *block, const cell_t *eye, const ray_t *ray)
{
    const cell_t *cell = eye;
    int passed = 0;
    for (const lf_dat_cell_portal_t *portal; (portal = portal_met(cell, ray)); passed++) {
        if (portal->flags & LF_DAT_PORTAL_OUTDOORS)
            return passed;
        assert_true(lists_as_visible(eye, portal->other_cell));
        cell = cell_of(block, portal->other_cell);
    }
    const lf_dat_mesh_t *mesh = &cell->shape->mesh;
    assert_true(meets_any(mesh, mesh->polygons, mesh->polygon_count, ray));
    assert_true(meets_any(mesh, mesh->physics_polygons, mesh->physics_polygon_count, ray));
    return passed;
}

// Between its middle and its corners, and so inside it.
static lf_vec3_t random_point(const cell_t *cell, lf_random_t *random)
{
    const lf_dat_mesh_t *mesh = &cell->shape->mesh;
    lf_vec3_t point = mesh->drawing.sphere.centre;
    for (int i = 0; i < 2; i++) {
        const lf_dat_polygon_t *polygon =
            &mesh->polygons[lf_random_below(random, mesh->polygon_count)];
        point = lf_vec3_lerp(point, corner_of(mesh, polygon, (int)lf_random_below(random, 4)),
                             lf_random_between(random, 0.1f, 0.7f));
    }
    return point;
}

static void every_line_of_sight_stays_in_visible_cells_and_ends_on_a_wall(LF_UNUSED void **state)
{
    printf("seed %d\n", SEED);
    lf_random_t random = {SEED};
    int deepest = 0;
    for (const block_t *block = blocks; block < blocks + LF_COUNT(blocks); block++) {
        for (uint32_t i = 0; i < block->count * RAYS_A_CELL; i++) {
            // Half of them aim at a neighbour, as few others would find its opening.
            const cell_t *eye = &block->cells[i / RAYS_A_CELL];
            const uint16_t seen =
                eye->record.visible_cells[lf_random_below(&random, eye->record.visible_count)];
            ray_t ray = {.from = random_point(eye, &random)};
            ray.along =
                lf_vec3_sub(random_point(i % 2 ? eye : cell_of(block, seen), &random), ray.from);
            const int passed = follow(block, eye, &ray);
            deepest = LF_MAX(deepest, passed);
        }
    }
    assert_true(deepest >= 4);
}

static void rooms_join_only_where_their_sides_touch(void **state)
{
    // A corridor that turns back on itself, a room that meets it only along an edge, and one that
    // overlaps it.
    static const lf_bounds_t boxes[] = {
        {{0, 0, 0}, {2, 9, 3}}, {{0, 9, 0}, {2, 11, 3}},  {{2, 9, 0}, {6, 11, 3}},
        {{4, 0, 0}, {6, 9, 3}}, {{6, 11, 0}, {9, 14, 3}}, {{1, 2, 1}, {3, 4, 5}},
    };
    static const uint32_t portal_counts[] = {1, 2, 2, 1, 0, 0};
    lf_interior_t maze = {.first_cell = 0x00080100, .frame = LF_FRAME_IDENTITY};
    for (size_t i = 0; i < LF_COUNT(boxes); i++)
        LF_ARRAY_PUSH(&maze.rooms, (lf_room_t){.low = boxes[i].low, .high = boxes[i].high});
    lf_builder_t builder = {0};
    lf_sites_t sites = {.builder = &builder};
    lf_sites_add_dungeon(&sites, &maze);
    lf_sites_finish(&sites);
    lf_interior_free(&maze);
    assert_ok(lf_builder_save(&builder, *state, &error), &error);
    lf_builder_free(&builder);

    lf_dat_t *dat;
    assert_ok(lf_dat_open(*state, &dat, &error), &error);
    const block_t block = load_block(dat, 0x0008);
    assert_int_equal(block.count, LF_COUNT(boxes));
    for (size_t i = 0; i < LF_COUNT(boxes); i++) {
        assert_int_equal(block.cells[i].record.portal_count, portal_counts[i]);
        assert_int_equal(check_portals(&block, &block.cells[i]), 0);
    }
    assert_true(lists_as_visible(&block.cells[0], 0x102));
    assert_false(lists_as_visible(&block.cells[0], 0x103));
    lf_dat_close(dat);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_portal_meets_the_one_that_leads_back),
        cmocka_unit_test(every_line_of_sight_stays_in_visible_cells_and_ends_on_a_wall),
        lf_scratch_test(rooms_join_only_where_their_sides_touch),
    };
    return cmocka_run_group_tests(tests, load_blocks, free_blocks);
}
