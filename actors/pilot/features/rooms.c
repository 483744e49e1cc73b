#include "pilot/features/rooms.h"

// ACE's receipt claims success even for a line that it has dropped, so nothing waits for that.
const char *lf_rooms_say(lf_bot_t *bot, lf_chat_room_t room, const char *text)
{
    const uint32_t id = room == LF_ROOM_ALLEGIANCE ? bot->model.allegiance.room : room;
    if (!id)
        return "you are not in an allegiance";
    const lf_msg_room_chat_t line = {
        .kind = LF_ROOM_REQUEST,
        .method = LF_ROOM_BY_ID,
        .context = (uint32_t)bot->requests,
        .room = id,
        .text = text,
        .sender = bot->scene.player_id,
        .chat_type = room,
    };
    lf_bot_send(bot, &(lf_msg_t){LF_MSG_CLIENT_ROOM_CHAT, .room_chat = line}, false);
    return NULL;
}

const char *lf_room_name(uint32_t chat_type)
{
    static const char *const names[] = {
        [LF_ROOM_ALLEGIANCE] = "allegiance", [LF_ROOM_GENERAL] = "general",
        [LF_ROOM_TRADE] = "trade",           [LF_ROOM_LFG] = "lfg",
        [LF_ROOM_ROLEPLAY] = "roleplay",     [LF_ROOM_SOCIETY] = "society",
        [LF_ROOM_OLTHOI] = "olthoi",
    };
    return chat_type < LF_COUNT(names) && names[chat_type] ? names[chat_type] : "other";
}
