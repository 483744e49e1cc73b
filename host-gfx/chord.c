#include "host-gfx/chord.h"

#include <strings.h>

#include "base/macros.h"
#include "base/text.h"

#define KEY(name) SDL_SCANCODE_##name

enum {
    LAST_LATIN_LETTER = 0xFF, // Keyboards of other scripts have the US legends too.
};

// These come before SDL's own names, some of which the settings file would misread, or the eye
// miss. A key's first name here is the one that is shown.
static const struct {
    const char *name;
    int key;
} names[] = {
    {"Enter", KEY(RETURN)},
    {"Comma", KEY(COMMA)},
    {"Period", KEY(PERIOD)},
    {"Semicolon", KEY(SEMICOLON)},
    {"Apostrophe", KEY(APOSTROPHE)},
    {"Grave", KEY(GRAVE)},
    {"Backslash", KEY(BACKSLASH)},
    {"Hash", KEY(NONUSHASH)},
    {"ISO Backslash", KEY(NONUSBACKSLASH)},
    {"Keypad Comma", KEY(KP_COMMA)},
    {"Keypad Hash", KEY(KP_HASH)},
    {"Page Up", KEY(PAGEUP)},
    {"Page Down", KEY(PAGEDOWN)},
    {"Mouse Left", LF_KEY_MOUSE + SDL_BUTTON_LEFT},
    {"Mouse Middle", LF_KEY_MOUSE + SDL_BUTTON_MIDDLE},
    {"Mouse Right", LF_KEY_MOUSE + SDL_BUTTON_RIGHT},
    {"Mouse 4", LF_KEY_MOUSE + 4},
    {"Mouse 5", LF_KEY_MOUSE + 5},
    {"Mouse 6", LF_KEY_MOUSE + 6},
    {"Mouse 7", LF_KEY_MOUSE + 7},
    {"Mouse 8", LF_KEY_MOUSE + 8},
    {"Mouse 9", LF_KEY_MOUSE + 9},
    {"Wheel Up", LF_KEY_WHEEL_UP},
    {"Wheel Down", LF_KEY_WHEEL_DOWN},
};

static const struct {
    const char *name;
    uint16_t modifier;
    unsigned sdl;
} modifiers[] = {
    {"Ctrl", LF_CHORD_CTRL, KMOD_CTRL},
    {"Shift", LF_CHORD_SHIFT, KMOD_SHIFT},
    {"Alt", LF_CHORD_ALT, KMOD_ALT},
};

bool lf_key_is_modifier(int key)
{
    return key >= KEY(LCTRL) && key <= KEY(RGUI);
}

lf_chord_t lf_chord_of(int key, unsigned sdl_modifiers)
{
    lf_chord_t chord = {(uint16_t)key, 0};
    for (size_t i = 0; i < LF_COUNT(modifiers) && !lf_key_is_modifier(key); i++)
        chord.modifiers |= sdl_modifiers & modifiers[i].sdl ? modifiers[i].modifier : 0;
    return chord;
}

lf_chord_t lf_chord_pressed(const SDL_Event *event, unsigned held_modifiers)
{
    if (event->type == SDL_KEYDOWN && !event->key.repeat)
        return lf_chord_of(event->key.keysym.scancode, event->key.keysym.mod);
    if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button <= LF_MOUSE_BUTTONS)
        return lf_chord_of(LF_KEY_MOUSE + event->button.button, held_modifiers);
    if (event->type == SDL_MOUSEWHEEL && event->wheel.y)
        return lf_chord_of(event->wheel.y > 0 ? LF_KEY_WHEEL_UP : LF_KEY_WHEEL_DOWN,
                           held_modifiers);
    return (lf_chord_t){0};
}

static int key_named(const char *name)
{
    for (size_t i = 0; i < LF_COUNT(names); i++) {
        if (strcasecmp(name, names[i].name) == 0)
            return names[i].key;
    }
    return SDL_GetScancodeFromName(name);
}

// Moves past one modifier and its plus; 0 if the name begins with none.
static uint16_t take_modifier(const char **name)
{
    for (size_t i = 0; i < LF_COUNT(modifiers); i++) {
        const size_t length = strlen(modifiers[i].name);
        if (strncasecmp(*name, modifiers[i].name, length) != 0)
            continue;
        const char *plus = *name + length + strspn(*name + length, LF_BLANKS);
        if (*plus == '+') {
            *name = plus + 1 + strspn(plus + 1, LF_BLANKS);
            return modifiers[i].modifier;
        }
    }
    return 0;
}

lf_chord_t lf_chord_named(const char *name)
{
    lf_chord_t chord = {0};
    for (uint16_t modifier; (modifier = take_modifier(&name));)
        chord.modifiers |= modifier;
    chord.key = (uint16_t)key_named(name);
    return chord.modifiers && lf_key_is_modifier(chord.key) ? (lf_chord_t){0} : chord;
}

static const char *name_of(int key)
{
    for (size_t i = 0; i < LF_COUNT(names); i++) {
        if (key == names[i].key)
            return names[i].name;
    }
    return key < SDL_NUM_SCANCODES ? SDL_GetScancodeName(key) : "";
}

static lf_chord_name_t with_modifiers(lf_chord_t chord, const char *first, const char *second)
{
    lf_chord_name_t name = {""};
    size_t length = 0;
    for (size_t i = 0; i < LF_COUNT(modifiers); i++) {
        if (chord.modifiers & modifiers[i].modifier)
            length += (size_t)snprintf(name.text + length, sizeof name.text - length, "%s+",
                                       modifiers[i].name);
    }
    snprintf(name.text + length, sizeof name.text - length, "%s%s", first, second);
    return name;
}

lf_chord_name_t lf_chord_name(lf_chord_t chord)
{
    const char *key = name_of(chord.key);
    const bool reads_back = chord.key && key_named(key) == chord.key; // SDL gives some names twice.
    return reads_back ? with_modifiers(chord, key, "") : (lf_chord_name_t){""};
}

lf_chord_name_t lf_chord_cap(lf_chord_t chord)
{
    static const char *const shortenings[][2] = {
        {"Keypad ", "Num "}, {"Page Up", "PgUp"}, {"Page Down", "PgDn"},
        {"Escape", "Esc"},   {"Insert", "Ins"},   {"Delete", "Del"},
        {"Left ", "L "},     {"Right ", "R "},    {"Backspace", "Bksp"},
    };
    const bool has_a_legend = (chord.key >= KEY(A) && chord.key <= KEY(Z)) ||
                              (chord.key >= KEY(MINUS) && chord.key <= KEY(SLASH));
    const SDL_Keycode code = has_a_legend ? SDL_GetKeyFromScancode(chord.key) : 0;
    if (code > ' ' && code < LAST_LATIN_LETTER)
        return with_modifiers(chord, SDL_GetKeyName(code), "");
    const char *name = name_of(chord.key);
    for (size_t i = 0; i < LF_COUNT(shortenings); i++) {
        const size_t length = strlen(shortenings[i][0]);
        if (strncmp(name, shortenings[i][0], length) == 0)
            return with_modifiers(chord, shortenings[i][1], name + length);
    }
    return with_modifiers(chord, name, "");
}
