#include "render/world/pass.h"

#include "render/world/clouds.h"
#include "render/world/rooms.h"

// On one object.
enum {
    MAX_LAMPS = 8,
    MAX_MOVING_LAMPS = 4,
};

static float squared_distance(lf_vec3_t a, lf_vec3_t b)
{
    return lf_vec3_length_squared(lf_vec3_sub(a, b));
}

static bool reaches(const lf_art_lamp_t *lamp, lf_vec3_t point, float radius)
{
    const float reach = LF_ART_LAMP_REACH * lamp->falloff + radius;
    return squared_distance(lamp->position, point) < reach * reach;
}

// The nearest that reach the sphere, which is in the room's landblock. Gives their number.
static int choose_lamps(const lf_art_room_t *room, lf_sphere_t sphere,
                        const lf_art_lamp_t *chosen[MAX_LAMPS + 1])
{
    int count = 0;
    for (const lf_art_lamp_t *lamp = room->lamps; lamp < room->lamps + room->lamp_count; lamp++) {
        if (!reaches(lamp, sphere.centre, sphere.radius))
            continue;
        const float distance = squared_distance(lamp->position, sphere.centre);
        int place = count;
        for (; place && distance < squared_distance(chosen[place - 1]->position, sphere.centre);
             place--)
            chosen[place] = chosen[place - 1];
        chosen[place] = lamp;
        count = LF_MIN(count + 1, MAX_LAMPS);
    }
    return count;
}

static void add_moving_lamps(const lf_pass_t *pass, lf_sphere_t bounds, lf_gpu_instance_t *instance)
{
    instance->first_lamp = (int32_t)pass->list->table.count;
    LF_ARRAY_EACH (const lf_art_lamp_t, lamp, &pass->painter->effects.lamps) {
        if (instance->lamp_count < MAX_MOVING_LAMPS &&
            reaches(lamp, bounds.centre, bounds.radius)) {
            lf_draw_list_add_lamp(pass->list, lamp, lamp->position);
            instance->lamp_count++;
        }
    }
}

// The sun lights nothing indoors, and lamps nothing outdoors.
static void light(const lf_pass_t *pass, lf_sphere_t bounds, lf_gpu_instance_t *instance)
{
    instance->fog = 1;
    if (!pass->room) {
        instance->sun = 1;
        return;
    }
    add_moving_lamps(pass, bounds, instance);
    const lf_art_lamp_t *lamps[MAX_LAMPS + 1];
    int count =
        choose_lamps(pass->room, lf_sphere_moved(bounds, lf_vec3_negate(pass->offset)), lamps);
    count = LF_MIN(count, MAX_LAMPS - instance->lamp_count);
    for (int i = 0; i < count; i++)
        lf_draw_list_add_lamp(pass->list, lamps[i], lf_vec3_add(lamps[i]->position, pass->offset));
    instance->lamp_count += count;
}

// NULL if the model is out of view, smaller than a pixel, or shows nothing at its distance.
static const lf_level_t *visible_level(const lf_pass_t *pass, const lf_asset_t *model,
                                       lf_sphere_t bounds, float scale)
{
    if (!lf_frustum_sees(&pass->frustum, bounds))
        return NULL;
    const float distance = lf_vec3_length(bounds.centre);
    if (bounds.radius < distance * pass->painter->view.pixel)
        return NULL;
    return lf_gpu_mesh_level(&model->mesh, lf_art_detail_distance(distance, scale));
}

static int32_t add_own_pose(const lf_pass_t *pass, const lf_art_model_t *model)
{
    lf_frame_t parts[LF_DAT_MAX_PARTS];
    return lf_draw_list_add_pose(pass->list, lf_static_pose(model, pass->painter->seconds, parts),
                                 model->setup.part_count);
}

// The parts that are opaque, or else the rest. False if there are none.
static bool add_looks(const lf_pass_t *pass, const lf_guise_t *guise, uint32_t part_count,
                      bool opaque, lf_gpu_instance_t *instance)
{
    bool any = false;
    instance->first_look = (int32_t)pass->list->table.count;
    for (uint32_t i = 0; i < part_count; i++) {
        lf_surface_look_t part = lf_guise_at(guise, i, pass->painter->seconds);
        part.opacity *= instance->opacity;
        if ((part.opacity >= 1) != opaque)
            part.opacity = 0;
        any |= part.opacity > 0;
        lf_draw_list_add_look(pass->list, part.opacity, part.luminosity, part.diffusion,
                              part.scroll);
    }
    return any;
}

// Adds an instance as its hooks have changed it.
static void add_changed(const lf_pass_t *pass, const lf_level_t *level, lf_gpu_instance_t instance,
                        const lf_guise_t *guise, uint32_t part_count, float distance)
{
    const lf_surface_look_t whole = lf_guise_at(guise, LF_DAT_WHOLE_OBJECT, pass->painter->seconds);
    if (guise->parts.count || whole.diffusion < 1) {
        if (add_looks(pass, guise, part_count, true, &instance))
            lf_draw_list_add(pass->list, level, &instance, distance);
        if (add_looks(pass, guise, part_count, false, &instance))
            lf_draw_list_add_in_turn(pass->list, level, &instance, distance);
    } else if (whole.opacity > 0) {
        instance.opacity *= whole.opacity;
        instance.luminosity = whole.luminosity;
        instance.scroll = whole.scroll;
        lf_draw_list_add(pass->list, level, &instance, distance);
    }
}

