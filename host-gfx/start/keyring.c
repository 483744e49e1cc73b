#include "host-gfx/start/keyring.h"

#include <libsecret/secret.h>

#include "base/log.h"

enum {
    CLOSING_MS = 3000, // so that a keyring that never answers cannot keep the program from ending
};

typedef struct request {
    lf_keyring_task_t task;
    lf_saved_server_t server;
    char *password;
} request_t;

// The first request is out, and holds the memory until its answer comes.
struct lf_keyring {
    lf_keyring_listener_t *listener; // NULL once it is closing
    void *context;
    LF_ARRAY(request_t) queue;
};

static const SecretSchema schema = {
    .name = "landfall.Account",
    .attributes = {{"server", SECRET_SCHEMA_ATTRIBUTE_STRING},
                   {"account", SECRET_SCHEMA_ATTRIBUTE_STRING}},
};

static void send_first(lf_keyring_t *keyring);

static char *explain(const GError *error)
{
    const bool is_absent = g_error_matches(error, G_DBUS_ERROR, G_DBUS_ERROR_SERVICE_UNKNOWN) ||
                           g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
                           g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CONNECTION_REFUSED) ||
                           error->domain == G_SPAWN_ERROR || error->domain == G_SPAWN_EXIT_ERROR;
    return is_absent ? lf_strdup("this desktop has no keyring")
                     : lf_format("the keyring cannot be used (%s)", error->message);
}

static void on_answer(LF_UNUSED GObject *source, GAsyncResult *result, void *context)
{
    lf_keyring_t *keyring = context;
    const request_t request = keyring->queue.items[0];
    LF_ARRAY_REMOVE(&keyring->queue, 0, 1);
    GError *error = NULL;
    char *found = NULL;
    if (request.task == LF_KEYRING_FIND)
        found = secret_password_lookup_finish(result, &error);
    else if (request.task == LF_KEYRING_KEEP)
        secret_password_store_finish(result, &error);
    else
        secret_password_clear_finish(result, &error);
    if (keyring->queue.count)
        send_first(keyring);

    char *failure = error ? explain(error) : NULL;
    if (keyring->listener)
        keyring->listener(keyring->context,
                          &(lf_keyring_answer_t){request.task, &request.server, found, failure});
    else if (failure && request.task != LF_KEYRING_FIND)
        lf_log_warning("%s", failure);
    free(failure);
    g_clear_error(&error);
    secret_password_free(found);
    secret_password_wipe(request.password);
    free(request.password);
}

static void send_first(lf_keyring_t *keyring)
{
    const request_t *request = keyring->queue.items;
    char *server = g_ascii_strdown(request->server.address, -1);
    char *account = g_ascii_strdown(request->server.account, -1);
    char *label = lf_format("Landfall: %s on %s", account, server);
#define ANSWER_AND_NAMES NULL, on_answer, keyring, "server", server, "account", account, NULL
    if (request->task == LF_KEYRING_FIND)
        secret_password_lookup(&schema, ANSWER_AND_NAMES);
    else if (request->task == LF_KEYRING_KEEP)
        secret_password_store(&schema, SECRET_COLLECTION_DEFAULT, label, request->password,
                              ANSWER_AND_NAMES);
    else
        secret_password_clear(&schema, ANSWER_AND_NAMES);
    free(label);
    g_free(account);
    g_free(server);
}

lf_keyring_t *lf_keyring_new(lf_keyring_listener_t *listener, void *context)
{
    return lf_copy(&(lf_keyring_t){listener, context, {0}}, sizeof(lf_keyring_t));
}

void lf_keyring_ask(lf_keyring_t *keyring, lf_keyring_task_t task, const lf_saved_server_t *server,
                    const char *password)
{
    LF_ARRAY_PUSH(&keyring->queue, (request_t){task, *server, lf_strdup(password ? password : "")});
    if (keyring->queue.count == 1)
        send_first(keyring);
}

bool lf_keyring_is_busy(const lf_keyring_t *keyring)
{
    return keyring->queue.count;
}

void lf_keyring_poll(lf_keyring_t *keyring)
{
    while (keyring->queue.count && g_main_context_iteration(NULL, false))
        continue;
}

static bool has_changes(const lf_keyring_t *keyring)
{
    LF_ARRAY_EACH (const request_t, request, &keyring->queue) {
        if (request->task != LF_KEYRING_FIND)
            return true;
    }
    return false;
}

static gboolean on_time_up(void *is_late)
{
    *(bool *)is_late = true;
    return G_SOURCE_CONTINUE;
}

void lf_keyring_free(lf_keyring_t *keyring)
{
    keyring->listener = NULL;
    bool is_late = false;
    const unsigned timer = g_timeout_add(CLOSING_MS, on_time_up, &is_late);
    while (has_changes(keyring) && !is_late)
        g_main_context_iteration(NULL, true);
    g_source_remove(timer);
    if (has_changes(keyring))
        lf_log_warning("the keyring has not answered, so a password may not be kept or forgotten");
    if (keyring->queue.count)
        return;
    LF_ARRAY_FREE(&keyring->queue);
    free(keyring);
}
