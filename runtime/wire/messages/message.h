// Game messages: what a connection's fragments add up to. They are decoded into plain structs,
// encoded from them, and shown as JSON. Pure functions; safe on any thread.
//
//     lf_msg_encode(&(lf_msg_t){.type = LF_MSG_TALK, .text = {"Hello"}}, &writer);
#pragma once

#include "base/json.h"
#include "base/writer.h"
#include "wire/messages/character.h"
#include "wire/messages/chat.h"
#include "wire/messages/codes.h"
#include "wire/messages/items.h"
#include "wire/messages/login.h"
#include "wire/messages/movement.h"
#include "wire/messages/object.h"

typedef enum lf_sender {
    LF_FROM_SERVER,
    LF_FROM_CLIENT,
} lf_sender_t;

// Each comment names the member of lf_msg_t that holds the body. With none, the body is empty.
typedef enum lf_msg_type {
    LF_MSG_UNKNOWN, // only the envelope is read

    // From the server: objects and movement.
    LF_MSG_UPDATE_POSITION,    // update_position
    LF_MSG_UPDATE_MOTION,      // update_motion
    LF_MSG_VECTOR_UPDATE,      // vector_update
    LF_MSG_CREATE_OBJECT,      // create_object
    LF_MSG_UPDATE_OBJECT,      // create_object
    LF_MSG_DELETE_OBJECT,      // delete_object
    LF_MSG_SET_STATE,          // set_state
    LF_MSG_OBJ_DESC_EVENT,     // obj_desc
    LF_MSG_PARENT_EVENT,       // parent_event
    LF_MSG_PICKUP_EVENT,       // pickup_event
    LF_MSG_PLAYER_CREATE,      // object
    LF_MSG_PLAYER_TELEPORT,    // player_teleport
    LF_MSG_SOUND,              // sound
    LF_MSG_PLAY_EFFECT,        // play_effect
    LF_MSG_HOUSE_RESTRICTIONS, // house_restrictions

    // From the server: login.
    LF_MSG_DDD_INTERROGATION, // ddd_interrogation
    LF_MSG_DDD_BEGIN,         // the server offers newer DAT files
    LF_MSG_DDD_END,
    LF_MSG_CHARACTER_LIST,            // character_list
    LF_MSG_SERVER_NAME,               // server_name
    LF_MSG_CHARACTER_CREATE_RESPONSE, // character_created
    LF_MSG_ENTER_WORLD_SERVER_READY,
    LF_MSG_CHARACTER_LOGGED_OFF,
    LF_MSG_CHARACTER_ERROR, // error
    LF_MSG_ACCOUNT_BOOT,    // account_boot
    LF_MSG_ACCOUNT_BANNED,  // account_boot

    // From the server: words.
    LF_MSG_SERVER_MESSAGE,           // hear
    LF_MSG_HEAR_SPEECH,              // hear
    LF_MSG_HEAR_RANGED_SPEECH,       // hear
    LF_MSG_EMOTE_TEXT,               // hear
    LF_MSG_SOUL_EMOTE,               // hear
    LF_MSG_HEAR_TELL,                // hear
    LF_MSG_CHANNEL_BROADCAST,        // hear
    LF_MSG_PLAYER_KILLED,            // player_killed
    LF_MSG_POPUP_STRING,             // text
    LF_MSG_TRANSIENT_STRING,         // text
    LF_MSG_WEENIE_ERROR,             // error
    LF_MSG_WEENIE_ERROR_WITH_STRING, // error
    LF_MSG_USE_DONE,                 // error
    LF_MSG_PING_RESPONSE,
    LF_MSG_CHAT_ROOMS, // chat_rooms
    LF_MSG_FRIENDS,    // friends

    // From the server: the character.
    LF_MSG_PLAYER_DESCRIPTION,           // player_description
    LF_MSG_PRIVATE_UPDATE_ATTRIBUTE,     // update_attribute
    LF_MSG_PRIVATE_UPDATE_VITAL,         // update_vital
    LF_MSG_PRIVATE_UPDATE_VITAL_CURRENT, // update_vital
    LF_MSG_PRIVATE_UPDATE_SKILL,         // update_skill
    LF_MSG_CHARACTER_TITLES,             // titles
    LF_MSG_UPDATE_HEALTH,                // update_health
    LF_MSG_UPDATE_ENCHANTMENT,           // enchantment
    LF_MSG_REMOVE_ENCHANTMENT,           // spell_layer
    LF_MSG_DISPEL_ENCHANTMENT,           // spell_layer
    LF_MSG_DISPEL_ENCHANTMENTS,          // dispel_enchantments
    LF_MSG_PURGE_ENCHANTMENTS,
    LF_MSG_PURGE_BAD_ENCHANTMENTS,
    LF_MSG_SPELL_LEARNED, // spell_layer
    LF_MSG_SPELL_REMOVED, // spell_layer

    // From the server: properties, each in update_property.
    LF_MSG_PRIVATE_UPDATE_PROPERTY_INT,
    LF_MSG_PUBLIC_UPDATE_PROPERTY_INT,
    LF_MSG_PRIVATE_UPDATE_PROPERTY_INT64,
    LF_MSG_PUBLIC_UPDATE_PROPERTY_INT64,
    LF_MSG_PRIVATE_UPDATE_PROPERTY_BOOL,
    LF_MSG_PUBLIC_UPDATE_PROPERTY_BOOL,
    LF_MSG_PRIVATE_UPDATE_PROPERTY_FLOAT,
    LF_MSG_PUBLIC_UPDATE_PROPERTY_FLOAT,
    LF_MSG_PRIVATE_UPDATE_PROPERTY_STRING,
    LF_MSG_PUBLIC_UPDATE_PROPERTY_STRING,
    LF_MSG_PRIVATE_UPDATE_DATA_ID,
    LF_MSG_PUBLIC_UPDATE_DATA_ID,
    LF_MSG_PRIVATE_UPDATE_INSTANCE_ID,
    LF_MSG_PUBLIC_UPDATE_INSTANCE_ID,
    LF_MSG_PRIVATE_UPDATE_POSITION,
    LF_MSG_PUBLIC_UPDATE_POSITION,

    // From the server: items.
    LF_MSG_INVENTORY_REMOVE_OBJECT, // object
    LF_MSG_ITEM_IN_CONTAINER,       // item
    LF_MSG_ITEM_WIELDED,            // item
    LF_MSG_ITEM_DROPPED,            // item
    LF_MSG_ITEM_REFUSED,            // item
    LF_MSG_VIEW_CONTENTS,           // view_contents
    LF_MSG_SET_STACK_SIZE,          // set_stack_size
    LF_MSG_CONFIRMATION_REQUEST,    // confirmation
    LF_MSG_CONFIRMATION_DONE,       // confirmation

    // From the client: actions.
    LF_MSG_AUTONOMOUS_POSITION, // autonomous_position
    LF_MSG_MOVE_TO_STATE,       // move_to_state
    LF_MSG_JUMP,                // jump
    LF_MSG_LOGIN_COMPLETE,
    LF_MSG_PING_REQUEST,
    LF_MSG_TALK,            // text
    LF_MSG_EMOTE,           // text
    LF_MSG_TELL,            // tell
    LF_MSG_TALK_DIRECT,     // tell
    LF_MSG_CHAT_CHANNEL,    // tell
    LF_MSG_USE,             // use
    LF_MSG_USE_WITH_TARGET, // use
    LF_MSG_QUERY_HEALTH,    // use
    LF_MSG_RECALL_LIFESTONE,
    LF_MSG_RECALL_MARKETPLACE,
    LF_MSG_RECALL_HOUSE,
    LF_MSG_RECALL_MANSION,
    LF_MSG_RECALL_HOMETOWN,
    LF_MSG_SUICIDE,
    LF_MSG_CHANGE_COMBAT_MODE,    // combat_mode
    LF_MSG_CAST_TARGETED_SPELL,   // cast
    LF_MSG_CAST_UNTARGETED_SPELL, // cast
    LF_MSG_REMOVE_SPELL,          // cast
    LF_MSG_GET_AND_WIELD_ITEM,    // item
    LF_MSG_PUT_ITEM_IN_CONTAINER, // item
    LF_MSG_DROP_ITEM,             // item
    LF_MSG_GIVE_OBJECT_REQUEST,   // item
    LF_MSG_CONFIRMATION_RESPONSE, // confirmation

    // From the client: the rest.
    LF_MSG_DDD_INTERROGATION_RESPONSE, // ddd_response
    LF_MSG_CLIENT_DDD_END,
    LF_MSG_CHARACTER_CREATE, // character_create
    LF_MSG_ENTER_WORLD_REQUEST,
    LF_MSG_ENTER_WORLD, // enter_world
    LF_MSG_CHARACTER_LOG_OFF,
    LF_MSG_FORCE_OBJ_DESC, // object

    LF_MSG_TYPES,
} lf_msg_type_t;

