#include "model/nearby.h"

#include <strings.h>

static int nearer_first(const void *left, const void *right)
{
    const lf_nearby_t *a = left;
    const lf_nearby_t *b = right;
    if (a->metres != b->metres)
        return a->metres < b->metres ? -1 : 1;
    return a->object->id < b->object->id ? -1 : 1;
}

// False for the player, and for what is not in the world.
static bool measure(const lf_scene_t *scene, const lf_scene_object_t *object, lf_nearby_t *nearby)
{
    const lf_scene_object_t *player = lf_scene_player(scene);
    if (!player || !object->shown || object == player)
        return false;
    *nearby =
        (lf_nearby_t){object, lf_position_distance(&player->pose.position, &object->pose.position)};
    return true;
}

size_t lf_nearby_list(const lf_game_model_t *model, lf_nearby_t *list)
{
    const lf_scene_t *scene = model->scene;
    size_t count = 0;
    LF_MAP_EACH (const lf_scene_object_t, object, &scene->objects)
        count += measure(scene, object, &list[count]);
    qsort(list, count, sizeof *list, nearer_first);
    return count;
}

bool lf_name_matches(const char *own_name, const char *name)
{
    return strcasecmp(own_name + (own_name[0] == '+' && name[0] != '+'), name) == 0;
}

const lf_scene_object_t *lf_nearby_named(const lf_game_model_t *model, const char *name)
{
    const lf_scene_t *scene = model->scene;
    lf_nearby_t nearest = {0};
    LF_MAP_EACH (const lf_scene_object_t, object, &scene->objects) {
        lf_nearby_t nearby;
        if (measure(scene, object, &nearby) && lf_object_is_called(model, object->id, name) &&
            (!nearest.object || nearer_first(&nearby, &nearest) < 0))
            nearest = nearby;
    }
    return nearest.object;
}

lf_status_t lf_nearby_place(const lf_game_model_t *model, const char *text, lf_loc_t *place,
                            lf_error_t *error)
{
    const lf_scene_object_t *object = lf_nearby_named(model, text);
    if (object) {
        *place = (lf_loc_t){.position = object->pose.position, .has_height = true};
        return LF_OK;
    }
    const lf_scene_object_t *player = lf_scene_player(model->scene);
    lf_error_t cause;
    if (lf_loc_parse(text, player ? player->pose.position.cell : 0, place, &cause) != LF_OK)
        return lf_fail(error, LF_INVALID, "nothing in sight has that name, and %s", cause.text);
    return LF_OK;
}
