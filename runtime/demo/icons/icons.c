#include "demo/icons/icons.h"

#include "dat/tables/id_map.h"
#include "demo/pack.h"
#include "game/object.h"

// The first id of each sort of Texture, and the id maps.
enum {
    ITEMS = LF_DEMO_ICON_COINS,
    SPELLS = ITEMS + 0x1000,
    COMPONENTS = ITEMS + 0x2000,
    SKILLS = ITEMS + 0x3000,
    LAYERS = ITEMS + 0x4000,

    BACKGROUNDS_MAP = 0x25000008,
    OUTLINES_MAP,
    SPELL_BACKGROUNDS_MAP,
    SPELL_MARKS_MAP,
    STAND_INS_MAP = 0x25000100,

    SIDE = LF_GLYPH_SIDE,
    KEY_COLOUR = 0xFFFFFF,
    MAX_MAPPED = 33,
};

typedef struct design {
    uint32_t key;
    lf_glyph_id_t glyph;
    uint32_t rgb;
} design_t;

typedef struct canvas {
    lf_paint_t pixels[LF_GLYPH_PIXELS];
} canvas_t;

#define ITEM(icon, glyph, rgb) DESIGN(LF_DEMO_ICON_##icon, glyph, rgb)
#define DESIGN(key, glyph, rgb)                                                                    \
    {                                                                                              \
        key, LF_GLYPH_##glyph, rgb                                                                 \
    }

static const design_t items[] = {
    ITEM(COINS, COINS, 0xEDBE4A),
    ITEM(APPLE, APPLE, 0xD23B32),
    ITEM(BREAD, BREAD, 0xC98F4A),
    ITEM(PACK, PACK, 0xA06C3C),
    ITEM(WAND, WAND, 0x62B4F0),
    ITEM(SWORD, SWORD, 0xC4CEDA),
    ITEM(BRONZE_SWORD, SWORD, 0xD49552),
    ITEM(GREATSWORD, GREATSWORD, 0xC4CEDA),
    ITEM(DAGGER, DAGGER, 0x9FA8F0),
    ITEM(BOW, BOW, 0xB07C44),
    ITEM(DARK_BOW, BOW, 0x7E8A4A),
    ITEM(ARROW, ARROW, 0xD8483C),
    ITEM(QUARREL, ARROW, 0x4C84D8),
    ITEM(BUCKLER, BUCKLER, 0xA8743E),
    ITEM(SHIELD, SHIELD, 0x9C2F2F),
    ITEM(SHIRT, SHIRT, 0xDDD2B4),
    ITEM(TUNIC, TUNIC, 0x4E9460),
    ITEM(PANTS, PANTS, 0x5670A8),
    ITEM(BREASTPLATE, CUIRASS, 0xA4683A),
    ITEM(VEST, CUIRASS, 0xC8B88C),
    ITEM(MAIL, MAIL, 0xA8B2C0),
    ITEM(HELMET, HELMET, 0xA8B2C0),
    ITEM(BOOTS, BOOT, 0x94602F),
    ITEM(GLOVES, HAND, 0xA4683A),
    ITEM(IRON_RING, BAND, 0x9CA2AC),
    ITEM(GOLD_RING, BAND, 0xEDBE4A),
    ITEM(RUBY_RING, RING, 0xD8303C),
    ITEM(AMULET, AMULET, 0x3CB890),
    ITEM(BOOK, BOOK, 0x8E3434),
    ITEM(PARCHMENT, SCROLL, 0xC9B583),
    ITEM(MAP, MAP, 0xC43028),
    ITEM(SILVER_KEY, KEY, 0xCCD4DE),
    ITEM(GOLD_KEY, KEY, 0xE0AE44),
    ITEM(KIT, KIT, 0xCC3A34),
    ITEM(MANA_STONE, CRYSTAL, 0x7C98C0),
    ITEM(MANA_CHARGE, CRYSTAL, 0x3CA8F8),
    ITEM(TOOL, HAMMER, 0xA0A8B4),
    ITEM(AMETHYST, GEM, 0xA862DC),
    ITEM(GEM_SALVAGE, SACK, 0xA862DC),
    ITEM(WOOD_SALVAGE, SACK, 0x96663A),
    ITEM(GLAND, DROP, 0x86C43C),
    ITEM(TOKEN, AMULET, 0x86C43C),
    ITEM(SACK, SACK, 0x7C8898),
    ITEM(SCARAB, SCARAB, 0x8A92A0),
};

