// One seed draws a whole run: who plays and where, the link, the loads, what befalls each player
// and when, and the order of the actors' turns. Then all goes calm, and must converge.
#pragma once

#include "demo/layout.h"
#include "lab.h"

// Opens the lab, plays the run and closes it, which leaves its breach and its counts. With a
// `narration`, each step and the trace are written there; the run is the same.
void lf_story_play(lf_lab_t *lab, const lf_dat_t *demo, const lf_layout_t *layout, uint64_t seed,
                   FILE *narration);
