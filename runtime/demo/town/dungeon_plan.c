#include "demo/layout.h"
#include "demo/town/dungeon.h"

typedef enum ceiling {
    FLAT,
    VAULT_X, // a round vault that runs east and west
    VAULT_Y,
} ceiling_t;

typedef struct chamber {
    lf_vec3_t low, high;
    ceiling_t ceiling;
    float rise;
} chamber_t;

static const chamber_t chambers[] = {
    // The upper floor, at z = 0.
    {{24, -26, 0}, {36, -12, 4}, VAULT_Y, 2.5f},     // entrance hall
    {{28, -32, 0}, {32, -26, 2.6f}, VAULT_Y, 1.2f},  // passage
    {{24, -44, 0}, {36, -32, 4.2f}, FLAT, 0},        // guardroom
    {{18, -40, 0}, {24, -36, 2.6f}, VAULT_X, 1.2f},  // passage
    {{8, -43, 0}, {18, -33, 4}, VAULT_X, 1.5f},      // storeroom
    {{36, -40, 0}, {38, -36, 2.6f}, VAULT_X, 1.2f},  // passage
    {{38, -40, 0}, {42, -36, 4}, FLAT, 0},           // corner
    {{38, -54, 0}, {42, -40, 2.6f}, VAULT_Y, 1.2f},  // to the great hall's balcony
    {{28, -54, -6}, {32, -44, 2.6f}, VAULT_Y, 1.2f}, // great stairs

    // The middle floor, at z = -6.
    {{18, -82, -6}, {42, -54, 4}, VAULT_Y, 4},         // great hall
    {{12, -70, -6}, {18, -66, -3.4f}, VAULT_X, 1.2f},  // passage
    {{2, -74, -6}, {12, -62, -2}, VAULT_Y, 2},         // library
    {{42, -70, -6}, {48, -66, -3.4f}, VAULT_X, 1.2f},  // passage
    {{48, -70, -12}, {64, -66, -3.4f}, VAULT_X, 1.2f}, // ramp

    // The lowest floor, at z = -12.
    {{64, -76, -12}, {82, -60, -7.5f}, FLAT, 0},       // crypt
    {{71, -84, -12}, {75, -76, -9.4f}, VAULT_Y, 1.2f}, // passage
    {{66, -100, -12}, {80, -84, -7}, VAULT_Y, 3},      // sanctum
};

lf_interior_t lf_dungeon_plan(void)
{
    lf_interior_t dungeon = {.first_cell = lf_cell_id(LF_DUNGEON_LANDBLOCK, LF_FIRST_INDOOR_CELL),
                             .frame = LF_FRAME_IDENTITY};
    for (const chamber_t *chamber = chambers; chamber < chambers + LF_COUNT(chambers); chamber++) {
        const lf_room_t room = {
            .low = chamber->low,
            .high = chamber->high,
            .lining = {LF_MATERIAL_DUNGEON_FLOOR, LF_MATERIAL_DUNGEON_WALL,
                       LF_MATERIAL_DUNGEON_WALL},
            .vault = {chamber->rise, .round = true, .along_y = chamber->ceiling == VAULT_Y},
        };
        LF_ARRAY_PUSH(&dungeon.rooms, room);
    }
    return dungeon;
}
