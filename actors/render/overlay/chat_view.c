#include "render/overlay/chat_view.h"

#include "base/text.h"

void lf_chat_view_free(lf_chat_view_t *view)
{
    LF_ARRAY_FREE(&view->rows);
}

// It ends after a space where a word would be cut, and has at least one character.
static size_t row_length(const lf_chat_view_t *view, const char *text)
{
    const size_t fitting = view->fit(view->context, text);
    if (!text[fitting] || text[fitting] == ' ')
        return fitting + (text[fitting] == ' ');
    const char *space = memrchr(text, ' ', fitting), *second = text;
    lf_utf8_next(&second);
    return space ? (size_t)(space - text) + 1 : LF_MAX(fitting, (size_t)(second - text));
}

// Adds a line's rows, the last first.
static void wrap(lf_chat_view_t *view, const lf_chat_line_t *line)
{
    const size_t place = view->rows.count;
    size_t first = 0;
    do {
        const lf_chat_row_t row = {line, first, row_length(view, line->text + first)};
        LF_ARRAY_PUSH(&view->rows, row);
        lf_chat_row_t *rows = view->rows.items + place;
        memmove(rows + 1, rows, (view->rows.count - place - 1) * sizeof row);
        rows[0] = row;
        first += row.length;
    } while (line->text[first]);
}

static bool is_before(lf_chat_spot_t a, lf_chat_spot_t b)
{
    return a.line != b.line ? a.line < b.line : a.byte < b.byte;
}

static lf_chat_spot_t start_of(const lf_chat_row_t *row)
{
    return (lf_chat_spot_t){row->line->number, row->first};
}

// Enough lines lie below the index that it gives to scroll down by so many rows.
static size_t lowest_needed(const lf_chat_view_t *view, const lf_chat_log_t *log, size_t rows)
{
    size_t index = log->lines.count;
    while (view->foot.line && index && log->lines.items[index - 1].number > view->foot.line)
        index--;
    for (; index < log->lines.count && rows; index++)
        rows -= lf_chat_tab_shows(view->tab, log->lines.items[index].kind);
    return index;
}

void lf_chat_view_lay_out(lf_chat_view_t *view, const lf_chat_log_t *log, size_t most, int scroll)
{
    const size_t up = (size_t)LF_MAX(scroll, 0), down = (size_t)LF_MAX(-scroll, 0);
    size_t below = 0; // the rows under the foot
    view->rows.count = 0;
    for (size_t i = lowest_needed(view, log, most + down);
         i > 0 && view->rows.count < below + up + most; i--) {
        if (lf_chat_tab_shows(view->tab, log->lines.items[i - 1].kind))
            wrap(view, &log->lines.items[i - 1]);
        while (view->foot.line && below < view->rows.count &&
               is_before(view->foot, start_of(&view->rows.items[below])))
            below++;
    }
    const size_t spare = view->rows.count - LF_MIN(most, view->rows.count);
    const size_t wanted = below + up - LF_MIN(down, below), skipped = LF_MIN(wanted, spare);
    if (skipped)
        LF_ARRAY_REMOVE(&view->rows, 0, skipped);
    view->rows.count = LF_MIN(view->rows.count, most);
    view->foot = skipped && view->rows.count ? start_of(view->rows.items) : (lf_chat_spot_t){0};
}

void lf_chat_view_selected(const lf_chat_view_t *view, const lf_chat_row_t *row, size_t *from,
                           size_t *to)
{
    const bool forward = is_before(view->anchor, view->end);
    const lf_chat_spot_t first = forward ? view->anchor : view->end;
    const lf_chat_spot_t last = forward ? view->end : view->anchor;
    const uint64_t number = row->line->number;
    const size_t start = row->first, end = start + row->length;
    *from = *to = start;
    if (number < first.line || number > last.line)
        return;
    *from = number == first.line ? LF_CLAMP(first.byte, start, end) : start;
    *to = number == last.line ? LF_CLAMP(last.byte, start, end) : end;
}

char *lf_chat_view_copy(const lf_chat_view_t *view, const lf_chat_log_t *log)
{
    LF_ARRAY(char) text = {0};
    LF_ARRAY_EACH (const lf_chat_line_t, line, &log->lines) {
        size_t from, to;
        lf_chat_view_selected(view, &(lf_chat_row_t){line, 0, strlen(line->text)}, &from, &to);
        if (from == to || !lf_chat_tab_shows(view->tab, line->kind))
            continue;
        if (text.count)
            LF_ARRAY_PUSH(&text, '\n');
        while (from < to)
            LF_ARRAY_PUSH(&text, line->text[from++]);
    }
    LF_ARRAY_PUSH(&text, '\0');
    return text.items;
}
