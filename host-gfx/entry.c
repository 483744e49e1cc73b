#include "host-gfx/entry.h"

#include <strings.h>

#include "host-common/own_files.h"
#include "host-common/password.h"
#include "host-common/signals.h"

// Whether the command line says what to run, and not only how to show it.
static bool names_a_run(const lf_run_options_t *given)
{
    return !given->attended || given->simulated || given->server || given->dat || given->account ||
           given->character || given->character_list || given->has_start || given->route ||
           given->play || given->unattended || given->attach;
}

// A second run would replace the first one's files.
static bool may_run_again(const lf_run_options_t *given)
{
    return !given->trace && !given->messages && !given->record && !given->route &&
           !given->unattended;
}

void lf_entry_open(lf_entry_t *entry, const lf_run_options_t *given, const lf_gfx_window_t *window,
                   const double *zoom)
{
    *entry = (lf_entry_t){.given = given, .start = {.window = window, .zoom = zoom}};
    const bool may_show = given->attended && (given->server || !names_a_run(given));
    entry->has_start_screen = may_show && may_run_again(given);
    char *path = may_show ? lf_own_path(LF_HOME_CONFIG, "servers.json") : NULL;
    lf_form_open(&entry->start.form, path);
    free(path);
}

void lf_entry_close(lf_entry_t *entry)
{
    lf_form_close(&entry->start.form);
}

static void prepare_run(lf_entry_t *entry)
{
    lf_run_options_t *run = &entry->run;
    const bool has_list = run->attended && (run->server || entry->is_chosen);
    run->character_list |= has_list && !run->character && !run->unattended;
    entry->is_accepted = entry->is_leaving = false;
    entry->news = (lf_lobby_news_t){0};
    entry->place[0] = '\0';
    if (has_list && run->server)
        snprintf(entry->place, sizeof entry->place, "%s on %s", run->account, run->server);
    else if (has_list)
        snprintf(entry->place, sizeof entry->place, "The demo world");
}

static bool choose(lf_entry_t *entry, const char *failure)
{
    const lf_run_options_t *given = entry->given;
    lf_form_t *form = &entry->start.form;
    if (given->server && !entry->is_chosen)
        lf_form_fill(form, given->server, given->account, given->dat);
    if (!lf_start_choose(&entry->start, failure))
        return false;

    const lf_saved_server_t *server = &form->server;
    const bool is_demo = form->chosen == LF_FORM_DEMO;
    lf_run_options_t *run = &entry->run;
    *run = *given;
    run->server = is_demo ? NULL : server->address;
    run->account = is_demo ? NULL : server->account;
    run->dat = server->dat[0] ? server->dat : NULL;
    run->password = is_demo ? NULL : form->password;
    // After a failure the list shows what there is, in case the name was the mistake.
    if (failure || entry->is_chosen || is_demo || !given->server ||
        strcasecmp(given->account, server->account) != 0)
        run->character = NULL;
    entry->is_chosen = true;
    prepare_run(entry);
    return true;
}

bool lf_entry_begin(lf_entry_t *entry)
{
    const lf_run_options_t *given = entry->given;
    const bool lacks_password = given->attended && given->server && !given->unattended &&
                                !lf_password_is_at_hand(given->password_file);
    if (lacks_password || !names_a_run(given))
        return choose(entry, NULL);
    entry->run = *given;
    prepare_run(entry);
    return true;
}

void lf_entry_report(lf_entry_t *entry, const char *failure)
{
    if (entry->given->attended && !lf_signals_ask_to_stop())
        lf_start_report(&entry->start, failure);
}

bool lf_entry_go_on(lf_entry_t *entry, const char *failure)
{
    if (entry->has_start_screen && (failure || entry->is_leaving) && !lf_signals_ask_to_stop())
        return choose(entry, entry->is_leaving ? NULL : failure);
    if (failure)
        lf_entry_report(entry, failure);
    return false;
}

lf_lobby_config_t lf_entry_lobby(lf_entry_t *entry)
{
    return (lf_lobby_config_t){.place = entry->place[0] ? entry->place : NULL,
                               .suggested_name = entry->run.server ? NULL : "Wanderer",
                               .has_start_screen = entry->has_start_screen,
                               .news = &entry->news};
}

bool lf_entry_poll(lf_entry_t *entry)
{
    if (entry->is_chosen && entry->news.was_let_in && !entry->is_accepted)
        lf_form_accepted(&entry->start.form);
    entry->is_accepted = entry->news.was_let_in;
    lf_form_poll(&entry->start.form);
    const bool leaves = entry->news.wants_to_leave && !entry->is_leaving;
    entry->is_leaving = entry->news.wants_to_leave;
    return leaves;
}
