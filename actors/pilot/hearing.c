#include "pilot/hearing.h"

#include "pilot/refusals.h"

#define SERVER_PATIENCE_NS (15 * LF_SECOND)

// Reach is measured between two bodies' edges, and a viewer knows only their centres.
#define TWO_HUMANS_METRES 1.5f
#define TWO_GIANTS_METRES 10.0f

static void note(lf_hearing_t *hearing, const char *failure)
{
    if (!hearing->failure[0])
        snprintf(hearing->failure, sizeof hearing->failure, "%s", failure);
}

// The code in a UseDone or an ItemRefused is surely this request's, so it replaces any other
// reason.
static void note_verdict(lf_hearing_t *hearing, uint32_t error)
{
    if (lf_weenie_error_is_news(error))
        return;
    char *words = lf_weenie_error_words(error, NULL);
    hearing->too_busy = error == LF_WEENIE_ERROR_TOO_BUSY;
    hearing->failure[0] = '\0';
    note(hearing, words);
    free(words);
}

const char *lf_hearing_failure(const lf_hearing_t *hearing)
{
    return hearing->failure[0] ? hearing->failure : NULL;
}

void lf_hearing_open(lf_hearing_t *hearing, const lf_bot_t *bot, const lf_msg_t *request)
{
    *hearing = (lf_hearing_t){.request = request->type,
                              .kind = lf_request_kind(&bot->model, request),
                              .since_ns = lf_actor_now(bot->pilot->actor),
                              .last_order = bot->last_order};
    if (request->type == LF_MSG_USE || request->type == LF_MSG_USE_WITH_TARGET)
        hearing->subject = request->use.target;
    else if (request->type == LF_MSG_CHANGE_COMBAT_MODE)
        hearing->subject = request->combat_mode.mode;
    else
        hearing->subject = request->item.item;

    const lf_game_object_t *object = lf_game_model_find(&bot->model, hearing->subject);
    if (request->type == LF_MSG_USE &&
        !lf_inventory_is_contained(&bot->model.inventory, object->id)) {
        hearing->use_radius = object->use_radius;
        hearing->gap_metres = INFINITY;
        lf_hearing_look(hearing, bot);
    }
}

void lf_hearing_look(lf_hearing_t *hearing, const lf_bot_t *bot)
{
    const lf_scene_object_t *player = lf_scene_player(&bot->scene);
    const lf_scene_object_t *object = lf_scene_find(&bot->scene, hearing->subject);
    if (player && object && object->shown)
        hearing->gap_metres =
            fminf(hearing->gap_metres,
                  lf_position_distance(&player->pose.position, &object->pose.position) -
                      hearing->use_radius);
}

static void take_complaint(lf_hearing_t *hearing, const lf_msg_t *message)
{
    char *reason = lf_refusal_reason(message, hearing->kind);
    if (!reason)
        return;
    hearing->too_busy |=
        message->type == LF_MSG_WEENIE_ERROR && message->error.error == LF_WEENIE_ERROR_TOO_BUSY;
    note(hearing, reason);
    free(reason);
}

// A quest that is not due yet refuses its item or its chest so, naming no object.
static bool is_quest_refusal(const lf_hearing_t *hearing, const lf_msg_t *message)
{
    return message->type == LF_MSG_ITEM_REFUSED && !message->item.item &&
           lf_weenie_error_refuses(message->item.error, hearing->kind);
}

static bool take_for_use(lf_hearing_t *hearing, const lf_bot_t *bot, const lf_msg_t *message)
{
    if (is_quest_refusal(hearing, message))
        note_verdict(hearing, message->item.error);
    if (message->type != LF_MSG_USE_DONE)
        return false;
    const bool interrupted = bot->last_order != hearing->last_order;
    const bool gave_up = lf_actor_now(bot->pilot->actor) - hearing->since_ns >= SERVER_PATIENCE_NS;
    if (hearing->gap_metres > (interrupted || gave_up ? TWO_HUMANS_METRES : TWO_GIANTS_METRES))
        note(hearing, interrupted ? LF_WHY_TAKEN_OVER : "the object is out of reach");
    return true;
}

