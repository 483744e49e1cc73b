#include "render/sound/surroundings.h"

#include "base/duration.h"

#define EARSHOT_METRES 120.0f
#define FULL_WEIGHT_METRES 20.0f
#define FAINTEST_VOLUME 0.03f // of a constant sound
#define SHORTEST_SECONDS 0.1f // between two chances, whatever the file says

// An occasional sound comes from about its spot, or from anywhere close if that is near.
#define SCATTER_METRES 10.0f
#define NEAR_METRES 14.0f
#define OCTANT_DEGREES 45.0f

static void add_spots(lf_surroundings_t *surroundings, const lf_dat_region_t *region,
                      const lf_terrain_t *terrain, const lf_position_t *player)
{
    for (int x = 0; x < LF_LANDBLOCK_CELLS; x++) {
        for (int y = 0; y < LF_LANDBLOCK_CELLS; y++) {
            const lf_position_t vertex = {
                .cell = lf_cell_id(terrain->landblock, LF_WHOLE_LANDBLOCK),
                .origin = {LF_CELL_METRES * (float)x, LF_CELL_METRES * (float)y, 0}};
            const lf_vec3_t way = lf_level_delta(player, &vertex);
            const float metres = lf_vec3_length(way);
            const lf_dat_ambience_t *ambience =
                lf_dat_region_scenes(region, terrain->words[lf_terrain_vertex(x, y)]).ambience;
            if (!ambience || !(metres <= EARSHOT_METRES))
                continue;
            const float nearness = FULL_WEIGHT_METRES / fmaxf(metres, FULL_WEIGHT_METRES);
            LF_ARRAY_PUSH(
                &surroundings->spots,
                (lf_sounding_spot_t){ambience, metres, lf_heading_of(way), nearness * nearness});
        }
    }
}

static float share_of(const lf_surroundings_t *surroundings, const lf_dat_ambience_t *ambience)
{
    float own = 0, all = 0;
    LF_ARRAY_EACH (const lf_sounding_spot_t, spot, &surroundings->spots) {
        own += spot->ambience == ambience ? spot->weight : 0;
        all += spot->weight;
    }
    return own > 0 ? own / all : 0;
}

static bool is_constant(const lf_dat_ambient_sound_t *sound)
{
    return sound->chance == 0;
}

static bool is_heard(const lf_timed_sound_t *timed)
{
    return is_constant(timed->sound) ? timed->sound->volume * timed->share >= FAINTEST_VOLUME
                                     : timed->share > 0;
}

static uint64_t interval_ns(const lf_dat_ambient_sound_t *sound, lf_random_t *random)
{
    const float seconds = is_constant(sound)
                              ? sound->min_seconds
                              : lf_random_between(random, sound->min_seconds, sound->max_seconds);
    return lf_duration(fmaxf(seconds, SHORTEST_SECONDS));
}

static bool is_timed(const lf_surroundings_t *surroundings, const lf_dat_ambient_sound_t *sound)
{
    LF_ARRAY_EACH (const lf_timed_sound_t, timed, &surroundings->sounds) {
        if (timed->sound == sound)
            return true;
    }
    return false;
}

static void add_sounds(lf_surroundings_t *surroundings, const lf_dat_ambience_t *ambience,
                       uint64_t now_ns, lf_random_t *random)
{
    const float share = share_of(surroundings, ambience);
    for (uint32_t i = 0; i < LF_MIN(ambience->sound_count, LF_SURROUNDINGS_MAX_SOUNDS); i++) {
        lf_timed_sound_t timed = {ambience, &ambience->sounds[i], share, now_ns};
        if (surroundings->sounds.count == LF_SURROUNDINGS_MAX_SOUNDS || !is_heard(&timed) ||
            is_timed(surroundings, timed.sound))
            continue;
        if (!is_constant(timed.sound))
            timed.due_ns = lf_time_after(now_ns, interval_ns(timed.sound, random));
        LF_ARRAY_PUSH(&surroundings->sounds, timed);
    }
}

static bool is_first_of_its_ambience(const lf_surroundings_t *surroundings,
                                     const lf_sounding_spot_t *spot)
{
    const lf_sounding_spot_t *first = surroundings->spots.items;
    while (first->ambience != spot->ambience)
        first++;
    return first == spot;
}

// One that is no longer heard stays until it is due, so that stepping back and forth over a cell's
// border does not start a constant sound over itself.
void lf_surroundings_survey(lf_surroundings_t *surroundings, const lf_sounding_land_t *land,
                            const lf_position_t *player, uint64_t now_ns, lf_random_t *random)
{
    surroundings->spots.count = 0;
    for (size_t i = 0; i < land->terrain_count; i++)
        add_spots(surroundings, land->region, land->terrains[i], player);
    LF_ARRAY_EACH (lf_timed_sound_t, timed, &surroundings->sounds)
        timed->share = share_of(surroundings, timed->ambience);
    LF_ARRAY_EACH (const lf_sounding_spot_t, spot, &surroundings->spots) {
        if (is_first_of_its_ambience(surroundings, spot))
            add_sounds(surroundings, spot->ambience, now_ns, random);
    }
}

static lf_vec3_t scatter(const lf_surroundings_t *surroundings, const lf_dat_ambience_t *ambience,
                         lf_random_t *random)
{
    lf_sounding_spot_t chosen = {0};
    uint32_t seen = 0;
    LF_ARRAY_EACH (const lf_sounding_spot_t, spot, &surroundings->spots) {
        if (spot->ambience == ambience && lf_random_below(random, ++seen) == 0)
            chosen = *spot;
    }
    float heading = OCTANT_DEGREES * roundf(chosen.heading / OCTANT_DEGREES);
    float metres = chosen.metres + lf_random_between(random, -SCATTER_METRES, SCATTER_METRES);
    if (chosen.metres <= NEAR_METRES) {
        heading = lf_random_between(random, 0, 360);
        metres = lf_random_between(random, NEAR_METRES - SCATTER_METRES, SCATTER_METRES);
    }
    return lf_quat_rotate(lf_quat_from_heading(heading), lf_vec3(0, metres, 0));
}

bool lf_surroundings_next(lf_surroundings_t *surroundings, uint64_t now_ns, lf_random_t *random,
                          lf_ambient_cue_t *cue)
{
    for (size_t i = surroundings->sounds.count; i-- > 0;) {
        lf_timed_sound_t *timed = &surroundings->sounds.items[i];
        if (timed->due_ns > now_ns)
            continue;
        if (!is_heard(timed)) {
            LF_ARRAY_REMOVE(&surroundings->sounds, i, 1);
            continue;
        }
        // Counted from when it was due, so that frames add no gap; but none is made up for.
        const lf_dat_ambient_sound_t *sound = timed->sound;
        const uint64_t wait_ns = interval_ns(sound, random);
        const bool missed = now_ns - timed->due_ns > wait_ns / 2;
        timed->due_ns = lf_time_after(missed ? now_ns : timed->due_ns, wait_ns);

        *cue =
            (lf_ambient_cue_t){timed->ambience->sound_table, sound->key, .volume = sound->volume};
        if (is_constant(sound)) {
            cue->volume *= timed->share;
            return true;
        }
        if (lf_random_chance(random, sound->chance * timed->share)) {
            cue->offset = scatter(surroundings, timed->ambience, random);
            return true;
        }
    }
    return false;
}

void lf_surroundings_free(lf_surroundings_t *surroundings)
{
    LF_ARRAY_FREE(&surroundings->spots);
    LF_ARRAY_FREE(&surroundings->sounds);
}
