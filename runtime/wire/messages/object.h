// Messages that make, change and remove objects.
#pragma once

#include "base/arena.h"
#include "codec/obj_desc.h"
#include "game/effect.h"
#include "game/object.h"
#include "game/sound.h"
#include "wire/messages/movement.h"

// The physics: where it is and how it moves.

enum {
    LF_WIRE_PHYSICS_SETUP = 0x1,
    LF_WIRE_PHYSICS_MOTION_TABLE = 0x2,
    LF_WIRE_PHYSICS_VELOCITY = 0x4,
    LF_WIRE_PHYSICS_ACCELERATION = 0x8,
    LF_WIRE_PHYSICS_OMEGA = 0x10,
    LF_WIRE_PHYSICS_PARENT = 0x20,
    LF_WIRE_PHYSICS_CHILDREN = 0x40,
    LF_WIRE_PHYSICS_SCALE = 0x80,
    LF_WIRE_PHYSICS_FRICTION = 0x100,
    LF_WIRE_PHYSICS_ELASTICITY = 0x200,
    LF_WIRE_PHYSICS_SOUND_TABLE = 0x800,
    LF_WIRE_PHYSICS_EFFECT_TABLE = 0x1000,
    LF_WIRE_PHYSICS_DEFAULT_SCRIPT = 0x2000,
    LF_WIRE_PHYSICS_DEFAULT_SCRIPT_INTENSITY = 0x4000,
    LF_WIRE_PHYSICS_POSITION = 0x8000,
    LF_WIRE_PHYSICS_MOVEMENT = 0x10000,
    LF_WIRE_PHYSICS_PLACEMENT = 0x20000, // counts only without LF_WIRE_PHYSICS_MOVEMENT
    LF_WIRE_PHYSICS_TRANSLUCENCY = 0x40000,
};

typedef struct lf_wire_child {
    uint32_t id;
    uint32_t location;
} lf_wire_child_t;

typedef struct lf_wire_stamps {
    uint16_t position_seq, movement_seq, state_seq, vector_seq, teleport_seq;
    uint16_t server_control_seq, force_position_seq, visual_desc_seq, instance_seq;
} lf_wire_stamps_t;

typedef struct lf_wire_physics {
    uint32_t flags; // LF_WIRE_PHYSICS_*
    uint32_t state;
    bool has_movement; // LF_WIRE_PHYSICS_MOVEMENT can come with none
    bool autonomous;
    lf_wire_movement_t movement;
    uint32_t placement;
    lf_position_t position;
    uint32_t motion_table, sound_table, effect_table, setup;
    uint32_t parent, parent_location;
    LF_CODEC_LIST(lf_wire_child_t) children;
    float scale, friction, elasticity, translucency;
    lf_vec3_t velocity, acceleration, omega;
    uint32_t default_script;
    float default_script_intensity;
    lf_wire_stamps_t stamps;
} lf_wire_physics_t;

// The weenie: what it is in the game.

enum {
    LF_WEENIE_PLURAL_NAME = 0x1,
    LF_WEENIE_ITEM_CAPACITY = 0x2,
    LF_WEENIE_CONTAINER_CAPACITY = 0x4,
    LF_WEENIE_VALUE = 0x8,
    LF_WEENIE_USABLE = 0x10,
    LF_WEENIE_USE_RADIUS = 0x20,
    LF_WEENIE_MONARCH = 0x40,
    LF_WEENIE_UI_EFFECTS = 0x80,
    LF_WEENIE_AMMO_TYPE = 0x100,
    LF_WEENIE_COMBAT_USE = 0x200,
    LF_WEENIE_STRUCTURE = 0x400,
    LF_WEENIE_MAX_STRUCTURE = 0x800,
    LF_WEENIE_STACK_SIZE = 0x1000,
    LF_WEENIE_MAX_STACK_SIZE = 0x2000,
    LF_WEENIE_CONTAINER = 0x4000,
    LF_WEENIE_WIELDER = 0x8000,
    LF_WEENIE_VALID_LOCATIONS = 0x10000,
    LF_WEENIE_WIELDED_LOCATION = 0x20000,
    LF_WEENIE_PRIORITY = 0x40000,
    LF_WEENIE_TARGET_TYPE = 0x80000,
    LF_WEENIE_RADAR_COLOR = 0x100000,
    LF_WEENIE_BURDEN = 0x200000,
    LF_WEENIE_SPELL = 0x400000,
    LF_WEENIE_RADAR_BEHAVIOR = 0x800000,
    LF_WEENIE_WORKMANSHIP = 0x1000000,
    LF_WEENIE_HOUSE_OWNER = 0x2000000,
    LF_WEENIE_RESTRICTIONS = 0x4000000,
    LF_WEENIE_SCRIPT = 0x8000000,
    LF_WEENIE_HOOK_TYPE = 0x10000000,
    LF_WEENIE_HOOK_ITEM_TYPES = 0x20000000,
    LF_WEENIE_ICON_OVERLAY = 0x40000000,
};
#define LF_WEENIE_MATERIAL 0x80000000u // too large for an enum

