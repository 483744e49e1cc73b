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

// Whether `name` means whoever has `own_name`. It may be in any letter case, and the plus that
// marks staff may be left out.
bool lf_name_matches(const char *own_name, const char *name);

static inline bool lf_object_is_called(const lf_game_model_t *model, uint32_t id, const char *name)
{
    return lf_name_matches(lf_game_model_name(model, id), name);
}

// The nearest whose name matches; or NULL.
const lf_scene_object_t *lf_nearby_named(const lf_game_model_t *model, const char *name);

// Where the object of that name is; or else the place that /loc text or map coordinates name.
lf_status_t lf_nearby_place(const lf_game_model_t *model, const char *text, lf_loc_t *place,
                            lf_error_t *error);
