#include "pilot/features/chat.h"

#include "pilot/commands.h"
#include "pilot/events.h"
#include "pilot/features/rooms.h"
#include "pilot/features/tells.h"

// ---- Channels

static const lf_choice_t spoken_channels[] = {
    {"fellowship", LF_CHANNEL_FELLOWSHIP},
    {"vassals", LF_CHANNEL_VASSALS},
    {"patron", LF_CHANNEL_PATRON},
    {"monarch", LF_CHANNEL_MONARCH},
    {"covassals", LF_CHANNEL_COVASSALS},
    {"broadcast", LF_CHANNEL_ALLEGIANCE}, // on which only officers may speak
    {"allegiance", LF_CHANNEL_IS_ROOM | LF_ROOM_ALLEGIANCE},
    {"general", LF_CHANNEL_IS_ROOM | LF_ROOM_GENERAL},
    {"trade", LF_CHANNEL_IS_ROOM | LF_ROOM_TRADE},
    {"lfg", LF_CHANNEL_IS_ROOM | LF_ROOM_LFG},
    {"roleplay", LF_CHANNEL_IS_ROOM | LF_ROOM_ROLEPLAY},
    {0},
};

// The player only listens to these.
static const lf_choice_t heard_channels[] = {
    {"fellowship", LF_CHANNEL_FELLOWSHIP_NEWS},
    {"abuse", 0x1},
    {"admin", 0x2},
    {"audit", 0x4},
    {"advocate1", 0x8},
    {"advocate2", 0x10},
    {"advocate3", 0x20},
    {"qa1", 0x40},
    {"qa2", 0x80},
    {"debug", 0x100},
    {"sentinel", 0x200},
    {"help", 0x400},
    {0},
};

static const char *name_among(const lf_choice_t *channels, uint32_t id)
{
    while (channels->name && channels->value != id)
        channels++;
    return channels->name;
}

lf_channel_t lf_chat_channel_of(uint32_t id)
{
    const char *name = name_among(spoken_channels, id);
    if (!name)
        name = name_among(heard_channels, id);
    if (!name)
        return (lf_channel_t){"other", false};
    return (lf_channel_t){name, id != LF_CHANNEL_ALLEGIANCE && id != LF_CHANNEL_FELLOWSHIP_NEWS};
}

// ---- Speaking

static lf_tells_t *tells_of(lf_bot_t *bot)
{
    return lf_feature_state(bot, &lf_chat_feature);
}

static lf_result_t say(lf_call_t *call)
{
    const char *text = lf_speech_composed(&call->arena, call->arguments[0].text);
    const uint32_t channel = (uint32_t)call->arguments[1].integer;
    const char *failure = channel & LF_CHANNEL_IS_ROOM ? lf_speech_check_for_room(text)
                          : channel                    ? lf_speech_check(text)
                                                       : lf_speech_check_aloud(text);
    if (failure)
        return lf_verb_refuse_text(failure);
    if (channel & LF_CHANNEL_IS_ROOM)
        return lf_result_verdict(lf_rooms_say(call->bot, channel - LF_CHANNEL_IS_ROOM, text));
    const lf_msg_t aloud = {LF_MSG_TALK, .text = {text}};
    const lf_msg_t on_channel = {LF_MSG_CHAT_CHANNEL, .tell = {text, .channel = channel}};
    lf_bot_send(call->bot, channel ? &on_channel : &aloud, false);
    return LF_SUCCESS;
}

static lf_result_t emote(lf_call_t *call)
{
    lf_bot_send(call->bot, &(lf_msg_t){LF_MSG_EMOTE, .text = {call->arguments[0].text}}, false);
    return LF_SUCCESS;
}

static lf_result_t send_tell(lf_bot_t *bot, uint32_t id, const char *name, const char *text)
{
    const lf_msg_t message = lf_tells_address(tells_of(bot), &bot->model, id, name, text);
    lf_bot_send(bot, &message, false);
    return LF_SUCCESS;
}

static lf_result_t tell(lf_call_t *call)
{
    const lf_argument_t *target = &call->arguments[0];
    return send_tell(call->bot, target->id, target->name, call->arguments[1].text);
}

static lf_result_t reply(lf_call_t *call)
{
    const lf_addressee_t *target = lf_tells_last_sender(tells_of(call->bot));
    return target ? send_tell(call->bot, target->id, target->name, call->arguments[0].text)
                  : lf_result_verdict("nobody has sent you a tell");
}

static lf_result_t retell(lf_call_t *call)
{
    const lf_addressee_t *target = lf_tells_last_told(tells_of(call->bot));
    return target ? send_tell(call->bot, target->id, target->name, call->arguments[0].text)
                  : lf_result_verdict("you have sent no tell");
}

static lf_result_t command(lf_call_t *call)
{
    if (strlen(call->arguments[0].text) > LF_CHAT_MAX_BYTES)
        return lf_verb_refuse_text(LF_WHY_TOO_LONG);
    lf_error_t why;
    return lf_commands_enter(call->bot, call->arguments[0].text, LF_TYPIST_SCRIPT, &why)
               ? LF_SUCCESS
               : lf_verb_fail(call, &why);
}

