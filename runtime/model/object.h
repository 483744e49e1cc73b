// What an object is in the game, from its description and the updates since. The scene has where
// it is and how it looks.
#pragma once

#include "base/map.h"
#include "wire/messages/object.h"

typedef enum lf_object_kind {
    LF_OBJECT_PLAYER,
    LF_OBJECT_VENDOR,
    LF_OBJECT_CREATURE, // any other
    LF_OBJECT_DOOR,
    LF_OBJECT_PORTAL,
    LF_OBJECT_LIFESTONE,
    LF_OBJECT_BINDSTONE,
    LF_OBJECT_CORPSE,
    LF_OBJECT_FIXTURE, // anything else that cannot be picked up
    LF_OBJECT_ITEM,
} lf_object_kind_t;

// A client in a crowd has hundreds of these, so only the fields that are used are kept.
typedef struct lf_game_object {
    uint32_t id;
    lf_object_kind_t kind;
    char *name;
    uint32_t class_id;
    uint32_t flags; // LF_DESCRIPTION_*
    uint32_t type;  // LF_ITEM_TYPE_*
    float use_radius;

    uint32_t stack_size;      // 0 for what does not stack
    uint32_t value, burden;   // of the whole stack
    uint32_t valid_locations; // LF_LOCATION_*
    uint32_t coverage;        // of clothing and armour: the layers that it fills
    uint16_t ammo_type;       // that it is, or that it shoots; 0 for none
    uint8_t capacity;         // how many items it holds
    uint8_t pack_capacity;    // and how many packs
    uint8_t material;         // see item_names.h; 0 for none
    uint16_t max_stack_size;  // 0 for what does not stack
    uint16_t uses, max_uses;  // of a key or a kit; the units in a bag of salvage
    float workmanship;        // 0 for none
    uint32_t usable;          // LF_USABLE_*
    uint32_t target_type;     // the item types that it is used on; 0 for what is used by itself
    uint32_t icon, icon_overlay, icon_underlay;
    uint32_t ui_effects; // a bit for each colour of outline, such as that of magic

    // The inventory keeps these two.
    uint32_t holder;   // the player, or the pack or chest that it is in; 0 for nobody
    uint32_t location; // where the player wields it; 0 if the player does not
} lf_game_object_t;

// All the objects that a viewer knows.
typedef struct lf_game_objects {
    uint32_t player_id;
    lf_map_t by_id; // of lf_game_object_t
} lf_game_objects_t;

// NULL if it is not known.
static inline lf_game_object_t *lf_game_objects_find(const lf_game_objects_t *objects, uint32_t id)
{
    return lf_map_get(&objects->by_id, id);
}

// Sets every field but the id. A new object is zeroed first.
void lf_game_object_describe(lf_game_object_t *object, const lf_wire_weenie_t *description);

// Sets the kind, after a change of `flags` or `type`.
void lf_game_object_classify(lf_game_object_t *object);

void lf_game_object_free(lf_game_object_t *object);

// How many there are in its stack: at least 1.
static inline uint32_t lf_game_object_count(const lf_game_object_t *object)
{
    return object->stack_size ? object->stack_size : 1;
}

// As scripts and JSON have it: "player", "vendor", "creature", "door", "portal", "lifestone",
// "corpse", "fixture" or "item".
const char *lf_object_kind_name(lf_object_kind_t kind);
