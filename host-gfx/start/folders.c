#include "host-gfx/start/folders.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host-common/dat_search.h"
#include "render/lobby/card.h"

static lf_dat_finding_t examine(const char *folder, const char *where)
{
    lf_dat_t *dat;
    lf_dat_finding_t finding;
    lf_error_t cause;
    finding.status = lf_dat_open(folder, &dat, &cause);
    if (finding.status != LF_OK) {
        finding.words = lf_card_sentence(cause.text);
        return finding;
    }
    lf_error_set(&cause, "found the game's files%s%s: portal %" PRIu32 ", cell %" PRIu32 "%s%s",
                 where[0] ? " in " : "", where, lf_dat_iteration(dat, LF_DAT_PORTAL),
                 lf_dat_iteration(dat, LF_DAT_CELL),
                 lf_dat_path(dat, LF_DAT_LANGUAGE) ? ", language" : "",
                 lf_dat_path(dat, LF_DAT_HIGHRES) ? ", high resolution" : "");
    finding.words = lf_card_sentence(cause.text);
    lf_dat_close(dat);
    return finding;
}

lf_dat_finding_t lf_folders_examine(const char *folder)
{
    if (folder[0])
        return examine(folder, "");
    lf_dat_finding_t finding = {.status = LF_NOT_FOUND};
    for (size_t i = 0; i < lf_dat_place_count && finding.status == LF_NOT_FOUND; i++) {
        char *place = lf_dat_place(i);
        if (place)
            finding = examine(place, place);
        free(place);
    }
    if (finding.status == LF_NOT_FOUND)
        lf_error_set(&finding.words, "None are in the usual places. Unless the server runs the "
                                     "demo world, choose their folder.");
    return finding;
}

// ---- Listing

static int in_order(const void *left, const void *right)
{
    const char *a = ((const lf_listed_folder_t *)left)->name;
    const char *b = ((const lf_listed_folder_t *)right)->name;
    const int by_hiding = (a[0] == '.') - (b[0] == '.'), by_name = strcasecmp(a, b);
    return by_hiding ? by_hiding : by_name ? by_name : strcmp(a, b);
}

static bool is_folder(DIR *parent, const struct dirent *item)
{
    struct stat facts;
    if (item->d_type != DT_LNK && item->d_type != DT_UNKNOWN)
        return item->d_type == DT_DIR;
    return fstatat(dirfd(parent), item->d_name, &facts, 0) == 0 && S_ISDIR(facts.st_mode);
}

static bool has_dats(DIR *parent, const char *name)
{
    char *portal = lf_format("%s/client_portal.dat", name);
    const bool has = faccessat(dirfd(parent), portal, F_OK, 0) == 0;
    free(portal);
    return has;
}

static void resolve(const char *path, char resolved[PATH_MAX])
{
    const char *home = getenv("HOME");
    const bool is_home = path[0] == '~' && (!path[1] || path[1] == '/');
    char *whole = lf_format("%s%s", is_home ? (home && *home ? home : "/") : "", path + is_home);
    struct stat facts;
    const bool is_file = stat(whole, &facts) == 0 && !S_ISDIR(facts.st_mode);
    const char *folder = is_file ? dirname(whole) : whole;
    if (!realpath(folder, resolved))
        snprintf(resolved, PATH_MAX, "%s", folder);
    free(whole);
}

void lf_folders_list(lf_folder_listing_t *listing, const char *path)
{
    lf_folder_listing_t found = {0}; // `path` may lie in the listing.
    resolve(path[0] ? path : "~", found.path);
    found.finding = lf_folders_examine(found.path);
    DIR *folder = opendir(found.path);
    for (const struct dirent *item; folder && !found.is_cut_short && (item = readdir(folder));) {
        if (strcmp(item->d_name, ".") == 0 || strcmp(item->d_name, "..") == 0 ||
            !is_folder(folder, item))
            continue;
        found.is_cut_short = found.folders.count == LF_FOLDERS_MAX_LISTED;
        if (!found.is_cut_short)
            LF_ARRAY_PUSH(&found.folders, (lf_listed_folder_t){lf_strdup(item->d_name),
                                                               has_dats(folder, item->d_name)});
    }
    if (folder)
        closedir(folder);
    if (found.folders.count)
        qsort(found.folders.items, found.folders.count, sizeof *found.folders.items, in_order);
    lf_folders_clear(listing);
    *listing = found;
}

void lf_folders_clear(lf_folder_listing_t *listing)
{
    LF_ARRAY_EACH (lf_listed_folder_t, folder, &listing->folders)
        free(folder->name);
    LF_ARRAY_FREE(&listing->folders);
    *listing = (lf_folder_listing_t){0};
}
