#include "motion/gait.h"

#include "base/macros.h"

// What the keys multiply a command's speed by.
#define BACKWARDS_FACTOR 0.65f
#define SIDESTEP_FACTOR 1.248f
#define RUNNING_TURN_FACTOR 1.5f
#define MAX_SIDESTEP 3.0f

// Metres a second at speed 1, in the air.
#define SIDESTEP_SPEED 1.25f
#define WALK_SPEED 3.12f
#define RUN_SPEED 4.0f

#define LEAST_JUMP_METRES 0.35f

// The game gives this one skill a rate far above its neighbours'.
enum {
    FREAK_RUN_SKILL = 800
};
#define FREAK_RUN_RATE 4.5f

lf_gait_t lf_gait_from_keys(uint32_t style, const lf_keys_t *keys, float run_rate)
{
    const float rate = keys->run ? run_rate : 1;
    lf_gait_t gait = {
        .style = style,
        .sidestep = LF_CLAMP(keys->sidestep * SIDESTEP_FACTOR * rate, -MAX_SIDESTEP, MAX_SIDESTEP),
        .turn = keys->run ? keys->turn * RUNNING_TURN_FACTOR : keys->turn,
    };
    const float speed = keys->forward * rate;
    if (speed < 0)
        gait.forward = (lf_request_t){LF_COMMAND_WALK_FORWARD, speed * BACKWARDS_FACTOR};
    else if (speed > 0)
        gait.forward =
            (lf_request_t){keys->run ? LF_COMMAND_RUN_FORWARD : LF_COMMAND_WALK_FORWARD, speed};
    else
        gait.forward = (lf_request_t){keys->posture, 1};
    return gait;
}

lf_vec3_t lf_gait_velocity(const lf_gait_t *gait, float run_rate)
{
    lf_vec3_t velocity = {SIDESTEP_SPEED * gait->sidestep, 0, 0};
    if (gait->forward.command == LF_COMMAND_WALK_FORWARD)
        velocity.y = WALK_SPEED * gait->forward.speed;
    if (gait->forward.command == LF_COMMAND_RUN_FORWARD)
        velocity.y = RUN_SPEED * gait->forward.speed;
    const float speed = lf_vec3_length(velocity);
    const float limit = RUN_SPEED * run_rate;
    return speed > limit ? lf_vec3_scale(velocity, limit / speed) : velocity;
}

float lf_gait_top_speed(const lf_gait_t *gait, float run_rate)
{
    const bool running = gait->forward.command == LF_COMMAND_RUN_FORWARD;
    return RUN_SPEED * (running ? fabsf(gait->forward.speed) : run_rate);
}

bool lf_command_forbids_jump(uint32_t command)
{
    static const struct {
        uint32_t first, last;
    } ranges[] = {
        {LF_COMMAND_FALLEN, LF_COMMAND_FALLEN},
        {LF_COMMAND_CROUCH, LF_COMMAND_SLEEPING},
        {0x40000016, 0x40000018}, // reloading and picking up
        {0x4000001E, 0x40000039}, // aiming, and a spell's gesture
        {0x1000006F, 0x10000078}, // a spell's wind-up
        {0x1000012B, 0x10000134}, // likewise
    };
    for (size_t i = 0; i < LF_COUNT(ranges); i++)
        if (command >= ranges[i].first && command <= ranges[i].last)
            return true;
    return false;
}

float lf_burden(uint32_t load, uint32_t strength, uint32_t augmentations)
{
    const float capacity = (float)strength * fminf(150 + 30 * (float)augmentations, 300);
    return capacity > 0 ? (float)load / capacity : LF_BURDEN_IMMOBILE;
}

// The share of a skill that the load leaves.
static float burden_factor(const lf_movement_skills_t *skills)
{
    return LF_CLAMP(LF_BURDEN_IMMOBILE - skills->burden, 0, 1);
}

float lf_run_rate(const lf_movement_skills_t *skills)
{
    if (skills->run_skill == FREAK_RUN_SKILL)
        return FREAK_RUN_RATE;
    const float skill = (float)skills->run_skill;
    return 1 + 2.75f * burden_factor(skills) * skill / (skill + 200);
}

float lf_jump_speed(const lf_movement_skills_t *skills, float power)
{
    const float skill = (float)skills->jump_skill;
    const float metres = burden_factor(skills) * power * (22.2f * skill / (skill + 1300) + 0.05f);
    return sqrtf(19.6f * fmaxf(metres, LEAST_JUMP_METRES));
}

uint32_t lf_jump_stamina(const lf_movement_skills_t *skills, float power)
{
    return (uint32_t)ceilf(8 * power * (skills->burden + 0.5f) + 2);
}
