#include "base/text.h"

#include <math.h>
#include <string.h>

uint32_t lf_utf8_next(const char **text)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*text;
    if (bytes[0] < 0x80) {
        *text += bytes[0] != 0;
        return bytes[0];
    }
    (*text)++;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return LF_REPLACEMENT_CHARACTER;

    const int following = bytes[0] < 0xE0 ? 1 : bytes[0] < 0xF0 ? 2 : 3;
    uint32_t character = bytes[0] & (0x3Fu >> following);
    for (int i = 1; i <= following; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return LF_REPLACEMENT_CHARACTER;
        character = character << 6 | (bytes[i] & 0x3F);
    }
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < least[following] || character > 0x10FFFF || surrogate)
        return LF_REPLACEMENT_CHARACTER;
    *text += following;
    return character;
}

size_t lf_utf8_put(uint32_t character, char out[4])
{
    if (character < 0x80) {
        out[0] = (char)character;
        return 1;
    }
    const size_t size = character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, character >>= 6)
        out[i] = (char)(0x80 | (character & 0x3F));
    out[0] = (char)(0xFF00 >> size | character);
    return size;
}

size_t lf_text_length(const char *text)
{
    size_t length = 0;
    while (lf_utf8_next(&text))
        length++;
    return length;
}

char *lf_text_valid(const char *text)
{
    char *valid = lf_alloc_array(strlen(text) + 1, 3);
    for (char *end = valid; *text;)
        end += lf_utf8_put(lf_utf8_next(&text), end);
    return valid;
}

char *lf_text_trim(char *text)
{
    text += strspn(text, LF_BLANKS);
    for (size_t length = strlen(text); length && strchr(LF_BLANKS, text[length - 1]);)
        text[--length] = '\0';
    return text;
}

void lf_text_plain_spaces(char *text)
{
    const char *from = text;
    for (; *from; from++) {
        const bool no_break = from[0] == '\xC2' && from[1] == '\xA0';
        from += no_break;
        *text++ = no_break ? (char)' ' : *from;
    }
    *text = '\0';
}

bool lf_text_read_hex(const char *text, uint32_t *value)
{
    if (text[0] == '0' && (text[1] == 'x' || text[1] == 'X'))
        text += 2;
    const size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (digits == 0 || digits > 8 || text[digits] != '\0')
        return false;
    *value = (uint32_t)strtoul(text, NULL, 16);
    return true;
}

bool lf_text_read_number(const char *text, double *number)
{
    char *plain = lf_strdup(text);
    char *comma = strchr(plain, ',');
    // "1,000" may be a thousand or one, so it is neither.
    if (comma && (strlen(comma + 1) != 3 || plain[0] == '0'))
        *comma = '.';
    char *end;
    *number = strtod(plain, &end);
    const bool whole = end != plain && *end == '\0';
    free(plain);
    return whole && isfinite(*number);
}

static bool changes_layout(uint32_t character)
{
    return (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

void lf_text_print(FILE *stream, const char *text)
{
    while (*text) {
        const uint32_t character = lf_utf8_next(&text);
        char bytes[4];
        if (character == '\n')
            fputs("\\n", stream);
        else if ((character < 0x20 && character != '\t') || (character >= 0x7F && character < 0xA0))
            fprintf(stream, "\\x%02x", character);
        else if (changes_layout(character))
            fprintf(stream, "\\u%04x", character);
        else
            fwrite(bytes, 1, lf_utf8_put(character, bytes), stream);
    }
}

lf_grouped_t lf_grouped(int64_t number)
{
    char digits[21];
    const int length = snprintf(digits, sizeof digits, "%lld", (long long)number);
    lf_grouped_t grouped = {0};
    for (int i = 0, used = 0; i < length; i++) {
        if (i > (number < 0) && (length - i) % 3 == 0)
            grouped.text[used++] = ',';
        grouped.text[used++] = digits[i];
    }
    return grouped;
}
