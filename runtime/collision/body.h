// An object in a world: placing it, moving it, and what it meets on the way.
//
// Placing and moving work on the stack. They allocate only for a body that spans more than
// LF_BODY_USUAL_CELLS cells, and more than it ever has.
#pragma once

#include "collision/model.h"
#include "collision/world.h"
#include "game/object.h"
#include "game/state.h"

#define LF_GRAVITY (-9.8f)
#define LF_MAX_SPEED 50.0f

// The least z of a normal that a body can stand on.
#define LF_WALKABLE_Z 0.66417414f

enum {
    LF_BODY_USUAL_CELLS = 8,
    LF_MAX_TOUCHED = 16,       // further bodies still block, but are not listed
    LF_MAX_SWEEP_STEPS = 1000, // each as long as the foot's radius; a longer sweep is refused
    LF_MAX_SEARCH_RINGS = 64,  // around a placement; a tiny body's are spaced wider than itself

    // The most bodies that block in one cell. Later arrivals are passed through, so that the cost
    // of a crowd does not grow with its square.
    LF_MAX_BODIES_MET = 512,
};

// Two players pass through each other, unless both are PK, both are PK lite or either is free.
enum {
    LF_TRAIT_CREATURE = 0x1,
    LF_TRAIT_PLAYER = 0x2, // set together with LF_TRAIT_CREATURE
    LF_TRAIT_PK = 0x4,
    LF_TRAIT_PK_LITE = 0x8,
    LF_TRAIT_FREE = 0x10,
    LF_TRAIT_ADMITTED = 0x20, // no barrier keeps it out
};

// A surface that a body is on. The plane stays in the landblock of the cell that owns it.
typedef struct lf_contact {
    lf_plane_t plane;
    uint32_t cell;
    bool valid;
    bool water;
} lf_contact_t;

typedef struct lf_body {
    // The caller's to set at any time.
    uint32_t id;
    uint32_t traits;
    uint32_t monarch; // of a player, for barriers
    uint32_t target;  // of a missile, which passes through other creatures; 0 for none
    lf_vec3_t velocity;
    lf_vec3_t spin;   // radians a second, about the world's axes
    float friction;   // the share of its velocity lost in a second on the ground
    float elasticity; // counts as at most 0.1

    // Read these; the functions below change them.
    lf_world_t *world;
    const lf_model_t *model;
    float scale;
    uint32_t state;
    lf_position_t position; // its cell is 0 while it is out of the world
    lf_contact_t contact;
    bool on_walkable;
    bool sliding; // its last step was turned aside by something

    // Private.
    bool solid_when_clear; // it stays ethereal until nothing overlaps it
    uint8_t stall;         // steps without progress
    lf_vec3_t slide_normal;
    struct lf_presence *presence;
} lf_body_t;

// A body that is not yet in the world. It borrows the model. `state` is taken as it is, so
// LF_STATE_HAS_BSP is the caller's to set. The scale is kept within its limits.
lf_body_t *lf_body_create(lf_world_t *world, const lf_model_t *model, uint32_t state, float scale);

// `body` may be NULL.
void lf_body_destroy(lf_body_t *body);

// ---- Placing ----

typedef enum lf_place_outcome {
    LF_PLACE_COMMITTED,
    LF_PLACE_NOT_LOADED,   // its landblock is not installed, and not known to be absent
    LF_PLACE_NO_SUCH_CELL, // invalid, off the map, or not in the DAT file
    LF_PLACE_NO_ROOM,      // no cell holds the point, or the search found no free spot
} lf_place_outcome_t;

typedef struct lf_place_result {
    lf_place_outcome_t outcome;
    uint16_t landblock; // when not loaded: the one to wait for
    bool lost;          // it failed for want of a cell, before any search
    bool collided;      // the search failed against something that reports collisions
} lf_place_result_t;

// SetPosition: finds the cell and a free spot, settles on the ground, and commits. On any other
// outcome the body is as it was. It keeps its velocity, unless it arrives moving into the ground
// and bounces.
lf_place_result_t lf_body_place(lf_body_t *body, const lf_position_t *position, uint32_t flags);

