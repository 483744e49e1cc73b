#include "demo/props/nature.h"

#include "base/random.h"
#include "demo/mesh/dress.h"
#include "demo/mesh/models.h"
#include "demo/pack.h"

enum {
    FAR_MESH_OFFSET = 0x80, // from a tree's GfxObj to its coarse one
    DEGRADE_INFO = 0x11000000,
    DEGRADE_AS_POSED = 1,

    CLUMPS = 7,
    PINE_TIERS = 6,
};

// Both count from 50 m away.
#define TREE_DETAIL_METRES 25.0f
#define UNDERGROWTH_SIGHT_METRES 70.0f

typedef struct tree {
    uint32_t setup;
    lf_material_t bark, leaves, sprays; // a conifer has no sprays
    float height, trunk_radius, crown_radius, crown_base;
} tree_t;

static const tree_t trees[] = {
    {LF_NATURE_OAK, LF_MATERIAL_BARK, LF_MATERIAL_LEAVES, LF_MATERIAL_BOUGH, 9, 0.45f, 4, 2.8f},
    {LF_NATURE_MAPLE, LF_MATERIAL_BARK, LF_MATERIAL_LEAVES_AUTUMN, LF_MATERIAL_BOUGH_AUTUMN, 8,
     0.3f, 3, 2.8f},
    {LF_NATURE_BIRCH, LF_MATERIAL_BARK_BIRCH, LF_MATERIAL_LEAVES_PALE, LF_MATERIAL_BOUGH_PALE, 9,
     0.2f, 2.1f, 3},
    {LF_NATURE_PINE, LF_MATERIAL_BARK, LF_MATERIAL_NEEDLES, LF_MATERIAL_NONE, 12, 0.32f, 2.9f,
     2.4f},
};

static lf_quat_t random_rotation(lf_random_t *random, float radians)
{
    const float x = lf_random_between(random, -radians, radians);
    const float y = lf_random_between(random, -radians, radians);
    return lf_quat_multiply(lf_quat_from_turn(lf_vec3(x, y, 0)),
                            lf_quat_from_heading(lf_random_between(random, 0, 360)));
}

static lf_span_t add_ball(lf_faces_t *faces, float radius, float half_height, int sides,
                          lf_material_t material)
{
    const lf_ring_t rings[] = {{0, -half_height},
                               {0.78f * radius, -0.62f * half_height},
                               {radius, 0.05f * half_height},
                               {0.68f * radius, 0.72f * half_height},
                               {0, half_height}};
    return lf_faces_turned(faces, rings, LF_COUNT(rings), sides, material);
}

static void add_trunk(lf_faces_t *faces, const tree_t *tree, int sides)
{
    const float radius = tree->trunk_radius;
    const lf_ring_t rings[] = {{1.7f * radius, -0.5f},
                               {radius, 0.6f},
                               {0.8f * radius, tree->crown_base},
                               {0, tree->height - 1}};
    lf_faces_turned(faces, rings, LF_COUNT(rings), sides, tree->bark);
}

// Upright cards in a star, lit as the ground is. Each side is a face of its own, because the back
// of a two-sided one would be lit from below.
static lf_span_t add_sprays(lf_faces_t *faces, int cards, float width, float height,
                            lf_material_t material)
{
    const size_t first = faces->count;
    for (int i = 0; i < 2 * cards; i++) {
        const lf_span_t card = lf_faces_picture(faces, lf_vec3(0, 0, 0), width, height, material);
        const float heading = 180 * (float)i / (float)cards;
        lf_span_move(card, &(lf_frame_t){.rotation = lf_quat_from_heading(heading)});
        for (int corner = 0; corner < card.items->count; corner++)
            card.items->corners[corner].normal = lf_vec3(0, 0, 1);
    }
    return lf_faces_from(faces, first);
}

// A ball of leaves round the origin, with sprays that fray its outline.
static lf_span_t add_clump(lf_faces_t *faces, const tree_t *tree, float radius, float half_height)
{
    const size_t first = faces->count;
    add_ball(faces, 0.85f * radius, 0.85f * half_height, 6, tree->leaves);
    lf_span_shift(add_sprays(faces, 2, 2.9f * radius, 2.9f * half_height, tree->sprays),
                  lf_vec3(0, 0, -1.45f * half_height));
    return lf_faces_from(faces, first);
}

// Clumps on branches, in a spiral up the crown.
static void add_broad_crown(lf_faces_t *faces, const tree_t *tree, lf_random_t *random)
{
    const float depth = tree->height - tree->crown_base;
    for (int i = 0; i < CLUMPS; i++) {
        const float up = powf((float)i / (CLUMPS - 1), 1.5f);
        const float radius = tree->crown_radius * lf_random_between(random, 0.5f, 0.64f);
        const float out = (tree->crown_radius - 0.8f * radius) * sqrtf(1 - up * up);
        const lf_vec3_t centre =
            lf_quat_rotate(lf_quat_from_heading(137.5f * (float)i),
                           lf_vec3(0, out, tree->crown_base + depth * (0.24f + 0.5f * up)));
        if (i < CLUMPS / 2 + 1)
            lf_faces_beam(faces, lf_vec3(0, 0, tree->crown_base - 0.5f), centre,
                          0.6f * tree->trunk_radius, tree->bark);
        lf_span_move(add_clump(faces, tree, radius, 0.27f * depth),
                     &(lf_frame_t){centre, random_rotation(random, 0.4f)});
    }
}

