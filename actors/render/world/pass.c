#include "render/world/pass.h"

#include "render/world/rooms.h"

#define ANIMATION_RATE 30.0 // frames a second, of what a model plays by itself

enum {
    MAX_LAMPS = 7, // on one object, beside the player's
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

static void add_player_lamp(const lf_pass_t *pass, lf_sphere_t bounds, lf_gpu_instance_t *instance)
{
    const lf_art_lamp_t *lamp = &pass->painter->player_lamp;
    instance->first_lamp = (int32_t)pass->list->table.count;
    if (reaches(lamp, bounds.centre, bounds.radius)) {
        lf_draw_list_add_lamp(pass->list, lamp, lamp->position);
        instance->lamp_count++;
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
    add_player_lamp(pass, bounds, instance);
    const lf_art_lamp_t *lamps[MAX_LAMPS + 1];
    const int count =
        choose_lamps(pass->room, lf_sphere_moved(bounds, lf_vec3_negate(pass->offset)), lamps);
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
    const lf_dat_animation_t *animation = &model->animation;
    const uint32_t count = model->setup.part_count;
    if (!animation->frame_count)
        return lf_draw_list_add_pose(pass->list, model->rest, count);
    lf_frame_t parts[LF_DAT_MAX_PARTS];
    memcpy(parts, model->rest, count * sizeof *parts);
    const double frame = fmod(pass->painter->seconds * ANIMATION_RATE, animation->frame_count);
    lf_art_pose(animation, (float)frame, UINT32_MAX, parts, count);
    return lf_draw_list_add_pose(pass->list, parts, count);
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
    const lf_sphere_t own = model->art->model.bounds;
    int32_t first_part = -1;
    for (const lf_art_prop_t *prop = run->props; prop < run->props + run->count; prop++) {
        const lf_frame_t frame = {lf_vec3_add(prop->frame.origin, pass->offset),
                                  prop->frame.rotation};
        const lf_sphere_t bounds = {
            lf_frame_from_local(&frame, lf_vec3_scale(own.centre, prop->scale)),
            own.radius * prop->scale};
        const lf_level_t *level = visible_level(pass, model, bounds, prop->scale);
        if (!level || (crossing && !lf_portal_is_crossed(crossing, pass->offset, bounds)))
            continue;
        if (first_part < 0)
            first_part = add_own_pose(pass, &model->art->model);
        lf_gpu_instance_t instance = {frame.origin, prop->scale, frame.rotation, first_part,
                                      .opacity = 1};
        light(pass, bounds, &instance);
        lf_draw_list_add(pass->list, level, &instance, lf_vec3_length(bounds.centre));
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

void lf_want_props(lf_store_t *store, lf_art_props_t props, uint32_t priority)
{
    for (uint32_t i = 0; i < props.run_count; i++)
        lf_store_ask(store, LF__LOAD__KIND__MODEL, props.runs[i].model, priority);
}

void lf_pass_add_object(const lf_pass_t *pass, lf_render_object_t *drawn)
{
    lf_painter_t *painter = pass->painter;
    const lf_level_t *level = visible_level(pass, drawn->model, drawn->bounds, drawn->scale);
    if (!level)
        return;
    const int32_t first_part =
        lf_draw_list_add_pose(pass->list, lf_render_objects_pose(&painter->objects, drawn),
                              drawn->model->art->model.setup.part_count);
    lf_gpu_instance_t instance = {drawn->frame.origin,
                                  drawn->scale,
                                  drawn->frame.rotation,
                                  first_part,
                                  .opacity = lf_render_object_opacity(drawn),
                                  .luminosity = drawn->look.luminosity};

    // A body in a doorway is drawn in the passes of both sides, and must be lit alike in them.
    lf_pass_t own = *pass;
    own.room = lf_find_room(painter, drawn->cell);
    own.offset = lf_view_offset(&painter->view, drawn->cell);
    light(&own, drawn->bounds, &instance);
    lf_draw_list_add(pass->list, level, &instance, lf_vec3_length(drawn->bounds.centre));
    lf_shadow_add(pass->list, &painter->shadow, drawn);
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
    add_player_lamp(pass, bounds, &instance);
    lf_draw_list_add(pass->list, level, &instance, lf_vec3_length(bounds.centre));
}
