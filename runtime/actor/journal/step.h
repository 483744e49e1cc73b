// What the recorder and the replayer share.
#pragma once

#include "actor/internal.h"
#include "actor/journal/journal.h"
#include "base/writer.h"

// What an actor sent in one step, as far as it is checked.
typedef struct lf_output {
    uint32_t digest;     // 0 for nothing
    uint32_t first_type; // likewise
} lf_output_t;

// Has a recorded actor handle the message, or with NULL fire its first timer.
lf_output_t lf_step_take(const lf_journal_roles_t *roles, uint8_t role,
                         const lf_message_t *message);

// The step for a message, without its time and digest. Its bytes are in `scratch`.
lf_supply_t lf_step_describe(const lf_journal_roles_t *roles, uint8_t role,
                             const lf_message_t *message, lf_writer_t *scratch, lf_step_t *step);
