#include "demo/town/yards.h"

#include "demo/props/nature.h"
#include "demo/props/props.h"
#include "demo/town/ground.h"

// `count` things, each a step east and north of the last.
typedef struct row {
    uint32_t model;
    float x, y, heading;
    int count;
    float east, north;
} row_t;

// clang-format off
#define ONE(model, x, y, heading) {model, x, y, heading, 1, 0, 0}
#define FENCE_EAST(x, y, count) \
    {LF_PROP_FENCE, (x) + LF_FENCE_LENGTH / 2, y, 0, count, LF_FENCE_LENGTH, 0}
#define FENCE_NORTH(x, y, count) \
    {LF_PROP_FENCE, x, (y) + LF_FENCE_LENGTH / 2, 90, count, 0, LF_FENCE_LENGTH}
// clang-format on

static const row_t town[] = {
    // South Street and its gate.
    ONE(LF_PROP_GATE, 84, -27, 0),
    FENCE_EAST(63.3f, -27, 5),
    FENCE_EAST(89.7f, -27, 5),
    ONE(LF_PROP_LAMP_POST, 80.2f, -11.6f, 90),
    ONE(LF_PROP_LAMP_POST, 87.8f, -12.4f, 90),
    ONE(LF_PROP_BARREL, 80.2f, -2.2f, 0),
    ONE(LF_PROP_BENCH, 88.2f, -15, 270),
    ONE(LF_NATURE_OAK, 66, -12, 0),
    ONE(LF_NATURE_BIRCH, 64, -21, 70),
    ONE(LF_NATURE_MAPLE, 103, -10, 0),
    ONE(LF_NATURE_PINE, 73, -35, 0),
    ONE(LF_NATURE_PINE, 67, -32, 50),
    ONE(LF_NATURE_OAK, 106, -34, 120),
    ONE(LF_NATURE_BOULDER, 63, -36, 0),

    // The market square.
    ONE(LF_PROP_WELL, 84, 24, 0),
    ONE(LF_PROP_STANDING_STONES, 91.8f, 3.4f, 240),
    ONE(LF_PROP_STANDING_STONES, 92, 45, 200),
    ONE(LF_PROP_RED_STALL, 77, 16.5f, 110),
    ONE(LF_PROP_BLUE_STALL, 91, 17.5f, 250),
    ONE(LF_PROP_BLUE_STALL, 77, 31, 130),
    ONE(LF_PROP_RED_STALL, 91.5f, 31.5f, 235),
    ONE(LF_PROP_CRATES, 75.4f, 19.2f, 100),
    ONE(LF_PROP_BARREL, 92.4f, 20, 0),
    ONE(LF_PROP_CART, 75.5f, 48, 60),
    ONE(LF_PROP_TABLE, 72, 43.5f, 90),
    {LF_PROP_BARREL, 70.4f, 31.4f, 0, 2, 0, 0.9f},
    {LF_PROP_LAMP_POST, 79.5f, 20.5f, 0, 2, 9, 0},
    {LF_PROP_LAMP_POST, 79.5f, 27.5f, 0, 2, 9, 0},
    {LF_PROP_LAMP_POST, 80.5f, 51.5f, 0, 2, 7, 0},
    ONE(LF_NATURE_MAPLE, 76.5f, 40, 30),
    ONE(LF_NATURE_BIRCH, 93, 52, 0),
    ONE(LF_PROP_BENCH, 76.5f, 38.6f, 160),
    ONE(LF_PROP_BENCH, 71.5f, 17, 90),

    // The tower's yard and North Road.
    ONE(LF_NATURE_OAK, 83, 69, 200),
    ONE(LF_PROP_CRATES, 96.9f, 57.5f, 270),
    {LF_PROP_LAMP_POST, 90.5f, 75, 0, 3, 0, 18},
    {LF_NATURE_BIRCH, 104, 80, 0, 6, 0, 13},
    {LF_NATURE_MAPLE, 87, 99, 0, 4, 0, 15},

    // West Street, East Street and the gardens behind them.
    {LF_PROP_LAMP_POST, 60.5f, 19.6f, 0, 4, -12.3f, 0},
    {LF_PROP_LAMP_POST, 107.4f, 28.4f, 0, 4, 12.4f, 0},
    ONE(LF_PROP_CART, 120, 15, 100),
    ONE(LF_NATURE_OAK, 18, 14, 0),
    ONE(LF_NATURE_BIRCH, 19, 33, 0),
    ONE(LF_NATURE_MAPLE, 150, 15, 90),
    ONE(LF_NATURE_OAK, 150, 35, 40),
    ONE(LF_NATURE_OAK, 44, 4, 80),
    ONE(LF_NATURE_BIRCH, 55, 5, 140),
    ONE(LF_NATURE_BIRCH, 113, 5, 200),
    ONE(LF_NATURE_PINE, 130, 5, 0),
    FENCE_EAST(24, 2, 5),
    FENCE_NORTH(24, 2, 4),
    {LF_NATURE_BUSH, 35.6f, 18, 0, 2, 0.8f, -2},
    {LF_NATURE_BUSH, 23, 31.5f, 0, 3, 0, 2.2f},
    {LF_NATURE_BUSH, 133.2f, 17.5f, 0, 3, 0, -2},
    {LF_NATURE_FLOWERS, 25.5f, 17.4f, 0, 3, 1.1f, 0},
    {LF_NATURE_FLOWERS, 140.6f, 18, 0, 3, 1.1f, 0},
    {LF_NATURE_FLOWERS, 25, 30.2f, 0, 3, 1.1f, 0},

    // The meadows.
    FENCE_EAST(21, 47, 10),
    FENCE_EAST(21, 77, 10),
    FENCE_NORTH(21, 47, 10),
    FENCE_EAST(117, 47, 10),
    FENCE_EAST(117, 77, 10),
    FENCE_NORTH(147, 47, 10),
    {LF_PROP_HAYSTACK, 50, 73, 0, 2, 3.5f, -4},
    {LF_PROP_HAYSTACK, 114, 73, 0, 2, -1, -5},
    ONE(LF_NATURE_OAK, 56, 54, 0),
    ONE(LF_NATURE_MAPLE, 112, 51, 0),

    // The common, north of the town.
    {LF_NATURE_OAK, 24, 96, 0, 3, 19, 7},
    {LF_NATURE_PINE, 14, 128, 0, 5, 13, 9},
    {LF_NATURE_PINE, 22, 156, 0, 4, 15, -11},
    {LF_NATURE_MAPLE, 124, 92, 0, 3, 11, 0},
    {LF_NATURE_MAPLE, 124, 103, 0, 3, 11, 0},
    {LF_NATURE_OAK, 120, 134, 0, 4, 17, 12},
    {LF_NATURE_BIRCH, 176, 60, 0, 5, -3, 19},
    {LF_NATURE_BOULDER, 60, 92, 0, 3, -17, 26},
    {LF_NATURE_ROCK, 62, 93.5f, 0, 3, -17.5f, 23},
    {LF_NATURE_BOULDER, 164, 48, 0, 2, -12, 80},
};

