#include "render/overlay/radar.h"

#include <inttypes.h>

#include "game/state.h"
#include "geom/loc.h"
#include "model/targets.h"
#include "render/overlay/legend.h"

#define RADIUS 62.0f
#define RIM 12.0f // which holds the points of the compass
#define OTHER_FLOOR_METRES 5.0f
#define PLAQUE_WIDTH 156.0f

typedef struct dial {
    lf_canvas_t *canvas;
    lf_point_t centre;
    float heading;
} dial_t;

static lf_point_t at(const dial_t *dial, float bearing, float reach)
{
    const float angle = lf_radians(bearing - dial->heading);
    return (lf_point_t){dial->centre.x + reach * sinf(angle), dial->centre.y - reach * cosf(angle)};
}

static void draw_face(const dial_t *dial)
{
    lf_canvas_t *canvas = dial->canvas;
    const lf_point_t centre = dial->centre;
    const lf_rgba_t rule = lf_faded(LF_INK, 0.13f);
    lf_canvas_panel(
        canvas, (lf_rect_t){centre.x - RADIUS, centre.y - RADIUS, 2 * RADIUS, 2 * RADIUS}, RADIUS);
    lf_canvas_circle(canvas, centre, RADIUS - RIM - 2, 1, rule);
    lf_canvas_circle(canvas, centre, (RADIUS - RIM) / 2, 1, rule);
    for (int quarter = 0; quarter < 4; quarter++) {
        const float bearing = 90 * (float)quarter;
        const lf_point_t letter = at(dial, bearing, RADIUS - RIM / 2 - 1);
        const lf_pen_t pen = {quarter ? LF_STYLE_SMALL : LF_STYLE_STRONG,
                              quarter ? LF_INK_FAINT : LF_INK_GOLD, .alignment = LF_ALIGN_CENTRE};
        lf_canvas_span(canvas, letter.x, letter.y, pen, &"NESW"[quarter], 1);
        lf_canvas_line(canvas, at(dial, bearing, 8), at(dial, bearing, RADIUS - RIM - 3), 1, rule);
        lf_canvas_line(canvas, at(dial, bearing + 45, RADIUS - 9),
                       at(dial, bearing + 45, RADIUS - 5), 1, lf_faded(LF_INK, 0.4f));
    }
}

static void draw_blips(const lf_overlay_context_t *context, const dial_t *dial,
                       const lf_position_t *here)
{
    const float range =
        lf_cell_is_indoors(here->cell) ? LF_RADAR_INDOOR_METRES : LF_RADAR_OUTDOOR_METRES;
    LF_MAP_EACH (const lf_scene_object_t, object, &context->scene->objects) {
        const lf_game_object_t *described = lf_game_model_find(context->model, object->id);
        const bool selected = object->id == context->selected;
        const bool hidden = !object->shown || object->traits.state & LF_STATE_HIDDEN ||
                            described->flags & LF_DESCRIPTION_UI_HIDDEN;
        const lf_legend_t legend = lf_legend_of(described);
        if (hidden || object->id == context->scene->player_id || !(legend.notable || selected))
            continue;
        const lf_vec3_t offset = lf_position_delta(here, &object->pose.position);
        const float share = hypotf(offset.x, offset.y) / range;
        if (share > 1)
            continue;
        const lf_point_t blip = at(dial, lf_heading_of(offset), share * (RADIUS - RIM - 2));
        lf_canvas_circle(dial->canvas, blip, 2.4f, 0,
                         lf_faded(legend.colour, fabsf(offset.z) > OTHER_FLOOR_METRES ? 0.45f : 1));
        if (selected)
            lf_canvas_circle(dial->canvas, blip, 5.5f, 1, LF_INK_GOLD);
    }
}

static void draw_plaque(lf_canvas_t *canvas, lf_point_t top, const lf_position_t *here)
{
    const lf_pen_t faint = {LF_STYLE_SMALL, LF_INK_FAINT, .alignment = LF_ALIGN_CENTRE};
    const lf_loc_text_t map = lf_loc_format_map(here->cell);
    lf_canvas_panel(canvas, (lf_rect_t){top.x - PLAQUE_WIDTH / 2, top.y, PLAQUE_WIDTH, 56}, 6);
    lf_canvas_text(canvas, top.x, top.y + 13,
                   (lf_pen_t){LF_STYLE_STRONG, LF_INK, .alignment = LF_ALIGN_CENTRE},
                   *map.text ? map.text : "Indoors");
    lf_canvas_print(canvas, top.x, top.y + 29, faint, "0x%08" PRIX32 "   %d\xC2\xB0", here->cell,
                    (int)lroundf(lf_quat_heading(here->rotation)) % 360);
    lf_canvas_print(canvas, top.x, top.y + 43, faint, "%.1f   %.1f   %.1f", (double)here->origin.x,
                    (double)here->origin.y, (double)here->origin.z);
}

void lf_radar_draw(lf_overlay_context_t *context, const lf_scene_object_t *player)
{
    lf_canvas_t *canvas = &context->canvas;
    const lf_position_t here = lf_shown_position(player, context->now_ns);
    const lf_point_t centre = {roundf(canvas->width - LF_MARGIN - PLAQUE_WIDTH / 2),
                               LF_MARGIN + RADIUS};
    const dial_t dial = {canvas, centre, lf_quat_heading(here.rotation)};
    draw_face(&dial);
    draw_blips(context, &dial, &here);

    const lf_point_t tip = {centre.x, centre.y - 4};
    lf_canvas_line(canvas, tip, (lf_point_t){centre.x - 3.5f, centre.y + 3.5f}, 1.8f, LF_INK);
    lf_canvas_line(canvas, tip, (lf_point_t){centre.x + 3.5f, centre.y + 3.5f}, 1.8f, LF_INK);
    draw_plaque(canvas, (lf_point_t){centre.x, centre.y + RADIUS + 6}, &player->pose.position);
}
