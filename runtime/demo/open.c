#include "demo/open.h"

#include "demo/cache.h"

lf_status_t lf_demo_open_unless(const char *given, lf_dat_t **dat_out, lf_error_t *error)
{
    char *folder;
    lf_status_t status = lf_demo_folder_unless(given, &folder, error);
    if (status != LF_OK)
        return status;
    status = lf_dat_open(folder, dat_out, error);
    free(folder);
    return status;
}
