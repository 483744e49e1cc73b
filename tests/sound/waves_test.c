// Decoding: PCM of each layout and of odd rates, MP3, and what is refused.
#include "demo/pack.h"
#include "host-gfx/mixer.h"
#include "host-gfx/waves.h"
#include "support/test.h"

#include <unistd.h>

// An MP3 needs the mixer.
static int open_mixer(LF_UNUSED void **state)
{
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    for (int looks = 0; looks < 60000; looks++, usleep(1000)) {
        if (lf_mixer.is_open(NULL))
            return 0;
    }
    return -1;
}

static int close_mixer(LF_UNUSED void **state)
{
    lf_mixer_close();
    return 0;
}

typedef struct tone {
    double seconds, hertz, level;
} tone_t;

// Of one ear, in the middle half. The level is that of a sine with the same power.
static tone_t measure(lf_dat_wave_t wave, const lf_writer_t *data, int ear)
{
    wave.data = data->bytes;
    wave.data_size = (uint32_t)data->size;
    lf_arena_t arena = {0};
    lf_samples_t samples = {0};
    lf_error_t error;
    assert_ok(lf_wave_decode(&wave, &arena, &samples, &error), &error);
    double crossings = 0, power = 0, count = 0;
    for (size_t i = samples.count / 4; i < 3 * samples.count / 4; i++, count++) {
        const double sample = samples.frames[2 * i + ear] / 32768.0;
        crossings += sample < 0 && samples.frames[2 * i + 2 + ear] >= 0;
        power += sample * sample;
    }
    lf_arena_free(&arena);
    return (tone_t){(double)samples.count / LF_SOUND_RATE, crossings * LF_SOUND_RATE / count,
                    sqrt(2 * power / count)};
}

// Half a second of 400 Hz, and of 600 Hz in a second channel.
static lf_writer_t make_pcm(const lf_dat_wave_t *wave)
{
    lf_writer_t data = {0};
    for (uint32_t i = 0; i < wave->rate / 2; i++) {
        for (int channel = 0; channel < wave->channels; channel++) {
            const double sample = 0.5 * sin(2 * M_PI * (400 + 200 * channel) * i / wave->rate);
            if (wave->bits == 8)
                lf_write_u8(&data, (uint8_t)(128 + lround(128 * sample)));
            else
                lf_write_u16(&data, (uint16_t)lround(32768 * sample));
        }
    }
    lf_write_zeros(&data, wave->bits / 16); // part of a sample, which is passed over
    return data;
}

static void pcm_of_any_rate_keeps_its_length_pitch_and_level(LF_UNUSED void **state)
{
    static const uint32_t rates[] = {5512, 11025, 11127, 22050, 44100, 48000};
    for (size_t i = 0; i < 4 * LF_COUNT(rates); i++) {
        const lf_dat_wave_t wave = {.format = LF_DAT_WAVE_PCM,
                                    .channels = i & 1 ? 2 : 1,
                                    .bits = i & 2 ? 16 : 8,
                                    .rate = rates[i / 4]};
        lf_writer_t data = make_pcm(&wave);
        for (int ear = 0; ear < 2; ear++) {
            const tone_t tone = measure(wave, &data, ear);
            assert_near(tone.seconds, 0.5, 0.002);
            assert_near(tone.hertz, ear && wave.channels == 2 ? 600 : 400, 5);
            assert_near(tone.level, 0.5, 0.03);
        }
        lf_writer_free(&data);
    }
}

enum {
    MP3_RATE = 22050,
    MP3_FRAME_BYTES = 104, // at 32 kbit/s
    MP3_LINES = 576,       // of a frame's spectrum, and as many samples
};

typedef struct frame {
    uint8_t bytes[MP3_FRAME_BYTES];
    size_t bits;
} frame_t;

static void put_bits(frame_t *frame, int count, uint32_t value)
{
    for (; count-- > 0; frame->bits++)
        frame->bytes[frame->bits / 8] |= (uint8_t)((value >> count & 1) << (7 - frame->bits % 8));
}

// Frames of MPEG-2 layer III, mono, in whose spectrum one line is 1 and the rest 0. They use only
// the plain code for four small values: their bits inverted, and then the signs.
static lf_writer_t make_mp3(uint32_t line, int frames)
{
    frame_t frame = {0};
    put_bits(&frame, 32, 0xFFF340C0);
    put_bits(&frame, 9, 0);                       // no bits in earlier frames
    put_bits(&frame, 12, 4 * (line / 4 + 1) + 1); // the length of the spectrum's code
    put_bits(&frame, 9, 0);                       // no large values
    put_bits(&frame, 8, 200);                     // the gain
    put_bits(&frame, 10, 0);                      // no scale factors, and long blocks
    put_bits(&frame, 24, 1);                      // the plain code
    for (uint32_t i = 0; i < 4 * (line / 4 + 1); i++)
        put_bits(&frame, 1, i != line);
    lf_writer_t data = {0};
    for (int i = 0; i < frames; i++)
        lf_write_bytes(&data, frame.bytes, sizeof frame.bytes);
    return data;
}

static void an_mp3_is_decoded_to_its_length_and_pitch(LF_UNUSED void **state)
{
    const double line_hertz = MP3_RATE / 2.0 / MP3_LINES;
    for (uint32_t line = 26; line < 100; line += 36) {
        lf_writer_t data = make_mp3(line, 40);
        const tone_t tone = measure((lf_dat_wave_t){.format = LF_DAT_WAVE_MP3}, &data, 1);
        assert_near(tone.seconds, 40.0 * MP3_LINES / MP3_RATE, 0.06);
        assert_near(tone.hertz, (line + 0.5) * line_hertz, 2 * line_hertz);
        assert_true(tone.level > 0.05);
        lf_writer_free(&data);
    }
}

static void assert_refused(lf_dat_wave_t wave, const char *cause)
{
    static const uint8_t zeros[LF_WAVE_MAX_MP3_BYTES + 1];
    wave.data = wave.data ? wave.data : zeros;
    lf_arena_t arena = {0};
    lf_samples_t samples;
    lf_error_t error;
    assert_int_not_equal(lf_wave_decode(&wave, &arena, &samples, &error), LF_OK);
    assert_contains(error.text, cause);
    lf_arena_free(&arena);
}

static void what_cannot_be_played_is_refused_with_its_cause(LF_UNUSED void **state)
{
    const lf_dat_wave_t good = {.format = LF_DAT_WAVE_PCM, .channels = 1, .bits = 8, .rate = 100};
    lf_dat_wave_t wave = good;
    wave.data_size = 100 * LF_WAVE_MAX_SECONDS + 1;
    assert_refused(wave, "it lasts over 120 s");
    wave.rate = 0;
    assert_refused(wave, "its rate is 0 Hz");
    wave.channels = 6;
    assert_refused(wave, "it has 6 channels of 8 bits");
    wave.format = 2;
    assert_refused(wave, "its format is 0x2, neither PCM nor MP3");

    wave = (lf_dat_wave_t){.format = LF_DAT_WAVE_MP3, .data_size = LF_WAVE_MAX_MP3_BYTES + 1};
    assert_refused(wave, "its MP3 has over 1048576 bytes");
    wave.data_size = 500;
    assert_refused(wave, "its MP3 cannot be decoded");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pcm_of_any_rate_keeps_its_length_pitch_and_level),
        cmocka_unit_test(an_mp3_is_decoded_to_its_length_and_pitch),
        cmocka_unit_test(what_cannot_be_played_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, open_mixer, close_mixer);
}
