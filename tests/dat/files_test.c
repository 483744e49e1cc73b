// Folders and containers: as users have them, as large as retail's, and damaged.
#include <fcntl.h>
#include <unistd.h>

#include "dat/record.h"
#include "demo/builder.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/test.h"

#define PORTAL "client_portal.dat"
#define CELL "client_cell_1.dat"

// A file made by hand: blocks of 2 KB, so that its one node and each record take one.
enum {
    BLOCK_SIZE_AT = 0x144,
    DATA_SET_AT = 0x14C,
    ROOT_AT = 0x160,
    BLOCK_BYTES = 2048,
    NODE = 0x400,
    NODE_CHILDREN = NODE + 4,
    NODE_COUNT = NODE_CHILDREN + 248,
    ENTRY = NODE_COUNT + 4, // of a texture; the iteration's follows
    ENTRY_ID = ENTRY + 4,
    ENTRY_OFFSET = ENTRY + 8,
    ENTRY_SIZE = ENTRY + 12,
    ITERATION_BLOCK = NODE + BLOCK_BYTES,
    TEXTURE_BLOCK = ITERATION_BLOCK + BLOCK_BYTES,
    TEXTURE = 0x06000001,
};

#define PATCH(path, offset, ...)                                                                   \
    patch(path, offset, (const uint32_t[]){__VA_ARGS__}, sizeof((const uint32_t[]){__VA_ARGS__}))

static void patch(const char *path, off_t offset, const uint32_t *words, size_t size)
{
    const int file = open(path, O_WRONLY | O_CREAT, 0600);
    assert_int_equal(pwrite(file, words, size, offset), size);
    close(file);
}

static void put_texture(const char *path, uint32_t id, uint32_t block)
{
    PATCH(path, ENTRY, 3 << 16, id, block, 28, 0, 1);
    PATCH(path, block, 0, id, 0, 1, 1, LF_DAT_A8R8G8B8, 4, 0xFF102030);
}

static const char *make_file(void *folder, const char *name, uint32_t data_set)
{
    const char *path = lf_scratch_text(folder, name, "");
    PATCH(path, 0x140, 0x5442, BLOCK_BYTES, 0, data_set);
    PATCH(path, ROOT_AT, NODE);
    PATCH(path, NODE_COUNT, 2);
    put_texture(path, TEXTURE, TEXTURE_BLOCK);
    PATCH(path, ENTRY + 24, 1 << 16, LF_DAT_ITERATION_ID, ITERATION_BLOCK, 12, 0, 1);
    PATCH(path, ITERATION_BLOCK, 0, 100 * data_set, -(100 * data_set), 1);
    return path;
}

// Gives the portal file's path.
static const char *make_world(void *folder)
{
    make_file(folder, CELL, 2);
    return make_file(folder, PORTAL, 1);
}

static lf_dat_t *open_ok(const char *path)
{
    lf_dat_t *dat = NULL;
    lf_error_t error;
    assert_ok(lf_dat_open(path, &dat, &error), &error);
    return dat;
}

static lf_status_t load_texture(const char *folder, uint32_t id, lf_error_t *error)
{
    lf_dat_t *dat = NULL;
    lf_arena_t arena = {0};
    lf_dat_texture_t texture;
    lf_status_t status = lf_dat_open(folder, &dat, error);
    if (status == LF_OK)
        status = lf_dat_load_texture(dat, id, &arena, &texture, error);
    lf_arena_free(&arena);
    lf_dat_close(dat);
    return status;
}

static void check_one_line(const char *folder, const char *name, const char *cause)
{
    lf_process_t verify = lf_process_run(LF_ARGS(LF_HEADLESS, "dat", "verify", "--dat", folder));
    assert_exit_code(&verify, 1);
    assert_int_equal(lf_count_lines(verify.err), 1);
    assert_contains(verify.err, folder);
    assert_contains(verify.err, name);
    assert_contains(verify.err, cause);
    lf_process_free(&verify);
}

static void names_match_in_any_case_and_a_file_stands_for_its_folder(void **state)
{
    make_file(*state, "CLIENT_CELL_1.DAT", 2);
    make_file(*state, "client_local_english.dat", 3);
    lf_dat_t *dat = open_ok(make_file(*state, "Client_Portal.dat", 1));
    assert_int_equal(lf_dat_iteration(dat, LF_DAT_PORTAL), 100);
    assert_int_equal(lf_dat_iteration(dat, LF_DAT_CELL), 200);
    assert_int_equal(lf_dat_iteration(dat, LF_DAT_LANGUAGE), 300);
    assert_int_equal(lf_dat_iteration(dat, LF_DAT_HIGHRES), 0);
    assert_null(lf_dat_path(dat, LF_DAT_HIGHRES));
    lf_dat_close(dat);
}

static void the_highres_file_is_optional_and_supplies_missing_textures(void **state)
{
    lf_error_t error;
    make_world(*state);
    assert_ok(load_texture(*state, TEXTURE, &error), &error);
    assert_int_equal(load_texture(*state, TEXTURE + 1, &error), LF_NOT_FOUND);
    put_texture(make_file(*state, "client_highres.dat", 1), TEXTURE + 1, TEXTURE_BLOCK);
    assert_ok(load_texture(*state, TEXTURE + 1, &error), &error);
}

