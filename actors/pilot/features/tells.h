// Addresses a tell so that the server can find its target. ACE finds a player anywhere by name, but
// no other creature; and any creature by id, but only in the landblocks round the speaker.
#pragma once

#include "base/array.h"
#include "model/model.h"
#include "wire/messages/message.h"

enum {
    LF_TELLS_MAX_SENDERS = 256
};

// Either field may be unknown: 0, or NULL.
typedef struct lf_addressee {
    uint32_t id;
    char *name;
} lf_addressee_t;

// A zeroed one is empty and ready.
typedef struct lf_tells {
    LF_ARRAY(lf_addressee_t) senders; // the latest last
    lf_addressee_t last_told;
} lf_tells_t;

void lf_tells_clear(lf_tells_t *tells);

void lf_tells_note_sender(lf_tells_t *tells, uint32_t id, const char *name);

// NULL if there has been none.
const lf_addressee_t *lf_tells_last_sender(const lf_tells_t *tells);
const lf_addressee_t *lf_tells_last_told(const lf_tells_t *tells);

// The Tell or TalkDirect for a target that is known by its id, its name or both. That becomes the
// one last told. The message lasts until the next call.
lf_msg_t lf_tells_address(lf_tells_t *tells, const lf_game_model_t *model, uint32_t id,
                          const char *name, const char *text);