// By category. The first of each table serves for what it lacks.
static const design_t spells[] = {
    DESIGN(0, STAR, 0xF0D060),      DESIGN(1, ARM, 0xE8A468),       DESIGN(3, HEART, 0xE85048),
    DESIGN(9, EYE, 0x48A8E8),       DESIGN(37, SHIELD, 0x4884D8),   DESIGN(67, CROSS, 0x68D868),
    DESIGN(115, CUIRASS, 0xC4CEDA), DESIGN(116, CUIRASS, 0xC84840), DESIGN(118, RINGS, 0xD8C8A0),
    DESIGN(119, SNOW, 0x90D8F8),    DESIGN(121, FLAME, 0xF06428),   DESIGN(122, BOLT, 0xE0E0F8),
    DESIGN(154, SWORD, 0xE86058),   DESIGN(158, WING, 0xA8E0E8),    DESIGN(160, MAIL, 0xE8C868),
    DESIGN(164, HAMMER, 0xC4CEDA),  DESIGN(200, LINK, 0xB880F0),    DESIGN(201, PORTAL, 0x58A8F8),
    DESIGN(203, PORTAL, 0xB868F0),  DESIGN(204, SKULL, 0xD8D0C0),   DESIGN(222, DROP, 0x90E038),
};

static const design_t skills[] = {
    DESIGN(0, STAR, 0xF0D060),        DESIGN(6, SHIELD, 0x9C2F2F),  DESIGN(7, BUCKLER, 0xA8743E),
    DESIGN(14, BOOK, 0x5848A8),       DESIGN(15, SHIELD, 0x6858D0), DESIGN(16, CRYSTAL, 0x3CA8F8),
    DESIGN(18, HAMMER, 0xD49552),     DESIGN(19, EYE, 0x48A8E8),    DESIGN(20, EYE, 0xA858C8),
    DESIGN(21, KIT, 0xCC3A34),        DESIGN(22, WING, 0xD8D8E8),   DESIGN(23, KEY, 0xCCD4DE),
    DESIGN(24, BOOT, 0x94602F),       DESIGN(27, EYE, 0x68B848),    DESIGN(28, HAMMER, 0xC4CEDA),
    DESIGN(29, HELMET, 0xA8B2C0),     DESIGN(30, WAND, 0xE8A040),   DESIGN(31, ARM, 0xE8A468),
    DESIGN(32, RING, 0x48A8E8),       DESIGN(33, HEART, 0x68D868),  DESIGN(34, FLAME, 0xF06428),
    DESIGN(35, CROWN, 0xEDBE4A),      DESIGN(36, LINK, 0xEDBE4A),   DESIGN(37, ARROW, 0xD8483C),
    DESIGN(38, FLASK, 0x58C870),      DESIGN(39, BREAD, 0xC98F4A),  DESIGN(40, SACK, 0x7C8898),
    DESIGN(41, GREATSWORD, 0xC4CEDA), DESIGN(43, SKULL, 0xA078D0),  DESIGN(44, SWORD, 0xC4CEDA),
    DESIGN(45, SWORD, 0xD49552),      DESIGN(46, DAGGER, 0xC4CEDA), DESIGN(47, BOW, 0xB07C44),
    DESIGN(48, SHIELD, 0x4E9460),     DESIGN(49, SWORDS, 0xC4CEDA), DESIGN(50, BOLT, 0xE85048),
    DESIGN(51, DAGGER, 0x78C060),     DESIGN(52, HAND, 0xD8A070),   DESIGN(54, PORTAL, 0x58D0A8),
};

