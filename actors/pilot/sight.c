#include "pilot/sight.h"

#include <strings.h>

static int nearer_first(const void *left, const void *right)
{
    const lf_sighting_t *a = left;
    const lf_sighting_t *b = right;
    if (a->metres != b->metres)
        return a->metres < b->metres ? -1 : 1;
    return a->object->id < b->object->id ? -1 : 1;
}

static bool sight(const lf_scene_t *scene, const lf_scene_object_t *object, lf_sighting_t *sighting)
{
    const lf_scene_object_t *player = lf_scene_player(scene);
    if (!player || !object->shown || object == player)
        return false;
    *sighting = (lf_sighting_t){
        object, lf_position_distance(&player->pose.position, &object->pose.position)};
    return true;
}

size_t lf_sight_list(const lf_scene_t *scene, lf_sighting_t *seen)
{
    size_t count = 0;
    LF_MAP_EACH (const lf_scene_object_t, object, &scene->objects)
        count += sight(scene, object, &seen[count]);
    qsort(seen, count, sizeof *seen, nearer_first);
    return count;
}

const lf_scene_object_t *lf_sight_named(const lf_scene_t *scene, const char *name)
{
    lf_sighting_t nearest = {0};
    LF_MAP_EACH (const lf_scene_object_t, object, &scene->objects) {
        lf_sighting_t sighting;
        if (strcasecmp(object->name + (object->name[0] == '+' && name[0] != '+'), name) == 0 &&
            sight(scene, object, &sighting) &&
            (!nearest.object || nearer_first(&sighting, &nearest) < 0))
            nearest = sighting;
    }
    return nearest.object;
}

lf_status_t lf_sight_place(const lf_scene_t *scene, const char *text, lf_loc_t *place,
                           lf_error_t *error)
{
    const lf_scene_object_t *object = lf_sight_named(scene, text);
    if (object) {
        *place = (lf_loc_t){.position = object->pose.position, .has_height = true};
        return LF_OK;
    }
    const lf_scene_object_t *player = lf_scene_player(scene);
    lf_error_t cause;
    if (lf_loc_parse(text, player ? player->pose.position.cell : 0, place, &cause) != LF_OK)
        return lf_fail(error, LF_INVALID, "nothing in sight has that name, and %s", cause.text);
    return LF_OK;
}

const char *lf_sight_kind(const lf_scene_object_t *object)
{
    static const struct {
        uint32_t description_flag, item_type;
        const char *name;
    } kinds[] = {
        {LF_DESCRIPTION_PLAYER, 0, "player"},   {LF_DESCRIPTION_VENDOR, 0, "vendor"},
        {0, LF_ITEM_TYPE_CREATURE, "creature"}, {LF_DESCRIPTION_DOOR, 0, "door"},
        {LF_DESCRIPTION_PORTAL, 0, "portal"},   {LF_DESCRIPTION_LIFESTONE, 0, "lifestone"},
        {LF_DESCRIPTION_CORPSE, 0, "corpse"},   {LF_DESCRIPTION_STUCK, 0, "fixture"},
    };
    for (size_t i = 0; i < LF_COUNT(kinds); i++) {
        if (object->traits.description_flags & kinds[i].description_flag ||
            object->traits.item_type & kinds[i].item_type)
            return kinds[i].name;
    }
    return "item";
}
