// What is written in the sandbox's books, and on its signs.
#pragma once

#include "sandbox/content/template.h"

enum {
    LF_SB_PRINTED_PAGES = 4,
    LF_SB_MAX_PAGES = 50,
    LF_SB_PAGE_CHARACTERS = 1000,
};

typedef struct lf_sb_writing {
    uint32_t max_pages;
    const char *author;                     // of the pages that it is made with
    const char *pages[LF_SB_PRINTED_PAGES]; // NULL after the last
} lf_sb_writing_t;

typedef struct lf_sb_sign_template {
    lf_sb_template_t base;
    lf_sb_writing_t writing;
} lf_sb_sign_template_t;

// For the items' rows.
extern const lf_sb_writing_t lf_sb_blank_book, lf_sb_blank_sheet, lf_sb_directions;

extern const lf_sb_table_t lf_sb_sign_templates;
