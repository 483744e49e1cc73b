#include "dat/dat.h"

#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "dat/container.h"
#include "dat/tables/rulebook.h"

struct lf_dat {
    lf_container_t files[LF_DAT_FILE_COUNT];
    uint32_t iterations[LF_DAT_FILE_COUNT];
    lf_rulebook_t *rulebook;
};

static const struct {
    const char *short_name;
    const char *name;
    const char *old_name; // before June 2005
    bool required;
} known_files[LF_DAT_FILE_COUNT] = {
    [LF_DAT_PORTAL] = {"portal", "client_portal.dat", "portal.dat", true},
    [LF_DAT_CELL] = {"cell", "client_cell_1.dat", "cell.dat", true},
    [LF_DAT_LANGUAGE] = {"language", "client_local_English.dat", NULL, false},
    [LF_DAT_HIGHRES] = {"highres", "client_highres.dat", NULL, false},
};

const char *lf_dat_file_name(lf_dat_file_t file)
{
    return known_files[file].short_name;
}

// The path of the file with this name in any letter case, the exact one first; or NULL.
static char *find_file(DIR *listing, const char *folder, const char *name)
{
    const char *separator = folder[strlen(folder) - 1] == '/' ? "" : "/";
    char *path = NULL;
    rewinddir(listing);
    for (const struct dirent *item; (item = readdir(listing));) {
        if (strcasecmp(item->d_name, name) == 0 && (!path || strcmp(item->d_name, name) == 0)) {
            free(path);
            path = lf_format("%s%s%s", folder, separator, item->d_name);
        }
    }
    return path;
}

static lf_status_t report_missing(DIR *listing, const char *folder, lf_dat_file_t file,
                                  lf_error_t *error)
{
    char *old_path = find_file(listing, folder, known_files[file].old_name);
    if (!old_path)
        return lf_fail(error, LF_NOT_FOUND, "there is no %s in %s; give --dat the game's folder",
                       known_files[file].name, folder);
    lf_error_set(error, "%s is in the older format, from before June 2005; Landfall needs %s",
                 old_path, known_files[file].name);
    free(old_path);
    return LF_UNSUPPORTED;
}

static lf_status_t read_iteration(lf_dat_t *dat, lf_dat_file_t file, lf_error_t *error)
{
    lf_dat_entry_t entry;
    lf_status_t status = lf_dat_find(dat, file, LF_DAT_ITERATION_ID, &entry, error);
    if (status != LF_OK)
        return status == LF_NOT_FOUND ? LF_OK : status;

    lf_arena_t arena = {0};
    lf_dat_record_t record;
    status = lf_dat_load_entry(dat, &entry, &arena, &record, error);
    if (status == LF_OK)
        dat->iterations[file] = record.iteration;
    lf_arena_free(&arena);
    return status;
}

static lf_status_t open_file(lf_dat_t *dat, DIR *listing, const char *folder, lf_dat_file_t file,
                             lf_error_t *error)
{
    char *path = find_file(listing, folder, known_files[file].name);
    if (!path)
        return known_files[file].required ? report_missing(listing, folder, file, error) : LF_OK;
    const lf_status_t status = lf_container_open(path, file, &dat->files[file], error);
    free(path);
    return status == LF_OK ? read_iteration(dat, file, error) : status;
}

static lf_status_t open_folder(lf_dat_t *dat, const char *folder, lf_error_t *error)
{
    DIR *listing = opendir(folder);
    if (!listing) {
        const int cause = errno;
        return lf_fail(error, cause == ENOENT ? LF_NOT_FOUND : LF_SYSTEM,
                       "cannot look for %s in %s: %s", known_files[LF_DAT_PORTAL].name, folder,
                       strerror(cause));
    }
    lf_status_t status = LF_OK;
    for (lf_dat_file_t file = 0; file < LF_DAT_FILE_COUNT && status == LF_OK; file++)
        status = open_file(dat, listing, folder, file, error);
    closedir(listing);
    return status;
}

