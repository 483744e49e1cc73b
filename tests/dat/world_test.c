// The test world, against what ACE reads from it.
#include <pthread.h>
#include <stb_image.h>
#include <string.h>

#include "base/random.h"
#include "dat/image.h"
#include "dat/record_json.h"
#include "support/cases.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/test.h"

enum {
    WORLD_RECORDS = 382,
};

static int open_world(void **state)
{
    return lf_dat_open(LF_TEST_WORLD, (lf_dat_t **)state, NULL) != LF_OK;
}

static int close_world(void **state)
{
    lf_dat_close(*state);
    return 0;
}

#define world_test(test) cmocka_unit_test_setup_teardown(test, open_world, close_world)

static bool same_float(double want, double got)
{
    return (float)want == (float)got;
}

static void show_prints_every_record_as_ace_reads_it(LF_UNUSED void **state)
{
    lf_process_t show =
        lf_process_run(LF_ARGS(LF_HEADLESS, "dat", "show", "--json", "--dat", (LF_TEST_WORLD)));
    assert_exit_code(&show, 0);
    json_t *cases = lf_cases_load(LF_TEST_WORLD "/records.jsonl");
    assert_int_equal(lf_count_lines(show.out), json_array_size(cases));

    const char *line = show.out;
    size_t index;
    json_t *want;
    json_array_foreach (cases, index, want) {
        json_t *got = json_loads(line, JSON_DISABLE_EOF_CHECK, NULL);
        json_object_update(want, json_object_get(want, "expect"));
        json_object_del(want, "expect");
        assert_true(lf_cases_agree(json_string_value(json_object_get(want, "id")), want, got,
                                   (lf_comparison_t){.same_number = same_float}));
        json_decref(got);
        line = strchr(line, '\n') + 1;
    }
    json_decref(cases);
    lf_process_free(&show);
}

// ACE widens five bits by shifting alone, and rounds the blends of DXT its own way.
static int channel_tolerance(json_int_t format)
{
    if (format == LF_DAT_R5G6B5)
        return 7;
    return format == LF_DAT_DXT1 || format == LF_DAT_DXT3 || format == LF_DAT_DXT5 ? 2 : 0;
}

static void check_texture(const lf_dat_t *dat, json_t *want)
{
    uint32_t id = 0;
    assert_true(lf_json_read_id(json_object_get(want, "id"), &id));
    lf_arena_t arena = {0};
    lf_image_t image;
    lf_error_t error;
    assert_ok(lf_dat_load_image(dat, id, &arena, &image, &error), &error);
    assert_int_equal(image.width, json_integer_value(json_object_get(want, "width")));
    assert_int_equal(image.height, json_integer_value(json_object_get(want, "height")));

    const int tolerance = channel_tolerance(json_integer_value(json_object_get(want, "format")));
    size_t index;
    json_t *pixel;
    json_array_foreach (json_object_get(want, "pixels"), index, pixel) {
        int x, y, r, g, b, a;
        assert_int_equal(json_unpack(pixel, "[iiiiii]", &x, &y, &r, &g, &b, &a), 0);
        const lf_rgba_t got = image.pixels[y * image.width + x];
        if (LF_MAX(LF_MAX(abs(got.r - r), abs(got.g - g)), LF_MAX(abs(got.b - b), abs(got.a - a))) >
            tolerance)
            fail_msg("texture 0x%08X differs at %d, %d", id, x, y);
    }
    lf_arena_free(&arena);
}

static void textures_have_the_pixels_that_ace_decodes(void **state)
{
    json_t *cases = lf_cases_load(LF_TEST_DATA "/textures.jsonl");
    size_t index;
    json_t *want;
    json_array_foreach (cases, index, want)
        check_texture(*state, want);
    json_decref(cases);
}

static void export_writes_the_finest_level_that_exists(void **state)
{
    const char *path = lf_scratch_path(*state, "wall.png");
    lf_process_t export = lf_process_run(
        LF_ARGS(LF_HEADLESS, "dat", "export", "5000004", path, "--dat", (LF_TEST_WORLD)));
    assert_exit_code(&export, 0);
    int width, height, channels;
    assert_true(stbi_info(path, &width, &height, &channels));
    assert_int_equal(width, 256);
    assert_int_equal(channels, 4);
    lf_process_free(&export);
}

static void the_command_names_what_is_wrong_with_its_operands(LF_UNUSED void **state)
{
    static const struct {
        const char *action, *id;
        int exit_code;
        const char *message;
    } mistakes[] = {
        {"show", "0x02FFFFFF", 1, "has a record 0x02FFFFFF"},
        {"show", "human", 2, "'human' is not an id"},
        {"export", "0x06000001", 2, "FILE.png"},
        {"list", "0x06000001", 2, "'list' is not ls"},
    };
    for (size_t i = 0; i < LF_COUNT(mistakes); i++) {
        lf_process_t tool = lf_process_run(LF_ARGS(LF_HEADLESS, "dat", mistakes[i].action,
                                                   mistakes[i].id, "--dat", (LF_TEST_WORLD)));
        assert_exit_code(&tool, mistakes[i].exit_code);
        assert_contains(tool.err, mistakes[i].message);
        lf_process_free(&tool);
    }
}

