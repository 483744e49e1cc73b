#include "demo/creatures/motions.h"

#include "base/assert.h"
#include "dat/animation.h"
#include "demo/creatures/hooks.h"
#include "demo/paint/paint.h"
#include "game/command.h"

// Retail's, in metres and radians a second.
#define WALK_SPEED 2.6f
#define RUN_SPEED 4.0f
#define SIDESTEP_SPEED 1.25f
#define TURN_RATE 1.5f
#define BRAKING_SPEED (2 * 0.79f / 0.4f) // Stopping from a run takes 0.79 m and 0.4 s.

#define LINK_RATE 30.0f

enum {
    MAX_FRAMES = 48,
    MAX_SYNONYMS = 12,
    ONLY_FROM_REST = LF_DAT_MOTION_FROM_DEFAULT_ONLY,
    NO_TURNING = LF_DAT_MOTION_NO_MODIFIERS,
};

// How an act loops, or for an action, plays once. A stance's command is its style.
typedef struct cycle {
    uint32_t command;
    int frames;
    float rate;
    uint8_t bits;
    lf_vec3_t velocity;
} cycle_t;

// clang-format off
static const cycle_t cycles[LF_CREATURE_COUNT] = {
    [LF_CREATURE_STAND]    = {LF_COMMAND_READY,          48, 15, 0, {0, 0, 0}},
    [LF_CREATURE_WALK]     = {LF_COMMAND_WALK_FORWARD,   36, 36 * WALK_SPEED / 1.4f, 0, {0, WALK_SPEED, 0}},
    [LF_CREATURE_RUN]      = {LF_COMMAND_RUN_FORWARD,    24, 30, 0, {0, RUN_SPEED, 0}},
    [LF_CREATURE_SIDESTEP] = {LF_COMMAND_SIDESTEP_RIGHT, 15, 30, ONLY_FROM_REST, {SIDESTEP_SPEED, 0, 0}},
    [LF_CREATURE_TURN]     = {LF_COMMAND_TURN_RIGHT,     20, 30, ONLY_FROM_REST, {0, 0, 0}},
    [LF_CREATURE_FALL]     = {LF_COMMAND_FALLING,        16, 30, 0, {0, 0, 0}},
    [LF_CREATURE_CROUCH]   = {LF_COMMAND_CROUCH,         30, 12, NO_TURNING, {0, 0, 0}},
    [LF_CREATURE_SIT]      = {LF_COMMAND_SITTING,        30, 10, NO_TURNING, {0, 0, 0}},
    [LF_CREATURE_SLEEP]    = {LF_COMMAND_SLEEPING,       30,  8, NO_TURNING, {0, 0, 0}},
    [LF_CREATURE_WAVE]     = {LF_COMMAND_WAVE,           45, 30, 0, {0, 0, 0}},
    [LF_CREATURE_GUARD]    = {LF_STYLE_HAND_COMBAT,      20, 30, 0, {0, 0, 0}},
    [LF_CREATURE_CONJURE]  = {LF_STYLE_MAGIC,            45, 20, 0, {0, 0, 0}},
    [LF_CREATURE_WIND_UP]  = {LF_COMMAND_MAGIC_POWER_UP, 36, 30, 0, {0, 0, 0}},
    [LF_CREATURE_CAST]     = {LF_COMMAND_MAGIC_HEAL,     20, 20, 0, {0, 0, 0}},
    [LF_CREATURE_STOOP]    = {LF_COMMAND_PICK_UP,        20, 20, 0, {0, 0, 0}},
    [LF_CREATURE_EAT]      = {LF_COMMAND_EAT,            20, 20, 0, {0, 0, 0}},
    [LF_CREATURE_STRIKE]   = {LF_COMMAND_ATTACK_HIGH,    24, 30, 0, {0, 0, 0}},
    [LF_CREATURE_BIND]     = {LF_COMMAND_SANCTUARY,      30, 15, 0, {0, 0, 0}},
    [LF_CREATURE_RECALL]   = {LF_COMMAND_LIFESTONE_RECALL, 45, 9, 0, {0, 0, 0}},
    [LF_CREATURE_DEAD]     = {LF_COMMAND_DEAD,            2,  2, NO_TURNING, {0, 0, 0}},
    [LF_CREATURE_SLASH]    = {LF_COMMAND_SLASH_HIGH,     28, 30, 0, {0, 0, 0}},
    [LF_CREATURE_ARCHERY]  = {LF_STYLE_BOW_COMBAT,       30, 15, 0, {0, 0, 0}},
    [LF_CREATURE_AIM]      = {LF_COMMAND_AIM_LEVEL,       2,  2, 0, {0, 0, 0}},
    [LF_CREATURE_RELOAD]   = {LF_COMMAND_RELOAD,          2,  2, 0, {0, 0, 0}},
};

