#include "sandbox/sandbox.h"

#include "sandbox/core/commands.h"
#include "sandbox/core/listener.h"
#include "sandbox/core/world.h"
#include "sandbox/feature_list.h"

// Where the retail game's portals to Holtburg arrive. Its height is the ground's.
static const lf_loc_t holtburg = {.position = {0xA9B40019, {84, 7.1f, 0}, {1, 0, 0, 0}}};

static void on_loaded(lf_sandbox_t *self, LF_UNUSED uint32_t client, const Lf__Loaded *loaded)
{
    lf_sb_geometry_take(&self->geometry, loaded);
    if (self->geometry.models_loading)
        return;
    lf_position_t start;
    if (lf_sb_geometry_locate(&self->geometry, &self->start, &start) == LF_SB_GROUND_FOUND)
        self->start = (lf_loc_t){.position = start, .has_height = true};
    LF_SB_NOTIFY(&self->registry, on_geometry_loaded, self);
    lf_sb_listener_resume(self);
    lf_sb_geometry_trim(&self->geometry);
}

LF_HANDLERS(receive, lf_sandbox_t, { LF_ON(loaded, on_loaded); })

static void stop(void *state)
{
    lf_sandbox_t *self = state;
    lf_sb_listener_free(self);
    lf_sb_link_close(&self->link);

    const size_t count = self->entities.count;
    void **entities = lf_map_values(&self->entities);
    for (size_t i = 0; i < count; i++)
        lf_sb_world_delete(entities[i]);
    free(entities);

    lf_sb_geometry_free(&self->geometry);
    lf_sb_cells_free(&self->cells);
    lf_sb_accounts_free(&self->accounts);
    lf_map_free(&self->entities);
    lf_map_free(&self->regions);
    LF_ARRAY_FREE(&self->triggers);
    lf_sb_registry_free(&self->registry);
    lf_arena_free(&self->arena);
    lf_writer_free(&self->writer);
    free(self);
}

lf_status_t lf_sandbox_check_start(const lf_dat_t *dat, const lf_loc_t *start, lf_error_t *error)
{
    if (!start || start->has_height)
        return LF_OK;
    lf_catalog_t *catalog;
    lf_status_t status = lf_catalog_open(dat, &catalog, error);
    if (status != LF_OK)
        return status;
    lf_landblock_t *landblock = NULL;
    const uint32_t cell = start->position.cell;
    status = lf_landblock_load(catalog, lf_cell_landblock(cell), &landblock, error);
    if (status == LF_NOT_FOUND || (landblock && lf_terrain_is_sea(lf_landblock_terrain(landblock))))
        status = lf_fail(error, LF_INVALID, "--start: there is no land at %s: landblock 0x%04X %s",
                         lf_loc_format_map(cell).text, lf_cell_landblock(cell),
                         landblock ? "is all sea" : "is not part of this world");
    lf_landblock_free(landblock);
    lf_catalog_close(catalog);
    return status;
}

lf_status_t lf_sandbox_install(lf_actor_t *actor, const lf_sandbox_options_t *options,
                               lf_sandbox_t **sandbox, lf_error_t *error)
{
    static const lf_behaviour_t behaviour = {.receive = receive, .stop = stop};
    lf_sandbox_t *self = lf_alloc(sizeof *self);
    *self = (lf_sandbox_t){
        .actor = actor,
        .options = *options,
        .start = holtburg,
        .cells.dat = options->dat,
        .accounts.registry = &self->registry,
        .link = {actor, lf_sb_listener_receive, self},
    };
    lf_sb_registry_init(&self->registry, &lf_sb_feature_list);
    self->options.start = NULL;
    lf_actor_become(actor, &behaviour, self);

    const lf_status_t status = lf_sb_link_open(&self->link, options->address, error);
    if (status != LF_OK)
        return status;
    lf_sb_link_set_faults(&self->link, options->faults);
    lf_sb_geometry_init(&self->geometry, actor, options->streaming, options->demo_world);
    LF_SB_NOTIFY(&self->registry, on_start, self);
    if (options->start)
        self->start = *options->start;
    *sandbox = self;
    return LF_OK;
}

lf_udp_address_t lf_sandbox_address(const lf_sandbox_t *sandbox)
{
    return sandbox->link.address;
}

char *lf_sandbox_list_commands(void)
{
    return lf_sb_commands_list(&lf_sb_feature_list);
}
