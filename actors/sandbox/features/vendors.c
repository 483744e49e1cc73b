#include "sandbox/features/vendors.h"

#include "game/price.h"
#include "sandbox/content/vendors.h"
#include "sandbox/core/approach.h"
#include "sandbox/core/broadcast.h"
#include "sandbox/core/use.h"
#include "sandbox/core/visibility.h"
#include "sandbox/core/world.h"
#include "sandbox/features/appraisal.h"
#include "sandbox/features/inventory.h"
#include "sandbox/features/trading.h"
#include "sandbox/features/wielding.h"

#define TURN_DEGREES_PER_SECOND 90.0f
#define RESALE_NS (300 * LF_SECOND)
#define AHEAD_METRES 2.0f

typedef struct vendor {
    lf_sb_entity_t entity;
    const lf_sb_vendor_template_t *template;
    lf_sb_items_t stock; // empty until its first customer
    size_t samples;      // at the start of that; the rest are for resale, the oldest first
    LF_ARRAY(uint64_t) sold_ns;
} vendor_t;

typedef struct player_state {
    uint32_t vendor;  // that it last used
    lf_timer_t timer; // while that turns
} player_state_t;

static const lf_sb_kind_t vendor_kind;
extern const lf_sb_feature_t lf_sb_vendors_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_vendors_feature);
}

// NULL unless the player sees a vendor with this id.
static vendor_t *find_vendor(const lf_sb_player_t *player, uint32_t id)
{
    lf_sb_entity_t *entity = lf_sb_entity_find(player->entity.sandbox, id);
    return lf_sb_visibility_sees(player, id) && entity->kind == &vendor_kind ? (vendor_t *)entity
                                                                             : NULL;
}

// ---- The stock

const lf_sb_items_t *lf_sb_vendor_stock(const lf_sb_entity_t *entity)
{
    return entity->kind == &vendor_kind ? &((const vendor_t *)entity)->stock : NULL;
}

static void shelve(vendor_t *vendor, lf_sb_item_t *item)
{
    item->container = vendor->entity.id;
    LF_ARRAY_PUSH(&vendor->stock, item);
    LF_ARRAY_PUSH(&vendor->sold_ns, lf_sb_now(vendor->entity.sandbox));
}

static lf_sb_item_t *unshelve(vendor_t *vendor, size_t index)
{
    lf_sb_item_t *item = vendor->stock.items[index];
    LF_ARRAY_REMOVE(&vendor->stock, index, 1);
    LF_ARRAY_REMOVE(&vendor->sold_ns, index, 1);
    return item;
}

// The stock's count if it is not there.
static size_t index_of(const vendor_t *vendor, uint32_t id)
{
    size_t index = 0;
    while (index < vendor->stock.count && vendor->stock.items[index]->entity.id != id)
        index++;
    return index;
}

static void restock(vendor_t *vendor)
{
    lf_sandbox_t *sandbox = vendor->entity.sandbox;
    const uint32_t *wares = vendor->template->wares;
    if (!vendor->stock.count) {
        for (; vendor->samples < LF_SB_VENDOR_WARES && wares[vendor->samples]; vendor->samples++)
            shelve(vendor, lf_sb_item_of_class(sandbox, wares[vendor->samples], 1));
    }
    while (vendor->stock.count > vendor->samples &&
           (vendor->stock.count > LF_SANDBOX_MAX_STOCK ||
            lf_sb_now(sandbox) - vendor->sold_ns.items[vendor->samples] >= RESALE_NS))
        lf_sb_item_destroy(unshelve(vendor, vendor->samples));
}

static uint32_t currency_of(const vendor_t *vendor)
{
    return vendor->template->currency ? vendor->template->currency : LF_SB_CLASS_COINS;
}

// Gives how long that takes.
static uint64_t turn_to(vendor_t *vendor, const lf_sb_player_t *player)
{
    lf_position_t *here = &vendor->entity.position;
    const float heading = lf_heading_of(lf_position_delta(here, &player->entity.position));
    const float degrees = lf_heading_turn(lf_quat_heading(here->rotation), heading);
    const lf_wire_movement_t turn = {
        .movement_type = LF_WIRE_TURN_TO_OBJECT,
        .style = (uint16_t)LF_STYLE_NON_COMBAT,
        .move_to = {.target = player->entity.id, .params = LF_SB_USUAL_MOVE_PARAMS, .speed = 1},
    };
    lf_sb_broadcast_motion(&vendor->entity, &turn, false);
    vendor->entity.movement = lf_sb_plain_movement(LF_COMMAND_READY);
    here->rotation = lf_quat_from_heading(heading);
    return lf_duration(fabsf(degrees) / TURN_DEGREES_PER_SECOND);
}

