// Asking the server about objects: their properties, and an item's mana.
#include <ctype.h>

#include "pilot/events.h"
#include "pilot/features/appraisal_record.h"
#include "pilot/verb.h"

// ---- Appraising one object or many

typedef struct appraisals {
    lf_arena_t arena;
    lf_value_t *records; // one for each id; absent until its answer has come
    size_t answered;
} appraisals_t;

static void free_appraisals(void *state)
{
    lf_arena_free(&((appraisals_t *)state)->arena);
}

// An id that the model lacks may still be a shop's.
static const char *check_appraise(lf_query_t *query)
{
    const lf_argument_t *objects = &query->arguments[0];
    return !objects->list && objects->id == LF_OBJECT_NOT_FOUND ? LF_WHY_NO_OBJECT : NULL;
}

static bool is_empty_list(const lf_query_t *query)
{
    return query->arguments[0].list && !query->arguments[0].list_count;
}

// All but the last are sent from here.
static lf_msg_t request_appraise(lf_query_t *query)
{
    appraisals_t *state = query->state;
    size_t count;
    const uint32_t *ids = lf_argument_ids(&query->arguments[0], &count);
    state->records = LF_ARENA_NEW(&state->arena, lf_value_t, count);
    for (size_t i = 0; i + 1 < count; i++)
        lf_bot_send(query->bot, &(lf_msg_t){LF_MSG_IDENTIFY_OBJECT, .use.target = ids[i]}, false);
    return (lf_msg_t){LF_MSG_IDENTIFY_OBJECT, .use.target = ids[count - 1]};
}

static bool judge_appraise(lf_query_t *query, const lf_msg_t *message)
{
    if (message->type != LF_MSG_IDENTIFY_RESPONSE)
        return false;
    appraisals_t *state = query->state;
    const lf_msg_appraisal_t *sent = &message->appraisal;
    size_t count, index = 0;
    const uint32_t *ids = lf_argument_ids(&query->arguments[0], &count);
    while (index < count &&
           (ids[index] != sent->target || state->records[index].type != LF_VALUE_ABSENT))
        index++;
    if (index == count)
        return false;

    const lf_ware_t *ware = lf_shop_find(&query->bot->model.shop, sent->target);
    const lf_game_object_t *object =
        ware ? &ware->item : lf_game_model_find(&query->bot->model, sent->target);
    const bool exists = sent->success || sent->flags;
    state->records[index] =
        exists ? lf_appraisal_record(sent, object, &state->arena) : lf_boolean(false);
    if (!exists && !query->arguments[0].list)
        lf_action_result_fail(&query->result, LF_WHY_NO_OBJECT);
    return ++state->answered == count;
}

static lf_value_t answer_appraise(const lf_query_t *query, LF_UNUSED const lf_msg_t *last_word,
                                  LF_UNUSED lf_arena_t *arena)
{
    const appraisals_t *state = query->state;
    return query->arguments[0].list ? lf_list(state->records, state->answered) : state->records[0];
}

static const lf_query_type_t appraise_query = {
    .check = check_appraise,
    .request = request_appraise,
    .judge = judge_appraise,
    .state_size = sizeof(appraisals_t),
    .free_state = free_appraisals,
    .is_done = is_empty_list,
    .answer = answer_appraise,
};

// Ids and the tables by number are for scripts.
static bool is_for_people(lf_field_t field)
{
    const lf_value_t value = field.value;
    if (value.type == LF_VALUE_RECORD)
        return value.count && !isdigit((unsigned char)value.fields[0].name[0]) &&
               strcmp(field.name, "highlights") != 0;
    return value.type != LF_VALUE_ID && (value.type != LF_VALUE_LIST || value.count);
}

static void print_value(FILE *line, lf_value_t value)
{
    if (value.type == LF_VALUE_NUMBER)
        fprintf(line, "%.4g", value.number);
    else if (value.type != LF_VALUE_RECORD && value.type != LF_VALUE_LIST)
        lf_value_print(line, value);
    for (size_t i = 0; i < value.count; i++) {
        fputs(i ? ", " : "", line);
        if (value.type == LF_VALUE_RECORD)
            fprintf(line, "%s ", value.fields[i].name);
        print_value(line, value.type == LF_VALUE_RECORD ? value.fields[i].value : value.items[i]);
    }
}

static void show_appraisal(lf_bot_t *bot, lf_value_t record)
{
    for (size_t i = 0; i < record.count; i++) {
        if (!is_for_people(record.fields[i]))
            continue;
        char *text;
        size_t size;
        FILE *line = open_memstream(&text, &size);
        LF_ASSERT(line);
        print_value(line, record.fields[i].value);
        fclose(line);
        lf_bot_print(bot, "%s: %s", record.fields[i].name, text);
        free(text);
    }
}

// ---- Mana

static const char *check_mana(lf_query_t *query)
{
    return lf_inventory_find(&query->bot->model.inventory, query->arguments[0].id)
               ? NULL
               : LF_WHY_NOT_CARRIED;
}

static lf_msg_t request_mana(lf_query_t *query)
{
    return (lf_msg_t){LF_MSG_QUERY_ITEM_MANA, .item.item = query->arguments[0].id};
}

static bool judge_mana(lf_query_t *query, const lf_msg_t *message)
{
    if (message->type != LF_MSG_ITEM_MANA || message->item_mana.item != query->arguments[0].id)
        return false;
    if (!message->item_mana.success)
        lf_action_result_fail(&query->result, "that item holds no mana");
    return true;
}

// The server divides by an item's most mana even if that is 0.
static lf_value_t answer_mana(LF_UNUSED const lf_query_t *query, const lf_msg_t *last_word,
                              LF_UNUSED lf_arena_t *arena)
{
    return lf_number(fminf(fmaxf(last_word->item_mana.mana, 0), 1));
}

static const lf_query_type_t mana_query = {check_mana, request_mana, judge_mana,
                                           .if_silent = LF_WHY_NOT_CARRIED, .answer = answer_mana};

static void show_mana(lf_bot_t *bot, lf_value_t share)
{
    lf_bot_print(bot, "It has %.0f%% of its mana.", 100 * share.number);
}

static const lf_verb_t verbs[] = {
    {.name = "appraise",
     .parameters = {{"object", LF_PARAMETER_OBJECT, .may_be_list = true}},
     .command = {"appraise,id", "NAME", "show an object's properties", .show = show_appraisal},
     .query = &appraise_query},
    {.name = "item_mana",
     .parameters = {{"item", LF_PARAMETER_ITEM}},
     .command = {"mana", "NAME", "show how full of mana an item is", .show = show_mana},
     .query = &mana_query},
};

static const lf_notice_handler_t notices[] = {
    {LF_MSG_IDENTIFY_RESPONSE, NULL},
    {LF_MSG_ITEM_MANA, NULL},
};

const lf_feature_t lf_appraisal_feature = {.verbs = LF_ROWS(verbs), .notices = LF_ROWS(notices)};