static void a_missing_file_is_named_with_its_folder(void **state)
{
    check_one_line(lf_scratch_path(*state, "nowhere"), PORTAL, "No such file");
    make_file(*state, PORTAL, 1);
    check_one_line(*state, CELL, "there is no");
}

static void the_older_format_is_named(void **state)
{
    lf_scratch_text(*state, "portal.dat", "");
    check_one_line(*state, "portal.dat", "older format");
    PATCH(lf_scratch_path(*state, PORTAL), 0x12C, 0x5442);
    check_one_line(*state, PORTAL, "older format");
}

static void a_file_that_is_empty_or_cut_short_gives_one_line(void **state)
{
    const char *portal = make_world(*state);
    PATCH(portal, BLOCK_SIZE_AT + 4, 3 * BLOCK_BYTES);
    assert_int_equal(truncate(portal, TEXTURE_BLOCK + 10), 0);
    check_one_line(*state, PORTAL, "cut short");
    assert_int_equal(truncate(portal, 0), 0);
    check_one_line(*state, PORTAL, "not a DAT file");
}

static void each_kind_of_damage_is_named(void **state)
{
    static const struct {
        uint32_t offset, word;
        const char *cause;
    } damages[] = {
        {BLOCK_SIZE_AT, 4, "blocks of 4 bytes"},
        {DATA_SET_AT, 2, "renamed"},
        {ROOT_AT, 0xFFFFFFFE, "leaves the file"},
        {NODE_COUNT, 62, "too many entries"},
        {ENTRY_ID, 0xFFFFFFFF, "out of order"},
        {ENTRY, 1, "compressed"},
        {ENTRY_OFFSET, 0, "ends early"},
        {ENTRY_OFFSET, 0x7FFFFFFF, "leaves the file"},
        {ENTRY_SIZE, 0xFFFFFFFF, "the limit is"},
        {ENTRY_SIZE, 27, "it ends early"},
        {TEXTURE_BLOCK, 0x80000000, "free block"},
        {TEXTURE_BLOCK + 4, TEXTURE + 1, "another record's id"},
        {ITERATION_BLOCK + 4, 101, "iteration 0xFFFF0001 is damaged"},
    };
    for (size_t i = 0; i < LF_COUNT(damages); i++) {
        lf_error_t error;
        PATCH(make_world(*state), damages[i].offset, damages[i].word);
        assert_int_not_equal(load_texture(*state, TEXTURE, &error), LF_OK);
        assert_contains(error.text, PORTAL);
        assert_contains(error.text, damages[i].cause);
    }
}

static void a_directory_that_loops_is_refused(void **state)
{
    const char *portal = make_world(*state);
    PATCH(portal, NODE_CHILDREN, NODE, NODE, NODE);
    check_one_line(*state, PORTAL, "out of order");
    PATCH(portal, NODE_COUNT, 0);
    check_one_line(*state, PORTAL, "too deep");
}

static void a_record_a_gigabyte_into_the_file_is_read(void **state)
{
    lf_error_t error;
    put_texture(make_world(*state), TEXTURE, (1 << 30) + NODE);
    assert_ok(load_texture(*state, TEXTURE, &error), &error);
}

static void the_fingerprint_follows_the_content_and_not_the_path(void **state)
{
    uint64_t prints[3];
    for (size_t i = 0; i < LF_COUNT(prints); i++) {
        const char *portal = make_world(*state);
        if (i == 2)
            PATCH(portal, ITERATION_BLOCK, 0, 101, -101);
        lf_dat_t *dat = open_ok(i == 0 ? portal : *state);
        prints[i] = lf_dat_fingerprint(dat);
        lf_dat_close(dat);
    }
    assert_true(prints[0] == prints[1] && prints[1] != prints[2]);
}

static void cells_are_counted_from_the_directory(void **state)
{
    enum {
        RETAILS_MOST = 4213,
    };
    lf_builder_t builder = {0};
    lf_error_t error;
    for (uint32_t i = 0; i < RETAILS_MOST; i++)
        lf_builder_cell(&builder, 0x00070100 + i);
    lf_builder_cell(&builder, 0x0007FFFE);
    lf_builder_cell(&builder, 0x00080100);
    assert_ok(lf_builder_save(&builder, *state, &error), &error);
    lf_builder_free(&builder);

    lf_dat_t *dat = open_ok(*state);
    const uint32_t want[] = {0, RETAILS_MOST, 1, 0};
    for (size_t i = 0; i < LF_COUNT(want); i++) {
        uint32_t count;
        assert_ok(lf_dat_count_env_cells(dat, (uint16_t)(6 + i), &count, &error), &error);
        assert_int_equal(count, want[i]);
    }
    lf_dat_close(dat);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(names_match_in_any_case_and_a_file_stands_for_its_folder),
        lf_scratch_test(the_highres_file_is_optional_and_supplies_missing_textures),
        lf_scratch_test(a_missing_file_is_named_with_its_folder),
        lf_scratch_test(the_older_format_is_named),
        lf_scratch_test(a_file_that_is_empty_or_cut_short_gives_one_line),
        lf_scratch_test(each_kind_of_damage_is_named),
        lf_scratch_test(a_directory_that_loops_is_refused),
        lf_scratch_test(a_record_a_gigabyte_into_the_file_is_read),
        lf_scratch_test(the_fingerprint_follows_the_content_and_not_the_path),
        lf_scratch_test(cells_are_counted_from_the_directory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
