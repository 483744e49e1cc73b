#include "path/smooth.h"

// A runner turns a little early or late.
#define CLEARANCE_METRES 0.35f
#define SAME_SPOT_METRES 0.2f

// What a corner sees is not all in one run, so a second pass finds more to cut.
enum {
    CUTTING_PASSES = 2,
    WIDENING_PASS = CUTTING_PASSES,
};

static bool leads_to(lf_scout_t *scout, const lf_footing_t *from, const lf_footing_t *to)
{
    const lf_stride_t stride = lf_scout_walk(scout, from, &to->position, (lf_manner_t){0});
    return stride.arrived && lf_is_near(&stride.end.position, &to->position, SAME_SPOT_METRES);
}

// Looks for the next corner by halving, having tried the trail's end first.
static void cut(lf_smoother_t *self)
{
    lf_trail_t *trail = self->trail;
    const bool fresh = !self->bad;
    if (fresh) {
        self->good = self->corner + 1;
        self->bad = trail->count;
    }
    const size_t tried = fresh ? self->bad - 1 : (self->good + self->bad) / 2;
    if (leads_to(self->scout, &trail->items[self->corner], &trail->items[tried]))
        self->good = tried;
    else
        self->bad = tried;
    if (self->bad - self->good > 1)
        return;
    LF_ARRAY_REMOVE(trail, self->corner + 1, self->good - self->corner - 1);
    self->corner++;
    self->bad = 0;
}

static lf_vec3_t direction(const lf_footing_t *from, const lf_footing_t *to)
{
    lf_vec3_t delta = lf_level_delta(&from->position, &to->position);
    return lf_vec3_normalize(&delta) ? delta : lf_vec3(0, 0, 0);
}

// Moves the next corner away from what it goes round.
static void widen(lf_smoother_t *self)
{
    lf_footing_t *corner = &self->trail->items[++self->corner];
    const lf_footing_t *before = corner - 1, *after = corner + 1;
    lf_vec3_t outward = lf_vec3_add(direction(before, corner), direction(after, corner));
    if (!lf_vec3_normalize(&outward))
        return;
    const lf_position_t aim =
        lf_position_moved(&corner->position, lf_vec3_scale(outward, CLEARANCE_METRES));
    const lf_stride_t stride = lf_scout_walk(self->scout, corner, &aim, (lf_manner_t){0});
    if (stride.arrived && leads_to(self->scout, before, &stride.end) &&
        leads_to(self->scout, &stride.end, after))
        *corner = stride.end;
}

bool lf_smoother_step(lf_smoother_t *smoother)
{
    if (smoother->corner + 2 >= smoother->trail->count) {
        smoother->corner = 0;
        return ++smoother->pass <= WIDENING_PASS;
    }
    if (smoother->pass < CUTTING_PASSES)
        cut(smoother);
    else
        widen(smoother);
    return true;
}
