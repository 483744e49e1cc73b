#include "wire/messages/layouts.h"

#define PAGE_FLAGS 0xFFFF0002 // the two booleans follow

static void page_fields(lf_codec_t *codec, lf_wire_page_t *page)
{
    LF_ID(codec, page, author);
    LF_FIELD(codec, page, author_name);
    lf_codec_text(codec, LF_HIDDEN, &page->author_account);
    lf_codec_constant(codec, PAGE_FLAGS);
    LF_FIELD(codec, page, has_text);
    LF_FIELD(codec, page, ignore_author);
    if (page->has_text)
        LF_FIELD(codec, page, text);
}

static void listed_page(lf_codec_t *codec, const char *key, lf_wire_page_t *page)
{
    lf_codec_open(codec, key);
    page_fields(codec, page);
    lf_codec_close(codec);
}

void lf_layout_book(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_book_t *body = &message->book;
    LF_ID(codec, body, book);
    LF_FIELD(codec, body, max_pages);
    lf_codec_constant(codec, body->max_pages);
    LF_FIELD(codec, body, max_chars);
    LF_LIST(codec, body, pages, listed_page);
    lf_codec_require(codec, body->pages.count <= LF_MAX_BOOK_PAGES, "it has too many pages");
    LF_FIELD(codec, body, inscription);
    LF_ID(codec, body, scribe);
    LF_FIELD(codec, body, scribe_name);
}

void lf_layout_book_request(lf_codec_t *codec, lf_msg_t *message)
{
    LF_ID(codec, &message->page, book);
}

void lf_layout_page_request(lf_codec_t *codec, lf_msg_t *message)
{
    LF_ID(codec, &message->page, book);
    LF_FIELD(codec, &message->page, index);
}

void lf_layout_book_page(lf_codec_t *codec, lf_msg_t *message)
{
    lf_layout_page_request(codec, message);
    page_fields(codec, &message->page.page);
}

void lf_layout_write_page(lf_codec_t *codec, lf_msg_t *message)
{
    lf_layout_page_request(codec, message);
    LF_FIELD(codec, &message->page.page, text);
}

void lf_layout_page_outcome(lf_codec_t *codec, lf_msg_t *message)
{
    lf_layout_page_request(codec, message);
    LF_FIELD(codec, &message->page, success);
}
