#include "base/assert.h"
#include "collision/move/transition.h"

// Two origins this close differ only by rounding.
#define SAME_SPOT_METRES 0.00002f

// ---- Terrain ----

// As in normalising, a coordinate within LF_EPSILON of zero is zero.
static bool spans(float edge, float metres)
{
    return metres <= edge + LF_CELL_METRES &&
           (metres >= edge || (edge == 0 && metres > -LF_EPSILON));
}

static lf_test_result_t test_terrain(lf_transition_t *self, const lf_land_cell_t *land)
{
    const lf_ground_t *ground = &land->ground;
    const lf_sphere_t foot = lf_sphere_at(self, &self->trial, LF_FOOT);
    lf_vec3_t sole = lf_carry(foot.centre, self->trial.id, land->cell.id);
    sole.z -= foot.radius;
    if (!spans(ground->west, sole.x) || !spans(ground->south, sole.y))
        return LF_CLEAR;
    if (land->sea && !(self->body->state & LF_STATE_MISSILE))
        return LF_COLLIDED;

    const lf_plane_t *plane = lf_ground_plane(ground, sole.x, sole.y);
    float height = lf_plane_distance(plane, sole);
    if (ground->water_corners)
        height += lf_ground_water_depth(ground, sole.x, sole.y);
    if (height > LF_EPSILON)
        return LF_CLEAR;
    self->met_something = true;
    const bool below = height < -LF_EPSILON;
    if (below && self->probing)
        return LF_COLLIDED;
    // A walker passes into a steep hillside here. Its step down then meets it as a cliff.
    if (self->standing && !self->stepping_down && plane->normal.z < LF_WALKABLE_Z)
        return LF_CLEAR;

    self->contact = (lf_contact_t){*plane, land->cell.id, true, ground->water_corners != 0};
    if (below) {
        const float lift = -height / plane->normal.z;
        if (self->stepping_down &&
            !lf_trial_spend(self, lift / (self->step_metres * self->step_left), LF_ROUND_OVERSHOOT))
            return LF_COLLIDED;
        self->trial.origin.z += lift;
    }
    if (!self->grounded && !self->stepping_down) {
        self->hit = (lf_normal_t){plane->normal, true};
        self->hit_environment = true;
    }
    return below ? LF_ADJUSTED : LF_CLEAR;
}

// ---- Objects ----

static bool players_pass(const lf_body_t *a, const lf_body_t *b)
{
    const uint32_t both = a->traits & b->traits;
    return both & LF_TRAIT_PLAYER && !(both & (LF_TRAIT_PK | LF_TRAIT_PK_LITE)) &&
           !((a->traits | b->traits) & LF_TRAIT_FREE);
}

static bool ignores(const lf_body_t *mover, const lf_body_t *other)
{
    if (other->state & LF_STATE_MISSILE || players_pass(mover, other))
        return true;
    const bool missile = mover->state & LF_STATE_MISSILE;
    if (other->state & LF_STATE_ETHEREAL)
        return missile || other->state & LF_STATE_IGNORE_COLLISIONS;
    return missile && mover->target && other->traits & LF_TRAIT_CREATURE &&
           other->id != mover->target;
}

static void touch(lf_transition_t *self, lf_body_t *body)
{
    for (uint32_t i = 0; i < self->touched_count; i++) {
        if (self->touched[i] == body)
            return;
    }
    if (self->touched_count < LF_MAX_TOUCHED)
        self->touched[self->touched_count++] = body;
}

static lf_test_result_t test_shape(lf_transition_t *self, const lf_obstacle_t *obstacle,
                                   uint32_t index)
{
    switch (obstacle->kind) {
    case LF_OBSTACLE_TREES:
        return lf_trial_test_bsp(self, &obstacle->trees[index], false);
    case LF_OBSTACLE_CYLINDERS:
        return lf_trial_test_cylinder(self, obstacle, index);
    case LF_OBSTACLE_SPHERES:
        return lf_trial_test_sphere(self, obstacle, index);
    }
    LF_UNREACHABLE();
}

