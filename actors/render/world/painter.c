#include "render/world/painter.h"

#include "render/world/indoors.h"
#include "render/world/outdoors.h"
#include "render/world/rooms.h"

#define DUNGEON_AMBIENT 0.2f

// Shaders get the time modulo this, in which all their waves turn a whole number of times.
#define WAVE_PERIOD_SECONDS (400 * LF_PI)

static int nearest_first(const void *a, const void *b)
{
    const lf_neighbour_t *first = a, *second = b;
    return first->distance - second->distance;
}

// A disc of landblocks, which holds every point within `radius` of any in the middle one.
static void list_range(lf_painter_t *painter, int radius)
{
    for (int east = -radius; east <= radius; east++) {
        for (int north = -radius; north <= radius; north++) {
            if (hypot(LF_MAX(abs(east) - 1, 0), LF_MAX(abs(north) - 1, 0)) < radius)
                LF_ARRAY_PUSH(&painter->in_range,
                              (lf_neighbour_t){(int8_t)east, (int8_t)north,
                                               (uint8_t)lround(hypot(east, north))});
        }
    }
    qsort(painter->in_range.items, painter->in_range.count, sizeof(lf_neighbour_t), nearest_first);
}

// A driver finishes a shader, and moves a texture to the GPU, when a draw first uses it. So each is
// used once now, and not in the middle of play.
static void warm_up(lf_painter_t *painter)
{
    const lf_level_t *disc = lf_gpu_mesh_level(&painter->shadow, 0);
    const lf_batch_t *whole = disc->batches.items;
    lf_batch_t batches[] = {{LF_ART_OPAQUE, 1, whole->first_index, whole->index_count},
                            {LF_ART_CUT_OUT, 1, whole->first_index, whole->index_count},
                            *whole};
    const lf_level_t level = {.vertex_array = disc->vertex_array,
                              .has_solid = true,
                              .has_blended = true,
                              .batches = {.items = batches, .count = LF_COUNT(batches)}};
    const lf_vec3_t corners[3] = {{0}};

    lf_gpu_begin(&painter->gpu, 1, 1, &(lf_gpu_frame_t){0}, (lf_vec3_t){0});
    lf_draw_list_add_pose(&painter->outdoors, &LF_FRAME_IDENTITY, 1);
    lf_draw_list_add(&painter->outdoors, &level, &(lf_gpu_instance_t){.opacity = 1}, 0);
    lf_draw_list_upload(&painter->outdoors);
    lf_draw_list_draw_solid(&painter->outdoors);
    lf_draw_list_draw_blended(&painter->outdoors);
    lf_land_show(&painter->land, 0);
    lf_land_draw(&painter->land, &(lf_position_t){0});
    lf_doorways_add(&painter->doorways,
                    &(lf_art_portal_t){.corner_count = LF_COUNT(corners), .corners = corners},
                    (lf_vec3_t){0});
    lf_doorways_enter(&painter->doorways);
    lf_doorways_leave(&painter->doorways);
    glFinish();
}

static void open_land(lf_painter_t *painter)
{
    painter->grounds_left = UINT64_MAX;
    if (painter->source->grounds.count < LF_ART_MAX_GROUNDS)
        painter->grounds_left = (UINT64_C(1) << painter->source->grounds.count) - 1;
    list_range(painter, painter->gpu.settings.radius);
    lf_land_open(&painter->land, &painter->gpu, &painter->source->grounds);
}

lf_status_t lf_painter_open(lf_painter_t *painter, const lf_render_settings_t *settings,
                            lf_error_t *error)
{
    LF_ASSERT(settings->radius >= 1 && settings->radius <= LF_RENDER_MAX_RADIUS);
    const lf_status_t status = lf_gpu_open(&painter->gpu, settings, error);
    if (status != LF_OK)
        return status;
    painter->store.gpu = &painter->gpu;
    lf_pages_open(&painter->store.pages, &painter->gpu);
    painter->objects.store = &painter->store;
    lf_effects_open(&painter->effects, &painter->objects, &painter->sounds);
    painter->culling =
        (lf_culling_t){.view = &painter->view, .find = lf_find_room, .context = painter};
    open_land(painter);
    lf_doorways_open(&painter->doorways, &painter->gpu);
    lf_shadow_upload(&painter->shadow);
    lf_draw_list_open(&painter->outdoors, &painter->gpu, &painter->store.pages);
    lf_draw_list_open(&painter->indoors, &painter->gpu, &painter->store.pages);
    lf_draw_list_open(&painter->sky, &painter->gpu, &painter->store.pages);
    warm_up(painter);
    return LF_OK;
}

lf_status_t lf_painter_change_settings(lf_painter_t *painter, const lf_render_settings_t *settings,
                                       lf_error_t *error)
{
    LF_ASSERT(settings->radius >= 1 && settings->radius <= LF_RENDER_MAX_RADIUS);
    const lf_status_t status = lf_gpu_change_settings(&painter->gpu, settings, error);
    if (status != LF_OK)
        return status;
    LF_ARRAY_EACH (const lf_page_t, page, &painter->store.pages.all)
        lf_gpu_set_filtering(&painter->gpu, page->array);
    lf_land_close(&painter->land);
    painter->in_range.count = 0;
    open_land(painter);
    return LF_OK;
}

