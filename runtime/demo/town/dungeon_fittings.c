#include "demo/indoors/stairs.h"
#include "demo/mesh/dress.h"
#include "demo/props/props.h"
#include "demo/town/dungeon.h"

#define RIB_SPACING 4.0f

// The great stairs, and the ramp to the crypt.
static const lf_flight_t flights[] = {
    {{30, -54, -6}, 0, 4, 10, 6, 24, false, LF_MATERIAL_FLAGSTONES, LF_MATERIAL_DUNGEON_FLOOR},
    {{64, -68, -12}, 270, 4, 16, 6, 0, false, LF_MATERIAL_DUNGEON_FLOOR, LF_MATERIAL_NONE},
};

static const lf_bounds_t platforms[] = {
    {{36, -57.5f, -0.5f}, {42, -54, 0}},      // the balcony
    {{68, -100, -12}, {78, -91.5f, -11.75f}}, // the sanctum's dais
    {{69, -100, -11.75f}, {77, -92.5f, -11.5f}},
};

static const lf_vec3_t railings[][2] = {
    {{36.1f, -57.4f, 0}, {42, -57.4f, 0}},
    {{36.1f, -54, 0}, {36.1f, -57.3f, 0}},
};

// Rows of `count` things, `step` apart.
static const struct colonnade {
    lf_vec3_t foot, step;
    int count;
    float height;
} colonnades[] = {
    {{24, -59, -6}, {0, -6, 0}, 4, 13.5f},      {{36, -59, -6}, {0, -6, 0}, 4, 13.5f},
    {{27, -35, 0}, {6, 0, 0}, 2, 4.2f},         {{27, -41, 0}, {6, 0, 0}, 2, 4.2f},
    {{69.5f, -64.5f, -12}, {7, 0, 0}, 2, 4.5f}, {{69.5f, -71.5f, -12}, {7, 0, 0}, 2, 4.5f},
};

static const struct row {
    lf_prop_t prop;
    lf_vec3_t origin;
    float heading;
    int count;
    lf_vec3_t step;
} rows[] = {
    // The entrance hall, the guardroom and the storeroom.
    {LF_PROP_STANDING_STONES, {30, -15, 0}, 180, 1, {0, 0, 0}},
    {LF_PROP_BRAZIER, {25.6f, -24.2f, 0}, 0, 2, {8.8f, 0, 0}},
    {LF_PROP_TORCH, {26, -12, 2}, 180, 2, {8, 0, 0}},
    {LF_PROP_BANNER, {24, -21, 1.2f}, 90, 1, {0, 0, 0}},
    {LF_PROP_BANNER, {36, -21, 1.2f}, 270, 1, {0, 0, 0}},
    {LF_PROP_TORCH, {26, -44, 2}, 0, 2, {8, 0, 0}},
    {LF_PROP_TORCH, {26, -32, 2}, 180, 2, {8, 0, 0}},
    {LF_PROP_TABLE, {25, -33, 0}, 0, 1, {0, 0, 0}},
    {LF_PROP_BARREL, {35.5f, -43.5f, 0}, 0, 2, {0, 0.9f, 0}},
    {LF_PROP_TORCH, {8, -38, 2}, 90, 1, {0, 0, 0}},
    {LF_PROP_TORCH, {18, -34.5f, 2}, 270, 2, {0, -7, 0}},
    {LF_PROP_BARREL, {8.5f, -42.5f, 0}, 0, 6, {0.9f, 0, 0}},
    {LF_PROP_CRATES, {9, -33.5f, 0}, 180, 3, {2, 0, 0}},
    {LF_PROP_TORCH, {42, -38, 1.8f}, 270, 2, {0, -10, 0}},
    {LF_PROP_TORCH, {28, -47.5f, 0}, 90, 2, {0, -4, -2.4f}},

    // The great hall and the library.
    {LF_PROP_BRAZIER, {26.5f, -62, -6}, 0, 2, {7, 0, 0}},
    {LF_PROP_BRAZIER, {26.5f, -74, -6}, 0, 2, {7, 0, 0}},
    {LF_PROP_TORCH, {18, -58, -3}, 90, 2, {0, -20, 0}},
    {LF_PROP_TORCH, {42, -62, -3}, 270, 2, {0, -14, 0}},
    {LF_PROP_TORCH, {26, -82, -3}, 0, 2, {8, 0, 0}},
    {LF_PROP_TORCH, {26, -82, 2}, 0, 2, {8, 0, 0}},
    {LF_PROP_TORCH, {24, -54, 2}, 180, 2, {13, 0, 0}},
    {LF_PROP_BANNER, {28.4f, -82, -3.5f}, 0, 3, {1.6f, 0, 0}},
    {LF_PROP_RUG, {30, -60, -6}, 90, 7, {0, -2.6f, 0}},
    {LF_PROP_TABLE, {30, -79.5f, -6}, 0, 1, {0, 0, 0}},
    {LF_PROP_BOOKCASE, {2.25f, -63.8f, -6}, 90, 5, {0, -2.1f, 0}},
    {LF_PROP_TABLE, {6, -68, -6}, 90, 1, {0, 0, 0}},
    {LF_PROP_TORCH, {7, -74, -4}, 0, 1, {0, 0, 0}},
    {LF_PROP_TORCH, {7, -62, -4}, 180, 1, {0, 0, 0}},

    // The ramp, the crypt and the sanctum.
    {LF_PROP_TORCH, {46, -70, -4.2f}, 0, 1, {0, 0, 0}},
    {LF_PROP_TORCH, {54, -70, -6.2f}, 0, 2, {8, 0, -3}},
    {LF_PROP_TOMB, {67, -61.3f, -12}, 180, 5, {3, 0, 0}},
    {LF_PROP_TOMB, {67, -74.7f, -12}, 0, 2, {12, 0, 0}},
    {LF_PROP_BRAZIER, {80, -68, -12}, 0, 1, {0, 0, 0}},
    {LF_PROP_TORCH, {68.5f, -60, -10}, 180, 2, {9, 0, 0}},
    {LF_PROP_TORCH, {69.5f, -76, -10}, 0, 2, {7, 0, 0}},
    {LF_PROP_STANDING_STONES, {73, -95, -11.5f}, 0, 1, {0, 0, 0}},
    {LF_PROP_BRAZIER, {68.5f, -90, -12}, 0, 2, {9, 0, 0}},
    {LF_PROP_TORCH, {69.5f, -100, -9}, 0, 2, {7, 0, 0}},
};