// By kind.
static const design_t components[] = {
    DESIGN(LF_COMPONENT_SCARAB, SCARAB, 0xC8A050),     DESIGN(LF_COMPONENT_HERB, HERB, 0xC078D8),
    DESIGN(LF_COMPONENT_POWDER, POWDER, 0x88B8E0),     DESIGN(LF_COMPONENT_POTION, FLASK, 0xE07038),
    DESIGN(LF_COMPONENT_TALISMAN, TALISMAN, 0xB88850), DESIGN(LF_COMPONENT_TAPER, TAPER, 0xE8D8B0),
};

// By item type: the colour behind it, and what stands in for an icon that this world lacks.
static const struct {
    uint32_t type, rgb;
    lf_demo_icon_t stand_in;
} types[] = {
    {0, 0x3A3E48, LF_DEMO_ICON_SACK},
    {LF_ITEM_TYPE_MELEE_WEAPON, 0x5A3032, LF_DEMO_ICON_SWORD},
    {LF_ITEM_TYPE_ARMOR, 0x30425E, LF_DEMO_ICON_BREASTPLATE},
    {LF_ITEM_TYPE_CLOTHING, 0x2E4E52, LF_DEMO_ICON_SHIRT},
    {LF_ITEM_TYPE_JEWELRY, 0x4C345C, LF_DEMO_ICON_RUBY_RING},
    {LF_ITEM_TYPE_CREATURE, 0x3A3E48, LF_DEMO_ICON_HELMET},
    {LF_ITEM_TYPE_FOOD, 0x3A5030, LF_DEMO_ICON_BREAD},
    {LF_ITEM_TYPE_MONEY, 0x54462A, LF_DEMO_ICON_COINS},
    {LF_ITEM_TYPE_MISSILE_WEAPON, 0x5A3C2C, LF_DEMO_ICON_BOW},
    {LF_ITEM_TYPE_CONTAINER, 0x463C32, LF_DEMO_ICON_PACK},
    {LF_ITEM_TYPE_GEM, 0x34345C, LF_DEMO_ICON_AMETHYST},
    {LF_ITEM_TYPE_COMPONENT, 0x34345C, LF_DEMO_ICON_SCARAB},
    {LF_ITEM_TYPE_WRITABLE, 0x4A4436, LF_DEMO_ICON_PARCHMENT},
    {LF_ITEM_TYPE_KEY, 0x3A3E48, LF_DEMO_ICON_SILVER_KEY},
    {LF_ITEM_TYPE_CASTER, 0x403464, LF_DEMO_ICON_WAND},
    {LF_ITEM_TYPE_TRADE_NOTE, 0x54462A, LF_DEMO_ICON_PARCHMENT},
    {LF_ITEM_TYPE_MANA_STONE, 0x283C60, LF_DEMO_ICON_MANA_STONE},
    {LF_ITEM_TYPE_TOOL, 0x3A3E48, LF_DEMO_ICON_TOOL},
};

static const design_t *find(const design_t *designs, size_t count, uint32_t key)
{
    for (size_t i = 0; i < count; i++) {
        if (designs[i].key == key)
            return &designs[i];
    }
    return designs;
}

// ---- Textures

static uint32_t add(lf_builder_t *builder, uint32_t id, const canvas_t *canvas)
{
    const uint32_t category = 6;
    lf_writer_t *texture = lf_builder_portal(builder, id);
    LF_PACK_U32(texture, category, SIDE, SIDE, LF_DAT_A8R8G8B8, 4 * LF_GLYPH_PIXELS);
    for (size_t i = 0; i < LF_GLYPH_PIXELS; i++) {
        const lf_paint_t pixel = canvas->pixels[i];
        lf_write_u32(texture, (uint32_t)lf_paint_byte(pixel.alpha) << 24 | lf_paint_rgb(pixel));
    }
    return id;
}

