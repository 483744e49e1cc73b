// F11: the settings, the character's options and the keys. It only changes the settings;
// preferences.h makes them take effect, and saves them.
#include "host-gfx/panels/host_panels.h"
#include "host-gfx/panels/key_editor.h"
#include "render/panels/option_box.h"
#include "render/panels/request.h"
#include "render/settings.h"

#define LABEL_WIDTH 150.0f
#define BUTTON_WIDTH 92.0f
#define FOOT_HEIGHT (LF_UI_CONTROL_HEIGHT + LF_UI_GAP)

typedef enum page {
    PAGE_GENERAL,
    PAGE_CHARACTER,
    PAGE_KEYS,
} page_t;

typedef struct options {
    lf_settings_t *settings;
    int page;
    lf_key_editor_t keys;
} options_t;

// ---- The settings

static void draw_number(const lf_setting_t *setting, double *value)
{
    const bool is_percent = setting->max == 100;
    float shown = (float)*value;
    const double steps = setting->max >= 100 ? 1 : 20; // in one
    if (lf_ui_slider(setting->label, LF_UI_FILL, &shown, (float)setting->min, (float)setting->max,
                     is_percent   ? "%.0f%%"
                     : steps == 1 ? "%.0f"
                                  : "%.2f"))
        *value = LF_CLAMP(round(shown * steps) / steps, setting->min, setting->max);
}

static void draw_radius(const lf_setting_t *setting, int *value)
{
    char words[LF_RENDER_MAX_RADIUS + 1][16] = {"auto"};
    const char *names[LF_COUNT(words)] = {words[0]};
    for (int radius = 1; radius <= LF_RENDER_MAX_RADIUS; radius++) {
        snprintf(words[radius], sizeof words[radius], "%.1f km",
                 radius * (double)LF_LANDBLOCK_METRES / 1000.0);
        names[radius] = words[radius];
    }
    lf_ui_choice(setting->label, LF_UI_FILL, names, LF_COUNT(names), value);
}

static void draw_setting(const lf_setting_t *setting, lf_settings_t *settings)
{
    void *field = (char *)settings + setting->offset;
    const lf_rect_t room = lf_ui_room();
    if (setting->type != LF_SETTING_SWITCH)
        lf_ui_draw_text(room.x, room.y + LF_UI_CONTROL_HEIGHT / 2,
                        (lf_pen_t){LF_STYLE_BODY, .colour = LF_INK}, setting->label);
    lf_ui_move_to((lf_point_t){room.x + LABEL_WIDTH, room.y});
    switch (setting->type) {
    case LF_SETTING_SWITCH:
        lf_ui_check_box(setting->label, field);
        break;
    case LF_SETTING_NUMBER:
        draw_number(setting, field);
        break;
    case LF_SETTING_INTEGER_OR_AUTO:
        draw_radius(setting, field);
        break;
    case LF_SETTING_CHOICE:
        lf_ui_choice(setting->label, LF_UI_FILL, setting->choices,
                     (int)lf_setting_choice_count(setting), field);
        break;
    }
}

static void draw_general(lf_settings_t *settings)
{
    for (size_t i = 0; i < lf_settings_count; i++) {
        if (lf_settings_table[i].heading)
            lf_ui_heading(lf_settings_table[i].heading);
        draw_setting(&lf_settings_table[i], settings);
    }
}

// ---- The character's options

#define OPTION(name) LF_CHARACTER_OPTION_##name

static const struct {
    lf_character_option_t option;
    const char *label, *heading;
} character_rows[] = {
    {OPTION(REPEAT_ATTACKS), "Repeat attacks", "Combat"},
    {OPTION(CHARGE), "Charge at the target", NULL},
    {OPTION(LEAD_MISSILES), "Aim ahead of a target", NULL},
    {OPTION(FAST_MISSILES), "Fast missiles", NULL},
    {OPTION(HEAR_GENERAL), "General", "Chat rooms"},
    {OPTION(HEAR_TRADE), "Trade", NULL},
    {OPTION(HEAR_LFG), "Looking for a group", NULL},
    {OPTION(HEAR_ROLEPLAY), "Roleplay", NULL},
    {OPTION(HEAR_ALLEGIANCE), "Allegiance", NULL},
    {OPTION(HEAR_SOCIETY), "Society", NULL},
    {OPTION(ACCEPT_GIFTS), "Accept gifts", "Other players"},
    {OPTION(IGNORE_TRADES), "Refuse trades", NULL},
    {OPTION(JOIN_FELLOWSHIPS), "Join fellowships unasked", NULL},
    {OPTION(IGNORE_FELLOWSHIPS), "Refuse fellowships", NULL},
    {OPTION(SHARE_LOOT), "Share loot with fellows", NULL},
    {OPTION(IGNORE_OATHS), "Refuse oaths", NULL},
    {OPTION(ACCEPT_LOOT_PERMITS), "Accept leave to loot", NULL},
    {OPTION(ALLEGIANCE_LOGINS), "Hear allegiance logins", NULL},
    {OPTION(DECEIVE), "Deceive appraisers", NULL},
    {OPTION(APPEAR_OFFLINE), "Appear offline", NULL},
    {OPTION(SHOW_HELM), "Show the helm", "Items"},
    {OPTION(SHOW_CLOAK), "Show the cloak", NULL},
    {OPTION(ASK_BEFORE_CRAFTING), "Ask before crafting", NULL},
    {OPTION(ASK_BEFORE_RARES), "Ask before using a rare", NULL},
};

