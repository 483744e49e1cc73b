// How hard and how high to attack, in the melee and missile stances; and the button that takes a
// stance or leaves it.
#include <stdio.h>

#include "render/panels/bars.h"
#include "render/panels/fighting.h"
#include "render/panels/option_box.h"
#include "render/panels/request.h"

#define GAUGE_HEIGHT 19.0f
#define HEIGHT_WIDTH 62.0f

enum {
    STEPS = 10,
};

typedef struct state {
    int power;       // in steps from the middle
    uint32_t height; // of the last attack, or 0
} state_t;

extern const lf_panel_t lf_attack_bar_panel;

static double power_of(const state_t *state)
{
    return 0.5 + (double)state->power / STEPS;
}

// ---- For the keys

void lf_fighting_toggle_combat(lf_panel_context_t *context)
{
    lf_request_quietly(context, "toggle_combat", NULL, 0);
}

void lf_fighting_change_power(lf_panel_context_t *context, int steps)
{
    state_t *state = lf_panel_state(context, &lf_attack_bar_panel);
    state->power = LF_CLAMP(state->power + steps, -STEPS / 2, STEPS / 2);
}

void lf_fighting_attack(lf_panel_context_t *context, uint32_t height)
{
    static const char *const names[] = {
        [LF_HEIGHT_HIGH] = "high", [LF_HEIGHT_MEDIUM] = "medium", [LF_HEIGHT_LOW] = "low"};
    state_t *state = lf_panel_state(context, &lf_attack_bar_panel);
    state->height = height;
    if (context->selected)
        LF_REQUEST_QUIETLY(context, "strike", LF_ARGUMENT_ID(context->selected),
                           LF_ARGUMENT_TEXT(names[height]), LF_ARGUMENT_NUMBER(power_of(state)));
    else
        lf_tell_user(context, LF__CHAT_LINE__KIND__FAILURE, "Select a creature to attack.");
}

// ---- The bar

static void draw_gauge(lf_panel_context_t *context, state_t *state)
{
    const bool shoots = context->model->character.combat_mode == LF_COMBAT_MISSILE;
    const char *name = shoots ? "Accuracy" : "Power";
    const lf_ui_touch_t touch = lf_ui_area(name, LF_UI_FILL, GAUGE_HEIGHT);
    const lf_rect_t rect = touch.rect;
    if (touch.held) {
        const float share = LF_CLAMP((lf_ui_mouse().x - rect.x) / rect.width, 0, 1);
        state->power = (int)lroundf(STEPS * share) - STEPS / 2;
    }
    lf_fighting_change_power(context, (int)touch.notches);
    lf_ui_draw_bar(rect, (float)power_of(state),
                   shoots ? (lf_rgba_t){72, 156, 104, 255} : (lf_rgba_t){200, 110, 48, 255});
    for (int i = 1; i < STEPS; i++) {
        const lf_rgba_t ink = lf_faded(LF_INK, 0.3f);
        lf_ui_fill(
            (lf_rect_t){rect.x + rect.width * (float)i / STEPS, rect.y + rect.height - 3, 1, 3}, 0,
            ink, ink);
    }
    char text[32];
    snprintf(text, sizeof text, "%s %.0f%%", name, 100 * power_of(state));
    const float y = rect.y + rect.height / 2 - 1;
    lf_ui_draw_text(rect.x + 6, y, (lf_pen_t){LF_STYLE_SMALL, .colour = LF_INK}, "Speed");
    lf_ui_draw_text(rect.x + rect.width - 6, y,
                    (lf_pen_t){LF_STYLE_SMALL, LF_INK, .alignment = LF_ALIGN_RIGHT}, text);
}

static void draw(lf_panel_context_t *context, void *context_state)
{
    static const struct {
        const char *label;
        uint32_t height;
    } buttons[] = {{"Low", LF_HEIGHT_LOW}, {"Middle", LF_HEIGHT_MEDIUM}, {"High", LF_HEIGHT_HIGH}};
    state_t *state = context_state;
    draw_gauge(context, state);
    for (size_t i = 0; i < LF_COUNT(buttons); i++) {
        if (lf_ui_button(buttons[i].label, HEIGHT_WIDTH,
                         buttons[i].height == state->height ? LF_UI_CHOSEN : LF_UI_PLAIN))
            lf_fighting_attack(context, buttons[i].height);
        lf_ui_beside_by(i + 1 < LF_COUNT(buttons) ? 3 : 10);
    }
    lf_option_box(context, "Repeat", LF_CHARACTER_OPTION_REPEAT_ATTACKS, false);
}

static bool is_due(lf_panel_context_t *context, LF_UNUSED void *state)
{
    return context->model->character.combat_mode & (LF_COMBAT_MELEE | LF_COMBAT_MISSILE);
}

const lf_panel_t lf_attack_bar_panel = {
    .name = "attack_bar",
    .place = LF_BAR_PLACE(LF_BAR_UPPER_LIFT),
    .least = {LF_BAR_WIDTH, 0},
    .flags = LF_UI_RESIZABLE | LF_UI_NO_SCROLLING | LF_UI_BEHIND,
    .state_size = sizeof(state_t),
    .draw = draw,
    .is_due = is_due,
};

// ---- The stance

static const char *mode_name(uint32_t mode)
{
    if (mode == LF_COMBAT_MELEE)
        return "Melee";
    if (mode == LF_COMBAT_MISSILE)
        return "Missile";
    return mode == LF_COMBAT_MAGIC ? "Magic" : "Peace";
}

static void draw_stance(lf_panel_context_t *context, LF_UNUSED void *state)
{
    const uint32_t mode = context->model->character.combat_mode;
    if (lf_ui_button(mode_name(mode), HEIGHT_WIDTH,
                     mode > LF_COMBAT_PEACE ? LF_UI_DANGER : LF_UI_PLAIN))
        lf_fighting_toggle_combat(context);
    lf_ui_tooltip(mode > LF_COMBAT_PEACE ? "Leave combat."
                                         : "Take the stance that suits what you wield.");
}

static bool is_described(lf_panel_context_t *context, LF_UNUSED void *state)
{
    return lf_character_is_described(&context->model->character);
}

// Beside the vitals.
const lf_panel_t lf_stance_panel = {
    .name = "stance",
    .place = {.offset = {230, LF_MARGIN}},
    .flags = LF_UI_BARE | LF_UI_PINNED | LF_UI_BEHIND,
    .draw = draw_stance,
    .is_due = is_described,
};
