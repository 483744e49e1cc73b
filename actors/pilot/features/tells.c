#include "pilot/features/tells.h"

#include <string.h>

#include "model/nearby.h"

enum {
    PLAYER_ID_PREFIX = 0x5
};

void lf_tells_clear(lf_tells_t *tells)
{
    LF_ARRAY_EACH (lf_addressee_t, sender, &tells->senders)
        free(sender->name);
    LF_ARRAY_FREE(&tells->senders);
    free(tells->last_told.name);
    *tells = (lf_tells_t){0};
}

static void forget_sender(lf_tells_t *tells, size_t index)
{
    free(tells->senders.items[index].name);
    LF_ARRAY_REMOVE(&tells->senders, index, 1);
}

void lf_tells_note_sender(lf_tells_t *tells, uint32_t id, const char *name)
{
    for (size_t i = tells->senders.count; i-- > 0;) {
        if (tells->senders.items[i].id == id)
            forget_sender(tells, i);
    }
    if (tells->senders.count == LF_TELLS_MAX_SENDERS)
        forget_sender(tells, 0);
    const lf_addressee_t sender = {id, lf_strdup(name)};
    LF_ARRAY_PUSH(&tells->senders, sender);
}

const lf_addressee_t *lf_tells_last_sender(const lf_tells_t *tells)
{
    return tells->senders.count ? &tells->senders.items[tells->senders.count - 1] : NULL;
}

const lf_addressee_t *lf_tells_last_told(const lf_tells_t *tells)
{
    return tells->last_told.id || tells->last_told.name ? &tells->last_told : NULL;
}

// NULL if it is not known.
static const char *name_of(const lf_tells_t *tells, const lf_game_model_t *model, uint32_t id)
{
    const lf_game_object_t *object = lf_game_model_find(model, id);
    if (object)
        return object->name;
    LF_ARRAY_EACH (lf_addressee_t, sender, &tells->senders) {
        if (sender->id == id)
            return sender->name;
    }
    return NULL;
}

// Whoever of that name last sent a tell; else the nearest such creature; else 0.
static uint32_t id_of(const lf_tells_t *tells, const lf_game_model_t *model, const char *name)
{
    for (size_t i = tells->senders.count; i-- > 0;) {
        const lf_addressee_t *sender = &tells->senders.items[i];
        const bool can_hear =
            sender->id >> 28 == PLAYER_ID_PREFIX || lf_game_model_find(model, sender->id);
        if (can_hear && lf_name_matches(sender->name, name))
            return sender->id;
    }
    const lf_scene_object_t *object = lf_nearby_named(model, name);
    return object && lf_game_model_find(model, object->id)->type & LF_ITEM_TYPE_CREATURE
               ? object->id
               : 0;
}

// ACE adds one of these marks to the name of an Olthoi player who speaks, but finds none by it.
static char *without_mark(const char *name)
{
    const size_t length = strlen(name);
    const bool marked = length && strchr("^&", name[length - 1]);
    return lf_format("%.*s", (int)(length - marked), name);
}

lf_msg_t lf_tells_address(lf_tells_t *tells, const lf_game_model_t *model, uint32_t id,
                          const char *name, const char *text)
{
    if (!id)
        id = id_of(tells, model, name);
    else if (!name)
        name = name_of(tells, model, id);
    const bool by_name = name && (!id || id >> 28 == PLAYER_ID_PREFIX);

    char *previous = tells->last_told.name; // which `name` may be
    tells->last_told = (lf_addressee_t){id, by_name ? without_mark(name) : NULL};
    free(previous);
    return by_name ? (lf_msg_t){LF_MSG_TELL, .tell = {text, tells->last_told.name}}
                   : (lf_msg_t){LF_MSG_TALK_DIRECT, .tell = {text, .target = id}};
}
