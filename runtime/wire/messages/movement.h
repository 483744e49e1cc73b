// Messages about movement: what the server says of any object, and what a client says of itself.
#pragma once

#include "wire/messages/types.h"

// A one-off motion, such as an emote.
typedef struct lf_wire_action {
    uint16_t command;
    uint16_t seq; // 15 bits
    bool autonomous;
    float speed;
} lf_wire_action_t;

// From the server. Commands and styles are the low 16 bits of their ids.

enum {
    LF_INTERPRETED_STYLE = 0x1,
    LF_INTERPRETED_FORWARD_COMMAND = 0x2,
    LF_INTERPRETED_FORWARD_SPEED = 0x4,
    LF_INTERPRETED_SIDESTEP_COMMAND = 0x8,
    LF_INTERPRETED_SIDESTEP_SPEED = 0x10,
    LF_INTERPRETED_TURN_COMMAND = 0x20,
    LF_INTERPRETED_TURN_SPEED = 0x40,
};

typedef struct lf_wire_interpreted {
    uint32_t flags;           // LF_INTERPRETED_*
    uint16_t current_style;   // NonCombat if absent
    uint16_t forward_command; // Ready if absent
    uint16_t sidestep_command, turn_command;
    float forward_speed, sidestep_speed, turn_speed; // 1 if absent
    LF_CODEC_LIST(lf_wire_action_t) actions;         // at most 127
    uint32_t sticky;                                 // with LF_WIRE_MOTION_STICKY
} lf_wire_interpreted_t;

// A walk or a turn that the server orders. Headings are degrees.
typedef struct lf_wire_move_to {
    uint32_t target;      // to an object
    float target_heading; // a turn to an object
    uint32_t params;      // can walk, can run and so on
    float speed, heading;

    // Only in a walk:
    uint32_t cell;
    lf_vec3_t origin;
    float distance_to_object, min_distance, fail_distance, walk_run_threshold, run_rate;
} lf_wire_move_to_t;

typedef enum lf_wire_movement_type {
    LF_WIRE_INTERPRETED = 0,
    LF_WIRE_MOVE_TO_OBJECT = 6,
    LF_WIRE_MOVE_TO_POSITION = 7,
    LF_WIRE_TURN_TO_OBJECT = 8,
    LF_WIRE_TURN_TO_HEADING = 9,
} lf_wire_movement_type_t;

enum {
    LF_WIRE_MOTION_STICKY = 0x1,
    LF_WIRE_MOTION_STANDING_LONG_JUMP = 0x2,
};

typedef struct lf_wire_movement {
    uint8_t movement_type; // an lf_wire_movement_type_t; any other has no body
    uint8_t motion_flags;  // LF_WIRE_MOTION_*
    uint16_t style;        // can be 0
    union {
        lf_wire_interpreted_t interpreted;
        lf_wire_move_to_t move_to;
    };
} lf_wire_movement_t;

typedef struct lf_msg_update_motion {
    uint32_t object;
    uint16_t instance_seq, movement_seq, server_control_seq;
    bool autonomous; // a relay of a player's keys, not an order
    lf_wire_movement_t movement;
} lf_msg_update_motion_t;

// Whether it is the fall of one who has died. No other motion is passed on as a notice.
bool lf_motion_is_death(const lf_msg_update_motion_t *update);

enum {
    LF_POSITION_VELOCITY = 0x1,
    LF_POSITION_PLACEMENT = 0x2,
    LF_POSITION_GROUNDED = 0x4,
    // These leave out a component of the rotation, which then is 0.
    LF_POSITION_NO_W = 0x8,
    LF_POSITION_NO_X = 0x10,
    LF_POSITION_NO_Y = 0x20,
    LF_POSITION_NO_Z = 0x40,
};

typedef struct lf_msg_update_position {
    uint32_t object;
    uint32_t flags; // LF_POSITION_*
    lf_position_t position;
    lf_vec3_t velocity;
    uint32_t placement;
    uint16_t instance_seq, position_seq, teleport_seq, force_position_seq;
} lf_msg_update_position_t;

// The flags that leave out the rotation's zeros.
uint32_t lf_rotation_flags(lf_quat_t rotation);

typedef struct lf_msg_vector_update {
    uint32_t object;
    lf_vec3_t velocity, omega; // in the world's axes
    uint16_t instance_seq, vector_seq;
} lf_msg_vector_update_t;

typedef struct lf_msg_player_teleport {
    uint16_t teleport_seq;
} lf_msg_player_teleport_t;

// From the client. Commands and styles are whole ids.

enum {
    LF_KEYS_HOLD_KEY = 0x1,
    LF_KEYS_STYLE = 0x2,
    LF_KEYS_FORWARD_COMMAND = 0x4,
    LF_KEYS_FORWARD_HOLD_KEY = 0x8,
    LF_KEYS_FORWARD_SPEED = 0x10,
    LF_KEYS_SIDESTEP_COMMAND = 0x20,
    LF_KEYS_SIDESTEP_HOLD_KEY = 0x40,
    LF_KEYS_SIDESTEP_SPEED = 0x80,
    LF_KEYS_TURN_COMMAND = 0x100,
    LF_KEYS_TURN_HOLD_KEY = 0x200,
    LF_KEYS_TURN_SPEED = 0x400,
};

enum {
    LF_WIRE_HOLD_NONE = 1,
    LF_WIRE_HOLD_RUN = 2,
};

// The whole state of the movement keys; what is at rest is left out.
typedef struct lf_wire_keys {
    uint32_t flags;    // LF_KEYS_*
    uint32_t hold_key; // LF_WIRE_HOLD_*
    uint32_t style;
    uint32_t forward_command, forward_hold_key;
    uint32_t sidestep_command, sidestep_hold_key;
    uint32_t turn_command, turn_hold_key;
    float forward_speed, sidestep_speed, turn_speed;
    LF_CODEC_LIST(lf_wire_action_t) actions;
} lf_wire_keys_t;

// Where the player is, and the latest stamps that its client has seen.
typedef struct lf_wire_report {
    lf_position_t position;
    uint16_t instance_seq, server_control_seq, teleport_seq, force_position_seq;
} lf_wire_report_t;

typedef struct lf_msg_move_to_state {
    lf_wire_keys_t motion;
    lf_wire_report_t report;
    bool contact;
    bool standing_long_jump;
} lf_msg_move_to_state_t;

typedef struct lf_msg_autonomous_position {
    lf_wire_report_t report;
    bool contact;
} lf_msg_autonomous_position_t;

typedef struct lf_msg_jump {
    float extent;       // 0 to 1
    lf_vec3_t velocity; // in the player's own axes
    lf_wire_report_t report;
} lf_msg_jump_t;
