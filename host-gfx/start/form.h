// What the start screen holds and does, apart from how it looks: the saved servers, the one that is
// being filled in, and its password.
#pragma once

#include "host-gfx/start/folders.h"
#include "host-gfx/start/keyring.h"
#include "host-gfx/start/look_up.h"

enum {
    LF_FORM_DEMO = -2, // in place of a saved server's index
    LF_FORM_NEW = -1,
};

typedef enum lf_form_field {
    LF_FORM_NO_FIELD,
    LF_FORM_LIST,
    LF_FORM_ADDRESS,
    LF_FORM_ACCOUNT,
    LF_FORM_PASSWORD,
} lf_form_field_t;

typedef struct lf_form {
    char *path; // of the file; NULL if the user has no home
    lf_saved_servers_t saved;
    lf_keyring_t *keyring;

    int chosen;
    lf_saved_server_t server; // as it is being edited
    char password[LF_SERVER_TEXT_BYTES];
    bool keyring_has_it, awaits_keyring;
    bool has_new_password; // from there, which its field has yet to show
    lf_dat_finding_t dats;

    lf_look_up_job_t *look_up; // while it is connecting
    bool is_ready;             // to be played
    lf_form_field_t focus;     // that is to take the keyboard
    lf_error_t failure;        // of the last try, or empty
    lf_error_t keyring_trouble, file_trouble;
} lf_form_t;

// It must not move.
void lf_form_open(lf_form_t *form, const char *path);
void lf_form_close(lf_form_t *form);

void lf_form_choose(lf_form_t *form, int index);

// Chooses that account, saved or not. `dat` may be NULL.
void lf_form_fill(lf_form_t *form, const char *address, const char *account, const char *dat);

// After the user has changed that part of the server.
void lf_form_name_changed(lf_form_t *form); // its address or account
void lf_form_dat_changed(lf_form_t *form);
void lf_form_remembering_changed(lf_form_t *form);

// Takes the chosen server off the list, and its password out of the keyring.
void lf_form_forget(lf_form_t *form);

// Leads to `is_ready`, now or in a later lf_form_poll(); or else to a `failure`.
void lf_form_submit(lf_form_t *form);
void lf_form_cancel(lf_form_t *form);

// Call it in each frame, also during a run.
void lf_form_poll(lf_form_t *form);

// The server has accepted the password, which is only now kept.
void lf_form_accepted(lf_form_t *form);
