// The box index and the lone polygon are shortcuts: they must find what the stored tree does.
#include "base/random.h"
#include "collision/shape/bsp.h"
#include "demo/mesh/models.h"
#include "demo/mesh/solids.h"
#include "field.h"

typedef struct reference {
    const lf_dat_mesh_t *mesh;
    lf_arena_t *arena;
    lf_sphere_t sphere;
    LF_ARRAY(lf_polygon_t) touched;
} reference_t;

// The plain descent of the stored tree.
static void descend(reference_t *reference, const lf_dat_bsp_t *node)
{
    if (!node || !lf_spheres_overlap(&node->sphere, &reference->sphere))
        return;
    for (uint32_t i = 0; i < node->polygon_count; i++) {
        const lf_polygon_t polygon =
            lf_polygon_build(&reference->mesh->physics_polygons[node->polygons[i]],
                             reference->mesh->vertices, reference->arena);
        if (lf_polygon_touches(&polygon, &reference->sphere))
            LF_ARRAY_PUSH(&reference->touched, polygon);
    }
    const float height = lf_plane_distance(&node->plane, reference->sphere.centre);
    const float reach = reference->sphere.radius - LF_EPSILON;
    if (height > -reach)
        descend(reference, node->front);
    if (height < reach)
        descend(reference, node->back);
}

static bool same_polygon(const lf_polygon_t *a, const lf_polygon_t *b)
{
    return lf_vec3_near(a->plane.normal, b->plane.normal) &&
           lf_vec3_near(a->edges[0].start, b->edges[0].start);
}

// Gives whether the sphere touches anything. A walk may give a lone polygon just once.
static bool check_walk(const lf_bsp_t *bsp, const reference_t *reference)
{
    lf_bsp_walk_t walk;
    assert_int_equal(lf_bsp_walk_start(&walk, bsp, reference->sphere, LF_ALL_GROUPS),
                     reference->touched.count > 0);
    const lf_polygon_t *polygon = NULL;
    LF_ARRAY_EACH (const lf_polygon_t, want, &reference->touched) {
        if (walk.stage != LF_WALK_ALONE)
            polygon = lf_bsp_walk_next(&walk);
        assert_non_null(polygon);
        assert_true(same_polygon(polygon, want));
    }
    assert_null(lf_bsp_walk_next(&walk));
    return polygon;
}

static void check_mesh(const lf_field_t *field, uint32_t id, bool grouped, lf_random_t *random)
{
    lf_arena_t arena = {0};
    lf_dat_gfxobj_t gfxobj;
    assert_int_equal(lf_dat_load_gfxobj(field->dat, id, &arena, &gfxobj, NULL), LF_OK);
    const lf_bsp_t *bsp = lf_bsp_build(&gfxobj.mesh, &arena);
    assert_non_null(bsp);
    assert_int_equal(bsp->group_shift > 0, grouped);

    const lf_sphere_t bounds = bsp->root->bounds;
    int touching = 0;
    for (int i = 0; i < 1000; i++) {
        const lf_vec3_t offset = {lf_random_between(random, -1, 1),
                                  lf_random_between(random, -1, 1),
                                  lf_random_between(random, -1, 1)};
        reference_t reference = {
            .mesh = &gfxobj.mesh,
            .arena = &arena,
            .sphere = {lf_vec3_add_scaled(bounds.centre, offset, bounds.radius),
                       lf_random_between(random, 0.1f, i % 20 ? 1 : 3 * bounds.radius)},
        };
        descend(&reference, gfxobj.mesh.physics_bsp);
        touching += check_walk(bsp, &reference);
        LF_ARRAY_FREE(&reference.touched);
    }
    assert_in_range(touching, 30, 970);
    lf_arena_free(&arena);
}

static void a_walk_meets_the_polygons_that_a_plain_descent_does_in_its_order(void **state)
{
    const uint32_t spindle = 0x01000F00;
    const lf_ring_t rings[] = {{0, 0},       {1.5f, 0.5f}, {2.3f, 1.3f}, {2.5f, 2},
                               {2.3f, 2.7f}, {1.5f, 3.5f}, {0, 4}};
    lf_builder_t builder = {0};
    lf_faces_t faces = {0};
    const lf_span_t body = lf_faces_lathe(&faces, rings, LF_COUNT(rings), 25, 0x08000001);
    lf_build_gfxobj(&builder, spindle, &(lf_gfxobj_plan_t){.drawn = body, .solid = body});
    LF_ARRAY_FREE(&faces);
    lf_field_copy_records(*state, &builder);
    lf_field_switch(*state, &builder);

    const uint64_t seed = 11;
    print_message("seed %d\n", (int)seed);
    lf_random_t random = {seed};
    check_mesh(*state, spindle, true, &random);
    check_mesh(*state, TABLE, false, &random);
    check_mesh(*state, 0x0100010B, false, &random); // stairs
    check_mesh(*state, 0x01000110, false, &random); // a cottage
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_field_test(a_walk_meets_the_polygons_that_a_plain_descent_does_in_its_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
