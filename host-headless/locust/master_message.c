#include "host-headless/locust/master_message.h"

#include <msgpack.h>

#include "base/reader.h"

// ---- Limits. msgpack-c allocates for as many items as an array claims, so this looks first.

enum {
    FIXED_MAP = 0x80,
    FIXED_ARRAY = 0x90,
    FIXED_STRING = 0xA0,
    FIRST_MARKER = 0xC0,
    FIRST_NEGATIVE = 0xE0,
};

// What follows a marker: a big-endian length, plain bytes, and the bytes or items of that length.
typedef struct layout {
    uint8_t length_bytes, plain_bytes;
    uint8_t items_each; // 0 if the length counts bytes
} layout_t;

// clang-format off
static const layout_t layouts[FIRST_NEGATIVE - FIRST_MARKER] = {
    {0, 0, 0}, {0, 0, 0}, {0, 0, 0}, {0, 0, 0},             // nil, unused, false, true
    {1, 0, 0}, {2, 0, 0}, {4, 0, 0},                        // binaries
    {1, 1, 0}, {2, 1, 0}, {4, 1, 0},                        // extensions
    {0, 4, 0}, {0, 8, 0},                                   // floats
    {0, 1, 0}, {0, 2, 0}, {0, 4, 0}, {0, 8, 0},             // unsigned integers
    {0, 1, 0}, {0, 2, 0}, {0, 4, 0}, {0, 8, 0},             // signed integers
    {0, 2, 0}, {0, 3, 0}, {0, 5, 0}, {0, 9, 0}, {0, 17, 0}, // extensions of fixed size
    {1, 0, 0}, {2, 0, 0}, {4, 0, 0},                        // strings
    {2, 0, 1}, {4, 0, 1},                                   // arrays
    {2, 0, 2}, {4, 0, 2},                                   // maps
};
// clang-format on

// Skips one value but for the items inside it, and gives their number.
static uint64_t skip_head(lf_reader_t *reader)
{
    const uint8_t marker = lf_read_u8(reader);
    if (marker < FIXED_MAP || marker >= FIRST_NEGATIVE)
        return 0;
    if (marker < FIXED_ARRAY)
        return 2 * (uint64_t)(marker - FIXED_MAP);
    if (marker < FIXED_STRING)
        return (uint64_t)(marker - FIXED_ARRAY);
    if (marker < FIRST_MARKER) {
        lf_read_bytes(reader, (size_t)(marker - FIXED_STRING));
        return 0;
    }
    const layout_t layout = layouts[marker - FIRST_MARKER];
    uint64_t length = 0;
    for (int i = 0; i < layout.length_bytes; i++)
        length = length << 8 | lf_read_u8(reader);
    lf_read_bytes(reader, layout.plain_bytes + (layout.items_each ? 0 : length));
    return length * layout.items_each;
}

static lf_status_t check_limits(const uint8_t *bytes, size_t size, lf_error_t *error)
{
    if (size > LF_MASTER_MESSAGE_MAX_BYTES)
        return lf_fail(error, LF_TOO_LARGE, "it has more than %d bytes",
                       LF_MASTER_MESSAGE_MAX_BYTES);
    lf_reader_t reader = lf_reader(bytes, size);
    uint64_t items_left[LF_MASTER_MESSAGE_MAX_DEPTH + 1] = {1};
    for (int depth = 0; depth >= 0;) {
        items_left[depth]--;
        const uint64_t items = skip_head(&reader);
        if (reader.failed)
            return lf_fail(error, LF_CORRUPT, "it is cut short");
        if (items && depth == LF_MASTER_MESSAGE_MAX_DEPTH)
            return lf_fail(error, LF_TOO_LARGE, "it nests more than %d deep",
                           LF_MASTER_MESSAGE_MAX_DEPTH);
        if (items)
            items_left[++depth] = items;
        while (depth >= 0 && !items_left[depth])
            depth--;
    }
    return lf_reader_left(&reader) ? lf_fail(error, LF_CORRUPT, "bytes follow its end") : LF_OK;
}

// ---- Meaning

static bool is_text(const msgpack_object *object, const char *text)
{
    return object->type == MSGPACK_OBJECT_STR && object->via.str.size == strlen(text) &&
           memcmp(object->via.str.ptr, text, strlen(text)) == 0;
}

static bool is_count(const msgpack_object *object, uint64_t most)
{
    return object->type == MSGPACK_OBJECT_POSITIVE_INTEGER && object->via.u64 <= most;
}

