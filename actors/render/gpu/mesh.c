#include "render/gpu/mesh.h"

// The least alpha that passes the test.
enum {
    CUTOFF = 200,
    INDEXED_CUTOFF = 100,
};

// Where a vertex's picture lies is known only once that is on the GPU, so these follow the
// vertices.
typedef struct picture_input {
    uint8_t layer, cutoff;
    uint8_t flags, place;
    float edge; // a texel, as a share of its side
} picture_input_t;

static const lf_gpu_input_t vertex_inputs[] = {
    {0, 3, GL_FLOAT, LF_AS_FLOAT, offsetof(lf_art_vertex_t, position)},
    {1, 2, GL_FLOAT, LF_AS_FLOAT, offsetof(lf_art_vertex_t, uv)},
    {2, 3, GL_BYTE, LF_AS_SHARE, offsetof(lf_art_vertex_t, normal)},
    {3, 1, GL_UNSIGNED_BYTE, LF_AS_INTEGER, offsetof(lf_art_vertex_t, part)},
    {4, 4, GL_UNSIGNED_BYTE, LF_AS_SHARE, offsetof(lf_art_vertex_t, tint)},
    {5, 3, GL_UNSIGNED_BYTE, LF_AS_SHARE, offsetof(lf_art_vertex_t, glow)},
};

static const lf_gpu_input_t picture_inputs[] = {
    {6, 4, GL_UNSIGNED_BYTE, LF_AS_INTEGER, offsetof(picture_input_t, layer)},
    {7, 1, GL_FLOAT, LF_AS_FLOAT, offsetof(picture_input_t, edge)},
};

static const lf_gpu_input_t instance_inputs[] = {
    {8, 4, GL_FLOAT, LF_AS_FLOAT, offsetof(lf_gpu_instance_t, origin)},
    {9, 4, GL_FLOAT, LF_AS_FLOAT, offsetof(lf_gpu_instance_t, rotation)},
    {10, 4, GL_INT, LF_AS_INTEGER, offsetof(lf_gpu_instance_t, first_part)},
    {11, 4, GL_FLOAT, LF_AS_FLOAT, offsetof(lf_gpu_instance_t, opacity)},
    {12, 2, GL_FLOAT, LF_AS_FLOAT, offsetof(lf_gpu_instance_t, scroll)},
};

static void upload_vertices(const lf_art_mesh_t *art, const lf_page_slot_t *slots)
{
    picture_input_t *pictures = lf_alloc_array(art->vertex_count + 1, sizeof *pictures);
    for (uint32_t g = 0; g < art->group_count; g++) {
        const lf_art_group_t *group = &art->groups[g];
        const uint8_t cutoff = slots[g].indexed ? INDEXED_CUTOFF : CUTOFF;
        const uint8_t lacking = slots[g].array ? 0 : LF_ART_TEXTURED;
        for (uint32_t i = group->first_vertex; i < group->first_vertex + group->vertex_count; i++)
            pictures[i] = (picture_input_t){.layer = slots[g].layer,
                                            .cutoff = group->alpha_tested ? cutoff : 0,
                                            .flags = art->vertices[i].flags & ~lacking,
                                            .place = slots[g].place,
                                            .edge = 1.0f / LF_MAX(slots[g].side, 1)};
    }

    const size_t vertex_bytes = art->vertex_count * sizeof *art->vertices;
    const size_t picture_bytes = art->vertex_count * sizeof *pictures;
    glBufferData(GL_ARRAY_BUFFER, vertex_bytes + picture_bytes, NULL, GL_STATIC_DRAW);
    glBufferSubData(GL_ARRAY_BUFFER, 0, vertex_bytes, art->vertices);
    glBufferSubData(GL_ARRAY_BUFFER, vertex_bytes, picture_bytes, pictures);
    free(pictures);

    lf_gpu_point_inputs(vertex_inputs, LF_COUNT(vertex_inputs), sizeof *art->vertices, 0);
    lf_gpu_point_inputs(picture_inputs, LF_COUNT(picture_inputs), sizeof *pictures, vertex_bytes);
    lf_gpu_enable_inputs(vertex_inputs, LF_COUNT(vertex_inputs), 0);
    lf_gpu_enable_inputs(picture_inputs, LF_COUNT(picture_inputs), 0);
    lf_gpu_enable_inputs(instance_inputs, LF_COUNT(instance_inputs), 1);
}

typedef struct member {
    const lf_art_group_t *group;
    uint32_t shelf;
} member_t;

// Plain colours come last among their kind, to join whichever batch is before them. Blended groups
// keep the order in which they are stored.
static int by_batch(const void *a, const void *b)
{
    const member_t *first = a, *second = b;
    if (first->group->blend != second->group->blend)
        return first->group->blend < second->group->blend ? -1 : 1;
    if (first->shelf != second->shelf && first->group->blend != LF_ART_BLENDED)
        return first->shelf > second->shelf ? -1 : 1;
    return first->group < second->group ? -1 : 1;
}

typedef LF_ARRAY(uint32_t) indices_t;

