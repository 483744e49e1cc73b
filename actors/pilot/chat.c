#include "pilot/chat.h"

#include "pilot/deeds.h"
#include "pilot/events.h"

static const struct {
    const char *name;
    uint32_t id;
} channels[] = {
    {"fellowship", LF_CHANNEL_FELLOWSHIP}, {"vassals", LF_CHANNEL_VASSALS},
    {"patron", LF_CHANNEL_PATRON},         {"monarch", LF_CHANNEL_MONARCH},
    {"covassals", LF_CHANNEL_COVASSALS},   {"allegiance", LF_CHANNEL_ALLEGIANCE},
};

uint32_t lf_chat_channel(const char *name)
{
    for (size_t i = 0; i < LF_COUNT(channels); i++) {
        if (strcmp(channels[i].name, name) == 0)
            return channels[i].id;
    }
    return 0;
}

static const char *channel_name(uint32_t id)
{
    for (size_t i = 0; i < LF_COUNT(channels); i++) {
        if (channels[i].id == id)
            return channels[i].name;
    }
    return "other";
}

void lf_chat_say(lf_bot_t *bot, uint32_t channel, const char *text)
{
    const lf_msg_t aloud = {LF_MSG_TALK, .text = {text}};
    const lf_msg_t on_channel = {LF_MSG_CHAT_CHANNEL, .tell = {text, .channel = channel}};
    lf_bot_act(bot, channel ? &on_channel : &aloud, false);
}

void lf_chat_tell(lf_bot_t *bot, const char *name, const char *text)
{
    lf_bot_act(bot, &(lf_msg_t){LF_MSG_TELL, .tell = {text, name}}, false);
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

// The player's own words come back with no name.
static void hear_channel(lf_bot_t *bot, const lf_msg_hear_t *heard)
{
    const lf_scene_object_t *self = heard->sender_name[0] ? NULL : lf_scene_player(&bot->scene);
    lf_event_raise(bot, &(lf_event_t){.kind = LF_EVENT_CHAT,
                                      .text = heard->text,
                                      .name = self ? self->name : heard->sender_name,
                                      .sender = self ? self->id : 0,
                                      .voice = LF__CHAT_LINE__KIND__CHANNEL,
                                      .channel = channel_name(heard->channel)});
}

static void hear_error(lf_bot_t *bot, const lf_msg_error_t *error)
{
    if (lf_weenie_error_is_notice(error->error) ||
        (error->error == LF_WEENIE_ERROR_TOO_BUSY && lf_deeds_await_rise(bot)))
        return;
    const bool has_subject = error->text && error->text[0];
    lf_event_say(bot, LF_EVENT_CHAT, "%s%s%s", has_subject ? error->text : "",
                 has_subject ? ": " : "", lf_weenie_error_words(error->error).text);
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
        bot->last_teller = message->hear.sender;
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
