#include "render/panels/attached.h"

#include "render/panels/request.h"

static const struct {
    const char *sign, *news;
} words[] = {
    [LF__CONTROLS__HOLDER__BOT] = {"The bot has the controls", "The bot has the controls again."},
    [LF__CONTROLS__HOLDER__THIS_WINDOW] = {"You have the controls",
                                           "You have the controls, and the bot waits."},
    [LF__CONTROLS__HOLDER__OTHER_WINDOW] = {"Another window has the controls",
                                            "Another window has the controls."},
};

void lf_attached_toggle_controls(lf_panel_context_t *context)
{
    if (context->holder == LF__CONTROLS__HOLDER__OTHER_WINDOW)
        lf_tell_user(context, LF__CHAT_LINE__KIND__FAILURE, "%s", words[context->holder].news);
    else if (context->attached_to)
        lf_send_watch(context->actor, context->pilot, LF_OVERLAY_CLIENT,
                      &(Lf__Watch){.kind = lf_overlay_only_watches(context)
                                               ? LF__WATCH__KIND__TAKE
                                               : LF__WATCH__KIND__HAND_BACK});
}

static bool is_due(lf_panel_context_t *context, LF_UNUSED void *state)
{
    return context->attached_to;
}

static const char *title_of(lf_panel_context_t *context, LF_UNUSED void *state)
{
    return context->attached_to;
}

void lf_attached_show_button(lf_panel_context_t *context)
{
    const bool watches = lf_overlay_only_watches(context);
    if (context->holder != LF__CONTROLS__HOLDER__OTHER_WINDOW &&
        lf_ui_button(watches ? "Take the controls" : "Hand them back", LF_UI_FILL,
                     watches ? LF_UI_PLAIN : LF_UI_PRIMARY))
        lf_attached_toggle_controls(context);
}

static void draw(lf_panel_context_t *context, LF_UNUSED void *state)
{
    const bool watches = lf_overlay_only_watches(context);
    lf_ui_text((lf_pen_t){LF_STYLE_BODY, .colour = watches ? LF_INK_BLUE : LF_INK_GOLD},
               words[context->holder].sign);
    lf_attached_show_button(context);
}

static bool on_message(lf_panel_context_t *context, LF_UNUSED void *state,
                       const lf_message_t *message)
{
    const Lf__Controls *controls = lf_as_controls(message);
    if (controls && controls->holder != context->holder) {
        context->holder = controls->holder;
        lf_tell_user(context, LF__CHAT_LINE__KIND__OUTPUT, "%s", words[context->holder].news);
    }
    return controls;
}

const lf_panel_t lf_attached_panel = {
    .name = "attached",
    .place = {{0.74f, 0}, {0, LF_MARGIN}, 190, 0},
    .flags = LF_UI_BEHIND,
    .draw = draw,
    .is_due = is_due,
    .title_of = title_of,
    .on_message = on_message,
};