static const lf_verb_t verbs[] = {
    {.name = "say",
     .parameters = {{"text", LF_PARAMETER_TEXT},
                    {"channel", LF_PARAMETER_CHOICE, .optional = true, .choices = spoken_channels,
                     .complaint = "no such channel"}},
     .command = {"say,s", "TEXT", "speak aloud, as plain text does"},
     .run = say},
    {.name = "emote",
     .parameters = {{"text", LF_PARAMETER_TEXT, .is_sent = true}},
     .command = {"emote,e,me", "TEXT", "act, as a leading colon does"},
     .run = emote},
    {.name = "tell",
     .parameters = {{"target", LF_PARAMETER_RECIPIENT},
                    {"text", LF_PARAMETER_TEXT, .is_sent = true}},
     .command = {"tell,t,w,whisper,send", "NAME, TEXT", "speak to one player or creature"},
     .run = tell},
    {.parameters = {{"text", LF_PARAMETER_TEXT, .is_sent = true}},
     .command = {"reply,r,rp", "TEXT", "answer the last tell"},
     .run = reply},
    {.parameters = {{"text", LF_PARAMETER_TEXT, .is_sent = true}},
     .command = {"retell,rt", "TEXT", "tell whoever you told last"},
     .run = retell},
    {.alias_of = "say",
     .command = {"f", "TEXT", "speak to your fellowship", .preset = "fellowship"}},
    {.alias_of = "say", .command = {"p", "TEXT", "speak to your patron", .preset = "patron"}},
    {.alias_of = "say", .command = {"v", "TEXT", "speak to your vassals", .preset = "vassals"}},
    {.alias_of = "say", .command = {"m", "TEXT", "speak to your monarch", .preset = "monarch"}},
    {.alias_of = "say",
     .command = {"c", "TEXT", "speak to your patron's vassals", .preset = "covassals"}},
    {.alias_of = "say",
     .command = {"a", "TEXT", "speak to your allegiance", .preset = "allegiance"}},
    {.alias_of = "say",
     .command = {"ab", "TEXT", "broadcast to it, as an officer", .preset = "broadcast"}},
    {.alias_of = "say", .command = {"cg,general", "TEXT", "speak in General", .preset = "general"}},
    {.alias_of = "say", .command = {"ct", "TEXT", "speak in Trade", .preset = "trade"}},
    {.alias_of = "say", .command = {"clfg,lfg", "TEXT", "speak in LFG", .preset = "lfg"}},
    {.alias_of = "say",
     .command = {"crp,roleplay", "TEXT", "speak in Roleplay", .preset = "roleplay"}},
    {.name = "command", .parameters = {{"line", LF_PARAMETER_TEXT}}, .run = command},
};

// ---- Hearing

enum {
    CHAT,
    TELL,
};

static const lf_event_type_t events[] = {
    [CHAT] = {"chat",
              {"id", "name", "text", "kind", "channel"},
              LF_LEVEL_CHAT,
              "{text}",
              .for_scripts = true},
    [TELL] = {"tell",
              {"id", "name", "text", "kind"},
              LF_LEVEL_CHAT,
              "{name} tells you, \"{text}\"",
              .for_scripts = true},
};

typedef struct line {
    Lf__ChatLine__Kind voice;
    const char *text;
    uint32_t sender;            // or 0
    const char *name, *channel; // or NULL
} line_t;

// NULL for the event's own.
static const char *wording_of(const lf_bot_t *bot, const line_t *line)
{
    const bool own = line->sender == bot->scene.player_id;
    if (!line->name)
        return line->channel ? "[{channel}] {text}" : NULL;
    if (line->voice == LF__CHAT_LINE__KIND__TELL)
        return NULL;
    if (line->voice == LF__CHAT_LINE__KIND__EMOTE)
        return "{name} {text}";
    if (line->channel)
        return own ? "[{channel}] You say, \"{text}\"" : "[{channel}] {name} says, \"{text}\"";
    return own ? "You say, \"{text}\"" : "{name} says, \"{text}\"";
}

static void raise_line(lf_bot_t *bot, const line_t *line)
{
    static const char *const kinds[] = {
        [LF__CHAT_LINE__KIND__SYSTEM] = "system",   [LF__CHAT_LINE__KIND__SPEECH] = "speech",
        [LF__CHAT_LINE__KIND__EMOTE] = "emote",     [LF__CHAT_LINE__KIND__TELL] = "tell",
        [LF__CHAT_LINE__KIND__CHANNEL] = "channel", [LF__CHAT_LINE__KIND__MAGIC] = "magic",
    };
    const lf_event_t event = {
        .type = &events[line->voice == LF__CHAT_LINE__KIND__TELL ? TELL : CHAT],
        .values = {line->sender ? lf_id(line->sender) : LF_ABSENT, lf_text(line->name),
                   lf_text(line->text), lf_text(kinds[line->voice]), lf_text(line->channel)},
        .wording = wording_of(bot, line),
        .voice = line->voice,
    };
    lf_event_raise(bot, &event);
}

