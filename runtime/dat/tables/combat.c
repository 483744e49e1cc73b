#include "dat/tables/combat.h"

#include "dat/tables/layouts.h"

static void maneuver(lf_codec_t *codec, const char *key, lf_dat_maneuver_t *maneuver)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, maneuver, style);
    LF_FIELD(codec, maneuver, height);
    LF_FIELD(codec, maneuver, attack_type);
    LF_FIELD(codec, maneuver, min_skill);
    LF_FIELD(codec, maneuver, motion);
    lf_codec_close(codec);
}

void lf_layout_combat_table(lf_codec_t *codec, lf_dat_record_t *record)
{
    LF_LIST(codec, &record->combat_table, maneuvers, maneuver);
}
