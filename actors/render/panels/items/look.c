#include "render/panels/items/look.h"

#include <ctype.h>
#include <inttypes.h>

#include "base/text.h"
#include "model/item_names.h"

#define SLACK_METRES 2.0f // as the pilot has
#define CORNER 3.0f

const lf_game_object_t *lf_item_find(const lf_panel_context_t *context, uint32_t id)
{
    const lf_game_object_t *object = lf_game_model_find(context->model, id);
    const lf_ware_t *ware = object ? NULL : lf_shop_find(&context->model->shop, id);
    return ware ? &ware->item : object;
}

bool lf_item_is_at_hand(const lf_panel_context_t *context, uint32_t id)
{
    const lf_game_object_t *item = lf_item_find(context, id);
    return item && (item->holder || lf_offer_find(&context->model->trade.theirs, id));
}

float lf_item_metres_to(const lf_panel_context_t *context, uint32_t id)
{
    const lf_scene_object_t *player = lf_scene_player(context->scene);
    const lf_scene_object_t *object = lf_scene_find(context->scene, id);
    return player && object && object->shown
               ? lf_position_distance(&player->pose.position, &object->pose.position)
               : INFINITY;
}

float lf_item_reach(const lf_panel_context_t *context, uint32_t id)
{
    const lf_game_object_t *object = lf_game_model_find(context->model, id);
    return object ? lf_item_metres_to(context, id) + object->use_radius + SLACK_METRES : 0;
}

float lf_item_least_reach(const lf_panel_context_t *context, uint32_t id)
{
    const lf_game_object_t *object = lf_game_model_find(context->model, id);
    return object ? 2 * object->use_radius + SLACK_METRES : 0;
}

lf_rgba_t lf_item_colour(const lf_game_object_t *item)
{
    return item->ui_effects ? LF_INK_BLUE : LF_INK;
}

// At most four characters.
static void draw_count(lf_rect_t rect, uint32_t count)
{
    char text[16];
    snprintf(text, sizeof text, count < 10000 ? "%" PRIu32 : "%" PRIu32 "k",
             count < 10000 ? count : count / 1000);
    const float width = lf_ui_text_width(LF_STYLE_SMALL, text, strlen(text)) + 3;
    const float right = rect.x + rect.width - 1, bottom = rect.y + rect.height - 1;
    const lf_rgba_t shade = lf_faded(LF_INK_NIGHT, 0.72f);
    lf_ui_fill((lf_rect_t){right - width, bottom - 11, width, 11}, 2, shade, shade);
    lf_ui_draw_text(right - 1, bottom - 6,
                    (lf_pen_t){LF_STYLE_SMALL, LF_INK, .alignment = LF_ALIGN_RIGHT}, text);
}

static void draw_picture(lf_panel_context_t *context, lf_rect_t rect, const lf_game_object_t *item)
{
    const lf_ui_cargo_t cargo = lf_ui_dragged();
    const bool is_dragged = cargo.kind == LF_UI_CARGO_ITEM && cargo.id == item->id;
    const lf_ui_icon_t icon = lf_icon_of_item(context->icons, item);
    lf_ui_draw_icon(rect, icon, is_dragged ? 0.35f : 1);
    if (icon.right > 0)
        return;
    lf_ui_fill(rect, CORNER, (lf_rgba_t){72, 82, 104, 255}, (lf_rgba_t){44, 50, 66, 255});
    lf_ui_draw_span(rect.x + rect.width / 2, rect.y + rect.height / 2,
                    lf_pen_centred(LF_STYLE_SMALL, LF_INK), item->name,
                    lf_ui_text_fit(LF_STYLE_SMALL, item->name, strlen(item->name), rect.width - 4));
}

