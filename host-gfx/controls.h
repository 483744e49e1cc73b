// What keys and buttons can do. control_list.h has the rows, and bindings.h says which do it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "host-gfx/control_list.h"

typedef enum lf_control {
#define LF_X(constant, ...) LF_CONTROL_##constant,
    LF_CONTROLS(LF_X)
#undef LF_X
    LF_CONTROL_COUNT,
    LF_CONTROL_NONE = LF_CONTROL_COUNT,
} lf_control_t;

// In the order of the list.
typedef enum lf_control_group {
    LF_GROUP_MOVING,
    LF_GROUP_POSES,
    LF_GROUP_OBJECTS,
    LF_GROUP_TARGETS,
    LF_GROUP_COMBAT,
    LF_GROUP_MAGIC,
    LF_GROUP_SHORTCUTS,
    LF_GROUP_CHAT,
    LF_GROUP_PANELS,
    LF_GROUP_CAMERA,
    LF_GROUP_WINDOW,
    LF_GROUP_COUNT,
} lf_control_group_t;

// A control of one combat mode comes before one of any mode that has the same key.
typedef enum lf_control_mode {
    LF_MODE_ANY,    // and the player's, at peace
    LF_MODE_WEAPON, // melee or missile
    LF_MODE_MAGIC,
} lf_control_mode_t;

typedef enum lf_control_kind {
    LF_KIND_OWN,      // it has code of its own
    LF_KIND_HELD,     // it counts while it is down; `number` is any LF__KEYS__KEY__* that it holds
    LF_KIND_TARGET,   // `number` is the lf_target_kind_t, and `step` the lf_target_step_t
    LF_KIND_SHORTCUT, // `number` is the slot, from 0
    LF_KIND_SPELL,    // likewise
    LF_KIND_PANEL,    // `word` names it
    LF_KIND_POSE,     // likewise
} lf_control_kind_t;

typedef struct lf_control_row {
    const char *name;
    lf_control_group_t group;
    const char *effect, *usual_keys;
    lf_control_kind_t kind;
    lf_control_mode_t mode;
    uint32_t number, step;
    const char *word;
    const char *former; // its key in settings of version 1, if another control has that now
} lf_control_row_t;

extern const lf_control_row_t lf_controls[LF_CONTROL_COUNT];

const char *lf_control_group_title(lf_control_group_t group);
