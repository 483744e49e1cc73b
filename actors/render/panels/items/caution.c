// Asks before an item that may be missed is lost. The pilot decides when: see its caution.h.
#include "render/panels/items/look.h"

enum {
    MAX_WAITING = 16, // a further one counts as refused
};

typedef struct question {
    lf_arena_t arena;
    Lf__Caution caution;
    uint32_t item;
} question_t;

typedef struct state {
    LF_ARRAY(question_t) waiting;
    bool is_focused;
} state_t;

static char *copy_text(lf_arena_t *arena, const char *text)
{
    return lf_arena_text(arena, text, strlen(text));
}

static question_t copy_of(const Lf__Caution *sent)
{
    question_t question = {0};
    lf_arena_t *arena = &question.arena;
    const size_t count = sent->request->n_arguments;
    Lf__VerbRequest *request = LF_ARENA_NEW(arena, Lf__VerbRequest, 1);
    *request = (Lf__VerbRequest){.verb = copy_text(arena, sent->request->verb),
                                 .n_arguments = count,
                                 .arguments = LF_ARENA_NEW(arena, Lf__VerbArgument *, count),
                                 .has_is_confirmed = true,
                                 .is_confirmed = true};
    for (size_t i = 0; i < count; i++) {
        Lf__VerbArgument *argument = request->arguments[i] =
            lf_arena_copy(arena, sent->request->arguments[i], sizeof *argument);
        if (argument->n_ids)
            argument->ids =
                lf_arena_copy(arena, argument->ids, argument->n_ids * sizeof *argument->ids);
    }
    question.caution = (Lf__Caution){.question = copy_text(arena, sent->question),
                                     .why = copy_text(arena, sent->why),
                                     .answer = copy_text(arena, sent->answer),
                                     .request = request};
    question.item = request->arguments[0]->n_ids == 1 ? request->arguments[0]->ids[0]
                                                      : request->arguments[0]->id;
    return question;
}

static void clear(void *opaque)
{
    state_t *state = opaque;
    LF_ARRAY_EACH (question_t, question, &state->waiting)
        lf_arena_free(&question->arena);
    LF_ARRAY_FREE(&state->waiting);
    state->is_focused = false;
}

static bool on_message(LF_UNUSED lf_panel_context_t *context, void *opaque,
                       const lf_message_t *message)
{
    state_t *state = opaque;
    if (lf_as_entering(message))
        clear(state);
    const Lf__Caution *caution = lf_as_caution(message);
    if (caution && state->waiting.count < MAX_WAITING)
        LF_ARRAY_PUSH(&state->waiting, copy_of(caution));
    return caution;
}

static bool is_due(LF_UNUSED lf_panel_context_t *context, void *state)
{
    return ((state_t *)state)->waiting.count;
}

// No to one is no to all.
static void on_shut(LF_UNUSED lf_panel_context_t *context, void *state)
{
    clear(state);
}

static void draw(lf_panel_context_t *context, void *opaque)
{
    state_t *state = opaque;
    question_t *question = &state->waiting.items[0];
    const lf_game_object_t *item = lf_item_find(context, question->item);
    if (item) {
        lf_item_draw(context, lf_ui_area(item->name, LF_ITEM_SLOT, LF_ITEM_SLOT).rect, item);
        lf_item_tooltip(context, item);
        lf_ui_beside_by(10);
    }
    lf_ui_begin_group();
    lf_ui_text((lf_pen_t){LF_STYLE_STRONG, .colour = LF_INK}, question->caution.question);
    lf_ui_text((lf_pen_t){LF_STYLE_BODY, .colour = LF_INK_FAINT}, question->caution.why);
    lf_ui_end_group();
    lf_ui_space(1, 2);

    const float half = (lf_ui_room().width - LF_UI_GAP) / 2;
    const bool agreed = lf_ui_button(question->caution.answer, half, LF_UI_DANGER);
    lf_ui_beside();
    if (!state->is_focused) // An Enter too many, after a typed line, must lose nothing.
        lf_ui_focus_next();
    state->is_focused = true;
    if (lf_ui_button("Keep it", half, LF_UI_PLAIN) || lf_ui_key_pressed(LF_UI_KEY_ESCAPE) ||
        (lf_ui_key_pressed(LF_UI_KEY_ENTER) && !agreed)) { // The mark takes a frame to get there.
        clear(state);
    } else if (agreed) {
        lf_send_verb_request(context->actor, context->pilot, LF_OVERLAY_CLIENT,
                             question->caution.request);
        lf_arena_free(&question->arena);
        LF_ARRAY_REMOVE(&state->waiting, 0, 1);
        state->is_focused = false;
    }
}

const lf_panel_t lf_caution_panel = {
    .name = "caution",
    .title = "Are you sure?",
    .place = {{0.5f, 0.4f}, .width = 300},
    .flags = LF_UI_MODAL,
    .state_size = sizeof(state_t),
    .draw = draw,
    .is_due = is_due,
    .on_shut = on_shut,
    .on_message = on_message,
    .clear = clear,
};
