// Placement's state: for each client, its objects, their operations and its landblocks.
#pragma once

#include "base/array.h"
#include "base/map.h"
#include "base/prefetch_hints.h"
#include "collision/landblock.h"
#include "placement/placement.h"
#include "proto_values/values.h"

typedef enum lf_op_state {
    LF_OP_NONE,
    LF_OP_BEGUN,     // awaits the object's shape
    LF_OP_SUBMITTED, // awaits physics' answer
    LF_OP_PARKED,    // awaits physics' announcement of `landblock`
} lf_op_state_t;

typedef struct lf_op {
    lf_op_state_t state;
    // Never repeats within a client, even across connections, so it alone identifies a reply.
    uint32_t number;
    Lf__Route route;
    uint32_t options; // LF__SET_POSITION__OPTION__*
    uint32_t flags;   // the game's
    lf_position_t destination;
    uint16_t landblock;
} lf_op_t;

typedef enum lf_body_state {
    LF_BODY_NONE,
    LF_BODY_AWAITS_SHAPE,
    LF_BODY_CREATED,
    LF_BODY_SHAPELESS, // the files lack its Setup
} lf_body_state_t;

typedef enum lf_view_state {
    LF_VIEW_IN,
    LF_VIEW_OUT,       // since `left_ns`
    LF_VIEW_IN_DOUBT,  // back since `back_ns`, so near the server's limit that it may be forgotten
    LF_VIEW_OVERDUE,   // moved back into view itself, probably just after it was forgotten
    LF_VIEW_HIDDEN,    // was overdue, and is kept out of the world until the server mentions it
    LF_VIEW_FORGOTTEN, // the server has forgotten it; we drop it at `back_ns`, unless it is resent
} lf_view_state_t;

// What makes the server look again at whether an object is in view.
typedef enum lf_view_event {
    LF_VIEW_NO_EVENT,
    LF_VIEW_PLAYER_MOVED,
    LF_VIEW_OBJECT_MOVED,
    LF_VIEW_OBJECT_CREATED,
} lf_view_event_t;

// Whether the server counts an object as in the player's view. A zeroed record says that it does.
typedef struct lf_view_record {
    lf_view_state_t state;
    lf_view_event_t pending; // its outcome awaits a landblock; if out of view, it came at `back_ns`
    uint64_t left_ns, back_ns;
} lf_view_record_t;

// What an object's restrictions say of the player. Without any, all but `owner` is zero.
typedef struct lf_access {
    bool restricts;
    bool invites; // it is open, or the player is a guest
    uint32_t owner, monarch;
} lf_access_t;

typedef struct lf_object {
    uint32_t id;

    // The server's create, updated by each accepted message.
    Lf__Stamps stamps;
    Lf__Traits traits;
    Lf__Movement movement; // if `has_movement`
    bool has_movement;
    bool has_held_items;    // something has been in it, so it may have contents to forget
    lf_position_t position; // the cell is 0 while it is held or contained
    lf_position_t grounded; // the last position with contact
    lf_vec3_t velocity, spin;
    uint32_t parent, parent_location;
    uint32_t container; // that it is in, or 0
    lf_access_t access;
    bool admits;            // the player, to the cells that it restricts
    size_t described_bytes; // of its description, which viewers keep
    lf_view_record_t view;

    // An object that has a position but no body is called dormant.
    lf_body_state_t body;
    uint32_t shape_request;
    lf_op_t op;

    bool shown;
    uint32_t shown_by; // only a pose that names this operation is current
    lf_pose_t pose;    // the last accepted; its cell is 0 until there is one
    // One bit for each viewer: `pose` is still to be sent; the object is in its `changed`.
    uint8_t unsent, listed;
} lf_object_t;

typedef struct lf_held_landblock {
    uint16_t landblock;
    uint32_t request; // 0 once streaming has answered
    bool ready;       // physics has announced its collision
    char *failure;    // why it is absent, or NULL
    lf_handle_t handle;
    const lf_landblock_t *geometry; // the handle's, or NULL
} lf_held_landblock_t;

typedef struct lf_viewer {
    bool owes_credit;
    LF_ARRAY(uint32_t) changed;
} lf_viewer_t;

