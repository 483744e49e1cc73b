#include "demo/open.h"

#include <unistd.h>

#include "demo/cache.h"
#include "demo/container.h"

static lf_status_t open_folder(const char *given, lf_dat_t **dat_out, lf_error_t *error)
{
    char *folder;
    lf_status_t status = lf_demo_folder_unless(given, &folder, error);
    if (status != LF_OK)
        return status;
    status = lf_dat_open(folder, dat_out, error);
    if (status == LF_CORRUPT && !given) {
        char *path = lf_format("%s/%s", folder, lf_container_portal.file_name);
        unlink(path); // The cache generates a world that lacks a file anew.
        free(path);
    }
    free(folder);
    return status;
}

lf_status_t lf_demo_open_unless(const char *given, lf_dat_t **dat_out, lf_error_t *error)
{
    const lf_status_t status = open_folder(given, dat_out, error);
    return status == LF_CORRUPT && !given ? open_folder(NULL, dat_out, error) : status;
}
