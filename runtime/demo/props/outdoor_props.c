#include "demo/props/pieces.h"

enum {
    X = LF_MIRROR_X,
    Y = LF_MIRROR_Y,
    XY = LF_MIRROR_XY,
};

// clang-format off
static const lf_prop_piece_t well[] = {
    LF_PIECE(TURNED, FLAGSTONES, 0, {0, 0, 0}, {1.75f, 0, 0.06f}, .profile = LF_PROFILE_DRUM),
    LF_PIECE(TURNED, RUBBLE, 0, {0, 0, 0}, {1.25f, 0, 0.85f}, .profile = LF_PROFILE_RING),
    LF_PIECE(TURNED, ASHLAR, 0, {0, 0, 0.85f}, {1.33f, 0, 0.12f}, .profile = LF_PROFILE_RING),
    LF_PIECE(TURNED, WATER, 0, {0, 0, 0}, {1.05f, 0, 0.6f}, .profile = LF_PROFILE_DRUM),
    LF_PIECE(BEAM, TIMBER, X, {1.15f, 0, 0.9f}, {1.15f, 0, 3.2f}, 0.18f),
    LF_PIECE(BEAM, TIMBER, XY, {1.15f, 0, 2}, {1.15f, 0.85f, 2.6f}, 0.1f),
    LF_PIECE(BEAM, TIMBER, 0, {-1.65f, 0, 3.33f}, {1.65f, 0, 3.33f}, 0.14f),
    LF_PIECE(BEAM, BARK, 0, {-1.35f, 0, 1.9f}, {1.35f, 0, 1.9f}, 0.16f),
    LF_PIECE(BEAM, PLASTER_OCHRE, 0, {0, 0, 1.45f}, {0, 0, 1.9f}, 0.03f),
    LF_PIECE(TURNED, PLANKS, 0, {0, 0, 1.15f}, {0.18f, 0, 0.3f}, .profile = LF_PROFILE_BARREL),
    LF_PIECE(SLOPE, SHINGLES, Y, {-1.6f, 1.2f, 2.45f}, {1.6f, 0, 3.35f}),
    {0},
};

static const lf_prop_piece_t lamp_post[] = {
    LF_PIECE(TURNED, ASHLAR, 0, {0, 0, 0}, {0.24f, 0, 0.45f}, .profile = LF_PROFILE_BARREL),
    LF_PIECE(BEAM, IRON, 0, {0, 0, 0.4f}, {0, 0, 3}, 0.09f),
    LF_PIECE(BEAM, IRON, 0, {-0.35f, 0, 2.7f}, {0.35f, 0, 2.7f}, 0.04f),
    LF_PIECE(TURNED, IRON, 0, {0, 0, 2.88f}, {0.24f, 0, 0.14f}, .profile = LF_PROFILE_BOWL),
    LF_PIECE(CASE, WINDOW_LIT, 0, {0, 0, 3.02f}, {0.32f, 0, 0.44f}),
    LF_PIECE(TURNED, IRON, 0, {0, 0, 3.46f}, {0.32f, 0, 0.28f}, .profile = LF_PROFILE_CONE),
    {0},
};

static const lf_prop_piece_t bench[] = {
    LF_PIECE(BOX, PLANKS, 0, {-0.9f, -0.22f, 0.42f}, {0.9f, 0.25f, 0.5f}),
    LF_PIECE(BOX, PLANKS, 0, {-0.9f, -0.27f, 0.65f}, {0.9f, -0.22f, 0.95f}),
    LF_PIECE(BOX, TIMBER, X, {0.65f, -0.2f, 0}, {0.75f, 0.22f, 0.42f}),
    LF_PIECE(BEAM, TIMBER, X, {0.7f, -0.3f, 0}, {0.7f, -0.3f, 0.98f}, 0.08f),
    {0},
};

