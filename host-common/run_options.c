#include "host-common/run_options.h"

#include "actor/udp.h"
#include "base/array.h"
#include "host-common/behaviours.h"

static bool spoils_the_link(const lf_run_options_t *options)
{
    return options->loss > 0 || options->latency_ms > 0 || options->rate_kbits > 0 ||
           options->outage_seconds > 0;
}

static bool shapes_the_run(const lf_run_options_t *options)
{
    return options->server || options->account || options->character || options->character_list ||
           options->password_file || options->play || options->record || options->script ||
           options->route || options->store || options->allowed || options->unattended ||
           options->tour || options->has_start || options->has_seconds || options->simulated ||
           spoils_the_link(options) || options->load_delay_ms > 0 || options->clients ||
           options->shards > 1 || options->join_rate > 0 || options->console ||
           options->behaviour || options->roster_path;
}

// Each of these gives NULL if the options agree with each other.

static const char *server_conflict(const lf_run_options_t *options)
{
    if (options->server && !lf_udp_is_address(options->server))
        return "--server takes " LF_UDP_ADDRESS_FORM;
    if (options->server && !options->account && !options->roster_path)
        return "--server needs --account";
    if (options->password_file && !options->server && !options->roster_path)
        return "--password-file is for a server; name it with --server";
    if (options->server && options->simulated)
        return "--sim has its own server, so it cannot go with --server";
    if (options->play && (options->server || options->tour || options->clients > 1))
        return "--play shows one recorded visit, so it cannot go with --server, --tour or "
               "--clients";
    if ((options->server || options->play) && options->has_start)
        return "--start is for the sandbox, which --server and --play replace";
    if (options->messages && (options->play || options->replay))
        return "--messages needs a server, so it cannot go with --play or --replay; decode lists "
               "a capture's messages";
    if (options->play && spoils_the_link(options))
        return "--play has no link to a server, so it cannot go with --loss, --latency, "
               "--bandwidth or --outage";
    if (options->outage_at > 0 && !(options->outage_seconds > 0))
        return "--outage-at needs --outage";
    return NULL;
}

static const char *task_conflict(const lf_run_options_t *options)
{
    if (options->route && (options->script || options->tour || options->play))
        return "--route steers the player, so it cannot go with --script, --tour or --play; a "
               "script can call bot.route()";
    if (options->character_list &&
        (options->character || options->tour || options->behaviour || options->play))
        return "--character-list enters no character, so it cannot go with --character, --tour, "
               "--behaviour or --play";
    if (options->script && options->tour)
        return "--tour is a script, so it cannot go with --script";
    if (options->behaviour && (options->script || options->tour))
        return "--behaviour is a script, so it cannot go with --script or --tour";
    if (options->behaviour && !lf_behaviour_find(options->behaviour, &(const char *){0}))
        return "--behaviour takes " LF_BEHAVIOUR_NAMES;
    if (!options->script && !options->behaviour && options->script_arguments.count)
        return "arguments are for a script; name it with --script";
    return NULL;
}

static const char *fleet_conflict(const lf_run_options_t *options)
{
    if (options->roster_path &&
        (options->account || options->character || options->character_list || options->script ||
         options->route || options->tour || options->behaviour || options->play ||
         options->clients || options->locust))
        return "--roster says who plays and what each does, so it cannot go with --account, "
               "--character, --character-list, --script, --route, --tour, --behaviour, --play, "
               "--clients or --locust";
    if (options->record && options->shards > 1)
        return "a recording holds one shard, so --record cannot go with --shards";
    if (options->simulated && options->shards > 1)
        return "--sim runs on one thread, so it cannot go with --shards";
    if (options->locust && !lf_udp_is_address(options->locust))
        return "--locust takes " LF_UDP_ADDRESS_FORM;
    if (options->locust && (options->simulated || options->replay || options->record ||
                            options->play || options->console || options->join_rate > 0))
        return "with --locust the master starts the clients, so it cannot go with --sim, --replay, "
               "--record, --play, --console or --join-rate";
    if (options->locust && options->account && !strstr(options->account, "%d"))
        return "with --locust, --account needs %d, which stands for each client's number";
    if (options->clients > 1 && options->account && !strstr(options->account, "%d"))
        return "with --clients, --account needs %d, which stands for each client's number";
    return NULL;
}

static bool does_more_than_watch(lf_run_options_t options)
{
    options.has_seconds = false;
    return shapes_the_run(&options) || options.replay || options.control || options.trace ||
           options.messages || options.no_reconnect;
}

static const char *conflict(const lf_run_options_t *options)
{
    if (options->attached_client && !options->attach)
        return "--client chooses among the clients of a run; name its socket with --attach";
    if (options->attach && does_more_than_watch(*options))
        return "--attach shows a run that is under way, so it goes only with --client, --dat, "
               "--seconds and the window's own options";
    if (options->replay && shapes_the_run(options))
        return "--replay takes the whole run from its file, so it goes only with --dat and with "
               "options for output";
    if (options->control && (options->simulated || options->replay))
        return "--control works in real time, so it cannot go with --sim or --replay";
    if (options->control && options->locust)
        return "with --locust the master starts the clients, so it cannot go with --control";
    if (options->record_private && !options->record)
        return "--record-private is for a recording; name it with --record";
    const char *found = server_conflict(options);
    if (!found)
        found = task_conflict(options);
    return found ? found : fleet_conflict(options);
}

