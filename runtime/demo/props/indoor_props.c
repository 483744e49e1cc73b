#include "demo/effects/effects.h"
#include "demo/props/pieces.h"

enum {
    X = LF_MIRROR_X,
    Y = LF_MIRROR_Y,
    XY = LF_MIRROR_XY,
};

// clang-format off
static const lf_prop_piece_t table[] = {
    LF_PIECE(BOX, PLANKS, 0, {-0.9f, -0.42f, 0.72f}, {0.9f, 0.42f, 0.8f}),
    LF_PIECE(BEAM, TIMBER, XY, {0.7f, 0.33f, 0}, {0.7f, 0.1f, 0.72f}, 0.09f),
    LF_PIECE(BEAM, TIMBER, 0, {-0.75f, 0, 0.4f}, {0.75f, 0, 0.4f}, 0.08f),
    LF_PIECE(BOX, PLANKS_DARK, Y, {-0.85f, 0.55f, 0.4f}, {0.85f, 0.85f, 0.46f}),
    LF_PIECE(BOX, TIMBER, XY, {0.62f, 0.58f, 0}, {0.7f, 0.82f, 0.4f}),
    LF_PIECE(TURNED, PLASTER_ROSE, 0, {0.35f, 0.05f, 0.8f}, {0.11f, 0, 0.3f}, .profile = LF_PROFILE_JUG),
    LF_PIECE(TURNED, PLASTER_WHITE, Y, {-0.35f, 0.2f, 0.8f}, {0.15f, 0, 0.07f}, .profile = LF_PROFILE_BOWL),
    {0},
};

static const lf_prop_piece_t bed[] = {
    LF_PIECE(BOX, PLANKS_DARK, 0, {-0.62f, -1, 0.2f}, {0.62f, 1, 0.36f}),
    LF_PIECE(BOX, PLASTER_WHITE, 0, {-0.58f, -0.96f, 0.36f}, {0.58f, 0.96f, 0.52f}),
    LF_PIECE(BOX, CLOTH_BLUE, 0, {-0.64f, -0.35f, 0.3f}, {0.64f, 0.97f, 0.56f}),
    LF_PIECE(BOX, PLASTER_WHITE, 0, {-0.4f, -0.92f, 0.52f}, {0.4f, -0.55f, 0.64f}),
    LF_PIECE(BOX, PLANKS, 0, {-0.6f, -1.04f, 0.2f}, {0.6f, -0.98f, 1.05f}),
    LF_PIECE(BOX, PLANKS, 0, {-0.6f, 0.98f, 0.2f}, {0.6f, 1.04f, 0.7f}),
    LF_PIECE(BEAM, TIMBER, X, {0.62f, -1, 0}, {0.62f, -1, 1.2f}, 0.1f),
    LF_PIECE(BEAM, TIMBER, X, {0.62f, 1, 0}, {0.62f, 1, 0.8f}, 0.1f),
    {0},
};

static const lf_prop_piece_t chest[] = {
    LF_PIECE(BOX, PLANKS_DARK, 0, {-0.52f, -0.28f, 0}, {0.52f, 0.28f, 0.45f}),
    LF_PIECE(BOX, PLANKS, 0, {-0.55f, -0.3f, 0.45f}, {0.55f, 0.3f, 0.62f}),
    LF_PIECE(BOX, IRON, X, {0.28f, -0.31f, 0}, {0.36f, 0.31f, 0.63f}),
    LF_PIECE(BOX, IRON, 0, {-0.06f, 0.28f, 0.34f}, {0.06f, 0.33f, 0.5f}),
    {0},
};