static const row_t far_town[] = {
    ONE(LF_PROP_STANDING_STONES, 96, 106, 0),
    ONE(LF_PROP_WELL, 96, 133, 90),
    ONE(LF_PROP_RED_STALL, 121, 127, 180),
    ONE(LF_PROP_CART, 127, 128, 30),
    {LF_PROP_LAMP_POST, 91, 115.5f, 0, 2, 10, 9},
    ONE(LF_NATURE_OAK, 84, 141, 0),
    ONE(LF_NATURE_MAPLE, 118, 108, 0),
    {LF_NATURE_BIRCH, 89, 98, 0, 3, 0, -9},
    {LF_NATURE_BIRCH, 103, 98, 0, 3, 0, -9},
    {LF_NATURE_PINE, 72, 132, 0, 4, 2, 10},
    {LF_PROP_HAYSTACK, 110, 146, 0, 2, 1, 5},
    FENCE_EAST(117, 142, 9),
    FENCE_NORTH(144, 142, 9),
    ONE(LF_NATURE_BOULDER, 139, 108, 0),
};

// Trees and rocks are turned, each its own way, so that a row of them does not look stamped.
static float own_turn(uint32_t model, int index)
{
    return model >= LF_NATURE_OAK && model <= LF_NATURE_FLOWERS ? 137.5f * (float)index : 0;
}

static void add_rows(lf_sites_t *sites, uint16_t landblock, const row_t *rows, size_t count)
{
    for (const row_t *row = rows; row < rows + count; row++) {
        for (int i = 0; i < row->count; i++) {
            const lf_position_t at = lf_on_ground(landblock, row->x + row->east * (float)i,
                                                  row->y + row->north * (float)i,
                                                  row->heading + own_turn(row->model, i));
            lf_sites_add_static(sites, row->model, &at);
        }
    }
}

void lf_yards_add(lf_sites_t *sites)
{
    add_rows(sites, LF_TERRAIN_TOWN, town, LF_COUNT(town));
    add_rows(sites, LF_TERRAIN_FAR_TOWN, far_town, LF_COUNT(far_town));
}
