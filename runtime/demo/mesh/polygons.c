#include "demo/mesh/polygons.h"

#include "demo/pack.h"

#define WELD_METRES 0.00002f

enum {
    VERTEX_ARRAY_TYPE = 1,
    MODE_REPEATS = 1,
    MODE_NO_UVS = 4,
    NO_SURFACE = -1,
    MAX_VERTICES = INT16_MAX, // some readers take an index to be signed
    HASH_BITS = 11,
};

typedef struct vertices {
    lf_corner_t *items;
    size_t count, capacity;
    uint16_t newest[1 << HASH_BITS]; // with each hash: the one that an equal corner may share
} vertices_t;

static uint32_t corner_hash(const lf_corner_t *corner)
{
    const float values[] = {corner->point.x,  corner->point.y,  corner->point.z,
                            corner->normal.x, corner->normal.y, corner->normal.z};
    uint32_t hash = 0;
    for (size_t i = 0; i < LF_COUNT(values); i++)
        hash = (hash + (uint32_t)(int32_t)(values[i] * 97)) * 0x9E3779B1u;
    return hash >> (32 - HASH_BITS);
}

static bool same_corner(const lf_corner_t *a, const lf_corner_t *b)
{
    return fabsf(a->u - b->u) < LF_EPSILON && fabsf(a->v - b->v) < LF_EPSILON &&
           lf_vec3_near(a->normal, b->normal) &&
           lf_vec3_length_squared(lf_vec3_sub(a->point, b->point)) < WELD_METRES * WELD_METRES;
}

static uint16_t vertex_index(vertices_t *vertices, const lf_corner_t *corner)
{
    uint16_t *index = &vertices->newest[corner_hash(corner)];
    if (*index >= vertices->count || !same_corner(&vertices->items[*index], corner)) {
        LF_ASSERT(vertices->count < MAX_VERTICES);
        *index = (uint16_t)vertices->count;
        LF_ARRAY_PUSH(vertices, *corner);
    }
    return *index;
}

static int16_t surface_index(lf_packed_faces_t *packed, uint32_t surface)
{
    for (size_t i = 0; i < packed->surfaces.count; i++)
        if (packed->surfaces.items[i] == surface)
            return (int16_t)i;
    LF_ARRAY_PUSH(&packed->surfaces, surface);
    return (int16_t)(packed->surfaces.count - 1);
}

static uint8_t texture_mode(const lf_face_t *face)
{
    if (face->is_portal)
        return MODE_NO_UVS;
    for (const lf_corner_t *corner = face->corners; corner < face->corners + face->count; corner++)
        if (LF_MIN(corner->u, corner->v) < -LF_EPSILON ||
            LF_MAX(corner->u, corner->v) > 1 + LF_EPSILON)
            return MODE_REPEATS;
    return 0;
}

static void pack_polygon_head(lf_writer_t *out, size_t index, const lf_face_t *face, uint8_t mode,
                              int16_t surface)
{
    lf_write_u16(out, (uint16_t)index);
    LF_PACK_ALL(out, uint8_t, face->count, mode);
    lf_write_u32(out, surface != NO_SURFACE && face->two_sided);
    LF_PACK_ALL(out, int16_t, surface, NO_SURFACE);
}

static void pack_drawn(lf_packed_faces_t *packed, vertices_t *vertices, size_t index,
                       const lf_face_t *face)
{
    const uint8_t mode = texture_mode(face);
    pack_polygon_head(&packed->drawn, index, face, mode, surface_index(packed, face->surface));
    for (int i = 0; i < face->count; i++)
        lf_write_u16(&packed->drawn, vertex_index(vertices, &face->corners[i]));
    if (mode != MODE_NO_UVS)
        lf_write_zeros(&packed->drawn, face->count); // each vertex has one UV
}

static void pack_solid(lf_packed_faces_t *packed, vertices_t *vertices, size_t index,
                       const lf_face_t *face)
{
    pack_polygon_head(&packed->solid, index, face, MODE_NO_UVS, NO_SURFACE);
    for (int i = 0; i < face->count; i++) {
        const lf_corner_t bare = {.point = face->corners[i].point};
        lf_write_u16(&packed->solid, vertex_index(vertices, &bare));
    }
}

static void pack_vertex_array(lf_writer_t *out, const vertices_t *vertices)
{
    lf_write_u32(out, VERTEX_ARRAY_TYPE);
    lf_pack_count(out, vertices->count);
    for (size_t i = 0; i < vertices->count; i++) {
        const lf_corner_t *vertex = &vertices->items[i];
        LF_PACK_ALL(out, uint16_t, (uint16_t)i, 1);
        lf_pack_vec3(out, vertex->point);
        lf_pack_vec3(out, vertex->normal);
        LF_PACK_F32(out, vertex->u, vertex->v);
    }
}

lf_packed_faces_t lf_faces_pack(lf_span_t drawn, lf_span_t solid)
{
    lf_packed_faces_t packed = {0};
    vertices_t vertices = {0};
    for (size_t i = 0; i < drawn.count; i++)
        pack_drawn(&packed, &vertices, i, &drawn.items[i]);
    for (size_t i = 0; i < solid.count; i++)
        pack_solid(&packed, &vertices, i, &solid.items[i]);
    pack_vertex_array(&packed.vertex_array, &vertices);
    LF_ARRAY_FREE(&vertices);
    return packed;
}

void lf_packed_faces_free(lf_packed_faces_t *packed)
{
    lf_writer_free(&packed->vertex_array);
    lf_writer_free(&packed->drawn);
    lf_writer_free(&packed->solid);
    LF_ARRAY_FREE(&packed->surfaces);
}
