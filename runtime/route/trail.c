#include "route/trail.h"

#include "base/alloc.h"
#include "route/write.h"

// A runner follows the ground, so a height counts only where it may be another floor's.
#define CLIMB_METRES 1.0f

// A walker takes a far point for a sign of a teleport.
#define LONGEST_LEG_METRES 150.0f

static void free_deed(lf_waypoint_t *deed)
{
    if (deed)
        free(lf_unconst(deed->text));
    free(deed);
}

void lf_trail_free(lf_trail_t *trail)
{
    LF_ARRAY_EACH (lf_trail_mark_t, mark, &trail->marks)
        free_deed(mark->deed);
    LF_ARRAY_FREE(&trail->marks);
    trail->is_broken = false;
}

// ---- Adding

void lf_trail_step(lf_trail_t *trail, const lf_position_t *position)
{
    const size_t count = trail->marks.count;
    const bool begins_run = trail->is_broken || !count;
    if (lf_trail_is_full(trail) ||
        (!begins_run && lf_position_distance(&trail->marks.items[count - 1].position, position) <
                            LF_TRAIL_STEP_METRES))
        return;
    LF_ARRAY_PUSH(&trail->marks, (lf_trail_mark_t){*position, .begins_run = begins_run});
    trail->is_broken = false;
}

void lf_trail_do(lf_trail_t *trail, const lf_waypoint_t *deed)
{
    if (lf_trail_is_full(trail))
        return;
    lf_waypoint_t *copy = lf_copy(deed, sizeof *deed);
    copy->text = deed->text ? lf_strdup(deed->text) : NULL;
    LF_ARRAY_PUSH(&trail->marks, (lf_trail_mark_t){.deed = copy});
    lf_trail_break(trail);
}

void lf_trail_break(lf_trail_t *trail)
{
    trail->is_broken = true;
}

bool lf_trail_back_off(lf_trail_t *trail, const lf_position_t *place, float metres)
{
    size_t kept = trail->marks.count;
    for (size_t i = kept; !trail->is_broken && i-- > 0;) {
        const lf_trail_mark_t *mark = &trail->marks.items[i];
        const bool is_near = lf_position_distance(&mark->position, place) <= metres;
        if (!is_near && kept < trail->marks.count)
            break;
        kept = is_near ? i : kept;
        trail->is_broken = is_near && mark->begins_run;
        if (mark->begins_run)
            break;
    }
    const bool was_near = kept < trail->marks.count;
    trail->marks.count = kept;
    return was_near;
}

// ---- Choosing the points, by the method of Douglas and Peucker

// How far a step lies from a leg. Over 1 is too far.
static float straying(const lf_position_t *from, lf_vec3_t leg, const lf_position_t *step)
{
    const lf_vec3_t to_step = lf_position_delta(from, step);
    const float square = leg.x * leg.x + leg.y * leg.y;
    const float along = square > 0 ? (to_step.x * leg.x + to_step.y * leg.y) / square : 0;
    const lf_vec3_t off = lf_vec3_sub(to_step, lf_vec3_scale(leg, LF_CLAMP(along, 0, 1)));
    return fmaxf(hypotf(off.x, off.y) / LF_TRAIL_SWERVE_METRES, fabsf(off.z) / CLIMB_METRES);
}

// The step between two that must be a point as well, or 0.
static size_t corner_between(const lf_trail_mark_t *marks, size_t first, size_t last)
{
    enum {
        MOST_STEPS = 2048, // in one leg. It bounds the work, however the trail winds.
    };
    if (last - first > MOST_STEPS)
        return first + (last - first) / 2;
    const lf_vec3_t leg = lf_position_delta(&marks[first].position, &marks[last].position);
    size_t corner = 0;
    float worst = 1;
    for (size_t i = first + 1; i < last; i++) {
        const float amount = straying(&marks[first].position, leg, &marks[i].position);
        if (amount > worst) {
            worst = amount;
            corner = i;
        }
    }
    const bool is_long = last - first > 1 && lf_vec3_length(leg) > LONGEST_LEG_METRES;
    return !corner && is_long ? first + (last - first) / 2 : corner;
}

static void add_point(lf_route_t *route, const lf_position_t *position)
{
    LF_ARRAY_PUSH(&route->waypoints,
                  (lf_waypoint_t){LF_WAYPOINT_POINT, .point = lf_route_point_of(position)});
}

static void add_run(lf_route_t *route, const lf_trail_mark_t *marks, size_t first, size_t last)
{
    LF_ARRAY(size_t) ahead = {0}; // the nearest last
    add_point(route, &marks[first].position);
    if (last > first)
        LF_ARRAY_PUSH(&ahead, last);
    while (ahead.count) {
        const size_t corner = corner_between(marks, first, ahead.items[ahead.count - 1]);
        if (corner) {
            LF_ARRAY_PUSH(&ahead, corner);
        } else {
            first = ahead.items[--ahead.count];
            add_point(route, &marks[first].position);
        }
    }
    LF_ARRAY_FREE(&ahead);
}

lf_route_t *lf_trail_route(const lf_trail_t *trail, lf_route_kind_t kind)
{
    lf_route_t *route = lf_alloc(sizeof *route);
    route->kind = kind;
    const lf_trail_mark_t *marks = trail->marks.items;
    for (size_t first = 0, end; first < trail->marks.count; first = end) {
        end = first + 1;
        if (marks[first].deed) {
            LF_ARRAY_PUSH(&route->waypoints, *marks[first].deed);
            continue;
        }
        while (end < trail->marks.count && !marks[end].deed && !marks[end].begins_run)
            end++;
        add_run(route, marks, first, end - 1);
    }
    return route;
}
