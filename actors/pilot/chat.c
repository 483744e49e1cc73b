#include "pilot/chat.h"

#include "pilot/deeds.h"
#include "pilot/events.h"

// The player can speak on the first six.
enum {
    SPOKEN_CHANNELS = 6
};

static const lf_channel_t channels[] = {
    {"fellowship", LF_CHANNEL_FELLOWSHIP, true},
    {"vassals", LF_CHANNEL_VASSALS, true},
    {"patron", LF_CHANNEL_PATRON, true},
    {"monarch", LF_CHANNEL_MONARCH, true},
    {"covassals", LF_CHANNEL_COVASSALS, true},
    {"allegiance", LF_CHANNEL_ALLEGIANCE, false},
    {"fellowship", LF_CHANNEL_FELLOWSHIP_NEWS, false},
    {"abuse", 0x1, true},
    {"admin", 0x2, true},
    {"audit", 0x4, true},
    {"advocate1", 0x8, true},
    {"advocate2", 0x10, true},
    {"advocate3", 0x20, true},
    {"qa1", 0x40, true},
    {"qa2", 0x80, true},
    {"debug", 0x100, true},
    {"sentinel", 0x200, true},
    {"help", 0x400, true},
};

uint32_t lf_chat_channel(const char *name)
{
    for (size_t i = 0; i < SPOKEN_CHANNELS; i++) {
        if (strcmp(channels[i].name, name) == 0)
            return channels[i].id;
    }
    return 0;
}

lf_channel_t lf_chat_channel_of(uint32_t id)
{
    for (size_t i = 0; i < LF_COUNT(channels); i++) {
        if (channels[i].id == id)
            return channels[i];
    }
    return (lf_channel_t){"other", id, false};
}

void lf_chat_say(lf_bot_t *bot, uint32_t channel, const char *text)
{
    const lf_msg_t aloud = {LF_MSG_TALK, .text = {text}};
    const lf_msg_t on_channel = {LF_MSG_CHAT_CHANNEL, .tell = {text, .channel = channel}};
    lf_bot_act(bot, channel ? &on_channel : &aloud, false);
}

void lf_chat_tell(lf_bot_t *bot, uint32_t id, const char *name, const char *text)
{
    const lf_msg_t tell = lf_tells_address(&bot->tells, &bot->model, id, name, text);
    lf_bot_act(bot, &tell, false);
}

static void hear(lf_bot_t *bot, Lf__ChatLine__Kind voice, const lf_msg_hear_t *heard)
{
    const bool magic = heard->chat_type == LF_CHAT_MAGIC || heard->chat_type == LF_CHAT_SPELL_WORDS;
    const bool is_tell = voice == LF__CHAT_LINE__KIND__TELL;
    lf_event_raise(bot,
                   &(lf_event_t){.kind = is_tell ? LF_EVENT_TELL : LF_EVENT_CHAT,
                                 .text = heard->text,
                                 .name = heard->sender_name,
                                 .sender = heard->sender,
                                 .voice = magic && !is_tell ? LF__CHAT_LINE__KIND__MAGIC : voice});
}

static void hear_channel(lf_bot_t *bot, const lf_msg_hear_t *heard)
{
    const lf_channel_t channel = lf_chat_channel_of(heard->channel);
    const lf_scene_object_t *self = lf_scene_player(&bot->scene);
    const char *own_name = self ? lf_game_model_name(&bot->model, self->id) : NULL;
    const char *name = heard->sender_name[0] ? heard->sender_name : NULL;
    const bool own = self && (name ? strcmp(name, own_name) == 0 : channel.echoes_without_name);
    lf_event_raise(bot, &(lf_event_t){.kind = LF_EVENT_CHAT,
                                      .text = heard->text,
                                      .name = own ? own_name : name,
                                      .sender = own ? self->id : 0,
                                      .voice = LF__CHAT_LINE__KIND__CHANNEL,
                                      .channel = channel.name});
}

static void hear_error(lf_bot_t *bot, const lf_msg_error_t *error)
{
    if (lf_weenie_error_is_quiet(error->error) ||
        (error->error == LF_WEENIE_ERROR_TOO_BUSY && lf_deeds_await_rise(bot)))
        return;
    char *words = lf_weenie_error_words(error->error, error->text);
    lf_event_say(bot, LF_EVENT_CHAT, "%s", words);
    free(words);
}

void lf_chat_hear(lf_bot_t *bot, const lf_msg_t *message)
{
    switch (message->type) {
    case LF_MSG_SERVER_MESSAGE:
        hear(bot, LF__CHAT_LINE__KIND__SYSTEM, &message->hear);
        break;
    case LF_MSG_HEAR_SPEECH:
    case LF_MSG_HEAR_RANGED_SPEECH:
        hear(bot, LF__CHAT_LINE__KIND__SPEECH, &message->hear);
        break;
    case LF_MSG_EMOTE_TEXT:
    case LF_MSG_SOUL_EMOTE:
        hear(bot, LF__CHAT_LINE__KIND__EMOTE, &message->hear);
        break;
    case LF_MSG_HEAR_TELL:
        lf_tells_note_sender(&bot->tells, message->hear.sender, message->hear.sender_name);
        hear(bot, LF__CHAT_LINE__KIND__TELL, &message->hear);
        break;
    case LF_MSG_CHANNEL_BROADCAST:
        hear_channel(bot, &message->hear);
        break;
    case LF_MSG_POPUP_STRING:
    case LF_MSG_TRANSIENT_STRING:
        lf_event_say(bot, LF_EVENT_CHAT, "%s", message->text.text);
        break;
    case LF_MSG_PLAYER_KILLED:
        lf_event_say(bot, LF_EVENT_CHAT, "%s", message->player_killed.text);
        break;
    case LF_MSG_WEENIE_ERROR:
    case LF_MSG_WEENIE_ERROR_WITH_STRING:
        hear_error(bot, &message->error);
        break;
    default:
        break;
    }
}
