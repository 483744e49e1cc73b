// The architecture, as the source tree's includes show it.
#include "support/test.h"

#include <fts.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/file.h"

typedef enum layer {
    PROTO,
    RUNTIME,
    ACTOR,
    PIPELINE,
    HOST_COMMON,
    HOST,
} layer_t;

typedef struct home {
    layer_t layer;
    char folder[64]; // such as "actors/pilot"
} home_t;

// `path` is from the top of the tree.
static home_t home_of(const char *path)
{
    const size_t top = strcspn(path, "/");
    const bool has_part = path[top] && strchr(path + top + 1, '/');
    home_t home = {HOST, ""};
    if (strncmp(path, "proto/", top + 1) == 0)
        home.layer = PROTO;
    else if (strncmp(path, "runtime/", top + 1) == 0)
        home.layer = RUNTIME;
    else if (strncmp(path, "actors/", top + 1) == 0)
        home.layer = has_part ? ACTOR : PIPELINE;
    else if (strncmp(path, "host-common/", top + 1) == 0)
        home.layer = HOST_COMMON;
    const size_t length = home.layer == ACTOR ? top + 1 + strcspn(path + top + 1, "/") : top;
    snprintf(home.folder, sizeof home.folder, "%.*s", (int)length, path);
    return home;
}

static bool may_include(const char *file, const char *header)
{
    const home_t from = home_of(file);
    const home_t to = home_of(header);
    return to.layer < from.layer || strcmp(from.folder, to.folder) == 0;
}

// NULL for a header that is generated. Release it with free().
static char *find_header(const char *name)
{
    static const char *const roots[] = {"runtime/", "actors/", ""};
    for (size_t i = 0; i < LF_COUNT(roots); i++) {
        char *path = lf_format("%s%s", roots[i], name);
        if (access(path, F_OK) == 0)
            return path;
        free(path);
    }
    return NULL;
}

// Gives the number of includes that it has judged.
static size_t check_file(const char *path)
{
    static const char directive[] = "\n#include \"";
    char *text = NULL;
    lf_error_t error;
    assert_ok(lf_file_read_text(path, SIZE_MAX, &text, &error), &error);
    size_t judged = 0;
    for (char *at = text; at && (at = strstr(at, directive));) {
        at += strlen(directive);
        const char *name = strsep(&at, "\"");
        char *header = find_header(name);
        if (strstr(name, "..") || (header && !may_include(path, header)))
            fail_msg("%s includes %s", path, name);
        judged += header != NULL;
        free(header);
    }
    free(text);
    return judged;
}

static void the_rule_refuses_each_wrong_way(LF_UNUSED void **state)
{
    assert_true(may_include("actors/pilot/script/tasks.c", "actors/pilot/bot.h"));
    assert_true(may_include("actors/pipeline.c", "actors/pilot/pilot.h"));
    assert_false(may_include("actors/pilot/bot.c", "actors/placement/placement.h"));
    assert_false(may_include("actors/pilot/bot.c", "actors/pipeline.h"));
    assert_false(may_include("runtime/scene/scene.c", "actors/placement/client.h"));
    assert_false(may_include("host-common/run.c", "host-headless/console.h"));
    assert_false(may_include("host-gfx/main.c", "host-headless/commands.h"));
}

static void includes_point_from_hosts_to_actors_to_the_runtime(LF_UNUSED void **state)
{
    assert_int_equal(chdir(LF_SOURCE_DIR), 0);
    const char *const tops[] = {"runtime",       "actors",   "host-common",
                                "host-headless", "host-gfx", NULL};
    FTS *tree = fts_open(lf_unconst(tops), FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    assert_non_null(tree);
    size_t judged = 0;
    for (const FTSENT *entry; (entry = fts_read(tree));) {
        const char *extension = strrchr(entry->fts_name, '.');
        if (extension && (strcmp(extension, ".c") == 0 || strcmp(extension, ".h") == 0))
            judged += check_file(entry->fts_path);
    }
    fts_close(tree);
    assert_true(judged > 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rule_refuses_each_wrong_way),
        cmocka_unit_test(includes_point_from_hosts_to_actors_to_the_runtime),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
