#include "host-gfx/input.h"

#include "host-gfx/events.h"
#include "render/panels/chat.h"

#define DEGREES_A_PIXEL 0.25f
#define CAMERA_STEPS_A_SECOND 12.0f

enum {
    CLICK_PIXELS = 4, // farther, it is a drag
};

static bool is_held(const lf_input_t *input, lf_control_t control)
{
    bool held = false;
    for (int place = 0; place < LF_CONTROL_MAX_KEYS; place++)
        held |= input->down[input->settings->bindings.keys[control][place]];
    return held;
}

static uint32_t swap_key(uint32_t keys, uint32_t from, uint32_t to)
{
    return keys & from ? (keys & ~from) | to : keys;
}

static uint32_t held_keys(const lf_input_t *input)
{
    uint32_t keys = 0;
    for (lf_control_t control = 0; control < LF_CONTROL_COUNT; control++)
        keys |= is_held(input, control) ? lf_control_motion(control) : 0;
    if (is_held(input, LF_CONTROL_SIDESTEP)) {
        keys = swap_key(keys, LF__KEYS__KEY__TURN_LEFT, LF__KEYS__KEY__STEP_LEFT);
        keys = swap_key(keys, LF__KEYS__KEY__TURN_RIGHT, LF__KEYS__KEY__STEP_RIGHT);
    }
    return keys;
}

static void release_keys(lf_input_t *input)
{
    memset(input->down, 0, sizeof input->down);
}

static lf_panel_context_t *panels_of(const lf_input_t *input)
{
    return lf_overlay_context(lf_render_overlay(input->render));
}

// ---- Keys

// These work during typing too.
static void act_on_window(const lf_input_t *input, lf_control_t control)
{
    lf_overlay_t *overlay = lf_render_overlay(input->render);
    switch (control) {
    case LF_CONTROL_SCROLL_UP:
        lf_chat_panel_scroll(panels_of(input), 1);
        break;
    case LF_CONTROL_SCROLL_DOWN:
        lf_chat_panel_scroll(panels_of(input), -1);
        break;
    case LF_CONTROL_HELP:
        lf_overlay_toggle(overlay, LF_LAYER_HELP);
        break;
    case LF_CONTROL_OVERLAY:
        lf_overlay_toggle(overlay, LF_LAYER_GAUGES);
        break;
    case LF_CONTROL_DEBUG_STATS:
        lf_overlay_toggle(overlay, LF_LAYER_DEBUG_STATS);
        break;
    case LF_CONTROL_NAMES:
        lf_overlay_toggle(overlay, LF_LAYER_NAMES);
        break;
    case LF_CONTROL_FULL_SCREEN:
        lf_gfx_window_toggle_full_screen(input->window);
        break;
    default:
        break;
    }
}

static void act(lf_input_t *input, lf_control_t control)
{
    lf_overlay_t *overlay = lf_render_overlay(input->render);
    lf_camera_t *camera = lf_render_camera(input->render);
    switch (control) {
    case LF_CONTROL_USE:
        lf_overlay_use(overlay);
        break;
    case LF_CONTROL_EXAMINE:
        lf_overlay_examine(overlay);
        break;
    case LF_CONTROL_DISMISS:
        lf_overlay_dismiss(overlay);
        break;
    case LF_CONTROL_CHAT:
        lf_chat_panel_type(panels_of(input), "");
        break;
    case LF_CONTROL_CAMERA_RESET:
        lf_camera_reset(camera);
        break;
    case LF_CONTROL_FIRST_PERSON:
        camera->first_person = !camera->first_person;
        break;
    default:
        act_on_window(input, control);
        break;
    }
}

static bool choose_by_key(lf_overlay_t *overlay, SDL_Keycode key)
{
    if (key == SDLK_UP || key == SDLK_DOWN)
        lf_overlay_move_choice(overlay, key == SDLK_UP ? -1 : 1);
    else if (key == SDLK_RETURN || key == SDLK_KP_ENTER)
        lf_overlay_choose(overlay);
    else
        return false;
    return true;
}

static bool types_nothing(const SDL_Keysym *key)
{
    return key->scancode >= SDL_SCANCODE_F1 && key->scancode <= SDL_SCANCODE_F12;
}

static void on_key_down(lf_input_t *input, const SDL_KeyboardEvent *event, bool typing)
{
    lf_overlay_t *overlay = lf_render_overlay(input->render);
    const SDL_Keysym *key = &event->keysym;
    const lf_control_t control = lf_bindings_find(&input->settings->bindings, key->scancode);
    const bool counts = !event->repeat && control != LF_CONTROL_NONE;
    input->key_was_control = !typing && control != LF_CONTROL_NONE;
    if (typing) {
        if (counts && types_nothing(key))
            act_on_window(input, control);
    } else if (key->sym == SDLK_c && key->mod & KMOD_CTRL && lf_chat_panel_copy(panels_of(input))) {
        return;
    } else if (lf_overlay_is_choosing(overlay)) {
        if (!choose_by_key(overlay, key->sym) && counts)
            act_on_window(input, control);
    } else if (counts) {
        input->down[key->scancode] = true;
        act(input, control);
    }
}

