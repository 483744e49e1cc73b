#include "model/creation_choices.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>

#include "base/array.h"
#include "base/text.h"
#include "model/stats.h"

// ---- The name

static bool is_letter(uint32_t character)
{
    if (character < 0x80)
        return isalpha((int)character);
    return character >= 0xC0 && character <= 0xFF && character != 0xD7 && character != 0xF7; // × ÷
}

lf_status_t lf_creation_check_name(const char *name, lf_error_t *error)
{
    if (!name[0] || lf_text_length(name) > LF_CREATION_MAX_NAME_LETTERS)
        return lf_fail(error, LF_INVALID, "a name has 1 to %d characters",
                       LF_CREATION_MAX_NAME_LETTERS);
    bool follows_letter = false;
    while (*name) {
        const uint32_t character = lf_utf8_next(&name);
        const bool joins = character == ' ' || character == '-' || character == '\'';
        if (!is_letter(character) && !(joins && follows_letter && *name))
            return lf_fail(
                error, LF_INVALID,
                "a name has only letters, with single blanks, hyphens or apostrophes between them");
        follows_letter = !joins;
    }
    return LF_OK;
}

// ---- Finding a choice's value

typedef struct choice {
    const char *key, *value;
} choice_t;

typedef LF_ARRAY(choice_t) choices_t;

// In any letter case, and with a blank for an underscore.
static bool is_same(const char *a, const char *b)
{
    for (; *a && *b; a++, b++) {
        if (tolower(*a == '_' ? ' ' : (unsigned char)*a) !=
            tolower(*b == '_' ? ' ' : (unsigned char)*b))
            return false;
    }
    return *a == *b;
}

// Shown each of the names that there are, it finds the choice's, or else lists them in the error.
typedef struct search {
    const choice_t *choice;
    const void *found;
    char names[160];
} search_t;

static void consider(search_t *search, const char *name, const void *item)
{
    if (!search->found && is_same(name, search->choice->value))
        search->found = item;
    const size_t used = strlen(search->names);
    snprintf(search->names + used, sizeof search->names - used, "%s%s", used ? ", " : "", name);
}

static lf_status_t end_search(const search_t *search, lf_error_t *error)
{
    return search->found ? LF_OK
                         : lf_fail(error, LF_INVALID, "there is no %s '%.40s'; there is: %s",
                                   search->choice->key, search->choice->value,
                                   search->names[0] ? search->names : "none");
}

static lf_status_t read_whole(const choice_t *choice, uint32_t least, uint32_t most,
                              uint32_t *value, lf_error_t *error)
{
    double number;
    if (!lf_text_read_number(choice->value, &number) || number != floor(number) || number < least ||
        number > most)
        return lf_fail(error, LF_INVALID, "%s is a whole number from %" PRIu32 " to %" PRIu32,
                       choice->key, least, most);
    *value = (uint32_t)number;
    return LF_OK;
}

// ---- The choices

typedef struct draft {
    const lf_tables_t *tables;
    lf_creation_plan_t plan;
    lf_msg_character_create_t *request;
} draft_t;

// Each reader gives LF_NOT_FOUND for a key that is not its own.
typedef lf_status_t reader_t(draft_t *draft, const choice_t *choice, lf_error_t *error);

static lf_status_t read_heritage(draft_t *draft, const choice_t *choice, lf_error_t *error)
{
    if (!is_same(choice->key, "heritage"))
        return LF_NOT_FOUND;
    search_t search = {.choice = choice};
    LF_ARRAY_EACH (const lf_dat_heritage_t, heritage,
                   &lf_tables_chargen(draft->tables)->heritages) {
        if (lf_creation_offers(heritage))
            consider(&search, heritage->name, heritage);
    }
    draft->plan.heritage = search.found;
    return end_search(&search, error);
}

static lf_status_t read_origin(draft_t *draft, const choice_t *choice, lf_error_t *error)
{
    const lf_dat_chargen_t *chargen = lf_tables_chargen(draft->tables);
    lf_creation_plan_t *plan = &draft->plan;
    search_t search = {.choice = choice};
    if (is_same(choice->key, "gender")) {
        LF_ARRAY_EACH (const lf_dat_gender_t, gender, &plan->heritage->genders)
            consider(&search, gender->name, gender);
        plan->gender = search.found;
    } else if (is_same(choice->key, "template")) {
        LF_ARRAY_EACH (const lf_dat_template_t, template, &plan->heritage->templates)
            consider(&search, template->name, template);
        plan->template = search.found;
    } else if (is_same(choice->key, "area")) {
        LF_ARRAY_EACH (const lf_dat_start_area_t, area, &chargen->start_areas) {
            if (lf_creation_may_start(chargen, plan->heritage, area))
                consider(&search, area->name, area);
        }
        plan->area = search.found;
    } else {
        return LF_NOT_FOUND;
    }
    return end_search(&search, error);
}

