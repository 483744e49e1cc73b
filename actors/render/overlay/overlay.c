#include "render/overlay/overlay.h"

#include "render/overlay/brush.h"
#include "render/overlay/debug_lines.h"
#include "render/overlay/debug_stats.h"
#include "render/overlay/gauges.h"
#include "render/overlay/labels.h"
#include "render/overlay/loading_screen.h"
#include "render/overlay/radar.h"
#include "render/panels/panels.h"
#include "render/panels/request.h"
#include "render/ui/sentence.h"

struct lf_overlay {
    lf_overlay_context_t *context;
    lf_overlay_config_t config;
    lf_brush_t brush;

    lf_labels_t labels;
    lf_gauges_t gauges;
    lf_loading_screen_t loading;
    lf_debug_stats_t debug;
};

static lf_status_t open_panels(lf_overlay_context_t *context, const char *names, lf_error_t *error)
{
    lf_status_t status = LF_OK;
    char *copy = lf_strdup(names ? names : ""), *rest = NULL;
    for (const char *name = strtok_r(copy, ", ", &rest); name && status == LF_OK;
         name = strtok_r(NULL, ", ", &rest)) {
        const lf_panel_slot_t *slot = lf_panel_named(context, name);
        if (slot && !slot->panel->is_due)
            lf_panel_show(context, name);
        else
            status = lf_fail(error, LF_NOT_FOUND, "there is no panel '%s' to open", name);
    }
    free(copy);
    return status;
}

lf_status_t lf_overlay_open(lf_overlay_context_t *context, const lf_overlay_config_t *config,
                            lf_overlay_t **overlay_out, lf_error_t *error)
{
    lf_overlay_t *overlay = lf_alloc(sizeof *overlay);
    *overlay = (lf_overlay_t){.context = context, .config = *config, .loading.opacity = 1};
    *overlay_out = overlay;
    context->layers = config->layers;
    lf_panels_open(context, config->panels);
    lf_status_t status = lf_canvas_open(&context->canvas, error);
    if (status == LF_OK)
        status = lf_brush_open(&overlay->brush, error);
    if (status == LF_OK)
        status = lf_ui_open(error);
    return status == LF_OK ? open_panels(context, config->opened, error) : status;
}

void lf_overlay_close(lf_overlay_t *overlay)
{
    lf_brush_close(&overlay->brush);
    lf_canvas_close(&overlay->context->canvas);
    lf_panels_close(overlay->context);
    lf_ui_close();
    lf_chat_log_free(&overlay->context->chat);
    lf_debug_stats_free(&overlay->debug);
    free(overlay);
}

// ---- Messages

static void on_roster(lf_overlay_t *overlay, LF_UNUSED const Lf__Roster *sent)
{
    if (overlay->context->roster->is_open)
        overlay->loading.link = LF_LINK_CONNECTING;
}

static void on_entering(lf_overlay_t *overlay, LF_UNUSED const Lf__Entering *entering)
{
    overlay->loading.link = LF_LINK_IN_WORLD;
    overlay->context->selected = 0;
    overlay->debug.placement = lf_actor_sender(overlay->context->actor);
}

static void on_disconnected(lf_overlay_t *overlay, const Lf__Disconnected *disconnected)
{
    const bool asked = disconnected->cause == LF__DISCONNECTED__CAUSE__LOGGED_OFF;
    overlay->loading.link = asked ? LF_LINK_LOGGED_OFF : LF_LINK_LOST;
    if (!asked)
        lf_error_set(overlay->config.failure, "%s", disconnected->reason);
}

static void on_shown(lf_overlay_t *overlay, const Lf__Shown *shown)
{
    if (shown->pose->object != overlay->context->scene->player_id ||
        (shown->route != LF__ROUTE__FIRST_ENTRY && shown->route != LF__ROUTE__PORTAL))
        return;
    overlay->loading.opacity = 1;
    overlay->loading.arriving = true;
    overlay->loading.arrival = lf_position_from(shown->pose->position);
}

static void on_chat_line(lf_overlay_t *overlay, const Lf__ChatLine *line)
{
    if (line->kind == LF__CHAT_LINE__KIND__CLEAR) {
        lf_chat_log_clear(&overlay->context->chat);
    } else if (line->kind == LF__CHAT_LINE__KIND__FAILURE) {
        char *sentence = lf_sentence(line->text);
        lf_tell_user(overlay->context, line->kind, "%s", sentence);
        lf_error_set(overlay->config.failure, "%s", line->text);
        free(sentence);
    } else {
        lf_tell_user(overlay->context, line->kind, "%s", line->text);
    }
}

