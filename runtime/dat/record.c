// Which type an id has, and which decoder reads it.
#include "dat/record.h"

#include "dat/decoder.h"
#include "dat/tables/table.h"

// By the top byte of the id, in every file but the cell file. The rule tables have their own list.
static const struct {
    const char *name;
    bool decoded;
} types[256] = {
    [LF_DAT_GFXOBJ] = {"gfxobj", true},
    [LF_DAT_SETUP] = {"setup", true},
    [LF_DAT_ANIMATION] = {"animation", true},
    [LF_DAT_PALETTE] = {"palette", true},
    [LF_DAT_SURFACE_TEXTURE] = {"surface_texture", true},
    [LF_DAT_TEXTURE] = {"render_surface", true},
    [LF_DAT_SURFACE] = {"surface", true},
    [LF_DAT_MOTION_TABLE] = {"motion_table", true},
    [LF_DAT_WAVE] = {"wave", true},
    [LF_DAT_ENVIRONMENT] = {"environment", true},
    [0x0E] = {"game_table", false},
    [LF_DAT_DEGRADE] = {"degrade_info", true},
    [LF_DAT_SCENE] = {"scene", true},
    [LF_DAT_REGION] = {"region", true},
    [LF_DAT_SOUND_TABLE] = {"sound_table", true},
    [0x21] = {"layout", false},
    [0x23] = {"string_table", false},
    [LF_DAT_EMITTER] = {"particle_emitter", true},
    [LF_DAT_SCRIPT] = {"physics_script", true},
    [LF_DAT_SCRIPT_TABLE] = {"physics_script_table", true},
    [0x40] = {"font", false},
};

lf_dat_kind_t lf_dat_record_kind(lf_dat_file_t file, uint32_t id)
{
    if (id == LF_DAT_ITERATION_ID)
        return LF_DAT_ITERATION;
    if (file != LF_DAT_CELL)
        return types[lf_dat_kind(id)].decoded ? lf_dat_kind(id) : lf_dat_table_kind(id);
    if (lf_cell_index(id) == LF_WHOLE_LANDBLOCK)
        return LF_DAT_LANDBLOCK;
    if (lf_cell_index(id) == LF_DAT_INFO_INDEX)
        return LF_DAT_LANDBLOCK_INFO;
    return lf_cell_is_indoors(id) ? LF_DAT_ENV_CELL : LF_DAT_OTHER;
}

const char *lf_dat_type_name(lf_dat_file_t file, uint32_t id)
{
    const char *portal_name = types[lf_dat_kind(id)].name;
    const lf_dat_kind_t kind = lf_dat_record_kind(file, id);
    if (lf_dat_table_name(kind))
        return lf_dat_table_name(kind);
    switch (kind) {
    case LF_DAT_ITERATION:
        return "iteration";
    case LF_DAT_LANDBLOCK:
        return "landblock";
    case LF_DAT_LANDBLOCK_INFO:
        return "landblock_info";
    case LF_DAT_ENV_CELL:
        return "env_cell";
    default:
        return file != LF_DAT_CELL && portal_name ? portal_name : "unknown";
    }
}

// The total, then the iterations themselves: single ones, and runs as a negative length and a
// first.
static uint32_t decode_iteration(lf_decoder_t *in)
{
    const uint32_t total = lf_decode_u32(in);
    int64_t listed = 0;
    while (listed < total && !in->reader.failed) {
        const int64_t item = lf_read_i32(&in->reader);
        listed += item < 0 ? -item : 1;
        if (item < 0)
            lf_decode_u32(in);
    }
    return total;
}

static void decode_table(lf_decoder_t *in, lf_dat_record_t *record)
{
    lf_decode_own_id(in);
    if (!in->reader.failed)
        in->fault = lf_dat_table_read(&in->reader, in->arena, record);
}

