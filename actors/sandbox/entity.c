#include "sandbox/entity.h"

#include "demo/creatures/creatures.h"
#include "sandbox/articles.h"
#include "sandbox/creatures.h"
#include "sandbox/fixtures.h"
#include "sandbox/visibility.h"

#define FIRST_FIXED_ID 0x70000001u

enum {
    USABLE_NO = 0x1,
    USABLE_FROM_AFAR = 0x20,
};

// What each kind is in the game. The figures are those of ACE's own objects.
static const struct {
    uint32_t class_id, item_type, description_flags, usable;
    float use_radius;
} natures[] = {
    [LF_ENTITY_PLAYER] = {1, LF_ITEM_TYPE_CREATURE,
                          LF_DESCRIPTION_STUCK | LF_DESCRIPTION_PLAYER | LF_DESCRIPTION_ATTACKABLE,
                          USABLE_NO, 0.6f},
    [LF_ENTITY_CREATURE] = {2, LF_ITEM_TYPE_CREATURE,
                            LF_DESCRIPTION_STUCK | LF_DESCRIPTION_ATTACKABLE, USABLE_NO, 0.6f},
    [LF_ENTITY_DOOR] = {3, LF_ITEM_TYPE_MISC, LF_DESCRIPTION_STUCK | LF_DESCRIPTION_DOOR,
                        USABLE_FROM_AFAR, 2.0f},
    [LF_ENTITY_PORTAL] = {4, LF_ITEM_TYPE_PORTAL, LF_DESCRIPTION_STUCK | LF_DESCRIPTION_PORTAL,
                          USABLE_FROM_AFAR, -0.1f},
    [LF_ENTITY_ITEM] = {.use_radius = 0.6f},
    [LF_ENTITY_LIFESTONE] = {5, LF_ITEM_TYPE_LIFESTONE,
                             LF_DESCRIPTION_STUCK | LF_DESCRIPTION_LIFESTONE, USABLE_FROM_AFAR,
                             1.0f},
    [LF_ENTITY_TOWNSPERSON] = {6, LF_ITEM_TYPE_CREATURE, LF_DESCRIPTION_STUCK, USABLE_FROM_AFAR,
                               3.0f},
};

uint32_t lf_entity_next_id(lf_sandbox_t *sandbox, bool fixed)
{
    return (fixed ? FIRST_FIXED_ID : LF_FIRST_DYNAMIC_ID + 1) + sandbox->objects_ever++;
}

uint32_t lf_entity_new_id(lf_sandbox_t *sandbox, bool fixed)
{
    return lf_sandbox_is_full(sandbox) ? 0 : lf_entity_next_id(sandbox, fixed);
}

void lf_entity_obstruct(lf_entity_t *entity)
{
    const lf_geometry_t *geometry = &entity->sandbox->geometry;
    const lf_shape_t *shape = geometry->moulds[entity->breed].shape;
    if (entity->kind == LF_ENTITY_CREATURE || entity->kind == LF_ENTITY_ITEM ||
        entity->kind == LF_ENTITY_PORTAL || !shape)
        return;
    if (!lf_geometry_keeps(geometry, lf_cell_landblock(entity->position.cell))) {
        lf_body_destroy(entity->obstacle);
        entity->obstacle = NULL;
        return;
    }
    if (!entity->obstacle) {
        entity->obstacle = lf_body_create(geometry->world, shape->model, entity->state, 1);
        entity->obstacle->traits = entity->breed == LF_BREED_HUMAN ? LF_TRAIT_CREATURE : 0;
    }
    lf_body_put(entity->obstacle, &entity->position);
}

void lf_entity_add(lf_entity_t *entity)
{
    entity->sandbox->object_count += entity->kind != LF_ENTITY_PLAYER;
    lf_map_put(&entity->sandbox->entities, entity->id, entity);
    lf_entity_obstruct(entity);
    lf_visibility_update(entity);
}

static void on_lifespan_over(void *entity, LF_UNUSED uint32_t client)
{
    lf_entity_delete(entity);
}

