#include "host-gfx/window.h"

#include <epoxy/gl.h>
#include <string.h>

#include "host-gfx/mixer.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#define TELL_LEAK_CHECKER(call) __lsan_##call()
#else
#define TELL_LEAK_CHECKER(call) (void)0
#endif

#define USE_HEADLESS "use 'landfall-headless run', which needs none"

enum {
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 720,
    SOFTWARE_WIDTH = 960,
    SOFTWARE_HEIGHT = 540,
};

static bool contains_any(const char *text, const char *const *parts)
{
    while (*parts && !strcasestr(text, *parts))
        parts++;
    return *parts;
}

// With nothing better, SDL falls back on drivers that show nobody anything, or take over a console.
static lf_status_t open_display(lf_error_t *error)
{
    const char *x11 = getenv("DISPLAY"), *wayland = getenv("WAYLAND_DISPLAY");
    if (!(x11 && *x11) && !(wayland && *wayland) && !getenv("SDL_VIDEODRIVER"))
        return lf_fail(error, LF_SYSTEM, "there is no display; " USE_HEADLESS);

    // SDL has a hint for this only from 2.0.22. The user's own choice stands.
    setenv("SDL_VIDEODRIVER", wayland && *wayland ? "x11,wayland" : "x11", false);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // SDL would drop a click that it reads together with the gaining of the focus.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    TELL_LEAK_CHECKER(disable); // SDL loses the text of a failure to reach D-Bus.
    const bool opened = SDL_Init(SDL_INIT_VIDEO) == 0;
    TELL_LEAK_CHECKER(enable);
    if (!opened)
        return lf_fail(error, LF_SYSTEM, "cannot open the display (%s); " USE_HEADLESS,
                       SDL_GetError());
    return LF_OK;
}

lf_status_t lf_gfx_window_open(lf_gfx_window_t *window, int width, int height, lf_error_t *error)
{
    *window = (lf_gfx_window_t){0};
    const lf_status_t status = open_display(error);
    if (status != LF_OK)
        return status;

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); // Render has buffers of its own.
    window->window = SDL_CreateWindow("Landfall", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      width ? width : USUAL_WIDTH, width ? height : USUAL_HEIGHT,
                                      SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE |
                                          SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    window->context = window->window ? SDL_GL_CreateContext(window->window) : NULL;
    if (!window->context)
        return lf_fail(error, LF_UNSUPPORTED, "the display has no OpenGL 3.3 (%s); " USE_HEADLESS,
                       SDL_GetError());

    window->software =
        contains_any((const char *)glGetString(GL_RENDERER),
                     (const char *[]){"llvmpipe", "softpipe", "swiftshader", "software", NULL});
    if (!width && window->software) {
        SDL_SetWindowSize(window->window, SOFTWARE_WIDTH, SOFTWARE_HEIGHT);
        SDL_SetWindowPosition(window->window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    }
    SDL_SetWindowMinimumSize(window->window, LF_WINDOW_MIN_SIDE, LF_WINDOW_MIN_SIDE);
    SDL_GL_SetSwapInterval(1);
    SDL_ShowWindow(window->window);
    return LF_OK;
}

void lf_gfx_window_close(lf_gfx_window_t *window)
{
    lf_mixer_close();
    // Not at exit: once the driver is unloaded, all that it kept looks leaked.
    TELL_LEAK_CHECKER(do_leak_check);
    if (window->context)
        SDL_GL_DeleteContext(window->context);
    if (window->window)
        SDL_DestroyWindow(window->window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO); // Not all of SDL: the audio device may still be opening.
}

void lf_gfx_window_toggle_full_screen(const lf_gfx_window_t *window)
{
    const bool full = SDL_GetWindowFlags(window->window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window->window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}
