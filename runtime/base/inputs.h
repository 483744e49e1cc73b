// The files that no output may replace or add to: those that this process reads, and those of a
// kind that Landfall reads, since a script may load one at any time. Safe on any thread.
#pragma once

#include "base/error.h"

// The file is an input from now on, under any name. Standard input always is.
void lf_inputs_add(const char *path);

// The same for each file in the folder of `path` whose name matches a shell pattern.
void lf_inputs_add_beside(const char *path, const char *pattern);

// LF_INVALID, saying what the file is, if it must not be written.
lf_status_t lf_inputs_protect(const char *path, lf_error_t *error);

// The same for a route that is to be saved: it passes if it is a route, by its name and any
// content.
lf_status_t lf_inputs_protect_from_route(const char *path, lf_error_t *error);

// The same for the file that standard output or error goes to. A script may well print Lua or a
// route, and a file that the shell has emptied has nothing to lose, so those pass.
lf_status_t lf_inputs_protect_stream(int descriptor, lf_error_t *error);
