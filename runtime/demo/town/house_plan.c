#include "demo/town/house_plan.h"

#include <stdio.h>

#include "demo/town/ground.h"

#define GROUND_FLOOR_Z 0.15f
#define LOFT_WALL_HEIGHT 2.4f
#define JETTY_METRES 0.5f
#define BAY_METRES 2.8f
#define LANDING_METRES 1.8f
#define STAIR_RUN 4.4f
#define BACK_ROOM_DEPTH 3.9f
#define TWO_ROOM_DEPTH 9.0f // houses this deep have a back room

float lf_storey_floor(int storey)
{
    return GROUND_FLOOR_Z + LF_STOREY_HEIGHT * (float)storey;
}

lf_bounds_t lf_storey_outside(const lf_house_plan_t *plan, int storey)
{
    const lf_house_t *house = plan->house;
    const bool loft = storey > 0 && lf_storey_has_rafters(plan, storey);
    const float height = loft ? LOFT_WALL_HEIGHT + LF_SLAB_THICKNESS : LF_STOREY_HEIGHT;
    const float front = storey > 0 && lf_house_has(plan, LF_HOUSE_JETTY) ? JETTY_METRES : 0;
    const float floor = lf_storey_floor(storey);
    return (lf_bounds_t){{-house->width / 2, -house->depth, floor},
                         {house->width / 2, front, floor + height}};
}

lf_bounds_t lf_storey_inside(const lf_house_plan_t *plan, int storey)
{
    const lf_bounds_t outside = lf_storey_outside(plan, storey);
    const float wall = LF_WALL_THICKNESS;
    return (lf_bounds_t){lf_vec3_add(outside.low, lf_vec3(wall, wall, 0)),
                         lf_vec3_sub(outside.high, lf_vec3(wall, wall, LF_SLAB_THICKNESS))};
}

lf_wall_t lf_house_wall(const lf_house_plan_t *plan, int storey, lf_wall_side_t side)
{
    const lf_bounds_t box = lf_storey_outside(plan, storey);
    const lf_vec3_t size = lf_vec3_sub(box.high, box.low);
    const bool flank = side == LF_WALL_LEFT || side == LF_WALL_RIGHT;
    const lf_frame_t centre = {{0, box.low.y + size.y / 2, box.low.z},
                               lf_quat_from_heading(90 * (float)side)};
    const lf_vec3_t foot =
        lf_frame_from_local(&centre, lf_vec3(0, (flank ? size.x : size.y) / 2, 0));
    const float length = flank ? size.y : size.x;
    return (lf_wall_t){storey, side,   {foot, centre.rotation},
                       length, size.z, (int)roundf(length / BAY_METRES)};
}

float lf_wall_bay_x(const lf_wall_t *wall, int bay)
{
    return wall->length * (((float)bay + 0.5f) / (float)wall->bays - 0.5f);
}

lf_bay_t lf_wall_bay(const lf_house_plan_t *plan, const lf_wall_t *wall, int bay)
{
    const lf_vec3_t at = lf_frame_from_local(&wall->frame, lf_vec3(lf_wall_bay_x(wall, bay), 0, 0));
    const bool on_street = wall->storey == 0 && wall->side == LF_WALL_FRONT;
    if (on_street && fabsf(at.x - plan->door_x) < 1)
        return LF_BAY_DOOR;
    if (lf_house_has(plan, LF_HOUSE_TOWER)) {
        if (wall->storey == plan->top)
            return LF_BAY_OPEN_WINDOW;
        return bay == wall->bays / 2 ? LF_BAY_WINDOW : LF_BAY_BLANK;
    }
    if (on_street)
        return lf_house_has(plan, LF_HOUSE_OPEN_WINDOWS) ? LF_BAY_OPEN_WINDOW : LF_BAY_WINDOW;
    if (wall->side == LF_WALL_FRONT)
        return LF_BAY_WINDOW;
    if (wall->side == LF_WALL_BACK)
        return bay == 0 || bay == wall->bays - 1 ? LF_BAY_WINDOW : LF_BAY_BLANK;
    const bool at_chimney = wall->side == LF_WALL_LEFT && fabsf(at.y - LF_CHIMNEY_Y) < 1.8f;
    const bool at_partition = wall->storey == 0 && fabsf(at.y - plan->partition_y) < 0.8f;
    return at_chimney || at_partition ? LF_BAY_BLANK : LF_BAY_WINDOW;
}

static lf_lining_t storey_lining(const lf_house_plan_t *plan, int storey)
{
    if (storey == LF_CELLAR_STOREY)
        return (lf_lining_t){LF_MATERIAL_DUNGEON_FLOOR, LF_MATERIAL_BRICK, LF_MATERIAL_PLANKS_DARK};
    if (lf_house_has(plan, LF_HOUSE_TOWER))
        return (lf_lining_t){LF_MATERIAL_PLANKS, LF_MATERIAL_ASHLAR, LF_MATERIAL_PLANKS_DARK};
    const bool paved = storey == 0 && plan->lowest == 0;
    return (lf_lining_t){paved ? LF_MATERIAL_FLAGSTONES : LF_MATERIAL_PLANKS,
                         storey ? LF_MATERIAL_PLASTER_WHITE : LF_MATERIAL_PLASTER_CREAM,
                         LF_MATERIAL_PLANKS};
}

