#include "render/overlay/gauges.h"

#include <inttypes.h>

#include "model/stats.h"

#define CORNER 6.0f
#define SHADE 0.62f // of the foot of a bar
#define VITALS_WIDTH 212.0f
#define BAR_HEIGHT 15.0f
#define CHARGE_WIDTH 180.0f

static void draw_bar(lf_canvas_t *canvas, lf_rect_t rect, float share, lf_rgba_t colour)
{
    const lf_rgba_t shade = {(uint8_t)(colour.r * SHADE), (uint8_t)(colour.g * SHADE),
                             (uint8_t)(colour.b * SHADE), colour.a};
    lf_canvas_fill(canvas, rect, 4, (lf_rgba_t){0, 0, 0, 170}, lf_faded(shade, 0.3f));
    rect.width *= LF_CLAMP(share, 0, 1);
    lf_canvas_fill(canvas, rect, 4, colour, shade);
}

static void draw_vitals(lf_canvas_t *canvas, const lf_vitals_t *vitals, const char *name)
{
    const struct {
        const char *name;
        uint32_t now, most;
        lf_rgba_t colour;
    } bars[] = {
        {"Health", vitals->health, vitals->max_health, {204, 62, 56, 255}},
        {"Stamina", vitals->stamina, vitals->max_stamina, {196, 146, 40, 255}},
        {"Mana", vitals->mana, vitals->max_mana, {58, 118, 214, 255}},
    };
    const size_t count = vitals->max_health ? LF_COUNT(bars) : 0;
    const float left = LF_MARGIN + 9, width = VITALS_WIDTH - 18;
    lf_canvas_panel(
        canvas, (lf_rect_t){LF_MARGIN, LF_MARGIN, VITALS_WIDTH, 28 + 19.5f * (float)count}, CORNER);
    lf_canvas_text(canvas, left, LF_MARGIN + 14,
                   (lf_pen_t){LF_STYLE_STRONG, LF_INK_GOLD, .max_width = width}, name);
    for (size_t i = 0; i < count; i++) {
        const lf_rect_t rect = {left, LF_MARGIN + 26 + LF_ROW * (float)i, width, BAR_HEIGHT};
        const float y = rect.y + BAR_HEIGHT / 2 - 0.5f;
        draw_bar(canvas, rect, (float)bars[i].now / (float)LF_MAX(bars[i].most, 1), bars[i].colour);
        lf_canvas_text(canvas, left + 6, y, (lf_pen_t){LF_STYLE_SMALL, .colour = LF_INK},
                       bars[i].name);
        lf_canvas_print(canvas, left + width - 6, y,
                        (lf_pen_t){LF_STYLE_SMALL, LF_INK, .alignment = LF_ALIGN_RIGHT},
                        "%" PRIu32 " / %" PRIu32, bars[i].now, bars[i].most);
    }
}

// A jump is fully charged in a second.
static void draw_charge(lf_canvas_t *canvas, float seconds)
{
    const lf_rect_t rect = {(canvas->width - CHARGE_WIDTH) / 2, canvas->height / 3, CHARGE_WIDTH,
                            8};
    lf_canvas_panel(canvas, (lf_rect_t){rect.x - 4, rect.y - 4, rect.width + 8, rect.height + 8},
                    8);
    draw_bar(canvas, rect, seconds, seconds < 1 ? LF_INK_GOLD : LF_INK_GREEN);
}

void lf_gauges_draw(const lf_gauges_t *gauges, lf_overlay_context_t *context,
                    const lf_scene_object_t *player)
{
    lf_canvas_t *canvas = &context->canvas;
    const lf_character_t *character = &context->model->character;
    const lf_vitals_t vitals = lf_character_is_described(character)
                                   ? lf_stats_vitals(character, context->tables)
                                   : (lf_vitals_t){0};
    draw_vitals(canvas, &vitals, lf_game_model_name(context->model, player->id));
    if (gauges->charging)
        draw_charge(canvas, (float)lf_seconds(context->now_ns - gauges->charge_start_ns));
}