static void add_tiers(lf_faces_t *faces, const tree_t *tree, int tiers, int sides)
{
    const float step = (tree->height - tree->crown_base) / ((float)tiers + 0.9f);
    for (int i = 0; i < tiers; i++) {
        const float radius = tree->crown_radius * (1 - 0.85f * (float)i / (float)tiers);
        const float z = tree->crown_base + step * (float)i;
        const lf_ring_t rings[] = {{0, z + 0.4f}, {radius, z}, {radius, z}, {0, z + 1.9f * step}};
        lf_span_move(lf_faces_turned(faces, rings, LF_COUNT(rings), sides, tree->leaves),
                     &(lf_frame_t){.rotation = lf_quat_from_heading(25 * (float)i)});
    }
}

// Draws `near` within `metres`, and `far` beyond; a mesh of 0 draws nothing.
static void build_with_levels(lf_builder_t *builder, uint32_t near, lf_faces_t *faces, float metres,
                              uint32_t far)
{
    const uint32_t degrade = DEGRADE_INFO | (near & 0xFFFF);
    lf_build_gfxobj(builder, near,
                    &(lf_gfxobj_plan_t){.drawn = lf_faces_all(faces), .degrade = degrade});
    LF_ARRAY_FREE(faces);
    lf_writer_t *record = lf_builder_portal(builder, degrade);
    LF_PACK_U32(record, 2, near, DEGRADE_AS_POSED);
    LF_PACK_F32(record, 0, metres / 2, metres);
    LF_PACK_U32(record, far, DEGRADE_AS_POSED);
    LF_PACK_F32(record, metres, FLT_MAX, FLT_MAX);
}

static void build_tree(lf_builder_t *builder, const tree_t *tree)
{
    lf_random_t random = {tree->setup};
    lf_faces_t near = {0};
    lf_faces_t far = {0};
    add_trunk(&near, tree, 7);
    add_trunk(&far, tree, 3);
    if (tree->sprays == LF_MATERIAL_NONE) {
        add_tiers(&near, tree, PINE_TIERS, 9);
        add_tiers(&far, tree, PINE_TIERS / 2, 5);
    } else {
        const float half = (tree->height - tree->crown_base) / 2;
        add_broad_crown(&near, tree, &random);
        lf_span_shift(add_ball(&far, tree->crown_radius, half, 6, tree->leaves),
                      lf_vec3(0, 0, tree->crown_base + half));
    }
    const uint32_t mesh = lf_gfxobj_of(tree->setup);
    lf_build_drawn_gfxobj(builder, mesh + FAR_MESH_OFFSET, &far);
    build_with_levels(builder, mesh, &near, TREE_DETAIL_METRES, mesh + FAR_MESH_OFFSET);
    lf_build_setup(builder, tree->setup,
                   &(lf_setup_plan_t){.part_count = 1,
                                      .parts = &mesh,
                                      .cylinder = {tree->trunk_radius, tree->height - 2},
                                      .height = tree->height,
                                      .radius = tree->crown_radius});
}

// Lumps that lean on one another, lit facet by facet.
static void build_rock(lf_builder_t *builder, uint32_t setup, float radius)
{
    static const lf_sphere_t lumps[] = {
        {{0, 0, 0.25f}, 1}, {{0.6f, 0.3f, 0}, 0.62f}, {{-0.45f, -0.55f, 0}, 0.5f}};
    lf_random_t random = {setup};
    lf_faces_t faces = {0};
    for (const lf_sphere_t *lump = lumps; lump < lumps + LF_COUNT(lumps); lump++) {
        const float size = lump->radius * radius;
        lf_span_move(
            add_ball(&faces, 1.05f * size, 0.85f * size, 5, LF_MATERIAL_ROCK),
            &(lf_frame_t){lf_vec3_scale(lump->centre, radius), random_rotation(&random, 0.7f)});
    }
    lf_span_dress(lf_faces_all(&faces), LF_MATERIAL_ROCK);
    LF_ARRAY_EACH (lf_face_t, face, &faces)
        for (int i = 0; i < face->count; i++)
            face->corners[i].normal = face->plane.normal;

    const uint32_t mesh = lf_gfxobj_of(setup);
    lf_build_drawn_gfxobj(builder, mesh, &faces);
    lf_build_setup(builder, setup,
                   &(lf_setup_plan_t){.part_count = 1,
                                      .parts = &mesh,
                                      .spheres = {{{0, 0, 0.15f * radius}, radius}},
                                      .height = 1.15f * radius,
                                      .radius = radius});
}

static void build_undergrowth(lf_builder_t *builder, uint32_t setup, lf_faces_t *faces)
{
    const lf_bounds_t bounds = lf_span_bounds(lf_faces_all(faces));
    const uint32_t mesh = lf_gfxobj_of(setup);
    build_with_levels(builder, mesh, faces, UNDERGROWTH_SIGHT_METRES, 0);
    lf_build_setup(
        builder, setup,
        &(lf_setup_plan_t){
            .part_count = 1, .parts = &mesh, .height = bounds.high.z, .radius = bounds.high.x});
}

void lf_nature_build(lf_builder_t *builder)
{
    for (size_t i = 0; i < LF_COUNT(trees); i++)
        build_tree(builder, &trees[i]);
    build_rock(builder, LF_NATURE_BOULDER, 1.3f);
    build_rock(builder, LF_NATURE_ROCK, 0.6f);

    lf_faces_t faces = {0};
    lf_span_shift(add_ball(&faces, 0.85f, 0.65f, 6, LF_MATERIAL_LEAVES), lf_vec3(0, 0, 0.5f));
    add_sprays(&faces, 3, 2.3f, 1.6f, LF_MATERIAL_BOUGH);
    build_undergrowth(builder, LF_NATURE_BUSH, &faces);
    add_sprays(&faces, 3, 1, 0.7f, LF_MATERIAL_FLOWERS);
    build_undergrowth(builder, LF_NATURE_FLOWERS, &faces);
}