// As on ACE, the count of another currency includes what has just been `spent`.
static void show_stock(vendor_t *vendor, const lf_sb_player_t *player, uint32_t spent)
{
    const lf_sb_vendor_template_t *template = vendor->template;
    restock(vendor);
    lf_wire_ware_t *wares = lf_alloc(vendor->stock.count * sizeof *wares);
    for (size_t i = 0; i < vendor->stock.count; i++) {
        const lf_sb_item_t *item = vendor->stock.items[i];
        wares[i] = (lf_wire_ware_t){i < vendor->samples ? LF_ENDLESS_SUPPLY : 1, item->entity.id,
                                    lf_sb_item_weenie(item)};
    }
    const lf_msg_vendor_info_t info = {
        .vendor = vendor->entity.id,
        .item_types = template->item_types,
        .max_value = INT32_MAX,
        .magic = true,
        .buy_rate = template->buy_rate,
        .sell_rate = template->sell_rate,
        .currency = template->currency,
        .currency_count =
            template->currency ? lf_sb_inventory_count(player, template->currency) + spent : 0,
        .currency_name = template->currency_name,
        .items = {wares, (uint32_t)vendor->stock.count},
    };
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_VENDOR_INFO, .vendor_info = info});
    free(wares);
    turn_to(vendor, player);
}

// ---- Opening the shop

static void on_turned(void *context, LF_UNUSED uint32_t client)
{
    const lf_sb_player_t *player = context;
    vendor_t *vendor = find_vendor(player, state_of(player)->vendor);
    if (!vendor)
        return;
    show_stock(vendor, player, 0);
    const lf_msg_hear_t words = {vendor->template->greeting, vendor->entity.name, vendor->entity.id,
                                 LF_CHAT_TELL, .target = player->entity.id};
    if (words.text)
        lf_sb_send(player->connection, (lf_msg_t){LF_MSG_HEAR_TELL, .hear = words});
}

static void use(lf_sb_entity_t *entity, lf_sb_player_t *player)
{
    state_of(player)->vendor = entity->id;
    lf_timer_after(&state_of(player)->timer, turn_to((vendor_t *)entity, player) + LF_MILLISECOND);
    lf_sb_use_finish(player);
}

static lf_sb_result_t on_identify(lf_sb_player_t *player, const lf_msg_t *message)
{
    const vendor_t *vendor = find_vendor(player, state_of(player)->vendor);
    const lf_sb_item_t *item = vendor && lf_sb_approach_in_reach(player, &vendor->entity)
                                   ? lf_sb_items_find(&vendor->stock, message->use.target)
                                   : NULL;
    if (!item)
        return LF_SB_PASS;
    lf_sb_appraisal_send_item(player, item);
    return LF_SB_DONE;
}

// ---- Buying and selling

// `words` may be NULL.
static void refuse(lf_sb_player_t *player, const char *words, lf_weenie_error_t error)
{
    if (words)
        lf_sb_send_warning(player->connection, words);
    lf_sb_item_refuse(player, player->entity.id, LF_WEENIE_ERROR_NONE);
    lf_sb_use_done(player, error);
}

// NULL, having refused the request, if the player cannot deal.
static vendor_t *begin_deal(lf_sb_player_t *player, const lf_msg_t *message)
{
    vendor_t *vendor = find_vendor(player, message->deal.vendor);
    if (lf_sb_player_is_busy(player))
        refuse(player, NULL, LF_WEENIE_ERROR_TOO_BUSY);
    else if (message->type == LF_MSG_BUY && lf_sb_trading_partner(player))
        refuse(player, NULL, LF_WEENIE_ERROR_IN_A_TRADE);
    else if (!vendor)
        refuse(player, NULL, LF_WEENIE_ERROR_NO_OBJECT);
    else
        return vendor;
    return NULL;
}

typedef struct bill {
    uint64_t price, slots, pack_slots;
} bill_t;

static void add_to_bill(bill_t *bill, const vendor_t *vendor, const lf_sb_item_t *sample,
                        uint32_t count)
{
    const lf_sb_item_template_t *ware = sample->template;
    const uint32_t full = ware->max_stack_size, stacks = count / full, rest = count % full;
    const float rate = vendor->template->sell_rate;
    bill->price += (uint64_t)stacks * lf_price_asked(rate, ware->item_type, ware->value * full) +
                   (rest ? lf_price_asked(rate, ware->item_type, ware->value * rest) : 0);
    *(lf_sb_item_is_pack(sample) ? &bill->pack_slots : &bill->slots) += stacks + (rest > 0);
}

