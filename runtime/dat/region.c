#include "dat/region.h"

#include "base/charset.h"
#include "dat/decoder.h"

enum {
    HAS_SOUND = 1,
    HAS_SCENE_TYPES = 2,
    HAS_SKY = 0x10,
    HAS_MISC = 0x200,

    // The least that each takes.
    STORED_SKY_OBJECT = 36,
    STORED_OVERRIDE = 24,
    STORED_KEYFRAME = 48,
    STORED_DAY_GROUP = 16,
    STORED_AMBIENT_SOUND = 20,
    STORED_AMBIENCE = 8,
    STORED_SCENE_TYPE = 8,
    STORED_TERRAIN_TYPE = 12,
    STORED_GROUND = 44,
    STORED_SCENE_OBJECT = 48 + LF_STORED_FRAME,
};

static const char *decode_text(lf_decoder_t *in)
{
    const size_t length = lf_decode_u16(in);
    const uint8_t *bytes = lf_read_bytes(&in->reader, length);
    lf_read_align(&in->reader);
    return bytes ? lf_text_from_1252(in->arena, bytes, length) : "";
}

// Skips a list whose items are each `numbers` words and a name.
static void skip_names(lf_decoder_t *in, size_t numbers)
{
    for (uint32_t left = lf_decode_u32(in); left && !in->reader.failed; left--) {
        lf_decode_skip(in, numbers * sizeof(uint32_t));
        decode_text(in);
    }
}

static void decode_land(lf_decoder_t *in, lf_dat_region_t *region)
{
    lf_decode_skip(in, 7 * sizeof(uint32_t)); // the map's measures, which the protocol fixes too
    region->road_width = lf_decode_f32(in);
    for (int i = 0; i < LF_DAT_LAND_HEIGHTS; i++)
        region->heights[i] = lf_decode_f32(in);
}

static void decode_calendar(lf_decoder_t *in, lf_dat_region_t *region)
{
    region->zero_time_s = lf_read_f64(&in->reader);
    region->zero_year = lf_decode_u32(in);
    region->day_length_s = lf_decode_f32(in);
    region->days_a_year = lf_decode_u32(in);
    lf_decode_require(in, isfinite(region->zero_time_s) && region->day_length_s > 0,
                      "its days have no length");
    decode_text(in);   // the era
    skip_names(in, 2); // hours
    skip_names(in, 0); // weekdays
    skip_names(in, 1); // seasons
}

static lf_dat_sky_object_t decode_sky_object(lf_decoder_t *in)
{
    lf_dat_sky_object_t object;
    object.begin = lf_decode_f32(in);
    object.end = lf_decode_f32(in);
    object.begin_angle = lf_decode_f32(in);
    object.end_angle = lf_decode_f32(in);
    object.u_speed = lf_decode_f32(in);
    object.v_speed = lf_decode_f32(in);
    object.model = lf_decode_u32(in);
    lf_decode_u32(in); // a script
    object.properties = lf_decode_u32(in);
    return object;
}

static lf_dat_sky_override_t decode_override(lf_decoder_t *in)
{
    lf_dat_sky_override_t change;
    change.object = lf_decode_u32(in);
    change.gfxobj = lf_decode_u32(in);
    change.heading = lf_decode_f32(in);
    change.translucency = lf_decode_f32(in);
    change.luminosity = lf_decode_f32(in);
    change.diffusion = lf_decode_f32(in);
    return change;
}

static lf_dat_sky_keyframe_t decode_keyframe(lf_decoder_t *in)
{
    lf_dat_sky_keyframe_t keyframe;
    keyframe.begin = lf_decode_f32(in);
    keyframe.sun_brightness = lf_decode_f32(in);
    keyframe.sun_heading = lf_decode_f32(in);
    keyframe.sun_pitch = lf_decode_f32(in);
    keyframe.sun_colour = lf_decode_u32(in);
    keyframe.ambient_level = lf_decode_f32(in);
    keyframe.ambient_colour = lf_decode_u32(in);
    keyframe.fog_start = lf_decode_f32(in);
    keyframe.fog_end = lf_decode_f32(in);
    keyframe.fog_colour = lf_decode_u32(in);
    keyframe.fog = lf_decode_u32(in) != 0;
    LF_DECODE_LIST(in, keyframe.overrides, keyframe.override_count, STORED_OVERRIDE,
                   decode_override);
    return keyframe;
}

static lf_dat_day_group_t decode_day_group(lf_decoder_t *in)
{
    lf_dat_day_group_t group;
    lf_decode_u32(in); // a chance, which the choice of weather ignores
    group.name = decode_text(in);
    LF_DECODE_LIST(in, group.objects, group.object_count, STORED_SKY_OBJECT, decode_sky_object);
    LF_DECODE_LIST(in, group.keyframes, group.keyframe_count, STORED_KEYFRAME, decode_keyframe);
    return group;
}

static void decode_sky(lf_decoder_t *in, lf_dat_region_t *region)
{
    lf_decode_skip(in, 2 * sizeof(double)); // how often retail moves the sky and relights
    LF_DECODE_LIST(in, region->day_groups, region->day_group_count, STORED_DAY_GROUP,
                   decode_day_group);
}

static lf_dat_ambient_sound_t decode_ambient_sound(lf_decoder_t *in)
{
    lf_dat_ambient_sound_t sound;
    sound.key = lf_decode_u32(in);
    sound.volume = lf_decode_f32(in);
    sound.chance = lf_decode_f32(in);
    sound.min_seconds = lf_decode_f32(in);
    sound.max_seconds = lf_decode_f32(in);
    return sound;
}

