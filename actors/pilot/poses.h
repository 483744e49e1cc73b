// The game's soul emotes, which are typed as *wave*: a motion, and a line for those nearby.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct lf_pose_row {
    const char *names; // between commas
    uint32_t command;  // a substate is held until the player moves
    const char *text;  // follows the player's name
} lf_pose_row_t;

// By any of its names, in any letter case and with or without spaces. NULL if there is none.
const lf_pose_row_t *lf_poses_find(const char *name, size_t length);

// NULL past the last.
const lf_pose_row_t *lf_poses_at(size_t index);
