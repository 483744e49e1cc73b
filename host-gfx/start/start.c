#include "host-gfx/start/start.h"

#include "base/clock.h"
#include "base/log.h"
#include "host-common/signals.h"
#include "host-gfx/events.h"
#include "host-gfx/start/view.h"
#include "render/lobby/backdrop.h"
#include "render/lobby/card.h"

#define UNHEEDED_NS (10 * LF_SECOND)
#define SETTLED_NS LF_SECOND // after the last event, from when few frames are enough

enum {
    BUSY_FRAME_MS = 12,
    SETTLED_FRAME_MS = 100,
};

typedef enum outcome {
    GOES_ON,
    PLAYS,
    QUITS,
} outcome_t;

static outcome_t take_events(lf_start_t *start, uint64_t now_ns, uint64_t *stirred_ns)
{
    bool taken;
    for (SDL_Event event; lf_events_next(start->window, &event, &taken);) {
        *stirred_ns = now_ns;
        start->is_heeded |= event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN;
        if (event.type == SDL_QUIT)
            return QUITS;
    }
    return lf_signals_ask_to_stop() ? QUITS : GOES_ON;
}

static outcome_t show_frames(lf_start_t *start, lf_backdrop_t *backdrop, bool offers_a_try)
{
    lf_form_t *form = &start->form;
    const uint64_t opened_ns = lf_clock_ns(CLOCK_MONOTONIC);
    const bool may_close = form->failure.text[0];
    for (uint64_t last_ns = opened_ns, stirred_ns = opened_ns;;) {
        const uint64_t now_ns = lf_clock_ns(CLOCK_MONOTONIC);
        // Not before the first frame, in which the toolkit would take no event for its own.
        if (last_ns != opened_ns && take_events(start, now_ns, &stirred_ns) == QUITS)
            return QUITS;
        const bool will_close = may_close && !start->is_heeded;
        if (will_close && now_ns - opened_ns >= UNHEEDED_NS)
            return QUITS;
        lf_form_poll(form);

        int width, height;
        SDL_GL_GetDrawableSize(start->window->window, &width, &height);
        width = LF_MAX(width, 1);
        height = LF_MAX(height, 1);
        lf_backdrop_draw(backdrop, width, height);
        lf_ui_begin_frame(width, height, (float)*start->zoom, (float)lf_seconds(now_ns - last_ns));
        const bool stays = offers_a_try ? lf_start_view(form, &start->view, lf_seconds(now_ns))
                                        : lf_failure_view(form->failure.text);
        if (will_close)
            lf_ui_draw_text(lf_ui_screen().x / 2, lf_ui_screen().y - 12,
                            lf_pen_centred(LF_STYLE_SMALL, LF_INK),
                            "The window closes in a few seconds. A click or a key keeps it open.");
        lf_ui_end_frame();
        SDL_GL_SwapWindow(start->window->window);
        last_ns = now_ns;
        if (!stays || form->is_ready)
            return stays ? PLAYS : QUITS;
        if (now_ns - stirred_ns < SETTLED_NS || form->look_up || lf_keyring_is_busy(form->keyring))
            SDL_Delay(BUSY_FRAME_MS);
        else
            SDL_WaitEventTimeout(NULL, SETTLED_FRAME_MS);
    }
}

static bool show(lf_start_t *start, const char *failure, bool offers_a_try)
{
    lf_form_t *form = &start->form;
    lf_form_cancel(form);
    form->failure = lf_card_sentence(failure ? failure : "");
    form->focus = form->chosen != LF_FORM_DEMO && (failure || form->focus == LF_FORM_PASSWORD)
                      ? LF_FORM_PASSWORD
                      : LF_FORM_LIST;
    lf_backdrop_t backdrop;
    lf_error_t error;
    lf_status_t status = lf_backdrop_open(&backdrop, &error);
    if (status == LF_OK)
        status = lf_ui_open(&error);
    if (status != LF_OK && !failure)
        lf_log_error("%s", error.text);
    start->is_broken = status != LF_OK;
    const bool plays = status == LF_OK && show_frames(start, &backdrop, offers_a_try) == PLAYS;
    lf_ui_close();
    lf_backdrop_close(&backdrop);
    lf_chooser_shut(&start->view.chooser);
    return plays;
}

bool lf_start_choose(lf_start_t *start, const char *failure)
{
    return show(start, failure, true);
}

void lf_start_report(lf_start_t *start, const char *failure)
{
    show(start, failure, false);
}
