#include "path/scout.h"

// About what a runner covers in a tick.
#define STEP_METRES 0.4f
#define ARRIVED_METRES 0.1f

// The steepest slope that can be climbed shortens a step to 0.44 of its length.
#define LEAST_PROGRESS 0.3f

#define SNAG_METRES 0.5f

lf_scout_t lf_scout_make(lf_world_t *world, const lf_model_t *model, float scale)
{
    lf_body_t *body = lf_body_create(world, model, LF_STATE_GRAVITY | LF_STATE_EDGE_SLIDE, scale);
    body->traits = LF_TRAIT_CREATURE | LF_TRAIT_PLAYER;
    return (lf_scout_t){.body = body};
}

void lf_scout_free(lf_scout_t *scout)
{
    lf_body_destroy(scout->body);
    LF_ARRAY_FREE(&scout->snags);
    *scout = (lf_scout_t){0};
}

static lf_footing_t footing_of(const lf_body_t *body)
{
    return (lf_footing_t){body->position, body->contact};
}

bool lf_scout_settle(lf_scout_t *scout, const lf_position_t *position, lf_footing_t *footing)
{
    lf_body_t *body = scout->body;
    if (lf_body_place(body, position, LF_PLACE_SLIDE).outcome != LF_PLACE_COMMITTED)
        return false;
    lf_move_report_t report;
    if (!body->on_walkable)
        lf_body_move(body, lf_vec3(0, 0, -LF_FLOOR_METRES), &report);
    *footing = footing_of(body);
    return body->on_walkable;
}

// One that stands in something may walk out of it.
static bool draws_nearer(const lf_position_t *from, const lf_position_t *to,
                         const lf_position_t *thing)
{
    return lf_level_distance(to, thing) < lf_level_distance(from, thing);
}

static bool meets_a_snag(const lf_scout_t *scout, const lf_position_t *from)
{
    const lf_position_t *here = &scout->body->position;
    LF_ARRAY_EACH (const lf_position_t, snag, &scout->snags) {
        if (lf_is_near(here, snag, SNAG_METRES) && draws_nearer(from, here, snag))
            return true;
    }
    return false;
}

// Whether a runner gets off a ledge, or is turned along it, depends on the length of its steps.
static bool has_dropped(const lf_scout_t *scout, const lf_position_t *from)
{
    const lf_body_t *body = scout->body;
    return !scout->daring &&
           from->origin.z - body->position.origin.z > body->model->step_up * body->scale;
}

// Gives whether the bodies that a step has touched end the walk.
static bool heed_touches(lf_scout_t *scout, const lf_move_report_t *report, lf_manner_t manner,
                         lf_stride_t *stride)
{
    stride->met = NULL;
    for (uint32_t i = 0; i < report->touched_count; i++) {
        const lf_body_t *other = report->touched[i];
        if (!(other->state & LF_STATE_ETHEREAL)) {
            scout->hindered = true;
            stride->met = other;
        } else if (other->state & LF_STATE_REPORT_COLLISIONS
                       ? draws_nearer(&stride->end.position, &scout->body->position,
                                      &other->position)
                       : manner.stops_at_doors) {
            stride->met = other;
            return true;
        }
    }
    return false;
}

// Gives whether the step can be kept.
static bool step(lf_scout_t *scout, const lf_position_t *aim, lf_manner_t manner,
                 lf_stride_t *stride)
{
    lf_body_t *body = scout->body;
    const lf_vec3_t left = lf_level_delta(&body->position, aim);
    const float metres = lf_vec3_length(left);
    const float length = fminf(metres - manner.short_metres, STEP_METRES);
    lf_move_report_t report;
    lf_body_move(body, lf_vec3_scale(left, length / metres), &report);
    scout->steps++;

    if (heed_touches(scout, &report, manner, stride))
        return false;
    if (meets_a_snag(scout, &stride->end.position) || has_dropped(scout, &stride->end.position)) {
        scout->hindered = true;
        return false;
    }
    return body->on_walkable && (manner.slides || !body->sliding) &&
           metres - lf_level_distance(&body->position, aim) >= LEAST_PROGRESS * length;
}

lf_stride_t lf_scout_walk(lf_scout_t *scout, const lf_footing_t *from, const lf_position_t *aim,
                          lf_manner_t manner)
{
    lf_stride_t stride = {.end = *from};
    if (!lf_body_stand(scout->body, &from->position, &from->contact))
        return stride;
    while (lf_level_distance(&stride.end.position, aim) > manner.short_metres + ARRIVED_METRES) {
        if (!step(scout, aim, manner, &stride))
            return stride;
        stride.end = footing_of(scout->body);
    }
    return (lf_stride_t){.arrived = true, .end = stride.end};
}
