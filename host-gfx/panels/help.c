// F1: every control, with the keys that it has now.
#include "host-gfx/panels/host_panels.h"

#define ROW_HEIGHT 15.5f
#define HEADING_HEIGHT 21.0f
#define COLUMN_WIDTH 250.0f
#define COLUMN_GAP 16.0f
#define CAP_PADDING 4.0f
#define CAP_GAP 2.0f
#define LEAST_FOR_WORDS 80.0f

enum {
    MOST_CAPS = 8,
    MOST_COLUMNS = 4,
};

typedef struct help {
    const lf_settings_t *settings;
} help_t;

// Controls that share a row while they have their usual keys.
static const struct {
    lf_control_t first, last;
    const char *effect;
} runs[] = {
    {LF_CONTROL_STEP_LEFT, LF_CONTROL_STEP_RIGHT, "Step left, right"},
    {LF_CONTROL_NEAREST_MONSTER, LF_CONTROL_NEXT_MONSTER, "Monster: nearest, back, next"},
    {LF_CONTROL_NEAREST_PLAYER, LF_CONTROL_NEXT_PLAYER, "Player"},
    {LF_CONTROL_NEAREST_ITEM, LF_CONTROL_NEXT_ITEM, "Item"},
    {LF_CONTROL_NEAREST_RADAR, LF_CONTROL_NEXT_RADAR, "Any on the radar"},
    {LF_CONTROL_PREVIOUS_FELLOW, LF_CONTROL_NEXT_FELLOW, "Fellow: back, next"},
    {LF_CONTROL_LESS_POWER, LF_CONTROL_MORE_POWER, "Less, more power"},
    {LF_CONTROL_ATTACK_LOW, LF_CONTROL_ATTACK_HIGH, "Attack low to high"},
    {LF_CONTROL_PREVIOUS_TAB, LF_CONTROL_NEXT_TAB, "Previous, next tab"},
    {LF_CONTROL_PREVIOUS_SPELL, LF_CONTROL_NEXT_SPELL, "Previous, next spell"},
    {LF_CONTROL_FIRST_SPELL, LF_CONTROL_LAST_SPELL, "First, last spell"},
    {LF_CONTROL_SPELL_1, LF_CONTROL_SPELL_9, "Cast that spell"},
    {LF_CONTROL_SHORTCUT_1, LF_CONTROL_SHORTCUT_9, "Use one; also with Ctrl"},
    {LF_CONTROL_ALLEGIANCE, LF_CONTROL_FELLOWSHIP, "Allegiance, fellowship"},
    {LF_CONTROL_SPELL_BOOK, LF_CONTROL_COMPONENTS, "Spells, components"},
    {LF_CONTROL_ATTRIBUTES, LF_CONTROL_SKILLS, "Attributes, skills"},
    {LF_CONTROL_SCROLL_UP, LF_CONTROL_SCROLL_DOWN, "Scroll; in combat with Shift"},
    {LF_CONTROL_STAND, LF_CONTROL_LIE, "Stand, sit, crouch, lie"},
    {LF_CONTROL_CRY, LF_CONTROL_CHEER, "Cry, laugh, cheer"},
    {LF_CONTROL_WAVE, LF_CONTROL_POINT, "Wave, point"},
    {LF_CONTROL_CAMERA_LEFT, LF_CONTROL_CAMERA_RIGHT, "Swing left, right"},
    {LF_CONTROL_CAMERA_UP, LF_CONTROL_CAMERA_DOWN, "Raise, lower"},
    {LF_CONTROL_CAMERA_NEARER, LF_CONTROL_CAMERA_AWAY, "Nearer, farther"},
    {LF_CONTROL_ZOOM_IN, LF_CONTROL_ZOOM_OUT, "Zoom"},
};

typedef struct row {
    const char *effect;
    lf_control_group_t group;
    lf_chord_name_t caps[MOST_CAPS];
    int cap_count;
    bool is_range; // of its two caps
} row_t;

static bool are_usual(const lf_bindings_t *bindings, lf_control_t first, lf_control_t last)
{
    for (lf_control_t control = first; control <= last; control++) {
        if (!lf_chords_equal(&bindings->of[control], &lf_bindings_usual()->of[control]))
            return false;
    }
    return true;
}

// Moves `*control` past those that the row shows.
static row_t next_row(const lf_bindings_t *bindings, lf_control_t *control)
{
    const lf_control_t first = (*control)++;
    row_t row = {lf_controls[first].effect, .group = lf_controls[first].group};
    for (size_t i = 0; i < LF_COUNT(runs); i++) {
        if (runs[i].first != first || !are_usual(bindings, first, runs[i].last))
            continue;
        row.effect = runs[i].effect;
        row.is_range = runs[i].last - first >= MOST_CAPS;
        for (lf_control_t each = first; each <= runs[i].last; each++) {
            if (!row.is_range || each == first || each == runs[i].last)
                row.caps[row.cap_count++] = lf_chord_cap(bindings->of[each].chords[0]);
        }
        *control = runs[i].last + 1;
        return row;
    }
    for (; row.cap_count < lf_chords_count(&bindings->of[first]); row.cap_count++)
        row.caps[row.cap_count] = lf_chord_cap(bindings->of[first].chords[row.cap_count]);
    return row;
}

// Leftward from `right`, and gives the left edge.
static float draw_cap(const char *text, float right, float y)
{
    const float width =
        fmaxf(lf_ui_text_width(LF_STYLE_SMALL, text, strlen(text)) + 2 * CAP_PADDING, ROW_HEIGHT);
    const lf_rect_t cap = {right - width, y - ROW_HEIGHT / 2 + 1, width, ROW_HEIGHT - 1.5f};
    lf_ui_fill(cap, 3, (lf_rgba_t){66, 76, 104, 255}, (lf_rgba_t){42, 50, 72, 255});
    lf_ui_draw_text(cap.x + width / 2, y, lf_pen_centred(LF_STYLE_SMALL, LF_INK_GOLD), text);
    return cap.x - CAP_GAP;
}

