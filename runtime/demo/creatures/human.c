// A traveller in a belted tunic and boots, with a pack.
#include "demo/creatures/anatomy.h"
#include "demo/creatures/human_rig.h"
#include "demo/paint/texture.h"
#include "demo/sound/sounds.h"

// clang-format off
static const uint32_t looks[LF_HUMAN_LOOKS][LF_DYE_COUNT] = {
    // skin    hair      eyes      tunic     trousers  leather   trim      hat
    {0xE2B08C, 0x6A4426, 0x3A6EA5, 0x3468AE, 0x7A705A, 0x6E4828, 0xEEE2C4, 0x8A3C30},
    {0x9A6644, 0x262020, 0x4A3018, 0xB03636, 0x3C3E48, 0x40322A, 0xF0DCA0, 0x3468AE},
    {0xF0C8AA, 0xD0A048, 0x3F8A50, 0x42844A, 0x8A6E48, 0x7C5632, 0xF0F0F0, 0x5A4A36},
    {0xC48E64, 0x342620, 0x5A4020, 0xD8A23C, 0x4C5A48, 0x5A3A24, 0xF4ECDC, 0x2E4A34},
    {0xF2CCB0, 0xB0502A, 0x4A8A78, 0x6C4696, 0x5A5660, 0x4C3424, 0xEADCB0, 0x30303A},
    {0x70482E, 0x1E1A1A, 0x38240F, 0xE6DECC, 0x8A3C30, 0x84603A, 0xF0D88C, 0xD8A23C},
    {0xDCAC8C, 0xC4C4C0, 0x6A7C8C, 0x4E5660, 0x3A3630, 0x36302C, 0xDCE0E4, 0x6C4696},
    {0xD4A478, 0x482C1C, 0x56682C, 0x2C8A8C, 0xB0A284, 0x744A2C, 0xF4E8CC, 0xE6DECC},
};
// clang-format on

static bool within(float value, float middle, float reach)
{
    return fabsf(value - middle) < reach;
}

static uint16_t skin(lf_patch_t at)
{
    return lf_dyed(LF_DYE_SKIN, 0.66f + 0.05f * at.grain);
}

static uint16_t hair(lf_patch_t at)
{
    return lf_dyed(LF_DYE_HAIR, 0.42f + 0.55f * at.grain - 0.2f * at.down);
}

typedef struct features {
    float eye_height, brow_height, brow_thickness, brow_slope, smile;
} features_t;

static const features_t calm = {0.024f, 0.365f, 0.011f, 0, 1},
                        stern = {0.017f, 0.385f, 0.017f, -0.22f, -0.8f},
                        bright = {0.033f, 0.35f, 0.007f, 0.08f, 2.4f};

static uint16_t bare_face(lf_patch_t at, features_t has)
{
    const float from_eye = fabsf(at.aside - 0.135f);
    const float eye = hypotf(from_eye / 0.065f, (at.down - 0.44f) / has.eye_height);
    const float brow =
        has.brow_height + 3 * from_eye * from_eye + has.brow_slope * (at.aside - 0.135f);
    if (from_eye < 0.085f && within(at.down, brow, has.brow_thickness))
        return lf_dyed(LF_DYE_HAIR, 0.45f);
    if (eye < 1)
        return from_eye < 0.03f ? lf_dyed(LF_DYE_EYES, 20 * from_eye) : lf_dyed(LF_DYE_TRIM, 0.75f);
    if (eye < 1.35f && at.down < 0.44f)
        return lf_dyed(LF_DYE_SKIN, 0.15f); // a lid
    if (at.aside < 0.11f && within(at.down, 0.675f - has.smile * at.aside * at.aside, 0.009f))
        return lf_dyed(LF_DYE_SKIN, 0.25f); // the mouth
    return lf_dyed(LF_DYE_SKIN,
                   0.7f - 0.1f * lf_ease(3, 1, eye) - 0.16f * lf_ease(0.78f, 0.86f, at.down));
}

static bool is_scalp(lf_patch_t at)
{
    return at.down < 0.2f + 0.08f * at.grain + 0.42f * lf_ease(0.26f, 0.6f, at.aside);
}

// Each face has a picture with hair, and one without.
#define FACES(features)                                                                            \
    static uint16_t features##_face(lf_patch_t at)                                                 \
    {                                                                                              \
        return is_scalp(at) ? hair(at) : bare_face(at, features);                                  \
    }                                                                                              \
    static uint16_t features##_bald_face(lf_patch_t at)                                            \
    {                                                                                              \
        return bare_face(at, features);                                                            \
    }

