#include "model/appraisal_sheet.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"
#include "model/item_names.h"
#include "model/stats.h"

typedef struct writer {
    lf_appraisal_sheet_t *sheet;
    const lf_msg_appraisal_t *sent;
    const lf_tables_t *tables;
    const char *heading; // which is written with the first line under it
} writer_t;

// ---- Lines

static lf_sheet_line_t *add(writer_t *writer, lf_sheet_line_t line)
{
    if (writer->heading)
        LF_ARRAY_PUSH(&writer->sheet->lines,
                      (lf_sheet_line_t){LF_SHEET_HEADING, .name = writer->heading});
    writer->heading = NULL;
    LF_ARRAY_PUSH(&writer->sheet->lines, line);
    return &writer->sheet->lines.items[writer->sheet->lines.count - 1];
}

static const char *capitalised(writer_t *writer, const char *text)
{
    char *copy = lf_arena_text(&writer->sheet->arena, text, strlen(text));
    copy[0] = (char)toupper((unsigned char)copy[0]);
    return copy;
}

LF_PRINTF(3, 4)
static lf_sheet_line_t *fact(writer_t *writer, const char *name, const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return add(writer, (lf_sheet_line_t){LF_SHEET_FACT, capitalised(writer, name),
                                         .text = capitalised(writer, text)});
}

static lf_sheet_line_t *bar(writer_t *writer, const char *name, int64_t now, int64_t most)
{
    lf_sheet_line_t *line =
        fact(writer, name, "%s / %s", lf_grouped(now).text, lf_grouped(most).text);
    line->form = LF_SHEET_BAR;
    line->share = most > 0 ? (float)now / (float)most : 0;
    return line;
}

static void prose(writer_t *writer, const char *text)
{
    if (*text)
        add(writer, (lf_sheet_line_t){LF_SHEET_PROSE, .text = lf_arena_text(&writer->sheet->arena,
                                                                            text, strlen(text))});
}

// A number that has no name is shown as it is.
static void named(writer_t *writer, const char *name, const char *word, int64_t number)
{
    fact(writer, name, "%s", word ? word : lf_grouped(number).text);
}

// The names of the bits that are set, between commas.
static void bits(writer_t *writer, const char *name, const char *(*name_of)(int bit), uint32_t set)
{
    char text[256] = "";
    for (int bit = 0; bit < 32; bit++) {
        const size_t used = strlen(text);
        if (set >> bit & 1 && name_of(bit))
            snprintf(text + used, sizeof text - used, "%s%s", used ? ", " : "", name_of(bit));
    }
    if (*text)
        fact(writer, name, "%s", text);
}

static lf_sheet_tone_t tone_of(uint32_t highlight, int bit)
{
    if (!(highlight >> bit & 1))
        return LF_SHEET_PLAIN;
    return highlight >> 16 >> bit & 1 ? LF_SHEET_BETTERED : LF_SHEET_WORSENED;
}

// ---- Properties

static const lf_wire_property_t *find(const lf_wire_property_t *items, size_t count, uint32_t key)
{
    for (size_t i = 0; i < count; i++) {
        if (items[i].key == key)
            return &items[i];
    }
    return NULL;
}

#define FIND(writer, table, key) find((writer)->sent->table.items, (writer)->sent->table.count, key)

static int32_t int_of(const writer_t *writer, uint32_t key)
{
    const lf_wire_property_t *found = FIND(writer, ints, key);
    return found ? found->integer : 0;
}

typedef enum style {
    NUMBER,
    NONZERO,
    PER_CENT,   // a float by which something is multiplied; 1 is left out
    SHARE,      // a float from 0 to 1; 0 is left out
    SECONDS,    // a float
    TEXT,       // a string
    IF_TRUE,    // a bool, whose name is a sentence
    IF_NONZERO, // an int, likewise
} style_t;

typedef struct row {
    const char *name;
    uint32_t key;
    style_t style;
    const char *(*name_of)(uint32_t number); // for an int that stands for a word
} row_t;

