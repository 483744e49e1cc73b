#include "pilot/events.h"

#include <stdarg.h>

#include "base/log.h"
#include "base/text.h"
#include "rpc/server.h"

typedef struct state {
    lf_log_files_t *lender;
    lf_sink_t *log;
} state_t;

enum {
    OUTPUT,
    WARNING,
};

static const lf_event_type_t events[] = {
    [OUTPUT] = {.name = "output", {"text"}, LF_LEVEL_RESULT, "{text}"},
    [WARNING] = {.name = "warning", {"text"}, LF_LEVEL_WARNING, "{text}"},
};

static const lf_event_type_t *find(const lf_pilot_t *pilot, const char *name)
{
    LF_FEATURES_EACH (feature, pilot->features) {
        for (size_t i = 0; i < feature->events.count; i++) {
            if (strcmp(feature->events.rows[i].name, name) == 0)
                return &feature->events.rows[i];
        }
    }
    return NULL;
}

const lf_event_type_t *lf_event_find(const lf_bot_t *bot, const char *name)
{
    return find(bot->pilot, name);
}

lf_value_t lf_event_record(const lf_event_type_t *type, const lf_value_t *values,
                           lf_field_t fields[LF_EVENT_MAX_FIELDS])
{
    size_t count = 0;
    for (; count < LF_EVENT_MAX_FIELDS && type->fields[count]; count++)
        fields[count] = (lf_field_t){type->fields[count], values[count]};
    return lf_record(fields, count);
}

// ---- The log

static lf_sink_t *log_of(const lf_bot_t *bot)
{
    const state_t *state = lf_feature_state_if_any(bot, &lf_events_feature);
    return state ? state->log : NULL;
}

static void close_log(void *context)
{
    state_t *state = context;
    if (state->log)
        state->lender->close(state->lender, state->log);
    state->log = NULL;
}

lf_status_t lf_events_log_to(lf_bot_t *bot, const char *path, lf_error_t *error)
{
    lf_log_files_t *lender = bot->pilot->config.logs;
    if (!lender)
        return lf_fail(error, LF_UNSUPPORTED, "this program writes no files");
    lf_sink_t *log = NULL;
    const lf_status_t status = path ? lender->open(lender, path, &log, error) : LF_OK;
    if (status != LF_OK)
        return status;
    state_t *state = lf_feature_state(bot, &lf_events_feature);
    close_log(state);
    *state = (state_t){lender, log};
    return LF_OK;
}

static void log_line(lf_bot_t *bot, const char *line)
{
    lf_sink_t *log = log_of(bot);
    if (!log || lf_sink_write_text(log, "", line))
        return;
    close_log(lf_feature_state(bot, &lf_events_feature));
    lf_bot_warn(bot, "the log has stopped");
}

// ---- As JSON

// `name` may be NULL, and `values` too.
static json_t *event_json(const lf_bot_t *bot, const lf_event_type_t *type, const char *name,
                          const lf_value_t *values)
{
    lf_field_t fields[LF_EVENT_MAX_FIELDS];
    json_t *json = json_pack("{s:f,s:I,s:s*}", "t", lf_seconds(lf_actor_now(bot->pilot->actor)),
                             "client", (json_int_t)bot->client, "event", name);
    if (values)
        json_object_update_new(json, lf_value_json(lf_event_record(type, values, fields)));
    return json;
}

static void print_json(const lf_bot_t *bot, const lf_event_t *event)
{
    lf_sink_write_json(lf_stdout, event_json(bot, event->type, event->type->name, event->values),
                       LF_JSON_FLOAT_DIGITS);
}

// ---- To the control socket

void lf_events_watch(lf_pilot_t *pilot, const Lf__ControlWatch *watch)
{
    pilot->watched_events.count = 0;
    for (size_t i = 0; i < watch->n_events; i++)
        LF_ARRAY_PUSH(&pilot->watched_events, find(pilot, watch->events[i]));
}

static bool is_watched(const lf_pilot_t *pilot, const lf_event_type_t *type)
{
    for (size_t i = 0; i < pilot->watched_events.count; i++) {
        if (pilot->watched_events.items[i] == type)
            return true;
    }
    return false;
}

// One that is too large goes without its fields.
static void send_to_control(const lf_bot_t *bot, const lf_event_type_t *type,
                            const lf_value_t *values)
{
    json_t *json = event_json(bot, type, NULL, values);
    const Lf__ControlEvent event = {.name = lf_unconst(type->name), .fields = lf_rpc_text(json)};
    if (strlen(event.fields) > LF_EVENT_MAX_JSON_BYTES)
        send_to_control(bot, type, NULL);
    else
        lf_send_control_event(bot->pilot->actor, bot->pilot->post.control, bot->client, &event);
    free(event.fields);
    json_decref(json);
}

// ---- In words

// `name` is what follows a brace in a wording.
static lf_value_t value_named(const lf_event_t *event, const char *name)
{
    const size_t length = strcspn(name, "}");
    const char *const *fields = event->type->fields;
    size_t i = 0;
    while (strncmp(fields[i], name, length) != 0 || fields[i][length]) {
        i++;
        LF_ASSERT(i < LF_EVENT_MAX_FIELDS && fields[i]);
    }
    return event->values[i];
}

