// Reading books and signs, and changing the pages of a book that the player carries.
#include "base/text.h"
#include "pilot/events.h"
#include "pilot/features/use.h"
#include "pilot/verb.h"

#define WHY_NO_BOOK "there is nothing to read on it"
#define WHY_NOT_YOURS "that page is someone else's"

enum {
    BOOK,
    PAGE,
    TEXT,
};

typedef struct state {
    bool is_asked;  // an action waits for the book, and its caller shows it or does not want it
    bool is_coming; // the book has come, but not yet the text of each page
} state_t;

extern const lf_feature_t lf_books_feature;

static const lf_event_type_t events[] = {
    {"book", {"id", "name", "pages"}, LF_LEVEL_SILENT, .for_scripts = true}};

static state_t *state_of(lf_bot_t *bot)
{
    return lf_feature_state(bot, &lf_books_feature);
}

// ---- The book as a value

static const char *name_of(const lf_bot_t *bot)
{
    const lf_game_object_t *object = lf_game_model_find(&bot->model, bot->model.book.id);
    return object ? object->name : "";
}

static lf_value_t pages_value(const lf_book_t *book, lf_arena_t *arena)
{
    lf_value_t *pages = LF_ARENA_NEW(arena, lf_value_t, book->pages.count);
    for (size_t i = 0; i < book->pages.count; i++)
        pages[i] = LF_RECORD(arena, {"author", lf_text(book->pages.items[i].author)},
                             {"text", lf_text(book->pages.items[i].text)});
    return lf_list(pages, book->pages.count);
}

static lf_value_t book_value(const lf_bot_t *bot, lf_arena_t *arena)
{
    const lf_book_t *book = &bot->model.book;
    return LF_RECORD(
        arena, {"id", lf_id(book->id)}, {"name", lf_text(name_of(bot))},
        {"pages", pages_value(book, arena)}, {"max_pages", lf_integer(book->max_pages)},
        {"max_characters", lf_integer(book->max_characters)},
        {"inscription", lf_text(book->inscription)}, {"scribe", lf_text(book->scribe)});
}

// Each line is set in, so that none can pass for a line of chat.
static void show_book(lf_bot_t *bot, lf_value_t book)
{
    const char *name = lf_value_field(book, "name").text;
    const lf_value_t pages = lf_value_field(book, "pages");
    if (!pages.count)
        lf_bot_print(bot, "%s has no pages.", name);
    for (uint32_t i = 0; i < pages.count; i++) {
        const char *author = lf_value_field(pages.items[i], "author").text;
        lf_bot_print(bot, "%s, page %u of %u%s%s:", name, i + 1, pages.count,
                     author[0] ? ", by " : "", author);
        for (const char *line = lf_value_field(pages.items[i], "text").text; line && *line;) {
            const size_t length = strcspn(line, "\r\n");
            if (length)
                lf_bot_print(bot, "  %.*s", (int)length, line);
            line += length + (line[length] != '\0');
        }
    }
}

// ---- The server's messages

// A server gives single pages only of a book that the player carries.
static bool awaits_pages(const lf_bot_t *bot)
{
    return !lf_book_is_complete(&bot->model.book) &&
           lf_inventory_find(&bot->model.inventory, bot->model.book.id);
}

static void on_page(lf_bot_t *bot, LF_UNUSED const lf_msg_t *message)
{
    state_t *state = state_of(bot);
    if (!state->is_coming || awaits_pages(bot))
        return;
    state->is_coming = false;
    lf_arena_t arena = {0};
    const lf_value_t book = book_value(bot, &arena);
    if (!state->is_asked && (bot->pilot->config.console || lf_bot_has_window(bot)))
        show_book(bot, book);
    state->is_asked = false;
    LF_RAISE(bot, &events[0], lf_value_field(book, "id"), lf_value_field(book, "name"),
             lf_value_field(book, "pages"));
    lf_arena_free(&arena);
}

static void on_book(lf_bot_t *bot, const lf_msg_t *message)
{
    const lf_book_t *book = &bot->model.book;
    const bool asks = awaits_pages(bot);
    for (size_t i = 0; asks && i < book->pages.count; i++) {
        if (!book->pages.items[i].text)
            lf_bot_send(bot, &(lf_msg_t){LF_MSG_READ_BOOK_PAGE, .page = {book->id, (int32_t)i}},
                        false);
    }
    state_of(bot)->is_coming = true;
    on_page(bot, message);
}

