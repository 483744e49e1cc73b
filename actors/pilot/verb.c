#include "pilot/verb.h"

#include "pilot/speech.h"

const lf_verb_t *lf_verb_among(const lf_feature_t *const *features, const char *name)
{
    LF_FEATURES_EACH (feature, features) {
        for (size_t i = 0; i < feature->verbs.count; i++) {
            const lf_verb_t *verb = &feature->verbs.rows[i];
            if (verb->name && strcmp(verb->name, name) == 0)
                return verb;
        }
    }
    return NULL;
}

// It is a verdict and no error, since the text may well hold what a stranger has said.
lf_result_t lf_verb_refuse_text(const char *why)
{
    return (lf_result_t){LF_RESULT_VERDICT, .failure = why,
                         .warns = strcmp(why, LF_WHY_TOO_LONG) != 0};
}

static const char *prepare_sent_text(lf_call_t *call)
{
    for (size_t i = 0; i < lf_verb_parameter_count(call->verb); i++) {
        const lf_parameter_t *parameter = &call->verb->parameters[i];
        const bool is_name = parameter->type == LF_PARAMETER_RECIPIENT;
        const char **text = is_name ? &call->arguments[i].name : &call->arguments[i].text;
        if (!*text || !(is_name || parameter->is_sent))
            continue;
        *text = lf_speech_composed(&call->arena, *text);
        const char *why = lf_speech_check(*text);
        if (why)
            return why;
    }
    return NULL;
}

void lf_verb_prefer_spares(lf_call_t *call)
{
    for (size_t i = 0; i < lf_verb_parameter_count(call->verb); i++) {
        lf_argument_t *item = &call->arguments[i];
        if (call->verb->parameters[i].type == LF_PARAMETER_ITEM && item->name)
            item->id = lf_inventory_spare(&call->bot->model.inventory, item->id);
    }
}

lf_result_t lf_verb_run(lf_call_t *call)
{
    const lf_verb_t *verb = call->verb;
    const char *unsendable = prepare_sent_text(call);
    if (unsendable)
        return lf_verb_refuse_text(unsendable);
    if (verb->needs)
        lf_verb_prefer_spares(call);
    LF_ASSERT(verb->run || verb->action || verb->query);
    const lf_result_t result = verb->run ? verb->run(call) : lf_verb_queue(call);
    LF_ASSERT(result.kind < LF_RESULT_PENDING || lf_verb_takes_time(verb));
    return result;
}

lf_result_t lf_verb_queue(const lf_call_t *call)
{
    if (call->verb->query) {
        const char *failure =
            lf_query_begin(call->bot, call->verb->query, call->arguments, call->listener);
        return failure ? lf_result_verdict(failure) : LF_PENDING;
    }
    lf_action_begin(call->bot, call->verb->action, call->arguments, call->listener);
    return LF_PENDING;
}

lf_result_t lf_verb_fail(lf_call_t *call, const lf_error_t *error)
{
    return lf_result_verdict(lf_text_copy(&call->arena, error->text).text);
}