enum {
    LF_WEENIE2_ICON_UNDERLAY = 0x1,
    LF_WEENIE2_COOLDOWN_ID = 0x2,
    LF_WEENIE2_COOLDOWN_DURATION = 0x4,
    LF_WEENIE2_PET_OWNER = 0x8,
};

// Some of the places where an item is wielded. Wrists and fingers have a bit for each side.
enum {
    LF_LOCATION_WRISTS = 0x30000,
    LF_LOCATION_FINGERS = 0xC0000,
    LF_LOCATION_MELEE = 0x100000,
    LF_LOCATION_SHIELD = 0x200000, // or a second weapon
    LF_LOCATION_MISSILE = 0x400000,
    LF_LOCATION_AMMUNITION = 0x800000,
    LF_LOCATION_HELD = 0x1000000, // a wand, mostly
    LF_LOCATION_TWO_HANDED = 0x2000000,

    LF_LOCATION_MAIN_HAND =
        LF_LOCATION_MELEE | LF_LOCATION_MISSILE | LF_LOCATION_HELD | LF_LOCATION_TWO_HANDED,
    LF_LOCATION_HANDS = LF_LOCATION_MAIN_HAND | LF_LOCATION_SHIELD,
};

typedef struct lf_wire_guest {
    uint32_t id;
    uint32_t storage;
} lf_wire_guest_t;

// Who may enter a house.
typedef struct lf_wire_restrictions {
    uint32_t version;
    bool open;
    uint32_t monarch;
    LF_CODEC_TABLE(lf_wire_guest_t) guests;
} lf_wire_restrictions_t;

typedef struct lf_wire_weenie {
    uint32_t flags;             // LF_WEENIE_*
    uint32_t flags2;            // LF_WEENIE2_*, with LF_DESCRIPTION_FLAGS2
    uint32_t description_flags; // LF_DESCRIPTION_*
    uint32_t item_type;         // LF_ITEM_TYPE_*
    const char *name, *plural_name;
    uint32_t class_id, icon, icon_overlay, icon_underlay;
    uint8_t item_capacity, container_capacity, combat_use, radar_color, radar_behavior;
    uint16_t ammo_type, structure, max_structure, stack_size, max_stack_size;
    uint16_t script, burden, spell, hook_type;
    uint32_t value, usable, target_type, ui_effects, hook_item_types, material;
    float use_radius, workmanship;
    uint32_t container, wielder, valid_locations, wielded_location, priority;
    uint32_t house_owner, monarch, pet_owner;
    lf_wire_restrictions_t restrictions;
    uint32_t cooldown_id;
    double cooldown_duration;
} lf_wire_weenie_t;

// These decode a `model_bytes` or a `weenie_bytes`. False if the bytes are cut short.
bool lf_wire_model_decode(lf_wire_span_t bytes, lf_arena_t *arena, lf_obj_desc_t *model_out);
bool lf_wire_weenie_decode(lf_wire_span_t bytes, lf_arena_t *arena, lf_wire_weenie_t *weenie_out);

typedef struct lf_msg_create_object {
    uint32_t object;
    lf_obj_desc_t model;
    lf_wire_physics_t physics;
    lf_wire_weenie_t weenie;
    lf_wire_span_t model_bytes, weenie_bytes; // set by decoding, ignored in encoding
} lf_msg_create_object_t;

typedef struct lf_msg_obj_desc {
    uint32_t object;
    lf_obj_desc_t model;
    lf_wire_span_t model_bytes; // set by decoding, ignored in encoding
    uint16_t instance_seq, visual_desc_seq;
} lf_msg_obj_desc_t;

typedef struct lf_msg_delete_object {
    uint32_t object;
    uint16_t instance_seq;
} lf_msg_delete_object_t;

typedef struct lf_msg_parent_event {
    uint32_t parent, object;
    uint32_t location, placement;
    uint16_t parent_instance_seq;
    uint16_t position_seq; // the child's
} lf_msg_parent_event_t;

// The object leaves the landscape, but still exists.
typedef struct lf_msg_pickup_event {
    uint32_t object;
    uint16_t instance_seq, position_seq;
} lf_msg_pickup_event_t;

typedef struct lf_msg_set_state {
    uint32_t object;
    uint32_t state;
    uint16_t instance_seq, state_seq;
} lf_msg_set_state_t;

// A house's new guest list. Its owner comes just before, by PublicUpdateInstanceId.
typedef struct lf_msg_house_restrictions {
    uint8_t seq;
    uint32_t house;
    lf_wire_restrictions_t restrictions;
} lf_msg_house_restrictions_t;
typedef struct lf_msg_sound {
    uint32_t object;
    uint32_t sound; // an lf_sound_key_t, or one that has no name here
    float volume;
} lf_msg_sound_t;

typedef struct lf_msg_play_effect {
    uint32_t object;
    uint32_t script; // a key
    float speed;     // an intensity, which picks one of that key's scripts
} lf_msg_play_effect_t;

typedef struct lf_msg_play_script {
    uint32_t object;
    uint32_t script; // a PhysicsScript
} lf_msg_play_script_t;