static bool take_for_cast(lf_hearing_t *hearing, const lf_bot_t *bot, const lf_msg_t *message)
{
    const lf_msg_hear_t *heard = &message->hear;
    if (message->type == LF_MSG_HEAR_SPEECH && heard->chat_type == LF_CHAT_SPELL_WORDS &&
        heard->sender == bot->scene.player_id)
        hearing->words_spoken = true;
    if (message->type == LF_MSG_SERVER_MESSAGE && heard->chat_type == LF_CHAT_MAGIC &&
        strstr(heard->text, " resists your spell"))
        note(hearing, "the target resisted");
    if (message->type != LF_MSG_USE_DONE)
        return false;

    if (!hearing->words_spoken)
        note(hearing, "the server ignored the spell");
    // A target that leaves during the gestures brings one UseDone then, and another after them.
    return !hearing->words_spoken || message->error.error != LF_WEENIE_ERROR_OUT_OF_RANGE;
}

static bool take_for_mode(lf_hearing_t *hearing, const lf_msg_t *message)
{
    if (message->type != LF_MSG_PRIVATE_UPDATE_PROPERTY_INT ||
        message->update_property.property.key != LF_INT_COMBAT_MODE)
        return false;
    const uint32_t mode = (uint32_t)message->update_property.property.integer;
    if (mode == hearing->subject)
        return true;
    // A refusal gives peace. Any other mode is the server's own doing, after a change of weapon.
    if (mode == LF_COMBAT_PEACE)
        note(hearing, "what you wield does not suit that combat mode");
    return mode == LF_COMBAT_PEACE;
}

static bool fulfils(const lf_hearing_t *hearing, const lf_msg_t *message)
{
    if (message->type == LF_MSG_SET_STACK_SIZE) // Part of a stack brings no event.
        return hearing->request == LF_MSG_GIVE_OBJECT_REQUEST &&
               message->set_stack_size.item == hearing->subject;
    lf_msg_type_t event = LF_MSG_ITEM_IN_CONTAINER;
    if (hearing->request == LF_MSG_GET_AND_WIELD_ITEM)
        event = LF_MSG_ITEM_WIELDED;
    else if (hearing->request == LF_MSG_DROP_ITEM)
        event = LF_MSG_ITEM_DROPPED;
    return message->type == event && message->item.item == hearing->subject;
}

static bool take_for_item(lf_hearing_t *hearing, lf_bot_t *bot, const lf_msg_t *message)
{
    if (hearing->ping) {
        if (bot->pings_answered < hearing->ping)
            return false;
        note(hearing, "the server refused");
        return true;
    }
    if ((message->type == LF_MSG_ITEM_REFUSED && message->item.item == hearing->subject) ||
        is_quest_refusal(hearing, message)) {
        note_verdict(hearing, message->item.error);
        hearing->ping = lf_bot_ping(bot);
        return false;
    }
    if (!fulfils(hearing, message))
        return false;
    hearing->failure[0] = '\0';
    return true;
}

bool lf_hearing_take(lf_hearing_t *hearing, lf_bot_t *bot, const lf_msg_t *message)
{
    take_complaint(hearing, message);
    if (message->type == LF_MSG_USE_DONE &&
        !(hearing->kind & (LF_REQUEST_MOVE_ITEM | LF_REQUEST_COMBAT_MODE)))
        note_verdict(hearing, message->error.error);

    switch (hearing->request) {
    case LF_MSG_USE:
    case LF_MSG_USE_WITH_TARGET:
        return take_for_use(hearing, bot, message);
    case LF_MSG_CAST_TARGETED_SPELL:
    case LF_MSG_CAST_UNTARGETED_SPELL:
        return take_for_cast(hearing, bot, message);
    case LF_MSG_CHANGE_COMBAT_MODE:
        return take_for_mode(hearing, message);
    default:
        return take_for_item(hearing, bot, message);
    }
}
