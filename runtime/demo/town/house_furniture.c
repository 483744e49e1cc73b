#include "demo/props/props.h"
#include "demo/town/house_parts.h"

// From a way through the house to any furniture: a human's radius, and a little more.
#define WAY_CLEARANCE 0.6f
#define WAY_SAMPLE_METRES 0.2f
#define TORCH_HEIGHT 1.5f

typedef enum room_use {
    HALL = 1,
    TAPROOM = 2,
    COTTAGE = 4, // the back of a house with one storey
    BEDROOM = 8,
    STORE = 16,
    LOOKOUT = 32,
    CELLAR = 64,
    WIDE = 128, // an item for wide houses only
} room_use_t;

// `x` counts from the wall at -x, or if negative from the one at +x. `y` counts from the back
// wall, or if negative from the front one.
static const struct item {
    unsigned uses;
    lf_prop_t prop;
    float x, y, heading;
} items[] = {
    {HALL | TAPROOM, LF_PROP_HEARTH, 0.01f, LF_CHIMNEY_Y + LF_WALL_THICKNESS, 90},
    {HALL | TAPROOM, LF_PROP_TABLE, 3.3f, -1.3f, 0},
    {HALL, LF_PROP_RUG, 3.3f, -1.3f, 0},
    {HALL, LF_PROP_BARREL, -0.45f, -0.45f, 0},
    {HALL | WIDE, LF_PROP_BOOKCASE, -0.25f, -2.2f, 270},
    {HALL | WIDE, LF_PROP_TABLE, -3, -1.4f, 90},
    {TAPROOM, LF_PROP_TABLE, 3.3f, -3.9f, 0},
    {TAPROOM, LF_PROP_TABLE, -4.9f, -4.2f, 0},
    {TAPROOM, LF_PROP_TABLE, -4.9f, -1, 0},
    {TAPROOM, LF_PROP_RUG, 1.9f, -2.6f, 90},
    {TAPROOM, LF_PROP_COUNTER, -2.1f, -2.2f, 270},
    {TAPROOM, LF_PROP_DRESSER, -0.27f, -2.2f, 270},
    {TAPROOM, LF_PROP_BARREL, -0.45f, -0.45f, 0},
    {TAPROOM, LF_PROP_CRATES, -1, 0.5f, 0},

    {COTTAGE, LF_PROP_BED, 0.7f, 1.1f, 0},
    {COTTAGE, LF_PROP_CHEST, 2.1f, 0.33f, 0},
    {COTTAGE, LF_PROP_DRESSER, 4.1f, 0.27f, 0},

    {BEDROOM, LF_PROP_BED, 1.1f, -0.7f, 270},
    {BEDROOM, LF_PROP_CHEST, 2.52f, -0.7f, 90},
    {BEDROOM, LF_PROP_RUG, 4.3f, -2, 0},
    {BEDROOM, LF_PROP_CHEST, -0.33f, -1.1f, 270},
    {BEDROOM | WIDE, LF_PROP_BED, -1.1f, 0.7f, 90},
    {BEDROOM | WIDE, LF_PROP_TABLE, -3.6f, -1.4f, 0},

    {LOOKOUT, LF_PROP_RUG, 4, -3.2f, 0},
    {LOOKOUT, LF_PROP_TABLE, 4, -3.2f, 0},

    {STORE, LF_PROP_BARREL, 0.45f, -0.45f, 0},
    {STORE, LF_PROP_BARREL, 1.32f, -0.45f, 40},
    {STORE, LF_PROP_BARREL, 0.45f, -1.32f, 80},
    {STORE, LF_PROP_CRATES, 3.4f, -0.47f, 180},
    {STORE, LF_PROP_CHEST, 5, -0.33f, 180},
    {STORE, LF_PROP_DRESSER, -0.27f, -1.5f, 270},
    {CELLAR, LF_PROP_TORCH, 2.3f, -0.01f, 180},
    {CELLAR | WIDE, LF_PROP_BARREL, -0.45f, 0.45f, 10},
    {CELLAR | WIDE, LF_PROP_BARREL, -1.32f, 0.45f, 50},
    {CELLAR | WIDE, LF_PROP_BARREL, -2.19f, 0.45f, 90},
    {CELLAR | WIDE, LF_PROP_BARREL, -0.45f, 1.32f, 130},
    {CELLAR | WIDE, LF_PROP_CRATES, -4.4f, 0.47f, 0},
    {CELLAR | WIDE, LF_PROP_CRATES, -0.47f, 3.4f, 270},
    {CELLAR | WIDE, LF_PROP_TABLE, -4.2f, -3.6f, 90},
    {CELLAR | WIDE, LF_PROP_RUG, -4.2f, -3.6f, 90},
    {CELLAR | WIDE, LF_PROP_BARREL, 7.2f, -0.45f, 0},
    {CELLAR | WIDE, LF_PROP_BARREL, 8.07f, -0.45f, 70},
    {CELLAR | WIDE, LF_PROP_BOOKCASE, -4.6f, -0.25f, 180},
    {CELLAR | WIDE, LF_PROP_TORCH, -3.1f, 0.01f, 0},
};

