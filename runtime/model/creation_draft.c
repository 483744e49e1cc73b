#include "model/creation_draft.h"

#include <inttypes.h>
#include <math.h>
#include <strings.h>

#include "base/array.h"
#include "model/stats.h"

enum {
    TRAINED_RANKS = 5, // that a new character has bought
    SPECIALISED_BONUS = 10,
};

bool lf_creation_draft_begin(lf_creation_draft_t *draft, const lf_tables_t *tables)
{
    *draft = (lf_creation_draft_t){.tables = tables, .looks = lf_plain_character("", "")};
    const lf_dat_heritage_t *heritage = lf_creation_usual_heritage(tables);
    if (heritage)
        lf_creation_draft_set_heritage(draft, heritage);
    return heritage;
}

void lf_creation_draft_set_heritage(lf_creation_draft_t *draft, const lf_dat_heritage_t *heritage)
{
    lf_creation_plan_t *plan = &draft->plan;
    const lf_dat_gender_t *gender = lf_creation_usual_gender(heritage);
    LF_ARRAY_EACH (const lf_dat_gender_t, other, &heritage->genders) {
        if (plan->gender && other->key == plan->gender->key)
            gender = other;
    }
    const lf_dat_template_t *template = NULL;
    LF_ARRAY_EACH (const lf_dat_template_t, other, &heritage->templates) {
        if (plan->template && strcasecmp(other->name, plan->template->name) == 0)
            template = other;
    }
    plan->heritage = heritage;
    plan->area = NULL;
    lf_creation_draft_set_gender(draft, gender);
    lf_creation_draft_set_template(draft, template);
}

// The place of a dye's key among the gender's, counted from 1; or 0.
static uint32_t colour_number(const lf_dat_gender_t *gender, uint32_t key)
{
    for (uint32_t i = 0; i < gender->clothing_colors.count; i++) {
        if (gender->clothing_colors.items[i] == key)
            return i + 1;
    }
    return 0;
}

void lf_creation_draft_set_gender(lf_creation_draft_t *draft, const lf_dat_gender_t *gender)
{
    lf_msg_character_create_t *looks = &draft->looks;
    draft->plan.gender = gender;
    const struct {
        uint32_t *index, count;
    } lists[] = {
        {&looks->eyes, gender->eyes.count},
        {&looks->nose, gender->noses.count},
        {&looks->mouth, gender->mouths.count},
        {&looks->hair_style, gender->hair_styles.count},
        {&looks->hair_color, gender->hair_colors.count},
        {&looks->eye_color, gender->eye_colors.count},
        {&looks->shirt_style, gender->shirts.count},
        {&looks->pants_style, gender->pants.count},
        {&looks->footwear_style, gender->footwear.count},
    };
    for (size_t i = 0; i < LF_COUNT(lists); i++) {
        if (*lists[i].index >= lists[i].count)
            *lists[i].index = 0;
    }
    if (looks->headgear_style >= gender->headgear.count)
        looks->headgear_style = UINT32_MAX;
    uint32_t *const colours[] = {&looks->headgear_color, &looks->shirt_color, &looks->pants_color,
                                 &looks->footwear_color};
    for (size_t i = 0; i < LF_COUNT(colours); i++) {
        if (!colour_number(gender, *colours[i]))
            *colours[i] = gender->clothing_colors.count ? gender->clothing_colors.items[0] : 0;
    }
}

