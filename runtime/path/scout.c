#include "path/scout.h"

// About what a runner covers in a tick.
#define STEP_METRES 0.4f
#define ARRIVED_METRES 0.1f

// A body rolls over the edge that it leaves. A long step clears the part of the roll that is too
// steep to stand on, but a short or a slanting one ends there, and is turned along the edge.
#define EDGE_METRES 0.15f
#define SHORT_STEP_METRES 0.05f

// Likewise a long step may get on to the side of a stair where a runner, who has come right up to
// it, does not.
#define KERB_METRES 0.3f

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

// A house that reaches into a second land cell does not collide from there. A body that walks in
// through such a wall is in a room, and yet outdoors.
static bool is_astray(const lf_scout_t *scout, const lf_position_t *position)
{
    const lf_landblock_t *landblock =
        lf_world_landblock(scout->body->world, lf_cell_landblock(position->cell));
    return landblock && !lf_cell_is_indoors(position->cell) && lf_room_over(landblock, position);
}

lf_footing_t lf_scout_stand_in(lf_scout_t *scout, const lf_position_t *player)
{
    scout->is_astray = is_astray(scout, player);
    lf_footing_t footing;
    if (lf_scout_settle(scout, player, &footing))
        return footing;
    const lf_plane_t floor = {lf_vec3(0, 0, 1), -player->origin.z};
    return (lf_footing_t){*player, {floor, player->cell, .valid = true}};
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

static bool has_crossed_an_edge(const lf_scout_t *scout, const lf_footing_t *from)
{
    const lf_vec3_t step = lf_position_delta(&from->position, &scout->body->position);
    const float rise = lf_vec3_dot(from->contact.plane.normal, step);
    return !scout->daring && (rise < -EDGE_METRES || rise > KERB_METRES);
}

static bool has_dropped(const lf_scout_t *scout, const lf_position_t *from)
{
    const lf_body_t *body = scout->body;
    return !scout->daring &&
           from->origin.z - body->position.origin.z > body->model->step_up * body->scale;
}

static bool has_trespassed(const lf_scout_t *scout, const lf_position_t *from)
{
    const lf_position_t *here = &scout->body->position;
    return here->cell != from->cell && !lf_cell_is_indoors(from->cell) && !scout->is_astray &&
           is_astray(scout, here);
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

// Gives how far it has tried to go.
static float advance(lf_scout_t *scout, const lf_footing_t *from, lf_vec3_t direction, float length,
                     lf_move_report_t *report)
{
    lf_body_t *body = scout->body;
    lf_body_move(body, lf_vec3_scale(direction, length), report);
    scout->steps++;
    if (length > SHORT_STEP_METRES && has_crossed_an_edge(scout, from)) {
        scout->hindered = true;
        lf_body_stand(body, &from->position, &from->contact);
        return advance(scout, from, direction, SHORT_STEP_METRES, report);
    }
    if (scout->is_astray && !body->on_walkable && is_astray(scout, &body->position)) {
        // No step settles in there. The player falls the last few millimetres of each.
        lf_position_t landing = body->position;
        landing.origin.z = from->position.origin.z;
        lf_body_stand(body, &landing, &from->contact);
    }
    return length;
}

// Gives whether the step can be kept.
static bool step(lf_scout_t *scout, const lf_position_t *aim, lf_manner_t manner,
                 lf_stride_t *stride)
{
    const lf_body_t *body = scout->body;
    const lf_vec3_t left = lf_level_delta(&body->position, aim);
    const float metres = lf_vec3_length(left);
    lf_move_report_t report;
    const float length = advance(scout, &stride->end, lf_vec3_scale(left, 1 / metres),
                                 fminf(metres - manner.short_metres, STEP_METRES), &report);

    if (heed_touches(scout, &report, manner, stride) ||
        has_trespassed(scout, &stride->end.position))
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
