// Experience and levels, and spending experience and skill credits.
#include <ctype.h>
#include <inttypes.h>

#include "model/stats.h"
#include "pilot/events.h"
#include "pilot/verb.h"

enum {
    STAT,
    RANKS,
};

// ---- Names

// In any letter case, and with a blank for an underscore.
static bool is_named(const char *name, const char *text)
{
    if (!name)
        return false;
    for (; *name && *name == (*text == ' ' ? '_' : tolower((unsigned char)*text)); text++)
        name++;
    return !*name && !*text;
}

static bool find_stat(const char *text, lf_stat_t *stat)
{
    static const char *const vitals[LF_VITALS] = {"health", "stamina", "mana"};
    *stat = (lf_stat_t){0};
    for (uint32_t attribute = LF_ATTRIBUTE_STRENGTH; attribute <= LF_ATTRIBUTE_SELF; attribute++) {
        if (is_named(lf_attribute_name(attribute), text))
            *stat = (lf_stat_t){LF_STAT_ATTRIBUTE, attribute};
    }
    for (uint32_t i = 0; i < LF_VITALS; i++) {
        if (is_named(vitals[i], text))
            *stat = (lf_stat_t){LF_STAT_VITAL, LF_VITAL_HEALTH + 2 * i};
    }
    for (uint32_t skill = 0; skill < LF_SKILL_IDS; skill++) {
        if (is_named(lf_skill_name(skill), text))
            *stat = (lf_stat_t){LF_STAT_SKILL, skill};
    }
    return stat->number != 0;
}

// ---- Looking

static lf_result_t experience(lf_call_t *call)
{
    const lf_experience_t *held = &call->bot->model.experience;
    const lf_dat_xp_table_t *table = lf_tables_xp(&call->bot->pilot->tables);
    const size_t level = call->bot->model.character.level;
    const bool can_rise = table && level + 1 < table->levels.count;
    return lf_result_value(LF_RECORD(
        &call->arena, {"level", lf_integer((int64_t)level)}, {"total", lf_integer(held->total)},
        {"unspent", lf_integer(held->unspent)}, {"credits", lf_integer(held->credits)},
        {"next_level",
         can_rise ? lf_integer((int64_t)table->levels.items[level + 1]) : LF_ABSENT}));
}

static void show_experience(lf_bot_t *bot, lf_value_t all)
{
    lf_bot_print(bot,
                 "Level %" PRId64 ", experience %" PRId64 ", unspent %" PRId64
                 ", skill credits %" PRId64,
                 lf_value_field(all, "level").integer, lf_value_field(all, "total").integer,
                 lf_value_field(all, "unspent").integer, lf_value_field(all, "credits").integer);
}

// ---- Raising

typedef struct purchase {
    lf_stat_t stat;
    uint32_t cost; // in experience or in credits
    uint32_t spent_after;
} purchase_t;

static const char *price_raise(const lf_bot_t *bot, const lf_argument_t *arguments,
                               purchase_t *purchase)
{
    const lf_dat_xp_table_t *table = lf_tables_xp(&bot->pilot->tables);
    if (!find_stat(arguments[STAT].text, &purchase->stat))
        return "there is no such attribute, vital or skill";
    if (!table)
        return "the DAT files have no table of costs";
    const uint32_t ranks = arguments[RANKS].given ? (uint32_t)arguments[RANKS].integer : 1;
    return lf_experience_cost(&bot->model.experience, &bot->model.character, table, purchase->stat,
                              ranks, &purchase->cost);
}

static lf_result_t raise_cost(lf_call_t *call)
{
    purchase_t purchase = {0};
    const char *failure = price_raise(call->bot, call->arguments, &purchase);
    return failure ? lf_result_verdict(failure) : lf_result_value(lf_integer(purchase.cost));
}

static void show_cost(lf_bot_t *bot, lf_value_t cost)
{
    lf_bot_print(bot, "That costs %" PRId64 " experience.", cost.integer);
}

static const char *check_raise(lf_query_t *query)
{
    purchase_t *purchase = query->state;
    const char *failure = price_raise(query->bot, query->arguments, purchase);
    if (!failure && purchase->cost > query->bot->model.experience.unspent)
        return "you have too little experience";
    return failure;
}

static lf_msg_t request_raise(lf_query_t *query)
{
    static const lf_msg_type_t types[] = {
        [LF_STAT_ATTRIBUTE] = LF_MSG_RAISE_ATTRIBUTE,
        [LF_STAT_VITAL] = LF_MSG_RAISE_VITAL,
        [LF_STAT_SKILL] = LF_MSG_RAISE_SKILL,
    };
    purchase_t *purchase = query->state;
    purchase->spent_after =
        lf_experience_spent(&query->bot->model.experience, purchase->stat) + purchase->cost;
    return (lf_msg_t){types[purchase->stat.kind], .raise = {purchase->stat.number, purchase->cost}};
}

