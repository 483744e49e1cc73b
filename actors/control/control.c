#include "control/control.h"

#include <errno.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "control/connection.h"
#include "control/methods.h"
#include "proto/messages.h"

// ---- Accepting

// Gives the reason, as an error that belongs to no request.
static void turn_away(int descriptor)
{
    char *line = lf_format("{\"jsonrpc\":\"2.0\",\"id\":null,\"error\":{\"code\":%d,\"message\":"
                           "\"the socket can have at most %d connections\"}}\n",
                           LF_RPC_TOO_MUCH, LF_CONTROL_MAX_CONNECTIONS);
    send(descriptor, line, strlen(line), MSG_NOSIGNAL);
    free(line);
    close(descriptor);
}

static void admit(lf_control_t *self, int descriptor)
{
    uint32_t slot = 0;
    while (slot < LF_CONTROL_MAX_CONNECTIONS && self->connections[slot])
        slot++;
    if (!lf_rpc_peer_is_own(descriptor))
        close(descriptor);
    else if (slot == LF_CONTROL_MAX_CONNECTIONS)
        turn_away(descriptor);
    else
        lf_control_connection_open(self, slot, descriptor);
}

static void accept_one(void *context, LF_UNUSED uint32_t client)
{
    lf_control_t *self = context;
    lf_watch_stop(&self->watch);
    const int descriptor =
        accept4(self->listener.descriptor, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
    const bool has_room = descriptor >= 0 || errno == EAGAIN;
    if (descriptor >= 0)
        admit(self, descriptor);
    // Nothing tells a process that it has descriptors again, and the listener stays ready.
    if (!has_room ||
        !lf_watch_start(&self->watch, &self->accept_timer, self->listener.descriptor, POLLIN))
        lf_timer_after(&self->accept_timer, LF_SECOND);
}

// ---- From the pilots

static void on_answer(lf_control_t *self, LF_UNUSED uint32_t client,
                      const Lf__ControlAnswer *answer)
{
    lf_control_connection_t *connection = self->connections[answer->slot];
    lf_control_call_t *call = connection ? lf_map_remove(&connection->calls, answer->call) : NULL;
    if (!call)
        return; // Its caller has gone.
    if (answer->code)
        lf_rpc_fail(call->request, answer->code, "%s", answer->text);
    else
        lf_rpc_succeed(call->request, answer->text);
    connection->quick_calls -= !call->takes_time;
    free(call);
    lf_control_connection_wake(connection);
}

static void on_event(lf_control_t *self, uint32_t client, const Lf__ControlEvent *event)
{
    for (size_t slot = 0; slot < LF_CONTROL_MAX_CONNECTIONS; slot++) {
        lf_control_connection_t *connection = self->connections[slot];
        if (!connection || !lf_control_hears(connection, client, event->name))
            continue;
        lf_rpc_notify(&connection->rpc, event->name, event->fields);
        lf_control_connection_wake(connection);
    }
}

LF_HANDLERS(receive, lf_control_t, {
    LF_ON(control_answer, on_answer);
    LF_ON(control_event, on_event);
})

// ---- The actor

static void stop(void *state)
{
    lf_control_t *self = state;
    lf_watch_stop(&self->watch);
    if (self->listener.path)
        lf_rpc_listener_close(&self->listener);
    for (size_t slot = 0; slot < LF_CONTROL_MAX_CONNECTIONS; slot++) {
        if (self->connections[slot])
            lf_control_connection_close(self->connections[slot]);
    }
    json_decref(self->config.methods);
    json_decref(self->config.attachment);
    json_decref(self->config.events);
    json_decref(self->config.names);
    free(self);
}

lf_status_t lf_control_install(lf_actor_t *actor, const lf_control_config_t *config,
                               lf_error_t *error)
{
    static const lf_behaviour_t behaviour = {.receive = receive, .stop = stop};
    lf_control_t *self = lf_alloc(sizeof *self);
    *self = (lf_control_t){actor, *config, .accept_timer = lf_timer(actor, accept_one, self, 0)};
    lf_actor_become(actor, &behaviour, self);
    lf_timer_after(&self->accept_timer, 0);
    return lf_rpc_listen(config->path, &self->listener, error);
}