static lf_status_t read_attribute(draft_t *draft, const choice_t *choice, lf_error_t *error)
{
    for (uint32_t i = 0; i < LF_ATTRIBUTES; i++) {
        if (is_same(choice->key, lf_attribute_name(LF_ATTRIBUTE_STRENGTH + i)))
            return read_whole(choice, LF_CREATION_LEAST_ATTRIBUTE, LF_CREATION_GREATEST_ATTRIBUTE,
                              &draft->plan.attributes[i], error);
    }
    return LF_NOT_FOUND;
}

// With no value it adds no skill, and only sets the template's aside.
static lf_status_t read_skill(draft_t *draft, const choice_t *choice, lf_error_t *error)
{
    const bool is_special =
        is_same(choice->key, "specialised") || is_same(choice->key, "specialized");
    if (!is_special && !is_same(choice->key, "trained"))
        return LF_NOT_FOUND;
    draft->plan.has_skills = true;
    if (!choice->value[0])
        return LF_OK;
    for (uint32_t number = 0; number < LF_CREATION_SKILLS; number++) {
        const lf_dat_skill_t *skill = lf_tables_skill(draft->tables, number);
        const char *usual_name = lf_skill_name(number);
        if (!skill || !(is_same(skill->name, choice->value) ||
                        (usual_name && is_same(usual_name, choice->value))))
            continue;
        uint8_t *held = &draft->plan.skills[number];
        if (*held != LF_ADVANCEMENT_SPECIALISED)
            *held = is_special ? LF_ADVANCEMENT_SPECIALISED : LF_ADVANCEMENT_TRAINED;
        return LF_OK;
    }
    return lf_fail(error, LF_INVALID, "there is no skill '%.40s'", choice->value);
}

// These have no names in the DAT files, so they are numbered from 1.
static lf_status_t read_feature(draft_t *draft, const choice_t *choice, lf_error_t *error)
{
    const lf_dat_gender_t *gender = draft->plan.gender;
    lf_msg_character_create_t *request = draft->request;
    const uint32_t dye_count = gender->clothing_colors.count, *dyes = gender->clothing_colors.items;
    const struct {
        const char *key;
        uint32_t *field, count;
        const uint32_t *values; // that are sent in place of the index
    } features[] = {
        {"eyes", &request->eyes, gender->eyes.count, NULL},
        {"nose", &request->nose, gender->noses.count, NULL},
        {"mouth", &request->mouth, gender->mouths.count, NULL},
        {"hair_style", &request->hair_style, gender->hair_styles.count, NULL},
        {"hair_color", &request->hair_color, gender->hair_colors.count, NULL},
        {"eye_color", &request->eye_color, gender->eye_colors.count, NULL},
        {"headgear_color", &request->headgear_color, dye_count, dyes},
        {"shirt_color", &request->shirt_color, dye_count, dyes},
        {"pants_color", &request->pants_color, dye_count, dyes},
        {"footwear_color", &request->footwear_color, dye_count, dyes},
    };
    for (size_t i = 0; i < LF_COUNT(features); i++) {
        uint32_t number = 1;
        if (!is_same(choice->key, features[i].key))
            continue;
        if (read_whole(choice, 1, features[i].count, &number, error) != LF_OK)
            return LF_INVALID;
        *features[i].field = features[i].values ? features[i].values[number - 1] : number - 1;
        return LF_OK;
    }
    return LF_NOT_FOUND;
}

