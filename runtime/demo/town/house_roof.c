#include "demo/mesh/dress.h"
#include "demo/town/house_parts.h"

#define EAVES_OVERHANG 0.5f
#define DORMER_SPACING 4.2f
#define SPIRE_HEIGHT 9.0f

lf_span_t lf_faces_roof(lf_faces_t *faces, const lf_roof_t *roof)
{
    const size_t first = faces->count;
    const bool thatched = roof->material == LF_MATERIAL_THATCH;
    const float thickness = roof->overhang * (thatched ? 1 : 0.45f);
    const float x = roof->half_length + roof->overhang;
    const float ridge = roof->half_span * roof->pitch;
    const float eaves = -roof->overhang * roof->pitch;
    for (int side = -1; side <= 1; side += 2) {
        const float y = (roof->half_span + roof->overhang) * (float)side;
        const lf_vec3_t end[] = {
            {-x, 0, ridge}, {-x, y, eaves}, {-x, y, eaves + thickness}, {-x, 0, ridge + thickness}};
        const lf_span_t slope = lf_faces_prism(faces, end, LF_COUNT(end), lf_vec3(2 * x, 0, 0), 0);
        LF_ARRAY_EACH (lf_face_t, face, &slope) {
            const bool covered = thatched || face->plane.normal.z > 0.1f;
            lf_span_dress((lf_span_t){face, 1}, covered ? roof->material : LF_MATERIAL_TIMBER);
        }
    }
    const float cap = ridge + thickness - 0.04f;
    lf_faces_beam(faces, lf_vec3(-x - 0.04f, 0, cap), lf_vec3(x + 0.04f, 0, cap), thickness,
                  thatched ? LF_MATERIAL_THATCH : LF_MATERIAL_TIMBER);
    return lf_faces_from(faces, first);
}

// In the roof's axes, on the slope toward +y.
static void add_dormer(lf_faces_t *faces, const lf_roof_t *roof, float x, lf_material_t walls)
{
    const float half = 0.75f;
    const float depth = 2.6f;
    const float front = roof->half_span - 0.7f;
    const float foot = 0.7f * roof->pitch;
    const float eaves = foot + 1.35f;
    const lf_roof_t cover = {depth / 2, half, 0.8f, 0.25f, roof->material};
    const lf_vec3_t face[] = {{x - half, front, foot},
                              {x + half, front, foot},
                              {x + half, front, eaves},
                              {x, front, eaves + half * cover.pitch},
                              {x - half, front, eaves}};
    lf_span_dress(lf_faces_prism(faces, face, LF_COUNT(face), lf_vec3(0, -depth, 0), 0), walls);
    lf_faces_picture(faces, lf_vec3(x, front + 0.03f, foot + 0.4f), 0.9f, 0.9f, LF_MATERIAL_WINDOW);
    lf_span_move(lf_faces_roof(faces, &cover),
                 &(lf_frame_t){{x, front - depth / 2, eaves}, lf_quat_from_heading(90)});
}

static void add_chimney(const lf_house_plan_t *plan, lf_faces_t *faces, float top)
{
    const bool bricked = plan->house->lower_walls != LF_MATERIAL_RUBBLE;
    const lf_material_t material = bricked ? LF_MATERIAL_BRICK : LF_MATERIAL_RUBBLE;
    const float x = -plan->house->width / 2;
    const float y = LF_CHIMNEY_Y;
    lf_faces_block(faces, lf_vec3(x - 0.3f, y - 0.95f, 0), lf_vec3(x, y + 0.95f, 2.2f), material);
    lf_faces_block(faces, lf_vec3(x - 0.25f, y - 0.55f, 0), lf_vec3(x + 0.38f, y + 0.55f, top),
                   material);
    lf_faces_block(faces, lf_vec3(x - 0.35f, y - 0.65f, top),
                   lf_vec3(x + 0.48f, y + 0.65f, top + 0.16f), LF_MATERIAL_ASHLAR);
    static const lf_ring_t pot[] = {{0.2f, 0}, {0.14f, 0.55f}, {0, 0.5f}};
    for (int side = -1; side <= 1; side += 2)
        lf_span_shift(lf_faces_turned(faces, pot, LF_COUNT(pot), 6, LF_MATERIAL_PLASTER_ROSE),
                      lf_vec3(x + 0.06f, y + 0.28f * (float)side, top + 0.16f));
}

