#include "dat/sound.h"

#include "dat/decoder.h"

enum {
    STORED_HEADER = 16, // at least
    STORED_SOUND = 16,
    STORED_EVENT = 12, // at least
};

void lf_decode_wave(lf_decoder_t *in, lf_dat_wave_t *wave)
{
    wave->id = lf_decode_own_id(in);
    wave->header_size = lf_decode_u32(in);
    wave->data_size = lf_decode_u32(in);
    lf_decode_require(in, wave->header_size >= STORED_HEADER, "its header is too short");
    wave->format = lf_decode_u16(in);
    wave->channels = lf_decode_u16(in);
    wave->rate = lf_decode_u32(in);
    wave->bytes_per_second = lf_decode_u32(in);
    wave->block_size = lf_decode_u16(in);
    wave->bits = lf_decode_u16(in);
    lf_decode_skip(in, wave->header_size - STORED_HEADER);
    wave->data = lf_decode_plain(in, wave->data_size, 1);
}

static lf_dat_sound_t decode_sound(lf_decoder_t *in)
{
    lf_dat_sound_t sound;
    sound.wave = lf_decode_u32(in);
    sound.priority = lf_decode_f32(in);
    sound.probability = lf_decode_f32(in);
    sound.volume = lf_decode_f32(in);
    return sound;
}

// The table is stored as a tree, whose root has no sounds to play and whose children are events.
static lf_dat_sound_event_t decode_event(lf_decoder_t *in)
{
    lf_dat_sound_event_t event;
    event.type = lf_decode_u32(in);
    LF_DECODE_LIST(in, event.sounds, event.sound_count, STORED_SOUND, decode_sound);
    lf_decode_require(in, lf_decode_u32(in) == 0, "its events are nested");
    return event;
}

void lf_decode_sound_table(lf_decoder_t *in, lf_dat_sound_table_t *table)
{
    table->id = lf_decode_own_id(in);
    lf_decode_u32(in); // the root's type
    lf_decode_skip_list(in, STORED_SOUND);
    LF_DECODE_LIST(in, table->events, table->event_count, STORED_EVENT, decode_event);
}