void lf_creation_draft_set_template(lf_creation_draft_t *draft, const lf_dat_template_t *template)
{
    lf_creation_plan_t *plan = &draft->plan;
    const lf_dat_chargen_t *chargen = lf_tables_chargen(draft->tables);
    uint32_t skills[LF_CREATION_SKILLS];
    lf_msg_character_create_t made = lf_creation_request(draft->tables, "", "", skills);
    lf_creation_follow(draft->tables, // Where so little is chosen, no rule can be broken.
                       &(lf_creation_plan_t){.heritage = plan->heritage, .template = template},
                       &made, NULL);

    plan->template = &plan->heritage->templates.items[made.template];
    if (!plan->area && made.start_area < chargen->start_areas.count &&
        lf_creation_may_start(chargen, plan->heritage,
                              &chargen->start_areas.items[made.start_area]))
        plan->area = &chargen->start_areas.items[made.start_area];
    plan->attributes[LF_ATTRIBUTE_STRENGTH - 1] = made.strength;
    plan->attributes[LF_ATTRIBUTE_ENDURANCE - 1] = made.endurance;
    plan->attributes[LF_ATTRIBUTE_COORDINATION - 1] = made.coordination;
    plan->attributes[LF_ATTRIBUTE_QUICKNESS - 1] = made.quickness;
    plan->attributes[LF_ATTRIBUTE_FOCUS - 1] = made.focus;
    plan->attributes[LF_ATTRIBUTE_SELF - 1] = made.self;
    plan->has_skills = true;
    for (uint32_t number = 0; number < LF_CREATION_SKILLS; number++)
        plan->skills[number] = (uint8_t)skills[number];
}

// ---- Spending

int64_t lf_creation_draft_points(const lf_creation_draft_t *draft)
{
    int64_t points = draft->plan.heritage->attribute_credits;
    for (size_t i = 0; i < LF_ATTRIBUTES; i++)
        points -= draft->plan.attributes[i];
    return LF_MAX(points, 0);
}

int64_t lf_creation_draft_credits(const lf_creation_draft_t *draft)
{
    const lf_creation_plan_t *plan = &draft->plan;
    int64_t credits = plan->heritage->skill_credits;
    for (uint32_t number = 0; number < LF_CREATION_SKILLS; number++) {
        const lf_dat_skill_t *skill = lf_tables_skill(draft->tables, number);
        if (skill)
            credits -=
                LF_MAX(lf_creation_skill_cost(plan->heritage, skill, plan->skills[number]), 0);
    }
    return credits;
}

void lf_creation_draft_set_attribute(lf_creation_draft_t *draft, lf_attribute_t attribute,
                                     int64_t value)
{
    uint32_t *held = &draft->plan.attributes[attribute - 1];
    const int64_t most =
        LF_MIN(*held + lf_creation_draft_points(draft), LF_CREATION_GREATEST_ATTRIBUTE);
    *held = (uint32_t)LF_CLAMP(value, LF_CREATION_LEAST_ATTRIBUTE, most);
}

bool lf_creation_draft_allows(const lf_creation_draft_t *draft, const lf_dat_skill_t *skill,
                              lf_advancement_t advancement)
{
    if (skill->key >= LF_CREATION_SKILLS)
        return false;
    const lf_dat_heritage_t *heritage = draft->plan.heritage;
    if (advancement < LF_ADVANCEMENT_TRAINED)
        return lf_creation_skill_cost(heritage, skill, LF_ADVANCEMENT_TRAINED) > 0;
    const int64_t cost = lf_creation_skill_cost(heritage, skill, advancement);
    const int64_t paid = lf_creation_skill_cost(heritage, skill, draft->plan.skills[skill->key]);
    return cost < LF_DAT_COST_NOT_FOR_SALE && cost - paid <= lf_creation_draft_credits(draft);
}

static float attribute_of(const lf_creation_draft_t *draft, uint32_t attribute)
{
    return attribute - 1 < LF_ATTRIBUTES ? (float)draft->plan.attributes[attribute - 1] : 0;
}

uint32_t lf_creation_draft_apply(const lf_creation_draft_t *draft, const lf_dat_formula_t *formula)
{
    const float sum = (float)formula->add +
                      (float)formula->factor1 * attribute_of(draft, formula->attribute1) +
                      (float)formula->factor2 * attribute_of(draft, formula->attribute2);
    return formula->divisor ? (uint32_t)fminf(sum / (float)formula->divisor + 0.5f, UINT16_MAX) : 0;
}

