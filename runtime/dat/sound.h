// Sounds, and the tables that pick one for an event. They load through record.h.
#pragma once

#include <stdint.h>

typedef struct lf_dat_wave {
    uint32_t id;
    uint32_t header_size, data_size;
    const uint8_t *header; // a WAVEFORMATEX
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
