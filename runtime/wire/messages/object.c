#include "wire/messages/layouts.h"

enum {
    ICONS = 0x06000000, // the first of their ids
};

// The movement in a create stands behind its own length, which is 0 if there is none.
static void first_movement(lf_codec_t *codec, lf_wire_physics_t *physics)
{
    uint32_t size = 0;
    lf_codec_u32(codec, LF_HIDDEN, &size);
    if (lf_codec_reads(codec))
        physics->has_movement = size > 0;
    if (!physics->has_movement)
        return;

    const size_t start = codec->mode == LF_CODEC_WRITE ? codec->writer->size : codec->reader.at;
    lf_codec_movement(codec, "movement", &physics->movement);
    if (lf_codec_reads(codec)) {
        // A length that is too small wraps to more than any message holds.
        lf_read_bytes(&codec->reader, size - (codec->reader.at - start));
    } else if (codec->mode == LF_CODEC_WRITE) {
        size = (uint32_t)(codec->writer->size - start);
        memcpy(codec->writer->bytes + start - sizeof size, &size, sizeof size);
    }
    LF_FIELD(codec, physics, autonomous);
}

static void child(lf_codec_t *codec, const char *key, lf_wire_child_t *child)
{
    lf_codec_open(codec, key);
    LF_ID(codec, child, id);
    LF_FIELD(codec, child, location);
    lf_codec_close(codec);
}

static void stamps(lf_codec_t *codec, lf_wire_stamps_t *stamps)
{
    LF_FIELD(codec, stamps, position_seq);
    LF_FIELD(codec, stamps, movement_seq);
    LF_FIELD(codec, stamps, state_seq);
    LF_FIELD(codec, stamps, vector_seq);
    LF_FIELD(codec, stamps, teleport_seq);
    LF_FIELD(codec, stamps, server_control_seq);
    LF_FIELD(codec, stamps, force_position_seq);
    LF_FIELD(codec, stamps, visual_desc_seq);
    LF_FIELD(codec, stamps, instance_seq);
}

static void physics(lf_codec_t *codec, const char *key, lf_wire_physics_t *physics)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, physics, flags);
    LF_FIELD(codec, physics, state);
    if (physics->flags & LF_WIRE_PHYSICS_MOVEMENT)
        first_movement(codec, physics);
    else
        LF_FIELD_IF(codec, physics, placement, LF_WIRE_PHYSICS_PLACEMENT);
    LF_FIELD_IF(codec, physics, position, LF_WIRE_PHYSICS_POSITION);
    LF_ID_IF(codec, physics, motion_table, LF_WIRE_PHYSICS_MOTION_TABLE);
    LF_ID_IF(codec, physics, sound_table, LF_WIRE_PHYSICS_SOUND_TABLE);
    LF_ID_IF(codec, physics, effect_table, LF_WIRE_PHYSICS_EFFECT_TABLE);
    LF_ID_IF(codec, physics, setup, LF_WIRE_PHYSICS_SETUP);
    LF_ID_IF(codec, physics, parent, LF_WIRE_PHYSICS_PARENT);
    LF_FIELD_IF(codec, physics, parent_location, LF_WIRE_PHYSICS_PARENT);
    if (physics->flags & LF_WIRE_PHYSICS_CHILDREN)
        LF_LIST(codec, physics, children, child);
    LF_FIELD_IF(codec, physics, scale, LF_WIRE_PHYSICS_SCALE);
    LF_FIELD_IF(codec, physics, friction, LF_WIRE_PHYSICS_FRICTION);
    LF_FIELD_IF(codec, physics, elasticity, LF_WIRE_PHYSICS_ELASTICITY);
    LF_FIELD_IF(codec, physics, translucency, LF_WIRE_PHYSICS_TRANSLUCENCY);
    LF_FIELD_IF(codec, physics, velocity, LF_WIRE_PHYSICS_VELOCITY);
    LF_FIELD_IF(codec, physics, acceleration, LF_WIRE_PHYSICS_ACCELERATION);
    LF_FIELD_IF(codec, physics, omega, LF_WIRE_PHYSICS_OMEGA);
    LF_FIELD_IF(codec, physics, default_script, LF_WIRE_PHYSICS_DEFAULT_SCRIPT);
    LF_FIELD_IF(codec, physics, default_script_intensity, LF_WIRE_PHYSICS_DEFAULT_SCRIPT_INTENSITY);
    stamps(codec, &physics->stamps);
    lf_codec_align(codec);
    lf_codec_close(codec);
}

