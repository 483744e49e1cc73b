// A wild boar.
#include "demo/creatures/anatomy.h"
#include "demo/paint/texture.h"
#include "demo/sound/sounds.h"

// Its joints. Each leg has a lower part, which comes next.
enum {
    TRUNK,
    HEAD,
    TAIL,
    FIRST_LEG,
    LEG_COUNT = 4
};

enum {
    TRUNK_MESH,
    HEAD_MESH,
    TAIL_MESH,
    HAUNCH_MESH,
    SHANK_MESH
};

// clang-format off
static const lf_joint_t joints[] = {
    {0,     {0, 0, 0.62f},          TRUNK_MESH},
    {TRUNK, {0, 0.42f, 0.04f},      HEAD_MESH},
    {TRUNK, {0, -0.6f, 0.1f},       TAIL_MESH},
    {TRUNK, {-0.16f, 0.28f, -0.1f},  HAUNCH_MESH}, {FIRST_LEG,     {0, 0, -0.26f}, SHANK_MESH},
    {TRUNK, {0.16f, 0.28f, -0.1f},   HAUNCH_MESH}, {FIRST_LEG + 2, {0, 0, -0.26f}, SHANK_MESH},
    {TRUNK, {-0.14f, -0.4f, -0.1f},  HAUNCH_MESH}, {FIRST_LEG + 4, {0, 0, -0.26f}, SHANK_MESH},
    {TRUNK, {0.14f, -0.4f, -0.1f},   HAUNCH_MESH}, {FIRST_LEG + 6, {0, 0, -0.26f}, SHANK_MESH},
};

static const lf_support_t hooves[] = {
    {FIRST_LEG + 1, {0, 0, -0.24f}}, {FIRST_LEG + 3, {0, 0, -0.24f}},
    {FIRST_LEG + 5, {0, 0, -0.24f}}, {FIRST_LEG + 7, {0, 0, -0.24f}},
};
// clang-format on

static const lf_rig_t rig = {joints, LF_COUNT(joints), hooves, LF_COUNT(hooves)};

// In degrees. The legs run front left, front right, hind left, hind right.
typedef struct pace {
    float stride, tuck; // how far a leg swings, and folds as it comes forward
    float bend;         // of every leg, all the time
    float rocking;
    float delays[LEG_COUNT];
} pace_t;

static lf_posture_t pace(pace_t legs, float phase)
{
    lf_posture_t posture = {0};
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        const float own_phase = phase + legs.delays[leg];
        const float fold = legs.bend + legs.tuck * fmaxf(0, lf_swing(own_phase + 0.25f));
        const float knee_forward = leg < 2 ? 1 : -1;
        posture.degrees[FIRST_LEG + 2 * leg].x =
            legs.stride * lf_swing(own_phase) + 0.5f * knee_forward * fold;
        posture.degrees[FIRST_LEG + 2 * leg + 1].x = -knee_forward * fold;
    }
    posture.degrees[TRUNK].x = legs.rocking * lf_swing(phase);
    posture.degrees[HEAD].x = -16 - legs.rocking * lf_swing(phase);
    posture.degrees[TAIL] = lf_vec3(-20 - 2 * legs.stride, 20 * lf_swing(2 * phase), 0);
    return posture;
}

// It lowers its snout to root about.
static lf_posture_t stand(float phase)
{
    lf_posture_t posture = pace((pace_t){.bend = 14}, phase);
    const float rooting = lf_ease(0, 0.25f, fminf(phase, 1 - phase));
    posture.degrees[HEAD].x -= 24 * rooting;
    posture.degrees[HEAD].z = 9 * rooting * lf_swing(3 * phase);
    return posture;
}

static lf_posture_t trot(float phase)
{
    return pace((pace_t){30, 50, 14, 1, {0, 0.5f, 0.5f, 0}}, phase);
}

// Two bounds a cycle.
static lf_posture_t gallop(float phase)
{
    lf_posture_t posture = pace((pace_t){42, 65, 16, 6, {0, 0.1f, 0.5f, 0.6f}}, 2 * phase);
    posture.lift = 0.07f * fmaxf(0, lf_swing(2 * phase));
    return posture;
}

