#include "wire/transport/login_request.h"

#include "base/assert.h"
#include "wire/text.h"

static void keep(lf_reader_t *reader, const void *bytes, size_t size,
                 char text[LF_LOGIN_TEXT_BYTES])
{
    if (size >= LF_LOGIN_TEXT_BYTES)
        lf_reader_fail(reader);
    if (reader->failed)
        return;
    memcpy(text, bytes, size);
    text[size] = '\0';
}

static void read_text(lf_reader_t *reader, char text[LF_LOGIN_TEXT_BYTES])
{
    lf_arena_t arena = {0};
    const char *read = lf_wire_read_client_text(reader, &arena);
    keep(reader, read, strlen(read), text);
    lf_arena_free(&arena);
}

bool lf_login_request_read(const lf_packet_t *packet, lf_login_request_t *request)
{
    if (packet->flags != LF_PACKET_LOGIN_REQUEST || !lf_packet_is_plausible(packet))
        return false;

    lf_reader_t reader = lf_reader(packet->login_request.bytes, packet->login_request.size);
    *request = (lf_login_request_t){0};
    read_text(&reader, request->version);
    lf_read_u32(&reader); // the size of the rest
    request->auth_type = lf_read_u32(&reader);
    request->auth_flags = lf_read_u32(&reader);
    request->timestamp = lf_read_u32(&reader);
    read_text(&reader, request->account);
    char account_to_log_in_as[LF_LOGIN_TEXT_BYTES];
    read_text(&reader, account_to_log_in_as);
    if (request->auth_type == LF_AUTH_PASSWORD) {
        lf_read_u32(&reader); // the size of the rest, again
        const size_t size = lf_read_u8(&reader);
        keep(&reader, lf_read_bytes(&reader, size), size, request->password);
    }
    return !reader.failed;
}

void lf_login_request_write(const lf_login_request_t *request, lf_writer_t *body)
{
    const size_t password_size = strlen(request->password);
    LF_ASSERT(password_size <= LF_PASSWORD_MAX_BYTES);

    lf_wire_write_client_text(body, request->version);
    lf_write_u32(body, 0);
    const size_t rest = body->size;
    lf_write_u32(body, request->auth_type);
    lf_write_u32(body, request->auth_flags);
    lf_write_u32(body, request->timestamp);
    lf_wire_write_client_text(body, request->account);
    lf_wire_write_client_text(body, "");
    lf_write_u32(body, (uint32_t)password_size + 1);
    lf_write_u8(body, (uint8_t)password_size);
    lf_write_bytes(body, request->password, password_size);

    const uint32_t rest_size = (uint32_t)(body->size - rest);
    memcpy(body->bytes + rest - sizeof rest_size, &rest_size, sizeof rest_size);
}
