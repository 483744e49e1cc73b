#include "render/overlay/chat_state.h"

#include "base/text.h"

enum {
    BYTE_ORDER_MARK = 0xFEFF,
};

static bool continues_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

void lf_chat_state_clear(lf_chat_state_t *chat)
{
    LF_ARRAY_EACH (lf_chat_state_line_t, line, &chat->lines)
        free(line->text);
    LF_ARRAY_FREE(&chat->lines);
    chat->scrolled_rows = 0;
    chat->unseen = 0;
}

void lf_chat_state_free(lf_chat_state_t *chat)
{
    lf_chat_state_clear(chat);
    LF_ARRAY_FREE(&chat->history);
}

void lf_chat_state_add(lf_chat_state_t *chat, Lf__ChatLine__Kind kind, const char *text,
                       uint64_t now_ns)
{
    if (chat->lines.count == LF_CHAT_STATE_MAX_LINES) {
        free(chat->lines.items[0].text);
        LF_ARRAY_REMOVE(&chat->lines, 0, 1);
    }
    size_t length = strnlen(text, LF_CHAT_STATE_MAX_LINE_BYTES);
    while (length && continues_character(text[length]))
        length--;
    LF_ARRAY_PUSH(&chat->lines,
                  (lf_chat_state_line_t){lf_format("%.*s", (int)length, text), kind, now_ns});
    if (chat->scrolled_rows && chat->unseen + 1 < chat->lines.count)
        chat->unseen++;
}

void lf_chat_state_scroll(lf_chat_state_t *chat, int rows)
{
    chat->scrolled_rows = LF_MAX(chat->scrolled_rows + rows, 0);
    if (!chat->scrolled_rows)
        chat->unseen = 0;
}

static bool insert_character(lf_chat_state_t *chat, uint32_t character)
{
    char bytes[4];
    const size_t size = lf_utf8_put(character, bytes);
    char *caret = chat->entry.text + chat->caret;
    if (strlen(chat->entry.text) + size > LF_CHAT_STATE_MAX_TYPED_BYTES)
        return false;
    memmove(caret + size, caret, strlen(caret) + 1);
    memcpy(caret, bytes, size);
    chat->caret += size;
    return true;
}

void lf_chat_state_insert(lf_chat_state_t *chat, const char *text)
{
    for (uint32_t character; (character = lf_utf8_next(&text));) {
        if (character == '\n' || character == '\t' || (character == '\r' && *text != '\n'))
            character = ' ';
        const bool unseen = character < ' ' || (character >= 0x7F && character < 0xA0) ||
                            character == BYTE_ORDER_MARK;
        if (!unseen && !insert_character(chat, character))
            return;
    }
}

static size_t step_left(const char *text, size_t at)
{
    while (at && continues_character(text[--at]))
        ;
    return at;
}

static size_t step_right(const char *text, size_t at)
{
    const char *next = text + at;
    lf_utf8_next(&next);
    return (size_t)(next - text);
}

static size_t word_left(const char *text, size_t at)
{
    while (at && text[at - 1] == ' ')
        at--;
    while (at && text[at - 1] != ' ')
        at--;
    return at;
}

static size_t word_right(const char *text, size_t at)
{
    at += strspn(text + at, " ");
    return at + strcspn(text + at, " ");
}

static void erase(lf_chat_state_t *chat, size_t from, size_t to)
{
    char *text = chat->entry.text;
    memmove(text + from, text + to, strlen(text + to) + 1);
    chat->caret = from;
}

static void recall(lf_chat_state_t *chat, size_t back)
{
    if (!chat->recalled)
        chat->draft = chat->entry;
    chat->recalled = back;
    chat->entry = back ? chat->history.items[chat->history.count - back] : chat->draft;
    chat->caret = strlen(chat->entry.text);
}

void lf_chat_state_edit(lf_chat_state_t *chat, lf_chat_state_edit_t edit)
{
    const char *text = chat->entry.text;
    const size_t caret = chat->caret;
    switch (edit) {
    case LF_CHAT_STATE_LEFT:
        chat->caret = step_left(text, caret);
        break;
    case LF_CHAT_STATE_RIGHT:
        chat->caret = step_right(text, caret);
        break;
    case LF_CHAT_STATE_WORD_LEFT:
        chat->caret = word_left(text, caret);
        break;
    case LF_CHAT_STATE_WORD_RIGHT:
        chat->caret = word_right(text, caret);
        break;
    case LF_CHAT_STATE_HOME:
        chat->caret = 0;
        break;
    case LF_CHAT_STATE_END:
        chat->caret = strlen(text);
        break;
    case LF_CHAT_STATE_ERASE_LEFT:
        erase(chat, step_left(text, caret), caret);
        break;
    case LF_CHAT_STATE_ERASE_RIGHT:
        erase(chat, caret, step_right(text, caret));
        break;
    case LF_CHAT_STATE_ERASE_WORD:
        erase(chat, word_left(text, caret), caret);
        break;
    case LF_CHAT_STATE_ERASE_TO_HOME:
        erase(chat, 0, caret);
        break;
    case LF_CHAT_STATE_OLDER:
        recall(chat, LF_MIN(chat->recalled + 1, chat->history.count));
        break;
    case LF_CHAT_STATE_NEWER:
        recall(chat, chat->recalled ? chat->recalled - 1 : 0);
        break;
    }
}

static void remember(lf_chat_state_t *chat, const lf_chat_state_entry_t *entry)
{
    const size_t count = chat->history.count;
    if (!*entry->text || (count && strcmp(chat->history.items[count - 1].text, entry->text) == 0))
        return;
    if (count == LF_CHAT_STATE_MAX_HISTORY)
        LF_ARRAY_REMOVE(&chat->history, 0, 1);
    LF_ARRAY_PUSH(&chat->history, *entry);
}

lf_chat_state_entry_t lf_chat_state_take(lf_chat_state_t *chat)
{
    erase(chat, 0, strspn(chat->entry.text, " "));
    lf_chat_state_entry_t entry = chat->entry;
    for (size_t end = strlen(entry.text); end && entry.text[end - 1] == ' ';)
        entry.text[--end] = '\0';
    remember(chat, &entry);
    lf_chat_state_cancel(chat);
    return entry;
}

void lf_chat_state_cancel(lf_chat_state_t *chat)
{
    chat->typing = false;
    chat->entry.text[0] = '\0';
    chat->caret = chat->recalled = 0;
    lf_chat_state_scroll(chat, -chat->scrolled_rows);
}
