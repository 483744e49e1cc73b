#include "sandbox/core/connection.h"

#include <stdarg.h>

void lf_sb_flush_soon(lf_sb_connection_t *connection)
{
    if (!connection->flush_is_due)
        lf_timer_after(&connection->flush_timer, 0);
    connection->flush_is_due = true;
}

void lf_sb_send_bytes(lf_sb_connection_t *connection, uint16_t queue, const lf_writer_t *bytes)
{
    if (!connection)
        return;
    lf_server_end_send(connection->transport, queue, bytes->bytes, bytes->size);
    lf_sb_flush_soon(connection);
}

void lf_sb_send(lf_sb_connection_t *connection, lf_msg_t message)
{
    if (!connection)
        return;
    lf_writer_t *writer = &connection->sandbox->writer;
    message.envelope.object = connection->player_id;
    message.envelope.sequence = connection->events_sent + 1;
    writer->size = 0;
    lf_msg_encode(&message, writer);
    connection->events_sent += memcmp(writer->bytes, &(uint32_t){LF_OPCODE_GAME_EVENT}, 4) == 0;
    lf_sb_send_bytes(connection, lf_msg_queue(message.type), writer);
}

void lf_sb_send_chat(lf_sb_connection_t *connection, lf_chat_type_t type, const char *format, ...)
{
    char text[2 * LF_SANDBOX_MAX_TEXT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    lf_sb_send(connection,
               (lf_msg_t){LF_MSG_SERVER_MESSAGE, .hear = {.text = text, .chat_type = type}});
}

void lf_sb_disconnect(lf_sb_connection_t *connection, lf_msg_t message, const char *reason)
{
    lf_sb_send(connection, message);
    lf_server_end_close(connection->transport, reason, lf_sb_now(connection->sandbox));
}