// NULL if a field that it names is absent. Release it with free().
static char *fill_in(const char *wording, const lf_event_t *event)
{
    char *words;
    size_t size;
    FILE *stream = open_memstream(&words, &size);
    LF_ASSERT(stream);
    bool is_whole = true;
    for (const char *brace; (brace = strchr(wording, '{')); wording = strchr(brace, '}') + 1) {
        const lf_value_t value = value_named(event, brace + 1);
        is_whole &= value.type != LF_VALUE_ABSENT;
        fwrite(wording, 1, (size_t)(brace - wording), stream);
        lf_value_print(stream, value);
    }
    fputs(wording, stream);
    fclose(stream);
    if (is_whole)
        return words;
    free(words);
    return NULL;
}

// What a level comes to on the terminal, under the run's options. It is never LF_LEVEL_CHAT.
static lf_event_level_t printed_level(const lf_pilot_config_t *config, lf_event_level_t level)
{
    if (level >= LF_LEVEL_WARNING)
        return level;
    if (config->json)
        return LF_LEVEL_SILENT;
    if (level == LF_LEVEL_RESULT || (level == LF_LEVEL_CHAT && config->console))
        return LF_LEVEL_RESULT;
    return config->quiet && level != LF_LEVEL_NOTICE ? LF_LEVEL_SILENT : LF_LEVEL_PROGRESS;
}

static void print_line(const lf_bot_t *bot, lf_event_level_t level, const char *line)
{
    char prefix[LF_MEMBER_MAX_NAME_BYTES + sizeof ": "] = "";
    if (bot->pilot->config.members)
        snprintf(prefix, sizeof prefix, "%s: ", lf_pilot_name_of(bot->pilot, bot->client));
    else if (bot->pilot->config.client_count > 1 || bot->pilot->config.on_demand)
        snprintf(prefix, sizeof prefix, "client %u: ", bot->client);

    if (level == LF_LEVEL_FAILURE) {
        lf_log_error("%s%s", prefix, line);
    } else if (level == LF_LEVEL_WARNING) {
        lf_log_warning("%s%s", prefix, line);
    } else if (level == LF_LEVEL_PROGRESS) {
        lf_log("%s%s", prefix, line);
    } else if (level == LF_LEVEL_RESULT) {
        lf_sink_write_text(lf_stdout, prefix, line);
    }
}

static void show_in_window(const lf_bot_t *bot, const lf_event_t *event, const char *line)
{
    const lf_event_level_t level = event->type->level;
    Lf__ChatLine shown = {.kind =
                              level == LF_LEVEL_CHAT ? event->voice : LF__CHAT_LINE__KIND__OUTPUT};
    if (level >= LF_LEVEL_WARNING)
        shown.kind = LF__CHAT_LINE__KIND__FAILURE;

    size_t size;
    FILE *stream = open_memstream(&shown.text, &size);
    LF_ASSERT(stream);
    lf_text_print(stream, line);
    fclose(stream);
    for (char *tab = shown.text; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    lf_bot_show_line(bot, &shown);
    free(shown.text);
}

static void put_in_words(lf_bot_t *bot, const lf_event_t *event)
{
    const lf_event_level_t level = event->type->level;
    const lf_event_level_t printed = printed_level(&bot->pilot->config, level);
    const bool shown = (lf_bot_has_window(bot) || bot->watchers) && level != LF_LEVEL_PROGRESS;
    if (level == LF_LEVEL_SILENT || (printed == LF_LEVEL_SILENT && !shown && !log_of(bot)))
        return;

    // Only bare text, as from a script or the server, keeps its line breaks. A second line of a
    // player's speech could pass for another's words.
    const char *wording = event->wording ? event->wording : event->type->wording;
    const char *breaks = strcmp(wording, "{text}") == 0 && level != LF_LEVEL_FAILURE ? "\n" : "";
    char *words = fill_in(wording, event);
    for (char *rest = words; rest;) {
        const char *line = strsep(&rest, breaks);
        print_line(bot, printed, line);
        log_line(bot, line);
        if (shown)
            show_in_window(bot, event, line);
    }
    free(words);
}

// ---- Raising

void lf_event_raise(lf_bot_t *bot, const lf_event_t *event)
{
    put_in_words(bot, event);
    if (bot->pilot->config.json)
        print_json(bot, event);
    if (is_watched(bot->pilot, event->type))
        send_to_control(bot, event->type, event->values);
    LF_FEATURES_CALL(bot, on_event, bot, event->type, event->values);
}

LF_PRINTF(3, 0)
static void raise_text(lf_bot_t *bot, const lf_event_type_t *type, const char *format,
                       va_list arguments)
{
    char *text;
    const int length = vasprintf(&text, format, arguments);
    LF_ASSERT(length >= 0);
    LF_RAISE(bot, type, lf_text(text));
    free(text);
}

void lf_bot_print(lf_bot_t *bot, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    raise_text(bot, &events[OUTPUT], format, arguments);
    va_end(arguments);
}

void lf_bot_warn(lf_bot_t *bot, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    raise_text(bot, &events[WARNING], format, arguments);
    va_end(arguments);
}

const lf_feature_t lf_events_feature = {
    .events = LF_ROWS(events),
    .state_size = sizeof(state_t),
    .destroy = close_log,
};
