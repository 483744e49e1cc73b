#include "session/connection.h"

#include "base/charset.h"
#include "session/credentials.h"
#include "session/inbound.h"
#include "session/load_meter.h"
#include "session/login.h"
#include "session/name_pattern.h"
#include "session/requests.h"

#define LOGGED_OFF LF__DISCONNECTED__CAUSE__LOGGED_OFF
#define BUSY LF__DISCONNECTED__CAUSE__BUSY
#define LOST LF__DISCONNECTED__CAUSE__LOST
#define REFUSED LF__DISCONNECTED__CAUSE__REFUSED

// For how long after the first request a handshake is tried again.
#define RETRY_UNHEARD_NS (14900 * LF_MILLISECOND) // with a server that has never answered
#define RETRY_UNANSWERED_NS (60 * LF_SECOND)
#define RETRY_UNACCEPTED_NS (24 * LF_SECOND)

enum {
    LEAST_UNACCEPTED = 3, // handshakes that must fail before the second port is blamed
};

// If the server still holds an attempt that we gave up, it ends both that one and our next, and
// frees the account two seconds later.
#define ACCOUNT_RELEASE_NS (3 * LF_SECOND)

// How long an action waits for the next one, so that both leave in one datagram. It is a timer
// because on the first entry into the world no next one comes.
#define BATCH_WAIT_NS (LF_MILLISECOND / 10)

struct lf_connection {
    lf_session_t *session;
    lf_session_target_t *target;
    char *account, *character;
    lf_udp_addresses_t addresses; // of the server; none until its name has been looked up
    size_t addresses_failed;      // they are tried in turn, until one answers
    uint64_t began_ns;            // of the login, moved on by any stall of ours
    uint64_t handshake_ns;        // what the last attempt's first step took
    uint32_t unaccepted;          // attempts that failed at the second step
    bool server_heard;
    bool attempt_given_up; // the server may still hold our previous attempt or connection
    bool to_list, leaving;
    lf_timer_t timer;
    uint64_t timer_ns;
    lf_load_meter_t meter;

    // The current attempt. `end` is NULL between two attempts.
    lf_udp_address_t
        server; // its main port: where the request went, then where the answer came from
    lf_udp_t *socket;
    lf_client_end_t *end;
    lf_login_t login;
    lf_inbound_t inbound;
    uint32_t actions_sent;
    char *send_failure; // the system's error for the first datagram that it could not send
};

static void begin_attempt(lf_connection_t *self);

static uint64_t now_ns(const lf_connection_t *self)
{
    return lf_actor_now(self->session->actor);
}

static uint64_t login_now_ns(const lf_connection_t *self)
{
    return lf_client_end_fair_ns(self->end, now_ns(self));
}

static lf_udp_address_t address_to_try(const lf_connection_t *self)
{
    return self->addresses.items[self->addresses_failed % self->addresses.count];
}

// Ending

static void end_attempt(lf_connection_t *self)
{
    if (self->end)
        lf_client_end_disconnect(self->end);
    lf_login_free(&self->login);
    lf_client_end_free(self->end);
    lf_udp_close(self->socket);
    free(self->send_failure);
    lf_timer_cancel(&self->timer);
    self->end = NULL;
    self->socket = NULL;
    self->send_failure = NULL;
}

void lf_connection_free(lf_connection_t *self)
{
    end_attempt(self);
    lf_load_meter_free(&self->meter);
    if (!self->addresses.count)
        lf_server_lookup_withdraw(&self->target->lookup, &self->timer);
    free(self->account);
    free(self->character);
    free(self);
}

static void count_failure(const lf_session_config_t *config, uint32_t client, const char *reason)
{
    char *partly =
        lf_name_pattern_blank_out(reason, config->character ? config->character : "", client);
    char *cause = lf_name_pattern_blank_out(partly, config->account, client);
    lf_metrics_fail(config->metrics, cause);
    free(cause);
    free(partly);
}

