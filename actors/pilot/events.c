#include "pilot/events.h"

#include <stdarg.h>

#include "base/log.h"
#include "base/text.h"
#include "geom/loc.h"
#include "geom/position_json.h"
#include "pilot/console.h"
#include "pilot/script/script.h"

typedef enum outlet {
    UNSAID,
    PROGRESS, // on standard error, unless the pilot is quiet
    TALK,     // the same, but a console's result
    RESULT,   // on standard output
    WARNING,
    FAILURE,
} outlet_t;

static const struct {
    const char *name;
    outlet_t outlet; // unless as JSON
} kinds[] = {
    [LF_EVENT_TELEPORTED] = {"teleported", PROGRESS},
    [LF_EVENT_FORCED] = {"forced", PROGRESS},
    [LF_EVENT_UNPLACEABLE] = {"unplaceable", WARNING},
    [LF_EVENT_CHAT] = {"chat", TALK},
    [LF_EVENT_TELL] = {"tell", TALK},
    [LF_EVENT_OBJECT_ADDED] = {"object_added", UNSAID},
    [LF_EVENT_OBJECT_REMOVED] = {"object_removed", UNSAID},
    [LF_EVENT_ENTERED] = {"entered", PROGRESS},
    [LF_EVENT_PRINT] = {"print", RESULT},
    [LF_EVENT_OUTPUT] = {"output", RESULT},
    [LF_EVENT_WARNING] = {"warning", WARNING},
    [LF_EVENT_DISCONNECTED] = {"disconnected", WARNING},
    [LF_EVENT_LOGGED_OFF] = {"logged_off", PROGRESS},
    [LF_EVENT_ERROR] = {"error", FAILURE},
};

const char *lf_event_name(lf_event_kind_t kind)
{
    return kinds[kind].name;
}

const char *lf_event_voice(const lf_event_t *event)
{
    static const char *const names[] = {
        [LF__CHAT_LINE__KIND__SYSTEM] = "system",   [LF__CHAT_LINE__KIND__SPEECH] = "speech",
        [LF__CHAT_LINE__KIND__EMOTE] = "emote",     [LF__CHAT_LINE__KIND__TELL] = "tell",
        [LF__CHAT_LINE__KIND__CHANNEL] = "channel", [LF__CHAT_LINE__KIND__MAGIC] = "magic",
    };
    return kinds[event->kind].outlet == TALK ? names[event->voice] : NULL;
}

// ---- As JSON

static void set_text(json_t *line, const char *key, const char *text)
{
    if (text)
        json_object_set_new(line, key, lf_json_text(text));
}

static void print_json(const lf_bot_t *bot, const lf_event_t *event)
{
    json_t *line =
        json_pack("{s:f,s:I,s:s}", "t", lf_seconds(lf_actor_now(bot->pilot->actor)), "client",
                  (json_int_t)bot->client, "event", lf_event_name(event->kind));
    const lf_position_t *position = event->object ? &event->object->pose.position : event->position;
    if (event->object || event->sender)
        json_object_set_new(line, "id",
                            lf_json_id(event->object ? event->object->id : event->sender));
    const lf_game_object_t *object =
        event->object ? lf_game_model_find(&bot->model, event->object->id) : NULL;
    set_text(line, "name", object ? object->name : event->name);
    set_text(line, "text", event->text);
    set_text(line, "kind", object ? lf_object_kind_name(object->kind) : lf_event_voice(event));
    set_text(line, "channel", event->channel);
    if (position)
        json_object_set_new(line, "position", lf_json_position(position));
    lf_json_print_line(stdout, line, LF_JSON_FLOAT_DIGITS);
    fflush(stdout);
}

// ---- In words

// This and the next give NULL, or text to release with free().
static char *words_of_speaker(const lf_bot_t *bot, const lf_event_t *event)
{
    const bool own = event->sender == bot->scene.player_id;
    if (event->kind == LF_EVENT_TELL)
        return lf_format("%s tells you, \"%s\"", event->name, event->text);
    if (event->voice == LF__CHAT_LINE__KIND__EMOTE)
        return lf_format("%s %s", event->name, event->text);
    if (event->channel)
        return lf_format("[%s] %s say%s, \"%s\"", event->channel, own ? "You" : event->name,
                         own ? "" : "s", event->text);
    return lf_format("%s say%s, \"%s\"", own ? "You" : event->name, own ? "" : "s", event->text);
}

