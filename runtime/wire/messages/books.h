// Messages about books, signs and notes.
#pragma once

#include "wire/messages/types.h"

enum {
    LF_MAX_BOOK_PAGES = 1024,
};

typedef struct lf_wire_page {
    uint32_t author;
    const char *author_name;
    const char *author_account; // a server tells it only to its staff; it is never shown
    bool has_text;              // if not, ReadBookPage gives it
    bool ignore_author;         // anyone may write on it
    const char *text;
} lf_wire_page_t;

typedef struct lf_msg_book {
    uint32_t book;
    uint32_t max_pages, max_chars; // the second is of one page
    LF_CODEC_LIST(lf_wire_page_t) pages;
    const char *inscription;
    uint32_t scribe;
    const char *scribe_name;
} lf_msg_book_t;

// A request about a book, or its outcome. Each message has the fields that apply to it.
typedef struct lf_msg_page {
    uint32_t book;
    int32_t index; // from 0
    bool success;
    lf_wire_page_t page; // WriteBookPage has only its text
} lf_msg_page_t;
