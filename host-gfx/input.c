#include "host-gfx/input.h"

#include "host-gfx/events.h"
#include "host-gfx/panels/host_panels.h"
#include "render/panels/chat.h"
#include "render/panels/request.h"

#define DEGREES_A_PIXEL 0.25f
#define CAMERA_STEPS_A_SECOND 12.0f

enum {
    CLICK_PIXELS = 4,  // farther, it is a drag
    MOST_NOTCHES = 10, // of one event of the wheel
};

_Static_assert(LF_CONTROL_COUNT < UINT8_MAX, "`held` needs a wider type");

static lf_render_t *render_of(const lf_input_t *input)
{
    return input->reactions.preferences.render;
}

static const lf_settings_t *settings_of(const lf_input_t *input)
{
    return input->reactions.preferences.settings;
}

static lf_panel_context_t *panels_of(const lf_input_t *input)
{
    return lf_overlay_context(lf_render_overlay(render_of(input)));
}

// ---- What is held

static bool is_held(const lf_input_t *input, lf_control_t control)
{
    return memchr(input->held, (int)control + 1, sizeof input->held);
}

static uint32_t swap_key(uint32_t keys, uint32_t from, uint32_t to)
{
    return keys & from ? (keys & ~from) | to : keys;
}

static uint32_t held_keys(const lf_input_t *input)
{
    uint32_t keys = 0;
    for (int key = 0; key < LF_KEY_COUNT; key++)
        keys |= input->held[key] ? lf_controls[input->held[key] - 1].number : 0;
    if (is_held(input, LF_CONTROL_SIDESTEP)) {
        keys = swap_key(keys, LF__KEYS__KEY__TURN_LEFT, LF__KEYS__KEY__STEP_LEFT);
        keys = swap_key(keys, LF__KEYS__KEY__TURN_RIGHT, LF__KEYS__KEY__STEP_RIGHT);
    }
    return keys;
}

static void release(lf_input_t *input, int key)
{
    if (key >= LF_KEY_COUNT)
        return;
    if (input->held[key] == LF_CONTROL_LOOK + 1 && input->dragged <= CLICK_PIXELS) {
        lf_react(&input->reactions, LF_CONTROL_SELECT);
        if (panels_of(input)->selected)
            lf_react(&input->reactions, LF_CONTROL_EXAMINE);
    }
    input->held[key] = 0;
}

// ---- Presses

static lf_control_t control_of(const lf_input_t *input, lf_chord_t chord)
{
    const uint32_t mode = panels_of(input)->model->character.combat_mode;
    return lf_bindings_find(&settings_of(input)->bindings, chord,
                            mode == LF_COMBAT_MAGIC                                ? LF_MODE_MAGIC
                            : mode == LF_COMBAT_MELEE || mode == LF_COMBAT_MISSILE ? LF_MODE_WEAPON
                                                                                   : LF_MODE_ANY);
}

static void press(lf_input_t *input, lf_chord_t chord, lf_control_t control)
{
    if (control == LF_CONTROL_NONE)
        return;
    if (control == LF_CONTROL_LOOK)
        input->dragged = 0;
    if (lf_controls[control].kind == LF_KIND_HELD)
        input->held[chord.key] = (uint8_t)(control + 1);
    else
        lf_react(&input->reactions, control);
}

