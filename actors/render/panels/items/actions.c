#include "render/panels/items/actions.h"

#include "game/object.h"
#include "render/panels/items/aiming.h"
#include "render/panels/items/appraisal.h"
#include "render/panels/items/count.h"
#include "render/panels/items/look.h"
#include "render/panels/request.h"

typedef enum use {
    USE,
    TAKE,
    WIELD,
    WEAR,
    TAKE_OFF,
    READ,
    OPEN,
    SHOP,
    TRADE,
    BUY,
    CLOSE,
    AIM,
    SALVAGE,
    SHOW_PACK,
    EXAMINE,
} use_t;

static const struct {
    const char *word, *verb;
} uses[] = {
    [USE] = {"Use", "use"},
    [TAKE] = {"Take", "pick_up"},
    [WIELD] = {"Wield", "wield"},
    [WEAR] = {"Wear", "wield"},
    [TAKE_OFF] = {"Unequip", "unwield"},
    [READ] = {"Read", "read"},
    [OPEN] = {"Open", "open"},
    [SHOP] = {"Shop", "shop"},
    [TRADE] = {"Trade", "trade"},
    [BUY] = {"Buy", "buy"},
    [CLOSE] = {"Close", NULL},
    [AIM] = {"Use", NULL},
    [SALVAGE] = {"Salvage", NULL},
    [SHOW_PACK] = {"Open", NULL},
    [EXAMINE] = {"Examine", NULL},
};

static use_t use_of_carried(const lf_game_object_t *item)
{
    const bool takes_target = item->usable & LF_USABLE_ON_TARGET && item->target_type;
    if (item->class_id == LF_UST_CLASS)
        return SALVAGE;
    if (item->capacity)
        return SHOW_PACK;
    if (item->valid_locations && !item->location)
        return item->valid_locations & (LF_LOCATION_HANDS | LF_LOCATION_AMMUNITION) ? WIELD : WEAR;
    if (takes_target)
        return AIM;
    if (item->location)
        return TAKE_OFF;
    return item->flags & LF_DESCRIPTION_BOOK ? READ : USE;
}

static use_t use_of(const lf_panel_context_t *context, const lf_game_object_t *object)
{
    const lf_game_model_t *model = context->model;
    if (lf_inventory_find(&model->inventory, object->id))
        return use_of_carried(object);
    if (lf_shop_find(&model->shop, object->id))
        return BUY;
    if (object->id == model->objects.player_id || lf_offer_find(&model->trade.theirs, object->id))
        return EXAMINE;
    if (object->kind == LF_OBJECT_ITEM)
        return TAKE;
    if (object->kind == LF_OBJECT_VENDOR)
        return SHOP;
    if (object->kind == LF_OBJECT_PLAYER)
        return TRADE;
    if (object->type & LF_ITEM_TYPE_CONTAINER)
        return object->id == model->container.id && lf_panel_named(context, "container")->shown
                   ? CLOSE
                   : OPEN;
    return object->flags & LF_DESCRIPTION_BOOK ? READ : USE;
}

const char *lf_items_use_word(const lf_panel_context_t *context, const lf_game_object_t *object)
{
    return uses[use_of(context, object)].word;
}

// NULL, having said so, if there is none.
static const lf_game_object_t *find(lf_panel_context_t *context, uint32_t id)
{
    const lf_game_object_t *object = lf_item_find(context, id);
    if (!object)
        lf_tell_user(context, LF__CHAT_LINE__KIND__FAILURE, "Select something first.");
    return object;
}

void lf_items_use(lf_panel_context_t *context, uint32_t id)
{
    const lf_game_object_t *object = find(context, id);
    if (!object)
        return;
    const use_t use = use_of(context, object);
    if (use == OPEN)
        lf_panel_show(context, "container");
    if (uses[use].verb) {
        LF_REQUEST(context, uses[use].verb, LF_ARGUMENT_ID(id));
    } else if (use == AIM) {
        lf_aiming_begin(context, id);
    } else if (use == EXAMINE) {
        lf_items_examine(context, id);
    } else if (use == CLOSE) {
        lf_panel_shut(context, "container");
    } else {
        context->selected = id; // The packs show the one that is selected.
        lf_panel_show(context, "packs");
        if (use == SALVAGE)
            lf_panel_show(context, "salvage");
    }
}

void lf_items_examine(lf_panel_context_t *context, uint32_t id)
{
    if (find(context, id))
        lf_appraisal_panel_show(context, id);
}

void lf_items_pick_up(lf_panel_context_t *context, uint32_t id)
{
    if (find(context, id))
        LF_REQUEST(context, "pick_up", LF_ARGUMENT_ID(id));
}

void lf_items_split(lf_panel_context_t *context, uint32_t id)
{
    const lf_game_object_t *stack = find(context, id);
    if (stack && stack->stack_size > 1 && lf_game_model_find(context->model, id))
        lf_item_request_ask_count(context, (lf_item_request_t){"split", "Split", id, 0},
                                  stack->stack_size - 1);
    else if (stack)
        lf_tell_user(context, LF__CHAT_LINE__KIND__FAILURE, "That is no stack that can be split.");
}
