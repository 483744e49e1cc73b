// Commands that make the server misbehave, to test how a client copes.
#include "sandbox/core/movement.h"

static lf_sb_result_t run_strand(lf_sb_player_t *player, LF_UNUSED const char *arguments)
{
    lf_sb_movement_strand(player);
    return LF_SB_DONE;
}

static lf_sb_result_t run_disconnect(lf_sb_player_t *player, LF_UNUSED const char *arguments)
{
    lf_sb_disconnect(
        player->connection,
        (lf_msg_t){LF_MSG_CHARACTER_ERROR, .error = {LF_CHARACTER_ERROR_SHUTTING_DOWN}},
        "it asked to be cut off");
    return LF_SB_DONE;
}

static const lf_sb_command_t commands[] = {
    {"strand", run_strand},
    {"disconnect", run_disconnect},
};

const lf_sb_feature_t lf_sb_faults_feature = {.commands = LF_SB_ALL(commands)};
