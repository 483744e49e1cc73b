#include "art/merge.h"

#include "dat/cell.h"

// A code has a bit for each corner of a cell.
enum {
    CORNERS = 4,
    ALL_CORNERS = 15,
};

typedef struct merging {
    const lf_dat_region_t *region;
    uint32_t hash; // of the corners, to choose among masks
    lf_merge_t merge;
} merging_t;

static const lf_dat_ground_t *find_ground(const lf_dat_region_t *region, uint32_t type)
{
    for (uint32_t i = 0; i < region->ground_count; i++) {
        if (region->grounds[i].terrain_type == type)
            return &region->grounds[i];
    }
    return &region->grounds[0];
}

static uint32_t rotate(uint32_t code)
{
    return (code << 1 | code >> 3) & ALL_CORNERS;
}

// Takes the first mask, from the one that the hash picks, that can be turned to cover `code`.
static void add_layer(merging_t *merging, uint32_t type, const lf_dat_masks_t *masks, uint32_t code)
{
    const uint32_t first = lf_merge_pick(merging->hash, masks->count);
    for (uint32_t i = 0; i < masks->count; i++) {
        const lf_dat_mask_t *mask = &masks->items[(first + i) % masks->count];
        for (uint32_t turns = 0, turned = mask->code; turns < CORNERS; turns++) {
            if (turned == code) {
                merging->merge.layers[merging->merge.count++] = (lf_merge_layer_t){
                    find_ground(merging->region, type), mask->surface_texture, turns};
                return;
            }
            turned = rotate(turned);
        }
    }
}

// The first that occurs twice.
static uint32_t base_type(const uint32_t types[CORNERS])
{
    for (int i = 0; i < CORNERS; i++) {
        for (int k = i + 1; k < CORNERS; k++) {
            if (types[i] == types[k])
                return types[i];
        }
    }
    return types[0];
}

static void add_overlays(merging_t *merging, const uint32_t types[CORNERS], uint32_t base)
{
    for (int k = 0; k < CORNERS; k++) {
        if (types[k] == base)
            continue;
        if (k + 1 < CORNERS && types[k + 1] == types[k]) {
            add_layer(merging, types[k], &merging->region->side_masks, 3u << k);
            k++;
        } else {
            add_layer(merging, types[k], &merging->region->corner_masks, 1u << k);
        }
    }
}

static void add_roads(merging_t *merging, uint32_t code)
{
    // Three corners of road are two sides.
    static const uint8_t sides[ALL_CORNERS][2] = {
        [7] = {3, 6}, [11] = {9, 3}, [13] = {9, 12}, [14] = {6, 12}};
    const lf_dat_masks_t *masks = &merging->region->road_masks;
    if (sides[code][0]) {
        add_layer(merging, LF_DAT_ROAD_TERRAIN, masks, sides[code][0]);
        add_layer(merging, LF_DAT_ROAD_TERRAIN, masks, sides[code][1]);
    } else if (code) {
        add_layer(merging, LF_DAT_ROAD_TERRAIN, masks, code);
    }
}

lf_merge_t lf_merge_cell(const lf_dat_region_t *region, const uint16_t corners[4])
{
    if (!region->ground_count)
        return (lf_merge_t){0};
    uint32_t types[CORNERS], roads = 0, packed = 1 << 28;
    for (int k = 0; k < CORNERS; k++) {
        types[k] = lf_dat_terrain_type(corners[k]);
        roads |= (lf_dat_terrain_road(corners[k]) != 0) << k;
        packed |= lf_dat_terrain_road(corners[k]) << (26 - 2 * k) | types[k] << (15 - 5 * k);
    }

    const uint32_t base = roads == ALL_CORNERS ? LF_DAT_ROAD_TERRAIN : base_type(types);
    merging_t merging = {
        region, 1379576222u * packed - 1372186442u, {1, {{.ground = find_ground(region, base)}}}};
    if (roads != ALL_CORNERS) {
        add_overlays(&merging, types, base);
        add_roads(&merging, roads);
    }
    return merging.merge;
}
