#include "base/charset.h"
#include "wire/messages/layouts.h"

enum {
    UNIT_BYTES = 2,
    COUNT_IS_LONG = 0x80,
    TRAILER_BYTES = 16, // what follows the text
    ACE_ROUTE = 0x000B00B5,
    ACE_SIZE_EXCESS = 8,
};

// ---- Text
//
// It is a count of UTF-16 units, in one byte or two, and then the units. For a line's text ACE
// writes only the low byte of a long count, so that text `runs_to_trailer`.

static const char *read_text(lf_codec_t *codec, bool runs_to_trailer)
{
    lf_reader_t *reader = &codec->reader;
    size_t count = lf_read_u8(reader);
    if (count & COUNT_IS_LONG) {
        count = (count - COUNT_IS_LONG) << 8 | lf_read_u8(reader);
        const size_t left = lf_reader_left(reader);
        const size_t room = left > TRAILER_BYTES ? (left - TRAILER_BYTES) / UNIT_BYTES : 0;
        if (runs_to_trailer && room % 256 == count)
            count = room;
    }
    lf_codec_require(codec, count <= LF_ROOM_MAX_UNITS, "a text is too long");
    const uint8_t *bytes = lf_read_bytes(reader, count * UNIT_BYTES);
    return bytes ? lf_text_from_utf16(codec->arena, bytes, count * UNIT_BYTES) : "";
}

static void write_text(lf_writer_t *writer, const char *text, bool runs_to_trailer)
{
    lf_writer_t units = {0};
    lf_text_to_utf16(text, &units);
    const size_t count = LF_MIN(units.size / UNIT_BYTES, (size_t)LF_ROOM_MAX_UNITS);
    if (count >= COUNT_IS_LONG)
        lf_write_u8(writer, (uint8_t)(COUNT_IS_LONG | (runs_to_trailer ? 0 : count >> 8)));
    lf_write_u8(writer, (uint8_t)count);
    lf_write_bytes(writer, units.bytes, count * UNIT_BYTES);
    lf_writer_free(&units);
}

static void wide_text(lf_codec_t *codec, const char *key, const char **text, bool runs_to_trailer)
{
    if (lf_codec_reads(codec))
        *text = read_text(codec, runs_to_trailer);
    else if (codec->mode == LF_CODEC_WRITE)
        write_text(codec->writer, *text ? *text : "", runs_to_trailer);
    else
        lf_codec_text(codec, key, text);
}

// ---- Sizes, which no reader looks at

// Gives where the size ends, for fill_size().
static size_t leave_size(lf_codec_t *codec)
{
    lf_codec_constant(codec, 0);
    return codec->mode == LF_CODEC_WRITE ? codec->writer->size : 0;
}

static void fill_size(lf_codec_t *codec, size_t end, size_t excess)
{
    if (codec->mode != LF_CODEC_WRITE)
        return;
    const uint32_t size = (uint32_t)(codec->writer->size - end + excess);
    memcpy(codec->writer->bytes + end - sizeof size, &size, sizeof size);
}

// ---- The message

static void call(lf_codec_t *codec, lf_msg_room_chat_t *body)
{
    LF_FIELD(codec, body, context);
    lf_codec_constant(codec, LF_ROOM_BY_ID);
    lf_codec_constant(codec, LF_ROOM_BY_ID);
}

static void words(lf_codec_t *codec, lf_msg_room_chat_t *body)
{
    const bool is_line = body->kind == LF_ROOM_LINE;
    LF_FIELD(codec, body, room);
    if (is_line)
        wide_text(codec, "sender_name", &body->sender_name, false);
    wide_text(codec, "text", &body->text, is_line);
    lf_codec_constant(codec, TRAILER_BYTES - sizeof(uint32_t));
    LF_ID(codec, body, sender);
    lf_codec_constant(codec, 0);
    LF_FIELD(codec, body, chat_type);
}

void lf_layout_room_chat(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_room_chat_t *body = &message->room_chat;
    const bool from_server = message->type == LF_MSG_ROOM_CHAT;
    const size_t outer = leave_size(codec);
    LF_FIELD(codec, body, kind);
    LF_FIELD(codec, body, method);
    lf_codec_constant(codec, 1);
    lf_codec_constant(codec, from_server ? ACE_ROUTE : 0);
    lf_codec_constant(codec, from_server);
    lf_codec_constant(codec, from_server ? ACE_ROUTE : 0);
    lf_codec_constant(codec, 0);
    const size_t inner = leave_size(codec);

    if (body->kind == LF_ROOM_REQUEST || body->kind == LF_ROOM_RECEIPT)
        call(codec, body);
    if (body->kind == LF_ROOM_REQUEST || body->kind == LF_ROOM_LINE)
        words(codec, body);
    if (body->kind == LF_ROOM_RECEIPT)
        LF_FIELD(codec, body, result);

    fill_size(codec, outer, from_server ? ACE_SIZE_EXCESS : 0);
    fill_size(codec, inner, from_server ? ACE_SIZE_EXCESS : 0);
}
