#include "session/name_pattern.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "base/alloc.h"
#include "base/text.h"
#include "base/writer.h"

#define MARK "%d"

static char *fill_with(const char *pattern, const char *filling)
{
    lf_writer_t name = {0};
    for (const char *mark; (mark = strstr(pattern, MARK)); pattern = mark + strlen(MARK)) {
        lf_write_bytes(&name, pattern, (size_t)(mark - pattern));
        lf_write_bytes(&name, filling, strlen(filling));
    }
    lf_write_bytes(&name, pattern, strlen(pattern) + 1);
    return (char *)name.bytes;
}

char *lf_name_pattern_fill(const char *pattern, uint32_t client)
{
    char number[sizeof "4294967295"];
    snprintf(number, sizeof number, "%" PRIu32, client);
    return fill_with(pattern, number);
}

static bool is_word_at(const char *text, const char *at, const char *word)
{
    const size_t size = strlen(word);
    return (at == text || !isalnum((unsigned char)at[-1])) && strncasecmp(at, word, size) == 0 &&
           !isalnum((unsigned char)at[size]);
}

char *lf_name_pattern_blank_out(const char *text, const char *pattern, uint32_t client)
{
    if (!strstr(pattern, MARK))
        return lf_strdup(text);
    char *name = lf_name_pattern_fill(pattern, client), *blank = fill_with(pattern, "#");
    lf_writer_t result = {0};
    for (const char *at = text; *at;) {
        const bool is_name = is_word_at(text, at, name);
        lf_write_bytes(&result, is_name ? blank : at, is_name ? strlen(blank) : 1);
        at += is_name ? strlen(name) : 1;
    }
    lf_write_u8(&result, 0);
    free(name);
    free(blank);
    return (char *)result.bytes;
}
