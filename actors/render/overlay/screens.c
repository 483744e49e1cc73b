// What covers the world: portal space and other waits, the list of characters, and the help.
#include <inttypes.h>

#include "render/overlay/state.h"

#define VEIL_FALL_SECONDS 0.12f
#define VEIL_LIFT_SECONDS 0.35f
#define STILL_METRES 1.0f
#define STREAK_SECONDS 2.2 // from the middle to the edge

#define CHOICE_WIDTH 320.0f
#define CHOICE_HEIGHT 32.0f

#define HELP_COLUMN 390.0f
#define HELP_KEYS 150.0f

enum {
    STREAKS = 320,
    CHOICES_A_PAGE = 11,
};

static lf_pen_t centred(lf_style_t style, lf_rgba_t colour)
{
    return (lf_pen_t){style, colour, .alignment = LF_ALIGN_CENTRE};
}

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

static size_t first_on_page(const lf_overlay_t *overlay)
{
    return overlay->choice / CHOICES_A_PAGE * CHOICES_A_PAGE;
}

static size_t count_on_page(const lf_overlay_t *overlay)
{
    return LF_MIN(overlay->choices.count - first_on_page(overlay), CHOICES_A_PAGE);
}

static lf_rect_t choice_rect(const lf_overlay_t *overlay, size_t row)
{
    const float rows = (float)LF_MIN(overlay->choices.count, CHOICES_A_PAGE);
    return (lf_rect_t){(overlay->canvas.width - CHOICE_WIDTH) / 2,
                       overlay->canvas.height / 2 + CHOICE_HEIGHT * ((float)row - rows / 2),
                       CHOICE_WIDTH, CHOICE_HEIGHT - 4};
}

bool lf_screens_point_at_choice(lf_overlay_t *overlay)
{
    for (size_t row = 0; row < count_on_page(overlay); row++) {
        if (lf_rect_holds(choice_rect(overlay, row), overlay->mouse)) {
            overlay->choice = first_on_page(overlay) + row;
            return true;
        }
    }
    return false;
}

static void draw_choices(lf_overlay_t *overlay)
{
    lf_canvas_t *canvas = &overlay->canvas;
    const float x = canvas->width / 2;
    const size_t count = count_on_page(overlay), first = first_on_page(overlay);
    lf_canvas_text(canvas, x, choice_rect(overlay, 0).y - 36, centred(LF_STYLE_TITLE, LF_INK_GOLD),
                   "Choose a character");
    for (size_t row = 0; row < count; row++) {
        const lf_rect_t rect = choice_rect(overlay, row);
        const bool reached = first + row == overlay->choice;
        lf_canvas_panel(canvas, rect, 6);
        if (reached) {
            lf_canvas_fill(canvas, rect, 6, lf_faded(LF_INK_GOLD, 0.3f),
                           lf_faded(LF_INK_GOLD, 0.12f));
            lf_canvas_frame(canvas, rect, 6, LF_INK_GOLD);
        }
        lf_canvas_text(canvas, x, rect.y + rect.height / 2,
                       (lf_pen_t){LF_STYLE_BODY, reached ? LF_INK : LF_INK_FAINT, LF_ALIGN_CENTRE,
                                  CHOICE_WIDTH - 2 * LF_MARGIN},
                       overlay->choices.items[first + row]);
    }
    lf_canvas_print(canvas, x, choice_rect(overlay, count).y + LF_ROW,
                    centred(LF_STYLE_SMALL, LF_INK_FAINT),
                    "Click one of the %zu, or use Up, Down and Enter", overlay->choices.count);
}

static void draw_wait(lf_overlay_t *overlay)
{
    lf_canvas_t *canvas = &overlay->canvas;
    const Lf__Waiting *waiting = &overlay->scene->waiting;
    const lf_store_t *store = &overlay->painter->store;
    const float x = canvas->width / 2, y = canvas->height / 2 + LF_ROW;
    const lf_pen_t pen = centred(LF_STYLE_BODY, LF_INK);
    const bool travels = overlay->link == LF_LINK_IN_WORLD && lf_scene_player(overlay->scene);
    const bool stranded = lf_scene_is_stranded(overlay->scene);
    const char *title = stranded ? "Stranded" : "Portal space";
    lf_canvas_text(canvas, x, y - 2 * LF_ROW, centred(LF_STYLE_TITLE, LF_INK_GOLD),
                   travels ? title : "Landfall");
    if (overlay->link == LF_LINK_CONNECTING)
        lf_canvas_text(canvas, x, y, pen, "Logging in");
    else if (overlay->link == LF_LINK_LOST)
        lf_canvas_text(canvas, x, y, pen, "Not connected to the server");
    else if (stranded)
        lf_canvas_text(canvas, x, y, pen, "The server's place cannot be entered. Try /lifestone.");
    else if (waiting->reason == LF__WAITING__FOR__LANDBLOCK)
        lf_canvas_print(canvas, x, y, pen, "Loading landblock 0x%04" PRIX32, waiting->landblock);
    else if (waiting->reason == LF__WAITING__FOR__NOTHING && overlay->arriving)
        lf_canvas_print(canvas, x, y, pen, "Loading the view: %zu to go",
                        store->loading + store->arrived.count);
    else
        lf_canvas_text(canvas, x, y, pen, "Waiting for the server to say where to");
}

