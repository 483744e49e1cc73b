#include "render/panels/items/doll.h"

#include "game/object.h"
#include "model/equipment.h"
#include "render/panels/items/actions.h"
#include "render/panels/items/handling.h"
#include "render/panels/request.h"

// The locations that wire/messages/object.h has no name for.
enum {
    HEAD = 0x1,
    SHIRT = 0x2,
    HIPS_CLOTH = 0x4,
    UPPER_SLEEVE = 0x8,
    LOWER_SLEEVE = 0x10,
    HANDS = 0x20,
    PANTS = 0x40,
    SHIN_CLOTH = 0x80,
    FEET = 0x100,
    CHEST = 0x200,
    ABDOMEN = 0x400,
    UPPER_ARMS = 0x800,
    LOWER_ARMS = 0x1000,
    UPPER_LEGS = 0x2000,
    LOWER_LEGS = 0x4000,
    NECK = 0x8000,
    LEFT_WRIST = 0x10000,
    RIGHT_WRIST = 0x20000,
    LEFT_FINGER = 0x40000,
    RIGHT_FINGER = 0x80000,
    TRINKET = 0x4000000,
    CLOAK = 0x8000000,
    FIRST_SIGIL = 0x10000000,

    COLUMNS = 4,
};

typedef struct slot {
    const char *name, *short_name;
    uint32_t locations;
} slot_t;

// clang-format off
static const slot_t slots[] = {
    {"Neck", "Neck", NECK},                 {"Head", "Head", HEAD},                    {"Cloak", "Cloak", CLOAK},            {"Trinket", "Trink.", TRINKET},
    {"Shirt", "Shirt", SHIRT},              {"Upper arms", "Arms", UPPER_ARMS},        {"Chest", "Chest", CHEST},            {"Blue sigil", "Sigil", FIRST_SIGIL},
    {"Right wrist", "Wrist", RIGHT_WRIST},  {"Lower arms", "Cuffs", LOWER_ARMS},       {"Abdomen", "Waist", ABDOMEN},        {"Left wrist", "Wrist", LEFT_WRIST},
    {"Right finger", "Ring", RIGHT_FINGER}, {"Hands", "Hands", HANDS},                 {"Upper legs", "Legs", UPPER_LEGS},   {"Left finger", "Ring", LEFT_FINGER},
    {"Pants", "Pants", PANTS},              {"Feet", "Feet", FEET},                    {"Lower legs", "Shins", LOWER_LEGS},  {"Yellow sigil", "Sigil", FIRST_SIGIL << 1},
    {"Ammunition", "Ammo", LF_LOCATION_AMMUNITION}, {"Main hand", "Main", LF_LOCATION_MAIN_HAND}, {"Off hand", "Off", LF_LOCATION_SHIELD}, {"Red sigil", "Sigil", FIRST_SIGIL << 2},
};

// The right half of the figure, in points from the top of its middle. A part at 0 spans both.
static const struct {
    lf_rect_t rect;
    float corner;
    uint32_t cloth, armor;
} parts[] = {
    {{0, 8, 10, 24},       10, 0,            HEAD},
    {{0, 36, 15, 38},      6,  SHIRT,        CHEST},
    {{0, 75.5f, 13, 22},   4,  HIPS_CLOTH,   ABDOMEN},
    {{16.5f, 38, 9, 33},   4.5f, UPPER_SLEEVE, UPPER_ARMS},
    {{18.5f, 72.5f, 8, 28}, 4, LOWER_SLEEVE, LOWER_ARMS},
    {{19, 102, 8, 11},     4,  0,            HANDS},
    {{1, 99, 12, 41},      5,  PANTS,        UPPER_LEGS},
    {{2, 141.5f, 10, 38},  4.5f, SHIN_CLOTH, LOWER_LEGS},
    {{2, 181, 14, 9},      4,  0,            FEET},
};
// clang-format on

static uint32_t worn_locations(const lf_inventory_t *inventory)
{
    uint32_t locations = 0;
    LF_MAP_EACH (const lf_game_object_t, item, &inventory->items)
        locations |= item->location;
    return locations;
}

