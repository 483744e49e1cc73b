// Books and signs. Either is read by a Use. The other requests are only for a book that the player
// carries, and get no answer otherwise.
#include "sandbox/core/approach.h"
#include "sandbox/core/use.h"
#include "sandbox/core/visibility.h"
#include "sandbox/core/world.h"
#include "sandbox/features/inventory.h"

// ---- Reading

static lf_wire_page_t printed_page(const lf_sb_writing_t *writing, const char *text)
{
    return (lf_wire_page_t){UINT32_MAX, writing->author, .has_text = true, .text = text};
}

static lf_wire_page_t page_of(const lf_sb_item_t *book, size_t index)
{
    const lf_sb_page_t *page = &book->pages.items[index];
    return page->author ? (lf_wire_page_t){page->author->id, page->author->name, .has_text = true,
                                           .text = page->text}
                        : printed_page(book->template->writing, page->text);
}

static void send_pages(const lf_sb_player_t *player, uint32_t id, const lf_sb_writing_t *writing,
                       lf_wire_page_t *pages, size_t count)
{
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_BOOK, .book = {id,
                                                                    writing->max_pages,
                                                                    LF_SB_PAGE_CHARACTERS,
                                                                    {pages, (uint32_t)count}}});
}

static void send_book(const lf_sb_player_t *player, const lf_sb_item_t *book)
{
    lf_wire_page_t pages[LF_SB_MAX_PAGES];
    for (size_t i = 0; i < book->pages.count; i++)
        pages[i] = page_of(book, i);
    send_pages(player, book->entity.id, book->template->writing, pages, book->pages.count);
}

static lf_sb_item_t *carried_book(const lf_sb_player_t *player, uint32_t id)
{
    lf_sb_item_t *item = lf_sb_inventory_find(player, id);
    return item && item->template->writing ? item : NULL;
}

static void read_by_use(lf_sb_player_t *player, lf_sb_entity_t *book)
{
    send_book(player, lf_sb_as_item(book));
    lf_sb_use_finish(player);
}

static lf_sb_result_t on_use(lf_sb_player_t *player, const lf_msg_t *message)
{
    const uint32_t id = message->use.target;
    lf_sb_item_t *carried = carried_book(player, id);
    lf_sb_entity_t *seen =
        lf_sb_visibility_sees(player, id) ? lf_sb_entity_find(player->entity.sandbox, id) : NULL;
    const lf_sb_item_t *lying = seen ? lf_sb_as_item(seen) : NULL;
    if (!carried && (lf_sb_player_is_busy(player) || !lying || !lying->template->writing))
        return LF_SB_PASS;
    lf_sb_approach_cancel(player);
    if (carried)
        read_by_use(player, &carried->entity);
    else
        lf_sb_approach_begin(
            player, (lf_sb_approach_t){id, .arrive = read_by_use, .cancelled = lf_sb_use_finish});
    return LF_SB_DONE;
}

static lf_sb_result_t on_read(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_sb_item_t *book = carried_book(player, message->page.book);
    if (book)
        send_book(player, book);
    return LF_SB_DONE;
}

static bool has_page(const lf_sb_item_t *book, int32_t index)
{
    return index >= 0 && (size_t)index < book->pages.count;
}

static lf_sb_result_t on_read_page(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_msg_page_t *request = &message->page;
    const lf_sb_item_t *book = carried_book(player, request->book);
    if (book && has_page(book, request->index))
        lf_sb_send(
            player->connection,
            (lf_msg_t){LF_MSG_BOOK_PAGE, .page = {request->book, request->index,
                                                  .page = page_of(book, (size_t)request->index)}});
    return LF_SB_DONE;
}

// ---- Writing

static void send_outcome(const lf_sb_player_t *player, lf_msg_type_t type, const lf_sb_item_t *book,
                         int32_t index, bool success)
{
    lf_sb_send(player->connection, (lf_msg_t){type, .page = {book->entity.id, index, success}});
}

// NULL unless the book has the page, and the player wrote it.
static lf_sb_page_t *own_page(const lf_sb_player_t *player, const lf_sb_item_t *book, int32_t index)
{
    lf_sb_page_t *page = has_page(book, index) ? &book->pages.items[index] : NULL;
    return page && page->author == player->character ? page : NULL;
}