static bool is_solid(const canvas_t *canvas, int x, int y)
{
    return x >= 0 && y >= 0 && x < SIDE && y < SIDE && canvas->pixels[y * SIDE + x].alpha > 0.35f;
}

// As retail's are: opaque or clear, with a rim of the key colour that no other pixel has.
static uint32_t add_outlined(lf_builder_t *builder, uint32_t id, const design_t *design,
                             float scale)
{
    if (lf_builder_has_portal(builder, id))
        return id;
    canvas_t drawn = {0}, icon = {0};
    lf_glyph_paint(&lf_glyphs[design->glyph], design->rgb, scale, drawn.pixels);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const lf_paint_t paint = drawn.pixels[y * SIDE + x];
            lf_paint_t *pixel = &icon.pixels[y * SIDE + x];
            if (is_solid(&drawn, x, y)) {
                *pixel = lf_paint_fade(lf_paint_shade(paint, 0.3f + 0.7f * paint.alpha), 1);
                pixel->blue = fminf(pixel->blue, 0.98f);
            } else if (is_solid(&drawn, x - 1, y) || is_solid(&drawn, x + 1, y) ||
                       is_solid(&drawn, x, y - 1) || is_solid(&drawn, x, y + 1)) {
                *pixel = lf_paint(KEY_COLOUR);
            }
        }
    }
    return add(builder, id, &icon);
}

// Brightest in the middle, and bevelled at the edge.
static canvas_t tile(uint32_t rgb)
{
    canvas_t canvas;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const float dx = (float)x - 15.5f, dy = (float)y - 14;
            const float bevel = !x || !y ? 1.5f : x == SIDE - 1 || y == SIDE - 1 ? 0.6f : 1;
            canvas.pixels[y * SIDE + x] =
                lf_paint_shade(lf_paint(rgb), bevel * (1.25f - (dx * dx + dy * dy) / 800));
        }
    }
    return canvas;
}

static canvas_t plain(uint32_t rgb)
{
    canvas_t canvas;
    for (size_t i = 0; i < LF_GLYPH_PIXELS; i++)
        canvas.pixels[i] = lf_paint(rgb);
    return canvas;
}

// One dot in the corner for a spell on oneself, and three for one on a fellowship.
static canvas_t badge(int dots)
{
    canvas_t canvas = {0};
    for (int i = 0; i < dots; i++) {
        const float x = 27 - 5 * (float)i;
        const lf_glyph_t dot = {
            {LF_SHAPE(OVAL, 0x101014, x, 27, 4, 4), LF_SHAPE(OVAL, LF_TINT, x, 27, 2.8f, 2.8f)}};
        lf_glyph_paint(&dot, 0xF4D468, 1, canvas.pixels);
    }
    return canvas;
}

uint32_t lf_icon_add_for_spell(lf_builder_t *builder, const lf_dat_spell_t *spell)
{
    const design_t *design = find(spells, LF_COUNT(spells), spell->category);
    return add_outlined(builder, SPELLS + design->key, design, 0.86f);
}

uint32_t lf_icon_add_for_component(lf_builder_t *builder, const lf_dat_component_t *component)
{
    const design_t *design = find(components, LF_COUNT(components), component->kind);
    return add_outlined(builder, COMPONENTS + design->key, design, 0.94f);
}

// A skill's icon is whole, with no layers.
uint32_t lf_icon_add_for_skill(lf_builder_t *builder, uint32_t skill)
{
    const design_t *design = find(skills, LF_COUNT(skills), skill);
    if (lf_builder_has_portal(builder, SKILLS + design->key))
        return SKILLS + design->key;
    canvas_t canvas = tile(0x262C3A);
    lf_glyph_paint(&lf_glyphs[design->glyph], design->rgb, 0.88f, canvas.pixels);
    return add(builder, SKILLS + design->key, &canvas);
}

