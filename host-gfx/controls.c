#include "host-gfx/controls.h"

#include <strings.h>

#include "proto/messages.h"

#define KEY(name) SDL_SCANCODE_##name
#define MOTION(name) LF__KEYS__KEY__##name

// clang-format off
static const struct {
    const char *name, *effect;
    SDL_Scancode keys[2];
    uint32_t motion;
} controls[LF_CONTROL_COUNT] = {
    [LF_CONTROL_FORWARD]       = {"forward",       "run forward",             {KEY(W), KEY(UP)},    MOTION(FORWARD)},
    [LF_CONTROL_BACK]          = {"back",          "go back",                 {KEY(X), KEY(DOWN)},  MOTION(BACKWARD)},
    [LF_CONTROL_TURN_LEFT]     = {"turn_left",     "turn left",               {KEY(A), KEY(LEFT)},  MOTION(TURN_LEFT)},
    [LF_CONTROL_TURN_RIGHT]    = {"turn_right",    "turn right",              {KEY(D), KEY(RIGHT)}, MOTION(TURN_RIGHT)},
    [LF_CONTROL_STEP_LEFT]     = {"step_left",     "step left",               {KEY(Z)},             MOTION(STEP_LEFT)},
    [LF_CONTROL_STEP_RIGHT]    = {"step_right",    "step right",              {KEY(C)},             MOTION(STEP_RIGHT)},
    [LF_CONTROL_SIDESTEP]      = {"sidestep",      "hold to step, not turn",  {KEY(LALT), KEY(RALT)}, 0},
    [LF_CONTROL_WALK]          = {"walk",          "hold to walk",            {KEY(LSHIFT)},        MOTION(WALK)},
    [LF_CONTROL_AUTO_RUN]      = {"auto_run",      "keep running",            {KEY(Q)},             MOTION(AUTO_RUN)},
    [LF_CONTROL_STOP]          = {"stop",          "stop",                    {KEY(S)},             MOTION(STOP)},
    [LF_CONTROL_JUMP]          = {"jump",          "hold, then let go to jump", {KEY(SPACE)},       MOTION(JUMP)},
    [LF_CONTROL_STAND]         = {"stand",         "stand",                   {KEY(Y)},             MOTION(STAND)},
    [LF_CONTROL_SIT]           = {"sit",           "sit",                     {KEY(G)},             MOTION(SIT)},
    [LF_CONTROL_CROUCH]        = {"crouch",        "crouch",                  {KEY(H)},             MOTION(CROUCH)},
    [LF_CONTROL_LIE]           = {"lie",           "lie down",                {KEY(B)},             MOTION(LIE)},
    [LF_CONTROL_USE]           = {"use",           "use the selection",       {KEY(R)}, 0},
    [LF_CONTROL_EXAMINE]       = {"examine",       "examine it",              {KEY(E)}, 0},
    [LF_CONTROL_DISMISS]       = {"dismiss",       "deselect, close the help", {KEY(ESCAPE)}, 0},
    [LF_CONTROL_CHAT]          = {"chat",          "chat; Up recalls a line", {KEY(RETURN), KEY(KP_ENTER)}, 0},
    [LF_CONTROL_SCROLL_UP]     = {"scroll_up",     "scroll the chat back",    {KEY(PAGEUP)}, 0},
    [LF_CONTROL_SCROLL_DOWN]   = {"scroll_down",   "scroll it on",            {KEY(PAGEDOWN)}, 0},
    [LF_CONTROL_CAMERA_LEFT]   = {"camera_left",   "swing the camera left",   {KEY(KP_4)}, 0},
    [LF_CONTROL_CAMERA_RIGHT]  = {"camera_right",  "swing it right",          {KEY(KP_6)}, 0},
    [LF_CONTROL_CAMERA_UP]     = {"camera_up",     "raise it",                {KEY(KP_8)}, 0},
    [LF_CONTROL_CAMERA_DOWN]   = {"camera_down",   "lower it",                {KEY(KP_2)}, 0},
    [LF_CONTROL_CAMERA_AWAY]   = {"camera_away",   "move it away",            {KEY(KP_MINUS)}, 0},
    [LF_CONTROL_CAMERA_NEARER] = {"camera_nearer", "bring it nearer",         {KEY(KP_PLUS)}, 0},
    [LF_CONTROL_CAMERA_RESET]  = {"camera_reset",  "reset it",                {KEY(KP_0)}, 0},
    [LF_CONTROL_FIRST_PERSON]  = {"first_person",  "first person",            {KEY(KP_PERIOD)}, 0},
    [LF_CONTROL_HELP]          = {"help",          "this help",               {KEY(F1)}, 0},
    [LF_CONTROL_OVERLAY]       = {"overlay",       "hide the overlay",        {KEY(F2)}, 0},
    [LF_CONTROL_DEBUG_STATS]   = {"workings",      "the pipeline at work",    {KEY(F3)}, 0},
    [LF_CONTROL_NAMES]         = {"names",         "hide names",              {KEY(F4)}, 0},
    [LF_CONTROL_FULL_SCREEN]   = {"full_screen",   "full screen",             {KEY(F11)}, 0},
};
// clang-format on

