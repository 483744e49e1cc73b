#include "host-common/members.h"

#include <strings.h>

#include "base/file.h"
#include "host-common/password.h"
#include "pilot/pilot.h"
#include "session/credentials.h"
#include "wire/transport.h"

typedef struct opening {
    lf_members_t *members;
    const lf_run_options_t *options;
    const lf_roster_client_t *entries;
    char *shared_password; // of --password-file or LANDFALL_PASSWORD, once one has needed it
    lf_error_t *error;
} opening_t;

static lf_status_t blame(const opening_t *opening, int line, lf_status_t status)
{
    return lf_roster_file_blame(opening->options->roster, line, status, opening->error);
}

static const char *server_of(const lf_run_options_t *options, const lf_roster_client_t *entry)
{
    if (options->simulated)
        return NULL;
    return entry->server.text ? entry->server.text : options->server;
}

bool lf_members_have_servers(const lf_run_options_t *options)
{
    bool found = false;
    LF_ARRAY_EACH (const lf_roster_client_t, entry, &options->roster->entries)
        found |= server_of(options, entry) != NULL;
    return found;
}

lf_status_t lf_members_choose(lf_roster_file_t *roster, lf_run_options_t *options,
                              lf_error_t *error)
{
    options->roster = roster;
    const bool has_servers = lf_members_have_servers(options);
    bool any_starts = false;
    for (size_t i = roster->entries.count; i-- > 0;) {
        if (has_servers && roster->entries.items[i].start == LF_ROSTER_ONLY_IN_SANDBOX)
            LF_ARRAY_REMOVE(&roster->entries, i, 1);
        else
            any_starts |= roster->entries.items[i].start != LF_ROSTER_WAITS;
    }
    options->clients = roster->entries.count;
    return any_starts ? LF_OK : lf_fail(error, LF_INVALID, "%s: no client starts", roster->path);
}

static bool is_same(const char *one, const char *other)
{
    return one && other ? strcasecmp(one, other) == 0 : one == other;
}

static lf_status_t read_script(const opening_t *opening, size_t index)
{
    const lf_roster_client_t *entry = &opening->entries[index];
    if (!entry->script.text)
        return LF_OK;
    char *text = NULL;
    lf_status_t status =
        lf_file_read_text(entry->script.text, LF_SCRIPT_MAX_BYTES, &text, opening->error);
    LF_ARRAY_PUSH(&opening->members->texts, text);
    const lf_script_source_t script = {entry->script.text, text, entry->arguments,
                                       entry->argument_count};
    opening->members->members[index].script = script;
    if (status == LF_OK)
        status = lf_pilot_check(&(lf_pilot_config_t){.script = script}, opening->error);
    return blame(opening, entry->script.line, status);
}

// Two clients with one account would throw each other out for ever.
static lf_status_t choose_account(const opening_t *opening, size_t index)
{
    const lf_roster_client_t *entry = &opening->entries[index];
    lf_session_login_t *login = &opening->members->logins[index];
    const char *server = entry->server.text ? entry->server.text : opening->options->server;
    login->account = entry->account.text;
    for (const lf_roster_client_t *other = opening->entries; other < entry; other++) {
        if (!is_same(other->account.text, entry->account.text))
            continue;
        if (!is_same(other->server.text ? other->server.text : opening->options->server, server)) {
            if (opening->options->simulated) // One sandbox stands for both servers.
                login->account = entry->name.text;
        } else if (other->start != LF_ROSTER_WAITS && entry->start != LF_ROSTER_WAITS) {
            return blame(opening, entry->account.line,
                         lf_fail(opening->error, LF_INVALID,
                                 "[%s] has this account too, and only one can play at a time: "
                                 "give the other 'start = no'",
                                 other->name.text));
        }
    }
    return LF_OK;
}

