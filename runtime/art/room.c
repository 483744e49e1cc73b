#include "art/places.h"
#include "dat/cell.h"
#include "dat/setup.h"

#define BAKED_REACH 1.3f // in falloffs

typedef LF_ARRAY(lf_art_lamp_t) lamps_t;

lf_art_portal_t lf_art_make_portal(const lf_dat_mesh_t *mesh, uint16_t polygon,
                                   const lf_frame_t *frame, uint16_t flags, uint32_t other_cell,
                                   lf_arena_t *arena)
{
    const lf_dat_polygon_t *stored = &mesh->polygons[polygon];
    lf_vec3_t *corners = LF_ARENA_NEW(arena, lf_vec3_t, stored->corner_count);
    lf_art_box_t box = {0};
    for (int i = 0; i < stored->corner_count; i++) {
        corners[i] = lf_frame_from_local(frame, mesh->vertices[stored->corners[i]].position);
        lf_art_box_add(&box, corners[i]);
    }
    const lf_vec3_t front = lf_quat_rotate(frame->rotation, stored->plane.normal);
    const lf_vec3_t normal = flags & LF_DAT_PORTAL_IN_FRONT ? front : lf_vec3_negate(front);
    return (lf_art_portal_t){.plane = {normal, -lf_vec3_dot(normal, corners[0])},
                             .bounds = lf_art_box_sphere(&box),
                             .corner_count = stored->corner_count,
                             .corners = corners,
                             .leads_to = flags & LF_DAT_PORTAL_OUTDOORS ? 0 : other_cell};
}

static lf_art_portal_set_t make_portal_set(const lf_dat_env_cell_t *cell, const lf_dat_mesh_t *mesh,
                                           lf_arena_t *arena)
{
    lf_art_portal_t *portals = LF_ARENA_NEW(arena, lf_art_portal_t, cell->portal_count);
    for (uint32_t i = 0; i < cell->portal_count; i++) {
        const lf_dat_cell_portal_t *portal = &cell->portals[i];
        portals[i] =
            lf_art_make_portal(mesh, portal->polygon, &cell->frame, portal->flags,
                               lf_cell_id(lf_cell_landblock(cell->id), portal->other_cell), arena);
    }
    return (lf_art_portal_set_t){cell->portal_count, portals, cell->visible_count,
                                 cell->visible_cells};
}

static void add_lamps(const lf_dat_t *dat, const lf_dat_env_cell_t *cell, lf_sphere_t room,
                      lf_arena_t *scratch, lamps_t *lamps)
{
    for (uint32_t i = 0; i < cell->static_count; i++) {
        lf_dat_setup_t setup;
        if (lf_dat_load_setup(dat, cell->statics[i].model, scratch, &setup, NULL) != LF_OK)
            continue;
        for (uint32_t k = 0; k < setup.light_count; k++) {
            const lf_dat_light_t *light = &setup.lights[k];
            const lf_art_lamp_t lamp = {
                lf_frame_from_local(&cell->statics[i].frame, light->frame.origin),
                lf_colour_shares(light->colour), light->intensity, light->falloff};
            if (lf_vec3_length(lf_vec3_sub(lamp.position, room.centre)) <
                room.radius + LF_ART_LAMP_REACH * lamp.falloff)
                LF_ARRAY_PUSH(lamps, lamp);
        }
    }
}

static void find_lamps(const lf_dat_t *dat, const lf_dat_env_cell_t *cell, lf_arena_t *arena,
                       lf_art_room_t *room)
{
    lamps_t lamps = {0};
    lf_arena_t scratch = {0};
    add_lamps(dat, cell, room->bounds, &scratch, &lamps);
    for (uint32_t i = 0; i < cell->visible_count; i++) {
        const uint32_t id = lf_cell_id(lf_cell_landblock(cell->id), cell->visible_cells[i]);
        lf_dat_env_cell_t seen;
        lf_arena_reset(&scratch);
        if (lf_dat_load_env_cell(dat, id, &scratch, &seen, NULL) == LF_OK)
            add_lamps(dat, &seen, room->bounds, &scratch, &lamps);
    }
    lf_arena_free(&scratch);
    room->lamp_count = (uint32_t)lamps.count;
    room->lamps = LF_ARRAY_MOVE(&lamps, arena);
}