void lf_item_draw(lf_panel_context_t *context, lf_rect_t rect, const lf_game_object_t *item)
{
    lf_ui_fill(rect, CORNER, (lf_rgba_t){0, 0, 0, 130}, (lf_rgba_t){20, 26, 38, 130});
    lf_ui_frame(rect, CORNER, 1, lf_faded(LF_INK_FAINT, 0.18f));
    if (!item)
        return;
    const lf_rect_t inner = {rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2};
    draw_picture(context, inner, item);
    if (item->stack_size > 1)
        draw_count(rect, item->stack_size);
    if (item->max_uses && item->uses < item->max_uses)
        lf_ui_draw_bar((lf_rect_t){inner.x + 1, inner.y + inner.height - 4, inner.width - 2, 3},
                       (float)item->uses / item->max_uses, LF_INK_GREEN);
    if (item->id == context->selected)
        lf_ui_frame(rect, CORNER, 2, LF_INK_GOLD);
}

void lf_item_draw_row(lf_panel_context_t *context, lf_rect_t rect, const lf_game_object_t *item,
                      const char *note, lf_rgba_t note_colour)
{
    const float side = rect.height - 4, middle = rect.y + rect.height / 2;
    const float left = rect.x + side + 9, right = rect.x + rect.width - 5;
    draw_picture(context, (lf_rect_t){rect.x + 2, rect.y + 2, side, side}, item);
    lf_ui_draw_text(right, middle,
                    (lf_pen_t){LF_STYLE_BODY, note_colour, .alignment = LF_ALIGN_RIGHT}, note);

    char count[40] = "";
    if (item->stack_size > 1)
        snprintf(count, sizeof count, "%s \u00D7 ", lf_grouped(item->stack_size).text);
    const float indent = lf_ui_text_width(LF_STYLE_BODY, count, strlen(count));
    const float room =
        right - left - indent - lf_ui_text_width(LF_STYLE_BODY, note, strlen(note)) - 4;
    lf_ui_draw_text(left, middle, (lf_pen_t){LF_STYLE_BODY, .colour = LF_INK_GOLD}, count);
    lf_ui_draw_text(left + indent, middle,
                    (lf_pen_t){LF_STYLE_BODY, lf_item_colour(item), .max_width = fmaxf(room, 1)},
                    item->name);
}

void lf_item_tooltip(const lf_panel_context_t *context, const lf_game_object_t *item)
{
    if (!lf_ui_begin_tooltip())
        return;
    const lf_pen_t faint = {LF_STYLE_SMALL, .colour = LF_INK_FAINT};
    const char *material = lf_material_name(item->material), *type = lf_item_type_name(item->type);
    lf_ui_text((lf_pen_t){LF_STYLE_STRONG, .colour = lf_item_colour(item)}, item->name);
    lf_ui_print(faint, "%c%s%s%s", toupper(type[0]), type + 1, material ? ", " : "",
                material ? material : "");
    if (item->max_stack_size > 1)
        lf_ui_fact("Number", LF_INK, "%s", lf_grouped(lf_game_object_count(item)).text);
    if (item->max_uses)
        lf_ui_fact("Uses", LF_INK, "%u / %u", item->uses, item->max_uses);
    if (item->workmanship > 0)
        lf_ui_fact("Workmanship", LF_INK, "%.3g", (double)item->workmanship);
    lf_ui_fact("Value", LF_INK, "%s", lf_grouped(item->value).text);
    lf_ui_fact("Burden", LF_INK, "%s", lf_grouped(item->burden).text);
    if (lf_panel_named(context, "vendor")->shown &&
        lf_inventory_find(&context->model->inventory, item->id)) {
        const uint32_t worth =
            lf_shop_worth(&context->model->shop, item, lf_game_object_count(item));
        lf_ui_fact("Sells for", LF_INK_GOLD, "%s", worth ? lf_grouped(worth).text : "nothing here");
    }
    lf_ui_end_tooltip();
}

void lf_item_say_empty(const char *words)
{
    lf_ui_space(1, 8);
    lf_ui_text(lf_pen_centred(LF_STYLE_BODY, LF_INK_FAINT), words);
}
