// The sandbox's vendors.
#pragma once

#include "sandbox/content/template.h"

enum {
    LF_SB_VENDOR_WARES = 12,
};

typedef struct lf_sb_vendor_template {
    lf_sb_template_t base;
    float buy_rate, sell_rate;
    uint32_t item_types;                // that it buys
    uint32_t wares[LF_SB_VENDOR_WARES]; // class ids, up to a 0; it never runs out of these
    bool takes_anything;                // even what is unsellable or worthless
    uint32_t currency;                  // the class that it is paid in, or 0 for Pyreals
    const char *currency_name;          // in the plural
    const char *greeting;               // optional
} lf_sb_vendor_template_t;

extern const lf_sb_table_t lf_sb_vendor_templates;