static void hear(lf_bot_t *bot, Lf__ChatLine__Kind voice, const lf_msg_hear_t *heard)
{
    const bool magic = heard->chat_type == LF_CHAT_MAGIC || heard->chat_type == LF_CHAT_SPELL_WORDS;
    if (magic && voice != LF__CHAT_LINE__KIND__TELL)
        voice = LF__CHAT_LINE__KIND__MAGIC;
    raise_line(bot, &(line_t){voice, heard->text, heard->sender, .name = heard->sender_name});
}

static void on_server_message(lf_bot_t *bot, const lf_msg_t *message)
{
    hear(bot, LF__CHAT_LINE__KIND__SYSTEM, &message->hear);
}

static void on_speech(lf_bot_t *bot, const lf_msg_t *message)
{
    hear(bot, LF__CHAT_LINE__KIND__SPEECH, &message->hear);
}

static void on_emote(lf_bot_t *bot, const lf_msg_t *message)
{
    hear(bot, LF__CHAT_LINE__KIND__EMOTE, &message->hear);
}

static void on_tell(lf_bot_t *bot, const lf_msg_t *message)
{
    lf_tells_note_sender(tells_of(bot), message->hear.sender, message->hear.sender_name);
    hear(bot, LF__CHAT_LINE__KIND__TELL, &message->hear);
}

static void on_channel(lf_bot_t *bot, const lf_msg_t *message)
{
    const lf_msg_hear_t *heard = &message->hear;
    const lf_channel_t channel = lf_chat_channel_of(heard->channel);
    const lf_scene_object_t *self = lf_scene_player(&bot->scene);
    const char *own_name = self ? lf_game_model_name(&bot->model, self->id) : NULL;
    const char *name = heard->sender_name[0] ? heard->sender_name : NULL;
    const bool own = self && (name ? strcmp(name, own_name) == 0 : channel.echoes_without_name);
    raise_line(bot, &(line_t){LF__CHAT_LINE__KIND__CHANNEL, heard->text, own ? self->id : 0,
                              own ? own_name : name, channel.name});
}

// A speaker can claim any id, so only the name counts.
static void on_room(lf_bot_t *bot, const lf_msg_t *message)
{
    const lf_msg_room_chat_t *heard = &message->room_chat;
    if (heard->kind != LF_ROOM_LINE)
        return;
    const lf_game_object_t *self = lf_game_model_find(&bot->model, bot->scene.player_id);
    const bool own = self && strcmp(heard->sender_name, self->name) == 0;
    raise_line(bot, &(line_t){LF__CHAT_LINE__KIND__CHANNEL, heard->text, own ? self->id : 0,
                              heard->sender_name, lf_room_name(heard->chat_type)});
}

static void on_text(lf_bot_t *bot, const lf_msg_t *message)
{
    raise_line(bot, &(line_t){LF__CHAT_LINE__KIND__SYSTEM, .text = message->text.text});
}

static void on_player_killed(lf_bot_t *bot, const lf_msg_t *message)
{
    raise_line(bot, &(line_t){LF__CHAT_LINE__KIND__SYSTEM, .text = message->player_killed.text});
}

static void on_error(lf_bot_t *bot, const lf_msg_t *message)
{
    const lf_msg_error_t *error = &message->error;
    if (lf_weenie_error_is_quiet(error->error) ||
        (error->error == LF_WEENIE_ERROR_TOO_BUSY && lf_actions_retry_if_busy(bot)))
        return;
    char *words = lf_weenie_error_words(error->error, error->text);
    raise_line(bot, &(line_t){LF__CHAT_LINE__KIND__SYSTEM, .text = words});
    free(words);
}

static const lf_notice_handler_t notices[] = {
    {LF_MSG_SERVER_MESSAGE, on_server_message},
    {LF_MSG_HEAR_SPEECH, on_speech},
    {LF_MSG_HEAR_RANGED_SPEECH, on_speech},
    {LF_MSG_EMOTE_TEXT, on_emote},
    {LF_MSG_SOUL_EMOTE, on_emote},
    {LF_MSG_HEAR_TELL, on_tell},
    {LF_MSG_CHANNEL_BROADCAST, on_channel},
    {LF_MSG_ROOM_CHAT, on_room},
    {LF_MSG_POPUP_STRING, on_text},
    {LF_MSG_TRANSIENT_STRING, on_text},
    {LF_MSG_PLAYER_KILLED, on_player_killed},
    {LF_MSG_WEENIE_ERROR, on_error},
    {LF_MSG_WEENIE_ERROR_WITH_STRING, on_error},
};

static void destroy(void *tells)
{
    lf_tells_clear(tells);
}

const lf_feature_t lf_chat_feature = {
    .verbs = LF_ROWS(verbs),
    .events = LF_ROWS(events),
    .notices = LF_ROWS(notices),
    .state_size = sizeof(lf_tells_t),
    .destroy = destroy,
};
