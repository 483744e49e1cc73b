// The test world with one record damaged, on into collision, motion and art. The input is the
// record's id, and then edits of it: a manner, an offset and a value each.
#include <stdio.h>
#include <unistd.h>

#include "art/art.h"
#include "base/file.h"
#include "collision/camera.h"
#include "dat/record.h"
#include "demo/container.h"
#include "fuzz.h"
#include "motion/animated_body.h"

enum {
    TOWN = 0xA9B4,
    DUNGEON = 0x0007,
    HUMAN = 0x02000001,
    TICKS = 24,
    ROOMS_DRAWN = 3,
    MAX_EDITS = 32,
};

// The first three also give the number of bytes that are replaced, as a power of two.
typedef enum manner {
    BYTE,
    HALF_WORD,
    WORD,
    NUMBER, // the next one from the offset on, so that the record still decodes
    MANNERS,
} manner_t;

// ---- Damage

static void edit(uint8_t *bytes, size_t size, lf_reader_t *input)
{
    const manner_t manner = lf_read_u8(input) % MANNERS;
    size_t offset = lf_read_u16(input) % size;
    const uint32_t value = lf_read_u32(input);
    const size_t width = (size_t)1 << LF_MIN(manner, WORD);
    if (manner == NUMBER)
        offset = lf_fuzz_next_number(bytes, size, offset);
    if (!input->failed && offset + width <= size)
        memcpy(bytes + offset, &value, width);
}

// Writes over a record in the scratch copy of its file, along its chain of blocks.
static void overwrite(const char *path, const lf_dat_entry_t *entry, const uint8_t *bytes)
{
    const lf_container_kind_t *kind =
        entry->file == LF_DAT_CELL ? &lf_container_cell : &lf_container_portal;
    FILE *file = fopen(path, "r+be");
    assert_non_null(file);
    uint32_t block = entry->offset;
    const size_t room = kind->block_size - sizeof block;
    for (size_t done = 0; done < entry->size; done += room) {
        const size_t part = LF_MIN(room, entry->size - done);
        assert_int_equal(pwrite(fileno(file), bytes + done, part, block + sizeof block), part);
        assert_int_equal(pread(fileno(file), &block, sizeof block, block), sizeof block);
    }
    fclose(file);
}

static char *scratch_copy(const lf_fuzz_t *fuzz, lf_dat_file_t file)
{
    const char *original = lf_dat_path(fuzz->dat, file);
    char *path = lf_format("%s%s", (char *)fuzz->scratch, strrchr(original, '/'));
    if (access(path, F_OK) != 0) {
        lf_mapping_t mapping;
        lf_error_t error;
        assert_ok(lf_mapping_open(original, &mapping, &error), &error);
        lf_fuzz_store(path, lf_reader(mapping.bytes, mapping.size));
        lf_mapping_close(&mapping);
    }
    return path;
}

// ---- Use

typedef struct visit {
    lf_art_source_t source;
    uint32_t damaged;
    lf_dat_kind_t kind;
    lf_random_t random;
} visit_t;

static void roam(visit_t *visit, lf_animated_body_t *animated, lf_position_t start)
{
    const lf_keys_t keys = {1, .turn = lf_random_between(&visit->random, -1, 1), .run = true};
    lf_animated_body_place(animated, &start, LF_PLACE_SLIDE);
    lf_animated_body_act(animated, (lf_request_t){LF_COMMAND_WAVE, 4});
    lf_animated_body_hold(animated, &keys);
    for (int i = 0; i < TICKS; i++) {
        lf_tick_report_t report;
        lf_vec3_t velocity;
        lf_animated_body_tick(animated, 3 * LF_TICK_SECONDS, NULL, &report);
        if (i == TICKS / 2)
            lf_animated_body_jump(animated, &(lf_movement_skills_t){100, 100, 0}, 0.2f, &velocity);
    }
    lf_animated_body_stopping_distance(animated);
    lf_animated_body_catch_up(animated, 100);
    assert_true(!lf_body_in_world(animated->body) ||
                lf_position_is_valid(&animated->body->position));
    lf_position_t eye;
    lf_camera_sweep(animated->body->world, &start, lf_vec3(3, -4, 2), 0.3f, &eye);
}

