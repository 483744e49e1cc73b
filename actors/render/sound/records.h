// The waves and sound tables that are in use. They are read and decoded on render's streaming
// actor, and kept here so that a sound that has been heard once starts in the frame of its cause.
//
//     Load's id     gives
//     a Wave        its samples
//     a SoundTable  that table
//     a Setup       the table that it names
#pragma once

#include <sys/queue.h>

#include "actor/handle.h"
#include "base/map.h"
#include "proto/messages.h"
#include "render/sound/speakers.h"

enum {
    // Beyond either, the least recently used go.
    LF_SOUND_CACHE_BYTES = 32 * 1024 * 1024,
    LF_SOUND_CACHE_RECORDS = 1024,

    LF_SOUND_MAX_LOADING = 64, // further records are sent for when these have come
};

// What is not of its kind is empty.
typedef struct lf_sound_record {
    lf_arena_t arena; // holds all that it points to
    lf_samples_t samples;
    lf_dat_sound_table_t table;
} lf_sound_record_t;

extern const lf_handle_kind_t lf_sound_record_kind;

typedef struct lf_sound_source {
    const lf_dat_t *dat;
    const lf_speakers_t *speakers;
} lf_sound_source_t;

// A streaming actor's loader. Its context is an lf_sound_source_t.
lf_status_t lf_sound_record_load(void *context, const Lf__Load *load, void **data, size_t *bytes,
                                 lf_error_t *error);

typedef struct lf_kept_sound {
    TAILQ_ENTRY(lf_kept_sound) by_use; // once it has come
    uint32_t id;
    lf_handle_t handle;              // 0 if it failed
    const lf_sound_record_t *record; // NULL while it loads; empty if it failed
} lf_kept_sound_t;

typedef struct lf_sound_records {
    lf_actor_t *actor;
    lf_address_t streaming;
    lf_map_t by_id;
    TAILQ_HEAD(, lf_kept_sound) by_use; // oldest first
    size_t bytes, loading;
    bool warned;
} lf_sound_records_t;

// It must not move afterward.
void lf_sound_records_open(lf_sound_records_t *records, lf_actor_t *actor, lf_address_t streaming);
void lf_sound_records_close(lf_sound_records_t *records);

// NULL until it has come or failed. The result lasts until the next lf_sound_records_take().
const lf_kept_sound_t *lf_sound_records_want(lf_sound_records_t *records, uint32_t id);

// False unless the message is the answer to one of its loads.
bool lf_sound_records_take(lf_sound_records_t *records, const lf_message_t *message);
