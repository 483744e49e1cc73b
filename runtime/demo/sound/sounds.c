#include "demo/sound/sounds.h"

#include "demo/pack.h"
#include "demo/sound/waves.h"
#include "game/sound.h"

enum {
    MAX_KEYS = 20,
    MAX_AMBIENT_SOUNDS = 4,
};

// The keys of the land's table.
enum {
    WIND = LF_SOUND_AMBIENT,
    GUST,
    WATER,
    RIPPLE,
    LARK,
    BLACKBIRD,
    DOVE,
};

typedef struct entry {
    uint32_t key;
    lf_demo_wave_t wave;
} entry_t;

// clang-format off
static const struct {
    uint32_t id;
    entry_t entries[MAX_KEYS + 1];
} tables[] = {
    {LF_HUMAN_SOUND_TABLE, {
        {LF_SOUND_WOUND_1, LF_WAVE_GASP},    {LF_SOUND_WOUND_2, LF_WAVE_GASP},
        {LF_SOUND_WOUND_3, LF_WAVE_GASP},    {LF_SOUND_DEATH, LF_WAVE_GROAN},
        {LF_SOUND_SWING, LF_WAVE_SWING},     {LF_SOUND_BOW, LF_WAVE_BOW},
        {LF_SOUND_HIT, LF_WAVE_HIT},         {LF_SOUND_FOOTSTEP, LF_WAVE_FOOTSTEP},
        {LF_SOUND_EAT, LF_WAVE_BITE},        {LF_SOUND_LIFESTONE, LF_WAVE_CHIME},
        {LF_SOUND_LAUNCH, LF_WAVE_SPELL},    {LF_SOUND_RAISE, LF_WAVE_RAISE},
        {LF_SOUND_WIELD, LF_WAVE_WIELD},     {LF_SOUND_UNWIELD, LF_WAVE_UNWIELD},
        {LF_SOUND_RECEIVE, LF_WAVE_PICK_UP}, {LF_SOUND_PICK_UP, LF_WAVE_PICK_UP},
        {LF_SOUND_DROP, LF_WAVE_DROP}}},
    {LF_BOAR_SOUND_TABLE, {
        {LF_SOUND_WOUND_1, LF_WAVE_SQUEAL},  {LF_SOUND_WOUND_2, LF_WAVE_SQUEAL},
        {LF_SOUND_WOUND_3, LF_WAVE_SQUEAL},  {LF_SOUND_DEATH, LF_WAVE_LAST_GRUNT},
        {LF_SOUND_SWING, LF_WAVE_SWING},     {LF_SOUND_HIT, LF_WAVE_HIT},
        {LF_SOUND_FOOTSTEP, LF_WAVE_HOOF}}},
    {LF_DOOR_SOUND_TABLE, {
        {LF_SOUND_OPEN, LF_WAVE_DOOR_OPEN},  {LF_SOUND_SHUT, LF_WAVE_DOOR_SHUT},
        {LF_SOUND_UNLOCKED, LF_WAVE_UNLOCK}, {LF_SOUND_LOCKED, LF_WAVE_RATTLE}}},
    {LF_CHEST_SOUND_TABLE, {
        {LF_SOUND_OPEN, LF_WAVE_LID_OPEN},   {LF_SOUND_SHUT, LF_WAVE_LID_SHUT},
        {LF_SOUND_UNLOCKED, LF_WAVE_UNLOCK}, {LF_SOUND_LOCKED, LF_WAVE_RATTLE}}},
    {LF_DAT_INTERFACE_SOUNDS_ID, {
        {LF_SOUND_ENTER_PORTAL, LF_WAVE_PORTAL_IN}, {LF_SOUND_LEAVE_PORTAL, LF_WAVE_PORTAL_OUT}}},
    {LF_LAND_SOUND_TABLE, {
        {WIND, LF_WAVE_WIND}, {GUST, LF_WAVE_GUST}, {WATER, LF_WAVE_WATER}, {RIPPLE, LF_WAVE_RIPPLE},
        {LARK, LF_WAVE_LARK}, {BLACKBIRD, LF_WAVE_BLACKBIRD}, {DOVE, LF_WAVE_DOVE}}},
};

// An occasional sound is mostly far off, so its volume is well over 1.
static const lf_dat_ambient_sound_t ambiences[LF_AMBIENCE_COUNT][MAX_AMBIENT_SOUNDS + 1] = {
    [LF_AMBIENCE_FIELDS] = {{WIND, 0.07f, 0, LF_STEADY_SECONDS, 0}, {GUST, 1.0f, 0.6f, 6, 14},
                            {LARK, 1.5f, 0.8f, 2, 6},               {DOVE, 1.5f, 0.3f, 8, 20}},
    [LF_AMBIENCE_WOODS]  = {{WIND, 0.06f, 0, LF_STEADY_SECONDS, 0}, {GUST, 1.0f, 0.5f, 8, 16},
                            {BLACKBIRD, 1.5f, 0.9f, 1.5f, 5},       {DOVE, 1.5f, 0.5f, 6, 14}},
    [LF_AMBIENCE_WATER]  = {{WATER, 0.2f, 0, LF_STEADY_SECONDS, 0}, {RIPPLE, 1.0f, 0.9f, 1, 4}},
};
// clang-format on

// The last of several rows is never played, so the last take is listed twice.
static void pack_entry(lf_writer_t *table, entry_t entry)
{
    const float priority = 0.5f, probability = 1, volume = 1;
    const uint32_t takes = lf_demo_wave_takes(entry.wave), rows = takes + (takes > 1);
    LF_PACK_U32(table, entry.key, rows);
    for (uint32_t row = 0; row < rows; row++) {
        lf_write_u32(table, lf_demo_wave_id(entry.wave, LF_MIN(row, takes - 1)));
        LF_PACK_F32(table, priority, probability, volume);
    }
    lf_pack_count(table, 0); // nested entries
}

void lf_sounds_build(lf_builder_t *builder)
{
    for (lf_demo_wave_t wave = 0; wave < LF_WAVE_COUNT; wave++)
        lf_demo_wave_build(builder, wave);
    for (size_t i = 0; i < LF_COUNT(tables); i++) {
        uint32_t count = 0;
        while (tables[i].entries[count].key)
            count++;
        lf_writer_t *table = lf_builder_portal(builder, tables[i].id);
        LF_PACK_U32(table, 0, 0, count); // The root has no key and no rows.
        for (uint32_t entry = 0; entry < count; entry++)
            pack_entry(table, tables[i].entries[entry]);
    }
}

void lf_ambiences_pack(lf_writer_t *region)
{
    lf_pack_count(region, LF_AMBIENCE_COUNT);
    for (size_t i = 0; i < LF_AMBIENCE_COUNT; i++) {
        uint32_t count = 0;
        while (ambiences[i][count].key)
            count++;
        LF_PACK_U32(region, LF_LAND_SOUND_TABLE, count);
        lf_write_bytes(region, ambiences[i], count * sizeof *ambiences[i]);
    }
}