static void finish(lf_connection_t *self, Lf__Disconnected__Cause cause, const char *reason)
{
    lf_load_meter_end(&self->meter, cause == BUSY || cause == REFUSED, now_ns(self));
    if (cause != LOGGED_OFF)
        count_failure(&self->target->config, self->inbound.client, reason);
    if (self->server_heard && !self->login.account_in_use)
        lf_account_claims_note(&self->session->claims, self->inbound.client,
                               self->inbound.entered || self->login.takes_requests, now_ns(self));
    lf_inbound_end(&self->inbound, cause, reason);
    lf_map_remove(&self->session->connections, self->inbound.client);
    lf_connection_free(self);
}

// Moves the timer earlier, never later. Most datagrams only postpone a deadline, and a timer that
// fires with nothing due costs less than resetting it each time.
static void wake_by(lf_connection_t *self, uint64_t due_ns)
{
    if (lf_timer_is_set(&self->timer) && self->timer_ns <= due_ns)
        return;
    self->timer_ns = due_ns;
    lf_timer_at(&self->timer, due_ns);
}

static void retry_after(lf_connection_t *self, uint64_t pause_ns)
{
    end_attempt(self);
    wake_by(self, now_ns(self) + pause_ns);
}

static const char *describe_failure(const lf_connection_t *self, lf_client_state_t state)
{
    switch (state) {
    case LF_CLIENT_UNANSWERED:
        if (!self->server_heard)
            return "does not answer; check the address, and that the server runs";
        return "does not complete the handshake";
    case LF_CLIENT_UNACCEPTED:
        return "does not complete the handshake; its next port up must be open too";
    case LF_CLIENT_SILENCE:
        return "has stopped answering";
    case LF_CLIENT_REJECTED:
        return "cannot resend a lost packet, so messages are gone for good";
    case LF_CLIENT_STUCK:
        return "no longer hears us";
    case LF_CLIENT_STALLED:
        return "dropped the connection while this process was stopped or overloaded";
    case LF_CLIENT_REFERRED:
        return "passes its players on to a second server, which Landfall cannot follow";
    case LF_CLIENT_FLOODED:
        return "sent too many fragments that add up to no message";
    case LF_CLIENT_BACKLOGGED:
        return "cannot keep up with what this client sends";
    default:
        LF_UNREACHABLE();
    }
}

// Moves on to the server's next address, unless this one has answered. True if the next has not
// been tried yet.
static bool give_up_address(lf_connection_t *self)
{
    return !self->server_heard && ++self->addresses_failed < self->addresses.count;
}

static uint64_t giving_up_ns(const lf_connection_t *self)
{
    return self->began_ns + (self->server_heard ? RETRY_UNANSWERED_NS : RETRY_UNHEARD_NS);
}

// False if it is time to give up.
static bool retry_unanswered(lf_connection_t *self)
{
    if (!give_up_address(self) && now_ns(self) >= giving_up_ns(self))
        return false;
    if (self->server_heard || self->addresses.count == 1) {
        lf_client_end_ask_again(self->end, now_ns(self));
        wake_by(self, now_ns(self));
    } else {
        self->attempt_given_up = true;
        retry_after(self, 0);
    }
    return true;
}

static bool retry_unaccepted(lf_connection_t *self)
{
    if (++self->unaccepted >= LEAST_UNACCEPTED &&
        now_ns(self) >= self->began_ns + RETRY_UNACCEPTED_NS)
        return false;
    self->handshake_ns = lf_client_end_handshake_ns(self->end);
    self->attempt_given_up = true;
    retry_after(self, 0);
    return true;
}

// Nobody has yet been told of a login that has come to neither the list nor the world, so it can
// begin afresh.
static bool retry_stalled(lf_connection_t *self)
{
    if (self->leaving || self->login.takes_requests || self->login.stage >= LF_LOGIN_ENTERING)
        return false;
    self->began_ns = now_ns(self);
    self->attempt_given_up = true;
    retry_after(self, 0);
    return true;
}

