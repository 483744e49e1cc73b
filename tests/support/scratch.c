#include "support/scratch.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/arena.h"
#include "support/test.h"

// Where a window keeps its layout and its screenshots. No test sees the user's, or another test's.
static const char *const homes[] = {"XDG_STATE_HOME", "XDG_DATA_HOME"};

typedef struct scratch {
    char path[PATH_MAX]; // first, so that the state reads as the path
    lf_arena_t names;
    const char *outer_homes[LF_COUNT(homes)];
} scratch_t;

int lf_scratch_setup(void **state)
{
    scratch_t *scratch = lf_alloc(sizeof *scratch);
    const char *parent = getenv("TMPDIR");
    snprintf(scratch->path, sizeof scratch->path, "%s/landfall-test-XXXXXX",
             parent ? parent : "/tmp");
    *state = scratch;
    if (!mkdtemp(scratch->path))
        return -1;
    for (size_t i = 0; i < LF_COUNT(homes); i++) {
        const char *outer = getenv(homes[i]);
        scratch->outer_homes[i] = outer ? lf_arena_text(&scratch->names, outer, strlen(outer)) : "";
        setenv(homes[i], lf_scratch_path(scratch, homes[i]), true);
    }
    return 0;
}

static int remove_entry(const char *path, LF_UNUSED const struct stat *facts, LF_UNUSED int kind,
                        LF_UNUSED struct FTW *place)
{
    return remove(path);
}

int lf_scratch_teardown(void **state)
{
    scratch_t *scratch = *state;
    const int result = nftw(scratch->path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    for (size_t i = 0; i < LF_COUNT(homes); i++)
        setenv(homes[i], scratch->outer_homes[i], true);
    lf_arena_free(&scratch->names);
    free(scratch);
    return result;
}

const char *lf_scratch_path(void *folder, const char *name)
{
    scratch_t *scratch = folder;
    char *path = lf_format("%s/%s", scratch->path, name);
    const char *kept = lf_arena_text(&scratch->names, path, strlen(path));
    free(path);
    return kept;
}

const char *lf_scratch_write(void *folder, const char *name, const void *bytes, size_t size)
{
    const char *path = lf_scratch_path(folder, name);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *lf_scratch_text(void *folder, const char *name, const char *text)
{
    return lf_scratch_write(folder, name, text, strlen(text));
}
