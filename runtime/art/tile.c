#include "art/tile.h"

#include "art/mesh.h"
#include "art/picture.h"
#include "collision/terrain.h"
#include "dat/cell.h"

// `grounds->count` if it is not listed.
static uint32_t place_of(const lf_art_grounds_t *grounds, uint32_t surface_texture)
{
    uint32_t place = 0;
    while (place < grounds->count && grounds->surface_textures[place] != surface_texture)
        place++;
    return place;
}

static void list(lf_art_grounds_t *grounds, uint32_t surface_texture, uint32_t tiling)
{
    if (grounds->count == LF_ART_MAX_GROUNDS || place_of(grounds, surface_texture) < grounds->count)
        return;
    grounds->surface_textures[grounds->count] = surface_texture;
    grounds->tilings[grounds->count++] = (float)tiling;
}

void lf_art_list_grounds(const lf_dat_t *dat, const lf_dat_region_t *region,
                         lf_art_grounds_t *grounds)
{
    *grounds = (lf_art_grounds_t){0};
    const lf_dat_masks_t masks[] = {region->corner_masks, region->side_masks, region->road_masks};
    for (uint32_t i = 0; i < region->ground_count; i++)
        list(grounds, region->grounds[i].surface_texture, region->grounds[i].tiling);
    for (size_t kind = 0; kind < LF_COUNT(masks); kind++) {
        for (uint32_t i = 0; i < masks[kind].count; i++)
            list(grounds, masks[kind].items[i].surface_texture, 1);
    }

    uint32_t longest = 0;
    for (uint32_t i = 0; i < grounds->count && longest < LF_PICTURE_MAX_SIDE; i++) {
        lf_arena_t scratch = {0};
        lf_dat_texture_t texture;
        if (lf_dat_load_finest_texture(dat, grounds->surface_textures[i], &scratch, &texture,
                                       NULL) == LF_OK)
            longest = LF_MAX(longest, LF_MAX(texture.width, texture.height));
        lf_arena_free(&scratch);
    }
    grounds->side = lf_art_picture_side(longest);
}

static uint16_t pack_layer(const lf_art_grounds_t *grounds, const lf_merge_layer_t *layer)
{
    const uint32_t ground = place_of(grounds, layer->ground->surface_texture) % grounds->count;
    const uint32_t mask = place_of(grounds, layer->mask) % grounds->count;
    return (uint16_t)(ground | mask << LF_ART_LAYER_MASK_SHIFT |
                      layer->rotation << LF_ART_LAYER_ROTATION_SHIFT |
                      (lf_dat_type_is_water(layer->ground->terrain_type) ? LF_ART_LAYER_WATER : 0));
}

typedef struct tiling {
    const lf_dat_region_t *region;
    const lf_art_grounds_t *grounds;
    uint16_t landblock;
    lf_dat_landblock_t own;
    // Its vertices with a ring of its neighbours' round them, so that light has no seams.
    float heights[LF_TERRAIN_SIDE + 2][LF_TERRAIN_SIDE + 2];
} tiling_t;

// Fills in the row or column of the ring that lies toward (east, north).
static void add_neighbour(const lf_dat_t *dat, tiling_t *tiling, int east, int north)
{
    const int x = lf_landblock_x(tiling->landblock) + east;
    const int y = lf_landblock_y(tiling->landblock) + north;
    lf_dat_landblock_t neighbour;
    const bool exists =
        lf_landblock_on_map(x, y) &&
        lf_dat_load_landblock(dat, lf_landblock_id(x, y), &neighbour, NULL) == LF_OK;
    for (int along = 0; along < LF_TERRAIN_SIDE; along++) {
        const int i = east ? (east > 0) * LF_LANDBLOCK_CELLS : along; // on its own edge
        const int j = north ? (north > 0) * LF_LANDBLOCK_CELLS : along;
        const int beyond = lf_terrain_vertex(i - east * (LF_LANDBLOCK_CELLS - 1),
                                             j - north * (LF_LANDBLOCK_CELLS - 1));
        tiling->heights[i + 1 + east][j + 1 + north] =
            exists ? tiling->region->heights[neighbour.heights[beyond]]
                   : tiling->heights[i + 1][j + 1];
    }
}

