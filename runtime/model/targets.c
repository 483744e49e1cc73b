#include "model/targets.h"

#include "game/state.h"
#include "model/nearby.h"

static bool is_on_radar(const lf_game_object_t *object)
{
    return object->kind == LF_OBJECT_PLAYER || object->kind == LF_OBJECT_VENDOR ||
           object->kind == LF_OBJECT_CREATURE || object->kind == LF_OBJECT_PORTAL ||
           object->kind == LF_OBJECT_LIFESTONE;
}

static bool is_of_kind(const lf_game_model_t *model, const lf_game_object_t *object,
                       lf_target_kind_t kind)
{
    switch (kind) {
    case LF_TARGET_MONSTER:
        return object->kind == LF_OBJECT_CREATURE && object->flags & LF_DESCRIPTION_ATTACKABLE;
    case LF_TARGET_PLAYER:
        return object->kind == LF_OBJECT_PLAYER;
    case LF_TARGET_ITEM:
        return !is_on_radar(object);
    case LF_TARGET_RADAR:
        return is_on_radar(object);
    case LF_TARGET_FELLOW:
        return lf_fellowship_find(&model->fellowship, object->id);
    }
    return false;
}

static bool is_in_view(const lf_position_t *here, const lf_scene_object_t *object,
                       const lf_game_object_t *described)
{
    const lf_vec3_t offset = lf_position_delta(here, &object->pose.position);
    const float range =
        lf_cell_is_indoors(here->cell) ? LF_RADAR_INDOOR_METRES : LF_RADAR_OUTDOOR_METRES;
    return hypotf(offset.x, offset.y) <= range && !(described->flags & LF_DESCRIPTION_UI_HIDDEN) &&
           !(object->traits.state & (LF_STATE_HIDDEN | LF_STATE_MISSILE));
}

uint32_t lf_target_find(const lf_game_model_t *model, lf_target_kind_t kind, lf_target_step_t step,
                        uint32_t selected)
{
    const lf_scene_object_t *player = lf_scene_player(model->scene);
    if (!player)
        return 0;
    lf_nearby_t *list = lf_alloc_array(model->scene->objects.count, sizeof *list);
    const size_t all = lf_nearby_list(model, list);
    size_t count = 0, place = SIZE_MAX;
    for (size_t i = 0; i < all; i++) {
        const lf_game_object_t *described = lf_game_model_find(model, list[i].object->id);
        if (!is_of_kind(model, described, kind) ||
            !is_in_view(&player->pose.position, list[i].object, described))
            continue;
        if (described->id == selected)
            place = count;
        list[count++] = list[i];
    }
    size_t chosen = 0;
    if (step == LF_TARGET_NEXT && place != SIZE_MAX && place + 1 < count)
        chosen = place + 1;
    else if (step == LF_TARGET_PREVIOUS)
        chosen = (place == SIZE_MAX || place == 0 ? count : place) - 1;
    const uint32_t id = count ? list[chosen].object->id : 0;
    free(list);
    return id;
}

uint32_t lf_target_last_attacker(const lf_game_model_t *model)
{
    const lf_property_t *property = lf_property_find(
        &model->properties.character, LF_PROPERTY_INSTANCE_ID, LF_INSTANCE_LATEST_ATTACKER);
    return property && lf_game_model_find(model, property->value.id) ? property->value.id : 0;
}