// Nil if it is no map, or lacks the key.
static msgpack_object field(const msgpack_object *map, const char *key)
{
    for (uint32_t i = 0; map->type == MSGPACK_OBJECT_MAP && i < map->via.map.size; i++) {
        if (is_text(&map->via.map.ptr[i].key, key))
            return map->via.map.ptr[i].val;
    }
    return (msgpack_object){.type = MSGPACK_OBJECT_NIL};
}

static lf_status_t read_index(const msgpack_object *data, uint32_t *index, lf_error_t *error)
{
    const msgpack_object value = field(data, "index");
    if (value.type == MSGPACK_OBJECT_NIL)
        return lf_fail(error, LF_UNSUPPORTED,
                       "it gives the worker no index; use Locust 2.12 or later");
    if (!is_count(&value, LF_MASTER_MESSAGE_MAX_INDEX))
        return lf_fail(error, LF_CORRUPT, "the worker's index is not from 0 to %d",
                       LF_MASTER_MESSAGE_MAX_INDEX);
    *index = (uint32_t)value.via.u64;
    return LF_OK;
}

static lf_status_t read_quota(const msgpack_object *data, lf_quota_t *quota, lf_error_t *error)
{
    const msgpack_object classes = field(data, "user_classes_count");
    if (classes.type != MSGPACK_OBJECT_MAP)
        return lf_fail(error, LF_CORRUPT, "it does not say how many users to run");
    if (classes.via.map.size > LF_MASTER_MESSAGE_MAX_CLASSES)
        return lf_fail(error, LF_TOO_LARGE, "the locustfile has more than %d user classes",
                       LF_MASTER_MESSAGE_MAX_CLASSES);
    quota->class_count = classes.via.map.size;
    for (size_t i = 0; i < quota->class_count; i++) {
        const msgpack_object *name = &classes.via.map.ptr[i].key;
        const msgpack_object *users = &classes.via.map.ptr[i].val;
        if (name->type != MSGPACK_OBJECT_STR ||
            name->via.str.size > LF_MASTER_MESSAGE_MAX_NAME_BYTES || !is_count(users, UINT32_MAX))
            return lf_fail(error, LF_CORRUPT,
                           "a user class needs a name of at most %d bytes, and a count",
                           LF_MASTER_MESSAGE_MAX_NAME_BYTES);
        memcpy(quota->classes[i].name, name->via.str.ptr, name->via.str.size);
        quota->classes[i].users = (uint32_t)users->via.u64;
    }
    return LF_OK;
}

static lf_status_t read_message(const msgpack_object *message, lf_master_message_t *order,
                                lf_error_t *error)
{
    static const char *const types[] = {
        [LF_MASTER_MESSAGE_ACK] = "ack",
        [LF_MASTER_MESSAGE_SPAWN] = "spawn",
        [LF_MASTER_MESSAGE_STOP] = "stop",
        [LF_MASTER_MESSAGE_QUIT] = "quit",
        [LF_MASTER_MESSAGE_RECONNECT] = "reconnect",
    };
    if (message->type != MSGPACK_OBJECT_ARRAY || message->via.array.size != 3 ||
        message->via.array.ptr[0].type != MSGPACK_OBJECT_STR)
        return lf_fail(error, LF_CORRUPT, "it is not [type, data, worker]");
    const msgpack_object *type = &message->via.array.ptr[0], *data = &message->via.array.ptr[1];
    for (lf_master_message_kind_t kind = LF_MASTER_MESSAGE_ACK; kind < LF_COUNT(types); kind++) {
        if (is_text(type, types[kind]))
            order->kind = kind;
    }
    if (order->kind == LF_MASTER_MESSAGE_ACK)
        return read_index(data, &order->index, error);
    return order->kind == LF_MASTER_MESSAGE_SPAWN ? read_quota(data, &order->quota, error) : LF_OK;
}

lf_status_t lf_master_message_read(const uint8_t *bytes, size_t size, lf_master_message_t *order,
                                   lf_error_t *error)
{
    lf_status_t status = check_limits(bytes, size, error);
    if (status != LF_OK)
        return status;
    lf_master_message_t result = {0};
    msgpack_unpacked unpacked;
    msgpack_unpacked_init(&unpacked);
    if (msgpack_unpack_next(&unpacked, (const char *)bytes, size, NULL) == MSGPACK_UNPACK_SUCCESS)
        status = read_message(&unpacked.data, &result, error);
    else
        status = lf_fail(error, LF_CORRUPT, "it is not MessagePack");
    msgpack_unpacked_destroy(&unpacked);
    if (status == LF_OK)
        *order = result;
    return status;
}

uint64_t lf_quota_users(const lf_quota_t *quota)
{
    uint64_t users = 0;
    for (size_t i = 0; i < quota->class_count; i++)
        users += quota->classes[i].users;
    return users;
}