static const lf_help_row_t mouse_rows[LF_HELP_ROWS - LF_CONTROL_COUNT] = {
    {"click", "select"},        {"double-click", "use"},
    {"right-click", "examine"}, {"right-drag", "swing the camera"},
    {"middle-drag", "turn"},    {"wheel", "zoom"},
};

// These come before SDL's own names, some of which the settings file would misread.
static const struct {
    const char *name;
    SDL_Scancode key;
} key_names[] = {
    {"Enter", KEY(RETURN)},   {"Comma", KEY(COMMA)},           {"Semicolon", KEY(SEMICOLON)},
    {"Hash", KEY(NONUSHASH)}, {"Keypad Comma", KEY(KP_COMMA)}, {"Keypad Hash", KEY(KP_HASH)},
    {"Page Up", KEY(PAGEUP)}, {"Page Down", KEY(PAGEDOWN)},
};

SDL_Scancode lf_key_named(const char *name)
{
    for (size_t i = 0; i < LF_COUNT(key_names); i++) {
        if (strcasecmp(name, key_names[i].name) == 0)
            return key_names[i].key;
    }
    return SDL_GetScancodeFromName(name);
}

static const char *name_of(SDL_Scancode key)
{
    for (size_t i = 0; i < LF_COUNT(key_names); i++) {
        if (key == key_names[i].key)
            return key_names[i].name;
    }
    return SDL_GetScancodeName(key);
}

const char *lf_control_name(lf_control_t control)
{
    return controls[control].name;
}

uint32_t lf_control_motion(lf_control_t control)
{
    return controls[control].motion;
}

lf_bindings_t lf_bindings_default(void)
{
    lf_bindings_t bindings = {0};
    for (int control = 0; control < LF_CONTROL_COUNT; control++)
        memcpy(bindings.keys[control], controls[control].keys, sizeof controls[control].keys);
    return bindings;
}

// LF_CONTROL_MAX_KEYS if it is not among them.
static int place_of(const SDL_Scancode *keys, SDL_Scancode key)
{
    int place = 0;
    while (place < LF_CONTROL_MAX_KEYS && keys[place] != key)
        place++;
    return place;
}

lf_control_t lf_bindings_find(const lf_bindings_t *bindings, SDL_Scancode key)
{
    for (lf_control_t control = 0; key && control < LF_CONTROL_COUNT; control++) {
        if (place_of(bindings->keys[control], key) < LF_CONTROL_MAX_KEYS)
            return control;
    }
    return LF_CONTROL_NONE;
}

bool lf_bindings_add(lf_bindings_t *bindings, lf_control_t control, SDL_Scancode key)
{
    const lf_control_t before = lf_bindings_find(bindings, key);
    if (before != LF_CONTROL_NONE)
        bindings->keys[before][place_of(bindings->keys[before], key)] = SDL_SCANCODE_UNKNOWN;
    const int place = place_of(bindings->keys[control], SDL_SCANCODE_UNKNOWN);
    if (place == LF_CONTROL_MAX_KEYS)
        return false;
    bindings->keys[control][place] = key;
    return true;
}

lf_help_row_t lf_bindings_describe(const lf_bindings_t *bindings, lf_control_t control)
{
    lf_help_row_t row = {"none", controls[control].effect};
    size_t length = 0;
    for (int place = 0; place < LF_CONTROL_MAX_KEYS; place++) {
        const SDL_Scancode key = bindings->keys[control][place];
        if (!key)
            continue;
        snprintf(row.keys + length, sizeof row.keys - length, "%s%s", length ? ", " : "",
                 name_of(key));
        length = strlen(row.keys);
    }
    return row;
}

void lf_bindings_help(const lf_bindings_t *bindings, lf_help_row_t rows[LF_HELP_ROWS])
{
    for (lf_control_t control = 0; control < LF_CONTROL_COUNT; control++)
        rows[control] = lf_bindings_describe(bindings, control);
    memcpy(rows + LF_CONTROL_COUNT, mouse_rows, sizeof mouse_rows);
}
