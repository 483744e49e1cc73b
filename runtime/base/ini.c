#include "base/ini.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/text.h"

// ---- Words

char *lf_ini_plain(const char *text)
{
    char *plain = lf_alloc_array(strlen(text) + 1, 3);
    for (char *end = plain; *text;) {
        uint32_t character = lf_utf8_next(&text);
        if (character == 0xA0 || character == 0x202F)
            character = ' ';
        else if (character == 0x201C || character == 0x201D)
            character = '"';
        else if (character == 0x2018 || character == 0x2019)
            character = '\'';
        else if (character == 0x2013 || character == 0x2212)
            character = '-';
        if (character != 0x200B && character != 0xFEFF)
            end += lf_utf8_put(character, end);
    }
    return plain;
}

char *lf_ini_unquote(char *text)
{
    const size_t length = strlen(text);
    if (length < 2 || text[0] != '"' || text[length - 1] != '"')
        return text;
    text[length - 1] = '\0';
    return text + 1;
}

size_t lf_ini_span(const char *text, const char *ends)
{
    const char *at = text;
    for (; *at && *at != '\n' && !strchr(ends, *at); at++) {
        const char *closing = *at == '"' ? at + 1 + strcspn(at + 1, "\"\n") : at;
        if (*closing == '"')
            at = closing;
    }
    return (size_t)(at - text);
}

char *lf_ini_take_item(char **list)
{
    char *item = *list, *end = item + lf_ini_span(item, ",");
    *list = *end ? end + 1 : NULL;
    *end = '\0';
    return lf_ini_unquote(lf_text_trim(item));
}

bool lf_ini_word_is(const char *word, const char *name)
{
    while (*word && (strchr(" -", *word) ? '_' : tolower((unsigned char)*word)) == *name) {
        word++;
        name++;
    }
    return !*word && !*name;
}

bool lf_ini_read_switch(const char *text, bool *value)
{
    static const char *const words[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    for (size_t i = 0; i < LF_COUNT(words); i++) {
        if (lf_ini_word_is(text, words[i])) {
            *value = i % 2;
            return true;
        }
    }
    return false;
}

// ---- Lines

lf_status_t lf_ini_claim(const lf_ini_reader_t *reader, int *line, lf_error_t *error)
{
    if (*line)
        return lf_fail(error, LF_INVALID, "is already set on line %d", *line);
    *line = reader->line;
    return LF_OK;
}

// Each version only adds to the one before.
static lf_status_t read_version(lf_ini_reader_t *reader, const char *text, lf_error_t *error)
{
    double version;
    if (lf_ini_claim(reader, &reader->version_line, error) != LF_OK)
        return LF_INVALID;
    if (lf_text_read_number(text, &version) && version == floor(version) && version >= 1 &&
        version <= reader->newest_version)
        return LF_OK;
    return lf_fail(error, LF_UNSUPPORTED, "is '%s', but this release reads only %s%d", text,
                   reader->newest_version > 1 ? "1 to " : "", reader->newest_version);
}

static lf_status_t read_line(lf_ini_reader_t *reader, char *line, lf_error_t *error)
{
    line[lf_ini_span(line, LF_INI_COMMENT)] = '\0';
    line = lf_text_trim(line);
    if (!*line)
        return LF_OK;
    char *last = line + strlen(line) - 1;
    if (*line == '[' && *last == ']') {
        *last = '\0';
        return reader->section(reader->context, lf_text_trim(line + 1));
    }
    if (!strchr(line + 1, '='))
        return reader->is_private
                   ? lf_fail(error, LF_INVALID, "it is not of the form 'name = value'")
                   : lf_fail(error, LF_INVALID, "'%s' is not of the form 'name = value'", line);

    const char *name = lf_text_trim(strsep(&line, "="));
    char *value = lf_text_trim(line);
    const lf_status_t status = lf_ini_word_is(name, "version")
                                   ? read_version(reader, lf_ini_unquote(value), error)
                                   : reader->setting(reader->context, name, value);
    if (status != LF_OK) {
        const lf_error_t cause = *error;
        lf_error_set(error, "%.64s %s", name, cause.text);
    }
    return status;
}

lf_status_t lf_ini_read(lf_ini_reader_t *reader, const char *text, lf_error_t *error)
{
    char *plain = lf_ini_plain(text);
    lf_status_t status = LF_OK;
    for (char *rest = plain; rest && status == LF_OK;) {
        reader->line++;
        status = read_line(reader, strsep(&rest, "\n"), error);
    }
    free(plain);
    if (status != LF_OK)
        lf_error_prefix(error, "line %d", reader->line);
    return status;
}
