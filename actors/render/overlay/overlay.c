#include "render/overlay/state.h"

enum {
    ROWS_A_NOTCH = 3,
};

static void say(lf_overlay_t *overlay, Lf__ChatLine__Kind kind, const char *text)
{
    lf_talk_add(&overlay->talk, kind, text, lf_actor_now(overlay->actor));
}

lf_status_t lf_overlay_open(lf_overlay_t *overlay, lf_error_t *error)
{
    overlay->layers = overlay->config.layers;
    overlay->veil = 1;
    char *hint = lf_format("For the keys, press %s.", overlay->config.help_keys);
    say(overlay, LF__CHAT_LINE__KIND__OUTPUT, hint);
    free(hint);
    const lf_status_t status = lf_canvas_open(&overlay->canvas, error);
    return status == LF_OK ? lf_brush_open(&overlay->brush, error) : status;
}

static void drop_choices(lf_overlay_t *overlay)
{
    LF_ARRAY_EACH (char *, name, &overlay->choices)
        free(*name);
    LF_ARRAY_FREE(&overlay->choices);
    overlay->choice = 0;
}

void lf_overlay_close(lf_overlay_t *overlay)
{
    drop_choices(overlay);
    lf_brush_close(&overlay->brush);
    lf_canvas_close(&overlay->canvas);
    lf_talk_free(&overlay->talk);
    LF_ARRAY_FREE(&overlay->labels);
    LF_ARRAY_FREE(&overlay->inspection.rates);
    lf_arena_free(&overlay->inspection.arena);
}

// ---- Messages

static void on_character_offer(lf_overlay_t *overlay, const Lf__CharacterOffer *offer)
{
    drop_choices(overlay);
    for (size_t i = 0; i < LF_MIN(offer->n_names, LF_OVERLAY_MAX_CHOICES); i++)
        LF_ARRAY_PUSH(&overlay->choices, lf_strdup(offer->names[i]));
}

static void on_entering(lf_overlay_t *overlay, LF_UNUSED const Lf__Entering *entering)
{
    drop_choices(overlay);
    overlay->link = LF_LINK_IN_WORLD;
    overlay->selected = 0;
    overlay->inspection.placement = lf_actor_sender(overlay->actor);
}

static void on_disconnected(lf_overlay_t *overlay, const Lf__Disconnected *disconnected)
{
    drop_choices(overlay);
    const bool asked = disconnected->cause == LF__DISCONNECTED__CAUSE__LOGGED_OFF;
    overlay->link = asked ? LF_LINK_LOGGED_OFF : LF_LINK_LOST;
    if (!asked)
        lf_error_set(overlay->config.failure, "%s", disconnected->reason);
}

static void on_shown(lf_overlay_t *overlay, const Lf__Shown *shown)
{
    if (shown->pose->object != overlay->scene->player_id ||
        (shown->route != LF__ROUTE__FIRST_ENTRY && shown->route != LF__ROUTE__PORTAL))
        return;
    overlay->veil = 1;
    overlay->arriving = true;
    overlay->arrival = lf_position_from(shown->pose->position);
}

static void on_chat_line(lf_overlay_t *overlay, const Lf__ChatLine *line)
{
    if (line->kind == LF__CHAT_LINE__KIND__CLEAR)
        lf_talk_clear(&overlay->talk);
    else
        say(overlay, line->kind, line->text);
    if (line->kind == LF__CHAT_LINE__KIND__FAILURE)
        lf_error_set(overlay->config.failure, "%s", line->text);
}

static void on_vitals(lf_overlay_t *overlay, const Lf__Vitals *vitals)
{
    overlay->vitals = *vitals;
}

LF_HANDLERS(dispatch, lf_overlay_t, {
    LF_ON_CLIENT(character_offer, on_character_offer);
    LF_ON_CLIENT(entering, on_entering);
    LF_ON_CLIENT(disconnected, on_disconnected);
    LF_ON_CLIENT(shown, on_shown);
    LF_ON_CLIENT(chat_line, on_chat_line);
    LF_ON_CLIENT(vitals, on_vitals);
})

void lf_overlay_receive(lf_overlay_t *overlay, const lf_message_t *message)
{
    if (lf_as_workings(message))
        lf_workings_hear(overlay, message);
    else
        dispatch(overlay, message);
}

// ---- The user

// Says why not, if the pilot cannot be told anything.
static bool can_act(lf_overlay_t *overlay)
{
    if (!overlay->pilot.id)
        say(overlay, LF__CHAT_LINE__KIND__FAILURE,
            "A simulation or a replay runs by itself: you move only the camera.");
    return overlay->pilot.id;
}

