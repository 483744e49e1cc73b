#include "demo/portable.h"

#include <zlib.h>

#include "dat/record.h"
#include "demo/builder.h"
#include "demo/pack.h"

enum {
    SHRUNK_SIDE = 32,
};

// The pixels of a picture that become one.
typedef struct patch {
    const uint8_t *first;
    size_t width, height;
    size_t pixel_bytes, row_bytes;
} patch_t;

static void write_mean(lf_writer_t *record, patch_t patch)
{
    const size_t count = patch.width * patch.height;
    LF_ASSERT(count > 0);
    for (size_t channel = 0; channel < patch.pixel_bytes; channel++) {
        size_t sum = 0;
        for (size_t y = 0; y < patch.height; y++)
            for (size_t x = 0; x < patch.width; x++)
                sum += patch.first[y * patch.row_bytes + x * patch.pixel_bytes + channel];
        lf_write_u8(record, (uint8_t)(sum / count));
    }
}

// Whether it is a byte a channel, or indices.
static bool is_plain(const lf_dat_texture_t *texture)
{
    const lf_dat_format_t format = texture->format;
    return texture->width && texture->height &&
           (format == LF_DAT_R8G8B8 || format == LF_DAT_A8R8G8B8 ||
            format == LF_DAT_LANDSCAPE_RGB || format == LF_DAT_LANDSCAPE_ALPHA ||
            lf_dat_texture_is_indexed(texture));
}

static void write_shrunk(lf_writer_t *record, const lf_dat_texture_t *texture, uint32_t category)
{
    const uint32_t width = LF_MIN(texture->width, SHRUNK_SIDE);
    const uint32_t height = LF_MIN(texture->height, SHRUNK_SIDE);
    const uint32_t pixel_bytes = texture->size / (texture->width * texture->height);
    const size_t across = texture->width / width, down = texture->height / height;
    const bool indexed = lf_dat_texture_is_indexed(texture); // Indices have no mean.
    patch_t patch = {.width = indexed ? 1 : across,
                     .height = indexed ? 1 : down,
                     .pixel_bytes = pixel_bytes,
                     .row_bytes = (size_t)texture->width * pixel_bytes};

    LF_PACK_U32(record, texture->id, category, width, height, texture->format,
                width * height * pixel_bytes);
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            patch.first = texture->bytes + y * down * patch.row_bytes + x * across * pixel_bytes;
            write_mean(record, patch);
        }
    }
    if (indexed)
        lf_write_u32(record, texture->palette);
}

// False, writing nothing, if the record is not a picture that can be shrunk.
static bool shrink(lf_writer_t *record, const lf_dat_entry_t *entry, const uint8_t *bytes)
{
    lf_arena_t arena = {0};
    lf_dat_record_t decoded;
    const bool shrinks = lf_dat_record_kind(entry->file, entry->id) == LF_DAT_TEXTURE &&
                         lf_dat_decode(entry, bytes, &arena, &decoded, NULL) == LF_OK &&
                         is_plain(&decoded.texture);
    if (shrinks) {
        uint32_t category;
        memcpy(&category, bytes + sizeof entry->id, sizeof category);
        write_shrunk(record, &decoded.texture, category);
    }
    lf_arena_free(&arena);
    return shrinks;
}

typedef struct copier {
    const lf_dat_t *dat;
    lf_builder_t builder;
} copier_t;

static lf_status_t copy_record(void *context, const lf_dat_entry_t *entry, lf_error_t *error)
{
    copier_t *copier = context;
    uint8_t *bytes;
    const lf_status_t status = lf_dat_read(copier->dat, entry, &bytes, error);
    if (status != LF_OK)
        return status;
    lf_writer_t *record = (entry->file == LF_DAT_CELL ? lf_builder_cell : lf_builder_portal)(
        &copier->builder, entry->id);
    record->size = 0; // The copy brings its own id.
    if (!shrink(record, entry, bytes))
        lf_write_bytes(record, bytes, entry->size);
    free(bytes);
    return LF_OK;
}

static void write_deflated(lf_writer_t *packed, const lf_writer_t *file)
{
    uLongf size = compressBound(file->size);
    uint8_t *bytes = lf_alloc(size);
    const int result = compress2(bytes, &size, file->bytes, file->size, Z_BEST_SPEED);
    LF_ASSERT(result == Z_OK && file->size <= LF_PORTABLE_MAX_FILE_BYTES);
    LF_PACK_U32(packed, (uint32_t)file->size, (uint32_t)size);
    lf_write_bytes(packed, bytes, size);
    free(bytes);
}

lf_status_t lf_portable_pack(const lf_dat_t *demo, lf_writer_t *packed, lf_error_t *error)
{
    copier_t copier = {.dat = demo};
    lf_status_t status = LF_OK;
    for (lf_dat_file_t file = 0; file < LF_DAT_REQUIRED_FILES && status == LF_OK; file++)
        status = lf_dat_each(demo, file, 0, LF_DAT_ITERATION_ID - 1, copy_record, &copier, error);
    if (status == LF_OK) {
        lf_writer_t files[LF_DAT_REQUIRED_FILES];
        lf_builder_pack(&copier.builder, files);
        for (size_t i = 0; i < LF_COUNT(files); i++) {
            write_deflated(packed, &files[i]);
            lf_writer_free(&files[i]);
        }
    }
    lf_builder_free(&copier.builder);
    return status;
}

static bool read_deflated(lf_reader_t *packed, lf_writer_t *file)
{
    uLongf size = lf_read_u32(packed);
    const uint32_t deflated_size = lf_read_u32(packed);
    const uint8_t *deflated = lf_read_bytes(packed, deflated_size);
    if (!deflated || size > LF_PORTABLE_MAX_FILE_BYTES)
        return false;
    *file = (lf_writer_t){.bytes = lf_alloc(size), .size = size, .capacity = size};
    return uncompress(file->bytes, &size, deflated, deflated_size) == Z_OK && size == file->size;
}

lf_status_t lf_portable_open(lf_reader_t packed, const char *origin, lf_dat_t **dat_out,
                             lf_error_t *error)
{
    lf_writer_t files[LF_DAT_REQUIRED_FILES] = {0};
    if (read_deflated(&packed, &files[LF_DAT_PORTAL]) &&
        read_deflated(&packed, &files[LF_DAT_CELL]))
        return lf_dat_adopt(files, origin, dat_out, error);
    for (size_t i = 0; i < LF_COUNT(files); i++)
        lf_writer_free(&files[i]);
    return lf_fail(error, LF_CORRUPT,
                   "the world in %s is damaged, or has a file over the limit of %d bytes", origin,
                   LF_PORTABLE_MAX_FILE_BYTES);
}
