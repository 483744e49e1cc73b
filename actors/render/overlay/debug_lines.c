#include "render/overlay/debug_lines.h"

#include "collision/outline.h"

#define SOLID_METRES 20.0f
#define BODY_METRES 40.0f
#define CELL_METRES 90.0f

enum {
    CELL_REACH = 2,
    MAX_MARKS = 12000,
};

typedef struct stroke {
    lf_overlay_context_t *context;
    lf_vec3_t offset; // from the eye to where its points are measured from
    lf_rgba_t colour;
    float thickness, fade_metres;
} stroke_t;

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

static void draw_line(void *user, lf_vec3_t from, lf_vec3_t to)
{
    const stroke_t *stroke = user;
    lf_overlay_context_t *context = stroke->context;
    const lf_view_t *view = &context->painter->view;
    from = lf_vec3_add(from, stroke->offset);
    to = lf_vec3_add(to, stroke->offset);
    const float metres = fminf(lf_vec3_length(from), lf_vec3_length(to));
    if (clip(view, &from, &to) && context->canvas.marks.count < MAX_MARKS)
        lf_canvas_line(&context->canvas, lf_overlay_project(context, from),
                       lf_overlay_project(context, to), stroke->thickness,
                       lf_faded(stroke->colour, 1.1f - metres / stroke->fade_metres));
}

static void draw_land_cells(lf_overlay_context_t *context, uint32_t around)
{
    for (int east = -CELL_REACH; east <= CELL_REACH; east++) {
        for (int north = -CELL_REACH; north <= CELL_REACH; north++) {
            const int x = lf_land_cell_x(around) + east, y = lf_land_cell_y(around) + north;
            if (x < 0 || y < 0 || x >= LF_MAP_CELLS || y >= LF_MAP_CELLS)
                continue;
            const uint32_t cell = lf_land_cell_at(x, y);
            stroke_t stroke = {context, lf_view_offset(&context->painter->view, cell), LF_LINE_CELL,
                               east || north ? 1.2f : 2.4f, CELL_METRES};
            lf_outline_cell(context->world, cell, (lf_tracing_t){draw_line, &stroke});
        }
    }
}

static void draw_doorways(lf_overlay_context_t *context)
{
    const lf_culling_t *culling = &context->painter->culling;
    stroke_t stroke = {context, culling->offset, LF_LINE_DOORWAY, 2, BODY_METRES};
    LF_ARRAY_EACH (const lf_seen_room_t, seen, &culling->rooms) {
        const lf_art_portal_set_t *portal_set = &seen->room->portal_set;
        for (const lf_art_portal_t *portal = portal_set->portals;
             portal < portal_set->portals + portal_set->portal_count; portal++) {
            for (uint32_t i = 0; i < portal->corner_count; i++)
                draw_line(&stroke, portal->corners[i],
                          portal->corners[(i + 1) % portal->corner_count]);
        }
    }
}

// By the round shapes of its Setup.
static void draw_body(lf_overlay_context_t *context, const lf_render_object_t *drawn)
{
    stroke_t stroke = {context, {0, 0, 0}, LF_LINE_BODY, 1.2f, BODY_METRES};
    const lf_frame_t *frame = &drawn->frame;
    const lf_dat_setup_t *setup = &drawn->model->art->model.setup;
    const lf_tracing_t tracing = {draw_line, &stroke};
    const float scale = drawn->scale;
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
static void draw_server_places(lf_overlay_context_t *context, const Lf__DebugStats *stats)
{
    stroke_t stroke = {context, {0, 0, 0}, LF_LINE_SERVER, 2, BODY_METRES};
    for (size_t i = 0; i < stats->n_places; i++) {
        const lf_scene_object_t *object = lf_scene_find(context->scene, stats->places[i]->object);
        const lf_render_object_t *drawn = object ? object->user : NULL;
        if (!drawn || !drawn->model)
            continue;
        const lf_position_t place = lf_position_from(stats->places[i]->position);
        const lf_vec3_t foot = lf_position_delta(&context->painter->view.eye, &place);
        lf_outline_cylinder((lf_cylinder_t){foot, 0.35f, 0}, (lf_tracing_t){draw_line, &stroke});
        draw_line(&stroke, foot, lf_vec3_add(foot, lf_vec3(0, 0, 0.5f)));
        draw_line(&stroke, foot, drawn->frame.origin);
    }
}

void lf_debug_lines_draw(lf_overlay_context_t *context, const lf_scene_object_t *player,
                         const Lf__DebugStats *stats)
{
    const lf_painter_t *painter = context->painter;
    const lf_position_t *here = &player->pose.position;
    const lf_vec3_t offset = lf_view_offset(&painter->view, here->cell);
    LF_ARRAY_EACH (lf_render_object_t *const, drawn, &painter->objects.drawable) {
        if (!(*drawn)->object->parent && lf_vec3_length((*drawn)->frame.origin) < BODY_METRES)
            draw_body(context, *drawn);
    }
    if (stats)
        draw_server_places(context, stats);

    stroke_t stroke = {context, offset, LF_LINE_SOLID, 1.2f, 2 * SOLID_METRES};
    lf_outline_solids(context->world, here, SOLID_METRES, (lf_tracing_t){draw_line, &stroke});
    if (lf_cell_is_land(here->cell)) {
        draw_land_cells(context, here->cell);
    } else {
        stroke = (stroke_t){context, offset, LF_LINE_CELL, 1.6f, CELL_METRES};
        lf_outline_cell(context->world, here->cell, (lf_tracing_t){draw_line, &stroke});
    }
    if (lf_cell_is_indoors(painter->view.eye.cell))
        draw_doorways(context);
}