static void draw_row(const row_t *row, float width)
{
    char label[512];
    int length = snprintf(label, sizeof label, "%s:", row->effect);
    for (int i = 0; i < row->cap_count; i++)
        length += snprintf(label + length, sizeof label - (size_t)length, " %s", row->caps[i].text);
    const lf_rect_t rect = lf_ui_area(label, width, ROW_HEIGHT).rect;
    const float y = rect.y + rect.height / 2;
    const lf_pen_t faint = {LF_STYLE_SMALL, LF_INK_FAINT, .alignment = LF_ALIGN_RIGHT};
    float right = rect.x + rect.width;
    bool is_whole = true;
    for (int i = row->cap_count - 1; i >= 0 && (is_whole = right > rect.x + LEAST_FOR_WORDS); i--) {
        right = draw_cap(row->caps[i].text, right, y);
        if (row->is_range && i) {
            lf_ui_draw_text(right - 1, y, faint, "to");
            right -= lf_ui_text_width(LF_STYLE_SMALL, "to", 2) + 2 + CAP_GAP;
        }
    }
    if (!row->cap_count) {
        lf_ui_draw_text(right, y, faint, "no key");
        right -= lf_ui_text_width(LF_STYLE_SMALL, "no key", 6);
    }
    const lf_pen_t pen = {LF_STYLE_SMALL, LF_INK, .max_width = fmaxf(right - rect.x - CAP_GAP, 1)};
    if (!lf_ui_draw_text(rect.x, y, pen, row->effect) || !is_whole)
        lf_ui_tooltip(label);
}

static void measure_groups(const lf_bindings_t *bindings, float heights[LF_GROUP_COUNT])
{
    for (lf_control_group_t group = 0; group < LF_GROUP_COUNT; group++)
        heights[group] = HEADING_HEIGHT;
    for (lf_control_t control = 0; control < LF_CONTROL_COUNT;)
        heights[next_row(bindings, &control).group] += ROW_HEIGHT;
}

// Moves `*control` to the next group.
static void draw_group(const lf_bindings_t *bindings, lf_control_t *control, lf_point_t at,
                       float width)
{
    const lf_control_group_t group = lf_controls[*control].group;
    const char *title = lf_control_group_title(group);
    const float y = at.y + HEADING_HEIGHT / 2 + 1;
    lf_ui_draw_text(at.x, y, (lf_pen_t){LF_STYLE_STRONG, .colour = LF_INK_GOLD}, title);
    const float words = lf_ui_text_width(LF_STYLE_STRONG, title, strlen(title)) + LF_UI_GAP;
    lf_ui_line((lf_point_t){at.x + words, y}, (lf_point_t){at.x + width, y}, 1,
               lf_faded(LF_INK_GOLD, 0.25f));
    at.y += HEADING_HEIGHT;
    while (*control < LF_CONTROL_COUNT && lf_controls[*control].group == group) {
        const row_t row = next_row(bindings, control);
        lf_ui_move_to(at);
        draw_row(&row, width);
        at.y += ROW_HEIGHT;
    }
}

// In their order, down columns of about one height.
static void draw_groups(const lf_bindings_t *bindings)
{
    const lf_rect_t room = lf_ui_room();
    const int columns =
        LF_CLAMP((int)((room.width + COLUMN_GAP) / (COLUMN_WIDTH + COLUMN_GAP)), 1, MOST_COLUMNS);
    const float pitch = (room.width + COLUMN_GAP) / (float)columns;
    float heights[LF_GROUP_COUNT], all = 0, done = 0, filled[MOST_COLUMNS] = {0};
    measure_groups(bindings, heights);
    for (lf_control_group_t group = 0; group < LF_GROUP_COUNT; group++)
        all += heights[group];
    for (lf_control_t control = 0; control < LF_CONTROL_COUNT;) {
        const float height = heights[lf_controls[control].group];
        const int column = (int)((done + height / 2) / all * (float)columns);
        draw_group(bindings, &control,
                   (lf_point_t){room.x + pitch * (float)column, room.y + filled[column]},
                   pitch - COLUMN_GAP);
        filled[column] += height;
        done += height;
    }
}

static void draw(lf_panel_context_t *context, void *state)
{
    const help_t *help = state;
    if (!help->settings)
        return;
    lf_ui_begin_region("keys", LF_UI_FILL, -(LF_UI_CONTROL_HEIGHT + LF_UI_GAP), false);
    draw_groups(&help->settings->bindings);
    lf_ui_end_region();
    lf_ui_align_text();
    lf_ui_text((lf_pen_t){LF_STYLE_SMALL, .colour = LF_INK_FAINT},
               "/help in the chat lists the commands.");
    lf_ui_beside_right(110);
    if (lf_ui_button("Change keys", 110, LF_UI_PLAIN)) {
        lf_panel_shut(context, lf_help_panel.name);
        lf_options_panel_show_keys(context);
    }
}

const lf_panel_t lf_help_panel = {
    .name = "help",
    .title = "Keys and mouse",
    .place = {{0.5f, 0.5f}, {0, 0}, 836, 490},
    .least = {380, 200},
    .flags = LF_UI_RESIZABLE,
    .state_size = sizeof(help_t),
    .draw = draw,
};

void lf_help_panel_connect(lf_panel_context_t *context, const lf_settings_t *settings)
{
    help_t *help = lf_panel_state(context, &lf_help_panel);
    help->settings = settings;
}
