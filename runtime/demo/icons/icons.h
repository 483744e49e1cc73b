// The demo world's icons, in the records and id maps that the retail game has for its own.
#pragma once

#include "demo/builder.h"
#include "demo/icons/glyphs.h"

// Those of items, as the ids of Textures. They lie above all of retail's, which a server's
// database names, so that none is taken for another thing's.
typedef enum lf_demo_icon {
    LF_DEMO_ICON_COINS = 0x06010000,
    LF_DEMO_ICON_APPLE,
    LF_DEMO_ICON_BREAD,
    LF_DEMO_ICON_PACK,
    LF_DEMO_ICON_WAND,
    LF_DEMO_ICON_SWORD,
    LF_DEMO_ICON_BRONZE_SWORD,
    LF_DEMO_ICON_GREATSWORD,
    LF_DEMO_ICON_DAGGER,
    LF_DEMO_ICON_BOW,
    LF_DEMO_ICON_DARK_BOW,
    LF_DEMO_ICON_ARROW,
    LF_DEMO_ICON_QUARREL,
    LF_DEMO_ICON_BUCKLER,
    LF_DEMO_ICON_SHIELD,
    LF_DEMO_ICON_SHIRT,
    LF_DEMO_ICON_TUNIC,
    LF_DEMO_ICON_PANTS,
    LF_DEMO_ICON_BREASTPLATE,
    LF_DEMO_ICON_VEST,
    LF_DEMO_ICON_MAIL,
    LF_DEMO_ICON_HELMET,
    LF_DEMO_ICON_BOOTS,
    LF_DEMO_ICON_GLOVES,
    LF_DEMO_ICON_IRON_RING,
    LF_DEMO_ICON_GOLD_RING,
    LF_DEMO_ICON_RUBY_RING,
    LF_DEMO_ICON_AMULET,
    LF_DEMO_ICON_BOOK,
    LF_DEMO_ICON_PARCHMENT,
    LF_DEMO_ICON_MAP,
    LF_DEMO_ICON_SILVER_KEY,
    LF_DEMO_ICON_GOLD_KEY,
    LF_DEMO_ICON_KIT,
    LF_DEMO_ICON_MANA_STONE,
    LF_DEMO_ICON_MANA_CHARGE,
    LF_DEMO_ICON_TOOL,
    LF_DEMO_ICON_AMETHYST,
    LF_DEMO_ICON_GEM_SALVAGE,
    LF_DEMO_ICON_WOOD_SALVAGE,
    LF_DEMO_ICON_GLAND,
    LF_DEMO_ICON_TOKEN,
    LF_DEMO_ICON_SACK,
    LF_DEMO_ICON_SCARAB,
} lf_demo_icon_t;

// The items' icons, and the backgrounds, outlines and badges.
void lf_icons_build(lf_builder_t *builder);

// Each adds an icon, unless it is there already, and gives its id.
uint32_t lf_icon_add_for_spell(lf_builder_t *builder, const lf_dat_spell_t *spell);
uint32_t lf_icon_add_for_component(lf_builder_t *builder, const lf_dat_component_t *component);
uint32_t lf_icon_add_for_skill(lf_builder_t *builder, uint32_t skill);