bool lf_run_options_parse(lf_run_options_t *options, const lf_usage_t *usage, int argc, char **argv,
                          int *exit_code)
{
    const char *start = NULL, *allow = NULL;
    const lf_option_t shared[] = {
        {"dat", "DIR",
         "the game's DAT files (default: the demo world; with --server, any installed)",
         .text = &options->dat},
        {"server", "HOST[:PORT]", "a server (default: the sandbox, in this process)",
         .text = &options->server},
        {"account", "NAME", "the account; its password is in LANDFALL_PASSWORD, or asked for",
         .text = &options->account},
        {"password-file", "FILE", "read the password from the file's first line",
         .text = &options->password_file, .file = LF_FILE_READ},
        {"character", "NAME", "the character (default: the last played, or a new one)",
         .text = &options->character},
        {"character-list", NULL,
         "start at the character list, with no character entered or created",
         .flag = &options->character_list},
        {"start", "LOC", "where the sandbox first puts the player: /loc text or map coordinates",
         .text = &start},
        {"script", "FILE", "a Lua script, with the arguments after --; log off when it returns",
         .text = &options->script, .file = LF_FILE_READ},
        {"route", "FILE.nav", "walk a Virindi Tank route; log off if it ends",
         .text = &options->route, .file = LF_FILE_READ},
        {"allow", "LIST", "what a route may do that cannot be undone: " LF_LEAVE_NAMES,
         .text = &allow},
        {"control", "SOCKET", "take calls and give events on this Unix socket, as JSON-RPC",
         .text = &options->control},
        {"store", "FILE",
         "where bot.store is kept (default: in ~/.local/share; with the sandbox, in memory)",
         .text = &options->store, .file = LF_FILE_READ},
        {"tour", NULL, "play the built-in tour", .flag = &options->tour},
        {"seconds", "N", "log off this long after entering the world", .number = &options->seconds,
         .given = &options->has_seconds},
        {"no-reconnect", NULL, "end the run when the connection is lost, rather than log in again",
         .flag = &options->no_reconnect},
        {"unattended", NULL,
         "wait for a server that is not up yet, and give up an account that is in use",
         .flag = &options->unattended},
        {"quiet", NULL, "print only the script's output and errors", .flag = &options->quiet},
        {"trace", "FILE", "write the placement trace", .text = &options->trace,
         .file = LF_FILE_WRITTEN},
        {"messages", "FILE", "write the server's game messages, as JSON lines",
         .text = &options->messages, .file = LF_FILE_WRITTEN},
        {"play", "CAPTURE", "play the server's side of a pcap or pcapng file, in place of a server",
         .text = &options->play, .file = LF_FILE_READ},
        {"record", "FILE", "write a recording of the run, as for a bug report",
         .text = &options->record, .file = LF_FILE_WRITTEN},
        {"record-private", NULL, "let the recording hold tells and private channels too",
         .flag = &options->record_private},
        {"replay", "FILE", "run a recording again, and say where it goes otherwise",
         .text = &options->replay, .file = LF_FILE_READ},
        {"sim", "SEED", "run on one thread and a virtual clock; one seed gives one run",
         .integer = &options->seed, .given = &options->simulated},
        {"loss", "P", "the chance, 0 to 1, of losing each datagram to or from the server",
         .number = &options->loss, .max = 1},
        {"latency", "MS", "a delay on each datagram to or from the server",
         .number = &options->latency_ms, .max = LF_RUN_MAX_DELAY_MS},
        {"bandwidth", "KBITS", "limit each client's link to this many kilobits a second, each way",
         .number = &options->rate_kbits, .max = LF_RUN_MAX_KBITS},
        {"outage", "SECONDS", "cut the link to the server once, for this long",
         .number = &options->outage_seconds},
        {"outage-at", "SECONDS", "when the outage begins (default: at the start)",
         .number = &options->outage_at},
        {"load-delay", "MS", "a delay on every landblock that placement asks for",
         .number = &options->load_delay_ms, .max = LF_RUN_MAX_DELAY_MS},
    };
    LF_ARRAY(lf_option_t) all = {0};
    for (size_t i = 0; i < LF_COUNT(shared) + usage->option_count; i++)
        LF_ARRAY_PUSH(&all,
                      i < LF_COUNT(shared) ? shared[i] : usage->options[i - LF_COUNT(shared)]);
    lf_usage_t whole = *usage;
    whole.options = all.items;
    whole.option_count = all.count;
    whole.max_operands = SIZE_MAX;
    const bool parsed = lf_options_parse(&whole, argc, argv, &options->script_arguments, exit_code);
    LF_ARRAY_FREE(&all);
    if (!parsed)
        return false;

    lf_error_t error;
    options->has_start = start != NULL;
    if (start && lf_loc_parse(start, 0, &options->start, &error) != LF_OK)
        *exit_code = lf_usage_error(usage->command, "--start: %s", error.text);
    else if (allow && !lf_leave_parse(allow, &options->allowed))
        *exit_code = lf_usage_error(usage->command,
                                    "--allow takes any of " LF_LEAVE_NAMES ", not '%s'", allow);
    else if (conflict(options))
        *exit_code = lf_usage_error(usage->command, "%s", conflict(options));
    options->simulated |= options->replay != NULL;
    return *exit_code == LF_EXIT_OK;
}
