#include "market.h"

#include "game/object.h"

#define FIRST_VENDOR 0x70000001u
#define ITEM LF_FIRST_DYNAMIC_ID

void lf_seed_market(lf_seeds_t *seeds, lf_sender_t sender, uint32_t self, uint32_t other)
{
    lf_wire_ware_t wares[] = {{LF_ENDLESS_SUPPLY, ITEM + 1, {.name = "Bread"}},
                              {1, ITEM + 2, {.name = "Sword"}}};
    lf_wire_order_t orders[] = {{2, ITEM + 5}, {1, ITEM + 3}};
    const lf_msg_t servers[] = {
        {LF_MSG_VENDOR_INFO, .vendor_info = {other, .sell_rate = 1, .items = {wares, 2}}},
        {LF_MSG_TRADE_OPENED, .trade = {other, .partner = other}},
        {LF_MSG_TRADE_ITEM_ADDED, .trade = {.item = ITEM, .side = LF_TRADE_PARTNERS_SIDE}},
        {LF_MSG_CREATE_OBJECT, .create_object = {ITEM, .weenie = {.name = "Ring"}}},
        {LF_MSG_TRADE_ITEM_ADDED, .trade = {.item = ITEM + 1, .side = LF_TRADE_OWN_SIDE}},
        {LF_MSG_TRADE_ACCEPTED, .trade = {.player = other}},
        {LF_MSG_TRADE_DECLINED, .trade = {.player = self}},
        {LF_MSG_WEENIE_ERROR, .error = {LF_WEENIE_ERROR_TRADE_DONE}},
        {LF_MSG_TRADE_RESET, .trade = {.player = self}},
        {LF_MSG_TRADE_CLOSED, .trade = {.reason = LF_TRADE_ENDED}},
    };
    const lf_msg_t clients[] = {
        {LF_MSG_TALK, .text = {"@vendor"}},
        {LF_MSG_USE, .use = {.target = FIRST_VENDOR}},
        {LF_MSG_SELL, .deal = {FIRST_VENDOR, {orders, 2}}},
        {LF_MSG_BUY, .deal = {FIRST_VENDOR, {orders, 2}}},
        {LF_MSG_OPEN_TRADE, .trade = {.partner = other}},
        {LF_MSG_ADD_TO_TRADE, .trade = {.item = ITEM + 4}},
        {.type = LF_MSG_ACCEPT_TRADE},
        {.type = LF_MSG_DECLINE_TRADE},
        {.type = LF_MSG_RESET_TRADE},
        {.type = LF_MSG_CLOSE_TRADE},
    };
    const bool is_server = sender == LF_FROM_SERVER;
    lf_writer_t *seed = lf_seed(seeds);
    for (size_t i = 0; i < (is_server ? LF_COUNT(servers) : LF_COUNT(clients)); i++)
        lf_seed_message(seed, 40, is_server ? servers[i] : clients[i]);
}