FACES(calm)
FACES(stern)
FACES(bright)

static uint16_t cloth(lf_human_dye_t dye, lf_patch_t at, float shadow)
{
    return lf_dyed(dye, 0.52f + 0.32f * at.grain - shadow);
}

// An embroidered band.
static uint16_t braid(lf_patch_t at)
{
    return lf_dyed(LF_DYE_TRIM, lf_fraction(14 * at.aside + 12 * at.down) < 0.3f ? 0.35f : 0.66f);
}

static uint16_t leather(lf_patch_t at)
{
    return lf_dyed(LF_DYE_LEATHER, 0.55f + 0.2f * at.grain);
}

static uint16_t tunic(lf_patch_t at)
{
    const float neckline = fmaxf(0.05f, 0.3f - 2.4f * at.aside);
    if (at.down < neckline)
        return skin(at);
    if (at.down < neckline + 0.035f || (at.aside < 0.13f && at.down < neckline + 0.09f))
        return braid(at);
    // The pack's straps.
    const float strap = 0.24f + 0.3f * at.down * at.down * at.down;
    if (at.down < 0.85f && (within(at.aside, strap, 0.035f) || within(at.aside, 1 - strap, 0.035f)))
        return leather(at);
    return cloth(LF_DYE_TUNIC, at, 0.14f * lf_ease(0.6f, 1, at.down));
}

static uint16_t skirt(lf_patch_t at)
{
    if (within(at.down, 0.19f, 0.075f)) {
        const bool buckle =
            at.aside < 0.07f && !(at.aside < 0.04f && within(at.down, 0.19f, 0.04f));
        return buckle ? lf_dyed(LF_DYE_TRIM, 0.6f) : lf_dyed(LF_DYE_LEATHER, 0.4f);
    }
    if (within(at.down, 0.9f, 0.04f))
        return braid(at);
    return cloth(LF_DYE_TUNIC, at, 0.16f * lf_ease(0.55f, 0.25f, at.down));
}

static uint16_t sleeve(lf_patch_t at)
{
    return cloth(LF_DYE_TUNIC, at, 0.1f * at.down);
}

static uint16_t bracer(lf_patch_t at)
{
    if (at.down < 0.4f)
        return cloth(LF_DYE_TUNIC, at, 0.08f);
    if (at.down < 0.47f)
        return braid(at);
    return lf_dyed(LF_DYE_LEATHER, lf_fraction(7 * at.down) < 0.2f ? 0.3f : 0.65f);
}

static uint16_t trousers(lf_patch_t at)
{
    return cloth(LF_DYE_TROUSERS, at, 0.25f * lf_ease(0.65f, 0.35f, at.down));
}

static uint16_t boot(lf_patch_t at)
{
    if (at.down < 0.27f)
        return cloth(LF_DYE_TROUSERS, at, 0);
    if (at.down < 0.41f)
        return lf_dyed(LF_DYE_LEATHER, 0.85f + 0.15f * at.grain); // the turned-down top
    return within(at.down, 0.425f, 0.015f) ? lf_dyed(LF_DYE_LEATHER, 0.2f) : leather(at);
}

static uint16_t shoe(lf_patch_t at)
{
    return at.down > 0.85f ? lf_dyed(LF_DYE_LEATHER, 0.1f) : leather(at);
}

static uint16_t pack(lf_patch_t at)
{
    const float flap = 0.2f + 0.3f * lf_ease(0.5f, 0.8f, at.aside);
    if (within(at.aside, 0.86f, 0.025f) && at.down < 0.75f)
        return within(at.down, 0.56f, 0.03f) ? lf_dyed(LF_DYE_TRIM, 0.6f)
                                             : lf_dyed(LF_DYE_LEATHER, 0.25f);
    if (at.down < flap)
        return lf_dyed(LF_DYE_LEATHER, 0.9f + 0.1f * at.grain);
    return lf_dyed(LF_DYE_LEATHER,
                   0.3f + 0.1f * at.grain + 0.35f * lf_ease(0, 0.1f, at.down - flap));
}

