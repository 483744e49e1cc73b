#include "host-gfx/waves.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <limits.h>

#include "base/alloc.h"
#include "base/writer.h"

enum {
    FRAME_BYTES = 2 * sizeof(int16_t),
};

static lf_status_t check_length(size_t frames, uint32_t rate, lf_error_t *error)
{
    if (frames > (size_t)rate * LF_WAVE_MAX_SECONDS)
        return lf_fail(error, LF_UNSUPPORTED, "it lasts over %d s", LF_WAVE_MAX_SECONDS);
    return LF_OK;
}

static void keep(const uint8_t *bytes, size_t size, lf_arena_t *arena, lf_samples_t *samples)
{
    const size_t count = size / FRAME_BYTES;
    int16_t *frames = LF_ARENA_NEW(arena, int16_t, 2 * count);
    if (count)
        memcpy(frames, bytes, count * FRAME_BYTES);
    *samples = (lf_samples_t){frames, count};
}

static lf_status_t decode_pcm(const lf_dat_wave_t *wave, lf_arena_t *arena, lf_samples_t *samples,
                              lf_error_t *error)
{
    if ((wave->channels != 1 && wave->channels != 2) || (wave->bits != 8 && wave->bits != 16))
        return lf_fail(error, LF_UNSUPPORTED, "it has %u channels of %u bits", wave->channels,
                       wave->bits);
    if (wave->rate < 1 || wave->rate > LF_WAVE_MAX_RATE)
        return lf_fail(error, LF_UNSUPPORTED, "its rate is %u Hz, not from 1 to %d", wave->rate,
                       LF_WAVE_MAX_RATE);
    const size_t frame_bytes = wave->channels * wave->bits / 8;
    const size_t frames = wave->data_size / frame_bytes;
    const lf_status_t status = check_length(frames, wave->rate, error);
    if (status != LF_OK || !frames) {
        *samples = (lf_samples_t){0};
        return status;
    }

    SDL_AudioCVT conversion;
    if (SDL_BuildAudioCVT(&conversion, wave->bits == 8 ? AUDIO_U8 : AUDIO_S16LSB,
                          (Uint8)wave->channels, (int)wave->rate, AUDIO_S16SYS, 2,
                          LF_SOUND_RATE) < 0)
        return lf_fail(error, LF_UNSUPPORTED, "it cannot be resampled (%s)", SDL_GetError());
    conversion.len = (int)(frames * frame_bytes);
    if (conversion.len > INT_MAX / conversion.len_mult)
        return lf_fail(error, LF_UNSUPPORTED, "it is too large to resample");
    conversion.buf = lf_alloc_array((size_t)conversion.len, (size_t)conversion.len_mult);
    memcpy(conversion.buf, wave->data, (size_t)conversion.len);
    const bool converted = SDL_ConvertAudio(&conversion) == 0;
    if (converted)
        keep(conversion.buf, (size_t)conversion.len_cvt, arena, samples);
    free(conversion.buf);
    return converted ? LF_OK
                     : lf_fail(error, LF_SYSTEM, "it cannot be resampled (%s)", SDL_GetError());
}

static lf_status_t decode_mp3(const lf_dat_wave_t *wave, lf_arena_t *arena, lf_samples_t *samples,
                              lf_error_t *error)
{
    if (wave->data_size > LF_WAVE_MAX_MP3_BYTES)
        return lf_fail(error, LF_UNSUPPORTED, "its MP3 has over %d bytes", LF_WAVE_MAX_MP3_BYTES);

    // SDL_mixer guesses a format from the first bytes. After a blank ID3 tag it tries no other
    // decoder, and its older versions take the low rates, which they would not recognise.
    static const uint8_t blank_tag[20] = {'I', 'D', '3', 3, 0, 0, 0, 0, 0, 10};
    lf_writer_t file = {0};
    lf_write_bytes(&file, blank_tag, sizeof blank_tag);
    lf_write_bytes(&file, wave->data, wave->data_size);
    Mix_Chunk *chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(file.bytes, (int)file.size), true);
    lf_writer_free(&file);
    if (!chunk)
        return lf_fail(error, LF_CORRUPT, "its MP3 cannot be decoded (%s)", Mix_GetError());
    const lf_status_t status = check_length(chunk->alen / FRAME_BYTES, LF_SOUND_RATE, error);
    if (status == LF_OK)
        keep(chunk->abuf, chunk->alen, arena, samples);
    Mix_FreeChunk(chunk);
    return status;
}

lf_status_t lf_wave_decode(const lf_dat_wave_t *wave, lf_arena_t *arena, lf_samples_t *samples,
                           lf_error_t *error)
{
    if (wave->format == LF_DAT_WAVE_PCM)
        return decode_pcm(wave, arena, samples, error);
    if (wave->format == LF_DAT_WAVE_MP3)
        return decode_mp3(wave, arena, samples, error);
    return lf_fail(error, LF_UNSUPPORTED, "its format is 0x%X, neither PCM nor MP3", wave->format);
}
