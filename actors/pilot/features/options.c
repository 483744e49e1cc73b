// The character's options, which the server keeps from one login to the next.
#include "pilot/events.h"
#include "pilot/verb.h"

#define CHOICE(constant, name, number, bit) {name, number},
static const lf_choice_t choices[] = {LF_CHARACTER_OPTIONS(CHOICE){0}};

static lf_result_t options(lf_call_t *call)
{
    const lf_character_options_t held = call->bot->model.character.options;
    const size_t count = LF_COUNT(choices) - 1;
    lf_field_t *fields = LF_ARENA_NEW(&call->arena, lf_field_t, count);
    for (size_t i = 0; i < count; i++)
        fields[i] = (lf_field_t){choices[i].name,
                                 lf_boolean(lf_character_options_have(held, choices[i].value))};
    return lf_result_value(lf_record(fields, count));
}

static void show_options(lf_bot_t *bot, lf_value_t all)
{
    for (size_t i = 0; i < all.count; i++)
        lf_bot_print(bot, "%-3s %s", all.fields[i].value.boolean ? "on" : "off",
                     all.fields[i].name);
}

// ---- Setting one. The server never refuses, and says nothing: a ping shows that it has heard.

static const char *check(LF_UNUSED lf_query_t *query)
{
    return NULL;
}

static lf_msg_t request(lf_query_t *query)
{
    const lf_msg_set_option_t wish = {(uint32_t)query->arguments[0].integer,
                                      query->arguments[1].boolean};
    *(uint32_t *)query->state = lf_bot_ping(query->bot);
    return (lf_msg_t){LF_MSG_SET_CHARACTER_OPTION, .set_option = wish};
}

static bool judge(lf_query_t *query, LF_UNUSED const lf_msg_t *message)
{
    return query->bot->pings_answered >= *(uint32_t *)query->state;
}

static const lf_query_type_t set_query = {check, request, judge, .state_size = sizeof(uint32_t),
                                          .takes_turns = true};

static const lf_verb_t verbs[] = {
    {.name = "options",
     .command = {"options", "", "list your character's options", .show = show_options},
     .run = options},
    {.name = "set_option",
     .parameters = {{"option", LF_PARAMETER_CHOICE, .choices = choices},
                    {"on", LF_PARAMETER_BOOLEAN}},
     .command = {"option", "NAME, on|off", "set one of the /options",
                 .report = {"The option is set.", .is_seen = true}, .users_only = true},
     .query = &set_query},
};

const lf_feature_t lf_options_feature = {.verbs = LF_ROWS(verbs)};