static const lf_prop_piece_t dresser[] = {
    LF_PIECE(BOX, PLANKS_DARK, 0, {-0.8f, -0.25f, 0}, {0.8f, 0.25f, 0.85f}),
    LF_PIECE(PICTURE, SHUTTER, X, {0.39f, 0.26f, 0.08f}, {0.66f, 0, 0.7f}),
    LF_PIECE(BOX, PLANKS, 0, {-0.8f, -0.25f, 0.85f}, {0.8f, -0.2f, 2}),
    LF_PIECE(BOX, TIMBER, X, {0.75f, -0.2f, 0.85f}, {0.8f, 0.08f, 2}),
    LF_PIECE(BOX, TIMBER, 0, {-0.75f, -0.2f, 1.38f}, {0.75f, 0.08f, 1.42f}),
    LF_PIECE(BOX, TIMBER, 0, {-0.84f, -0.25f, 2}, {0.84f, 0.14f, 2.07f}),
    LF_PIECE(WHEEL, PLASTER_BLUE, X, {0.4f, -0.12f, 1.6f}, {0.18f, 0, 0.03f}, .profile = LF_PROFILE_DRUM),
    LF_PIECE(TURNED, PLASTER_ROSE, 0, {0, -0.05f, 1.42f}, {0.1f, 0, 0.3f}, .profile = LF_PROFILE_JUG),
    LF_PIECE(TURNED, PLASTER_OCHRE, X, {0.45f, 0, 0.85f}, {0.14f, 0, 0.34f}, .profile = LF_PROFILE_JUG),
    {0},
};

static const lf_prop_piece_t bookcase[] = {
    LF_PIECE(BOX, PLANKS_DARK, 0, {-1, -0.22f, 0}, {1, -0.15f, 2.3f}),
    LF_PIECE(BOX, TIMBER, X, {0.93f, -0.15f, 0}, {1, 0.22f, 2.3f}),
    LF_PIECE(BOX, TIMBER, 0, {-0.93f, -0.15f, 0}, {0.93f, 0.22f, 0.3f}),
    LF_PIECE(BOX, TIMBER, 0, {-0.93f, -0.15f, 0.9f}, {0.93f, 0.22f, 0.96f}),
    LF_PIECE(BOX, TIMBER, 0, {-0.93f, -0.15f, 1.55f}, {0.93f, 0.22f, 1.61f}),
    LF_PIECE(BOX, TIMBER, 0, {-1.04f, -0.22f, 2.3f}, {1.04f, 0.26f, 2.38f}),
    LF_PIECE(BOX, CLOTH_RED, 0, {-0.9f, -0.15f, 0.3f}, {0.2f, 0.15f, 0.72f}),
    LF_PIECE(BOX, CLOTH_BLUE, 0, {0.3f, -0.15f, 0.3f}, {0.9f, 0.12f, 0.66f}),
    LF_PIECE(BOX, CLOTH_BLUE, 0, {-0.9f, -0.15f, 0.96f}, {-0.2f, 0.14f, 1.36f}),
    LF_PIECE(BOX, CLOTH_RED, 0, {0.1f, -0.15f, 0.96f}, {0.9f, 0.12f, 1.3f}),
    LF_PIECE(BOX, CLOTH_RED, 0, {-0.5f, -0.15f, 1.61f}, {0.4f, 0.14f, 1.98f}),
    LF_PIECE(TURNED, PLASTER_OCHRE, X, {0.72f, 0, 1.61f}, {0.12f, 0, 0.32f}, .profile = LF_PROFILE_JUG),
    {0},
};

static const lf_prop_piece_t counter[] = {
    LF_PIECE(BOX, PLANKS_DARK, 0, {-1.42f, -0.28f, 0}, {1.42f, 0.28f, 1}),
    LF_PIECE(BOX, PLANKS, 0, {-1.5f, -0.38f, 1}, {1.5f, 0.38f, 1.08f}),
    LF_PIECE(BEAM, TIMBER, X, {1.4f, 0.28f, 0}, {1.4f, 0.28f, 1}, 0.12f),
    LF_PIECE(WHEEL, PLANKS, 0, {-1, 0, 1.36f}, {0.28f, 0, 0.6f}, .profile = LF_PROFILE_DRUM),
    LF_PIECE(TURNED, IRON, X, {0.3f, 0.1f, 1.08f}, {0.07f, 0, 0.17f}, .profile = LF_PROFILE_DRUM),
    LF_PIECE(TURNED, PLASTER_ROSE, 0, {0.9f, 0, 1.08f}, {0.12f, 0, 0.34f}, .profile = LF_PROFILE_JUG),
    {0},
};

static const lf_prop_piece_t rug[] = {
    LF_PIECE(MAT, RUG, 0, {-1.3f, -0.9f, 0.015f}, {1.3f, 0.9f, 0.015f}),
    {0},
};

