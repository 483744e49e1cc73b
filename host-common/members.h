// A roster's clients as the actors take them: with their scripts and passwords read, and their
// servers looked up.
#pragma once

#include "host-common/run_options.h"
#include "pilot/config.h"
#include "session/session.h"

// A zeroed one is empty.
typedef struct lf_members {
    lf_member_t *members;
    lf_session_login_t *logins;

    // Private.
    LF_ARRAY(char *) texts;
    LF_ARRAY(lf_resolver_t *) resolvers;
} lf_members_t;

// Makes the roster that of the options. On servers, it loses the clients that are for the sandbox.
lf_status_t lf_members_choose(lf_roster_file_t *roster, lf_run_options_t *options,
                              lf_error_t *error);

// Whether the run's clients play on servers, and not in the sandbox.
bool lf_members_have_servers(const lf_run_options_t *options);

// Of `options->roster`. An error names its line. They need closing even then.
lf_status_t lf_members_open(lf_members_t *members, const lf_run_options_t *options,
                            lf_error_t *error);

void lf_members_close(lf_members_t *members);
