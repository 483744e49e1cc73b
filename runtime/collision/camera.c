#include "collision/camera.h"

#include "collision/land/cell_list.h"

enum {
    // Halvings of the step that hit, so that the eye glides along a wall and does not jump.
    REFINEMENTS = 10,
};

typedef struct eye {
    const lf_cell_t *cell;
    lf_sphere_t sphere; // in that cell's landblock
    bool passes_obstacles;
} eye_t;

static bool is_in_walls(const lf_placed_bsp_t *walls, const eye_t *eye, bool hollow)
{
    if (!walls->tree)
        return false;
    const lf_sphere_t local = lf_bsp_sphere_in(walls, eye->sphere, eye->cell->id);
    return lf_bsp_overlaps(walls->tree, &local, hollow);
}

static bool is_in_obstacle(const lf_world_t *world, const lf_cell_t *cell, const eye_t *eye)
{
    lf_occupants_t occupants = lf_occupants_of(world, cell);
    for (const lf_obstacle_t *obstacle; (obstacle = lf_occupants_next(&occupants));) {
        const lf_body_t *body = obstacle->body;
        const bool passable = body && (body->traits & LF_TRAIT_CREATURE ||
                                       body->state & (LF_STATE_ETHEREAL | LF_STATE_MISSILE));
        if (!passable && lf_obstacle_overlaps(obstacle, eye->sphere, eye->cell->id))
            return true;
    }
    return false;
}

static bool is_blocked_in(const lf_world_t *world, const lf_cell_t *cell, const eye_t *eye,
                          bool indoors)
{
    if (!eye->passes_obstacles && is_in_obstacle(world, cell, eye))
        return true;
    if (!lf_cell_is_land(cell->id))
        return is_in_walls(&lf_cell_as_room(cell)->walls, eye, false);
    const lf_building_t *building = lf_cell_as_land(cell)->building;
    return building && is_in_walls(&building->shell, eye, indoors);
}

static float clearance(const lf_plane_t *plane, const eye_t *eye, uint32_t cell)
{
    return lf_plane_distance(plane, lf_carry(eye->sphere.centre, eye->cell->id, cell)) -
           eye->sphere.radius;
}

// Terrain passes through cellars and caves, so from indoors it stops only a sphere that was clear
// of it. From outdoors it also stops one that goes deeper.
static bool meets_terrain(const lf_land_cell_t *land, const eye_t *from, const eye_t *to)
{
    const lf_vec3_t centre = lf_carry(to->sphere.centre, to->cell->id, land->cell.id);
    const lf_plane_t *plane = lf_ground_plane(&land->ground, centre.x, centre.y);
    const float before = clearance(plane, from, land->cell.id);
    const float after = clearance(plane, to, land->cell.id);
    return after < 0 && after < before && (before >= 0 || lf_cell_is_land(from->cell->id));
}

// Moves the eye by at most its radius, unless something is in the way.
static bool advance(const lf_world_t *world, eye_t *eye, lf_vec3_t step)
{
    eye_t next = *eye;
    next.sphere.centre = lf_vec3_add(eye->sphere.centre, step);
    lf_cell_list_t list;
    lf_cell_list_for_spheres(&list, world, (lf_listed_cell_t){eye->cell->id, eye->cell},
                             &next.sphere, 1);
    const lf_cell_t *holder = lf_cell_list_holder(&list, next.sphere.centre, eye->cell->id);
    if (!holder || (list.under.cell && meets_terrain(lf_cell_as_land(list.under.cell), eye, &next)))
        return false;
    for (uint32_t i = 0; i < list.count; i++) {
        if (list.items[i].cell && is_blocked_in(world, list.items[i].cell, &next, list.indoors))
            return false;
    }
    eye->sphere.centre = lf_carry(next.sphere.centre, eye->cell->id, holder->id);
    eye->cell = holder;
    return true;
}

// The feet may be outdoors while the pivot is through a doorway.
static const lf_cell_t *find_pivot(const lf_world_t *world, lf_position_t *pivot)
{
    lf_place_result_t failure;
    const lf_cell_t *cell = lf_world_holding_cell(world, pivot, lf_vec3(0, 0, 0), &failure);
    if (!cell || !lf_cell_is_land(cell->id))
        return cell;
    lf_cell_list_t list;
    lf_cell_list_for_spheres(&list, world, (lf_listed_cell_t){cell->id, cell},
                             &(lf_sphere_t){pivot->origin, 0}, 1);
    return lf_cell_list_holder(&list, pivot->origin, cell->id);
}

bool lf_camera_sweep(const lf_world_t *world, const lf_position_t *pivot, lf_vec3_t offset,
                     float radius, lf_position_t *eye)
{
    lf_position_t start = *pivot;
    const lf_cell_t *cell = find_pivot(world, &start);
    const float radii = lf_vec3_length(offset) / radius;
    if (!cell || !(radii >= 0 && radii <= LF_MAX_SWEEP_STEPS))
        return false;

    eye_t moving = {cell, .sphere = {start.origin, radius}};
    int steps_left = (int)ceilf(radii);
    lf_vec3_t step = lf_vec3_scale(offset, 1 / (float)LF_MAX(steps_left, 1));
    while (steps_left && advance(world, &moving, step))
        steps_left--;
    for (int i = 0; steps_left && i < REFINEMENTS; i++) {
        step = lf_vec3_scale(step, 0.5f);
        advance(world, &moving, step);
    }
    *eye = (lf_position_t){moving.cell->id, moving.sphere.centre, pivot->rotation};
    return true;
}

bool lf_camera_sees(const lf_world_t *world, const lf_position_t *eye, lf_vec3_t offset)
{
    lf_position_t start = *eye;
    const lf_cell_t *cell = find_pivot(world, &start);
    const float radii = lf_vec3_length(offset) / LF_CAMERA_SIGHT_RADIUS;
    if (!cell || !(radii <= LF_MAX_SWEEP_STEPS))
        return false;

    eye_t moving = {cell, {start.origin, LF_CAMERA_SIGHT_RADIUS}, .passes_obstacles = true};
    int steps_left = (int)ceilf(radii);
    const lf_vec3_t step = lf_vec3_scale(offset, 1 / (float)LF_MAX(steps_left, 1));
    while (steps_left && advance(world, &moving, step))
        steps_left--;
    return !steps_left;
}