static void write_row(writer_t *writer, const row_t *row)
{
    const lf_wire_property_t *number = FIND(writer, ints, row->key),
                             *real = FIND(writer, floats, row->key);
    const lf_wire_property_t *text = FIND(writer, strings, row->key),
                             *flag = FIND(writer, bools, row->key);
    if (number && (row->style == NUMBER || (row->style == NONZERO && number->integer)))
        named(writer, row->name, row->name_of ? row->name_of((uint32_t)number->integer) : NULL,
              number->integer);
    else if (real && row->style == PER_CENT && fabs(real->number - 1) >= 0.0005)
        fact(writer, row->name, "%+.3g%%", 100 * (real->number - 1));
    else if (real && row->style == SHARE && fabs(real->number) >= 0.0005)
        fact(writer, row->name, "%.3g%%", 100 * real->number);
    else if (real && row->style == SECONDS)
        fact(writer, row->name, "%.0f s", real->number);
    else if (text && row->style == TEXT && *text->text)
        add(writer, (lf_sheet_line_t){LF_SHEET_FACT, row->name,
                                      .text = lf_arena_text(&writer->sheet->arena, text->text,
                                                            strlen(text->text))});
    else if ((flag && row->style == IF_TRUE && flag->boolean) ||
             (number && row->style == IF_NONZERO && number->integer > 0))
        prose(writer, row->name);
}

#define ROWS(writer, ...)                                                                          \
    do {                                                                                           \
        static const row_t rows[] = {__VA_ARGS__};                                                 \
        for (size_t i = 0; i < LF_COUNT(rows); i++)                                                \
            write_row(writer, &rows[i]);                                                           \
    } while (0)

#define ROW(words, number, how)                                                                    \
    {                                                                                              \
        .name = (words), .key = (number), .style = (how)                                           \
    }
#define WORD(words, number, function)                                                              \
    {                                                                                              \
        words, number, NONZERO, function                                                           \
    }

// A figure that magic can change, if the row has written it.
static void highlighted(writer_t *writer, row_t row, uint32_t highlight, int bit)
{
    const size_t before = writer->sheet->lines.count;
    write_row(writer, &row);
    if (writer->sheet->lines.count > before)
        writer->sheet->lines.items[writer->sheet->lines.count - 1].tone = tone_of(highlight, bit);
}

static const char *skill_name(const writer_t *writer, uint32_t number)
{
    const lf_dat_skill_t *skill = lf_tables_skill(writer->tables, number);
    return skill ? skill->name : NULL;
}

// ---- Sections

static void write_creature(writer_t *writer)
{
    const lf_wire_creature_t *creature = &writer->sent->creature;
    const lf_wire_creature_attributes_t *more = &creature->attributes;
    ROWS(writer, ROW("Level", LF_INT_LEVEL, NUMBER), WORD("Kind", 2, lf_creature_type_name),
         WORD("Heritage", 188, lf_heritage_group_name), ROW("Title", 5, TEXT));
    bar(writer, "Health", creature->health, creature->max_health);
    if (creature->flags & LF_CREATURE_ATTRIBUTES) {
        bar(writer, "Stamina", more->stamina, more->max_stamina);
        bar(writer, "Mana", more->mana, more->max_mana);
        writer->heading = "Attributes";
        const uint32_t values[] = {more->strength,     more->endurance, more->quickness,
                                   more->coordination, more->focus,     more->self};
        for (int i = 0; i < LF_ATTRIBUTES; i++)
            fact(writer, lf_attribute_name(i + 1), "%" PRIu32, values[i])->tone =
                tone_of(creature->highlight, i);
    }
    writer->heading = "Standing";
    ROWS(writer, ROW("Allegiance", 47, TEXT), ROW("Monarch", 21, TEXT), ROW("Patron", 35, TEXT),
         ROW("Rank", 30, NONZERO), ROW("Followers", 35, NONZERO), ROW("Fellowship", 10, TEXT),
         ROW("Arrived", 43, TEXT), ROW("Deaths", LF_INT_DEATHS, NUMBER),
         ROW("Titles", 262, NONZERO), ROW("Chess rank", 181, NONZERO),
         ROW("Enlightenment", LF_INT_ENLIGHTENMENT, NONZERO));
}