static void guest(lf_codec_t *codec, const char *key, lf_wire_guest_t *guest)
{
    lf_codec_open(codec, key);
    LF_ID(codec, guest, id);
    LF_FIELD(codec, guest, storage);
    lf_codec_close(codec);
}

static void restrictions(lf_codec_t *codec, const char *key, lf_wire_restrictions_t *house)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, house, version);
    LF_FIELD(codec, house, open);
    LF_ID(codec, house, monarch);
    LF_TABLE(codec, house, guests, lf_codec_open_array, guest);
    lf_codec_close(codec);
}

static void weenie_options(lf_codec_t *codec, lf_wire_weenie_t *weenie)
{
    LF_FIELD_IF(codec, weenie, plural_name, LF_WEENIE_PLURAL_NAME);
    LF_FIELD_IF(codec, weenie, item_capacity, LF_WEENIE_ITEM_CAPACITY);
    LF_FIELD_IF(codec, weenie, container_capacity, LF_WEENIE_CONTAINER_CAPACITY);
    LF_FIELD_IF(codec, weenie, ammo_type, LF_WEENIE_AMMO_TYPE);
    LF_FIELD_IF(codec, weenie, value, LF_WEENIE_VALUE);
    LF_FIELD_IF(codec, weenie, usable, LF_WEENIE_USABLE);
    LF_FIELD_IF(codec, weenie, use_radius, LF_WEENIE_USE_RADIUS);
    LF_FIELD_IF(codec, weenie, target_type, LF_WEENIE_TARGET_TYPE);
    LF_FIELD_IF(codec, weenie, ui_effects, LF_WEENIE_UI_EFFECTS);
    LF_FIELD_IF(codec, weenie, combat_use, LF_WEENIE_COMBAT_USE);
    LF_FIELD_IF(codec, weenie, structure, LF_WEENIE_STRUCTURE);
    LF_FIELD_IF(codec, weenie, max_structure, LF_WEENIE_MAX_STRUCTURE);
    LF_FIELD_IF(codec, weenie, stack_size, LF_WEENIE_STACK_SIZE);
    LF_FIELD_IF(codec, weenie, max_stack_size, LF_WEENIE_MAX_STACK_SIZE);
    LF_ID_IF(codec, weenie, container, LF_WEENIE_CONTAINER);
    LF_ID_IF(codec, weenie, wielder, LF_WEENIE_WIELDER);
    LF_FIELD_IF(codec, weenie, valid_locations, LF_WEENIE_VALID_LOCATIONS);
    LF_FIELD_IF(codec, weenie, wielded_location, LF_WEENIE_WIELDED_LOCATION);
    LF_FIELD_IF(codec, weenie, priority, LF_WEENIE_PRIORITY);
    LF_FIELD_IF(codec, weenie, radar_color, LF_WEENIE_RADAR_COLOR);
    LF_FIELD_IF(codec, weenie, radar_behavior, LF_WEENIE_RADAR_BEHAVIOR);
    LF_FIELD_IF(codec, weenie, script, LF_WEENIE_SCRIPT);
    LF_FIELD_IF(codec, weenie, workmanship, LF_WEENIE_WORKMANSHIP);
    LF_FIELD_IF(codec, weenie, burden, LF_WEENIE_BURDEN);
    LF_FIELD_IF(codec, weenie, spell, LF_WEENIE_SPELL);
    LF_ID_IF(codec, weenie, house_owner, LF_WEENIE_HOUSE_OWNER);
    if (weenie->flags & LF_WEENIE_RESTRICTIONS)
        restrictions(codec, "restrictions", &weenie->restrictions);
    LF_FIELD_IF(codec, weenie, hook_item_types, LF_WEENIE_HOOK_ITEM_TYPES);
    LF_ID_IF(codec, weenie, monarch, LF_WEENIE_MONARCH);
    LF_FIELD_IF(codec, weenie, hook_type, LF_WEENIE_HOOK_TYPE);
    if (weenie->flags & LF_WEENIE_ICON_OVERLAY)
        LF_RECORD(codec, weenie, icon_overlay, ICONS);
    if (weenie->flags2 & LF_WEENIE2_ICON_UNDERLAY)
        LF_RECORD(codec, weenie, icon_underlay, ICONS);
    LF_FIELD_IF(codec, weenie, material, LF_WEENIE_MATERIAL);
    if (weenie->flags2 & LF_WEENIE2_COOLDOWN_ID)
        LF_FIELD(codec, weenie, cooldown_id);
    if (weenie->flags2 & LF_WEENIE2_COOLDOWN_DURATION)
        LF_FIELD(codec, weenie, cooldown_duration);
    if (weenie->flags2 & LF_WEENIE2_PET_OWNER)
        LF_ID(codec, weenie, pet_owner);
}

