#include "collision/move/presence.h"

#include "base/prefetch.h"

// One allocation, so that what a move touches lies together.
typedef struct block {
    lf_body_t body;
    lf_presence_t presence;
    lf_sphere_t usual_shapes[2];
    lf_shadow_t usual_shadows[LF_BODY_USUAL_CELLS];
} block_t;

lf_body_t *lf_presence_create(lf_world_t *world, const lf_model_t *model)
{
    block_t *block = lf_alloc(sizeof *block);
    block->body = (lf_body_t){.world = world, .model = model, .presence = &block->presence};
    const size_t shape_bytes = lf_obstacle_shape_bytes(model);
    lf_presence_t *presence = &block->presence;
    presence->obstacle.body = &block->body;
    presence->obstacle.shapes =
        shape_bytes > sizeof block->usual_shapes ? lf_alloc(shape_bytes) : block->usual_shapes;
    presence->shadow_capacity = LF_BODY_USUAL_CELLS;
    presence->shadows = block->usual_shadows;
    if (model->has_bsp) {
        presence->part_frames = lf_alloc_array(model->part_count, sizeof *presence->part_frames);
        for (uint32_t i = 0; i < model->part_count; i++)
            presence->part_frames[i] = model->parts[i].frame;
    }
    lf_shadows_expect(&world->shadows, 1);
    return &block->body;
}

static void free_shadows(lf_presence_t *presence)
{
    if (presence->shadow_capacity > LF_BODY_USUAL_CELLS)
        free(presence->shadows);
}

void lf_presence_destroy(lf_body_t *body)
{
    block_t *block = LF_CONTAINER_OF(body, block_t, body);
    lf_presence_withdraw(body);
    lf_shadows_expect(&body->world->shadows, -1);
    if (block->presence.obstacle.shapes != block->usual_shapes)
        free(block->presence.obstacle.shapes);
    free(block->presence.part_frames);
    free_shadows(&block->presence);
    free(block);
}

void lf_body_prefetch(const lf_body_t *body)
{
    lf_prefetch(body, offsetof(block_t, usual_shadows[2]));
}

// Removes all but the first `kept` shadows.
static void drop_shadows(lf_body_t *body, uint32_t kept)
{
    lf_presence_t *presence = body->presence;
    while (presence->shadow_count > kept)
        lf_shadows_remove(&body->world->shadows, &presence->shadows[--presence->shadow_count]);
}

void lf_presence_withdraw(lf_body_t *body)
{
    drop_shadows(body, 0);
}

static void cast_shadows(lf_body_t *body, const lf_cell_list_t *cells)
{
    lf_presence_t *presence = body->presence;
    if (cells->count > presence->shadow_capacity) {
        drop_shadows(body, 0);
        free_shadows(presence);
        presence->shadow_capacity = cells->count;
        presence->shadows = lf_alloc_array(cells->count, sizeof *presence->shadows);
    }

    // Most moves stay in the same cells.
    uint32_t same = 0;
    while (same < presence->shadow_count && same < cells->count &&
           presence->shadows[same].cell == cells->items[same].id)
        same++;
    drop_shadows(body, same);

    for (uint32_t i = same; i < cells->count; i++) {
        presence->shadows[i] =
            (lf_shadow_t){.obstacle = &presence->obstacle, .cell = cells->items[i].id};
        lf_shadows_add(&body->world->shadows, &presence->shadows[i]);
    }
    presence->shadow_count = cells->count;
}

static lf_instance_t instance_of(const lf_body_t *body)
{
    return (lf_instance_t){
        .model = body->model,
        .position = body->position,
        .scale = body->scale,
        .part_offset_scale = body->scale,
        .part_frames = body->presence->part_frames,
        .by_parts = body->state & LF_STATE_HAS_BSP,
        .is_static = body->state & LF_STATE_STATIC,
    };
}

// In the body's landblock.
static uint32_t foot_and_head(const lf_body_t *body, lf_sphere_t spheres[2])
{
    const uint32_t count = lf_mover_spheres(body, body->position.rotation, spheres);
    for (uint32_t i = 0; i < count; i++)
        spheres[i].centre = lf_vec3_add(spheres[i].centre, body->position.origin);
    return count;
}

void lf_presence_refresh(lf_body_t *body)
{
    if (!lf_body_in_world(body))
        return;
    const lf_instance_t instance = instance_of(body);
    lf_obstacle_place(&body->presence->obstacle, &instance);

    lf_cell_list_t cells;
    if (body->presence->as_mover && !instance.by_parts) {
        const uint32_t id = body->position.cell;
        lf_sphere_t spheres[2];
        const uint32_t count = foot_and_head(body, spheres);
        lf_cell_list_for_spheres(&cells, body->world,
                                 (lf_listed_cell_t){id, lf_world_cell(body->world, id)}, spheres,
                                 count);
    } else {
        lf_cell_list_for_instance(&cells, body->world, &instance);
    }
    cast_shadows(body, &cells);
}

void lf_presence_arrive(lf_body_t *body, const lf_cell_list_t *cells)
{
    body->presence->as_mover = true;
    if (body->state & LF_STATE_HAS_BSP || !cells->count) {
        lf_presence_refresh(body);
        return;
    }
    const lf_instance_t instance = instance_of(body);
    lf_obstacle_place(&body->presence->obstacle, &instance);
    cast_shadows(body, cells);
}

static bool is_mover_inside(const lf_body_t *other, const lf_obstacle_t *obstacle)
{
    if (!other->model->sphere_count || other->state & (LF_STATE_STATIC | LF_STATE_ETHEREAL))
        return false;
    lf_sphere_t spheres[2];
    const uint32_t count = foot_and_head(other, spheres);
    for (uint32_t i = 0; i < count; i++) {
        if (lf_obstacle_overlaps(obstacle, spheres[i], other->position.cell))
            return true;
    }
    return false;
}

bool lf_presence_is_overlapped(const lf_body_t *body)
{
    const lf_presence_t *presence = body->presence;
    for (uint32_t i = 0; i < presence->shadow_count; i++) {
        const lf_shadow_t *shadow =
            lf_shadows_first(&body->world->shadows, presence->shadows[i].cell);
        for (int met = 0; shadow && met < LF_MAX_BODIES_MET;
             met++, shadow = lf_shadows_next(shadow)) {
            const lf_body_t *other = shadow->obstacle->body;
            if (other && other != body && is_mover_inside(other, &presence->obstacle))
                return true;
        }
    }
    return false;
}
