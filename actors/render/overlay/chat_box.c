#include "render/overlay/chat_box.h"

#define WIDTH 440.0f
#define ENTRY_HEIGHT 28.0f
#define CORNER 6.0f
#define PADDING 9.0f
#define TEXT_WIDTH (WIDTH - 2 * PADDING)

#define COLUMN 7.0f // the width that a character has in a table

#define LINGER_SECONDS 15.0f
#define FADE_SECONDS 1.5f

enum {
    OPEN_ROWS = 12,
    SHUT_ROWS = 6,
};

typedef struct row {
    const lf_chat_state_line_t *line;
    const char *text;
    size_t length;
} row_t;

typedef LF_ARRAY(row_t) rows_t;

static lf_rgba_t colour_of(Lf__ChatLine__Kind kind)
{
    switch (kind) {
    case LF__CHAT_LINE__KIND__SYSTEM:
        return LF_INK_GREEN;
    case LF__CHAT_LINE__KIND__TELL:
        return LF_INK_GOLD;
    case LF__CHAT_LINE__KIND__EMOTE:
    case LF__CHAT_LINE__KIND__CHANNEL:
        return LF_INK_VIOLET;
    case LF__CHAT_LINE__KIND__MAGIC:
        return LF_INK_BLUE;
    case LF__CHAT_LINE__KIND__OUTPUT:
        return (lf_rgba_t){198, 208, 224, 255};
    case LF__CHAT_LINE__KIND__FAILURE:
        return LF_INK_RED;
    default:
        return LF_INK;
    }
}

lf_rect_t lf_chat_box_rect(const lf_canvas_t *canvas)
{
    const float height = OPEN_ROWS * LF_ROW + PADDING + ENTRY_HEIGHT;
    return (lf_rect_t){LF_MARGIN, canvas->height - LF_MARGIN - height, WIDTH, height};
}

// Adds a line's rows, the last first.
static void wrap(const lf_font_t *font, const lf_chat_state_line_t *line, rows_t *rows)
{
    size_t first = rows->count;
    const char *text = line->text;
    do {
        const size_t length = lf_font_wrap(font, LF_STYLE_BODY, text, TEXT_WIDTH);
        LF_ARRAY_PUSH(rows, (row_t){line, text, length});
        text += length;
    } while (*text);
    for (size_t last = rows->count - 1; first < last; first++, last--) {
        const row_t row = rows->items[first];
        rows->items[first] = rows->items[last];
        rows->items[last] = row;
    }
}

// Those in view, from the bottom up.
static rows_t visible_rows(const lf_font_t *font, lf_chat_state_t *chat, size_t most)
{
    rows_t rows = {0};
    for (size_t i = chat->lines.count - chat->unseen;
         i > 0 && rows.count < most + (size_t)chat->scrolled_rows; i--)
        wrap(font, &chat->lines.items[i - 1], &rows);
    const int spare = (int)rows.count - (int)most;
    lf_chat_state_scroll(chat, LF_MIN(spare - chat->scrolled_rows, 0));
    if (spare > 0)
        LF_ARRAY_REMOVE(&rows, 0, (size_t)chat->scrolled_rows);
    rows.count = LF_MIN(rows.count, most);
    return rows;
}