static lf_posture_t shuffle(float phase)
{
    return pace((pace_t){4, 45, 14, 0, {0, 0.5f, 0.5f, 0}}, phase);
}

static lf_posture_t leap(float phase)
{
    lf_posture_t posture = pace((pace_t){8, 0, 80, 2, {0, 0.2f, 0.5f, 0.7f}}, phase);
    posture.lift = 0.1f;
    return posture;
}

static lf_posture_t cower(float phase)
{
    return pace((pace_t){.bend = 85}, phase);
}

// With its head low, it paws the ground.
static lf_posture_t bristle(float phase)
{
    lf_posture_t posture = pace((pace_t){.bend = 34}, phase);
    posture.degrees[FIRST_LEG].x += 22 * lf_swing(phase);
    posture.degrees[TRUNK].x = -5;
    posture.degrees[HEAD].x = -26;
    return posture;
}

// It rears, and tosses its tusks.
static lf_posture_t gore(float phase)
{
    const lf_posture_t rest = bristle(0);
    lf_posture_t reared = pace((pace_t){.bend = 20}, phase);
    reared.degrees[TRUNK].x = 26;
    reared.degrees[HEAD] = lf_vec3(14, 0, 20);
    return lf_posture_blend(&rest, &reared, lf_ease(0.15f, 0.5f, fminf(phase, 1 - phase)));
}

// On its side.
static lf_posture_t lie_still(LF_UNUSED float phase)
{
    lf_posture_t posture = pace((pace_t){.bend = 40}, 0);
    posture.degrees[TRUNK].y = 88;
    posture.lift = 0.06f;
    return posture;
}

static const lf_motions_t motions = {
    .rig = &rig,
    .acts =
        {
            [LF_CREATURE_STAND] = stand,
            [LF_CREATURE_WALK] = trot,
            [LF_CREATURE_RUN] = gallop,
            [LF_CREATURE_SIDESTEP] = shuffle,
            [LF_CREATURE_TURN] = shuffle,
            [LF_CREATURE_FALL] = leap,
            [LF_CREATURE_CROUCH] = cower,
            [LF_CREATURE_GUARD] = bristle,
            [LF_CREATURE_STRIKE] = gore,
            [LF_CREATURE_DEAD] = lie_still,
        },
};

// Its snout is dyed as skin, its bristles as hair, its hooves as leather and its tusks as trim.
static const uint32_t looks[][LF_DYE_COUNT] = {
    {0xB88478, 0x7A5C44, 0x1C1410, 0, 0, 0x2E2824, 0xF2EAD4},
    {0xC88C8C, 0x8C8C88, 0xE02818, 0, 0, 0x2E2824, 0xE0D090}, // a pale one, from under ground
};

// The trunk and the head lie on their fronts, so their backs are on top.
static uint16_t hide(lf_patch_t at)
{
    return lf_dyed(LF_DYE_HAIR, 0.42f + 0.55f * at.grain - 0.3f * lf_ease(0.7f, 1, at.aside));
}

static uint16_t mane(lf_patch_t at)
{
    return lf_dyed(LF_DYE_HAIR, 0.45f * at.grain);
}

static uint16_t mask(lf_patch_t at)
{
    const float eye = hypotf((at.aside - 0.71f) / 0.045f, (at.down - 0.52f) / 0.03f);
    if (eye < 1.5f)
        return eye < 1 ? lf_dyed(LF_DYE_EYES, 0.5f) : lf_dyed(LF_DYE_HAIR, 1);
    if (at.down < 0.045f)
        return lf_dyed(LF_DYE_SKIN, at.down < 0.008f ? 0.3f : 0.7f);
    return at.down < 0.42f && fabsf(at.aside - 0.36f) < 0.02f ? mane(at) : hide(at);
}

static uint16_t shank(lf_patch_t at)
{
    if (at.down > 0.8f)
        return lf_dyed(LF_DYE_LEATHER, at.aside < 0.05f ? 0 : 0.7f);
    return lf_dyed(LF_DYE_HAIR, 0.4f + 0.4f * at.grain - 0.4f * at.down);
}

