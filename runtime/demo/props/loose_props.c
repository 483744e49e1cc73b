// What the sandbox puts in the world as objects: a lifestone, and things to carry.
#include "demo/effects/effects.h"
#include "demo/props/pieces.h"

// clang-format off
static const lf_prop_piece_t lifestone[] = {
    LF_PIECE(TURNED, ASHLAR, 0, {0, 0, 0}, {0.75f, 0, 0.2f}, .profile = LF_PROFILE_DRUM),
    LF_PIECE(BEAM, ROCK, LF_MIRROR_XY, {0.4f, 0.4f, 0.1f}, {0.3f, 0.3f, 1.1f}, 0.2f),
    LF_PIECE(TURNED, WATER, 0, {0, 0, 0.7f}, {0.36f, 0, 0.6f}, .profile = LF_PROFILE_BOWL),
    LF_PIECE(TURNED, WATER, 0, {0, 0, 1.3f}, {0.36f, 0, 1.1f}, .profile = LF_PROFILE_CONE),
    {0},
};

// A hand holds it at its origin, with the tip ahead.
static const lf_prop_piece_t wand[] = {
    LF_PIECE(BEAM, TIMBER, 0, {0, -0.1f, 0.02f}, {0, 0.42f, 0.02f}, 0.025f),
    LF_PIECE(BEAM, WINDOW_LIT, 0, {0, 0.42f, 0.02f}, {0, 0.48f, 0.02f}, 0.045f),
    {0},
};

static const lf_prop_piece_t sword[] = {
    LF_PIECE(BEAM, TIMBER, 0, {0, -0.1f, 0.02f}, {0, 0.08f, 0.02f}, 0.03f),
    LF_PIECE(BEAM, IRON, 0, {-0.1f, 0.09f, 0.02f}, {0.1f, 0.09f, 0.02f}, 0.03f),
    LF_PIECE(BEAM, ASHLAR, 0, {0, 0.1f, 0.02f}, {0, 0.85f, 0.02f}, 0.04f),
    {0},
};

// It faces to the left of the forearm that bears it.
static const lf_prop_piece_t shield[] = {
    LF_PIECE(BOX, TIMBER, 0, {-0.03f, -0.2f, -0.24f}, {0, 0.2f, 0.24f}),
    LF_PIECE(BOX, IRON, 0, {-0.06f, -0.06f, -0.06f}, {-0.03f, 0.06f, 0.06f}),
    {0},
};

// Its string is on the side of the arm that holds it.
static const lf_prop_piece_t bow[] = {
    LF_PIECE(BEAM, TIMBER, 0, {0, -0.2f, 0.02f}, {0, 0.2f, 0.02f}, 0.035f),
    LF_PIECE(BEAM, TIMBER, 0, {0, 0.2f, 0.02f}, {0, 0.6f, 0.2f}, 0.028f),
    LF_PIECE(BEAM, TIMBER, 0, {0, -0.2f, 0.02f}, {0, -0.6f, 0.2f}, 0.028f),
    LF_PIECE(BEAM, THATCH, 0, {0, -0.6f, 0.2f}, {0, 0.6f, 0.2f}, 0.008f),
    {0},
};

static const lf_prop_piece_t arrow[] = {
    LF_PIECE(BEAM, THATCH, 0, {0, -0.35f, 0.02f}, {0, 0.3f, 0.02f}, 0.016f),
    LF_PIECE(BEAM, IRON, 0, {0, 0.3f, 0.02f}, {0, 0.36f, 0.02f}, 0.028f),
    {0},
};

static const lf_prop_piece_t coins[] = {
    LF_PIECE(TURNED, THATCH, 0, {0, 0, 0}, {0.14f, 0, 0.09f}, .profile = LF_PROFILE_HEAP),
    {0},
};

static const lf_prop_piece_t ring[] = {
    LF_PIECE(TURNED, IRON, 0, {0, 0, 0}, {0.06f, 0, 0.03f}, .profile = LF_PROFILE_RING),
    {0},
};

static const lf_prop_piece_t apple[] = {
    LF_PIECE(TURNED, TILES, 0, {0, 0, 0}, {0.07f, 0, 0.12f}, .profile = LF_PROFILE_BARREL),
    LF_PIECE(BEAM, BARK, 0, {0, 0, 0.12f}, {0.01f, 0, 0.15f}, 0.01f),
    {0},
};

static const lf_prop_piece_t pack[] = {
    LF_PIECE(TURNED, BARK, 0, {0, 0, 0}, {0.18f, 0, 0.36f}, .profile = LF_PROFILE_BARREL),
    LF_PIECE(TURNED, THATCH, 0, {0, 0, 0.36f}, {0.14f, 0, 0.08f}, .profile = LF_PROFILE_HEAP),
    {0},
};
// clang-format on

const lf_prop_design_t lf_loose_props[] = {
    {.prop = LF_PROP_LIFESTONE,
     .pieces = lifestone,
     .script = LF_SCRIPT_LIFESTONE,
     .bulk = {{-0.6f, -0.6f, 0}, {0.6f, 0.6f, 2.4f}},
     .round = true},
    {.prop = LF_PROP_WAND, .pieces = wand},
    {.prop = LF_PROP_COINS, .pieces = coins},
    {.prop = LF_PROP_RING, .pieces = ring},
    {.prop = LF_PROP_APPLE, .pieces = apple},
    {.prop = LF_PROP_PACK, .pieces = pack},
    {.prop = LF_PROP_SWORD, .pieces = sword},
    {.prop = LF_PROP_SHIELD, .pieces = shield},
    {.prop = LF_PROP_BOW, .pieces = bow},
    {.prop = LF_PROP_ARROW, .pieces = arrow},
    {0},
};
