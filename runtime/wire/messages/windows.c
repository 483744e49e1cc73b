// The retail client's window settings are a tree of properties, each with an id that implies its
// size. We only need to find their end.
#include "wire/messages/layouts.h"

enum {
    CHAT_FILTER = 0x1000007F,
    INACTIVE_OPACITY = 0x10000080,
    ACTIVE_OPACITY = 0x10000081,
    WINDOW_X = 0x10000086,
    WINDOW_Y = 0x10000087,
    WINDOW_WIDTH = 0x10000088,
    WINDOW_HEIGHT = 0x10000089,
    WINDOW_VISIBLE = 0x1000008A,
    WINDOW = 0x1000008B,
    WINDOW_LIST = 0x1000008C,
    WINDOW_TITLE = 0x1000008D,

    MAX_DEPTH = 4, // real settings need three levels
};

static void skip_title(lf_reader_t *reader)
{
    const bool literal = lf_read_u8(reader);
    if (literal) {
        size_t length = lf_read_u8(reader);
        if (length & 0x80)
            length = (length & 0x7F) << 8 | lf_read_u8(reader);
        lf_read_bytes(reader, 2 * length); // UTF-16
    } else {
        lf_read_bytes(reader, 8); // a string's id, and its table's
    }
    lf_read_bytes(reader, 6); // empty comments and variables
}

static bool skip_property(lf_reader_t *reader, int depth);

static bool skip_table(lf_reader_t *reader, int depth)
{
    lf_read_u8(reader); // buckets
    for (uint8_t left = lf_read_u8(reader); left > 0; left--) {
        lf_read_u32(reader); // the key, which repeats the property's id
        if (!skip_property(reader, depth + 1))
            return false;
    }
    return true;
}

static bool skip_list(lf_reader_t *reader, int depth)
{
    for (uint32_t left = lf_read_u32(reader); left > 0; left--) {
        if (!skip_property(reader, depth + 1))
            return false;
    }
    return true;
}

static bool skip_property(lf_reader_t *reader, int depth)
{
    if (depth > MAX_DEPTH)
        return false;

    switch (lf_read_u32(reader)) {
    case WINDOW_VISIBLE:
        lf_read_u8(reader);
        return true;
    case INACTIVE_OPACITY:
    case ACTIVE_OPACITY:
    case WINDOW_X:
    case WINDOW_Y:
    case WINDOW_WIDTH:
    case WINDOW_HEIGHT:
        lf_read_u32(reader);
        return true;
    case CHAT_FILTER:
        lf_read_u64(reader);
        return true;
    case WINDOW_TITLE:
        skip_title(reader);
        return true;
    case WINDOW:
        return skip_table(reader, depth);
    case WINDOW_LIST:
        return skip_list(reader, depth);
    default:
        return false;
    }
}

bool lf_skip_window_settings(lf_reader_t *reader)
{
    lf_read_u32(reader); // version
    if (!skip_table(reader, 0))
        return false;
    lf_read_align(reader);
    return true;
}
