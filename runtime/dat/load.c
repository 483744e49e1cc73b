// The load call of each record type.
#include <string.h>

#include "dat/record.h"

static lf_status_t find(const lf_dat_t *dat, lf_dat_kind_t kind, uint32_t id, lf_dat_entry_t *entry,
                        lf_error_t *error)
{
    const lf_dat_file_t file = kind >= LF_DAT_LANDBLOCK ? LF_DAT_CELL : LF_DAT_PORTAL;
    if (lf_dat_record_kind(file, id) != kind)
        return lf_fail(error, LF_NOT_FOUND, "%s: 0x%08X is not the type of record that is needed",
                       lf_dat_path(dat, file), id);
    const lf_status_t status = lf_dat_find(dat, file, id, entry, error);
    if (status != LF_NOT_FOUND)
        return status;
    if (kind == LF_DAT_TEXTURE && lf_dat_find(dat, LF_DAT_HIGHRES, id, entry, NULL) == LF_OK)
        return LF_OK;
    return lf_fail(error, status, "%s has no %s 0x%08X", lf_dat_path(dat, file),
                   lf_dat_type_name(file, id), id);
}

typedef lf_status_t load_entry_t(const lf_dat_t *dat, const lf_dat_entry_t *entry,
                                 lf_arena_t *arena, lf_dat_record_t *record, lf_error_t *error);

// `fields` is the member of a record that `kind` stands for.
static lf_status_t load_by(load_entry_t *load_entry, const lf_dat_t *dat, lf_dat_kind_t kind,
                           uint32_t id, lf_arena_t *arena, void *fields, size_t size,
                           lf_error_t *error)
{
    lf_dat_entry_t entry;
    lf_dat_record_t record;
    lf_status_t status = find(dat, kind, id, &entry, error);
    if (status == LF_OK)
        status = load_entry(dat, &entry, arena, &record, error);
    if (status == LF_OK)
        memcpy(fields, (const char *)&record + offsetof(lf_dat_record_t, gfxobj), size);
    return status;
}

static lf_status_t load(const lf_dat_t *dat, lf_dat_kind_t kind, uint32_t id, lf_arena_t *arena,
                        void *fields, size_t size, lf_error_t *error)
{
    return load_by(lf_dat_load_entry, dat, kind, id, arena, fields, size, error);
}

lf_status_t lf_dat_load_solid_gfxobj(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                     lf_dat_gfxobj_t *gfxobj, lf_error_t *error)
{
    return load_by(lf_dat_load_solid_entry, dat, LF_DAT_GFXOBJ, id, arena, gfxobj, sizeof *gfxobj,
                   error);
}

lf_status_t lf_dat_load_solid_environment(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                          lf_dat_environment_t *environment, lf_error_t *error)
{
    return load_by(lf_dat_load_solid_entry, dat, LF_DAT_ENVIRONMENT, id, arena, environment,
                   sizeof *environment, error);
}

lf_status_t lf_dat_load_gfxobj(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                               lf_dat_gfxobj_t *gfxobj, lf_error_t *error)
{
    return load(dat, LF_DAT_GFXOBJ, id, arena, gfxobj, sizeof *gfxobj, error);
}

lf_status_t lf_dat_load_environment(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                    lf_dat_environment_t *environment, lf_error_t *error)
{
    return load(dat, LF_DAT_ENVIRONMENT, id, arena, environment, sizeof *environment, error);
}

lf_status_t lf_dat_load_degrade(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                lf_dat_degrade_t *degrade, lf_error_t *error)
{
    return load(dat, LF_DAT_DEGRADE, id, arena, degrade, sizeof *degrade, error);
}

lf_status_t lf_dat_load_setup(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                              lf_dat_setup_t *setup, lf_error_t *error)
{
    return load(dat, LF_DAT_SETUP, id, arena, setup, sizeof *setup, error);
}

lf_status_t lf_dat_load_animation(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                  lf_dat_animation_t *animation, lf_error_t *error)
{
    return load(dat, LF_DAT_ANIMATION, id, arena, animation, sizeof *animation, error);
}

lf_status_t lf_dat_load_motion_table(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                     lf_dat_motion_table_t *table, lf_error_t *error)
{
    return load(dat, LF_DAT_MOTION_TABLE, id, arena, table, sizeof *table, error);
}

lf_status_t lf_dat_load_script(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                               lf_dat_script_t *script, lf_error_t *error)
{
    return load(dat, LF_DAT_SCRIPT, id, arena, script, sizeof *script, error);
}

lf_status_t lf_dat_load_script_table(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                     lf_dat_script_table_t *table, lf_error_t *error)
{
    return load(dat, LF_DAT_SCRIPT_TABLE, id, arena, table, sizeof *table, error);
}

lf_status_t lf_dat_load_emitter(const lf_dat_t *dat, uint32_t id, lf_dat_emitter_t *emitter,
                                lf_error_t *error)
{
    return load(dat, LF_DAT_EMITTER, id, NULL, emitter, sizeof *emitter, error);
}

lf_status_t lf_dat_load_palette(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                lf_dat_palette_t *palette, lf_error_t *error)
{
    return load(dat, LF_DAT_PALETTE, id, arena, palette, sizeof *palette, error);
}

lf_status_t lf_dat_load_surface_texture(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                        lf_dat_surface_texture_t *levels, lf_error_t *error)
{
    return load(dat, LF_DAT_SURFACE_TEXTURE, id, arena, levels, sizeof *levels, error);
}

lf_status_t lf_dat_load_texture(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                lf_dat_texture_t *texture, lf_error_t *error)
{
    return load(dat, LF_DAT_TEXTURE, id, arena, texture, sizeof *texture, error);
}

lf_status_t lf_dat_load_scene(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                              lf_dat_scene_t *scene, lf_error_t *error)
{
    return load(dat, LF_DAT_SCENE, id, arena, scene, sizeof *scene, error);
}

lf_status_t lf_dat_load_env_cell(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                 lf_dat_env_cell_t *cell, lf_error_t *error)
{
    return load(dat, LF_DAT_ENV_CELL, id, arena, cell, sizeof *cell, error);
}

lf_status_t lf_dat_load_surface(const lf_dat_t *dat, uint32_t id, lf_dat_surface_t *surface,
                                lf_error_t *error)
{
    return load(dat, LF_DAT_SURFACE, id, NULL, surface, sizeof *surface, error);
}

lf_status_t lf_dat_load_region(const lf_dat_t *dat, lf_arena_t *arena, lf_dat_region_t *region,
                               lf_error_t *error)
{
    return load(dat, LF_DAT_REGION, LF_DAT_REGION_ID, arena, region, sizeof *region, error);
}

lf_status_t lf_dat_load_landblock(const lf_dat_t *dat, uint16_t landblock,
                                  lf_dat_landblock_t *terrain, lf_error_t *error)
{
    return load(dat, LF_DAT_LANDBLOCK, lf_cell_id(landblock, LF_WHOLE_LANDBLOCK), NULL, terrain,
                sizeof *terrain, error);
}

lf_status_t lf_dat_load_landblock_info(const lf_dat_t *dat, uint16_t landblock, lf_arena_t *arena,
                                       lf_dat_landblock_info_t *info, lf_error_t *error)
{
    return load(dat, LF_DAT_LANDBLOCK_INFO, lf_cell_id(landblock, LF_DAT_INFO_INDEX), arena, info,
                sizeof *info, error);
}
