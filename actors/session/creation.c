#include "session/creation.h"

#include "wire/messages/character.h"

enum {
    LEAST_ATTRIBUTE = 10,
    GREATEST_ATTRIBUTE = 100,
};

// The cheapest first, in the retail game.
static const uint32_t schools[] = {LF_SKILL_CREATURE_ENCHANTMENT, LF_SKILL_ITEM_ENCHANTMENT,
                                   LF_SKILL_LIFE_MAGIC, LF_SKILL_WAR_MAGIC, LF_SKILL_VOID_MAGIC};

// ---- Choosing

// NULL if no heritage has everything that a server looks up when it creates a character.
static const lf_dat_heritage_t *choose_heritage(const lf_dat_chargen_t *chargen)
{
    const lf_dat_heritage_t *first = NULL;
    LF_ARRAY_EACH (const lf_dat_heritage_t, heritage, &chargen->heritages) {
        if (heritage->templates.count && heritage->genders.count &&
            (!first || heritage->key < first->key))
            first = heritage;
    }
    return first;
}

static const lf_dat_gender_t *choose_gender(const lf_dat_heritage_t *heritage)
{
    const lf_dat_gender_t *first = heritage->genders.items;
    for (uint32_t i = 1; i < heritage->genders.count; i++) {
        if (heritage->genders.items[i].key < first->key)
            first = &heritage->genders.items[i];
    }
    return first;
}

static uint32_t choose_area(const lf_dat_chargen_t *chargen, const lf_dat_heritage_t *heritage)
{
    const __typeof__(heritage->primary_areas) lists[] = {heritage->primary_areas,
                                                         heritage->secondary_areas};
    for (size_t i = 0; i < LF_COUNT(lists); i++) {
        LF_ARRAY_EACH (const uint32_t, area, &lists[i]) {
            if (*area < chargen->start_areas.count &&
                chargen->start_areas.items[*area].places.count)
                return *area;
        }
    }
    return 0;
}

static bool teaches(const lf_dat_template_t *template, uint32_t skill)
{
    const __typeof__(template->trained) lists[] = {template->trained, template->specialized};
    for (size_t i = 0; i < LF_COUNT(lists); i++) {
        LF_ARRAY_EACH (const uint32_t, taught, &lists[i]) {
            if (*taught == skill)
                return true;
        }
    }
    return false;
}

// Ranks a template by its schools of magic, and then by how fast it runs.
static uint64_t merit(const lf_dat_template_t *template)
{
    uint64_t count = 0;
    for (size_t i = 0; i < LF_COUNT(schools); i++)
        count += teaches(template, schools[i]);
    return count << 32 | template->quickness;
}

static uint32_t choose_template(const lf_dat_heritage_t *heritage)
{
    uint32_t best = 0;
    for (uint32_t i = 1; i < heritage->templates.count; i++) {
        if (merit(&heritage->templates.items[i]) > merit(&heritage->templates.items[best]))
            best = i;
    }
    return best;
}

// ---- Attributes

// Starts from the template's attributes, and adds or removes a point of each in turn until they
// match the credits.
static void set_attributes(lf_msg_character_create_t *request, const lf_dat_template_t *template,
                           uint32_t credits)
{
    uint32_t *attributes[LF_ATTRIBUTES] = {&request->strength,     &request->endurance,
                                           &request->coordination, &request->quickness,
                                           &request->focus,        &request->self};
    const uint32_t wanted[LF_ATTRIBUTES] = {template->strength,     template->endurance,
                                            template->coordination, template->quickness,
                                            template->focus,        template->self};
    uint32_t sum = 0;
    for (size_t i = 0; i < LF_ATTRIBUTES; i++) {
        *attributes[i] = LF_CLAMP(wanted[i], LEAST_ATTRIBUTE, GREATEST_ATTRIBUTE);
        sum += *attributes[i];
    }
    credits =
        LF_CLAMP(credits, LF_ATTRIBUTES * LEAST_ATTRIBUTE, LF_ATTRIBUTES * GREATEST_ATTRIBUTE);
    for (size_t i = 0; sum != credits; i = (i + 1) % LF_ATTRIBUTES) {
        const int step = sum < credits ? 1 : -1;
        if (*attributes[i] != (step > 0 ? GREATEST_ATTRIBUTE : LEAST_ATTRIBUTE)) {
            *attributes[i] += step;
            sum += step;
        }
    }
}