// Further commands that an act serves. ACE waits for each as long as its animation lasts.
static const uint32_t synonyms[LF_CREATURE_COUNT][MAX_SYNONYMS] = {
    [LF_CREATURE_GUARD]  = {LF_STYLE_SWORD_COMBAT, LF_STYLE_SWORD_SHIELD_COMBAT, LF_STYLE_TWO_HANDED_COMBAT, LF_STYLE_DUAL_WIELD_COMBAT},
    // A crossbow, a thrown weapon, an atlatl, and a thrown weapon with a shield.
    [LF_CREATURE_ARCHERY] = {0x80000041, 0x80000047, 0x8000013B, 0x8000013C},
    [LF_CREATURE_AIM]    = {0x4000001F, 0x40000020, 0x40000021, 0x40000022, 0x40000023, 0x40000024,
                            0x40000025, 0x40000026, 0x40000027, 0x40000028, 0x40000029, 0x4000002A},
    [LF_CREATURE_SLASH]  = {LF_COMMAND_SLASH_MIDDLE, LF_COMMAND_SLASH_LOW},
    [LF_CREATURE_STOOP]  = {0x40000136, 0x40000137, 0x40000138, 0x40000139}, // from ever higher up
    [LF_CREATURE_EAT]    = {LF_COMMAND_DRINK},
    [LF_CREATURE_STRIKE] = {LF_COMMAND_ATTACK_MIDDLE, LF_COMMAND_ATTACK_LOW},
    // To the marketplace, a house, the allegiance's town, an arena, and out of the world.
    [LF_CREATURE_RECALL] = {LF_COMMAND_MARKETPLACE_RECALL, 0x1000013A, 0x10000171, 0x10000172, LF_COMMAND_LOG_OUT},
};

// The passage from one act to another, by way of a third, while the speed changes evenly.
typedef struct link {
    lf_creature_motion_t from, by, to;
    int frames;
    lf_vec3_t start_velocity, end_velocity;
} link_t;

#define STILL {0, 0, 0}
#define WALKING {0, WALK_SPEED, 0}
#define RUNNING {0, RUN_SPEED, 0}
#define SIDLING {SIDESTEP_SPEED, 0, 0}
#define DIRECTLY LF_CREATURE_COUNT

