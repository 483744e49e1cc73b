// A subject is one part of the game model, such as the character or the inventory: its state, and a
// table of the messages that change it. Those are the server's, and the few requests of the
// client's that no server confirms. A recording keeps each such request, so none may hold anything
// private. model.c lists the subjects.
#pragma once

#include "model/object.h"
#include "wire/messages/message.h"

// A message, and what a handler may need with it.
typedef struct lf_update {
    const lf_msg_t *message;
    lf_game_objects_t *objects;
    uint64_t now_ns; // 0 with a request
} lf_update_t;

// `state` is the subject's own, here and below.
typedef void lf_update_handler_t(void *state, const lf_update_t *update);

typedef struct lf_subject {
    lf_update_handler_t *handlers[LF_MSG_TYPES]; // NULL for a message that is not its concern

    // Each of these is optional. An object may be described more than once.
    void (*entering)(void *state, uint32_t player_id); // every object has been forgotten
    void (*described)(void *state, lf_game_object_t *object, const lf_wire_weenie_t *description);
    void (*forgotten)(void *state, const lf_game_object_t *object); // it is about to be freed
    void (*clear)(void *state); // frees and zeroes the state, once every object is forgotten
} lf_subject_t;

static inline bool lf_subject_handles(const lf_subject_t *subject, const lf_msg_t *message)
{
    return subject->handlers[message->type] != NULL;
}
