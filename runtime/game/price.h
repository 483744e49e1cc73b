// What a vendor asks and pays for one stack, by its `value` and the vendor's rate. The rounding is
// the game's own, down to the product in single precision.
#pragma once

#include <math.h>
#include <stdint.h>

#include "game/object.h"

enum {
    LF_PYREAL_CLASS = 273,
};

static inline uint32_t lf_price_in_range(double price)
{
    return (uint32_t)fmin(fmax(price, 1), UINT32_MAX);
}

static inline uint32_t lf_price_asked(float sell_rate, uint32_t item_type, uint32_t value)
{
    const float product = (item_type == LF_ITEM_TYPE_TRADE_NOTE ? 1.15f : sell_rate) * (float)value;
    return lf_price_in_range(ceil((double)product - 0.1));
}

static inline uint32_t lf_price_paid(float buy_rate, uint32_t item_type, uint32_t value)
{
    const float product = (item_type == LF_ITEM_TYPE_TRADE_NOTE ? 1.0f : buy_rate) * (float)value;
    return lf_price_in_range(floor((double)product + 0.1));
}
