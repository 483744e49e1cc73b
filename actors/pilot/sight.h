// The placed objects round the player.
#pragma once

#include "geom/loc.h"
#include "scene/scene.h"

typedef struct lf_sighting {
    const lf_scene_object_t *object;
    float metres;
} lf_sighting_t;

// Writes them nearest first, and gives their number. `seen` needs room for `scene->objects.count`.
size_t lf_sight_list(const lf_scene_t *scene, lf_sighting_t *seen);

// The nearest of that name, in any letter case; or NULL. The plus that marks staff may be left out.
const lf_scene_object_t *lf_sight_named(const lf_scene_t *scene, const char *name);

// Where the object of that name is; or else the place that /loc text or map coordinates name.
lf_status_t lf_sight_place(const lf_scene_t *scene, const char *text, lf_loc_t *place,
                           lf_error_t *error);

// "player", "vendor", "creature", "door", "portal", "lifestone", "corpse", "fixture" or "item".
const char *lf_sight_kind(const lf_scene_object_t *object);
