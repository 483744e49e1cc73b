#include "session/refusal.h"

#include <inttypes.h>

#include "base/alloc.h"

// A server's own reason starts " because", or " - ".
static const char *reason_in(const lf_msg_t *message)
{
    return message->account_boot.reason ? message->account_boot.reason : "";
}

char *lf_refusal_words(const lf_msg_t *message, const char *account, bool was_playing)
{
    const char *verb = was_playing ? "dropped" : "refused";
    const char *label = account ? "account " : "the account", *name = account ? account : "";
    switch (message->type) {
    case LF_MSG_CHARACTER_ERROR:
        return lf_format("the server %s %s%s: %s", verb, label, name,
                         lf_character_error_words(message->error.error).text);
    case LF_MSG_ACCOUNT_BOOT:
        return lf_format("the server %s %s%s%s", verb, label, name, reason_in(message));
    case LF_MSG_ACCOUNT_BANNED:
        return lf_format("the server has banned %s%s for %" PRIu32 " seconds%s", label, name,
                         message->account_boot.seconds, reason_in(message));
    default:
        return NULL;
    }
}