// Whether the action's book has come whole. `has_come` is the action's own.
static bool hear_book(const lf_action_t *action, const lf_msg_t *message, bool *has_come)
{
    if (message->type == LF_MSG_BOOK)
        *has_come = message->book.book == action->arguments[BOOK].id;
    return *has_come && !awaits_pages(action->bot);
}

static bool is_book(const lf_action_t *action)
{
    return lf_game_model_find(&action->bot->model, action->arguments[BOOK].id)->flags &
           LF_DESCRIPTION_BOOK;
}

// ---- Reading

typedef struct reading {
    lf_use_t use;
    bool has_come, is_used;
} reading_t;

// A Use of anything else could eat it, or walk the player through a portal.
static const char *check_read(lf_action_t *action)
{
    const char *failure = lf_use_action.check(action);
    return failure || is_book(action) ? failure : WHY_NO_BOOK;
}

static bool judge_read(lf_action_t *action, const lf_msg_t *message)
{
    reading_t *reading = action->state;
    const bool is_whole = hear_book(action, message, &reading->has_come);
    reading->is_used = reading->is_used || lf_use_judge(action, message);
    if (!reading->is_used || (reading->has_come && !is_whole))
        return false;
    if (is_whole)
        action->result = (lf_action_result_t){0};
    else
        lf_action_result_fail(&action->result, WHY_NO_BOOK);
    state_of(action->bot)->is_asked = false;
    return true;
}

static lf_action_request_t request_read(lf_action_t *action)
{
    *(reading_t *)action->state = (reading_t){0};
    lf_action_request_t request = lf_use_action.request(action);
    request.judge = judge_read;
    state_of(action->bot)->is_asked = true;
    return request;
}

static void watch_read(lf_action_t *action)
{
    lf_use_action.watch(action);
}

static lf_value_t answer_read(const lf_action_t *action, lf_arena_t *arena)
{
    return book_value(action->bot, arena);
}

static const lf_action_type_t read_action = {check_read, request_read,
                                             .state_size = sizeof(reading_t), .watch = watch_read,
                                             .answer = answer_read};

// ---- Changing pages
//
// The book is read first, since ACE is silent when it is full and takes a page of any length. It is
// read again afterwards, since ACE claims success for a page that it has left as it was.

typedef struct edit {
    lf_msg_type_t request; // what the action is for
    bool has_come, has_read, has_outcome;
    int32_t index;
} edit_t;

static const char *check_edit(lf_action_t *action, lf_msg_type_t request)
{
    edit_t *edit = action->state;
    const lf_book_t *book = &action->bot->model.book;
    edit->request = request;
    if (!lf_inventory_find(&action->bot->model.inventory, action->arguments[BOOK].id))
        return LF_WHY_NOT_CARRIED;
    if (!is_book(action))
        return "that is not a book";
    edit->has_read &= book->id == action->arguments[BOOK].id;
    if (!edit->has_read)
        return NULL;
    if (request == LF_MSG_ADD_BOOK_PAGE)
        return book->pages.count < book->max_pages ? NULL : "the book is full";
    if ((size_t)action->arguments[PAGE].integer > book->pages.count)
        return "there is no such page";
    const char *text = action->arguments[TEXT].text;
    return text && lf_text_length(text) > book->max_characters ? "that is too long for a page"
                                                               : NULL;
}

static const char *check_add(lf_action_t *action)
{
    return check_edit(action, LF_MSG_ADD_BOOK_PAGE);
}

static const char *check_write(lf_action_t *action)
{
    return check_edit(action, LF_MSG_WRITE_BOOK_PAGE);
}

static const char *check_delete(lf_action_t *action)
{
    return check_edit(action, LF_MSG_DELETE_BOOK_PAGE);
}

static bool judge_reading(lf_action_t *action, const lf_msg_t *message)
{
    edit_t *edit = action->state;
    edit->has_read = hear_book(action, message, &edit->has_come);
    state_of(action->bot)->is_asked = !edit->has_read;
    return edit->has_read;
}

static bool page_has_text(const lf_action_t *action)
{
    const lf_book_t *book = &action->bot->model.book;
    const size_t index = (size_t)action->arguments[PAGE].integer - 1;
    const char *text = index < book->pages.count ? book->pages.items[index].text : NULL;
    return text && strcmp(text, action->arguments[TEXT].text) == 0;
}

