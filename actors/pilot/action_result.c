#include "pilot/action_result.h"

#include "pilot/refusals.h"

void lf_action_result_fail(lf_action_result_t *result, const char *failure)
{
    if (!result->failure[0])
        snprintf(result->failure, sizeof result->failure, "%s", failure);
}

void lf_action_result_set_error(lf_action_result_t *result, uint32_t error)
{
    if (lf_weenie_error_is_news(error))
        return;
    char *words = lf_weenie_error_words(error, NULL);
    result->too_busy = error == LF_WEENIE_ERROR_TOO_BUSY;
    snprintf(result->failure, sizeof result->failure, "%s", words);
    free(words);
}

void lf_action_result_succeed(lf_action_result_t *result)
{
    result->failure[0] = '\0';
}

void lf_action_result_hear(lf_action_result_t *result, const lf_msg_t *message)
{
    char *reason = lf_refusal_reason(message, result->kind);
    if (!reason)
        return;
    result->too_busy |=
        message->type == LF_MSG_WEENIE_ERROR && message->error.error == LF_WEENIE_ERROR_TOO_BUSY;
    lf_action_result_fail(result, reason);
    free(reason);
}

bool lf_action_result_is_quest_refusal(const lf_action_result_t *result, const lf_msg_t *message)
{
    return message->type == LF_MSG_ITEM_REFUSED && !message->item.item &&
           lf_weenie_error_refuses(message->item.error, result->kind);
}
