#include "demo/creatures/human_rig.h"

#include "base/macros.h"
#include "demo/paint/paint.h"

// clang-format off
static const lf_joint_t joints[] = {
    {0,                        {0, 0, 1},             LF_MESH_PELVIS},
    {LF_HUMAN_PELVIS,          {-0.092f, 0, -0.05f},  LF_MESH_THIGH},
    {LF_HUMAN_LEFT_THIGH,      {0, 0, -0.44f},        LF_MESH_SHIN},
    {LF_HUMAN_LEFT_THIGH + 1,  {0, 0, -0.43f},        LF_MESH_FOOT},
    {LF_HUMAN_LEFT_THIGH + 2,  {0, 0.11f, -0.05f},    LF_MESH_TOE},
    {LF_HUMAN_PELVIS,          {0.092f, 0, -0.05f},   LF_MESH_THIGH},
    {LF_HUMAN_RIGHT_THIGH,     {0, 0, -0.44f},        LF_MESH_SHIN},
    {LF_HUMAN_RIGHT_THIGH + 1, {0, 0, -0.43f},        LF_MESH_FOOT},
    {LF_HUMAN_RIGHT_THIGH + 2, {0, 0.11f, -0.05f},    LF_MESH_TOE},
    {LF_HUMAN_PELVIS,          {0, 0, 0.1f},          LF_MESH_CHEST},
    {LF_HUMAN_CHEST,           {-0.205f, 0, 0.36f},   LF_MESH_ARM},
    {LF_HUMAN_LEFT_ARM,        {0, 0, -0.29f},        LF_MESH_FOREARM},
    {LF_HUMAN_LEFT_ARM + 1,    {0, 0, -0.26f},        LF_MESH_HAND},
    {LF_HUMAN_CHEST,           {0.205f, 0, 0.36f},    LF_MESH_ARM},
    {LF_HUMAN_RIGHT_ARM,       {0, 0, -0.29f},        LF_MESH_FOREARM},
    {LF_HUMAN_RIGHT_ARM + 1,   {0, 0, -0.26f},        LF_MESH_HAND},
    {LF_HUMAN_CHEST,           {0, 0, 0.45f},         LF_MESH_HEAD},
};

// The heels, the toes, the seat and the hips.
static const lf_support_t supports[] = {
    {LF_HUMAN_LEFT_THIGH + 2, {0, -0.05f, -0.08f}}, {LF_HUMAN_RIGHT_THIGH + 2, {0, -0.05f, -0.08f}},
    {LF_HUMAN_LEFT_THIGH + 3, {0, 0.06f, -0.03f}},  {LF_HUMAN_RIGHT_THIGH + 3, {0, 0.06f, -0.03f}},
    {LF_HUMAN_PELVIS, {0, -0.05f, -0.17f}},         {LF_HUMAN_PELVIS, {0.19f, 0, -0.05f}},
};
// clang-format on

static const lf_rig_t rig = {joints, LF_COUNT(joints), supports, LF_COUNT(supports)};

// One side's leg and arm, in degrees.
typedef struct limbs {
    float thigh, knee;
    float toes_up; // from level
    float straddle;
    float arm, elbow;
    float spread;
} limbs_t;

// `side` is -1 for the left and 1 for the right.
typedef limbs_t limbs_at_t(float side, float phase);

static void set_limbs(lf_posture_t *posture, float side, limbs_t limbs)
{
    lf_vec3_t *leg = &posture->degrees[side < 0 ? LF_HUMAN_LEFT_THIGH : LF_HUMAN_RIGHT_THIGH];
    leg[0] = lf_vec3(limbs.thigh, -side * limbs.straddle, 0);
    leg[1] = lf_vec3(-limbs.knee, 0, 0);
    leg[2] = lf_vec3(limbs.knee - limbs.thigh + limbs.toes_up, side * limbs.straddle, 0);
    lf_vec3_t *arm = &posture->degrees[side < 0 ? LF_HUMAN_LEFT_ARM : LF_HUMAN_RIGHT_ARM];
    arm[0] = lf_vec3(limbs.arm, -side * limbs.spread, 0);
    arm[1] = lf_vec3(limbs.elbow, 0, 0);
}

