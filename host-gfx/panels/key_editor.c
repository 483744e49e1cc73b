#include "host-gfx/panels/key_editor.h"

#include "render/ui/ui.h"

#define KEY_WIDTH 86.0f
#define KEY_GAP 3.0f
#define ADD_WIDTH 22.0f
#define ROW_HEIGHT 20.0f
#define PROMPT_WIDTH 74.0f

// ---- Listening

static lf_control_t rival_of(const lf_key_editor_t *editor, const lf_bindings_t *bindings)
{
    const lf_control_t owner =
        lf_bindings_owner(bindings, editor->chord, lf_controls[editor->control].mode);
    return owner == editor->control ? LF_CONTROL_NONE : owner;
}

static void bind(lf_key_editor_t *editor, lf_bindings_t *bindings)
{
    lf_bindings_set(bindings, editor->control, editor->place, editor->chord);
    editor->step = LF_KEY_EDITOR_IDLE;
}

static void hear(lf_key_editor_t *editor, lf_bindings_t *bindings, lf_chord_t chord)
{
    if (!lf_chord_name(chord).text[0]) // It could not be saved.
        return;
    editor->chord = chord;
    if (rival_of(editor, bindings) == LF_CONTROL_NONE)
        bind(editor, bindings);
    else
        editor->step = LF_KEY_EDITOR_ASKING;
}

static bool take_press(lf_key_editor_t *editor, lf_bindings_t *bindings, lf_chord_t chord)
{
    const bool is_listening = editor->step == LF_KEY_EDITOR_LISTENING;
    editor->modifier = lf_key_is_modifier(chord.key) ? chord.key : 0;
    if (lf_chord_equal(chord, (lf_chord_t){SDL_SCANCODE_ESCAPE, 0}))
        editor->step = LF_KEY_EDITOR_IDLE;
    else if (is_listening && !editor->modifier)
        hear(editor, bindings, chord);
    return is_listening || editor->step == LF_KEY_EDITOR_IDLE;
}

bool lf_key_editor_take_event(lf_key_editor_t *editor, lf_bindings_t *bindings,
                              const SDL_Event *event, lf_chord_t chord)
{
    if (editor->step == LF_KEY_EDITOR_IDLE)
        return false;
    if (event->type == SDL_KEYUP && editor->step == LF_KEY_EDITOR_LISTENING &&
        (int)event->key.keysym.scancode == editor->modifier)
        hear(editor, bindings, lf_chord_of(editor->modifier, 0));
    // The left button works the panel.
    return chord.key && chord.key != LF_KEY_MOUSE + SDL_BUTTON_LEFT &&
           take_press(editor, bindings, chord);
}

// ---- The line at the top

static void draw_question(lf_rgba_t colour, const char *text, int buttons)
{
    const float width = lf_ui_room().width - (float)buttons * (PROMPT_WIDTH + LF_UI_GAP);
    const lf_rect_t rect = lf_ui_area(text, width, LF_UI_CONTROL_HEIGHT).rect;
    if (!lf_ui_draw_text(rect.x, rect.y + rect.height / 2,
                         (lf_pen_t){LF_STYLE_BODY, colour, .max_width = width}, text))
        lf_ui_tooltip(text);
}

static bool answer(const char *label, lf_ui_look_t look)
{
    lf_ui_beside();
    return lf_ui_button(label, PROMPT_WIDTH, look);
}

static void draw_listening(lf_key_editor_t *editor, lf_bindings_t *bindings)
{
    lf_chords_t *keys = &bindings->of[editor->control];
    const bool has_one = editor->place < lf_chords_count(keys);
    // The two keys that cannot be pressed here.
    const bool wants_escape = editor->control == LF_CONTROL_DISMISS;
    const bool wants_left = editor->control == LF_CONTROL_SELECT ||
                            editor->control == LF_CONTROL_LOOK ||
                            editor->control == LF_CONTROL_STEER;
    draw_question(LF_INK_GOLD, "Press a key or a mouse button.",
                  1 + has_one + (wants_escape || wants_left));
    if (wants_escape && answer("Escape", LF_UI_PLAIN))
        hear(editor, bindings, lf_chord_of(SDL_SCANCODE_ESCAPE, 0));
    if (wants_left && answer("Left click", LF_UI_PLAIN))
        hear(editor, bindings, lf_chord_of(LF_KEY_MOUSE + SDL_BUTTON_LEFT, 0));
    if (has_one && answer("Remove", LF_UI_DANGER)) {
        lf_chords_remove(keys, keys->chords[editor->place]);
        editor->step = LF_KEY_EDITOR_IDLE;
    }
}

