#include "demo/indoors/interior.h"

#include "base/assert.h"
#include "demo/mesh/dress.h"

// The centre of a human's lower sphere, which decides its cell.
#define FOOT_HEIGHT 0.48f

enum {
    ROUND_VAULT_FACETS = 6,
    PITCHED_VAULT_FACETS = 2,
};

void lf_interior_free(lf_interior_t *interior)
{
    LF_ARRAY_FREE(&interior->rooms);
    LF_ARRAY_FREE(&interior->drawn);
    LF_ARRAY_FREE(&interior->solid);
    LF_ARRAY_FREE(&interior->fixtures);
}

int lf_interior_room_at(const lf_interior_t *interior, lf_vec3_t point)
{
    LF_ARRAY_EACH (const lf_room_t, room, &interior->rooms)
        if (point.x >= room->low.x && point.x <= room->high.x && point.y >= room->low.y &&
            point.y <= room->high.y && point.z >= room->low.z &&
            point.z <= room->high.z + room->vault.rise)
            return (int)(room - interior->rooms.items);
    return -1;
}

lf_position_t lf_interior_standing(const lf_interior_t *interior, lf_vec3_t feet, float heading)
{
    const lf_frame_t local = {{feet.x, feet.y, feet.z + LF_FOOT_CLEARANCE},
                              lf_quat_from_heading(heading)};
    const lf_frame_t frame = lf_frame_compose(&interior->frame, &local);
    lf_position_t position = {interior->first_cell, frame.origin, frame.rotation};
    const int room = lf_interior_room_at(interior, lf_vec3(feet.x, feet.y, feet.z + FOOT_HEIGHT));
    if (room >= 0)
        position.cell += room;
    else
        lf_position_normalize(&position);
    return position;
}

void lf_interior_furnish(lf_interior_t *interior, uint32_t model, lf_vec3_t origin, float heading)
{
    LF_ARRAY_PUSH(&interior->fixtures,
                  (lf_furnishing_t){model, {origin, lf_quat_from_heading(heading)}});
}

size_t lf_room_cross_section(const lf_room_t *room, lf_vec3_t points[LF_FACE_MAX_CORNERS])
{
    const lf_vec3_t left = room->low;
    const lf_vec3_t right = room->vault.along_y ? lf_vec3(room->high.x, left.y, left.z)
                                                : lf_vec3(left.x, room->high.y, left.z);
    int facets = 1;
    if (room->vault.rise > 0)
        facets = room->vault.round ? ROUND_VAULT_FACETS : PITCHED_VAULT_FACETS;

    size_t count = 0;
    points[count++] = right;
    points[count++] = left;
    for (int i = 0; i <= facets; i++) {
        const float angle = LF_PI * (float)i / (float)facets;
        points[count] = lf_vec3_lerp(left, right, (1 - cosf(angle)) / 2);
        points[count++].z = room->high.z + room->vault.rise * sinf(angle);
    }
    return count;
}

lf_span_t lf_room_air(const lf_room_t *room, lf_faces_t *faces)
{
    const lf_vec3_t size = lf_vec3_sub(room->high, room->low);
    LF_ASSERT(size.x > 0 && size.y > 0 && size.z > 0);
    lf_vec3_t section[LF_FACE_MAX_CORNERS];
    const size_t count = lf_room_cross_section(room, section);
    const lf_vec3_t length = room->vault.along_y ? lf_vec3(0, size.y, 0) : lf_vec3(size.x, 0, 0);
    const lf_span_t air = lf_faces_prism(faces, section, count, length, 0);
    LF_ARRAY_EACH (lf_face_t, face, &air) {
        const float up = face->plane.normal.z;
        const lf_material_t level = up > 0 ? room->lining.ceiling : room->lining.floor;
        lf_span_dress((lf_span_t){face, 1}, fabsf(up) < 0.01f ? room->lining.walls : level);
    }
    return air;
}
