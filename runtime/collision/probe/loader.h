// What the probe's cases share: the landblocks and models loaded so far, and reading their fields.
#pragma once

#include "base/map.h"
#include "collision/probe.h"

struct lf_probe {
    lf_catalog_t *catalog;
    lf_map_t landblocks;
    lf_map_t models;
};

// Gives NULL, and no error, for a landblock that the files lack.
lf_status_t lf_probe_landblock(lf_probe_t *probe, uint16_t id, const lf_landblock_t **landblock,
                               lf_error_t *error);

void lf_probe_drop_landblocks(lf_probe_t *probe);

// Installs every landblock within `metres` of a position, or marks it as absent.
lf_status_t lf_probe_furnish(lf_probe_t *probe, lf_world_t *world, const lf_position_t *position,
                             float metres, lf_error_t *error);

// Each of these reads a member of an object, and names it in the error.
lf_status_t lf_probe_read_kind(const json_t *source, lf_case_kind_t *kind, lf_error_t *error);
lf_status_t lf_probe_read_id(const json_t *source, const char *key, uint32_t *id,
                             lf_error_t *error);
lf_status_t lf_probe_read_position(const json_t *source, const char *key, lf_position_t *position,
                                   lf_error_t *error);

lf_status_t lf_probe_model(lf_probe_t *probe, uint32_t id, const lf_model_t **model,
                           lf_error_t *error);

// Puts a new body in the world with no collision test.
lf_status_t lf_probe_put(lf_probe_t *probe, lf_world_t *world, const lf_case_body_t *plan,
                         lf_body_t **body, lf_error_t *error);
