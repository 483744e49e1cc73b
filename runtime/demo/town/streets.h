// Where the towns' ground is paved.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Every terrain vertex of this rectangle, edges included, is road: a line of them is a street, and
// a block a square. They count from the landblock's south-west corner, and may lie outside it.
typedef struct lf_street {
    uint16_t landblock;
    int west, south, east, north;
} lf_street_t;

extern const lf_street_t lf_streets[];
extern const size_t lf_street_count;
