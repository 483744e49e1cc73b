// What a viewer asks of a world: the lines of what it collides with, and what is in sight.
#include "collision/camera.h"
#include "collision/outline.h"
#include "field.h"

typedef struct extent {
    int lines;
    lf_vec3_t low, high;
} extent_t;

#define NO_EXTENT ((extent_t){0, {INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static void take_in(extent_t *extent, lf_vec3_t point)
{
    extent->low = lf_vec3(fminf(extent->low.x, point.x), fminf(extent->low.y, point.y),
                          fminf(extent->low.z, point.z));
    extent->high = lf_vec3(fmaxf(extent->high.x, point.x), fmaxf(extent->high.y, point.y),
                           fmaxf(extent->high.z, point.z));
}

static void note_line(void *context, lf_vec3_t from, lf_vec3_t to)
{
    extent_t *extent = context;
    extent->lines++;
    take_in(extent, from);
    take_in(extent, to);
}

static extent_t solids_near(const lf_field_t *field, lf_position_t position, float metres)
{
    extent_t extent = NO_EXTENT;
    lf_outline_solids(field->world, &position, metres, (lf_tracing_t){note_line, &extent});
    return extent;
}

static void a_land_cell_is_its_four_edges_once_it_is_loaded(void **state)
{
    lf_field_t *field = *state;
    extent_t extent = NO_EXTENT;
    lf_outline_cell(field->world, 0xA9B40040, (lf_tracing_t){note_line, &extent});
    assert_int_equal(extent.lines, 0);
    lf_field_install(field, TOWN);
    lf_outline_cell(field->world, 0xA9B40040, (lf_tracing_t){note_line, &extent});
    assert_int_equal(extent.lines, 4);
    assert_vec3_near(extent.low, 168, 168, 94, 0);
    assert_vec3_near(extent.high, 192, 192, 94, 0);
}

static void a_crate_on_a_border_is_traced_once_and_only_from_near(void **state)
{
    lf_field_t *field = *state;
    lf_field_object(field, CRATE, 0, lf_at(0xA9B40025, 96.2f, 100, 94));
    const extent_t extent = solids_near(field, lf_at(0xA9B40025, 98, 100, 94), 4);
    assert_int_equal(extent.lines, 6 * 4);
    assert_vec3_near(extent.low, 95.7f, 99.5f, 94, 0.001);
    assert_vec3_near(extent.high, 96.7f, 100.5f, 95, 0.001);
    assert_int_equal(solids_near(field, lf_at(0xA9B40025, 102, 100, 94), 4).lines, 0);
}

static void a_barrel_is_its_cylinder(void **state)
{
    lf_field_t *field = *state;
    lf_field_object(field, BARREL, 0, lf_at(0xA9B40025, 100, 100, 94));
    const extent_t extent = solids_near(field, lf_at(0xA9B40025, 102, 100, 94), 4);
    assert_vec3_near(extent.low, 99.6f, 99.6f, 94, 0.001);
    assert_vec3_near(extent.high, 100.4f, 100.4f, 95.1f, 0.001);
}

static void a_wall_or_the_ground_hides_a_point_and_a_crate_does_not(void **state)
{
    lf_field_t *field = *state;
    lf_field_object(field, CRATE, 0, lf_at(0xA9B40025, 100, 102, 94));
    const lf_position_t in_the_open = lf_at(0xA9B40025, 100, 100, 94.5f);
    assert_true(lf_camera_sees(field->world, &in_the_open, lf_vec3(0, 5, 0)));
    assert_false(lf_camera_sees(field->world, &in_the_open, lf_vec3(0, 5, -1)));

    const lf_position_t behind_a_house = lf_at(0xA9B4002E, 134, 143, 95);
    assert_false(lf_camera_sees(field->world, &behind_a_house, lf_vec3(-2.6f, -16.6f, 0)));
    assert_true(lf_camera_sees(field->world, &behind_a_house, lf_vec3(0, 5, 0)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_field_test(a_land_cell_is_its_four_edges_once_it_is_loaded),
        lf_field_test(a_crate_on_a_border_is_traced_once_and_only_from_near),
        lf_field_test(a_barrel_is_its_cylinder),
        lf_field_test(a_wall_or_the_ground_hides_a_point_and_a_crate_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