// False if all its props are sure to be out of view, smaller than a pixel, or too far to show.
static bool may_show(const lf_pass_t *pass, const lf_asset_t *model, const lf_art_run_t *run)
{
    const lf_sphere_t own = model->art->model.bounds;
    lf_sphere_t bounds = lf_sphere_moved(run->origins, pass->offset);
    bounds.radius += run->most_scale * (lf_vec3_length(own.centre) + own.radius);
    const float nearest = lf_vec3_length(bounds.centre) - bounds.radius;
    return lf_frustum_sees(&pass->frustum, bounds) &&
           run->most_scale * own.radius >= nearest * pass->painter->view.pixel &&
           lf_art_detail_distance(nearest, run->most_scale) < model->mesh.vanishes;
}

static void add_run(const lf_pass_t *pass, const lf_asset_t *model, const lf_art_run_t *run,
                    const lf_art_portal_t *crossing)
{
    const lf_art_model_t *art = &model->art->model;
    int32_t first_part = -1;
    for (const lf_art_prop_t *prop = run->props; prop < run->props + run->count; prop++) {
        lf_frame_t frame = {lf_vec3_add(prop->frame.origin, pass->offset), prop->frame.rotation};
        float scale = prop->scale;
        const lf_performer_t *performer =
            art->has_effects ? lf_statics_find(&pass->painter->effects.statics, prop) : NULL;
        if (performer) {
            frame.rotation = performer->body.position.rotation;
            scale = lf_guise_scale(&performer->guise, scale, pass->painter->seconds);
        }
        const lf_sphere_t bounds = {
            lf_frame_from_local(&frame, lf_vec3_scale(art->bounds.centre, scale)),
            art->bounds.radius * scale};
        const lf_level_t *level = visible_level(pass, model, bounds, scale);
        if (!level || (crossing && !lf_portal_is_crossed(crossing, pass->offset, bounds)))
            continue;
        if (first_part < 0)
            first_part = add_own_pose(pass, art);
        lf_gpu_instance_t instance = {frame.origin, scale, frame.rotation, first_part,
                                      .opacity = 1};
        light(pass, bounds, &instance);
        const float distance = lf_vec3_length(bounds.centre);
        if (performer)
            add_changed(pass, level, instance, &performer->guise, art->setup.part_count, distance);
        else
            lf_draw_list_add(pass->list, level, &instance, distance);
    }
}

void lf_pass_add_props(const lf_pass_t *pass, lf_art_props_t props, const lf_art_portal_t *crossing)
{
    for (uint32_t i = 0; i < props.run_count; i++) {
        const lf_art_run_t *run = &props.runs[i];
        const lf_asset_t *model =
            lf_store_want(&pass->painter->store, LF__LOAD__KIND__MODEL, run->model, 0);
        if (model && may_show(pass, model, run))
            add_run(pass, model, run, crossing);
    }
}

// A body in a doorway is drawn in the passes of both sides, and must be lit alike in them.
static void light_in(const lf_pass_t *pass, uint32_t cell, lf_sphere_t bounds,
                     lf_gpu_instance_t *instance)
{
    lf_pass_t own = *pass;
    own.room = lf_find_room(pass->painter, cell);
    own.offset = lf_view_offset(&pass->painter->view, cell);
    light(&own, bounds, instance);
}

void lf_pass_add_object(const lf_pass_t *pass, lf_render_object_t *drawn)
{
    lf_painter_t *painter = pass->painter;
    const lf_level_t *level = visible_level(pass, drawn->model, drawn->bounds, drawn->scale);
    if (!level)
        return;
    const uint32_t part_count = drawn->model->art->model.setup.part_count;
    const int32_t first_part = lf_draw_list_add_pose(
        pass->list, lf_render_objects_pose(&painter->objects, drawn), part_count);
    lf_gpu_instance_t instance = {drawn->frame.origin, drawn->scale, drawn->frame.rotation,
                                  first_part, .opacity = drawn->opacity};
    light_in(pass, drawn->cell, drawn->bounds, &instance);
    add_changed(pass, level, instance, &drawn->performer.guise, part_count,
                lf_vec3_length(drawn->bounds.centre));
    lf_shadow_add(pass->list, &painter->shadow, drawn);
    painter->creatures_drawn += (drawn->object->traits.item_type & LF_ITEM_TYPE_CREATURE) != 0;
}

void lf_pass_add_cloud(const lf_pass_t *pass, const lf_cloud_t *cloud)
{
    if (!lf_frustum_sees(&pass->frustum, cloud->bounds))
        return;
    lf_gpu_instance_t pattern = {.rotation = LF_QUAT_IDENTITY,
                                 .first_part =
                                     lf_draw_list_add_pose(pass->list, &LF_FRAME_IDENTITY, 1)};
    light_in(pass, cloud->emitter->owner.cell, cloud->bounds, &pattern);
    pass->painter->effects.particles_drawn += lf_cloud_add(pass->list, cloud, &pattern);
}

void lf_pass_add_walls(const lf_pass_t *pass, const lf_gpu_mesh_t *walls)
{
    const lf_level_t *level = lf_gpu_mesh_level(walls, 0);
    if (!level)
        return;
    const lf_sphere_t bounds = lf_sphere_moved(pass->room->bounds, pass->offset);
    lf_gpu_instance_t instance = {
        pass->offset,     1,
        LF_QUAT_IDENTITY, lf_draw_list_add_pose(pass->list, &LF_FRAME_IDENTITY, 1),
        .opacity = 1,     .fog = 1};
    add_moving_lamps(pass, bounds, &instance);
    lf_draw_list_add(pass->list, level, &instance, lf_vec3_length(bounds.centre));
}