static lf_status_t read_garment(draft_t *draft, const choice_t *choice, lf_error_t *error)
{
    const lf_dat_gender_t *gender = draft->plan.gender;
    lf_msg_character_create_t *request = draft->request;
    const struct {
        const char *key;
        uint32_t *field;
        const __typeof__(gender->shirts) *garments;
    } kinds[] = {
        {"headgear", &request->headgear_style, &gender->headgear},
        {"shirt", &request->shirt_style, &gender->shirts},
        {"pants", &request->pants_style, &gender->pants},
        {"footwear", &request->footwear_style, &gender->footwear},
    };
    for (size_t i = 0; i < LF_COUNT(kinds); i++) {
        if (!is_same(choice->key, kinds[i].key))
            continue;
        search_t search = {.choice = choice};
        LF_ARRAY_EACH (const lf_dat_garment_t, garment, kinds[i].garments)
            consider(&search, garment->name, garment);
        if (search.found)
            *kinds[i].field =
                (uint32_t)((const lf_dat_garment_t *)search.found - kinds[i].garments->items);
        return end_search(&search, error);
    }
    return LF_NOT_FOUND;
}

static lf_status_t read_hue(draft_t *draft, const choice_t *choice, lf_error_t *error)
{
    lf_msg_character_create_t *request = draft->request;
    const struct {
        const char *key;
        double *field;
    } hues[] = {
        {"skin_hue", &request->skin_hue},         {"hair_hue", &request->hair_hue},
        {"headgear_hue", &request->headgear_hue}, {"shirt_hue", &request->shirt_hue},
        {"pants_hue", &request->pants_hue},       {"footwear_hue", &request->footwear_hue},
    };
    for (size_t i = 0; i < LF_COUNT(hues); i++) {
        double *hue = hues[i].field;
        if (is_same(choice->key, hues[i].key))
            return lf_text_read_number(choice->value, hue) && *hue >= 0 && *hue <= 1
                       ? LF_OK
                       : lf_fail(error, LF_INVALID, "%s is a number from 0 to 1", hues[i].key);
    }
    return LF_NOT_FOUND;
}

// ---- Reading them all

// Cuts the text up in place.
static choices_t split(char *text)
{
    choices_t choices = {0};
    for (char *part; (part = strsep(&text, ","));) {
        char *value = lf_text_trim(part);
        const char *key = strsep(&value, LF_BLANKS);
        if (key[0])
            LF_ARRAY_PUSH(&choices, (choice_t){key, value ? lf_text_trim(value) : ""});
    }
    return choices;
}

// Takes the choices that the reader knows off the list.
static lf_status_t read_all(draft_t *draft, choices_t *choices, reader_t *reader, lf_error_t *error)
{
    for (size_t i = 0; i < choices->count;) {
        const lf_status_t status = reader(draft, &choices->items[i], error);
        if (status == LF_NOT_FOUND)
            i++;
        else if (status == LF_OK)
            LF_ARRAY_REMOVE(choices, i, 1);
        else
            return status;
    }
    return LF_OK;
}

// Each step depends on those before it.
static lf_status_t follow(draft_t *draft, choices_t *choices, lf_error_t *error)
{
    lf_creation_plan_t *plan = &draft->plan;
    if (!plan->heritage)
        return lf_fail(error, LF_INVALID, "the DAT files offer no choices for a new character");
    if (read_all(draft, choices, read_heritage, error) ||
        read_all(draft, choices, read_origin, error) ||
        read_all(draft, choices, read_attribute, error) ||
        read_all(draft, choices, read_skill, error))
        return LF_INVALID;
    if (!plan->gender)
        plan->gender = lf_creation_usual_gender(plan->heritage);
    if (lf_creation_follow(draft->tables, plan, draft->request, error) ||
        read_all(draft, choices, read_feature, error) ||
        read_all(draft, choices, read_garment, error) || read_all(draft, choices, read_hue, error))
        return LF_INVALID;
    return choices->count ? lf_fail(error, LF_INVALID, "there is no choice called '%.40s'",
                                    choices->items[0].key)
                          : LF_OK;
}

lf_status_t lf_creation_read(const lf_tables_t *tables, const char *name, const char *choices,
                             uint32_t skills[LF_CREATION_SKILLS],
                             lf_msg_character_create_t *request, lf_error_t *error)
{
    if (lf_creation_check_name(name, error) != LF_OK)
        return LF_INVALID;
    *request = lf_creation_request(tables, "", name, skills);
    char *text = lf_strdup(choices ? choices : "");
    choices_t list = split(text);
    draft_t draft = {tables, {.heritage = lf_creation_usual_heritage(tables)}, request};
    const lf_status_t status = list.count ? follow(&draft, &list, error) : LF_OK;
    LF_ARRAY_FREE(&list);
    free(text);
    return status;
}
