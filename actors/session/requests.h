// A login at the character list, where it does what the pilot asks, a request at a time. A refusal
// is a verdict there, and does not end the connection. Silence does, so that a late answer is never
// taken for that of the next request.
#pragma once

#include "session/login.h"

// The login has come to the list.
void lf_requests_open(lf_login_t *login);

// Each does nothing unless the login is at the stage for it.
void lf_requests_leave_world(lf_login_t *login, uint64_t now_ns);
void lf_requests_begin(lf_login_t *login, const Lf__CharacterRequest *request, uint64_t now_ns);

// True if that is all there is to do with the server's message, or with its CharacterError.
bool lf_requests_take(lf_login_t *login, const lf_msg_t *message);
bool lf_requests_take_error(lf_login_t *login, uint32_t error);
