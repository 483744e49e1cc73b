#include "wire/messages/layouts.h"

// ---- Vendors

// The top byte says which of two layouts the weenie has, and ACE has only the one.
static void supply(lf_codec_t *codec, int32_t *amount)
{
    uint32_t word = (uint32_t)*amount | 0xFF000000u;
    lf_codec_u32(codec, LF_HIDDEN, &word);
    if (lf_codec_reads(codec))
        *amount = (int32_t)(word & 0x7FFFFF) - (int32_t)(word & 0x800000);
    LF_SHOW(codec, "amount", json_integer(*amount));
}

static void ware(lf_codec_t *codec, const char *key, lf_wire_ware_t *ware)
{
    lf_codec_open(codec, key);
    supply(codec, &ware->amount);
    LF_ID(codec, ware, id);
    lf_codec_weenie(codec, "weenie", &ware->weenie);
    lf_codec_close(codec);
}

static void limit(lf_codec_t *codec, uint32_t *count, uint32_t most)
{
    lf_codec_count(codec, count, 4);
    lf_codec_require(codec, *count <= most, "it lists too many items");
}

void lf_layout_vendor_info(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_vendor_info_t *body = &message->vendor_info;
    LF_ID(codec, body, vendor);
    LF_FIELD(codec, body, item_types);
    LF_FIELD(codec, body, min_value);
    LF_FIELD(codec, body, max_value);
    LF_FIELD(codec, body, magic);
    LF_FIELD(codec, body, buy_rate);
    LF_FIELD(codec, body, sell_rate);
    LF_FIELD(codec, body, currency);
    LF_FIELD(codec, body, currency_count);
    LF_FIELD(codec, body, currency_name);
    limit(codec, &body->items.count, LF_MAX_WARES);
    LF_ARRAY_OF(codec, body, items, ware);
}

static void order(lf_codec_t *codec, const char *key, lf_wire_order_t *order)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, order, amount);
    LF_ID(codec, order, id);
    lf_codec_close(codec);
}

void lf_layout_deal(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_deal_t *body = &message->deal;
    LF_ID(codec, body, vendor);
    limit(codec, &body->items.count, LF_MAX_LISTED_ITEMS);
    LF_ARRAY_OF(codec, body, items, order);
    if (message->type == LF_MSG_BUY)
        LF_FIELD(codec, body, currency);
}

// ---- Trade

void lf_layout_open_trade(lf_codec_t *codec, lf_msg_t *message)
{
    LF_ID(codec, &message->trade, partner);
}

void lf_layout_trade_opened(lf_codec_t *codec, lf_msg_t *message)
{
    LF_ID(codec, &message->trade, initiator);
    LF_ID(codec, &message->trade, partner);
    lf_codec_constant(codec, 0);
    lf_codec_constant(codec, 0);
}

void lf_layout_trade_item(lf_codec_t *codec, lf_msg_t *message)
{
    LF_ID(codec, &message->trade, item);
    if (message->type == LF_MSG_TRADE_ITEM_ADDED)
        LF_FIELD(codec, &message->trade, side);
    LF_FIELD(codec, &message->trade, slot);
}

void lf_layout_trader(lf_codec_t *codec, lf_msg_t *message)
{
    LF_ID(codec, &message->trade, player);
}

void lf_layout_trade_failure(lf_codec_t *codec, lf_msg_t *message)
{
    LF_ID(codec, &message->trade, item);
    LF_FIELD(codec, &message->trade, error);
}

void lf_layout_trade_closed(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->trade, reason);
}

void lf_layout_acceptance(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_acceptance_t *body = &message->acceptance;
    LF_ID(codec, body, partner);
    LF_FIELD(codec, body, stamp);
    LF_FIELD(codec, body, status);
    LF_FIELD(codec, body, initiator);
    LF_FIELD(codec, body, accepted);
    LF_FIELD(codec, body, partner_accepted);
    limit(codec, &body->items.count, LF_MAX_LISTED_ITEMS);
    LF_ARRAY_OF(codec, body, items, lf_codec_content);
    limit(codec, &body->partner_items.count, LF_MAX_LISTED_ITEMS);
    LF_ARRAY_OF(codec, body, partner_items, lf_codec_content);
}