lf_status_t lf_dat_open(const char *path, lf_dat_t **dat_out, lf_error_t *error)
{
    struct stat about;
    const bool is_file = stat(path, &about) == 0 && !S_ISDIR(about.st_mode);
    char *copy = lf_strdup(path);
    lf_dat_t *dat = lf_alloc(sizeof *dat);
    dat->rulebook = lf_rulebook_new();
    const lf_status_t status = open_folder(dat, is_file ? dirname(copy) : copy, error);
    free(copy);
    if (status == LF_OK)
        *dat_out = dat;
    else
        lf_dat_close(dat);
    return status;
}

lf_status_t lf_dat_adopt(lf_writer_t files[LF_DAT_REQUIRED_FILES], const char *origin,
                         lf_dat_t **dat_out, lf_error_t *error)
{
    lf_dat_t *dat = lf_alloc(sizeof *dat);
    dat->rulebook = lf_rulebook_new();
    lf_status_t status = LF_OK;
    for (lf_dat_file_t file = 0; file < LF_DAT_REQUIRED_FILES; file++) {
        char *path = lf_format("%s/%s", origin, known_files[file].name);
        if (status == LF_OK)
            status = lf_container_adopt(&files[file], path, file, &dat->files[file], error);
        if (status == LF_OK)
            status = read_iteration(dat, file, error);
        lf_writer_free(&files[file]);
        free(path);
    }
    if (status == LF_OK)
        *dat_out = dat;
    else
        lf_dat_close(dat);
    return status;
}

void lf_dat_close(lf_dat_t *dat)
{
    if (!dat)
        return;
    for (lf_dat_file_t file = 0; file < LF_DAT_FILE_COUNT; file++)
        lf_container_close(&dat->files[file]);
    lf_rulebook_free(dat->rulebook);
    free(dat);
}

const char *lf_dat_path(const lf_dat_t *dat, lf_dat_file_t file)
{
    return dat->files[file].path;
}

uint32_t lf_dat_iteration(const lf_dat_t *dat, lf_dat_file_t file)
{
    return dat->iterations[file];
}

uint32_t lf_dat_master_map(const lf_dat_t *dat)
{
    const uint32_t named = dat->files[LF_DAT_PORTAL].master_map;
    return named ? named : LF_DAT_MASTER_MAP_ID;
}

static uint32_t file_fingerprint(const lf_dat_t *dat, lf_dat_file_t file)
{
    return lf_container_checksum(&dat->files[file]) ^ dat->iterations[file];
}

uint64_t lf_dat_fingerprint(const lf_dat_t *dat)
{
    return (uint64_t)file_fingerprint(dat, LF_DAT_PORTAL) << 32 |
           file_fingerprint(dat, LF_DAT_CELL);
}

lf_status_t lf_dat_find(const lf_dat_t *dat, lf_dat_file_t file, uint32_t id, lf_dat_entry_t *entry,
                        lf_error_t *error)
{
    if (!dat->files[file].path)
        return lf_fail(error, LF_NOT_FOUND, "there is no %s to hold record 0x%08X",
                       known_files[file].name, id);
    return lf_container_find(&dat->files[file], id, entry, error);
}

lf_status_t lf_dat_each(const lf_dat_t *dat, lf_dat_file_t file, uint32_t first, uint32_t last,
                        lf_dat_visit_t *visit, void *context, lf_error_t *error)
{
    if (!dat->files[file].path)
        return LF_OK;
    return lf_container_each(&dat->files[file], first, last, visit, context, error);
}

lf_status_t lf_dat_read(const lf_dat_t *dat, const lf_dat_entry_t *entry, uint8_t **bytes_out,
                        lf_error_t *error)
{
    return lf_container_read(&dat->files[entry->file], entry, bytes_out, error);
}

const lf_dat_record_t *lf_dat_rule_table(const lf_dat_t *dat, lf_rule_table_t table)
{
    return lf_rulebook_read(dat->rulebook, dat, table);
}
