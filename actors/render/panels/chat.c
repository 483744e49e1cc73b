// The chat: tabs, the lines, and a field to type in.
#include "render/panels/chat.h"

#include "base/text.h"
#include "render/overlay/chat_view.h"
#include "render/panels/request.h"

#define LINE_HEIGHT 16.0f
#define COLUMN 7.0f // the width that a character has in a table
#define GUTTER 8.0f // for the mark that shows how far back the view is

enum {
    ROWS_A_NOTCH = 3,
};

typedef struct chat {
    lf_chat_view_t view;
    float width; // of a row
    int scroll;  // the rows that the next frame is to move up by
    int page;    // the rows in view
    uint64_t seen[LF_CHAT_TAB_COUNT];
    lf_chat_entry_t entry;
    bool wants_keys, typing;
} chat_t;

extern const lf_panel_t lf_chat_panel;

static const char *const tab_names[LF_CHAT_TAB_COUNT] = {"All", "Local", "Tells", "Rooms", "Game"};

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

static size_t fit(void *context, const char *text)
{
    return lf_ui_text_fit(LF_STYLE_BODY, text, strlen(text), ((chat_t *)context)->width);
}

static float width_of(const char *text, size_t length)
{
    return lf_ui_text_width(LF_STYLE_BODY, text, length);
}

// ---- Rows

// Commands line up their tables with spaces, for a terminal. This gives the length of a row's first
// column with the spaces after it, or 0 if it has only one, or the second would not fit.
static size_t first_column(const chat_t *chat, const lf_chat_row_t *row)
{
    const char *text = row->line->text + row->first, *gap = memmem(text, row->length, "  ", 2);
    const size_t length = gap ? (size_t)(gap - text) + strspn(gap, " ") : 0;
    if (!length || length >= row->length)
        return 0;
    const float indent = COLUMN * (float)length;
    const bool fits = width_of(text, (size_t)(gap - text)) < indent &&
                      indent + width_of(text + length, row->length - length) <= chat->width;
    return fits ? length : 0;
}

// How far along the row a byte of its line is.
static float offset_of(const chat_t *chat, const lf_chat_row_t *row, size_t byte)
{
    const size_t column = first_column(chat, row), length = byte - row->first;
    const char *text = row->line->text + row->first;
    return length < column ? width_of(text, length)
                           : COLUMN * (float)column + width_of(text + column, length - column);
}

static void draw_row(const chat_t *chat, const lf_chat_row_t *row, float x, float top)
{
    size_t from, to;
    lf_chat_view_selected(&chat->view, row, &from, &to);
    if (from < to) {
        const float left = offset_of(chat, row, from);
        const lf_rgba_t glow = lf_faded(LF_INK_GOLD, 0.35f);
        lf_ui_fill((lf_rect_t){x + left, top, offset_of(chat, row, to) - left, LINE_HEIGHT}, 0,
                   glow, glow);
    }
    const lf_pen_t pen = {LF_STYLE_BODY, .colour = colour_of(row->line->kind)};
    const size_t column = first_column(chat, row);
    const char *text = row->line->text + row->first;
    const float y = top + LINE_HEIGHT / 2;
    lf_ui_draw_span(x, y, pen, text, column);
    lf_ui_draw_span(x + COLUMN * (float)column, y, pen, text + column, row->length - column);
}

// There is at least one row.
static lf_chat_spot_t spot_under_mouse(const chat_t *chat, lf_rect_t rect)
{
    const lf_point_t mouse = lf_ui_mouse();
    const float rows_up = (rect.y + rect.height - mouse.y) / LINE_HEIGHT;
    const size_t count = chat->view.rows.count;
    const lf_chat_row_t *row =
        &chat->view.rows.items[(size_t)LF_CLAMP(rows_up, 0, (float)count - 1)];
    const float x = rows_up < 0 ? chat->width : rows_up > (float)count ? 0 : mouse.x - rect.x;
    const char *text = row->line->text;
    size_t byte = row->first;
    for (const char *next = text + byte; byte < row->first + row->length; byte = next - text) {
        lf_utf8_next(&next);
        if (offset_of(chat, row, byte) + offset_of(chat, row, next - text) > 2 * x)
            break;
    }
    return (lf_chat_spot_t){row->line->number, byte};
}

