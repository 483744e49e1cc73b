#include "model/viewer.h"

static void deliver(lf_game_model_t *model, lf_message_t message)
{
    assert_true(lf_game_model_receive(model, &message, 0));
}

int set_up_model(void **state)
{
    lf_game_model_t *model = lf_alloc(sizeof *model);
    model->scratch = lf_alloc(sizeof *model->scratch);
    deliver(model,
            (lf_message_t){.type = LF_TYPE_entering, .body = &(Lf__Entering){.player = PLAYER}});
    *state = model;
    return 0;
}

int tear_down_model(void **state)
{
    lf_game_model_t *model = *state;
    lf_game_model_clear(model);
    lf_arena_free(model->scratch);
    free(model->scratch);
    free(model);
    return 0;
}

void describe(lf_game_model_t *model, uint32_t id, lf_wire_weenie_t description)
{
    lf_writer_t bytes = {0};
    lf_arena_t arena = {0};
    lf_msg_t create = {LF_MSG_CREATE_OBJECT, .create_object = {id, .weenie = description}};
    lf_msg_encode(&create, &bytes);
    assert_int_equal(lf_msg_decode(LF_FROM_SERVER, bytes.bytes, bytes.size, &arena, &create, NULL),
                     LF_OK);
    const lf_wire_span_t span = create.create_object.weenie_bytes;
    const Lf__Described described = {
        .object = id, .has_description = true, .description = {span.size, lf_unconst(span.bytes)}};
    deliver(model, (lf_message_t){.type = LF_TYPE_described, .body = &described});
    lf_arena_free(&arena);
    lf_writer_free(&bytes);
}

void forget(lf_game_model_t *model, uint32_t id)
{
    deliver(model,
            (lf_message_t){.type = LF_TYPE_forgotten, .body = &(Lf__Forgotten){.object = id}});
}

void notify(lf_game_model_t *model, lf_msg_t message)
{
    lf_writer_t bytes = {0};
    lf_msg_encode(&message, &bytes);
    const Lf__Notice notice = {.message = {bytes.size, bytes.bytes}};
    deliver(model, (lf_message_t){.type = LF_TYPE_notice, .body = &notice});
    lf_writer_free(&bytes);
}