static void on_transport_failed(lf_connection_t *self, lf_client_state_t state)
{
    if ((state == LF_CLIENT_UNANSWERED && retry_unanswered(self)) ||
        (state == LF_CLIENT_UNACCEPTED && retry_unaccepted(self)) ||
        (state == LF_CLIENT_STALLED && retry_stalled(self)))
        return;
    if (state == LF_CLIENT_STALLED)
        lf_load_meter_stalled(&self->meter);
    // If none answered, name the first address, so that every client gives the same reason.
    const lf_udp_address_t named = self->server_heard ? self->server : self->addresses.items[0];
    lf_error_t reason;
    lf_error_set(&reason, "the server at %s%s %s", lf_udp_address_text(named).text,
                 !self->server_heard && self->addresses.count > 1 ? ", and at its other addresses,"
                                                                  : "",
                 describe_failure(self, state));
    finish(self, state == LF_CLIENT_REFERRED ? REFUSED : LOST, reason.text);
}

static void on_request_unsent(lf_connection_t *self)
{
    if (give_up_address(self))
        retry_after(self, 0);
    else
        finish(self, LOST, self->send_failure);
}

static void on_dismissed(lf_connection_t *self)
{
    const lf_net_error_t *error = lf_client_end_error(self->end);
    char *reason = lf_format("the server %s account %s: %s",
                             self->login.stage == LF_LOGIN_PLAYING ? "dropped" : "refused",
                             self->account, error->words);
    finish(self, error->is_temporary ? BUSY : REFUSED, reason);
    free(reason);
}

static bool may_ask_for_account_again(const lf_connection_t *self)
{
    const lf_account_claims_t *claims = &self->session->claims;
    const uint32_t client = self->inbound.client;
    return lf_account_may_be_ours(claims, client, now_ns(self)) ||
           (!self->target->config.unattended && !lf_account_was_played(claims, client));
}

// If our own abandoned attempt holds the account, this retries. Otherwise the pilot decides whether
// to wait.
static void on_login_ended(lf_connection_t *self)
{
    const lf_login_t *login = &self->login;
    if (login->passed_test) {
        self->target->config.tests_dat_check = false;
        self->attempt_given_up = true;
        self->began_ns = now_ns(self);
        retry_after(self, ACCOUNT_RELEASE_NS);
    } else if (login->account_in_use && self->attempt_given_up) {
        self->attempt_given_up = false;
        retry_after(self, ACCOUNT_RELEASE_NS);
    } else if (login->account_in_use && !may_ask_for_account_again(self)) {
        finish(self, REFUSED, login->reason);
    } else {
        finish(self, login->cause, login->reason);
    }
}

// Running

// The last request to a server that has never answered is not waited out.
static uint64_t unheard_due_ns(const lf_connection_t *self)
{
    const bool is_last = !self->server_heard && self->addresses_failed >= self->addresses.count;
    return is_last ? giving_up_ns(self) : LF_NEVER;
}

static uint64_t next_due_ns(const lf_connection_t *self)
{
    const uint64_t login_ns =
        self->leaving ? LF_NEVER
                      : lf_client_end_when_fair(self->end, lf_login_due_ns(&self->login));
    const uint64_t end_ns = lf_client_end_due_ns(self->end);
    const uint64_t meter_ns = lf_load_meter_due_ns(&self->meter);
    const uint64_t due_ns = LF_MIN(login_ns, LF_MIN(end_ns, meter_ns));
    return unheard_due_ns(self) > now_ns(self) ? LF_MIN(due_ns, unheard_due_ns(self)) : due_ns;
}

static void announce_creation(lf_connection_t *self)
{
    char *name = lf_login_take_creation(&self->login);
    if (name && self->target->config.announces_creation)
        lf_send_creating(self->inbound.actor, self->inbound.placement, self->inbound.client,
                         &(Lf__Creating){.name = name});
    free(name);
}

