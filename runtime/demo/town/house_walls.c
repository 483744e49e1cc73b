#include "base/random.h"
#include "demo/mesh/dress.h"
#include "demo/town/house_parts.h"

// How far things stand out from a wall. They differ, so that where two cross neither flickers.
#define PANE_PROUD 0.03f
#define BRACE_PROUD 0.04f
#define RAIL_PROUD 0.06f
#define POST_PROUD 0.08f
#define PLATE_PROUD 0.10f

#define PLINTH_HEIGHT 0.4f
#define PORCH_DEPTH 1.75f
#define PORCH_HALF_WIDTH 1.5f
#define LIT_WINDOW_CHANCE 0.35

// One wall being trimmed. Faces are added in its own axes.
typedef struct mason {
    const lf_house_plan_t *plan;
    lf_wall_t wall;
    lf_faces_t *faces;
    lf_random_t *random;
} mason_t;

static lf_material_t wall_material(const lf_house_plan_t *plan, int storey)
{
    return storey ? plan->house->upper_walls : plan->house->lower_walls;
}

static bool is_framed(const lf_house_plan_t *plan, lf_material_t material)
{
    const bool plaster =
        material >= LF_MATERIAL_PLASTER_WHITE && material <= LF_MATERIAL_PLASTER_BLUE;
    return plaster && lf_house_has(plan, LF_HOUSE_FRAMED);
}

// Drops the faces since `first` that look in a direction from which nobody sees them.
static void drop_facing(lf_faces_t *faces, size_t first, lf_vec3_t direction)
{
    lf_vec3_normalize(&direction);
    for (size_t i = faces->count; i-- > first;)
        if (lf_vec3_dot(faces->items[i].plane.normal, direction) > 0.9f)
            LF_ARRAY_REMOVE(faces, i, 1);
}

// Both of its ends must meet other timbers.
static void add_timber(const mason_t *mason, float x0, float z0, float x1, float z1, float proud)
{
    const float thickness = 0.1f + 1.4f * proud;
    const lf_vec3_t from = {x0, proud - thickness / 2, z0};
    const lf_vec3_t to = {x1, from.y, z1};
    const size_t first = mason->faces->count;
    lf_faces_beam(mason->faces, from, to, thickness, LF_MATERIAL_TIMBER);
    drop_facing(mason->faces, first, lf_vec3(0, -1, 0));
    drop_facing(mason->faces, first, lf_vec3_sub(to, from));
    drop_facing(mason->faces, first, lf_vec3_sub(from, to));
}

static void add_slab(const mason_t *mason, float x0, float z0, float x1, float z1, float proud,
                     lf_material_t material)
{
    const size_t first = mason->faces->count;
    lf_faces_block(mason->faces, lf_vec3(x0, 0, z0), lf_vec3(x1, proud, z1), material);
    drop_facing(mason->faces, first, lf_vec3(0, -1, 0));
}

static lf_material_t dressing(const mason_t *mason)
{
    const lf_material_t material = wall_material(mason->plan, mason->wall.storey);
    const bool wooden = is_framed(mason->plan, material) || material == LF_MATERIAL_PLANKS_DARK;
    return wooden ? LF_MATERIAL_TIMBER : LF_MATERIAL_ASHLAR;
}

static void add_flower_box(const mason_t *mason, float x)
{
    const float top = LF_WINDOW_SILL - 0.12f;
    add_slab(mason, x - 0.55f, top - 0.2f, x + 0.55f, top, 0.32f, LF_MATERIAL_PLANKS);
    for (int side = -1; side <= 1; side += 2)
        lf_span_two_sided(lf_faces_picture(mason->faces,
                                           lf_vec3(x + 0.26f * (float)side, 0.24f, top - 0.05f),
                                           0.6f, 0.5f, LF_MATERIAL_FLOWERS));
}

static void add_pane(const mason_t *mason, float x, float sill, float width, float height)
{
    const bool lit = lf_random_chance(mason->random, LIT_WINDOW_CHANCE);
    lf_faces_picture(mason->faces, lf_vec3(x, PANE_PROUD, sill), width, height,
                     lit ? LF_MATERIAL_WINDOW_LIT : LF_MATERIAL_WINDOW);
}

