// A window in another process. Two actors, joined by ZeroMQ, stand in for each other's neighbours:
//
//     pilot <-> relay  <-- ROUTER | DEALER -->  link <-> render
//
// A frame between them is a row of messages: each has its type and its size, in four bytes each,
// and then its protobuf bytes. Neither end trusts the other.
#pragma once

#include "base/arena.h"
#include "base/reader.h"
#include "base/writer.h"
#include "proto/messages.h"

#define LF_ATTACH_SUFFIX ".view" // of the relay's socket, after the control socket's path

enum {
    LF_ATTACH_MAX_WINDOWS = 8,              // on one run
    LF_ATTACH_SILENCE_SECONDS = 5,          // after which a window is dropped
    LF_ATTACH_MAX_BEHIND_BYTES = 8 << 20,   // beyond its snapshot; likewise
    LF_ATTACH_MAX_REQUEST_BYTES = 64 << 10, // of a window's frame
    LF_ATTACH_MAX_REQUESTS_A_SECOND = 2000,
    LF_ATTACH_MAX_FRAME_BYTES = 16 << 20, // of the relay's
    LF_ATTACH_MAX_OBJECTS = 50000,
    LF_ATTACH_MAX_LANDBLOCKS = 100,
    LF_ATTACH_BEATS_A_SECOND = 4,
};

#define LF_ATTACH_BEAT_NS (LF_SECOND / LF_ATTACH_BEATS_A_SECOND)

// The body must have its descriptors, as one that was received has, or one from an __INIT.
void lf_frame_append(lf_writer_t *frame, uint32_t type, const void *body);

// Takes the next message. False if it is malformed, has a number that is not finite, or an enum's
// that has no name.
bool lf_frame_take(lf_reader_t *frame, lf_arena_t *arena, lf_message_t *message);
