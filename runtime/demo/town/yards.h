// What stands between the houses: the well, stalls, lamps, fences, trees and rocks.
#pragma once

#include "demo/indoors/sites.h"

void lf_yards_add(lf_sites_t *sites);