// Whether it is one of the server's login messages above.
static inline bool lf_msg_is_about_login(lf_msg_type_t type)
{
    return type >= LF_MSG_DDD_INTERROGATION && type <= LF_MSG_ACCOUNT_BANNED;
}

enum {
    LF_OPCODE_GAME_EVENT = 0xF7B0,
    LF_OPCODE_GAME_ACTION = 0xF7B1,
};

// What stands before a body. Encoding takes `opcode` and `number` from the message's type.
typedef struct lf_msg_envelope {
    uint32_t opcode;
    uint32_t object;   // of a game event: the player
    uint32_t sequence; // of a game event or action
    uint32_t number;   // which event or action it is
} lf_msg_envelope_t;

typedef struct lf_msg {
    lf_msg_type_t type;
    lf_msg_envelope_t envelope;
    union {
        lf_msg_object_t object;
        lf_msg_text_t text;
        lf_msg_error_t error;

        lf_msg_update_position_t update_position;
        lf_msg_update_motion_t update_motion;
        lf_msg_vector_update_t vector_update;
        lf_msg_player_teleport_t player_teleport;
        lf_msg_autonomous_position_t autonomous_position;
        lf_msg_move_to_state_t move_to_state;
        lf_msg_jump_t jump;

        lf_msg_create_object_t create_object;
        lf_msg_delete_object_t delete_object;
        lf_msg_set_state_t set_state;
        lf_msg_obj_desc_t obj_desc;
        lf_msg_parent_event_t parent_event;
        lf_msg_pickup_event_t pickup_event;
        lf_msg_sound_t sound;
        lf_msg_play_effect_t play_effect;
        lf_msg_house_restrictions_t house_restrictions;

        lf_msg_ddd_interrogation_t ddd_interrogation;
        lf_msg_ddd_response_t ddd_response;
        lf_msg_character_list_t character_list;
        lf_msg_server_name_t server_name;
        lf_msg_character_create_t character_create;
        lf_msg_character_created_t character_created;
        lf_msg_enter_world_t enter_world;
        lf_msg_account_boot_t account_boot;

        lf_msg_hear_t hear;
        lf_msg_player_killed_t player_killed;
        lf_msg_tell_t tell;
        lf_msg_chat_rooms_t chat_rooms;
        lf_msg_friends_t friends;

        lf_msg_player_description_t player_description;
        lf_msg_update_attribute_t update_attribute;
        lf_msg_update_vital_t update_vital;
        lf_msg_update_skill_t update_skill;
        lf_msg_update_property_t update_property;
        lf_msg_titles_t titles;
        lf_msg_update_health_t update_health;
        lf_wire_enchantment_t enchantment;
        lf_wire_spell_layer_t spell_layer;
        lf_msg_dispel_enchantments_t dispel_enchantments;

        lf_msg_use_t use;
        lf_msg_combat_mode_t combat_mode;
        lf_msg_cast_t cast;
        lf_msg_item_t item;
        lf_msg_view_contents_t view_contents;
        lf_msg_set_stack_size_t set_stack_size;
        lf_msg_confirmation_t confirmation;
    };
} lf_msg_t;