static void select_by_mouse(chat_t *chat, const lf_ui_touch_t *touch)
{
    lf_chat_view_t *view = &chat->view;
    if (!view->rows.count || !touch->held)
        return;
    const lf_chat_spot_t spot = spot_under_mouse(chat, touch->rect);
    if (touch->double_clicked) {
        view->anchor = (lf_chat_spot_t){spot.line, 0};
        view->end = (lf_chat_spot_t){spot.line, LF_CHAT_MAX_LINE_BYTES};
    } else if (touch->pressed) {
        view->anchor = view->end = spot;
    } else if (touch->moved.x != 0 || touch->moved.y != 0) {
        view->end = spot;
        const float y = lf_ui_mouse().y;
        chat->scroll += (y < touch->rect.y) - (y > touch->rect.y + touch->rect.height);
    }
}

static void draw_scroll_mark(const chat_t *chat, const lf_chat_log_t *log, lf_rect_t rect)
{
    if (!chat->view.foot.line)
        return;
    const float share =
        (float)(chat->view.rows.items->line - log->lines.items + 1) / (float)log->lines.count;
    const lf_rgba_t gold = lf_faded(LF_INK_GOLD, 0.6f);
    lf_ui_fill((lf_rect_t){rect.x + rect.width - 4, rect.y + share * (rect.height - 20), 4, 20}, 2,
               gold, gold);
}

static void draw_lines(lf_panel_context_t *context, chat_t *chat)
{
    const float height = lf_ui_room().height - LF_UI_CONTROL_HEIGHT - LF_UI_GAP;
    const lf_ui_touch_t touch = lf_ui_area("Lines", LF_UI_FILL, height);
    const lf_rect_t rect = touch.rect;
    if (lf_ui_begin_menu()) {
        if (lf_ui_menu_item("Copy"))
            lf_chat_panel_copy(context);
        if (lf_ui_menu_item("Select all")) {
            chat->view.anchor = (lf_chat_spot_t){0};
            chat->view.end = (lf_chat_spot_t){context->chat.latest[LF_CHAT_ALL] + 1, 0};
        }
        lf_ui_end_menu();
    }
    chat->width = rect.width - GUTTER;
    chat->page = LF_MAX((int)((rect.height + 2) / LINE_HEIGHT), 1);
    chat->view.fit = fit;
    chat->view.context = chat;
    lf_chat_view_lay_out(&chat->view, &context->chat, (size_t)chat->page,
                         chat->scroll + (int)(touch.notches * ROWS_A_NOTCH));
    chat->scroll = 0;
    select_by_mouse(chat, &touch);
    float top = rect.y + rect.height;
    LF_ARRAY_EACH (const lf_chat_row_t, row, &chat->view.rows)
        draw_row(chat, row, rect.x, top -= LINE_HEIGHT);
    draw_scroll_mark(chat, &context->chat, rect);
}

// ---- The rest

// A dot marks a tab with lines that have not been shown.
static void draw_tabs(const lf_chat_log_t *log, chat_t *chat)
{
    const lf_rect_t room = lf_ui_room();
    int current = (int)chat->view.tab;
    if (lf_ui_tabs(tab_names, LF_CHAT_TAB_COUNT, &current)) {
        chat->view.tab = (lf_chat_tab_t)current;
        chat->view.foot = chat->view.anchor = chat->view.end = (lf_chat_spot_t){0};
    }
    float x = room.x;
    for (int tab = 0; tab < LF_CHAT_TAB_COUNT; tab++) {
        x += ceilf(width_of(tab_names[tab], strlen(tab_names[tab]))) + LF_UI_TAB_PADDING;
        if (tab == LF_CHAT_ALL || (!chat->view.foot.line && (tab == current || !current)))
            chat->seen[tab] = log->latest[tab];
        if (chat->seen[tab] != log->latest[tab])
            lf_ui_circle((lf_point_t){x - 4, room.y + 5}, 2.5f, 0, LF_INK_GOLD);
    }
    if (chat->view.foot.line) {
        lf_ui_beside_right(62);
        if (lf_ui_button("Latest", 62, LF_UI_CHOSEN))
            chat->view.foot = (lf_chat_spot_t){0};
    }
}

