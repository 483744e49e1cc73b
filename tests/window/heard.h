// What a window played, as SDL's disk audio driver wrote it.
#pragma once

#include "demo/sound/waves.h"

// The programs that start from now on play into a file in the scratch folder. Gives its path.
const char *lf_hearing_start(void *folder);
void lf_hearing_stop(void);

// How like one of the demo world's waves the best-matching stretch of the file is, whatever its
// loudness: near 1 for that wave alone, and less with other sounds over it.
double lf_heard_likeness(const char *path, lf_demo_wave_t wave);

// Unlike sounds stay well under this.
#define LF_HEARD 0.6

// Waits until the file has the wave. A window drops a sound that it is a second late for, as it may
// be on a busy machine the first time, so wait for one whose cause comes again.
void lf_await_sound(const char *path, lf_demo_wave_t wave);