// Runs after every event: sends what is due, and then ends, retries or sets the timer.
static void advance(lf_connection_t *self)
{
    if (!self->leaving)
        lf_login_tick(&self->login, login_now_ns(self));
    announce_creation(self);
    if (self->login.stage == LF_LOGIN_LISTED || self->login.stage == LF_LOGIN_LEAVING)
        lf_load_meter_pause(&self->meter, now_ns(self));
    lf_client_end_flush(self->end, now_ns(self));
    lf_load_meter_tick(&self->meter, now_ns(self));

    const lf_client_state_t state = lf_client_end_state(self->end);
    if (self->leaving && lf_client_end_is_settled(self->end))
        finish(self, LOGGED_OFF, "");
    else if (self->login.stage == LF_LOGIN_ENDED)
        on_login_ended(self);
    else if (state == LF_CLIENT_DISMISSED)
        on_dismissed(self);
    else if (lf_client_state_is_final(state))
        on_transport_failed(self, state);
    else if (state == LF_CLIENT_REQUESTING && self->send_failure)
        on_request_unsent(self);
    else if (now_ns(self) >= unheard_due_ns(self) && !lf_udp_has_unread(self->socket))
        on_transport_failed(self, LF_CLIENT_UNANSWERED);
    else
        wake_by(self, next_due_ns(self));
}

static void keep_stall_out_of_figures(lf_connection_t *self)
{
    if (self->end && now_ns(self) > lf_time_after(self->timer_ns, LF_OVERDUE_SECONDS * LF_SECOND))
        lf_load_meter_stalled(&self->meter);
}

static void on_timer(void *context, LF_UNUSED uint32_t client)
{
    lf_connection_t *self = context;
    keep_stall_out_of_figures(self);
    self->began_ns += now_ns(self) - LF_MIN(self->timer_ns, now_ns(self));
    if (self->end)
        advance(self);
    else
        begin_attempt(self);
}

static void copy_to_output(const lf_connection_t *self, const lf_payload_t *payload)
{
    const lf_address_t output = self->target->config.output;
    if (output.id)
        lf_send_server_message(
            self->inbound.actor, output, self->inbound.client,
            &(Lf__ServerMessage){.time_ns = now_ns(self),
                                 .sequence = payload->sequence,
                                 .queue = payload->queue,
                                 .message = {payload->size, lf_unconst(payload->bytes)}});
}

static void remember_choice(const lf_connection_t *self)
{
    const lf_login_t *login = &self->login;
    if (!login->takes_requests)
        return;
    lf_map_t *chosen = &self->session->chosen;
    free(lf_map_remove(chosen, self->inbound.client));
    lf_map_put(chosen, self->inbound.client, lf_copy(&login->character, sizeof login->character));
}

static void deliver_messages(lf_connection_t *self)
{
    lf_login_t *login = &self->login;
    lf_payload_t payload;
    while (login->stage != LF_LOGIN_ENDED && lf_client_end_next(self->end, &payload)) {
        copy_to_output(self, &payload);
        lf_inbound_stamp(&self->inbound, payload.time);
        lf_received_t received;
        lf_inbound_read(&self->inbound, &payload, &received);
        if (!received.malformed)
            lf_load_meter_hear(&self->meter, &received.message, now_ns(self));
        const bool was_entering = login->stage == LF_LOGIN_ENTERING;
        if (self->leaving || lf_login_take(login, &received, login_now_ns(self)))
            continue;
        if (was_entering && login->stage == LF_LOGIN_PLAYING)
            remember_choice(self);
        lf_inbound_message(&self->inbound, &received);
    }
    lf_inbound_stamp(&self->inbound, lf_client_end_stamp(self->end));
    double game_seconds;
    if (lf_client_end_take_time(self->end, &game_seconds))
        lf_inbound_time(&self->inbound, game_seconds);
}

static void on_datagram(void *context, const lf_udp_datagram_t *datagram)
{
    lf_connection_t *self = context;
    // A server with several addresses may answer from any of them. From then on, datagrams from
    // other addresses are ignored.
    if (lf_client_end_is_answer(self->end, datagram->bytes, datagram->size)) {
        self->server = datagram->from;
        self->server_heard = true;
        self->target->lookup.last_answered = address_to_try(self);
    }
    const int port = datagram->from.port - self->server.port;
    if (datagram->from.ip != self->server.ip || (port != LF_PORT_MAIN && port != LF_PORT_SECOND))
        return;
    self->server_heard = true;
    keep_stall_out_of_figures(self);
    const bool is_news = lf_client_end_receive(self->end, (lf_server_port_t)port, datagram->bytes,
                                               datagram->size, now_ns(self));
    lf_load_meter_received(&self->meter, datagram->bytes, datagram->size, is_news);
    deliver_messages(self);
    advance(self);
}