// A skill also gains a little by being used, so not every update of it is the answer.
static bool judge_raise(lf_query_t *query, LF_UNUSED const lf_msg_t *message)
{
    const purchase_t *purchase = query->state;
    return lf_experience_spent(&query->bot->model.experience, purchase->stat) >=
           purchase->spent_after;
}

static const lf_query_type_t raise_query = {
    check_raise,         request_raise,
    judge_raise,         .state_size = sizeof(purchase_t),
    .takes_turns = true, .if_silent = "the server would not raise it"};

// ---- Training

static bool is_trained(const lf_query_t *query)
{
    const purchase_t *purchase = query->state;
    return query->bot->model.character.skills[purchase->stat.number].training >=
           LF_ADVANCEMENT_TRAINED;
}

static const char *check_training(lf_query_t *query)
{
    purchase_t *purchase = query->state;
    if (!find_stat(query->arguments[STAT].text, &purchase->stat) ||
        purchase->stat.kind != LF_STAT_SKILL)
        return "there is no such skill";
    if (is_trained(query))
        return NULL;
    const lf_dat_skill_t *skill =
        lf_tables_skill(&query->bot->pilot->tables, purchase->stat.number);
    if (!skill || skill->trained_cost < 0 || skill->trained_cost >= LF_DAT_COST_NOT_FOR_SALE)
        return "that skill cannot be trained";
    purchase->cost = (uint32_t)skill->trained_cost;
    return skill->trained_cost > query->bot->model.experience.credits
               ? "you have too few skill credits"
               : NULL;
}

static lf_msg_t request_training(lf_query_t *query)
{
    const purchase_t *purchase = query->state;
    return (lf_msg_t){LF_MSG_TRAIN_SKILL,
                      .train = {purchase->stat.number, (int32_t)purchase->cost}};
}

static bool is_update_of(const lf_msg_t *message, uint32_t property)
{
    return message->type == LF_MSG_PRIVATE_UPDATE_PROPERTY_INT &&
           message->update_property.property.key == property;
}

// The credits that are left follow the skill.
static bool judge_training(lf_query_t *query, const lf_msg_t *message)
{
    return is_update_of(message, LF_INT_SKILL_CREDITS) && is_trained(query);
}

static const lf_query_type_t training_query = {
    check_training,       request_training,
    judge_training,       .state_size = sizeof(purchase_t),
    .takes_turns = true,  .if_silent = "the server would not train it",
    .is_done = is_trained};

#define STAT_AND_RANKS                                                                             \
    {"stat", LF_PARAMETER_TEXT},                                                                   \
    {                                                                                              \
        "ranks", LF_PARAMETER_INTEGER, .optional = true, .least = 1, .most = UINT16_MAX            \
    }

static const lf_verb_t verbs[] = {
    {.name = "experience",
     .command = {"experience,xp", "", "show your level and experience", .show = show_experience},
     .run = experience},
    {.name = "raise_cost",
     .parameters = {STAT_AND_RANKS},
     .command = {"cost", "STAT[, RANKS]", "show what a raise costs", .show = show_cost},
     .run = raise_cost},
    {.name = "raise",
     .parameters = {STAT_AND_RANKS},
     .command = {"raise", "STAT[, RANKS]", "raise an attribute, vital or skill",
                 .report = {"It is raised.", "system: Your *"}, .users_only = true},
     .query = &raise_query},
    {.name = "train",
     .parameters = {{"skill", LF_PARAMETER_TEXT}},
     .command = {"train", "SKILL", "spend credits on a skill",
                 .report = {"It is trained.", "system: * trained*"}, .users_only = true},
     .query = &training_query},
};

// ---- Levels

// The server says it in words itself.
static const lf_event_type_t events[] = {
    {"level_up", {"level"}, LF_LEVEL_SILENT, .for_scripts = true},
};

extern const lf_feature_t lf_experience_feature;

// ACE sends the level first, and the skill credits last. A script will want to spend those.
static void on_int(lf_bot_t *bot, const lf_msg_t *message)
{
    bool *has_risen = lf_feature_state_if_any(bot, &lf_experience_feature);
    if (is_update_of(message, LF_INT_LEVEL)) {
        has_risen = lf_feature_state(bot, &lf_experience_feature);
        *has_risen = message->update_property.property.integer > 1; // not at a fresh start
    } else if (is_update_of(message, LF_INT_SKILL_CREDITS) && has_risen && *has_risen) {
        *has_risen = false;
        LF_RAISE(bot, &events[0], lf_integer(bot->model.character.level));
    }
}

static const lf_notice_handler_t notices[] = {{LF_MSG_PRIVATE_UPDATE_PROPERTY_INT, on_int}};

static bool has_table(lf_bot_t *bot)
{
    return lf_tables_want(&bot->pilot->tables, LF_TABLE_XP);
}

static void leave(void *has_risen)
{
    *(bool *)has_risen = false;
}

const lf_feature_t lf_experience_feature = {
    .verbs = LF_ROWS(verbs),
    .events = LF_ROWS(events),
    .notices = LF_ROWS(notices),
    .state_size = sizeof(bool),
    .leave = leave,
    .is_ready = has_table,
};