static const link_t links[] = {
    {LF_CREATURE_STAND,    DIRECTLY,      LF_CREATURE_WALK,      4, STILL,   WALKING},
    {LF_CREATURE_STAND,    DIRECTLY,      LF_CREATURE_RUN,       6, STILL,   RUNNING},
    {LF_CREATURE_STAND,    DIRECTLY,      LF_CREATURE_SIDESTEP,  3, STILL,   SIDLING},
    {LF_CREATURE_STAND,    DIRECTLY,      LF_CREATURE_FALL,      6, STILL,   STILL},
    {LF_CREATURE_STAND,    DIRECTLY,      LF_CREATURE_CROUCH,   10, STILL,   STILL},
    {LF_CREATURE_STAND,    LF_CREATURE_CROUCH, LF_CREATURE_SIT,      24, STILL,   STILL},
    {LF_CREATURE_STAND,    LF_CREATURE_SIT,    LF_CREATURE_SLEEP,    40, STILL,   STILL},
    {LF_CREATURE_STAND,    DIRECTLY,      LF_CREATURE_GUARD,     8, STILL,   STILL},
    {LF_CREATURE_STAND,    DIRECTLY,      LF_CREATURE_CONJURE,  10, STILL,   STILL},
    {LF_CREATURE_WALK,     DIRECTLY,      LF_CREATURE_STAND,     6, WALKING, STILL},
    {LF_CREATURE_WALK,     DIRECTLY,      LF_CREATURE_RUN,       4, WALKING, RUNNING},
    {LF_CREATURE_WALK,     DIRECTLY,      LF_CREATURE_FALL,      4, STILL,   STILL},
    {LF_CREATURE_RUN,      LF_CREATURE_WALK,   LF_CREATURE_STAND,    12, {0, BRAKING_SPEED, 0}, STILL},
    {LF_CREATURE_RUN,      DIRECTLY,      LF_CREATURE_WALK,      4, RUNNING, WALKING},
    {LF_CREATURE_RUN,      DIRECTLY,      LF_CREATURE_FALL,      4, STILL,   STILL},
    {LF_CREATURE_SIDESTEP, DIRECTLY,      LF_CREATURE_STAND,     3, SIDLING, STILL},
    {LF_CREATURE_FALL,     LF_CREATURE_CROUCH, LF_CREATURE_STAND,    10, STILL,   STILL},
    {LF_CREATURE_FALL,     DIRECTLY,      LF_CREATURE_RUN,       4, RUNNING, RUNNING},
    {LF_CREATURE_CROUCH,   DIRECTLY,      LF_CREATURE_STAND,    10, STILL,   STILL},
    {LF_CREATURE_SIT,      LF_CREATURE_CROUCH, LF_CREATURE_STAND,    24, STILL,   STILL},
    {LF_CREATURE_SLEEP,    LF_CREATURE_SIT,    LF_CREATURE_STAND,    40, STILL,   STILL},
    {LF_CREATURE_GUARD,    DIRECTLY,      LF_CREATURE_STAND,     8, STILL,   STILL},
    {LF_CREATURE_CONJURE,  DIRECTLY,      LF_CREATURE_STAND,    10, STILL,   STILL},
    {LF_CREATURE_CONJURE,  DIRECTLY,      LF_CREATURE_CAST,     16, STILL,   STILL},
    {LF_CREATURE_CAST,     DIRECTLY,      LF_CREATURE_CONJURE,  12, STILL,   STILL},
    {LF_CREATURE_STAND,    DIRECTLY,      LF_CREATURE_STOOP,    12, STILL,   STILL},
    {LF_CREATURE_STOOP,    DIRECTLY,      LF_CREATURE_STAND,    12, STILL,   STILL},
    {LF_CREATURE_STAND,    DIRECTLY,      LF_CREATURE_EAT,      24, STILL,   STILL},
    {LF_CREATURE_EAT,      DIRECTLY,      LF_CREATURE_STAND,    24, STILL,   STILL},
    {LF_CREATURE_STAND,    LF_CREATURE_CROUCH, LF_CREATURE_DEAD,     30, STILL,   STILL},
    {LF_CREATURE_DEAD,     LF_CREATURE_CROUCH, LF_CREATURE_STAND,    10, STILL,   STILL},
    {LF_CREATURE_STAND,    DIRECTLY,      LF_CREATURE_ARCHERY,  10, STILL,   STILL},
    {LF_CREATURE_ARCHERY,  DIRECTLY,      LF_CREATURE_STAND,    10, STILL,   STILL},
    {LF_CREATURE_ARCHERY,  DIRECTLY,      LF_CREATURE_AIM,      12, STILL,   STILL},
    {LF_CREATURE_AIM,      DIRECTLY,      LF_CREATURE_ARCHERY,   8, STILL,   STILL},
    {LF_CREATURE_AIM,      DIRECTLY,      LF_CREATURE_RELOAD,   15, STILL,   STILL},
    {LF_CREATURE_ARCHERY,  DIRECTLY,      LF_CREATURE_RELOAD,   15, STILL,   STILL},
    {LF_CREATURE_RELOAD,   DIRECTLY,      LF_CREATURE_ARCHERY,  12, STILL,   STILL},
};
// clang-format on

typedef struct studio {
    lf_builder_t *builder;
    const lf_motions_t *motions;
    uint32_t first_animation; // The cycles' come first, then the links'.
    LF_ARRAY(lf_motion_plan_t) plans;
} studio_t;

