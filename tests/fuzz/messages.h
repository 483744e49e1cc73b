// What the targets that take game messages share.
#pragma once

#include "fuzz.h"
#include "wire/messages/message.h"

// Adds a step of this message.
void lf_seed_message(lf_writer_t *seed, uint8_t pause_root, lf_msg_t message);

// Adds seeds whose steps are this sender's messages in tests/data, a few at a time.
void lf_seed_vectors(lf_seeds_t *seeds, lf_sender_t sender, size_t at_a_time);
