#include "demo/open.h"

#include <unistd.h>

#include "base/log.h"
#include "demo/cache.h"
#include "demo/container.h"
#include "demo/world.h"

static lf_status_t generate_in_memory(lf_dat_t **dat_out, lf_error_t *error)
{
    lf_builder_t builder = {0};
    lf_demo_build(&builder);
    lf_writer_t files[LF_DAT_REQUIRED_FILES];
    lf_builder_pack(&builder, files);
    lf_builder_free(&builder);
    return lf_dat_adopt(files, "demo", dat_out, error);
}

static lf_status_t open_folder(const char *given, lf_dat_t **dat_out, lf_error_t *error)
{
    char *folder;
    lf_error_t cause;
    if (lf_demo_folder_unless(given, &folder, &cause) != LF_OK) {
        lf_log_warning("%s. Until then, each run generates it", cause.text);
        return generate_in_memory(dat_out, error);
    }
    const lf_status_t status = lf_dat_open(folder, dat_out, error);
    if (status == LF_CORRUPT && !given) {
        char *path = lf_format("%s/%s", folder, lf_container_portal.file_name);
        unlink(path); // The cache generates a world that lacks a file anew.
        free(path);
    }
    free(folder);
    // A cache cleaner, or another version's first run, may take the files at any moment.
    return status == LF_NOT_FOUND && !given ? generate_in_memory(dat_out, error) : status;
}

lf_status_t lf_demo_open_unless(const char *given, lf_dat_t **dat_out, lf_error_t *error)
{
    const lf_status_t status = open_folder(given, dat_out, error);
    return status == LF_CORRUPT && !given ? open_folder(NULL, dat_out, error) : status;
}