typedef struct lf_early_delete {
    uint32_t object, instance;
    bool is_expected; // no delete has come yet, and one that does is not early
    uint64_t until_ns;
    uint8_t *create; // the packed Spawn that it has cancelled, or NULL while none has come
    size_t create_size;
} lf_early_delete_t;

typedef struct lf_held_action {
    uint8_t *message;
    size_t size;
    bool bodily;
    uint32_t fence; // it is sent once `fences_back` reaches this
} lf_held_action_t;

// What has been reported to the server, and what is waiting to be.
typedef struct lf_outbound {
    lf_pose_t reported; // by the last AutonomousPosition; its cell is 0 before the first
    bool told_since;    // a later MoveToState has given another place, or no contact
    uint64_t quiet_since_ns;
    lf_timer_t timer;

    Lf__RawMotion motion;
    bool motion_owed;

    bool controls_unfenced;
    uint32_t fences_sent, fences_back;
    LF_ARRAY(lf_held_action_t) actions;
    bool log_off_owed;
    bool list_owed; // likewise a LeaveWorld
} lf_outbound_t;

typedef struct lf_client {
    lf_placement_t *placement;
    uint32_t id;
    uint32_t last_op, last_request;

    lf_map_t objects;
    LF_ARRAY(lf_early_delete_t) early_deletes; // the oldest first
    lf_viewer_t viewers[LF_PLACEMENT_MAX_VIEWERS];
    size_t viewer_count;
    lf_prefetch_hints_t movers; // the objects that the last tick moved

    uint32_t player_id; // 0 while the client is not in the world
    lf_object_t *player;
    lf_position_t server_place; // the last that the server gave for the player, echoes included
    uint64_t server_cell_ns;    // since when that has been in its cell
    uint64_t heard_until_ns;    // see server_clock.h; 0 before the first tick
    uint32_t monarch;
    bool leaving;  // has asked the session to log off
    char *failure; // why, if that was placement's own decision

    bool settling; // as in Waiting
    bool portal_space;
    bool stranded;           // see stranding.h
    bool awaits_destination; // the server has announced a teleport, but not where to
    bool force_waits;        // behind an entry or a teleport
    lf_position_t waiting_force;

    size_t described_bytes; // the sum of its objects', and the cancelled creates
    lf_timer_t forget_timer;
    uint64_t sweep_ns; // when that is set for

    uint16_t centre; // of the tier
    LF_ARRAY(lf_held_landblock_t) landblocks;

    // The pilot's latest, for a body that is made after they came.
    Lf__Keys keys;
    Lf__MovementSkills movement_skills;

    lf_outbound_t outbound;
    Lf__Waiting waiting; // as last published
    uint32_t abandoned;
} lf_client_t;

struct lf_placement {
    lf_actor_t *actor;
    lf_placement_config_t config;
    lf_address_t viewers[LF_PLACEMENT_MAX_VIEWERS];
    lf_ledger_t *final_ledger;
    lf_map_t clients;
    lf_map_t missing_setups; // each is logged once
    lf_client_t *latest;     // the client of the last message
};

// The arguments with which a typed send addresses one of placement's peers for a client.
#define LF_TO(peer, client)                                                                        \
    (client)->placement->actor, (client)->placement->config.peer, (client)->id

static inline uint64_t lf_client_now(const lf_client_t *client)
{
    return lf_actor_now(client->placement->actor);
}

static inline bool lf_object_has_op(const lf_object_t *object)
{
    return object->op.state != LF_OP_NONE;
}

// Whether the object is the player and this client moves it, as it does unless a capture is played.
static inline bool lf_client_steers(const lf_client_t *client, const lf_object_t *object)
{
    return object == client->player && !client->placement->config.mirrors;
}

lf_client_t *lf_client_of(lf_placement_t *placement, uint32_t id);

// Cancels every operation, and drops every object and landblock.
void lf_client_leave_world(lf_client_t *client);

// Leaves the world and logs off.
void lf_client_log_off(lf_client_t *client);

// The same, as a failure that the user is told of.
void lf_client_fail(lf_client_t *client, const char *format, ...) LF_PRINTF(2, 3);

void lf_client_free(lf_client_t *client);
