// What the demo world sounds like: the SoundTables of its creatures and fittings, and what is heard
// on each kind of land.
#pragma once

#include "demo/builder.h"

enum {
    LF_HUMAN_SOUND_TABLE = 0x20000001, // retail's id
    LF_BOAR_SOUND_TABLE = 0x2000A002,
    LF_LAND_SOUND_TABLE = 0x2000A100,
    LF_DOOR_SOUND_TABLE = 0x2000A102,
    LF_CHEST_SOUND_TABLE = 0x2000A104,
};

// Indices into the Region's list.
typedef enum lf_demo_ambience {
    LF_AMBIENCE_FIELDS,
    LF_AMBIENCE_WOODS,
    LF_AMBIENCE_WATER,
    LF_AMBIENCE_COUNT,
} lf_demo_ambience_t;

// Adds the Waves and the SoundTables.
void lf_sounds_build(lf_builder_t *builder);

// Writes the Region's ambient sounds.
void lf_ambiences_pack(lf_writer_t *region);
