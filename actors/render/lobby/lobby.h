// What the window shows in place of the world: the wait for a server, the account's characters, and
// the making of a new one. It reads the roster, and acts by the pilot's verbs.
#pragma once

#include "render/overlay/context.h"

typedef struct lf_lobby lf_lobby_t;

typedef struct lf_lobby_news {
    bool was_let_in;     // the server has accepted the password
    bool wants_to_leave; // the host is to end the run
} lf_lobby_news_t;

// What it points to must outlast the system. All may be left zero.
typedef struct lf_lobby_config {
    const char *place; // such as "me on example.org"; with it, the wait for a server shows too
    const char *suggested_name;
    bool has_start_screen; // to go back to
    lf_lobby_news_t *news;
} lf_lobby_config_t;

// `*lobby_out` needs closing even after a failure, before the painter.
lf_status_t lf_lobby_open(lf_overlay_context_t *context, lf_painter_t *painter, lf_tables_t *tables,
                          const lf_lobby_config_t *config, lf_lobby_t **lobby_out,
                          lf_error_t *error);
void lf_lobby_close(lf_lobby_t *lobby);

// Give it each message once the roster has had it.
void lf_lobby_receive(lf_lobby_t *lobby, const lf_message_t *message);

bool lf_lobby_is_shown(const lf_lobby_t *lobby);

// A whole frame. Gives the number of draw calls.
uint32_t lf_lobby_draw(lf_lobby_t *lobby, int width, int height, float zoom);