void lf_overlay_hold_keys(lf_overlay_t *overlay, uint32_t down)
{
    if (!overlay->charging)
        overlay->charge_start_ns = lf_actor_now(overlay->actor);
    overlay->charging = down & LF__KEYS__KEY__JUMP;
    overlay->arriving &= !down;
}

void lf_overlay_toggle(lf_overlay_t *overlay, lf_overlay_layer_t layer)
{
    overlay->layers ^= layer;
    overlay->inspection.rates.count = 0; // They would be those of all the time between.
}

void lf_overlay_dismiss(lf_overlay_t *overlay)
{
    if (overlay->layers & LF_LAYER_HELP)
        lf_overlay_toggle(overlay, LF_LAYER_HELP);
    else
        overlay->selected = 0;
}

lf_talk_t *lf_overlay_talk(lf_overlay_t *overlay)
{
    return &overlay->talk;
}

void lf_overlay_send_line(lf_overlay_t *overlay)
{
    lf_talk_entry_t line = lf_talk_take(&overlay->talk);
    if (*line.text && can_act(overlay))
        lf_send_typed(overlay->actor, overlay->pilot, LF_OVERLAY_CLIENT,
                      &(Lf__Typed){.line = line.text});
}

void lf_overlay_point(lf_overlay_t *overlay, float x, float y)
{
    overlay->mouse = (lf_point_t){x * overlay->canvas.width, y * overlay->canvas.height};
    lf_screens_point_at_choice(overlay);
}

void lf_overlay_click(lf_overlay_t *overlay)
{
    if (lf_screens_point_at_choice(overlay))
        lf_overlay_choose(overlay);
    overlay->selected = lf_labels_pick(overlay);
    overlay->examining = false;
}

void lf_overlay_use(lf_overlay_t *overlay)
{
    if (overlay->selected && can_act(overlay))
        lf_send_activate(overlay->actor, overlay->pilot, LF_OVERLAY_CLIENT,
                         &(Lf__Activate){.object = overlay->selected});
}

void lf_overlay_examine(lf_overlay_t *overlay)
{
    overlay->examining = !overlay->examining;
}

bool lf_overlay_wheel(lf_overlay_t *overlay, int notches)
{
    lf_talk_t *talk = &overlay->talk;
    if (!(talk->typing || talk->scrolled_rows) ||
        !lf_rect_holds(lf_chat_box_rect(&overlay->canvas), overlay->mouse))
        return false;
    lf_talk_scroll(talk, notches * ROWS_A_NOTCH);
    return true;
}

bool lf_overlay_is_choosing(const lf_overlay_t *overlay)
{
    return overlay->choices.count;
}

void lf_overlay_move_choice(lf_overlay_t *overlay, int rows)
{
    const int last = (int)overlay->choices.count - 1;
    overlay->choice = (size_t)LF_CLAMP((int)overlay->choice + rows, 0, last);
}

void lf_overlay_choose(lf_overlay_t *overlay)
{
    if (!can_act(overlay))
        return;
    lf_send_character_choice(
        overlay->actor, overlay->pilot, LF_OVERLAY_CLIENT,
        &(Lf__CharacterChoice){.name = overlay->choices.items[overlay->choice]});
    drop_choices(overlay);
}

// ---- The picture

uint32_t lf_overlay_draw(lf_overlay_t *overlay)
{
    const uint64_t last_ns = overlay->now_ns;
    overlay->now_ns = lf_actor_now(overlay->actor);
    const lf_view_t *view = &overlay->painter->view;
    lf_canvas_begin(&overlay->canvas, view->width, view->height, overlay->config.zoom);

    const uint32_t layers = overlay->layers;
    const lf_scene_object_t *player = view->eye.cell ? lf_scene_player(overlay->scene) : NULL;
    if (player && layers & LF_LAYER_WORKINGS)
        lf_wires_draw(overlay, player);
    if (player && layers & LF_LAYER_GAUGES) {
        lf_labels_draw(overlay);
        lf_gauges_draw(overlay, player);
        lf_radar_draw(overlay, player);
    }
    lf_screens_draw_veil(overlay, (float)lf_seconds(overlay->now_ns - last_ns));
    if (!overlay->choices.count && (layers & LF_LAYER_GAUGES || overlay->talk.typing))
        lf_chat_box_draw(&overlay->canvas, &overlay->talk, overlay->now_ns);
    if (layers & LF_LAYER_WORKINGS)
        lf_workings_draw(overlay);
    if (layers & LF_LAYER_HELP)
        lf_screens_draw_help(overlay);
    return lf_brush_paint(&overlay->brush, &overlay->canvas);
}