static void add_pitched_roof(const lf_house_plan_t *plan, lf_shell_t *shell, lf_vec3_t centre,
                             lf_vec3_t size)
{
    const bool turned = lf_house_has(plan, LF_HOUSE_GABLE_FRONT);
    const lf_frame_t frame = {centre, lf_quat_from_heading(turned ? 90 : 0)};
    const lf_roof_t roof = {(turned ? size.y : size.x) / 2, (turned ? size.x : size.y) / 2,
                            plan->pitch, EAVES_OVERHANG, plan->house->roof};
    const float rise = roof.half_span * roof.pitch;

    const size_t first = shell->drawn.count;
    lf_faces_roof(&shell->drawn, &roof);
    const int dormers = lf_house_has(plan, LF_HOUSE_DORMERS) ? (int)(size.x / DORMER_SPACING) : 0;
    for (int i = 0; i < dormers; i++)
        add_dormer(&shell->drawn, &roof, DORMER_SPACING * ((float)i - (float)(dormers - 1) / 2),
                   plan->house->upper_walls);
    lf_span_move(lf_faces_from(&shell->drawn, first), &frame);

    const float x = -roof.half_length;
    const lf_vec3_t gable[] = {{x, -roof.half_span, 0}, {x, roof.half_span, 0}, {x, 0, rise}};
    lf_span_move(lf_faces_prism(&shell->solid, gable, LF_COUNT(gable), lf_vec3(-2 * x, 0, 0), 0),
                 &frame);
    add_chimney(plan, &shell->drawn, centre.z + (turned ? 0.7f * rise : rise + 0.5f));
}

// One side of a tower's top, in axes whose +y leads out through it.
static void add_battlement(lf_faces_t *faces, float half)
{
    enum {
        MERLONS = 5
    };
    const float out = half + 0.5f;
    const float step = 2 * out / (2 * MERLONS + 1);
    lf_faces_block(faces, lf_vec3(-out, out - step, 0.4f), lf_vec3(out - step, out, 1.1f),
                   LF_MATERIAL_ASHLAR);
    for (int i = 0; i < MERLONS; i++) {
        const float x = -out + 2 * step * (float)i;
        lf_faces_block(faces, lf_vec3(x, out - step, 1.1f), lf_vec3(x + step, out, 1.9f),
                       LF_MATERIAL_ASHLAR);
        lf_faces_block(faces, lf_vec3(x + 1.25f * step, half, -0.6f),
                       lf_vec3(x + 1.75f * step, out - 0.1f, 0), LF_MATERIAL_RUBBLE);
    }
    for (int side = -1; side <= 1; side += 2)
        lf_faces_picture(faces, lf_vec3(half * 0.58f * (float)side, half + 0.14f, -8.2f), 2.1f,
                         4.4f, LF_MATERIAL_BANNER);
}

static void add_tower_top(const lf_house_plan_t *plan, lf_shell_t *shell, lf_vec3_t centre,
                          float half)
{
    lf_faces_t *faces = &shell->drawn;
    const size_t first = faces->count;
    lf_faces_block(faces, lf_vec3(-half - 0.5f, -half - 0.5f, 0),
                   lf_vec3(half + 0.5f, half + 0.5f, 0.4f), LF_MATERIAL_ASHLAR);
    for (int side = 0; side < LF_WALL_SIDES; side++) {
        const size_t start = faces->count;
        add_battlement(faces, half);
        lf_span_move(lf_faces_from(faces, start),
                     &(lf_frame_t){.rotation = lf_quat_from_heading(90 * (float)side)});
    }
    const lf_ring_t drum[] = {{half - 1.3f, 0.4f}, {half - 1.3f, 2.7f}};
    const lf_ring_t spire[] = {{0, 2.6f},
                               {half - 0.6f, 2.6f},
                               {half - 0.6f, 2.6f},
                               {half - 2, 4.4f},
                               {0, 2.6f + SPIRE_HEIGHT}};
    lf_faces_turned(faces, drum, LF_COUNT(drum), 8, LF_MATERIAL_ASHLAR);
    lf_faces_turned(faces, spire, LF_COUNT(spire), 8, plan->house->roof);
    lf_faces_beam(faces, lf_vec3(0, 0, SPIRE_HEIGHT + 2), lf_vec3(0, 0, SPIRE_HEIGHT + 5), 0.1f,
                  LF_MATERIAL_IRON);
    const lf_vec3_t pennant[] = {
        {0, 0, SPIRE_HEIGHT + 4}, {2.6f, 0.6f, SPIRE_HEIGHT + 4.4f}, {0, 0, SPIRE_HEIGHT + 5}};
    lf_span_two_sided(lf_faces_sheet(faces, pennant, LF_COUNT(pennant), LF_MATERIAL_CLOTH_RED));
    lf_span_shift(lf_faces_from(faces, first), centre);
}

void lf_house_add_roof(const lf_house_plan_t *plan, lf_shell_t *shell)
{
    const lf_bounds_t top = lf_storey_outside(plan, plan->top);
    const lf_vec3_t size = lf_vec3_sub(top.high, top.low);
    const lf_vec3_t centre = {0, top.low.y + size.y / 2, top.high.z};
    if (lf_house_has(plan, LF_HOUSE_TOWER))
        add_tower_top(plan, shell, centre, size.x / 2);
    else
        add_pitched_roof(plan, shell, centre, size);
}
