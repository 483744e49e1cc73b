#include "demo/land/landscape.h"

#include <float.h>

#include "base/random.h"
#include "demo/land/grounds.h"
#include "demo/land/growth.h"
#include "demo/land/region.h"
#include "demo/paint/paint.h"
#include "demo/town/streets.h"
#include "geom/cell_id.h"

// Distances here are in vertices.
#define RIVER_HALF_WIDTH 0.95f
#define BANK_WIDTH 1.5f // Water's texture spreads toward the next vertex, which must be as low.
#define FARMLAND_WIDTH 13.0f

// Heights above the hills, in metres.
#define RIM_METRES 130.0f
#define PINE_LINE 18.0f
#define TREE_LINE 75.0f
#define ROCK_LINE 105.0f
#define SNOW_LINE 165.0f

// Each has a noise of its own.
typedef enum feature {
    HILLS,
    RIDGES,
    MEANDER_EAST,
    MEANDER_NORTH,
    WOODS,
    SPECIES,
    MOISTURE,
    CROPS,
    SPECKLE,
} feature_t;

// What decides the look of one vertex.
typedef struct site {
    const lf_land_map_t *map;
    lf_land_spot_t spot;
    float from_lake, from_water; // negative in it
    float mountain_metres;
} site_t;

// From 0 to 1.
static float chance_at(feature_t feature, int east, int north)
{
    lf_random_t random = {(uint64_t)feature << 48 | (uint64_t)(uint16_t)east << 24 |
                          (uint16_t)north};
    return lf_random_unit(&random);
}

static float bumps(feature_t feature, float east, float north)
{
    const int x = (int)floorf(east);
    const int y = (int)floorf(north);
    const float across = lf_ease(0, 1, east - (float)x);
    return lf_blend(
        lf_blend(chance_at(feature, x, y), chance_at(feature, x + 1, y), across),
        lf_blend(chance_at(feature, x, y + 1), chance_at(feature, x + 1, y + 1), across),
        lf_ease(0, 1, north - (float)y));
}

// From 0 to 1, with features about `size` apart. Its two layers lie askew, to hide their grids.
static float noise(feature_t feature, lf_land_spot_t spot, float size)
{
    const float east = (float)spot.east / size;
    const float north = (float)spot.north / size;
    return 0.7f * bumps(feature, 0.9f * east + 0.44f * north, 0.9f * north - 0.44f * east) +
           0.3f * bumps(feature, 2 * east - 1.2f * north + 50, 2 * north + 1.2f * east);
}

static float length(float east, float north)
{
    return sqrtf(east * east + north * north);
}

// 0 inside it.
static float from_area(lf_tract_t area, lf_land_spot_t spot)
{
    return length((float)(spot.east - LF_CLAMP(spot.east, area.west, area.east)),
                  (float)(spot.north - LF_CLAMP(spot.north, area.south, area.north)));
}

static float from_ellipse(lf_tract_t area, float east, float north)
{
    const float half_width = (float)(area.east - area.west) / 2;
    const float half_length = (float)(area.north - area.south) / 2;
    const float out = length((east - (float)area.west) / half_width - 1,
                             (north - (float)area.south) / half_length - 1);
    return (out - 1) * LF_MIN(half_width, half_length);
}

static float from_way(const lf_way_t *way, float east, float north)
{
    float nearest = FLT_MAX;
    for (size_t i = 1; i < way->count; i++) {
        const lf_land_spot_t start = way->bends[i - 1];
        const float leg_x = (float)(way->bends[i].east - start.east);
        const float leg_y = (float)(way->bends[i].north - start.north);
        const float x = east - (float)start.east;
        const float y = north - (float)start.north;
        const float along = lf_saturate((x * leg_x + y * leg_y) / (leg_x * leg_x + leg_y * leg_y));
        const float distance = length(x - along * leg_x, y - along * leg_y);
        nearest = LF_MIN(nearest, distance);
    }
    return nearest;
}

static bool is_road(const lf_land_map_t *map, lf_land_spot_t spot)
{
    for (const lf_street_t *street = lf_streets; street < lf_streets + lf_street_count; street++) {
        const lf_tract_t area = {street->west, street->south, street->east, street->north};
        if (street->landblock == map->town && from_area(area, spot) == 0)
            return true;
    }
    for (size_t i = 0; i < LF_LAND_MAP_MAX_ROADS; i++)
        if (from_way(&map->roads[i], (float)spot.east, (float)spot.north) < 0.5f)
            return true;
    return false;
}

// The peaks, and a rim that hides the edge of the world.
static float mountain_metres(const lf_land_map_t *map, lf_land_spot_t spot)
{
    const int middle = LF_LANDBLOCK_CELLS / 2;
    const float edge = (float)(map->radius * LF_LANDBLOCK_CELLS + middle);
    const float out = (float)LF_MAX(abs(spot.east - middle), abs(spot.north - middle));
    float metres = RIM_METRES * lf_ease(0.75f * edge, edge, out);
    for (size_t i = 0; i < LF_LAND_MAP_MAX_PEAKS && map->peaks[i].radius > 0; i++) {
        const lf_peak_t *peak = &map->peaks[i];
        const float distance =
            length((float)(spot.east - peak->spot.east), (float)(spot.north - peak->spot.north));
        const float up = lf_saturate(1 - distance / peak->radius);
        metres += peak->metres * up * sqrtf(up);
    }
    const float ridge = 1 - 2 * fabsf(noise(RIDGES, spot, 9) - 0.5f);
    return metres * (0.62f + 0.5f * ridge * ridge);
}

// The share of its height that land keeps at a distance from the water.
static float valley(float from_water)
{
    return lf_ease(BANK_WIDTH, BANK_WIDTH + 10, from_water);
}

