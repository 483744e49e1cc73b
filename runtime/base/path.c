#include "base/path.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"

enum {
    MAX_LINKS = 40, // as the kernel follows
};

int lf_path_descriptor(const char *resolved)
{
    char *folder = lf_format("/proc/%d/fd/", (int)getpid());
    const size_t length = strlen(folder);
    char *end = NULL;
    const long number =
        strncmp(resolved, folder, length) == 0 ? strtol(resolved + length, &end, 10) : -1;
    free(folder);
    return end && end > resolved + length && !*end && number <= INT_MAX ? (int)number : -1;
}

// Resolves all but the last name.
static char *resolve_folder(const char *path)
{
    const char *slash = strrchr(path, '/');
    char *given = slash ? lf_format("%.*s/", (int)(slash - path), path) : lf_strdup(".");
    char *folder = realpath(given, NULL);
    char *resolved =
        folder ? lf_format("%s/%s", folder[1] ? folder : "", slash ? slash + 1 : path) : NULL;
    free(given);
    free(folder);
    return resolved;
}

char *lf_path_resolve(const char *path)
{
    char *resolved = resolve_folder(path);
    for (int links = 0; resolved && links < MAX_LINKS; links++) {
        char link[PATH_MAX] = "";
        if (lf_path_descriptor(resolved) >= 0 || readlink(resolved, link, sizeof link - 1) < 0)
            return resolved;
        char *next = link[0] == '/' ? lf_strdup(link) : lf_format("%s/%s", dirname(resolved), link);
        free(resolved);
        resolved = resolve_folder(next);
        free(next);
    }
    if (resolved)
        errno = ELOOP;
    free(resolved);
    return NULL;
}

bool lf_path_is_same(const char *path, const char *other_path)
{
    struct stat one, other;
    const bool exists = stat(path, &one) == 0;
    if (exists != (stat(other_path, &other) == 0))
        return false;
    if (exists)
        return (S_ISREG(one.st_mode) || S_ISFIFO(one.st_mode)) && lf_is_one_inode(&one, &other);
    char *resolved = lf_path_resolve(path), *other_resolved = lf_path_resolve(other_path);
    const bool same = resolved && other_resolved && strcmp(resolved, other_resolved) == 0;
    free(resolved);
    free(other_resolved);
    return same;
}

// FNV-1a.
uint64_t lf_path_hash(const char *path)
{
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (; *path; path++)
        hash = (hash ^ (uint8_t)*path) * UINT64_C(0x100000001B3);
    return hash;
}
