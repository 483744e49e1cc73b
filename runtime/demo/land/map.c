#include "demo/land/map.h"

#include "demo/land/terrain.h"

#define WAY(...)                                                                                   \
    {                                                                                              \
        sizeof((lf_land_spot_t[]){__VA_ARGS__}) / sizeof(lf_land_spot_t),                          \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

// clang-format off
const lf_land_map_t lf_land_maps[LF_LAND_MAP_COUNT] = {
    { // A green valley under mountains, with a lake south-east of the town.
        .town = LF_TERRAIN_TOWN,
        .radius = 12,
        .town_z = LF_TERRAIN_TOWN_Z,
        .water_z = 86,
        .hill_metres = 64,
        .wooded = 0.42f,
        .dry = 0.3f,
        .level = {-2, -2, 10, 10},
        .bare = {0, 0, 8, 8},
        .common = {2, -6, 5, 0},
        .lake = {13, -21, 40, -2},
        .river = WAY({42, 106}, {30, 72}, {37, 52}, {24, 31}, {28, 13}, {25, -6}, {34, -18},
                     {45, -34}, {38, -56}, {53, -98}),
        .roads = {
            WAY({8, 1}, {14, 1}, {19, 6}, {32, 6}, {40, 14}, {52, 14}, {62, 4}, {80, 4}),
            WAY({0, 1}, {-8, 1}, {-14, -5}, {-26, -5}, {-34, 3}, {-48, 3}, {-60, -9}, {-72, -9}),
            WAY({4, 8}, {4, 16}, {9, 21}, {9, 32}, {4, 37}, {4, 54}, {14, 64}, {14, 80}),
            WAY({4, -2}, {4, -12}, {-2, -18}, {-2, -28}, {6, -36}, {6, -50}, {-8, -64}, {-8, -72}),
            WAY({4, -10}, {9, -10}),
        },
        .peaks = {
            {{-20, 36}, 26, 230}, {{-22, 68}, 28, 290}, {{-58, 32}, 30, 260}, {{58, 44}, 28, 220},
            {{-42, -36}, 26, 150}, {{68, -26}, 24, 130}, {{22, -58}, 16, 70},
        },
    },
    { // A dry plain beside the sea.
        .town = LF_TERRAIN_FAR_TOWN,
        .radius = 8,
        .town_z = LF_TERRAIN_FAR_TOWN_Z,
        .water_z = 8,
        .hill_metres = 40,
        .wooded = 0.28f,
        .dry = 0.62f,
        .level = {-16, -16, 24, 24},
        .bare = {-9, -9, 17, 17},
        .common = {0, 0, 8, 8},
        .lake = {31, -90, 150, 100},
        .roads = {
            WAY({6, 5}, {29, 5}),
            WAY({3, 5}, {-14, 5}, {-22, -3}, {-44, -3}),
            WAY({4, 7}, {4, 26}, {-4, 34}, {-4, 52}),
        },
        .peaks = {{{-34, 30}, 20, 110}, {{-20, -40}, 22, 90}},
    },
};
// clang-format on
