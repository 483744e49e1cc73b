#include "session/visit.h"

#include "base/text.h"
#include "session/inbound.h"
#include "session/login.h"
#include "session/pattern.h"
#include "session/stopwatch.h"

#define LOGGED_OFF LF__DISCONNECTED__CAUSE__LOGGED_OFF
#define BUSY LF__DISCONNECTED__CAUSE__BUSY
#define LOST LF__DISCONNECTED__CAUSE__LOST
#define REFUSED LF__DISCONNECTED__CAUSE__REFUSED

// No handshake is begun later than this after the first.
#define TRY_UNHEARD_NS (12 * LF_SECOND) // with a server that has never answered
#define TRY_HEARD_NS (24 * LF_SECOND)

// A server that still holds an attempt that was given up ends it and the next one, and frees the
// account two seconds later.
#define CLEARING_NS (3 * LF_SECOND)

// For an action to wait for one that placement sent in the same turn. None follows a first entry.
#define COMPANY_NS (LF_MILLISECOND / 10)

struct lf_visit {
    lf_session_t *session;
    char *account, *character;
    lf_udp_addresses_t addresses; // of the server; none until its name has been looked up
    size_t addresses_failed;      // they are tried in turn, until one answers
    uint64_t began_ns;
    bool server_heard;
    bool attempt_given_up; // the one before the present
    bool leaving;
    lf_timer_t timer;
    uint64_t timer_ns;
    lf_stopwatch_t stopwatch;

    // The present attempt. Between two, there is no `end`.
    lf_udp_address_t
        server; // its main port: where the request went, then where the answer came from
    lf_udp_t *socket;
    lf_client_end_t *end;
    lf_login_t login;
    lf_inbound_t inbound;
    uint32_t actions_sent;
    char *send_failure; // the system's words for the first datagram that it refused
};

static void begin_attempt(lf_visit_t *visit);

static uint64_t now_ns(const lf_visit_t *visit)
{
    return lf_actor_now(visit->session->actor);
}

static lf_udp_address_t address_to_try(const lf_visit_t *visit)
{
    return visit->addresses.items[visit->addresses_failed % visit->addresses.count];
}

// Ending

static void end_attempt(lf_visit_t *visit)
{
    if (visit->end)
        lf_client_end_disconnect(visit->end);
    lf_login_free(&visit->login);
    lf_client_end_free(visit->end);
    lf_udp_close(visit->socket);
    free(visit->send_failure);
    lf_timer_cancel(&visit->timer);
    visit->end = NULL;
    visit->socket = NULL;
    visit->send_failure = NULL;
}

void lf_visit_free(lf_visit_t *visit)
{
    end_attempt(visit);
    if (!visit->addresses.count)
        lf_locator_withdraw(&visit->session->locator, &visit->timer);
    free(visit->account);
    free(visit->character);
    free(visit);
}

static void count_failure(const lf_session_config_t *config, uint32_t client, const char *reason)
{
    char *partly = lf_pattern_blank_out(reason, config->character ? config->character : "", client);
    char *cause = lf_pattern_blank_out(partly, config->account, client);
    lf_metrics_fail(config->metrics, cause);
    free(cause);
    free(partly);
}

static void finish(lf_visit_t *visit, Lf__Disconnected__Cause cause, const char *reason)
{
    lf_stopwatch_end(&visit->stopwatch);
    if (cause != LOGGED_OFF)
        count_failure(&visit->session->config, visit->inbound.client, reason);
    lf_inbound_end(&visit->inbound, cause, reason);
    lf_map_remove(&visit->session->visits, visit->inbound.client);
    lf_visit_free(visit);
}

static void retry_after(lf_visit_t *visit, uint64_t pause_ns)
{
    end_attempt(visit);
    lf_timer_after(&visit->timer, pause_ns);
}

static const char *describe_failure(const lf_visit_t *visit, lf_client_state_t state)
{
    switch (state) {
    case LF_CLIENT_UNANSWERED:
        if (!visit->server_heard)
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
    case LF_CLIENT_FLOODED:
        return "sent too many fragments that add up to no message";
    case LF_CLIENT_BACKLOGGED:
        return "cannot keep up with what this client sends";
    default:
        LF_UNREACHABLE();
    }
}

