// Listing, starting and stopping the run's clients, and reloading their scripts. The client that
// asks reads and checks the script, so these verbs take no time, and one that has stopped can ask.
#include <sys/stat.h>

#include "base/file.h"
#include "pilot/events.h"
#include "pilot/features/movement.h"
#include "pilot/features/navigation.h"
#include "pilot/features/scripting/scripting.h"
#include "pilot/login.h"
#include "pilot/peers.h"
#include "script/script.h"

enum {
    CLIENT_ENDED,
    RELOADED,
};

static const lf_event_type_t events[] = {
    [CLIENT_ENDED] = {"client_ended", {"name", "error"}, LF_LEVEL_SILENT, .for_scripts = true},
    [RELOADED] = {.name = "reloaded", {"file"}, LF_LEVEL_NOTICE, "{file} is reloaded"},
};

// ---- Listing

static lf_result_t list(lf_call_t *call)
{
    static const char *const words[] = {
        [LF_STANDING_STARTING] = "starting",
        [LF_STANDING_PLAYING] = "playing",
        [LF_STANDING_AT_LIST] = "at the character list",
        [LF_STANDING_CUT_OFF] = "disconnected",
        [LF_STANDING_STOPPING] = "stopping",
        [LF_STANDING_STOPPED] = "stopped",
        [LF_STANDING_FAILED] = "failed",
    };
    const lf_bot_t *bot = call->bot;
    lf_peers_publish(bot);
    lf_value_t *clients = LF_ARENA_NEW(&call->arena, lf_value_t, lf_peers_count(bot));
    for (uint32_t client = 1; client <= lf_peers_count(bot); client++) {
        const lf_value_t name = lf_text_copy(&call->arena, lf_peers_name(bot, client).text);
        const char *status = words[atomic_load(&lf_peers_entry(bot, client)->standing)];
        clients[client - 1] = LF_RECORD(&call->arena, {"client", lf_integer(client)},
                                        {"name", name}, {"status", lf_text(status)});
    }
    return lf_result_value(lf_list(clients, lf_peers_count(bot)));
}

static void show_list(lf_bot_t *bot, lf_value_t clients)
{
    for (uint32_t i = 0; i < clients.count; i++)
        lf_bot_print(bot, "%u %s: %s", i + 1, lf_value_field(clients.items[i], "name").text,
                     lf_value_field(clients.items[i], "status").text);
}

// ---- Asking

// NULL if it has no script, or one that is built in.
static const char *script_path_of(const lf_pilot_config_t *config, uint32_t client)
{
    if (config->members)
        return config->members[client - 1].script.path;
    return config->has_script_file ? config->script.path : NULL;
}

static lf_status_t read_script(const char *path, char **text, lf_error_t *error)
{
    struct stat facts;
    if (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode))
        return lf_fail(error, LF_INVALID, "%s is not a regular file", path); // A pipe could block.
    const lf_status_t status = lf_file_read_text(path, LF_SCRIPT_MAX_BYTES, text, error);
    return status == LF_OK ? lf_script_check(&(lf_script_source_t){path, .text = *text}, error)
                           : status;
}

// So that a value which is sent right after the order waits for the client.
static void prepare_start(const lf_bot_t *bot, uint32_t client)
{
    lf_directory_entry_t *entry = lf_peers_entry(bot, client);
    lf_standing_t standing = entry->standing;
    if (standing >= LF_STANDING_STOPPING)
        atomic_compare_exchange_strong(&entry->standing, &standing, LF_STANDING_STARTING);
    lf_pilot_hold_run(bot->pilot);
}

enum {
    STOPS = 1,
    STARTS = 2,
    RELOADS = 4,
};

