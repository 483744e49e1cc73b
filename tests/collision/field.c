#include "field.h"

#include "support/scratch.h"

static void open_world(lf_field_t *field, const char *folder)
{
    lf_error_t error;
    assert_ok(lf_dat_open(folder, &field->dat, &error), &error);
    assert_ok(lf_catalog_open(field->dat, &field->catalog, &error), &error);
}

int lf_field_setup(void **state)
{
    lf_field_t *field = lf_alloc(sizeof *field);
    field->world = lf_world_create();
    open_world(field, LF_TEST_WORLD);
    *state = field;
    return 0;
}

int lf_field_teardown(void **state)
{
    lf_field_t *field = *state;
    LF_ARRAY_EACH (lf_body_t *, body, &field->bodies) {
        const lf_model_t *model = (*body)->model;
        lf_body_destroy(*body);
        lf_model_release(model);
    }
    lf_world_destroy(field->world);
    LF_ARRAY_EACH (lf_landblock_t *, landblock, &field->landblocks)
        lf_landblock_free(*landblock);
    lf_catalog_close(field->catalog);
    lf_dat_close(field->dat);
    if (field->folder)
        lf_scratch_teardown(&field->folder);
    LF_ARRAY_FREE(&field->bodies);
    LF_ARRAY_FREE(&field->landblocks);
    free(field);
    return 0;
}

typedef struct copier {
    const lf_dat_t *dat;
    lf_builder_t *builder;
} copier_t;

static lf_status_t copy_record(void *context, const lf_dat_entry_t *entry, lf_error_t *error)
{
    const copier_t *copier = context;
    const bool portal = entry->file == LF_DAT_PORTAL;
    if ((portal ? lf_builder_has_portal : lf_builder_has_cell)(copier->builder, entry->id))
        return LF_OK;

    uint8_t *bytes;
    const lf_status_t status = lf_dat_read(copier->dat, entry, &bytes, error);
    if (status != LF_OK)
        return status;
    lf_writer_t *record =
        (portal ? lf_builder_portal : lf_builder_cell)(copier->builder, entry->id);
    record->size = 0;
    lf_write_bytes(record, bytes, entry->size);
    free(bytes);
    return LF_OK;
}

void lf_field_copy_records(const lf_field_t *field, lf_builder_t *builder)
{
    const uint32_t last = 0xFFFEFFFF; // The builder writes its own iteration record.
    copier_t copier = {field->dat, builder};
    lf_error_t error;
    assert_ok(lf_dat_each(field->dat, LF_DAT_PORTAL, 0, last, copy_record, &copier, &error),
              &error);
    assert_ok(lf_dat_each(field->dat, LF_DAT_CELL, 0, last, copy_record, &copier, &error), &error);
}

void lf_field_switch(lf_field_t *field, lf_builder_t *builder)
{
    lf_error_t error;
    assert_int_equal(lf_scratch_setup(&field->folder), 0);
    assert_ok(lf_builder_save(builder, field->folder, &error), &error);
    lf_builder_free(builder);
    lf_catalog_close(field->catalog);
    lf_dat_close(field->dat);
    open_world(field, field->folder);
}

const lf_landblock_t *lf_field_install(lf_field_t *field, uint16_t landblock)
{
    lf_landblock_t *loaded = NULL;
    lf_error_t error;
    assert_ok(lf_landblock_load(field->catalog, landblock, &loaded, &error), &error);
    LF_ARRAY_PUSH(&field->landblocks, loaded);
    lf_world_install(field->world, loaded);
    return loaded;
}

lf_body_t *lf_field_body(lf_field_t *field, uint32_t model, uint32_t state, float scale)
{
    const lf_model_t *loaded = NULL;
    lf_error_t error;
    assert_ok(lf_model_load(field->catalog, model, &loaded, &error), &error);
    assert_non_null(loaded);
    lf_body_t *body = lf_body_create(field->world, loaded,
                                     state | (loaded->has_bsp ? LF_STATE_HAS_BSP : 0), scale);
    LF_ARRAY_PUSH(&field->bodies, body);
    return body;
}

static void require_landblock(lf_field_t *field, uint32_t cell)
{
    if (!lf_world_landblock(field->world, lf_cell_landblock(cell)))
        lf_field_install(field, lf_cell_landblock(cell));
}

lf_body_t *lf_field_object(lf_field_t *field, uint32_t model, uint32_t state,
                           lf_position_t position)
{
    require_landblock(field, position.cell);
    lf_body_t *body = lf_field_body(field, model, state, 1);
    assert_int_equal(lf_body_put(body, &position).outcome, LF_PLACE_COMMITTED);
    return body;
}

lf_body_t *lf_field_player(lf_field_t *field, lf_position_t position)
{
    require_landblock(field, position.cell);
    lf_body_t *body = lf_field_body(field, HUMAN, WALKER, 1);
    body->traits = LF_TRAIT_CREATURE | LF_TRAIT_PLAYER;
    assert_int_equal(lf_place_at(body, position, SLIDE), LF_PLACE_COMMITTED);
    return body;
}

lf_place_outcome_t lf_place_at(lf_body_t *body, lf_position_t position, uint32_t flags)
{
    return lf_body_place(body, &position, flags).outcome;
}

lf_move_report_t lf_tick(lf_body_t *body, float east, float north)
{
    const lf_vec3_t stride = lf_vec3_scale(lf_vec3(east, north, 0), body->on_walkable ? TICK : 0);
    lf_move_report_t report = {0};
    lf_body_update(body, TICK, stride, LF_QUAT_IDENTITY, &report);
    return report;
}

void lf_walk(lf_body_t *body, float east, float north, int ticks)
{
    for (int i = 0; i < ticks; i++)
        lf_tick(body, east, north);
}

bool lf_walk_to(lf_body_t *body, float x, float y)
{
    const float speed = 3;
    for (int i = 0; i < 300; i++) {
        const lf_vec3_t way = {x - body->position.origin.x, y - body->position.origin.y, 0};
        const float metres = lf_vec3_length(way);
        if (metres < speed * TICK)
            return true;
        lf_tick(body, way.x * speed / metres, way.y * speed / metres);
    }
    return false;
}

void lf_check_cells(const lf_body_t *body, const uint32_t *want, size_t count)
{
    uint32_t got[32];
    const size_t got_count = lf_body_cells(body, got, LF_COUNT(got));
    for (size_t i = 0; i < got_count; i++) {
        bool wanted = false;
        for (size_t j = 0; j < count; j++)
            wanted |= got[i] == want[j];
        if (!wanted)
            fail_msg("it can be hit in 0x%08X", got[i]);
    }
    assert_int_equal(got_count, count);
}
