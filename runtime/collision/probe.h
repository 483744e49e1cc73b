// Runs physics cases, each a JSON object that describes a mover, some objects and what to do. The
// `probe` command, the tests and the benchmark all run them through this.
#pragma once

#include "base/json.h"
#include "collision/body.h"

enum {
    LF_PROBE_KEPT_LANDBLOCKS = 1024, // from one lf_probe_run() to the next
    LF_CASE_MAX_OBJECTS = 1000,
    LF_CASE_MAX_TICKS = 100000, // in all its legs
};

// Loads landblocks as cases come near them.
typedef struct lf_probe lf_probe_t;

// Borrows the files.
lf_status_t lf_probe_open(const lf_dat_t *dat, lf_probe_t **probe, lf_error_t *error);
void lf_probe_close(lf_probe_t *probe);

// Runs a case of any kind, and gives a new object with its result. LF_INVALID for a malformed case.
lf_status_t lf_probe_run(lf_probe_t *probe, const json_t *source, json_t **result,
                         lf_error_t *error);

// ---- The steps of a case, for timing them apart ----

typedef enum lf_case_kind {
    LF_CASE_LAND,
    LF_CASE_SCENERY,
    LF_CASE_CELLS,
    LF_CASE_PLACE,
    LF_CASE_SWEEP,
    LF_CASE_DRIVE,
} lf_case_kind_t;

typedef struct lf_case_leg {
    uint32_t ticks;
    bool launches, walks;
    lf_vec3_t launch, walk; // metres a second
} lf_case_leg_t;

typedef struct lf_case_body {
    const lf_model_t *model;
    uint32_t state, traits;
    float scale;
    lf_position_t position;
} lf_case_body_t;

// A case with a mover, in a world of its own that has every landblock within its reach.
typedef struct lf_case {
    lf_case_kind_t kind;
    lf_case_body_t plan; // of the mover
    uint32_t flags;      // of a placement
    lf_vec3_t offset;    // of a sweep
    float tick_seconds;  // of a drive
    LF_ARRAY(lf_case_leg_t) legs;

    lf_world_t *world;
    LF_ARRAY(lf_body_t *) objects;
    lf_body_t *mover;
} lf_case_t;

// Reads a `place`, `sweep` or `drive` case, and sets it up. Free it before the next
// lf_probe_run() or lf_probe_close().
lf_status_t lf_case_load(lf_probe_t *probe, const json_t *source, lf_case_t *loaded,
                         lf_error_t *error);
void lf_case_free(lf_case_t *self);

// Makes a new mover and places it: all of a `place` case, and the start of the others.
lf_place_result_t lf_case_start(lf_case_t *self);

void lf_case_drive(lf_case_t *self, const lf_case_leg_t *leg);