static const lf_prop_piece_t barrel[] = {
    LF_PIECE(TURNED, PLANKS, 0, {0, 0, 0}, {0.42f, 0, 1.05f}, .profile = LF_PROFILE_BARREL),
    LF_PIECE(TURNED, IRON, 0, {0, 0, 0.25f}, {0.43f, 0, 0.07f}, .profile = LF_PROFILE_RING),
    LF_PIECE(TURNED, IRON, 0, {0, 0, 0.73f}, {0.43f, 0, 0.07f}, .profile = LF_PROFILE_RING),
    {0},
};

static const lf_prop_piece_t crates[] = {
    LF_PIECE(BOX, PLANKS, X, {0.05f, -0.43f, 0}, {0.91f, 0.43f, 0.86f}),
    LF_PIECE(BEAM, TIMBER, XY, {0.9f, 0.42f, 0}, {0.9f, 0.42f, 0.88f}, 0.09f),
    LF_PIECE(BEAM, TIMBER, XY, {0.07f, 0.42f, 0}, {0.07f, 0.42f, 0.88f}, 0.09f),
    LF_PIECE(BEAM, TIMBER, XY, {0.1f, 0.41f, 0.06f}, {0.87f, 0.41f, 0.82f}, 0.08f),
    LF_PIECE(TURNED, PLASTER_CREAM, 0, {0.45f, 0, 0.86f}, {0.3f, 0, 0.5f}, .profile = LF_PROFILE_HEAP),
    {0},
};

static const lf_prop_piece_t banner[] = {
    LF_PIECE(PICTURE, BANNER, 0, {0, 0.06f, 0}, {1.2f, 0, 2.4f}),
    LF_PIECE(BEAM, TIMBER, 0, {-0.75f, 0.06f, 2.42f}, {0.75f, 0.06f, 2.42f}, 0.07f),
    {0},
};

static const lf_prop_piece_t tomb[] = {
    LF_PIECE(BOX, DUNGEON_WALL, 0, {-0.65f, -1.25f, 0}, {0.65f, 1.25f, 0.2f}),
    LF_PIECE(BOX, ASHLAR, 0, {-0.55f, -1.15f, 0.2f}, {0.55f, 1.15f, 0.85f}),
    LF_PIECE(BOX, ROCK, 0, {-0.65f, -1.25f, 0.85f}, {0.65f, 1.25f, 1}),
    LF_PIECE(BOX, IRON, 0, {-0.05f, -0.8f, 1}, {0.05f, 0.8f, 1.04f}),
    LF_PIECE(BOX, IRON, 0, {-0.28f, -0.5f, 1}, {0.28f, -0.4f, 1.05f}),
    {0},
};

static const lf_prop_piece_t hearth[] = {
    LF_PIECE(BOX, FLAGSTONES, 0, {-1.1f, 0, 0}, {1.1f, 0.95f, 0.05f}),
    LF_PIECE(BOX, RUBBLE, X, {0.65f, 0, 0.05f}, {1, 0.7f, 1.25f}),
    LF_PIECE(BOX, IRON, 0, {-0.65f, 0, 0.05f}, {0.65f, 0.08f, 1.25f}),
    LF_PIECE(BOX, TIMBER, 0, {-1.1f, 0, 1.25f}, {1.1f, 0.8f, 1.47f}),
    LF_PIECE(BOX, RUBBLE, 0, {-0.85f, 0, 1.47f}, {0.85f, 0.6f, 3}),
    LF_PIECE(BEAM, BARK, X, {0.35f, 0.2f, 0.12f}, {-0.25f, 0.6f, 0.2f}, 0.13f),
    LF_PIECE(TURNED, PLASTER_BLUE, X, {0.7f, 0.7f, 1.47f}, {0.08f, 0, 0.22f}, .profile = LF_PROFILE_JUG),
    {0},
};

static const lf_prop_piece_t lantern[] = {
    LF_PIECE(TURNED, IRON, 0, {0, 0, 0}, {0.17f, 0, 0.04f}, .profile = LF_PROFILE_DRUM),
    LF_PIECE(CASE, WINDOW_LIT, 0, {0, 0, 0.04f}, {0.2f, 0, 0.28f}),
    LF_PIECE(TURNED, IRON, 0, {0, 0, 0.32f}, {0.2f, 0, 0.14f}, .profile = LF_PROFILE_CONE),
    LF_PIECE(BEAM, IRON, 0, {0, 0, 0.42f}, {0, 0, 0.7f}, 0.025f),
    {0},
};

