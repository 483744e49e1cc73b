// The world in which a recording is replayed: the one that it carries, or the user's DAT files.
#pragma once

#include "actor/journal/recording.h"
#include "dat/dat.h"

// `folder` is the value of --dat, or NULL. It must hold the files that the recording was made with.
// If the replay is `drawn`, and the recording carries this release's demo world, our own copy is
// opened instead, since its textures are sharper.
lf_status_t lf_recorded_world_open(const lf_recording_t *recording, const char *folder, bool drawn,
                                   lf_dat_t **dat_out, lf_error_t *error);