static void join(lf_level_t *level, const member_t *member, const lf_art_mesh_t *art,
                 indices_t *indices)
{
    const lf_art_group_t *group = member->group;
    lf_batch_t *last =
        level->batches.count ? &level->batches.items[level->batches.count - 1] : NULL;
    if (last && last->blend == group->blend && (!member->shelf || last->shelf == member->shelf))
        last->index_count += group->index_count;
    else
        LF_ARRAY_PUSH(&level->batches, (lf_batch_t){group->blend, member->shelf,
                                                    (uint32_t)indices->count, group->index_count});
    level->has_blended |= group->blend == LF_ART_BLENDED;
    level->has_solid |= group->blend != LF_ART_BLENDED;
    level->covers |=
        group->vertex_count && !(art->vertices[group->first_vertex].flags & LF_ART_ADDITIVE);

    LF_ARRAY_RESERVE(indices, group->index_count);
    memcpy(indices->items + indices->count, art->indices + group->first_index,
           group->index_count * sizeof *art->indices);
    indices->count += group->index_count;
}

// Opaque faces pass the alpha test too, so a tree's trunk is drawn with its leaves.
static void join_opaque_to_cut_out(lf_level_t *level)
{
    lf_batch_t *batches = level->batches.items;
    for (size_t i = 1; i < level->batches.count; i++) {
        lf_batch_t *opaque = &batches[i - 1];
        if (opaque->blend != LF_ART_OPAQUE || batches[i].blend != LF_ART_CUT_OUT ||
            (opaque->shelf && opaque->shelf != batches[i].shelf))
            continue;
        batches[i].first_index = opaque->first_index;
        batches[i].index_count += opaque->index_count;
        LF_ARRAY_REMOVE(&level->batches, i - 1, 1);
        return;
    }
}

// Parts change their meshes at different distances, and each change begins a level of the whole.
static float next_change(const lf_art_mesh_t *art, float after)
{
    float next = INFINITY;
    for (const lf_art_group_t *group = art->groups; group < art->groups + art->group_count;
         group++) {
        if (group->far > after)
            next = fminf(next, group->near > after ? group->near : group->far);
    }
    return next;
}

static void upload_levels(lf_gpu_mesh_t *mesh, const lf_art_mesh_t *art,
                          const lf_page_slot_t *slots)
{
    member_t *members = lf_alloc_array(art->group_count + 1, sizeof *members);
    for (uint32_t i = 0; i < art->group_count; i++)
        members[i] = (member_t){&art->groups[i], slots[i].shelf};
    qsort(members, art->group_count, sizeof *members, by_batch);

    indices_t indices = {0};
    float near = 0;
    while (near < INFINITY) {
        lf_level_t level = {.far = next_change(art, near), .vertex_array = mesh->vertex_array};
        for (uint32_t i = 0; i < art->group_count; i++) {
            if (members[i].group->near <= near && near < members[i].group->far)
                join(&level, &members[i], art, &indices);
        }
        join_opaque_to_cut_out(&level);
        LF_ARRAY_PUSH(&mesh->levels, level);
        near = level.far;
        if (level.batches.count)
            mesh->vanishes = level.far;
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices.count * sizeof *indices.items, indices.items,
                 GL_STATIC_DRAW);
    LF_ARRAY_FREE(&indices);
    free(members);
}

void lf_gpu_mesh_upload(lf_gpu_mesh_t *mesh, const lf_art_mesh_t *art, const lf_page_slot_t *slots)
{
    *mesh = (lf_gpu_mesh_t){0};
    glGenVertexArrays(1, &mesh->vertex_array);
    glGenBuffers(1, &mesh->vertex_buffer);
    glGenBuffers(1, &mesh->index_buffer);
    glBindVertexArray(mesh->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->vertex_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->index_buffer);
    upload_vertices(art, slots);
    upload_levels(mesh, art, slots);
}

void lf_gpu_mesh_free(lf_gpu_mesh_t *mesh)
{
    if (!mesh->vertex_array)
        return;
    glDeleteVertexArrays(1, &mesh->vertex_array);
    glDeleteBuffers(1, &mesh->vertex_buffer);
    glDeleteBuffers(1, &mesh->index_buffer);
    LF_ARRAY_EACH (lf_level_t, level, &mesh->levels)
        LF_ARRAY_FREE(&level->batches);
    LF_ARRAY_FREE(&mesh->levels);
}

const lf_level_t *lf_gpu_mesh_level(const lf_gpu_mesh_t *mesh, float detail_distance)
{
    LF_ARRAY_EACH (lf_level_t, level, &mesh->levels) {
        if (detail_distance < level->far)
            return level->batches.count ? level : NULL;
    }
    return NULL;
}

void lf_level_bind(const lf_level_t *level, size_t first_instance)
{
    glBindVertexArray(level->vertex_array);
    lf_gpu_point_inputs(instance_inputs, LF_COUNT(instance_inputs), sizeof(lf_gpu_instance_t),
                        first_instance * sizeof(lf_gpu_instance_t));
}
