// A client that is not in the world: its password, its DAT files and its choice of character.
#pragma once

#include "sandbox/peer.h"

// Gives the peer its account, or dismisses it.
void lf_login_authenticate(lf_peer_t *peer, const lf_login_request_t *request);

// Dismisses the peer with a CharacterError. `reason` must be a string literal.
void lf_login_refuse(lf_peer_t *peer, lf_character_error_t error, const char *reason);

// Once the handshake is over.
void lf_login_greet(lf_peer_t *peer);

void lf_login_list_characters(lf_peer_t *peer);

bool lf_login_handle(lf_peer_t *peer, const lf_msg_t *message);