static uint16_t ivory(lf_patch_t at)
{
    return lf_dyed(LF_DYE_TRIM, 0.75f - 0.3f * at.down);
}

enum {
    HIDE,
    MANE,
    MASK,
    SHANK,
    IVORY
};

static lf_dyer_t *const dyers[] = {hide, mane, mask, shank, ivory};

// clang-format off
static const lf_piece_t pieces[] = {
    {TRUNK_MESH, HIDE, 10, .degrees = {-90, 0, 0}, .sections = {
        {.56f, 0, 0, -.03f}, {.46f, .19f, .23f, -.04f}, {.25f, .265f, .33f, -.04f}, {-.05f, .27f, .3f, 0},
        {-.35f, .235f, .25f, 0}, {-.55f, .16f, .18f, 0}, {-.63f, 0, 0, -.02f}}},
    {TRUNK_MESH, MANE, 6, .degrees = {-90, 0, 0}, .sections = {
        {.56f, 0, 0, -.2f}, {.42f, .06f, .1f, -.28f}, {.2f, .07f, .1f, -.34f}, {-.1f, .05f, .07f, -.28f},
        {-.42f, 0, 0, -.22f}}},
    {HEAD_MESH, MASK, 10, .degrees = {-90, 0, 0}, .sections = {
        {.5f, 0, 0, .04f}, {.495f, .07f, .062f, .04f}, {.45f, .064f, .06f, .04f}, {.3f, .098f, .105f, .03f},
        {.14f, .17f, .195f, 0}, {0, .19f, .23f, 0}, {-.12f, 0, 0, 0}}},
    {HEAD_MESH, MANE, 6, .degrees = {8, 32, 0}, .offset = {.11f, .08f, .14f}, .paired = true, .sections = { // ears
        {.18f, 0, 0, 0}, {.07f, .058f, .02f, 0}, {0, .035f, .025f, 0}, {-.02f, 0, 0, 0}}},
    {HEAD_MESH, IVORY, 5, .degrees = {-15, 35, 0}, .offset = {.06f, .35f, -.07f}, .paired = true, .sections = { // tusks
        {.16f, 0, 0, -.035f}, {.1f, .013f, .014f, .005f}, {.03f, .02f, .021f, .005f}, {-.02f, 0, 0, -.01f}}},
    {TAIL_MESH, MANE, 4, .sections = {
        {.03f, 0, 0, 0}, {0, .02f, .02f, 0}, {-.16f, .01f, .01f, 0}, {-.21f, .028f, .028f, 0}, {-.29f, 0, 0, 0}}},
    {HAUNCH_MESH, HIDE, 6, .sections = {
        {.2f, 0, 0, 0}, {.08f, .1f, .15f, 0}, {-.08f, .095f, .13f, 0}, {-.26f, .048f, .056f, 0}, {-.3f, 0, 0, 0}}},
    {SHANK_MESH, SHANK, 6, .sections = {
        {.04f, 0, 0, 0}, {0, .045f, .052f, 0}, {-.16f, .033f, .037f, 0}, {-.238f, .045f, .055f, .012f},
        {-.24f, 0, 0, 0}}},
};
// clang-format on

static const lf_anatomy_t anatomy = {
    .setup = LF_BOAR_SETUP,
    .first_gfxobj = 0x0100A020,
    .first_picture = LF_PICTURES_BOAR,
    .first_palette = LF_BOAR_PALETTE,
    .pieces = pieces,
    .piece_count = LF_COUNT(pieces),
    .dyers = dyers,
    .dyer_count = LF_COUNT(dyers),
    .looks = looks,
    .look_count = LF_COUNT(looks),
    .body =
        {
            .spheres = {{{0, 0, 0.515f}, 0.52f}},
            .height = 1.05f,
            .radius = 0.9f,
            .step_up = 0.5f,
            .step_down = 1.2f,
            .motion_table = LF_BOAR_MOTION_TABLE,
            .sound_table = LF_BOAR_SOUND_TABLE,
        },
};

void lf_boar_build(lf_builder_t *builder)
{
    lf_anatomy_build(builder, &anatomy, &motions);
    lf_motions_build(builder, &motions, LF_BOAR_MOTION_TABLE, 0x03000041);
}
