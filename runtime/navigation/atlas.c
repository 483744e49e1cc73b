#include "navigation/atlas.h"

#include "base/reader.h"

#define SAME_PORTAL_METRES 1.0f

const char *lf_recall_line(lf_recall_t recall)
{
    static const char *const lines[LF_RECALLS] = {"/lifestone", "/marketplace", "/house recall",
                                                  "/house mansion_recall", "/allegiance hometown"};
    return lines[recall];
}

// ---- Places

static bool opens_to_outdoors(const lf_landblock_t *landblock, uint16_t id)
{
    for (uint32_t room = 0; room < lf_landblock_room_count(landblock); room++) {
        const uint32_t cell = lf_cell_id(id, (uint16_t)(LF_FIRST_INDOOR_CELL + room));
        for (uint32_t i = 0; i < lf_landblock_opening_count(landblock, cell); i++) {
            if (!lf_landblock_opening(landblock, cell, i).beyond)
                return true;
        }
    }
    return false;
}

lf_site_t lf_site_in(const lf_landblock_t *landblock, const lf_position_t *position)
{
    const uint32_t cell = position->cell;
    return (lf_site_t){*position,
                       lf_cell_is_indoors(cell) &&
                           !(landblock && opens_to_outdoors(landblock, lf_cell_landblock(cell)))};
}

lf_site_t lf_site_in_scene(const lf_scene_t *scene, const lf_position_t *position)
{
    LF_ARRAY_EACH (const lf_scene_landblock_t, held, &scene->landblocks) {
        if (held->id == lf_cell_landblock(position->cell))
            return lf_site_in(held->landblock, position);
    }
    return lf_site_in(NULL, position);
}

// A dungeon's rooms lie under the squares of other landblocks.
bool lf_sites_are_near(const lf_site_t *a, const lf_site_t *b, float metres)
{
    const bool is_one_block =
        lf_cell_landblock(a->position.cell) == lf_cell_landblock(b->position.cell);
    return a->is_sealed == b->is_sealed && (!a->is_sealed || is_one_block) &&
           lf_position_distance(&a->position, &b->position) <= metres;
}

// ---- Learning

void lf_way_set_name(lf_way_t *way, const char *name)
{
    size_t length = strnlen(name, sizeof way->name - 1);
    while (length && (name[length] & 0xC0) == 0x80)
        length--;
    memcpy(way->name, name, length);
    way->name[length] = '\0';
}

static bool has_a_place(const lf_way_t *way)
{
    return way->kind == LF_WAY_PORTAL || way->kind == LF_WAY_REFUSAL;
}

lf_way_t *lf_atlas_find(const lf_atlas_t *atlas, const lf_way_t *way)
{
    LF_ARRAY_EACH (lf_way_t, known, atlas) {
        if (known->kind == way->kind &&
            (has_a_place(way) ? lf_sites_are_near(&known->from, &way->from, SAME_PORTAL_METRES)
                              : known->id == way->id))
            return known;
    }
    return NULL;
}

void lf_atlas_forget(lf_atlas_t *atlas, const lf_way_t *way)
{
    const lf_way_t *known = lf_atlas_find(atlas, way);
    if (known)
        LF_ARRAY_REMOVE(atlas, (size_t)(known - atlas->items), 1);
}

void lf_atlas_learn(lf_atlas_t *atlas, const lf_way_t *way)
{
    const lf_way_t *known = lf_atlas_find(atlas, way);
    if (known && strcmp(known->name, way->name) == 0 &&
        lf_sites_are_near(&known->to, &way->to, LF_SAME_ARRIVAL_METRES))
        return;
    lf_atlas_forget(atlas, way);
    if (atlas->count == LF_ATLAS_MAX_WAYS)
        LF_ARRAY_REMOVE(atlas, 0, 1);
    LF_ARRAY_PUSH(atlas, *way);
}

// ---- Bytes: the version, and then each way. A place that a way does not have is written as zeros.

static void write_site(lf_writer_t *bytes, const lf_site_t *site)
{
    lf_write_u32(bytes, site->position.cell);
    lf_write_f32(bytes, site->position.origin.x);
    lf_write_f32(bytes, site->position.origin.y);
    lf_write_f32(bytes, site->position.origin.z);
    lf_write_u8(bytes, site->is_sealed);
}

void lf_atlas_write(const lf_atlas_t *atlas, lf_writer_t *bytes)
{
    if (atlas->count)
        lf_write_u32(bytes, LF_ATLAS_VERSION);
    LF_ARRAY_EACH (const lf_way_t, way, atlas) {
        lf_write_u8(bytes, (uint8_t)way->kind);
        lf_write_u32(bytes, way->id);
        write_site(bytes, &way->from);
        write_site(bytes, &way->to);
        lf_write_u8(bytes, (uint8_t)strlen(way->name));
        lf_write_bytes(bytes, way->name, strlen(way->name));
    }
}

static lf_site_t read_site(lf_reader_t *reader, bool is_needed)
{
    lf_site_t site = {.position = {.cell = lf_read_u32(reader), .rotation = LF_QUAT_IDENTITY}};
    site.position.origin.x = lf_read_f32(reader);
    site.position.origin.y = lf_read_f32(reader);
    site.position.origin.z = lf_read_f32(reader);
    site.is_sealed = lf_read_u8(reader);
    if (is_needed && !lf_position_is_valid(&site.position))
        lf_reader_fail(reader);
    return site;
}

static lf_way_t read_way(lf_reader_t *reader)
{
    lf_way_t way = {.kind = lf_read_u8(reader)};
    way.id = lf_read_u32(reader);
    way.from = read_site(reader, has_a_place(&way));
    way.to = read_site(reader, true);
    const size_t length = lf_read_u8(reader);
    const uint8_t *name = lf_read_bytes(reader, length);
    if (reader->failed || length >= sizeof way.name || way.kind >= LF_WAY_KINDS ||
        (way.kind == LF_WAY_COMMAND && way.id >= LF_RECALLS))
        lf_reader_fail(reader);
    else
        memcpy(way.name, name, length);
    return way;
}

lf_status_t lf_atlas_read(const void *bytes, size_t size, lf_atlas_t *atlas, lf_error_t *error)
{
    if (!size)
        return LF_OK;
    lf_reader_t reader = lf_reader(bytes, size);
    const uint32_t version = lf_read_u32(&reader);
    if (!reader.failed && version != LF_ATLAS_VERSION)
        return lf_fail(error, LF_UNSUPPORTED,
                       "the stored portals are of version %u, and this release reads version %d",
                       version, LF_ATLAS_VERSION);
    const size_t before = atlas->count;
    while (!reader.failed && lf_reader_left(&reader))
        LF_ARRAY_PUSH(atlas, read_way(&reader));
    if (!reader.failed && atlas->count - before <= LF_ATLAS_MAX_WAYS)
        return LF_OK;
    atlas->count = before;
    return lf_fail(error, LF_CORRUPT, "the stored portals are damaged");
}
