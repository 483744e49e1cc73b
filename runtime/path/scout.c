#include "path/scout.h"

// About what a runner covers in a tick.
#define STEP_METRES 0.4f
#define ARRIVED_METRES 0.1f

// A sphere that steps off an edge passes through contacts too steep to stand on. A long step skips
// them, but a short one is deflected along the edge. So a drop is tried again with a short step.
#define EDGE_METRES 0.15f
#define SHORT_STEP_METRES 0.05f

// So is a rise: a long step can climb the side of a stair that stops a runner who is touching it.
#define KERB_METRES 0.3f

// The steepest slope that can be climbed shortens a step to 0.44 of its length.
#define LEAST_PROGRESS 0.3f

#define STUCK_SPOT_METRES 0.5f

lf_scout_t lf_scout_make(lf_world_t *world, const lf_model_t *model, float scale)
{
    lf_body_t *body = lf_body_create(world, model, LF_STATE_GRAVITY | LF_STATE_EDGE_SLIDE, scale);
    body->traits = LF_TRAIT_CREATURE | LF_TRAIT_PLAYER;
    return (lf_scout_t){.body = body};
}

void lf_scout_free(lf_scout_t *scout)
{
    lf_body_destroy(scout->body);
    LF_ARRAY_FREE(&scout->stuck_spots);
    *scout = (lf_scout_t){0};
}

static lf_foothold_t foothold_of(const lf_body_t *body)
{
    return (lf_foothold_t){body->position, body->contact};
}

bool lf_scout_settle(lf_scout_t *scout, const lf_position_t *position, lf_foothold_t *foothold)
{
    lf_body_t *body = scout->body;
    if (lf_body_place(body, position, LF_PLACE_SLIDE).outcome != LF_PLACE_COMMITTED)
        return false;
    lf_move_report_t report;
    if (!body->on_walkable)
        lf_body_move(body, lf_vec3(0, 0, -LF_FLOOR_METRES), &report);
    *foothold = foothold_of(body);
    return body->on_walkable;
}

// A house that reaches into a second land cell does not collide from there. A body that walks in
// through such a wall (a leak) is in a room, but keeps an outdoor cell id.
static bool is_in_leak(const lf_scout_t *scout, const lf_position_t *position)
{
    const lf_landblock_t *landblock =
        lf_world_landblock(scout->body->world, lf_cell_landblock(position->cell));
    return landblock && !lf_cell_is_indoors(position->cell) && lf_room_over(landblock, position);
}

lf_foothold_t lf_scout_start_at(lf_scout_t *scout, const lf_position_t *player)
{
    scout->is_in_leak = is_in_leak(scout, player);
    lf_foothold_t foothold;
    if (lf_scout_settle(scout, player, &foothold))
        return foothold;
    const lf_plane_t floor = {lf_vec3(0, 0, 1), -player->origin.z};
    return (lf_foothold_t){*player, {floor, player->cell, .valid = true}};
}

// Only approaching counts, so that a scout which starts inside something can walk out.
static bool approaches(const lf_position_t *from, const lf_position_t *to,
                       const lf_position_t *thing)
{
    return lf_level_distance(to, thing) < lf_level_distance(from, thing);
}

static bool meets_stuck_spot(const lf_scout_t *scout, const lf_position_t *from)
{
    const lf_position_t *here = &scout->body->position;
    LF_ARRAY_EACH (const lf_position_t, stuck_spot, &scout->stuck_spots) {
        if (lf_is_near(here, stuck_spot, STUCK_SPOT_METRES) && approaches(from, here, stuck_spot))
            return true;
    }
    return false;
}

static bool has_crossed_an_edge(const lf_scout_t *scout, const lf_foothold_t *from)
{
    const lf_vec3_t step = lf_position_delta(&from->position, &scout->body->position);
    const float rise = lf_vec3_dot(from->contact.plane.normal, step);
    return !scout->crosses_edges && (rise < -EDGE_METRES || rise > KERB_METRES);
}

