#include "physics/keyboard.h"

#include "base/macros.h"
#include "proto/messages.h"

#define KEY(name) LF__KEYS__KEY__##name

typedef struct axis {
    uint32_t positive, negative;
} axis_t;

static const axis_t forward = {KEY(FORWARD), KEY(BACKWARD)};
static const axis_t sidestep = {KEY(STEP_RIGHT), KEY(STEP_LEFT)};
static const axis_t turn = {KEY(TURN_RIGHT), KEY(TURN_LEFT)};

static void press_axis(lf_keyboard_t *keyboard, axis_t axis, uint32_t pressed)
{
    const uint32_t both = axis.positive | axis.negative;
    if (!(pressed & both))
        return;
    keyboard->overridden &= ~both;
    keyboard->overridden |= pressed & axis.positive ? axis.negative : axis.positive;
    keyboard->posture = 0;
}

static float read_axis(const lf_keyboard_t *keyboard, axis_t axis)
{
    uint32_t down = keyboard->down & (axis.positive | axis.negative);
    if (down == (axis.positive | axis.negative))
        down &= ~keyboard->overridden;
    return (float)((down == axis.positive) - (down == axis.negative));
}

void lf_keyboard_press(lf_keyboard_t *keyboard, uint32_t pressed)
{
    static const struct {
        uint32_t key, command;
    } postures[] = {
        {KEY(STAND), 0},
        {KEY(SIT), LF_COMMAND_SITTING},
        {KEY(CROUCH), LF_COMMAND_CROUCH},
        {KEY(LIE), LF_COMMAND_SLEEPING},
    };
    for (size_t i = 0; i < LF_COUNT(postures); i++) {
        if (pressed & postures[i].key) {
            keyboard->posture = postures[i].command;
            keyboard->auto_run = false;
        }
    }
    press_axis(keyboard, forward, pressed);
    press_axis(keyboard, sidestep, pressed);
    press_axis(keyboard, turn, pressed);
    if (pressed & (KEY(FORWARD) | KEY(BACKWARD) | KEY(STOP)))
        keyboard->auto_run = false;
    if (pressed & KEY(AUTO_RUN)) {
        keyboard->auto_run = !keyboard->auto_run;
        keyboard->posture = 0;
    }
}

void lf_keyboard_clear_toggles(lf_keyboard_t *keyboard)
{
    keyboard->auto_run = false;
    keyboard->posture = 0;
}

lf_keys_t lf_keyboard_keys(const lf_keyboard_t *keyboard)
{
    return (lf_keys_t){
        .forward = keyboard->auto_run ? 1 : read_axis(keyboard, forward),
        .sidestep = read_axis(keyboard, sidestep),
        .turn = read_axis(keyboard, turn),
        .run = !(keyboard->down & KEY(WALK)),
        .posture = keyboard->posture,
    };
}
