#include "model/model.h"

#include "wire/messages/unreadable.h"

// A message reaches the subjects in this order.
static const struct {
    const lf_subject_t *subject;
    size_t state_offset;
} subjects[] = {
    {&lf_properties_subject, offsetof(lf_game_model_t, properties)},
    {&lf_selection_subject, offsetof(lf_game_model_t, selection)},
    {&lf_character_subject, offsetof(lf_game_model_t, character)},
    {&lf_experience_subject, offsetof(lf_game_model_t, experience)},
    {&lf_fellowship_subject, offsetof(lf_game_model_t, fellowship)},
    {&lf_allegiance_subject, offsetof(lf_game_model_t, allegiance)},
    {&lf_questions_subject, offsetof(lf_game_model_t, questions)},
    {&lf_shortcuts_subject, offsetof(lf_game_model_t, shortcuts)},
    {&lf_inventory_subject, offsetof(lf_game_model_t, inventory)},
    {&lf_container_subject, offsetof(lf_game_model_t, container)},
    {&lf_shop_subject, offsetof(lf_game_model_t, shop)},
    {&lf_trade_subject, offsetof(lf_game_model_t, trade)},
    {&lf_book_subject, offsetof(lf_game_model_t, book)},
};

// Calls one function of each subject that has it, with the subject's state and the other arguments.
#define TELL_SUBJECTS(model, function, ...)                                                        \
    for (size_t i = 0; i < LF_COUNT(subjects); i++) {                                              \
        if (subjects[i].subject->function)                                                         \
            subjects[i].subject->function(state_of(model, i), __VA_ARGS__);                        \
    }

static void *state_of(lf_game_model_t *model, size_t subject)
{
    return (char *)model + subjects[subject].state_offset;
}

static bool has_handler(lf_msg_type_t type)
{
    bool handles = false;
    for (size_t i = 0; i < LF_COUNT(subjects); i++)
        handles |= subjects[i].subject->handlers[type] != NULL;
    return handles;
}

bool lf_game_model_handles(lf_msg_type_t type)
{
    return lf_msg_sender(type) == LF_FROM_SERVER && has_handler(type);
}

// The scratch arena may hold the message that a listener is answering.
bool lf_game_model_note_request(lf_game_model_t *model, ProtobufCBinaryData request)
{
    if (!has_handler(lf_msg_peek(LF_FROM_CLIENT, request.data, request.len)))
        return false;
    lf_arena_t arena = {0};
    lf_msg_t message;
    if (lf_msg_decode(LF_FROM_CLIENT, request.data, request.len, &arena, &message, NULL) == LF_OK) {
        const lf_update_t update = {&message, .objects = &model->objects};
        TELL_SUBJECTS(model, handlers[message.type], &update)
    }
    lf_arena_free(&arena);
    return true;
}

static void free_object(lf_game_model_t *model, lf_game_object_t *object)
{
    TELL_SUBJECTS(model, forgotten, object)
    lf_game_object_free(object);
}

static void forget(lf_game_model_t *model, uint32_t id)
{
    lf_game_object_t *object = lf_map_remove(&model->objects.by_id, id);
    if (object)
        free_object(model, object);
}

static void forget_all(lf_game_model_t *model)
{
    LF_MAP_EACH (lf_game_object_t, object, &model->objects.by_id)
        free_object(model, object);
    lf_map_free(&model->objects.by_id);
    model->objects.player_id = 0;
}

void lf_game_model_clear(lf_game_model_t *model)
{
    forget_all(model);
    lf_game_model_clear_subjects(model);
}

void lf_game_model_clear_subjects(lf_game_model_t *model)
{
    LF_MAP_EACH (const lf_game_object_t, object, &model->objects.by_id)
        TELL_SUBJECTS(model, forgotten, object)
    for (size_t i = 0; i < LF_COUNT(subjects); i++) {
        if (subjects[i].subject->clear)
            subjects[i].subject->clear(state_of(model, i));
    }
}

static void on_entering(lf_game_model_t *model, const Lf__Entering *entering)
{
    forget_all(model);
    model->objects.player_id = entering->player;
    TELL_SUBJECTS(model, entering, entering->player)
}

static void on_described(lf_game_model_t *model, const Lf__Described *described)
{
    if (!described->has_description)
        return;
    const lf_wire_span_t bytes = {described->description.data, described->description.len};
    lf_wire_weenie_t description;
    if (!lf_wire_weenie_decode(bytes, model->scratch, &description))
        description = (lf_wire_weenie_t){.name = ""}; // The scene has the object, so we must too.

    lf_game_object_t *object = lf_game_objects_find(&model->objects, described->object);
    if (!object) {
        object = lf_alloc(sizeof *object);
        object->id = described->object;
        lf_map_put(&model->objects.by_id, object->id, object);
    }
    lf_game_object_describe(object, &description);
    TELL_SUBJECTS(model, described, object, &description)
    lf_arena_reset(model->scratch);
}

// The session has counted any message that cannot be read.
static void on_notice(lf_game_model_t *model, const Lf__Notice *notice, uint64_t now_ns)
{
    lf_msg_t message;
    if (lf_msg_read(LF_FROM_SERVER, notice->message.data, notice->message.len, model->scratch,
                    &message, NULL) == LF_MESSAGE_READ) {
        const lf_update_t update = {&message, &model->objects, now_ns};
        TELL_SUBJECTS(model, handlers[message.type], &update)
        if (model->listener)
            model->listener(model->context, &message);
    }
    lf_arena_reset(model->scratch);
}

bool lf_game_model_receive(lf_game_model_t *model, const lf_message_t *message, uint64_t now_ns)
{
    if (lf_as_entering(message))
        on_entering(model, lf_as_entering(message));
    else if (lf_as_described(message))
        on_described(model, lf_as_described(message));
    else if (lf_as_forgotten(message))
        forget(model, lf_as_forgotten(message)->object);
    else if (lf_as_notice(message))
        on_notice(model, lf_as_notice(message), now_ns);
    else if (lf_as_unconfirmed(message))
        lf_game_model_note_request(model, lf_as_unconfirmed(message)->message);
    else
        return false;
    return true;
}
