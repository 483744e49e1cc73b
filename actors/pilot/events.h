// An event is a name and fields. A feature declares its type once, and raises it with values:
//
//     {"bitten", {"id", "name"}, LF_LEVEL_CHAT, "{name} bites you", .for_scripts = true}
//     LF_RAISE(bot, &events[BITTEN], lf_id(id), lf_text(name));
//
// It is then printed in words or as JSON, logged, shown in the window, and passed to the control
// socket and the script.
#pragma once

#include "pilot/feature.h"
#include "script/seen.h"

enum {
    LF_EVENT_MAX_FIELDS = 9,
    LF_EVENT_MAX_JSON_BYTES = 8 * 1024 * 1024, // for the control socket
};

// Where an event's words go. With --json only the last two are printed in words.
typedef enum lf_event_level {
    LF_LEVEL_SILENT,   // it has no words
    LF_LEVEL_PROGRESS, // standard error, unless the run is quiet; not the window
    LF_LEVEL_NOTICE,   // standard error, though the run is quiet; and the window
    LF_LEVEL_CHAT,     // as progress, but standard output for a console; and the window
    LF_LEVEL_RESULT,   // standard output, and the window
    LF_LEVEL_WARNING,  // standard error, and the window
    LF_LEVEL_FAILURE,  // likewise
} lf_event_level_t;

typedef struct lf_event_type {
    const char *name;
    const char *fields[LF_EVENT_MAX_FIELDS]; // in the order of the values, and of JSON's keys
    lf_event_level_t level;
    // NULL only at LF_LEVEL_SILENT. "{field}" stands for that field's value. An event that lacks
    // the value is not put in words.
    const char *wording;

    bool for_scripts; // bot.on() and bot.wait_for() take it, and give a table of the fields
    bool unwrapped;   // they give its only field, in place of that table
    bool is_kept;     // until the script listens; its feature is then updated

    // For an event that an action can cause before its verdict, as a portal's teleport: the verb
    // whose result a bot.wait_for() right after that action gives at once.
    const char *if_missed;

    // Optional. Notes what a task that is given the event has then seen.
    void (*note_seen)(const lf_value_t *values, lf_seen_t *seen);
} lf_event_type_t;

typedef struct lf_event {
    const lf_event_type_t *type;
    lf_value_t values[LF_EVENT_MAX_FIELDS];
    const char *wording;      // optional, in place of the type's
    Lf__ChatLine__Kind voice; // how the window shows it, at LF_LEVEL_CHAT
} lf_event_t;

void lf_event_raise(lf_bot_t *bot, const lf_event_t *event);

#define LF_RAISE(bot, event_type, ...)                                                             \
    lf_event_raise(bot, &(lf_event_t){.type = (event_type), .values = {__VA_ARGS__}})

// The values as a record, which points into `fields`.
lf_value_t lf_event_record(const lf_event_type_t *type, const lf_value_t *values,
                           lf_field_t fields[LF_EVENT_MAX_FIELDS]);

// NULL if no feature has it.
const lf_event_type_t *lf_event_find(const lf_bot_t *bot, const char *name);

// Takes note of which events the control socket wants.
void lf_events_watch(lf_pilot_t *pilot, const Lf__ControlWatch *watch);

// Raise `output`, a command's answer, and `warning`.
void lf_bot_print(lf_bot_t *bot, const char *format, ...) LF_PRINTF(2, 3);
void lf_bot_warn(lf_bot_t *bot, const char *format, ...) LF_PRINTF(2, 3);

// From now on the words of every event are also appended to the file. NULL ends that.
lf_status_t lf_events_log_to(lf_bot_t *bot, const char *path, lf_error_t *error);

extern const lf_feature_t lf_events_feature;
