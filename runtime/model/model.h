// What a viewer knows of the game, from its messages alone. The viewer passes each message to
// lf_scene_receive(), then to lf_game_model_receive(), and otherwise only reads. The two then know
// the same objects.
//
// To add a subject, write its file (see subject.h), give its state a member here, and list it in
// model.c and snapshot.c.
#pragma once

#include "model/allegiance.h"
#include "model/book.h"
#include "model/character.h"
#include "model/container.h"
#include "model/experience.h"
#include "model/fellowship.h"
#include "model/inventory.h"
#include "model/properties.h"
#include "model/questions.h"
#include "model/selection.h"
#include "model/shop.h"
#include "model/shortcuts.h"
#include "model/trade.h"
#include "scene/scene.h"

// Hears each message of the server's that a Notice brings, once the model has applied it. The
// message lasts until the call returns.
typedef void lf_game_model_listener_t(void *context, const lf_msg_t *message);

// Fill in the first four, and leave the rest zero.
typedef struct lf_game_model {
    const lf_scene_t *scene;            // where the objects are, for nearby.h
    lf_arena_t *scratch;                // reset after each message, so models can share one
    lf_game_model_listener_t *listener; // optional
    void *context;

    lf_game_objects_t objects;
    lf_properties_t properties;
    lf_character_t character;
    lf_experience_t experience;
    lf_fellowship_t fellowship;
    lf_allegiance_t allegiance;
    lf_questions_t questions;
    lf_shortcuts_t shortcuts;
    lf_inventory_t inventory;
    lf_open_container_t container;
    lf_book_t book;
    lf_selection_t selection;
    lf_shop_t shop;
    lf_trade_t trade;
} lf_game_model_t;

// Takes Entering, Described, Forgotten, Notice and Unconfirmed; false for any other message.
// Entering forgets the objects, but not the character, which the server describes just before.
bool lf_game_model_receive(lf_game_model_t *model, const lf_message_t *message, uint64_t now_ns);

// Whether any subject reads the server's messages of this type.
bool lf_game_model_handles(lf_msg_type_t type);

// For the viewer that sends a request. True if it is one that the model takes on trust, since no
// server confirms it; other viewers then need it too, as Unconfirmed. A listener may call this.
bool lf_game_model_note_request(lf_game_model_t *model, ProtobufCBinaryData request);

// Forgets everything.
void lf_game_model_clear(lf_game_model_t *model);

// Forgets everything but the objects. For snapshot.h.
void lf_game_model_clear_subjects(lf_game_model_t *model);

// NULL if it is not known. It lasts until the next message.
static inline const lf_game_object_t *lf_game_model_find(const lf_game_model_t *model, uint32_t id)
{
    return lf_game_objects_find(&model->objects, id);
}

// The name of an object that is known.
static inline const char *lf_game_model_name(const lf_game_model_t *model, uint32_t id)
{
    return lf_game_model_find(model, id)->name;
}
