#include "render/sound/acoustics.h"

#define NEAR_METRES 5.0f // within which a sound is neither fainter nor to one side
#define FAINTEST_DB (-50)
#define WIDEST_PAN_DB 15

// Keeps a whole number of decibels that a float only comes close to from rounding to the next.
#define SLACK_DB 0.001f

lf_placing_t lf_sound_place(const lf_position_t *listener, const lf_position_t *place, float volume)
{
    lf_placing_t placing = {volume, 0};
    const lf_vec3_t to_sound = place->cell ? lf_position_delta(listener, place) : (lf_vec3_t){0};
    const float metres = lf_vec3_length(to_sound);
    if (!isfinite(metres))
        return (lf_placing_t){0};
    if (metres >= NEAR_METRES) {
        placing.gain *= NEAR_METRES * NEAR_METRES / (metres * metres);
        const float bearing = lf_heading_of(to_sound) - lf_quat_heading(listener->rotation);
        const float pan = WIDEST_PAN_DB * sinf(lf_radians(bearing));
        if (to_sound.x != 0 || to_sound.y != 0)
            placing.right_by_db = (int)(pan + copysignf(SLACK_DB, pan));
    }
    placing.gain = placing.gain > 0 ? fminf(placing.gain, 1) : 0; // A server may send no number.
    return placing;
}

static float gain_of(float decibels)
{
    return powf(10, decibels / 20);
}

lf_ears_t lf_sound_ears(lf_placing_t placing, float setting)
{
    const float gain = placing.gain * setting;
    const float decibels = gain > 0 ? ceilf(20 * log10f(gain) - SLACK_DB) : -INFINITY;
    if (decibels < FAINTEST_DB)
        return (lf_ears_t){0};
    const float pan = (float)placing.right_by_db;
    return (lf_ears_t){gain_of(decibels - fmaxf(pan, 0)), gain_of(decibels + fminf(pan, 0))};
}

const lf_dat_sound_t *lf_sound_pick(const lf_dat_sound_table_t *table, uint32_t key,
                                    lf_random_t *random)
{
    for (uint32_t i = 0; i < table->event_count; i++) {
        const lf_dat_sound_event_t *event = &table->events[i];
        if (event->type != key || !event->sound_count)
            continue;
        // As in retail, the last of several is never taken.
        const lf_dat_sound_t *row = &event->sounds[lf_random_below(random, event->sound_count - 1)];
        return lf_random_chance(random, row->probability) ? row : NULL;
    }
    return NULL;
}
