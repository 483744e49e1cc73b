// The objects that stand in the world round the player.
#pragma once

#include "geom/loc.h"
#include "model/model.h"

typedef struct lf_nearby {
    const lf_scene_object_t *object;
    float metres;
} lf_nearby_t;

// Writes them nearest first, and gives their number. `list` needs room for
// `model->scene->objects.count`.
size_t lf_nearby_list(const lf_game_model_t *model, lf_nearby_t *list);

// The nearest of that name, in any letter case; or NULL. The plus that marks staff may be left out.
const lf_scene_object_t *lf_nearby_named(const lf_game_model_t *model, const char *name);

// Where the object of that name is; or else the place that /loc text or map coordinates name.
lf_status_t lf_nearby_place(const lf_game_model_t *model, const char *text, lf_loc_t *place,
                            lf_error_t *error);
