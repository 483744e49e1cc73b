#include "art/land_map.h"

#include "base/array.h"

#define ROAD_HALF_WIDTH 4.0f
#define RELIEF 1.1f // how much a slope of one in one that faces the light brightens the ground

enum {
    LAST_LEVEL_WITH_SHAPES = 1, // beyond it, a building is a dot
};

static const lf_vec3_t roof_ink = {176, 96, 70};

typedef struct vertex {
    bool exists, is_road;
    uint8_t type;
    float height, light;
} vertex_t;

typedef struct sheet {
    const lf_dat_t *dat;
    const lf_dat_region_t *region;
    lf_land_map_inks_t *inks;
    int west, south, blocks; // in landblocks
    int side;                // in pixels
    float metres;            // of a pixel
    vertex_t *vertices;      // with a ring of the neighbours', so that the light has no seams
    lf_rgba_t *pixels;
    float *tops; // of the roof at each pixel
    lf_arena_t scratch;
} sheet_t;

// ---- Colours

static lf_rgba_t mean_of(const lf_image_t *image)
{
    const size_t count = (size_t)image->width * image->height;
    size_t r = 0, g = 0, b = 0;
    for (size_t i = 0; i < count; i++) {
        r += image->pixels[i].r;
        g += image->pixels[i].g;
        b += image->pixels[i].b;
    }
    const size_t all = LF_MAX(count, 1);
    return (lf_rgba_t){(uint8_t)(r / all), (uint8_t)(g / all), (uint8_t)(b / all), 255};
}

static lf_vec3_t ink_of(sheet_t *sheet, unsigned type)
{
    const lf_dat_region_t *region = sheet->region;
    lf_rgba_t *ink = &sheet->inks->of_type[type];
    if (!ink->a) {
        uint32_t texture = 0;
        for (uint32_t i = 0; i < region->ground_count; i++) {
            if (!i || region->grounds[i].terrain_type == type)
                texture = region->grounds[i].surface_texture;
        }
        lf_image_t image;
        *ink = lf_dat_load_image(sheet->dat, texture, &sheet->scratch, &image, NULL) == LF_OK
                   ? mean_of(&image)
                   : (lf_rgba_t){128, 128, 128, 255};
    }
    return lf_vec3(ink->r, ink->g, ink->b);
}

static lf_rgba_t opaque(lf_vec3_t ink)
{
    return (lf_rgba_t){(uint8_t)fminf(ink.x, 255), (uint8_t)fminf(ink.y, 255),
                       (uint8_t)fminf(ink.z, 255), 255};
}

// ---- The ground

// From -1 to one past the piece's last.
static vertex_t *vertex_at(const sheet_t *sheet, int i, int j)
{
    return &sheet->vertices[(i + 1) * (sheet->blocks * LF_LANDBLOCK_CELLS + 3) + j + 1];
}

static bool read_landblock(sheet_t *sheet, int x, int y, lf_dat_landblock_t *block)
{
    if (!lf_landblock_on_map(sheet->west + x, sheet->south + y) ||
        lf_dat_load_landblock(sheet->dat, lf_landblock_id(sheet->west + x, sheet->south + y), block,
                              NULL) != LF_OK)
        return false;
    const int last = sheet->blocks * LF_LANDBLOCK_CELLS + 1;
    for (int k = 0; k < LF_DAT_LAND_VERTICES; k++) {
        const int i = x * LF_LANDBLOCK_CELLS + k / LF_DAT_SIDE_VERTICES;
        const int j = y * LF_LANDBLOCK_CELLS + k % LF_DAT_SIDE_VERTICES;
        if (i >= -1 && i <= last && j >= -1 && j <= last)
            *vertex_at(sheet, i, j) =
                (vertex_t){true, lf_dat_terrain_road(block->terrain[k]) != 0,
                           (uint8_t)lf_dat_terrain_type(block->terrain[k]),
                           .height = sheet->region->heights[block->heights[k]]};
    }
    return true;
}

static float height_beside(const sheet_t *sheet, int i, int j, int east, int north)
{
    const vertex_t *other = vertex_at(sheet, i + east, j + north);
    return other->exists ? other->height : vertex_at(sheet, i, j)->height;
}

// From the north-west, as on any map.
static void light_vertices(const sheet_t *sheet)
{
    for (int i = 0; i <= sheet->blocks * LF_LANDBLOCK_CELLS; i++) {
        for (int j = 0; j <= sheet->blocks * LF_LANDBLOCK_CELLS; j++) {
            const float rise = height_beside(sheet, i, j, 1, 0) -
                               height_beside(sheet, i, j, -1, 0) +
                               height_beside(sheet, i, j, 0, -1) - height_beside(sheet, i, j, 0, 1);
            const float light = 1.1f + RELIEF * rise / (4 * LF_CELL_METRES);
            vertex_at(sheet, i, j)->light = light > 0.55f ? fminf(light, 1.5f) : 0.55f;
        }
    }
}