// It is all or nothing, but an id that is not for sale is skipped.
static lf_sb_result_t on_buy(lf_sb_player_t *player, const lf_msg_t *message)
{
    vendor_t *vendor = begin_deal(player, message);
    if (!vendor)
        return LF_SB_DONE;
    bill_t bill = {0};
    bool is_valid = true;
    LF_ARRAY_EACH (const lf_wire_order_t, order, &message->deal.items) {
        const size_t index = index_of(vendor, order->id);
        is_valid &= order->amount > 0;
        if (is_valid && index < vendor->stock.count)
            add_to_bill(&bill, vendor, vendor->stock.items[index],
                        index < vendor->samples ? (uint32_t)order->amount : 1);
    }
    const char *words = NULL;
    if (!is_valid)
        words = "Invalid amount";
    else if (bill.slots > lf_sb_inventory_room(player))
        words = "You do not have enough pack space to buy that!";
    else if (bill.pack_slots > lf_sb_inventory_room_for_packs(player))
        words = "You do not have enough container slots to buy that!";
    if (words || bill.price > lf_sb_inventory_count(player, currency_of(vendor))) {
        refuse(player, words, LF_WEENIE_ERROR_NONE);
        return LF_SB_DONE;
    }

    lf_sb_inventory_spend(player, currency_of(vendor), (uint32_t)bill.price);
    LF_ARRAY_EACH (const lf_wire_order_t, order, &message->deal.items) {
        const size_t index = index_of(vendor, order->id);
        if (index < vendor->samples)
            lf_sb_inventory_grant(player, vendor->template->wares[index], (uint32_t)order->amount);
        else if (index < vendor->stock.count)
            lf_sb_inventory_receive(player, unshelve(vendor, index));
    }
    lf_sb_send(player->connection, lf_sb_entity_sound(&player->entity, LF_SOUND_PICK_UP));
    show_stock(vendor, player, (uint32_t)bill.price);
    lf_sb_use_finish(player);
    return LF_SB_DONE;
}

static bool has_contents(const lf_sb_player_t *player, const lf_sb_item_t *pack)
{
    LF_ARRAY_EACH (lf_sb_item_t *, item, lf_sb_inventory_of(player)) {
        if ((*item)->container == pack->entity.id)
            return true;
    }
    return false;
}

// False, having said why, if the vendor does not buy it.
static bool buys(const vendor_t *vendor, const lf_sb_player_t *player, const lf_sb_item_t *item)
{
    const bool is_choosy = !vendor->template->takes_anything;
    const char *before = "", *after;
    if (!(item->template->item_type & vendor->template->item_types) ||
        (is_choosy && item->template->unsellable)) {
        after = "is unsellable.";
    } else if (is_choosy && !item->template->value) {
        after = "has no value and cannot be sold.";
    } else if (lf_sb_trading_offers(player, item->entity.id) || has_contents(player, item)) {
        before = "You cannot sell that! ";
        after = has_contents(player, item) ? "must be empty." : "is currently being traded.";
    } else {
        return true;
    }
    char *words =
        lf_format("%sThe %s%s %s", before, item->entity.name, item->count > 1 ? "s" : "", after);
    lf_sb_send_warning(player->connection, words);
    free(words);
    return false;
}

static void take(vendor_t *vendor, lf_sb_player_t *player, lf_sb_item_t *item)
{
    const lf_sb_item_template_t *template = item->template;
    lf_sb_wielding_remove(player, item);
    lf_sb_inventory_remove(player, item);
    lf_sb_inventory_send_totals(player, item);
    item->container = vendor->entity.id;
    lf_sb_item_send_in_container(player, item, 0);
    if (template->max_stack_size > 1 || template->uses || template->attuned)
        lf_sb_item_destroy(item);
    else
        shelve(vendor, item);
}

