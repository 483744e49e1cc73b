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
