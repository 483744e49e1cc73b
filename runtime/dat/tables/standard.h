// The retail game's skills and vitals. They stand in for the tables of a world that has none, and
// the demo world's are made from them.
#pragma once

#include "dat/tables/skills.h"

extern const lf_dat_skill_table_t lf_standard_skill_table;
extern const lf_dat_vital_table_t lf_standard_vital_table;
