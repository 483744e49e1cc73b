#include "render/panels/items/handling.h"

#include "game/object.h"
#include "render/overlay/labels.h"
#include "render/panels/items/actions.h"
#include "render/panels/request.h"

static const lf_game_object_t *carried(const lf_panel_context_t *context, uint32_t id)
{
    return lf_inventory_find(&context->model->inventory, id);
}

// ---- Widgets

static void handle(lf_panel_context_t *context, lf_ui_touch_t touch, const lf_game_object_t *item)
{
    if (touch.held)
        lf_ui_drag_source((lf_ui_cargo_t){LF_UI_CARGO_ITEM, item->id,
                                          .icon = lf_icon_of_bare_item(context->icons, item)});
    lf_item_tooltip(context, item);
    if (touch.pressed)
        context->selected = item->id;
    if (touch.double_clicked)
        lf_items_use(context, item->id);
    if (touch.right_clicked)
        lf_items_examine(context, item->id);
}

lf_ui_touch_t lf_item_slot(lf_panel_context_t *context, const char *label,
                           const lf_game_object_t *item)
{
    lf_ui_push_id(item ? item->id : 0);
    const lf_ui_touch_t touch = lf_ui_area(label, LF_ITEM_SLOT, LF_ITEM_SLOT);
    lf_ui_pop_id();
    lf_item_draw(context, touch.rect, item);
    if (item && touch.hovered)
        lf_ui_frame(touch.rect, 3, 1, lf_faded(LF_INK_GOLD, 0.7f));
    if (item)
        handle(context, touch, item);
    return touch;
}

lf_ui_touch_t lf_item_row(lf_panel_context_t *context, const lf_game_object_t *item,
                          const char *note, lf_rgba_t note_colour)
{
    lf_ui_push_id(item->id);
    const lf_ui_touch_t touch = lf_ui_row(item->name, LF_ITEM_ROW, item->id == context->selected);
    lf_ui_pop_id();
    lf_item_draw_row(context, touch.rect, item, note, note_colour);
    handle(context, touch, item);
    return touch;
}

// ---- Letting go

// One that has an origin is a shortcut, and not the item itself.
const lf_game_object_t *lf_item_dragged(const lf_panel_context_t *context)
{
    const lf_ui_cargo_t cargo = lf_ui_dragged();
    return cargo.kind == LF_UI_CARGO_ITEM && !cargo.origin ? lf_item_find(context, cargo.id) : NULL;
}

const lf_game_object_t *lf_item_let_go(const lf_panel_context_t *context, lf_rect_t rect)
{
    const lf_game_object_t *item = lf_item_dragged(context);
    lf_ui_cargo_t cargo;
    return item && lf_ui_drop_target(rect, LF_UI_CARGO_ITEM, &cargo) ? item : NULL;
}

static bool wants_a_part(const lf_game_object_t *item)
{
    return item->stack_size > 1 && lf_ui_modifiers() & LF_UI_SHIFT;
}

void lf_item_hand_over(lf_panel_context_t *context, lf_item_request_t request)
{
    const lf_game_object_t *item = lf_item_find(context, request.item);
    if (wants_a_part(item))
        lf_item_request_ask_count(context, request, item->stack_size);
    else
        lf_item_request_send(context, request, 0);
}

void lf_item_move(lf_panel_context_t *context, const lf_game_object_t *item, uint32_t container,
                  size_t place)
{
    const lf_game_model_t *model = context->model;
    const bool is_own = container == model->objects.player_id || carried(context, container);
    const bool is_carried = carried(context, item->id);
    if (!is_carried && (!is_own || lf_offer_find(&model->trade.theirs, item->id)))
        return;
    if (!is_carried && lf_shop_find(&model->shop, item->id)) {
        lf_items_use(context, item->id);
        return;
    }
    if (is_own && wants_a_part(item)) {
        lf_items_split(context, item->id);
        return;
    }
    // What is taken or taken off goes to the front of the first pack that has room.
    if (is_own && (!is_carried || item->location) &&
        (!LF_REQUEST(context, "pick_up", LF_ARGUMENT_ID(item->id)) ||
         container == model->objects.player_id))
        return;
    lf_item_request_send(context, (lf_item_request_t){"put", "Put", item->id, container},
                         (uint32_t)LF_MIN(place, UINT8_MAX));
}

