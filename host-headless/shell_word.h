// Command lines that a user can paste into a shell.
#pragma once

#include <stdio.h>

// In quotes, if it needs them. Control characters are escapes, as bash reads them.
void lf_shell_word_print(FILE *stream, const char *word);