// A room in the thickness of a wall or a floor.
static void add_gap(lf_house_plan_t *plan, lf_vec3_t a, lf_vec3_t b, lf_vec3_t exit)
{
    const lf_room_t room = {
        .low = {LF_MIN(a.x, b.x), LF_MIN(a.y, b.y), LF_MIN(a.z, b.z)},
        .high = {LF_MAX(a.x, b.x), LF_MAX(a.y, b.y), LF_MAX(a.z, b.z)},
        .lining = {LF_MATERIAL_TIMBER, LF_MATERIAL_TIMBER, LF_MATERIAL_TIMBER},
        .exit = exit,
    };
    LF_ARRAY_PUSH(&plan->interior.rooms, room);
}

static void add_openings(lf_house_plan_t *plan, const lf_wall_t *wall)
{
    for (int bay = 0; bay < wall->bays; bay++) {
        const lf_bay_t kind = lf_wall_bay(plan, wall, bay);
        if (kind != LF_BAY_DOOR && kind != LF_BAY_OPEN_WINDOW)
            continue;
        const bool door = kind == LF_BAY_DOOR;
        const float x = lf_wall_bay_x(wall, bay);
        const float half = (door ? LF_DOOR_WIDTH : LF_WINDOW_WIDTH) / 2;
        const lf_vec3_t inner = {x - half, -LF_WALL_THICKNESS, door ? 0 : LF_WINDOW_SILL};
        const lf_vec3_t outer = {x + half, 0,
                                 door ? LF_DOOR_HEIGHT : LF_WINDOW_SILL + LF_WINDOW_HEIGHT};
        add_gap(plan, lf_frame_from_local(&wall->frame, inner),
                lf_frame_from_local(&wall->frame, outer),
                lf_quat_rotate(wall->frame.rotation, lf_vec3(0, 1, 0)));
    }
}

// Cuts the back room off `front`, and joins the two by a doorway.
static void add_back_room(lf_house_plan_t *plan, lf_room_t *front)
{
    lf_room_t back = *front;
    back.high.y = plan->partition_y - LF_PARTITION_THICKNESS / 2;
    front->low.y = plan->partition_y + LF_PARTITION_THICKNESS / 2;
    LF_ARRAY_PUSH(&plan->interior.rooms, back);
    const float half = LF_DOOR_WIDTH / 2;
    add_gap(plan, lf_vec3(plan->landing_x - half, back.high.y, back.low.z),
            lf_vec3(plan->landing_x + half, front->low.y, back.low.z + LF_DOOR_HEIGHT),
            lf_vec3(0, 0, 0));
}

static void add_storey(lf_house_plan_t *plan, int storey)
{
    const lf_bounds_t inside = lf_storey_inside(plan, storey);
    lf_room_t room = {
        .low = inside.low, .high = inside.high, .lining = storey_lining(plan, storey)};
    if (lf_storey_has_rafters(plan, storey)) {
        const lf_vec3_t size = lf_vec3_sub(inside.high, inside.low);
        room.vault.along_y = lf_house_has(plan, LF_HOUSE_GABLE_FRONT);
        room.vault.rise = plan->pitch * (room.vault.along_y ? size.x : size.y) / 2;
    }
    if (storey == 0 && plan->partition_y != 0)
        add_back_room(plan, &room);
    LF_ARRAY_PUSH(&plan->interior.rooms, room);

    if (storey < plan->top)
        add_gap(
            plan, lf_vec3(plan->stair_foot_x, plan->back_y, inside.high.z),
            lf_vec3(plan->stair_head_x, plan->back_y + LF_STAIR_WIDTH, lf_storey_floor(storey + 1)),
            lf_vec3(0, 0, 0));
    for (int side = 0; side < LF_WALL_SIDES && storey >= 0; side++) {
        const lf_wall_t wall = lf_house_wall(plan, storey, side);
        add_openings(plan, &wall);
    }
}

static void add_waypoint(lf_way_t *way, const char *prefix, const char *name, lf_vec3_t feet)
{
    lf_walk_stop_t waypoint = {.feet = feet};
    snprintf(waypoint.name, sizeof waypoint.name, "%s%s", prefix, name);
    LF_ARRAY_PUSH(way, waypoint);
}

static void trace_entrance(const lf_house_plan_t *plan, lf_way_t *way)
{
    const float floor = lf_storey_floor(0);
    add_waypoint(way, "", "street", lf_vec3(plan->door_x, 2.2f, 0));
    add_waypoint(way, "", "hall", lf_vec3(plan->door_x, -1.8f, floor));
    if (plan->partition_y != 0)
        add_waypoint(way, "", "passage", lf_vec3(plan->landing_x, plan->partition_y + 1, floor));
    add_waypoint(way, "", "landing",
                 lf_vec3(plan->landing_x, plan->back_y + LF_STAIR_WIDTH + 1, floor));
}