// The chest leans forward and twists, while the head goes on looking ahead.
static lf_posture_t body(limbs_at_t *limbs, float phase, float lean, float twist)
{
    lf_posture_t posture = {0};
    posture.degrees[LF_HUMAN_CHEST] = lf_vec3(-lean, 0, twist);
    posture.degrees[LF_HUMAN_HEAD] = lf_vec3(0.7f * lean, 0, -twist);
    set_limbs(&posture, -1, limbs(-1, phase));
    set_limbs(&posture, 1, limbs(1, phase));
    return posture;
}

// How far a foot is raised, from 0 to 1. The feet take turns.
static float raised(float side, float phase)
{
    return fmaxf(0, side * lf_swing(phase));
}

static limbs_t standing(float side, float phase)
{
    const float breath = lf_swing(phase);
    return (limbs_t){3 - 2 * side, 5, 0, 3, -3, 14 + 2 * breath, 8 + breath};
}

static lf_posture_t stand(float phase)
{
    return body(standing, phase, -lf_swing(phase), 0);
}

static limbs_t walking(float side, float phase)
{
    const float stride = side * lf_swing(phase);
    const float recovery = raised(side, phase + 0.33f);
    return (limbs_t){8 + 23 * stride,
                     12 + 44 * recovery,
                     16 * stride - 14 * recovery,
                     2,
                     -22 * stride,
                     24 - 10 * stride,
                     8};
}

static lf_posture_t walk(float phase)
{
    return body(walking, phase, 3, -6 * lf_swing(phase));
}

static limbs_t running(float side, float phase)
{
    const float stride = side * lf_swing(phase);
    const float recovery = raised(side, phase + 0.33f);
    return (limbs_t){15 + 40 * stride,
                     22 + 85 * recovery,
                     30 * stride - 10 - 55 * recovery,
                     2,
                     -40 * stride,
                     84 - 12 * stride,
                     10};
}

static lf_posture_t run(float phase)
{
    const float stride = lf_swing(phase);
    lf_posture_t posture = body(running, phase, 12, -10 * stride);
    posture.lift = 0.16f * stride * stride;
    return posture;
}

static limbs_t sidestepping(float side, float phase)
{
    const float up = raised(side, phase);
    return (limbs_t){4 + 12 * up, 8 + 24 * up, 0, 9 - 8 * lf_swing(phase + 0.25f), 0, 16, 13};
}

static lf_posture_t sidestep(float phase)
{
    return body(sidestepping, phase, 3, 0);
}

static limbs_t turning(float side, float phase)
{
    const float up = raised(side, phase);
    return (limbs_t){3 + 16 * up, 5 + 32 * up, 0, 3, -3, 14, 8};
}

static lf_posture_t turn(float phase)
{
    return body(turning, phase, 0, 4 * lf_swing(phase));
}

static limbs_t falling(float side, float phase)
{
    const float flail = lf_swing(phase);
    return (limbs_t){28 + side * (14 + 4 * flail), 55, -37, 4, 15, 35, 50 + 6 * flail};
}

static lf_posture_t fall(float phase)
{
    lf_posture_t posture = body(falling, phase, 6, 0);
    posture.lift = 0.15f;
    return posture;
}

static limbs_t crouching(float side, float phase)
{
    return (limbs_t){72 - 6 * side, 112, 0, 9, 38, 50 + 2 * lf_swing(phase), 14};
}

static lf_posture_t crouch(float phase)
{
    return body(crouching, phase, 30 - lf_swing(phase), 0);
}

// On the ground, with the knees drawn up and the hands on them.
static limbs_t sitting(float side, float phase)
{
    return (limbs_t){121 + 3 * side, 68 + 7 * side, 10, -12, 38, 42 + lf_swing(phase), 6};
}

