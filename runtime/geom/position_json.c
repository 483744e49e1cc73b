#include "geom/position_json.h"

json_t *lf_json_vec3(lf_vec3_t vector)
{
    return lf_json_floats((const float[]){vector.x, vector.y, vector.z}, 3);
}

static json_t *rotation_json(lf_quat_t rotation)
{
    return lf_json_floats((const float[]){rotation.w, rotation.x, rotation.y, rotation.z}, 4);
}

void lf_json_set_position(json_t *object, const lf_position_t *position)
{
    json_object_set_new(object, "cell", lf_json_id(position->cell));
    json_object_set_new(object, "origin", lf_json_vec3(position->origin));
    json_object_set_new(object, "rotation", rotation_json(position->rotation));
}

json_t *lf_json_position(const lf_position_t *position)
{
    json_t *object = json_object();
    lf_json_set_position(object, position);
    return object;
}

bool lf_json_read_vec3(const json_t *value, lf_vec3_t *vector)
{
    float xyz[3];
    if (!lf_json_read_floats(value, xyz, 3))
        return false;
    *vector = lf_vec3(xyz[0], xyz[1], xyz[2]);
    return true;
}

bool lf_json_read_position(const json_t *value, lf_position_t *position)
{
    uint32_t cell;
    lf_vec3_t origin;
    float wxyz[4] = {1, 0, 0, 0};
    const json_t *rotation = json_object_get(value, "rotation");
    if (!lf_json_read_id(json_object_get(value, "cell"), &cell) ||
        !lf_json_read_vec3(json_object_get(value, "origin"), &origin) ||
        (rotation && !lf_json_read_floats(rotation, wxyz, 4)))
        return false;
    *position = (lf_position_t){cell, origin, {wxyz[0], wxyz[1], wxyz[2], wxyz[3]}};
    return true;
}
