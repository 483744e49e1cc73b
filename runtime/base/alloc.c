#include "base/alloc.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void *require(void *memory)
{
    if (!memory) {
        fputs("landfall: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *lf_alloc(size_t size)
{
    return lf_alloc_array(1, size);
}

void *lf_alloc_array(size_t count, size_t size)
{
    return require(calloc(count ? count : 1, size ? size : 1));
}

void *lf_realloc_array(void *items, size_t count, size_t size)
{
    return require(reallocarray(items, count ? count : 1, size ? size : 1));
}

void *lf_copy(const void *bytes, size_t size)
{
    void *copy = require(malloc(size ? size : 1));
    return size ? memcpy(copy, bytes, size) : copy;
}

char *lf_strdup(const char *text)
{
    return require(strdup(text));
}

char *lf_format(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return require(length < 0 ? NULL : text);
}
