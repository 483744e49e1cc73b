// A record of any type, for tools that go through whole files.
#pragma once

#include "dat/animation.h"
#include "dat/cell.h"
#include "dat/effect.h"
#include "dat/mesh.h"
#include "dat/region.h"
#include "dat/setup.h"
#include "dat/sound.h"
#include "dat/surface.h"
#include "dat/tables/chargen.h"
#include "dat/tables/clothing.h"
#include "dat/tables/combat.h"
#include "dat/tables/id_map.h"
#include "dat/tables/skills.h"
#include "dat/tables/spells.h"

#define LF_DAT_ITERATION_ID UINT32_C(0xFFFF0001) // in every file

typedef struct lf_dat_record {
    lf_dat_kind_t kind; // says which member holds; none does for LF_DAT_OTHER
    union {
        lf_dat_gfxobj_t gfxobj;
        lf_dat_setup_t setup;
        lf_dat_animation_t animation;
        lf_dat_palette_t palette;
        lf_dat_surface_texture_t surface_texture;
        lf_dat_texture_t texture;
        lf_dat_surface_t surface;
        lf_dat_motion_table_t motion_table;
        lf_dat_wave_t wave;
        lf_dat_environment_t environment;
        lf_dat_degrade_t degrade;
        lf_dat_scene_t scene;
        lf_dat_region_t region;
        lf_dat_sound_table_t sound_table;
        lf_dat_emitter_t emitter;
        lf_dat_script_t script;
        lf_dat_script_table_t script_table;
        lf_dat_landblock_t landblock;
        lf_dat_landblock_info_t landblock_info;
        lf_dat_env_cell_t env_cell;
        uint32_t iteration;
        lf_dat_chargen_t chargen;
        lf_dat_vital_table_t vital_table;
        lf_dat_skill_table_t skill_table;
        lf_dat_spell_table_t spell_table;
        lf_dat_component_table_t component_table;
        lf_dat_xp_table_t xp_table;
        lf_dat_palette_set_t palette_set;
        lf_dat_clothing_table_t clothing_table;
        lf_dat_id_map_t id_map;
        lf_dat_combat_table_t combat_table;
    };
} lf_dat_record_t;

// One id can mean different things in different files.
lf_dat_kind_t lf_dat_record_kind(lf_dat_file_t file, uint32_t id);

// Such as "gfxobj". Types that are not decoded have names too, down to "unknown".
const char *lf_dat_type_name(lf_dat_file_t file, uint32_t id);

// Decodes the `entry->size` bytes of a record. The error is only the cause, such as "it ends
// early".
lf_status_t lf_dat_decode(const lf_dat_entry_t *entry, const uint8_t *bytes, lf_arena_t *arena,
                          lf_dat_record_t *record, lf_error_t *error);

// Reads a record and decodes it.
lf_status_t lf_dat_load_entry(const lf_dat_t *dat, const lf_dat_entry_t *entry, lf_arena_t *arena,
                              lf_dat_record_t *record, lf_error_t *error);

// The same, but of a mesh only what mesh.h says that a solid one has.
lf_status_t lf_dat_load_solid_entry(const lf_dat_t *dat, const lf_dat_entry_t *entry,
                                    lf_arena_t *arena, lf_dat_record_t *record, lf_error_t *error);
