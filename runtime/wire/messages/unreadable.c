#include "wire/messages/unreadable.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>

#include "base/log.h"

typedef enum fault {
    NO_TYPE, // too short to have a type
    UNKNOWN,
    CUT_SHORT,
    BAD_NUMBERS,
} fault_t;

typedef struct kind {
    lf_sender_t sender;
    fault_t fault;
    uint32_t opcode, number;
} kind_t;

// Clients on every thread meet the same messages, and share one standard error.
static struct {
    pthread_mutex_t lock;
    size_t count;
    kind_t kinds[LF_UNREADABLE_MAX_KINDS];
} warned = {.lock = PTHREAD_MUTEX_INITIALIZER};

// How many kinds there are with this one, if it is new and within the limit; otherwise 0.
static size_t note_kind(kind_t kind)
{
    pthread_mutex_lock(&warned.lock);
    size_t index = 0;
    while (index < warned.count && memcmp(&warned.kinds[index], &kind, sizeof kind) != 0)
        index++;
    const bool is_new = index == warned.count && index < LF_UNREADABLE_MAX_KINDS;
    if (is_new)
        warned.kinds[warned.count++] = kind;
    pthread_mutex_unlock(&warned.lock);
    return is_new ? index + 1 : 0;
}

static void warn_once(lf_sender_t sender, fault_t fault, const lf_msg_t *message)
{
    static const char *const faults[] = {
        [NO_TYPE] = "is too short to say what it is",
        [UNKNOWN] = "is of an unknown type",
        [CUT_SHORT] = "is cut short or malformed",
        [BAD_NUMBERS] = "has a number that is not finite, or is out of range",
    };
    const lf_msg_envelope_t head = fault == NO_TYPE ? (lf_msg_envelope_t){0} : message->envelope;
    const size_t count = note_kind((kind_t){sender, fault, head.opcode, head.number});
    if (!count)
        return;

    const bool is_event = head.opcode == LF_OPCODE_GAME_EVENT;
    const bool is_action = head.opcode == LF_OPCODE_GAME_ACTION;
    char number[32] = "";
    if (fault != NO_TYPE)
        snprintf(number, sizeof number, " (%s 0x%04" PRIX32 ")",
                 is_event    ? "event"
                 : is_action ? "action"
                             : "opcode",
                 is_event || is_action ? head.number : head.opcode);
    lf_log_warning("%s %s%s %s; dropping it and any like it",
                   sender == LF_FROM_SERVER ? "the server's" : "a client's",
                   message->type == LF_MSG_UNKNOWN ? "message" : lf_msg_name(message->type), number,
                   faults[fault]);
    if (count == LF_UNREADABLE_MAX_KINDS)
        lf_log_warning("further kinds of message that cannot be read will not be named");
}

lf_read_result_t lf_msg_read(lf_sender_t sender, const uint8_t *bytes, size_t size,
                             lf_arena_t *arena, lf_msg_t *message, lf_error_t *error)
{
    if (lf_msg_decode(sender, bytes, size, arena, message, error) != LF_OK) {
        warn_once(sender, message->type == LF_MSG_UNKNOWN ? NO_TYPE : CUT_SHORT, message);
        return LF_MESSAGE_MALFORMED;
    }
    if (message->type != LF_MSG_UNKNOWN)
        return LF_MESSAGE_READ;
    warn_once(sender, UNKNOWN, message);
    return LF_MESSAGE_UNKNOWN;
}

void lf_msg_warn_bad_numbers(lf_msg_type_t type)
{
    warn_once(LF_FROM_SERVER, BAD_NUMBERS,
              &(lf_msg_t){.type = type, .envelope = lf_msg_envelope(type)});
}