static unsigned storey_uses(const lf_house_plan_t *plan, int storey)
{
    if (lf_house_has(plan, LF_HOUSE_TOWER))
        return storey == plan->top ? LOOKOUT : STORE;
    if (storey == LF_CELLAR_STOREY)
        return STORE | CELLAR;
    if (storey > 0)
        return BEDROOM;
    if (lf_house_has(plan, LF_HOUSE_INN))
        return TAPROOM;
    return plan->lowest == plan->top ? HALL | COTTAGE : HALL;
}

static float distance_outside(float value, float low, float high)
{
    return fmaxf(0, fmaxf(low - value, value - high));
}

static bool blocks_way(const lf_way_t *way, const lf_frame_t *frame, lf_bounds_t bulk)
{
    for (size_t i = 1; i < way->count; i++) {
        const lf_vec3_t from = lf_frame_to_local(frame, way->items[i - 1].feet);
        const lf_vec3_t to = lf_frame_to_local(frame, way->items[i].feet);
        const int samples = 1 + (int)(lf_vec3_length(lf_vec3_sub(to, from)) / WAY_SAMPLE_METRES);
        for (int sample = 0; sample <= samples; sample++) {
            const lf_vec3_t at = lf_vec3_lerp(from, to, (float)sample / (float)samples);
            const float gap = hypotf(distance_outside(at.x, bulk.low.x, bulk.high.x),
                                     distance_outside(at.y, bulk.low.y, bulk.high.y));
            if (fabsf(at.z) < 1 && gap < WAY_CLEARANCE)
                return true;
        }
    }
    return false;
}

static void place_item(lf_house_plan_t *plan, lf_bounds_t room, const struct item *item)
{
    const float up = item->prop == LF_PROP_TORCH ? TORCH_HEIGHT : 0;
    const lf_frame_t frame = {{item->x + (item->x < 0 ? room.high.x : room.low.x),
                               item->y + (item->y < 0 ? room.high.y : room.low.y), room.low.z + up},
                              lf_quat_from_heading(item->heading)};
    const lf_bounds_t bulk = lf_prop_bulk(item->prop);
    const bool in_the_way =
        blocks_way(&plan->way_down, &frame, bulk) || blocks_way(&plan->way_up, &frame, bulk);
    if (bulk.high.z == 0 || !in_the_way)
        lf_interior_furnish(&plan->interior, item->prop, frame.origin, item->heading);
}

static void hang_lantern(lf_house_plan_t *plan, float x, float y, float hook)
{
    lf_interior_furnish(&plan->interior, LF_PROP_LANTERN, lf_vec3(x, y, hook - LF_LANTERN_HEIGHT),
                        0);
}

static void light_storey(lf_house_plan_t *plan, int storey, lf_bounds_t room, bool wide)
{
    const bool parted = storey == 0 && plan->partition_y != 0;
    const float y = ((parted ? plan->partition_y : room.low.y) + room.high.y) / 2;
    const float hook = room.high.z + (lf_storey_has_rafters(plan, storey) ? LF_COLLAR_RISE : 0);
    if (wide) {
        hang_lantern(plan, room.low.x / 2, y, hook);
        hang_lantern(plan, room.high.x / 2, y, hook);
    } else {
        hang_lantern(plan, 0, y, hook);
    }
    if (parted)
        hang_lantern(plan, 0, plan->partition_y - 1, hook);
}

void lf_house_furnish(lf_house_plan_t *plan)
{
    const bool wide = plan->house->width >= 12;
    for (int storey = plan->lowest; storey <= plan->top; storey++) {
        const lf_bounds_t room = lf_storey_inside(plan, storey);
        for (const struct item *item = items; item < items + LF_COUNT(items); item++)
            if (item->uses & storey_uses(plan, storey) && (wide || !(item->uses & WIDE)))
                place_item(plan, room, item);
        light_storey(plan, storey, room, wide);
    }
}
