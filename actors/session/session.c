#include "session/session.h"

#include "proto_values/values.h"
#include "session/connection.h"
#include "session/outbound.h"

static void on_log_in(lf_session_t *self, uint32_t client, const Lf__LogIn *log_in)
{
    LF_ASSERT(!lf_map_get(&self->connections, client));
    lf_connection_begin(self, client, log_in->to_list);
}

static void on_log_off(lf_session_t *self, uint32_t client, LF_UNUSED const Lf__LogOff *log_off)
{
    lf_connection_t *connection = lf_map_get(&self->connections, client);
    if (connection) // Otherwise it has ended, and the Disconnected is on its way.
        lf_connection_leave(connection);
}

static const char *keep_text(lf_session_t *self, const char *text)
{
    return text ? lf_arena_text(&self->texts, text, strlen(text)) : NULL;
}

static void on_leave_world(lf_session_t *self, uint32_t client,
                           LF_UNUSED const Lf__LeaveWorld *leave)
{
    lf_connection_t *connection = lf_map_get(&self->connections, client);
    if (connection)
        lf_connection_leave_world(connection);
}

static void on_character_request(lf_session_t *self, uint32_t client,
                                 const Lf__CharacterRequest *request)
{
    lf_connection_t *connection = lf_map_get(&self->connections, client);
    if (connection)
        lf_connection_request(connection, request);
}

static void act(lf_session_t *self, uint32_t client, lf_msg_t action)
{
    self->encoded.size = 0;
    lf_msg_encode(&action, &self->encoded);
    lf_connection_act(lf_map_get(&self->connections, client), &self->encoded);
}

static void report_position(lf_session_t *self, uint32_t client, const Lf__Whereabouts *whereabouts,
                            lf_msg_t action)
{
    const lf_position_t position = lf_position_from(whereabouts->position);
    lf_connection_time_echo(lf_map_get(&self->connections, client), &position);
    act(self, client, action);
}

// LoginComplete shares a datagram with the position that follows it. ACE may still hold a position
// from before the teleport, and would apply that one if its tick came between the two.
static void on_login_complete(lf_session_t *self, uint32_t client,
                              LF_UNUSED const Lf__LoginComplete *complete)
{
    self->encoded.size = 0;
    lf_msg_encode(&(lf_msg_t){.type = LF_MSG_LOGIN_COMPLETE}, &self->encoded);
    lf_connection_act_with_next(lf_map_get(&self->connections, client), &self->encoded);
}

static void on_position_report(lf_session_t *self, uint32_t client,
                               const Lf__PositionReport *report)
{
    report_position(self, client, report->whereabouts, lf_outbound_position(report));
}

static void on_motion_report(lf_session_t *self, uint32_t client, const Lf__MotionReport *report)
{
    lf_wire_action_t gesture;
    report_position(self, client, report->whereabouts, lf_outbound_motion(report, &gesture));
}

static void on_jump_report(lf_session_t *self, uint32_t client, const Lf__JumpReport *report)
{
    act(self, client, lf_outbound_jump(report));
}

static void on_action(lf_session_t *self, uint32_t client, const Lf__Action *action)
{
    self->encoded.size = 0;
    lf_write_bytes(&self->encoded, action->message.data, action->message.len);
    lf_connection_act(lf_map_get(&self->connections, client), &self->encoded);
}

LF_HANDLERS(dispatch, lf_session_t, {
    LF_ON(log_in, on_log_in);
    LF_ON(leave_world, on_leave_world);
    LF_ON(character_request, on_character_request);
    LF_ON(log_off, on_log_off);
    LF_ON(login_complete, on_login_complete);
    LF_ON(position_report, on_position_report);
    LF_ON(motion_report, on_motion_report);
    LF_ON(jump_report, on_jump_report);
    LF_ON(action, on_action);
})

static bool receive(void *state, const lf_message_t *message)
{
    lf_session_t *self = state;
    if (!lf_tables_take(&self->tables, message))
        return dispatch(self, message);
    LF_MAP_EACH (lf_connection_t, connection, &self->connections)
        lf_connection_table_loaded(connection);
    return true;
}

static void stop(void *state)
{
    lf_session_t *self = state;
    LF_MAP_EACH (lf_connection_t, connection, &self->connections)
        lf_connection_free(connection);
    lf_map_free(&self->connections);
    LF_MAP_EACH (uint32_t, character, &self->chosen)
        free(character);
    lf_map_free(&self->chosen);
    LF_MAP_EACH (lf_session_target_t, target, &self->targets) {
        lf_server_lookup_free(&target->lookup);
        free(target);
    }
    lf_map_free(&self->targets);
    lf_account_claims_free(&self->claims);
    lf_writer_free(&self->encoded);
    lf_arena_free(&self->decoded);
    lf_arena_free(&self->texts);
    free(self);
}

void lf_session_install(lf_actor_t *actor, const lf_session_config_t *config)
{
    static const lf_behaviour_t behaviour = {.receive = receive, .stop = stop};
    LF_ASSERT(config->logins || (config->account && config->password));
    lf_session_t *self = lf_alloc(sizeof *self);
    self->actor = actor;
    self->config = *config;
    self->tables = (lf_tables_t){.actor = actor, .streaming = config->streaming};
    self->config.account = keep_text(self, config->account);
    self->config.password = keep_text(self, config->password);
    self->config.character = keep_text(self, config->character);
    self->config.dat_origin = keep_text(self, config->dat_origin);
    lf_actor_become(actor, &behaviour, self);
}
