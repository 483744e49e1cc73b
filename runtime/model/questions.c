#include "model/questions.h"

#include "base/text.h"

const char *lf_question_kind_name(lf_question_kind_t kind)
{
#define NAME(constant, name) [LF_QUESTION_##constant] = (name),
    static const char *const names[LF_QUESTION_KINDS] = {LF_QUESTION_NAMES(NAME)};
    return names[kind];
}

static void forget(lf_question_t *question)
{
    free(question->text);
    free(question->asker);
    *question = (lf_question_t){0};
}

static void clear(void *state)
{
    lf_questions_t *questions = state;
    for (size_t i = 0; i < LF_QUESTION_KINDS; i++)
        forget(&questions->latest[i]);
}

static void on_description(void *state, LF_UNUSED const lf_update_t *update)
{
    clear(state);
}

static void on_request(void *state, const lf_update_t *update)
{
    lf_questions_t *questions = state;
    const lf_msg_confirmation_t *sent = &update->message->confirmation;
    lf_question_t *question = &questions->latest[lf_question_kind_of(sent->kind)];
    forget(question);
    *question = (lf_question_t){true, sent->kind, sent->context, .asked_ns = update->now_ns};
    if (lf_question_is_a_players(sent->kind)) {
        question->asker = lf_strdup(sent->text);
        question->text = lf_format("%s offers you %s. Do you accept?", sent->text,
                                   sent->kind == LF_QUESTION_OATH ? "an oath of allegiance"
                                                                  : "a place in a fellowship");
    } else {
        question->text = lf_strdup(sent->text);
    }
}

static void on_end(void *state, const lf_update_t *update)
{
    lf_questions_t *questions = state;
    const lf_msg_confirmation_t *sent = &update->message->confirmation;
    lf_question_t *question = &questions->latest[lf_question_kind_of(sent->kind)];
    if (question->context == sent->context)
        question->is_open = false;
}

const lf_subject_t lf_questions_subject = {
    .handlers[LF_MSG_PLAYER_DESCRIPTION] = on_description,
    .handlers[LF_MSG_CONFIRMATION_REQUEST] = on_request,
    .handlers[LF_MSG_CONFIRMATION_DONE] = on_end,
    .handlers[LF_MSG_CONFIRMATION_RESPONSE] = on_end,
    .clear = clear,
};
