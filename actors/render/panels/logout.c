// Logging off to the character list.
#include "render/panels/panel.h"
#include "render/panels/request.h"

typedef struct state {
    bool is_asked;
} state_t;

static void draw(lf_panel_context_t *context, void *own)
{
    state_t *state = own;
    const lf_pen_t pen = {LF_STYLE_BODY, .colour = LF_INK};
    if (state->is_asked) {
        lf_ui_text(pen, "Logging out. A server takes some seconds over that.");
        return;
    }
    lf_ui_text(pen, "Leave the world, and go to the list of your characters?");
    if (lf_ui_button("Stay", 100, LF_UI_PLAIN))
        lf_panel_shut(context, "logout");
    lf_ui_beside_right(100);
    if (lf_ui_button("Log out", 100, LF_UI_PRIMARY))
        state->is_asked = lf_request_quietly(context, "log_off", NULL, 0);
}

static bool on_message(lf_panel_context_t *context, void *own, const lf_message_t *message)
{
    if (lf_as_entering(message)) {
        *(state_t *)own = (state_t){0};
        lf_panel_shut(context, "logout");
    }
    return false;
}

const lf_panel_t lf_logout_panel = {
    .name = "logout",
    .title = "Log out",
    .button = "Log out",
    .place = {{0.5f, 0.4f}, .width = 280},
    .state_size = sizeof(state_t),
    .draw = draw,
    .on_message = on_message,
};