static void add_pillar(lf_interior_t *dungeon, lf_vec3_t foot, float height)
{
    const float half = 0.3f + height / 40;
    const lf_ring_t shaft[] = {{half, 0.5f}, {half * 0.85f, height - 1}, {half * 1.6f, height}};
    lf_span_shift(lf_faces_turned(&dungeon->drawn, shaft, LF_COUNT(shaft), 8, LF_MATERIAL_ASHLAR),
                  foot);
    const lf_vec3_t low = {-half, -half, 0};
    lf_span_shift(
        lf_faces_block(&dungeon->drawn, low, lf_vec3(half, half, 0.5f), LF_MATERIAL_DUNGEON_WALL),
        foot);
    lf_span_shift(lf_faces_box(&dungeon->solid, low, lf_vec3(half, half, height), 0), foot);
}

// Bands of paler stone over a vault, which break up its length.
static void add_ribs(lf_interior_t *dungeon, const lf_room_t *room)
{
    const lf_vec3_t along = room->vault.along_y ? lf_vec3(0, 1, 0) : lf_vec3(1, 0, 0);
    const float length = lf_vec3_dot(lf_vec3_sub(room->high, room->low), along);
    const int bays = (int)roundf(length / RIB_SPACING);
    lf_vec3_t section[LF_FACE_MAX_CORNERS];
    const size_t corners = lf_room_cross_section(room, section);
    for (int bay = 1; bay < bays; bay++) {
        const lf_vec3_t offset = lf_vec3_scale(along, length * (float)bay / (float)bays);
        for (size_t i = 2; i + 1 < corners; i++)
            lf_span_shift(lf_faces_beam(&dungeon->drawn, section[i], section[i + 1], 0.5f,
                                        LF_MATERIAL_ASHLAR),
                          offset);
    }
}

void lf_dungeon_fit(lf_interior_t *dungeon)
{
    for (size_t i = 0; i < LF_COUNT(flights); i++)
        lf_interior_add_flight(dungeon, &flights[i]);
    for (size_t i = 0; i < LF_COUNT(platforms); i++)
        lf_faces_solid_block(&dungeon->drawn, &dungeon->solid, platforms[i].low, platforms[i].high,
                             LF_MATERIAL_FLAGSTONES);
    for (size_t i = 0; i < LF_COUNT(railings); i++)
        lf_interior_add_railing(dungeon, railings[i][0], railings[i][1], LF_MATERIAL_IRON);
    for (const struct colonnade *row = colonnades; row < colonnades + LF_COUNT(colonnades); row++)
        for (int i = 0; i < row->count; i++)
            add_pillar(dungeon, lf_vec3_add_scaled(row->foot, row->step, (float)i), row->height);
    LF_ARRAY_EACH (const lf_room_t, room, &dungeon->rooms)
        if (room->vault.rise > 0)
            add_ribs(dungeon, room);
    for (const struct row *row = rows; row < rows + LF_COUNT(rows); row++)
        for (int i = 0; i < row->count; i++)
            lf_interior_furnish(dungeon, row->prop,
                                lf_vec3_add_scaled(row->origin, row->step, (float)i), row->heading);
}