// Kept out of line, so that the loop which rules most obstacles out stays small.
__attribute__((noinline)) static lf_test_result_t test_obstacle(lf_transition_t *self,
                                                                const lf_obstacle_t *obstacle)
{
    lf_body_t *other = obstacle->body;
    if (other && ignores(self->body, other))
        return LF_CLEAR;
    self->met_something = true;
    const uint32_t state = other ? other->state : LF_STATE_STATIC;
    const bool is_static = state & LF_STATE_STATIC;
    // A ghost is touched but never blocks.
    const bool ghost =
        state & LF_STATE_ETHEREAL || (self->body->state & LF_STATE_ETHEREAL && !is_static);
    if (ghost && self->stepping_down)
        return LF_CLEAR;

    const lf_mode_t mode = self->mode;
    if (ghost)
        self->mode = LF_PLACING;
    lf_test_result_t answer = LF_CLEAR;
    for (uint32_t i = 0; i < obstacle->count && answer == LF_CLEAR; i++)
        answer = test_shape(self, obstacle, i);
    self->mode = mode;
    if (answer == LF_CLEAR || self->stepping_down)
        return answer;

    if (!is_static)
        touch(self, other);
    else if (!self->grounded)
        self->hit_environment = true;
    if (!ghost)
        return answer;
    self->hit.valid = false;
    return LF_CLEAR;
}

// The mover's box, in the landblock of `cell`.
static lf_box_t box_in(const lf_transition_t *self, uint32_t cell)
{
    return lf_box_moved(&self->box, lf_carry(self->trial.origin, self->trial.id, cell));
}

static lf_test_result_t test_obstacles(lf_transition_t *self, const lf_cell_t *cell)
{
    lf_occupants_t occupants = lf_occupants_of(self->world, cell);
    lf_box_t home = box_in(self, cell->id);
    for (const lf_obstacle_t *obstacle; (obstacle = lf_occupants_next(&occupants));) {
        const lf_box_t box =
            lf_same_landblock(obstacle->cell, cell->id) ? home : box_in(self, obstacle->cell);
        if (!lf_boxes_overlap(&box, &obstacle->box) || obstacle->body == self->body)
            continue;
        const lf_test_result_t answer = test_obstacle(self, obstacle);
        if (answer != LF_CLEAR)
            return answer;
        home = box_in(self, cell->id); // The test may have moved the trial.
    }
    return LF_CLEAR;
}

// ---- Cells ----

static inline lf_test_result_t test_walls(lf_transition_t *self, const lf_placed_bsp_t *walls,
                                          bool hollow)
{
    if (!walls->tree)
        return LF_CLEAR;
    // Only a placement would notice a centre that is in the solid.
    self->met_something |= !hollow && walls->tree->root->solid && self->mode != LF_PLACING;
    const lf_test_result_t answer = lf_trial_test_bsp(self, walls, hollow);
    if (answer != LF_CLEAR && !self->grounded)
        self->hit_environment = true;
    return answer;
}

static lf_test_result_t test_land(lf_transition_t *self, const lf_land_cell_t *land)
{
    const lf_test_result_t answer = test_terrain(self, land);
    if (answer != LF_CLEAR || !land->building)
        return answer;
    return test_walls(self, &land->building->shell, self->cells.indoors);
}

static lf_test_result_t test_cell(lf_transition_t *self, const lf_cell_t *cell)
{
    if (cell->restriction && !lf_world_admits(self->world, cell->restriction, self->body))
        return LF_COLLIDED;
    lf_test_result_t answer = lf_cell_is_land(cell->id)
                                  ? test_land(self, lf_cell_as_land(cell))
                                  : test_walls(self, &lf_cell_as_room(cell)->walls, false);
    if (answer == LF_CLEAR && self->mode != LF_PUSHING_OUT)
        answer = test_obstacles(self, cell);
    if (answer == LF_SLID)
        lf_trial_drop_contact(self);
    return answer;
}

