#include "motion/track.h"

#include "base/array.h"

static bool is_turn(lf_quat_t rotation)
{
    return rotation.x != 0 || rotation.y != 0 || rotation.z != 0;
}

static void copy_root_motion(lf_track_t *track, const lf_frame_t *frames, lf_arena_t *arena)
{
    lf_vec3_t *steps = NULL;
    lf_quat_t *turns = NULL;
    for (size_t i = 0; i < track->frame_count; i++) {
        if (!steps && !lf_vec3_is_zero(frames[i].origin))
            steps = LF_ARENA_NEW(arena, lf_vec3_t, track->frame_count);
        if (!turns && is_turn(frames[i].rotation))
            turns = LF_ARENA_NEW(arena, lf_quat_t, track->frame_count);
    }
    for (size_t i = 0; i < track->frame_count; i++) {
        if (steps)
            steps[i] = frames[i].origin;
        if (turns)
            turns[i] = lf_quat_normalized(frames[i].rotation);
    }
    track->steps = steps;
    track->turns = turns;
}

static void copy_parts(lf_track_t *track, const lf_dat_animation_t *animation, lf_arena_t *arena)
{
    const size_t count = animation->part_count;
    lf_frame_t *parts = LF_ARENA_NEW(arena, lf_frame_t, count * track->frame_count);
    for (size_t i = 0; i < track->frame_count; i++)
        memcpy(parts + i * count, animation->frames[i].parts, count * sizeof *parts);
    track->parts = parts;
    track->part_count = animation->part_count;
}

// False for a hook that physics does not act on.
static bool read_hook(const lf_dat_hook_t *hook, lf_physics_hook_t *kept)
{
    switch (hook->type) {
    case LF_DAT_HOOK_ETHEREAL:
        kept->kind = LF_PHYSICS_HOOK_ETHEREAL;
        kept->ethereal = hook->on;
        return true;
    case LF_DAT_HOOK_SET_OMEGA:
        kept->kind = LF_PHYSICS_HOOK_SPIN;
        kept->spin = hook->omega;
        return lf_vec3_is_finite(hook->omega);
    case LF_DAT_HOOK_SCALE:
        kept->kind = LF_PHYSICS_HOOK_SCALE;
        kept->scale.end = hook->fade.end;
        kept->scale.seconds = hook->fade.seconds;
        return isfinite(hook->fade.end) && isfinite(hook->fade.seconds);
    default:
        return false;
    }
}

static void copy_hooks(lf_track_t *track, const lf_dat_animation_t *animation, lf_arena_t *arena)
{
    LF_ARRAY(lf_physics_hook_t) physics_hooks = {0};
    for (size_t frame = 0; frame < track->frame_count; frame++) {
        const lf_dat_pose_t *pose = &animation->frames[frame];
        for (size_t i = 0; i < pose->hook_count; i++) {
            lf_physics_hook_t kept = {.frame = (int32_t)frame,
                                      .direction = pose->hooks[i].direction};
            if (read_hook(&pose->hooks[i], &kept))
                LF_ARRAY_PUSH(&physics_hooks, kept);
        }
    }
    if (physics_hooks.count)
        track->hooks = lf_arena_copy(arena, physics_hooks.items,
                                     physics_hooks.count * sizeof *physics_hooks.items);
    track->hook_count = (uint32_t)physics_hooks.count;
    LF_ARRAY_FREE(&physics_hooks);
}

const lf_track_t *lf_track_make(const lf_dat_animation_t *animation, bool parts_collide,
                                lf_arena_t *arena)
{
    lf_track_t *track = LF_ARENA_NEW(arena, lf_track_t, 1);
    track->animation = animation->id;
    track->frame_count = animation->frame_count;
    if (animation->position_frames)
        copy_root_motion(track, animation->position_frames, arena);
    if (parts_collide && animation->part_count)
        copy_parts(track, animation, arena);
    copy_hooks(track, animation, arena);
    return track;
}

static bool is_idle(const lf_track_t *track, int32_t low, int32_t high)
{
    for (size_t i = 0; i < track->hook_count; i++)
        if (track->hooks[i].frame >= low && track->hooks[i].frame <= high)
            return false;
    for (int32_t frame = low; frame <= high; frame++)
        if ((track->steps && !lf_vec3_is_zero(track->steps[frame])) ||
            (track->turns && is_turn(track->turns[frame])))
            return false;
    return true;
}

lf_clip_t lf_track_cut(const lf_track_t *track, const lf_dat_clip_t *record)
{
    const int32_t last = (int32_t)track->frame_count - 1;
    const int32_t low = LF_CLAMP(record->low, 0, last);
    const int32_t high = record->high < 0 ? last : LF_CLAMP(record->high, low, last);
    const float rate = isfinite(record->rate) ? record->rate : 0;
    return (lf_clip_t){track, low, high, rate, is_idle(track, low, high)};
}
