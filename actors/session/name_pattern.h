// Names of accounts and characters in which "%d" stands for a client's number. Release each result
// with free().
#pragma once

#include <stdint.h>

char *lf_name_pattern_fill(const char *pattern, uint32_t client);

// The text, with "#" for the number wherever that client's name stands as a word, in any letter
// case. A cause of failure then reads the same for every client.
char *lf_name_pattern_blank_out(const char *text, const char *pattern, uint32_t client);