// ---- Id maps

typedef struct map {
    uint32_t id;
    lf_dat_mapped_id_t entries[MAX_MAPPED];
    uint32_t count;
} map_t;

static void put(map_t *map, uint32_t key, uint32_t id)
{
    LF_ASSERT(map->count < MAX_MAPPED);
    map->entries[map->count++] = (lf_dat_mapped_id_t){key, id};
}

static void put_layer(lf_builder_t *builder, map_t *map, uint32_t key, canvas_t canvas)
{
    put(map, key, add(builder, LAYERS + ((map->id & 0xF) << 8) + key, &canvas));
}

static void add_map(lf_builder_t *builder, map_t *map)
{
    lf_builder_table(builder, map->id, (lf_dat_record_t){.id_map.ids = {map->entries, map->count}});
}

void lf_icons_build(lf_builder_t *builder)
{
    // Magic, poison, health, mana, stamina, fire, lightning, frost, acid.
    static const uint32_t glows[] = {0x58A8FF, 0x58C838, 0xF04848, 0x4868F8, 0xF0C838,
                                     0xFF7828, 0xC878FF, 0xA0E8FF, 0xA0E838};
    static const uint32_t powers[] = {0x34405C, 0x2C5058, 0x305838, 0x585428, 0x644424,
                                      0x682C2C, 0x602850, 0x442868, 0x202028, 0x286078};
    const uint32_t black = 0x0C0C10;

    for (size_t i = 0; i < LF_COUNT(items); i++)
        add_outlined(builder, items[i].key, &items[i], 0.94f);

    map_t backgrounds = {.id = BACKGROUNDS_MAP}, stand_ins = {.id = STAND_INS_MAP};
    for (size_t i = 0; i < LF_COUNT(types); i++) {
        put_layer(builder, &backgrounds, lf_dat_icon_key(types[i].type), tile(types[i].rgb));
        put(&stand_ins, lf_dat_icon_key(types[i].type), types[i].stand_in);
    }
    map_t outlines = {.id = OUTLINES_MAP};
    for (uint32_t i = 0; i < LF_COUNT(glows); i++)
        put_layer(builder, &outlines, i + 1, plain(glows[i]));
    put_layer(builder, &outlines, LF_DAT_ICON_DEFAULT_KEY, plain(black));

    map_t spell_backgrounds = {.id = SPELL_BACKGROUNDS_MAP}, marks = {.id = SPELL_MARKS_MAP};
    for (uint32_t i = 0; i < LF_COUNT(powers); i++)
        put_layer(builder, &spell_backgrounds, i + 1, tile(powers[i]));
    put_layer(builder, &marks, LF_DAT_MARK_REVERSED, plain(0x901818));
    put_layer(builder, &marks, LF_DAT_MARK_OUTLINE, plain(black));
    put_layer(builder, &marks, LF_DAT_MARK_SELF, badge(1));
    put_layer(builder, &marks, LF_DAT_MARK_FELLOWSHIP, badge(3));

    const struct {
        uint32_t key;
        map_t *map;
    } maps[] = {{LF_DAT_MAP_BACKGROUNDS, &backgrounds},
                {LF_DAT_MAP_OUTLINES, &outlines},
                {LF_DAT_MAP_SPELL_BACKGROUNDS, &spell_backgrounds},
                {LF_DAT_MAP_SPELL_MARKS, &marks},
                {LF_DAT_MAP_STAND_INS, &stand_ins}};
    map_t master = {.id = LF_DAT_MASTER_MAP_ID};
    for (size_t i = 0; i < LF_COUNT(maps); i++) {
        add_map(builder, maps[i].map);
        put(&master, maps[i].key, maps[i].map->id);
    }
    add_map(builder, &master);
}