void lf_entity_conjure(lf_entity_t *entity, uint64_t lifespan_ns)
{
    lf_entity_tell_effect(entity, LF_EFFECT_CREATE);
    entity->lifespan_timer = lf_timer(entity->sandbox->actor, on_lifespan_over, entity, 0);
    if (lifespan_ns != LF_NEVER)
        lf_timer_after(&entity->lifespan_timer, lifespan_ns);
}

void lf_entity_remove(lf_entity_t *entity)
{
    lf_timer_cancel(&entity->lifespan_timer);
    lf_body_destroy(entity->obstacle);
    entity->obstacle = NULL;
    lf_visibility_remove(entity);
    lf_map_remove(&entity->sandbox->entities, entity->id);
    entity->sandbox->object_count -= entity->kind != LF_ENTITY_PLAYER;
}

// Others see what a player has in its hands, and nothing else that it has.
static const uint32_t hands[] = {LF_LOCATION_MAIN_HAND, LF_LOCATION_SHIELD};

static const lf_article_t *held_by(const lf_entity_t *entity, uint32_t hand)
{
    return entity->kind == LF_ENTITY_PLAYER ? lf_articles_wielded((const lf_avatar_t *)entity, hand)
                                            : NULL;
}

void lf_entity_tell_gone(const lf_entity_t *entity, const lf_entity_t *holder)
{
    const lf_msg_delete_object_t deletion = {entity->id, entity->stamps.instance_seq};
    lf_visibility_tell_others(holder, &(lf_msg_t){LF_MSG_DELETE_OBJECT, .delete_object = deletion});
}

void lf_entity_delete(lf_entity_t *entity)
{
    for (size_t i = 0; i < LF_COUNT(hands); i++) {
        const lf_article_t *held = held_by(entity, hands[i]);
        if (held)
            lf_entity_tell_gone(&held->entity, entity);
    }
    lf_entity_tell_gone(entity, entity);
    lf_visibility_deleted(entity);
    lf_entity_remove(entity);

    if (entity->kind == LF_ENTITY_PLAYER)
        lf_avatar_free(lf_as_avatar(entity));
    else if (entity->kind == LF_ENTITY_CREATURE)
        lf_creature_free(entity);
    else if (entity->kind == LF_ENTITY_DOOR || entity->kind == LF_ENTITY_PORTAL)
        lf_fixture_free(lf_as_fixture(entity));
    else
        free(entity);
}

lf_extent_t lf_entity_bulk(const lf_entity_t *entity)
{
    const lf_shape_t *shape = entity->sandbox->geometry.moulds[entity->breed].shape;
    return shape ? (lf_extent_t){&entity->position, shape->model->radius, shape->model->height}
                 : (lf_extent_t){.position = &entity->position};
}

bool lf_entity_ahead(const lf_entity_t *entity, float metres, lf_position_t *position)
{
    *position = entity->position;
    position->origin =
        lf_vec3_add(position->origin, lf_quat_rotate(position->rotation, lf_vec3(0, metres, 0)));
    return lf_cell_is_indoors(position->cell) || lf_position_normalize(position);
}

float lf_entity_use_radius(const lf_entity_t *entity)
{
    return natures[entity->kind].use_radius;
}

lf_wire_movement_t lf_movement_of(uint32_t forward_command)
{
    return (lf_wire_movement_t){
        .movement_type = LF_WIRE_INTERPRETED,
        .style = (uint16_t)LF_STYLE_NON_COMBAT,
        .interpreted = {.flags = LF_INTERPRETED_STYLE | LF_INTERPRETED_FORWARD_COMMAND,
                        .current_style = (uint16_t)LF_STYLE_NON_COMBAT,
                        .forward_command = (uint16_t)forward_command},
    };
}