static void add_window(const mason_t *mason, float x, bool open)
{
    const float half = LF_WINDOW_WIDTH / 2;
    const float sill = LF_WINDOW_SILL;
    const float head = sill + LF_WINDOW_HEIGHT;
    if (!open)
        add_pane(mason, x, sill, LF_WINDOW_WIDTH, LF_WINDOW_HEIGHT);
    add_slab(mason, x - half - 0.15f, sill - 0.12f, x + half + 0.15f, sill, 0.16f, dressing(mason));
    add_slab(mason, x - half - 0.15f, head, x + half + 0.15f, head + 0.18f, 0.12f, dressing(mason));
    if (!lf_house_has(mason->plan, LF_HOUSE_SHUTTERS))
        return;
    for (int side = -1; side <= 1; side += 2)
        lf_faces_picture(mason->faces, lf_vec3(x + (half + 0.24f) * (float)side, 0.11f, sill),
                         0.46f, LF_WINDOW_HEIGHT, LF_MATERIAL_SHUTTER);
    if (mason->wall.side == LF_WALL_FRONT)
        add_flower_box(mason, x);
}

static void add_door_frame(const mason_t *mason, float x)
{
    const float half = LF_DOOR_WIDTH / 2;
    const float top = LF_DOOR_HEIGHT;
    add_slab(mason, x - half - 0.22f, 0, x - half, top, 0.12f, dressing(mason));
    add_slab(mason, x + half, 0, x + half + 0.22f, top, 0.12f, dressing(mason));
    add_slab(mason, x - half - 0.35f, top, x + half + 0.35f, top + 0.26f, 0.15f, dressing(mason));
}

static void frame_bay(const mason_t *mason, int bay, lf_bay_t kind)
{
    const lf_wall_t *wall = &mason->wall;
    const float x = lf_wall_bay_x(wall, bay);
    const float half = wall->length / (float)wall->bays / 2;
    const float rail = LF_WINDOW_SILL - 0.1f;
    if (bay > 0)
        add_timber(mason, x - half, 0, x - half, wall->height, POST_PROUD);
    if (kind == LF_BAY_DOOR)
        return;
    add_timber(mason, x - half, rail, x + half, rail, RAIL_PROUD);
    for (int side = -1; side <= 1; side += 2) {
        const float post = x + half * (float)side;
        const float stud = x + (LF_WINDOW_WIDTH / 2 + 0.08f) * (float)side;
        if (kind == LF_BAY_BLANK) {
            add_timber(mason, post, rail, x + 0.1f * (float)side, wall->height - 0.1f, BRACE_PROUD);
            continue;
        }
        add_timber(mason, stud, 0, stud, wall->height, BRACE_PROUD + 0.01f);
        add_timber(mason, post, 0.1f, stud, rail, BRACE_PROUD);
    }
}

// The posts or quoins at a wall's two ends, and the band along its foot.
static void add_edges(const mason_t *mason)
{
    const lf_wall_t *wall = &mason->wall;
    const float half = wall->length / 2;
    const bool wooden = dressing(mason) == LF_MATERIAL_TIMBER;
    const float width = wooden ? 0.22f : 0.45f;
    add_slab(mason, -half - POST_PROUD, 0, -half + width, wall->height, POST_PROUD,
             dressing(mason));
    add_slab(mason, half - width, 0, half, wall->height, POST_PROUD, dressing(mason));
    if (wall->storey > 0)
        add_slab(mason, -half - PLATE_PROUD, -0.12f, half, 0.14f, PLATE_PROUD, dressing(mason));
    if (wooden && wall->storey == mason->plan->top)
        add_timber(mason, -half, wall->height - 0.08f, half, wall->height - 0.08f, PLATE_PROUD);
    if (wall->storey > 0)
        return;

    const float ground = -lf_storey_floor(0);
    const float gap = wall->side == LF_WALL_FRONT ? LF_DOOR_WIDTH / 2 + 0.22f : 0;
    const float door = wall->side == LF_WALL_FRONT ? mason->plan->door_x : 0;
    add_slab(mason, -half - PLATE_PROUD, ground, door - gap, PLINTH_HEIGHT, PLATE_PROUD,
             LF_MATERIAL_RUBBLE);
    add_slab(mason, door + gap, ground, half, PLINTH_HEIGHT, PLATE_PROUD, LF_MATERIAL_RUBBLE);
}

