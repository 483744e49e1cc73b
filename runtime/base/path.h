// Which file a path names.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>

// The absolute path, without links, of a file that need not exist. A name for one of this
// process's descriptors, such as /dev/stdout, ends at /proc/PID/fd/N. NULL, with errno, if its
// folder is missing. Release it with free().
char *lf_path_resolve(const char *path);

// The descriptor that a resolved path names, or -1.
int lf_path_descriptor(const char *resolved);

// Whether both name one regular file or pipe, which need not exist yet.
bool lf_path_is_same(const char *path, const char *other_path);

uint64_t lf_path_hash(const char *path);

static inline bool lf_is_one_inode(const struct stat *one, const struct stat *other)
{
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}
