#include "pilot/told.h"

#include <fnmatch.h>

#include "pilot/events.h"

enum {
    LINES_KEPT = 32,
};

typedef struct told {
    char *lines[LINES_KEPT]; // a ring; NULL once a line has been taken
    uint64_t count;
} told_t;

static void add(told_t *told, const char *kind, const char *text)
{
    char **line = &told->lines[told->count++ % LINES_KEPT];
    free(*line);
    *line = lf_format("%s: %s", kind, text);
}

uint64_t lf_told_mark(lf_bot_t *bot)
{
    const told_t *told = lf_feature_state(bot, &lf_told_feature);
    return told->count;
}

static bool is_reason(const char *line, const char *reason)
{
    return strcmp(strchr(line, ' ') + 1, reason) == 0;
}

static bool fits(const char *line, const char *patterns)
{
    char *copy = lf_strdup(patterns);
    bool found = false;
    for (char *rest = copy; rest && !found;)
        found = fnmatch(strsep(&rest, "|"), line, 0) == 0;
    free(copy);
    return found;
}

static bool take(lf_bot_t *bot, uint64_t mark, bool (*test)(const char *, const char *),
                 const char *text)
{
    told_t *told = lf_feature_state(bot, &lf_told_feature);
    for (uint64_t i = told->count; i > mark && told->count - i < LINES_KEPT; i--) {
        char **line = &told->lines[(i - 1) % LINES_KEPT];
        if (*line && test(*line, text)) {
            free(*line);
            *line = NULL;
            return true;
        }
    }
    return false;
}

bool lf_told_take_reason(lf_bot_t *bot, uint64_t mark, const char *reason)
{
    return take(bot, mark, is_reason, reason);
}

bool lf_told_take_match(lf_bot_t *bot, uint64_t mark, const char *patterns)
{
    return take(bot, mark, fits, patterns);
}

void lf_told_note_reason(lf_bot_t *bot, const lf_msg_t *message, const char *reason)
{
    told_t *told = lf_feature_state_if_any(bot, &lf_told_feature);
    if (!told ||
        (message->type != LF_MSG_SERVER_MESSAGE && message->type != LF_MSG_TRANSIENT_STRING))
        return;
    if (told->count) { // The line itself must not answer for another result.
        char **last = &told->lines[(told->count - 1) % LINES_KEPT];
        const char *words =
            message->type == LF_MSG_SERVER_MESSAGE ? message->hear.text : message->text.text;
        if (*last && is_reason(*last, words)) {
            free(*last);
            *last = NULL;
        }
    }
    add(told, "reason", reason);
}

// What anyone can say aloud, or in a channel, is no result.
static void on_event(lf_bot_t *bot, const lf_event_type_t *type, const lf_value_t *values)
{
    told_t *told =
        type->level == LF_LEVEL_CHAT ? lf_feature_state_if_any(bot, &lf_told_feature) : NULL;
    if (!told)
        return;
    lf_field_t fields[LF_EVENT_MAX_FIELDS];
    const lf_value_t record = lf_event_record(type, values, fields);
    const lf_value_t text = lf_value_field(record, "text"), kind = lf_value_field(record, "kind");
    const bool is_spoken =
        strcmp(type->name, "chat") == 0 && lf_value_field(record, "name").type == LF_VALUE_TEXT;
    if (text.type == LF_VALUE_TEXT && !is_spoken)
        add(told, kind.type == LF_VALUE_TEXT ? kind.text : type->name, text.text);
}

static void destroy(void *state)
{
    told_t *told = state;
    for (size_t i = 0; i < LINES_KEPT; i++)
        free(told->lines[i]);
}

const lf_feature_t lf_told_feature = {
    .state_size = sizeof(told_t), .destroy = destroy, .on_event = on_event};