static const lf_prop_piece_t torch[] = {
    LF_PIECE(BOX, IRON, 0, {-0.07f, 0, -0.1f}, {0.07f, 0.04f, 0.25f}),
    LF_PIECE(BEAM, TIMBER, 0, {0, 0.04f, 0}, {0, 0.3f, 0.5f}, 0.06f),
    LF_PIECE(TURNED, IRON, 0, {0, 0.3f, 0.44f}, {0.11f, 0, 0.16f}, .profile = LF_PROFILE_BOWL),
    {0},
};

static const lf_prop_piece_t brazier[] = {
    LF_PIECE(TURNED, DUNGEON_WALL, 0, {0, 0, 0}, {0.42f, 0, 0.2f}, .profile = LF_PROFILE_DRUM),
    LF_PIECE(TURNED, IRON, 0, {0, 0, 0.2f}, {0.13f, 0, 0.6f}, .profile = LF_PROFILE_DRUM),
    LF_PIECE(TURNED, IRON, 0, {0, 0, 0.72f}, {0.55f, 0, 0.38f}, .profile = LF_PROFILE_BOWL),
    {0},
};
// clang-format on

const lf_prop_design_t lf_indoor_props[] = {
    {.prop = LF_PROP_TABLE, .pieces = table, .bulk = {{-0.9f, -0.85f, 0}, {0.9f, 0.85f, 0.8f}}},
    {.prop = LF_PROP_BED, .pieces = bed, .bulk = {{-0.65f, -1.05f, 0}, {0.65f, 1.05f, 0.55f}}},
    {.prop = LF_PROP_CHEST, .pieces = chest, .bulk = {{-0.55f, -0.3f, 0}, {0.55f, 0.3f, 0.65f}}},
    // It blocks up to the ceiling, or a jumper could be wedged between its top and a roof.
    {.prop = LF_PROP_DRESSER, .pieces = dresser, .bulk = {{-0.8f, -0.25f, 0}, {0.8f, 0.25f, 3}}},
    {.prop = LF_PROP_BOOKCASE, .pieces = bookcase, .bulk = {{-1, -0.22f, 0}, {1, 0.22f, 2.3f}}},
    {.prop = LF_PROP_COUNTER, .pieces = counter, .bulk = {{-1.5f, -0.35f, 0}, {1.5f, 0.35f, 1.1f}}},
    {.prop = LF_PROP_RUG, .pieces = rug},
    {.prop = LF_PROP_BARREL,
     .pieces = barrel,
     .bulk = {{-0.42f, -0.42f, 0}, {0.42f, 0.42f, 1.05f}},
     .round = true},
    {.prop = LF_PROP_CRATES, .pieces = crates, .bulk = {{-0.95f, -0.45f, 0}, {0.95f, 0.45f, 0.9f}}},
    {.prop = LF_PROP_BANNER, .pieces = banner},
    {.prop = LF_PROP_TOMB, .pieces = tomb, .bulk = {{-0.65f, -1.25f, 0}, {0.65f, 1.25f, 1}}},
    {.prop = LF_PROP_HEARTH,
     .pieces = hearth,
     .script = LF_SCRIPT_HEARTH,
     .bulk = {{-1, 0, 0}, {1, 0.7f, 3}},
     .light = {{0, 1.1f, 0.7f}, 0xE07038, 4, 4}},
    {.prop = LF_PROP_LANTERN, .pieces = lantern, .light = {{0, 0, -0.2f}, 0xF0B888, 5, 5.5f}},
    {.prop = LF_PROP_TORCH,
     .pieces = torch,
     .script = LF_SCRIPT_TORCH,
     .light = {{0, 1.4f, 0.5f}, 0xE8A070, 12, 7}},
    {.prop = LF_PROP_BRAZIER,
     .pieces = brazier,
     .script = LF_SCRIPT_BRAZIER,
     .bulk = {{-0.5f, -0.5f, 0}, {0.5f, 0.5f, 1.1f}},
     .round = true,
     .light = {{0, 0, 2.2f}, 0xE09868, 22, 10}},
    {0},
};
