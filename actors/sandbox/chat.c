#include "sandbox/chat.h"

#include "sandbox/commands.h"
#include "sandbox/visibility.h"

#define EARSHOT_METRES 96.0f

static lf_msg_hear_t words_of(const lf_avatar_t *speaker, const char *text, lf_chat_type_t type)
{
    return (lf_msg_hear_t){
        .text = text,
        .sender_name = speaker->entity.name,
        .sender = speaker->entity.id,
        .chat_type = type,
    };
}

static void say_aloud(const lf_avatar_t *speaker, lf_msg_type_t type, const char *text)
{
    const lf_msg_t message = {type, .hear = words_of(speaker, text, LF_CHAT_SPEECH)};
    lf_visibility_tell_within(&speaker->entity, EARSHOT_METRES, &message);
}

// ---- Tells

static void echo(const lf_avatar_t *speaker, const lf_entity_t *listener, const char *text)
{
    lf_peer_say(speaker->peer, LF_CHAT_OWN_TELL, "You tell %s, \"%s\"", listener->name, text);
}

static void deliver(const lf_avatar_t *speaker, const lf_avatar_t *listener, const char *text)
{
    lf_msg_hear_t words = words_of(speaker, text, LF_CHAT_TELL);
    words.target = listener->entity.id;
    lf_peer_send(listener->peer, (lf_msg_t){LF_MSG_HEAR_TELL, .hear = words});
}

// It finds a player anywhere, but no other creature.
static void tell_by_name(const lf_avatar_t *speaker, const char *name, const char *text)
{
    const lf_avatar_t *listener = lf_avatar_named(speaker->entity.sandbox, name);
    if (!listener) {
        lf_peer_send_error(speaker->peer, LF_WEENIE_ERROR_NO_SUCH_PLAYER);
        return;
    }
    if (listener != speaker)
        echo(speaker, &listener->entity, text);
    deliver(speaker, listener, text);
}

static bool is_creature(const lf_entity_t *entity)
{
    return entity->kind == LF_ENTITY_PLAYER || entity->kind == LF_ENTITY_TOWNSPERSON ||
           entity->kind == LF_ENTITY_CREATURE;
}

// In the speaker's landblock or one that adjoins it. None adjoins a dungeon, for which any room
// that is not seen from outside passes here.
static bool is_nearby(const lf_avatar_t *speaker, const lf_entity_t *entity)
{
    const uint32_t here = speaker->entity.position.cell;
    const bool in_dungeon =
        lf_cell_is_indoors(here) && !lf_room_is_seen_outside(&entity->sandbox->rooms, here);
    return lf_landblock_distance(lf_cell_landblock(here),
                                 lf_cell_landblock(entity->position.cell)) <= (in_dungeon ? 0 : 1);
}

// It finds any creature, but only nearby.
static void tell_by_id(const lf_avatar_t *speaker, uint32_t id, const char *text)
{
    lf_entity_t *listener = lf_map_get(&speaker->entity.sandbox->entities, id);
    if (!listener || !is_creature(listener) || !is_nearby(speaker, listener)) {
        lf_peer_send_error(speaker->peer, LF_WEENIE_ERROR_NO_SUCH_PLAYER);
        return;
    }
    echo(speaker, listener, text);
    if (listener->kind == LF_ENTITY_PLAYER)
        deliver(speaker, lf_as_avatar(listener), text);
}

// ---- Channels

// All players are of one fellowship, and of no allegiance. A speaker's own words have no name.
static void broadcast(const lf_avatar_t *speaker, uint32_t channel, const char *text)
{
    if (channel != LF_CHANNEL_FELLOWSHIP) {
        lf_peer_send_error(speaker->peer, LF_WEENIE_ERROR_NO_ALLEGIANCE);
        return;
    }
    const lf_sandbox_t *sandbox = speaker->entity.sandbox;
    LF_MAP_EACH (lf_peer_t, peer, &sandbox->peers) {
        const bool own = peer->avatar == speaker;
        const lf_msg_hear_t words = {text, own ? "" : speaker->entity.name, .channel = channel};
        if (own || (peer->avatar && !sandbox->options.solo))
            lf_peer_send(peer, (lf_msg_t){LF_MSG_CHANNEL_BROADCAST, .hear = words});
    }
}

static void tell_rooms(const lf_avatar_t *avatar, lf_weenie_error_t news)
{
    static const char *const names[] = {"General", "Trade", "LFG"};
    const lf_msg_chat_rooms_t rooms = {
        .general = 2, .trade = 3, .lfg = 4, .roleplay = 5, .olthoi = 10};
    for (size_t i = 0; i < LF_COUNT(names); i++) {
        lf_peer_send(avatar->peer,
                     (lf_msg_t){LF_MSG_WEENIE_ERROR_WITH_STRING, .error = {news, names[i]}});
        lf_peer_send(avatar->peer, (lf_msg_t){LF_MSG_CHAT_ROOMS, .chat_rooms = rooms});
    }
}

void lf_chat_join_rooms(const lf_avatar_t *avatar)
{
    lf_peer_send_error(avatar->peer, LF_WEENIE_ERROR_ROOMS_ARE_ON);
    tell_rooms(avatar, LF_WEENIE_ERROR_JOINED_ROOM);
}

void lf_chat_leave_rooms(const lf_avatar_t *avatar)
{
    tell_rooms(avatar, LF_WEENIE_ERROR_LEFT_ROOM);
}

bool lf_chat_handle(lf_avatar_t *avatar, const lf_msg_t *message)
{
    const bool aloud = message->type == LF_MSG_TALK || message->type == LF_MSG_EMOTE;
    const char *text = aloud ? message->text.text : message->tell.text;
    if (strlen(text) > LF_SANDBOX_MAX_TEXT_BYTES)
        return true;
    if (message->type == LF_MSG_TALK && text[0] == '@')
        return lf_commands_run(avatar, text + 1);

    if (aloud)
        say_aloud(avatar, message->type == LF_MSG_TALK ? LF_MSG_HEAR_SPEECH : LF_MSG_EMOTE_TEXT,
                  text);
    else if (message->type == LF_MSG_CHAT_CHANNEL)
        broadcast(avatar, message->tell.channel, text);
    else if (message->type == LF_MSG_TELL)
        tell_by_name(avatar, message->tell.target_name, text);
    else
        tell_by_id(avatar, message->tell.target, text);
    return true;
}
