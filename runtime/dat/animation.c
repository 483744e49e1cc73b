#include "dat/animation.h"

#include "dat/decoder.h"

enum {
    HAS_POSITION_FRAMES = 1,
    HAS_VELOCITY = 1,
    HAS_OMEGA = 2,
    LONG_GFXOBJ_NUMBER = 0x8000,

    // The least that each takes.
    STORED_HOOK = 8,
    STORED_POSE = 4,
    STORED_CLIP = 16,
    STORED_MOTION = 8,
    STORED_LINK_GROUP = 8,
};

static void decode_replacement(lf_decoder_t *in, lf_dat_hook_t *hook)
{
    hook->part = lf_decode_u8(in);
    uint32_t number = lf_decode_u16(in);
    if (number & LONG_GFXOBJ_NUMBER)
        number = (number & 0x3FFF) << 16 | lf_decode_u16(in);
    hook->gfxobj = ((uint32_t)LF_DAT_GFXOBJ << 24) + number;
    lf_read_align(&in->reader);
}

static void decode_fade(lf_decoder_t *in, lf_dat_hook_t *hook)
{
    if (hook->type != LF_DAT_HOOK_SCALE)
        hook->fade.start = lf_decode_f32(in);
    hook->fade.end = lf_decode_f32(in);
    hook->fade.seconds = lf_decode_f32(in);
}

static void decode_sound(lf_decoder_t *in, lf_dat_hook_t *hook)
{
    const bool tweaked = hook->type == LF_DAT_HOOK_TWEAKED_SOUND;
    hook->sound.wave = lf_decode_u32(in);
    hook->sound.probability = tweaked ? lf_decode_f32(in) : 1;
    hook->sound.priority = tweaked ? lf_decode_f32(in) : 1;
    hook->sound.volume = tweaked ? lf_decode_f32(in) : 1;
}

static void decode_particles(lf_decoder_t *in, lf_dat_hook_t *hook)
{
    hook->particles.emitter_info = lf_decode_u32(in);
    hook->part = lf_decode_u32(in);
    hook->particles.frame.origin = lf_decode_vec3(in);
    lf_quat_t *rotation = &hook->particles.frame.rotation;
    rotation->w = lf_read_f32(&in->reader);
    rotation->x = lf_read_f32(&in->reader);
    rotation->y = lf_read_f32(&in->reader);
    rotation->z = lf_read_f32(&in->reader);
    hook->particles.emitter = lf_decode_u32(in);
}

static void decode_velocity(lf_decoder_t *in, lf_dat_hook_t *hook)
{
    if (hook->type == LF_DAT_HOOK_PART_TEXTURE_VELOCITY)
        hook->part = lf_decode_u32(in);
    hook->velocity.u = lf_decode_f32(in);
    hook->velocity.v = lf_decode_f32(in);
}

lf_dat_hook_t lf_decode_hook(lf_decoder_t *in)
{
    const uint32_t type = lf_decode_u32(in);
    lf_decode_require(in, type < LF_DAT_HOOK_TYPE_COUNT, "a hook is of an unknown type");
    lf_dat_hook_t hook = {.type = type < LF_DAT_HOOK_TYPE_COUNT ? type : LF_DAT_HOOK_NONE};
    hook.direction = lf_read_i32(&in->reader);
    switch (hook.type) {
    case LF_DAT_HOOK_REPLACE_PART:
        decode_replacement(in, &hook);
        break;
    case LF_DAT_HOOK_ETHEREAL:
    case LF_DAT_HOOK_NO_DRAW:
    case LF_DAT_HOOK_LIGHTS:
        hook.on = lf_decode_u32(in) != 0;
        break;
    case LF_DAT_HOOK_PART_LUMINOSITY:
    case LF_DAT_HOOK_PART_DIFFUSION:
    case LF_DAT_HOOK_PART_TRANSLUCENCY:
        hook.part = lf_decode_u32(in);
        decode_fade(in, &hook);
        break;
    case LF_DAT_HOOK_LUMINOSITY:
    case LF_DAT_HOOK_DIFFUSION:
    case LF_DAT_HOOK_TRANSLUCENCY:
    case LF_DAT_HOOK_SCALE:
        decode_fade(in, &hook);
        break;
    case LF_DAT_HOOK_SET_OMEGA:
        hook.omega = lf_decode_vec3(in);
        break;
    case LF_DAT_HOOK_SOUND:
    case LF_DAT_HOOK_TWEAKED_SOUND:
        decode_sound(in, &hook);
        break;
    case LF_DAT_HOOK_TABLE_SOUND:
        hook.sound_type = lf_decode_u32(in);
        break;
    case LF_DAT_HOOK_ATTACK:
        hook.part = lf_decode_u32(in);
        for (size_t i = 0; i < LF_COUNT(hook.cone); i++)
            hook.cone[i] = lf_read_f32(&in->reader);
        break;
    case LF_DAT_HOOK_PARTICLES:
    case LF_DAT_HOOK_BLOCKING_PARTICLES:
        decode_particles(in, &hook);
        break;
    case LF_DAT_HOOK_DESTROY_PARTICLES:
    case LF_DAT_HOOK_STOP_PARTICLES:
        hook.particles.emitter = lf_decode_u32(in);
        break;
    case LF_DAT_HOOK_PART_DEFAULT_SCRIPT:
        hook.part = lf_decode_u32(in);
        break;
    case LF_DAT_HOOK_CALL_SCRIPT:
        hook.call.script = lf_decode_u32(in);
        hook.call.pause = lf_decode_f32(in);
        break;
    case LF_DAT_HOOK_TEXTURE_VELOCITY:
    case LF_DAT_HOOK_PART_TEXTURE_VELOCITY:
        decode_velocity(in, &hook);
        break;
    default:
        break;
    }
    return hook;
}

