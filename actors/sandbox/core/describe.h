// The messages that tell a client what an entity is, and how it looks.
#pragma once

#include "sandbox/core/connection.h"
#include "sandbox/core/entity.h"

enum {
    LF_SB_SUBPALETTES = 2, // of a human: its face and its clothes
};

// Sends its CreateObject, and those of what it holds.
void lf_sb_send_create(const lf_sb_entity_t *entity, lf_sb_connection_t *connection);

// Appends its own CreateObject only.
void lf_sb_write_create(const lf_sb_entity_t *entity, lf_writer_t *bytes);

// An ObjDescEvent, which raises its stamp. The message points into `dyes`.
lf_msg_t lf_sb_next_appearance(lf_sb_entity_t *entity, lf_subpalette_t dyes[LF_SB_SUBPALETTES]);