static inline bool is_listed(const lf_transition_t *self)
{
    const lf_vec3_t trial = self->trial.origin;
    const lf_vec3_t listed = self->listed_at.origin;
    return fabsf(trial.z - listed.z) <= SAME_SPOT_METRES && trial.x == listed.x &&
           trial.y == listed.y && self->trial.cell == self->listed_at.cell;
}

void lf_trial_list_cells(lf_transition_t *self)
{
    if (is_listed(self))
        return;
    self->listed_at = self->trial;
    self->in_the_open = false;
    const lf_sphere_t spheres[] = {lf_sphere_at(self, &self->trial, LF_FOOT),
                                   lf_sphere_at(self, &self->trial, LF_HEAD)};
    lf_cell_list_for_spheres(&self->cells, self->world,
                             (lf_listed_cell_t){self->trial.id, self->trial.cell}, spheres,
                             self->sphere_count);
}

static float without_tiny_negative(float metres)
{
    return metres < 0 && metres > -LF_EPSILON ? 0 : metres;
}

static const lf_cell_t *holder_of_trial(const lf_transition_t *self)
{
    return lf_cell_list_holder(&self->cells, lf_sphere_at(self, &self->trial, LF_FOOT).centre,
                               self->trial.id);
}

static lf_test_result_t enter_holder(lf_transition_t *self, const lf_cell_t *holder)
{
    lf_spot_t *trial = &self->trial;
    trial->cell = holder;
    if (!holder) {
        const bool off_map = lf_cell_is_land(trial->id) && !self->cells.under.id;
        return self->stepping_down || off_map ? LF_COLLIDED : LF_CLEAR;
    }

    trial->origin = lf_carry(trial->origin, trial->id, holder->id);
    trial->id = holder->id;
    if (lf_cell_is_land(holder->id)) {
        trial->origin.x = without_tiny_negative(trial->origin.x);
        trial->origin.y = without_tiny_negative(trial->origin.y);
    }
    return LF_CLEAR;
}

static bool tests_whole_body(const lf_transition_t *self)
{
    return self->mode == LF_PLACING ||
           (self->mode == LF_MOVING && !self->stepping_down && !self->probing && !self->landing);
}

lf_test_result_t lf_trial_test_cells(lf_transition_t *self, int attempts)
{
    const lf_cell_t *own = self->trial.cell;
    if (!own)
        return LF_COLLIDED;
    lf_test_result_t answer;
    do {
        if (self->in_the_open && is_listed(self))
            return LF_CLEAR;
        self->met_something = false;
        answer = test_cell(self, own);
    } while ((answer == LF_ADJUSTED || answer == LF_SLID) && --attempts > 0);
    if (answer != LF_CLEAR)
        return answer;

    // A test that climbs lists the cells anew, where it ends.
    own = self->trial.cell;
    const bool was_indoors = self->cells.indoors;
    lf_trial_list_cells(self);
    // Then its building was tested as hollow, and would not be now.
    self->met_something |= was_indoors && !self->cells.indoors;
    // As in the game, the cell that holds the trial is chosen before the other cells are tested. So
    // after a climb onto a step in another cell, the trial stays in the old cell until it next
    // moves.
    const lf_cell_t *holder = holder_of_trial(self);
    for (uint32_t i = 0; i < self->cells.count; i++) {
        const lf_cell_t *cell = self->cells.items[i].cell;
        if (cell && cell != own && (answer = test_cell(self, cell)) != LF_CLEAR)
            return answer;
    }
    answer = enter_holder(self, self->world->old_rules ? holder_of_trial(self) : holder);
    self->in_the_open = !self->met_something && self->trial.cell == own && tests_whole_body(self);
    return answer;
}
