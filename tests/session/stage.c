#include "stage.h"

static bool record(void *state, const lf_message_t *message)
{
    stage_t *stage = state;
    LF_ARRAY_PUSH(&stage->told, lf_message_copy(message, &stage->arena));
    if (lf_as_disconnected(message))
        stage->ended_ns = lf_actor_now(stage->placement);
    return true;
}

stage_t *stage_new(uint64_t seed)
{
    static const lf_behaviour_t recorder = {.receive = record};
    stage_t *stage = lf_alloc(sizeof *stage);
    stage->system = lf_system_new_simulated(&lf_schema, seed);
    lf_actor_t *server =
        lf_system_add(stage->system, &(lf_actor_options_t){.name = "server", .shard = 1});
    stage->placement = lf_system_add(stage->system, &(lf_actor_options_t){.name = "placement"});
    stage->session = lf_system_add(stage->system, &(lf_actor_options_t){.name = "session"});
    lf_actor_become(stage->placement, &recorder, stage);
    server_install(&stage->server, server);
    return stage;
}

void stage_free(stage_t *stage)
{
    lf_system_destroy(stage->system);
    LF_ARRAY_FREE(&stage->told);
    lf_arena_free(&stage->arena);
    free(stage);
}

int stage_setup(void **state)
{
    *state = stage_new(1);
    return 0;
}

int stage_teardown(void **state)
{
    stage_free(*state);
    return 0;
}

void stage_log_in(stage_t *stage, lf_session_config_t config)
{
    config.placement = lf_actor_address(stage->placement);
    if (!config.server.port)
        config.server = (lf_udp_address_t){LF_UDP_LOOPBACK, SERVER_PORT};
    config.account = config.account ? config.account : "Tester";
    config.password = config.password ? config.password : PASSWORD;
    if (!config.iterations.portal)
        config.iterations = (lf_iterations_t){2072, 982, 994};
    lf_session_install(stage->session, &config);

    lf_error_t error;
    assert_ok(lf_system_start(stage->system, &error), &error);
    lf_send_log_in(TO_SESSION(stage), &(Lf__LogIn){.has_to_list = true, .to_list = stage->to_list});
}

void stage_run(stage_t *stage, double seconds)
{
    lf_system_run(stage->system, lf_duration(seconds));
}

void stage_enter(stage_t *stage)
{
    stage_log_in(stage, (lf_session_config_t){0});
    stage_run(stage, 0.1);
    assert_int_equal(stage_count(stage, LF_TYPE_entering), 1);
}

size_t stage_count(const stage_t *stage, uint32_t type)
{
    size_t count = 0;
    LF_ARRAY_EACH (const lf_message_t, message, &stage->told)
        count += message->type == type;
    return count;
}

const void *stage_last(const stage_t *stage, uint32_t type)
{
    const void *body = NULL;
    LF_ARRAY_EACH (const lf_message_t, message, &stage->told)
        body = message->type == type ? message->body : body;
    assert_non_null(body);
    return body;
}

void assert_ended(const stage_t *stage, Lf__Disconnected__Cause cause, const char *words)
{
    assert_int_equal(stage_count(stage, LF_TYPE_disconnected), 1);
    const Lf__Disconnected *disconnected = stage_last(stage, LF_TYPE_disconnected);
    assert_contains(disconnected->reason, words);
    assert_int_equal(!disconnected->reason[0], !words[0]);
    assert_int_equal(disconnected->cause, cause);
    assert_null(strstr(disconnected->reason, PASSWORD));
}