static lf_posture_t sit(float phase)
{
    return body(sitting, phase, 6 - lf_swing(phase), 0);
}

static limbs_t curled(float side, float phase)
{
    return (limbs_t){
        42 + 10 * side,     70, -40, side < 0 ? -9 : 0, 55 + 12 * side, 95 + lf_swing(phase),
        side < 0 ? -22 : -4};
}

// On the right side.
static lf_posture_t sleep_curled(float phase)
{
    lf_posture_t posture = body(curled, phase, 12 - lf_swing(phase), 0);
    posture.degrees[LF_HUMAN_PELVIS].y = 88;
    posture.degrees[LF_HUMAN_HEAD] = lf_vec3(-12, 20, 0);
    return posture;
}

static lf_posture_t wave(float phase)
{
    const lf_posture_t rest = stand(0);
    lf_posture_t waving = rest;
    waving.degrees[LF_HUMAN_RIGHT_ARM] = lf_vec3(0, -115, 0);
    waving.degrees[LF_HUMAN_RIGHT_ARM + 1] = lf_vec3(0, -50 - 24 * lf_swing(3 * phase), 0);
    waving.degrees[LF_HUMAN_HEAD].y = 6;
    return lf_posture_blend(&rest, &waving, lf_ease(0, 0.22f, fminf(phase, 1 - phase)));
}

static limbs_t guarding(float side, float phase)
{
    const float bounce = lf_swing(phase);
    return (limbs_t){14 - 14 * side + 2 * bounce, 26 + 4 * bounce, 0, 7, 38 - 12 * side, 105, 10};
}

static lf_posture_t guard(float phase)
{
    return body(guarding, phase, 8, -14);
}

// One hand reaches out, and the other circles.
static limbs_t conjuring(float side, float phase)
{
    const float circling = side < 0 ? 2 : 8;
    return (limbs_t){8 - 12 * side,
                     16,
                     0,
                     8,
                     45 - 25 * side + circling * lf_swing(phase),
                     55 + 30 * side,
                     16 + circling * lf_swing(phase + 0.25f)};
}

static lf_posture_t conjure(float phase)
{
    return body(conjuring, phase, 2, -20);
}

// Both arms sweep out and up.
static limbs_t gathering(float side, float phase)
{
    return (limbs_t){8 - 12 * side, 20, 0, 8, 40 + 110 * phase, 35, 70 - 40 * phase};
}

static lf_posture_t wind_up(float phase)
{
    const lf_posture_t rest = conjure(0);
    const lf_posture_t gathered = body(gathering, phase, -8, 0);
    return lf_posture_blend(&rest, &gathered, lf_ease(0, 0.3f, fminf(phase, 1 - phase)));
}

static limbs_t thrusting(float side, float phase)
{
    return (limbs_t){12 - 22 * side, 24, 0, 8, 92 + lf_swing(phase), 8, 4};
}

static lf_posture_t cast(float phase)
{
    return body(thrusting, phase, 12, 0);
}

static limbs_t stooping(float side, float phase)
{
    return (limbs_t){55 - 10 * side, 80, 0, 8, 40 + 22 * side + lf_swing(phase), 25 - 18 * side, 8};
}

static lf_posture_t stoop(float phase)
{
    return body(stooping, phase, 58, 0);
}

static limbs_t lunging(float side, float phase)
{
    return side < 0 ? guarding(side, phase) : (limbs_t){-8, 22, 0, 7, 90, 6, 2};
}

static lf_posture_t strike(float phase)
{
    const lf_posture_t rest = guard(0);
    const lf_posture_t lunged = body(lunging, 0, 14, 24);
    return lf_posture_blend(&rest, &lunged, lf_ease(0, 0.5f, fminf(phase, 1 - phase)));
}