typedef struct take {
    lf_frame_t parts[MAX_FRAMES * LF_RIG_MAX_JOINTS];
    lf_vec3_t steps[MAX_FRAMES];
    size_t frame_count;
    bool moves;
    lf_act_hooks_t hooks;
} take_t;

static void shoot_frame(const studio_t *self, take_t *take, lf_posture_t posture, lf_vec3_t step)
{
    const lf_rig_t *rig = self->motions->rig;
    LF_ASSERT(take->frame_count < MAX_FRAMES);
    lf_rig_pose(rig, &posture, &take->parts[take->frame_count * rig->joint_count]);
    take->steps[take->frame_count++] = step;
    take->moves |= !lf_vec3_is_zero(step);
}

static void add_take(const studio_t *self, const take_t *take, uint32_t id)
{
    lf_build_animation(self->builder, id,
                       &(lf_animation_plan_t){.part_count = self->motions->rig->joint_count,
                                              .frame_count = take->frame_count,
                                              .parts = take->parts,
                                              .steps = take->moves ? take->steps : NULL,
                                              .hooks = take->hooks.items,
                                              .hook_count = take->hooks.count});
}

static uint32_t cycle_animation(const studio_t *self, lf_creature_motion_t act)
{
    return self->first_animation + act;
}

static uint32_t link_animation(const studio_t *self, const link_t *link)
{
    return self->first_animation + LF_CREATURE_COUNT + (uint32_t)(link - links);
}

static bool knows(const studio_t *self, lf_creature_motion_t act)
{
    return self->motions->acts[act] != NULL;
}

static void animate_cycle(const studio_t *self, lf_creature_motion_t act)
{
    const cycle_t *cycle = &cycles[act];
    take_t take = {.hooks = lf_cycle_hooks(act, (size_t)cycle->frames)};
    for (int i = 0; i < cycle->frames; i++)
        shoot_frame(self, &take, self->motions->acts[act]((float)i / (float)cycle->frames),
                    lf_vec3_scale(cycle->velocity, 1 / cycle->rate));
    add_take(self, &take, cycle_animation(self, act));
}

static lf_posture_t link_posture(const studio_t *self, const link_t *link, float share)
{
    const lf_posture_t from = self->motions->acts[link->from](0);
    const lf_posture_t to = self->motions->acts[link->to](0);
    if (link->by == DIRECTLY)
        return lf_posture_blend(&from, &to, lf_ease(0, 1, share));
    const lf_posture_t by = self->motions->acts[link->by](0.2f);
    return share < 0.5f ? lf_posture_blend(&from, &by, lf_ease(0, 0.5f, share))
                        : lf_posture_blend(&by, &to, lf_ease(0.5f, 1, share));
}

static void animate_link(const studio_t *self, const link_t *link)
{
    take_t take = {.hooks = lf_link_hooks(link->from, link->to, (size_t)link->frames)};
    for (int i = 0; i < link->frames; i++) {
        const float share = ((float)i + 0.5f) / (float)link->frames;
        const lf_vec3_t velocity = lf_vec3_lerp(link->start_velocity, link->end_velocity, share);
        shoot_frame(self, &take, link_posture(self, link, share),
                    lf_vec3_scale(velocity, 1 / LINK_RATE));
    }
    add_take(self, &take, link_animation(self, link));
}

static bool is_stance(lf_creature_motion_t act)
{
    return act == LF_CREATURE_STAND || (cycles[act].command & LF_CLASS_STYLE);
}

// The commands that ask for an act, then 0. Those of a stance are styles.
typedef struct commands {
    uint32_t items[MAX_SYNONYMS + 2];
} commands_t;

static commands_t commands_of(lf_creature_motion_t act)
{
    commands_t commands = {{act == LF_CREATURE_STAND ? LF_STYLE_NON_COMBAT : cycles[act].command}};
    memcpy(commands.items + 1, synonyms[act], sizeof synonyms[act]);
    return commands;
}

// Within a stance, being in that stance is Ready.
static commands_t substates_of(lf_creature_motion_t act)
{
    return is_stance(act) ? (commands_t){{LF_COMMAND_READY}} : commands_of(act);
}

