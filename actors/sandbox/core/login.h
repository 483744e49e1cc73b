// A client that is not in the world: its password, its DAT files and its choice of character.
#pragma once

#include "sandbox/core/connection.h"

// Gives the connection its account, or disconnects it.
void lf_sb_login_authenticate(lf_sb_connection_t *connection, const lf_login_request_t *request);

// Disconnects the connection with a CharacterError. `reason` must be a string literal.
void lf_sb_login_refuse(lf_sb_connection_t *connection, lf_character_error_t error,
                        const char *reason);

// Once the handshake is over.
void lf_sb_login_greet(lf_sb_connection_t *connection);
