#include "sandbox/core/describe.h"

#include "demo/creatures/creatures.h"

enum {
    USABLE_NO = 0x1,
    USABLE_FROM_AFAR = 0x20,
};

// The demo world's people take their face from one palette and their clothes from another.
static lf_obj_desc_t appearance_of(const lf_sb_entity_t *entity,
                                   lf_subpalette_t dyes[LF_SB_SUBPALETTES])
{
    if (entity->looks)
        return *entity->looks;
    if (entity->model == LF_SB_MODEL_PALE_BOAR) {
        dyes[0] = (lf_subpalette_t){LF_PALE_BOAR_PALETTE, LF_DYE_SKIN, LF_DYE_END};
        return (lf_obj_desc_t){.palette = LF_BOAR_PALETTE, .subpalettes = {dyes, 1}};
    }
    if (entity->model != LF_SB_MODEL_HUMAN || !entity->sandbox->options.demo_world)
        return (lf_obj_desc_t){0};
    const uint32_t number = entity->id - 1;
    const uint32_t face = number % LF_HUMAN_LOOKS;
    const uint32_t clothes = (number + number / LF_HUMAN_LOOKS) % LF_HUMAN_LOOKS;
    dyes[0] = (lf_subpalette_t){LF_HUMAN_PALETTE + face, LF_DYE_SKIN, LF_DYE_TUNIC};
    dyes[1] =
        (lf_subpalette_t){LF_HUMAN_PALETTE + clothes, LF_DYE_TUNIC, LF_DYE_END - LF_DYE_TUNIC};
    return (lf_obj_desc_t){.palette = LF_HUMAN_PALETTE, .subpalettes = {dyes, 2}};
}

static lf_wire_physics_t physics_of(const lf_sb_entity_t *entity)
{
    const lf_sb_model_t *model = lf_sb_entity_model(entity);
    const uint32_t effect_table = lf_sb_model_sources[entity->model].effect_table;
    return (lf_wire_physics_t){
        .flags = LF_WIRE_PHYSICS_SETUP | LF_WIRE_PHYSICS_POSITION |
                 (effect_table ? LF_WIRE_PHYSICS_EFFECT_TABLE : 0) |
                 (model->motion_table ? LF_WIRE_PHYSICS_MOTION_TABLE | LF_WIRE_PHYSICS_MOVEMENT
                                      : LF_WIRE_PHYSICS_PLACEMENT),
        .state = entity->state,
        .has_movement = true,
        .movement = entity->movement,
        .placement = LF_RESTING_PLACEMENT,
        .position = entity->position,
        .motion_table = model->motion_table,
        .effect_table = effect_table,
        .setup = model->setup,
        .stamps = entity->stamps,
    };
}

static lf_wire_weenie_t weenie_of(const lf_sb_entity_t *entity)
{
    const lf_sb_kind_t *kind = entity->kind;
    return (lf_wire_weenie_t){
        .flags = LF_WEENIE_USABLE | LF_WEENIE_USE_RADIUS |
                 (kind->item_capacity ? LF_WEENIE_ITEM_CAPACITY : 0),
        .item_capacity = kind->item_capacity,
        .name = entity->name,
        .class_id = kind->sent_class_id,
        .item_type = kind->item_type,
        .description_flags = kind->description_flags,
        .usable = kind->use ? USABLE_FROM_AFAR : USABLE_NO,
        .use_radius = kind->use_radius,
    };
}

// The message points into `dyes`.
static lf_msg_t create_message(const lf_sb_entity_t *entity,
                               lf_subpalette_t dyes[LF_SB_SUBPALETTES])
{
    if (entity->kind->describe)
        return entity->kind->describe(entity);
    const lf_msg_create_object_t create = {
        .object = entity->id,
        .model = appearance_of(entity, dyes),
        .physics = physics_of(entity),
        .weenie = weenie_of(entity),
    };
    return (lf_msg_t){LF_MSG_CREATE_OBJECT, .create_object = create};
}

void lf_sb_write_create(const lf_sb_entity_t *entity, lf_writer_t *bytes)
{
    lf_subpalette_t dyes[LF_SB_SUBPALETTES];
    const lf_msg_t message = create_message(entity, dyes);
    lf_msg_encode(&message, bytes);
}

void lf_sb_send_create(const lf_sb_entity_t *entity, lf_sb_connection_t *connection)
{
    lf_subpalette_t dyes[LF_SB_SUBPALETTES];
    lf_sb_send(connection, create_message(entity, dyes));
    for (size_t i = 0; i < LF_SB_HANDS; i++) {
        if (entity->held[i])
            lf_sb_send(connection, create_message(entity->held[i], dyes));
    }
}

lf_msg_t lf_sb_next_appearance(lf_sb_entity_t *entity, lf_subpalette_t dyes[LF_SB_SUBPALETTES])
{
    const lf_msg_obj_desc_t appearance = {
        .object = entity->id,
        .model = appearance_of(entity, dyes),
        .instance_seq = entity->stamps.instance_seq,
        .visual_desc_seq = ++entity->stamps.visual_desc_seq,
    };
    return (lf_msg_t){LF_MSG_OBJ_DESC_EVENT, .obj_desc = appearance};
}
