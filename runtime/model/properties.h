// The server's updates of single properties. One that has a field in lf_game_object_t changes that
// field. Any other, such as whether a chest is locked, goes into a list that only an object with
// such an update has. The character's private properties have a list too.
//
// An item's container, wielder and wielded location are the inventory's.
#pragma once

#include "base/array.h"
#include "model/subject.h"

// An update that would pass one of these is ignored.
enum {
    LF_PROPERTIES_MAX_EACH = 1024,      // of one object, or of the character
    LF_PROPERTIES_MAX_BYTES = 16 << 20, // of all the lists
    LF_PROPERTIES_MAX_NAME_BYTES = 1024,
};

// Each type has keys of its own, such as LF_BOOL_LOCKED, and its member of lf_wire_property_t.
typedef enum lf_property_type {
    LF_PROPERTY_INT,
    LF_PROPERTY_INT64,
    LF_PROPERTY_BOOL,
    LF_PROPERTY_FLOAT,
    LF_PROPERTY_STRING,
    LF_PROPERTY_DATA_ID,
    LF_PROPERTY_INSTANCE_ID,
    LF_PROPERTY_POSITION,
} lf_property_type_t;

typedef struct lf_property {
    lf_property_type_t type;
    lf_wire_property_t value; // with its key
} lf_property_t;

typedef LF_ARRAY(lf_property_t) lf_property_list_t;

// A zeroed one is empty and ready.
typedef struct lf_properties {
    lf_property_list_t character; // from its description and the private updates
    lf_map_t by_object;           // of lf_property_list_t, from the public updates
    size_t bytes;
} lf_properties_t;

extern const lf_subject_t lf_properties_subject;

// NULL if the object has none.
static inline const lf_property_list_t *lf_properties_of(const lf_properties_t *properties,
                                                         uint32_t object)
{
    return lf_map_get(&properties->by_object, object);
}

// For a list that has been filled from a snapshot: counts its bytes; and frees what it holds.
void lf_properties_adopt(lf_properties_t *properties, const lf_property_list_t *list);
void lf_properties_empty(lf_properties_t *properties, lf_property_list_t *list);

// NULL if the server has not sent it, or `list` is NULL. Numbers are as sent, NaN included.
const lf_property_t *lf_property_find(const lf_property_list_t *list, lf_property_type_t type,
                                      uint32_t key);
