// The world that a command reads: the one that --dat names, else the demo world.
#pragma once

#include "dat/dat.h"

// lf_dat_open() of `given`, or if that is NULL of the demo world, generating it if it is
// missing or damaged. If it cannot be stored, there is a warning, and it is held in memory.
lf_status_t lf_demo_open_unless(const char *given, lf_dat_t **dat_out, lf_error_t *error);