static void write_item(writer_t *writer)
{
    ROWS(writer, ROW("Value", LF_INT_VALUE, NUMBER), ROW("Burden", LF_INT_BURDEN, NUMBER),
         WORD("Material", LF_INT_MATERIAL, lf_material_name));
    // That of salvage is the sum over the items that went into it.
    const int32_t workmanship = int_of(writer, LF_INT_WORKMANSHIP), items = int_of(writer, 170);
    if (workmanship)
        fact(writer, "Workmanship", "%.3g", (double)workmanship / LF_MAX(items, 1));
    if (int_of(writer, LF_INT_MAX_USES))
        bar(writer, items ? "Units" : "Uses", int_of(writer, LF_INT_USES),
            int_of(writer, LF_INT_MAX_USES));
    ROWS(writer, ROW("Times tinkered", 171, NONZERO), ROW("Holds", LF_INT_ITEM_CAPACITY, NONZERO),
         ROW("Bonus", 90, NONZERO), ROW("Healing", 100, PER_CENT), ROW("Efficiency", 87, SHARE),
         ROW("Chance of breaking", 137, SHARE), ROW("Pages used", 174, NUMBER),
         ROW("Pages", 175, NUMBER), ROW("Keys", 193, NUMBER), ROW("Lock difficulty", 38, NONZERO),
         ROW("Cooldown", 167, SECONDS), ROW("Item level at most", 319, NONZERO),
         ROW("Set", 265, NONZERO), ROW("Leads to", 38, TEXT), ROW("Made by", 25, TEXT),
         ROW("Tinkered by", 39, TEXT), ROW("Imbued by", 40, TEXT));
}

static void write_weapon(writer_t *writer)
{
    const lf_wire_weapon_t *weapon = &writer->sent->weapon;
    const uint32_t marks = writer->sent->weapon_highlight;
    writer->heading = "Weapon";
    if (writer->sent->flags & LF_APPRAISAL_WEAPON) {
        const bool shoots = weapon->max_velocity > 0 && !weapon->damage_type;
        if (weapon->skill)
            named(writer, "Skill", skill_name(writer, weapon->skill), weapon->skill);
        if (weapon->damage && shoots)
            fact(writer, "Damage bonus", "+%" PRIu32, weapon->damage)->tone = tone_of(marks, 3);
        else if (weapon->damage)
            fact(writer, "Damage", "%.4g \u2013 %" PRIu32, weapon->damage * (1 - weapon->variance),
                 weapon->damage)
                ->tone = tone_of(marks, 3);
        bits(writer, "Damage type", lf_damage_type_name, weapon->damage_type);
        if (fabs(weapon->damage_mod - 1) >= 0.0005 && weapon->damage_mod > 0)
            fact(writer, "Damage modifier", "%+.3g%%", 100 * (weapon->damage_mod - 1))->tone =
                tone_of(marks, 5);
        if (weapon->skill)
            fact(writer, "Speed", "%" PRId32, (int32_t)weapon->speed)->tone = tone_of(marks, 2);
        if (weapon->skill && weapon->max_velocity > 0)
            fact(writer, "Range", "%.0f m",
                 fmin(weapon->max_velocity * weapon->max_velocity / 9.8, 77.7));
        if (fabs(weapon->offense - 1) >= 0.0005 && weapon->offense > 0)
            fact(writer, "Attack", "%+.3g%%", 100 * (weapon->offense - 1))->tone =
                tone_of(marks, 0);
    }
    highlighted(writer, (row_t)ROW("Melee defense", 29, PER_CENT), marks, 1);
    highlighted(writer, (row_t)ROW("Mana conversion", 144, SHARE), writer->sent->resist_highlight,
                12);
    highlighted(writer, (row_t)ROW("Elemental damage", 152, PER_CENT),
                writer->sent->resist_highlight, 13);
    ROWS(writer, ROW("Missile defense", 149, PER_CENT), ROW("Magic defense", 150, PER_CENT),
         ROW("Elemental bonus", 204, NONZERO), ROW("Cleaves", 292, NONZERO),
         WORD("Type", 353, lf_weapon_type_name), WORD("Slayer of", 166, lf_creature_type_name));
}