static void gather_heights(const lf_dat_t *dat, tiling_t *tiling)
{
    for (int i = 0; i < LF_TERRAIN_SIDE; i++) {
        for (int j = 0; j < LF_TERRAIN_SIDE; j++)
            tiling->heights[i + 1][j + 1] =
                tiling->region->heights[tiling->own.heights[lf_terrain_vertex(i, j)]];
    }
    for (int step = -1; step <= 1; step += 2) {
        add_neighbour(dat, tiling, step, 0);
        add_neighbour(dat, tiling, 0, step);
    }
}

static void place_vertex(const tiling_t *tiling, int i, int j, lf_art_ground_vertex_t *vertex)
{
    const lf_vec3_t normal = {tiling->heights[i][j + 1] - tiling->heights[i + 2][j + 1],
                              tiling->heights[i + 1][j] - tiling->heights[i + 1][j + 2],
                              2 * LF_CELL_METRES};
    vertex->x = (uint16_t)(LF_LANDBLOCK_CELLS * lf_landblock_x(tiling->landblock) + i);
    vertex->y = (uint16_t)(LF_LANDBLOCK_CELLS * lf_landblock_y(tiling->landblock) + j);
    vertex->height = tiling->heights[i + 1][j + 1];
    lf_art_pack_normal(normal, vertex->normal);
}

static void make_cell(const tiling_t *tiling, int i, int j, lf_art_ground_vertex_t vertices[6])
{
    enum {
        SW,
        SE,
        NW,
        NE
    };
    static const uint8_t triangles[2][6] = {{SW, SE, NW, NE, NW, SE}, {SW, SE, NE, SW, NE, NW}};
    const uint16_t *words = tiling->own.terrain;
    const lf_merge_t merge = lf_merge_cell(
        tiling->region,
        (uint16_t[]){words[lf_terrain_vertex(i, j)], words[lf_terrain_vertex(i + 1, j)],
                     words[lf_terrain_vertex(i + 1, j + 1)], words[lf_terrain_vertex(i, j + 1)]});
    lf_art_ground_vertex_t vertex = {0};
    for (uint32_t k = 0; k < merge.count; k++)
        vertex.layers[k] = pack_layer(tiling->grounds, &merge.layers[k]);

    place_vertex(tiling, i, j, &vertex);
    const uint8_t *corners = triangles[lf_terrain_cut_rises(vertex.x, vertex.y)];
    for (int k = 0; k < 6; k++) {
        place_vertex(tiling, i + (corners[k] & 1), j + (corners[k] >> 1), &vertex);
        vertex.corner_and_count = (uint8_t)(corners[k] | merge.count << 2);
        vertices[k] = vertex;
    }
}

lf_status_t lf_art_make_tile(const lf_dat_t *dat, const lf_dat_region_t *region,
                             const lf_art_grounds_t *grounds, uint16_t landblock, lf_arena_t *arena,
                             lf_art_tile_t *tile, lf_error_t *error)
{
    tiling_t tiling = {.region = region, .grounds = grounds, .landblock = landblock};
    const lf_status_t status = lf_dat_load_landblock(dat, landblock, &tiling.own, error);
    if (status != LF_OK)
        return status;
    gather_heights(dat, &tiling);

    lf_art_ground_vertex_t *vertices =
        LF_ARENA_NEW(arena, lf_art_ground_vertex_t, LF_ART_TILE_VERTICES);
    for (int cell = 0; cell < LF_LANDBLOCK_CELLS * LF_LANDBLOCK_CELLS; cell++)
        make_cell(&tiling, cell / LF_LANDBLOCK_CELLS, cell % LF_LANDBLOCK_CELLS,
                  vertices + 6 * cell);

    lf_art_box_t box = {0};
    for (int i = 0; i < LF_TERRAIN_SIDE; i++) {
        for (int j = 0; j < LF_TERRAIN_SIDE; j++)
            lf_art_box_add(&box, lf_vec3(LF_CELL_METRES * (float)i, LF_CELL_METRES * (float)j,
                                         tiling.heights[i + 1][j + 1]));
    }
    *tile = (lf_art_tile_t){vertices, lf_art_box_sphere(&box)};
    return LF_OK;
}