// The veil hides a view that is half built, but never a player who has begun to move.
static bool awaits_view(const lf_overlay_t *overlay)
{
    const lf_scene_object_t *player = lf_scene_player(overlay->scene);
    return player && !lf_store_is_settled(&overlay->painter->store) &&
           lf_position_distance(&overlay->arrival, &player->pose.position) < STILL_METRES;
}

void lf_screens_draw_veil(lf_overlay_t *overlay, float elapsed_seconds)
{
    if (overlay->link == LF_LINK_LOGGED_OFF)
        return; // The last frame may be kept as a picture.
    lf_canvas_t *canvas = &overlay->canvas;
    overlay->arriving &= awaits_view(overlay);
    const bool waits = overlay->arriving || overlay->link != LF_LINK_IN_WORLD ||
                       !lf_scene_player(overlay->scene) ||
                       overlay->scene->waiting.reason != LF__WAITING__FOR__NOTHING;
    overlay->veil += elapsed_seconds / (waits ? VEIL_FALL_SECONDS : -VEIL_LIFT_SECONDS);
    overlay->veil = LF_CLAMP(overlay->veil, 0, 1);
    if (overlay->veil == 0 || !(overlay->layers & LF_LAYER_GAUGES || overlay->choices.count))
        return;

    canvas->opacity = overlay->veil;
    lf_canvas_fill(canvas, (lf_rect_t){0, 0, canvas->width, canvas->height}, 0,
                   (lf_rgba_t){36, 22, 74, 255}, LF_INK_NIGHT);
    draw_streaks(canvas, lf_seconds(overlay->now_ns));
    if (overlay->choices.count)
        draw_choices(overlay);
    else if (waits)
        draw_wait(overlay);
    canvas->opacity = 1;
}

void lf_screens_draw_help(lf_overlay_t *overlay)
{
    lf_canvas_t *canvas = &overlay->canvas;
    const lf_overlay_config_t *config = &overlay->config;
    const size_t rows = (config->help_count + 1) / 2;
    const float width = 2 * HELP_COLUMN + 2 * LF_MARGIN, height = LF_ROW * (float)rows + 100;
    const lf_rect_t box = {(canvas->width - width) / 2, (canvas->height - height) / 2, width,
                           height};
    lf_canvas_fill(canvas, box, 10, lf_faded(LF_INK_NIGHT, 0.7f), lf_faded(LF_INK_NIGHT, 0.7f));
    lf_canvas_panel(canvas, box, 10);
    lf_canvas_text(canvas, canvas->width / 2, box.y + 30, centred(LF_STYLE_TITLE, LF_INK_GOLD),
                   "Keys and mouse");
    for (size_t i = 0; i < config->help_count; i++) {
        const float x = box.x + LF_MARGIN + HELP_KEYS + (i < rows ? 0 : HELP_COLUMN);
        const float y = box.y + 66 + LF_ROW * (float)(i < rows ? i : i - rows);
        lf_canvas_text(canvas, x, y,
                       (lf_pen_t){LF_STYLE_STRONG, LF_INK_GOLD, LF_ALIGN_RIGHT, HELP_KEYS},
                       config->help[i].keys);
        lf_canvas_text(canvas, x + LF_MARGIN, y, (lf_pen_t){LF_STYLE_BODY, .colour = LF_INK},
                       config->help[i].effect);
    }
    lf_canvas_text(canvas, canvas->width / 2, box.y + height - 20,
                   centred(LF_STYLE_SMALL, LF_INK_FAINT),
                   "/help in chat lists the commands. To change keys, start from "
                   "landfall-gfx --print-settings.");
}
