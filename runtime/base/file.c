#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/charset.h"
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

// A device, pipe or link such as /dev/stdout, which a rename would destroy.
static bool is_written_through(const char *path)
{
    struct stat facts;
    return lstat(path, &facts) == 0 && !S_ISREG(facts.st_mode);
}

lf_status_t lf_file_check_writable(const char *path, lf_error_t *error)
{
    struct stat facts;
    if (stat(path, &facts) == 0 && S_ISDIR(facts.st_mode))
        return lf_fail(error, LF_SYSTEM, "cannot write %s: %s", path, strerror(EISDIR));
    const bool exists = access(path, W_OK) == 0;
    if (!exists && errno != ENOENT)
        return lf_file_refused(error, "write", path);
    if (exists && is_written_through(path))
        return LF_OK;
    char *copy = lf_strdup(path);
    const lf_status_t status =
        access(dirname(copy), W_OK) == 0
            ? LF_OK
            : lf_file_refused(error, exists ? "write in the folder of" : "write", path);
    free(copy);
    return status;
}

static bool write_all(FILE *file, const void *bytes, size_t size)
{
    return file && fwrite(bytes, 1, size, file) == size && fflush(file) == 0;
}

lf_status_t lf_file_begin(const char *path, const void *bytes, size_t size, FILE **file_out,
                          lf_error_t *error)
{
    const bool through = is_written_through(path);
    char *draft = through ? NULL : lf_format("%s.%d.part", path, (int)gettid());
    FILE *file = fopen(through ? path : draft, "wbe");
    struct stat earlier;
    if (file && draft && stat(path, &earlier) == 0)
        fchmod(fileno(file), earlier.st_mode & ACCESSPERMS); // A private file stays so.

    lf_status_t status = LF_OK;
    if (write_all(file, bytes, size) &&
        (through || (fsync(fileno(file)) == 0 && rename(draft, path) == 0))) {
        *file_out = file;
    } else {
        status = lf_file_refused(error, "write", path);
        if (file)
            fclose(file);
        if (draft)
            unlink(draft);
    }
    free(draft);
    return status;
}

lf_status_t lf_file_replace(const char *path, const void *bytes, size_t size, lf_error_t *error)
{
    FILE *file = NULL;
    const lf_status_t status = lf_file_begin(path, bytes, size, &file, error);
    return status == LF_OK && fclose(file) != 0 ? lf_file_refused(error, "write", path) : status;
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

static bool is_one_inode(const struct stat *one, const struct stat *other)
{
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

static const char *last_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// Whether two paths name the same file, which need not exist.
static bool have_one_name(const char *path, const char *other_path)
{
    char *copy = lf_strdup(path), *other_copy = lf_strdup(other_path);
    struct stat folder, other_folder;
    const bool same =
        strcmp(last_name(path), last_name(other_path)) == 0 && stat(dirname(copy), &folder) == 0 &&
        stat(dirname(other_copy), &other_folder) == 0 && is_one_inode(&folder, &other_folder);
    free(copy);
    free(other_copy);
    return same;
}

bool lf_file_is_same(const char *path, const char *other_path)
{
    struct stat one, other;
    if (stat(path, &one) != 0 || stat(other_path, &other) != 0)
        return have_one_name(path, other_path);
    return S_ISREG(one.st_mode) && is_one_inode(&one, &other);
}
