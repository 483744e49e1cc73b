#include "render/world/outdoors.h"

#include "render/world/indoors.h"
#include "render/world/pass.h"
#include "render/world/rooms.h"

// Farther off, a doorway is only a dark patch.
#define INTERIOR_METRES 70.0f

// How far a prop may reach out of the bounds of its landblock's terrain.
#define PROP_MARGIN_METRES 60.0f

// Once all is there, what is out of view is asked for only this often: enough to keep it.
#define CONTENT_NS (LF_SECOND / 4)

// NULL if it lies off the map or is not loaded.
static const lf_art_t *want_landblock(lf_painter_t *painter, Lf__Load__Kind kind,
                                      const lf_neighbour_t *reach, uint16_t *landblock)
{
    const uint16_t centre = lf_cell_landblock(painter->view.eye.cell);
    const int x = lf_landblock_x(centre) + reach->east, y = lf_landblock_y(centre) + reach->north;
    if (!lf_landblock_on_map(x, y))
        return NULL;
    *landblock = lf_landblock_id(x, y);
    const lf_asset_t *asset = lf_store_want(&painter->store, kind, *landblock, 1 + reach->distance);
    return asset ? asset->art : NULL;
}

static const lf_art_exterior_t *want_exterior(lf_painter_t *painter, const lf_neighbour_t *reach)
{
    uint16_t landblock;
    const lf_art_t *art = reach->distance <= painter->gpu.settings.prop_radius
                              ? want_landblock(painter, LF__LOAD__KIND__EXTERIOR, reach, &landblock)
                              : NULL;
    return art ? &art->exterior : NULL;
}

static lf_vec3_t offset_of(const lf_painter_t *painter, uint16_t landblock)
{
    return lf_view_offset(&painter->view, lf_cell_id(landblock, LF_WHOLE_LANDBLOCK));
}

// True once there is no more to do for it.
static bool copy_ground(lf_painter_t *painter, uint32_t place)
{
    const lf_asset_t *asset = lf_store_ask(&painter->store, LF__LOAD__KIND__GROUND,
                                           painter->source->grounds.surface_textures[place], 0);
    while (asset->art &&
           lf_store_spend(&painter->store, lf_gpu_strip_bytes(&asset->art->picture))) {
        if (lf_land_put_ground_strip(&painter->land, place, &asset->art->picture))
            return true;
    }
    return asset->state == LF_ASSET_FAILED;
}

static void want_grounds(lf_painter_t *painter)
{
    for (uint32_t i = 0; i < painter->source->grounds.count; i++) {
        if (painter->grounds_left >> i & 1 && copy_ground(painter, i))
            painter->grounds_left &= ~(UINT64_C(1) << i);
    }
}

static float distance_to(const lf_art_building_t *building, lf_vec3_t offset)
{
    return lf_vec3_length(lf_vec3_add(building->bounds.centre, offset)) - building->bounds.radius;
}

static void want_landblocks(lf_painter_t *painter)
{
    LF_ARRAY_EACH (lf_neighbour_t, reach, &painter->in_range) {
        uint16_t landblock;
        const lf_art_t *art = want_landblock(painter, LF__LOAD__KIND__TILE, reach, &landblock);
        if (art && !lf_land_has_tile(&painter->land, landblock) &&
            lf_store_spend(&painter->store, LF_ART_TILE_VERTICES * sizeof *art->tile.vertices))
            lf_land_put_tile(&painter->land, landblock, &art->tile);

        const lf_art_exterior_t *exterior = art ? want_exterior(painter, reach) : NULL;
        if (!exterior)
            continue;
        lf_statics_want(&painter->effects.statics, exterior->props, lf_cell_id(landblock, 1),
                        1 + reach->distance);
        for (uint32_t i = 0; i < exterior->building_count; i++) {
            const lf_art_building_t *building = &exterior->buildings[i];
            if (distance_to(building, offset_of(painter, landblock)) < INTERIOR_METRES)
                lf_want_rooms(painter, &building->portal_set, lf_cell_id(landblock, 0));
        }
    }
}