static uint16_t blanket(lf_patch_t at)
{
    if (within(fabsf(at.down - 0.5f), 0.2f, 0.03f))
        return lf_dyed(LF_DYE_LEATHER, 0.3f);
    return cloth(within(fabsf(at.down - 0.5f), 0.38f, 0.03f) ? LF_DYE_TUNIC : LF_DYE_TRIM, at,
                 0.15f);
}

static uint16_t felt(lf_patch_t at)
{
    return within(at.down, 0.74f, 0.06f) ? braid(at) : cloth(LF_DYE_HAT, at, 0.1f * at.down);
}

static uint16_t robe(lf_patch_t at)
{
    at.down = at.down < 0.2f ? 2 * at.down : 0.4f + 0.7f * (at.down - 0.2f);
    return at.aside < 0.035f && at.down > 0.27f ? braid(at) : skirt(at);
}

static uint16_t jerkin(lf_patch_t at)
{
    if (at.aside < 0.09f || at.down < 0.1f + fmaxf(0, 0.3f - 1.6f * at.aside))
        return tunic(at);
    const bool stud = lf_fraction(14 * at.aside) < 0.25f && lf_fraction(10 * at.down) < 0.2f;
    return stud ? lf_dyed(LF_DYE_TRIM, 0.6f) : leather(at);
}

static uint16_t stripes(lf_patch_t at)
{
    return lf_fraction(4 * at.aside) < 0.35f ? cloth(LF_DYE_TRIM, at, 0.2f) : trousers(at);
}

static uint16_t wraps(lf_patch_t at)
{
    const bool thong = at.down > 0.3f && (lf_fraction(6 * at.down + at.aside) < 0.2f ||
                                          lf_fraction(6 * at.down - at.aside) < 0.2f);
    return thong ? leather(at) : cloth(at.down < 0.27f ? LF_DYE_TROUSERS : LF_DYE_TRIM, at, 0.15f);
}

// clang-format off
static lf_dyer_t *const dyers[] = {
    skin, hair, calm_face, tunic, skirt, sleeve, bracer, trousers, boot, shoe, pack, blanket,
    stern_face, bright_face, calm_bald_face, stern_bald_face, bright_bald_face,
    felt, robe, jerkin, stripes, wraps,
};

#define FACE_AND_NOSE(mesh) \
    {mesh, LF_HUMAN_FACE, 12, .sections = { \
        {.275f, 0, 0, 0}, {.255f, .055f, .066f, 0}, {.2f, .082f, .098f, .002f}, {.13f, .081f, .098f, .006f}, \
        {.07f, .068f, .085f, .014f}, {.035f, .05f, .066f, .022f}, {.02f, .048f, .052f, 0}, {-.02f, .052f, .054f, 0}, \
        {-.025f, 0, 0, 0}}}, \
    {mesh, LF_HUMAN_SKIN, 4, .offset = {0, .1f, 0}, .sections = { \
        {.158f, 0, 0, -.002f}, {.108f, .019f, .024f, .002f}, {.097f, 0, 0, 0}}}

#define SHORT_HAIR(mesh) \
    {mesh, LF_HUMAN_HAIR, 10, .sections = { \
        {.285f, 0, 0, -.005f}, {.268f, .064f, .08f, 0}, {.22f, .094f, .11f, -.003f}, {.16f, .096f, .088f, -.032f}, \
        {.07f, .078f, .06f, -.045f}, {.05f, 0, 0, -.04f}}}

#define BAGGAGE(mesh) \
    {mesh, LF_HUMAN_PACK, 8, .offset = {0, -.165f, 0}, .sections = { \
        {.37f, 0, 0, .01f}, {.35f, .115f, .06f, .005f}, {.24f, .138f, .085f, -.005f}, {.1f, .135f, .085f, 0}, \
        {.06f, .1f, .055f, .01f}, {.055f, 0, 0, .01f}}}, \
    {mesh, LF_HUMAN_BLANKET, 8, .degrees = {0, 90, 0}, .offset = {0, -.16f, .395f}, .sections = { \
        {.18f, 0, 0, 0}, {.175f, .05f, .05f, 0}, {0, .048f, .048f, 0}, {-.175f, .05f, .05f, 0}, {-.18f, 0, 0, 0}}}