// Once connected, a datagram that cannot be sent is treated as lost.
static void send_datagram(void *context, lf_server_port_t port, const uint8_t *bytes, size_t size)
{
    lf_connection_t *self = context;
    lf_udp_address_t to = self->server;
    to.port = (uint16_t)(to.port + port);
    lf_load_meter_sent(&self->meter, bytes, size);
    lf_error_t error;
    if (lf_udp_send(self->socket, to, bytes, size, &error) != LF_OK && !self->send_failure)
        self->send_failure = lf_strdup(error.text);
}

static bool has_unread(void *context)
{
    const lf_connection_t *self = context;
    return lf_udp_has_unread(self->socket);
}

void lf_connection_table_loaded(lf_connection_t *self)
{
    if (self->end && self->login.stage == LF_LOGIN_PREPARING)
        wake_by(self, now_ns(self));
}

void lf_connection_leave_world(lf_connection_t *self)
{
    if (!self->end || self->leaving)
        return;
    lf_requests_leave_world(&self->login, login_now_ns(self));
    self->inbound.entered = false;
    advance(self);
}

void lf_connection_request(lf_connection_t *self, const Lf__CharacterRequest *request)
{
    if (!self->end || self->leaving)
        return;
    lf_requests_begin(&self->login, request, login_now_ns(self));
    if (self->login.stage == LF_LOGIN_ASKING)
        lf_load_meter_begin(&self->meter, now_ns(self));
    advance(self);
}

static bool queue_action(lf_connection_t *self, lf_writer_t *action)
{
    if (!self || self->login.stage != LF_LOGIN_PLAYING || self->leaving)
        return false;
    // A line for a chat room is no game action: it has no number, and another queue.
    const bool is_action = lf_msg_stamp_action(action->bytes, action->size, self->actions_sent + 1);
    self->actions_sent += is_action;
    const uint16_t queue = is_action ? LF_MSG_QUEUE_ACTIONS : lf_msg_queue(LF_MSG_CLIENT_ROOM_CHAT);
    lf_client_end_send(self->end, queue, action->bytes, action->size);
    return true;
}

void lf_connection_act(lf_connection_t *self, lf_writer_t *action)
{
    if (queue_action(self, action))
        advance(self);
}

void lf_connection_act_with_next(lf_connection_t *self, lf_writer_t *action)
{
    if (queue_action(self, action))
        wake_by(self, now_ns(self) + BATCH_WAIT_NS);
}

void lf_connection_time_echo(lf_connection_t *self, const lf_position_t *reported)
{
    if (self && self->login.stage == LF_LOGIN_PLAYING && !self->leaving)
        lf_load_meter_report(&self->meter, reported, now_ns(self));
}

void lf_connection_leave(lf_connection_t *self)
{
    if (self->leaving)
        return;
    if (!self->end || lf_client_end_state(self->end) != LF_CLIENT_CONNECTED) {
        finish(self, LOGGED_OFF, "");
        return;
    }
    // The server confirms a log-off only after its animation, and needs no client for that.
    self->leaving = true;
    lf_login_log_off(&self->login);
    lf_client_end_begin_log_off(self->end, now_ns(self));
    advance(self);
}

// Beginning

static lf_status_t make_request(const lf_connection_t *self, lf_login_request_t *request,
                                lf_error_t *error)
{
    lf_arena_t *scratch = &self->session->decoded;
    lf_arena_reset(scratch);
    const lf_status_t status =
        lf_credentials_check(self->account, self->character, self->target->config.password, error);
    if (status != LF_OK)
        return status;

    const char *password = lf_text_to_1252(scratch, self->target->config.password);
    *request = (lf_login_request_t){.version = LF_PROTOCOL_VERSION, .auth_type = LF_AUTH_PASSWORD};
    memcpy(request->account, self->account, strlen(self->account) + 1);
    memcpy(request->password, password, strlen(password) + 1);
    return LF_OK;
}