static bool works_on(const lf_game_object_t *tool, const lf_game_object_t *target)
{
    return tool->usable & LF_USABLE_ON_TARGET && tool->target_type & target->type &&
           !tool->valid_locations;
}

bool lf_item_combine(lf_panel_context_t *context, const lf_game_object_t *item,
                     const lf_game_object_t *other)
{
    if (item->id == other->id)
        return true;
    if (!lf_game_model_find(context->model, item->id))
        return false;
    if (item->class_id == other->class_id && lf_game_object_count(other) < other->max_stack_size)
        lf_item_hand_over(context, (lf_item_request_t){"merge", "Merge", item->id, other->id});
    else if (other->capacity && !lf_inventory_takes_pack_slot(item))
        lf_item_move(context, item, other->id, 0);
    else if (carried(context, item->id) && works_on(item, other))
        LF_REQUEST(context, "use", LF_ARGUMENT_ID(item->id), LF_ARGUMENT_ID(other->id));
    else
        return false;
    return true;
}

// ---- The world

// `object` is what is under the mouse, or NULL.
static lf_item_request_t request_over(const lf_panel_context_t *context,
                                      const lf_game_object_t *item, const lf_game_object_t *object)
{
    const lf_game_model_t *model = context->model;
    if (!object)
        return (lf_item_request_t){"drop", "Drop", item->id, 0};
    if (object->id == model->shop.vendor && lf_panel_named(context, "vendor")->shown)
        return (lf_item_request_t){"sell", "Sell", item->id, 0};
    if (object->id == model->trade.partner && model->trade.is_open)
        return (lf_item_request_t){"offer", "Offer", item->id, 0};
    if (object->type & LF_ITEM_TYPE_CREATURE)
        return (lf_item_request_t){"give", "Give", item->id, object->id};
    if (object->id == model->container.id)
        return (lf_item_request_t){"put", "Put", item->id, object->id};
    if (works_on(item, object))
        return (lf_item_request_t){"use", "Use", item->id, object->id};
    return (lf_item_request_t){"drop", "Drop", item->id, 0};
}

static void draw_hint(const lf_panel_context_t *context, lf_item_request_t request)
{
    const lf_game_object_t *target = lf_game_model_find(context->model, request.target);
    char *words = lf_format("%s%s%s", request.word, target ? ": " : "", target ? target->name : "");
    const float width = lf_ui_text_width(LF_STYLE_STRONG, words, strlen(words)) + 14;
    const lf_point_t at = {context->mouse.x, context->mouse.y + 32};
    const lf_rgba_t ground = lf_faded(LF_INK_NIGHT, 0.85f);
    lf_ui_fill((lf_rect_t){at.x - width / 2, at.y - 10, width, 20}, 5, ground, ground);
    lf_ui_draw_text(at.x, at.y, lf_pen_centred(LF_STYLE_STRONG, LF_INK_GOLD), words);
    free(words);
}

void lf_item_watch_world(lf_panel_context_t *context)
{
    const lf_game_object_t *item = lf_item_dragged(context);
    if (!item || !carried(context, item->id) || lf_ui_mouse_is_over_a_window())
        return;
    context->mouse = lf_ui_mouse();
    const lf_item_request_t request =
        request_over(context, item, lf_game_model_find(context->model, lf_labels_pick(context)));
    lf_ui_cargo_t cargo;
    if (!lf_ui_dropped_outside(LF_UI_CARGO_ITEM, &cargo))
        draw_hint(context, request);
    else if (strcmp(request.verb, "put") == 0 || strcmp(request.verb, "use") == 0)
        lf_item_request_send(context, request, 0); // These take no count.
    else
        lf_item_hand_over(context, request);
}