// Goes on to the server's next address, unless this one has answered. True if that one is untried.
static bool give_up_address(lf_visit_t *visit)
{
    return !visit->server_heard && ++visit->addresses_failed < visit->addresses.count;
}

static void on_connection_failed(lf_visit_t *visit, lf_client_state_t state)
{
    const bool in_handshake = state == LF_CLIENT_UNANSWERED || state == LF_CLIENT_UNACCEPTED;
    const uint64_t try_ns = visit->server_heard ? TRY_HEARD_NS : TRY_UNHEARD_NS;
    if (in_handshake && (give_up_address(visit) || now_ns(visit) < visit->began_ns + try_ns)) {
        visit->attempt_given_up = true;
        retry_after(visit, 0);
        return;
    }
    // The first, so that every client gives the same reason.
    const lf_udp_address_t named = visit->server_heard ? visit->server : visit->addresses.items[0];
    lf_error_t reason;
    lf_error_set(
        &reason, "the server at %s%s %s", lf_udp_address_text(named).text,
        !visit->server_heard && visit->addresses.count > 1 ? ", and at its other addresses," : "",
        describe_failure(visit, state));
    finish(visit, LOST, reason.text);
}

static void on_request_unsent(lf_visit_t *visit)
{
    if (give_up_address(visit))
        retry_after(visit, 0);
    else
        finish(visit, LOST, visit->send_failure);
}

static void on_dismissed(lf_visit_t *visit)
{
    const lf_net_error_t *error = lf_client_end_error(visit->end);
    char *reason = lf_format("the server %s account %s: %s",
                             visit->login.stage == LF_LOGIN_PLAYING ? "dropped" : "refused",
                             visit->account, error->words);
    finish(visit, error->is_passing ? BUSY : REFUSED, reason);
    free(reason);
}

// Whether to wait for an account that anyone else holds is the pilot's choice.
static void on_login_ended(lf_visit_t *visit)
{
    if (visit->login.account_in_use && visit->attempt_given_up) {
        visit->attempt_given_up = false;
        retry_after(visit, CLEARING_NS);
    } else {
        finish(visit, visit->login.cause, visit->login.reason);
    }
}

// Running

// Most datagrams only put things off, so the timer is left alone and may fire with nothing due.
static void wake_by(lf_visit_t *visit, uint64_t due_ns)
{
    if (lf_timer_is_set(&visit->timer) && visit->timer_ns <= due_ns)
        return;
    visit->timer_ns = due_ns;
    lf_timer_at(&visit->timer, due_ns);
}

// Follows every event: sends what is due, and then ends, retries or waits.
static void advance(lf_visit_t *visit)
{
    if (!visit->leaving)
        lf_login_tick(&visit->login, now_ns(visit));
    lf_client_end_flush(visit->end, now_ns(visit));

    const lf_client_state_t state = lf_client_end_state(visit->end);
    const uint64_t login_due_ns = visit->leaving ? LF_NEVER : lf_login_due_ns(&visit->login);
    const uint64_t end_due_ns = lf_client_end_due_ns(visit->end);
    if (visit->leaving && lf_client_end_is_settled(visit->end))
        finish(visit, LOGGED_OFF, "");
    else if (visit->login.stage == LF_LOGIN_ENDED)
        on_login_ended(visit);
    else if (state == LF_CLIENT_DISMISSED)
        on_dismissed(visit);
    else if (lf_client_state_is_final(state))
        on_connection_failed(visit, state);
    else if (state == LF_CLIENT_REQUESTING && visit->send_failure)
        on_request_unsent(visit);
    else
        wake_by(visit, LF_MIN(login_due_ns, end_due_ns));
}

static void on_timer(void *context, LF_UNUSED uint32_t client)
{
    lf_visit_t *visit = context;
    if (visit->end)
        advance(visit);
    else
        begin_attempt(visit);
}

static void offer_characters(const lf_visit_t *visit)
{
    const lf_login_t *login = &visit->login;
    char **names = lf_alloc_array(login->choices.count, sizeof *names);
    for (size_t i = 0; i < login->choices.count; i++)
        names[i] = login->choices.items[i].name;
    lf_send_character_offer(visit->inbound.actor, visit->inbound.placement, visit->inbound.client,
                            &(Lf__CharacterOffer){.n_names = login->choices.count, .names = names});
    free(names);
}

