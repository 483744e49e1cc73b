#include "wire/login_request.h"

#include "base/assert.h"
#include "base/reader.h"

static void read_text(lf_reader_t *reader, size_t length, char text[LF_LOGIN_TEXT_BYTES])
{
    if (length >= LF_LOGIN_TEXT_BYTES)
        lf_reader_fail(reader);
    const uint8_t *bytes = lf_read_bytes(reader, length);
    if (!bytes)
        return;
    memcpy(text, bytes, length);
    text[length] = '\0';
}

static void read_padded_text(lf_reader_t *reader, char text[LF_LOGIN_TEXT_BYTES])
{
    read_text(reader, lf_read_u16(reader), text);
    lf_read_align(reader);
}

bool lf_login_request_read(const lf_packet_t *packet, lf_login_request_t *request)
{
    if (packet->flags != LF_PACKET_LOGIN_REQUEST || !lf_packet_is_plausible(packet))
        return false;

    lf_reader_t reader = lf_reader(packet->login_request.bytes, packet->login_request.size);
    *request = (lf_login_request_t){0};
    read_padded_text(&reader, request->version);
    lf_read_u32(&reader); // the size of the rest
    request->auth_type = lf_read_u32(&reader);
    request->auth_flags = lf_read_u32(&reader);
    request->timestamp = lf_read_u32(&reader);
    read_padded_text(&reader, request->account);
    char account_to_log_in_as[LF_LOGIN_TEXT_BYTES];
    read_padded_text(&reader, account_to_log_in_as);
    if (request->auth_type == LF_AUTH_PASSWORD) {
        lf_read_u32(&reader); // the size of the rest, again
        read_text(&reader, lf_read_u8(&reader), request->password);
    }
    return !reader.failed;
}

static void write_padded_text(lf_writer_t *body, const char *text)
{
    lf_write_u16(body, (uint16_t)strlen(text));
    lf_write_bytes(body, text, strlen(text));
    lf_write_align(body);
}

void lf_login_request_write(const lf_login_request_t *request, lf_writer_t *body)
{
    const size_t password_size = strlen(request->password);
    LF_ASSERT(password_size <= LF_PASSWORD_MAX_BYTES);

    write_padded_text(body, request->version);
    lf_write_u32(body, 0);
    const size_t rest = body->size;
    lf_write_u32(body, request->auth_type);
    lf_write_u32(body, request->auth_flags);
    lf_write_u32(body, request->timestamp);
    write_padded_text(body, request->account);
    write_padded_text(body, "");
    lf_write_u32(body, (uint32_t)password_size + 1);
    lf_write_u8(body, (uint8_t)password_size);
    lf_write_bytes(body, request->password, password_size);

    const uint32_t rest_size = (uint32_t)(body->size - rest);
    memcpy(body->bytes + rest - sizeof rest_size, &rest_size, sizeof rest_size);
}
