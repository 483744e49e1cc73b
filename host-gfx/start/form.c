#include "host-gfx/start/form.h"

#include "actor/udp.h"
#include "base/log.h"
#include "base/text.h"
#include "render/lobby/card.h"
#include "session/credentials.h"

static const lf_saved_server_t *chosen_server(const lf_form_t *form)
{
    return form->chosen >= 0 ? &form->saved.items[form->chosen] : NULL;
}

static int index_of(const lf_form_t *form, const lf_saved_server_t *server)
{
    for (size_t i = 0; i < form->saved.count; i++) {
        if (lf_saved_server_is(&form->saved.items[i], server))
            return (int)i;
    }
    return LF_FORM_NEW;
}

// A failure keeps nobody from playing.
static bool change_file(lf_form_t *form, const lf_saved_server_t *dropped,
                        const lf_saved_server_t *kept)
{
    lf_error_t error = {"there is no home folder"};
    const bool done =
        form->path && lf_servers_change(form->path, dropped, kept, &form->saved, &error) == LF_OK;
    form->file_trouble.text[0] = '\0';
    if (done)
        return true;
    lf_error_prefix(&error, "the list of servers is not saved");
    lf_log_warning("%s", error.text);
    form->file_trouble = lf_card_sentence(error.text);
    return false;
}

// ---- The password

static void on_answer(void *context, const lf_keyring_answer_t *answer)
{
    lf_form_t *form = context;
    const bool is_current = lf_saved_server_is(answer->server, &form->server);
    if (answer->failure) {
        lf_error_t error;
        lf_error_set(&error, "%s, so the password cannot be %s", answer->failure,
                     answer->task == LF_KEYRING_FORGET ? "removed from it" : "remembered");
        if (answer->task != LF_KEYRING_FIND)
            lf_log_warning("%s", error.text);
        form->keyring_trouble = lf_card_sentence(error.text);
    }
    if (answer->task == LF_KEYRING_KEEP && is_current)
        form->keyring_has_it = !answer->failure;
    if (answer->task != LF_KEYRING_FIND || !is_current)
        return;
    if (answer->password && !form->password[0] && form->server.remembers_password) {
        snprintf(form->password, sizeof form->password, "%s", answer->password);
        form->has_new_password = true;
    }
    form->keyring_has_it = answer->password != NULL;
}

void lf_form_remembering_changed(lf_form_t *form)
{
    form->keyring_trouble.text[0] = '\0';
    if (form->server.remembers_password) { // Asking shows whether there is a keyring.
        lf_keyring_ask(form->keyring, LF_KEYRING_FIND, &form->server, NULL);
        return;
    }
    if (!chosen_server(form) || !chosen_server(form)->remembers_password)
        return;
    lf_saved_server_t server = *chosen_server(form);
    server.remembers_password = form->keyring_has_it = false;
    lf_keyring_ask(form->keyring, LF_KEYRING_FORGET, &server, NULL);
    change_file(form, NULL, &server);
    form->chosen = index_of(form, &server);
}

void lf_form_accepted(lf_form_t *form)
{
    if (form->chosen != LF_FORM_DEMO && form->server.remembers_password && form->password[0])
        lf_keyring_ask(form->keyring, LF_KEYRING_KEEP, &form->server, form->password);
}

// ---- Choosing

void lf_form_open(lf_form_t *form, const char *path)
{
    *form = (lf_form_t){.path = path ? lf_strdup(path) : NULL,
                        .keyring = lf_keyring_new(on_answer, form),
                        .chosen = LF_FORM_DEMO,
                        .focus = LF_FORM_LIST};
    lf_error_t error;
    if (path && lf_servers_load(path, &form->saved, &error) != LF_OK) {
        lf_error_prefix(&error, "the saved servers cannot be read");
        form->file_trouble = lf_card_sentence(error.text);
    }
}

void lf_form_close(lf_form_t *form)
{
    lf_form_cancel(form);
    lf_keyring_free(form->keyring);
    LF_ARRAY_FREE(&form->saved);
    free(form->path);
    explicit_bzero(form, sizeof *form);
}

void lf_form_dat_changed(lf_form_t *form)
{
    form->dats = lf_folders_examine(form->server.dat);
}

void lf_form_choose(lf_form_t *form, int index)
{
    lf_form_cancel(form);
    explicit_bzero(form->password, sizeof form->password);
    form->chosen = index;
    form->server = index >= 0 ? form->saved.items[index] : (lf_saved_server_t){0};
    form->keyring_has_it = false;
    form->failure.text[0] = form->keyring_trouble.text[0] = '\0';
    if (index == LF_FORM_NEW && form->saved.count) // Most servers use the same files.
        memcpy(form->server.dat, form->saved.items[0].dat, sizeof form->server.dat);
    if (index != LF_FORM_DEMO)
        lf_form_dat_changed(form);
    if (form->server.remembers_password)
        lf_keyring_ask(form->keyring, LF_KEYRING_FIND, &form->server, NULL);
}