static lf_dat_ambience_t decode_ambience(lf_decoder_t *in)
{
    lf_dat_ambience_t ambience;
    ambience.sound_table = lf_decode_u32(in);
    LF_DECODE_LIST(in, ambience.sounds, ambience.sound_count, STORED_AMBIENT_SOUND,
                   decode_ambient_sound);
    return ambience;
}

static void decode_scene_types(lf_decoder_t *in, lf_dat_region_t *region)
{
    region->scene_type_count = lf_decode_u32(in);
    lf_dat_scene_type_t *types =
        lf_decode_room(in, &region->scene_type_count, STORED_SCENE_TYPE, sizeof *types);
    for (uint32_t i = 0; i < region->scene_type_count; i++) {
        const uint32_t ambience = lf_decode_u32(in);
        types[i].ambience = ambience < region->ambience_count ? &region->ambiences[ambience] : NULL;
        types[i].scene_count = lf_decode_u32(in);
        types[i].scenes = lf_decode_plain(in, types[i].scene_count, sizeof *types[i].scenes);
    }
    region->scene_types = types;
}

static lf_dat_terrain_type_t decode_terrain_type(lf_decoder_t *in)
{
    lf_dat_terrain_type_t type;
    type.name = decode_text(in);
    type.map_colour = lf_decode_u32(in);
    type.slot_count = lf_decode_u32(in);
    type.scene_types = lf_decode_plain(in, type.slot_count, sizeof *type.scene_types);
    return type;
}

static lf_dat_masks_t decode_masks(lf_decoder_t *in)
{
    const uint32_t count = lf_decode_u32(in);
    return (lf_dat_masks_t){count, lf_decode_plain(in, count, sizeof(lf_dat_mask_t))};
}

static lf_dat_ground_t decode_ground(lf_decoder_t *in)
{
    lf_dat_ground_t ground;
    ground.terrain_type = lf_decode_u32(in);
    ground.surface_texture = lf_decode_u32(in);
    ground.tiling = lf_decode_u32(in);
    lf_decode_skip(in, 8 * sizeof(uint32_t)); // unused tints, and a faint detail texture
    return ground;
}

static void decode_merging(lf_decoder_t *in, lf_dat_region_t *region)
{
    lf_decode_require(in, lf_decode_u32(in) == 0, "its ground is not made of merged textures");
    region->merged_texture_size = lf_decode_u32(in);
    region->corner_masks = decode_masks(in);
    region->side_masks = decode_masks(in);
    region->road_masks = decode_masks(in);
    LF_DECODE_LIST(in, region->grounds, region->ground_count, STORED_GROUND, decode_ground);
}

void lf_decode_region(lf_decoder_t *in, lf_dat_region_t *region)
{
    region->id = lf_decode_own_id(in);
    region->number = lf_decode_u32(in);
    lf_decode_u32(in); // its version
    region->name = decode_text(in);
    decode_land(in, region);
    decode_calendar(in, region);

    region->parts_mask = lf_decode_u32(in);
    if (region->parts_mask & HAS_SKY)
        decode_sky(in, region);
    if (region->parts_mask & HAS_SOUND)
        LF_DECODE_LIST(in, region->ambiences, region->ambience_count, STORED_AMBIENCE,
                       decode_ambience);
    if (region->parts_mask & HAS_SCENE_TYPES)
        decode_scene_types(in, region);
    LF_DECODE_LIST(in, region->terrain_types, region->terrain_type_count, STORED_TERRAIN_TYPE,
                   decode_terrain_type);
    decode_merging(in, region);
    if (region->parts_mask & HAS_MISC) {
        region->misc_version = lf_decode_u32(in);
        lf_decode_skip(in, 5 * sizeof(uint32_t)); // pictures for the map
    }
}

lf_dat_scene_type_t lf_dat_region_scenes(const lf_dat_region_t *region, uint16_t terrain)
{
    const unsigned type = lf_dat_terrain_type(terrain);
    const unsigned slot = lf_dat_terrain_scene_slot(terrain);
    if (type >= region->terrain_type_count || slot >= region->terrain_types[type].slot_count)
        return (lf_dat_scene_type_t){0};
    const uint32_t index = region->terrain_types[type].scene_types[slot];
    return index < region->scene_type_count ? region->scene_types[index] : (lf_dat_scene_type_t){0};
}

static lf_dat_scene_object_t decode_scene_object(lf_decoder_t *in)
{
    lf_dat_scene_object_t object;
    object.model = lf_decode_u32(in);
    object.base = lf_decode_frame(in);
    object.frequency = lf_decode_f32(in);
    object.displace_x = lf_decode_f32(in);
    object.displace_y = lf_decode_f32(in);
    object.min_scale = lf_decode_f32(in);
    object.max_scale = lf_decode_f32(in);
    object.max_rotation = lf_decode_f32(in);
    object.min_slope = lf_decode_f32(in);
    object.max_slope = lf_decode_f32(in);
    object.align = lf_decode_u32(in);
    object.orient = lf_decode_u32(in);
    object.weenie = lf_decode_u32(in);
    return object;
}

void lf_decode_scene(lf_decoder_t *in, lf_dat_scene_t *scene)
{
    scene->id = lf_decode_own_id(in);
    LF_DECODE_LIST(in, scene->objects, scene->object_count, STORED_SCENE_OBJECT,
                   decode_scene_object);
}
