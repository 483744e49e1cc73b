// A viewer's replica of what placement has published for one client: where each object is, and how
// it looks. What it is in the game is the model's (model/model.h). The viewer passes each of its
// messages to lf_scene_receive() before its own handlers, and otherwise only reads.
#pragma once

#include "base/array.h"
#include "base/map.h"
#include "base/prefetch_hints.h"
#include "collision/landblock.h"
#include "proto_values/values.h"
#include "scene/wardrobe.h"
#include "wire/messages/object.h"

typedef struct lf_scene_object {
    uint32_t id;
    Lf__Traits traits;
    uint32_t parent, parent_location; // a held object goes where its parent does
    bool admits;                      // the player, to the cells that it restricts

    // For lf_wire_model_decode(). Without a wardrobe, it is there only during LF_SCENE_DRESSED.
    lf_wire_span_t appearance;

    bool shown;
    lf_pose_t pose;
    lf_position_t earlier_position; // that of the pose before, or the same after a placement
    uint64_t earlier_time_ns;

    void *user; // the viewer's own
} lf_scene_object_t;

typedef struct lf_scene_landblock {
    uint16_t id;
    lf_handle_t handle;
    const lf_landblock_t *landblock;
} lf_scene_landblock_t;

typedef enum lf_scene_change {
    LF_SCENE_DRESSED,   // it is new, or its appearance has changed
    LF_SCENE_RESTATED,  // its physics state has changed; told after LF_SCENE_DRESSED
    LF_SCENE_APPEARED,  // `shown` has become true
    LF_SCENE_VANISHED,  // and false
    LF_SCENE_FORGOTTEN, // it is about to be freed
} lf_scene_change_t;

typedef void lf_scene_listener_t(void *context, lf_scene_object_t *object,
                                 lf_scene_change_t change);

// Fill in the first four, and leave the rest zero.
typedef struct lf_scene {
    lf_actor_t *actor;
    lf_scene_listener_t *listener; // optional
    void *context;
    lf_wardrobe_t *wardrobe; // optional

    uint32_t client;
    uint32_t player_id;
    lf_map_t objects;                          // of lf_scene_object_t, by id
    lf_prefetch_hints_t movers;                // those that the last poses were for
    LF_ARRAY(lf_scene_landblock_t) landblocks; // the near tier
    uint32_t landblock_changes;                // rises when that changes
    Lf__Waiting waiting;

    double server_seconds; // at `server_time_ns`
    uint64_t server_time_ns;
} lf_scene_t;

// False if the scene has no part in the message. Entering empties the scene; Disconnected does not,
// so that a window can go on showing it.
bool lf_scene_receive(lf_scene_t *scene, const lf_message_t *message);

// Forgets every object and releases every landblock.
void lf_scene_clear(lf_scene_t *scene);

static inline lf_scene_object_t *lf_scene_find(const lf_scene_t *scene, uint32_t id)
{
    return lf_map_get(&scene->objects, id);
}

// NULL until the player has been placed for the first time.
const lf_scene_object_t *lf_scene_player(const lf_scene_t *scene);

// Whether the player stands in the world, free to move: out of portal space and not hidden.
bool lf_scene_is_playing(const lf_scene_t *scene);

// Whether the server has the player at a place where it cannot be put.
static inline bool lf_scene_is_stranded(const lf_scene_t *scene)
{
    return scene->waiting.reason == LF__WAITING__FOR__RESCUE;
}

// Where the object was at a time between its last two poses, or else at the nearer of them.
// The result has the last pose's cell, so its origin may lie a little outside that cell.
lf_position_t lf_scene_position_at(const lf_scene_object_t *object, uint64_t time_ns);

// The game's clock now.
double lf_scene_server_seconds(const lf_scene_t *scene);