// In the damaged cell if there is one, and else in any.
static lf_position_t room_start(visit_t *visit, uint16_t id, const lf_landblock_t *landblock)
{
    const uint32_t any = lf_random_below(&visit->random, lf_landblock_room_count(landblock));
    lf_position_t start = {.cell = visit->kind == LF_DAT_ENV_CELL
                                       ? visit->damaged
                                       : lf_cell_id(id, (uint16_t)(LF_FIRST_INDOOR_CELL + any)),
                           .rotation = LF_QUAT_IDENTITY};
    lf_arena_t arena = {0};
    lf_dat_env_cell_t cell;
    if (lf_dat_load_env_cell(visit->source.dat, start.cell, &arena, &cell, NULL) == LF_OK)
        start.origin = lf_vec3_add(cell.frame.origin, lf_vec3(0, 0, 0.3f));
    lf_art_room_t room;
    lf_art_make_room(visit->source.dat, start.cell, &arena, &room, NULL);
    lf_arena_free(&arena);
    return start;
}

static lf_position_t doorstep(uint16_t id, const lf_landblock_t *landblock)
{
    const float x = 131.4f, y = 123.3f; // in the town, before the cottage
    const float z = lf_terrain_height_at(lf_landblock_terrain(landblock), x, y);
    lf_position_t start = {lf_cell_id(id, 1), {x, y, z}, LF_QUAT_IDENTITY};
    lf_position_normalize(&start);
    return start;
}

static void populate(visit_t *visit, uint16_t id, const lf_landblock_t *landblock)
{
    // The second roams around the first.
    const uint32_t setups[] = {visit->kind == LF_DAT_SETUP ? visit->damaged : HUMAN, HUMAN};
    lf_shape_t *shapes[LF_COUNT(setups)] = {0};
    lf_animated_body_t animated[LF_COUNT(setups)];
    lf_world_t *world = lf_world_create();
    lf_world_install(world, landblock);
    for (size_t i = 0; i < LF_COUNT(setups); i++) {
        if (lf_shape_load(visit->source.dat, visit->source.catalog, setups[i], 0, &shapes[i],
                          NULL) != LF_OK)
            continue;
        lf_animated_body_init(&animated[i], world, shapes[i],
                              LF_STATE_GRAVITY | LF_STATE_EDGE_SLIDE, 1);
        animated[i].body->traits = LF_TRAIT_CREATURE;
        for (int room = 0; room < ROOMS_DRAWN && i && lf_landblock_room_count(landblock); room++)
            roam(visit, &animated[i], room_start(visit, id, landblock));
        const lf_position_t start = doorstep(id, landblock);
        roam(visit, &animated[i], start);
        lf_animated_body_put(&animated[i], &start);
    }
    for (size_t i = 0; i < LF_COUNT(setups); i++) {
        if (shapes[i])
            lf_animated_body_free(&animated[i]);
        lf_shape_free(shapes[i]);
    }
    lf_world_destroy(world);
}

static bool enter(visit_t *visit, uint16_t id)
{
    const lf_art_source_t *source = &visit->source;
    lf_arena_t arena = {0};
    lf_art_t art;
    lf_art_make_tile(source->dat, &source->region, &source->grounds, id, &arena, &art.tile, NULL);
    lf_art_make_exterior(source->dat, source->catalog, id, &arena, &art.exterior, NULL);
    lf_arena_free(&arena);

    lf_landblock_t *landblock = NULL;
    if (lf_landblock_load(source->catalog, id, &landblock, NULL) != LF_OK)
        return false;
    populate(visit, id, landblock);
    lf_landblock_free(landblock);
    return true;
}

static bool draw(const visit_t *visit)
{
    const lf_dat_t *dat = visit->source.dat;
    const uint32_t low_bits = visit->damaged & UINT16_MAX;
    lf_arena_t arena = {0};
    lf_art_t art;
    lf_status_t status;
    if (visit->kind == LF_DAT_GFXOBJ || visit->kind == LF_DAT_SETUP)
        status = lf_art_make_model(dat, visit->damaged, NULL, &arena, &art.model, NULL);
    else if (visit->kind >= LF_DAT_PALETTE && visit->kind <= LF_DAT_TEXTURE)
        status = lf_art_make_picture(dat, LF_DAT_SURFACE_TEXTURE << 24 | low_bits, true, NULL,
                                     &arena, &art.picture, NULL);
    else
        status = lf_art_make_model(dat, HUMAN, NULL, &arena, &art.model, NULL);
    lf_arena_free(&arena);
    return status == LF_OK;
}

