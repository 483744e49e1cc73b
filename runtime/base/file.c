#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/charset.h"
#include "base/inputs.h"
#include "base/writer.h"

lf_status_t lf_file_refused(lf_error_t *error, const char *verb, const char *path)
{
    const lf_status_t status = errno == ENOENT ? LF_NOT_FOUND : LF_SYSTEM;
    return lf_fail(error, status, "cannot %s %s: %s", verb, path, strerror(errno));
}

static lf_status_t map_descriptor(int descriptor, const char *path, lf_mapping_t *mapping,
                                  lf_error_t *error)
{
    struct stat facts;
    if (fstat(descriptor, &facts) != 0)
        return lf_file_refused(error, "read", path);
    if (!S_ISREG(facts.st_mode))
        return lf_fail(error, LF_INVALID, "%s is not a regular file", path);
    const size_t size = (size_t)facts.st_size;
    void *bytes = size ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0) : NULL;
    if (bytes == MAP_FAILED) // NOLINT(performance-no-int-to-ptr): inside libc's macro
        return lf_file_refused(error, "map", path);
    *mapping = (lf_mapping_t){.bytes = bytes, .size = size};
    return LF_OK;
}

lf_status_t lf_mapping_open(const char *path, lf_mapping_t *mapping, lf_error_t *error)
{
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return lf_file_refused(error, "open", path);
    const lf_status_t status = map_descriptor(descriptor, path, mapping, error);
    close(descriptor);
    return status;
}

void lf_mapping_close(lf_mapping_t *mapping)
{
    if (mapping->bytes)
        munmap(lf_unconst(mapping->bytes), mapping->size);
    *mapping = (lf_mapping_t){0};
}

static lf_status_t read_all(const char *path, size_t max_bytes, lf_writer_t *content,
                            lf_error_t *error)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return lf_file_refused(error, "open", path);
    lf_inputs_add(path);
    uint8_t chunk[16384];
    for (size_t size = 1; size > 0 && content->size <= max_bytes;) {
        size = fread(chunk, 1, sizeof chunk, file);
        lf_write_bytes(content, chunk, size);
    }
    lf_status_t status = ferror(file) ? lf_file_refused(error, "read", path) : LF_OK;
    if (content->size > max_bytes)
        status = lf_fail(error, LF_TOO_LARGE, "%s is over the limit of %zu bytes", path, max_bytes);
    fclose(file);
    return status;
}

lf_status_t lf_file_read_text(const char *path, size_t max_bytes, char **text, lf_error_t *error)
{
    lf_writer_t content = {0};
    lf_status_t status = read_all(path, max_bytes, &content, error);
    if (status == LF_OK) {
        char *decoded = lf_text_decode(content.bytes, content.size);
        if (decoded)
            *text = decoded;
        else
            status =
                lf_fail(error, LF_INVALID, "%s is not a text file: " LF_TEXT_DECODE_ADVICE, path);
    }
    lf_writer_free(&content);
    return status;
}

lf_status_t lf_folder_make(const char *path, lf_error_t *error)
{
    char *partial = lf_format("%s/", path);
    lf_status_t status = LF_OK;
    for (char *slash = partial; status == LF_OK && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(partial, 0777) != 0 && errno != EEXIST)
            status = lf_file_refused(error, "make the folder", partial);
        *slash = '/';
    }
    free(partial);
    return status;
}