// It goes item by item, and takes each stack whole.
static lf_sb_result_t on_sell(lf_sb_player_t *player, const lf_msg_t *message)
{
    vendor_t *vendor = begin_deal(player, message);
    if (!vendor)
        return LF_SB_DONE;
    lf_sb_items_t sold = {0};
    uint32_t payment = 0;
    LF_ARRAY_EACH (const lf_wire_order_t, order, &message->deal.items) {
        lf_sb_item_t *item = lf_sb_inventory_find(player, order->id);
        if (!item || lf_sb_items_find(&sold, order->id) || order->amount < 1 ||
            (uint32_t)order->amount > item->count || !buys(vendor, player, item))
            continue;
        LF_ARRAY_PUSH(&sold, item);
        payment += lf_price_paid(vendor->template->buy_rate, item->template->item_type,
                                 lf_sb_item_value(item));
    }
    const lf_sb_item_template_t *coins = lf_sb_table_find(&lf_sb_item_templates, LF_SB_CLASS_COINS);
    if (!sold.count) {
        refuse(player, NULL, LF_WEENIE_ERROR_NONE);
    } else if (payment > lf_sb_inventory_room(player) * coins->max_stack_size) {
        refuse(player, "You do not have enough free pack space to sell that!",
               LF_WEENIE_ERROR_NONE);
    } else {
        restock(vendor);
        LF_ARRAY_EACH (lf_sb_item_t *, item, &sold)
            take(vendor, player, *item);
        show_stock(vendor, player, 0);
        lf_sb_inventory_grant(player, LF_SB_CLASS_COINS, payment);
        lf_sb_send(player->connection, lf_sb_entity_sound(&player->entity, LF_SOUND_PICK_UP));
        lf_sb_use_finish(player);
    }
    LF_ARRAY_FREE(&sold);
    return LF_SB_DONE;
}

// ---- The feature

static lf_sb_entity_t *create(lf_sandbox_t *sandbox, const lf_sb_template_t *template,
                              LF_UNUSED uint32_t count, const lf_position_t *position)
{
    vendor_t *vendor = lf_alloc(sizeof *vendor);
    vendor->entity = lf_sb_entity_make(sandbox, &vendor_kind, template, LF_SB_STATIC_ID);
    vendor->entity.state = LF_STATE_REPORT_COLLISIONS; // It stays where the server has it.
    vendor->entity.position = *position;
    vendor->entity.movement = lf_sb_plain_movement(LF_COMMAND_READY);
    vendor->template = (const lf_sb_vendor_template_t *)template;
    lf_sb_world_add(&vendor->entity);
    return &vendor->entity;
}

static void release(lf_sb_entity_t *entity)
{
    vendor_t *vendor = (vendor_t *)entity;
    lf_sb_items_destroy(&vendor->stock);
    LF_ARRAY_FREE(&vendor->sold_ns);
}

static const lf_sb_kind_t vendor_kind = {
    .sent_class_id = 410,
    .item_type = LF_ITEM_TYPE_CREATURE,
    .description_flags = LF_DESCRIPTION_STUCK | LF_DESCRIPTION_VENDOR,
    .use_radius = 3.0f,
    .blocks_creatures = true,
    .templates = &lf_sb_vendor_templates,
    .create = create,
    .use = use,
    .release = release,
};

// Where there is nothing to stand on ahead, it shares the player's place.
static lf_sb_result_t run_vendor(lf_sb_player_t *player, LF_UNUSED const char *arguments)
{
    lf_sandbox_t *sandbox = player->entity.sandbox;
    lf_position_t ahead;
    const lf_sb_ground_t ground = lf_sb_entity_ahead(&player->entity, AHEAD_METRES, &ahead)
                                      ? lf_sb_geometry_support(&sandbox->geometry, &ahead)
                                      : LF_SB_GROUND_NONE;
    if (ground == LF_SB_GROUND_LOADING)
        return LF_SB_WAIT;
    if (!lf_sb_world_create(sandbox, LF_SB_CLASS_TRADER, 1,
                            ground == LF_SB_GROUND_FOUND ? &ahead : &player->entity.position))
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "There is no room for it.");
    return LF_SB_DONE;
}

static void on_enter(lf_sb_player_t *player)
{
    state_of(player)->timer = lf_timer(player->entity.sandbox->actor, on_turned, player, 0);
}

static void free_state(void *state)
{
    lf_timer_cancel(&((player_state_t *)state)->timer);
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_BUY, .in_world = on_buy},
    {LF_MSG_SELL, .in_world = on_sell},
    {LF_MSG_IDENTIFY_OBJECT, .in_world = on_identify},
};
static const lf_sb_command_t commands[] = {{"vendor", run_vendor}};
static const lf_sb_kind_t *const kinds[] = {&vendor_kind};

const lf_sb_feature_t lf_sb_vendors_feature = {
    .handlers = LF_SB_ALL(handlers),
    .commands = LF_SB_ALL(commands),
    .kinds = LF_SB_ALL(kinds),
    .player_state_size = sizeof(player_state_t),
    .free_player_state = free_state,
    .on_enter = on_enter,
};