// Some of a lamp's light wraps round to walls that face away from it.
static float baked_share(const lf_art_lamp_t *lamp, lf_vec3_t position, lf_vec3_t normal)
{
    const lf_vec3_t to_lamp = lf_vec3_sub(lamp->position, position);
    const float distance = lf_vec3_length(to_lamp);
    const float reach = BAKED_REACH * lamp->falloff;
    const float facing = (0.5f * distance + lf_vec3_dot(normal, to_lamp)) / 1.5f;
    if (!(distance < reach && facing > 0))
        return 0;
    return fminf(1, lamp->intensity * (1 - distance / reach) * facing /
                        (distance * fmaxf(1, distance * distance)));
}

// Moves a vertex from its cell's frame to the landblock's, and lights it.
static void bake(lf_art_vertex_t *vertex, const lf_frame_t *frame, const lf_art_room_t *room)
{
    const lf_vec3_t turned =
        lf_quat_rotate(lf_quat_normalized(frame->rotation),
                       lf_vec3(vertex->normal[0], vertex->normal[1], vertex->normal[2]));
    vertex->position = lf_frame_from_local(frame, vertex->position);
    lf_vec3_t light = {0};
    for (uint32_t i = 0; i < room->lamp_count; i++) {
        const float share =
            baked_share(&room->lamps[i], vertex->position, lf_vec3_scale(turned, 1.0f / 127));
        light = lf_vec3_add_scaled(light, room->lamps[i].colour, 255 * share);
    }
    lf_art_pack_normal(turned, vertex->normal);
    const float glow[] = {light.x, light.y, light.z};
    for (int i = 0; i < 3; i++)
        vertex->glow[i] = (uint8_t)fminf(255, fmaxf(0, glow[i]));
}

static void make_walls(const lf_dat_t *dat, const lf_dat_env_cell_t *cell,
                       const lf_dat_mesh_t *mesh, lf_arena_t *arena, lf_art_room_t *room)
{
    lf_art_mesh_builder_t builder = {0};
    lf_art_mesh_add(&builder, &(lf_art_piece_t){
                                  .mesh = mesh,
                                  .surfaces = lf_art_load_surfaces(dat, cell->surfaces,
                                                                   cell->surface_count, arena),
                                  .surface_count = cell->surface_count,
                                  .scale = {1, 1, 1},
                                  .far = INFINITY,
                                  .textured_only = true,
                              });
    LF_ARRAY_EACH (lf_art_vertex_t, vertex, &builder.vertices)
        bake(vertex, &cell->frame, room);
    room->walls = lf_art_mesh_finish(&builder, arena);
}

static void furnish(const lf_dat_t *dat, const lf_dat_env_cell_t *cell, const lf_dat_mesh_t *mesh,
                    lf_arena_t *arena, lf_art_room_t *room)
{
    lf_art_box_t box = {0};
    for (uint32_t i = 0; i < mesh->vertex_count; i++)
        lf_art_box_add(&box, lf_frame_from_local(&cell->frame, mesh->vertices[i].position));
    lf_art_prop_list_t props = {0};
    for (uint32_t i = 0; i < cell->static_count; i++)
        LF_ARRAY_PUSH(&props, (lf_art_prop_t){cell->statics[i].model, cell->statics[i].frame, 1});

    *room = (lf_art_room_t){.bounds = lf_art_box_sphere(&box),
                            .seen_outside = cell->flags & LF_DAT_CELL_SEEN_OUTSIDE,
                            .portal_set = make_portal_set(cell, mesh, arena),
                            .props = lf_art_props_finish(&props, arena)};
    find_lamps(dat, cell, arena, room);
    make_walls(dat, cell, mesh, arena, room);
}

lf_status_t lf_art_make_room(const lf_dat_t *dat, uint32_t cell, lf_arena_t *arena,
                             lf_art_room_t *room, lf_error_t *error)
{
    lf_arena_t scratch = {0};
    lf_dat_env_cell_t stored;
    lf_dat_environment_t environment;
    const lf_dat_cell_struct_t *shape;
    lf_status_t status = lf_dat_load_env_cell(dat, cell, arena, &stored, error);
    if (status == LF_OK)
        status = lf_dat_load_environment(dat, stored.environment, &scratch, &environment, error);
    if (status == LF_OK)
        status = lf_dat_env_cell_struct(&stored, &environment, &shape, error);
    if (status == LF_OK)
        furnish(dat, &stored, &shape->mesh, arena, room);
    lf_arena_free(&scratch);
    return status;
}
