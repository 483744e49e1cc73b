#include "control/methods.h"

#include <stdio.h>
#include <strings.h>

#include "proto/messages.h"

// A request whose `params` have been read.
typedef struct asking {
    lf_control_connection_t *connection;
    const lf_control_config_t *config;
    lf_rpc_request_t *request;
    uint32_t client;         // 0 if it is left out
    const json_t *arguments; // an array; NULL if it is left out
} asking_t;

static const char *name_of(const json_t *row)
{
    return json_string_value(json_object_get(row, "name"));
}

// NULL if the catalogue's list has none of that name, which may be NULL too.
static json_t *row_named(const json_t *rows, const char *name)
{
    for (size_t i = 0; name && i < json_array_size(rows); i++) {
        if (strcmp(name_of(json_array_get(rows, i)), name) == 0)
            return json_array_get(rows, i);
    }
    return NULL;
}

// By its number, or its name in the roster. 0 if there is none.
static uint32_t client_of(const lf_control_config_t *config, const json_t *value)
{
    const char *name = json_string_value(value);
    for (uint32_t i = 0; name && i < json_array_size(config->names); i++) {
        if (strcasecmp(json_string_value(json_array_get(config->names, i)), name) == 0)
            return i + 1;
    }
    const double number = json_number_value(value);
    return number >= 1 && number <= config->client_count && number == (uint32_t)number
               ? (uint32_t)number
               : 0;
}

static void fail_for_lack_of(lf_rpc_request_t *request, const char *what, const json_t *value)
{
    char *text = lf_rpc_text(value);
    lf_rpc_fail(request, LF_RPC_INVALID_PARAMS, "there is no %s %.100s", what, text);
    free(text);
}

// ---- Events

typedef struct client_key {
    char text[12];
} client_key_t;

static client_key_t key_of(uint32_t client)
{
    client_key_t key;
    snprintf(key.text, sizeof key.text, "%u", client);
    return key;
}

static bool includes(const json_t *set, const char *key)
{
    return !set || json_object_get(set, key);
}

bool lf_control_hears(const lf_control_connection_t *connection, uint32_t client, const char *event)
{
    return includes(connection->events, event) &&
           includes(connection->clients, key_of(client).text);
}

static bool is_wanted(const lf_control_t *control, const char *event)
{
    for (size_t slot = 0; slot < LF_CONTROL_MAX_CONNECTIONS; slot++) {
        if (control->connections[slot] && includes(control->connections[slot]->events, event))
            return true;
    }
    return false;
}

void lf_control_tell_pilots(const lf_control_t *control)
{
    const lf_control_config_t *config = &control->config;
    LF_ARRAY(char *) wanted = {0};
    for (size_t i = 0; i < json_array_size(config->events); i++) {
        const char *name = name_of(json_array_get(config->events, i));
        if (is_wanted(control, name))
            LF_ARRAY_PUSH(&wanted, lf_unconst(name));
    }
    for (uint32_t i = 0; i < config->pilot_count; i++)
        lf_send_control_watch(
            control->actor, config->pilots[i], 0,
            &(Lf__ControlWatch){.n_events = wanted.count, .events = wanted.items});
    LF_ARRAY_FREE(&wanted);
}

// Reads a list of events or of clients, or null for all. False if it has failed the request.
static bool read_set(const asking_t *asking, const json_t *list, bool of_clients, json_t **set)
{
    if (!list || json_is_null(list))
        return true;
    if (!json_is_array(list)) {
        lf_rpc_fail(asking->request, LF_RPC_INVALID_PARAMS, "a list or null expected");
        return false;
    }
    *set = json_object();
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *entry = json_array_get(list, i);
        const char *name = json_string_value(entry);
        const uint32_t client = of_clients ? client_of(asking->config, entry) : 0;
        if (of_clients ? !client : !row_named(asking->config->events, name)) {
            fail_for_lack_of(asking->request, of_clients ? "client" : "event", entry);
            return false;
        }
        json_object_set_new(*set, of_clients ? key_of(client).text : name, json_true());
    }
    return true;
}

// ---- The socket's own methods

static void subscribe(const asking_t *asking)
{
    lf_control_connection_t *connection = asking->connection;
    json_t *events = NULL, *clients = NULL;
    if (!read_set(asking, json_array_get(asking->arguments, 0), false, &events) ||
        !read_set(asking, json_array_get(asking->arguments, 1), true, &clients)) {
        json_decref(events);
        json_decref(clients);
        return;
    }
    if (asking->client && !clients)
        clients = json_pack("{sb}", key_of(asking->client).text, true);
    json_decref(connection->events);
    json_decref(connection->clients);
    connection->events = events;
    connection->clients = clients;
    lf_control_tell_pilots(connection->control);
    lf_rpc_succeed(asking->request, "true");
}