static void add_joist_ends(const mason_t *mason, float overhang)
{
    const int count = mason->wall.bays * 4;
    for (int i = 0; i <= count; i++) {
        const float x = (mason->wall.length - 0.2f) * ((float)i / (float)count - 0.5f);
        const float z = mason->wall.height - 0.2f;
        lf_faces_beam(mason->faces, lf_vec3(x, 0, z), lf_vec3(x, overhang + 0.06f, z), 0.17f,
                      LF_MATERIAL_TIMBER);
    }
}

static void add_gable(const mason_t *mason)
{
    const float half = mason->wall.length / 2;
    const float foot = mason->wall.height;
    const float rise = half * mason->plan->pitch;
    const lf_material_t material = mason->plan->house->upper_walls;
    const lf_vec3_t corners[] = {{half, 0, foot}, {-half, 0, foot}, {0, 0, foot + rise}};
    lf_faces_sheet(mason->faces, corners, LF_COUNT(corners), material);
    add_pane(mason, 0, foot + 0.7f, 0.8f, 0.9f);
    add_slab(mason, -0.55f, foot + 0.58f, 0.55f, foot + 0.7f, 0.14f, dressing(mason));
    if (!is_framed(mason->plan, material))
        return;
    const float collar = foot + 1.7f;
    const float reach = half * (1 - 1.7f / rise);
    add_timber(mason, -reach, collar, reach, collar, RAIL_PROUD);
    add_timber(mason, 0, collar, 0, foot + rise, POST_PROUD);
    for (int i = -1; i <= 1; i += 2) {
        const float side = (float)i;
        add_timber(mason, 0.48f * side, foot, 0.48f * side, collar, POST_PROUD);
        add_timber(mason, half * 0.62f * side, foot, 0.55f * side, collar, BRACE_PROUD);
    }
}

static void trim_wall(const mason_t *mason)
{
    const lf_house_plan_t *plan = mason->plan;
    const lf_wall_t *wall = &mason->wall;
    const size_t first = mason->faces->count;
    add_edges(mason);
    for (int bay = 0; bay < wall->bays; bay++) {
        const lf_bay_t kind = lf_wall_bay(plan, wall, bay);
        if (kind == LF_BAY_DOOR)
            add_door_frame(mason, lf_wall_bay_x(wall, bay));
        else if (kind != LF_BAY_BLANK)
            add_window(mason, lf_wall_bay_x(wall, bay), kind == LF_BAY_OPEN_WINDOW);
        if (is_framed(plan, wall_material(plan, wall->storey)))
            frame_bay(mason, bay, kind);
    }
    if (wall->storey == 0 && wall->side == LF_WALL_FRONT && lf_house_has(plan, LF_HOUSE_JETTY))
        add_joist_ends(mason, lf_storey_outside(plan, 1).high.y);

    const bool flank = wall->side == LF_WALL_LEFT || wall->side == LF_WALL_RIGHT;
    if (lf_storey_has_rafters(plan, wall->storey) &&
        flank != lf_house_has(plan, LF_HOUSE_GABLE_FRONT))
        add_gable(mason);
    lf_span_move(lf_faces_from(mason->faces, first), &wall->frame);
}