uint32_t lf_creation_draft_skill(const lf_creation_draft_t *draft, const lf_dat_skill_t *skill)
{
    const uint32_t held = skill->key < LF_CREATION_SKILLS ? draft->plan.skills[skill->key] : 0;
    return (held >= skill->min_training ? lf_creation_draft_apply(draft, &skill->formula) : 0) +
           (held == LF_ADVANCEMENT_SPECIALISED ? SPECIALISED_BONUS
            : held == LF_ADVANCEMENT_TRAINED   ? TRAINED_RANKS
                                               : 0);
}

// ---- In words

static void write_looks(const lf_creation_draft_t *draft, FILE *text)
{
    const lf_dat_gender_t *gender = draft->plan.gender;
    const lf_msg_character_create_t *looks = &draft->looks;
    const struct {
        const char *key;
        uint32_t index, count;
    } features[] = {
        {"eyes", looks->eyes, gender->eyes.count},
        {"nose", looks->nose, gender->noses.count},
        {"mouth", looks->mouth, gender->mouths.count},
        {"hair_style", looks->hair_style, gender->hair_styles.count},
        {"hair_color", looks->hair_color, gender->hair_colors.count},
        {"eye_color", looks->eye_color, gender->eye_colors.count},
    };
    for (size_t i = 0; i < LF_COUNT(features); i++) {
        if (features[i].index < features[i].count)
            fprintf(text, ", %s %" PRIu32, features[i].key, features[i].index + 1);
    }
    fprintf(text, ", skin_hue %.6f, hair_hue %.6f", looks->skin_hue, looks->hair_hue);

    const struct {
        const char *key;
        const __typeof__(gender->shirts) *all;
        uint32_t index, colour;
        double hue;
    } worn[] = {
        {"headgear", &gender->headgear, looks->headgear_style, looks->headgear_color,
         looks->headgear_hue},
        {"shirt", &gender->shirts, looks->shirt_style, looks->shirt_color, looks->shirt_hue},
        {"pants", &gender->pants, looks->pants_style, looks->pants_color, looks->pants_hue},
        {"footwear", &gender->footwear, looks->footwear_style, looks->footwear_color,
         looks->footwear_hue},
    };
    for (size_t i = 0; i < LF_COUNT(worn); i++) {
        if (worn[i].index >= worn[i].all->count)
            continue;
        const char *key = worn[i].key;
        fprintf(text, ", %s %s, %s_hue %.6f", key, worn[i].all->items[worn[i].index].name, key,
                worn[i].hue);
        if (colour_number(gender, worn[i].colour))
            fprintf(text, ", %s_color %" PRIu32, key, colour_number(gender, worn[i].colour));
    }
}

char *lf_creation_draft_choices(const lf_creation_draft_t *draft)
{
    const lf_creation_plan_t *plan = &draft->plan;
    char *choices;
    size_t size;
    FILE *text = open_memstream(&choices, &size);
    LF_ASSERT(text);
    fprintf(text, "heritage %s, gender %s, template %s, trained", plan->heritage->name,
            plan->gender->name, plan->template->name);
    for (uint32_t number = 0; number < LF_CREATION_SKILLS; number++) {
        if (plan->skills[number] >= LF_ADVANCEMENT_TRAINED)
            fprintf(text, ", %s %s",
                    plan->skills[number] == LF_ADVANCEMENT_TRAINED ? "trained" : "specialised",
                    lf_tables_skill(draft->tables, number)->name);
    }
    for (uint32_t i = 0; i < LF_ATTRIBUTES; i++)
        fprintf(text, ", %s %" PRIu32, lf_attribute_name(LF_ATTRIBUTE_STRENGTH + i),
                plan->attributes[i]);
    if (plan->area)
        fprintf(text, ", area %s", plan->area->name);
    write_looks(draft, text);
    fclose(text);
    return choices;
}
