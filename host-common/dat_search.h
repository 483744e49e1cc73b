// The game's DAT files, where its installer, Wine, ACE and other clients keep them.
#pragma once

#include "dat/dat.h"

// The places, in the order of the search; NULL for one that this user lacks. Release it with
// free().
extern const size_t lf_dat_place_count;
char *lf_dat_place(size_t index);

// Opens the first set that it finds, or else the demo world. `origin` then says which, as a clause
// for the user; release it with free(). Files that are there but cannot be read are an error.
lf_status_t lf_dat_search(lf_dat_t **dat_out, char **origin, bool *demo_world, lf_error_t *error);