// A little gabled roof over the door, `depth` out from the wall.
static void add_canopy(const lf_house_plan_t *plan, lf_shell_t *shell, float half_width,
                       float depth)
{
    const float eaves = lf_storey_floor(0) + LF_DOOR_HEIGHT + 0.25f;
    const lf_roof_t roof = {depth / 2, half_width, 0.6f, 0.2f, plan->house->roof};
    lf_span_move(lf_faces_roof(&shell->drawn, &roof),
                 &(lf_frame_t){{plan->door_x, depth / 2, eaves}, lf_quat_from_heading(90)});
    const lf_vec3_t left = {plan->door_x - half_width, depth - 0.1f, eaves};
    const lf_vec3_t middle = {plan->door_x, left.y, eaves};
    lf_faces_beam(&shell->drawn, left, lf_vec3(plan->door_x + half_width, left.y, eaves), 0.16f,
                  LF_MATERIAL_TIMBER);
    lf_faces_beam(&shell->drawn, middle, lf_vec3(middle.x, left.y, eaves + half_width * roof.pitch),
                  0.12f, LF_MATERIAL_TIMBER);
}

static void add_entrance(const lf_house_plan_t *plan, lf_shell_t *shell)
{
    const bool porch = lf_house_has(plan, LF_HOUSE_PORCH);
    const float half = porch ? PORCH_HALF_WIDTH : LF_DOOR_WIDTH / 2 + 0.3f;
    const float depth = porch ? PORCH_DEPTH : 0.6f;
    const float floor = lf_storey_floor(0);
    lf_faces_solid_block(&shell->drawn, &shell->solid, lf_vec3(plan->door_x - half, 0, 0),
                         lf_vec3(plan->door_x + half, depth, floor), LF_MATERIAL_FLAGSTONES);
    if (porch || !lf_house_has(plan, LF_HOUSE_JETTY))
        add_canopy(plan, shell, half, depth);
    for (int side = -1; side <= 1 && porch; side += 2) {
        const float x = plan->door_x + (half - 0.1f) * (float)side;
        lf_faces_solid_block(&shell->drawn, &shell->solid, lf_vec3(x - 0.09f, depth - 0.19f, floor),
                             lf_vec3(x + 0.09f, depth - 0.01f, floor + LF_DOOR_HEIGHT + 0.25f),
                             LF_MATERIAL_TIMBER);
    }
}

// A banner on a bracket, square to the street.
static void add_sign(const lf_house_plan_t *plan, lf_shell_t *shell)
{
    const lf_bounds_t upper = lf_storey_outside(plan, 1);
    const lf_vec3_t root = {upper.low.x + 0.15f, upper.high.y, upper.low.z + 2.1f};
    lf_faces_beam(&shell->drawn, root, lf_vec3(root.x, root.y + 1.6f, root.z), 0.08f,
                  LF_MATERIAL_IRON);
    const lf_span_t banner =
        lf_faces_picture(&shell->drawn, lf_vec3(0, 0, -2.2f), 1.1f, 2.2f, LF_MATERIAL_BANNER);
    lf_span_move(lf_span_two_sided(banner),
                 &(lf_frame_t){{root.x, root.y + 0.9f, root.z}, lf_quat_from_heading(90)});
}

static void add_storey_body(const lf_house_plan_t *plan, lf_shell_t *shell, int storey)
{
    lf_bounds_t box = lf_storey_outside(plan, storey);
    if (storey == 0)
        box.low.z = 0;
    const size_t bottom = shell->drawn.count;
    lf_faces_solid_block(&shell->drawn, &shell->solid, box.low, box.high,
                         wall_material(plan, storey));
    // The top is never seen, and the bottom only under a jetty.
    LF_ARRAY_REMOVE(&shell->drawn, bottom + 1, 1);
    if (storey != 1 || !lf_house_has(plan, LF_HOUSE_JETTY))
        LF_ARRAY_REMOVE(&shell->drawn, bottom, 1);
}

void lf_house_add_walls(const lf_house_plan_t *plan, lf_shell_t *shell)
{
    lf_random_t random = {plan->interior.first_cell};
    for (int storey = 0; storey <= plan->top; storey++) {
        add_storey_body(plan, shell, storey);
        for (int side = 0; side < LF_WALL_SIDES; side++)
            trim_wall(&(mason_t){plan, lf_house_wall(plan, storey, side), &shell->drawn, &random});
    }
    add_entrance(plan, shell);
    if (lf_house_has(plan, LF_HOUSE_INN))
        add_sign(plan, shell);
}