static const lf_prop_piece_t red_stall[] = {
    LF_PIECE(BOX, PLANKS_DARK, 0, {-1.4f, 0.1f, 0}, {1.4f, 0.8f, 0.8f}),
    LF_PIECE(BOX, PLANKS, 0, {-1.5f, 0, 0.8f}, {1.5f, 0.9f, 0.88f}),
    LF_PIECE(BEAM, TIMBER, XY, {1.45f, 0.85f, 0}, {1.45f, 0.85f, 2.3f}, 0.1f),
    LF_PIECE(SLOPE, CLOTH_RED, Y, {-1.7f, 1.25f, 2.15f}, {1.7f, 0, 2.85f}),
    LF_PIECE(SLOPE, CLOTH_RED, Y, {-1.7f, 1.27f, 1.92f}, {1.7f, 1.25f, 2.15f}),
    LF_PIECE(TURNED, PLANKS_DARK, X, {0.85f, 0.45f, 0.88f}, {0.36f, 0, 0.14f}, .profile = LF_PROFILE_BOWL),
    LF_PIECE(TURNED, LEAVES_AUTUMN, X, {0.85f, 0.45f, 0.95f}, {0.3f, 0, 0.25f}, .profile = LF_PROFILE_HEAP),
    LF_PIECE(TURNED, LEAVES_PALE, 0, {0, 0.45f, 0.88f}, {0.34f, 0, 0.28f}, .profile = LF_PROFILE_HEAP),
    LF_PIECE(TURNED, PLASTER_CREAM, X, {0.7f, -0.5f, 0}, {0.36f, 0, 0.7f}, .profile = LF_PROFILE_HEAP),
    {0},
};

static const lf_prop_piece_t blue_stall[] = {
    LF_PIECE(BOX, PLANKS_DARK, 0, {-1.4f, 0.1f, 0}, {1.4f, 0.8f, 0.8f}),
    LF_PIECE(BOX, PLANKS, 0, {-1.5f, 0, 0.8f}, {1.5f, 0.9f, 0.88f}),
    LF_PIECE(BEAM, TIMBER, XY, {1.45f, 0.85f, 0}, {1.45f, 0.85f, 2.3f}, 0.1f),
    LF_PIECE(SLOPE, CLOTH_BLUE, Y, {-1.7f, 1.25f, 2.15f}, {1.7f, 0, 2.85f}),
    LF_PIECE(SLOPE, CLOTH_BLUE, Y, {-1.7f, 1.27f, 1.92f}, {1.7f, 1.25f, 2.15f}),
    LF_PIECE(TURNED, PLASTER_ROSE, X, {1.05f, 0.45f, 0.88f}, {0.2f, 0, 0.5f}, .profile = LF_PROFILE_JUG),
    LF_PIECE(TURNED, PLASTER_OCHRE, X, {0.5f, 0.55f, 0.88f}, {0.14f, 0, 0.34f}, .profile = LF_PROFILE_JUG),
    LF_PIECE(TURNED, PLASTER_BLUE, 0, {0, 0.4f, 0.88f}, {0.24f, 0, 0.14f}, .profile = LF_PROFILE_BOWL),
    LF_PIECE(TURNED, PLANKS, X, {0.8f, -0.45f, 0}, {0.38f, 0, 0.9f}, .profile = LF_PROFILE_BARREL),
    {0},
};

static const lf_prop_piece_t cart[] = {
    LF_PIECE(BOX, PLANKS_DARK, 0, {-1.25f, -0.7f, 0.65f}, {1.25f, 0.7f, 0.75f}),
    LF_PIECE(BOX, PLANKS, Y, {-1.25f, 0.64f, 0.75f}, {1.25f, 0.7f, 1.2f}),
    LF_PIECE(BOX, PLANKS, X, {1.19f, -0.64f, 0.75f}, {1.25f, 0.64f, 1.2f}),
    LF_PIECE(TURNED, THATCH, X, {0.5f, 0, 0.75f}, {0.64f, 0, 0.85f}, .profile = LF_PROFILE_HEAP),
    LF_PIECE(WHEEL, TIMBER, Y, {0, 0.82f, 0.62f}, {0.62f, 0, 0.1f}, .profile = LF_PROFILE_RING),
    LF_PIECE(BEAM, TIMBER, Y, {-0.55f, 0.82f, 0.62f}, {0.55f, 0.82f, 0.62f}, 0.07f),
    LF_PIECE(BEAM, TIMBER, XY, {-0.27f, 0.82f, 0.14f}, {0.27f, 0.82f, 1.1f}, 0.07f),
    LF_PIECE(BEAM, TIMBER, Y, {1.2f, 0.5f, 0.68f}, {2.7f, 0.4f, 0.05f}, 0.08f),
    {0},
};

static const lf_prop_piece_t haystack[] = {
    LF_PIECE(TURNED, THATCH, 0, {0, 0, 0}, {1.6f, 0, 2.9f}, .profile = LF_PROFILE_HEAP),
    LF_PIECE(BEAM, TIMBER, 0, {0, 0, 2.7f}, {0.05f, 0, 3.5f}, 0.08f),
    {0},
};

