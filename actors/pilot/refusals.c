#include "pilot/refusals.h"

#include <fnmatch.h>

enum {
    MOVE = LF_REQUEST_MOVE_ITEM,
    ITEM = LF_REQUEST_USE_OTHER,
    CAST = LF_REQUEST_CAST | ITEM,
    USE = ITEM | LF_REQUEST_USE_DOOR | LF_REQUEST_USE_PORTAL | LF_REQUEST_USE_LIFESTONE |
          LF_REQUEST_USE_BINDSTONE | LF_REQUEST_USE_VENDOR | LF_REQUEST_USE_CREATURE,
};

// A TransientString has no number, so it is known by its wording. These are shell patterns.
static const struct {
    const char *pattern;
    uint32_t requests;
} wordings[] = {
    {"* cannot be cast on *", CAST},
    {"SpellI[Dd] * Invalid.", CAST},

    {"You cannot attack *", LF_REQUEST_ATTACK},
    {"You are out of ammunition!", LF_REQUEST_ATTACK},

    {"* is locked*", ITEM | LF_REQUEST_USE_DOOR},
    {"* to use that*", USE}, // a level, a skill, or room for what it makes
    {"* this item too recently*", USE},
    {"* to use it.", ITEM},
    {"Cannot use the *", ITEM},
    {"Cannot find the *", ITEM},
    {"You can't use the *", ITEM},
    {"Unable to use *", ITEM},
    {"* to tailor that!", ITEM},
    {"* already at full *", ITEM},
    {"* already active", ITEM}, // a pet
    {"Couldn't spawn *", ITEM},
    {"* already in use by *", ITEM},
    {"* loot the *", ITEM},
    {"* permission to access *", ITEM},

    {"* to buy that!", LF_REQUEST_DEAL},
    {"* to sell that!", LF_REQUEST_DEAL},
    {"The * is unsellable.", LF_REQUEST_DEAL},
    {"The * cannot be sold.", LF_REQUEST_DEAL},
    {"You cannot sell that! *", LF_REQUEST_DEAL},
    {"* to complete the trade!", LF_REQUEST_ACCEPT_TRADE},

    {"* not found!", MOVE},
    {"* not valid!", MOVE},
    {"You cannot split that!", MOVE},
    {"You cannot merge *", MOVE},
    {"Stacks not compatible!", MOVE},
    {"Split failed!", MOVE},
    {"Merge Failed!", MOVE},
    {"* to carry that!", MOVE},
    {"You cannot put *", MOVE},
    {"Unable to put *", MOVE},
    {"You must remove your *", MOVE},
    {"You must first pick up *", MOVE},
    {"Cannot pick that up *", MOVE},
    {"* you can transfer this item!", MOVE},
    {"* you can drop this item!", MOVE},
    {"Olthoi cannot trade *", MOVE},
    {"Failed to *", MOVE},
    {"Try* failed!", MOVE},
};

static bool words_refuse(const char *text, lf_request_kind_t request)
{
    for (size_t i = 0; i < LF_COUNT(wordings); i++) {
        if (wordings[i].requests & request && fnmatch(wordings[i].pattern, text, 0) == 0)
            return true;
    }
    return false;
}

char *lf_refusal_reason(const lf_msg_t *message, lf_request_kind_t request)
{
    if (message->type == LF_MSG_TRANSIENT_STRING && words_refuse(message->text.text, request))
        return lf_strdup(message->text.text);
    if ((message->type == LF_MSG_WEENIE_ERROR ||
         message->type == LF_MSG_WEENIE_ERROR_WITH_STRING) &&
        lf_weenie_error_refuses(message->error.error, request))
        return lf_weenie_error_words(message->error.error, message->error.text);
    return NULL;
}