static void write_armor(writer_t *writer)
{
    const lf_msg_appraisal_t *sent = writer->sent;
    const int32_t level = int_of(writer, LF_INT_ARMOR_LEVEL);
    writer->heading = "Armor";
    highlighted(writer, (row_t)ROW("Armor level", LF_INT_ARMOR_LEVEL, NONZERO),
                sent->armor_highlight, 0);
    const lf_wire_armor_t *armor = &sent->armor;
    // In the order of the damage types, and of the highlight's bits after the first.
    const float factors[] = {armor->slash, armor->pierce, armor->bludgeon, armor->cold,
                             armor->fire,  armor->acid,   armor->electric, armor->nether};
    for (int i = 0; sent->flags & LF_APPRAISAL_ARMOR && level && i < (int)LF_COUNT(factors); i++)
        fact(writer, i == 7 ? "nether" : lf_damage_type_name(i), "%.0f  (\u00D7%.2f)",
             (double)factors[i] * level, (double)factors[i])
            ->tone = tone_of(sent->armor_highlight, i + 1);

    static const char *const parts[] = {"Head",       "Chest",      "Abdomen",
                                        "Upper arms", "Lower arms", "Hands",
                                        "Upper legs", "Lower legs", "Feet"};
    const lf_wire_armor_levels_t *at = &sent->armor_levels;
    const uint32_t levels[] = {at->head, at->chest,     at->abdomen,   at->upper_arm, at->lower_arm,
                               at->hand, at->upper_leg, at->lower_leg, at->foot};
    // The server adds 9999 where nothing that is worn can be enchanted.
    for (size_t i = 0; sent->flags & LF_APPRAISAL_ARMOR_LEVELS && i < LF_COUNT(parts); i++)
        fact(writer, parts[i], "%" PRId32,
             (int32_t)levels[i] - ((int32_t)levels[i] >= 9999 ? 9999 : 0));

    writer->heading = "Ratings";
    bits(writer, "Imbued", lf_imbuement_name, (uint32_t)int_of(writer, 179));
    ROWS(writer, ROW("Damage", 307, NONZERO), ROW("Damage resistance", 308, NONZERO),
         ROW("Critical", 313, NONZERO), ROW("Critical damage", 314, NONZERO),
         ROW("Critical resistance", 315, NONZERO), ROW("Critical damage resistance", 316, NONZERO),
         ROW("Damage", 370, NONZERO), ROW("Damage resistance", 371, NONZERO),
         ROW("Critical", 372, NONZERO), ROW("Critical resistance", 373, NONZERO),
         ROW("Critical damage", 374, NONZERO), ROW("Critical damage resistance", 375, NONZERO),
         ROW("Healing", 376, NONZERO), ROW("Nether resistance", 377, NONZERO),
         ROW("Life resistance", 378, NONZERO), ROW("Vitality", 379, NONZERO));
}

// Its three properties are the kind, what it is of, and how much.
static void write_requirement(writer_t *writer, uint32_t key)
{
    enum {
        SKILL = 1,
        BASE_SKILL,
        ATTRIBUTE,
        BASE_ATTRIBUTE,
        VITAL,
        BASE_VITAL,
        LEVEL,
        TRAINING,
        CREATURE = 11,
        HERITAGE
    };
    static const char *const vitals[] = {"health", "stamina", "mana"};
    const int32_t kind = int_of(writer, key), amount = int_of(writer, key + 2);
    const uint32_t which = (uint32_t)int_of(writer, key + 1);
    const char *name = NULL;
    if (kind == SKILL || kind == BASE_SKILL || kind == TRAINING)
        name = skill_name(writer, which);
    else if ((kind == ATTRIBUTE || kind == BASE_ATTRIBUTE) && which - 1 < LF_ATTRIBUTES)
        name = lf_attribute_name(which);
    else if ((kind == VITAL || kind == BASE_VITAL) && (which - 1) / 2 < LF_COUNT(vitals))
        name = vitals[(which - 1) / 2];

    if (kind == LEVEL)
        named(writer, "Level", NULL, amount);
    else if (kind == CREATURE || kind == HERITAGE)
        named(writer, "Heritage",
              (kind == CREATURE ? lf_creature_type_name : lf_heritage_group_name)((uint32_t)amount),
              amount);
    else if (name && kind == TRAINING)
        fact(writer, name, "%s", amount >= LF_ADVANCEMENT_SPECIALISED ? "specialized" : "trained");
    else if (name)
        fact(writer, name, "%" PRId32 "%s", amount, kind % 2 ? "" : " base");
    else if (kind)
        fact(writer, "Something else", "%" PRId32, amount);
}