lf_dat_pose_t lf_decode_pose(lf_decoder_t *in, uint32_t part_count)
{
    lf_dat_pose_t pose;
    LF_DECODE_ITEMS(in, pose.parts, part_count, LF_STORED_FRAME, lf_decode_frame);
    LF_DECODE_LIST(in, pose.hooks, pose.hook_count, STORED_HOOK, lf_decode_hook);
    return pose;
}

void lf_decode_animation(lf_decoder_t *in, lf_dat_animation_t *animation)
{
    animation->id = lf_decode_own_id(in);
    animation->flags = lf_decode_u32(in);
    animation->part_count = lf_decode_u32(in);
    animation->frame_count = lf_decode_u32(in);
    lf_decode_require(in, animation->part_count <= LF_DAT_MAX_PARTS, "it has too many parts");
    lf_decode_require(in, animation->frame_count > 0, "it has no frames");
    if (animation->flags & HAS_POSITION_FRAMES)
        LF_DECODE_ITEMS(in, animation->position_frames, animation->frame_count, LF_STORED_FRAME,
                        lf_decode_frame);

    lf_dat_pose_t *frames =
        lf_decode_room(in, &animation->frame_count, STORED_POSE, sizeof *frames);
    for (uint32_t i = 0; i < animation->frame_count; i++)
        frames[i] = lf_decode_pose(in, animation->part_count);
    animation->frames = frames;
}

static lf_dat_clip_t decode_clip(lf_decoder_t *in)
{
    lf_dat_clip_t clip;
    clip.animation = lf_decode_u32(in);
    clip.low = lf_read_i32(&in->reader);
    clip.high = lf_read_i32(&in->reader);
    clip.rate = lf_decode_f32(in);
    return clip;
}

static lf_dat_motion_t decode_motion(lf_decoder_t *in)
{
    lf_dat_motion_t motion = {.key = lf_decode_u32(in)};
    uint32_t clip_count = lf_decode_u8(in);
    motion.bits = lf_decode_u8(in);
    const uint8_t flags = lf_decode_u8(in);
    lf_read_align(&in->reader);
    LF_DECODE_ITEMS(in, motion.clips, clip_count, STORED_CLIP, decode_clip);
    motion.clip_count = (uint8_t)clip_count;
    if (flags & HAS_VELOCITY)
        motion.velocity = lf_decode_vec3(in);
    if (flags & HAS_OMEGA)
        motion.omega = lf_decode_vec3(in);
    return motion;
}

static lf_dat_motions_t decode_motions(lf_decoder_t *in)
{
    lf_dat_motions_t motions;
    LF_DECODE_LIST(in, motions.items, motions.count, STORED_MOTION, decode_motion);
    return motions;
}

static lf_dat_link_group_t decode_link_group(lf_decoder_t *in)
{
    const uint32_t key = lf_decode_u32(in);
    return (lf_dat_link_group_t){key, decode_motions(in)};
}

void lf_decode_motion_table(lf_decoder_t *in, lf_dat_motion_table_t *table)
{
    table->id = lf_decode_own_id(in);
    table->default_style = lf_decode_u32(in);
    table->style_count = lf_decode_u32(in);
    table->styles = lf_decode_plain(in, table->style_count, sizeof *table->styles);
    table->cycles = decode_motions(in);
    table->modifiers = decode_motions(in);
    LF_DECODE_LIST(in, table->link_groups, table->link_group_count, STORED_LINK_GROUP,
                   decode_link_group);
}
