// The architecture, as the source tree's includes show it.
#include "support/test.h"

#include <fts.h>
#include <regex.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/arena.h"
#include "base/array.h"
#include "base/file.h"
#include "support/scratch.h"

// From the bottom up. A file may include from its own part and from lower ones. Each folder that
// an asterisk matches is a part of its own.
static const char *const layers[] = {
    "runtime/base/",
    "runtime/game/",
    "runtime/geom/",
    "runtime/metrics/",
    "runtime/rpc/",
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
    "runtime/store/",
    "runtime/art/",
    "actors/*",
    "actors/",
    "host-common/",
    "host-*",
    "bench/",
    "tests/",
};

// Inside each of these, includes point one way too.
static const char *const acyclic_folders[] = {
    "runtime/model/", "runtime/navigation/", "runtime/script/",
    "actors/pilot/",  "actors/render/",      "actors/sandbox/",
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

typedef struct include {
    const char *file; // from the top of the tree
    const char *name; // as the directive has it
} include_t;

// Every #include of a tree, but for those of its tests.
typedef struct includes {
    LF_ARRAY(include_t) all;
    lf_arena_t texts;
} includes_t;

static const char *keep(includes_t *includes, const char *text, size_t length)
{
    return lf_arena_text(&includes->texts, text, length);
}

static void read_file(includes_t *includes, const char *path, const regex_t *directive)
{
    char *text = NULL;
    lf_error_t error;
    assert_ok(lf_file_read_text(path, SIZE_MAX, &text, &error), &error);
    const char *file = keep(includes, path, strlen(path));
    regmatch_t match[2];
    for (char *rest = text, *line; (line = strsep(&rest, "\n"));) {
        if (!strchr(line, '#') || regexec(directive, line, LF_COUNT(match), match, 0) != 0)
            continue;
        const char *name = keep(includes, line + match[1].rm_so, match[1].rm_eo - match[1].rm_so);
        LF_ARRAY_PUSH(&includes->all, (include_t){file, name});
    }
    free(text);
}

// Leaves `top` as the working directory.
static includes_t read_includes(const char *top)
{
    assert_int_equal(chdir(top), 0);
    regex_t directive;
    assert_int_equal(regcomp(&directive, "^ *# *include *[\"<]([^\">]+)", REG_EXTENDED), 0);
    const char *const folders[] = {"runtime",  "actors", "host-common", "host-headless",
                                   "host-gfx", "bench",  NULL};
    FTS *tree = fts_open(lf_unconst(folders), FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    assert_non_null(tree);

    includes_t includes = {0};
    for (const FTSENT *entry; (entry = fts_read(tree));) {
        assert_int_not_equal(entry->fts_info, FTS_NS);
        const char *extension = strrchr(entry->fts_name, '.');
        if (extension && (strcmp(extension, ".c") == 0 || strcmp(extension, ".h") == 0))
            read_file(&includes, entry->fts_path, &directive);
    }
    fts_close(tree);
    regfree(&directive);
    return includes;
}

static void free_includes(includes_t *includes)
{
    LF_ARRAY_FREE(&includes->all);
    lf_arena_free(&includes->texts);
}

// Prints each of them too.
static size_t count_wrong_includes(const char *top)
{
    includes_t includes = read_includes(top);
    size_t wrong = 0;
    LF_ARRAY_EACH (const include_t, include, &includes.all) {
        if (!may_include(include->file, include->name)) {
            print_message("%s must not include %s\n", include->file, include->name);
            wrong++;
        }
    }
    free_includes(&includes);
    return wrong;
}

// ---- Cycles. A module is NAME.c with NAME.h, and depends on whatever either of them includes.

typedef struct module {
    char *name; // its path, without the extension
    LF_ARRAY(size_t) needs;
    bool on_path, searched;
} module_t;

typedef struct graph {
    LF_ARRAY(module_t) modules;
    LF_ARRAY(size_t) path; // of the search, from where it began
} graph_t;

// Adds the module if it is new.
static size_t module_of(graph_t *graph, const char *file)
{
    char *name = lf_format("%.*s", (int)(strrchr(file, '.') - file), file);
    for (size_t i = 0; i < graph->modules.count; i++) {
        if (strcmp(graph->modules.items[i].name, name) == 0) {
            free(name);
            return i;
        }
    }
    LF_ARRAY_PUSH(&graph->modules, (module_t){.name = name});
    return graph->modules.count - 1;
}

// As the compiler does, this looks beside the including file first.
static char *find_included(const include_t *include)
{
    const int folder_length = (int)(strrchr(include->file, '/') - include->file);
    char *beside = lf_format("%.*s/%s", folder_length, include->file, include->name);
    if (access(beside, F_OK) == 0)
        return beside;
    free(beside);
    return find_header(include->name);
}

static graph_t graph_of(const includes_t *includes, const char *folder)
{
    graph_t graph = {0};
    LF_ARRAY_EACH (const include_t, include, &includes->all) {
        if (strncmp(include->file, folder, strlen(folder)) != 0)
            continue;
        const size_t from = module_of(&graph, include->file);
        char *header = find_included(include);
        const size_t to = header ? module_of(&graph, header) : from;
        if (to != from)
            LF_ARRAY_PUSH(&graph.modules.items[from].needs, to);
        free(header);
    }
    return graph;
}

// The search's path from `first` on, and back to it.
static char *describe_cycle(const graph_t *graph, size_t first)
{
    char *text = lf_strdup(graph->modules.items[first].name);
    for (size_t i = graph->path.count, index = SIZE_MAX; index != first;) {
        index = graph->path.items[--i];
        char *longer = lf_format("%s -> %s", graph->modules.items[index].name, text);
        free(text);
        text = longer;
    }
    return text;
}

static char *search_from(graph_t *graph, size_t index)
{
    module_t *module = &graph->modules.items[index];
    if (module->on_path)
        return describe_cycle(graph, index);
    if (module->searched)
        return NULL;
    module->on_path = module->searched = true;
    LF_ARRAY_PUSH(&graph->path, index);
    char *cycle = NULL;
    for (size_t i = 0; i < module->needs.count && !cycle; i++)
        cycle = search_from(graph, module->needs.items[i]);
    graph->path.count--;
    module->on_path = false;
    return cycle;
}

// One cycle among the folder's modules, as "a -> b -> a", or NULL. Release it with free().
static char *find_cycle(const includes_t *includes, const char *folder)
{
    graph_t graph = graph_of(includes, folder);
    if (!graph.modules.count)
        fail_msg("%s has no modules", folder);
    char *cycle = NULL;
    for (size_t i = 0; i < graph.modules.count && !cycle; i++)
        cycle = search_from(&graph, i);
    LF_ARRAY_EACH (module_t, module, &graph.modules) {
        free(module->name);
        LF_ARRAY_FREE(&module->needs);
    }
    LF_ARRAY_FREE(&graph.modules);
    LF_ARRAY_FREE(&graph.path);
    return cycle;
}

// ---- Tests

static void the_game_layers_modules_form_no_cycle(LF_UNUSED void **state)
{
    includes_t includes = read_includes(LF_SOURCE_DIR);
    size_t cycles = 0;
    for (size_t i = 0; i < LF_COUNT(acyclic_folders); i++) {
        char *cycle = find_cycle(&includes, acyclic_folders[i]);
        if (cycle)
            print_message("these modules include each other in a cycle: %s\n", cycle);
        cycles += cycle != NULL;
        free(cycle);
    }
    free_includes(&includes);
    assert_int_equal(cycles, 0);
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

// The modules are a, b and features/c. `parts` are the steps of the cycle, if there is one.
static void each_kind_of_cycle_is_caught_and_named(void **top)
{
#define A "actors/pilot/a"
#define B "actors/pilot/b"
#define C "actors/pilot/features/c"
#define USES(name) "#include \"" name ".h\"\n"
    static const struct {
        const char *a_c, *b_c, *b_h, *c_h;
        const char *parts[3];
    } cases[] = {
        {USES("pilot/a") USES("pilot/b") USES("pilot/features/c"),
         USES("pilot/b"),
         USES("pilot/features/c"),
         USES("base/a"),
         {NULL}},
        {USES("pilot/b"), USES("pilot/a"), "", "", {A " -> " B, B " -> " A}},
        {USES("b"), "", USES("a"), "", {A " -> " B, B " -> " A}},
        {USES("pilot/b"),
         USES("pilot/features/c"),
         "",
         USES("pilot/a"),
         {A " -> " B, B " -> " C, C " -> " A}},
    };
    make_small_tree(*top);
    lf_error_t error;
    assert_ok(lf_folder_make(lf_scratch_path(*top, "actors/pilot/features"), &error), &error);
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        lf_scratch_text(*top, A ".c", cases[i].a_c);
        lf_scratch_text(*top, B ".c", cases[i].b_c);
        lf_scratch_text(*top, B ".h", cases[i].b_h);
        lf_scratch_text(*top, C ".h", cases[i].c_h);
        includes_t includes = read_includes(*top);
        char *cycle = find_cycle(&includes, "actors/pilot/");
        assert_int_equal(cycle != NULL, cases[i].parts[0] != NULL);
        for (size_t j = 0; j < LF_COUNT(cases[i].parts) && cases[i].parts[j]; j++)
            assert_contains(cycle, cases[i].parts[j]);
        free(cycle);
        free_includes(&includes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(includes_point_from_hosts_to_actors_to_the_runtime),
        lf_scratch_test(each_wrong_way_is_caught),
        cmocka_unit_test(the_game_layers_modules_form_no_cycle),
        lf_scratch_test(each_kind_of_cycle_is_caught_and_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
