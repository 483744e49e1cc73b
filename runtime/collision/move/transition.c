#include "collision/move/transition.h"

#define MAX_ELASTICITY 0.1f

enum {
    STALLS_THAT_HALT = 2,
    IN_FLIGHT = LF_STATE_MISSILE | LF_STATE_ALIGN_PATH | LF_STATE_PATH_CLIPPED,
};

static void take_shape(lf_transition_t *self, const lf_body_t *body, lf_quat_t rotation)
{
    self->body = body;
    self->world = body->world;
    self->rotation = rotation;
    self->sphere_count = lf_mover_spheres(body, rotation, self->spheres);
    // Round shapes test the head as if it had the foot's radius.
    const lf_sphere_t *foot = &self->spheres[LF_FOOT];
    const lf_sphere_t *head = &self->spheres[LF_HEAD];
    self->box = lf_box_join(lf_box_around(foot->centre, foot->radius),
                            lf_box_around(head->centre, LF_MAX(head->radius, foot->radius)));
}

// A transition is too large to zero whole on every tick.
void lf_transition_begin(lf_transition_t *self, const lf_body_t *body, const lf_cell_t *cell,
                         lf_vec3_t origin, lf_quat_t rotation)
{
    take_shape(self, body, rotation);
    self->stops_at_edges = self->clipped = false;
    self->mode = LF_MOVING;
    self->current = (lf_spot_t){cell, cell->id, origin};
    self->trial = (lf_spot_t){cell, cell->id, origin};
    self->grounded = self->standing = false;
    self->stall = 0;
    self->stepping_down = self->stepping_up = self->probing = self->landing = false;
    lf_transition_forget(self);
    self->listed_at = (lf_spot_t){0};
    self->in_the_open = self->met_something = false;
    lf_cell_list_clear(&self->cells);
}

void lf_transition_forget(lf_transition_t *self)
{
    self->contact = (lf_contact_t){0};
    self->last_contact = (lf_contact_t){0};
    self->floor.polygon = NULL;
    self->hit = self->slide = self->graze = (lf_normal_t){0};
    self->halted = self->hit_environment = false;
    self->touched_count = 0;
}

static void bounce(lf_body_t *body, lf_vec3_t normal)
{
    const float approach = lf_vec3_dot(body->velocity, normal);
    if (body->state & LF_STATE_INELASTIC) {
        body->velocity = lf_vec3(0, 0, 0);
    } else if (approach < 0) {
        const float elasticity = LF_CLAMP(body->elasticity, 0, MAX_ELASTICITY);
        body->velocity = lf_vec3_add_scaled(body->velocity, normal, -(1 + elasticity) * approach);
    }
}

// Gives whether anything was hit that ends a missile's flight.
static bool report_hits(const lf_transition_t *self, lf_move_report_t *report)
{
    bool hit_body = false;
    report->hit_environment = self->hit_environment || report->landed;
    report->touched_count = self->touched_count;
    for (uint32_t i = 0; i < self->touched_count; i++) {
        const uint32_t state = self->touched[i]->state;
        report->touched[i] = self->touched[i];
        report->hit_environment |= (state & LF_STATE_REPORT_AS_ENVIRONMENT) != 0;
        hit_body |= !(state & LF_STATE_IGNORE_COLLISIONS);
    }
    return hit_body || report->hit_environment;
}

void lf_transition_commit(const lf_transition_t *self, lf_body_t *body, lf_move_report_t *report)
{
    const bool was_on_walkable = body->on_walkable;
    const bool sledding = body->state & LF_STATE_SLEDDING;
    body->position = (lf_position_t){self->current.id, self->current.origin, self->rotation};
    body->contact = self->contact;
    body->on_walkable = self->contact.valid && self->contact.plane.normal.z >= LF_WALKABLE_Z;
    body->sliding = self->slide.valid;
    body->slide_normal = self->slide.direction;
    body->stall = self->stall;

    if (body->on_walkable && !sledding)
        body->spin = lf_vec3(0, 0, 0);
    if (self->halted || self->stall >= STALLS_THAT_HALT)
        body->velocity = lf_vec3(0, 0, 0);
    else if (self->hit.valid && (sledding || !was_on_walkable || !body->on_walkable))
        bounce(body, self->hit.direction);

    report->moved = true;
    report->refused = false;
    report->left_ground = was_on_walkable && !body->on_walkable;
    report->landed = !was_on_walkable && body->on_walkable;
    if (report_hits(self, report) && body->state & LF_STATE_MISSILE)
        body->state &= ~(uint32_t)IN_FLIGHT;
    lf_presence_arrive(body, &self->cells);
}
