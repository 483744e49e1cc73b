// How an interior's rooms join, and which can be seen from which.
#pragma once

#include "demo/indoors/interior.h"

enum {
    LF_OUTDOORS = -1,
};

typedef struct lf_room_link {
    lf_face_t opening; // looks into the room that has the link
    int other;         // a room's index, or LF_OUTDOORS
} lf_room_link_t;

typedef struct lf_linked_room {
    lf_faces_t air;
    LF_ARRAY(lf_room_link_t) links;

    // The other rooms that a straight line from this one might reach, and those near enough for a
    // body to span.
    LF_ARRAY(int) visible;
} lf_linked_room_t;

typedef LF_ARRAY(lf_linked_room_t) lf_linked_rooms_t;

// One for each of the interior's rooms, in order.
lf_linked_rooms_t lf_rooms_link(const lf_interior_t *interior);
void lf_linked_rooms_free(lf_linked_rooms_t *rooms);

// The index of the link that leads to `other`, or -1.
int lf_room_link_to(const lf_linked_room_t *room, int other);
