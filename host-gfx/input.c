#include "host-gfx/input.h"

#include "host-gfx/typing.h"

#define DEGREES_A_PIXEL 0.25f
#define CAMERA_STEPS_A_SECOND 12.0f

enum {
    CLICK_PIXELS = 4, // farther, it is a drag
    ROWS_A_PAGE = 10,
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

static lf_chat_state_t *chat_of(const lf_input_t *input)
{
    return lf_overlay_chat(lf_render_overlay(input->render));
}

static void start_typing(lf_input_t *input)
{
    release_keys(input);
    chat_of(input)->typing = true;
}

// ---- Keys

// These work during typing too.
static void act_on_window(const lf_input_t *input, lf_control_t control)
{
    lf_overlay_t *overlay = lf_render_overlay(input->render);
    switch (control) {
    case LF_CONTROL_SCROLL_UP:
        lf_chat_state_scroll(chat_of(input), ROWS_A_PAGE);
        break;
    case LF_CONTROL_SCROLL_DOWN:
        lf_chat_state_scroll(chat_of(input), -ROWS_A_PAGE);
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
        start_typing(input);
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

// Keys that type nothing have codes made from their places.
static bool types_nothing(const SDL_Keysym *key)
{
    return key->sym & SDLK_SCANCODE_MASK && key->scancode < SDL_SCANCODE_KP_DIVIDE;
}

static void on_key_down(lf_input_t *input, const SDL_KeyboardEvent *event)
{
    lf_overlay_t *overlay = lf_render_overlay(input->render);
    const SDL_Keysym *key = &event->keysym;
    const lf_control_t control = lf_bindings_find(&input->settings->bindings, key->scancode);
    const bool typing = chat_of(input)->typing;
    const bool counts = !event->repeat && control != LF_CONTROL_NONE;
    input->key_was_control = !typing && control != LF_CONTROL_NONE;
    if (typing) {
        if (!lf_typing_take_key(overlay, event) && counts && types_nothing(key))
            act_on_window(input, control);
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
    lf_chat_state_t *chat = chat_of(input);
    if (!chat->typing && !input->key_was_control && strcmp(text, "/") == 0 &&
        !lf_overlay_is_choosing(lf_render_overlay(input->render)))
        start_typing(input);
    if (chat->typing && !input->key_was_control)
        lf_chat_state_insert(chat, text);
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
    if (!lf_overlay_wheel(lf_render_overlay(input->render), notches))
        lf_camera_nudge(lf_render_camera(input->render),
                        (lf_camera_nudge_t){.away = -(float)notches});
}

// ---- Both

static void on_event(lf_input_t *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
        on_key_down(input, &event->key);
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
    for (SDL_Event event; SDL_PollEvent(&event);) {
        open &= event.type != SDL_QUIT;
        on_event(input, &event);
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