// An action is a link that leaves Ready and comes back.
static void plan_act(studio_t *self, uint32_t style, lf_creature_motion_t act)
{
    const bool once = cycles[act].command & LF_CLASS_ACTION;
    const commands_t commands = substates_of(act);
    for (const uint32_t *command = commands.items; *command; command++) {
        const lf_motion_plan_t plan = {
            .kind = once ? LF_MOTION_PLAN_LINK : LF_MOTION_PLAN_CYCLE,
            .style = style,
            .from = once ? LF_COMMAND_READY : 0,
            .command = *command,
            .animation = cycle_animation(self, act),
            .high = -1,
            .rate = cycles[act].rate,
            .bits = cycles[act].bits,
            .omega = {0, 0, act == LF_CREATURE_TURN ? -TURN_RATE : 0},
        };
        LF_ARRAY_PUSH(&self->plans, plan);
    }
}

// A link between two stances belongs to the one that it leaves. The others serve every stance.
static void plan_link(studio_t *self, lf_creature_motion_t stance, uint32_t style,
                      const link_t *link)
{
    const bool changes_stance = is_stance(link->from) && is_stance(link->to);
    if (changes_stance && link->from != stance)
        return;
    const commands_t starts = substates_of(link->from);
    const commands_t ends = changes_stance ? commands_of(link->to) : substates_of(link->to);
    for (const uint32_t *start = starts.items; *start; start++) {
        for (const uint32_t *end = ends.items; *end; end++) {
            const lf_motion_plan_t plan = {
                .kind = LF_MOTION_PLAN_LINK,
                .style = style,
                .from = *start,
                .command = *end,
                .animation = link_animation(self, link),
                .high = -1,
                .rate = LINK_RATE,
            };
            LF_ARRAY_PUSH(&self->plans, plan);
        }
    }
}

static bool knows_in(const studio_t *self, lf_creature_motion_t stance, lf_creature_motion_t act)
{
    const bool shoots = act == LF_CREATURE_AIM || act == LF_CREATURE_RELOAD;
    return knows(self, act) && (!shoots || stance == LF_CREATURE_ARCHERY);
}

static void plan_stance(studio_t *self, lf_creature_motion_t stance)
{
    const commands_t styles = commands_of(stance);
    for (const uint32_t *style = styles.items; *style; style++) {
        plan_act(self, *style, stance);
        for (lf_creature_motion_t act = 0; act < LF_CREATURE_COUNT; act++)
            if (knows_in(self, stance, act) && !is_stance(act))
                plan_act(self, *style, act);
        for (const link_t *link = links; link < links + LF_COUNT(links); link++)
            if (knows_in(self, stance, link->from) && knows_in(self, stance, link->to))
                plan_link(self, stance, *style, link);
    }
}

// Turning and sidestepping while doing something else.
static void plan_modifiers(studio_t *self)
{
    static const lf_motion_plan_t modifiers[] = {
        {LF_MOTION_PLAN_MODIFIER, .command = LF_COMMAND_TURN_RIGHT, .omega = {0, 0, -TURN_RATE}},
        {LF_MOTION_PLAN_MODIFIER, .command = LF_COMMAND_SIDESTEP_RIGHT, .velocity = SIDLING},
    };
    for (size_t i = 0; i < LF_COUNT(modifiers); i++)
        LF_ARRAY_PUSH(&self->plans, modifiers[i]);
}

void lf_motions_build(lf_builder_t *builder, const lf_motions_t *motions, uint32_t motion_table,
                      uint32_t first_animation)
{
    studio_t self = {builder, motions, first_animation, {0}};
    for (lf_creature_motion_t act = 0; act < LF_CREATURE_COUNT; act++) {
        if (!knows(&self, act))
            continue;
        animate_cycle(&self, act);
        if (is_stance(act))
            plan_stance(&self, act);
    }
    for (const link_t *link = links; link < links + LF_COUNT(links); link++)
        if (knows(&self, link->from) && knows(&self, link->to))
            animate_link(&self, link);
    plan_modifiers(&self);
    lf_build_motion_table(builder, motion_table, self.plans.items, self.plans.count);
    LF_ARRAY_FREE(&self.plans);
}
