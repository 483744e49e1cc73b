#include "sandbox/sandbox.h"

#include "base/log.h"
#include "demo/layout.h"
#include "sandbox/articles.h"
#include "sandbox/creatures.h"
#include "sandbox/fixtures.h"
#include "sandbox/peer.h"
#include "sandbox/townsfolk.h"

#define PASTURE_METRES_PER_HEAD 4.0f

// Where the retail game's portals to Holtburg arrive. Its height is the ground's.
static const lf_loc_t holtburg = {.position = {0xA9B40019, {84, 7.1f, 0}, {1, 0, 0, 0}}};

static void furnish_demo_world(lf_sandbox_t *self)
{
    lf_layout_t layout = lf_layout_make();
    self->start = (lf_loc_t){.position = layout.start, .has_height = true};
    LF_ARRAY_EACH (const lf_position_t, door, &layout.doors)
        lf_door_add(self, door, LF_UNLOCKED);
    LF_ARRAY_EACH (const lf_portal_site_t, site, &layout.portals)
        lf_portal_add(self, site->name, &site->position, &site->destination);
    LF_ARRAY_EACH (const lf_pasture_t, pasture, &layout.pastures) {
        const lf_herd_t herd = {
            .centre = pasture->centre,
            .radius = pasture->radius,
            .count = (uint32_t)ceilf(pasture->radius / PASTURE_METRES_PER_HEAD),
            .breed = pasture->wild ? LF_BREED_BOAR : LF_BREED_HUMAN,
        };
        LF_ARRAY_PUSH(&self->herds_to_come, herd);
    }
    lf_lifestone_add(self, &layout.lifestone);
    lf_townsperson_add(self, &layout.warden);
    lf_article_lay(lf_article_new(self, LF_CLASS_IRON_RING, 1), &layout.lost_ring);
    lf_article_lay(lf_article_new(self, LF_CLASS_APPLE, 1), &layout.fallen_apple);
    self->first_portal_tie = lf_layout_place(&layout, "far_town")->position;
    lf_layout_free(&layout);
}

// Gives the start its height, once, and the creatures that were asked for their place round it.
static void settle_start(lf_sandbox_t *self)
{
    lf_position_t start;
    if (lf_geometry_locate(&self->geometry, &self->start, &start) != LF_FOOTING_FOUND)
        return;
    self->start = (lf_loc_t){.position = start, .has_height = true};
    if (self->options.creatures)
        LF_ARRAY_PUSH(&self->herds_to_come, lf_herd_around(self, &start, self->options.creatures));
    self->options.creatures = 0;
}

static void spawn_herds(lf_sandbox_t *self)
{
    for (size_t i = self->herds_to_come.count; i-- > 0;) {
        const lf_herd_t *herd = &self->herds_to_come.items[i];
        uint32_t placed;
        if (!lf_creatures_spawn(self, herd, &placed))
            continue;
        if (placed < herd->count)
            lf_log_warning("there is room for only %u of %u creatures at %s", placed, herd->count,
                           lf_loc_format(&herd->centre).text);
        LF_ARRAY_REMOVE(&self->herds_to_come, i, 1);
    }
}

static void on_loaded(lf_sandbox_t *self, LF_UNUSED uint32_t client, const Lf__Loaded *loaded)
{
    lf_geometry_take(&self->geometry, loaded);
    if (self->geometry.shapes_awaited)
        return;
    settle_start(self);
    spawn_herds(self);
    lf_peers_resume(self);
    lf_geometry_trim(&self->geometry);
}

LF_HANDLERS(receive, lf_sandbox_t, { LF_ON(loaded, on_loaded); })

static void stop(void *state)
{
    lf_sandbox_t *self = state;
    lf_peers_free(self);
    lf_link_close(&self->link);

    const size_t count = self->entities.count;
    void **entities = lf_map_values(&self->entities);
    for (size_t i = 0; i < count; i++)
        lf_entity_delete(entities[i]);
    free(entities);

    lf_geometry_free(&self->geometry);
    lf_room_views_free(&self->rooms);
    lf_accounts_free(&self->accounts);
    lf_map_free(&self->entities);
    lf_map_free(&self->regions);
    lf_map_free(&self->creatures);
    LF_ARRAY_FREE(&self->portals);
    LF_ARRAY_FREE(&self->herds_to_come);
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
        .rooms.dat = options->dat,
        .link = {actor, lf_peers_receive, self},
        .creature_timer = lf_timer(actor, lf_creatures_on_tick, self, 0),
    };
    self->options.start = NULL;
    lf_actor_become(actor, &behaviour, self);

    const lf_status_t status = lf_link_open(&self->link, options->address, error);
    if (status != LF_OK)
        return status;
    lf_link_set_faults(&self->link, options->faults);
    lf_geometry_init(&self->geometry, actor, options->streaming, options->demo_world);
    if (options->demo_world)
        furnish_demo_world(self);
    if (options->start)
        self->start = *options->start;
    *sandbox = self;
    return LF_OK;
}

lf_udp_address_t lf_sandbox_address(const lf_sandbox_t *sandbox)
{
    return sandbox->link.address;
}
