#include "sandbox/features/questions.h"

#define PATIENCE_NS (30 * LF_SECOND)

typedef struct question {
    lf_sb_player_t *player;
    lf_question_kind_t kind;
    uint32_t context, subject;
    lf_sb_answered_t *answered;
    lf_timer_t timer;
} question_t;

typedef struct player_state {
    question_t *open[LF_QUESTION_KINDS];
    uint32_t last_context;
} player_state_t;

extern const lf_sb_feature_t lf_sb_questions_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_questions_feature);
}

static void conclude(question_t *question, lf_sb_answer_t answer)
{
    state_of(question->player)->open[question->kind] = NULL;
    lf_timer_cancel(&question->timer);
    question->answered(question->player, question->subject, answer);
    free(question);
}

static void on_time_up(void *context, LF_UNUSED uint32_t client)
{
    question_t *question = context;
    lf_sb_connection_t *connection = question->player->connection;
    lf_sb_send(connection, (lf_msg_t){LF_MSG_CONFIRMATION_DONE,
                                      .confirmation = {question->kind, question->context}});
    if (lf_question_is_a_players(question->kind))
        conclude(question, LF_SB_ANSWER_NONE);
    else
        lf_sb_send_chat(connection, LF_CHAT_BROADCAST, "Your time to answer is up.");
}

bool lf_sb_questions_ask(lf_sb_player_t *player, lf_question_kind_t kind, const char *text,
                         uint32_t subject, lf_sb_answered_t *answered)
{
    player_state_t *state = state_of(player);
    if (state->open[kind])
        return false;
    question_t *question = state->open[kind] = lf_alloc(sizeof *question);
    *question = (question_t){
        player,  kind,     ++state->last_context,
        subject, answered, lf_timer(player->entity.sandbox->actor, on_time_up, question, 0)};
    lf_timer_after(&question->timer, PATIENCE_NS);
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_CONFIRMATION_REQUEST,
                                              .confirmation = {kind, question->context, text}});
    return true;
}

void lf_sb_questions_tell_refusal(const lf_sb_player_t *asker, const lf_sb_player_t *asked,
                                  const char *what, lf_sb_answer_t answer)
{
    lf_sb_send_chat(asker->connection, LF_CHAT_BROADCAST, "%s %s your offer of %s.",
                    asked->entity.name,
                    answer == LF_SB_ANSWER_NO ? "has declined" : "did not respond to", what);
}

static lf_sb_result_t on_response(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_msg_confirmation_t *sent = &message->confirmation;
    question_t *question =
        sent->kind < LF_QUESTION_KINDS ? state_of(player)->open[sent->kind] : NULL;
    if (question && question->context == sent->context)
        conclude(question, sent->accepted ? LF_SB_ANSWER_YES : LF_SB_ANSWER_NO);
    else if (sent->kind == LF_QUESTION_FELLOWSHIP)
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "That offer has lapsed.");
    return LF_SB_DONE;
}

// ---- A question to test a bot with

static void repeat_answer(lf_sb_player_t *player, LF_UNUSED uint32_t subject, lf_sb_answer_t answer)
{
    lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "You said %s.",
                    answer == LF_SB_ANSWER_YES ? "yes" : "no");
}

static lf_sb_result_t run_ask(lf_sb_player_t *player, const char *arguments)
{
    if (!lf_sb_questions_ask(player, LF_QUESTION_CRAFTING, arguments + strspn(arguments, " \t"), 0,
                             repeat_answer))
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "Answer the last question first.");
    return LF_SB_DONE;
}

static void free_state(void *context)
{
    player_state_t *state = context;
    for (size_t i = 0; i < LF_QUESTION_KINDS; i++) {
        if (state->open[i])
            lf_timer_cancel(&state->open[i]->timer);
        free(state->open[i]);
    }
}

static const lf_sb_handler_t handlers[] = {{LF_MSG_CONFIRMATION_RESPONSE, .in_world = on_response}};
static const lf_sb_command_t commands[] = {{"ask TEXT", run_ask}};

const lf_sb_feature_t lf_sb_questions_feature = {
    .handlers = LF_SB_ALL(handlers),
    .commands = LF_SB_ALL(commands),
    .player_state_size = sizeof(player_state_t),
    .free_player_state = free_state,
};
