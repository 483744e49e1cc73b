// The saved servers and the folder chooser. None of it needs a display.
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "host-gfx/start/folders.h"
#include "host-gfx/start/servers.h"
#include "support/scratch.h"
#include "support/test.h"

#define VERSION_1 LF_TEST_DATA "/servers/version-1.json"

static char *text_of(const char *path)
{
    char *text;
    lf_error_t error;
    assert_ok(lf_file_read_text(path, LF_SERVERS_MAX_BYTES, &text, &error), &error);
    return text;
}

static void assert_is_the_sample(const char *path)
{
    lf_saved_servers_t servers = {0};
    lf_error_t error;
    assert_ok(lf_servers_load(path, &servers, &error), &error);
    assert_int_equal(servers.count, 2);
    assert_string_equal(servers.items[0].address, "play.example.org:9050");
    assert_string_equal(servers.items[0].account, "Zoë");
    assert_string_equal(servers.items[0].dat, "/home/zoe/Games/Asheron's Call");
    assert_true(servers.items[0].remembers_password);
    assert_string_equal(servers.items[1].dat, "");
    assert_false(servers.items[1].remembers_password);
    LF_ARRAY_FREE(&servers);
}

static void version_1_opens_whole_however_it_was_saved(void **state)
{
    assert_is_the_sample(VERSION_1);
    char *text = text_of(VERSION_1), windows[1024] = "\xEF\xBB\xBF", *end = windows + 3;
    for (const char *at = text; *at; *end++ = *at++) {
        if (*at == '\n')
            *end++ = '\r';
    }
    assert_is_the_sample(lf_scratch_text(*state, "windows.json", windows));
    free(text);
}

static void a_change_keeps_what_another_window_has_saved(void **state)
{
    const char *path = lf_scratch_path(*state, "new/folder/servers.json");
    const lf_saved_server_t one = {"one", "Ann", "", false}, two = {"two", "Bob", "/dats", true},
                            again = {"ONE", "ann", "/other", false};
    lf_saved_servers_t mine = {0}, theirs = {0};
    lf_error_t error;
    assert_ok(lf_servers_change(path, NULL, &one, &mine, &error), &error);
    assert_ok(lf_servers_change(path, NULL, &two, &theirs, &error), &error);
    assert_ok(lf_servers_change(path, NULL, &again, &mine, &error), &error);
    assert_ok(lf_servers_load(path, &theirs, &error), &error);
    assert_int_equal(theirs.count, 2);
    assert_string_equal(theirs.items[0].dat, "/other");
    assert_true(theirs.items[1].remembers_password);
    struct stat facts;
    assert_int_equal(stat(path, &facts), 0);
    assert_int_equal(facts.st_mode & 077, 0);

    assert_ok(lf_servers_change(path, &one, NULL, &mine, &error), &error);
    assert_int_equal(mine.count, 1);
    assert_string_equal(mine.items[0].address, "two");
    LF_ARRAY_FREE(&mine);
    LF_ARRAY_FREE(&theirs);
}

static void a_file_that_cannot_be_read_is_named_and_left_as_it_is(void **state)
{
    static const char *const cases[][2] = {
        {"{\"version\": 2, \"servers\": []}", "a later release"},
        {"{\"servers\": []}", "it needs"},
        {"{\"version\": 1,\n\"servers\": [hunter2", "line 2 is not JSON"},
        {"{\"version\": 1, \"servers\": [{\"address\": \"a\"}]}", "server 1: "},
        {"{\"version\": 1, \"servers\": [{\"address\": \"a\", \"account\": \"b\", \"password\": "
         "\"hunter2\"}]}",
         "password"},
    };
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        const char *path = lf_scratch_text(*state, "servers.json", cases[i][0]);
        lf_saved_servers_t servers = {0};
        lf_error_t error;
        assert_int_not_equal(lf_servers_change(path, NULL,
                                               &(lf_saved_server_t){"x", "y", "", false}, &servers,
                                               &error),
                             LF_OK);
        assert_contains(error.text, path);
        assert_contains(error.text, cases[i][1]);
        assert_null(strstr(error.text, "hunter2"));
        char *text = text_of(path);
        assert_string_equal(text, cases[i][0]);
        free(text);
    }
}

static void the_chooser_lists_folders_and_says_what_it_finds(void **state)
{
    static const char *const names[] = {".wine", "broken", "Zed"};
    for (size_t i = 0; i < LF_COUNT(names); i++)
        assert_int_equal(mkdir(lf_scratch_path(*state, names[i]), 0700), 0);
    assert_int_equal(symlink(LF_TEST_WORLD, lf_scratch_path(*state, "Game")), 0);
    lf_scratch_text(*state, "broken/client_portal.dat", "no DAT file");
    lf_scratch_text(*state, "a file", "");
    setenv("HOME", *state, true);

    lf_folder_listing_t listing = {0};
    lf_folders_list(&listing, "");
    assert_int_equal(listing.finding.status, LF_NOT_FOUND);
    assert_contains(listing.finding.words.text, "; choose the game's folder.");
    static const char *const order[] = {"broken", "Game", "Zed", ".wine"};
    assert_int_equal(listing.folders.count, LF_COUNT(order));
    for (size_t i = 0; i < LF_COUNT(order); i++) {
        assert_string_equal(listing.folders.items[i].name, order[i]);
        assert_int_equal(listing.folders.items[i].has_dats, i < 2);
    }
    lf_folders_list(&listing, "~/broken");
    assert_int_equal(listing.finding.status, LF_CORRUPT);
    lf_folders_list(&listing, "~/Game/client_portal.dat");
    assert_contains(listing.finding.words.text, "Found the game's files: portal ");
    lf_folders_clear(&listing);

    setenv("OPENAC_DAT_DIR", LF_TEST_WORLD, true);
    assert_contains(lf_folders_examine("").words.text, "Found the game's files in " LF_TEST_WORLD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(version_1_opens_whole_however_it_was_saved),
        lf_scratch_test(a_change_keeps_what_another_window_has_saved),
        lf_scratch_test(a_file_that_cannot_be_read_is_named_and_left_as_it_is),
        lf_scratch_test(the_chooser_lists_folders_and_says_what_it_finds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
