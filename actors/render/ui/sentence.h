#pragma once

// A reason that was worded for a terminal, with a capital and a full stop. Release it with free().
char *lf_sentence(const char *reason);