static lf_status_t open_socket(lf_connection_t *self, lf_error_t *error)
{
    const bool is_local = self->server.ip >> 24 == LF_UDP_LOOPBACK >> 24;
    const lf_udp_options_t options = {
        .local.ip = is_local ? LF_UDP_LOOPBACK : LF_UDP_ANY_IP,
        .receive = on_datagram,
        .context = self,
        .client = self->inbound.client,
        .faults = self->target->config.faults,
    };
    return lf_udp_open(self->session->actor, &options, &self->socket, error);
}

// False if the connection must wait for a look-up, or has ended.
static bool locate_server(lf_connection_t *self)
{
    if (!self->addresses.count) {
        if (!lf_server_lookup_ask(&self->target->lookup, &self->timer, &self->addresses))
            return false;
        self->began_ns = now_ns(self);
        lf_load_meter_begin(&self->meter, now_ns(self));
    }
    if (!self->addresses.count) {
        finish(self, LOST, "the server's name is not known yet");
        return false;
    }
    self->server = address_to_try(self);
    return true;
}

static void begin_attempt(lf_connection_t *self)
{
    if (!locate_server(self))
        return;
    lf_login_request_t request;
    lf_error_t error;
    if (make_request(self, &request, &error) != LF_OK || open_socket(self, &error) != LF_OK) {
        finish(self, REFUSED, error.text);
        return;
    }
    self->end =
        lf_client_end_new((lf_outlet_t){send_datagram, self, has_unread}, &request, now_ns(self));
    lf_client_end_allow_for(self->end, self->handshake_ns);
    const uint32_t *chosen = lf_map_get(&self->session->chosen, self->inbound.client);
    self->login = (lf_login_t){.end = self->end,
                               .inbound = &self->inbound,
                               .account = self->account,
                               .wanted_character = self->character,
                               .wanted_id = chosen ? *chosen : 0,
                               .to_list = self->to_list,
                               .config = &self->target->config,
                               .tables = &self->session->tables};
    lf_login_begin(&self->login, login_now_ns(self));
    advance(self);
}

static lf_session_target_t *target_of(lf_session_t *session, uint32_t client)
{
    const lf_session_login_t *logins = session->config.logins;
    const uint32_t key = logins ? client : 0;
    lf_session_target_t *target = lf_map_get(&session->targets, key);
    if (target)
        return target;
    target = lf_alloc(sizeof *target);
    target->config = session->config;
    if (logins) {
        target->config.resolver = logins[client - 1].resolver;
        target->config.account = logins[client - 1].account;
        target->config.password = logins[client - 1].password;
        target->config.character = logins[client - 1].character;
    }
    lf_server_lookup_init(&target->lookup, session->actor, &target->config);
    lf_map_put(&session->targets, key, target);
    return target;
}

void lf_connection_begin(lf_session_t *session, uint32_t client, bool to_list)
{
    lf_session_target_t *target = target_of(session, client);
    const lf_session_config_t *config = &target->config;
    lf_connection_t *self = lf_alloc(sizeof *self);
    *self = (lf_connection_t){
        .session = session,
        .target = target,
        .to_list = to_list,
        .account = lf_name_pattern_fill(config->account, client),
        .character = config->character ? lf_name_pattern_fill(config->character, client) : NULL,
        .attempt_given_up =
            lf_account_may_be_ours(&session->claims, client, lf_actor_now(session->actor)),
        .timer = lf_timer(session->actor, on_timer, self, client),
        .meter = {.metrics = config->metrics},
        .inbound = {session->actor, config->placement, client, .scratch = &session->decoded,
                    .metrics = config->metrics},
    };
    lf_map_put(&session->connections, client, self);
    begin_attempt(self);
}
