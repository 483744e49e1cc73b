// The architecture, as the source tree's includes show it.
#include "support/test.h"

#include <fts.h>
#include <regex.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/file.h"
#include "support/scratch.h"

// From the bottom up. A file may include from its own part and from lower ones. Each folder that
// an asterisk matches is a part of its own.
static const char *const layers[] = {
    "runtime/base/",
    "runtime/game/",
    "runtime/geom/",
    "runtime/metrics/",
    "runtime/actor/",
    "runtime/codec/",
    "runtime/dat/",
    "runtime/wire/",
    "runtime/collision/",
    "runtime/motion/",
    "runtime/path/",
    "runtime/route/",
    "runtime/demo/",
    "runtime/proto_values/",
    "runtime/scene/",
    "runtime/model/",
    "runtime/navigation/",
    "runtime/script/",
    "runtime/art/",
    "actors/*",
    "actors/",
    "host-common/",
    "host-*",
    "bench/",
    "tests/",
};

typedef struct part {
    size_t layer;
    size_t folder_length; // of the start of the path that names it
} part_t;

// `path` is from the top of the tree.
static part_t part_of(const char *path)
{
    for (size_t layer = 0; layer < LF_COUNT(layers); layer++) {
        const size_t fixed = strcspn(layers[layer], "*");
        if (strncmp(path, layers[layer], fixed) != 0)
            continue;
        const char *end = layers[layer][fixed] ? strchr(path + fixed, '/') : path + fixed - 1;
        if (end)
            return (part_t){layer, (size_t)(end - path) + 1};
    }
    fail_msg("%s is in a folder that has no place among the layers", path);
    return (part_t){0};
}

// Where the header lies, or NULL if it is generated or a library's. Release it with free().
static char *find_header(const char *name)
{
    static const char *const roots[] = {"runtime/", "actors/", "tests/", ""};
    for (size_t i = 0; i < LF_COUNT(roots); i++) {
        char *path = lf_format("%s%s", roots[i], name);
        if (access(path, F_OK) == 0)
            return path;
        free(path);
    }
    return NULL;
}

static bool may_include(const char *file, const char *name)
{
    if (strstr(name, ".."))
        return false;
    char *header = find_header(name);
    if (!header)
        return true;
    const part_t from = part_of(file), to = part_of(header);
    const bool same_part = to.layer == from.layer && strncmp(file, header, to.folder_length) == 0;
    free(header);
    return same_part || to.layer < from.layer;
}

// Prints the file's wrong includes, and gives their number.
static size_t check_file(const char *path, const regex_t *directive)
{
    char *text = NULL;
    lf_error_t error;
    assert_ok(lf_file_read_text(path, SIZE_MAX, &text, &error), &error);
    size_t wrong = 0;
    regmatch_t match[2];
    for (char *rest = text, *line; (line = strsep(&rest, "\n"));) {
        if (!strchr(line, '#') || regexec(directive, line, LF_COUNT(match), match, 0) != 0)
            continue;
        line[match[1].rm_eo] = '\0';
        if (!may_include(path, line + match[1].rm_so)) {
            print_message("%s must not include %s\n", path, line + match[1].rm_so);
            wrong++;
        }
    }
    free(text);
    return wrong;
}

static size_t count_wrong_includes(const char *top)
{
    assert_int_equal(chdir(top), 0);
    regex_t directive;
    assert_int_equal(regcomp(&directive, "^ *# *include *[\"<]([^\">]+)", REG_EXTENDED), 0);
    const char *const folders[] = {"runtime",  "actors", "host-common", "host-headless",
                                   "host-gfx", "bench",  NULL};
    FTS *tree = fts_open(lf_unconst(folders), FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    assert_non_null(tree);

    size_t wrong = 0;
    for (const FTSENT *entry; (entry = fts_read(tree));) {
        assert_int_not_equal(entry->fts_info, FTS_NS);
        const char *extension = strrchr(entry->fts_name, '.');
        if (extension && (strcmp(extension, ".c") == 0 || strcmp(extension, ".h") == 0))
            wrong += check_file(entry->fts_path, &directive);
    }
    fts_close(tree);
    regfree(&directive);
    return wrong;
}

static void includes_point_from_hosts_to_actors_to_the_runtime(LF_UNUSED void **state)
{
    assert_int_equal(count_wrong_includes(LF_SOURCE_DIR), 0);
}

static void make_small_tree(void *top)
{
    static const char *const folders[] = {"runtime/base",     "runtime/dat", "actors/pilot",
                                          "actors/placement", "host-common", "host-headless",
                                          "host-gfx",         "bench",       "tests/support"};
    for (size_t i = 0; i < LF_COUNT(folders); i++) {
        lf_error_t error;
        assert_ok(lf_folder_make(lf_scratch_path(top, folders[i]), &error), &error);
        char *header = lf_format("%s/a.h", folders[i]);
        lf_scratch_text(top, header, "");
        free(header);
    }
    lf_scratch_text(top, "actors/pipeline.h", "");
}

static void each_wrong_way_is_caught(void **top)
{
    static const struct {
        const char *file, *text;
        size_t wrong;
    } cases[] = {
        {"actors/pilot/a.c", "#include \"pilot/a.h\"\n#include \"dat/a.h\"\n#include <math.h>", 0},
        {"actors/pipeline.c", "#include \"pipeline.h\"\n#include \"pilot/a.h\"", 0},
        {"actors/pilot/a.c", "#include \"placement/a.h\"", 1},
        {"actors/pilot/a.c", "\n#  include <placement/a.h>\n#include \"pipeline.h\"", 2},
        {"actors/pilot/a.c", "#include \"../placement/a.h\"", 1},
        {"runtime/base/b.h", "#include \"dat/a.h\"", 1},
        {"runtime/dat/a.c", "#include \"pilot/a.h\"\n#include \"support/a.h\"", 2},
        {"host-common/a.c", "#include \"host-headless/a.h\"", 1},
        {"host-gfx/a.c", "#include \"host-common/a.h\"\n#include \"host-headless/a.h\"", 1},
    };
    make_small_tree(*top);
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        const char *path = lf_scratch_text(*top, cases[i].file, cases[i].text);
        assert_int_equal(count_wrong_includes(*top), cases[i].wrong);
        assert_int_equal(unlink(path), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(includes_point_from_hosts_to_actors_to_the_runtime),
        lf_scratch_test(each_wrong_way_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
