#include "model/object.h"

#include "base/alloc.h"

// What ACE assumes where a description does not say.
#define DEFAULT_USE_RADIUS 0.6f
enum {
    DEFAULT_MAIN_PACK_CAPACITY = 102
};

// An object is of the first kind whose flag or type it has.
static const struct {
    uint32_t flag, type;
    const char *name;
} kinds[] = {
    [LF_OBJECT_PLAYER] = {LF_DESCRIPTION_PLAYER, 0, "player"},
    [LF_OBJECT_VENDOR] = {LF_DESCRIPTION_VENDOR, 0, "vendor"},
    [LF_OBJECT_CREATURE] = {0, LF_ITEM_TYPE_CREATURE, "creature"},
    [LF_OBJECT_DOOR] = {LF_DESCRIPTION_DOOR, 0, "door"},
    [LF_OBJECT_PORTAL] = {LF_DESCRIPTION_PORTAL, 0, "portal"},
    [LF_OBJECT_LIFESTONE] = {LF_DESCRIPTION_LIFESTONE, 0, "lifestone"},
    [LF_OBJECT_BINDSTONE] = {LF_DESCRIPTION_BINDSTONE, 0, "fixture"},
    [LF_OBJECT_CORPSE] = {LF_DESCRIPTION_CORPSE, 0, "corpse"},
    [LF_OBJECT_FIXTURE] = {LF_DESCRIPTION_STUCK, 0, "fixture"},
    [LF_OBJECT_ITEM] = {0, 0, "item"},
};

void lf_game_object_classify(lf_game_object_t *object)
{
    lf_object_kind_t kind = 0;
    while (kind < LF_OBJECT_ITEM && !(object->flags & kinds[kind].flag) &&
           !(object->type & kinds[kind].type))
        kind++;
    object->kind = kind;
}

const char *lf_object_kind_name(lf_object_kind_t kind)
{
    return kinds[kind].name;
}

void lf_game_object_describe(lf_game_object_t *object, const lf_wire_weenie_t *description)
{
    free(object->name);
    *object = (lf_game_object_t){
        .id = object->id,
        .name = lf_strdup(description->name),
        .class_id = description->class_id,
        .flags = description->description_flags,
        .type = description->item_type,
        .use_radius = description->flags & LF_WEENIE_USE_RADIUS ? description->use_radius
                                                                : DEFAULT_USE_RADIUS,
        .stack_size = description->stack_size,
        .value = description->value,
        .burden = description->burden,
        .valid_locations = description->valid_locations,
        .coverage = description->priority,
        .ammo_type = description->ammo_type,
        .capacity = description->item_capacity,
        .material = description->material <= UINT8_MAX ? (uint8_t)description->material : 0,
        .max_stack_size = description->max_stack_size,
        .uses = description->structure,
        .max_uses = description->max_structure,
        .workmanship = isfinite(description->workmanship) ? description->workmanship : 0,
        .pack_capacity = description->container_capacity,
        .usable = description->usable,
        .target_type = description->target_type,
        .icon = description->icon,
        .icon_overlay = description->icon_overlay,
        .icon_underlay = description->icon_underlay,
        .ui_effects = description->ui_effects,
    };
    lf_game_object_classify(object);
    if (object->kind == LF_OBJECT_PLAYER && !(description->flags & LF_WEENIE_ITEM_CAPACITY))
        object->capacity = DEFAULT_MAIN_PACK_CAPACITY;
}

void lf_game_object_free(lf_game_object_t *object)
{
    free(object->name);
    free(object);
}
