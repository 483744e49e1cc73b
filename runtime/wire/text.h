// Text on the wire: a count of characters, the characters, and the zeros that would fill whole
// words if each character were a byte. It can hold only what Windows-1252 has; the rest becomes
// '?'.
//
// A server writes Windows-1252, and so does the retail client. ACE, though, reads a client's text
// as UTF-8, and drops or garbles a message that holds anything else. So we send it UTF-8.
#pragma once

#include "base/arena.h"
#include "base/reader.h"
#include "base/writer.h"

enum {
    LF_WIRE_MAX_TEXT_CHARACTERS = 0xFFFE, // the count has 16 bits; callers refuse far less
};

void lf_wire_write_server_text(lf_writer_t *writer, const char *text);
void lf_wire_write_client_text(lf_writer_t *writer, const char *text);

// These give UTF-8, or "" if the reader fails. A client's text may be in either encoding.
const char *lf_wire_read_server_text(lf_reader_t *reader, lf_arena_t *arena);
const char *lf_wire_read_client_text(lf_reader_t *reader, lf_arena_t *arena);

// Whether ACE takes a Talk with this text for a command. It seeks the leading @ by the rules of
// language, which pass over a soft hyphen and most control characters.
bool lf_wire_text_is_command(const char *text);
