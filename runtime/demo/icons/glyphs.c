#include "demo/icons/glyphs.h"

enum {
    TINT = LF_TINT,
    DARK = LF_TINT_DARK,
    LIGHT = LF_TINT_LIGHT,

    BLOOD = 0xA8322C,
    GLASS = 0xA9C8D0,
    GOLD = 0xEDBE4A,
    INK = 0x201A1C,
    IRON = 0x858B96,
    LEAF = 0x5DA445,
    LEATHER = 0x6B4226,
    LINEN = 0xE9DDBC,
    STEEL = 0xC4CEDA,
    WOOD = 0x96663A,
};

#define LINE(...) LF_SHAPE(LINE, __VA_ARGS__)
#define OVAL(...) LF_SHAPE(OVAL, __VA_ARGS__)
#define RING(...) LF_SHAPE(RING, __VA_ARGS__)
#define POLYGON(...) LF_SHAPE(POLYGON, __VA_ARGS__)

// clang-format off
const lf_glyph_t lf_glyphs[LF_GLYPH_COUNT] = {
    [LF_GLYPH_SWORD] = {{
        POLYGON(TINT, 28, 4, 27, 9, 13, 22, 10, 19, 23, 5), LINE(LIGHT, 26, 6, 13, 19, 0.3f, 0.5f),
        LINE(LEATHER, 10, 22, 6, 26, 1.5f, 1.5f), LINE(GOLD, 7, 17, 15, 25, 1.5f, 1.5f),
        OVAL(GOLD, 5, 27, 2.2f, 2.2f)}},
    [LF_GLYPH_GREATSWORD] = {{
        POLYGON(TINT, 30, 2, 29, 8, 14, 22, 10, 18, 24, 3), LINE(DARK, 26, 6, 14, 18, 0.4f, 0.7f),
        LINE(BLOOD, 11, 21, 4, 28, 1.4f, 1.4f), LINE(IRON, 6, 14, 18, 26, 1.5f, 1.5f),
        OVAL(IRON, 4, 28, 2, 2), OVAL(GOLD, 12, 20, 1.8f, 1.8f)}},
    [LF_GLYPH_DAGGER] = {{
        POLYGON(TINT, 26, 6, 23, 15, 16, 20, 12, 16, 17, 9), LINE(LIGHT, 24, 8, 15, 17, 0.3f, 0.5f),
        LINE(WOOD, 13, 19, 8, 24, 1.7f, 1.7f), LINE(GOLD, 10, 15, 17, 22, 1.3f, 1.3f),
        OVAL(GOLD, 7, 25, 2, 2)}},
    [LF_GLYPH_SWORDS] = {{
        LINE(TINT, 27, 5, 10, 22, 0.7f, 2), LINE(TINT, 5, 5, 22, 22, 0.7f, 2),
        LINE(LEATHER, 10, 22, 5, 27, 1.4f, 1.4f), LINE(LEATHER, 22, 22, 27, 27, 1.4f, 1.4f),
        LINE(GOLD, 7, 19, 13, 25, 1.2f, 1.2f), LINE(GOLD, 25, 19, 19, 25, 1.2f, 1.2f)}},
    [LF_GLYPH_BOW] = {{
        LINE(LINEN, 6, 27, 27, 6, 0.6f, 0.6f), LINE(TINT, 5, 28, 5, 18, 1, 1.6f),
        LINE(TINT, 5, 18, 9, 9, 1.6f, 2), LINE(TINT, 9, 9, 18, 5, 2, 1.6f),
        LINE(TINT, 18, 5, 28, 5, 1.6f, 1), LINE(BLOOD, 8, 11, 11, 8, 2, 2)}},
    [LF_GLYPH_ARROW] = {{
        LINE(WOOD, 6, 26, 24, 8, 1, 1), POLYGON(STEEL, 29, 3, 26, 12, 20, 6),
        POLYGON(TINT, 3, 24, 8, 19, 12, 20, 7, 25), POLYGON(TINT, 8, 29, 13, 24, 12, 20, 7, 25)}},
    [LF_GLYPH_SHIELD] = {{
        POLYGON(IRON, 16, 3, 28, 6, 27, 18, 23, 25, 16, 30, 9, 25, 5, 18, 4, 6),
        POLYGON(TINT, 16, 6, 25, 8, 24, 18, 21, 23, 16, 27, 11, 23, 8, 18, 7, 8),
        LINE(GOLD, 16, 9, 16, 23, 1.2f, 1.2f), LINE(GOLD, 11, 14, 21, 14, 1.2f, 1.2f)}},
    [LF_GLYPH_BUCKLER] = {{
        OVAL(IRON, 16, 16, 13, 13), OVAL(TINT, 16, 16, 10.5f, 10.5f),
        LINE(DARK, 11, 8, 11, 24, 0.4f, 0.4f), LINE(DARK, 21, 8, 21, 24, 0.4f, 0.4f),
        OVAL(STEEL, 16, 16, 4, 4)}},
    [LF_GLYPH_WAND] = {{
        LINE(WOOD, 5, 27, 21, 11, 1.3f, 1.7f), LINE(GOLD, 18, 14, 20, 12, 2.3f, 2.3f),
        OVAL(TINT, 23, 9, 5, 5), OVAL(LIGHT, 22, 8, 2, 2)}},
    [LF_GLYPH_SHIRT] = {{
        POLYGON(DARK, 10, 5, 22, 5, 30, 19, 25, 22, 22, 15, 10, 15, 7, 22, 2, 19),
        POLYGON(TINT, 10, 5, 13, 5, 16, 9, 19, 5, 22, 5, 23, 28, 9, 28),
        LINE(DARK, 16, 10, 16, 17, 0.5f, 0.5f)}},
    [LF_GLYPH_TUNIC] = {{
        POLYGON(TINT, 11, 4, 16, 8, 21, 4, 29, 10, 26, 15, 22, 13, 24, 29, 8, 29, 10, 13, 6, 15, 3, 10),
        LINE(LEATHER, 10, 20, 22, 20, 1.4f, 1.4f), OVAL(GOLD, 16, 20, 1.8f, 1.8f)}},
    [LF_GLYPH_PANTS] = {{
        POLYGON(TINT, 9, 4, 23, 4, 26, 29, 18, 29, 16, 14, 14, 29, 6, 29),
        LINE(LEATHER, 10, 5, 22, 5, 1.6f, 1.6f), OVAL(GOLD, 16, 5, 1.8f, 1.8f)}},
    [LF_GLYPH_CUIRASS] = {{
        POLYGON(TINT, 9, 4, 13, 4, 16, 8, 19, 4, 23, 4, 26, 13, 23, 21, 25, 28, 7, 28, 9, 21, 6, 13),
        LINE(DARK, 16, 10, 16, 21, 0.5f, 0.5f), LINE(DARK, 9, 22, 23, 22, 1.2f, 1.2f),
        OVAL(GOLD, 11, 8, 1.2f, 1.2f), OVAL(GOLD, 21, 8, 1.2f, 1.2f)}},
    [LF_GLYPH_MAIL] = {{
        POLYGON(TINT, 11, 4, 16, 7, 21, 4, 30, 12, 26, 18, 23, 15, 24, 29, 8, 29, 9, 15, 6, 18, 2, 12),
        LINE(DARK, 11, 11, 21, 11, 0.45f, 0.45f), LINE(DARK, 11, 14, 21, 14, 0.45f, 0.45f),
        LINE(DARK, 11, 17, 21, 17, 0.45f, 0.45f), LINE(DARK, 10, 25, 22, 25, 0.45f, 0.45f),
        LINE(LEATHER, 10, 21, 22, 21, 1.3f, 1.3f)}},
    [LF_GLYPH_HELMET] = {{
        OVAL(TINT, 16, 15, 11, 11),
        POLYGON(TINT, 5, 15, 27, 15, 26, 28, 19, 26, 19, 18, 13, 18, 13, 26, 6, 28),
        LINE(INK, 9, 16, 23, 16, 1.4f, 1.4f), LINE(GOLD, 16, 4, 16, 21, 1.4f, 1.2f)}},
    [LF_GLYPH_BOOT] = {{
        POLYGON(TINT, 9, 4, 21, 4, 20, 18, 28, 22, 29, 28, 7, 28), LINE(DARK, 9, 6, 21, 6, 2, 2),
        LINE(INK, 8, 27.5f, 28, 27.5f, 1, 1), LINE(GOLD, 10, 18, 19, 18, 0.8f, 0.8f)}},
    [LF_GLYPH_HAND] = {{
        LINE(TINT, 11, 15, 10, 7, 1.9f, 1.7f), LINE(TINT, 15, 15, 15, 4.5f, 1.9f, 1.7f),
        LINE(TINT, 19, 15, 20, 6, 1.9f, 1.7f), LINE(TINT, 22, 17, 24.5f, 10, 1.8f, 1.5f),
        LINE(TINT, 11, 22, 5, 16, 2.2f, 1.7f), OVAL(TINT, 16, 19, 7, 6.5f),
        LINE(DARK, 12, 27, 20, 27, 2.2f, 2.2f)}},
    [LF_GLYPH_BAND] = {{
        RING(TINT, 16, 17, 9, 9, 2.2f)}},
    [LF_GLYPH_RING] = {{
        RING(GOLD, 16, 19, 8, 8, 1.9f), POLYGON(TINT, 12, 4, 20, 4, 23, 8, 16, 15, 9, 8),
        POLYGON(LIGHT, 13, 5, 19, 5, 20, 8, 12, 8)}},
    [LF_GLYPH_AMULET] = {{
        RING(GOLD, 16, 12, 9, 9, 0.9f), OVAL(GOLD, 16, 23, 6, 6.5f), OVAL(TINT, 16, 23, 3.8f, 4.3f)}},
    [LF_GLYPH_COINS] = {{
        OVAL(DARK, 12, 25, 9, 4), OVAL(TINT, 12, 23, 9, 4), OVAL(DARK, 12, 20, 9, 4),
        OVAL(TINT, 12, 18, 9, 4), OVAL(DARK, 12, 15, 9, 4), OVAL(TINT, 12, 13, 9, 4),
        OVAL(TINT, 22, 20, 7.5f, 7.5f), RING(DARK, 22, 20, 4.3f, 4.3f, 0.6f)}},
    [LF_GLYPH_APPLE] = {{
        LINE(WOOD, 16, 11, 15, 4, 0.9f, 0.9f), OVAL(TINT, 12, 19, 8, 9.5f),
        OVAL(TINT, 20, 19, 8, 9.5f), POLYGON(LEAF, 16, 8, 19, 4, 25, 3, 22, 8),
        OVAL(LIGHT, 10, 15, 1.6f, 2.6f)}},
    [LF_GLYPH_BREAD] = {{
        LINE(TINT, 9, 21, 23, 12, 7, 6.5f), LINE(LIGHT, 8, 17, 12, 22, 0.8f, 0.8f),
        LINE(LIGHT, 14, 13, 18, 18, 0.8f, 0.8f), LINE(LIGHT, 20, 9, 24, 14, 0.8f, 0.8f)}},
    [LF_GLYPH_PACK] = {{
        RING(DARK, 16, 7, 5, 4, 1), POLYGON(TINT, 7, 8, 25, 8, 28, 24, 25, 29, 7, 29, 4, 24),
        POLYGON(DARK, 6, 7, 26, 7, 26, 16, 16, 20, 6, 16), LINE(WOOD, 16, 13, 16, 24, 1.4f, 1.4f),
        OVAL(GOLD, 16, 20, 2.2f, 2.2f)}},
    [LF_GLYPH_SACK] = {{
        POLYGON(DARK, 10, 4, 22, 4, 18, 12, 14, 12), OVAL(LINEN, 16, 20, 11, 9.5f),
        LINE(LEATHER, 12, 10, 20, 10, 1.2f, 1.2f), POLYGON(TINT, 16, 15, 21, 20, 16, 26, 11, 20)}},
    [LF_GLYPH_BOOK] = {{
        POLYGON(LINEN, 8, 8, 27, 6, 27, 27, 8, 29), POLYGON(TINT, 6, 4, 25, 4, 25, 26, 6, 26),
        LINE(DARK, 7, 5, 7, 27, 1.8f, 1.8f), POLYGON(GOLD, 17, 9, 21, 15, 17, 21, 13, 15)}},
    [LF_GLYPH_SCROLL] = {{
        POLYGON(LINEN, 7, 6, 25, 6, 25, 26, 7, 26), LINE(TINT, 6, 6, 26, 6, 2.4f, 2.4f),
        LINE(TINT, 6, 26, 26, 26, 2.4f, 2.4f), LINE(WOOD, 11, 12, 21, 12, 0.5f, 0.5f),
        LINE(WOOD, 11, 16, 21, 16, 0.5f, 0.5f), LINE(WOOD, 11, 20, 17, 20, 0.5f, 0.5f)}},
    [LF_GLYPH_MAP] = {{
        POLYGON(LINEN, 3, 7, 12, 5, 20, 8, 29, 5, 29, 25, 20, 28, 12, 25, 3, 27),
        LINE(WOOD, 7, 22, 12, 15, 0.6f, 0.6f), LINE(WOOD, 12, 15, 17, 19, 0.6f, 0.6f),
        LINE(WOOD, 17, 19, 21, 15, 0.6f, 0.6f), LINE(TINT, 21, 10, 26, 15, 1, 1),
        LINE(TINT, 26, 10, 21, 15, 1, 1)}},
    [LF_GLYPH_KEY] = {{
        LINE(TINT, 13, 13, 27, 27, 1.6f, 1.6f), LINE(TINT, 25, 25, 22, 28, 1.4f, 1.4f),
        LINE(TINT, 21, 21, 17.5f, 24.5f, 1.4f, 1.4f), RING(TINT, 9.5f, 9.5f, 5, 5, 1.8f)}},
    [LF_GLYPH_KIT] = {{
        RING(LEATHER, 16, 10, 5, 4, 1), POLYGON(LINEN, 4, 10, 28, 10, 28, 27, 4, 27),
        LINE(TINT, 16, 14, 16, 23, 1.9f, 1.9f), LINE(TINT, 11.5f, 18.5f, 20.5f, 18.5f, 1.9f, 1.9f)}},
    [LF_GLYPH_CRYSTAL] = {{
        POLYGON(DARK, 5, 15, 10, 16, 15, 28, 9, 27), POLYGON(DARK, 27, 13, 24, 26, 17, 28, 21, 15),
        POLYGON(TINT, 16, 2, 22, 9, 20, 28, 12, 28, 10, 9),
        POLYGON(LIGHT, 16, 4, 16, 26, 13, 26, 12, 10)}},
    [LF_GLYPH_GEM] = {{
        POLYGON(TINT, 9, 6, 23, 6, 29, 13, 16, 28, 3, 13), POLYGON(DARK, 21, 13, 28, 13, 16, 27),
        POLYGON(LIGHT, 12, 7, 20, 7, 21, 13, 11, 13)}},
    [LF_GLYPH_HAMMER] = {{
        LINE(WOOD, 6, 27, 20, 12, 1.7f, 1.5f), POLYGON(TINT, 17, 3, 29, 15, 24, 20, 12, 8),
        LINE(DARK, 16, 9, 23, 16, 0.5f, 0.5f)}},
    [LF_GLYPH_DROP] = {{
        POLYGON(TINT, 16, 3, 23.5f, 17, 8.5f, 17), OVAL(TINT, 16, 20.5f, 8.3f, 8.3f),
        OVAL(LIGHT, 12.5f, 20, 1.6f, 3)}},
    [LF_GLYPH_FLAME] = {{
        POLYGON(TINT, 17, 2, 22, 11, 25, 8, 27, 19, 23, 27, 16, 30, 9, 27, 5, 19, 9, 9, 12, 13),
        POLYGON(GOLD, 16, 12, 22, 22, 19, 28, 13, 28, 10, 22), OVAL(LINEN, 16, 24, 2.4f, 3.4f)}},
    [LF_GLYPH_SNOW] = {{
        LINE(TINT, 16, 3, 16, 29, 1.4f, 1.4f), LINE(TINT, 5, 9.5f, 27, 22.5f, 1.4f, 1.4f),
        LINE(TINT, 5, 22.5f, 27, 9.5f, 1.4f, 1.4f), RING(LIGHT, 16, 16, 7.5f, 7.5f, 0.9f),
        OVAL(LIGHT, 16, 16, 3, 3)}},
    [LF_GLYPH_BOLT] = {{
        POLYGON(TINT, 21, 2, 18, 13, 26, 13, 11, 30, 14, 18, 6, 18)}},
    [LF_GLYPH_RINGS] = {{
        RING(DARK, 16, 16, 12.5f, 12.5f, 1.1f), RING(TINT, 16, 16, 8, 8, 1.4f),
        OVAL(LIGHT, 16, 16, 3.6f, 3.6f)}},
    [LF_GLYPH_STAR] = {{
        POLYGON(TINT, 16, 2, 19.5f, 12, 30, 12, 21.5f, 18.5f, 25, 29, 16, 22.5f, 7, 29, 10.5f, 18.5f, 2, 12, 12.5f, 12),
        OVAL(LIGHT, 16, 16.5f, 3, 3)}},
    [LF_GLYPH_HEART] = {{
        POLYGON(TINT, 16, 10, 19, 5.5f, 24, 4.5f, 28, 8, 29, 14, 24, 22, 16, 29, 8, 22, 3, 14, 4, 8,
                8, 4.5f, 13, 5.5f),
        OVAL(LIGHT, 9, 10, 2.2f, 1.8f)}},
    [LF_GLYPH_CROSS] = {{
        POLYGON(TINT, 12, 4, 20, 4, 20, 12, 28, 12, 28, 20, 20, 20, 20, 28, 12, 28, 12, 20, 4, 20, 4, 12, 12, 12)}},
    [LF_GLYPH_ARM] = {{
        LINE(TINT, 6, 23, 23, 24, 4.5f, 4), OVAL(TINT, 12, 19, 6.5f, 5),
        LINE(TINT, 24, 24, 23, 10, 4, 2.8f), OVAL(TINT, 20, 7, 5, 4.2f),
        LINE(GOLD, 20.5f, 13, 26, 13, 1, 1)}},
    [LF_GLYPH_EYE] = {{
        OVAL(LINEN, 16, 16, 14, 8), OVAL(TINT, 16, 16, 6.5f, 6.5f), OVAL(INK, 16, 16, 3, 3),
        OVAL(LINEN, 14, 14, 1.2f, 1.2f)}},
    [LF_GLYPH_SKULL] = {{
        POLYGON(TINT, 10, 18, 22, 18, 21, 28, 11, 28), OVAL(TINT, 16, 13, 11, 10),
        OVAL(INK, 11.5f, 14.5f, 3, 3.2f), OVAL(INK, 20.5f, 14.5f, 3, 3.2f),
        POLYGON(INK, 16, 18, 18, 22, 14, 22), LINE(INK, 14, 25, 14, 27, 0.4f, 0.4f),
        LINE(INK, 18, 25, 18, 27, 0.4f, 0.4f)}},
    [LF_GLYPH_PORTAL] = {{
        OVAL(DARK, 16, 16, 10, 13.5f), RING(TINT, 16, 16, 9, 12.5f, 1.6f),
        RING(LIGHT, 16, 16, 5, 7.5f, 1), OVAL(LINEN, 16, 16, 1.8f, 2.8f)}},
    [LF_GLYPH_LINK] = {{
        RING(TINT, 11, 20, 6.5f, 6.5f, 1.7f), RING(LIGHT, 21, 12, 6.5f, 6.5f, 1.7f),
        LINE(TINT, 15.5f, 15.5f, 17.3f, 19, 1.7f, 1.7f)}},
    [LF_GLYPH_WING] = {{
        POLYGON(TINT, 29, 3, 26, 13, 20, 21, 10, 25, 10, 15, 18, 7),
        LINE(DARK, 16, 18, 23, 16, 0.4f, 0.4f), LINE(DARK, 20, 13, 25, 11, 0.4f, 0.4f),
        LINE(LINEN, 4, 29, 24, 8, 1, 0.4f)}},
    [LF_GLYPH_CROWN] = {{
        POLYGON(TINT, 3, 8, 10, 16, 16, 5, 22, 16, 29, 8, 26, 26, 6, 26),
        LINE(DARK, 7, 24, 25, 24, 1.6f, 1.6f), OVAL(BLOOD, 16, 18, 2.2f, 2.2f)}},
    [LF_GLYPH_FLASK] = {{
        LINE(GLASS, 16, 7, 16, 14, 3, 3), OVAL(GLASS, 16, 20, 9.5f, 9.5f),
        OVAL(TINT, 16, 21, 7.6f, 7), LINE(WOOD, 14, 4.5f, 18, 4.5f, 1.8f, 1.8f),
        OVAL(LIGHT, 12.5f, 18.5f, 1.5f, 2)}},
    [LF_GLYPH_SCARAB] = {{
        LINE(DARK, 5, 10, 27, 26, 0.9f, 0.9f), LINE(DARK, 27, 10, 5, 26, 0.9f, 0.9f),
        LINE(DARK, 4, 18, 28, 18, 0.9f, 0.9f), OVAL(DARK, 16, 8, 4.5f, 4.5f),
        OVAL(TINT, 16, 19, 8, 10), LINE(DARK, 16, 14, 16, 28, 0.5f, 0.5f),
        LINE(DARK, 10, 14, 22, 14, 0.5f, 0.5f)}},
    [LF_GLYPH_HERB] = {{
        LINE(LEAF, 14, 29, 17, 9, 1, 0.8f), POLYGON(LEAF, 15, 24, 7, 22, 4, 14, 12, 17),
        POLYGON(LEAF, 16, 21, 24, 19, 28, 11, 19, 14), OVAL(TINT, 17, 7, 4.5f, 4.5f),
        OVAL(GOLD, 17, 7, 1.6f, 1.6f)}},
    [LF_GLYPH_POWDER] = {{
        POLYGON(TINT, 16, 7, 21, 12, 26, 21, 6, 21, 11, 12),
        POLYGON(WOOD, 3, 20, 29, 20, 24, 27, 8, 27)}},
    [LF_GLYPH_TAPER] = {{
        LINE(TINT, 16, 14, 16, 26, 3, 3), LINE(GOLD, 10, 28, 22, 28, 1.3f, 1.3f),
        LINE(GOLD, 16, 3, 16, 8, 0.5f, 2.2f)}},
    [LF_GLYPH_TALISMAN] = {{
        RING(LEATHER, 16, 7, 4, 4, 0.7f), POLYGON(TINT, 10, 9, 22, 9, 24, 24, 16, 30, 8, 24),
        LINE(DARK, 16, 13, 16, 24, 0.7f, 0.7f), LINE(DARK, 12, 14, 16, 19, 0.7f, 0.7f),
        LINE(DARK, 20, 14, 16, 19, 0.7f, 0.7f)}},
};
// clang-format on