static void draw_asking(lf_key_editor_t *editor, lf_bindings_t *bindings)
{
    const lf_control_t rival = rival_of(editor, bindings);
    char text[128];
    snprintf(text, sizeof text, "%s is for: %s", lf_chord_cap(editor->chord).text,
             rival == LF_CONTROL_NONE ? "nothing" : lf_controls[rival].effect);
    draw_question(LF_INK_RED, text, 2);
    if (answer("Take it", LF_UI_PRIMARY))
        bind(editor, bindings);
}

static void draw_top(lf_key_editor_t *editor, lf_bindings_t *bindings)
{
    switch (editor->step) {
    case LF_KEY_EDITOR_IDLE:
        lf_ui_field(&(lf_ui_field_t){.label = "Search",
                                     .hint = "Search for an action or a key",
                                     .text = editor->search,
                                     .capacity = sizeof editor->search,
                                     .width = -(PROMPT_WIDTH + LF_UI_GAP)});
        if (answer("Reset all", LF_UI_PLAIN))
            editor->step = LF_KEY_EDITOR_RESETTING;
        return;
    case LF_KEY_EDITOR_LISTENING:
        draw_listening(editor, bindings);
        break;
    case LF_KEY_EDITOR_ASKING:
        draw_asking(editor, bindings);
        break;
    case LF_KEY_EDITOR_RESETTING:
        draw_question(LF_INK_RED, "Go back to all the usual keys?", 2);
        if (answer("Reset", LF_UI_DANGER)) {
            *bindings = *lf_bindings_usual();
            editor->step = LF_KEY_EDITOR_IDLE;
        }
        break;
    }
    if (answer("Cancel", LF_UI_PLAIN))
        editor->step = LF_KEY_EDITOR_IDLE;
}

// ---- The list

// What the chord does in place of this in some combat mode, or the other way round. The usual keys
// do so on purpose.
static lf_control_t sharer_of(const lf_bindings_t *bindings, lf_control_t control, lf_chord_t chord)
{
    const lf_control_mode_t own = lf_controls[control].mode;
    const lf_bindings_t *usual = lf_bindings_usual();
    for (lf_control_mode_t mode = LF_MODE_ANY; mode <= LF_MODE_MAGIC; mode++) {
        const lf_control_t other = (own == LF_MODE_ANY) != (mode == LF_MODE_ANY)
                                       ? lf_bindings_owner(bindings, chord, mode)
                                       : LF_CONTROL_NONE;
        if (other != LF_CONTROL_NONE && !(lf_chords_have(&usual->of[control], chord) &&
                                          lf_chords_have(&usual->of[other], chord)))
            return other;
    }
    return LF_CONTROL_NONE;
}

static void explain_sharing(lf_control_t control, lf_control_t sharer)
{
    const bool gives_way = lf_controls[control].mode == LF_MODE_ANY;
    const bool is_magic = lf_controls[gives_way ? sharer : control].mode == LF_MODE_MAGIC;
    char text[128];
    snprintf(text, sizeof text, "%s %s mode this key is for: %s", gives_way ? "In" : "Outside",
             is_magic ? "magic" : "melee or missile", lf_controls[sharer].effect);
    lf_ui_tooltip(text);
}

