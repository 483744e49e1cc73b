// The pipeline at work, as lines in the world. They show through walls, and fade with distance.
#include "collision/outline.h"
#include "render/overlay/state.h"

#define SOLID_METRES 20.0f
#define BODY_METRES 40.0f
#define CELL_METRES 90.0f

enum {
    CELL_REACH = 2,
    MAX_MARKS = 12000,
};

typedef struct wire {
    lf_overlay_t *overlay;
    lf_vec3_t offset; // from the eye to where its points are measured from
    lf_rgba_t colour;
    float thickness, fade_metres;
} wire_t;

// Cuts off what is behind the eye. False if that is all of it.
static bool clip(const lf_view_t *view, lf_vec3_t *from, lf_vec3_t *to)
{
    const float from_depth = lf_vec3_dot(*from, view->forward) - LF_VIEW_NEAR_METRES;
    const float to_depth = lf_vec3_dot(*to, view->forward) - LF_VIEW_NEAR_METRES;
    if (from_depth < 0 && to_depth < 0)
        return false;
    if (from_depth < 0 || to_depth < 0)
        *(from_depth < 0 ? from : to) =
            lf_vec3_lerp(*from, *to, from_depth / (from_depth - to_depth));
    return true;
}

static void draw_line(void *context, lf_vec3_t from, lf_vec3_t to)
{
    const wire_t *wire = context;
    lf_overlay_t *overlay = wire->overlay;
    const lf_view_t *view = &overlay->painter->view;
    from = lf_vec3_add(from, wire->offset);
    to = lf_vec3_add(to, wire->offset);
    const float metres = fminf(lf_vec3_length(from), lf_vec3_length(to));
    if (clip(view, &from, &to) && overlay->canvas.marks.count < MAX_MARKS)
        lf_canvas_line(&overlay->canvas, lf_overlay_project(overlay, from),
                       lf_overlay_project(overlay, to), wire->thickness,
                       lf_faded(wire->colour, 1.1f - metres / wire->fade_metres));
}

static void draw_land_cells(lf_overlay_t *overlay, uint32_t around)
{
    for (int east = -CELL_REACH; east <= CELL_REACH; east++) {
        for (int north = -CELL_REACH; north <= CELL_REACH; north++) {
            const int x = lf_land_cell_x(around) + east, y = lf_land_cell_y(around) + north;
            if (x < 0 || y < 0 || x >= LF_MAP_CELLS || y >= LF_MAP_CELLS)
                continue;
            const uint32_t cell = lf_land_cell_at(x, y);
            wire_t wire = {overlay, lf_view_offset(&overlay->painter->view, cell), LF_WIRE_CELL,
                           east || north ? 1.2f : 2.4f, CELL_METRES};
            lf_outline_cell(overlay->world, cell, (lf_tracing_t){draw_line, &wire});
        }
    }
}

static void draw_doorways(lf_overlay_t *overlay)
{
    const lf_sight_t *sight = &overlay->painter->sight;
    wire_t wire = {overlay, sight->offset, LF_WIRE_DOORWAY, 2, BODY_METRES};
    LF_ARRAY_EACH (const lf_seen_room_t, seen, &sight->rooms) {
        const lf_art_outlook_t *outlook = &seen->room->outlook;
        for (const lf_art_portal_t *portal = outlook->portals;
             portal < outlook->portals + outlook->portal_count; portal++) {
            for (uint32_t i = 0; i < portal->corner_count; i++)
                draw_line(&wire, portal->corners[i],
                          portal->corners[(i + 1) % portal->corner_count]);
        }
    }
}

// By the round shapes of its Setup.
static void draw_body(lf_overlay_t *overlay, const lf_puppet_t *puppet)
{
    wire_t wire = {overlay, {0, 0, 0}, LF_WIRE_BODY, 1.2f, BODY_METRES};
    const lf_frame_t *frame = &puppet->frame;
    const lf_dat_setup_t *setup = &puppet->model->art->model.setup;
    const lf_tracing_t tracing = {draw_line, &wire};
    const float scale = puppet->scale;
    for (uint32_t i = 0; i < setup->sphere_count; i++) {
        const lf_sphere_t *sphere = &setup->spheres[i];
        lf_outline_sphere(
            (lf_sphere_t){lf_frame_from_local(frame, lf_vec3_scale(sphere->centre, scale)),
                          sphere->radius * scale},
            tracing);
    }
    for (uint32_t i = 0; i < setup->cylsphere_count && !setup->sphere_count; i++) {
        const lf_dat_cylsphere_t *round = &setup->cylspheres[i];
        lf_outline_cylinder(
            (lf_cylinder_t){lf_frame_from_local(frame, lf_vec3_scale(round->base, scale)),
                            round->radius * scale, round->height * scale},
            tracing);
    }
}

// A ring and a post where the server has each body, tied to where we have it.
static void draw_server_places(lf_overlay_t *overlay, const Lf__Workings *workings)
{
    wire_t wire = {overlay, {0, 0, 0}, LF_WIRE_SERVER, 2, BODY_METRES};
    for (size_t i = 0; i < workings->n_places; i++) {
        const lf_scene_object_t *object =
            lf_scene_find(overlay->scene, workings->places[i]->object);
        const lf_puppet_t *puppet = object ? object->user : NULL;
        if (!puppet || !puppet->model)
            continue;
        const lf_position_t place = lf_position_from(workings->places[i]->position);
        const lf_vec3_t foot = lf_position_delta(&overlay->painter->view.eye, &place);
        lf_outline_cylinder((lf_cylinder_t){foot, 0.35f, 0}, (lf_tracing_t){draw_line, &wire});
        draw_line(&wire, foot, lf_vec3_add(foot, lf_vec3(0, 0, 0.5f)));
        draw_line(&wire, foot, puppet->frame.origin);
    }
}

void lf_wires_draw(lf_overlay_t *overlay, const lf_scene_object_t *player)
{
    const lf_painter_t *painter = overlay->painter;
    const lf_position_t *here = &player->pose.position;
    const lf_vec3_t offset = lf_view_offset(&painter->view, here->cell);
    LF_ARRAY_EACH (lf_puppet_t *const, puppet, &painter->stage.puppets) {
        if (!(*puppet)->object->parent && lf_vec3_length((*puppet)->frame.origin) < BODY_METRES)
            draw_body(overlay, *puppet);
    }
    if (overlay->inspection.workings)
        draw_server_places(overlay, overlay->inspection.workings);

    wire_t wire = {overlay, offset, LF_WIRE_SOLID, 1.2f, 2 * SOLID_METRES};
    lf_outline_solids(overlay->world, here, SOLID_METRES, (lf_tracing_t){draw_line, &wire});
    if (lf_cell_is_land(here->cell)) {
        draw_land_cells(overlay, here->cell);
    } else {
        wire = (wire_t){overlay, offset, LF_WIRE_CELL, 1.6f, CELL_METRES};
        lf_outline_cell(overlay->world, here->cell, (lf_tracing_t){draw_line, &wire});
    }
    if (lf_cell_is_indoors(painter->view.eye.cell))
        draw_doorways(overlay);
}
