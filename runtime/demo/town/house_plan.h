// A house's measurements, its rooms and the ways through them; no faces yet.
//
// In a house's own axes the middle of its front is the origin and the street lies toward +y. Its
// flights of stairs lie above one another along the back wall, and all rise toward +x.
#pragma once

#include "demo/indoors/interior.h"
#include "demo/props/fittings.h"
#include "demo/town/houses.h"

#define LF_WALL_THICKNESS 0.4f
#define LF_PARTITION_THICKNESS 0.2f
#define LF_SLAB_THICKNESS 0.2f
#define LF_STOREY_HEIGHT 3.2f // from floor to floor
#define LF_STAIR_WIDTH 1.7f
#define LF_WINDOW_WIDTH 0.9f // too narrow to climb through
#define LF_WINDOW_HEIGHT 1.1f
#define LF_WINDOW_SILL 1.0f
#define LF_COLLAR_RISE 0.9f  // from the foot of the rafters to the beam that ties them
#define LF_CHIMNEY_Y (-2.0f) // it stands in the wall at -x

enum {
    LF_CELLAR_STOREY = -1, // the ground floor is 0
};

typedef struct lf_walk_stop {
    char name[24];
    lf_vec3_t feet;
} lf_walk_stop_t;

typedef LF_ARRAY(lf_walk_stop_t) lf_way_t;

typedef struct lf_house_plan {
    const lf_house_t *house;
    lf_interior_t interior;
    int lowest, top; // storeys
    float door_x;
    float stair_foot_x, stair_head_x;
    float landing_x;   // beyond the head of the stairs, and in line with the inner doorway
    float back_y;      // the inner side of the back wall
    float partition_y; // the middle of the ground floor's inner wall; 0 if it has none
    float pitch;       // the roof's rise over its run

    // From the street to the cellar, if there is one, and to the top storey.
    lf_way_t way_down, way_up;
} lf_house_plan_t;

typedef LF_ARRAY(lf_house_plan_t) lf_house_plans_t;

// A plan for each of lf_houses, with the cells of each landblock numbered in that order.
lf_house_plans_t lf_house_plans_make(void);
void lf_house_plans_free(lf_house_plans_t *plans);

static inline bool lf_house_has(const lf_house_plan_t *plan, lf_house_feature_t feature)
{
    return plan->house->features & feature;
}

static inline bool lf_storey_has_rafters(const lf_house_plan_t *plan, int storey)
{
    return storey == plan->top && !lf_house_has(plan, LF_HOUSE_TOWER);
}

float lf_storey_floor(int storey);

// The outside of a storey's walls, from its floor to the top of its ceiling's slab.
lf_bounds_t lf_storey_outside(const lf_house_plan_t *plan, int storey);

// The space within its walls, up to its ceiling or to the foot of the rafters.
lf_bounds_t lf_storey_inside(const lf_house_plan_t *plan, int storey);

typedef enum lf_wall_side {
    LF_WALL_FRONT,
    LF_WALL_RIGHT,
    LF_WALL_BACK,
    LF_WALL_LEFT,
    LF_WALL_SIDES,
} lf_wall_side_t;

typedef enum lf_bay {
    LF_BAY_BLANK,
    LF_BAY_DOOR,
    LF_BAY_WINDOW,
    LF_BAY_OPEN_WINDOW,
} lf_bay_t;

// One side of one storey, divided into equal bays.
typedef struct lf_wall {
    int storey;
    lf_wall_side_t side;
    lf_frame_t frame; // at the middle of its outer face's foot, with +y outward
    float length, height;
    int bays;
} lf_wall_t;

lf_wall_t lf_house_wall(const lf_house_plan_t *plan, int storey, lf_wall_side_t side);
lf_bay_t lf_wall_bay(const lf_house_plan_t *plan, const lf_wall_t *wall, int bay);

// The middle of a bay, along its wall's x.
float lf_wall_bay_x(const lf_wall_t *wall, int bay);