static const char *recall(void *log, int back, const char *text)
{
    return lf_chat_log_recall(log, back, text);
}

static void draw_field(lf_panel_context_t *context, chat_t *chat)
{
    const lf_ui_edit_t edit = lf_ui_field(&(lf_ui_field_t){.label = "Say",
                                                           .hint = "Say something, or type /help",
                                                           .text = chat->entry.text,
                                                           .capacity = sizeof chat->entry.text,
                                                           .width = LF_UI_FILL,
                                                           .focus = chat->wants_keys,
                                                           .recall = recall,
                                                           .context = &context->chat});
    const bool was_typing = chat->typing;
    chat->typing = edit == LF_UI_TYPING || edit == LF_UI_CHANGED;
    chat->wants_keys = false;
    if (was_typing && lf_ui_key_pressed(LF_UI_KEY_PAGE_UP))
        lf_chat_panel_scroll(context, 1);
    if (was_typing && lf_ui_key_pressed(LF_UI_KEY_PAGE_DOWN))
        lf_chat_panel_scroll(context, -1);
    if (was_typing && lf_ui_key_pressed(LF_UI_KEY_TAB))
        lf_ui_drop_keys();
    const bool entered = edit == LF_UI_ENTERED;
    if (!entered && !(was_typing && lf_ui_key_pressed(LF_UI_KEY_ESCAPE)))
        return;
    lf_chat_entry_t line = lf_chat_log_enter(&context->chat, entered ? chat->entry.text : "");
    chat->entry.text[0] = '\0';
    chat->view.foot = (lf_chat_spot_t){0};
    if (*line.text && lf_can_request(context))
        lf_send_typed(
            context->actor, context->pilot, LF_OVERLAY_CLIENT,
            &(Lf__Typed){.line = line.text, .has_selected = true, .selected = context->selected});
}

static void draw(lf_panel_context_t *context, void *state)
{
    draw_tabs(&context->chat, state);
    draw_lines(context, state);
    draw_field(context, state);
}

static bool is_due(LF_UNUSED lf_panel_context_t *context, LF_UNUSED void *state)
{
    return true;
}

static void clear(void *state)
{
    lf_chat_view_free(&((chat_t *)state)->view);
}

const lf_panel_t lf_chat_panel = {
    .name = "chat",
    .place = {{0, 1}, {LF_MARGIN, -LF_MARGIN}, 372, 172},
    .least = {340, 110},
    .flags = LF_UI_RESIZABLE | LF_UI_NO_SCROLLING | LF_UI_SHEER,
    .state_size = sizeof(chat_t),
    .draw = draw,
    .is_due = is_due,
    .clear = clear,
};

// What was typed before a click took the keyboard away is still there.
void lf_chat_panel_type(lf_panel_context_t *context, const char *text)
{
    chat_t *chat = lf_panel_state(context, &lf_chat_panel);
    if (*text)
        snprintf(chat->entry.text, sizeof chat->entry.text, "%s", text);
    chat->wants_keys = true;
    lf_panel_show(context, lf_chat_panel.name);
    lf_ui_hold_input();
}

void lf_chat_panel_scroll(lf_panel_context_t *context, int pages)
{
    chat_t *chat = lf_panel_state(context, &lf_chat_panel);
    chat->scroll += pages * LF_MAX(chat->page - 1, 1);
}

bool lf_chat_panel_copy(lf_panel_context_t *context)
{
    const chat_t *chat = lf_panel_state(context, &lf_chat_panel);
    char *text = lf_chat_view_copy(&chat->view, &context->chat);
    const bool any = *text;
    if (any)
        lf_ui_copy(text);
    free(text);
    return any;
}
