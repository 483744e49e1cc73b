// Sounds, and the tables that pick one for an event. They load through record.h.
#pragma once

#include <stdint.h>

#define LF_DAT_INTERFACE_SOUNDS_ID UINT32_C(0x2000004B) // a table

enum {
    LF_DAT_WAVE_PCM = 1, // unsigned 8 bits, or signed 16
    LF_DAT_WAVE_MP3 = 0x55,
};

typedef struct lf_dat_wave {
    uint32_t id;
    uint32_t header_size, data_size;

    // The header, unchecked.
    uint16_t format, channels;
    uint32_t rate, bytes_per_second;
    uint16_t block_size, bits;

    const uint8_t *data;
} lf_dat_wave_t;

typedef struct lf_dat_sound {
    uint32_t wave;
    float priority, probability, volume;
} lf_dat_sound_t;

typedef struct lf_dat_sound_event {
    uint32_t type;
    uint32_t sound_count;
    const lf_dat_sound_t *sounds;
} lf_dat_sound_event_t;

typedef struct lf_dat_sound_table {
    uint32_t id;
    uint32_t event_count;
    const lf_dat_sound_event_t *events;
} lf_dat_sound_table_t;