static void copy_to_tracer(const lf_visit_t *visit, const lf_payload_t *payload)
{
    const lf_address_t tracer = visit->session->config.tracer;
    if (tracer.id)
        lf_send_server_message(
            visit->inbound.actor, tracer, visit->inbound.client,
            &(Lf__ServerMessage){.time_ns = now_ns(visit),
                                 .sequence = payload->sequence,
                                 .queue = payload->queue,
                                 .message = {payload->size, lf_unconst(payload->bytes)}});
}

static void deliver_messages(lf_visit_t *visit)
{
    lf_login_t *login = &visit->login;
    const bool was_choosing = login->stage == LF_LOGIN_CHOOSING;
    lf_payload_t payload;
    while (login->stage != LF_LOGIN_ENDED && lf_client_end_next(visit->end, &payload)) {
        copy_to_tracer(visit, &payload);
        lf_received_t received;
        lf_inbound_read(&visit->inbound, &payload, &received);
        if (!received.malformed)
            lf_stopwatch_hear(&visit->stopwatch, &received.message, now_ns(visit));
        if (!visit->leaving && !lf_login_take(login, &received, now_ns(visit)))
            lf_inbound_message(&visit->inbound, &received);
    }
    if (login->stage == LF_LOGIN_CHOOSING && !was_choosing)
        offer_characters(visit);
    double game_seconds;
    if (lf_client_end_take_time(visit->end, &game_seconds))
        lf_inbound_time(&visit->inbound, game_seconds);
}

static void on_datagram(void *context, const lf_udp_datagram_t *datagram)
{
    lf_visit_t *visit = context;
    // A server with several addresses may answer from any. From then on no other is heard.
    if (lf_client_end_is_answer(visit->end, datagram->bytes, datagram->size)) {
        visit->server = datagram->from;
        visit->server_heard = true;
        visit->session->locator.favourite = address_to_try(visit);
    }
    const int port = datagram->from.port - visit->server.port;
    if (datagram->from.ip != visit->server.ip || (port != LF_PORT_MAIN && port != LF_PORT_SECOND))
        return;
    visit->server_heard = true;
    lf_stopwatch_datagram(&visit->stopwatch, false, datagram->bytes, datagram->size);
    lf_client_end_receive(visit->end, (lf_server_port_t)port, datagram->bytes, datagram->size,
                          now_ns(visit));
    deliver_messages(visit);
    advance(visit);
}

// Once connected, a datagram that the system refuses is like any that is lost.
static void send_datagram(void *context, lf_server_port_t port, const uint8_t *bytes, size_t size)
{
    lf_visit_t *visit = context;
    lf_udp_address_t to = visit->server;
    to.port = (uint16_t)(to.port + port);
    lf_stopwatch_datagram(&visit->stopwatch, true, bytes, size);
    lf_error_t error;
    if (lf_udp_send(visit->socket, to, bytes, size, &error) != LF_OK && !visit->send_failure)
        visit->send_failure = lf_strdup(error.text);
}

void lf_visit_table_came(lf_visit_t *visit)
{
    if (visit->end && visit->login.stage == LF_LOGIN_PREPARING)
        wake_by(visit, now_ns(visit));
}

bool lf_visit_choose(lf_visit_t *visit, const char *name)
{
    if (visit->leaving || !lf_login_choose(&visit->login, name, now_ns(visit)))
        return false;
    advance(visit);
    return true;
}

static bool queue_action(lf_visit_t *visit, lf_writer_t *action)
{
    if (!visit || visit->login.stage != LF_LOGIN_PLAYING || visit->leaving)
        return false;
    const bool is_action = lf_msg_stamp_action(action->bytes, action->size, ++visit->actions_sent);
    LF_ASSERT(is_action);
    lf_client_end_send(visit->end, LF_MSG_QUEUE_ACTIONS, action->bytes, action->size);
    return true;
}

void lf_visit_act(lf_visit_t *visit, lf_writer_t *action)
{
    if (queue_action(visit, action))
        advance(visit);
}

void lf_visit_act_with_next(lf_visit_t *visit, lf_writer_t *action)
{
    if (queue_action(visit, action))
        wake_by(visit, now_ns(visit) + COMPANY_NS);
}

