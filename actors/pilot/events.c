#include "pilot/events.h"

#include "base/log.h"
#include "base/text.h"
#include "geom/loc.h"
#include "geom/position_json.h"
#include "pilot/script/script.h"

enum {
    JSON_DIGITS = 9
};

const char *lf_event_name(lf_event_kind_t kind)
{
    static const char *const names[] = {
        [LF_EVENT_TELEPORTED] = "teleported",
        [LF_EVENT_FORCED] = "forced",
        [LF_EVENT_UNPLACEABLE] = "unplaceable",
        [LF_EVENT_CHAT] = "chat",
        [LF_EVENT_TELL] = "tell",
        [LF_EVENT_OBJECT_ADDED] = "object_added",
        [LF_EVENT_OBJECT_REMOVED] = "object_removed",
        [LF_EVENT_ENTERED] = "entered",
        [LF_EVENT_PRINT] = "print",
        [LF_EVENT_LOGGED_OFF] = "logged_off",
        [LF_EVENT_ERROR] = "error",
    };
    return names[kind];
}

static void print_json(const lf_bot_t *bot, const lf_event_t *event)
{
    json_t *line =
        json_pack("{s:f,s:I,s:s}", "t", lf_seconds(lf_actor_now(bot->pilot->actor)), "client",
                  (json_int_t)bot->client, "event", lf_event_name(event->kind));
    const char *name = event->object ? event->object->name : event->name;
    const lf_position_t *position = event->object ? &event->object->pose.position : event->position;
    if (event->object || event->sender)
        json_object_set_new(line, "id",
                            lf_json_id(event->object ? event->object->id : event->sender));
    if (name)
        json_object_set_new(line, "name", lf_json_text(name));
    if (event->text)
        json_object_set_new(line, "text", lf_json_text(event->text));
    if (position)
        json_object_set_new(line, "position", lf_json_position(position));
    lf_json_print_line(stdout, line, JSON_DIGITS);
    fflush(stdout);
}

// A script's own line breaks stay, but no other control character does.
static void print_script_output(const char *prefix, const char *text)
{
    char *copy = lf_strdup(text);
    flockfile(stdout);
    for (char *rest = copy; rest;) {
        fputs(prefix, stdout);
        lf_text_print(stdout, strsep(&rest, "\n"));
        putchar('\n');
    }
    fflush(stdout);
    funlockfile(stdout);
    free(copy);
}

static void log_progress(const char *prefix, const lf_event_t *event)
{
    if (event->kind == LF_EVENT_ENTERED)
        lf_log("%s%s entered the world at %s", prefix, event->name,
               lf_loc_format(event->position).text);
    else if (event->position)
        lf_log("%s%s at %s", prefix,
               event->kind == LF_EVENT_LOGGED_OFF ? "logged off" : lf_event_name(event->kind),
               lf_loc_format(event->position).text);
    else if (event->kind == LF_EVENT_TELL)
        lf_log("%s%s tells you, \"%s\"", prefix, event->name, event->text);
    else if (event->kind == LF_EVENT_CHAT && event->name)
        lf_log("%s%s: %s", prefix, event->name, event->text);
    else if (event->kind == LF_EVENT_CHAT)
        lf_log("%s%s", prefix, event->text);
}

static void print_event(const lf_bot_t *bot, const lf_event_t *event)
{
    const lf_pilot_config_t *config = &bot->pilot->config;
    char prefix[sizeof "client 4294967295: "] = "";
    if (config->client_count > 1)
        snprintf(prefix, sizeof prefix, "client %u: ", bot->client);

    if (event->kind == LF_EVENT_ERROR)
        lf_log_error("%s%s", prefix, event->text);
    else if (event->kind == LF_EVENT_UNPLACEABLE)
        lf_log_warning("%s%s", prefix, event->text);

    if (config->json)
        print_json(bot, event);
    else if (event->kind == LF_EVENT_PRINT)
        print_script_output(prefix, event->text);
    else if (!config->quiet)
        log_progress(prefix, event);
}

void lf_event_raise(lf_bot_t *bot, const lf_event_t *event)
{
    print_event(bot, event);
    if (bot->script && event->kind < LF_SCRIPT_EVENTS)
        lf_script_hear(bot->script, event);
}
