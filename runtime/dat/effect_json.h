// The fields of effect.h's records, for record_json.c.
#pragma once

#include "base/json.h"
#include "dat/effect.h"

void lf_dat_script_describe(json_t *json, const lf_dat_script_t *script);
void lf_dat_script_table_describe(json_t *json, const lf_dat_script_table_t *table);
void lf_dat_emitter_describe(json_t *json, const lf_dat_emitter_t *emitter);
