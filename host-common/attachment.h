// What a window learns through the control socket of the run that it is to attach to.
#pragma once

#include "dat/dat.h"

enum {
    LF_ATTACHMENT_ANSWER_SECONDS = 10,
};

typedef struct lf_attachment {
    char *endpoint;
    char *name; // of the client, for people
    uint32_t client;
    uint64_t origin_ns; // of the run's clock
} lf_attachment_t;

// `client` is a number or a roster's name, or NULL for the first. It opens the run's DAT files:
// those in `folder`, which must be the same, or else wherever it finds them. The attachment needs
// freeing even after a failure.
lf_status_t lf_attachment_ask(const char *socket, const char *client, const char *folder,
                              lf_attachment_t *attachment, lf_dat_t **dat_out, lf_error_t *error);
void lf_attachment_free(lf_attachment_t *attachment);

// For the run: the absolute path of the folder that its files are from, which is `given` or else
// one of the usual places. NULL if it cannot tell. Release it with free().
char *lf_attachment_dat_folder(const lf_dat_t *dat, const char *given);
