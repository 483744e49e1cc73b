#include "demo/land/region.h"

#include "dat/region.h"
#include "demo/land/grounds.h"
#include "demo/land/growth.h"
#include "demo/pack.h"
#include "demo/sky/sky.h"
#include "demo/sound/sounds.h"
#include "geom/cell_id.h"

enum {
    EVERY_PART = 0x21F, // sound, scenes, terrain, sky and miscellany, as in retail
    DAYS_A_YEAR = 360,
};

static void pack_measures(lf_writer_t *region)
{
    const uint32_t vertices_a_cell = 1;
    const float max_object_height = 200, sky_height = 1000, road_width = 5;
    LF_PACK_U32(region, LF_MAP_LANDBLOCKS, LF_MAP_LANDBLOCKS);
    lf_write_f32(region, LF_CELL_METRES);
    LF_PACK_U32(region, LF_LANDBLOCK_CELLS, vertices_a_cell);
    LF_PACK_F32(region, max_object_height, sky_height, road_width);
    for (int step = 0; step < LF_DAT_LAND_HEIGHTS; step++)
        lf_write_f32(region, LF_REGION_STEP_METRES * (float)step);
}

// Retail's clock, with names of our own.
static void pack_calendar(lf_writer_t *region)
{
    static const struct {
        const char *name;
        bool night;
    } hours[] = {{"Deepnight", true}, {"Stillness", true}, {"Dawn", false},
                 {"Morning", false},  {"Noon", false},     {"Afternoon", false},
                 {"Evening", false},  {"Nightfall", true}};
    static const char *const weekdays[] = {"Oak", "Rowan", "Elm", "Willow", "Hawthorn", "Birch"};
    static const char *const seasons[] = {"Thaw", "Summer", "Harvest", "Frost"};
    const double zero_time_s = 3600;
    const uint32_t zero_year = 10;
    const float day_length_s = 7620;

    lf_write_f64(region, zero_time_s);
    lf_write_u32(region, zero_year);
    lf_write_f32(region, day_length_s);
    lf_write_u32(region, DAYS_A_YEAR);
    lf_pack_text(region, "A.L.");

    const size_t hour_count = LF_COUNT(hours);
    lf_pack_count(region, hour_count);
    for (size_t i = 0; i < hour_count; i++) {
        lf_write_f32(region, (float)i / (float)hour_count);
        lf_write_u32(region, hours[i].night);
        lf_pack_text(region, hours[i].name);
    }
    lf_pack_count(region, LF_COUNT(weekdays));
    for (size_t i = 0; i < LF_COUNT(weekdays); i++)
        lf_pack_text(region, weekdays[i]);
    lf_pack_count(region, LF_COUNT(seasons));
    for (size_t i = 0; i < LF_COUNT(seasons); i++) {
        lf_write_u32(region, (uint32_t)(i * DAYS_A_YEAR / LF_COUNT(seasons)));
        lf_pack_text(region, seasons[i]);
    }
}

void lf_region_build(lf_builder_t *builder)
{
    const uint32_t number = 1, version = 3, miscellany_version = 1;
    lf_writer_t *region = lf_builder_portal(builder, LF_DAT_REGION_ID);
    LF_PACK_U32(region, number, version);
    lf_pack_text(region, "Landfall");
    pack_measures(region);
    pack_calendar(region);
    lf_write_u32(region, EVERY_PART);
    lf_sky_build(builder, region);
    lf_ambiences_pack(region);
    lf_growth_build(builder, region);
    lf_grounds_build(builder, region);
    LF_PACK_U32(region, miscellany_version, 0, 0, 0, 0, 0);
}
