#include "art/floor_plan.h"

#include "base/array.h"
#include "base/map.h"

#define LEAST_FLOOR_Z 0.5f // of its normal
#define HEADROOM 1.5f      // what begins higher than this over the floor is not in the way
#define LEAST_WALL_HEIGHT 0.6f

typedef LF_ARRAY(lf_plan_floor_t) floors_t;
typedef LF_ARRAY(lf_plan_wall_t) walls_t;

typedef struct survey {
    const lf_dat_t *dat;
    lf_arena_t scratch;
    lf_map_t environments; // many cells share one; one that cannot be read has no structs
} survey_t;

typedef struct shape {
    const lf_frame_t *frame;
    const lf_dat_mesh_t *mesh;
} shape_t;

static lf_vec3_t corner_of(shape_t shape, const lf_dat_polygon_t *polygon, int index)
{
    return lf_frame_from_local(shape.frame, shape.mesh->vertices[polygon->corners[index]].position);
}

static void include(lf_plan_room_t *room, lf_vec3_t point)
{
    room->least = lf_vec3(fminf(room->least.x, point.x), fminf(room->least.y, point.y),
                          fminf(room->least.z, point.z));
    room->most = lf_vec3(fmaxf(room->most.x, point.x), fmaxf(room->most.y, point.y),
                         fmaxf(room->most.z, point.z));
}

static void add_floor(shape_t shape, const lf_dat_polygon_t *polygon, floors_t *floors,
                      lf_plan_room_t *room)
{
    for (int i = 0; i < polygon->corner_count; i++) {
        include(room, corner_of(shape, polygon, i));
        if (i >= 2)
            LF_ARRAY_PUSH(floors, (lf_plan_floor_t){{corner_of(shape, polygon, 0),
                                                     corner_of(shape, polygon, i - 1),
                                                     corner_of(shape, polygon, i)}});
    }
}

// It runs between its two corners that lie furthest apart on the level, and of those the lowest.
static void add_wall(shape_t shape, const lf_dat_polygon_t *polygon, lf_vec3_t normal,
                     const lf_plan_room_t *room, walls_t *walls)
{
    const lf_vec3_t ahead = {-normal.y, normal.x, 0.01f}, back = {normal.y, -normal.x, 0.01f};
    lf_plan_wall_t wall = {corner_of(shape, polygon, 0), corner_of(shape, polygon, 0)};
    float bottom = wall.from.z, top = wall.from.z;
    for (int i = 1; i < polygon->corner_count; i++) {
        const lf_vec3_t corner = corner_of(shape, polygon, i);
        if (lf_vec3_dot(corner, ahead) < lf_vec3_dot(wall.from, ahead))
            wall.from = corner;
        if (lf_vec3_dot(corner, back) < lf_vec3_dot(wall.to, back))
            wall.to = corner;
        bottom = fminf(bottom, corner.z);
        top = fmaxf(top, corner.z);
    }
    if (bottom < room->most.z + HEADROOM && top - bottom > LEAST_WALL_HEIGHT)
        LF_ARRAY_PUSH(walls, wall);
}

static lf_plan_room_t make_room(const lf_dat_env_cell_t *cell, const lf_dat_mesh_t *mesh,
                                lf_arena_t *arena)
{
    const shape_t shape = {&cell->frame, mesh};
    lf_plan_room_t room = {cell->id, cell->flags & LF_DAT_CELL_SEEN_OUTSIDE,
                           .least = {HUGE_VALF, HUGE_VALF, HUGE_VALF},
                           .most = {-HUGE_VALF, -HUGE_VALF, -HUGE_VALF}};
    floors_t floors = {0};
    walls_t walls = {0};
    const lf_dat_polygon_t *polygons = mesh->physics_polygons;
    for (uint32_t i = 0; i < mesh->physics_polygon_count; i++) {
        if (lf_quat_rotate(cell->frame.rotation, polygons[i].plane.normal).z > LEAST_FLOOR_Z)
            add_floor(shape, &polygons[i], &floors, &room);
    }
    for (uint32_t i = 0; i < mesh->physics_polygon_count; i++) {
        const lf_vec3_t normal = lf_quat_rotate(cell->frame.rotation, polygons[i].plane.normal);
        if (fabsf(normal.z) <= LEAST_FLOOR_Z)
            add_wall(shape, &polygons[i], normal, &room, &walls);
    }
    room.floor_count = (uint32_t)floors.count;
    room.wall_count = (uint32_t)walls.count;
    room.floors = LF_ARRAY_MOVE(&floors, arena);
    room.walls = LF_ARRAY_MOVE(&walls, arena);
    return room;
}

static const lf_dat_environment_t *environment_of(survey_t *survey, uint32_t id)
{
    lf_dat_environment_t *environment = lf_map_get(&survey->environments, id);
    if (!environment) {
        environment = LF_ARENA_NEW(&survey->scratch, lf_dat_environment_t, 1);
        if (lf_dat_load_solid_environment(survey->dat, id, &survey->scratch, environment, NULL) !=
            LF_OK)
            *environment = (lf_dat_environment_t){0};
        lf_map_put(&survey->environments, id, environment);
    }
    return environment;
}

static int by_height(const void *first, const void *second)
{
    const lf_plan_room_t *a = first, *b = second;
    if (a->least.z != b->least.z)
        return a->least.z < b->least.z ? -1 : 1;
    return (a->cell > b->cell) - (a->cell < b->cell);
}

void lf_floor_plan_make(const lf_dat_t *dat, uint16_t landblock, lf_arena_t *arena,
                        lf_floor_plan_t *plan)
{
    survey_t survey = {.dat = dat};
    LF_ARRAY(lf_plan_room_t) rooms = {0};
    uint32_t count;
    if (lf_dat_count_env_cells(dat, landblock, &count, NULL) != LF_OK)
        count = 0;
    size_t parts = 0;
    for (uint32_t i = 0; i < count && parts < LF_FLOOR_PLAN_MAX_PARTS; i++) {
        const uint32_t id = lf_cell_id(landblock, (uint16_t)(LF_FIRST_INDOOR_CELL + i));
        lf_dat_env_cell_t cell;
        const lf_dat_cell_struct_t *shape;
        if (lf_dat_load_env_cell(dat, id, &survey.scratch, &cell, NULL) != LF_OK ||
            lf_dat_env_cell_struct(&cell, environment_of(&survey, cell.environment), &shape,
                                   NULL) != LF_OK)
            continue;
        const lf_plan_room_t room = make_room(&cell, &shape->mesh, arena);
        parts += room.floor_count + room.wall_count;
        if (room.floor_count)
            LF_ARRAY_PUSH(&rooms, room);
    }
    if (rooms.count)
        qsort(rooms.items, rooms.count, sizeof *rooms.items, by_height);
    plan->room_count = (uint32_t)rooms.count;
    plan->rooms = LF_ARRAY_MOVE(&rooms, arena);
    lf_map_free(&survey.environments);
    lf_arena_free(&survey.scratch);
}
