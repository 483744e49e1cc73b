#include "demo/land/growth.h"

#include "demo/pack.h"
#include "demo/props/nature.h"
#include "demo/sound/sounds.h"

enum {
    SCENE_IDS = 0x12000000,
    MAX_PLANTS = 4, // in a Scene
};

// The least z of the ground's normal on which anything stands.
#define STEEPEST 0.72f

typedef struct plant {
    uint32_t setup;
    float chance;
    float min_scale, max_scale;
} plant_t;

// clang-format off
static const plant_t scenes[LF_GROWTH_COUNT][MAX_PLANTS] = {
    [LF_GROWTH_PASTURE]  = {{LF_NATURE_OAK,     0.06f, 1.0f, 1.6f}, {LF_NATURE_BUSH,    0.12f, 0.8f, 1.5f},
                            {LF_NATURE_ROCK,    0.05f, 0.6f, 1.4f}, {LF_NATURE_FLOWERS, 0.20f, 0.8f, 1.2f}},
    [LF_GROWTH_FLOWERS]  = {{LF_NATURE_FLOWERS, 0.70f, 0.8f, 1.4f}, {LF_NATURE_FLOWERS, 0.70f, 0.8f, 1.4f},
                            {LF_NATURE_BUSH,    0.15f, 0.7f, 1.2f}, {LF_NATURE_BIRCH,   0.06f, 0.8f, 1.2f}},
    [LF_GROWTH_COPSE]    = {{LF_NATURE_OAK,     0.45f, 0.9f, 1.4f}, {LF_NATURE_BUSH,    0.50f, 0.9f, 1.6f},
                            {LF_NATURE_BIRCH,   0.30f, 0.8f, 1.2f}, {LF_NATURE_MAPLE,   0.15f, 0.8f, 1.3f}},
    [LF_GROWTH_OAKS]     = {{LF_NATURE_OAK,     0.90f, 1.2f, 1.9f}, {LF_NATURE_BUSH,    0.40f, 0.9f, 1.6f},
                            {LF_NATURE_OAK,     0.80f, 1.0f, 1.7f}, {LF_NATURE_BIRCH,   0.50f, 1.0f, 1.5f}},
    [LF_GROWTH_MAPLES]   = {{LF_NATURE_MAPLE,   0.90f, 1.1f, 1.8f}, {LF_NATURE_OAK,     0.35f, 1.0f, 1.6f},
                            {LF_NATURE_MAPLE,   0.70f, 1.0f, 1.6f}, {LF_NATURE_BIRCH,   0.35f, 1.0f, 1.4f}},
    [LF_GROWTH_BIRCHES]  = {{LF_NATURE_BIRCH,   0.55f, 0.9f, 1.4f}, {LF_NATURE_BUSH,    0.40f, 0.8f, 1.4f},
                            {LF_NATURE_BIRCH,   0.35f, 0.7f, 1.2f}, {LF_NATURE_ROCK,    0.25f, 0.6f, 1.5f}},
    [LF_GROWTH_PINES]    = {{LF_NATURE_PINE,    0.90f, 1.1f, 1.8f}, {LF_NATURE_PINE,    0.70f, 0.7f, 1.4f},
                            {LF_NATURE_PINE,    0.80f, 1.0f, 1.6f}, {LF_NATURE_BOULDER, 0.08f, 0.6f, 1.4f}},
    [LF_GROWTH_BOULDERS] = {{LF_NATURE_BOULDER, 0.25f, 0.8f, 2.4f}, {LF_NATURE_ROCK,    0.30f, 0.7f, 1.8f},
                            {LF_NATURE_PINE,    0.12f, 0.6f, 1.1f}},
};
// clang-format on

// Each plant has a quarter of the square round its vertex, and keeps 1.5 m inside it, so that
// there is always room to pass between two trunks.
static void pack_plant(lf_writer_t *scene, const plant_t *plant, size_t quarter)
{
    static const lf_vec3_t corners[MAX_PLANTS] = {
        {1.5f, 1.5f, 0}, {-10.5f, 1.5f, 0}, {-10.5f, -10.5f, 0}, {1.5f, -10.5f, 0}};
    const float spread = 9, any_heading = 360, flattest = 1;
    const uint32_t faces_downhill = 0, orient = 0, weenie = 0;
    lf_write_u32(scene, plant->setup);
    lf_pack_frame(scene, (lf_frame_t){corners[quarter], LF_QUAT_IDENTITY});
    LF_PACK_F32(scene, plant->chance, spread, spread, plant->min_scale, plant->max_scale,
                any_heading, STEEPEST, flattest);
    LF_PACK_U32(scene, faces_downhill, orient, weenie);
}

static void add_scene(lf_builder_t *builder, uint32_t growth)
{
    size_t count = 0;
    while (count < MAX_PLANTS && scenes[growth][count].setup)
        count++;
    lf_writer_t *scene = lf_builder_portal(builder, SCENE_IDS | growth);
    lf_pack_count(scene, count);
    for (size_t i = 0; i < count; i++)
        pack_plant(scene, &scenes[growth][i], i);
}

void lf_growth_build(lf_builder_t *builder, lf_writer_t *region)
{
    lf_pack_count(region, LF_WATER_SCENE_TYPE + 1);
    LF_PACK_U32(region, LF_AMBIENCE_FIELDS, 0); // Bare ground has no Scene.
    for (uint32_t growth = LF_GROWTH_BARE + 1; growth < LF_GROWTH_COUNT; growth++) {
        const bool wooded = growth >= LF_GROWTH_COPSE && growth <= LF_GROWTH_PINES;
        add_scene(builder, growth);
        LF_PACK_U32(region, wooded ? LF_AMBIENCE_WOODS : LF_AMBIENCE_FIELDS, 1, SCENE_IDS | growth);
    }
    LF_PACK_U32(region, LF_AMBIENCE_WATER, 0);
}
