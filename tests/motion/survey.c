#include "survey.h"

#include "support/test.h"

// The centres of a human's two spheres, over its origin.
#define FOOT_METRES 0.475f
#define HEAD_METRES 1.35f

#define DROP_METRES 0.75f // the first half of a human's step down
#define TOLERANCE_METRES 0.01f
#define REACH_METRES 4.0f // more than a human's height and its longest step together

static const lf_dat_environment_t *environment_of(lf_survey_t *survey, uint32_t id)
{
    lf_dat_environment_t *environment = lf_map_get(&survey->environments, id);
    if (!environment) {
        lf_error_t error;
        environment = LF_ARENA_NEW(&survey->arena, lf_dat_environment_t, 1);
        assert_ok(lf_dat_load_environment(survey->dat, id, &survey->arena, environment, &error),
                  &error);
        lf_map_put(&survey->environments, id, environment);
    }
    return environment;
}

static void add(lf_survey_t *survey, uint32_t cell, lf_frame_t frame, const lf_dat_mesh_t *mesh,
                const lf_dat_bsp_t *volume)
{
    float radius = 0;
    for (size_t i = 0; i < mesh->vertex_count; i++)
        radius = fmaxf(radius, lf_vec3_length(mesh->vertices[i].position));
    LF_ARRAY_PUSH(&survey->enclosures,
                  (lf_enclosure_t){{cell, frame.origin, frame.rotation}, radius, *mesh, volume});
}

static void add_room(lf_survey_t *survey, uint32_t id)
{
    lf_error_t error;
    lf_dat_env_cell_t cell;
    const lf_dat_cell_struct_t *shape;
    assert_ok(lf_dat_load_env_cell(survey->dat, id, &survey->arena, &cell, &error), &error);
    assert_ok(
        lf_dat_env_cell_struct(&cell, environment_of(survey, cell.environment), &shape, &error),
        &error);
    add(survey, id, cell.frame, &shape->mesh, shape->cell_bsp);
}

void lf_survey_add_landblock(lf_survey_t *survey, uint16_t landblock)
{
    lf_error_t error;
    uint32_t rooms;
    assert_ok(lf_dat_count_env_cells(survey->dat, landblock, &rooms, &error), &error);
    for (uint32_t i = 0; i < rooms; i++)
        add_room(survey, lf_cell_id(landblock, LF_FIRST_INDOOR_CELL) + i);

    lf_dat_landblock_info_t info;
    if (lf_dat_load_landblock_info(survey->dat, landblock, &survey->arena, &info, NULL) != LF_OK)
        return;
    for (size_t i = 0; i < info.building_count; i++) {
        lf_dat_gfxobj_t shell;
        assert_ok(lf_dat_load_gfxobj(survey->dat, info.buildings[i].model, &survey->arena, &shell,
                                     &error),
                  &error);
        add(survey, lf_cell_id(landblock, LF_WHOLE_LANDBLOCK), info.buildings[i].frame, &shell.mesh,
            NULL);
    }
}

void lf_survey_free(lf_survey_t *survey)
{
    lf_arena_free(&survey->arena);
    lf_map_free(&survey->environments);
    LF_ARRAY_FREE(&survey->enclosures);
    LF_ARRAY_FREE(&survey->shut_doors);
}

// The point `height` over a walker's origin, in the axes of `frame`.
static lf_vec3_t seen_from(const lf_position_t *frame, const lf_position_t *walker, float height)
{
    const lf_vec3_t point = lf_vec3_add(lf_position_delta(frame, walker), lf_vec3(0, 0, height));
    return lf_quat_rotate(lf_quat_inverse(frame->rotation), point);
}

static bool is_near(const lf_position_t *frame, float radius, const lf_position_t *walker)
{
    const float reach = radius + REACH_METRES;
    return lf_vec3_length_squared(lf_position_delta(frame, walker)) < reach * reach;
}

static bool meets_plane(const lf_plane_t *plane, lf_vec3_t a, lf_vec3_t b, lf_vec3_t *point)
{
    const float before = lf_plane_distance(plane, a);
    const float after = lf_plane_distance(plane, b);
    if ((before < 0) == (after < 0))
        return false;
    *point = lf_vec3_lerp(a, b, before / (before - after));
    return true;
}

static bool pierces(const lf_dat_mesh_t *mesh, const lf_dat_polygon_t *polygon, lf_vec3_t a,
                    lf_vec3_t b)
{
    lf_vec3_t point;
    if (!meets_plane(&polygon->plane, a, b, &point))
        return false;
    lf_vec3_t start = mesh->vertices[polygon->corners[polygon->corner_count - 1]].position;
    for (size_t i = 0; i < polygon->corner_count; i++) {
        const lf_vec3_t end = mesh->vertices[polygon->corners[i]].position;
        const lf_vec3_t inward = lf_vec3_cross(polygon->plane.normal, lf_vec3_sub(end, start));
        if (lf_vec3_dot(lf_vec3_sub(point, start), inward) < 0)
            return false;
        start = end;
    }
    return true;
}