void lf_want_outdoors(lf_painter_t *painter)
{
    const uint16_t centre = lf_cell_landblock(painter->view.eye.cell);
    if (centre == painter->wanted_around && painter->store.now_ns < painter->want_again_ns)
        return;
    want_grounds(painter);
    want_landblocks(painter);
    painter->wanted_around = centre;
    painter->want_again_ns =
        lf_store_is_settled(&painter->store) ? painter->store.now_ns + CONTENT_NS : 0;
}

static void add_entrance(const lf_pass_t *pass, const lf_art_building_t *building)
{
    lf_seen_building_t entrance = {building, pass->offset, INFINITY};
    for (uint32_t i = 0; i < building->portal_set.portal_count; i++) {
        const lf_art_portal_t *portal = &building->portal_set.portals[i];
        const lf_sphere_t bounds = lf_sphere_moved(portal->bounds, pass->offset);
        if (lf_portal_faces_eye(portal, pass->offset) && lf_frustum_sees(&pass->frustum, bounds))
            entrance.distance = fminf(entrance.distance, lf_vec3_length(bounds.centre));
    }
    if (entrance.distance < INFINITY)
        LF_ARRAY_PUSH(&pass->painter->entrances, entrance);
}

static void add_exterior(const lf_pass_t *pass, const lf_art_exterior_t *exterior)
{
    lf_pass_add_props(pass, exterior->props, NULL);
    for (uint32_t i = 0; i < exterior->building_count; i++)
        add_entrance(pass, &exterior->buildings[i]);
}

static void add_landblocks(lf_pass_t pass)
{
    lf_painter_t *painter = pass.painter;
    LF_ARRAY_EACH (lf_neighbour_t, reach, &painter->in_range) {
        uint16_t landblock;
        const lf_art_t *art = want_landblock(painter, LF__LOAD__KIND__TILE, reach, &landblock);
        if (!art || !lf_land_has_tile(&painter->land, landblock))
            continue;
        pass.offset = offset_of(painter, landblock);
        lf_sphere_t bounds = lf_sphere_moved(art->tile.bounds, pass.offset);
        if (!painter->grounds_left && lf_frustum_sees(&pass.frustum, bounds))
            lf_land_show(&painter->land, landblock);

        const lf_art_exterior_t *exterior = want_exterior(painter, reach);
        bounds.radius += PROP_MARGIN_METRES;
        if (exterior && (reach->distance <= 1 || lf_frustum_sees(&pass.frustum, bounds)))
            add_exterior(&pass, exterior);
    }
}

static bool is_outdoors(lf_painter_t *painter, const lf_render_object_t *drawn)
{
    if (!lf_cell_is_indoors(drawn->cell))
        return true;
    const lf_art_room_t *room = lf_find_room(painter, drawn->cell);
    const lf_vec3_t offset = lf_view_offset(&painter->view, drawn->cell);
    for (uint32_t i = 0; room && i < room->portal_set.portal_count; i++) {
        const lf_art_portal_t *portal = &room->portal_set.portals[i];
        if (!portal->leads_to && lf_portal_is_crossed(portal, offset, drawn->bounds))
            return true;
    }
    return false;
}