// Commits with no collision test, and so with no contact. An outdoor position is normalised; an
// indoor one keeps its cell. The outcome is never LF_PLACE_NO_ROOM.
lf_place_result_t lf_body_put(lf_body_t *body, const lf_position_t *position);

// Takes it out of every cell, until it is placed or resumed. It keeps its velocity and contact.
void lf_body_leave_world(lf_body_t *body);

// Undoes lf_body_leave_world(), given the position that it had. False if that cell is not loaded.
bool lf_body_resume(lf_body_t *body, const lf_position_t *position);

// The same for a body that is to stand still again where it once stood, with that contact.
bool lf_body_stand(lf_body_t *body, const lf_position_t *position, const lf_contact_t *contact);

static inline bool lf_body_in_world(const lf_body_t *body)
{
    return body->position.cell != 0;
}

// Writes the loaded cells in which it can be hit, up to `capacity`, and gives their number.
size_t lf_body_cells(const lf_body_t *body, uint32_t *cells, size_t capacity);

// ---- Moving ----

// What one update or sweep did.
typedef struct lf_move_report {
    bool moved;       // a sweep was committed
    bool refused;     // a sweep failed, as toward a landblock that is not loaded: the body stays
    bool left_ground; // it was on walkable ground, and is not
    bool landed;      // the reverse
    bool hit_environment;
    uint32_t touched_count;
    lf_body_t *touched[LF_MAX_TOUCHED]; // ethereal ones too
} lf_move_report_t;

// An animation's offset, which is in the body's axes, as an offset for lf_body_update(): scaled and
// turned to the world's axes, and zero off walkable ground.
lf_vec3_t lf_body_root_offset(const lf_body_t *body, lf_vec3_t local_offset);

// One update. Moves the body by `offset` (in the world's axes, taken as it is) and by its velocity,
// turns it by `turn` (in its own axes) and by its spin, and applies friction and gravity.
// A body that is static, frozen or out of the world is left alone, and one whose model has no
// spheres only turns. A move within LF_EPSILON on each axis is dropped.
void lf_body_update(lf_body_t *body, float seconds, lf_vec3_t offset, lf_quat_t turn,
                    lf_move_report_t *report);

// Asks the processor for the memory that an update will read.
void lf_body_prefetch(const lf_body_t *body);

// Sweeps by an offset and commits, with no time passing.
void lf_body_move(lf_body_t *body, lf_vec3_t offset, lf_move_report_t *report);

// Where lf_body_move() would end, changing nothing. False if it would be refused.
bool lf_body_try_move(const lf_body_t *body, lf_vec3_t offset, lf_position_t *end);

// A jump: leaves walkable ground with this velocity. No later report says `left_ground` for it.
void lf_body_launch(lf_body_t *body, lf_vec3_t velocity);

// Call after a refused sweep, which changes nothing and so would be refused for ever. The body
// forgets what it was sliding on, which may be gone. If it is in the air, it stops and drops,
// or lands if it never left its floor.
void lf_body_unjam(lf_body_t *body);

// Forgets its contact altogether, as when the server says that it is in the air.
void lf_body_lose_contact(lf_body_t *body);

// Whether an update with no offset and no turn would change nothing.
bool lf_body_at_rest(const lf_body_t *body);

// ---- Changing ----

// Turns it where it stands, with no collision test.
void lf_body_set_rotation(lf_body_t *body, lf_quat_t rotation);

// Grows or shrinks it where it stands, with no collision test.
void lf_body_set_scale(lf_body_t *body, float scale);

// A body that is told to stop being ethereal while a mover overlaps it stays ethereal, and is not
// at rest, until an update finds it clear. So a closing door traps nobody.
void lf_body_set_state(lf_body_t *body, uint32_t state);
void lf_body_set_ethereal(lf_body_t *body, bool ethereal);

// Poses the first `count` parts, with frames in the model's space; the others stay as they are.
// Only a body whose model has a physics BSP collides by its parts, so for others this is free.
void lf_body_pose(lf_body_t *body, const lf_frame_t *frames, size_t count);
