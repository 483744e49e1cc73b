// Records a few of a system's actors, live or simulated, and runs them again exactly.
//
// What an actor does is decided by its steps: which message or timer came next, and what its clock
// read. A recording lists the steps of all recorded actors in one order, causes before effects,
// each with a digest of what was sent. It stores only the messages that a replay cannot produce
// again. A recorded actor must have no sockets, draw no random numbers, and send only during its
// steps.
#pragma once

#include <protobuf-c/protobuf-c.h>

#include "actor/journal/recording.h"
#include "actor/system.h"

// Where a replay gets a message for a recorded actor from.
typedef enum lf_supply {
    LF_SUPPLY_NONE,   // there is no such message
    LF_SUPPLY_STORED, // the recording; what the sender says in the replay is dropped
    LF_SUPPLY_RESENT, // its sender sends it again; it is held until its recorded turn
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

    // What a recording keeps of a message. Of a stored one, a body of the same type. Of a resent
    // one, enough to tell it from others that may overtake it, or NULL.
    const ProtobufCMessage *(*excerpt)(const lf_message_t *message, lf_supply_t supply);

    // Validates a stored message, since anyone may have written the file.
    bool (*is_sound)(const lf_message_t *message);

    // The reference that a message holds, or 0.
    lf_handle_t (*handle_in)(const lf_message_t *message);
} lf_journal_rules_t;

// The actor that has each role. Messages between a recorded actor and one with no role are neither
// ordered nor checked.
typedef struct lf_journal_roles {
    const lf_journal_rules_t *rules;
    lf_actor_t *actors[LF_ROLES_MAX];
} lf_journal_roles_t;

// ---- Recording

typedef struct lf_recorder lf_recorder_t;

// Whether a recording is to leave a message out. Handling it must change nothing that is checked.
typedef bool lf_withhold_t(const lf_message_t *message);

// Before the system starts. It changes nothing in a simulation's order. `withholds` is optional.
lf_recorder_t *lf_recorder_new(const lf_journal_roles_t *roles, lf_recording_writer_t *writer,
                               lf_withhold_t *withholds);

// After the system is destroyed. It finishes the writer, and gives what that does.
bool lf_recorder_close(lf_recorder_t *recorder);

// ---- Replaying

typedef struct lf_replayer lf_replayer_t;

// Before the system, a simulated one, starts. The recording must outlast the replayer.
lf_replayer_t *lf_replayer_new(const lf_journal_roles_t *roles, lf_recording_t *recording);

// Use in place of lf_system_run(). It gives LF_RUN_OVER, and logs why, when the recording ends, is
// cut short or is damaged. It also logs the first step that differs from the recording. From there
// on the actors run freely, and get each stored message at its recorded time.
lf_run_result_t lf_replayer_run(lf_replayer_t *replayer, uint64_t duration_ns);

// Ends the replay where it is, which must be done before the system is destroyed.
void lf_replayer_stop(lf_replayer_t *replayer);

// After the system is destroyed. False if the replay diverged or met damage.
bool lf_replayer_free(lf_replayer_t *replayer);
