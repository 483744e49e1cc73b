#include "render/overlay/loading_screen.h"

#include <inttypes.h>

#define FADE_IN_SECONDS 0.12f
#define FADE_OUT_SECONDS 0.35f
#define STILL_METRES 1.0f
#define STREAK_SECONDS 2.2 // from the middle to the edge

enum {
    STREAKS = 320
};

// Lights that stream past, as down a tunnel.
static void draw_streaks(lf_canvas_t *canvas, double seconds)
{
    const lf_point_t middle = {canvas->width / 2, canvas->height / 2};
    const float reach = hypotf(middle.x, middle.y);
    const float golden_angle = LF_PI * (3 - sqrtf(5));
    for (int i = 0; i < STREAKS; i++) {
        const float age = (float)fmod(seconds / STREAK_SECONDS + sqrt(2) * i * i, 1);
        const float angle = golden_angle * (float)i + age;
        const float near = reach * (0.22f + 0.78f * age * age), far = near * (1.02f + 0.2f * age);
        lf_canvas_line(canvas,
                       (lf_point_t){middle.x + near * cosf(angle), middle.y + near * sinf(angle)},
                       (lf_point_t){middle.x + far * cosf(angle + 0.06f),
                                    middle.y + far * sinf(angle + 0.06f)},
                       1 + 2 * age, lf_faded(i % 3 ? LF_INK_VIOLET : LF_INK_BLUE, 0.9f * age));
    }
}

static void draw_wait(const lf_loading_screen_t *screen, lf_overlay_context_t *context)
{
    lf_canvas_t *canvas = &context->canvas;
    const Lf__Waiting *waiting = &context->scene->waiting;
    const lf_store_t *store = &context->painter->store;
    const float x = canvas->width / 2, y = canvas->height / 2 + LF_ROW;
    const lf_pen_t pen = lf_pen_centred(LF_STYLE_BODY, LF_INK);
    const bool travels = screen->link == LF_LINK_IN_WORLD && lf_scene_player(context->scene);
    const bool stranded = lf_scene_is_stranded(context->scene);
    const char *title = stranded ? "Stranded" : "Portal space";
    lf_canvas_text(canvas, x, y - 2 * LF_ROW, lf_pen_centred(LF_STYLE_TITLE, LF_INK_GOLD),
                   travels ? title : "Landfall");
    if (screen->link == LF_LINK_CONNECTING)
        lf_canvas_text(canvas, x, y, pen, "Logging in");
    else if (screen->link == LF_LINK_LOST)
        lf_canvas_text(canvas, x, y, pen, "Not connected to the server");
    else if (stranded)
        lf_canvas_text(canvas, x, y, pen, "The server's place cannot be entered. Try /lifestone.");
    else if (waiting->reason == LF__WAITING__FOR__LANDBLOCK)
        lf_canvas_print(canvas, x, y, pen, "Loading landblock 0x%04" PRIX32, waiting->landblock);
    else if (waiting->reason == LF__WAITING__FOR__NOTHING && screen->arriving)
        lf_canvas_print(canvas, x, y, pen, "Loading the view: %zu to go",
                        store->loading + store->arrived.count);
    else
        lf_canvas_text(canvas, x, y, pen, "Waiting for the server to say where to");
}

// The screen hides a view that is half built, but never a player who has begun to move.
static bool awaits_view(const lf_loading_screen_t *screen, const lf_overlay_context_t *context)
{
    const lf_scene_object_t *player = lf_scene_player(context->scene);
    return player && !lf_store_is_settled(&context->painter->store) &&
           lf_position_distance(&screen->arrival, &player->pose.position) < STILL_METRES;
}

void lf_loading_screen_draw(lf_loading_screen_t *screen, lf_overlay_context_t *context,
                            float elapsed_seconds)
{
    if (screen->link == LF_LINK_LOGGED_OFF)
        return; // The last frame may be kept as a picture.
    lf_canvas_t *canvas = &context->canvas;
    screen->arriving &= awaits_view(screen, context);
    const bool waits = screen->arriving || screen->link != LF_LINK_IN_WORLD ||
                       !lf_scene_player(context->scene) ||
                       context->scene->waiting.reason != LF__WAITING__FOR__NOTHING;
    screen->opacity += elapsed_seconds / (waits ? FADE_IN_SECONDS : -FADE_OUT_SECONDS);
    screen->opacity = LF_CLAMP(screen->opacity, 0, 1);
    if (screen->opacity == 0 || !(context->layers & LF_LAYER_GAUGES))
        return;

    canvas->opacity = screen->opacity;
    lf_canvas_fill(canvas, (lf_rect_t){0, 0, canvas->width, canvas->height}, 0,
                   (lf_rgba_t){36, 22, 74, 255}, LF_INK_NIGHT);
    draw_streaks(canvas, lf_seconds(context->now_ns));
    if (waits)
        draw_wait(screen, context);
    canvas->opacity = 1;
}
