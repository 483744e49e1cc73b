// Where the player is, and the objects round it.
#pragma once

#include "pilot/feature.h"

enum {
    LF_OBJECT_FIELDS = 4,
};

// Writes the fields that scripts see of a placed object, and gives them as a record.
lf_value_t lf_object_record(const lf_bot_t *bot, const lf_scene_object_t *object,
                            lf_field_t fields[LF_OBJECT_FIELDS]);

extern const lf_feature_t lf_objects_feature;