// A slash opens the chat by itself, wherever the layout has it.
static void on_text(lf_input_t *input, const char *text)
{
    if (!input->key_was_control && strcmp(text, "/") == 0 &&
        !lf_overlay_is_choosing(lf_render_overlay(input->render)))
        lf_chat_panel_type(panels_of(input), text);
}

// ---- The mouse

static void point_at(const lf_input_t *input, int x, int y)
{
    int width, height;
    SDL_GetWindowSize(input->window->window, &width, &height);
    lf_overlay_point(lf_render_overlay(input->render), (float)x / (float)LF_MAX(width, 1),
                     (float)y / (float)LF_MAX(height, 1));
}

static void on_motion(lf_input_t *input, const SDL_MouseMotionEvent *motion)
{
    const float degrees = DEGREES_A_PIXEL * (float)input->settings->mouse_speed;
    const float right = degrees * (float)motion->xrel;
    const float down = (input->settings->invert_mouse ? -degrees : degrees) * (float)motion->yrel;
    point_at(input, motion->x, motion->y);
    if (motion->state & SDL_BUTTON_RMASK) {
        input->dragged += abs(motion->xrel) + abs(motion->yrel);
        lf_camera_nudge(lf_render_camera(input->render),
                        (lf_camera_nudge_t){.right = -right / LF_CAMERA_STEP_DEGREES,
                                            .up = down / LF_CAMERA_STEP_DEGREES});
    } else if (motion->state & SDL_BUTTON_MMASK) {
        lf_render_turn(input->render, right);
    }
}

static void on_button(lf_input_t *input, const SDL_MouseButtonEvent *event)
{
    lf_overlay_t *overlay = lf_render_overlay(input->render);
    const bool pressed = event->state == SDL_PRESSED;
    point_at(input, event->x, event->y);
    if (event->button == SDL_BUTTON_LEFT && pressed) {
        // The second click uses what the first selected, though that may have moved since.
        if (event->clicks % 2)
            lf_overlay_click(overlay);
        else
            lf_overlay_use(overlay);
    } else if (event->button == SDL_BUTTON_RIGHT && pressed) {
        input->dragged = 0;
    } else if (event->button == SDL_BUTTON_RIGHT && input->dragged <= CLICK_PIXELS) {
        lf_overlay_click(overlay);
        lf_overlay_examine(overlay);
    }
}

static void on_wheel(const lf_input_t *input, int notches)
{
    lf_camera_nudge(lf_render_camera(input->render), (lf_camera_nudge_t){.away = -(float)notches});
}

// ---- Both

static void on_event(lf_input_t *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
        on_key_down(input, &event->key, false);
        break;
    case SDL_KEYUP:
        input->down[event->key.keysym.scancode] = false;
        input->key_was_control = false;
        break;
    case SDL_TEXTINPUT:
        on_text(input, event->text.text);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            release_keys(input);
        break;
    case SDL_MOUSEMOTION:
        on_motion(input, &event->motion);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        on_button(input, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        on_wheel(input, event->wheel.y);
        break;
    default:
        break;
    }
}

static float axis(const lf_input_t *input, lf_control_t more, lf_control_t less)
{
    return (float)(is_held(input, more) - is_held(input, less));
}

static bool release_is_next(void)
{
    SDL_Event event;
    return SDL_PeepEvents(&event, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 &&
           event.type == SDL_KEYUP;
}

bool lf_input_poll(lf_input_t *input, float seconds)
{
    const uint32_t earlier_keys = held_keys(input);
    bool open = true;
    bool taken;
    for (SDL_Event event; lf_events_next(input->window, &event, &taken);) {
        open &= event.type != SDL_QUIT;
        if (lf_ui_has_keys())
            release_keys(input);
        if (!taken)
            on_event(input, &event);
        else if (event.type == SDL_KEYDOWN)
            on_key_down(input, &event.key, true);
        else if (event.type == SDL_MOUSEMOTION)
            point_at(input, event.motion.x, event.motion.y);
        lf_render_hold_keys(input->render, held_keys(input));
        // A movement key that went down and up within one slow frame must still move the player.
        if (held_keys(input) & ~earlier_keys && release_is_next())
            break;
    }
    lf_render_hold_keys(input->render, held_keys(input)); // for those held since before the login

    const float steps = CAMERA_STEPS_A_SECOND * seconds;
    lf_camera_nudge(
        lf_render_camera(input->render),
        (lf_camera_nudge_t){
            .right = steps * axis(input, LF_CONTROL_CAMERA_RIGHT, LF_CONTROL_CAMERA_LEFT),
            .up = steps * axis(input, LF_CONTROL_CAMERA_UP, LF_CONTROL_CAMERA_DOWN),
            .away = steps * axis(input, LF_CONTROL_CAMERA_AWAY, LF_CONTROL_CAMERA_NEARER)});
    return open;
}