static void draw_character(lf_panel_context_t *context)
{
    const lf_rect_t room = lf_ui_room();
    bool is_second = false;
    float y = 0;
    for (size_t i = 0; i < LF_COUNT(character_rows); i++, is_second = !is_second) {
        if (character_rows[i].heading) {
            lf_ui_heading(character_rows[i].heading);
            is_second = false;
        }
        if (is_second)
            lf_ui_move_to((lf_point_t){room.x + room.width / 2, y});
        y = lf_ui_room().y;
        lf_option_box(context, character_rows[i].label, character_rows[i].option, false);
    }
}

// ---- The panel

static void draw_foot(lf_panel_context_t *context, options_t *options)
{
    if (options->page == PAGE_GENERAL) {
        if (lf_ui_button("Usual values", BUTTON_WIDTH + 12, LF_UI_PLAIN)) {
            const lf_bindings_t bindings = options->settings->bindings;
            *options->settings = lf_settings_default();
            options->settings->bindings = bindings;
        }
    } else {
        lf_ui_align_text();
        lf_ui_text((lf_pen_t){LF_STYLE_SMALL, .colour = LF_INK_FAINT},
                   options->page == PAGE_KEYS ? "Click a key to change it."
                                              : "The server keeps these.");
    }
    lf_ui_beside_right(2 * BUTTON_WIDTH + LF_UI_GAP);
    const bool logs_off = lf_ui_button("Log off", BUTTON_WIDTH, LF_UI_PLAIN);
    lf_ui_beside();
    const bool quits = lf_ui_button("Quit", BUTTON_WIDTH, LF_UI_DANGER);
    if (logs_off)
        lf_request_quietly(context, "log_off", NULL, 0);
    if (quits)
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    if (logs_off || quits)
        lf_panel_shut(context, lf_options_panel.name);
}

static void draw(lf_panel_context_t *context, void *state)
{
    static const char *const pages[] = {"General", "Character", "Keys"};
    options_t *options = state;
    if (!options->settings)
        return;
    if (lf_ui_tabs(pages, LF_COUNT(pages), &options->page))
        options->keys.step = LF_KEY_EDITOR_IDLE;
    if (options->page == PAGE_KEYS) {
        lf_key_editor_draw(&options->keys, &options->settings->bindings, -FOOT_HEIGHT);
    } else {
        lf_ui_begin_region(pages[options->page], LF_UI_FILL, -FOOT_HEIGHT, true);
        if (options->page == PAGE_GENERAL)
            draw_general(options->settings);
        else
            draw_character(context);
        lf_ui_end_region();
    }
    draw_foot(context, options);
}

const lf_panel_t lf_options_panel = {
    .name = "options",
    .title = "Options",
    .button = "Options",
    .place = {{0.5f, 0.5f}, {0, 0}, 460, 452},
    .least = {430, 220},
    .flags = LF_UI_RESIZABLE,
    .state_size = sizeof(options_t),
    .draw = draw,
};

const lf_panel_t *const lf_host_panels[] = {&lf_help_panel, &lf_options_panel, NULL};

void lf_options_panel_connect(lf_panel_context_t *context, lf_settings_t *settings)
{
    options_t *options = lf_panel_state(context, &lf_options_panel);
    options->settings = settings;
}

void lf_options_panel_show_keys(lf_panel_context_t *context)
{
    options_t *options = lf_panel_state(context, &lf_options_panel);
    options->page = PAGE_KEYS;
    lf_panel_show(context, lf_options_panel.name);
}

bool lf_options_panel_take_event(lf_panel_context_t *context, const SDL_Event *event,
                                 lf_chord_t pressed)
{
    options_t *options = lf_panel_state(context, &lf_options_panel);
    if (!lf_panel_named(context, lf_options_panel.name)->shown)
        options->keys.step = LF_KEY_EDITOR_IDLE;
    return lf_key_editor_take_event(&options->keys, &options->settings->bindings, event, pressed);
}
