// The pages of a new character's face and clothes. Each gives true when it has changed the looks.
#pragma once

#include "base/random.h"
#include "render/lobby/swatches.h"

bool lf_face_page(const lf_dat_gender_t *gender, const lf_colour_chart_t *chart,
                  lf_msg_character_create_t *looks);
bool lf_clothes_page(const lf_dat_gender_t *gender, const lf_colour_chart_t *chart,
                     lf_msg_character_create_t *looks);

// Chooses all of both by chance.
void lf_looks_shuffle(const lf_dat_gender_t *gender, lf_random_t *random,
                      lf_msg_character_create_t *looks);
