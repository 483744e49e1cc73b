// landfall-headless call: one call on a run's control socket, or its events as they come.
#include "base/log.h"
#include "base/text.h"
#include "host-headless/commands.h"
#include "rpc/caller.h"
#include "rpc/server.h"

enum {
    EXIT_NO_ANSWER = 3,
};

typedef struct order {
    const char *client, *follow;
    uint64_t count; // of events; 0 for no limit
    const char *method;
    char **arguments;
    size_t argument_count;
} order_t;

static void print(json_t *value)
{
    char *text = lf_rpc_text(value);
    puts(text);
    free(text);
    json_decref(value);
}

static json_t *json_or_text(const char *word)
{
    json_t *json = json_loads(word, JSON_DECODE_ANY, NULL);
    return json ? json : lf_json_text(word);
}

// Takes over the arguments.
static json_t *params_of(const char *client, json_t *arguments)
{
    return json_pack("{so* so}", "client", client ? json_or_text(client) : NULL, "args", arguments);
}

// `events` is taken over, and may be null.
static lf_status_t subscribe(lf_rpc_caller_t *caller, const char *client, json_t *events,
                             lf_error_t *error)
{
    json_t *result = NULL;
    const lf_status_t status = lf_rpc_call(
        caller, "rpc.subscribe", params_of(client, json_pack("[o]", events)), &result, error);
    json_decref(result);
    return status;
}

// ---- Calling

static bool is_text(const json_t *parameter)
{
    const char *type = json_string_value(json_object_get(parameter, "type"));
    return type && strcmp(type, "text") == 0 &&
           !json_is_true(json_object_get(parameter, "by_name"));
}

// A word for a parameter that takes text is that text, even if it looks like JSON.
static lf_status_t read_arguments(lf_rpc_caller_t *caller, const order_t *order, json_t **arguments,
                                  lf_error_t *error)
{
    json_t *method = NULL;
    const lf_status_t status = lf_rpc_call(
        caller, "rpc.methods", json_pack("[o]", lf_json_text(order->method)), &method, error);
    if (status != LF_OK && caller->code != LF_RPC_INVALID_PARAMS) // which means that it is no verb
        return status;
    const json_t *parameters = json_object_get(method, "parameters");
    *arguments = json_array();
    for (size_t i = 0; i < order->argument_count; i++) {
        const char *word = order->arguments[i];
        json_array_append_new(*arguments, is_text(json_array_get(parameters, i))
                                              ? lf_json_text(word)
                                              : json_or_text(word));
    }
    json_decref(method);
    return LF_OK;
}

static lf_status_t call(lf_rpc_caller_t *caller, const order_t *order, lf_error_t *error)
{
    json_t *arguments = NULL, *result = NULL;
    lf_status_t status = subscribe(caller, NULL, json_array(), error);
    if (status == LF_OK)
        status = read_arguments(caller, order, &arguments, error);
    if (status == LF_OK)
        status =
            lf_rpc_call(caller, order->method, params_of(order->client, arguments), &result, error);
    if (status == LF_OK || caller->code == LF_RPC_FAILED)
        print(result ? result : json_false());
    return status;
}

// ---- Following

static json_t *events_named(const char *list)
{
    if (strcmp(list, "all") == 0)
        return json_null();
    json_t *names = json_array();
    char *copy = lf_strdup(list);
    for (char *rest = copy, *name; (name = strsep(&rest, ","));)
        json_array_append_new(names, lf_json_text(lf_text_trim(name)));
    free(copy);
    return names;
}

// As `run --json` has it. Takes over the notification.
static void print_event(json_t *notification)
{
    json_t *fields = json_object_get(notification, "params");
    json_t *line = json_pack("{sO* sO* sO*}", "t", json_object_get(fields, "t"), "client",
                             json_object_get(fields, "client"), "event",
                             json_object_get(notification, "method"));
    json_object_update_missing(line, fields);
    print(line);
    json_decref(notification);
}

static lf_status_t follow(lf_rpc_caller_t *caller, const order_t *order, lf_error_t *error)
{
    lf_status_t status = subscribe(caller, order->client, events_named(order->follow), error);
    if (status != LF_OK)
        return status;
    lf_log("following %s", order->follow); // From here on none is missed.
    for (uint64_t count = 0; (!order->count || count < order->count) && !ferror(stdout); count++) {
        json_t *notification;
        status = lf_rpc_read(caller, &notification, error);
        if (status != LF_OK)
            return status;
        print_event(notification);
        fflush(stdout);
    }
    return LF_OK;
}

static int carry_out(const char *path, const order_t *order, uint64_t limit_ns)
{
    lf_rpc_caller_t caller;
    lf_error_t error;
    lf_status_t status = lf_rpc_caller_open(&caller, path, limit_ns, &error);
    if (status == LF_OK)
        status = order->follow ? follow(&caller, order, &error) : call(&caller, order, &error);
    lf_rpc_caller_close(&caller);
    if (status == LF_OK)
        return LF_EXIT_OK;
    lf_log_error("%s", error.text);
    if (!caller.code)
        return EXIT_NO_ANSWER;
    return caller.code == LF_RPC_FAILED || caller.code == LF_RPC_TOO_MUCH ? LF_EXIT_FAILURE
                                                                          : LF_EXIT_USAGE;
}

int lf_command_call(int argc, char **argv)
{
    order_t order = {0};
    double seconds = 0;
    const lf_option_t options[] = {
        {"client", "CLIENT", "a number, or a name in the roster (default: the only one)",
         .text = &order.client},
        {"follow", "EVENTS", "print these events as they come: names between commas, or all",
         .text = &order.follow},
        {"count", "N", "end after N events", .integer = &order.count, .min = 1},
        {"timeout", "SECONDS", "give up after this long; a call that was made goes on",
         .number = &seconds, .min = 0.001},
    };
    const lf_usage_t usage = {
        .command = "landfall-headless call",
        .synopsis = "SOCKET [OPTION...] [--] [METHOD [ARGUMENT...]]",
        .about =
            "Makes a call on a run that has --control SOCKET, and prints its result as JSON.\n"
            "An argument is JSON, or else text; where text is expected it is always text.\n"
            "The exit code is 1 if the call gave false, 2 if it was wrong, and 3 if no answer\n"
            "came, or if the events ended.",
        .examples = "  landfall-headless call bots.sock clients\n"
                    "  landfall-headless call bots.sock rpc.methods\n"
                    "  landfall-headless call bots.sock --client mule -- say 'Hello there'\n"
                    "  landfall-headless call bots.sock --follow chat,tell\n",
        .options = options,
        .option_count = LF_COUNT(options),
        .min_operands = 1,
        .max_operands = SIZE_MAX,
    };
    lf_operands_t operands;
    int exit_code;
    if (!lf_options_parse(&usage, argc, argv, &operands, &exit_code))
        return exit_code;
    if ((operands.count > 1) == (order.follow != NULL))
        return lf_usage_error(usage.command, "give either a METHOD or --follow");
    if (order.count && !order.follow)
        return lf_usage_error(usage.command, "--count is for --follow");
    if (!order.follow) {
        order.method = operands.items[1];
        order.arguments = operands.items + 2;
        order.argument_count = operands.count - 2;
    }
    return carry_out(operands.items[0], &order, seconds > 0 ? lf_duration(seconds) : LF_NEVER);
}
