#include "host-headless/shell_word.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

void lf_shell_word_print(FILE *stream, const char *word)
{
    bool is_plain = *word;
    for (const char *at = word; *at; at++)
        is_plain &= isalnum((unsigned char)*at) || strchr("%+,-./:=@_", *at);
    if (is_plain) {
        fputs(word, stream);
        return;
    }
    fputc('\'', stream);
    for (const char *at = word; *at; at++) {
        if (*at == '\'')
            fputs("'\\''", stream);
        else if (iscntrl((unsigned char)*at))
            fprintf(stream, "'$'\\x%02x''", (unsigned)*at);
        else
            fputc(*at, stream);
    }
    fputc('\'', stream);
}
