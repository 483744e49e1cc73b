#include "path/smooth.h"

// A runner turns a little early or late.
#define CLEARANCE_METRES 0.35f
#define SAME_SPOT_METRES 0.2f

// The points that a corner can reach are not contiguous, so a second pass finds more to cut.
enum {
    CUTTING_PASSES = 2,
    WIDENING_PASS = CUTTING_PASSES,
};

static bool leads_to(lf_scout_t *scout, const lf_foothold_t *from, const lf_foothold_t *to)
{
    const lf_walk_result_t walk = lf_scout_walk(scout, from, &to->position, (lf_walk_options_t){0});
    return walk.arrived && lf_is_near(&walk.end.position, &to->position, SAME_SPOT_METRES);
}

// Looks for the next corner by binary search, after trying the path's end.
static void cut(lf_smoother_t *self)
{
    lf_path_t *path = self->path;
    const bool fresh = !self->bad;
    if (fresh) {
        self->good = self->corner + 1;
        self->bad = path->count;
    }
    const size_t tried = fresh ? self->bad - 1 : (self->good + self->bad) / 2;
    if (leads_to(self->scout, &path->items[self->corner], &path->items[tried]))
        self->good = tried;
    else
        self->bad = tried;
    if (self->bad - self->good > 1)
        return;
    LF_ARRAY_REMOVE(path, self->corner + 1, self->good - self->corner - 1);
    self->corner++;
    self->bad = 0;
}

static lf_vec3_t direction(const lf_foothold_t *from, const lf_foothold_t *to)
{
    lf_vec3_t delta = lf_level_delta(&from->position, &to->position);
    return lf_vec3_normalize(&delta) ? delta : lf_vec3(0, 0, 0);
}

// Moves the next corner away from what it goes round.
static void widen(lf_smoother_t *self)
{
    lf_foothold_t *corner = &self->path->items[++self->corner];
    const lf_foothold_t *before = corner - 1, *after = corner + 1;
    lf_vec3_t outward = lf_vec3_add(direction(before, corner), direction(after, corner));
    if (!lf_vec3_normalize(&outward))
        return;
    const lf_position_t aim =
        lf_position_moved(&corner->position, lf_vec3_scale(outward, CLEARANCE_METRES));
    const lf_walk_result_t walk = lf_scout_walk(self->scout, corner, &aim, (lf_walk_options_t){0});
    if (walk.arrived && leads_to(self->scout, before, &walk.end) &&
        leads_to(self->scout, &walk.end, after))
        *corner = walk.end;
}

bool lf_smoother_step(lf_smoother_t *smoother)
{
    if (smoother->corner + 2 >= smoother->path->count) {
        smoother->corner = 0;
        return ++smoother->pass <= WIDENING_PASS;
    }
    if (smoother->pass < CUTTING_PASSES)
        cut(smoother);
    else
        widen(smoother);
    return true;
}