static bool has_dropped(const lf_scout_t *scout, const lf_position_t *from)
{
    const lf_body_t *body = scout->body;
    return !scout->crosses_edges &&
           from->origin.z - body->position.origin.z > body->model->step_up * body->scale;
}

static bool has_entered_through_wall(const lf_scout_t *scout, const lf_position_t *from)
{
    const lf_position_t *here = &scout->body->position;
    return here->cell != from->cell && !lf_cell_is_indoors(from->cell) && !scout->is_in_leak &&
           is_in_leak(scout, here);
}

// True if a body that the step touched ends the walk.
static bool touch_ends_walk(lf_scout_t *scout, const lf_move_report_t *report,
                            lf_walk_options_t options, lf_walk_result_t *walk)
{
    walk->met = NULL;
    for (uint32_t i = 0; i < report->touched_count; i++) {
        const lf_body_t *other = report->touched[i];
        if (!(other->state & LF_STATE_ETHEREAL)) {
            scout->was_blocked = true;
            walk->met = other;
        } else if (other->state & LF_STATE_REPORT_COLLISIONS
                       ? approaches(&walk->end.position, &scout->body->position, &other->position)
                       : options.stops_at_doors) {
            walk->met = other;
            return true;
        }
    }
    return false;
}

// Returns the length of the step that it tried.
static float advance(lf_scout_t *scout, const lf_foothold_t *from, lf_vec3_t direction,
                     float length, lf_move_report_t *report)
{
    lf_body_t *body = scout->body;
    lf_body_move(body, lf_vec3_scale(direction, length), report);
    scout->steps++;
    if (length > SHORT_STEP_METRES && has_crossed_an_edge(scout, from)) {
        scout->was_blocked = true;
        lf_body_stand(body, &from->position, &from->contact);
        return advance(scout, from, direction, SHORT_STEP_METRES, report);
    }
    if (scout->is_in_leak && !body->on_walkable && is_in_leak(scout, &body->position)) {
        // No step finds the floor there. The real player falls the last few millimetres of each.
        lf_position_t landing = body->position;
        landing.origin.z = from->position.origin.z;
        lf_body_stand(body, &landing, &from->contact);
    }
    return length;
}

// False if the walk must end before this step.
static bool step(lf_scout_t *scout, const lf_position_t *aim, lf_walk_options_t options,
                 lf_walk_result_t *walk)
{
    const lf_body_t *body = scout->body;
    const lf_vec3_t left = lf_level_delta(&body->position, aim);
    const float metres = lf_vec3_length(left);
    lf_move_report_t report;
    const float length = advance(scout, &walk->end, lf_vec3_scale(left, 1 / metres),
                                 fminf(metres - options.short_metres, STEP_METRES), &report);

    if (touch_ends_walk(scout, &report, options, walk) ||
        has_entered_through_wall(scout, &walk->end.position))
        return false;
    if (meets_stuck_spot(scout, &walk->end.position) || has_dropped(scout, &walk->end.position)) {
        scout->was_blocked = true;
        return false;
    }
    return body->on_walkable && (options.slides || !body->sliding) &&
           metres - lf_level_distance(&body->position, aim) >= LEAST_PROGRESS * length;
}

lf_walk_result_t lf_scout_walk(lf_scout_t *scout, const lf_foothold_t *from,
                               const lf_position_t *aim, lf_walk_options_t options)
{
    lf_walk_result_t walk = {.end = *from};
    if (!lf_body_stand(scout->body, &from->position, &from->contact))
        return walk;
    while (lf_level_distance(&walk.end.position, aim) > options.short_metres + ARRIVED_METRES) {
        if (!step(scout, aim, options, &walk))
            return walk;
        walk.end = foothold_of(scout->body);
    }
    return (lf_walk_result_t){.arrived = true, .end = walk.end};
}
