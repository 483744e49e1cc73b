#include "host-gfx/mixer.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>

#include "base/clock.h"
#include "base/log.h"
#include "host-gfx/waves.h"

// How long the end of the program waits for a sound server that has yet to answer.
#define PATIENCE_NS LF_SECOND

enum {
    BUFFER_FRAMES = 1024, // 23 ms
};

typedef enum state {
    CLOSED,
    OPENING,
    OPEN,
    ABSENT,
} state_t;

typedef struct voice {
    Mix_Chunk chunk;
    _Atomic float left, right; // SDL's thread reads them
} voice_t;

// SDL_mixer's own state is the process's too.
static struct {
    state_t state;
    pthread_t opener;
    char failure[160]; // the opener's until it is joined; empty after a success
    voice_t voices[LF_SOUND_VOICES];
} mixer;

// ---- The device

static void ignore_alsa(LF_UNUSED const char *file, LF_UNUSED int line,
                        LF_UNUSED const char *function, LF_UNUSED int error,
                        LF_UNUSED const char *format, ...)
{
}

// With no sound card it prints eight lines about its configuration. It stays loaded for SDL.
static void hush_alsa(void)
{
    void *alsa = dlopen("libasound.so.2", RTLD_LAZY);
    void *symbol = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : NULL;
    int (*set_handler)(__typeof__(ignore_alsa) *handler);
    memcpy((void *)&set_handler, (const void *)&symbol, sizeof symbol);
    if (set_handler)
        set_handler(ignore_alsa);
}

static void *open_device(LF_UNUSED void *unused)
{
    hush_alsa();
    const int allowed_changes = 0; // SDL converts to whatever the device takes.
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
        Mix_OpenAudioDevice(LF_SOUND_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, allowed_changes) ==
            0)
        Mix_AllocateChannels(LF_SOUND_VOICES);
    else
        snprintf(mixer.failure, sizeof mixer.failure, " (%s)", SDL_GetError());
    SDL_TLSCleanup(); // SDL does this only for threads of its own.
    return NULL;
}

static bool is_open(LF_UNUSED void *context)
{
    if (mixer.state == CLOSED) {
        const int failure = pthread_create(&mixer.opener, NULL, open_device, NULL);
        if (failure)
            lf_log("There is no sound: %s.", strerror(failure));
        mixer.state = failure ? ABSENT : OPENING;
    } else if (mixer.state == OPENING && pthread_tryjoin_np(mixer.opener, NULL) == 0) {
        if (mixer.failure[0])
            lf_log("There is no sound: no audio device could be opened%s.", mixer.failure);
        mixer.state = mixer.failure[0] ? ABSENT : OPEN;
    }
    return mixer.state == OPEN;
}

void lf_mixer_close(void)
{
    if (mixer.state == OPENING) {
        const struct timespec limit = lf_timespec(lf_clock_ns(CLOCK_REALTIME) + PATIENCE_NS);
        if (pthread_timedjoin_np(mixer.opener, NULL, &limit) != 0)
            return;
    }
    if (mixer.state != CLOSED) {
        Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    mixer.state = CLOSED;
    mixer.failure[0] = '\0';
}

// ---- The voices

// SDL_mixer's own volumes have 128 steps, of which the lowest is too loud for a distant sound.
static void apply_gains(LF_UNUSED int channel, void *bytes, int size, void *context)
{
    const voice_t *voice = context;
    const float gains[2] = {voice->left, voice->right};
    int16_t *samples = bytes;
    for (size_t i = 0; i < (size_t)size / sizeof *samples; i++)
        samples[i] = (int16_t)((float)samples[i] * gains[i % 2]);
}

static void adjust(LF_UNUSED void *context, int voice, lf_ears_t ears)
{
    mixer.voices[voice].left = ears.left;
    mixer.voices[voice].right = ears.right;
}

// A channel forgets its effects each time that it falls silent.
static void play(void *context, int voice, const lf_samples_t *samples, lf_ears_t ears)
{
    voice_t *own = &mixer.voices[voice];
    own->chunk = (Mix_Chunk){.abuf = lf_unconst(samples->frames),
                             .alen = (Uint32)(samples->count * 2 * sizeof *samples->frames),
                             .volume = MIX_MAX_VOLUME};
    adjust(context, voice, ears);
    if (Mix_RegisterEffect(voice, apply_gains, NULL, own))
        Mix_PlayChannel(voice, &own->chunk, 0);
}

static bool is_playing(LF_UNUSED void *context, int voice)
{
    return Mix_Playing(voice);
}

static void stop(LF_UNUSED void *context, int voice)
{
    Mix_HaltChannel(voice);
}

const lf_speakers_t lf_mixer = {.is_open = is_open,
                                .decode = lf_wave_decode,
                                .play = play,
                                .adjust = adjust,
                                .is_playing = is_playing,
                                .stop = stop};
