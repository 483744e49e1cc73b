#include "collision/shape/obstacle.h"

#include "base/assert.h"

lf_axes_t lf_instance_part(const lf_instance_t *instance, uint32_t part)
{
    const lf_frame_t whole = lf_position_frame(&instance->position);
    lf_frame_t frame =
        instance->part_frames ? instance->part_frames[part] : instance->model->parts[part].frame;
    frame.origin = lf_vec3_scale(frame.origin, instance->part_offset_scale);
    frame = lf_frame_compose(&whole, &frame);
    return lf_axes_of(&frame);
}

static uint32_t tree_count(const lf_model_t *model)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < model->part_count; i++)
        count += model->parts[i].mesh->bsp != NULL;
    return count;
}

size_t lf_obstacle_shape_bytes(const lf_model_t *model)
{
    const size_t trees = tree_count(model) * sizeof(lf_placed_bsp_t);
    const size_t cylinders = model->cylinder_count * sizeof(lf_cylinder_t);
    const size_t spheres = model->sphere_count * sizeof(lf_sphere_t);
    return LF_MAX(trees, LF_MAX(cylinders, spheres));
}

static inline lf_sphere_t place_sphere(const lf_instance_t *instance, const lf_sphere_t *local)
{
    const lf_sphere_t posed = lf_sphere_posed(local, instance->position.rotation, instance->scale);
    return (lf_sphere_t){lf_vec3_add(instance->position.origin, posed.centre), posed.radius};
}

static void place_trees(lf_obstacle_t *obstacle, const lf_instance_t *instance)
{
    obstacle->kind = LF_OBSTACLE_TREES;
    for (uint32_t i = 0; i < instance->model->part_count; i++) {
        const lf_model_part_t *part = &instance->model->parts[i];
        const float scale = instance->scale * part->scale;
        if (!part->mesh->bsp || scale < LF_EPSILON)
            continue;
        const lf_axes_t axes = lf_instance_part(instance, i);
        obstacle->trees[obstacle->count++] =
            lf_bsp_place(part->mesh->bsp, axes, scale, obstacle->cell);

        const lf_sphere_t *bounds = &part->mesh->bounds;
        const lf_vec3_t centre = lf_axes_point_out(&axes, lf_vec3_scale(bounds->centre, scale));
        obstacle->box = lf_box_join(obstacle->box, lf_box_around(centre, bounds->radius * scale));
    }
}

static void place_cylinders(lf_obstacle_t *obstacle, const lf_instance_t *instance)
{
    obstacle->kind = LF_OBSTACLE_CYLINDERS;
    obstacle->count = instance->model->cylinder_count;
    for (uint32_t i = 0; i < obstacle->count; i++) {
        const lf_cylinder_t *source = &instance->model->cylinders[i];
        const lf_sphere_t base =
            place_sphere(instance, &(lf_sphere_t){source->base, source->radius});
        const lf_cylinder_t cylinder = {base.centre, base.radius, source->height * instance->scale};
        obstacle->cylinders[i] = cylinder;

        lf_box_t box = lf_box_around(cylinder.base, cylinder.radius);
        box.low[2] = cylinder.base.z;
        box.high[2] = cylinder.base.z + cylinder.height;
        obstacle->box = lf_box_join(obstacle->box, box);
    }
}

static void place_spheres(lf_obstacle_t *obstacle, const lf_instance_t *instance)
{
    obstacle->kind = LF_OBSTACLE_SPHERES;
    obstacle->count = instance->model->sphere_count;
    for (uint32_t i = 0; i < obstacle->count; i++) {
        const lf_sphere_t sphere = place_sphere(instance, &instance->model->spheres[i]);
        obstacle->spheres[i] = sphere;
        obstacle->box = lf_box_join(obstacle->box, lf_box_around(sphere.centre, sphere.radius));
    }
}

void lf_obstacle_place(lf_obstacle_t *obstacle, const lf_instance_t *instance)
{
    obstacle->box = LF_BOX_EMPTY;
    obstacle->cell = instance->position.cell;
    obstacle->count = 0;
    obstacle->rotation = instance->position.rotation;
    if (instance->by_parts)
        place_trees(obstacle, instance);
    else if (instance->model->cylinder_count)
        place_cylinders(obstacle, instance);
    else
        place_spheres(obstacle, instance);
}

// `sphere` is in the obstacle's landblock.
static bool shape_overlaps(const lf_obstacle_t *obstacle, uint32_t index, lf_sphere_t sphere)
{
    const float radius = sphere.radius - LF_EPSILON;
    switch (obstacle->kind) {
    case LF_OBSTACLE_TREES:
        sphere = lf_bsp_sphere_in(&obstacle->trees[index], sphere, obstacle->cell);
        return lf_bsp_overlaps(obstacle->trees[index].tree, &sphere, false);
    case LF_OBSTACLE_CYLINDERS:
        return lf_cylinder_overlaps(&obstacle->cylinders[index], &sphere,
                                    radius + obstacle->cylinders[index].radius);
    case LF_OBSTACLE_SPHERES:
        return lf_spheres_overlap(&obstacle->spheres[index], &(lf_sphere_t){sphere.centre, radius});
    }
    LF_UNREACHABLE();
}

bool lf_obstacle_overlaps(const lf_obstacle_t *obstacle, lf_sphere_t sphere, uint32_t cell)
{
    sphere.centre = lf_carry(sphere.centre, cell, obstacle->cell);
    const lf_box_t box = lf_box_around(sphere.centre, sphere.radius);
    if (!lf_boxes_overlap(&box, &obstacle->box))
        return false;
    for (uint32_t i = 0; i < obstacle->count; i++) {
        if (shape_overlaps(obstacle, i, sphere))
            return true;
    }
    return false;
}