static lf_result_t order(lf_call_t *call)
{
    lf_bot_t *bot = call->bot;
    const uint32_t does = call->verb->detail;
    uint32_t client;
    lf_error_t error;
    if (lf_peers_find(bot, &call->arguments[0], &client, &error) != LF_OK)
        return lf_verb_fail(call, &error);
    const char *path = does == STOPS ? NULL : script_path_of(&bot->pilot->config, client);
    if (does == RELOADS && !path)
        return lf_result_verdict("that client has no script file");
    char *text = NULL;
    const lf_status_t status = path ? read_script(path, &text, &error) : LF_OK;
    bot->requests++;
    if (status == LF_OK && does & STARTS)
        prepare_start(bot, client);
    if (status == LF_OK && does & STOPS)
        lf_peers_send(bot, client, lf_peer_message(LF__PEER_MESSAGE__KIND__STOP, NULL));
    if (status == LF_OK && does != STOPS)
        lf_peers_send(bot, client,
                      lf_peer_message(does == RELOADS ? LF__PEER_MESSAGE__KIND__RELOAD
                                                      : LF__PEER_MESSAGE__KIND__START,
                                      text));
    free(text);
    return status == LF_OK ? LF_SUCCESS : lf_verb_fail(call, &error);
}

#define ORDER(verb_name, names, usage, help, does)                                                 \
    {                                                                                              \
        .name = (verb_name),                                                                       \
        .parameters = {{"client", LF_PARAMETER_RECIPIENT, .optional = (does) == RELOADS}},         \
        .command = {names, usage, help, .users_only = true, .works_offline = true}, .run = order,  \
        .detail = (does), .is_for_the_run = true                                                   \
    }

static const lf_verb_t verbs[] = {
    {.name = "clients",
     .command = {"clients", "", "list this run's clients", .show = show_list,
                 .works_offline = true},
     .run = list,
     .is_for_the_run = true},
    ORDER("start_client", "client start", "CLIENT", "log a client in", STARTS),
    ORDER("stop_client", "client stop", "CLIENT", "log a client off", STOPS),
    ORDER("restart_client", "client restart", "CLIENT", "log a client off and in", STOPS | STARTS),
    ORDER("reload", "reload,client reload", "[CLIENT]", "read a script again, and begin it anew",
          RELOADS),
};

// ---- Being asked

static void take_script(lf_bot_t *bot, const char *text)
{
    if (!text)
        return;
    free(bot->reloaded_text);
    bot->script.text = bot->reloaded_text = lf_strdup(text);
}

static void start(lf_bot_t *bot, const char *text)
{
    if (bot->stage >= LF_BOT_LEAVING && !bot->pilot->is_quitting) {
        take_script(bot, text);
        if (bot->stage == LF_BOT_GONE)
            lf_bot_start(bot, 0);
        else
            bot->restarts = true;
    }
    lf_peers_publish(bot);
    lf_pilot_release_run(bot->pilot);
}

static void reload(lf_bot_t *bot, const char *text)
{
    take_script(bot, text);
    if (!bot->has_begun || bot->stage >= LF_BOT_LEAVING)
        return;
    lf_scripting_close(bot);
    lf_bot_stop_everything(bot);
    lf_bot_stop_what_is_aside(bot);
    lf_movement_cancel_aside(bot);
    LF_RAISE(bot, &events[RELOADED], lf_text(bot->script.path));
    lf_scripting_begin_again(bot);
}

static bool receive(void *context, const lf_message_t *received)
{
    lf_bot_t *bot = context;
    const Lf__PeerMessage *message = lf_as_peer_message(received);
    if (!message || message->kind < LF__PEER_MESSAGE__KIND__START)
        return false;
    const char *text = lf_peer_message_text(message);
    if (message->kind == LF__PEER_MESSAGE__KIND__START) {
        start(bot, text);
    } else if (message->kind == LF__PEER_MESSAGE__KIND__STOP) {
        bot->restarts = false;
        lf_bot_log_off(bot);
    } else if (message->kind == LF__PEER_MESSAGE__KIND__RELOAD) {
        reload(bot, text);
    } else if (bot->stage < LF_BOT_LEAVING) {
        const lf_peer_name_t name = lf_peers_name(bot, message->sender);
        LF_RAISE(bot, &events[CLIENT_ENDED], lf_text(name.text), lf_text(text));
    }
    return true;
}

const lf_feature_t lf_clients_feature = {
    .verbs = LF_ROWS(verbs), .events = LF_ROWS(events), .receive = receive};
