// What a client can ask without changing the game: a ping, an object's looks, its own location.
#include "sandbox/core/describe.h"
#include "sandbox/core/visibility.h"

static lf_sb_result_t on_ping(lf_sb_player_t *player, LF_UNUSED const lf_msg_t *message)
{
    lf_sb_send(player->connection, (lf_msg_t){.type = LF_MSG_PING_RESPONSE});
    return LF_SB_DONE;
}

static lf_sb_result_t on_force_obj_desc(lf_sb_player_t *player, const lf_msg_t *message)
{
    const uint32_t id = message->object.object;
    lf_subpalette_t dyes[LF_SB_SUBPALETTES];
    if (id == player->entity.id || lf_sb_visibility_sees(player, id))
        lf_sb_send(player->connection,
                   lf_sb_next_appearance(lf_sb_entity_find(player->entity.sandbox, id), dyes));
    return LF_SB_DONE;
}

// ACE puts a line before and after this one. Scripts written for the sandbox read the first.
static lf_sb_result_t run_my_loc(lf_sb_player_t *player, LF_UNUSED const char *arguments)
{
    lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "Location: %s",
                    lf_loc_format(&player->entity.position).text);
    return LF_SB_DONE;
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_PING_REQUEST, .in_world = on_ping},
    {LF_MSG_FORCE_OBJ_DESC, .in_world = on_force_obj_desc},
};

static const lf_sb_command_t commands[] = {{"myloc", run_my_loc}};

const lf_sb_feature_t lf_sb_queries_feature = {
    .handlers = LF_SB_ALL(handlers),
    .commands = LF_SB_ALL(commands),
};
