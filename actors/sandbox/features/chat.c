// Speech, emotes and tells.
#include "sandbox/core/broadcast.h"
#include "sandbox/core/commands.h"
#include "wire/text.h"

#define EARSHOT_METRES 96.0f

static lf_msg_hear_t words_of(const lf_sb_player_t *speaker, const char *text, lf_chat_type_t type)
{
    return (lf_msg_hear_t){
        .text = text,
        .sender_name = speaker->entity.name,
        .sender = speaker->entity.id,
        .chat_type = type,
    };
}

static void say_aloud(const lf_sb_player_t *speaker, lf_msg_type_t type, const char *text)
{
    const lf_msg_t message = {type, .hear = words_of(speaker, text, LF_CHAT_SPEECH)};
    lf_sb_broadcast_within(&speaker->entity, EARSHOT_METRES, &message);
}

// ---- Tells

static void echo(const lf_sb_player_t *speaker, const lf_sb_entity_t *listener, const char *text)
{
    lf_sb_send_chat(speaker->connection, LF_CHAT_OWN_TELL, "You tell %s, \"%s\"", listener->name,
                    text);
}

static void deliver(const lf_sb_player_t *speaker, const lf_sb_player_t *listener, const char *text)
{
    lf_msg_hear_t words = words_of(speaker, text, LF_CHAT_TELL);
    words.target = listener->entity.id;
    lf_sb_send(listener->connection, (lf_msg_t){LF_MSG_HEAR_TELL, .hear = words});
}

// It finds a player anywhere, but no other creature.
static void tell_by_name(const lf_sb_player_t *speaker, const char *name, const char *text)
{
    const lf_sb_player_t *listener = lf_sb_player_named(speaker->entity.sandbox, name);
    if (!listener) {
        lf_sb_send_error(speaker->connection, LF_WEENIE_ERROR_NO_SUCH_PLAYER);
        return;
    }
    if (listener != speaker)
        echo(speaker, &listener->entity, text);
    deliver(speaker, listener, text);
}

// In the speaker's landblock or one next to it. A dungeon has no neighbours, and any interior cell
// that is not seen from outside counts as a dungeon's.
static bool is_nearby(const lf_sb_player_t *speaker, const lf_sb_entity_t *entity)
{
    const uint32_t here = speaker->entity.position.cell;
    const bool in_dungeon =
        lf_cell_is_indoors(here) && !lf_sb_cell_is_seen_outside(&entity->sandbox->cells, here);
    return lf_landblock_distance(lf_cell_landblock(here),
                                 lf_cell_landblock(entity->position.cell)) <= (in_dungeon ? 0 : 1);
}

// It finds any creature, but only nearby.
static void tell_by_id(const lf_sb_player_t *speaker, uint32_t id, const char *text)
{
    lf_sb_entity_t *listener = lf_sb_entity_find(speaker->entity.sandbox, id);
    if (!listener || !lf_sb_entity_is_creature(listener) || !is_nearby(speaker, listener)) {
        lf_sb_send_error(speaker->connection, LF_WEENIE_ERROR_NO_SUCH_PLAYER);
        return;
    }
    echo(speaker, listener, text);
    if (listener->kind->is_player)
        deliver(speaker, lf_sb_as_player(listener), text);
}

// ---- Messages

static bool is_too_long(const char *text)
{
    return strlen(text) > LF_SANDBOX_MAX_TEXT_BYTES;
}

static lf_sb_result_t on_talk(lf_sb_player_t *player, const lf_msg_t *message)
{
    const char *text = message->text.text;
    if (is_too_long(text))
        return LF_SB_DONE;
    if (lf_wire_text_is_command(text))
        return lf_sb_commands_run(player, text);
    say_aloud(player, LF_MSG_HEAR_SPEECH, text);
    return LF_SB_DONE;
}

static lf_sb_result_t on_emote(lf_sb_player_t *player, const lf_msg_t *message)
{
    if (!is_too_long(message->text.text))
        say_aloud(player, message->type == LF_MSG_EMOTE ? LF_MSG_EMOTE_TEXT : LF_MSG_SOUL_EMOTE,
                  message->text.text);
    return LF_SB_DONE;
}

static lf_sb_result_t on_tell(lf_sb_player_t *player, const lf_msg_t *message)
{
    if (!is_too_long(message->tell.text))
        tell_by_name(player, message->tell.target_name, message->tell.text);
    return LF_SB_DONE;
}

static lf_sb_result_t on_talk_direct(lf_sb_player_t *player, const lf_msg_t *message)
{
    if (!is_too_long(message->tell.text))
        tell_by_id(player, message->tell.target, message->tell.text);
    return LF_SB_DONE;
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_TALK, .in_world = on_talk},
    {LF_MSG_EMOTE, .in_world = on_emote},
    {LF_MSG_CLIENT_SOUL_EMOTE, .in_world = on_emote},
    {LF_MSG_TELL, .in_world = on_tell},
    {LF_MSG_TALK_DIRECT, .in_world = on_talk_direct},
};

const lf_sb_feature_t lf_sb_chat_feature = {
    .handlers = LF_SB_ALL(handlers),
};
