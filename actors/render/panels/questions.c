// The server's yes-or-no questions. It takes no keys, so a question that comes in a fight stops
// nothing, and no key that is meant for the game answers it.
#include "render/panels/panel.h"
#include "render/panels/request.h"

#define BUTTON_WIDTH 84.0f

// The oldest, so that a new one never takes the place of one that is about to be answered.
static const lf_question_t *first_open(const lf_panel_context_t *context)
{
    const lf_question_t *first = NULL;
    for (int kind = 0; kind < LF_QUESTION_KINDS; kind++) {
        const lf_question_t *question = &context->model->questions.latest[kind];
        if (question->is_open && (!first || question->asked_ns < first->asked_ns))
            first = question;
    }
    return first;
}

static bool is_due(lf_panel_context_t *context, LF_UNUSED void *state)
{
    return first_open(context);
}

static const char *title_of(lf_panel_context_t *context, LF_UNUSED void *state)
{
    const uint32_t kind = first_open(context)->kind;
    if (lf_question_is_a_players(kind))
        return kind == LF_QUESTION_OATH ? "An oath" : "A fellowship";
    return "A question";
}

static void draw(lf_panel_context_t *context, LF_UNUSED void *state)
{
    const lf_question_t *question = first_open(context);
    lf_ui_text((lf_pen_t){LF_STYLE_BODY, .colour = LF_INK}, question->text);
    const double waited = lf_seconds(context->now_ns - LF_MIN(question->asked_ns, context->now_ns));
    lf_ui_bar(LF_UI_FILL, 4, (float)(1 - waited / LF_QUESTION_SECONDS), LF_INK_GOLD, NULL);
    lf_ui_tooltip("When the time is up, that counts as no.");

    lf_ui_push_id(question->kind);
    lf_ui_push_id(question->context);
    lf_ui_space(1, 1);
    lf_ui_beside_right(2 * BUTTON_WIDTH + LF_UI_GAP);
    const bool yes = lf_ui_button("Yes", BUTTON_WIDTH, LF_UI_PRIMARY);
    lf_ui_beside();
    const bool no = lf_ui_button("No", BUTTON_WIDTH, LF_UI_PLAIN);
    lf_ui_pop_id();
    lf_ui_pop_id();
    if (yes || no)
        LF_REQUEST_QUIETLY(
            context, "answer",
            LF_ARGUMENT_TEXT(lf_question_kind_name(lf_question_kind_of(question->kind))),
            LF_ARGUMENT_BOOLEAN(yes));
}

const lf_panel_t lf_questions_panel = {
    .name = "question",
    .place = {{0.5f, 0.25f}, {0, 0}, 320, 0},
    .flags = LF_UI_IN_FRONT,
    .draw = draw,
    .is_due = is_due,
    .title_of = title_of,
};
