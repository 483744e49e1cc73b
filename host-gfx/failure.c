#include "host-gfx/failure.h"

#include "base/text.h"
#include "host-common/signals.h"
#include "render/overlay/brush.h"
#include "render/overlay/failure.h"

enum {
    SIGNAL_CHECK_MS = 100, // SDL's wait does not end for a signal
    UNHEEDED_MS = 10000,   // so that a program that starts the window does get its exit code
};

static void draw(const lf_gfx_window_t *window, lf_brush_t *brush, lf_canvas_t *canvas,
                 const char *reason, float zoom, bool heeded)
{
    int width, height;
    SDL_GL_GetDrawableSize(window->window, &width, &height);
    lf_canvas_begin(canvas, LF_MAX(width, 1), LF_MAX(height, 1), zoom);
    lf_failure_draw(canvas, reason,
                    heeded ? "Escape closes the window. Ctrl+C copies this message."
                           : "The window closes in a few seconds. A click or a key keeps it open.");
    lf_brush_paint(brush, canvas);
    SDL_GL_SwapWindow(window->window);
}

static bool is_key(const SDL_Event *event, SDL_Keycode key, uint16_t modifiers)
{
    return event->type == SDL_KEYDOWN && event->key.keysym.sym == key &&
           (!modifiers || event->key.keysym.mod & modifiers);
}

static void hold(const lf_gfx_window_t *window, lf_brush_t *brush, lf_canvas_t *canvas,
                 const char *reason, float zoom)
{
    const uint64_t closing_ms = SDL_GetTicks64() + UNHEEDED_MS;
    bool heeded = false;
    draw(window, brush, canvas, reason, zoom, heeded);
    for (SDL_Event event; !lf_signals_ask_to_stop() && (heeded || SDL_GetTicks64() < closing_ms);) {
        if (!SDL_WaitEventTimeout(&event, SIGNAL_CHECK_MS))
            continue;
        if (event.type == SDL_QUIT || is_key(&event, SDLK_ESCAPE, 0))
            return;
        if (is_key(&event, SDLK_c, KMOD_CTRL))
            SDL_SetClipboardText(reason);
        const bool touched = event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN;
        heeded |= touched;
        if (touched || event.type == SDL_WINDOWEVENT)
            draw(window, brush, canvas, reason, zoom, heeded);
    }
}

void lf_gfx_show_failure(const lf_gfx_window_t *window, const char *reason, float zoom)
{
    char *valid = lf_text_valid(reason);
    lf_canvas_t canvas;
    lf_brush_t brush = {0};
    SDL_SetWindowTitle(window->window, "Landfall has stopped");
    if (lf_canvas_open(&canvas, NULL) == LF_OK && lf_brush_open(&brush, NULL) == LF_OK)
        hold(window, &brush, &canvas, valid, zoom);
    lf_brush_close(&brush);
    lf_canvas_close(&canvas);
    free(valid);
}
