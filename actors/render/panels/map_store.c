#include "render/panels/map_store.h"

#include <epoxy/gl.h>

#include "base/array.h"

enum {
    MIPMAPS = 5,       // enough to show the whole world in a small panel
    MOST_LOADING = 16, // so that a frame has little to copy, and a drag leaves no long queue
    PRIORITY = 6,      // after what is near in the world
};

static int across(int level)
{
    return level == LF_MAP_TOP_LEVEL ? LF_MAP_TOP_ACROSS : LF_MAP_NEAR_ACROSS;
}

static void send_for(lf_map_store_t *store, uint16_t landblock, uint32_t detail)
{
    store->loading++;
    lf_send_load(
        store->actor, store->streaming, 0,
        &(Lf__Load){
            .kind = LF__LOAD__KIND__MAP, .id = landblock, .detail = detail, .priority = PRIORITY});
}

void lf_map_store_close(lf_map_store_t *store)
{
    for (int level = 0; level < LF_LAND_MAP_LEVELS; level++)
        glDeleteTextures(1, &store->levels[level].texture);
    lf_handle_release(store->actor, store->plan);
}

// ---- The land

static void bind_texture(lf_map_store_t *store, int level)
{
    uint32_t *texture = &store->levels[level].texture;
    const bool is_new = !*texture;
    if (is_new)
        glGenTextures(1, texture);
    glBindTexture(GL_TEXTURE_2D, *texture);
    if (!is_new)
        return;
    for (int mipmap = 0; mipmap < MIPMAPS; mipmap++) {
        const int side = across(level) * lf_land_map_side((uint32_t)level) >> mipmap;
        glTexImage2D(GL_TEXTURE_2D, mipmap, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     NULL);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, MIPMAPS - 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

// A piece without land is copied too, since the edge of its neighbour is blended with it.
static void copy(lf_map_store_t *store, int level, int column, int row, const lf_rgba_t *pixels)
{
    int side = lf_land_map_side((uint32_t)level);
    lf_rgba_t *nothing =
        pixels ? NULL : lf_alloc(lf_art_picture_pixels((uint32_t)side) * sizeof *nothing);
    pixels = pixels ? pixels : nothing;
    GLint bound;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    bind_texture(store, level);
    for (int mipmap = 0; mipmap < MIPMAPS; mipmap++, side /= 2) {
        glTexSubImage2D(GL_TEXTURE_2D, mipmap, column * side, (across(level) - 1 - row) * side,
                        side, side, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        pixels += (size_t)side * (size_t)side;
    }
    glBindTexture(GL_TEXTURE_2D, (GLuint)bound);
    free(nothing);
}

static void take_piece(lf_map_store_t *store, uint16_t corner, int level,
                       const lf_art_picture_t *piece)
{
    const int column = (lf_landblock_x(corner) >> level) % across(level);
    const int row = (lf_landblock_y(corner) >> level) % across(level);
    lf_map_slot_state_t *slot = &store->levels[level].slots[column][row];
    if (slot->corner != corner || slot->is_ready)
        return;
    slot->is_ready = true;
    slot->has_land = piece->pixels;
    copy(store, level, column, row, piece->pixels);
    if (level != LF_MAP_TOP_LEVEL)
        return;
    store->top_pieces++;
    const int blocks = 1 << level, side = (int)piece->side, step = side / blocks;
    for (int i = 0; piece->pixels && i < blocks * blocks; i++) {
        const int x = i / blocks, y = i % blocks;
        const int east = lf_landblock_x(corner) + x, north = lf_landblock_y(corner) + y;
        if (lf_landblock_on_map(east, north))
            store->has_land[east][north] =
                piece->pixels[(side - 1 - y * step - step / 2) * side + x * step + step / 2].a;
    }
}

bool lf_map_store_land_round(const lf_map_store_t *store, uint16_t landblock,
                             lf_map_bounds_t *bounds)
{
    if (store->top_pieces < LF_MAP_TOP_ACROSS * LF_MAP_TOP_ACROSS)
        return false;
    bool *is_seen = lf_alloc((UINT16_MAX + 1) * sizeof *is_seen);
    LF_ARRAY(uint16_t) waiting = {0};
    LF_ARRAY_PUSH(&waiting, landblock);
    *bounds = (lf_map_bounds_t){LF_MAP_LANDBLOCKS, LF_MAP_LANDBLOCKS, 0, 0};
    while (waiting.count) {
        const uint16_t next = waiting.items[--waiting.count];
        const int x = lf_landblock_x(next), y = lf_landblock_y(next);
        *bounds = (lf_map_bounds_t){LF_MIN(bounds->west, x), LF_MIN(bounds->south, y),
                                    LF_MAX(bounds->east, x), LF_MAX(bounds->north, y)};
        static const int ways[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        for (size_t i = 0; i < LF_COUNT(ways); i++) {
            const int east = x + ways[i][0], north = y + ways[i][1];
            if (!lf_landblock_on_map(east, north) || !store->has_land[east][north] ||
                is_seen[lf_landblock_id(east, north)])
                continue;
            is_seen[lf_landblock_id(east, north)] = true;
            LF_ARRAY_PUSH(&waiting, lf_landblock_id(east, north));
        }
    }
    LF_ARRAY_FREE(&waiting);
    free(is_seen);
    return true;
}

bool lf_map_store_piece(lf_map_store_t *store, int level, int x, int y, bool sends,
                        lf_ui_icon_t *part)
{
    *part = (lf_ui_icon_t){0};
    if (x < 0 || y < 0 || !lf_landblock_on_map(x << level, y << level))
        return true;
    const uint16_t corner = lf_landblock_id(x << level, y << level);
    const int column = x % across(level), row = y % across(level);
    lf_map_slot_state_t *slot = &store->levels[level].slots[column][row];
    if ((!slot->is_asked || slot->corner != corner) && sends && store->loading < MOST_LOADING) {
        *slot = (lf_map_slot_state_t){corner, .is_asked = true};
        send_for(store, corner, (uint32_t)level);
    }
    if (slot->corner != corner || !slot->is_ready)
        return false;
    const float size = 1.0f / (float)across(level);
    const float left = (float)column * size, bottom = 1 - (float)row * size;
    if (slot->has_land)
        *part = (lf_ui_icon_t){left, bottom - size, left + size, bottom};
    return true;
}

// ---- The floor plan

const lf_floor_plan_t *lf_map_store_plan(lf_map_store_t *store, uint16_t landblock)
{
    if (store->plan_landblock != landblock + 1u) {
        lf_handle_release(store->actor, store->plan);
        store->plan = 0;
        store->plan_landblock = landblock + 1u;
        send_for(store, landblock, LF_ART_FLOOR_PLAN);
    }
    const lf_art_t *art = lf_handle_get(store->actor, store->plan, &lf_art_kind);
    return art ? &art->floor_plan : NULL;
}

void lf_map_store_on_loaded(lf_map_store_t *store, const Lf__Loaded *loaded)
{
    const Lf__Load *load = loaded->load;
    const lf_art_t *art = lf_handle_get(store->actor, loaded->handle, &lf_art_kind);
    store->loading--;
    if (load->detail != LF_ART_FLOOR_PLAN)
        take_piece(store, (uint16_t)load->id, (int)load->detail, &art->picture);
    else if (load->id + 1 == store->plan_landblock && !store->plan)
        store->plan = lf_handle_retain(store->actor, loaded->handle);
    lf_handle_release(store->actor, loaded->handle);
}