// One of the control's keys, or the place for one more.
static void draw_key(lf_key_editor_t *editor, const lf_bindings_t *bindings, lf_control_t control,
                     int place, lf_rect_t rect)
{
    const lf_chord_t chord = bindings->of[control].chords[place];
    const lf_chord_name_t cap = chord.key ? lf_chord_cap(chord) : (lf_chord_name_t){"+"};
    const lf_control_t sharer = chord.key ? sharer_of(bindings, control, chord) : LF_CONTROL_NONE;
    const bool is_chosen =
        (editor->step == LF_KEY_EDITOR_LISTENING || editor->step == LF_KEY_EDITOR_ASKING) &&
        editor->control == control && editor->place == place;
    char label[128];
    snprintf(label, sizeof label, "%s: %s", lf_controls[control].effect, cap.text);
    lf_ui_move_to((lf_point_t){rect.x, rect.y});
    const lf_ui_touch_t touch = lf_ui_area(label, rect.width, rect.height);
    const float strength = chord.key || touch.hovered ? 1 : 0.35f;
    lf_ui_fill(rect, 4, lf_faded((lf_rgba_t){66, 76, 104, 255}, strength),
               lf_faded((lf_rgba_t){42, 50, 72, 255}, strength));
    if (is_chosen || touch.hovered || sharer != LF_CONTROL_NONE)
        lf_ui_frame(rect, 4, 1,
                    is_chosen       ? LF_INK_GOLD
                    : touch.hovered ? LF_INK_FAINT
                                    : LF_INK_RED);
    const lf_pen_t pen = {LF_STYLE_SMALL, chord.key ? LF_INK_GOLD : LF_INK_FAINT, LF_ALIGN_CENTRE,
                          rect.width - 4};
    const bool is_whole = lf_ui_draw_text(rect.x + rect.width / 2, rect.y + rect.height / 2, pen,
                                          is_chosen ? "..." : cap.text);
    if (sharer != LF_CONTROL_NONE)
        explain_sharing(control, sharer);
    else if (!is_whole)
        lf_ui_tooltip(cap.text);
    if (!touch.clicked)
        return;
    editor->step = LF_KEY_EDITOR_LISTENING;
    editor->control = control;
    editor->place = place;
    editor->modifier = 0;
    lf_ui_drop_keys();
}

static void draw_control(lf_key_editor_t *editor, const lf_bindings_t *bindings,
                         lf_control_t control)
{
    const lf_rect_t room = lf_ui_room();
    const int count = lf_chords_count(&bindings->of[control]);
    const float span = 2 * (KEY_WIDTH + KEY_GAP), left = room.x + room.width - span - ADD_WIDTH;
    const float pitch = span / (float)LF_MAX(count, 2);
    const lf_pen_t pen = {LF_STYLE_BODY, count ? LF_INK : LF_INK_RED,
                          .max_width = left - room.x - LF_UI_GAP};
    lf_ui_draw_text(room.x, room.y + ROW_HEIGHT / 2, pen, lf_controls[control].effect);
    for (int place = 0; place <= count && place < LF_CONTROL_MAX_KEYS; place++)
        draw_key(editor, bindings, control, place,
                 (lf_rect_t){left + pitch * (float)place, room.y,
                             place < count ? pitch - KEY_GAP : ADD_WIDTH, ROW_HEIGHT});
}

static bool is_sought(const lf_bindings_t *bindings, lf_control_t control, const char *search)
{
    const lf_chords_t *keys = &bindings->of[control];
    for (int place = 0; place < lf_chords_count(keys); place++) {
        if (strcasecmp(lf_chord_cap(keys->chords[place]).text, search) == 0 ||
            strcasecmp(lf_chord_name(keys->chords[place]).text, search) == 0)
            return true;
    }
    return strlen(search) > 1 &&
           (strcasestr(lf_controls[control].effect, search) ||
            strcasestr(lf_control_group_title(lf_controls[control].group), search));
}

void lf_key_editor_draw(lf_key_editor_t *editor, lf_bindings_t *bindings, float height)
{
    draw_top(editor, bindings);
    lf_ui_begin_region("controls", LF_UI_FILL, height, true);
    lf_control_group_t group = LF_GROUP_COUNT;
    for (lf_control_t control = 0; control < LF_CONTROL_COUNT; control++) {
        if (editor->search[0] && !is_sought(bindings, control, editor->search))
            continue;
        if (lf_controls[control].group != group)
            lf_ui_heading(lf_control_group_title(lf_controls[control].group));
        group = lf_controls[control].group;
        draw_control(editor, bindings, control);
    }
    if (group == LF_GROUP_COUNT)
        lf_ui_text((lf_pen_t){LF_STYLE_BODY, .colour = LF_INK_FAINT},
                   "No action or key fits that.");
    lf_ui_end_region();
}
