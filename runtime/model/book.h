// The book, sign or note that the server has shown last.
#pragma once

#include "base/array.h"
#include "model/subject.h"

typedef struct lf_book_page {
    char *author;
    char *text; // NULL until it has come
} lf_book_page_t;

// A zeroed one is empty and ready.
typedef struct lf_book {
    uint32_t id;                        // 0 if there is none
    uint32_t max_pages, max_characters; // the second is of one page
    char *inscription, *scribe;
    LF_ARRAY(lf_book_page_t) pages;
} lf_book_t;

extern const lf_subject_t lf_book_subject;

// Whether every page has its text.
bool lf_book_is_complete(const lf_book_t *book);