static void write_requirements(writer_t *writer)
{
    static const uint32_t keys[] = {158, 270, 273, 276};
    writer->heading = "Requires";
    for (size_t i = 0; i < LF_COUNT(keys); i++)
        write_requirement(writer, keys[i]);
    ROWS(writer, ROW("Arcane Lore", 109, NONZERO), ROW("Allegiance rank", 110, NONZERO),
         ROW("Level", 369, NONZERO), ROW("Level at least", 86, NONZERO),
         ROW("Level at most", 87, NONZERO));
    const char *skill = skill_name(writer, (uint32_t)int_of(writer, 176));
    if (skill && int_of(writer, 115))
        fact(writer, skill, "%" PRId32, int_of(writer, 115));
}

static void write_spells(writer_t *writer, uint32_t mark)
{
    LF_ARRAY_EACH (const uint32_t, spell, &writer->sent->spells) {
        if ((*spell & LF_SPELL_IS_ENCHANTMENT) == mark)
            add(writer,
                (lf_sheet_line_t){LF_SHEET_SPELL, .spell = *spell & ~LF_SPELL_IS_ENCHANTMENT});
    }
}

static void write_magic(writer_t *writer)
{
    writer->heading = "Magic";
    if (int_of(writer, LF_INT_MAX_MANA))
        bar(writer, "Mana", int_of(writer, LF_INT_MANA), int_of(writer, LF_INT_MAX_MANA));
    else
        ROWS(writer, ROW("Mana", LF_INT_MANA, NONZERO));
    const lf_wire_property_t *rate = FIND(writer, floats, 5);
    if (rate && rate->number < 0)
        fact(writer, "Uses a point in", "%.3g s", -1 / rate->number);
    ROWS(writer, ROW("Spellcraft", 106, NONZERO), ROW("Mana cost", 117, NONZERO));
    write_spells(writer, 0);
    writer->heading = "Enchantments";
    write_spells(writer, LF_SPELL_IS_ENCHANTMENT);
}

static void write_words(writer_t *writer)
{
    const lf_wire_property_t *sellable = FIND(writer, bools, LF_BOOL_SELLABLE),
                             *locked = FIND(writer, bools, LF_BOOL_LOCKED);
    const lf_wire_property_t *whole = FIND(writer, strings, 16), *brief = FIND(writer, strings, 15);
    const lf_wire_property_t *use = FIND(writer, strings, 14),
                             *inscription = FIND(writer, strings, 7);
    writer->heading = "Notes";
    if (whole || brief)
        prose(writer, (whole ? whole : brief)->text);
    if (use)
        prose(writer, use->text);
    if (locked)
        prose(writer, locked->boolean ? "It is locked." : "It is unlocked.");
    ROWS(writer, ROW("Attuned: it cannot be given or dropped.", LF_INT_ATTUNED, IF_NONZERO),
         ROW("Bonded: it stays with you when you die.", 33, IF_NONZERO),
         ROW("Retained: it cannot be sold or salvaged.", 91, IF_TRUE));
    if (sellable && !sellable->boolean)
        prose(writer, "It cannot be sold.");
    if (!writer->sent->success)
        prose(writer, writer->sent->flags ? "You can make out no more."
                                          : "The server knows nothing of it.");
    writer->heading = "Inscription";
    if (inscription)
        prose(writer, inscription->text);
    ROWS(writer, ROW("Inscribed by", 8, TEXT));
}

void lf_appraisal_sheet_write(lf_appraisal_sheet_t *sheet, const lf_msg_appraisal_t *appraisal,
                              const lf_tables_t *tables)
{
    lf_appraisal_sheet_free(sheet);
    writer_t writer = {sheet, appraisal, tables, NULL};
    if (appraisal->flags & LF_APPRAISAL_CREATURE)
        write_creature(&writer);
    else
        write_item(&writer);
    write_weapon(&writer);
    write_armor(&writer);
    write_requirements(&writer);
    write_magic(&writer);
    write_words(&writer);
}

void lf_appraisal_sheet_free(lf_appraisal_sheet_t *sheet)
{
    LF_ARRAY_FREE(&sheet->lines);
    lf_arena_free(&sheet->arena);
}