static bool goes_through(const lf_enclosure_t *enclosure, const lf_position_t *from,
                         const lf_position_t *to, float height)
{
    const lf_vec3_t a = seen_from(&enclosure->position, from, height);
    const lf_vec3_t b = seen_from(&enclosure->position, to, height);
    for (size_t i = 0; i < enclosure->mesh.physics_polygon_count; i++)
        if (pierces(&enclosure->mesh, &enclosure->mesh.physics_polygons[i], a, b))
            return true;
    return false;
}

// Both worlds' doors are 1.9 m wide and 2.5 m high.
static bool goes_through_door(const lf_position_t *door, const lf_position_t *from,
                              const lf_position_t *to)
{
    lf_vec3_t point;
    return is_near(door, 0, to) &&
           meets_plane(&(lf_plane_t){{0, 1, 0}, 0}, seen_from(door, from, FOOT_METRES),
                       seen_from(door, to, FOOT_METRES), &point) &&
           fabsf(point.x) < 0.95f && point.z > 0 && point.z < 2.5f;
}

// How far the foot's centre is inside a cell; negative outside it.
static float depth_in(const lf_enclosure_t *room, const lf_position_t *walker)
{
    const lf_vec3_t foot = seen_from(&room->position, walker, FOOT_METRES);
    float depth = INFINITY;
    for (const lf_dat_bsp_t *node = room->volume; node && !node->leaf; node = node->front)
        depth = fminf(depth, lf_plane_distance(&node->plane, foot));
    return depth;
}

static bool is_in_its_land_cell(const lf_position_t *position)
{
    const int index = lf_cell_index(position->cell) - 1;
    const int column = index / LF_LANDBLOCK_CELLS;
    const int row = index % LF_LANDBLOCK_CELLS;
    const lf_vec3_t origin = position->origin;
    return lf_cell_is_land(position->cell) && origin.x >= 0 && origin.x < LF_LANDBLOCK_METRES &&
           origin.y >= 0 && origin.y < LF_LANDBLOCK_METRES &&
           fabsf(origin.x / LF_CELL_METRES - (float)column - 0.5f) <= 0.5001f &&
           fabsf(origin.y / LF_CELL_METRES - (float)row - 0.5f) <= 0.5001f;
}

static bool is_in_its_cell(const lf_survey_t *survey, const lf_position_t *walker)
{
    const bool outdoors = !lf_cell_is_indoors(walker->cell);
    LF_ARRAY_EACH (const lf_enclosure_t, enclosure, &survey->enclosures) {
        if (!is_near(&enclosure->position, enclosure->radius, walker))
            continue;
        if (enclosure->position.cell == walker->cell)
            return depth_in(enclosure, walker) > -TOLERANCE_METRES;
        if (outdoors && enclosure->volume && depth_in(enclosure, walker) > TOLERANCE_METRES)
            return false;
    }
    return lf_position_is_valid(walker) && outdoors && is_in_its_land_cell(walker);
}

static uint32_t judge_cell(const lf_survey_t *survey, const lf_position_t *from,
                           const lf_position_t *to)
{
    if (is_in_its_cell(survey, to))
        return 0;
    // A step over a stairwell first drops in search of a floor, and the stairwell's edge lifts it.
    const bool may_have_dropped = lf_cell_is_indoors(from->cell) && lf_cell_is_indoors(to->cell);
    const float lowest = from->origin.z - (may_have_dropped ? DROP_METRES : 0);
    for (lf_position_t lower = *to; lower.origin.z > lowest;) {
        lower.origin.z -= TOLERANCE_METRES;
        if (is_in_its_cell(survey, &lower))
            return LF_BREACH_LOWER_CELL;
    }
    return LF_BREACH_WRONG_CELL;
}

uint32_t lf_survey_judge(const lf_survey_t *survey, const lf_position_t *from,
                         const lf_position_t *to, float ground)
{
    const bool outdoors = !lf_cell_is_indoors(to->cell);
    uint32_t breaches = judge_cell(survey, from, to);
    LF_ARRAY_EACH (const lf_enclosure_t, enclosure, &survey->enclosures) {
        if (!is_near(&enclosure->position, enclosure->radius, to))
            continue;
        const bool counts = enclosure->volume || (outdoors && !lf_cell_is_indoors(from->cell));
        if (counts && (goes_through(enclosure, from, to, FOOT_METRES) ||
                       goes_through(enclosure, from, to, HEAD_METRES)))
            breaches |= LF_BREACH_THROUGH_WALL;
    }
    LF_ARRAY_EACH (const lf_position_t, door, &survey->shut_doors)
        if (goes_through_door(door, from, to))
            breaches |= LF_BREACH_THROUGH_DOOR;
    if (outdoors && to->origin.z + FOOT_METRES < ground)
        breaches |= LF_BREACH_UNDER_GROUND;
    return breaches;
}