LF_HANDLERS(dispatch, lf_overlay_t, {
    LF_ON_CLIENT(roster, on_roster);
    LF_ON_CLIENT(entering, on_entering);
    LF_ON_CLIENT(disconnected, on_disconnected);
    LF_ON_CLIENT(shown, on_shown);
    LF_ON_CLIENT(chat_line, on_chat_line);
})

bool lf_overlay_receive(lf_overlay_t *overlay, const lf_message_t *message)
{
    if (lf_as_debug_stats(message)) {
        lf_debug_stats_receive(&overlay->debug, message);
        return true;
    }
    const bool handled = dispatch(overlay, message);
    return lf_panels_receive(overlay->context, message) || handled;
}

void lf_overlay_notice(lf_overlay_t *overlay, const lf_msg_t *message)
{
    lf_panels_notice(overlay->context, message);
}

// ---- The user

void lf_overlay_hold_keys(lf_overlay_t *overlay, uint32_t down)
{
    if (!overlay->gauges.charging)
        overlay->gauges.charge_start_ns = lf_actor_now(overlay->context->actor);
    overlay->gauges.charging = down & LF__KEYS__KEY__JUMP;
    overlay->loading.arriving &= !down;
}

void lf_overlay_toggle(lf_overlay_t *overlay, lf_overlay_layer_t layer)
{
    overlay->context->layers ^= layer;
    overlay->debug.rates.count = 0; // They would be those of all the time between.
}

void lf_overlay_set_zoom(lf_overlay_t *overlay, float zoom)
{
    overlay->config.zoom = zoom;
}

void lf_overlay_dismiss(lf_overlay_t *overlay)
{
    if (!lf_panels_shut_last(overlay->context))
        overlay->context->selected = 0;
}

lf_overlay_context_t *lf_overlay_context(lf_overlay_t *overlay)
{
    return overlay->context;
}

void lf_overlay_point(lf_overlay_t *overlay, float x, float y)
{
    overlay->context->mouse =
        (lf_point_t){x * overlay->context->canvas.width, y * overlay->context->canvas.height};
}

void lf_overlay_click(lf_overlay_t *overlay)
{
    overlay->context->selected = lf_labels_pick(overlay->context);
}

// ---- The picture

static void lay_out(void *self)
{
    lf_overlay_t *overlay = self;
    lf_overlay_context_t *context = overlay->context;
    lf_ui_set_icon_atlas(context->icons->texture);
    lf_panels_draw(context, context->layers & LF_LAYER_GAUGES &&
                                overlay->loading.link == LF_LINK_IN_WORLD &&
                                lf_scene_player(context->scene));
}

uint32_t lf_overlay_draw(lf_overlay_t *overlay)
{
    lf_overlay_context_t *context = overlay->context;
    lf_canvas_t *canvas = &context->canvas;
    const uint64_t last_ns = context->now_ns;
    context->now_ns = lf_actor_now(context->actor);
    const lf_view_t *view = &context->painter->view;
    lf_canvas_begin(canvas, view->width, view->height, overlay->config.zoom);

    const uint32_t layers = context->layers;
    const lf_scene_object_t *player = view->eye.cell ? lf_scene_player(context->scene) : NULL;
    if (player && layers & LF_LAYER_DEBUG_STATS)
        lf_debug_lines_draw(context, player, overlay->debug.answer);
    if (player && layers & LF_LAYER_GAUGES) {
        lf_labels_draw(&overlay->labels, context);
        lf_gauges_draw(&overlay->gauges, context, player);
        lf_radar_draw(context, player);
    }
    lf_loading_screen_draw(&overlay->loading, context,
                           (float)lf_seconds(context->now_ns - last_ns));
    if (layers & LF_LAYER_DEBUG_STATS)
        lf_debug_stats_draw(&overlay->debug, context, overlay->config.system);
    const uint32_t draws = lf_brush_paint(&overlay->brush, canvas);

    lf_ui_begin_frame(view->width, view->height, overlay->config.zoom,
                      (float)lf_seconds(context->now_ns - last_ns));
    lf_ui_set_layout(lay_out, overlay);
    lay_out(overlay);
    return draws + lf_ui_end_frame();
}