// The demo world's people take their face from one palette and their clothes from another.
static lf_obj_desc_t model_of(const lf_entity_t *entity, lf_subpalette_t dyes[2])
{
    if (entity->breed != LF_BREED_HUMAN || !entity->sandbox->options.demo_world)
        return (lf_obj_desc_t){0};
    const uint32_t number = entity->id - 1;
    const uint32_t face = number % LF_HUMAN_LOOKS;
    const uint32_t clothes = (number + number / LF_HUMAN_LOOKS) % LF_HUMAN_LOOKS;
    dyes[0] = (lf_subpalette_t){LF_HUMAN_PALETTE + face, LF_DYE_SKIN, LF_DYE_TUNIC};
    dyes[1] =
        (lf_subpalette_t){LF_HUMAN_PALETTE + clothes, LF_DYE_TUNIC, LF_DYE_END - LF_DYE_TUNIC};
    return (lf_obj_desc_t){.palette = LF_HUMAN_PALETTE, .subpalettes = {dyes, 2}};
}

static lf_wire_physics_t physics_of(const lf_entity_t *entity)
{
    const lf_mould_t *mould = &entity->sandbox->geometry.moulds[entity->breed];
    return (lf_wire_physics_t){
        .flags = LF_WIRE_PHYSICS_SETUP | LF_WIRE_PHYSICS_POSITION |
                 (mould->motion_table ? LF_WIRE_PHYSICS_MOTION_TABLE | LF_WIRE_PHYSICS_MOVEMENT
                                      : LF_WIRE_PHYSICS_PLACEMENT),
        .state = entity->state,
        .has_movement = true,
        .movement = entity->movement,
        .placement = LF_RESTING_PLACEMENT,
        .position = entity->position,
        .motion_table = mould->motion_table,
        .setup = mould->setup,
        .stamps = entity->stamps,
    };
}

static lf_wire_weenie_t weenie_of(const lf_entity_t *entity)
{
    return (lf_wire_weenie_t){
        .flags = LF_WEENIE_USABLE | LF_WEENIE_USE_RADIUS |
                 (entity->kind == LF_ENTITY_PLAYER ? LF_WEENIE_ITEM_CAPACITY : 0),
        .item_capacity = LF_SANDBOX_MAX_CARRIED,
        .name = entity->name,
        .class_id = natures[entity->kind].class_id,
        .item_type = natures[entity->kind].item_type,
        .description_flags = natures[entity->kind].description_flags,
        .usable = natures[entity->kind].usable,
        .use_radius = natures[entity->kind].use_radius,
    };
}

// The message points into `dyes`.
static lf_msg_t creation_of(const lf_entity_t *entity, lf_subpalette_t dyes[2])
{
    if (entity->kind == LF_ENTITY_ITEM)
        return lf_article_creation((const lf_article_t *)entity);
    const lf_msg_create_object_t create = {
        .object = entity->id,
        .model = model_of(entity, dyes),
        .physics = physics_of(entity),
        .weenie = weenie_of(entity),
    };
    return (lf_msg_t){LF_MSG_CREATE_OBJECT, .create_object = create};
}

void lf_entity_write_create(const lf_entity_t *entity, lf_writer_t *bytes)
{
    lf_subpalette_t dyes[2];
    const lf_msg_t message = creation_of(entity, dyes);
    lf_msg_encode(&message, bytes);
}

void lf_entity_send_create(const lf_entity_t *entity, lf_peer_t *peer)
{
    lf_subpalette_t dyes[2];
    lf_peer_send(peer, creation_of(entity, dyes));
    for (size_t i = 0; i < LF_COUNT(hands); i++) {
        const lf_article_t *held = held_by(entity, hands[i]);
        if (held)
            lf_peer_send(peer, lf_article_creation(held));
    }
}

// The message points into `dyes`.
static lf_msg_t next_appearance(lf_entity_t *entity, lf_subpalette_t dyes[2])
{
    const lf_msg_obj_desc_t appearance = {
        .object = entity->id,
        .model = model_of(entity, dyes),
        .instance_seq = entity->stamps.instance_seq,
        .visual_desc_seq = ++entity->stamps.visual_desc_seq,
    };
    return (lf_msg_t){LF_MSG_OBJ_DESC_EVENT, .obj_desc = appearance};
}

