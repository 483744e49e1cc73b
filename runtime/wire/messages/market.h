// Messages about vendors, and trade between players.
#pragma once

#include "wire/messages/items.h"
#include "wire/messages/object.h"

enum {
    LF_MAX_WARES = 8192, // in VendorInfo; what players have sold stays there for five minutes
    LF_ENDLESS_SUPPLY = -1,
};

typedef struct lf_wire_ware {
    int32_t amount; // 24 bits on the wire
    uint32_t id;
    lf_wire_weenie_t weenie;
} lf_wire_ware_t;

typedef struct lf_msg_vendor_info {
    uint32_t vendor;
    uint32_t item_types, min_value, max_value; // of what it buys
    bool magic;
    float buy_rate, sell_rate;
    uint32_t currency;       // a class id, or 0 for Pyreals
    uint32_t currency_count; // that the player has, with what it has just spent
    const char *currency_name;
    LF_CODEC_LIST(lf_wire_ware_t) items;
} lf_msg_vendor_info_t;

typedef struct lf_wire_order {
    int32_t amount;
    uint32_t id;
} lf_wire_order_t;

// Buy or Sell.
typedef struct lf_msg_deal {
    uint32_t vendor;
    LF_CODEC_LIST(lf_wire_order_t) items;
    uint32_t currency; // only in Buy
} lf_msg_deal_t;

typedef enum lf_trade_side {
    LF_TRADE_OWN_SIDE = 1,
    LF_TRADE_PARTNERS_SIDE = 2,
} lf_trade_side_t;

typedef enum lf_trade_end {
    LF_TRADE_ENDED = 1,
    LF_TRADE_ENDED_BY_COMBAT = 2,
} lf_trade_end_t;

// Each message has the fields that apply to it.
typedef struct lf_msg_trade {
    uint32_t initiator, partner; // the partner's TradeOpened has the initiator in both
    uint32_t player;             // who has accepted, declined or reset
    uint32_t item, slot;
    uint32_t side;   // an lf_trade_side_t
    uint32_t error;  // in TradeFailure
    uint32_t reason; // an lf_trade_end_t
} lf_msg_trade_t;

// The trade as the client sees it. ACE compares none of this.
typedef struct lf_msg_acceptance {
    uint32_t partner;
    double stamp;
    uint32_t status;
    bool initiator, accepted, partner_accepted;
    LF_CODEC_LIST(lf_wire_content_t) items, partner_items;
} lf_msg_acceptance_t;
