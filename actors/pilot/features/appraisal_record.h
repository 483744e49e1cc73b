// An appraisal as scripts see it: the usual properties by name, and every table by number.
#pragma once

#include "model/object.h"
#include "pilot/value.h"
#include "wire/messages/appraisal.h"

// `object` is NULL if it is not known, as a shop's stock is not. All is copied into the arena.
lf_value_t lf_appraisal_record(const lf_msg_appraisal_t *appraisal, const lf_game_object_t *object,
                               lf_arena_t *arena);