static void list_methods(const asking_t *asking)
{
    const json_t *name = json_array_get(asking->arguments, 0);
    json_t *row = row_named(asking->config->methods, json_string_value(name));
    if (name && !row)
        fail_for_lack_of(asking->request, "call", name);
    else
        lf_rpc_succeed_with(asking->request, json_incref(row ? row : asking->config->methods));
}

static void list_events(const asking_t *asking)
{
    lf_rpc_succeed_with(asking->request, json_incref(asking->config->events));
}

static void attach(const asking_t *asking)
{
    const lf_control_config_t *config = asking->config;
    if (!json_is_object(config->attachment)) {
        lf_rpc_fail(asking->request, LF_RPC_FAILED, "%s", json_string_value(config->attachment));
        return;
    }
    const uint32_t client = LF_MAX(asking->client, 1);
    json_t *answer = json_copy(config->attachment),
           *name = json_array_get(config->names, client - 1);
    json_object_set_new(answer, "client", json_integer(client));
    if (name)
        json_object_set(answer, "name", name);
    json_object_set_new(answer, "now_ns",
                        json_integer((json_int_t)lf_actor_now(asking->connection->control->actor)));
    lf_rpc_succeed_with(asking->request, answer);
}

// JSON-RPC keeps names that begin with "rpc." for such methods, so no verb can clash.
static const struct {
    const char *name;
    size_t most_arguments;
    void (*run)(const asking_t *asking); // it answers the request
} own_methods[] = {
    {"rpc.methods", 1, list_methods},
    {"rpc.events", 0, list_events},
    {"rpc.subscribe", 2, subscribe},
    {"rpc.attach", 0, attach},
};

// False if there is none of that name.
static bool run_own(const asking_t *asking, const char *method)
{
    for (size_t i = 0; i < LF_COUNT(own_methods); i++) {
        if (strcmp(own_methods[i].name, method) != 0)
            continue;
        if (json_array_size(asking->arguments) > own_methods[i].most_arguments)
            lf_rpc_fail(asking->request, LF_RPC_INVALID_PARAMS, "too many arguments for %s",
                        method);
        else
            own_methods[i].run(asking);
        return true;
    }
    return false;
}

// ---- Verbs

static void call_verb(const asking_t *asking, const json_t *verb)
{
    lf_control_connection_t *connection = asking->connection;
    const lf_control_config_t *config = asking->config;
    // A guess could give away the wrong character's item.
    if (!asking->client && config->client_count > 1 &&
        json_is_true(json_object_get(verb, "needs_client"))) {
        lf_rpc_fail(asking->request, LF_RPC_INVALID_PARAMS,
                    "the run has %u clients, so %s must name one", config->client_count,
                    name_of(verb));
        return;
    }
    const lf_control_call_t call = {asking->request,
                                    json_is_true(json_object_get(verb, "takes_time"))};
    const uint32_t client = LF_MAX(asking->client, 1);
    char *arguments = asking->arguments ? lf_rpc_text(asking->arguments) : lf_strdup("[]");
    const Lf__ControlCall message = {.call = ++connection->control->last_call,
                                     .connection = connection->number,
                                     .slot = connection->slot,
                                     .verb = lf_unconst(name_of(verb)),
                                     .arguments = arguments};
    lf_map_put(&connection->calls, message.call, lf_copy(&call, sizeof call));
    connection->quick_calls += !call.takes_time;
    lf_send_control_call(connection->control->actor,
                         config->pilots[(client - 1) % config->pilot_count], client, &message);
    free(arguments);
}

// False if it has failed the request.
static bool read_params(asking_t *asking, const json_t *params)
{
    const json_t *client = json_object_get(params, "client");
    asking->arguments = json_is_array(params) ? params : json_object_get(params, "args");
    asking->client = client_of(asking->config, client);
    const size_t known = (client != NULL) + (asking->arguments != NULL);
    if (json_object_size(params) > known ||
        (asking->arguments && !json_is_array(asking->arguments)))
        lf_rpc_fail(asking->request, LF_RPC_INVALID_PARAMS,
                    "\"params\" takes only \"client\", and the list \"args\"");
    else if (client && !asking->client)
        fail_for_lack_of(asking->request, "client", client);
    else
        return true;
    return false;
}

void lf_control_handle(void *context, lf_rpc_request_t *request, const char *method, json_t *params)
{
    lf_control_connection_t *connection = context;
    asking_t asking = {connection, &connection->control->config, .request = request};
    if (!read_params(&asking, params))
        return;
    const json_t *verb = row_named(asking.config->methods, method);
    if (verb)
        call_verb(&asking, verb);
    else if (!run_own(&asking, method))
        lf_rpc_fail(request, LF_RPC_NO_SUCH_METHOD,
                    "there is no method \"%.100s\"; rpc.methods lists them", method);
}
