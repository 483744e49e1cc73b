#include "art/mesh.h"

enum {
    GREY = 0x808080,
};

static uint8_t to_byte(float share)
{
    return (uint8_t)(255 * LF_CLAMP(share, 0, 1) + 0.5f);
}

void lf_art_pack_normal(lf_vec3_t normal, int8_t packed[3])
{
    const float squared = lf_vec3_length_squared(normal);
    normal = isnormal(squared) ? lf_vec3_scale(normal, INT8_MAX / sqrtf(squared)) : (lf_vec3_t){0};
    packed[0] = (int8_t)normal.x;
    packed[1] = (int8_t)normal.y;
    packed[2] = (int8_t)normal.z;
}

// Sets how a group blends and is tested, and gives the flags that go with that.
static uint8_t choose_blending(const lf_dat_surface_t *surface, lf_art_group_t *group)
{
    const bool translucent = lf_dat_surface_is_translucent(surface);
    const bool has_alpha = surface->flags & LF_DAT_SURFACE_ALPHA;
    group->clip_map = surface->flags & LF_DAT_SURFACE_CLIP_MAP;
    group->alpha_tested = group->clip_map && !translucent;
    group->blend = LF_ART_BLENDED;
    if (translucent && group->clip_map)
        return LF_ART_USES_ALPHA;
    if (surface->flags & LF_DAT_SURFACE_ADDITIVE)
        return LF_ART_ADDITIVE | (has_alpha ? LF_ART_USES_ALPHA : 0);
    if (!group->clip_map && (has_alpha || translucent))
        return LF_ART_USES_ALPHA;
    group->blend = group->clip_map ? LF_ART_CUT_OUT : LF_ART_OPAQUE;
    return 0;
}

// All that the vertices of one surface have in common.
static lf_art_vertex_t pattern_vertex(const lf_art_piece_t *piece, const lf_dat_surface_t *surface,
                                      lf_art_group_t *group)
{
    const uint8_t glow = to_byte(surface->luminosity);
    const float opacity = 1 - surface->translucency;
    lf_art_vertex_t vertex = {.part = piece->part, .glow = {glow, glow, glow}};
    vertex.flags = (uint8_t)(choose_blending(surface, group) | piece->mode << LF_ART_MODE_SHIFT);
    if (surface->surface_texture) {
        vertex.flags |= LF_ART_TEXTURED;
        vertex.tint = (lf_rgba_t){255, 255, 255, to_byte(opacity)};
    } else {
        // A plain colour acts as a texture that is itself as translucent as the surface.
        vertex.tint = lf_rgba_from_colour(surface->colour);
        vertex.tint.a = to_byte(opacity * opacity);
    }
    return vertex;
}

typedef struct filling {
    lf_art_mesh_builder_t *builder;
    const lf_art_piece_t *piece;
    lf_art_vertex_t pattern;
    uint32_t first_vertex; // of the group
    uint32_t *last_made;   // from each stored vertex, so that polygons can share it
} filling_t;

static uint32_t add_corner(filling_t *filling, const lf_dat_polygon_t *polygon, uint32_t corner,
                           bool back)
{
    const lf_dat_vertex_t *stored = &filling->piece->mesh->vertices[polygon->corners[corner]];
    const bool own_uvs = back && polygon->sides == LF_DAT_BACK_OF_ITS_OWN;
    const lf_vec3_t scale = filling->piece->scale, at = stored->position, n = stored->normal;
    // The inverse transpose of the scale, times its determinant.
    const lf_vec3_t normal = {n.x * scale.y * scale.z, n.y * scale.x * scale.z,
                              n.z * scale.x * scale.y};

    lf_art_vertex_t vertex = filling->pattern;
    vertex.position = lf_vec3(at.x * scale.x, at.y * scale.y, at.z * scale.z);
    vertex.uv = lf_dat_corner_uv(stored, own_uvs ? polygon->back_uvs : polygon->front_uvs, corner);
    lf_art_pack_normal(back ? lf_vec3_negate(normal) : normal, vertex.normal);

    uint32_t *last = &filling->last_made[polygon->corners[corner]];
    lf_art_mesh_builder_t *builder = filling->builder;
    if (*last >= filling->first_vertex && *last < builder->vertices.count) {
        const lf_art_vertex_t *made = &builder->vertices.items[*last];
        if (made->uv.u == vertex.uv.u && made->uv.v == vertex.uv.v &&
            memcmp(made->normal, vertex.normal, sizeof vertex.normal) == 0)
            return *last;
    }
    *last = (uint32_t)builder->vertices.count;
    LF_ARRAY_PUSH(&builder->vertices, vertex);
    return *last;
}

