// Vectors and positions as JSON: [x,y,z], [w,x,y,z] and {"cell","origin","rotation"}.
#pragma once

#include "base/json.h"
#include "geom/position.h"

json_t *lf_json_vec3(lf_vec3_t vector);
json_t *lf_json_position(const lf_position_t *position);

// Sets "cell", "origin" and "rotation" in an object that has other keys too.
void lf_json_set_position(json_t *object, const lf_position_t *position);

// These check the form, not that the position is valid. A missing "rotation" is the identity.
bool lf_json_read_vec3(const json_t *value, lf_vec3_t *vector);
bool lf_json_read_position(const json_t *value, lf_position_t *position);
