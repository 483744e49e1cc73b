#include "pilot/notices.h"

#include "pilot/events.h"
#include "pilot/script/script.h"

static void hear(lf_bot_t *bot, lf_event_kind_t kind, const lf_msg_hear_t *heard)
{
    const bool named = heard->sender_name && heard->sender_name[0];
    lf_event_raise(bot,
                   &(lf_event_t){.kind = kind,
                                 .text = heard->text,
                                 .name = named || kind == LF_EVENT_TELL ? heard->sender_name : NULL,
                                 .sender = heard->sender});
}

static void hear_text(lf_bot_t *bot, const char *text)
{
    lf_event_raise(bot, &(lf_event_t){.kind = LF_EVENT_CHAT, .text = text});
}

static void send_prowess_if_changed(lf_bot_t *bot)
{
    const Lf__Prowess prowess = lf_character_prowess(&bot->character);
    if (prowess.run_skill == bot->prowess.run_skill &&
        prowess.jump_skill == bot->prowess.jump_skill && prowess.burden == bot->prowess.burden)
        return;
    bot->prowess = prowess;
    lf_send_prowess(LF_TO_PLACEMENT(bot), &prowess);
}

static void take(lf_bot_t *bot, const lf_msg_t *message)
{
    switch (message->type) {
    case LF_MSG_SERVER_MESSAGE:
    case LF_MSG_HEAR_SPEECH:
    case LF_MSG_HEAR_RANGED_SPEECH:
    case LF_MSG_EMOTE_TEXT:
    case LF_MSG_SOUL_EMOTE:
    case LF_MSG_CHANNEL_BROADCAST:
        hear(bot, LF_EVENT_CHAT, &message->hear);
        break;
    case LF_MSG_HEAR_TELL:
        hear(bot, LF_EVENT_TELL, &message->hear);
        break;
    case LF_MSG_POPUP_STRING:
    case LF_MSG_TRANSIENT_STRING:
        hear_text(bot, message->text.text);
        break;
    case LF_MSG_WEENIE_ERROR:
    case LF_MSG_WEENIE_ERROR_WITH_STRING:
        if (!lf_weenie_error_is_notice(message->error.error))
            hear_text(bot, lf_weenie_error_words(message->error.error).text);
        break;
    case LF_MSG_USE_DONE:
        if (bot->script)
            lf_script_use_done(bot->script, message->error.error);
        break;
    default:
        lf_character_update(&bot->character, message);
        send_prowess_if_changed(bot);
        break;
    }
}

void lf_notice_read(lf_bot_t *bot, const Lf__Notice *notice)
{
    lf_arena_t *arena = &bot->pilot->arena;
    lf_msg_t message;
    if (lf_msg_decode(LF_FROM_SERVER, notice->message.data, notice->message.len, arena, &message,
                      NULL) == LF_OK)
        take(bot, &message);
    lf_arena_reset(arena);
}
