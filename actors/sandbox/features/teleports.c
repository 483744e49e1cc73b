// The commands that move a player.
#include "sandbox/core/commands.h"
#include "sandbox/core/movement.h"

// ACE sends a teleport's rotation on as it was typed, whatever its length.
static void teleport(lf_sb_player_t *player, const lf_position_t *position, const lf_loc_t *typed)
{
    lf_position_t destination = *position;
    if (typed->has_rotation)
        destination.rotation = typed->written_rotation;
    lf_sb_movement_teleport(player, &destination);
}

static void force(lf_sb_player_t *player, const lf_position_t *position,
                  LF_UNUSED const lf_loc_t *typed)
{
    lf_sb_movement_force(player, position);
}

static lf_sb_result_t run_teleport(lf_sb_player_t *player, const char *arguments)
{
    return lf_sb_commands_at_place(player, arguments, teleport);
}

static lf_sb_result_t run_force(lf_sb_player_t *player, const char *arguments)
{
    return lf_sb_commands_at_place(player, arguments, force);
}

static lf_sb_result_t run_teleport_to_me(lf_sb_player_t *player, const char *arguments)
{
    lf_sb_player_t *other = lf_sb_player_named(player->entity.sandbox, arguments);
    if (other) {
        const lf_position_t here = player->entity.position;
        lf_sb_movement_teleport(other, &here);
        lf_sb_send_chat(other->connection, LF_CHAT_MAGIC, "%s has brought you here.",
                        player->entity.name);
    } else {
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST,
                        "Nobody of that name is in the world.");
    }
    return LF_SB_DONE;
}

static const lf_sb_command_t commands[] = {
    {"teleloc LOC", run_teleport},
    {"tele LOC", run_teleport},
    {"teletome NAME", run_teleport_to_me},
    {"force LOC", run_force},
};

const lf_sb_feature_t lf_sb_teleports_feature = {.commands = LF_SB_ALL(commands)};
