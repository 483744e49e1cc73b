#include "demo/creatures/hooks.h"

#include "demo/sound/waves.h"
#include "game/sound.h"

lf_act_hooks_t lf_cycle_hooks(lf_creature_motion_t act, size_t frames)
{
    switch (act) {
    case LF_CREATURE_WALK: // which is also played backward
    case LF_CREATURE_RUN:
        return (lf_act_hooks_t){2,
                                {{frames / 4, .sound = LF_SOUND_FOOTSTEP},
                                 {3 * frames / 4, .sound = LF_SOUND_FOOTSTEP}}};
    case LF_CREATURE_SIDESTEP:
        return (lf_act_hooks_t){1, {{frames / 2, .sound = LF_SOUND_FOOTSTEP}}};
    case LF_CREATURE_STRIKE:
    case LF_CREATURE_SLASH:
        return (lf_act_hooks_t){
            2, {{frames / 3, 1, .sound = LF_SOUND_SWING}, {frames / 2, 1, .attacks = true}}};
    case LF_CREATURE_WIND_UP:
        return (lf_act_hooks_t){1, {{1, 1, .wave = lf_demo_wave_id(LF_WAVE_GATHERING, 0)}}};
    default:
        return (lf_act_hooks_t){0};
    }
}

lf_act_hooks_t lf_link_hooks(lf_creature_motion_t from, lf_creature_motion_t to, size_t frames)
{
    if (to == LF_CREATURE_DEAD)
        return (lf_act_hooks_t){1, {{1, 1, .sound = LF_SOUND_DEATH}}};
    if (to == LF_CREATURE_CAST)
        return (lf_act_hooks_t){1, {{3 * frames / 4, 1, .sound = LF_SOUND_LAUNCH}}};
    if (from == LF_CREATURE_FALL)
        return (lf_act_hooks_t){1, {{0, 1, .sound = LF_SOUND_FOOTSTEP}}};
    return (lf_act_hooks_t){0};
}
