#include "render/overlay/talk.h"

#include "base/text.h"

enum {
    BYTE_ORDER_MARK = 0xFEFF,
};

static bool continues_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

void lf_talk_clear(lf_talk_t *talk)
{
    LF_ARRAY_EACH (lf_talk_line_t, line, &talk->lines)
        free(line->text);
    LF_ARRAY_FREE(&talk->lines);
    talk->scrolled_rows = 0;
    talk->unseen = 0;
}

void lf_talk_free(lf_talk_t *talk)
{
    lf_talk_clear(talk);
    LF_ARRAY_FREE(&talk->history);
}

void lf_talk_add(lf_talk_t *talk, Lf__ChatLine__Kind kind, const char *text, uint64_t now_ns)
{
    if (talk->lines.count == LF_TALK_MAX_LINES) {
        free(talk->lines.items[0].text);
        LF_ARRAY_REMOVE(&talk->lines, 0, 1);
    }
    size_t length = strnlen(text, LF_TALK_MAX_LINE_BYTES);
    while (length && continues_character(text[length]))
        length--;
    LF_ARRAY_PUSH(&talk->lines,
                  (lf_talk_line_t){lf_format("%.*s", (int)length, text), kind, now_ns});
    if (talk->scrolled_rows && talk->unseen + 1 < talk->lines.count)
        talk->unseen++;
}

void lf_talk_scroll(lf_talk_t *talk, int rows)
{
    talk->scrolled_rows = LF_MAX(talk->scrolled_rows + rows, 0);
    if (!talk->scrolled_rows)
        talk->unseen = 0;
}

static bool insert_character(lf_talk_t *talk, uint32_t character)
{
    char bytes[4];
    const size_t size = lf_utf8_put(character, bytes);
    char *caret = talk->entry.text + talk->caret;
    if (strlen(talk->entry.text) + size > LF_TALK_MAX_TYPED_BYTES)
        return false;
    memmove(caret + size, caret, strlen(caret) + 1);
    memcpy(caret, bytes, size);
    talk->caret += size;
    return true;
}

void lf_talk_insert(lf_talk_t *talk, const char *text)
{
    for (uint32_t character; (character = lf_utf8_next(&text));) {
        if (character == '\n' || character == '\t' || (character == '\r' && *text != '\n'))
            character = ' ';
        const bool unseen = character < ' ' || (character >= 0x7F && character < 0xA0) ||
                            character == BYTE_ORDER_MARK;
        if (!unseen && !insert_character(talk, character))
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

static void erase(lf_talk_t *talk, size_t from, size_t to)
{
    char *text = talk->entry.text;
    memmove(text + from, text + to, strlen(text + to) + 1);
    talk->caret = from;
}

static void recall(lf_talk_t *talk, size_t back)
{
    if (!talk->recalled)
        talk->draft = talk->entry;
    talk->recalled = back;
    talk->entry = back ? talk->history.items[talk->history.count - back] : talk->draft;
    talk->caret = strlen(talk->entry.text);
}

void lf_talk_edit(lf_talk_t *talk, lf_talk_edit_t edit)
{
    const char *text = talk->entry.text;
    const size_t caret = talk->caret;
    switch (edit) {
    case LF_TALK_LEFT:
        talk->caret = step_left(text, caret);
        break;
    case LF_TALK_RIGHT:
        talk->caret = step_right(text, caret);
        break;
    case LF_TALK_WORD_LEFT:
        talk->caret = word_left(text, caret);
        break;
    case LF_TALK_WORD_RIGHT:
        talk->caret = word_right(text, caret);
        break;
    case LF_TALK_HOME:
        talk->caret = 0;
        break;
    case LF_TALK_END:
        talk->caret = strlen(text);
        break;
    case LF_TALK_ERASE_LEFT:
        erase(talk, step_left(text, caret), caret);
        break;
    case LF_TALK_ERASE_RIGHT:
        erase(talk, caret, step_right(text, caret));
        break;
    case LF_TALK_ERASE_WORD:
        erase(talk, word_left(text, caret), caret);
        break;
    case LF_TALK_ERASE_TO_HOME:
        erase(talk, 0, caret);
        break;
    case LF_TALK_OLDER:
        recall(talk, LF_MIN(talk->recalled + 1, talk->history.count));
        break;
    case LF_TALK_NEWER:
        recall(talk, talk->recalled ? talk->recalled - 1 : 0);
        break;
    }
}

static void remember(lf_talk_t *talk, const lf_talk_entry_t *entry)
{
    const size_t count = talk->history.count;
    if (!*entry->text || (count && strcmp(talk->history.items[count - 1].text, entry->text) == 0))
        return;
    if (count == LF_TALK_MAX_HISTORY)
        LF_ARRAY_REMOVE(&talk->history, 0, 1);
    LF_ARRAY_PUSH(&talk->history, *entry);
}

lf_talk_entry_t lf_talk_take(lf_talk_t *talk)
{
    erase(talk, 0, strspn(talk->entry.text, " "));
    lf_talk_entry_t entry = talk->entry;
    for (size_t end = strlen(entry.text); end && entry.text[end - 1] == ' ';)
        entry.text[--end] = '\0';
    remember(talk, &entry);
    lf_talk_cancel(talk);
    return entry;
}

void lf_talk_cancel(lf_talk_t *talk)
{
    talk->typing = false;
    talk->entry.text[0] = '\0';
    talk->caret = talk->recalled = 0;
    lf_talk_scroll(talk, -talk->scrolled_rows);
}
