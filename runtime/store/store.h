// What scripts keep between runs. One store serves a whole process, and is safe on any thread.
// Until its first request it has no thread, and has not looked for its file.
#pragma once

#include "store/request.h"

typedef struct lf_store lf_store_t;

// `path` is NULL for one in memory.
lf_store_t *lf_store_new(const char *path);

// Answers the requests that still wait. Takes NULL too.
void lf_store_free(lf_store_t *store);

// Fails if the file is there, and cannot be read as a store.
lf_status_t lf_store_check(lf_store_t *store, lf_error_t *error);

// It copies the texts.
lf_store_request_t *lf_store_request_new(const char *server, const char *owner, const char *key);

// One that has been submitted is carried out all the same. Takes NULL too.
void lf_store_request_free(lf_store_request_t *request);

// Waits for the disk, so a live actor must not call it.
void lf_store_answer(lf_store_t *store, lf_store_request_t *request);

// Has the store's thread answer it, after those before it. Gives a descriptor of the request's,
// which becomes readable then; or -1, with errno. Until then the request is not the caller's to
// touch.
int lf_store_submit(lf_store_t *store, lf_store_request_t *request);
bool lf_store_take_answer(lf_store_request_t *request); // false until then
