#include "demo/indoors/stairs.h"
#include "demo/mesh/dress.h"
#include "demo/town/house_parts.h"

#define BEAM_THICKNESS 0.22f
#define DADO_HEIGHT 0.85f

enum {
    STEPS_IN_A_FLIGHT = 14,
    RAFTER_PAIRS = 5, // odd, so that the middle collar carries the lantern
};

static void add_timber(lf_house_plan_t *plan, lf_vec3_t from, lf_vec3_t to, float thickness)
{
    lf_faces_beam(&plan->interior.drawn, from, to, thickness, LF_MATERIAL_TIMBER);
}

// The flight from this storey to the next, and the railings that keep movers on it.
static void add_stairs(lf_house_plan_t *plan, int storey)
{
    const float foot_x = plan->stair_foot_x;
    const float head_x = plan->stair_head_x;
    const float below = lf_storey_floor(storey);
    const float above = lf_storey_floor(storey + 1);
    const lf_flight_t flight = {
        .foot = {foot_x, plan->back_y + LF_STAIR_WIDTH / 2, below},
        .heading = 90,
        .width = LF_STAIR_WIDTH,
        .run = head_x - foot_x,
        .rise = above - below,
        .steps = STEPS_IN_A_FLIGHT,
        .open = storey > plan->lowest,
        .material = LF_MATERIAL_PLANKS,
        .risers = LF_MATERIAL_TIMBER,
    };
    lf_interior_add_flight(&plan->interior, &flight);

    const float y = plan->back_y + LF_STAIR_WIDTH + 0.05f;
    lf_interior_add_railing(&plan->interior, lf_vec3(foot_x, y, above), lf_vec3(head_x, y, above),
                            LF_MATERIAL_TIMBER);
    if (storey + 1 == plan->top)
        lf_interior_add_railing(&plan->interior, lf_vec3(foot_x - 0.05f, plan->back_y, above),
                                lf_vec3(foot_x - 0.05f, y - 0.1f, above), LF_MATERIAL_TIMBER);
    add_timber(plan, lf_vec3(foot_x, y - 0.08f, below + 0.05f),
               lf_vec3(head_x, y - 0.08f, above + 0.05f), 0.2f);
}

static void add_joists(lf_house_plan_t *plan, lf_bounds_t room)
{
    const float first = plan->back_y + LF_STAIR_WIDTH + BEAM_THICKNESS / 2;
    const int count = (int)roundf((room.high.y - first) / 1.3f);
    const float z = room.high.z - 0.04f;
    for (int i = 0; i < count; i++) {
        const float y = first + (room.high.y - first) * (float)i / (float)count;
        add_timber(plan, lf_vec3(room.low.x, y, z), lf_vec3(room.high.x, y, z), BEAM_THICKNESS);
    }
}

static void add_rafters(lf_house_plan_t *plan, lf_bounds_t room)
{
    const bool turned = lf_house_has(plan, LF_HOUSE_GABLE_FRONT);
    const lf_vec3_t half = lf_vec3_scale(lf_vec3_sub(room.high, room.low), 0.5f);
    const float length = turned ? half.y : half.x;
    const float span = turned ? half.x : half.y;
    const float rise = span * plan->pitch;
    const float collar = span - LF_COLLAR_RISE / plan->pitch;
    const size_t first = plan->interior.drawn.count;
    for (int i = 0; i < RAFTER_PAIRS; i++) {
        const float x = length * (2 * (float)i / (RAFTER_PAIRS - 1) - 1);
        add_timber(plan, lf_vec3(x, -span, 0), lf_vec3(x, 0, rise), 0.3f);
        add_timber(plan, lf_vec3(x, span, 0), lf_vec3(x, 0, rise), 0.3f);
        add_timber(plan, lf_vec3(x, -collar, LF_COLLAR_RISE), lf_vec3(x, collar, LF_COLLAR_RISE),
                   BEAM_THICKNESS);
    }
    const lf_vec3_t centre = {0, room.low.y + half.y, room.high.z};
    lf_span_move(lf_faces_from(&plan->interior.drawn, first),
                 &(lf_frame_t){centre, lf_quat_from_heading(turned ? 90 : 0)});
}

// The rest is added in a wall's axes, where its inner face is at y = -LF_WALL_THICKNESS.

static void add_panel(lf_faces_t *faces, float x0, float z0, float x1, float z1, float proud,
                      lf_material_t material)
{
    const float y = -LF_WALL_THICKNESS;
    lf_faces_block(faces, lf_vec3(x0, y + 0.01f, z0), lf_vec3(x1, y - proud, z1), material);
}