static void trace_ways(lf_house_plan_t *plan)
{
    const float foot_x = plan->stair_foot_x - LANDING_METRES / 2;
    const float head_x = plan->landing_x;
    const float stair_y = plan->back_y + LF_STAIR_WIDTH / 2;
    const float aisle_y = plan->back_y + LF_STAIR_WIDTH + 1;

    if (plan->lowest == LF_CELLAR_STOREY) {
        lf_way_t *way = &plan->way_down;
        const float floor = lf_storey_floor(LF_CELLAR_STOREY);
        trace_entrance(plan, way);
        add_waypoint(way, "cellar", "_head", lf_vec3(head_x, stair_y, lf_storey_floor(0)));
        add_waypoint(way, "cellar", "_foot", lf_vec3(foot_x, stair_y, floor));
        add_waypoint(way, "cellar", "", lf_vec3(foot_x, aisle_y, floor));
    }

    lf_way_t *way = &plan->way_up;
    trace_entrance(plan, way);
    for (int storey = 1; storey <= plan->top; storey++) {
        char name[] = "floor_0";
        name[sizeof name - 2] = (char)('0' + storey);
        const char *prefix = storey == plan->top ? "loft" : name;
        const float below = lf_storey_floor(storey - 1);
        add_waypoint(way, prefix, "_aisle", lf_vec3(foot_x, aisle_y, below));
        add_waypoint(way, prefix, "_foot", lf_vec3(foot_x, stair_y, below));
        add_waypoint(way, prefix, "_head", lf_vec3(head_x, stair_y, lf_storey_floor(storey)));
        add_waypoint(way, prefix, "", lf_vec3(head_x, aisle_y, lf_storey_floor(storey)));
    }
}

static lf_house_plan_t plan_house(const lf_house_t *house)
{
    lf_house_plan_t plan = {
        .house = house,
        .lowest = house->features & LF_HOUSE_CELLAR ? LF_CELLAR_STOREY : 0,
        .top = house->storeys - 1,
        .stair_foot_x = -house->width / 2 + LF_WALL_THICKNESS + LANDING_METRES,
        .back_y = -house->depth + LF_WALL_THICKNESS,
        .pitch =
            house->roof == LF_MATERIAL_THATCH || house->features & LF_HOUSE_GABLE_FRONT ? 1 : 0.8f,
    };
    plan.stair_head_x = plan.stair_foot_x + STAIR_RUN;
    plan.landing_x = plan.stair_head_x + LANDING_METRES / 2;
    if (house->depth >= TWO_ROOM_DEPTH && plan.top > 0)
        plan.partition_y = plan.back_y + BACK_ROOM_DEPTH;
    // A door by the stairs leaves a narrow house's hall free for furniture.
    const lf_wall_t front = lf_house_wall(&plan, 0, LF_WALL_FRONT);
    const bool central = plan.top == 0 || lf_house_has(&plan, LF_HOUSE_TOWER);
    plan.door_x = lf_wall_bay_x(&front, central ? front.bays / 2 : LF_MAX(2, front.bays / 2));

    for (int storey = plan.lowest; storey <= plan.top; storey++)
        add_storey(&plan, storey);
    trace_ways(&plan);
    return plan;
}

// Puts a house on the ground, and numbers its cells after those of the houses before it.
static void site_house(lf_house_plan_t *plan, const lf_house_plans_t *earlier)
{
    const lf_house_t *house = plan->house;
    const lf_position_t front = lf_on_ground(house->town, house->x, house->y, house->heading);
    const uint16_t landblock = lf_cell_landblock(front.cell);
    plan->interior.frame = lf_position_frame(&front);
    plan->interior.first_cell = lf_cell_id(landblock, LF_FIRST_INDOOR_CELL);
    LF_ARRAY_EACH (const lf_house_plan_t, other, earlier)
        if (lf_cell_landblock(other->interior.first_cell) == landblock)
            plan->interior.first_cell += (uint32_t)other->interior.rooms.count;
}

lf_house_plans_t lf_house_plans_make(void)
{
    lf_house_plans_t plans = {0};
    for (size_t i = 0; i < lf_house_count; i++) {
        lf_house_plan_t plan = plan_house(&lf_houses[i]);
        site_house(&plan, &plans);
        LF_ARRAY_PUSH(&plans, plan);
    }
    return plans;
}

void lf_house_plans_free(lf_house_plans_t *plans)
{
    LF_ARRAY_EACH (lf_house_plan_t, plan, plans) {
        lf_interior_free(&plan->interior);
        LF_ARRAY_FREE(&plan->way_down);
        LF_ARRAY_FREE(&plan->way_up);
    }
    LF_ARRAY_FREE(plans);
}
