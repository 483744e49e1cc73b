#include "sandbox/core/lifecycle.h"

#include "base/log.h"
#include "sandbox/core/broadcast.h"
#include "sandbox/core/gestures.h"
#include "sandbox/core/visibility.h"
#include "sandbox/core/welcome.h"
#include "sandbox/core/world.h"

#define LOG_OFF_NS (6 * LF_SECOND)

void lf_sb_character_list_send(lf_sb_connection_t *connection)
{
    const lf_sb_account_t *account = connection->account;
    lf_wire_character_t characters[LF_SANDBOX_MAX_CHARACTERS];
    for (size_t i = 0; i < account->characters.count; i++) {
        const lf_sb_character_t *character = account->characters.items[i];
        characters[i] = (lf_wire_character_t){.id = character->id,
                                              .name = character->name,
                                              .delete_seconds = character->purge_ns != 0};
    }
    const lf_msg_character_list_t list = {
        .characters = {characters, (uint32_t)account->characters.count},
        .slots = LF_SANDBOX_MAX_CHARACTERS,
        .account = account->name,
        .turbine_chat = true,
        .throne_of_destiny = true,
    };
    lf_sb_send(connection, (lf_msg_t){LF_MSG_CHARACTER_LIST, .character_list = list});
}

void lf_sb_character_list_open(lf_sb_connection_t *connection)
{
    const lf_msg_server_name_t name = {
        .connections = (int32_t)connection->sandbox->connections.count,
        .max_connections = LF_SANDBOX_MAX_CONNECTIONS,
        .name = LF_SANDBOX_SERVER_NAME,
    };
    lf_sb_account_purge(connection->account, lf_actor_now(connection->sandbox->actor));
    lf_sb_character_list_send(connection);
    lf_sb_send(connection, (lf_msg_t){LF_MSG_SERVER_NAME, .server_name = name});
}

// ---- Leaving

void lf_sb_log_off(lf_sb_player_t *player)
{
    if (lf_timer_is_set(&player->log_off_timer))
        return;
    lf_timer_after(&player->log_off_timer, LOG_OFF_NS);
    if (player->connection)
        lf_server_end_watch_speed(player->connection->transport, false);
    LF_SB_NOTIFY(&player->entity.sandbox->registry, on_leave, player);
    lf_sb_broadcast_state(&player->entity, player->entity.state);
    lf_sb_gesture_once(player, LF_COMMAND_LOG_OUT);
}

static void on_log_off_over(void *context, LF_UNUSED uint32_t client)
{
    lf_sb_player_t *player = context;
    lf_sb_connection_t *connection = player->connection;
    if (player->entity.sandbox->options.verbose)
        lf_log("%s left the world", player->entity.name);
    player->character->position = player->entity.position;
    lf_sb_world_delete(&player->entity);
    if (connection) {
        lf_sb_send(connection, (lf_msg_t){.type = LF_MSG_CHARACTER_LOGGED_OFF});
        lf_sb_character_list_open(connection);
    }
}

static void on_portal_space_too_long(void *context, LF_UNUSED uint32_t client)
{
    lf_sb_log_off(context);
}

static lf_sb_result_t on_log_off(lf_sb_player_t *player, LF_UNUSED const lf_msg_t *message)
{
    lf_sb_log_off(player);
    return LF_SB_DONE;
}

// ---- Entering

void lf_sb_enter_world(lf_sb_connection_t *connection, lf_sb_character_t *character,
                       const lf_position_t *position)
{
    const lf_sandbox_t *sandbox = connection->sandbox;
    lf_sb_player_t *player = lf_sb_player_new(connection, character, position);
    player->log_off_timer = lf_timer(sandbox->actor, on_log_off_over, player, 0);
    player->portal_space_timer = lf_timer(sandbox->actor, on_portal_space_too_long, player, 0);
    lf_sb_visibility_init_player(player);
    if (!character->has_played)
        LF_SB_NOTIFY(&sandbox->registry, on_first_enter, player);
    character->has_played = true;
    LF_SB_NOTIFY(&sandbox->registry, on_enter, player);

    lf_timer_after(&player->portal_space_timer, LF_SB_PORTAL_SPACE_NS);
    lf_server_end_watch_speed(connection->transport, true);
    if (sandbox->options.verbose)
        lf_log("%s entered the world from %s", character->name,
               lf_udp_address_text(connection->address).text);
    lf_sb_welcome(player);
    lf_sb_world_add(&player->entity);
}

static lf_sb_result_t on_login_complete(lf_sb_player_t *player, LF_UNUSED const lf_msg_t *message)
{
    lf_timer_cancel(&player->portal_space_timer);
    LF_SB_NOTIFY(&player->entity.sandbox->registry, on_arrive, player);
    lf_sb_broadcast_state(&player->entity, LF_SB_PLAYER_SHOWN);
    return LF_SB_DONE;
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_LOGIN_COMPLETE, .in_world = on_login_complete},
    {LF_MSG_CHARACTER_LOG_OFF, .in_world = on_log_off},
};

const lf_sb_feature_t lf_sb_lifecycle_feature = {.handlers = LF_SB_ALL(handlers)};
