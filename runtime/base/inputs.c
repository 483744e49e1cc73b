#include "base/inputs.h"

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <pthread.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/map.h"
#include "base/path.h"

typedef struct kind {
    const char *what;
    const char *pattern;   // of its whole path, in any letter case
    const char *signature; // or else the four bytes at `offset`
    off_t offset;
    bool may_be_printed;
} kind_t;

static const kind_t kinds[] = {
    {"a DAT file", .signature = "BT\0\0", .offset = 0x140},
    {"a DAT file", .signature = "BT\0\0", .offset = 0x12C}, // before June 2005
    {"a DAT file", .pattern = "*/client_portal.dat"},
    {"a DAT file", .pattern = "*/client_cell_1.dat"},
    {"a DAT file", .pattern = "*/client_highres.dat"},
    {"a DAT file", .pattern = "*/client_local_English.dat"},
    {"a packet capture", .signature = "\xD4\xC3\xB2\xA1"},
    {"a packet capture", .signature = "\xA1\xB2\xC3\xD4"},
    {"a packet capture", .signature = "\x4D\x3C\xB2\xA1"},
    {"a packet capture", .signature = "\xA1\xB2\x3C\x4D"},
    {"a packet capture", .signature = "\x0A\x0D\x0D\x0A"},
    {"the demo world's cache", .pattern = "*/landfall/demo.lock"},
    {"the settings", .pattern = "*/landfall/settings.ini"},
    {"a store", .signature = "LFst", .offset = 68},
    {"a store", .pattern = "*/landfall/store.sqlite"},
    {"a Lua script", .pattern = "*.lua", .may_be_printed = true},
    {"a route", .pattern = "*.nav", .may_be_printed = true},
    {"a route", .signature = "uTan", .may_be_printed = true},
};

// Paths, and not inodes: an editor gives a file a new one, and the old one goes to another file.
static lf_map_t paths; // by hash
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

void lf_inputs_add(const char *path)
{
    const uint64_t key = lf_path_hash(path);
    pthread_mutex_lock(&lock);
    if (!lf_map_get(&paths, key))
        lf_map_put(&paths, key, lf_strdup(path));
    pthread_mutex_unlock(&lock);
}

void lf_inputs_add_beside(const char *path, const char *pattern)
{
    char *copy = lf_strdup(path);
    const char *folder = dirname(copy);
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        if (fnmatch(pattern, entry->d_name, 0) == 0) {
            char *found = lf_format("%s/%s", folder, entry->d_name);
            lf_inputs_add(found);
            free(found);
        }
    }
    if (listing)
        closedir(listing);
    free(copy);
}

static bool is_read(const char *path)
{
    bool found = false;
    pthread_mutex_lock(&lock);
    LF_MAP_EACH (const char, input, &paths)
        found = found || lf_path_is_same(path, input);
    pthread_mutex_unlock(&lock);
    return found;
}

static bool has_signature(const char *path, const kind_t *kind)
{
    struct stat facts;
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode))
        return false;
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    char found[4];
    const bool has = pread(descriptor, found, sizeof found, kind->offset) == sizeof found &&
                     memcmp(found, kind->signature, sizeof found) == 0;
    close(descriptor);
    return has;
}

// As it is given, and with its links followed.
static bool has_name(const char *path, const kind_t *kind)
{
    char *given = lf_format("/%s", path), *real = realpath(path, NULL);
    if (!real)
        real = lf_path_resolve(path);
    const bool has = fnmatch(kind->pattern, given, FNM_CASEFOLD) == 0 ||
                     (real && fnmatch(kind->pattern, real, FNM_CASEFOLD) == 0);
    free(given);
    free(real);
    return has;
}

// NULL if it may be written.
static const char *what_it_is(const char *path, bool printed_to)
{
    if (is_read(path))
        return "an input of this command";
    if (lf_path_is_same(path, "/dev/stdin"))
        return "standard input";
    for (const kind_t *kind = kinds; kind < kinds + LF_COUNT(kinds); kind++) {
        if (!(printed_to && kind->may_be_printed) &&
            (kind->pattern ? has_name(path, kind) : has_signature(path, kind)))
            return kind->what;
    }
    return NULL;
}

lf_status_t lf_inputs_protect(const char *path, lf_error_t *error)
{
    const char *what = what_it_is(path, false);
    return what ? lf_fail(error, LF_INVALID, "will not write to %s: it names %s", path, what)
                : LF_OK;
}

lf_status_t lf_inputs_protect_from_route(const char *path, lf_error_t *error)
{
    if (fnmatch("*.nav", path, FNM_CASEFOLD) != 0)
        return lf_fail(error, LF_INVALID, "will not write to %s: a route's name ends in .nav",
                       path);

    // An editor may have saved it in another encoding, but a link must not lead to something else.
    struct stat facts;
    char *real = lf_path_resolve(path);
    const bool is_named_so = !real || fnmatch("*.nav", real, FNM_CASEFOLD) == 0;
    free(real);
    const char *what = !is_named_so ? "a link to another kind of file" : NULL;
    if (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode))
        what = "no regular file";
    for (const kind_t *kind = kinds; !what && kind < kinds + LF_COUNT(kinds); kind++) {
        if (!kind->may_be_printed && kind->signature && has_signature(path, kind))
            what = kind->what;
    }
    return what ? lf_fail(error, LF_INVALID, "will not write to %s: it names %s", path, what)
                : LF_OK;
}

lf_status_t lf_inputs_protect_stream(int descriptor, lf_error_t *error)
{
    struct stat facts;
    if (fstat(descriptor, &facts) != 0 || !S_ISREG(facts.st_mode) || !facts.st_size)
        return LF_OK;
    char *name = lf_format("/dev/fd/%d", descriptor), *path = realpath(name, NULL);
    const char *what = what_it_is(path ? path : name, true);
    const lf_status_t status = what ? lf_fail(error, LF_INVALID, "will not print to %s: it is %s",
                                              path ? path : name, what)
                                    : LF_OK;
    free(path);
    free(name);
    return status;
}