static lf_sb_result_t on_add(lf_sb_player_t *player, const lf_msg_t *message)
{
    lf_sb_item_t *book = carried_book(player, message->page.book);
    if (!book || book->pages.count >= book->template->writing->max_pages)
        return LF_SB_DONE;
    LF_ARRAY_PUSH(&book->pages, (lf_sb_page_t){player->character, lf_strdup("")});
    send_outcome(player, LF_MSG_BOOK_PAGE_ADDED, book, (int32_t)book->pages.count - 1, true);
    return LF_SB_DONE;
}

// Like ACE, it claims success whatever becomes of the page.
static lf_sb_result_t on_write(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_msg_page_t *request = &message->page;
    const lf_sb_item_t *book = carried_book(player, request->book);
    if (!book)
        return LF_SB_DONE;
    lf_sb_page_t *page = own_page(player, book, request->index);
    if (page && strlen(request->page.text) <= LF_SANDBOX_MAX_TEXT_BYTES) {
        free(page->text);
        page->text = lf_strdup(request->page.text);
    }
    send_outcome(player, LF_MSG_BOOK_PAGE_WRITTEN, book, request->index, true);
    return LF_SB_DONE;
}

static lf_sb_result_t on_delete(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_msg_page_t *request = &message->page;
    lf_sb_item_t *book = carried_book(player, request->book);
    if (!book)
        return LF_SB_DONE;
    const lf_sb_page_t *page = own_page(player, book, request->index);
    send_outcome(player, LF_MSG_BOOK_PAGE_DELETED, book, request->index, page != NULL);
    if (page) {
        free(page->text);
        LF_ARRAY_REMOVE(&book->pages, (size_t)request->index, 1);
    }
    return LF_SB_DONE;
}

// ---- Signs

typedef struct sign {
    lf_sb_entity_t entity;
    const lf_sb_writing_t *writing;
} sign_t;

static const lf_sb_kind_t sign_kind;

static void use_sign(lf_sb_entity_t *entity, lf_sb_player_t *player)
{
    const lf_sb_writing_t *writing = ((sign_t *)entity)->writing;
    lf_wire_page_t pages[LF_SB_PRINTED_PAGES];
    size_t count = 0;
    for (; count < LF_SB_PRINTED_PAGES && writing->pages[count]; count++)
        pages[count] = printed_page(writing, writing->pages[count]);
    send_pages(player, entity->id, writing, pages, count);
    lf_sb_use_finish(player);
}

static lf_sb_entity_t *create_sign(lf_sandbox_t *sandbox, const lf_sb_template_t *template,
                                   LF_UNUSED uint32_t count, const lf_position_t *position)
{
    sign_t *sign = lf_alloc(sizeof *sign);
    *sign = (sign_t){lf_sb_entity_make(sandbox, &sign_kind, template, LF_SB_STATIC_ID),
                     &((const lf_sb_sign_template_t *)template)->writing};
    sign->entity.state = LF_STATE_ETHEREAL | LF_STATE_IGNORE_COLLISIONS | LF_STATE_GRAVITY;
    sign->entity.position = *position;
    lf_sb_world_add(&sign->entity);
    return &sign->entity;
}

static const lf_sb_kind_t sign_kind = {
    .sent_class_id = 457,
    .item_type = LF_ITEM_TYPE_WRITABLE,
    .description_flags = LF_DESCRIPTION_STUCK | LF_DESCRIPTION_BOOK,
    .use_radius = 5.0f,
    .templates = &lf_sb_sign_templates,
    .create = create_sign,
    .use = use_sign,
};

static const lf_sb_kind_t *const kinds[] = {&sign_kind};

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_USE, .in_world = on_use},
    {LF_MSG_READ_BOOK, .in_world = on_read},
    {LF_MSG_READ_BOOK_PAGE, .in_world = on_read_page},
    {LF_MSG_ADD_BOOK_PAGE, .in_world = on_add},
    {LF_MSG_WRITE_BOOK_PAGE, .in_world = on_write},
    {LF_MSG_DELETE_BOOK_PAGE, .in_world = on_delete},
};

const lf_sb_feature_t lf_sb_books_feature = {.handlers = LF_SB_ALL(handlers),
                                             .kinds = LF_SB_ALL(kinds)};