static site_t survey(const lf_land_map_t *map, lf_land_spot_t spot)
{
    const float east = (float)spot.east + 7 * (noise(MEANDER_EAST, spot, 10) - 0.5f);
    const float north = (float)spot.north + 7 * (noise(MEANDER_NORTH, spot, 10) - 0.5f);
    const float from_lake = from_ellipse(map->lake, east, north);
    const float from_river = from_way(&map->river, east, north) - RIVER_HALF_WIDTH;
    const float from_water = LF_MIN(from_lake, from_river);
    return (site_t){map, spot, from_lake, from_water,
                    mountain_metres(map, spot) * valley(from_water)};
}

static float height_metres(const site_t *site)
{
    const lf_land_map_t *map = site->map;
    const float from_town = from_area(map->level, site->spot);
    const float hills = map->water_z + map->hill_metres * noise(HILLS, site->spot, 13) *
                                           lf_blend(0.4f, 1, lf_ease(0, 24, from_town));
    const float wild =
        lf_blend(map->water_z, hills, valley(site->from_water)) + site->mountain_metres;
    // The town's level gives way to the wild over a few cells, and wholly at the water's edge.
    const float from_bank = LF_MAX(site->from_water - BANK_WIDTH, 0.001f);
    const float wildness = lf_ease(0, LF_MIN(8, from_town + from_bank), from_town);
    return lf_blend(map->town_z, wild, wildness);
}

typedef struct look {
    lf_cover_t cover;
    lf_growth_t growth;
} look_t;

static look_t waterside(const site_t *site)
{
    if (site->from_water <= 0)
        return (look_t){site->from_water < -2 ? LF_COVER_DEEPS : LF_COVER_SHALLOWS, LF_GROWTH_BARE};
    if (site->from_lake < BANK_WIDTH)
        return (look_t){LF_COVER_SAND, LF_GROWTH_BARE};
    return (look_t){LF_COVER_LUSH_GRASS, site->from_water < 1 ? LF_GROWTH_BARE : LF_GROWTH_BIRCHES};
}

static look_t highland(float metres)
{
    if (metres > SNOW_LINE)
        return (look_t){LF_COVER_SNOW, LF_GROWTH_BARE};
    if (metres > ROCK_LINE)
        return (look_t){LF_COVER_ROCK, LF_GROWTH_BARE};
    return (look_t){LF_COVER_SCREE, LF_GROWTH_BOULDERS};
}

static look_t woodland(const site_t *site)
{
    const float species = noise(SPECIES, site->spot, 12);
    if (site->mountain_metres > PINE_LINE || species > 0.66f)
        return (look_t){LF_COVER_FOREST_FLOOR, LF_GROWTH_PINES};
    return (look_t){LF_COVER_FOREST_FLOOR, species < 0.36f ? LF_GROWTH_MAPLES : LF_GROWTH_OAKS};
}

static look_t grassland(const site_t *site)
{
    const float moisture = noise(MOISTURE, site->spot, 6) - site->map->dry;
    if (moisture < 0)
        return (look_t){LF_COVER_DRY_GRASS, LF_GROWTH_PASTURE};
    if (moisture < 0.12f)
        return (look_t){LF_COVER_MEADOW, LF_GROWTH_FLOWERS};
    return (look_t){moisture < 0.36f ? LF_COVER_GRASS : LF_COVER_LUSH_GRASS, LF_GROWTH_PASTURE};
}

// Fields of 3 × 2 vertices between hedgerows.
static look_t farmland(const site_t *site)
{
    const int column = (int)floorf((float)site->spot.east / 4);
    const int row = (int)floorf((float)site->spot.north / 3);
    const float crop = chance_at(CROPS, column, row);
    if (crop > 0.42f)
        return grassland(site);
    if (site->spot.east == 4 * column || site->spot.north == 3 * row)
        return (look_t){LF_COVER_GRASS, LF_GROWTH_COPSE};
    return (look_t){crop < 0.3f ? LF_COVER_WHEAT : LF_COVER_EARTH, LF_GROWTH_BARE};
}

static look_t look_of(const site_t *site)
{
    const lf_land_map_t *map = site->map;
    const lf_land_spot_t spot = site->spot;
    const float from_town = LF_MIN(from_area(map->bare, spot), from_area(map->common, spot));
    if (from_town == 0)
        return (look_t){grassland(site).cover, LF_GROWTH_BARE};
    if (from_town < 2)
        return (look_t){grassland(site).cover, LF_GROWTH_COPSE};
    if (site->from_water < BANK_WIDTH + 0.7f)
        return waterside(site);

    const float altitude = site->mountain_metres * (0.8f + 0.4f * noise(SPECKLE, spot, 2));
    if (altitude > TREE_LINE)
        return highland(altitude);
    const float openness = noise(WOODS, spot, 9) - map->wooded -
                           0.12f * lf_ease(0, PINE_LINE, altitude) +
                           0.2f * lf_ease(8, 2, from_town);
    if (openness < 0)
        return woodland(site);
    if (openness < 0.04f)
        return (look_t){LF_COVER_LUSH_GRASS, LF_GROWTH_COPSE};
    return from_town < FARMLAND_WIDTH && altitude < PINE_LINE ? farmland(site) : grassland(site);
}

lf_land_vertex_t lf_landscape_vertex(const lf_land_map_t *map, lf_land_spot_t spot)
{
    const site_t site = survey(map, spot);
    const look_t look = look_of(&site);
    const float steps = roundf(height_metres(&site) / LF_REGION_STEP_METRES);
    return (lf_land_vertex_t){(uint8_t)LF_MIN(steps, UINT8_MAX),
                              (uint16_t)(look.growth << 11 | look.cover << 2 | is_road(map, spot))};
}
