#include "demo/cache.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/file.h"
#include "demo/container.h"
#include "demo/world.h"
#include "demo_version.h"

// Every version's folder, and the draft of one, starts so.
#define FOLDER_PREFIX "demo-"

// NULL if neither variable is set. A relative path counts as unset, by the XDG rules.
static char *find_root(void)
{
    const char *cache = getenv("XDG_CACHE_HOME");
    if (cache && cache[0] == '/')
        return lf_format("%s/landfall", cache);
    const char *home = getenv("HOME");
    return home && home[0] ? lf_format("%s/.cache/landfall", home) : NULL;
}

static bool holds(const char *folder, const lf_container_kind_t *kind)
{
    char *path = lf_format("%s/%s", folder, kind->file_name);
    const bool found = access(path, F_OK) == 0;
    free(path);
    return found;
}

// A cache cleaner may have taken one of the files.
static bool is_whole(const char *folder)
{
    return holds(folder, &lf_container_portal) && holds(folder, &lf_container_cell);
}

// Removes a folder of files, following no link. What cannot be removed only wastes space.
static void remove_folder(int parent, const char *name)
{
    const int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = descriptor < 0 ? NULL : fdopendir(descriptor);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        unlinkat(descriptor, entry->d_name, 0);
    closedir(folder);
    unlinkat(parent, name, AT_REMOVEDIR);
}

// A program that has an old version open keeps its files until it ends.
static void remove_versions(const char *root)
{
    DIR *folder = opendir(root);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strncmp(entry->d_name, FOLDER_PREFIX, strlen(FOLDER_PREFIX)) == 0)
            remove_folder(dirfd(folder), entry->d_name);
    closedir(folder);
}

// The folder takes its name only once it is complete.
static lf_status_t generate_into(const char *folder, lf_demo_generator_t *generate,
                                 lf_error_t *error)
{
    char *draft = lf_format("%s.draft", folder);
    lf_status_t status = lf_folder_make(draft, error);
    if (status == LF_OK) {
        lf_builder_t builder = {0};
        generate(&builder);
        status = lf_builder_save(&builder, draft, error);
        lf_builder_free(&builder);
    }
    if (status == LF_OK && rename(draft, folder) != 0)
        status = lf_fail(error, LF_SYSTEM, "cannot make %s: %s", folder, strerror(errno));
    if (status != LF_OK)
        remove_folder(AT_FDCWD, draft);
    free(draft);
    return status;
}

// Waits for the cache's lock, which lasts until `*lock` is closed or its process dies.
static lf_status_t take_lock(const char *root, int *lock, lf_error_t *error)
{
    char *path = lf_format("%s/demo.lock", root);
    const int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    lf_status_t status = LF_OK;
    if (descriptor >= 0 && TEMP_FAILURE_RETRY(flock(descriptor, LOCK_EX)) == 0) {
        *lock = descriptor;
    } else {
        status = lf_fail(error, LF_SYSTEM, "cannot write %s: %s", path, strerror(errno));
        if (descriptor >= 0)
            close(descriptor);
    }
    free(path);
    return status;
}

static lf_status_t generate_once(const char *root, const char *folder,
                                 lf_demo_generator_t *generate, lf_error_t *error)
{
    int lock = -1;
    lf_status_t status = lf_folder_make(root, error);
    if (status == LF_OK)
        status = take_lock(root, &lock, error);
    if (status != LF_OK)
        return status;

    if (!is_whole(folder)) { // Whoever held the lock may have made it.
        remove_versions(root);
        status = generate_into(folder, generate, error);
    }
    close(lock);
    return status;
}

lf_status_t lf_demo_cache_get(const char *version, lf_demo_generator_t *generate, char **folder,
                              lf_error_t *error)
{
    char *root = find_root();
    if (!root)
        return lf_fail(error, LF_NOT_FOUND,
                       "there is no cache folder for the demo world; set HOME or XDG_CACHE_HOME");

    char *path = lf_format("%s/" FOLDER_PREFIX "%s", root, version);
    lf_error_t cause;
    const lf_status_t status = is_whole(path) ? LF_OK : generate_once(root, path, generate, &cause);
    free(root);
    if (status != LF_OK) {
        free(path);
        return lf_fail(error, LF_SYSTEM,
                       "the demo world cannot be stored: %s; set XDG_CACHE_HOME to a writable "
                       "folder with room",
                       cause.text);
    }
    *folder = path;
    return LF_OK;
}

lf_status_t lf_demo_folder(char **folder, lf_error_t *error)
{
    return lf_demo_cache_get(LF_DEMO_VERSION, lf_demo_build, folder, error);
}

lf_status_t lf_demo_folder_unless(const char *given, char **folder, lf_error_t *error)
{
    if (!given)
        return lf_demo_folder(folder, error);
    *folder = lf_strdup(given);
    return LF_OK;
}
