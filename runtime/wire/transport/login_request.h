// The body of a client's first packet. It holds the password in the clear: never log one.
#pragma once

#include "base/writer.h"
#include "wire/transport/packet.h"

#define LF_PROTOCOL_VERSION "1802"

enum {
    LF_ACCOUNT_MAX_CHARACTERS = 50,
    LF_PASSWORD_MAX_BYTES = 127,
    LF_LOGIN_TEXT_BYTES = 256, // room for any one text that we read, and its terminator
    LF_AUTH_PASSWORD = 2,
};

// The password is the bytes on the wire, which are Windows-1252 as the retail client's are, so that
// both open the same accounts. The other texts are UTF-8.
typedef struct lf_login_request {
    char version[LF_LOGIN_TEXT_BYTES];
    uint32_t auth_type, auth_flags, timestamp;
    char account[LF_LOGIN_TEXT_BYTES];
    char password[LF_LOGIN_TEXT_BYTES]; // empty unless `auth_type` is LF_AUTH_PASSWORD
} lf_login_request_t;

// False unless the packet is a well-formed login request with a sound checksum.
bool lf_login_request_read(const lf_packet_t *packet, lf_login_request_t *request);

// The password must be within its limit.
void lf_login_request_write(const lf_login_request_t *request, lf_writer_t *body);