static lf_status_t find_server(const opening_t *opening, size_t index)
{
    lf_members_t *all = opening->members;
    const lf_roster_client_t *entry = &opening->entries[index];
    const char *server = all->members[index].server;
    if (!server)
        return blame(opening, entry->name.line,
                     lf_fail(opening->error, LF_INVALID, "[%s] has no server, though others have",
                             entry->name.text));
    for (size_t i = 0; i < index; i++) {
        if (is_same(all->members[i].server, server)) {
            all->logins[index].resolver = all->logins[i].resolver;
            return LF_OK;
        }
    }
    lf_resolver_t *resolver = NULL;
    const lf_status_t status =
        lf_resolver_open(server, LF_DEFAULT_PORT, lf_udp_resolve_all, opening->options->unattended,
                         &resolver, opening->error);
    LF_ARRAY_PUSH(&all->resolvers, resolver);
    all->logins[index].resolver = resolver;
    return entry->server.text ? blame(opening, entry->server.line, status) : status;
}

// A password that is asked for is that of one account, and is sent to no other.
static lf_status_t read_password(opening_t *opening, size_t index)
{
    const lf_roster_client_t *entry = &opening->entries[index];
    const char *own_file = entry->password_file.text,
               *shared_file = opening->options->password_file;
    const bool is_shared = !own_file && (shared_file || lf_password_is_in_environment());
    char *password = is_shared ? opening->shared_password : NULL;
    lf_status_t status = LF_OK;
    if (!password) {
        status = lf_password_read(own_file ? own_file : shared_file, entry->account.text, &password,
                                  opening->error);
        LF_ARRAY_PUSH(&opening->members->texts, password);
    }
    if (is_shared)
        opening->shared_password = password;
    opening->members->logins[index].password = password;
    if (status != LF_OK && !own_file && !shared_file)
        lf_error_set(opening->error, "[%s] has no password: give it a password_file",
                     entry->name.text);
    return blame(opening, own_file ? entry->password_file.line : entry->name.line, status);
}

static lf_status_t check_credentials(const opening_t *opening, size_t index)
{
    const lf_roster_client_t *entry = &opening->entries[index];
    const lf_session_login_t *login = &opening->members->logins[index];
    const struct {
        const char *character, *password;
        int line;
    } steps[] = {
        {NULL, "-", entry->account.line},
        {login->character, "-", entry->character.line},
        {NULL, login->password,
         entry->password_file.text ? entry->password_file.line : entry->name.line},
    };
    lf_status_t status = LF_OK;
    for (size_t i = 0; i < LF_COUNT(steps) && status == LF_OK; i++)
        status = blame(opening, steps[i].line,
                       lf_credentials_check(login->account, steps[i].character, steps[i].password,
                                            opening->error));
    return status;
}

static lf_status_t open_member(opening_t *opening, size_t index, bool has_servers)
{
    const lf_roster_client_t *entry = &opening->entries[index];
    opening->members->members[index] = (lf_member_t){.name = entry->name.text,
                                                     .server = server_of(opening->options, entry),
                                                     .waits = entry->start == LF_ROSTER_WAITS};
    opening->members->logins[index] =
        (lf_session_login_t){.password = "sandbox", .character = entry->character.text};
    lf_status_t status = read_script(opening, index);
    if (status == LF_OK)
        status = choose_account(opening, index);
    if (status == LF_OK && has_servers)
        status = find_server(opening, index);
    if (status == LF_OK && has_servers)
        status = read_password(opening, index);
    return status == LF_OK ? check_credentials(opening, index) : status;
}

lf_status_t lf_members_open(lf_members_t *members, const lf_run_options_t *options,
                            lf_error_t *error)
{
    const size_t count = options->roster->entries.count;
    *members = (lf_members_t){.members = lf_alloc_array(count, sizeof *members->members),
                              .logins = lf_alloc_array(count, sizeof *members->logins)};
    opening_t opening = {members, options, options->roster->entries.items, .error = error};
    const bool has_servers = lf_members_have_servers(options);
    lf_status_t status = LF_OK;
    for (size_t i = 0; i < count && status == LF_OK; i++)
        status = open_member(&opening, i, has_servers);
    return status;
}

void lf_members_close(lf_members_t *members)
{
    LF_ARRAY_EACH (char *, text, &members->texts) {
        if (*text)
            explicit_bzero(*text, strlen(*text));
        free(*text);
    }
    LF_ARRAY_EACH (lf_resolver_t *, resolver, &members->resolvers)
        lf_resolver_close(*resolver);
    LF_ARRAY_FREE(&members->texts);
    LF_ARRAY_FREE(&members->resolvers);
    free(members->members);
    free(members->logins);
}