void lf_codec_weenie(lf_codec_t *codec, const char *key, lf_wire_weenie_t *weenie)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, weenie, flags);
    LF_FIELD(codec, weenie, name);
    lf_codec_packed(codec, "class_id", &weenie->class_id);
    LF_RECORD(codec, weenie, icon, ICONS);
    LF_FIELD(codec, weenie, item_type);
    LF_FIELD(codec, weenie, description_flags);
    lf_codec_align(codec);
    if (weenie->description_flags & LF_DESCRIPTION_FLAGS2)
        LF_FIELD(codec, weenie, flags2);
    weenie_options(codec, weenie);
    lf_codec_align(codec);
    lf_codec_close(codec);
}

bool lf_wire_model_decode(lf_wire_span_t bytes, lf_arena_t *arena, lf_obj_desc_t *model_out)
{
    lf_codec_t codec = {.reader = lf_reader(bytes.bytes, bytes.size), .arena = arena};
    *model_out = (lf_obj_desc_t){0};
    lf_codec_obj_desc(&codec, LF_HIDDEN, model_out);
    return !codec.reader.failed;
}

bool lf_wire_weenie_decode(lf_wire_span_t bytes, lf_arena_t *arena, lf_wire_weenie_t *weenie_out)
{
    lf_codec_t codec = {
        .text = lf_codec_server_text, .reader = lf_reader(bytes.bytes, bytes.size), .arena = arena};
    *weenie_out = (lf_wire_weenie_t){0};
    lf_codec_weenie(&codec, LF_HIDDEN, weenie_out);
    return !codec.reader.failed;
}

void lf_layout_create_object(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_create_object_t *body = &message->create_object;
    LF_ID(codec, body, object);

    const size_t model_start = codec->reader.at;
    lf_codec_obj_desc(codec, "model", &body->model);
    lf_codec_span(codec, model_start, &body->model_bytes);

    physics(codec, "physics", &body->physics);

    const size_t weenie_start = codec->reader.at;
    lf_codec_weenie(codec, "weenie", &body->weenie);
    lf_codec_span(codec, weenie_start, &body->weenie_bytes);
}

void lf_layout_obj_desc(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_obj_desc_t *body = &message->obj_desc;
    LF_ID(codec, body, object);
    const size_t model_start = codec->reader.at;
    lf_codec_obj_desc(codec, "model", &body->model);
    lf_codec_span(codec, model_start, &body->model_bytes);
    LF_FIELD(codec, body, instance_seq);
    LF_FIELD(codec, body, visual_desc_seq);
}

void lf_layout_object(lf_codec_t *codec, lf_msg_t *message)
{
    LF_ID(codec, &message->object, object);
}

void lf_layout_delete_object(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_delete_object_t *body = &message->delete_object;
    LF_ID(codec, body, object);
    LF_FIELD(codec, body, instance_seq);
    lf_codec_align(codec);
}

void lf_layout_set_state(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_set_state_t *body = &message->set_state;
    LF_ID(codec, body, object);
    LF_FIELD(codec, body, state);
    LF_FIELD(codec, body, instance_seq);
    LF_FIELD(codec, body, state_seq);
}

void lf_layout_parent_event(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_parent_event_t *body = &message->parent_event;
    LF_ID(codec, body, parent);
    LF_ID(codec, body, object);
    LF_FIELD(codec, body, location);
    LF_FIELD(codec, body, placement);
    LF_FIELD(codec, body, parent_instance_seq);
    LF_FIELD(codec, body, position_seq);
}

void lf_layout_pickup_event(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_pickup_event_t *body = &message->pickup_event;
    LF_ID(codec, body, object);
    LF_FIELD(codec, body, instance_seq);
    LF_FIELD(codec, body, position_seq);
}

void lf_layout_house_restrictions(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_house_restrictions_t *body = &message->house_restrictions;
    LF_FIELD(codec, body, seq);
    LF_ID(codec, body, house);
    restrictions(codec, "restrictions", &body->restrictions);
}

void lf_layout_sound(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_sound_t *body = &message->sound;
    LF_ID(codec, body, object);
    LF_FIELD(codec, body, sound);
    LF_FIELD(codec, body, volume);
}

void lf_layout_play_effect(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_play_effect_t *body = &message->play_effect;
    LF_ID(codec, body, object);
    LF_FIELD(codec, body, script);
    LF_FIELD(codec, body, speed);
}

void lf_layout_play_script(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_play_script_t *body = &message->play_script;
    LF_ID(codec, body, object);
    LF_ID(codec, body, script);
}
