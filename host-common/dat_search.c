#include "host-common/dat_search.h"

#include <string.h>

#include "base/writer.h"
#include "demo/open.h"

#define INSTALLED "/drive_c/Turbine/Asheron's Call"

// Each is a variable of the environment and what follows its value.
static const struct {
    const char *variable, *rest;
} places[] = {
    {"OPENAC_DAT_DIR", ""},
    {"HOLTBURGER_DATS", ""},
    {"AC_DATA_DIR", ""},
    {"WINEPREFIX", INSTALLED},
    {"HOME", "/.wine" INSTALLED},
    {"HOME", "/.wine/drive_c/ACE/Dats"},
    {"HOME", "/Documents/Asheron's Call"},
    {NULL, "./Dats"},
};

const size_t lf_dat_place_count = LF_COUNT(places);

char *lf_dat_place(size_t index)
{
    const char *base = places[index].variable ? getenv(places[index].variable) : "";
    if (places[index].variable && (!base || !base[0]))
        return NULL;
    return lf_format("%s%s", base, places[index].rest);
}

lf_status_t lf_dat_search(lf_dat_t **dat_out, char **origin, bool *demo_world, lf_error_t *error)
{
    lf_writer_t tried = {0};
    lf_status_t status = LF_NOT_FOUND;
    for (size_t i = 0; i < LF_COUNT(places) && status == LF_NOT_FOUND; i++) {
        char *folder = lf_dat_place(i);
        if (!folder)
            continue;
        status = lf_dat_open(folder, dat_out, error);
        if (status == LF_OK)
            *origin = lf_format("ours are those in %s", folder);
        lf_write_bytes(&tried, ", ", tried.size ? 2 : 0);
        lf_write_bytes(&tried, folder, strlen(folder));
        free(folder);
    }
    *demo_world = status == LF_NOT_FOUND;
    if (*demo_world) {
        status = lf_demo_open_unless(NULL, dat_out, error);
        *origin = lf_format("ours are the demo world's, since there are none in %.*s",
                            (int)tried.size, (const char *)tried.bytes);
    }
    lf_writer_free(&tried);
    return status;
}