static void draw_entry(lf_canvas_t *canvas, const lf_chat_state_t *chat, lf_rect_t rect)
{
    const lf_font_t *font = &canvas->font;
    const float x = rect.x + PADDING, y = rect.y + rect.height / 2;
    lf_canvas_fill(canvas, rect, CORNER, lf_faded(LF_INK_NIGHT, 0.7f),
                   lf_faded(LF_INK_NIGHT, 0.7f));
    if (!chat->typing) {
        lf_canvas_print(canvas, x, y, (lf_pen_t){LF_STYLE_SMALL, .colour = LF_INK_FAINT},
                        "Scrolled back; %zu new below", chat->unseen);
        return;
    }
    lf_canvas_frame(canvas, rect, CORNER, lf_faded(LF_INK_GOLD, 0.8f));

    // A long line slides left by half rows, to keep the caret in view.
    const char *text = chat->entry.text, *caret = text + chat->caret;
    while (text + lf_font_fit(font, LF_STYLE_BODY, text, TEXT_WIDTH) < caret)
        text += lf_font_fit(font, LF_STYLE_BODY, text, TEXT_WIDTH / 2);
    lf_canvas_span(canvas, x, y, (lf_pen_t){LF_STYLE_BODY, .colour = LF_INK}, text,
                   lf_font_fit(font, LF_STYLE_BODY, text, TEXT_WIDTH));
    if (!*chat->entry.text)
        lf_canvas_text(canvas, x + 4, y,
                       (lf_pen_t){LF_STYLE_BODY, .colour = lf_faded(LF_INK, 0.4f)},
                       "Say something, or type /help");
    const float before = lf_font_width(font, LF_STYLE_BODY, text, (size_t)(caret - text));
    lf_canvas_fill(canvas, (lf_rect_t){x + before, y - 8, 1.5f, 16}, 0, LF_INK_GOLD, LF_INK_GOLD);
}

// Commands line up their tables with spaces, for a terminal. This gives the length of a row's first
// column with the spaces after it, or 0 if it has only one, or the second would not fit.
static size_t first_column(const lf_font_t *font, const row_t *row)
{
    const char *gap = memmem(row->text, row->length, "  ", 2);
    const size_t length = gap ? (size_t)(gap - row->text) + strspn(gap, " ") : 0;
    if (!length || length >= row->length)
        return 0;
    const float first = lf_font_width(font, LF_STYLE_BODY, row->text, (size_t)(gap - row->text));
    const float second =
        lf_font_width(font, LF_STYLE_BODY, row->text + length, row->length - length);
    const float indent = COLUMN * (float)length;
    return first < indent && indent + second <= TEXT_WIDTH ? length : 0;
}

// A shut window's rows each bring their own ground.
static void draw_row(lf_canvas_t *canvas, const row_t *row, float x, float y, bool grounded)
{
    const lf_pen_t pen = {LF_STYLE_BODY, .colour = colour_of(row->line->kind)};
    const size_t first = first_column(&canvas->font, row), rest = row->length - first;
    const float indent = COLUMN * (float)first;
    const float width =
        indent + lf_font_width(&canvas->font, LF_STYLE_BODY, row->text + first, rest);
    const lf_rgba_t ground = lf_faded(LF_INK_NIGHT, grounded ? 0.62f : 0);
    lf_canvas_fill(canvas, (lf_rect_t){x, y - LF_ROW / 2, width + 2 * PADDING, LF_ROW}, 3, ground,
                   ground);
    lf_canvas_span(canvas, x + PADDING, y, pen, row->text, first);
    lf_canvas_span(canvas, x + PADDING + indent, y, pen, row->text + first, rest);
}

void lf_chat_box_draw(lf_canvas_t *canvas, lf_chat_state_t *chat, uint64_t now_ns)
{
    const bool open = chat->typing || chat->scrolled_rows;
    const lf_rect_t box = lf_chat_box_rect(canvas);
    rows_t rows = visible_rows(&canvas->font, chat, open ? OPEN_ROWS : SHUT_ROWS);
    float y = box.y + box.height - LF_ROW / 2;
    if (open) {
        lf_canvas_panel(canvas, box, CORNER);
        draw_entry(canvas, chat,
                   (lf_rect_t){box.x, box.y + box.height - ENTRY_HEIGHT, WIDTH, ENTRY_HEIGHT});
        y -= ENTRY_HEIGHT + PADDING / 2;
    }
    LF_ARRAY_EACH (const row_t, row, &rows) {
        const float age = (float)lf_seconds(now_ns - LF_MIN(now_ns, row->line->time_ns));
        canvas->opacity = open ? 1 : (LINGER_SECONDS - age) / FADE_SECONDS;
        draw_row(canvas, row, box.x, y, !open);
        y -= LF_ROW;
    }
    canvas->opacity = 1;
    LF_ARRAY_FREE(&rows);
}
