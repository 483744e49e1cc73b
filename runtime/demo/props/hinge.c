#include "demo/props/hinge.h"

#include "game/command.h"
#include "game/sound.h"

#define FRAMES_A_SECOND 30.0f

enum {
    LAST_FRAME = LF_HINGE_FRAMES - 1,
};

float lf_hinge_openness(int frame)
{
    return (1 - cosf(LF_PI * (float)frame / LAST_FRAME)) / 2;
}

void lf_hinge_build(lf_builder_t *builder, const lf_hinge_plan_t *plan)
{
    // A door blocks only while all but shut, so that it never sweeps through anyone.
    static const lf_hook_plan_t hooks[] = {{1, 1, .sound = LF_SOUND_OPEN},
                                           {2, -1, .sound = LF_SOUND_SHUT},
                                           {0, 1, .ethereal = true},
                                           {1, -1, .ethereal = false}};
    lf_build_animation(builder, plan->animation,
                       &(lf_animation_plan_t){.part_count = plan->part_count,
                                              .frame_count = LF_HINGE_FRAMES,
                                              .parts = plan->parts,
                                              .hooks = hooks,
                                              .hook_count = plan->opens_a_way ? 4 : 2});

    lf_motion_plan_t motions[] = {
        {.kind = LF_MOTION_PLAN_CYCLE, .command = LF_COMMAND_OFF},
        {.kind = LF_MOTION_PLAN_CYCLE,
         .command = LF_COMMAND_ON,
         .low = LAST_FRAME,
         .high = LAST_FRAME},
        {.kind = LF_MOTION_PLAN_LINK,
         .from = LF_COMMAND_OFF,
         .command = LF_COMMAND_ON,
         .high = LAST_FRAME,
         .rate = FRAMES_A_SECOND},
        {.kind = LF_MOTION_PLAN_LINK,
         .from = LF_COMMAND_ON,
         .command = LF_COMMAND_OFF,
         .high = LAST_FRAME,
         .rate = -FRAMES_A_SECOND},
    };
    for (size_t i = 0; i < LF_COUNT(motions); i++) {
        motions[i].style = LF_STYLE_NON_COMBAT;
        motions[i].animation = plan->animation;
    }
    lf_build_motion_table(builder, plan->motion_table, motions, LF_COUNT(motions));
}
