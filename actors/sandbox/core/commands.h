// The @commands, which features declare.
#pragma once

#include "sandbox/core/player.h"

// `text` is all that the player said.
lf_sb_result_t lf_sb_commands_run(lf_sb_player_t *player, const char *text);

// "@door LOC, @myloc and @strand", in the order of the features. Release it with free().
char *lf_sb_commands_list(const lf_sb_feature_list_t *list);

typedef void lf_sb_at_place_t(lf_sb_player_t *player, const lf_position_t *position,
                              const lf_loc_t *typed);

// For a command whose argument is a place: reads it, finds its height if it has none, and calls
// `act`. If it is no place, tells the player so instead.
lf_sb_result_t lf_sb_commands_at_place(lf_sb_player_t *player, const char *text,
                                       lf_sb_at_place_t *act);