void lf_entity_send_appearance(lf_entity_t *entity, lf_peer_t *peer)
{
    lf_subpalette_t dyes[2];
    lf_peer_send(peer, next_appearance(entity, dyes));
}

void lf_entity_tell_appearance(lf_entity_t *entity)
{
    lf_subpalette_t dyes[2];
    const lf_msg_t message = next_appearance(entity, dyes);
    lf_visibility_tell(entity, &message);
}

void lf_entity_tell_effect(const lf_entity_t *entity, lf_effect_key_t effect)
{
    lf_visibility_tell(entity,
                       &(lf_msg_t){LF_MSG_PLAY_EFFECT, .play_effect = {entity->id, effect, 1}});
}

lf_msg_t lf_entity_sound(const lf_entity_t *entity, lf_sound_key_t sound)
{
    return (lf_msg_t){LF_MSG_SOUND, .sound = {entity->id, sound, 1}};
}

void lf_entity_tell_sound(const lf_entity_t *entity, lf_sound_key_t sound)
{
    const lf_msg_t message = lf_entity_sound(entity, sound);
    lf_visibility_tell(entity, &message);
}

void lf_entity_tell_motion(lf_entity_t *entity, const lf_wire_movement_t *movement, bool autonomous)
{
    if (!autonomous)
        entity->stamps.server_control_seq++;
    const lf_msg_update_motion_t update = {
        .object = entity->id,
        .instance_seq = entity->stamps.instance_seq,
        .movement_seq = ++entity->stamps.movement_seq,
        .server_control_seq = entity->stamps.server_control_seq,
        .autonomous = autonomous,
        .movement = *movement,
    };
    lf_visibility_tell(entity, &(lf_msg_t){LF_MSG_UPDATE_MOTION, .update_motion = update});

    entity->movement = *movement;
    if (movement->movement_type == LF_WIRE_INTERPRETED) {
        entity->movement.interpreted.actions.items = NULL;
        entity->movement.interpreted.actions.count = 0;
    }
}

void lf_entity_tell_state(lf_entity_t *entity, uint32_t state)
{
    entity->state = state;
    if (entity->obstacle)
        lf_body_set_state(entity->obstacle, state);
    const lf_msg_set_state_t update = {
        .object = entity->id,
        .state = state,
        .instance_seq = entity->stamps.instance_seq,
        .state_seq = ++entity->stamps.state_seq,
    };
    lf_visibility_tell(entity, &(lf_msg_t){LF_MSG_SET_STATE, .set_state = update});
}

void lf_entity_tell_vector(lf_entity_t *entity, lf_vec3_t velocity)
{
    const lf_msg_vector_update_t update = {
        .object = entity->id,
        .velocity = velocity,
        .instance_seq = entity->stamps.instance_seq,
        .vector_seq = ++entity->stamps.vector_seq,
    };
    lf_visibility_tell(entity, &(lf_msg_t){LF_MSG_VECTOR_UPDATE, .vector_update = update});
}

lf_msg_t lf_entity_next_position(lf_entity_t *entity)
{
    const lf_msg_update_position_t update = {
        .object = entity->id,
        .flags = lf_rotation_flags(entity->position.rotation) |
                 (entity->airborne ? 0 : LF_POSITION_GROUNDED),
        .position = entity->position,
        .instance_seq = entity->stamps.instance_seq,
        .position_seq = ++entity->stamps.position_seq,
        .teleport_seq = entity->stamps.teleport_seq,
        .force_position_seq = entity->stamps.force_position_seq,
    };
    return (lf_msg_t){LF_MSG_UPDATE_POSITION, .update_position = update};
}

void lf_entity_tell_position(lf_entity_t *entity)
{
    const lf_msg_t message = lf_entity_next_position(entity);
    lf_visibility_tell(entity, &message);
}
