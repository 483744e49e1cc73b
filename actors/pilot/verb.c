#include "pilot/verb.h"

const lf_verb_t *lf_verb_find(const lf_bot_t *bot, const char *name)
{
    LF_FEATURES_EACH (feature, bot->pilot->features) {
        for (size_t i = 0; i < feature->verbs.count; i++) {
            const lf_verb_t *verb = &feature->verbs.rows[i];
            if (verb->name && strcmp(verb->name, name) == 0)
                return verb;
        }
    }
    return NULL;
}

lf_result_t lf_verb_run(lf_call_t *call)
{
    const lf_verb_t *verb = call->verb;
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
