#include "sandbox/content/vendors.h"

#include "game/object.h"

#define ALL_BUT_MONEY (~(uint32_t)LF_ITEM_TYPE_MONEY)

// clang-format off
static const lf_sb_vendor_template_t vendors[] = {
    // class id              model              name                      buys  sells
    {{LF_SB_CLASS_TRADER,    LF_SB_MODEL_HUMAN, "Trader"},                0.9f, 1.5f, ALL_BUT_MONEY,
     {259, LF_SB_CLASS_APPLE, 300, 628, LF_SB_CLASS_PACK}, .takes_anything = true},
    {{LF_SB_CLASS_OUTFITTER, LF_SB_MODEL_HUMAN, "Outfitter"},             0.5f, 1,    ALL_BUT_MONEY,
     {LF_SB_CLASS_BRONZE_SWORD, 351, LF_SB_CLASS_HUNTING_BOW, 307, 300, LF_SB_CLASS_PADDED_VEST, 71, 44, 259,
      LF_SB_CLASS_APPLE, 628, LF_SB_CLASS_PACK}, .takes_anything = true},

    // ACE's own, with a part of their stock.
    {{42807,                 LF_SB_MODEL_HUMAN, "Barkeeper Rafaele"},     0.9f, 1.5f, LF_ITEM_TYPE_FOOD | LF_ITEM_TYPE_TRADE_NOTE,
     .wares = {259, LF_SB_CLASS_APPLE}},
    {{410,                   LF_SB_MODEL_HUMAN, "Kan-ten the Shopkeeper"}, 0.9f, 1.55f, 0x227,
     .wares = {LF_SB_CLASS_APPLE, 130, 44, 307, 300}},
    {{43752,                 LF_SB_MODEL_HUMAN, "Kaneth al-Evv"},         0.8f, 1,    LF_ITEM_TYPE_MISC,
     {81070}, .currency = 43747, "Mutated Olthoi Glands", "I take only glands."},
};
// clang-format on

const lf_sb_table_t lf_sb_vendor_templates = LF_SB_TABLE(vendors);
