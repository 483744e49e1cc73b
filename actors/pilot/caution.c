#include "pilot/caution.h"

#include "pilot/reports.h"

const char *lf_caution_if_precious(const lf_call_t *call)
{
    const lf_inventory_t *inventory = &call->bot->model.inventory;
    const lf_game_object_t *item = lf_inventory_find(inventory, call->arguments[0].id);
    if (!item)
        return NULL;
    if (item->location)
        return "You are using it.";
    if (lf_inventory_room_in(inventory, item) < item->capacity)
        return "All that is in it would go too.";
    const int64_t all = lf_game_object_count(item);
    if (LF_MIN(lf_report_count(call, item), all) * item->value / all >= LF_VALUABLE_PYREALS)
        return "It is valuable.";
    return item->ui_effects && item->valid_locations ? "It is magical." : NULL;
}

// These verbs take only objects and whole numbers. An object goes by its id, so that the answer is
// about the same one, whatever has the name by then.
static Lf__VerbArgument argument_of(const lf_parameter_t *parameter, const lf_argument_t *argument)
{
    Lf__VerbArgument sent = {0};
    sent.n_ids = argument->list_count;
    sent.ids = lf_unconst(argument->list);
    sent.has_number = argument->given && parameter->type == LF_PARAMETER_INTEGER;
    sent.number = (double)argument->integer;
    sent.has_id = argument->given && !sent.has_number && !argument->list;
    sent.id = argument->id;
    return sent;
}

bool lf_caution_ask(lf_call_t *call)
{
    const lf_verb_t *verb = call->verb;
    if (!verb->caution.why || !(lf_bot_has_window(call->bot) || call->bot->is_held))
        return false;
    if (verb->needs)
        lf_verb_prefer_spares(call);
    const char *why = verb->caution.why(call);
    if (!why)
        return false;

    Lf__VerbArgument arguments[LF_MAX_PARAMETERS], *pointers[LF_MAX_PARAMETERS];
    const size_t count = lf_verb_parameter_count(verb);
    for (size_t i = 0; i < count; i++) {
        arguments[i] = argument_of(&verb->parameters[i], &call->arguments[i]);
        pointers[i] = &arguments[i];
    }
    Lf__VerbRequest request = {
        .verb = lf_unconst(verb->name), .n_arguments = count, .arguments = pointers};
    char *question = lf_report_words(call, verb->caution.question);
    const lf_pilot_t *pilot = call->bot->pilot;
    lf_send_caution(pilot->actor, call->bot->is_held ? pilot->post.relay : pilot->post.render,
                    call->bot->client,
                    &(Lf__Caution){.question = question,
                                   .why = lf_unconst(why),
                                   .answer = lf_unconst(verb->caution.answer),
                                   .request = &request});
    free(question);
    return true;
}
