#include "model/book.h"

static lf_book_page_t page_from(const lf_wire_page_t *sent)
{
    return (lf_book_page_t){lf_strdup(sent->author_name),
                            sent->has_text ? lf_strdup(sent->text) : NULL};
}

static void free_page(const lf_book_page_t *page)
{
    free(page->author);
    free(page->text);
}

static void clear(void *state)
{
    lf_book_t *book = state;
    LF_ARRAY_EACH (const lf_book_page_t, page, &book->pages)
        free_page(page);
    LF_ARRAY_FREE(&book->pages);
    free(book->inscription);
    free(book->scribe);
    *book = (lf_book_t){0};
}

static void on_book(void *state, const lf_update_t *update)
{
    lf_book_t *book = state;
    const lf_msg_book_t *sent = &update->message->book;
    clear(book);
    *book = (lf_book_t){sent->book, sent->max_pages, sent->max_chars, lf_strdup(sent->inscription),
                        .scribe = lf_strdup(sent->scribe_name)};
    LF_ARRAY_EACH (const lf_wire_page_t, page, &sent->pages)
        LF_ARRAY_PUSH(&book->pages, page_from(page));
}

static void on_page(void *state, const lf_update_t *update)
{
    lf_book_t *book = state;
    const lf_msg_page_t *sent = &update->message->page;
    if (sent->book != book->id || sent->index < 0 || (size_t)sent->index >= book->pages.count)
        return;
    free_page(&book->pages.items[sent->index]);
    book->pages.items[sent->index] = page_from(&sent->page);
}

static void on_entering(void *state, LF_UNUSED uint32_t player_id)
{
    clear(state);
}

bool lf_book_is_complete(const lf_book_t *book)
{
    LF_ARRAY_EACH (const lf_book_page_t, page, &book->pages) {
        if (!page->text)
            return false;
    }
    return true;
}

const lf_subject_t lf_book_subject = {
    .handlers = {[LF_MSG_BOOK] = on_book, [LF_MSG_BOOK_PAGE] = on_page},
    .entering = on_entering,
    .clear = clear,
};
