// A DAT file, and one record.
#include <unistd.h>

#include "dat/effect_json.h"
#include "dat/image.h"
#include "dat/record_json.h"
#include "dat/tables/table.h"
#include "demo/container.h"
#include "demo/effects/effects.h"
#include "demo/rules/rules.h"
#include "fuzz.h"
#include "render/effects/performer.h"

enum {
    SMALLEST_BLOCK_BYTES = 16,
    TWO_LEVELS_OF_RECORDS = 64,
    MAX_SEED_BYTES = 13000,
    SEEDS_OF_A_TYPE = 6,
};

// ---- The input is a cell file.

static lf_status_t show_record(void *dat, const lf_dat_entry_t *entry, lf_error_t *error)
{
    lf_dat_entry_t found;
    assert_ok(lf_dat_find(dat, entry->file, entry->id, &found, error), error);
    assert_int_equal(found.offset, entry->offset);
    json_t *json = NULL;
    const lf_status_t status = lf_dat_record_json(dat, entry, &json, error);
    json_decref(json);
    return status;
}

static bool run_container(lf_fuzz_t *fuzz, lf_reader_t input)
{
    char *portal = lf_format("%s/%s", (char *)fuzz->scratch, lf_container_portal.file_name);
    char *cell = lf_format("%s/%s", (char *)fuzz->scratch, lf_container_cell.file_name);
    if (access(portal, F_OK) != 0)
        assert_int_equal(symlink(lf_dat_path(fuzz->dat, LF_DAT_PORTAL), portal), 0);
    lf_fuzz_store(cell, input);
    free(portal);
    free(cell);

    lf_dat_t *dat = NULL;
    lf_error_t error;
    if (lf_dat_open(fuzz->scratch, &dat, &error) != LF_OK)
        return false;
    lf_dat_fingerprint(dat);
    const lf_status_t status =
        lf_dat_each(dat, LF_DAT_CELL, 0, UINT32_MAX, show_record, dat, &error);
    lf_dat_close(dat);
    return status == LF_OK;
}

static void sow_container(LF_UNUSED lf_fuzz_t *fuzz, lf_seeds_t *seeds)
{
    lf_container_kind_t kind = lf_container_cell;
    kind.block_size = SMALLEST_BLOCK_BYTES;
    lf_writer_t empty = {0};
    lf_map_t records = {0};
    for (uint32_t i = 0; i <= TWO_LEVELS_OF_RECORDS; i++) {
        lf_map_put(&records, lf_cell_id((uint16_t)i, 1), &empty);
        if (i % TWO_LEVELS_OF_RECORDS == 0)
            *lf_seed(seeds) = lf_container_pack(&kind, &records);
    }
    lf_map_free(&records);
}

const lf_fuzz_target_t lf_fuzz_container = {"container", run_container, sow_container};

// ---- The input is a file's number, a record's id, and its bytes.

// What was read can be shown, and written so that it reads again.
static void use_table(lf_dat_entry_t entry, const lf_dat_record_t *record, lf_arena_t *arena)
{
    json_t *json = json_object();
    lf_dat_table_describe(record, json);
    json_decref(json);

    lf_writer_t bytes = {0};
    lf_write_u32(&bytes, entry.id);
    lf_dat_table_write(record, &bytes);
    entry.size = (uint32_t)bytes.size;
    lf_dat_record_t again;
    lf_error_t error;
    assert_ok(lf_dat_decode(&entry, bytes.bytes, arena, &again, &error), &error);
    lf_writer_free(&bytes);
}

// Every id names the one record of its type: the input, or else a plain one.
static lf_found_t find_effect(void *context, uint32_t id)
{
    static const lf_dat_script_step_t start = {
        0, {LF_DAT_HOOK_PARTICLES, .particles.emitter_info = 0x32000001}};
    static const lf_art_t plain[] = {
        {.emitter = {1, LF_DAT_EMIT_BY_TIME, .gfxobj = 0x01000001, .max_live = 4, .life = 1}},
        {.script = {1, 1, &start}},
        {.script_table = {0}},
    };
    const lf_art_t *input = context;
    const lf_dat_kind_t kind = lf_dat_kind(id);
    if (kind == LF_DAT_GFXOBJ || kind == lf_dat_kind(input->script.id))
        return (lf_found_t){.art = input, .mesh = input, .metres = INFINITY};
    return (lf_found_t){.art = &plain[kind - LF_DAT_EMITTER]};
}

static lf_performer_t *find_nothing(LF_UNUSED void *context, LF_UNUSED const lf_performer_t *holder,
                                    LF_UNUSED uint32_t part, LF_UNUSED size_t index)
{
    return NULL;
}

