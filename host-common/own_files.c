#include "host-common/own_files.h"

#include <libgen.h>

#include "base/alloc.h"
#include "base/destination.h"
#include "base/file.h"

char *lf_own_path(lf_home_t home, const char *name)
{
    static const char *const homes[][2] = {
        [LF_HOME_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
        [LF_HOME_STATE] = {"XDG_STATE_HOME", ".local/state"},
        [LF_HOME_DATA] = {"XDG_DATA_HOME", ".local/share"},
    };
    const char *chosen = getenv(homes[home][0]), *user = getenv("HOME");
    if (chosen && *chosen == '/')
        return lf_format("%s/landfall/%s", chosen, name);
    return user && *user ? lf_format("%s/%s/landfall/%s", user, homes[home][1], name) : NULL;
}

lf_status_t lf_own_file_save(const char *path, const void *bytes, size_t size, lf_error_t *error)
{
    char *copy = lf_strdup(path);
    const lf_status_t status = lf_folder_make(dirname(copy), error);
    free(copy);
    return status == LF_OK ? lf_destination_save(path, LF_DESTINATION_INPUT, bytes, size, error)
                           : status;
}
