#include "demo/builder.h"

#include "base/assert.h"
#include "base/destination.h"
#include "dat/tables/table.h"
#include "demo/container.h"

enum {
    SURFACE_TYPE = 0x08, // the top byte of an id in the portal file
};

static lf_writer_t *start_record(lf_map_t *records, uint32_t id)
{
    LF_ASSERT(!lf_map_get(records, id));
    lf_writer_t *record = lf_alloc(sizeof *record);
    lf_map_put(records, id, record);
    return record;
}

lf_writer_t *lf_builder_portal(lf_builder_t *builder, uint32_t id)
{
    lf_writer_t *record = start_record(&builder->portal, id);
    if (id >> 24 != SURFACE_TYPE)
        lf_write_u32(record, id);
    return record;
}

lf_writer_t *lf_builder_cell(lf_builder_t *builder, uint32_t id)
{
    lf_writer_t *record = start_record(&builder->cell, id);
    lf_write_u32(record, id);
    return record;
}

void lf_builder_table(lf_builder_t *builder, uint32_t id, lf_dat_record_t record)
{
    record.kind = lf_dat_table_kind(id);
    lf_dat_table_write(&record, lf_builder_portal(builder, id));
}

bool lf_builder_has_portal(const lf_builder_t *builder, uint32_t id)
{
    return lf_map_get(&builder->portal, id) != NULL;
}

bool lf_builder_has_cell(const lf_builder_t *builder, uint32_t id)
{
    return lf_map_get(&builder->cell, id) != NULL;
}

static lf_status_t save_file(const lf_container_kind_t *kind, const lf_map_t *records,
                             const char *folder, lf_error_t *error)
{
    lf_writer_t file = lf_container_pack(kind, records);
    char *path = lf_format("%s/%s", folder, kind->file_name);
    const lf_status_t status =
        lf_destination_save(path, LF_DESTINATION_INPUT, file.bytes, file.size, error);
    free(path);
    lf_writer_free(&file);
    return status;
}

lf_status_t lf_builder_save(const lf_builder_t *builder, const char *folder, lf_error_t *error)
{
    const lf_status_t status = save_file(&lf_container_portal, &builder->portal, folder, error);
    if (status != LF_OK)
        return status;
    return save_file(&lf_container_cell, &builder->cell, folder, error);
}

void lf_builder_pack(const lf_builder_t *builder, lf_writer_t files[LF_DAT_REQUIRED_FILES])
{
    files[LF_DAT_PORTAL] = lf_container_pack(&lf_container_portal, &builder->portal);
    files[LF_DAT_CELL] = lf_container_pack(&lf_container_cell, &builder->cell);
}

static void free_records(lf_map_t *records)
{
    LF_MAP_EACH (lf_writer_t, record, records) {
        lf_writer_free(record);
        free(record);
    }
    lf_map_free(records);
}

void lf_builder_free(lf_builder_t *builder)
{
    free_records(&builder->portal);
    free_records(&builder->cell);
}