// Metres from a point of a cell to the nearest road in it. Roads join the corners that have one.
static float distance_to_road(const vertex_t *const corners[4], float u, float v)
{
    float nearest = HUGE_VALF;
    int count = 0;
    for (int a = 0; a < 4; a++) {
        count += corners[a]->is_road;
        for (int b = a; corners[a]->is_road && b < 4; b++) {
            const bool goes_round =
                (a ^ b) == 3 && (corners[a ^ 1]->is_road || corners[a ^ 2]->is_road);
            if (!corners[b]->is_road || goes_round)
                continue;
            const float x = u - (float)(a & 1), y = v - (float)(a >> 1);
            const float dx = (float)((b & 1) - (a & 1)), dy = (float)((b >> 1) - (a >> 1));
            const float along =
                a == b ? 0 : LF_CLAMP((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1);
            nearest = fminf(nearest, hypotf(x - along * dx, y - along * dy));
        }
    }
    return count == 4 ? 0 : nearest * LF_CELL_METRES;
}

// `x` and `y` are in land cells from the piece's corner.
static lf_rgba_t ground_at(sheet_t *sheet, float x, float y)
{
    const int i = (int)x, j = (int)y;
    const float u = x - (float)i, v = y - (float)j;
    const vertex_t *const corners[4] = {vertex_at(sheet, i, j), vertex_at(sheet, i + 1, j),
                                        vertex_at(sheet, i, j + 1), vertex_at(sheet, i + 1, j + 1)};
    const float shares[4] = {(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v};
    lf_vec3_t ink = {0};
    float light = 0, total = 0;
    for (int k = 0; k < 4; k++) {
        // The ground with the greatest share prevails, so that two meet in an edge and not a blur.
        float of_its_type = 0;
        for (int other = 0; other < 4; other++)
            of_its_type += corners[other]->type == corners[k]->type ? shares[other] : 0;
        const float weight = shares[k] * of_its_type * of_its_type * of_its_type;
        ink = lf_vec3_add(ink, lf_vec3_scale(ink_of(sheet, corners[k]->type), weight));
        total += weight;
        light += shares[k] * corners[k]->light;
    }
    ink = lf_vec3_scale(ink, 1 / total);

    // A road stays a pixel wide from afar.
    const float half_width = fmaxf(ROAD_HALF_WIDTH, 0.4f * sheet->metres);
    const float road = 0.5f + (half_width - distance_to_road(corners, u, v)) / sheet->metres;
    if (road > 0)
        ink = lf_vec3_lerp(ink, lf_vec3_scale(ink_of(sheet, LF_DAT_ROAD_TERRAIN), 1.25f),
                           fminf(road, 1));
    return opaque(lf_vec3_scale(ink, light));
}

static size_t pixel_at(const sheet_t *sheet, int x, int north)
{
    return (size_t)(sheet->side - 1 - north) * (size_t)sheet->side + (size_t)x;
}

static void paint_ground(sheet_t *sheet, int block_x, int block_y)
{
    const int side = sheet->side / sheet->blocks;
    const float cells = sheet->metres / LF_CELL_METRES;
    for (int y = block_y * side; y < (block_y + 1) * side; y++) {
        for (int x = block_x * side; x < (block_x + 1) * side; x++)
            sheet->pixels[pixel_at(sheet, x, y)] =
                ground_at(sheet, ((float)x + 0.5f) * cells, ((float)y + 0.5f) * cells);
    }
}

// ---- Buildings. Points are in pixels east and north of the piece's corner.

static bool covers(const lf_vec3_t *corners, int count, float x, float y)
{
    for (int i = 0; i < count; i++) {
        const lf_vec3_t from = corners[i], to = corners[(i + 1) % count];
        if (!((to.x - from.x) * (y - from.y) >= (to.y - from.y) * (x - from.x)))
            return false;
    }
    return true;
}

static int pixel_near(const sheet_t *sheet, float at)
{
    return at > 0 ? (int)fminf(at, (float)sheet->side - 1) : 0;
}

static void paint_face(sheet_t *sheet, const lf_vec3_t *corners, int count, lf_vec3_t normal)
{
    lf_vec3_t least = corners[0], most = corners[0];
    for (int i = 1; i < count; i++) {
        least = lf_vec3(fminf(least.x, corners[i].x), fminf(least.y, corners[i].y), 0);
        most = lf_vec3(fmaxf(most.x, corners[i].x), fmaxf(most.y, corners[i].y),
                       fmaxf(most.z, corners[i].z));
    }
    const float light = LF_CLAMP(1 + 0.35f * (normal.y - normal.x), 0.5f, 1.5f);
    for (int y = pixel_near(sheet, least.y); y <= pixel_near(sheet, most.y); y++) {
        for (int x = pixel_near(sheet, least.x); x <= pixel_near(sheet, most.x); x++) {
            const size_t at = pixel_at(sheet, x, y);
            if (most.z > sheet->tops[at] &&
                covers(corners, count, (float)x + 0.5f, (float)y + 0.5f)) {
                sheet->tops[at] = most.z;
                sheet->pixels[at] = opaque(lf_vec3_scale(roof_ink, light));
            }
        }
    }
}

static bool paint_roof(sheet_t *sheet, const lf_dat_building_t *building, lf_vec3_t offset)
{
    lf_dat_gfxobj_t shell;
    if (lf_dat_load_gfxobj(sheet->dat, building->model, &sheet->scratch, &shell, NULL) != LF_OK)
        return false;
    for (uint32_t i = 0; i < shell.mesh.polygon_count; i++) {
        const lf_dat_polygon_t *face = &shell.mesh.polygons[i];
        const lf_vec3_t normal = lf_quat_rotate(building->frame.rotation, face->plane.normal);
        if (!(normal.z > 0.1f))
            continue;
        lf_vec3_t corners[UINT8_MAX] = {0};
        for (int k = 0; k < face->corner_count; k++) {
            const lf_vec3_t corner = lf_frame_from_local(
                &building->frame, shell.mesh.vertices[face->corners[k]].position);
            corners[k] = lf_vec3_scale(lf_vec3_add(corner, offset), 1 / sheet->metres);
        }
        paint_face(sheet, corners, face->corner_count, normal);
    }
    return true;
}

static void paint_buildings(sheet_t *sheet, int x, int y)
{
    lf_dat_landblock_info_t info;
    lf_arena_reset(&sheet->scratch);
    if (lf_dat_load_landblock_info(sheet->dat, lf_landblock_id(sheet->west + x, sheet->south + y),
                                   &sheet->scratch, &info, NULL) != LF_OK)
        return;
    const lf_vec3_t offset = lf_vec3_scale(lf_vec3((float)x, (float)y, 0), LF_LANDBLOCK_METRES);
    for (uint32_t i = 0; i < info.building_count; i++) {
        const lf_dat_building_t *building = &info.buildings[i];
        if (sheet->blocks <= 1 << LAST_LEVEL_WITH_SHAPES && paint_roof(sheet, building, offset))
            continue;
        const lf_vec3_t at =
            lf_vec3_scale(lf_vec3_add(building->frame.origin, offset), 1 / sheet->metres);
        if (at.x >= 0 && at.x < (float)sheet->side && at.y >= 0 && at.y < (float)sheet->side)
            sheet->pixels[pixel_at(sheet, (int)at.x, (int)at.y)] = opaque(roof_ink);
    }
}

// ---- A piece

lf_art_picture_t lf_land_map_make(const lf_dat_t *dat, const lf_dat_region_t *region,
                                  lf_land_map_inks_t *inks, uint16_t corner, uint32_t level,
                                  lf_arena_t *arena)
{
    typedef struct found {
        int x, y;
        bool is_inside, has_info;
    } found_t;
    const int blocks = 1 << level, side = lf_land_map_side(level);
    const size_t area = (size_t)side * (size_t)side;
    const size_t across = (size_t)blocks * LF_LANDBLOCK_CELLS + 3;
    sheet_t sheet = {dat,
                     region,
                     inks,
                     lf_landblock_x(corner),
                     lf_landblock_y(corner),
                     blocks,
                     side,
                     .metres = (float)blocks * LF_LANDBLOCK_METRES / (float)side,
                     .vertices = lf_alloc(across * across * sizeof(vertex_t)),
                     .pixels = lf_alloc(sizeof(lf_rgba_t) * area),
                     .tops = lf_alloc(sizeof(float) * area)};
    LF_ARRAY(found_t) found = {0};
    for (int x = -1; x <= blocks; x++) {
        for (int y = -1; y <= blocks; y++) {
            lf_dat_landblock_t block;
            if (read_landblock(&sheet, x, y, &block))
                LF_ARRAY_PUSH(&found, (found_t){x, y, x >= 0 && x < blocks && y >= 0 && y < blocks,
                                                block.has_info});
        }
    }
    light_vertices(&sheet);
    bool has_land = false;
    LF_ARRAY_EACH (const found_t, block, &found) {
        has_land |= block->is_inside;
        if (block->is_inside)
            paint_ground(&sheet, block->x, block->y);
    }
    for (size_t i = 0; i < area; i++)
        sheet.tops[i] = -HUGE_VALF;
    LF_ARRAY_EACH (const found_t, block, &found) {
        if (block->has_info) // A neighbour's may reach over the edge.
            paint_buildings(&sheet, block->x, block->y);
    }
    const lf_image_t image = {(uint32_t)side, (uint32_t)side, sheet.pixels};
    const lf_art_picture_t piece =
        has_land ? lf_art_picture_of(image, arena) : (lf_art_picture_t){0};
    LF_ARRAY_FREE(&found);
    lf_arena_free(&sheet.scratch);
    free(sheet.vertices);
    free(sheet.pixels);
    free(sheet.tops);
    return piece;
}
