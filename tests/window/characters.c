#include "characters.h"

#include <netinet/in.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "support/test.h"

#include "base/duration.h"
#include "wire/messages/message.h"
#include "wire/transport/client_end.h"

enum {
    POLL_MS = 10,
};

typedef struct link {
    int socket;
    uint16_t port; // the server's first
    lf_client_end_t *end;
    uint64_t now_ns;
} link_t;

static void send_datagram(void *context, lf_server_port_t port, const uint8_t *bytes, size_t size)
{
    const link_t *link = context;
    const struct sockaddr_in to = {.sin_family = AF_INET,
                                   .sin_port = htons((uint16_t)(link->port + port)),
                                   .sin_addr = {htonl(INADDR_LOOPBACK)}};
    assert_int_equal(sendto(link->socket, bytes, size, 0, (const struct sockaddr *)&to, sizeof to),
                     size);
}

static void exchange(link_t *link)
{
    lf_client_end_flush(link->end, link->now_ns);
    assert_false(lf_client_state_is_final(lf_client_end_state(link->end)));
    if (poll(&(struct pollfd){link->socket, POLLIN, 0}, 1, POLL_MS) != 1) {
        link->now_ns += POLL_MS * LF_MILLISECOND;
        return;
    }
    uint8_t bytes[2048];
    struct sockaddr_in from = {0};
    const ssize_t size = recvfrom(link->socket, bytes, sizeof bytes, 0, (struct sockaddr *)&from,
                                  &(socklen_t){sizeof from});
    assert_true(size > 0);
    lf_client_end_receive(link->end, (lf_server_port_t)(ntohs(from.sin_port) - link->port), bytes,
                          (size_t)size, link->now_ns);
}

static void await(link_t *link, lf_msg_type_t type)
{
    for (;; exchange(link)) {
        for (lf_payload_t payload; lf_client_end_next(link->end, &payload);) {
            if (lf_msg_peek(LF_FROM_SERVER, payload.bytes, payload.size) == type)
                return;
        }
    }
}

void lf_create_characters(const char *address, const char *account, const char *password,
                          const char *const *names)
{
    link_t link = {.socket = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0),
                   .port = (uint16_t)strtoul(strchr(address, ':') + 1, NULL, 10)};
    lf_login_request_t request = {.version = LF_PROTOCOL_VERSION, .auth_type = LF_AUTH_PASSWORD};
    memcpy(request.account, account, strlen(account) + 1);
    memcpy(request.password, password, strlen(password) + 1);
    link.end = lf_client_end_new((lf_outlet_t){send_datagram, .context = &link}, &request, 0);
    await(&link, LF_MSG_CHARACTER_LIST);
    for (; *names; names++) {
        const lf_msg_t create = {.type = LF_MSG_CHARACTER_CREATE,
                                 .character_create = lf_plain_character(account, *names)};
        lf_writer_t encoded = {0};
        lf_msg_encode(&create, &encoded);
        lf_client_end_send(link.end, lf_msg_queue(create.type), encoded.bytes, encoded.size);
        lf_writer_free(&encoded);
        await(&link, LF_MSG_CHARACTER_CREATE_RESPONSE);
    }
    lf_client_end_disconnect(link.end);
    lf_client_end_free(link.end);
    close(link.socket);
}
