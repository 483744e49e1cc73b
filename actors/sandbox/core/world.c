#include "sandbox/core/world.h"

#include "sandbox/core/broadcast.h"
#include "sandbox/core/visibility.h"

lf_sb_entity_t *lf_sb_world_create(lf_sandbox_t *sandbox, uint32_t class_id, uint32_t count,
                                   const lf_position_t *position)
{
    if (lf_sb_world_is_full(sandbox))
        return NULL;
    LF_ARRAY_EACH (const lf_sb_registered_t, registered, &sandbox->registry.features) {
        for (size_t i = 0; i < registered->feature->kinds.count; i++) {
            const lf_sb_kind_t *kind = registered->feature->kinds.items[i];
            const lf_sb_template_t *template =
                kind->create ? lf_sb_table_find(kind->templates, class_id) : NULL;
            if (template)
                return kind->create(sandbox, template, count, position);
        }
    }
    return NULL;
}

void lf_sb_world_obstruct(lf_sb_entity_t *entity)
{
    const lf_sb_geometry_t *geometry = &entity->sandbox->geometry;
    const lf_shape_t *shape = lf_sb_entity_model(entity)->shape;
    if (!entity->kind->blocks_creatures || !shape)
        return;
    if (!lf_sb_geometry_keeps(geometry, lf_cell_landblock(entity->position.cell))) {
        lf_body_destroy(entity->obstacle);
        entity->obstacle = NULL;
        return;
    }
    if (!entity->obstacle) {
        entity->obstacle = lf_body_create(geometry->world, shape->model, entity->state, 1);
        entity->obstacle->traits = lf_sb_entity_is_creature(entity) ? LF_TRAIT_CREATURE : 0;
    }
    lf_body_put(entity->obstacle, &entity->position);
}

void lf_sb_world_add(lf_sb_entity_t *entity)
{
    entity->sandbox->object_count += !entity->kind->is_player;
    lf_map_put(&entity->sandbox->entities, entity->id, entity);
    if (entity->kind->touch)
        LF_ARRAY_PUSH(&entity->sandbox->triggers, entity);
    lf_sb_world_obstruct(entity);
    lf_sb_visibility_update(entity);
}

static void on_lifespan_over(void *entity, LF_UNUSED uint32_t client)
{
    lf_sb_world_delete(entity);
}

void lf_sb_world_announce(lf_sb_entity_t *entity, uint64_t lifespan_ns)
{
    lf_sb_broadcast_effect(entity, LF_EFFECT_CREATE);
    if (lifespan_ns == LF_NEVER)
        return;
    const lf_timer_t timer = lf_timer(entity->sandbox->actor, on_lifespan_over, entity, 0);
    entity->lifespan_timer = lf_copy(&timer, sizeof timer);
    lf_timer_after(entity->lifespan_timer, lifespan_ns);
}

void lf_sb_world_remove(lf_sb_entity_t *entity)
{
    lf_sandbox_t *sandbox = entity->sandbox;
    if (entity->lifespan_timer)
        lf_timer_cancel(entity->lifespan_timer);
    free(entity->lifespan_timer);
    entity->lifespan_timer = NULL;
    lf_body_destroy(entity->obstacle);
    entity->obstacle = NULL;
    for (size_t i = 0; entity->kind->touch && i < sandbox->triggers.count; i++) {
        if (sandbox->triggers.items[i] == entity)
            LF_ARRAY_REMOVE(&sandbox->triggers, i, 1);
    }
    lf_sb_visibility_remove(entity);
    lf_map_remove(&sandbox->entities, entity->id);
    sandbox->object_count -= !entity->kind->is_player;
}

void lf_sb_world_delete(lf_sb_entity_t *entity)
{
    for (size_t i = 0; i < LF_SB_HANDS; i++) {
        if (entity->held[i])
            lf_sb_broadcast_deletion(entity->held[i], entity);
    }
    lf_sb_broadcast_deletion(entity, entity);
    lf_sb_visibility_deleted(entity);
    lf_sb_world_remove(entity);
    if (entity->kind->release)
        entity->kind->release(entity);
    free(entity);
}