void lf_visit_time_echo(lf_visit_t *visit, const lf_position_t *reported)
{
    if (visit)
        lf_stopwatch_report(&visit->stopwatch, reported, now_ns(visit));
}

void lf_visit_leave(lf_visit_t *visit)
{
    if (visit->leaving)
        return;
    if (!visit->end || lf_client_end_state(visit->end) != LF_CLIENT_CONNECTED) {
        finish(visit, LOGGED_OFF, "");
        return;
    }
    // The server confirms a log-off only after its animation, and needs no client for that.
    visit->leaving = true;
    lf_login_log_off(&visit->login);
    lf_client_end_prepare_to_part(visit->end, now_ns(visit));
    advance(visit);
}

// Beginning

static lf_status_t make_request(const lf_visit_t *visit, lf_login_request_t *request,
                                lf_error_t *error)
{
    lf_arena_t *scratch = &visit->session->decoded;
    lf_arena_reset(scratch);
    const size_t account_length = lf_text_length(visit->account);
    const char *password = lf_text_to_1252(scratch, visit->session->config.password);
    if (account_length == 0 || account_length > LF_ACCOUNT_MAX_CHARACTERS)
        return lf_fail(error, LF_INVALID, "an account's name must have 1 to %d characters",
                       LF_ACCOUNT_MAX_CHARACTERS);
    if (strlen(password) > LF_PASSWORD_MAX_BYTES)
        return lf_fail(error, LF_INVALID, "a password can have at most %d characters",
                       LF_PASSWORD_MAX_BYTES);

    *request = (lf_login_request_t){.version = LF_PROTOCOL_VERSION, .auth_type = LF_AUTH_PASSWORD};
    memcpy(request->account, visit->account, strlen(visit->account) + 1);
    memcpy(request->password, password, strlen(password) + 1);
    return LF_OK;
}

static lf_status_t open_socket(lf_visit_t *visit, lf_error_t *error)
{
    const bool is_local = visit->server.ip >> 24 == LF_UDP_LOOPBACK >> 24;
    const lf_udp_options_t options = {
        .local.ip = is_local ? LF_UDP_LOOPBACK : LF_UDP_ANY_IP,
        .receive = on_datagram,
        .context = visit,
        .client = visit->inbound.client,
        .faults = visit->session->config.faults,
    };
    return lf_udp_open(visit->session->actor, &options, &visit->socket, error);
}

static bool locate_server(lf_visit_t *visit)
{
    if (!visit->addresses.count) {
        if (!lf_locator_ask(&visit->session->locator, &visit->timer, &visit->addresses))
            return false;
        visit->began_ns = visit->stopwatch.arrival_ns = now_ns(visit);
    }
    visit->server = address_to_try(visit);
    return true;
}

static void begin_attempt(lf_visit_t *visit)
{
    if (!locate_server(visit))
        return;
    lf_login_request_t request;
    lf_error_t error;
    if (make_request(visit, &request, &error) != LF_OK || open_socket(visit, &error) != LF_OK) {
        finish(visit, REFUSED, error.text);
        return;
    }
    visit->end = lf_client_end_new((lf_outlet_t){send_datagram, visit}, &request, now_ns(visit));
    lf_client_end_allow_for(visit->end, visit->session->config.round_trip_ns);
    visit->login = lf_login_begin(visit->end, visit->account, visit->character,
                                  &visit->session->config, &visit->session->tables, now_ns(visit));
    advance(visit);
}

void lf_visit_begin(lf_session_t *session, uint32_t client)
{
    const lf_session_config_t *config = &session->config;
    lf_visit_t *visit = lf_alloc(sizeof *visit);
    *visit = (lf_visit_t){
        .session = session,
        .account = lf_pattern_fill(config->account, client),
        .character = config->character ? lf_pattern_fill(config->character, client) : NULL,
        .timer = lf_timer(session->actor, on_timer, visit, client),
        .stopwatch = {.metrics = config->metrics},
        .inbound = {session->actor, config->placement, client, .scratch = &session->decoded,
                    .metrics = config->metrics},
    };
    lf_map_put(&session->visits, client, visit);
    begin_attempt(visit);
}