static const lf_piece_t pieces[] = {
    {LF_MESH_PELVIS, LF_HUMAN_SKIRT, 12, .sections = {
        {.16f, 0, 0, 0}, {.14f, .148f, .105f, 0}, {.06f, .156f, .112f, 0}, {-.04f, .19f, .135f, -.005f},
        {-.2f, .212f, .155f, 0}, {-.205f, 0, 0, 0}}},
    {LF_MESH_THIGH, LF_HUMAN_TROUSERS, 8, .sections = {
        {.06f, 0, 0, 0}, {0, .08f, .085f, 0}, {-.18f, .088f, .094f, 0}, {-.44f, .062f, .065f, 0},
        {-.49f, 0, 0, 0}}},
    {LF_MESH_SHIN, LF_HUMAN_BOOT, 8, .sections = {
        {.055f, 0, 0, 0}, {0, .06f, .063f, 0}, {-.08f, .06f, .064f, -.004f}, {-.09f, .074f, .08f, -.006f},
        {-.17f, .066f, .073f, -.008f}, {-.36f, .045f, .05f, 0}, {-.43f, .047f, .055f, 0}, {-.46f, 0, 0, 0}}},
    {LF_MESH_FOOT, LF_HUMAN_SHOE, 8, .sections = {
        {.03f, 0, 0, 0}, {0, .046f, .06f, .005f}, {-.04f, .053f, .105f, .035f}, {-.078f, .055f, .112f, .04f},
        {-.08f, 0, 0, .04f}}},
    {LF_MESH_TOE, LF_HUMAN_SHOE, 8, .sections = {
        {.024f, 0, 0, .01f}, {.008f, .043f, .06f, .02f}, {-.028f, .051f, .072f, .025f}, {-.03f, 0, 0, .025f}}},
    {LF_MESH_CHEST, LF_HUMAN_TUNIC, 12, .sections = {
        {.47f, 0, 0, 0}, {.455f, .07f, .062f, 0}, {.41f, .19f, .09f, -.005f}, {.35f, .21f, .115f, 0},
        {.25f, .185f, .13f, .01f}, {.08f, .158f, .114f, .004f}, {0, .148f, .104f, 0}, {-.03f, 0, 0, 0}}},
    BAGGAGE(LF_MESH_CHEST),
    {LF_MESH_ARM, LF_HUMAN_SLEEVE, 8, .sections = {
        {.046f, 0, 0, 0}, {.028f, .046f, .052f, 0}, {-.03f, .062f, .066f, 0}, {-.17f, .054f, .058f, 0},
        {-.29f, .047f, .049f, 0}, {-.325f, 0, 0, 0}}},
    {LF_MESH_FOREARM, LF_HUMAN_BRACER, 8, .sections = {
        {.04f, 0, 0, 0}, {0, .046f, .047f, 0}, {-.09f, .048f, .05f, 0}, {-.255f, .031f, .034f, 0},
        {-.27f, 0, 0, 0}}},
    {LF_MESH_HAND, LF_HUMAN_SKIN, 6, .sections = {
        {.02f, 0, 0, 0}, {-.005f, .023f, .028f, 0}, {-.065f, .028f, .045f, 0}, {-.12f, .022f, .036f, 0},
        {-.145f, 0, 0, 0}}},
    {LF_MESH_HAND, LF_HUMAN_SKIN, 4, .degrees = {32, 0, 0}, .offset = {0, .025f, -.025f}, .sections = { // the thumb
        {.01f, 0, 0, 0}, {-.01f, .017f, .018f, 0}, {-.06f, .012f, .013f, 0}, {-.072f, 0, 0, 0}}},
    FACE_AND_NOSE(LF_MESH_HEAD), SHORT_HAIR(LF_MESH_HEAD),

    FACE_AND_NOSE(LF_MESH_LONG_HAIR),
    {LF_MESH_LONG_HAIR, LF_HUMAN_HAIR, 10, .sections = {
        {.288f, 0, 0, -.005f}, {.27f, .068f, .082f, 0}, {.22f, .099f, .112f, -.003f}, {.15f, .108f, .092f, -.028f},
        {.04f, .112f, .07f, -.04f}, {-.04f, .118f, .055f, -.045f}, {-.06f, 0, 0, -.045f}}},
    FACE_AND_NOSE(LF_MESH_PLAIT), SHORT_HAIR(LF_MESH_PLAIT),
    {LF_MESH_PLAIT, LF_HUMAN_HAIR, 6, .offset = {.075f, 0, 0}, .paired = true, .sections = {
        {.17f, 0, 0, -.03f}, {.12f, .03f, .034f, -.015f}, {.04f, .022f, .024f, .03f}, {-.02f, .028f, .028f, .085f},
        {-.08f, .018f, .018f, .125f}, {-.13f, .024f, .022f, .14f}, {-.2f, 0, 0, .15f}}},
    FACE_AND_NOSE(LF_MESH_BEARD), SHORT_HAIR(LF_MESH_BEARD),
    {LF_MESH_BEARD, LF_HUMAN_HAIR, 10, .sections = {
        {.125f, 0, 0, 0}, {.12f, .086f, .05f, 0}, {.062f, .074f, .082f, .026f}, {.015f, .056f, .056f, .056f},
        {-.03f, .03f, .028f, .085f}, {-.055f, 0, 0, .1f}}},
    FACE_AND_NOSE(LF_MESH_BALD),
    FACE_AND_NOSE(LF_MESH_CAP),
    {LF_MESH_CAP, LF_HUMAN_FELT, 12, .degrees = {12, 0, 0}, .offset = {0, 0, .195f}, .sections = {
        {.115f, 0, 0, -.01f}, {.1f, .07f, .08f, -.008f}, {.055f, .104f, .12f, -.004f}, {0, .092f, .11f, 0},
        {-.005f, 0, 0, 0}}},
    FACE_AND_NOSE(LF_MESH_HAT),
    {LF_MESH_HAT, LF_HUMAN_FELT, 12, .degrees = {10, 0, 0}, .offset = {0, 0, .205f}, .sections = {
        {.2f, 0, 0, -.04f}, {.13f, .045f, .05f, -.012f}, {.03f, .094f, .108f, 0}, {.012f, .11f, .124f, 0},
        {-.01f, .19f, .2f, 0}, {-.018f, .186f, .196f, 0}, {-.02f, 0, 0, 0}}},
    {LF_MESH_WOMANS_CHEST, LF_HUMAN_TUNIC, 12, .sections = {
        {.47f, 0, 0, 0}, {.455f, .064f, .058f, 0}, {.41f, .178f, .08f, -.005f}, {.35f, .19f, .102f, 0},
        {.265f, .168f, .138f, .028f}, {.2f, .15f, .118f, .016f}, {.09f, .126f, .092f, .002f}, {0, .146f, .102f, 0},
        {-.03f, 0, 0, 0}}},
    BAGGAGE(LF_MESH_WOMANS_CHEST),
    {LF_MESH_ROBE, LF_HUMAN_ROBE, 12, .sections = {
        {.16f, 0, 0, 0}, {.14f, .148f, .105f, 0}, {.06f, .156f, .112f, 0}, {-.04f, .19f, .135f, -.005f},
        {-.3f, .225f, .18f, 0}, {-.6f, .255f, .22f, 0}, {-.605f, 0, 0, 0}}},
};
// clang-format on

