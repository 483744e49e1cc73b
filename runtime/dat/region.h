// The Region, which says how the whole landscape is built and lit, and the Scenes from which its
// trees and rocks are derived. Colours are 0xAARRGGBB. dat.h says how records load.
#pragma once

#include "dat/dat.h"
#include "geom/vec.h"

#define LF_DAT_REGION_ID UINT32_C(0x13000000)

enum {
    LF_DAT_LAND_HEIGHTS = 256,
    LF_DAT_ROAD_TERRAIN = 32, // the terrain type whose texture roads have
};

// Times here are shares of a day, and angles degrees.
typedef struct lf_dat_sky_object {
    float begin, end;
    float begin_angle, end_angle;
    float u_speed, v_speed;
    uint32_t model; // a GfxObj or a Setup
    uint32_t properties;
} lf_dat_sky_object_t;

typedef struct lf_dat_sky_override {
    uint32_t object; // unchecked index into the day group's objects
    uint32_t gfxobj; // 0 keeps the mesh
    float heading;
    float translucency, luminosity, diffusion; // percent
} lf_dat_sky_override_t;

typedef struct lf_dat_sky_keyframe {
    float begin;
    float sun_brightness, sun_heading, sun_pitch;
    uint32_t sun_colour;
    float ambient_level;
    uint32_t ambient_colour;
    float fog_start, fog_end;
    uint32_t fog_colour;
    bool fog;
    uint32_t override_count;
    const lf_dat_sky_override_t *overrides;
} lf_dat_sky_keyframe_t;

// One kind of weather.
typedef struct lf_dat_day_group {
    const char *name;
    uint32_t object_count;
    const lf_dat_sky_object_t *objects;
    uint32_t keyframe_count;
    const lf_dat_sky_keyframe_t *keyframes;
} lf_dat_day_group_t;

typedef struct lf_dat_ambient_sound {
    uint32_t key; // of its ambience's table
    float volume;
    float chance;                   // 0: it is constant, and plays every `min_seconds`
    float min_seconds, max_seconds; // between two chances
} lf_dat_ambient_sound_t;

// What is heard on one kind of land.
typedef struct lf_dat_ambience {
    uint32_t sound_table;
    uint32_t sound_count;
    const lf_dat_ambient_sound_t *sounds;
} lf_dat_ambience_t;

typedef struct lf_dat_scene_type {
    const lf_dat_ambience_t *ambience; // one of the Region's, or NULL
    uint32_t scene_count;
    const uint32_t *scenes;
} lf_dat_scene_type_t;

typedef struct lf_dat_terrain_type {
    const char *name;
    uint32_t map_colour;
    uint32_t slot_count;
    const uint32_t *scene_types; // by scene slot; read them with lf_dat_region_scenes()
} lf_dat_terrain_type_t;

// A picture that says where one ground texture gives way to another.
typedef struct lf_dat_mask {
    uint32_t code; // a bit for each corner that it covers: SW, SE, NE, NW
    uint32_t surface_texture;
} lf_dat_mask_t;

typedef struct lf_dat_masks {
    uint32_t count;
    const lf_dat_mask_t *items;
} lf_dat_masks_t;

typedef struct lf_dat_ground {
    uint32_t terrain_type;
    uint32_t surface_texture;
    uint32_t tiling; // repeats along a land cell's side
} lf_dat_ground_t;

typedef struct lf_dat_region {
    uint32_t id, number;
    const char *name;
    float road_width;
    float heights[LF_DAT_LAND_HEIGHTS]; // metres

    double zero_time_s;
    uint32_t zero_year;
    float day_length_s;
    uint32_t days_a_year;

    uint32_t parts_mask;
    uint32_t day_group_count;
    const lf_dat_day_group_t *day_groups;
    uint32_t ambience_count;
    const lf_dat_ambience_t *ambiences;
    uint32_t scene_type_count;
    const lf_dat_scene_type_t *scene_types;
    uint32_t terrain_type_count;
    const lf_dat_terrain_type_t *terrain_types;

    uint32_t merged_texture_size;
    lf_dat_masks_t corner_masks, side_masks, road_masks;
    uint32_t ground_count;
    const lf_dat_ground_t *grounds;
    uint32_t misc_version;
} lf_dat_region_t;

typedef struct lf_dat_scene_object {
    uint32_t model; // a GfxObj or a Setup
    lf_frame_t base;
    float frequency;
    float displace_x, displace_y;
    float min_scale, max_scale;
    float max_rotation;         // degrees
    float min_slope, max_slope; // the z of the ground's normal
    uint32_t align, orient, weenie;
} lf_dat_scene_object_t;

typedef struct lf_dat_scene {
    uint32_t id;
    uint32_t object_count;
    const lf_dat_scene_object_t *objects;
} lf_dat_scene_t;

lf_status_t lf_dat_load_region(const lf_dat_t *dat, lf_arena_t *arena, lf_dat_region_t *region,
                               lf_error_t *error);
lf_status_t lf_dat_load_scene(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                              lf_dat_scene_t *scene, lf_error_t *error);

// The Scenes that may grow at a vertex with this terrain word, and its sounds; often none.
lf_dat_scene_type_t lf_dat_region_scenes(const lf_dat_region_t *region, uint16_t terrain);
