#include "sandbox/features/rooms.h"

#include "sandbox/features/allegiances.h"
#include "sandbox/features/options.h"

static const struct {
    const char *name;
    lf_character_option_t option;
} rooms[] = {
    [LF_ROOM_ALLEGIANCE] = {"Allegiance", LF_CHARACTER_OPTION_HEAR_ALLEGIANCE},
    [LF_ROOM_GENERAL] = {"General", LF_CHARACTER_OPTION_HEAR_GENERAL},
    [LF_ROOM_TRADE] = {"Trade", LF_CHARACTER_OPTION_HEAR_TRADE},
    [LF_ROOM_LFG] = {"LFG", LF_CHARACTER_OPTION_HEAR_LFG},
    [LF_ROOM_ROLEPLAY] = {"Roleplay", LF_CHARACTER_OPTION_HEAR_ROLEPLAY},
};

static bool hears(const lf_sb_player_t *player, lf_chat_room_t room)
{
    return lf_sb_options_have(player, rooms[room].option);
}

// ---- Joining and leaving

static void send_rooms(const lf_sb_player_t *player, uint32_t allegiance)
{
    const lf_msg_chat_rooms_t ids = {allegiance,  LF_ROOM_GENERAL,  LF_ROOM_TRADE,
                                     LF_ROOM_LFG, LF_ROOM_ROLEPLAY, .olthoi = LF_ROOM_OLTHOI};
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_CHAT_ROOMS, .chat_rooms = ids});
}

static void send_news(const lf_sb_player_t *player, lf_chat_room_t room, bool joins)
{
    const lf_msg_error_t news = {joins ? LF_WEENIE_ERROR_JOINED_ROOM : LF_WEENIE_ERROR_LEFT_ROOM,
                                 rooms[room].name};
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_WEENIE_ERROR_WITH_STRING, .error = news});
}

static void announce(const lf_sb_player_t *player, lf_chat_room_t room, bool joins)
{
    if (room == LF_ROOM_ALLEGIANCE && !lf_sb_member_of(player))
        return;
    send_news(player, room, joins);
    send_rooms(player, lf_sb_allegiance_room(player));
}

static void announce_all(const lf_sb_player_t *player, bool joins)
{
    for (lf_chat_room_t room = LF_ROOM_ALLEGIANCE; room <= LF_ROOM_ROLEPLAY; room++) {
        if (hears(player, room))
            announce(player, room, joins);
    }
}

void lf_sb_rooms_join_allegiance(const lf_sb_player_t *player)
{
    announce(player, LF_ROOM_ALLEGIANCE, true);
}

void lf_sb_rooms_change_allegiance(const lf_sb_player_t *player)
{
    if (!hears(player, LF_ROOM_ALLEGIANCE)) {
        send_rooms(player, lf_sb_allegiance_room(player));
    } else if (lf_sb_member_of(player)) {
        send_news(player, LF_ROOM_ALLEGIANCE, false);
        send_rooms(player, 0);
        lf_sb_rooms_join_allegiance(player);
    }
}

static void on_welcome(lf_sb_player_t *player)
{
    lf_sb_send_error(player->connection, LF_WEENIE_ERROR_ROOMS_ARE_ON);
    announce_all(player, true);
}

static void on_leave(lf_sb_player_t *player)
{
    announce_all(player, false);
}

static void on_option(lf_sb_player_t *player, uint32_t option, bool on)
{
    for (lf_chat_room_t room = LF_ROOM_ALLEGIANCE; room <= LF_ROOM_ROLEPLAY; room++) {
        if (rooms[room].option == option)
            announce(player, room, on);
    }
}

// ---- Speaking

// As on ACE, any id that is no other room's means the speaker's own allegiance, and the `sender` is
// passed on unchecked.
static lf_sb_result_t on_chat(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_sandbox_t *sandbox = player->entity.sandbox;
    lf_msg_room_chat_t line = message->room_chat;
    const lf_chat_room_t room = line.room > LF_ROOM_OLTHOI ? LF_ROOM_ALLEGIANCE : line.room;
    const uint32_t allegiance = lf_sb_allegiance_room(player);
    if (line.kind != LF_ROOM_REQUEST || room < LF_ROOM_ALLEGIANCE || room > LF_ROOM_ROLEPLAY ||
        (room == LF_ROOM_ALLEGIANCE && !allegiance) ||
        strlen(line.text) > LF_SANDBOX_MAX_TEXT_BYTES)
        return LF_SB_DONE;

    line.kind = LF_ROOM_LINE;
    line.method = LF_ROOM_BY_NAME;
    line.sender_name = player->entity.name;
    line.chat_type = room;
    LF_MAP_EACH (lf_sb_connection_t, connection, &sandbox->connections) {
        const lf_sb_player_t *listener = connection->player;
        if (listener && hears(listener, room) && (listener == player || !sandbox->options.solo) &&
            (room != LF_ROOM_ALLEGIANCE || lf_sb_allegiance_room(listener) == allegiance))
            lf_sb_send(connection, (lf_msg_t){LF_MSG_ROOM_CHAT, .room_chat = line});
    }
    const lf_msg_room_chat_t receipt = {LF_ROOM_RECEIPT, LF_ROOM_BY_NAME, .context = line.context};
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_ROOM_CHAT, .room_chat = receipt});
    return LF_SB_DONE;
}

static const lf_sb_handler_t handlers[] = {{LF_MSG_CLIENT_ROOM_CHAT, .in_world = on_chat}};

const lf_sb_feature_t lf_sb_rooms_feature = {
    .handlers = LF_SB_ALL(handlers),
    .on_welcome = on_welcome,
    .on_option = on_option,
    .on_leave = on_leave,
};