// Each part has the colour of armour, of cloth, or of nothing.
static void draw_figure(lf_point_t top, uint32_t worn)
{
    for (size_t i = 0; i < LF_COUNT(parts); i++) {
        lf_rgba_t colour = lf_faded(LF_INK_FAINT, 0.26f);
        if (worn & (parts[i].armor | parts[i].cloth))
            colour = worn & parts[i].armor ? (lf_rgba_t){196, 206, 222, 255}
                                           : (lf_rgba_t){178, 140, 84, 255};
        const lf_rect_t part = parts[i].rect;
        const bool is_pair = part.x > 0;
        const lf_rect_t left = {top.x - part.x - part.width, top.y + part.y,
                                part.width * (is_pair ? 1 : 2), part.height};
        lf_ui_fill(left, parts[i].corner, colour, lf_faded(colour, 0.65f));
        if (is_pair)
            lf_ui_fill((lf_rect_t){top.x + part.x, left.y, part.width, part.height},
                       parts[i].corner, colour, lf_faded(colour, 0.65f));
    }
}

// With no locations it goes wherever it fits.
static void equip(lf_panel_context_t *context, const lf_game_object_t *item, uint32_t locations)
{
    if (item->location & locations || (item->location && !locations))
        return;
    if (!lf_game_model_find(context->model, item->id)) {
        lf_tell_user(context, LF__CHAT_LINE__KIND__FAILURE, "You must buy that first.");
        return;
    }
    if ((item->location || !lf_inventory_find(&context->model->inventory, item->id)) &&
        !LF_REQUEST(context, "pick_up", LF_ARGUMENT_ID(item->id)))
        return;
    lf_item_request_send(context, (lf_item_request_t){"wield", "Wield", item->id, 0}, locations);
}

static void draw_slot(lf_panel_context_t *context, const slot_t *slot, uint32_t worn)
{
    const lf_game_object_t *item =
        worn & slot->locations ? lf_equipment_wielded(&context->model->inventory, slot->locations)
                               : NULL;
    char label[128];
    snprintf(label, sizeof label, "%s%s%s", slot->name, item ? ": " : "", item ? item->name : "");
    const lf_rect_t rect = lf_item_slot(context, label, item).rect;
    if (!item) {
        lf_ui_tooltip(slot->name);
        lf_ui_draw_text(rect.x + rect.width / 2, rect.y + rect.height / 2,
                        lf_pen_centred(LF_STYLE_SMALL, lf_faded(LF_INK_FAINT, 0.5f)),
                        slot->short_name);
    }
    const lf_game_object_t *dragged = lf_item_dragged(context);
    const bool fits = dragged && lf_equipment_fit(dragged, slot->locations);
    if (fits)
        lf_ui_frame(rect, 3, 2, LF_INK_GREEN);
    if (dragged && (fits || item) && lf_item_let_go(context, rect) &&
        !(item && lf_item_combine(context, dragged, item)))
        equip(context, dragged, fits ? slot->locations : 0);
}

void lf_doll_draw(lf_panel_context_t *context)
{
    const lf_rect_t room = lf_ui_room(), all = {room.x, room.y, LF_DOLL_WIDTH, LF_DOLL_HEIGHT};
    const uint32_t worn = worn_locations(&context->model->inventory);
    lf_ui_begin_group();
    const float between = LF_DOLL_WIDTH - COLUMNS * LF_ITEM_PITCH + 3;
    lf_ui_move_to((lf_point_t){all.x + 2 * LF_ITEM_PITCH, all.y});
    const lf_ui_touch_t figure = lf_ui_area("Figure", between - 3, all.height);
    lf_ui_tooltip("You. Drop something here to wear or wield it, or to use it on yourself.");
    draw_figure((lf_point_t){all.x + all.width / 2, all.y + 8}, worn);
    if (figure.pressed || figure.right_clicked)
        context->selected = context->scene->player_id;
    if (figure.right_clicked)
        lf_items_examine(context, context->selected);

    for (size_t i = 0; i < LF_COUNT(slots); i++) {
        const size_t column = i % COLUMNS, row = i / COLUMNS;
        lf_ui_move_to(
            (lf_point_t){all.x + (float)column * LF_ITEM_PITCH + (column < 2 ? 0 : between),
                         all.y + (float)row * LF_ITEM_PITCH});
        draw_slot(context, &slots[i], worn);
    }
    lf_ui_end_group();

    const lf_game_object_t *item = lf_item_let_go(context, all);
    if (item && item->valid_locations)
        equip(context, item, 0);
    else if (item && item->usable & LF_USABLE_ON_TARGET)
        LF_REQUEST(context, "use", LF_ARGUMENT_ID(item->id),
                   LF_ARGUMENT_ID(context->scene->player_id));
    else if (item && lf_inventory_find(&context->model->inventory, item->id))
        lf_items_use(context, item->id);
}
