#include "heard.h"

#include <unistd.h>

#include "base/file.h"
#include "host-gfx/waves.h"
#include "support/scratch.h"
#include "support/test.h"

enum {
    BUFFER_FRAMES = 1024, // the mixer's; every sound starts with one
    MOST_COMPARED = LF_SOUND_RATE / 2,
    LOOK_EVERY_US = 100000,
    MOST_LOOKS = 900,
};

const char *lf_hearing_start(void *folder)
{
    const char *path = lf_scratch_text(folder, "heard.raw", "");
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", path, 1);
    return path;
}

void lf_hearing_stop(void)
{
    setenv("SDL_AUDIODRIVER", "dummy", 1);
}

typedef struct takes {
    lf_arena_t arena;
    uint32_t count;
    lf_samples_t samples[LF_WAVE_IDS_EACH];
} takes_t;

static takes_t make_takes(lf_demo_wave_t wave)
{
    takes_t takes = {.count = lf_demo_wave_takes(wave)};
    lf_builder_t builder = {0};
    lf_demo_wave_build(&builder, wave);
    for (uint32_t take = 0; take < takes.count; take++) {
        const uint32_t id = lf_demo_wave_id(wave, take);
        const lf_writer_t *bytes = lf_map_get(&builder.portal, id);
        const lf_dat_entry_t entry = {.id = id, .size = (uint32_t)bytes->size};
        lf_dat_record_t record;
        lf_error_t error;
        assert_ok(lf_dat_decode(&entry, bytes->bytes, &takes.arena, &record, &error), &error);
        assert_ok(lf_wave_decode(&record.wave, &takes.arena, &takes.samples[take], &error), &error);
    }
    lf_builder_free(&builder);
    return takes;
}

// Of both ears together. Slopes tell sounds apart better than samples, in which any two thuds
// match.
static double slope(const int16_t *frames, size_t index)
{
    const int16_t *at = frames + 2 * index;
    return at[4] + at[5] - at[0] - at[1];
}

// Their correlation, over a stretch that starts `skip` frames into both.
static double likeness(const int16_t *heard, const int16_t *wave, size_t skip, size_t count)
{
    double both = 0, heard_power = 0, wave_power = 0;
    for (size_t i = skip; i + 2 < skip + count; i += 2) {
        const double a = slope(heard, i), b = slope(wave, i);
        both += a * b;
        heard_power += a * a;
        wave_power += b * b;
    }
    return both > 0 ? both / sqrt(heard_power * wave_power) : 0;
}

// Looks at the sounds that start from `*start` on, and moves that past those that it has judged.
static double best_likeness(const char *path, const takes_t *takes, size_t *start)
{
    lf_mapping_t file;
    lf_error_t error;
    assert_ok(lf_mapping_open(path, &file, &error), &error);
    const int16_t *heard = (const void *)file.bytes;
    const size_t length = takes->samples[0].count;
    const size_t count = LF_MIN(length, MOST_COMPARED);
    const size_t skip = length > 3 * LF_SOUND_RATE ? length / 2 : 0; // A long one fades in.
    double best = 0;
    for (; *start + skip + count <= file.size / 4; *start += BUFFER_FRAMES) {
        for (uint32_t take = 0; take < takes->count; take++)
            best =
                fmax(best, likeness(heard + 2 * *start, takes->samples[take].frames, skip, count));
    }
    lf_mapping_close(&file);
    return best;
}

double lf_heard_likeness(const char *path, lf_demo_wave_t wave)
{
    takes_t takes = make_takes(wave);
    const double best = best_likeness(path, &takes, &(size_t){0});
    lf_arena_free(&takes.arena);
    return best;
}

void lf_await_sound(const char *path, lf_demo_wave_t wave)
{
    takes_t takes = make_takes(wave);
    size_t start = 0;
    double best = best_likeness(path, &takes, &start);
    for (int looks = 0; looks < MOST_LOOKS && best < LF_HEARD; looks++) {
        usleep(LOOK_EVERY_US);
        best = fmax(best, best_likeness(path, &takes, &start));
    }
    lf_arena_free(&takes.arena);
    if (best < LF_HEARD)
        fail_msg("wave %d was never heard: the best likeness is %g", wave, best);
}