// ---- Skills

typedef struct budget {
    const lf_tables_t *tables;
    const lf_dat_heritage_t *heritage;
    uint32_t *skills; // an lf_advancement_t each
    int64_t credits;  // that are left
} budget_t;

// The cost from untrained. ACE adds a heritage's two costs together, whereas the skill table's
// second cost already includes its first.
static int64_t cost_of(const budget_t *budget, const lf_dat_skill_t *skill, uint32_t advancement)
{
    if (advancement < LF_ADVANCEMENT_TRAINED)
        return 0;
    const bool specialised = advancement == LF_ADVANCEMENT_SPECIALISED;
    LF_ARRAY_EACH (const lf_dat_skill_cost_t, cost, &budget->heritage->skill_costs) {
        if (cost->skill == skill->key)
            return (int64_t)cost->trained_cost + (specialised ? cost->specialized_cost : 0);
    }
    return specialised ? skill->specialized_cost : skill->trained_cost;
}

// False if the world lacks the skill, or it would take more than `most` credits.
static bool buy(budget_t *budget, uint32_t number, lf_advancement_t advancement, int64_t most)
{
    const lf_dat_skill_t *skill = lf_tables_skill(budget->tables, number);
    if (!skill || number >= LF_CREATION_SKILLS)
        return false;
    if (budget->skills[number] >= advancement)
        return true;
    const int64_t cost = cost_of(budget, skill, advancement);
    const int64_t extra = LF_MAX(cost - cost_of(budget, skill, budget->skills[number]), 0);
    if (cost >= LF_DAT_COST_NOT_FOR_SALE || extra > most)
        return false;
    budget->credits -= extra;
    budget->skills[number] = advancement;
    return true;
}

static void buy_a_school(budget_t *budget, const lf_dat_template_t *template)
{
    for (int any = 0; any <= 1; any++) {
        for (size_t i = 0; i < LF_COUNT(schools); i++) {
            if ((any || teaches(template, schools[i])) &&
                buy(budget, schools[i], LF_ADVANCEMENT_TRAINED, budget->credits))
                return;
        }
    }
}

static void set_skills(budget_t *budget, const lf_dat_template_t *template)
{
    for (uint32_t number = 0; number < LF_CREATION_SKILLS; number++) {
        budget->skills[number] = LF_ADVANCEMENT_INACTIVE;
        buy(budget, number, LF_ADVANCEMENT_UNTRAINED, 0);
        buy(budget, number, LF_ADVANCEMENT_TRAINED, 0);
    }
    buy_a_school(budget, template);
    LF_ARRAY_EACH (const uint32_t, number, &template->specialized) {
        if (buy(budget, *number, LF_ADVANCEMENT_TRAINED, budget->credits))
            buy(budget, *number, LF_ADVANCEMENT_SPECIALISED, budget->credits);
    }
    LF_ARRAY_EACH (const uint32_t, number, &template->trained)
        buy(budget, *number, LF_ADVANCEMENT_TRAINED, budget->credits);
}

lf_msg_character_create_t lf_creation_request(const lf_tables_t *tables, const char *account,
                                              const char *name, uint32_t skills[LF_CREATION_SKILLS])
{
    lf_msg_character_create_t request = lf_plain_character(account, name);
    for (uint32_t number = 0; number < LF_CREATION_SKILLS; number++)
        skills[number] = lf_tables_skill(tables, number) ? request.skills.items[number] : 0;
    request.skills.items = skills;

    const lf_dat_chargen_t *chargen = lf_tables_chargen(tables);
    const lf_dat_heritage_t *heritage = chargen ? choose_heritage(chargen) : NULL;
    if (!heritage)
        return request;

    const lf_dat_gender_t *gender = choose_gender(heritage);
    const uint32_t template = choose_template(heritage);
    request.heritage = heritage->key;
    request.gender = gender->key;
    request.template = (int32_t) template;
    request.start_area = choose_area(chargen, heritage);
    if (gender->clothing_colors.count)
        request.shirt_color = request.pants_color = request.footwear_color =
            gender->clothing_colors.items[0];
    set_attributes(&request, &heritage->templates.items[template], heritage->attribute_credits);
    set_skills(&(budget_t){tables, heritage, skills, heritage->skill_credits},
               &heritage->templates.items[template]);
    return request;
}