// Where held things go: in the right hand, in the left, and a shield on the left forearm.
static const lf_hold_plan_t holds[] = {
    {1, LF_HUMAN_RIGHT_ARM + 2, {0, 0, -0.08f}},
    {2, LF_HUMAN_LEFT_ARM + 2, {0, 0, -0.08f}},
    {3, LF_HUMAN_LEFT_ARM + 1, {-0.05f, 0, -0.14f}},
};

static const lf_anatomy_t anatomy = {
    .setup = LF_HUMAN_SETUP,
    .first_gfxobj = LF_HUMAN_FIRST_GFXOBJ,
    .first_picture = LF_PICTURES_HUMAN,
    .first_palette = LF_HUMAN_PALETTE,
    .pieces = pieces,
    .piece_count = LF_COUNT(pieces),
    .dyers = dyers,
    .dyer_count = LF_COUNT(dyers),
    .looks = looks,
    .look_count = LF_COUNT(looks),
    .body =
        {
            .spheres = {{{0, 0, 0.475f}, 0.48f}, {{0, 0, 1.35f}, 0.48f}},
            .height = 1.835f,
            .radius = 0.6788225f,
            .step_up = 0.6f,
            .step_down = 1.5f,
            .holds = holds,
            .hold_count = LF_COUNT(holds),
            .motion_table = LF_HUMAN_MOTION_TABLE,
            .sound_table = LF_HUMAN_SOUND_TABLE,
        },
};

void lf_human_build(lf_builder_t *builder)
{
    lf_anatomy_build(builder, &anatomy, &lf_human_motions);
    lf_motions_build(builder, &lf_human_motions, LF_HUMAN_MOTION_TABLE, 0x03000001);
}