void lf_painter_close(lf_painter_t *painter)
{
    lf_draw_list_close(&painter->sky);
    lf_draw_list_close(&painter->indoors);
    lf_draw_list_close(&painter->outdoors);
    lf_gpu_mesh_free(&painter->shadow);
    lf_doorways_close(&painter->doorways);
    lf_land_close(&painter->land);
    lf_effects_close(&painter->effects);
    lf_store_close(&painter->store);
    lf_gpu_close(&painter->gpu);
    LF_ARRAY_FREE(&painter->objects.drawable);
    LF_ARRAY_FREE(&painter->in_range);
    LF_ARRAY_FREE(&painter->culling.rooms);
    LF_ARRAY_FREE(&painter->entrances);
}

static lf_gpu_frame_t describe_frame(const lf_painter_t *painter, bool under_sky)
{
    lf_gpu_frame_t frame = {.mesh_ambient = {DUNGEON_AMBIENT, DUNGEON_AMBIENT, DUNGEON_AMBIENT}};
    if (under_sky) {
        // The fog closes in no later than the terrain ends.
        const lf_daylight_t *light = &painter->daylight;
        const float edge = LF_LANDBLOCK_METRES * (float)painter->gpu.settings.radius;
        const float end = fmaxf(1, fminf(light->fog_end, edge));
        const float start = fminf(light->fog_start, end * 0.75f);
        frame = (lf_gpu_frame_t){.to_sun = light->to_sun,
                                 .sun_colour = light->sun_colour,
                                 .ground_ambient = light->ground_ambient,
                                 .mesh_ambient = light->mesh_ambient,
                                 .fog_colour = light->fog_colour,
                                 .fog_start = start,
                                 .fog_per_metre = 1 / (end - start),
                                 .seconds = (float)fmod(painter->seconds, WAVE_PERIOD_SECONDS)};
    }
    lf_view_projection(&painter->view, frame.view_projection);
    return frame;
}

static void confine_to(const lf_view_t *view, lf_window_t window)
{
    const int left = (int)((window.left - view->whole.left) / view->pixel) - 1;
    const int bottom = (int)((window.bottom - view->whole.bottom) / view->pixel) - 1;
    glScissor(left, bottom, (int)((window.right - window.left) / view->pixel) + 4,
              (int)((window.top - window.bottom) / view->pixel) + 4);
}

static void draw_view_outside(lf_painter_t *painter, const lf_art_room_t *room)
{
    const lf_vec3_t fog = painter->daylight.fog_colour;
    glEnable(GL_SCISSOR_TEST);
    confine_to(&painter->view, painter->culling.outdoors);
    glClearColor(fog.x, fog.y, fog.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    lf_draw_outdoors(painter, painter->culling.outdoors);
    glClear(GL_DEPTH_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);

    lf_culling_from_inside(&painter->culling,
                           room); // The outdoors has looked into other buildings.
    LF_ARRAY_EACH (lf_seen_room_t, seen, &painter->culling.rooms) {
        const lf_art_portal_set_t *portal_set = &seen->room->portal_set;
        for (uint32_t i = 0; i < portal_set->portal_count; i++) {
            const lf_art_portal_t *portal = &portal_set->portals[i];
            if (!portal->leads_to && lf_portal_faces_eye(portal, painter->culling.offset))
                lf_doorways_add(&painter->doorways, portal, painter->culling.offset);
        }
    }
    lf_doorways_seal(&painter->doorways);
}

static void draw_from_inside(lf_painter_t *painter, const lf_art_room_t *room)
{
    lf_statics_want(&painter->effects.statics, room->props, painter->view.eye.cell, 0);
    lf_want_rooms(painter, &room->portal_set, painter->view.eye.cell);
    lf_culling_from_inside(&painter->culling, room);
    if (lf_window_is_open(painter->culling.outdoors))
        draw_view_outside(painter, room);
    lf_draw_rooms(painter);
}

void lf_painter_draw(lf_painter_t *painter, const lf_shot_t *shot)
{
    lf_store_update(&painter->store, shot->now_ns);
    painter->culling.rooms.count = 0; // The store may have let go of them.
    painter->view = lf_view_make(&shot->eye, shot->width, shot->height);
    painter->daylight = lf_daylight_at(&painter->source->region, shot->server_seconds);
    painter->seconds = lf_seconds(shot->now_ns);
    painter->creatures_drawn = 0;
    lf_effects_update(&painter->effects, &painter->view, shot->now_ns, shot->player_opacity);

    const bool outdoors = lf_cell_is_land(shot->eye.cell);
    const lf_art_room_t *room = lf_find_room(painter, shot->eye.cell);
    const bool under_sky = outdoors || (room && room->seen_outside);
    if (under_sky)
        lf_want_outdoors(painter);
    const lf_gpu_frame_t frame = describe_frame(painter, under_sky);
    lf_gpu_begin(&painter->gpu, shot->width, shot->height, &frame,
                 outdoors ? frame.fog_colour : (lf_vec3_t){0});
    if (outdoors)
        lf_draw_outdoors(painter, painter->view.whole);
    else if (room)
        draw_from_inside(painter, room);
    lf_gpu_end(&painter->gpu);
}
