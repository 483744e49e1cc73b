// The houses of both towns, as data: each one's place, size and features.
#pragma once

#include "demo/materials/materials.h"

typedef enum lf_house_feature {
    LF_HOUSE_CELLAR = 1 << 0,
    LF_HOUSE_FRAMED = 1 << 1,       // timber framing on its plastered walls
    LF_HOUSE_JETTY = 1 << 2,        // the upper storeys overhang the street
    LF_HOUSE_GABLE_FRONT = 1 << 3,  // the ridge runs away from the street
    LF_HOUSE_DORMERS = 1 << 4,      // on a roof whose ridge runs along the street
    LF_HOUSE_PORCH = 1 << 5,        // on posts; otherwise the door has a hood
    LF_HOUSE_SHUTTERS = 1 << 6,     // and flower boxes
    LF_HOUSE_OPEN_WINDOWS = 1 << 7, // one can see through those beside the door
    LF_HOUSE_INN = 1 << 8,          // a sign and a taproom
    LF_HOUSE_TOWER = 1 << 9,        // battlements, a spire, and a lookout open on all sides
} lf_house_feature_t;

typedef struct lf_house {
    const char *name;
    uint16_t town; // a landblock
    float x, y;    // the middle of its front, from that landblock's corner; may lie outside it
    float heading; // the way its front looks
    float width, depth;
    int storeys; // the top one is open to the rafters
    lf_material_t lower_walls, upper_walls, roof;
    unsigned features;
} lf_house_t;

// A land cell can hold only one building, so the houses that stand in it share one, and none may
// cross its edge.
extern const lf_house_t lf_houses[];
extern const size_t lf_house_count;
