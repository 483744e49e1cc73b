// The chest, corpse or loose pack that the player has open, and what is in it. The server lists the
// ids first, and describes each item afterwards. Placement forgets them when it is closed.
#pragma once

#include "base/array.h"
#include "model/subject.h"

typedef struct lf_listed_item {
    uint32_t id;
    bool is_awaited; // its description is still to come
} lf_listed_item_t;

// A zeroed one is empty and ready.
typedef struct lf_open_container {
    uint32_t id;                       // 0 if none is open
    LF_ARRAY(lf_listed_item_t) listed; // all that has been in it, up to LF_MAX_LISTED_ITEMS
} lf_open_container_t;

extern const lf_subject_t lf_container_subject;

// Whether every item that the server has listed is known.
bool lf_container_is_complete(const lf_open_container_t *container);

// The item at an index of `listed`. NULL if it is not known, or has been taken out.
const lf_game_object_t *lf_container_item(const lf_open_container_t *container,
                                          const lf_game_objects_t *objects, size_t index);

// Whether that item is in it, or in a pack there.
bool lf_container_holds(const lf_open_container_t *container, const lf_game_objects_t *objects,
                        uint32_t id);

// The first of that name, in any letter case; 0 for none.
uint32_t lf_container_named(const lf_open_container_t *container, const lf_game_objects_t *objects,
                            const char *name);
