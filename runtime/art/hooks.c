#include "art/hooks.h"

#include "base/macros.h"

static float faded(const lf_dat_hook_t *hook, float seconds)
{
    const float share = seconds < hook->fade.seconds ? seconds / hook->fade.seconds : 1;
    return fminf(1, fmaxf(0, hook->fade.start + (hook->fade.end - hook->fade.start) * share));
}

static void apply(const lf_dat_hook_t *hook, float seconds, lf_art_look_t *look)
{
    if (hook->type == LF_DAT_HOOK_TRANSLUCENCY)
        look->translucency = faded(hook, seconds);
    else if (hook->type == LF_DAT_HOOK_LUMINOSITY)
        look->luminosity = faded(hook, seconds);
    else if (hook->type == LF_DAT_HOOK_NO_DRAW)
        look->undrawn = hook->on;
}

lf_art_look_t lf_art_look_at(const lf_dat_animation_t *animation, const lf_playhead_t *playhead)
{
    lf_art_look_t look = {0};
    const int32_t direction = playhead->rate < 0 ? -1 : 1;
    const int32_t low = LF_MAX(playhead->low, 0);
    const int32_t high = LF_MIN(playhead->high, (int32_t)animation->frame_count - 1);
    for (int32_t i = direction > 0 ? low : high; i >= low && i <= high; i += direction) {
        // A frame's hooks fire as it is left.
        const float seconds = (playhead->frame - (float)(i + (direction > 0))) / playhead->rate;
        if (!(seconds > 0))
            break;
        const lf_dat_pose_t *frame = &animation->frames[i];
        for (uint32_t h = 0; h < frame->hook_count; h++) {
            const lf_dat_hook_t *hook = &frame->hooks[h];
            if (!hook->direction || hook->direction == direction)
                apply(hook, seconds, &look);
        }
    }
    return look;
}