// What was read can be shown and played.
static void use_effect(const lf_dat_record_t *record)
{
    lf_art_t input = {0};
    json_t *json = json_object();
    if (record->kind == LF_DAT_EMITTER) {
        input.emitter = record->emitter;
        lf_dat_emitter_describe(json, &input.emitter);
    } else if (record->kind == LF_DAT_SCRIPT) {
        input.script = record->script;
        lf_dat_script_describe(json, &input.script);
    } else {
        input.script_table = record->script_table;
        lf_dat_script_table_describe(json, &input.script_table);
    }
    json_decref(json);

    const lf_position_t here = {0xA9B40001, {1, 2, 3}, LF_QUAT_IDENTITY};
    lf_effect_stage_t stage = {find_effect, find_nothing, &input, .eye = here};
    lf_performer_t performer = {.body = {1, here, 1, 0, 0x34000001, LF_EFFECT_LAUNCH, 1}};
    lf_performer_play_default(&performer, 0);
    lf_performer_play_script(&performer, 0x33000001, 0);
    for (int frame = 0; frame < 6; frame++) {
        stage.now += stage.elapsed = 0.01 * pow(5, frame);
        performer.body.position.origin.x += 1;
        lf_performer_run(&performer, &stage);
        lf_performer_emit(&performer, &stage, &LF_FRAME_IDENTITY, 1);
        assert_in_range(stage.nursery.live, 0, LF_MAX_PARTICLES);
        assert_near(lf_guise_at(&performer.guise, 0, stage.now).opacity, 0.5, 0.5);
    }
    lf_performer_free(&performer, &stage);
}

static bool run_record(LF_UNUSED lf_fuzz_t *fuzz, lf_reader_t input)
{
    lf_dat_entry_t entry = {.file = lf_read_u8(&input) % LF_DAT_FILE_COUNT};
    entry.id = lf_read_u32(&input);
    entry.size = (uint32_t)lf_reader_left(&input);
    if (input.failed)
        return false;
    lf_arena_t arena = {0};
    lf_dat_record_t record;
    const lf_status_t status =
        lf_dat_decode(&entry, lf_read_bytes(&input, entry.size), &arena, &record, NULL);
    if (status == LF_OK && record.kind == LF_DAT_TEXTURE) {
        lf_image_t image;
        lf_dat_texture_image(&record.texture, &(lf_dat_palette_t){0}, &arena, &image, NULL);
    }
    if (status == LF_OK && lf_dat_table_name(record.kind))
        use_table(entry, &record, &arena);
    if (status == LF_OK && record.kind >= LF_DAT_EMITTER && record.kind <= LF_DAT_SCRIPT_TABLE)
        use_effect(&record);
    lf_arena_free(&arena);
    return status == LF_OK;
}

typedef struct sowing {
    const lf_dat_t *dat;
    lf_seeds_t *seeds;
    uint32_t counts[LF_DAT_OTHER + 1];
} sowing_t;

static lf_status_t sow_entry(void *context, const lf_dat_entry_t *entry, lf_error_t *error)
{
    sowing_t *sowing = context;
    const lf_dat_kind_t kind = lf_dat_record_kind(entry->file, entry->id);
    if (entry->size > MAX_SEED_BYTES ||
        (kind != LF_DAT_TEXTURE && sowing->counts[kind]++ >= SEEDS_OF_A_TYPE))
        return LF_OK;
    uint8_t *bytes = NULL;
    assert_ok(lf_dat_read(sowing->dat, entry, &bytes, error), error);
    lf_writer_t *seed = lf_seed(sowing->seeds);
    lf_write_u8(seed, (uint8_t)entry->file);
    lf_write_u32(seed, entry->id);
    lf_write_bytes(seed, bytes, entry->size);
    free(bytes);
    return LF_OK;
}

// The test world has none.
static void sow_tables(lf_seeds_t *seeds)
{
    lf_builder_t builder = {0};
    lf_spell_tables_build(&builder);
    lf_character_tables_build(&builder);
    lf_chargen_build(&builder);
    LF_MAP_EACH (const lf_writer_t, record, &builder.portal) {
        lf_writer_t *seed = lf_seed(seeds);
        lf_write_u8(seed, LF_DAT_PORTAL);
        lf_write_bytes(seed, record->bytes, sizeof(uint32_t));
        lf_write_bytes(seed, record->bytes, record->size);
    }
    lf_builder_free(&builder);
}

static void sow_effects(lf_seeds_t *seeds)
{
    lf_builder_t builder = {0};
    lf_effects_build(&builder);
    uint32_t counts[3] = {0};
    LF_MAP_EACH (const lf_writer_t, record, &builder.portal) {
        uint32_t id;
        memcpy(&id, record->bytes, sizeof id);
        const uint32_t type = lf_dat_kind(id) - LF_DAT_EMITTER;
        if (type >= LF_COUNT(counts) || counts[type]++ >= SEEDS_OF_A_TYPE)
            continue;
        lf_writer_t *seed = lf_seed(seeds);
        lf_write_u8(seed, LF_DAT_PORTAL);
        lf_write_u32(seed, id);
        lf_write_bytes(seed, record->bytes, record->size);
    }
    lf_builder_free(&builder);
}

static void sow_record(lf_fuzz_t *fuzz, lf_seeds_t *seeds)
{
    sow_tables(seeds);
    sow_effects(seeds);
    sowing_t sowing = {fuzz->dat, seeds, {0}};
    lf_error_t error;
    for (lf_dat_file_t file = LF_DAT_PORTAL; file <= LF_DAT_CELL; file++)
        assert_ok(lf_dat_each(fuzz->dat, file, 0, UINT32_MAX, sow_entry, &sowing, &error), &error);
}

const lf_fuzz_target_t lf_fuzz_record = {"record", run_record, sow_record};