// The right arm, from drawn back over the shoulder at 0 to stretched out at 1.
static limbs_t chopping(float side, float phase)
{
    return side < 0 ? guarding(side, 0)
                    : (limbs_t){-8, 22, 0, 7, 150 - 90 * phase, 75 - 65 * phase, 14};
}

static lf_posture_t slash(float phase)
{
    const float fall = lf_ease(0.3f, 0.5f, phase);
    const lf_posture_t rest = guard(0);
    lf_posture_t swung = body(chopping, fall, 22 * fall - 4, 50 * fall - 28);
    swung.degrees[LF_HUMAN_RIGHT_ARM + 2].x = -55 * fall;
    return lf_posture_blend(&rest, &swung, lf_ease(0, 0.3f, fminf(phase, 1 - phase)));
}

// The bow is in the left hand, lowered.
static limbs_t nocking(float side, float phase)
{
    return (limbs_t){6 - 12 * side, 12, 0, 8, 30 - 16 * side + lf_swing(phase), 45 + 25 * side, 4};
}

static lf_posture_t archery(float phase)
{
    return body(nocking, phase, 2, -25);
}

// Side on, with the left arm stretched toward the target and the right hand at the cheek.
static lf_posture_t aim(LF_UNUSED float phase)
{
    lf_posture_t posture = body(nocking, 0, 0, -55);
    posture.degrees[LF_HUMAN_LEFT_ARM] = lf_vec3(90, 0, 55);
    posture.degrees[LF_HUMAN_LEFT_ARM + 1] = lf_vec3(0, 0, 0);
    posture.degrees[LF_HUMAN_RIGHT_ARM] = lf_vec3(90, 0, -70);
    posture.degrees[LF_HUMAN_RIGHT_ARM + 1] = lf_vec3(0, 145, 0);
    return posture;
}

// The right hand reaches over the shoulder.
static lf_posture_t reload(LF_UNUSED float phase)
{
    lf_posture_t posture = archery(0);
    posture.degrees[LF_HUMAN_RIGHT_ARM].x = 150;
    posture.degrees[LF_HUMAN_RIGHT_ARM + 1].x = 125;
    return posture;
}

// The arms rise, and sink again.
static lf_posture_t invoke(float phase)
{
    const lf_posture_t rest = stand(0);
    const lf_posture_t gathered = body(gathering, phase, -8, 0);
    return lf_posture_blend(&rest, &gathered, lf_ease(0, 0.2f, fminf(phase, 1 - phase)));
}

static lf_posture_t lie_still(LF_UNUSED float phase)
{
    return sleep_curled(0);
}

const lf_motions_t lf_human_motions = {
    .rig = &rig,
    .acts =
        {
            [LF_CREATURE_STAND] = stand,
            [LF_CREATURE_WALK] = walk,
            [LF_CREATURE_RUN] = run,
            [LF_CREATURE_SIDESTEP] = sidestep,
            [LF_CREATURE_TURN] = turn,
            [LF_CREATURE_FALL] = fall,
            [LF_CREATURE_CROUCH] = crouch,
            [LF_CREATURE_SIT] = sit,
            [LF_CREATURE_SLEEP] = sleep_curled,
            [LF_CREATURE_WAVE] = wave,
            [LF_CREATURE_GUARD] = guard,
            [LF_CREATURE_CONJURE] = conjure,
            [LF_CREATURE_WIND_UP] = wind_up,
            [LF_CREATURE_CAST] = cast,
            [LF_CREATURE_STOOP] = stoop,
            [LF_CREATURE_STRIKE] = strike,
            [LF_CREATURE_BIND] = invoke,
            [LF_CREATURE_RECALL] = invoke,
            [LF_CREATURE_DEAD] = lie_still,
            [LF_CREATURE_EAT] = guard,
            [LF_CREATURE_SLASH] = slash,
            [LF_CREATURE_ARCHERY] = archery,
            [LF_CREATURE_AIM] = aim,
            [LF_CREATURE_RELOAD] = reload,
        },
};
