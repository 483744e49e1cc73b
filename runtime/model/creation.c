#include "model/creation.h"

#include <inttypes.h>

// The cheapest first, in the retail game.
static const uint32_t schools[] = {LF_SKILL_CREATURE_ENCHANTMENT, LF_SKILL_ITEM_ENCHANTMENT,
                                   LF_SKILL_LIFE_MAGIC, LF_SKILL_WAR_MAGIC, LF_SKILL_VOID_MAGIC};

// ---- Choosing

const lf_dat_heritage_t *lf_creation_usual_heritage(const lf_tables_t *tables)
{
    const lf_dat_chargen_t *chargen = lf_tables_chargen(tables);
    if (!chargen)
        return NULL;
    const lf_dat_heritage_t *first = NULL;
    LF_ARRAY_EACH (const lf_dat_heritage_t, heritage, &chargen->heritages) {
        if (lf_creation_offers(heritage) && (!first || heritage->key < first->key))
            first = heritage;
    }
    return first;
}

const lf_dat_gender_t *lf_creation_usual_gender(const lf_dat_heritage_t *heritage)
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

bool lf_creation_may_start(const lf_dat_chargen_t *chargen, const lf_dat_heritage_t *heritage,
                           const lf_dat_start_area_t *area)
{
    const __typeof__(heritage->primary_areas) lists[] = {heritage->primary_areas,
                                                         heritage->secondary_areas};
    for (size_t i = 0; i < LF_COUNT(lists); i++) {
        LF_ARRAY_EACH (const uint32_t, index, &lists[i]) {
            if (*index == (size_t)(area - chargen->start_areas.items))
                return area->places.count;
        }
    }
    return false;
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

// Those that were not chosen start as the template's. A point is then added to or taken from each
// of them in turn, until all match the credits, which cannot be spent later.
static lf_status_t set_attributes(lf_msg_character_create_t *request,
                                  const lf_creation_plan_t *plan, const lf_dat_template_t *template,
                                  lf_error_t *error)
{
    const struct {
        uint32_t *value, usual, chosen;
    } all[LF_ATTRIBUTES] = {
        {&request->strength, template->strength, plan->attributes[LF_ATTRIBUTE_STRENGTH - 1]},
        {&request->endurance, template->endurance, plan->attributes[LF_ATTRIBUTE_ENDURANCE - 1]},
        {&request->coordination, template->coordination,
         plan->attributes[LF_ATTRIBUTE_COORDINATION - 1]},
        {&request->quickness, template->quickness, plan->attributes[LF_ATTRIBUTE_QUICKNESS - 1]},
        {&request->focus, template->focus, plan->attributes[LF_ATTRIBUTE_FOCUS - 1]},
        {&request->self, template->self, plan->attributes[LF_ATTRIBUTE_SELF - 1]},
    };
    const uint32_t low = LF_CREATION_LEAST_ATTRIBUTE, high = LF_CREATION_GREATEST_ATTRIBUTE;
    uint32_t sum = 0, least = 0, most = 0;
    for (size_t i = 0; i < LF_ATTRIBUTES; i++) {
        *all[i].value = all[i].chosen ? all[i].chosen : LF_CLAMP(all[i].usual, low, high);
        sum += *all[i].value;
        least += all[i].chosen ? all[i].chosen : low;
        most += all[i].chosen ? all[i].chosen : high;
    }
    const uint32_t credits = LF_MAX(plan->heritage->attribute_credits, LF_ATTRIBUTES * low);
    if (least > credits)
        return lf_fail(error, LF_INVALID,
                       "the attributes take %" PRIu32 " points, and there are %" PRIu32, least,
                       credits);
    const uint32_t goal = LF_MIN(credits, most);
    for (size_t i = 0; sum != goal; i = (i + 1) % LF_ATTRIBUTES) {
        const int step = sum < goal ? 1 : -1;
        if (!all[i].chosen && *all[i].value != (step > 0 ? high : low)) {
            *all[i].value += step;
            sum += step;
        }
    }
    return LF_OK;
}

// ---- Skills

typedef struct budget {
    const lf_tables_t *tables;
    const lf_dat_heritage_t *heritage;
    uint32_t *skills; // an lf_advancement_t each
    int64_t credits;  // that are left
} budget_t;

// ACE adds a heritage's two costs together, whereas the skill table's second cost already includes
// its first.
int64_t lf_creation_skill_cost(const lf_dat_heritage_t *heritage, const lf_dat_skill_t *skill,
                               uint32_t advancement)
{
    if (advancement < LF_ADVANCEMENT_TRAINED)
        return 0;
    const bool specialised = advancement == LF_ADVANCEMENT_SPECIALISED;
    LF_ARRAY_EACH (const lf_dat_skill_cost_t, cost, &heritage->skill_costs) {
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
    const int64_t cost = lf_creation_skill_cost(budget->heritage, skill, advancement);
    const int64_t extra =
        LF_MAX(cost - lf_creation_skill_cost(budget->heritage, skill, budget->skills[number]), 0);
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

static void buy_what_is_free(budget_t *budget)
{
    for (uint32_t number = 0; number < LF_CREATION_SKILLS; number++) {
        budget->skills[number] = LF_ADVANCEMENT_INACTIVE;
        buy(budget, number, LF_ADVANCEMENT_UNTRAINED, 0);
        buy(budget, number, LF_ADVANCEMENT_TRAINED, 0);
    }
}

static void buy_template(budget_t *budget, const lf_dat_template_t *template)
{
    LF_ARRAY_EACH (const uint32_t, number, &template->specialized) {
        if (buy(budget, *number, LF_ADVANCEMENT_TRAINED, budget->credits))
            buy(budget, *number, LF_ADVANCEMENT_SPECIALISED, budget->credits);
    }
    LF_ARRAY_EACH (const uint32_t, number, &template->trained)
        buy(budget, *number, LF_ADVANCEMENT_TRAINED, budget->credits);
}

static lf_status_t buy_chosen(budget_t *budget, const uint8_t skills[LF_CREATION_SKILLS],
                              lf_error_t *error)
{
    for (uint32_t number = 0; number < LF_CREATION_SKILLS; number++) {
        const lf_dat_skill_t *skill = lf_tables_skill(budget->tables, number);
        if (skills[number] && !buy(budget, number, skills[number], INT64_MAX))
            return lf_fail(error, LF_INVALID, "%s cannot be %s in a new character",
                           skill ? skill->name : "a retired skill",
                           skills[number] == LF_ADVANCEMENT_TRAINED ? "trained" : "specialised");
    }
    const int64_t credits = budget->heritage->skill_credits;
    if (budget->credits < 0)
        return lf_fail(error, LF_INVALID,
                       "the skills take %" PRId64 " credits, and there are %" PRId64,
                       credits - budget->credits, credits);
    return LF_OK;
}

// ---- The request

lf_status_t lf_creation_follow(const lf_tables_t *tables, const lf_creation_plan_t *plan,
                               lf_msg_character_create_t *request, lf_error_t *error)
{
    const lf_dat_chargen_t *chargen = lf_tables_chargen(tables);
    const lf_dat_heritage_t *heritage = plan->heritage;
    const lf_dat_gender_t *gender =
        plan->gender ? plan->gender : lf_creation_usual_gender(heritage);
    const lf_dat_template_t *template =
        plan->template ? plan->template : &heritage->templates.items[choose_template(heritage)];
    request->heritage = heritage->key;
    request->gender = gender->key;
    request->template = (int32_t)(template - heritage->templates.items);
    request->start_area = plan->area ? (uint32_t)(plan->area - chargen->start_areas.items)
                                     : choose_area(chargen, heritage);
    request->headgear_color = request->shirt_color = request->pants_color =
        request->footwear_color =
            gender->clothing_colors.count ? gender->clothing_colors.items[0] : 0;
    if (set_attributes(request, plan, template, error) != LF_OK)
        return LF_INVALID;

    budget_t budget = {tables, heritage, request->skills.items, heritage->skill_credits};
    buy_what_is_free(&budget);
    if (plan->has_skills)
        return buy_chosen(&budget, plan->skills, error);
    if (!plan->template)
        buy_a_school(&budget, template);
    buy_template(&budget, template);
    return LF_OK;
}

lf_msg_character_create_t lf_creation_request(const lf_tables_t *tables, const char *account,
                                              const char *name, uint32_t skills[LF_CREATION_SKILLS])
{
    lf_msg_character_create_t request = lf_plain_character(account, name);
    for (uint32_t number = 0; number < LF_CREATION_SKILLS; number++)
        skills[number] = lf_tables_skill(tables, number) ? request.skills.items[number] : 0;
    request.skills.items = skills;

    const lf_creation_plan_t plan = {.heritage = lf_creation_usual_heritage(tables)};
    if (plan.heritage) // Where nothing is chosen, no rule can be broken.
        lf_creation_follow(tables, &plan, &request, NULL);
    return request;
}
