// Whether a server's name is known, found out without keeping the window waiting.
#pragma once

#include <stdbool.h>

#include "base/error.h"

typedef struct lf_look_up_job lf_look_up_job_t;

lf_look_up_job_t *lf_look_up_begin(const char *address);

// False until there is an answer.
bool lf_look_up_is_done(lf_look_up_job_t *job, lf_status_t *status, lf_error_t *error);

// Does not wait for the answer. Takes NULL too.
void lf_look_up_end(lf_look_up_job_t *job);
