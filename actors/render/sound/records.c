#include "render/sound/records.h"

#include "base/alloc.h"
#include "base/log.h"
#include "dat/record.h"

// ---- On the streaming actor

static void destroy_record(void *data)
{
    lf_sound_record_t *record = data;
    lf_arena_free(&record->arena);
    free(record);
}

const lf_handle_kind_t lf_sound_record_kind = {"sound", destroy_record};

// A server may give any number as a table's id.
static lf_status_t read_record(const lf_dat_t *dat, uint32_t id, lf_dat_kind_t kind,
                               lf_arena_t *arena, lf_dat_record_t *record, lf_error_t *error)
{
    if (lf_dat_kind(id) != kind)
        return lf_fail(error, LF_NOT_FOUND, "0x%08X is no sound's id", id);
    lf_dat_entry_t entry;
    const lf_status_t status = lf_dat_find(dat, LF_DAT_PORTAL, id, &entry, error);
    return status == LF_OK ? lf_dat_load_entry(dat, &entry, arena, record, error) : status;
}

static lf_status_t load_wave(const lf_sound_source_t *source, uint32_t id, lf_arena_t *scratch,
                             lf_sound_record_t *made, lf_error_t *error)
{
    lf_dat_record_t record = {0};
    lf_status_t status = read_record(source->dat, id, LF_DAT_WAVE, scratch, &record, error);
    if (status != LF_OK)
        return status;
    lf_error_t cause;
    status = source->speakers->decode(&record.wave, &made->arena, &made->samples, &cause);
    if (status != LF_OK)
        return lf_fail(error, status, "%s: wave 0x%08X: %s",
                       lf_dat_path(source->dat, LF_DAT_PORTAL), id, cause.text);
    return LF_OK;
}

static lf_status_t load_table(const lf_dat_t *dat, uint32_t id, lf_arena_t *scratch,
                              lf_sound_record_t *made, lf_error_t *error)
{
    lf_dat_record_t record = {0};
    if (lf_dat_kind(id) == LF_DAT_SETUP) {
        const lf_status_t status = read_record(dat, id, LF_DAT_SETUP, scratch, &record, error);
        if (status != LF_OK)
            return status;
        id = record.setup.sound_table;
    }
    const lf_status_t status =
        read_record(dat, id, LF_DAT_SOUND_TABLE, &made->arena, &record, error);
    made->table = record.sound_table;
    return status;
}

static size_t bytes_of(const lf_sound_record_t *record)
{
    return sizeof *record + record->arena.reserved;
}

lf_status_t lf_sound_record_load(void *context, const Lf__Load *load, void **data, size_t *bytes,
                                 lf_error_t *error)
{
    const lf_sound_source_t *source = context;
    lf_sound_record_t *made = lf_alloc(sizeof *made);
    lf_arena_t scratch = {0};
    const lf_status_t status = lf_dat_kind(load->id) == LF_DAT_WAVE
                                   ? load_wave(source, load->id, &scratch, made, error)
                                   : load_table(source->dat, load->id, &scratch, made, error);
    lf_arena_free(&scratch);
    if (status != LF_OK) {
        destroy_record(made);
        return status;
    }
    *data = made;
    *bytes = bytes_of(made);
    return LF_OK;
}

// ---- On render

void lf_sound_records_open(lf_sound_records_t *records, lf_actor_t *actor, lf_address_t streaming)
{
    *records = (lf_sound_records_t){.actor = actor, .streaming = streaming};
    TAILQ_INIT(&records->by_use);
}

void lf_sound_records_close(lf_sound_records_t *records)
{
    LF_MAP_EACH (lf_kept_sound_t, kept, &records->by_id) {
        lf_handle_release(records->actor, kept->handle);
        free(kept);
    }
    lf_map_free(&records->by_id);
}

const lf_kept_sound_t *lf_sound_records_want(lf_sound_records_t *records, uint32_t id)
{
    lf_kept_sound_t *kept = lf_map_get(&records->by_id, id);
    if (!kept && records->loading < LF_SOUND_MAX_LOADING) {
        kept = lf_alloc(sizeof *kept);
        kept->id = id;
        lf_map_put(&records->by_id, id, kept);
        records->loading++;
        lf_send_load(records->actor, records->streaming, 0,
                     &(Lf__Load){.kind = LF__LOAD__KIND__SOUND, .id = id});
    }
    if (!kept || !kept->record)
        return NULL;
    TAILQ_REMOVE(&records->by_use, kept, by_use);
    TAILQ_INSERT_TAIL(&records->by_use, kept, by_use);
    return kept;
}

static void make_room(lf_sound_records_t *records)
{
    for (lf_kept_sound_t *kept = TAILQ_FIRST(&records->by_use), *next; kept; kept = next) {
        if (records->bytes <= LF_SOUND_CACHE_BYTES &&
            records->by_id.count <= LF_SOUND_CACHE_RECORDS)
            return;
        next = TAILQ_NEXT(kept, by_use);
        TAILQ_REMOVE(&records->by_use, kept, by_use);
        lf_map_remove(&records->by_id, kept->id);
        records->bytes -= bytes_of(kept->record);
        lf_handle_release(records->actor, kept->handle);
        free(kept);
    }
}

bool lf_sound_records_take(lf_sound_records_t *records, const lf_message_t *message)
{
    static const lf_sound_record_t empty;
    const Lf__Loaded *loaded = lf_as_loaded(message);
    if (!loaded || loaded->load->kind != LF__LOAD__KIND__SOUND)
        return false;
    lf_kept_sound_t *kept = lf_map_get(&records->by_id, loaded->load->id);
    LF_ASSERT(kept && !kept->record); // What is loading is never let go.
    kept->handle = loaded->handle;
    kept->record =
        kept->handle ? lf_handle_get(records->actor, kept->handle, &lf_sound_record_kind) : &empty;
    records->loading--;
    records->bytes += bytes_of(kept->record);
    make_room(records);
    TAILQ_INSERT_TAIL(&records->by_use, kept, by_use);
    if (loaded->damaged && !records->warned) {
        lf_log_warning("not everything can be heard: %s", loaded->failure);
        records->warned = true;
    }
    return true;
}