static void a_load_refuses_an_id_of_another_type(void **state)
{
    lf_arena_t arena = {0};
    lf_dat_gfxobj_t gfxobj;
    lf_dat_landblock_t terrain;
    lf_error_t error;
    assert_int_equal(lf_dat_load_gfxobj(*state, 0x02000001, &arena, &gfxobj, &error), LF_NOT_FOUND);
    assert_int_equal(lf_dat_load_landblock(*state, 0x1234, &terrain, &error), LF_NOT_FOUND);
    assert_contains(error.text, "client_cell_1.dat has no landblock 0x1234FFFF");
}

static void a_cell_is_checked_against_its_environment(void **state)
{
    lf_arena_t arena = {0};
    lf_dat_env_cell_t cell;
    lf_dat_environment_t environment;
    const lf_dat_cell_struct_t *shape = NULL;
    lf_error_t error;
    assert_ok(lf_dat_load_env_cell(*state, 0xA9B40109, &arena, &cell, &error), &error);
    assert_ok(lf_dat_load_environment(*state, cell.environment, &arena, &environment, &error),
              &error);
    assert_ok(lf_dat_env_cell_struct(&cell, &environment, &shape, &error), &error);
    assert_ptr_equal(shape, &environment.structs[0]);

    cell.portal_count = 1;
    cell.portals = &(lf_dat_cell_portal_t){.polygon = 9999};
    assert_int_equal(lf_dat_env_cell_struct(&cell, &environment, &shape, &error), LF_CORRUPT);
    cell.portal_count = 0;
    cell.struct_index = environment.struct_count;
    assert_int_equal(lf_dat_env_cell_struct(&cell, &environment, &shape, &error), LF_CORRUPT);
    lf_arena_free(&arena);
}

typedef struct pass {
    const lf_dat_t *dat;
    lf_random_t random;
    uint32_t count;
} pass_t;

static void visit_all(pass_t *pass, lf_dat_visit_t *visit)
{
    lf_dat_each(pass->dat, LF_DAT_PORTAL, 0, UINT32_MAX, visit, pass, NULL);
    lf_dat_each(pass->dat, LF_DAT_CELL, 0, UINT32_MAX, visit, pass, NULL);
}

static lf_status_t find_and_decode(void *context, const lf_dat_entry_t *entry, lf_error_t *error)
{
    pass_t *pass = context;
    lf_arena_t arena = {0};
    lf_dat_entry_t found;
    lf_dat_record_t record;
    pass->count += lf_dat_find(pass->dat, entry->file, entry->id, &found, error) == LF_OK &&
                   lf_dat_load_entry(pass->dat, &found, &arena, &record, error) == LF_OK;
    lf_arena_free(&arena);
    return LF_OK;
}

static void *read_everything(void *pass)
{
    visit_all(pass, find_and_decode);
    return NULL;
}

static void threads_read_the_same_files_at_once(void **state)
{
    pthread_t threads[3];
    pass_t passes[LF_COUNT(threads)];
    for (size_t i = 0; i < LF_COUNT(threads); i++) {
        passes[i] = (pass_t){.dat = *state};
        assert_int_equal(pthread_create(&threads[i], NULL, read_everything, &passes[i]), 0);
    }
    for (size_t i = 0; i < LF_COUNT(threads); i++) {
        pthread_join(threads[i], NULL);
        assert_int_equal(passes[i].count, WORLD_RECORDS);
    }
}

static lf_status_t decode(const lf_dat_entry_t *entry, const uint8_t *bytes)
{
    lf_arena_t arena = {0};
    lf_dat_record_t record;
    uint8_t *exact = lf_copy(bytes, entry->size); // so that a sanitizer sees a read past the end
    const lf_status_t status = lf_dat_decode(entry, exact, &arena, &record, NULL);
    assert_true(arena.reserved <= 32 * (size_t)entry->size + 8192);
    free(exact);
    lf_arena_free(&arena);
    return status;
}

static lf_status_t damage_and_decode(void *context, const lf_dat_entry_t *entry, lf_error_t *error)
{
    pass_t *pass = context;
    uint8_t *bytes;
    assert_int_equal(lf_dat_read(pass->dat, entry, &bytes, error), LF_OK);
    for (int round = 0; round < 10; round++) {
        lf_dat_entry_t cut = *entry;
        cut.size = lf_random_below(&pass->random, entry->size);
        assert_int_equal(decode(&cut, bytes), LF_CORRUPT);

        // Counts lie mostly near the start.
        const uint32_t at = lf_random_below(&pass->random, cut.size + 1) >> round % 4 * 2;
        const uint8_t before = bytes[at];
        bytes[at] = (uint8_t)lf_random_u32(&pass->random);
        decode(entry, bytes);
        bytes[at] = before;
    }
    free(bytes);
    pass->count++;
    return LF_OK;
}

static void damaged_records_fail_in_bounded_memory(void **state)
{
    pass_t pass = {.dat = *state, .random = {20170131}};
    print_message("seed %llu\n", (unsigned long long)pass.random.state);
    visit_all(&pass, damage_and_decode);
    assert_int_equal(pass.count, WORLD_RECORDS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(show_prints_every_record_as_ace_reads_it),
        world_test(textures_have_the_pixels_that_ace_decodes),
        lf_scratch_test(export_writes_the_finest_level_that_exists),
        cmocka_unit_test(the_command_names_what_is_wrong_with_its_operands),
        world_test(a_load_refuses_an_id_of_another_type),
        world_test(a_cell_is_checked_against_its_environment),
        world_test(threads_read_the_same_files_at_once),
        world_test(damaged_records_fail_in_bounded_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