void lf_form_fill(lf_form_t *form, const char *address, const char *account, const char *dat)
{
    lf_saved_server_t server = {0};
    snprintf(server.address, sizeof server.address, "%s", address);
    snprintf(server.account, sizeof server.account, "%s", account);
    lf_form_choose(form, index_of(form, &server));
    if (form->chosen == LF_FORM_NEW)
        form->server = server;
    if (dat && !realpath(dat, form->server.dat))
        snprintf(form->server.dat, sizeof form->server.dat, "%s", dat);
    lf_form_dat_changed(form);
    form->focus = LF_FORM_PASSWORD;
}

void lf_form_forget(lf_form_t *form)
{
    const lf_saved_server_t server = *chosen_server(form);
    if (!change_file(form, &server, NULL))
        return;
    lf_form_choose(form, LF_FORM_DEMO);
    form->focus = LF_FORM_LIST;
    if (server.remembers_password)
        lf_keyring_ask(form->keyring, LF_KEYRING_FORGET, &server, NULL);
}

// ---- Connecting

static void refuse(lf_form_t *form, lf_form_field_t field, const char *reason)
{
    form->failure = lf_card_sentence(reason);
    form->focus = field;
}

static void trim(char *text)
{
    lf_text_plain_spaces(text);
    const char *trimmed = lf_text_trim(text);
    memmove(text, trimmed, strlen(trimmed) + 1);
}

void lf_form_submit(lf_form_t *form)
{
    lf_saved_server_t *server = &form->server;
    lf_form_cancel(form);
    form->failure.text[0] = '\0';
    form->is_ready = form->chosen == LF_FORM_DEMO;
    if (form->is_ready)
        return;
    trim(server->address);
    trim(server->account);
    lf_form_dat_changed(form);
    lf_error_t error;
    if (!server->address[0] || !server->account[0])
        form->focus = server->address[0] ? LF_FORM_ACCOUNT : LF_FORM_ADDRESS;
    else if (!lf_udp_is_address(server->address))
        refuse(form, LF_FORM_ADDRESS, "a server's address is " LF_UDP_ADDRESS_FORM);
    else if (lf_credentials_check(server->account, NULL, "-", &error) != LF_OK)
        refuse(form, LF_FORM_ACCOUNT, error.text);
    else if (!form->password[0] && server->remembers_password && lf_keyring_is_busy(form->keyring))
        form->awaits_keyring = true;
    else if (!form->password[0])
        form->focus = LF_FORM_PASSWORD;
    else if (lf_credentials_check(server->account, NULL, form->password, &error) != LF_OK)
        refuse(form, LF_FORM_PASSWORD, error.text);
    else if (form->dats.status != LF_OK && (server->dat[0] || form->dats.status != LF_NOT_FOUND))
        refuse(form, LF_FORM_PASSWORD, "choose the folder of the game's files first");
    else
        form->look_up = lf_look_up_begin(server->address);
}

void lf_form_cancel(lf_form_t *form)
{
    lf_look_up_end(form->look_up);
    form->look_up = NULL;
    form->awaits_keyring = form->is_ready = false;
}

// An edited server takes the place of the one that it was.
static void save(lf_form_t *form)
{
    const lf_saved_server_t before = form->chosen >= 0 ? *chosen_server(form) : form->server;
    bool twin_remembered = false;
    LF_ARRAY_EACH (const lf_saved_server_t, twin, &form->saved)
        twin_remembered |= lf_saved_server_is(twin, &form->server) && twin->remembers_password;
    if (!change_file(form, &before, &form->server))
        return;
    form->chosen = 0;
    if (before.remembers_password && !lf_saved_server_is(&before, &form->server))
        lf_keyring_ask(form->keyring, LF_KEYRING_FORGET, &before, NULL);
    if (twin_remembered && !form->server.remembers_password)
        lf_keyring_ask(form->keyring, LF_KEYRING_FORGET, &form->server, NULL);
}

void lf_form_poll(lf_form_t *form)
{
    lf_keyring_poll(form->keyring);
    if (form->awaits_keyring && !lf_keyring_is_busy(form->keyring))
        lf_form_submit(form);
    lf_status_t status;
    lf_error_t error;
    if (!form->look_up || !lf_look_up_is_done(form->look_up, &status, &error))
        return;
    lf_form_cancel(form);
    form->is_ready = status == LF_OK;
    if (form->is_ready)
        save(form);
    else
        refuse(form, LF_FORM_ADDRESS, error.text);
}

// A password is for one account of one server, and must not go to another unasked.
void lf_form_name_changed(lf_form_t *form)
{
    if (form->keyring_has_it)
        explicit_bzero(form->password, sizeof form->password);
    form->keyring_has_it = false;
}
