#include "host-common/recorded_world.h"

#include <inttypes.h>

#include "demo/open.h"
#include "demo/portable.h"

static lf_status_t open_folder(const lf_recording_t *recording, const char *folder,
                               lf_dat_t **dat_out, lf_error_t *error)
{
    const lf_recording_header_t *header = lf_recording_header(recording);
    lf_dat_t *dat = NULL;
    const lf_status_t status = lf_dat_open(folder, &dat, error);
    if (status != LF_OK)
        return status;
    const uint64_t fingerprint = lf_dat_fingerprint(dat);
    if (fingerprint == header->fingerprint) {
        *dat_out = dat;
        return LF_OK;
    }
    lf_dat_close(dat);
    return lf_fail(error, LF_UNSUPPORTED,
                   "%s was recorded with other DAT files (%016" PRIX64 ", not %016" PRIX64 "); %s",
                   lf_recording_path(recording), header->fingerprint, fingerprint,
                   header->world.size ? "it carries its world, so leave out --dat"
                                      : "name their folder with --dat");
}

// NULL unless it packs to these bytes. A fingerprint would miss a change that keeps every size.
static lf_dat_t *open_same_demo(lf_reader_t carried)
{
    lf_dat_t *demo = NULL;
    lf_writer_t packed = {0};
    const bool same = lf_demo_open_unless(NULL, &demo, NULL) == LF_OK &&
                      lf_portable_pack(demo, &packed, NULL) == LF_OK &&
                      packed.size == carried.size &&
                      memcmp(packed.bytes, carried.bytes, carried.size) == 0;
    lf_writer_free(&packed);
    if (same)
        return demo;
    lf_dat_close(demo);
    return NULL;
}

lf_status_t lf_recorded_world_open(const lf_recording_t *recording, const char *folder, bool drawn,
                                   lf_dat_t **dat_out, lf_error_t *error)
{
    const char *path = lf_recording_path(recording);
    const lf_reader_t carried = lf_recording_header(recording)->world;
    if (folder)
        return open_folder(recording, folder, dat_out, error);
    if (!carried.size)
        return lf_fail(error, LF_NOT_FOUND,
                       "%s was recorded with other DAT files than the demo world's; name their "
                       "folder with --dat",
                       path);
    lf_dat_t *demo = drawn ? open_same_demo(carried) : NULL;
    if (!demo)
        return lf_portable_open(carried, path, dat_out, error);
    *dat_out = demo;
    return LF_OK;
}