static char *words_of(const lf_bot_t *bot, const lf_event_t *event)
{
    if (event->kind == LF_EVENT_ENTERED)
        return lf_format("%s entered the world at %s", event->name,
                         lf_loc_format(event->position).text);
    if (event->position)
        return lf_format("%s at %s",
                         event->kind == LF_EVENT_LOGGED_OFF ? "logged off"
                                                            : lf_event_name(event->kind),
                         lf_loc_format(event->position).text);
    if (!event->text)
        return NULL;
    if (event->name)
        return words_of_speaker(bot, event);
    return event->channel ? lf_format("[%s] %s", event->channel, event->text)
                          : lf_strdup(event->text);
}

static outlet_t outlet_of(const lf_pilot_config_t *config, const lf_event_t *event)
{
    const outlet_t outlet = kinds[event->kind].outlet;
    if (outlet >= WARNING)
        return outlet;
    if (config->json)
        return UNSAID;
    if (outlet == RESULT || (outlet == TALK && config->console))
        return RESULT;
    return config->quiet || outlet == UNSAID ? UNSAID : PROGRESS;
}

static void print_line(const lf_bot_t *bot, outlet_t outlet, const char *line)
{
    char prefix[sizeof "client 4294967295: "] = "";
    if (bot->pilot->config.client_count > 1 || bot->pilot->config.on_demand)
        snprintf(prefix, sizeof prefix, "client %u: ", bot->client);

    if (outlet == FAILURE) {
        lf_log_error("%s%s", prefix, line);
    } else if (outlet == WARNING) {
        lf_log_warning("%s%s", prefix, line);
    } else if (outlet == PROGRESS) {
        lf_log("%s%s", prefix, line);
    } else if (outlet == RESULT) {
        flockfile(stdout);
        fputs(prefix, stdout);
        lf_text_print(stdout, line);
        putchar('\n');
        fflush(stdout);
        funlockfile(stdout);
    }
}

static void show_line(const lf_bot_t *bot, const lf_event_t *event, const char *line)
{
    const outlet_t outlet = kinds[event->kind].outlet;
    Lf__ChatLine shown = {.kind = outlet == TALK ? event->voice : LF__CHAT_LINE__KIND__OUTPUT};
    if (outlet >= WARNING)
        shown.kind = LF__CHAT_LINE__KIND__FAILURE;

    size_t size;
    FILE *stream = open_memstream(&shown.text, &size);
    LF_ASSERT(stream);
    lf_text_print(stream, line);
    fclose(stream);
    for (char *tab = shown.text; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    lf_send_chat_line(LF_TO_RENDER(bot), &shown);
    free(shown.text);
}

// The line breaks of a script and of the server stay. A player's could pass for another's words.
static void put_in_words(lf_bot_t *bot, const lf_event_t *event)
{
    const outlet_t outlet = outlet_of(&bot->pilot->config, event);
    const bool shown = lf_bot_has_window(bot) && !event->position;
    char *words = outlet != UNSAID || shown || bot->console ? words_of(bot, event) : NULL;
    const char *breaks = event->name || event->channel || outlet == FAILURE ? "" : "\n";
    for (char *rest = words; rest;) {
        const char *line = strsep(&rest, breaks);
        print_line(bot, outlet, line);
        lf_console_log(bot, line);
        if (shown)
            show_line(bot, event, line);
    }
    free(words);
}

void lf_event_raise(lf_bot_t *bot, const lf_event_t *event)
{
    put_in_words(bot, event);
    if (bot->pilot->config.json)
        print_json(bot, event);
    if (bot->script && event->kind < LF_SCRIPT_EVENTS)
        lf_script_hear(bot->script, event);
}

void lf_event_say(lf_bot_t *bot, lf_event_kind_t kind, const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    LF_ASSERT(length >= 0);
    lf_event_raise(bot, &(lf_event_t){.kind = kind, .text = text});
    free(text);
}
