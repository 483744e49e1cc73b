// Reads the server's verdict on one request out of what it sends meanwhile. It seldom says so
// plainly: UseDone has no error after a fizzle or a walk that came to nothing, and ItemRefused
// often has none, with the reason before it or after it.
#pragma once

#include "pilot/bot.h"

typedef struct lf_hearing {
    lf_msg_type_t request;
    lf_request_kind_t kind;
    uint32_t subject; // the object, the item or the combat mode
    uint64_t since_ns;
    uint32_t last_order;
    float gap_metres; // by how much the object of a use has been out of reach, at the least
    float use_radius;
    bool words_spoken; // of a spell
    bool too_busy;
    uint32_t ping;     // after a refusal: its answer follows any reason
    char failure[256]; // the first that was heard, unless the verdict itself has one
} lf_hearing_t;

void lf_hearing_open(lf_hearing_t *hearing, const lf_bot_t *bot, const lf_msg_t *request);

// Notes how near the player has come.
void lf_hearing_look(lf_hearing_t *hearing, const lf_bot_t *bot);

// True if the message is the server's last word.
bool lf_hearing_take(lf_hearing_t *hearing, lf_bot_t *bot, const lf_msg_t *message);

// NULL for success.
const char *lf_hearing_failure(const lf_hearing_t *hearing);
