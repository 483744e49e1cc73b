// The input is a Wave, a SoundTable or a Region, which is then listened to. The mixer is not open,
// so an MP3 reaches no decoder: that is the system's own.
#include "demo/sound/sounds.h"
#include "base/duration.h"
#include "demo/pack.h"
#include "fuzz.h"
#include "host-gfx/waves.h"
#include "render/sound/acoustics.h"
#include "render/sound/surroundings.h"

enum {
    MAX_SEED_BYTES = 6000,
};

static const lf_position_t listener = {0xA9B40019, {84, 7, 94}, {1, 0, 0, 0}};

static void hear(float volume, lf_vec3_t offset)
{
    const lf_position_t place = {listener.cell, .origin = lf_vec3_add(listener.origin, offset)};
    const lf_ears_t ears = lf_sound_ears(lf_sound_place(&listener, &place, volume), 1);
    assert_true(ears.left >= 0 && ears.left <= 1 && ears.right >= 0 && ears.right <= 1);
}

static void play_table(const lf_dat_sound_table_t *table, lf_random_t *random)
{
    for (uint32_t i = 0; i < table->event_count; i++) {
        const lf_dat_sound_t *row = lf_sound_pick(table, table->events[i].type, random);
        if (row)
            hear(row->volume, lf_vec3(10, 0, 0));
    }
}

static void walk_through(const lf_dat_region_t *region, lf_random_t *random)
{
    lf_terrain_t terrain = {.landblock = lf_cell_landblock(listener.cell)};
    const lf_terrain_t *terrains = &terrain;
    lf_surroundings_t surroundings = {0};
    for (uint64_t now_ns = 0; now_ns < 60 * LF_SECOND; now_ns += 3 * LF_SECOND) {
        for (size_t i = 0; i < LF_COUNT(terrain.words); i++)
            terrain.words[i] = (uint16_t)lf_random_u32(random);
        lf_surroundings_survey(&surroundings, &(lf_sounding_land_t){region, &terrains, 1},
                               &listener, now_ns, random);
        lf_ambient_cue_t cue;
        for (int cues = 0; lf_surroundings_next(&surroundings, now_ns, random, &cue); cues++) {
            assert_true(cues < LF_SURROUNDINGS_MAX_SOUNDS);
            hear(cue.volume, cue.offset);
        }
    }
    lf_surroundings_free(&surroundings);
}

static bool run_sound(LF_UNUSED lf_fuzz_t *fuzz, lf_reader_t input)
{
    lf_reader_t head = input;
    const lf_dat_entry_t entry = {.id = lf_read_u32(&head),
                                  .size = (uint32_t)lf_reader_left(&input)};
    if (head.failed)
        return false;
    lf_arena_t arena = {0};
    lf_random_t random = {1};
    lf_dat_record_t record;
    lf_samples_t samples = {0};
    bool parsed =
        lf_dat_decode(&entry, lf_read_bytes(&input, entry.size), &arena, &record, NULL) == LF_OK;
    if (parsed && record.kind == LF_DAT_WAVE)
        parsed = lf_wave_decode(&record.wave, &arena, &samples, NULL) == LF_OK;
    else if (parsed && record.kind == LF_DAT_SOUND_TABLE)
        play_table(&record.sound_table, &random);
    else if (parsed && record.kind == LF_DAT_REGION)
        walk_through(&record.region, &random);
    assert_true(samples.count <= (size_t)LF_WAVE_MAX_SECONDS * LF_SOUND_RATE);
    lf_arena_free(&arena);
    return parsed;
}

// A Region with the demo world's ambient sounds, and the least else that it needs.
static void sow_region(lf_writer_t *seed)
{
    const uint32_t sounds_and_scene_types = 3, one = 0x3F800000;
    LF_PACK_U32(seed, LF_DAT_REGION_ID, 1, 3, 0);
    lf_write_zeros(seed, (8 + LF_DAT_LAND_HEIGHTS) * sizeof(float));
    LF_PACK_U32(seed, 0, 0, 0, one, 1, 0, 0, 0, 0, sounds_and_scene_types);
    lf_ambiences_pack(seed);
    LF_PACK_U32(seed, 3, LF_AMBIENCE_FIELDS, 0, LF_AMBIENCE_WOODS, 0, LF_AMBIENCE_WATER, 0);
    lf_pack_count(seed, 32);
    for (int type = 0; type < 32; type++)
        LF_PACK_U32(seed, 0, 0, 3, 0, 1, 2);
    LF_PACK_U32(seed, 0, 0, 0, 0, 0, 0); // no ground
}

static void sow_sound(LF_UNUSED lf_fuzz_t *fuzz, lf_seeds_t *seeds)
{
    lf_builder_t builder = {0};
    lf_sounds_build(&builder);
    LF_MAP_EACH (const lf_writer_t, record, &builder.portal) {
        if (record->size <= MAX_SEED_BYTES)
            lf_write_bytes(lf_seed(seeds), record->bytes, record->size);
    }
    lf_builder_free(&builder);
    sow_region(lf_seed(seeds));
}

const lf_fuzz_target_t lf_fuzz_sound = {"sound", run_sound, sow_sound};
