#include "wire/messages/privacy.h"

#include "wire/messages/message.h"

enum {
    WEENIE_ERROR_AWAY = 0x055E, // the answer to a tell
};

static bool is_private_line(uint32_t chat_type)
{
    static const uint32_t types[] = {
        LF_CHAT_TELL, LF_CHAT_OWN_TELL,
        0x08,         0x09, // the staff's channels, heard and sent
        0x0A,         0x0B, // the patron's and the vassals'
        0x12,         0x13, // the allegiance and the fellowship
        0x1F,               // an administrator's tell
    };
    for (size_t i = 0; i < LF_COUNT(types); i++) {
        if (chat_type == types[i])
            return true;
    }
    return false;
}

static bool is_public_room(uint32_t room)
{
    return room >= LF_ROOM_GENERAL && room <= LF_ROOM_ROLEPLAY;
}

// For one of the three types that are private only at times.
static bool says_something_private(const lf_msg_t *message)
{
    if (message->type == LF_MSG_SERVER_MESSAGE)
        return is_private_line(message->hear.chat_type);
    if (message->type == LF_MSG_WEENIE_ERROR_WITH_STRING)
        return message->error.error == WEENIE_ERROR_AWAY;
    const lf_msg_room_chat_t *chat = &message->room_chat;
    return chat->kind != LF_ROOM_RECEIPT &&
           !(is_public_room(chat->room) && is_public_room(chat->chat_type));
}

bool lf_msg_is_private(const uint8_t *bytes, size_t size)
{
    const lf_msg_type_t type = lf_msg_peek(LF_FROM_SERVER, bytes, size);
    if (type != LF_MSG_SERVER_MESSAGE && type != LF_MSG_WEENIE_ERROR_WITH_STRING &&
        type != LF_MSG_ROOM_CHAT)
        return type == LF_MSG_HEAR_TELL || type == LF_MSG_CHANNEL_BROADCAST ||
               type == LF_MSG_BOOK || type == LF_MSG_BOOK_PAGE;

    lf_arena_t arena = {0};
    lf_msg_t message;
    const bool is_private =
        lf_msg_decode(LF_FROM_SERVER, bytes, size, &arena, &message, NULL) != LF_OK ||
        says_something_private(&message);
    lf_arena_free(&arena);
    return is_private;
}
