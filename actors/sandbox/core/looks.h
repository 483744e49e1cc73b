// The looks that were chosen for a character of the demo world.
#pragma once

#include "codec/obj_desc.h"
#include "dat/dat.h"
#include "wire/messages/login.h"

// NULL if the request leaves them all to their defaults, so that a crowd of bots can be told apart.
// Release it with free().
lf_obj_desc_t *lf_sb_looks_new(const lf_dat_t *dat, const lf_msg_character_create_t *request);
