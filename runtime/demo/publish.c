#include "demo/publish.h"

#include <dirent.h>
#include <strings.h>

#include "base/destination.h"
#include "base/file.h"
#include "demo/container.h"
#include "demo/land/terrain.h"
#include "demo/pack.h"
#include "demo/world.h"

enum {
    FILE_COUNT = LF_DAT_LANGUAGE + 1,
    TITLES_ID = 0x2300000E,
    ENGLISH = 1,
};

static const lf_container_kind_t *const kinds[FILE_COUNT] = {
    [LF_DAT_PORTAL] = &lf_container_portal,
    [LF_DAT_CELL] = &lf_container_cell,
    [LF_DAT_LANGUAGE] = &lf_container_language,
};

// Landfall needs none. ACE looks in it for the table of characters' titles, which may be empty.
static lf_writer_t pack_language(void)
{
    lf_writer_t titles = {0};
    LF_PACK_U32(&titles, TITLES_ID, ENGLISH);
    lf_write_zeros(&titles, 2); // the size of its hash table, and its count
    lf_map_t records = {0};
    lf_map_put(&records, TITLES_ID, &titles);
    const lf_writer_t file = lf_container_pack(&lf_container_language, &records);
    lf_map_free(&records);
    lf_writer_free(&titles);
    return file;
}

static lf_status_t check_same(const char *folder, const char *name, const lf_writer_t *ours,
                              lf_error_t *error)
{
    char *path = lf_format("%s/%s", folder, name);
    lf_mapping_t found;
    lf_status_t status = lf_mapping_open(path, &found, error);
    if (status == LF_OK) {
        if (found.size != ours->size || memcmp(found.bytes, ours->bytes, ours->size) != 0)
            status = lf_fail(error, LF_INVALID,
                             "%s is another world's, or another version's, so nothing was "
                             "written; name another folder",
                             path);
        lf_mapping_close(&found);
    }
    free(path);
    return status;
}

// A DAT file's name may be in any letter case.
static lf_status_t check_folder(const char *folder, const lf_writer_t files[FILE_COUNT],
                                lf_error_t *error)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return lf_file_refused(error, "read", folder);
    lf_status_t status = LF_OK;
    for (const struct dirent *item; status == LF_OK && (item = readdir(listing));) {
        for (size_t i = 0; i < FILE_COUNT; i++) {
            if (strcasecmp(item->d_name, kinds[i]->file_name) == 0)
                status = check_same(folder, item->d_name, &files[i], error);
        }
    }
    closedir(listing);
    return status;
}

lf_status_t lf_demo_publish(const char *folder, lf_error_t *error)
{
    lf_status_t status = lf_folder_make(folder, error);
    if (status != LF_OK)
        return status;

    lf_builder_t builder = {0};
    lf_demo_build(&builder);
    lf_terrain_fill_with_sea(&builder); // ACE dies when it loads a landblock that the files lack.
    lf_writer_t files[FILE_COUNT];
    lf_builder_pack(&builder, files);
    lf_builder_free(&builder);
    files[LF_DAT_LANGUAGE] = pack_language();

    status = check_folder(folder, files, error);
    for (size_t i = 0; i < FILE_COUNT; i++) {
        char *path = lf_format("%s/%s", folder, kinds[i]->file_name);
        if (status == LF_OK)
            status = lf_destination_save(path, LF_DESTINATION_INPUT, files[i].bytes, files[i].size,
                                         error);
        free(path);
        lf_writer_free(&files[i]);
    }
    return status;
}
