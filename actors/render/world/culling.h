// Which rooms can be seen: a walk through portals, each of which narrows the window onto the next.
// A landblock's rooms may overlap in space, so only this says which of them to draw.
#pragma once

#include "art/places.h"
#include "render/world/view.h"

enum {
    LF_CULLING_MAX_ROOMS = 512,
    LF_CULLING_MAX_ROUNDS = 16, // of widening the windows onto rooms already seen
};

typedef struct lf_seen_room {
    uint32_t cell;
    const lf_art_room_t *room;
    lf_window_t window; // holds all through which it is seen
    bool pending;       // its window has grown since its portals were tried
} lf_seen_room_t;

// Gives NULL for a room that is not loaded.
typedef const lf_art_room_t *lf_room_finder_t(void *context, uint32_t cell);

// Fill in the first three, and leave the rest zero.
typedef struct lf_culling {
    const lf_view_t *view;
    lf_room_finder_t *find;
    void *context;

    LF_ARRAY(lf_seen_room_t) rooms;
    lf_window_t outdoors; // holds all through which that is seen
    lf_vec3_t offset;     // from the eye to the corner of the rooms' landblock
} lf_culling_t;

// From the eye's own room.
void lf_culling_from_inside(lf_culling_t *culling, const lf_art_room_t *room);

// From outdoors, through a window, into a building.
void lf_culling_into(lf_culling_t *culling, const lf_art_portal_set_t *building,
                     lf_window_t window);

// NULL unless the last walk saw that cell.
lf_seen_room_t *lf_culling_find(const lf_culling_t *culling, uint32_t cell);

// Whether the eye is on the side from which the portal can be looked through.
bool lf_portal_faces_eye(const lf_art_portal_t *portal, lf_vec3_t offset);

// Whether a sphere, in metres from the eye, may stand on both sides of the portal.
bool lf_portal_is_crossed(const lf_art_portal_t *portal, lf_vec3_t offset, lf_sphere_t sphere);