static void add_window(lf_faces_t *faces, float x, bool open)
{
    const float half = LF_WINDOW_WIDTH / 2;
    const float sill = LF_WINDOW_SILL;
    const float head = sill + LF_WINDOW_HEIGHT;
    add_panel(faces, x - half - 0.1f, sill - 0.1f, x + half + 0.1f, sill, 0.12f,
              LF_MATERIAL_TIMBER);
    add_panel(faces, x - half - 0.1f, head, x + half + 0.1f, head + 0.12f, 0.06f,
              LF_MATERIAL_TIMBER);
    if (!open) {
        lf_span_flip(lf_faces_picture(faces, lf_vec3(x, -LF_WALL_THICKNESS - 0.02f, sill),
                                      LF_WINDOW_WIDTH, LF_WINDOW_HEIGHT, LF_MATERIAL_WINDOW));
        return;
    }
    const float transom = sill + 0.65f * LF_WINDOW_HEIGHT;
    lf_faces_beam(faces, lf_vec3(x, -0.1f, sill), lf_vec3(x, -0.1f, head), 0.06f,
                  LF_MATERIAL_TIMBER);
    lf_faces_beam(faces, lf_vec3(x - half, -0.1f, transom), lf_vec3(x + half, -0.1f, transom),
                  0.05f, LF_MATERIAL_TIMBER);
}

static void trim_wall(lf_house_plan_t *plan, const lf_wall_t *wall)
{
    lf_faces_t *faces = &plan->interior.drawn;
    const size_t first = faces->count;
    const bool panelled = !lf_house_has(plan, LF_HOUSE_TOWER);
    const float half = wall->length / (float)wall->bays / 2;
    for (int bay = 0; bay < wall->bays; bay++) {
        const lf_bay_t kind = lf_wall_bay(plan, wall, bay);
        const float x = lf_wall_bay_x(wall, bay);
        if (kind == LF_BAY_WINDOW || kind == LF_BAY_OPEN_WINDOW)
            add_window(faces, x, kind == LF_BAY_OPEN_WINDOW);
        if (panelled && kind != LF_BAY_DOOR && wall->side != LF_WALL_BACK)
            add_panel(faces, x - half, 0, x + half, DADO_HEIGHT, 0.03f, LF_MATERIAL_PLANKS_DARK);
        const float post = bay ? x - half : x - half + LF_WALL_THICKNESS;
        if (panelled)
            add_panel(faces, post - 0.11f, 0, post + 0.11f, wall->height - LF_SLAB_THICKNESS, 0.1f,
                      LF_MATERIAL_TIMBER);
    }
    const float top = wall->height - LF_SLAB_THICKNESS;
    if (lf_storey_has_rafters(plan, wall->storey))
        add_panel(faces, -wall->length / 2, top - 0.16f, wall->length / 2, top, 0.12f,
                  LF_MATERIAL_TIMBER);
    lf_span_move(lf_faces_from(faces, first), &wall->frame);
}

// Panelling on both sides of the inner wall, between two posts.
static void trim_partition(lf_house_plan_t *plan, lf_bounds_t room, float from, float to)
{
    const float y = plan->partition_y;
    const float proud = LF_PARTITION_THICKNESS / 2 + 0.03f;
    lf_faces_block(&plan->interior.drawn, lf_vec3(from, y - proud, room.low.z),
                   lf_vec3(to, y + proud, room.low.z + DADO_HEIGHT), LF_MATERIAL_PLANKS_DARK);
    const int bays = (int)ceilf((to - from) / 2.6f);
    for (int i = 0; i <= bays; i++) {
        const float x = from + (to - from) * (float)i / (float)bays;
        add_timber(plan, lf_vec3(x, y, room.low.z), lf_vec3(x, y, room.high.z), 2 * proud + 0.06f);
    }
}

void lf_house_add_joinery(lf_house_plan_t *plan)
{
    for (int storey = plan->lowest; storey <= plan->top; storey++) {
        if (storey < plan->top)
            add_stairs(plan, storey);
        if (lf_storey_has_rafters(plan, storey))
            add_rafters(plan, lf_storey_inside(plan, storey));
        else
            add_joists(plan, lf_storey_inside(plan, storey));
        for (int side = 0; side < LF_WALL_SIDES && storey >= 0; side++) {
            const lf_wall_t wall = lf_house_wall(plan, storey, side);
            trim_wall(plan, &wall);
        }
    }
    if (plan->partition_y != 0) {
        const lf_bounds_t room = lf_storey_inside(plan, 0);
        const float jamb = LF_DOOR_WIDTH / 2 + 0.15f;
        trim_partition(plan, room, room.low.x, plan->landing_x - jamb);
        if (plan->landing_x + jamb < room.high.x)
            trim_partition(plan, room, plan->landing_x + jamb, room.high.x);
    }
}
