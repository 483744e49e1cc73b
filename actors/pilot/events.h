// What happens to a bot. Each event is printed, shown in the window, and passed to the script.
#pragma once

#include "pilot/bot.h"

typedef enum lf_event_kind {
    LF_EVENT_TELEPORTED,
    LF_EVENT_FORCED,
    LF_EVENT_UNPLACEABLE,
    LF_EVENT_CHAT,
    LF_EVENT_TELL,
    LF_EVENT_OBJECT_ADDED,
    LF_EVENT_OBJECT_REMOVED,

    LF_SCRIPT_EVENTS, // a script hears only those above

    LF_EVENT_ENTERED = LF_SCRIPT_EVENTS,
    LF_EVENT_PRINT,
    LF_EVENT_OUTPUT,  // of a command
    LF_EVENT_WARNING, // a command's failure, or what a script writes to io.stderr
    LF_EVENT_DISCONNECTED,
    LF_EVENT_LOGGED_OFF,
    LF_EVENT_ERROR,
} lf_event_kind_t;

// A field that does not apply is NULL or 0.
typedef struct lf_event {
    lf_event_kind_t kind;
    const char *text;
    const char *name; // of the speaker, or of the player who has entered
    uint32_t sender;
    Lf__ChatLine__Kind voice; // of chat or a tell
    const char *channel;
    const lf_position_t *position;
    const lf_scene_object_t *object;
} lf_event_t;

const char *lf_event_name(lf_event_kind_t kind);

// "speech", "emote", "tell", "channel", "magic" or "system"; NULL unless it is chat or a tell.
const char *lf_event_voice(const lf_event_t *event);

void lf_event_raise(lf_bot_t *bot, const lf_event_t *event);

// Raises an event that has only text.
void lf_event_say(lf_bot_t *bot, lf_event_kind_t kind, const char *format, ...) LF_PRINTF(3, 4);