static const lf_prop_piece_t fence[] = {
    LF_PIECE(BEAM, TIMBER, X, {1.43f, 0, 0}, {1.43f, 0, 1.2f}, 0.13f),
    LF_PIECE(BEAM, TIMBER, 0, {0, 0, 0}, {0, 0, 1.1f}, 0.1f),
    LF_PIECE(BOX, PLANKS, 0, {-1.5f, 0.04f, 0.8f}, {1.5f, 0.09f, 0.95f}),
    LF_PIECE(BOX, PLANKS, 0, {-1.5f, 0.04f, 0.35f}, {1.5f, 0.09f, 0.5f}),
    {0},
};

static const lf_prop_piece_t gate[] = {
    LF_PIECE(BOX, RUBBLE, X, {3.6f, -1, 0}, {5.6f, 1, 5.2f}),
    LF_PIECE(BOX, ASHLAR, X, {3.5f, -1.1f, 0}, {5.7f, 1.1f, 0.9f}),
    LF_PIECE(BOX, FRAMED_WHITE, 0, {-5.7f, -1.15f, 5.4f}, {5.7f, 1.15f, 7.5f}),
    LF_PIECE(BOX, TIMBER, 0, {-5.8f, -1.25f, 5.1f}, {5.8f, 1.25f, 5.4f}),
    LF_PIECE(BEAM, TIMBER, XY, {3.6f, 0.7f, 3.6f}, {2.1f, 0.7f, 5.2f}, 0.28f),
    LF_PIECE(SLOPE, TILES, Y, {-6.2f, 1.8f, 7.2f}, {6.2f, 0, 8.9f}),
    LF_PIECE(BEAM, FRAMED_WHITE, 0, {-5.68f, 0, 7.4f}, {5.68f, 0, 7.4f}, 1.45f),
    LF_PIECE(BEAM, TIMBER, 0, {-6.25f, 0, 8.9f}, {6.25f, 0, 8.9f}, 0.2f),
    LF_PIECE(PICTURE, BANNER, XY, {4.6f, 1.04f, 2.2f}, {1.2f, 0, 2.4f}),
    {0},
};

static const lf_prop_piece_t standing_stones[] = {
    LF_PIECE(TURNED, FLAGSTONES, 0, {0, 0, 0}, {2.4f, 0, 0.04f}, .profile = LF_PROFILE_DRUM),
    LF_PIECE(BEAM, ROCK, X, {1.9f, 0, -0.1f}, {1.75f, 0, 3.4f}, 0.7f),
    LF_PIECE(BEAM, ROCK, 0, {-2.35f, 0, 3.62f}, {2.35f, 0, 3.7f}, 0.62f),
    {0},
};
// clang-format on

const lf_prop_design_t lf_outdoor_props[] = {
    {.prop = LF_PROP_WELL,
     .pieces = well,
     .bulk = {{-1.35f, -1.35f, 0}, {1.35f, 1.35f, 3}},
     .round = true},
    {.prop = LF_PROP_LAMP_POST,
     .pieces = lamp_post,
     .bulk = {{-0.16f, -0.16f, 0}, {0.16f, 0.16f, 3.6f}},
     .round = true},
    {.prop = LF_PROP_BENCH, .pieces = bench, .bulk = {{-0.9f, -0.25f, 0}, {0.9f, 0.25f, 0.5f}}},
    {.prop = LF_PROP_RED_STALL,
     .pieces = red_stall,
     .bulk = {{-1.5f, -0.9f, 0}, {1.5f, 0.9f, 2.2f}}},
    {.prop = LF_PROP_BLUE_STALL,
     .pieces = blue_stall,
     .bulk = {{-1.5f, -0.9f, 0}, {1.5f, 0.9f, 2.2f}}},
    {.prop = LF_PROP_CART, .pieces = cart, .bulk = {{-1.3f, -0.9f, 0}, {1.3f, 0.9f, 1.2f}}},
    {.prop = LF_PROP_HAYSTACK,
     .pieces = haystack,
     .bulk = {{-1.5f, -1.5f, 0}, {1.5f, 1.5f, 3}},
     .round = true},
    {.prop = LF_PROP_FENCE, .pieces = fence, .bulk = {{-1.5f, -0.08f, 0}, {1.5f, 0.08f, 1.1f}}},
    {.prop = LF_PROP_GATE, .pieces = gate, .bulk = {{3.6f, -1, 0}, {5.6f, 1, 6}}, .paired = true},
    {.prop = LF_PROP_STANDING_STONES,
     .pieces = standing_stones,
     .bulk = {{1.5f, -0.35f, 0}, {2.2f, 0.35f, 3.4f}},
     .paired = true},
    {0},
};