// In its own order, at the far plane, and so only where nothing else has been drawn.
static void draw_sky(lf_painter_t *painter)
{
    const lf_dat_day_group_t *weather = painter->daylight.weather;
    for (uint32_t i = 0; weather && i < weather->object_count; i++) {
        const lf_sky_object_t layer = lf_daylight_sky_layer(&painter->daylight, i);
        const lf_asset_t *model =
            layer.model ? lf_store_want(&painter->store, LF__LOAD__KIND__MODEL, layer.model, 0)
                        : NULL;
        const lf_level_t *level = model ? lf_gpu_mesh_level(&model->mesh, 0) : NULL;
        if (!level)
            continue;
        const lf_art_model_t *art = &model->art->model;
        const lf_gpu_instance_t instance = {
            .origin = {0, 0, -painter->view.eye.origin.z},
            .scale = 1,
            .rotation = layer.rotation,
            .first_part = lf_draw_list_add_pose(&painter->sky, art->rest, art->setup.part_count),
            .opacity = layer.opacity,
            .luminosity = layer.luminosity,
            .sun = layer.diffusion,
            .scroll = {(float)fmod(painter->seconds * weather->objects[i].u_speed, 1),
                       (float)fmod(painter->seconds * weather->objects[i].v_speed, 1)}};
        lf_draw_list_add_in_turn(&painter->sky, level, &instance, -(float)i);
    }
    lf_draw_list_upload(&painter->sky);
    glEnable(GL_DEPTH_CLAMP);
    glDepthRange(1, 1);
    lf_draw_list_draw_blended(&painter->sky);
    glDepthRange(0, 1);
    glDisable(GL_DEPTH_CLAMP);
}

static void add_doorways(lf_painter_t *painter, const lf_seen_building_t *entrance)
{
    const lf_art_portal_set_t *portal_set = &entrance->building->portal_set;
    for (uint32_t i = 0; i < portal_set->portal_count; i++) {
        if (lf_portal_faces_eye(&portal_set->portals[i], entrance->offset))
            lf_doorways_add(&painter->doorways, &portal_set->portals[i], entrance->offset);
    }
}

static int far_to_near(const void *a, const void *b)
{
    const lf_seen_building_t *first = a, *second = b;
    return (first->distance < second->distance) - (first->distance > second->distance);
}

static void draw_interiors(lf_painter_t *painter, lf_window_t window)
{
    lf_seen_building_t *entrances = painter->entrances.items;
    const size_t count = painter->entrances.count;
    if (!count)
        return;
    qsort(entrances, count, sizeof *entrances, far_to_near);

    size_t next = 0;
    for (; next < count && (entrances[next].distance >= INTERIOR_METRES ||
                            count - next > (size_t)painter->gpu.settings.interiors);
         next++)
        add_doorways(painter, &entrances[next]);
    lf_doorways_fill(&painter->doorways);

    for (; next < count; next++) {
        add_doorways(painter, &entrances[next]);
        lf_culling_into(&painter->culling, &entrances[next].building->portal_set, window);
        if (painter->culling.rooms.count) {
            lf_doorways_enter(&painter->doorways);
            lf_draw_rooms(painter);
            lf_doorways_leave(&painter->doorways);
        } else {
            lf_doorways_fill(&painter->doorways);
        }
    }
}

void lf_draw_outdoors(lf_painter_t *painter, lf_window_t window)
{
    const lf_pass_t pass = {.painter = painter,
                            .list = &painter->outdoors,
                            .frustum = lf_view_frustum(&painter->view, window)};
    painter->entrances.count = 0;
    add_landblocks(pass);
    LF_ARRAY_EACH (lf_render_object_t *, drawn, &painter->objects.drawable) {
        if (is_outdoors(painter, *drawn))
            lf_pass_add_object(&pass, *drawn);
    }
    // Particles in a doorway are drawn only on their owner's side, or they would add up twice.
    LF_ARRAY_EACH (const lf_cloud_t, cloud, &painter->effects.clouds) {
        if (!lf_cell_is_indoors(cloud->emitter->owner.cell))
            lf_pass_add_cloud(&pass, cloud);
    }

    lf_draw_list_upload(pass.list);
    lf_draw_list_draw_solid(pass.list);
    lf_land_draw(&painter->land, &painter->view.eye);
    draw_sky(painter);
    draw_interiors(painter, window);
    lf_draw_list_draw_blended(pass.list);
}
