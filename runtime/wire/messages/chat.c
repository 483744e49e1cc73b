#include "wire/messages/layouts.h"

void lf_layout_text(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->text, text);
}

void lf_layout_error(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->error, error);
}

void lf_layout_error_with_text(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->error, error);
    LF_FIELD(codec, &message->error, text);
}

void lf_layout_server_message(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->hear, text);
    LF_FIELD(codec, &message->hear, chat_type);
}

void lf_layout_hear_speech(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_hear_t *body = &message->hear;
    LF_FIELD(codec, body, text);
    LF_FIELD(codec, body, sender_name);
    LF_ID(codec, body, sender);
    if (message->type == LF_MSG_HEAR_RANGED_SPEECH)
        LF_FIELD(codec, body, range);
    LF_FIELD(codec, body, chat_type);
}

void lf_layout_hear_emote(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_hear_t *body = &message->hear;
    LF_ID(codec, body, sender);
    LF_FIELD(codec, body, sender_name);
    LF_FIELD(codec, body, text);
}

void lf_layout_hear_tell(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_hear_t *body = &message->hear;
    LF_FIELD(codec, body, text);
    LF_FIELD(codec, body, sender_name);
    LF_ID(codec, body, sender);
    LF_ID(codec, body, target);
    LF_FIELD(codec, body, chat_type);
    lf_codec_constant(codec, 0);
}

void lf_layout_channel_broadcast(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_hear_t *body = &message->hear;
    LF_FIELD(codec, body, channel);
    LF_FIELD(codec, body, sender_name);
    LF_FIELD(codec, body, text);
}

void lf_layout_player_killed(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_player_killed_t *body = &message->player_killed;
    LF_FIELD(codec, body, text);
    LF_ID(codec, body, victim);
    LF_ID(codec, body, killer);
}

void lf_layout_tell(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->tell, text);
    LF_FIELD(codec, &message->tell, target_name);
}

void lf_layout_talk_direct(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->tell, text);
    LF_ID(codec, &message->tell, target);
}

void lf_layout_chat_channel(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->tell, channel);
    LF_FIELD(codec, &message->tell, text);
}

void lf_layout_chat_rooms(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_chat_rooms_t *body = &message->chat_rooms;
    LF_FIELD(codec, body, allegiance);
    LF_FIELD(codec, body, general);
    LF_FIELD(codec, body, trade);
    LF_FIELD(codec, body, lfg);
    LF_FIELD(codec, body, roleplay);
    LF_FIELD(codec, body, olthoi);
    LF_FIELD(codec, body, society);
    for (uint32_t room = 7; room <= 9; room++) // each society's own
        lf_codec_constant(codec, room);
}

static void friend_layout(lf_codec_t *codec, const char *key, lf_wire_friend_t *entry)
{
    lf_codec_open(codec, key);
    LF_ID(codec, entry, id);
    LF_FIELD(codec, entry, online);
    LF_FIELD(codec, entry, appears_offline);
    LF_FIELD(codec, entry, name);
    LF_LIST(codec, entry, friends, lf_codec_id);
    LF_LIST(codec, entry, friend_of, lf_codec_id);
    lf_codec_close(codec);
}

void lf_layout_friends(lf_codec_t *codec, lf_msg_t *message)
{
    LF_LIST(codec, &message->friends, friends, friend_layout);
    LF_FIELD(codec, &message->friends, change);
}
