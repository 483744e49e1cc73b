#include "pilot/features/heritages.h"

#include "model/creation.h"
#include "pilot/events.h"

// The list of the `name`s of a DAT file's list.
#define NAMES(arena, list)                                                                         \
    names_of(arena, (list).count ? &(list).items->name : NULL, (list).count, sizeof *(list).items)

static lf_value_t names_of(lf_arena_t *arena, const char *const *first, size_t count, size_t stride)
{
    lf_value_t *names = LF_ARENA_NEW(arena, lf_value_t, count);
    for (size_t i = 0; i < count; i++)
        names[i] = lf_text(first[i * (stride / sizeof *first)]);
    return lf_list(names, count);
}

static lf_value_t gender_value(const lf_dat_gender_t *gender, lf_arena_t *arena)
{
    return LF_RECORD(
        arena, {"name", lf_text(gender->name)}, {"eyes", lf_integer(gender->eyes.count)},
        {"nose", lf_integer(gender->noses.count)}, {"mouth", lf_integer(gender->mouths.count)},
        {"hair_style", lf_integer(gender->hair_styles.count)},
        {"hair_color", lf_integer(gender->hair_colors.count)},
        {"eye_color", lf_integer(gender->eye_colors.count)},
        {"colors", lf_integer(gender->clothing_colors.count)},
        {"headgear", NAMES(arena, gender->headgear)}, {"shirt", NAMES(arena, gender->shirts)},
        {"pants", NAMES(arena, gender->pants)}, {"footwear", NAMES(arena, gender->footwear)});
}

static lf_value_t heritage_value(const lf_dat_chargen_t *chargen, const lf_dat_heritage_t *heritage,
                                 lf_arena_t *arena)
{
    lf_value_t *genders = LF_ARENA_NEW(arena, lf_value_t, heritage->genders.count);
    for (size_t i = 0; i < heritage->genders.count; i++)
        genders[i] = gender_value(&heritage->genders.items[i], arena);
    lf_value_t *areas = LF_ARENA_NEW(arena, lf_value_t, chargen->start_areas.count);
    size_t area_count = 0;
    LF_ARRAY_EACH (const lf_dat_start_area_t, area, &chargen->start_areas) {
        if (lf_creation_may_start(chargen, heritage, area))
            areas[area_count++] = lf_text(area->name);
    }
    return LF_RECORD(arena, {"name", lf_text(heritage->name)},
                     {"attribute_points", lf_integer(heritage->attribute_credits)},
                     {"skill_credits", lf_integer(heritage->skill_credits)},
                     {"genders", lf_list(genders, heritage->genders.count)},
                     {"templates", NAMES(arena, heritage->templates)},
                     {"areas", lf_list(areas, area_count)});
}

lf_value_t lf_heritages_value(const lf_tables_t *tables, lf_arena_t *arena)
{
    const lf_dat_chargen_t *chargen = lf_tables_chargen(tables);
    if (!chargen)
        return lf_list(NULL, 0);
    lf_value_t *items = LF_ARENA_NEW(arena, lf_value_t, chargen->heritages.count);
    size_t count = 0;
    LF_ARRAY_EACH (const lf_dat_heritage_t, heritage, &chargen->heritages) {
        if (lf_creation_offers(heritage))
            items[count++] = heritage_value(chargen, heritage, arena);
    }
    return lf_list(items, count);
}

static void show_names(lf_bot_t *bot, const char *label, lf_value_t list)
{
    char *line = lf_format("  %s:", label);
    for (size_t i = 0; i < list.count; i++) {
        const lf_value_t item = list.items[i];
        char *longer =
            lf_format("%s%s %s", line, i ? "," : "",
                      item.type == LF_VALUE_TEXT ? item.text : lf_value_field(item, "name").text);
        free(line);
        line = longer;
    }
    lf_bot_print(bot, "%s", line);
    free(line);
}

void lf_heritages_show(lf_bot_t *bot, lf_value_t heritages)
{
    if (!heritages.count)
        lf_bot_print(bot, "The DAT files offer no choices for a new character.");
    for (size_t i = 0; i < heritages.count; i++) {
        const lf_value_t heritage = heritages.items[i];
        lf_bot_print(bot, "%s: %d attribute points, %d skill credits",
                     lf_value_field(heritage, "name").text,
                     (int)lf_value_field(heritage, "attribute_points").integer,
                     (int)lf_value_field(heritage, "skill_credits").integer);
        show_names(bot, "gender", lf_value_field(heritage, "genders"));
        show_names(bot, "template", lf_value_field(heritage, "templates"));
        show_names(bot, "area", lf_value_field(heritage, "areas"));
    }
}
