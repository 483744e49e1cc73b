#include "host-gfx/events.h"

#include "render/ui/frame.h"

static const SDL_Keycode keys[LF_UI_KEY_COUNT] = {
    [LF_UI_KEY_TAB] = SDLK_TAB,
    [LF_UI_KEY_LEFT] = SDLK_LEFT,
    [LF_UI_KEY_RIGHT] = SDLK_RIGHT,
    [LF_UI_KEY_UP] = SDLK_UP,
    [LF_UI_KEY_DOWN] = SDLK_DOWN,
    [LF_UI_KEY_PAGE_UP] = SDLK_PAGEUP,
    [LF_UI_KEY_PAGE_DOWN] = SDLK_PAGEDOWN,
    [LF_UI_KEY_HOME] = SDLK_HOME,
    [LF_UI_KEY_END] = SDLK_END,
    [LF_UI_KEY_INSERT] = SDLK_INSERT,
    [LF_UI_KEY_DELETE] = SDLK_DELETE,
    [LF_UI_KEY_BACKSPACE] = SDLK_BACKSPACE,
    [LF_UI_KEY_SPACE] = SDLK_SPACE,
    [LF_UI_KEY_ENTER] = SDLK_RETURN,
    [LF_UI_KEY_ESCAPE] = SDLK_ESCAPE,
    [LF_UI_KEY_A] = SDLK_a,
    [LF_UI_KEY_C] = SDLK_c,
    [LF_UI_KEY_U] = SDLK_u,
    [LF_UI_KEY_V] = SDLK_v,
    [LF_UI_KEY_W] = SDLK_w,
    [LF_UI_KEY_X] = SDLK_x,
    [LF_UI_KEY_Y] = SDLK_y,
    [LF_UI_KEY_Z] = SDLK_z,
};

static const char *get_clipboard(void)
{
    static char *text;
    SDL_free(text);
    return text = SDL_GetClipboardText();
}

static void set_clipboard(const char *text)
{
    SDL_SetClipboardText(text);
}

void lf_events_connect(void)
{
    lf_ui_set_clipboard(get_clipboard, set_clipboard);
}

static uint32_t modifiers_of(uint32_t mod)
{
    return (mod & KMOD_CTRL ? LF_UI_CTRL : 0) | (mod & KMOD_SHIFT ? LF_UI_SHIFT : 0) |
           (mod & KMOD_ALT ? LF_UI_ALT : 0);
}

// A letter alone comes as text. Holding Enter down sends nothing twice.
static lf_ui_key_t key_of(const SDL_KeyboardEvent *event)
{
    const SDL_Keycode code = event->keysym.sym == SDLK_KP_ENTER ? SDLK_RETURN : event->keysym.sym;
    const lf_ui_key_t end = event->keysym.mod & KMOD_CTRL ? LF_UI_KEY_COUNT : LF_UI_KEY_A;
    for (lf_ui_key_t key = LF_UI_KEY_TAB; key < end; key++) {
        if (keys[key] == code && !(event->repeat && key == LF_UI_KEY_ENTER))
            return key;
    }
    return LF_UI_KEY_NONE;
}

static lf_point_t share_of(const lf_gfx_window_t *window, int x, int y)
{
    int width, height;
    SDL_GetWindowSize(window->window, &width, &height);
    return (lf_point_t){((float)x + 0.5f) / (float)LF_MAX(width, 1),
                        ((float)y + 0.5f) / (float)LF_MAX(height, 1)};
}

// False if the toolkit has no part in it.
static bool translate(const lf_gfx_window_t *window, const SDL_Event *event, lf_ui_event_t *out)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        *out =
            (lf_ui_event_t){LF_UI_MOTION, .at = share_of(window, event->motion.x, event->motion.y)};
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
        const SDL_MouseButtonEvent *button = &event->button;
        *out = (lf_ui_event_t){LF_UI_BUTTON, share_of(window, button->x, button->y),
                               .button = button->button == SDL_BUTTON_LEFT    ? 0
                                         : button->button == SDL_BUTTON_RIGHT ? 1
                                                                              : 2,
                               .down = button->state == SDL_PRESSED, .twice = button->clicks > 1};
        return button->button <= SDL_BUTTON_RIGHT;
    }
    case SDL_MOUSEWHEEL:
        *out = (lf_ui_event_t){LF_UI_WHEEL, .notches = (float)event->wheel.y};
        return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *out = (lf_ui_event_t){LF_UI_KEY, .down = event->type == SDL_KEYDOWN,
                               .key = key_of(&event->key),
                               .modifiers = modifiers_of(event->key.keysym.mod)};
        return true;
    case SDL_TEXTINPUT:
        *out = (lf_ui_event_t){LF_UI_TEXT, .text = event->text.text};
        return true;
    case SDL_WINDOWEVENT:
        *out = (lf_ui_event_t){.type = LF_UI_FOCUS_LOST};
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    default:
        return false;
    }
}

bool lf_events_next(const lf_gfx_window_t *window, SDL_Event *event, bool *taken)
{
    static SDL_Event waiting; // of the type 0 if none is
    *taken = false;
    if (waiting.type)
        *event = waiting;
    else if (!SDL_PollEvent(event))
        return false;
    waiting.type = 0;

    lf_ui_event_t offered;
    if (!translate(window, event, &offered))
        return true;
    const lf_ui_claim_t claim = lf_ui_offer(&offered);
    *taken = claim == LF_UI_TAKEN;
    // A hidden window has no frames to wait for.
    if (claim != LF_UI_NOT_YET || SDL_GetWindowFlags(window->window) & SDL_WINDOW_MINIMIZED)
        return true;
    SDL_PumpEvents();
    waiting = *event;
    return false;
}
