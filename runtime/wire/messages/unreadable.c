#include "wire/messages/unreadable.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>

#include "base/log.h"

typedef struct range {
    uint32_t first, last;
} range_t;

// What ACE sends besides the types of message.h. A range may take some of those in.
static const range_t unused_opcodes[] = {
    {0x02CF, 0x02DC},                   // properties
    {0x02E8, 0x02E8},                   // another's vital
    {0xEA60, 0xEA60},                   // fog and ambient sound
    {0xF655, 0xF655},                   // a character's deletion
    {0xF753, 0xF753},                   // a position, for staff
    {0xF7E2, 0xF7E2}, {0xF7E4, 0xF7E4}, // DAT patches
};

static const range_t unused_events[] = {
    {0x027C, 0x027C},                                     // an officer's look at an allegiance
    {0x0021, 0x0021}, {0x01F4, 0x01F4},                   // friends, and whom the player ignores
    {0x0029, 0x0029}, {0x002B, 0x002B},                   // titles
    {0x0052, 0x0052}, {0x0075, 0x0075},                   // containers, barbers
    {0x00B4, 0x00B8}, {0x00C3, 0x00C3},                   // books and inscriptions
    {0x00C9, 0x00C9}, {0x01C3, 0x01C3}, {0x0264, 0x0264}, // appraisal, age, an item's mana
    {0x0148, 0x0149}, {0x0295, 0x0295},                   // chat channels
    {0x021D, 0x021D}, {0x0225, 0x0228},                   // houses
    {0x0257, 0x0257}, {0x0259, 0x0259}, {0x0271, 0x0271}, // houses
    {0x0281, 0x0285}, {0x028C, 0x028C},                   // chess
    {0x02B4, 0x02B4},                                     // salvaging
    {0x02C4, 0x02C5},                                     // several enchantments at once
    {0x02C9, 0x02CC},                                     // portal storms
    {0x0314, 0x0315},                                     // contracts
};

static bool is_among(uint32_t number, const range_t *ranges, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (number >= ranges[i].first && number <= ranges[i].last)
            return true;
    }
    return false;
}

static bool is_unused(const lf_msg_envelope_t *envelope)
{
    return envelope->opcode == LF_OPCODE_GAME_EVENT
               ? is_among(envelope->number, unused_events, LF_COUNT(unused_events))
               : is_among(envelope->opcode, unused_opcodes, LF_COUNT(unused_opcodes));
}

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
    if (sender == LF_FROM_SERVER && is_unused(&message->envelope))
        return LF_MESSAGE_UNUSED;
    warn_once(sender, UNKNOWN, message);
    return LF_MESSAGE_UNKNOWN;
}

void lf_msg_warn_bad_numbers(lf_msg_type_t type)
{
    warn_once(LF_FROM_SERVER, BAD_NUMBERS,
              &(lf_msg_t){.type = type, .envelope = lf_msg_envelope(type)});
}
