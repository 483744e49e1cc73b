#include "demo/land/terrain.h"

#include "collision/terrain.h"
#include "dat/cell.h"
#include "demo/land/grounds.h"
#include "demo/land/landscape.h"
#include "demo/land/region.h"

typedef struct block {
    uint16_t words[LF_TERRAIN_VERTICES];
    uint8_t heights[LF_TERRAIN_VERTICES];
} block_t;

static const lf_land_map_t *map_of(uint16_t landblock)
{
    for (size_t i = 0; i < LF_LAND_MAP_COUNT; i++)
        if (lf_landblock_distance(landblock, lf_land_maps[i].town) <= lf_land_maps[i].radius)
            return &lf_land_maps[i];
    return NULL;
}

static block_t shape_block(uint16_t landblock)
{
    block_t block = {0};
    const lf_land_map_t *map = map_of(landblock);
    if (!map)
        return block;
    const int west = LF_LANDBLOCK_CELLS * (lf_landblock_x(landblock) - lf_landblock_x(map->town));
    const int south = LF_LANDBLOCK_CELLS * (lf_landblock_y(landblock) - lf_landblock_y(map->town));
    for (int x = 0; x < LF_TERRAIN_SIDE; x++) {
        for (int y = 0; y < LF_TERRAIN_SIDE; y++) {
            const lf_land_vertex_t vertex =
                lf_landscape_vertex(map, (lf_land_spot_t){west + x, south + y});
            block.words[lf_terrain_vertex(x, y)] = vertex.word;
            block.heights[lf_terrain_vertex(x, y)] = vertex.height;
        }
    }
    return block;
}

float lf_terrain_height(uint16_t landblock, float x, float y)
{
    const block_t block = shape_block(landblock);
    lf_terrain_t terrain = {.landblock = landblock};
    for (size_t i = 0; i < LF_TERRAIN_VERTICES; i++)
        terrain.heights[i] = LF_REGION_STEP_METRES * (float)block.heights[i];
    return lf_terrain_height_at(&terrain, x, y);
}

static void write_block(lf_builder_t *builder, uint16_t landblock, bool has_info, block_t block)
{
    lf_writer_t *record = lf_builder_cell(builder, lf_cell_id(landblock, LF_WHOLE_LANDBLOCK));
    lf_write_u32(record, has_info);
    lf_write_bytes(record, block.words, sizeof block.words);
    lf_write_bytes(record, block.heights, sizeof block.heights);
    lf_write_align(record);
}

static void add_block(lf_builder_t *builder, uint16_t landblock)
{
    const bool has_info = lf_builder_has_cell(builder, lf_cell_id(landblock, LF_DAT_INFO_INDEX));
    if (has_info || map_of(landblock))
        write_block(builder, landblock, has_info, shape_block(landblock));
}

void lf_terrain_build(lf_builder_t *builder)
{
    for (int x = 0; x < LF_MAP_LANDBLOCKS; x++)
        for (int y = 0; y < LF_MAP_LANDBLOCKS; y++)
            add_block(builder, lf_landblock_id(x, y));
}

void lf_terrain_fill_with_sea(lf_builder_t *builder)
{
    block_t sea = {0};
    for (size_t i = 0; i < LF_TERRAIN_VERTICES; i++)
        sea.words[i] = LF_COVER_SHALLOWS << 2; // above the two bits of a road
    for (int x = 0; x < LF_MAP_LANDBLOCKS; x++) {
        for (int y = 0; y < LF_MAP_LANDBLOCKS; y++) {
            const uint16_t landblock = lf_landblock_id(x, y);
            if (!lf_builder_has_cell(builder, lf_cell_id(landblock, LF_WHOLE_LANDBLOCK)))
                write_block(builder, landblock, false, sea);
        }
    }
}
