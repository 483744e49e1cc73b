// Records a few of a system's actors, live or simulated, and runs them again exactly.
//
// An actor's course follows from its steps: which message or timer came next, and what its clock
// read. A recording lists the steps of all its actors in one order, causes before effects, each
// with a digest of what was sent. It stores only messages that a replay cannot make again. A
// recorded actor must have no sockets, draw no random numbers, and send only from its steps.
#pragma once

#include <protobuf-c/protobuf-c.h>

#include "actor/journal/recording.h"
#include "actor/system.h"

// Where a replay gets a message for a recorded actor from.
typedef enum lf_supply {
    LF_SUPPLY_NONE,   // there is no such message
    LF_SUPPLY_STORED, // the recording; what the sender says in the replay is dropped
    LF_SUPPLY_AFRESH, // its sender, and it waits for its turn in the recorded order
    LF_SUPPLY_FREE,   // its sender, at any time, since nothing that is checked depends on it
} lf_supply_t;

// How much of a message from a recorded actor goes into the digest.
typedef enum lf_check {
    LF_CHECK_NOTHING,
    LF_CHECK_TYPE,
    LF_CHECK_BODY,
} lf_check_t;

// What the messages mean. Actors are named by roles, numbers that are the same in every run.
typedef struct lf_journal_rules {
    uint8_t role_count;
    uint8_t recorded_count; // the first roles are the recorded actors'

    lf_supply_t (*supply)(uint8_t sender, uint8_t receiver, uint32_t type);
    lf_check_t (*check)(uint8_t receiver, uint32_t type);

    // What a recording keeps: of a stored message, a body of its type; of one that comes afresh,
    // what tells it from others that may overtake it, or NULL.
    const ProtobufCMessage *(*excerpt)(const lf_message_t *message, lf_supply_t supply);

    // Whether a stored message, which anyone may have written, is one that its receiver can take.
    bool (*is_sound)(const lf_message_t *message);

    // The reference that a message holds, or 0.
    lf_handle_t (*handle_in)(const lf_message_t *message);
} lf_journal_rules_t;

// What passes between a recorded actor and one with no role is neither ordered nor checked.
typedef struct lf_cast {
    const lf_journal_rules_t *rules;
    lf_actor_t *actors[LF_ROLES_MAX];
} lf_cast_t;

// ---- Recording

typedef struct lf_recorder lf_recorder_t;

// Before the system starts. It changes nothing in a simulation's order.
lf_status_t lf_recorder_open(const lf_cast_t *cast, const char *path,
                             const lf_recording_header_t *header, lf_recorder_t **recorder,
                             lf_error_t *error);

// After the system is destroyed. False if the file is not whole, which has been logged.
bool lf_recorder_close(lf_recorder_t *recorder);

// ---- Replaying

typedef struct lf_replayer lf_replayer_t;

// Before the system, a simulated one, starts. The recording must outlast the replayer.
lf_replayer_t *lf_replayer_new(const lf_cast_t *cast, lf_recording_t *recording);

// In place of lf_system_run(). It gives LF_RUN_OVER at the end of the recording, at a cut and at
// damage, and logs which. It also logs the first step that goes otherwise than recorded. From
// there on the actors run by themselves, and get each stored message at its time.
lf_run_result_t lf_replayer_run(lf_replayer_t *replayer, uint64_t duration_ns);

// Ends the replay where it is, which must be done before the system is destroyed.
void lf_replayer_stop(lf_replayer_t *replayer);

// After the system is destroyed. False if the replay diverged or met damage.
bool lf_replayer_free(lf_replayer_t *replayer);