static bool judge_edit(lf_action_t *action, const lf_msg_t *message)
{
    edit_t *edit = action->state;
    const uint32_t id = action->arguments[BOOK].id;
    if (edit->has_outcome) {
        if (!judge_reading(action, message))
            return false;
        if (edit->request == LF_MSG_WRITE_BOOK_PAGE && !page_has_text(action))
            lf_action_result_fail(&action->result, WHY_NOT_YOURS);
        return true;
    }
    const lf_msg_type_t type = message->type;
    if ((type != LF_MSG_BOOK_PAGE_ADDED && type != LF_MSG_BOOK_PAGE_WRITTEN &&
         type != LF_MSG_BOOK_PAGE_DELETED) ||
        message->page.book != id)
        return false;
    if (!message->page.success)
        lf_action_result_fail(&action->result, type == LF_MSG_BOOK_PAGE_ADDED
                                                   ? "no page can be added"
                                                   : WHY_NOT_YOURS);
    edit->has_outcome = true;
    edit->index = message->page.index;
    state_of(action->bot)->is_asked = true;
    lf_bot_send(action->bot, &(lf_msg_t){LF_MSG_READ_BOOK, .page.book = id}, false);
    return false;
}

static lf_action_request_t request_edit(lf_action_t *action)
{
    edit_t *edit = action->state;
    const lf_argument_t *arguments = action->arguments;
    const lf_msg_page_t page = {arguments[BOOK].id, (int32_t)arguments[PAGE].integer - 1,
                                .page.text = arguments[TEXT].text};
    edit->has_come = false;
    if (edit->has_read)
        return (lf_action_request_t){{edit->request, .page = page}, .judge = judge_edit};
    state_of(action->bot)->is_asked = true;
    return (lf_action_request_t){
        {LF_MSG_READ_BOOK, .page = page}, .judge = judge_reading, .prepares = true};
}

static lf_value_t answer_add(const lf_action_t *action, LF_UNUSED lf_arena_t *arena)
{
    return lf_integer((int64_t)((const edit_t *)action->state)->index + 1);
}

static void show_added(lf_bot_t *bot, lf_value_t page)
{
    lf_bot_print(bot, "Page %d is added.", (int)page.integer);
}

static const lf_action_type_t add_action = {check_add, request_edit, .state_size = sizeof(edit_t),
                                            .answer = answer_add};
static const lf_action_type_t write_action = {check_write, request_edit,
                                              .state_size = sizeof(edit_t)};
static const lf_action_type_t delete_action = {check_delete, request_edit,
                                               .state_size = sizeof(edit_t)};

// ---- The feature

#define PAGE_NUMBER                                                                                \
    {                                                                                              \
        "page", LF_PARAMETER_INTEGER, .least = 1, .most = LF_MAX_BOOK_PAGES                        \
    }

static const lf_verb_t verbs[] = {
    {.name = "read",
     .parameters = {{"object", LF_PARAMETER_OBJECT}},
     .command = {"read", "NAME", "read a book or a sign", .show = show_book},
     .action = &read_action},
    {.name = "add_page",
     .parameters = {{"book", LF_PARAMETER_ITEM}},
     .command = {"page add", "BOOK", "add a page to a book", .show = show_added},
     .action = &add_action},
    {.name = "write_page",
     .parameters = {{"book", LF_PARAMETER_ITEM},
                    PAGE_NUMBER,
                    {"text", LF_PARAMETER_TEXT, .is_sent = true}},
     .command = {"page write", "BOOK, PAGE, TEXT", "replace a page's text",
                 .done = "The page is written.", .users_only = true},
     .action = &write_action},
    {.name = "delete_page",
     .parameters = {{"book", LF_PARAMETER_ITEM}, PAGE_NUMBER},
     .command = {"page delete", "BOOK, PAGE", "tear a page out", .done = "The page is deleted.",
                 .users_only = true},
     .action = &delete_action},
};

static const lf_notice_handler_t notices[] = {
    {LF_MSG_BOOK, on_book},           {LF_MSG_BOOK_PAGE, on_page},
    {LF_MSG_BOOK_PAGE_ADDED, NULL},   {LF_MSG_BOOK_PAGE_WRITTEN, NULL},
    {LF_MSG_BOOK_PAGE_DELETED, NULL},
};

static void leave(void *state)
{
    *(state_t *)state = (state_t){0};
}

const lf_feature_t lf_books_feature = {
    .verbs = LF_ROWS(verbs),
    .events = LF_ROWS(events),
    .notices = LF_ROWS(notices),
    .state_size = sizeof(state_t),
    .leave = leave,
};