static bool use(visit_t *visit)
{
    switch (visit->kind) {
    case LF_DAT_LANDBLOCK:
    case LF_DAT_LANDBLOCK_INFO:
    case LF_DAT_ENV_CELL:
        return enter(visit, (uint16_t)(visit->damaged >> 16));
    case LF_DAT_ENVIRONMENT:
        return enter(visit, DUNGEON) && enter(visit, TOWN);
    case LF_DAT_SCENE:
    case LF_DAT_REGION:
        return enter(visit, TOWN - 1);
    case LF_DAT_ANIMATION:
    case LF_DAT_MOTION_TABLE:
        return enter(visit, 1);
    case LF_DAT_GFXOBJ:
    case LF_DAT_SETUP:
        draw(visit);
        return enter(visit, TOWN);
    default:
        return draw(visit);
    }
}

static bool open_and_use(const lf_fuzz_t *fuzz, const lf_dat_entry_t *entry, uint64_t seed)
{
    lf_dat_t *dat = NULL;
    if (lf_dat_open(fuzz->scratch, &dat, NULL) != LF_OK)
        return false;
    visit_t visit = {{.dat = dat}, entry->id, lf_dat_record_kind(entry->file, entry->id), {seed}};
    const bool used = lf_art_source_open(&visit.source, NULL) == LF_OK && use(&visit);
    lf_art_source_close(&visit.source);
    lf_dat_close(dat);
    return used;
}

static bool run(lf_fuzz_t *fuzz, lf_reader_t input)
{
    const uint32_t id = lf_read_u32(&input);
    lf_dat_entry_t entry;
    uint8_t *original = NULL;
    if (lf_dat_find(fuzz->dat, LF_DAT_CELL, id, &entry, NULL) != LF_OK &&
        lf_dat_find(fuzz->dat, LF_DAT_PORTAL, id, &entry, NULL) != LF_OK)
        return false;
    assert_int_equal(lf_dat_read(fuzz->dat, &entry, &original, NULL), LF_OK);
    uint8_t *damaged = lf_copy(original, entry.size);
    for (int i = 0; i < MAX_EDITS && lf_reader_left(&input); i++)
        edit(damaged, entry.size, &input);

    char *paths[] = {scratch_copy(fuzz, LF_DAT_PORTAL), scratch_copy(fuzz, LF_DAT_CELL)};
    overwrite(paths[entry.file], &entry, damaged);
    const bool used = open_and_use(fuzz, &entry, input.size);
    overwrite(paths[entry.file], &entry, original);
    free(paths[LF_DAT_PORTAL]);
    free(paths[LF_DAT_CELL]);
    free(damaged);
    free(original);
    return used;
}

static void sow(LF_UNUSED lf_fuzz_t *fuzz, lf_seeds_t *seeds)
{
    static const uint32_t ids[] = {
        0x01000020, 0x01000044, 0x01000100, HUMAN,      0x02000100, 0x02000102,
        0x02000105, 0x03000002, 0x03000010, 0x04000002, 0x05000004, 0x0600000C,
        0x08000023, 0x09000001, 0x0D000001, 0x0D000004, 0x11000001, 0x12000002,
        0x13000000, 0x00070102, 0xA9B40100, 0xA9B40103, 0xA9B4FFFE, 0xA9B4FFFF,
    };
    for (size_t i = 0; i < LF_COUNT(ids); i++) {
        lf_writer_t *seed = lf_seed(seeds);
        lf_write_u32(seed, ids[i]);
        for (uint16_t offset = 20; offset < 1000; offset *= 3) {
            lf_write_u8(seed, NUMBER);
            lf_write_u16(seed, offset);
            lf_write_f32(seed, 0.5f);
        }
    }
}

const lf_fuzz_target_t lf_fuzz_world = {"world", run, sow};
