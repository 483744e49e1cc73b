#include "sandbox/core/entity.h"

#define FIRST_STATIC_ID 0x70000001u

lf_sb_entity_t lf_sb_entity_make(lf_sandbox_t *sandbox, const lf_sb_kind_t *kind,
                                 const lf_sb_template_t *template, lf_sb_id_range_t range)
{
    const uint32_t first_id = range == LF_SB_STATIC_ID ? FIRST_STATIC_ID : LF_FIRST_DYNAMIC_ID + 1;
    return (lf_sb_entity_t){
        .sandbox = sandbox,
        .kind = kind,
        .id = first_id + sandbox->objects_ever++,
        .name = template->name,
        .model = template->model,
    };
}

lf_extent_t lf_sb_entity_extent(const lf_sb_entity_t *entity)
{
    const lf_shape_t *shape = lf_sb_entity_model(entity)->shape;
    return shape ? (lf_extent_t){&entity->position, shape->model->radius, shape->model->height}
                 : (lf_extent_t){.position = &entity->position};
}

float lf_sb_entity_gap(const lf_sb_entity_t *a, const lf_sb_entity_t *b)
{
    const lf_extent_t first = lf_sb_entity_extent(a), second = lf_sb_entity_extent(b);
    return lf_extent_distance(&first, &second);
}

bool lf_sb_entity_sees(const lf_sb_entity_t *a, const lf_sb_entity_t *b)
{
    return lf_sb_geometry_is_clear(&a->sandbox->geometry, &a->position, &b->position);
}

bool lf_sb_entity_ahead(const lf_sb_entity_t *entity, float metres, lf_position_t *position)
{
    *position = entity->position;
    position->origin =
        lf_vec3_add(position->origin, lf_quat_rotate(position->rotation, lf_vec3(0, metres, 0)));
    return lf_cell_is_indoors(position->cell) || lf_position_normalize(position);
}

lf_msg_t lf_sb_entity_sound(const lf_sb_entity_t *entity, lf_sound_key_t sound)
{
    return (lf_msg_t){LF_MSG_SOUND, .sound = {entity->id, sound, 1}};
}

lf_msg_t lf_sb_entity_next_position(lf_sb_entity_t *entity)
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

lf_wire_movement_t lf_sb_plain_movement(uint32_t forward_command)
{
    return (lf_wire_movement_t){
        .movement_type = LF_WIRE_INTERPRETED,
        .style = (uint16_t)LF_STYLE_NON_COMBAT,
        .interpreted = {.flags = LF_INTERPRETED_STYLE | LF_INTERPRETED_FORWARD_COMMAND,
                        .current_style = (uint16_t)LF_STYLE_NON_COMBAT,
                        .forward_command = (uint16_t)forward_command},
    };
}

lf_wire_movement_t lf_sb_stance_movement(uint32_t style, uint32_t forward_command, uint32_t sticky)
{
    lf_wire_movement_t movement = lf_sb_plain_movement(forward_command);
    movement.style = movement.interpreted.current_style = (uint16_t)style;
    movement.motion_flags = sticky ? LF_WIRE_MOTION_STICKY : 0;
    movement.interpreted.sticky = sticky;
    return movement;
}