static void add_side(filling_t *filling, const lf_dat_polygon_t *polygon, bool back)
{
    const uint32_t hub = add_corner(filling, polygon, 0, back);
    uint32_t previous = add_corner(filling, polygon, 1, back);
    for (uint32_t corner = 2; corner < polygon->corner_count; corner++) {
        const uint32_t next = add_corner(filling, polygon, corner, back);
        LF_ARRAY_PUSH(&filling->builder->indices, hub);
        LF_ARRAY_PUSH(&filling->builder->indices, back ? next : previous);
        LF_ARRAY_PUSH(&filling->builder->indices, back ? previous : next);
        previous = next;
    }
}

static int back_surface(const lf_dat_polygon_t *polygon)
{
    if (polygon->sides == LF_DAT_FRONT_ONLY)
        return -1;
    return polygon->sides == LF_DAT_BACK_LIKE_FRONT ? polygon->front_surface
                                                    : polygon->back_surface;
}

static void add_group(filling_t *filling, int surface_index)
{
    lf_art_mesh_builder_t *builder = filling->builder;
    const lf_art_piece_t *piece = filling->piece;
    const lf_dat_surface_t *surface = &piece->surfaces[surface_index];
    lf_art_group_t group = {.surface_texture = surface->surface_texture,
                            .dyed = piece->dyed,
                            .near = piece->near,
                            .far = piece->far,
                            .first_vertex = (uint32_t)builder->vertices.count,
                            .first_index = (uint32_t)builder->indices.count};
    filling->pattern = pattern_vertex(piece, surface, &group);
    filling->first_vertex = group.first_vertex;

    bool repeats = false;
    for (uint32_t i = 0; i < piece->mesh->polygon_count; i++) {
        const lf_dat_polygon_t *polygon = &piece->mesh->polygons[i];
        const bool front = polygon->front_surface == surface_index;
        const bool back = back_surface(polygon) == surface_index;
        if (front)
            add_side(filling, polygon, false);
        if (back)
            add_side(filling, polygon, true);
        repeats |= (front || back) && polygon->stippling;
    }
    for (size_t i = group.first_vertex; !repeats && i < builder->vertices.count; i++)
        builder->vertices.items[i].flags |= LF_ART_CLAMPED;

    group.vertex_count = (uint32_t)builder->vertices.count - group.first_vertex;
    group.index_count = (uint32_t)builder->indices.count - group.first_index;
    if (group.index_count)
        LF_ARRAY_PUSH(&builder->groups, group);
}

void lf_art_mesh_add(lf_art_mesh_builder_t *builder, const lf_art_piece_t *piece)
{
    if (!piece->mesh->drawing.node_count)
        return;
    filling_t filling = {.builder = builder, .piece = piece};
    filling.last_made = lf_alloc_array(piece->mesh->vertex_count + 1, sizeof(uint32_t));
    memset(filling.last_made, 0xFF, piece->mesh->vertex_count * sizeof(uint32_t));
    for (uint32_t i = 0; i < LF_MIN(piece->surface_count, INT16_MAX); i++) {
        const lf_dat_surface_t *surface = &piece->surfaces[i];
        if (surface->translucency < 1 && (surface->surface_texture || !piece->textured_only))
            add_group(&filling, (int)i);
    }
    free(filling.last_made);
}

lf_art_mesh_t lf_art_mesh_finish(lf_art_mesh_builder_t *builder, lf_arena_t *arena)
{
    lf_art_mesh_t mesh = {.vertex_count = (uint32_t)builder->vertices.count,
                          .index_count = (uint32_t)builder->indices.count,
                          .group_count = (uint32_t)builder->groups.count};
    mesh.vertices = LF_ARRAY_MOVE(&builder->vertices, arena);
    mesh.indices = LF_ARRAY_MOVE(&builder->indices, arena);
    mesh.groups = LF_ARRAY_MOVE(&builder->groups, arena);
    return mesh;
}

lf_dat_surface_t *lf_art_load_surfaces(const lf_dat_t *dat, const uint32_t *ids, uint32_t count,
                                       lf_arena_t *arena)
{
    lf_dat_surface_t *surfaces = LF_ARENA_NEW(arena, lf_dat_surface_t, count);
    for (uint32_t i = 0; i < count; i++) {
        if (lf_dat_load_surface(dat, ids[i], &surfaces[i], NULL) != LF_OK)
            surfaces[i] = (lf_dat_surface_t){.flags = LF_DAT_SURFACE_COLOUR, .colour = GREY};
    }
    return surfaces;
}

void lf_art_box_add(lf_art_box_t *box, lf_vec3_t point)
{
    const lf_vec3_t low = box->any ? box->low : point, high = box->any ? box->high : point;
    box->low = lf_vec3(LF_MIN(low.x, point.x), LF_MIN(low.y, point.y), LF_MIN(low.z, point.z));
    box->high = lf_vec3(LF_MAX(high.x, point.x), LF_MAX(high.y, point.y), LF_MAX(high.z, point.z));
    box->any = true;
}

lf_sphere_t lf_art_box_sphere(const lf_art_box_t *box)
{
    return (lf_sphere_t){lf_vec3_lerp(box->low, box->high, 0.5f),
                         lf_vec3_length(lf_vec3_sub(box->high, box->low)) / 2};
}