static void decode_fields(lf_decoder_t *in, lf_dat_record_t *record)
{
    // clang-format off
    switch (record->kind) {
    case LF_DAT_GFXOBJ:          lf_decode_gfxobj(in, &record->gfxobj); break;
    case LF_DAT_SETUP:           lf_decode_setup(in, &record->setup); break;
    case LF_DAT_ANIMATION:       lf_decode_animation(in, &record->animation); break;
    case LF_DAT_PALETTE:         lf_decode_palette(in, &record->palette); break;
    case LF_DAT_SURFACE_TEXTURE: lf_decode_surface_texture(in, &record->surface_texture); break;
    case LF_DAT_TEXTURE:         lf_decode_texture(in, &record->texture); break;
    case LF_DAT_SURFACE:         lf_decode_surface(in, &record->surface); break;
    case LF_DAT_MOTION_TABLE:    lf_decode_motion_table(in, &record->motion_table); break;
    case LF_DAT_WAVE:            lf_decode_wave(in, &record->wave); break;
    case LF_DAT_ENVIRONMENT:     lf_decode_environment(in, &record->environment); break;
    case LF_DAT_DEGRADE:         lf_decode_degrade(in, &record->degrade); break;
    case LF_DAT_SCENE:           lf_decode_scene(in, &record->scene); break;
    case LF_DAT_REGION:          lf_decode_region(in, &record->region); break;
    case LF_DAT_SOUND_TABLE:     lf_decode_sound_table(in, &record->sound_table); break;
    case LF_DAT_EMITTER:         lf_decode_emitter(in, &record->emitter); break;
    case LF_DAT_SCRIPT:          lf_decode_script(in, &record->script); break;
    case LF_DAT_SCRIPT_TABLE:    lf_decode_script_table(in, &record->script_table); break;
    case LF_DAT_LANDBLOCK:       lf_decode_landblock(in, &record->landblock); break;
    case LF_DAT_LANDBLOCK_INFO:  lf_decode_landblock_info(in, &record->landblock_info); break;
    case LF_DAT_ENV_CELL:        lf_decode_env_cell(in, &record->env_cell); break;
    case LF_DAT_ITERATION:       record->iteration = decode_iteration(in); break;
    case LF_DAT_OTHER:           lf_decode_skip(in, lf_reader_left(&in->reader)); break;
    default:                     decode_table(in, record); break;
    }
    // clang-format on
}

static lf_status_t decode(const lf_dat_entry_t *entry, const uint8_t *bytes, bool solid_only,
                          lf_arena_t *arena, lf_dat_record_t *record, lf_error_t *error)
{
    lf_decoder_t in = {.reader = lf_reader(bytes, entry->size),
                       .arena = arena,
                       .id = entry->id,
                       .solid_only = solid_only};
    memset(record, 0, sizeof *record);
    record->kind = lf_dat_record_kind(entry->file, entry->id);
    decode_fields(&in, record);
    lf_decode_require(&in, lf_reader_left(&in.reader) == 0, "bytes are left over at its end");
    if (!in.reader.failed)
        return LF_OK;
    return lf_fail(error, LF_CORRUPT, "%s%s", in.fault ? in.fault : "it ends early",
                   record->kind == LF_DAT_REGION ? "; the files may be from before July 2012" : "");
}

lf_status_t lf_dat_decode(const lf_dat_entry_t *entry, const uint8_t *bytes, lf_arena_t *arena,
                          lf_dat_record_t *record, lf_error_t *error)
{
    return decode(entry, bytes, false, arena, record, error);
}

static lf_status_t load(const lf_dat_t *dat, const lf_dat_entry_t *entry, bool solid_only,
                        lf_arena_t *arena, lf_dat_record_t *record, lf_error_t *error)
{
    uint8_t *bytes;
    lf_status_t status = lf_dat_read(dat, entry, &bytes, error);
    if (status != LF_OK)
        return status;
    status = decode(entry, bytes, solid_only, arena, record, error);
    if (status != LF_OK)
        lf_error_prefix(error, "%s: %s 0x%08X is damaged", lf_dat_path(dat, entry->file),
                        lf_dat_type_name(entry->file, entry->id), entry->id);
    free(bytes);
    return status;
}

lf_status_t lf_dat_load_entry(const lf_dat_t *dat, const lf_dat_entry_t *entry, lf_arena_t *arena,
                              lf_dat_record_t *record, lf_error_t *error)
{
    return load(dat, entry, false, arena, record, error);
}

lf_status_t lf_dat_load_solid_entry(const lf_dat_t *dat, const lf_dat_entry_t *entry,
                                    lf_arena_t *arena, lf_dat_record_t *record, lf_error_t *error)
{
    return load(dat, entry, true, arena, record, error);
}
