// Finding the objects that routes name.
#pragma once

#include <strings.h>

#include "scene/scene.h"

// The nearest of that name, in any letter case; or NULL. The plus that marks staff may be left out.
static inline const lf_scene_object_t *lf_nearest_named(const lf_scene_t *scene, const char *name)
{
    const lf_scene_object_t *player = lf_scene_player(scene), *nearest = NULL;
    float least = 0;
    LF_MAP_EACH (const lf_scene_object_t, object, &scene->objects) {
        if (!player || !object->shown || object == player ||
            strcasecmp(object->name + (object->name[0] == '+' && name[0] != '+'), name) != 0)
            continue;
        const float metres = lf_position_distance(&player->pose.position, &object->pose.position);
        if (!nearest || metres < least || (metres == least && object->id < nearest->id)) {
            nearest = object;
            least = metres;
        }
    }
    return nearest;
}