static bool is_next(uint32_t type)
{
    SDL_Event event;
    return SDL_PeepEvents(&event, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 &&
           event.type == type;
}

// A key that opens the chat must not also be typed in it.
static void drop_its_text(void)
{
    SDL_Event text;
    if (is_next(SDL_TEXTINPUT))
        SDL_PeepEvents(&text, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
}

static bool works_while_typing(lf_chord_t chord, lf_control_t control)
{
    const lf_control_group_t group = lf_controls[control].group;
    return chord.key >= SDL_SCANCODE_F1 && chord.key <= SDL_SCANCODE_F12 &&
           (group == LF_GROUP_PANELS || group == LF_GROUP_WINDOW);
}

static bool repeats(lf_control_t control)
{
    return control == LF_CONTROL_LESS_POWER || control == LF_CONTROL_MORE_POWER ||
           control == LF_CONTROL_SCROLL_UP || control == LF_CONTROL_SCROLL_DOWN ||
           control == LF_CONTROL_ZOOM_IN || control == LF_CONTROL_ZOOM_OUT;
}

static void on_key_down(lf_input_t *input, const SDL_KeyboardEvent *event, bool typing)
{
    const SDL_Keysym *key = &event->keysym;
    const lf_chord_t chord = lf_chord_of(key->scancode, key->mod);
    const lf_control_t control = control_of(input, chord);
    const bool counts = control != LF_CONTROL_NONE && (!event->repeat || repeats(control));
    if (typing) {
        if (counts && works_while_typing(chord, control))
            press(input, chord, control);
        return;
    }
    const bool copies =
        key->sym == SDLK_c && key->mod & KMOD_CTRL && lf_chat_panel_copy(panels_of(input));
    if (counts && !copies) {
        press(input, chord, control);
        drop_its_text();
    }
}

// ---- The mouse

static void point_at(const lf_input_t *input, int x, int y)
{
    int width, height;
    SDL_GetWindowSize(input->reactions.preferences.window->window, &width, &height);
    lf_overlay_point(lf_render_overlay(render_of(input)), (float)x / (float)LF_MAX(width, 1),
                     (float)y / (float)LF_MAX(height, 1));
}

static void on_motion(lf_input_t *input, const SDL_MouseMotionEvent *motion)
{
    const lf_settings_t *settings = settings_of(input);
    const float degrees = DEGREES_A_PIXEL * (float)settings->mouse_speed;
    const float right = degrees * (float)motion->xrel;
    const float down = (settings->invert_mouse ? -degrees : degrees) * (float)motion->yrel;
    point_at(input, motion->x, motion->y);
    if (is_held(input, LF_CONTROL_LOOK)) {
        input->dragged += abs(motion->xrel) + abs(motion->yrel);
        lf_camera_nudge(lf_render_camera(render_of(input)),
                        (lf_camera_nudge_t){.right = -right / LF_CAMERA_STEP_DEGREES,
                                            .up = down / LF_CAMERA_STEP_DEGREES});
    } else if (is_held(input, LF_CONTROL_STEER)) {
        lf_render_turn(render_of(input), right);
    }
}

static void on_button_down(lf_input_t *input, const SDL_MouseButtonEvent *event, lf_chord_t chord)
{
    const lf_control_t control = control_of(input, chord);
    point_at(input, event->x, event->y);
    // The second click uses what the first selected, though that may have moved since.
    const bool uses = control == LF_CONTROL_SELECT && event->clicks % 2 == 0;
    if (!uses || panels_of(input)->selected)
        press(input, chord, uses ? LF_CONTROL_USE : control);
}

// A notch holds a control down for an instant, which is enough to turn auto-run on or off.
static void on_wheel(lf_input_t *input, int notches, lf_chord_t chord)
{
    for (int i = 0; i < LF_MIN(abs(notches), MOST_NOTCHES); i++)
        press(input, chord, control_of(input, chord));
    lf_render_hold_keys(render_of(input), held_keys(input));
    input->held[chord.key] = 0;
}

// ---- Both

// `taken` says that a panel has had it.
static void on_event(lf_input_t *input, const SDL_Event *event, bool taken)
{
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)
        input->modifiers = event->key.keysym.mod;
    const lf_chord_t chord = lf_chord_pressed(event, input->modifiers);
    if (lf_options_panel_take_event(panels_of(input), event, chord))
        return;
    switch (event->type) {
    case SDL_KEYDOWN:
        on_key_down(input, &event->key, taken);
        break;
    case SDL_KEYUP:
        release(input, event->key.keysym.scancode);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            memset(input->held, 0, sizeof input->held);
        break;
    case SDL_MOUSEMOTION:
        on_motion(input, &event->motion);
        break;
    case SDL_MOUSEBUTTONDOWN:
        input->is_dragging |= taken && event->button.button == SDL_BUTTON_LEFT;
        if (!taken)
            on_button_down(input, &event->button, chord);
        break;
    case SDL_MOUSEBUTTONUP:
        input->is_dragging &= event->button.button != SDL_BUTTON_LEFT;
        if (event->button.button <= LF_MOUSE_BUTTONS)
            release(input, LF_KEY_MOUSE + event->button.button);
        break;
    case SDL_MOUSEWHEEL:
        if (!taken)
            on_wheel(input, event->wheel.y, chord);
        break;
    default:
        break;
    }
}

static float axis(const lf_input_t *input, lf_control_t more, lf_control_t less)
{
    return (float)(is_held(input, more) - is_held(input, less));
}

bool lf_input_poll(lf_input_t *input, float seconds)
{
    lf_render_t *render = render_of(input);
    const uint32_t earlier_keys = held_keys(input);
    bool open = true;
    lf_reactions_note_selection(&input->reactions);
    bool taken;
    for (SDL_Event event; lf_events_next(input->reactions.preferences.window, &event, &taken);) {
        open &= event.type != SDL_QUIT;
        if (lf_ui_has_keys()) // The mouse's buttons stay down.
            memset(input->held, 0, LF_KEY_MOUSE);
        on_event(input, &event, taken);
        lf_render_hold_keys(render, held_keys(input));
        // A movement key that went down and up within one slow frame must still move the player.
        if (held_keys(input) & ~earlier_keys && is_next(SDL_KEYUP))
            break;
    }
    lf_render_hold_keys(render, held_keys(input)); // for those held since before the login

    const float steps = CAMERA_STEPS_A_SECOND * seconds;
    lf_camera_nudge(
        lf_render_camera(render),
        (lf_camera_nudge_t){
            .right = steps * axis(input, LF_CONTROL_CAMERA_RIGHT, LF_CONTROL_CAMERA_LEFT),
            .up = steps * axis(input, LF_CONTROL_CAMERA_UP, LF_CONTROL_CAMERA_DOWN),
            .away = steps * axis(input, LF_CONTROL_CAMERA_AWAY, LF_CONTROL_CAMERA_NEARER)});
    lf_preferences_update(&input->reactions.preferences, input->is_dragging);
    return open;
}

void lf_input_open(lf_input_t *input, const lf_preferences_t *preferences)
{
    *input = (lf_input_t){.reactions.preferences = *preferences};
    const lf_chords_t *help = &preferences->settings->bindings.of[LF_CONTROL_HELP];
    if (lf_chords_count(help))
        lf_tell_user(panels_of(input), LF__CHAT_LINE__KIND__OUTPUT, "For the keys, press %s.",
                     lf_chord_cap(help->chords[0]).text);
    lf_preferences_open(&input->reactions.preferences);
    lf_help_panel_connect(panels_of(input), preferences->settings);
    lf_options_panel_connect(panels_of(input), preferences->settings);
}

void lf_input_end_frame(lf_input_t *input)
{
    lf_snapshots_update(&input->reactions.snapshots, render_of(input));
}

void lf_input_close(lf_input_t *input)
{
    lf_snapshots_close(&input->reactions.snapshots, render_of(input));
    lf_preferences_close(&input->reactions.preferences);
}
