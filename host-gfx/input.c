#include "host-gfx/input.h"

#define DEGREES_A_PIXEL 0.25f
#define CAMERA_STEPS_A_SECOND 12.0f

const char lf_input_help[] =
    "Keys:\n"
    "  W or Up, X or Down  forward, back       S            stop\n"
    "  A D, Left Right     turn                Z C, Alt+A D sidestep\n"
    "  Shift               walk                Q            run on\n"
    "  Space               hold, then jump     Y G H B      stand, sit, crouch, lie\n"
    "  keypad 4 6 8 2      swing the camera    keypad - +   its distance\n"
    "  keypad 0            reset it            keypad .     first person\n"
    "  right-drag, wheel   swing, zoom         middle-drag  turn\n"
    "  F11                 full screen";

static const struct {
    SDL_Scancode place;
    uint32_t key;
} movement_keys[] = {
    {SDL_SCANCODE_W, LF__KEYS__KEY__FORWARD},    {SDL_SCANCODE_UP, LF__KEYS__KEY__FORWARD},
    {SDL_SCANCODE_X, LF__KEYS__KEY__BACKWARD},   {SDL_SCANCODE_DOWN, LF__KEYS__KEY__BACKWARD},
    {SDL_SCANCODE_A, LF__KEYS__KEY__TURN_LEFT},  {SDL_SCANCODE_LEFT, LF__KEYS__KEY__TURN_LEFT},
    {SDL_SCANCODE_D, LF__KEYS__KEY__TURN_RIGHT}, {SDL_SCANCODE_RIGHT, LF__KEYS__KEY__TURN_RIGHT},
    {SDL_SCANCODE_Z, LF__KEYS__KEY__STEP_LEFT},  {SDL_SCANCODE_C, LF__KEYS__KEY__STEP_RIGHT},
    {SDL_SCANCODE_S, LF__KEYS__KEY__STOP},       {SDL_SCANCODE_Q, LF__KEYS__KEY__AUTO_RUN},
    {SDL_SCANCODE_LSHIFT, LF__KEYS__KEY__WALK},  {SDL_SCANCODE_SPACE, LF__KEYS__KEY__JUMP},
    {SDL_SCANCODE_Y, LF__KEYS__KEY__STAND},      {SDL_SCANCODE_G, LF__KEYS__KEY__SIT},
    {SDL_SCANCODE_H, LF__KEYS__KEY__CROUCH},     {SDL_SCANCODE_B, LF__KEYS__KEY__LIE},
};

static uint32_t swap_key(uint32_t keys, uint32_t from, uint32_t to)
{
    return keys & from ? (keys & ~from) | to : keys;
}

static uint32_t keys_down(const lf_input_t *input)
{
    uint32_t keys = 0;
    for (size_t i = 0; i < LF_COUNT(movement_keys); i++)
        keys |= input->down[movement_keys[i].place] ? movement_keys[i].key : 0;
    if (input->down[SDL_SCANCODE_LALT] || input->down[SDL_SCANCODE_RALT]) {
        keys = swap_key(keys, LF__KEYS__KEY__TURN_LEFT, LF__KEYS__KEY__STEP_LEFT);
        keys = swap_key(keys, LF__KEYS__KEY__TURN_RIGHT, LF__KEYS__KEY__STEP_RIGHT);
    }
    return keys;
}

static void on_press(const lf_input_t *input, SDL_Scancode place)
{
    lf_camera_t *camera = lf_render_camera(input->render);
    if (place == SDL_SCANCODE_KP_0)
        lf_camera_reset(camera);
    else if (place == SDL_SCANCODE_KP_PERIOD)
        camera->first_person = !camera->first_person;
    else if (place == SDL_SCANCODE_F11)
        lf_gfx_window_toggle_full_screen(input->window);
}

static void on_drag(const lf_input_t *input, const SDL_MouseMotionEvent *motion)
{
    const float right = DEGREES_A_PIXEL * (float)motion->xrel;
    const float down = DEGREES_A_PIXEL * (float)motion->yrel;
    if (motion->state & SDL_BUTTON_RMASK)
        lf_camera_nudge(lf_render_camera(input->render),
                        (lf_camera_nudge_t){.right = -right / LF_CAMERA_STEP_DEGREES,
                                            .up = down / LF_CAMERA_STEP_DEGREES});
    else if (motion->state & SDL_BUTTON_MMASK)
        lf_render_turn(input->render, right);
}

// SDL itself releases every key when the window loses the focus.
static void on_event(lf_input_t *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        input->down[event->key.keysym.scancode] = event->type == SDL_KEYDOWN;
        if (event->type == SDL_KEYDOWN && !event->key.repeat)
            on_press(input, event->key.keysym.scancode);
        lf_render_hold_keys(input->render, keys_down(input));
        break;
    case SDL_MOUSEMOTION:
        on_drag(input, &event->motion);
        break;
    case SDL_MOUSEWHEEL:
        lf_camera_nudge(lf_render_camera(input->render),
                        (lf_camera_nudge_t){.away = -(float)event->wheel.y});
        break;
    default:
        break;
    }
}

static float axis(const lf_input_t *input, SDL_Scancode more, SDL_Scancode less)
{
    return (float)(input->down[more] - input->down[less]);
}

bool lf_input_poll(lf_input_t *input, float seconds)
{
    bool open = true;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        open &= event.type != SDL_QUIT;
        on_event(input, &event);
    }
    lf_render_hold_keys(input->render, keys_down(input)); // for those held since before the login

    const float steps = CAMERA_STEPS_A_SECOND * seconds;
    lf_camera_nudge(lf_render_camera(input->render),
                    (lf_camera_nudge_t){
                        .right = steps * axis(input, SDL_SCANCODE_KP_6, SDL_SCANCODE_KP_4),
                        .up = steps * axis(input, SDL_SCANCODE_KP_8, SDL_SCANCODE_KP_2),
                        .away = steps * axis(input, SDL_SCANCODE_KP_MINUS, SDL_SCANCODE_KP_PLUS)});
    return open;
}
