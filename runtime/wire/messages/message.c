#include "wire/messages/message.h"

#include "base/assert.h"
#include "wire/messages/layouts.h"

typedef struct row {
    const char *name;
    lf_sender_t sender;
    uint32_t opcode;
    uint32_t number; // of a game event or action, else 0
    lf_msg_queue_t queue;
    lf_msg_route_t route;
    lf_layout_t *layout;
} row_t;

// Each gives an opcode, a number and a queue.
#define OPCODE(opcode, queue) opcode, 0, LF_MSG_QUEUE_##queue
#define EVENT(number) LF_OPCODE_GAME_EVENT, number, LF_MSG_QUEUE_EVENTS
#define ACTION(number) LF_OPCODE_GAME_ACTION, number, LF_MSG_QUEUE_ACTIONS

static const row_t rows[LF_MSG_TYPES] = {
    [LF_MSG_UNKNOWN] = {"Unknown", .route = LF_MSG_ROUTE_NOTICE, .layout = lf_layout_empty},
#define MESSAGE(type, name, sender, code, route, body, layout)                                     \
    [type] = {name, LF_FROM_##sender, code, LF_MSG_ROUTE_##route, layout},
#include "wire/messages/table.h"
#undef MESSAGE
};

// One integer for all that tells a message from the others. Every known opcode has 16 bits.
#define KEY(sender, opcode, number, ...)                                                           \
    ((uint64_t)(sender) << 48 | (uint64_t)(opcode) << 32 | (number))

// As a switch, so that two rows with the same code do not compile.
static lf_msg_type_t find_type(lf_sender_t sender, const lf_msg_envelope_t *envelope)
{
    if (envelope->opcode > UINT16_MAX)
        return LF_MSG_UNKNOWN;
    switch (KEY(sender, envelope->opcode, envelope->number, 0)) {
#define CASE(...) case KEY(__VA_ARGS__)
#define MESSAGE(type, name, sender, code, ...) CASE(LF_FROM_##sender, code) : return type;
#include "wire/messages/table.h"
#undef MESSAGE
    default:
        return LF_MSG_UNKNOWN;
    }
}

void lf_layout_empty(LF_UNUSED lf_codec_t *codec, LF_UNUSED lf_msg_t *message)
{
}

static inline void envelope(lf_codec_t *codec, lf_msg_envelope_t *envelope)
{
    LF_FIELD(codec, envelope, opcode);
    if (envelope->opcode == LF_OPCODE_GAME_EVENT) {
        LF_ID(codec, envelope, object);
        lf_codec_u32(codec, "event_seq", &envelope->sequence);
        lf_codec_u32(codec, "event", &envelope->number);
    } else if (envelope->opcode == LF_OPCODE_GAME_ACTION) {
        lf_codec_u32(codec, "action_seq", &envelope->sequence);
        lf_codec_u32(codec, "action", &envelope->number);
    }
}

lf_status_t lf_msg_decode(lf_sender_t sender, const uint8_t *bytes, size_t size, lf_arena_t *arena,
                          lf_msg_t *message, lf_error_t *error)
{
    lf_codec_t codec = {.mode = LF_CODEC_READ,
                        .text =
                            sender == LF_FROM_CLIENT ? lf_codec_client_text : lf_codec_server_text,
                        .reader = lf_reader(bytes, size),
                        .arena = arena};
    memset(message, 0, sizeof *message);
    envelope(&codec, &message->envelope);
    if (codec.reader.failed)
        return lf_fail(error, LF_CORRUPT, "a message of %zu bytes is too short to say what it is",
                       size);

    message->type = find_type(sender, &message->envelope);
    const row_t *row = &rows[message->type];
    row->layout(&codec, message);
    if (codec.reader.failed)
        return lf_fail(error, LF_CORRUPT, "%s is cut short at %zu bytes", row->name, size);
    return LF_OK;
}

lf_msg_type_t lf_msg_peek(lf_sender_t sender, const uint8_t *bytes, size_t size)
{
    lf_codec_t codec = {.mode = LF_CODEC_READ, .reader = lf_reader(bytes, size)};
    lf_msg_envelope_t head = {0};
    envelope(&codec, &head);
    return codec.reader.failed ? LF_MSG_UNKNOWN : find_type(sender, &head);
}

// Writes or shows a message. Neither changes it.
static void emit(lf_codec_t *codec, const lf_msg_t *message)
{
    const row_t *row = &rows[message->type];
    lf_msg_envelope_t head = message->envelope;
    if (message->type != LF_MSG_UNKNOWN) {
        head.opcode = row->opcode;
        head.number = row->number;
        LF_SHOW(codec, "type", json_string(row->name));
    }
    envelope(codec, &head);
    row->layout(codec, lf_unconst(message));
}

void lf_msg_encode(const lf_msg_t *message, lf_writer_t *writer)
{
    LF_ASSERT(message->type != LF_MSG_UNKNOWN);
    const bool from_client = lf_msg_sender(message->type) == LF_FROM_CLIENT;
    lf_codec_t codec = {.mode = LF_CODEC_WRITE,
                        .text = from_client ? lf_codec_client_text : lf_codec_server_text,
                        .writer = writer,
                        .start = writer->size};
    emit(&codec, message);
}

json_t *lf_msg_json(const lf_msg_t *message)
{
    lf_codec_tree_t tree = {.open = {json_object()}, .depth = 1};
    emit(&(lf_codec_t){.mode = LF_CODEC_JSON, .text = lf_codec_server_text, .tree = &tree},
         message);
    return tree.open[0];
}

bool lf_msg_stamp_action(uint8_t *bytes, size_t size, uint32_t action_seq)
{
    lf_reader_t reader = lf_reader(bytes, size);
    if (lf_read_u32(&reader) != LF_OPCODE_GAME_ACTION ||
        lf_reader_left(&reader) < sizeof action_seq)
        return false;
    memcpy(bytes + reader.at, &action_seq, sizeof action_seq);
    return true;
}

const char *lf_msg_name(lf_msg_type_t type)
{
    return rows[type].name;
}

lf_sender_t lf_msg_sender(lf_msg_type_t type)
{
    return rows[type].sender;
}

lf_msg_route_t lf_msg_route(lf_msg_type_t type)
{
    return rows[type].route;
}

lf_msg_envelope_t lf_msg_envelope(lf_msg_type_t type)
{
    return (lf_msg_envelope_t){.opcode = rows[type].opcode, .number = rows[type].number};
}

uint16_t lf_msg_queue(lf_msg_type_t type)
{
    return (uint16_t)rows[type].queue;
}

json_t *lf_msg_bytes_json(lf_sender_t sender, const uint8_t *bytes, size_t size)
{
    lf_arena_t arena = {0};
    lf_msg_t message;
    lf_error_t error;
    json_t *fields = lf_msg_decode(sender, bytes, size, &arena, &message, &error) == LF_OK
                         ? lf_msg_json(&message)
                         : json_pack("{sI so}", "opcode", (json_int_t)message.envelope.opcode,
                                     "error", lf_json_text(error.text));
    lf_arena_free(&arena);
    return fields;
}