// Text and lists go into `arena`, and spans point into `bytes`. Trailing bytes are ignored, and an
// opcode that is not known gives LF_MSG_UNKNOWN. A message that is cut short is LF_CORRUPT, and
// only its `type` and `envelope` then mean anything. Numbers are as sent, NaN included.
lf_status_t lf_msg_decode(lf_sender_t sender, const uint8_t *bytes, size_t size, lf_arena_t *arena,
                          lf_msg_t *message, lf_error_t *error);

// The type alone, without decoding the body.
lf_msg_type_t lf_msg_peek(lf_sender_t sender, const uint8_t *bytes, size_t size);

// Appends a message of any type but LF_MSG_UNKNOWN.
void lf_msg_encode(const lf_msg_t *message, lf_writer_t *writer);

// Numbers an encoded game action. False, changing nothing, if the bytes are anything else.
bool lf_msg_stamp_action(uint8_t *bytes, size_t size, uint32_t action_seq);

// A new object: "type" if it is known, the envelope, and the fields that are on the wire.
json_t *lf_msg_json(const lf_msg_t *message);

// The same from a message's bytes. One that is cut short gives its "opcode" and an "error".
json_t *lf_msg_bytes_json(lf_sender_t sender, const uint8_t *bytes, size_t size);

// The protocol's name for it, such as "UpdatePosition".
const char *lf_msg_name(lf_msg_type_t type);

// With its opcode, and its number if it is a game event or action.
lf_msg_envelope_t lf_msg_envelope(lf_msg_type_t type);

// Order holds only among the messages of one queue.
typedef enum lf_msg_queue {
    LF_MSG_QUEUE_CONTROL = 2,
    LF_MSG_QUEUE_ACTIONS = 3,
    LF_MSG_QUEUE_LOGIN = 4,
    LF_MSG_QUEUE_DDD = 5,
    LF_MSG_QUEUE_EVENTS = 9,
    LF_MSG_QUEUE_OBJECTS = 10,
} lf_msg_queue_t;

uint16_t lf_msg_queue(lf_msg_type_t type);
