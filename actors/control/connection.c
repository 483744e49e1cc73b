#include "control/connection.h"

#include <errno.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/log.h"
#include "control/methods.h"

enum {
    READ_BYTES = 64 * 1024, // in one turn, so that connections take turns
};

static bool would_wait(void)
{
    return errno == EAGAIN || errno == EINTR;
}

static void write_output(lf_control_connection_t *connection)
{
    lf_writer_t *output = &connection->rpc.output;
    if (output->size && !connection->is_deaf) {
        const ssize_t sent =
            send(connection->descriptor, output->bytes, output->size, MSG_NOSIGNAL);
        connection->is_deaf = sent < 0 && !would_wait();
        lf_array_cut(output->bytes, &output->size, 0, (size_t)LF_MAX(sent, 0), 1);
    }
    if (!output->size || connection->is_deaf)
        lf_writer_free(output);
}

static bool takes_requests(const lf_control_connection_t *connection)
{
    return connection->quick_calls < LF_CONTROL_PAUSE_CALLS &&
           connection->rpc.output.size < LF_CONTROL_PAUSE_BYTES;
}

static bool wants_input(const lf_control_connection_t *connection)
{
    return !connection->has_ended && !connection->input.size && takes_requests(connection);
}

static void read_input(lf_control_connection_t *connection)
{
    uint8_t bytes[READ_BYTES];
    const ssize_t size = read(connection->descriptor, bytes, sizeof bytes);
    if (size > 0) {
        lf_write_bytes(&connection->input, bytes, (size_t)size);
    } else if (size == 0 || !would_wait()) {
        connection->has_ended = true;
        lf_write_u8(&connection->input, '\n'); // The last line may lack one.
    }
}

static void take_input(lf_control_connection_t *connection)
{
    lf_writer_t *input = &connection->input;
    size_t taken = 0;
    while (taken < input->size && takes_requests(connection))
        taken += lf_rpc_server_take(&connection->rpc, input->bytes + taken, input->size - taken);
    lf_array_cut(input->bytes, &input->size, 0, taken, 1);
}

static bool is_done(const lf_control_connection_t *connection)
{
    const lf_rpc_server_t *rpc = &connection->rpc;
    if (rpc->output.size + rpc->held_bytes > LF_CONTROL_MAX_WAITING_BYTES) {
        lf_log_warning("a connection to the control socket is closed, as it has left %d MiB unread",
                       LF_CONTROL_MAX_WAITING_BYTES >> 20);
        return true;
    }
    return connection->has_ended && !connection->input.size &&
           (connection->is_deaf || (!rpc->unanswered && !rpc->output.size));
}

// Watching for nothing still shows a hang-up, and would go on showing it.
static bool watch(lf_control_connection_t *connection)
{
    const short events = (short)((wants_input(connection) ? POLLIN : 0) |
                                 (connection->rpc.output.size ? POLLOUT : 0));
    if (connection->watch.timer && connection->watched == events)
        return true;
    lf_watch_stop(&connection->watch);
    connection->watched = events;
    if ((!events && connection->is_deaf) ||
        lf_watch_start(&connection->watch, &connection->ready_timer, connection->descriptor,
                       events))
        return true;
    lf_log_warning("a connection to the control socket is closed: %s", strerror(errno));
    return false;
}

static void work(void *context, LF_UNUSED uint32_t client)
{
    lf_control_connection_t *connection = context;
    take_input(connection);
    write_output(connection);
    if (is_done(connection) || !watch(connection))
        lf_control_connection_close(connection);
    else if (connection->input.size && takes_requests(connection))
        lf_control_connection_wake(connection);
}

// What a peer wrote before it went is still carried out.
static void on_ready(void *context, uint32_t client)
{
    lf_control_connection_t *connection = context;
    lf_watch_stop(&connection->watch);
    struct pollfd hang_up = {.fd = connection->descriptor};
    connection->is_deaf |= poll(&hang_up, 1, 0) > 0;
    if (wants_input(connection))
        read_input(connection);
    work(connection, client);
}

void lf_control_connection_open(lf_control_t *control, uint32_t slot, int descriptor)
{
    lf_control_connection_t *connection = lf_alloc(sizeof *connection);
    *connection = (lf_control_connection_t){
        .control = control,
        .number = ++control->last_connection,
        .slot = slot,
        .descriptor = descriptor,
        .rpc = {.handler = lf_control_handle, .context = connection},
        .ready_timer = lf_timer(control->actor, on_ready, connection, 0),
        .work_timer = lf_timer(control->actor, work, connection, 0),
    };
    control->connections[slot] = connection;
    lf_control_tell_pilots(control);
    lf_timer_after(&connection->ready_timer, 0);
}

void lf_control_connection_wake(lf_control_connection_t *connection)
{
    if (!lf_timer_is_set(&connection->work_timer))
        lf_timer_after(&connection->work_timer, 0);
}

void lf_control_connection_close(lf_control_connection_t *connection)
{
    write_output(connection);
    lf_watch_stop(&connection->watch);
    lf_timer_cancel(&connection->ready_timer);
    lf_timer_cancel(&connection->work_timer);
    close(connection->descriptor);
    connection->control->connections[connection->slot] = NULL;
    lf_control_tell_pilots(connection->control);

    LF_MAP_EACH (lf_control_call_t, call, &connection->calls)
        free(call);
    lf_map_free(&connection->calls);
    lf_rpc_server_free(&connection->rpc);
    lf_writer_free(&connection->input);
    json_decref(connection->events);
    json_decref(connection->clients);
    free(connection);
}
