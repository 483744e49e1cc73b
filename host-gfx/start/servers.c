#include "host-gfx/start/servers.h"

#include <libgen.h>
#include <strings.h>

#include "base/destination.h"
#include "base/file.h"
#include "base/json.h"
#include "base/text.h"

bool lf_saved_server_is(const lf_saved_server_t *one, const lf_saved_server_t *other)
{
    return strcasecmp(one->address, other->address) == 0 &&
           strcasecmp(one->account, other->account) == 0;
}

// ---- Reading

static bool keep_text(char *field, size_t capacity, const char *text)
{
    return (size_t)snprintf(field, capacity, "%s", text) < capacity;
}

static lf_status_t read_server(json_t *value, lf_saved_server_t *server, lf_error_t *error)
{
    const char *address, *account, *dat = "";
    int remembers = false;
    json_error_t cause;
    if (json_unpack_ex(value, &cause, JSON_STRICT, "{ss ss s?s s?b}", "address", &address,
                       "account", &account, "dat", &dat, "remember_password", &remembers) != 0)
        return lf_fail(error, LF_INVALID, "%s", cause.text);
    server->remembers_password = remembers;
    if (!keep_text(server->address, sizeof server->address, address) ||
        !keep_text(server->account, sizeof server->account, account) ||
        !keep_text(server->dat, sizeof server->dat, dat))
        return lf_fail(error, LF_TOO_LARGE, "its address, account or folder is too long");
    return LF_OK;
}

static lf_status_t read_servers(json_t *root, lf_saved_servers_t *servers, lf_error_t *error)
{
    const json_t *version = json_object_get(root, "version");
    const json_t *list = json_object_get(root, "servers");
    if (json_integer_value(version) > LF_SERVERS_VERSION)
        return lf_fail(error, LF_UNSUPPORTED, "it was written by a later release of Landfall");
    if (json_integer_value(version) != LF_SERVERS_VERSION || !json_is_array(list))
        return lf_fail(error, LF_INVALID, "it needs \"version\": 1 and a list of \"servers\"");
    if (json_array_size(list) > LF_SERVERS_MAX_COUNT)
        return lf_fail(error, LF_TOO_LARGE, "it has over %d servers", LF_SERVERS_MAX_COUNT);
    for (size_t i = 0; i < json_array_size(list); i++) {
        lf_saved_server_t server = {0};
        const lf_status_t status = read_server(json_array_get(list, i), &server, error);
        if (status != LF_OK) {
            lf_error_prefix(error, "server %zu", i + 1);
            return status;
        }
        LF_ARRAY_PUSH(servers, server);
    }
    return LF_OK;
}

static lf_status_t parse(const char *text, lf_saved_servers_t *servers, lf_error_t *error)
{
    if (!text[strspn(text, LF_BLANKS "\n")])
        return LF_OK;
    json_error_t cause;
    json_t *root = json_loads(text, JSON_REJECT_DUPLICATES, &cause);
    // Jansson would quote the text, where somebody may have put a password after all.
    const lf_status_t status = root ? read_servers(root, servers, error)
                                    : lf_fail(error, LF_INVALID, "line %d is not JSON", cause.line);
    json_decref(root);
    return status;
}

lf_status_t lf_servers_load(const char *path, lf_saved_servers_t *servers, lf_error_t *error)
{
    lf_saved_servers_t found = {0};
    char *text;
    lf_status_t status = lf_file_read_text(path, LF_SERVERS_MAX_BYTES, &text, error);
    if (status == LF_OK) {
        status = parse(text, &found, error);
        if (status != LF_OK)
            lf_error_prefix(error, "%s", path);
        free(text);
    }
    if (status != LF_OK && status != LF_NOT_FOUND) {
        LF_ARRAY_FREE(&found);
        return status;
    }
    LF_ARRAY_FREE(servers);
    *servers = found;
    return LF_OK;
}

// ---- Writing

// NULL if JSON cannot hold its text.
static json_t *server_json(const lf_saved_server_t *server)
{
    return json_pack("{ss ss ss* sb}", "address", server->address, "account", server->account,
                     "dat", server->dat[0] ? server->dat : NULL, "remember_password",
                     server->remembers_password);
}

static lf_status_t save(const char *path, const lf_saved_servers_t *servers, lf_error_t *error)
{
    json_t *list = json_array();
    LF_ARRAY_EACH (const lf_saved_server_t, server, servers)
        json_array_append_new(list, server_json(server));
    json_t *root = json_pack("{si so}", "version", LF_SERVERS_VERSION, "servers", list);
    char *json = json_dumps(root, JSON_INDENT(2)), *text = lf_format("%s\n", json);
    char *folder = lf_strdup(path);
    lf_status_t status = lf_folder_make(dirname(folder), error);
    if (status == LF_OK)
        status = lf_destination_save(path, LF_DESTINATION_PRIVATE | LF_DESTINATION_INPUT, text,
                                     strlen(text), error);
    free(folder);
    free(text);
    free(json);
    json_decref(root);
    return status;
}

static bool is_utf8(const char *text)
{
    char *valid = lf_text_valid(text);
    const bool is_same = strcmp(valid, text) == 0;
    free(valid);
    return is_same;
}

lf_status_t lf_servers_change(const char *path, const lf_saved_server_t *dropped,
                              const lf_saved_server_t *kept, lf_saved_servers_t *servers,
                              lf_error_t *error)
{
    if (kept && !(is_utf8(kept->address) && is_utf8(kept->account) && is_utf8(kept->dat)))
        return lf_fail(error, LF_INVALID, "its address, account or folder is not UTF-8");
    lf_saved_servers_t stored = {0}, changed = {0};
    lf_status_t status = lf_servers_load(path, &stored, error);
    if (kept)
        LF_ARRAY_PUSH(&changed, *kept);
    LF_ARRAY_EACH (const lf_saved_server_t, server, &stored) {
        if (!(dropped && lf_saved_server_is(server, dropped)) &&
            !(kept && lf_saved_server_is(server, kept)))
            LF_ARRAY_PUSH(&changed, *server);
    }
    LF_ARRAY_FREE(&stored);
    if (status == LF_OK && changed.count > LF_SERVERS_MAX_COUNT)
        status = lf_fail(error, LF_TOO_LARGE, "%d servers are saved already; forget one",
                         LF_SERVERS_MAX_COUNT);
    if (status == LF_OK)
        status = save(path, &changed, error);
    LF_ARRAY_FREE(status == LF_OK ? servers : &changed);
    if (status == LF_OK)
        *servers = changed;
    return status;
}
