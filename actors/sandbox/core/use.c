#include "sandbox/core/use.h"

#include "sandbox/core/approach.h"
#include "sandbox/core/visibility.h"

void lf_sb_use_done(lf_sb_player_t *player, lf_weenie_error_t error)
{
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_USE_DONE, .error = {error}});
}

void lf_sb_use_finish(lf_sb_player_t *player)
{
    lf_sb_use_done(player, LF_WEENIE_ERROR_NONE);
}

static void arrive(lf_sb_player_t *player, lf_sb_entity_t *target)
{
    if (target->kind->use)
        target->kind->use(target, player);
    else
        lf_sb_use_finish(player);
}

static lf_sb_result_t on_use(lf_sb_player_t *player, const lf_msg_t *message)
{
    const uint32_t target = message->use.target;
    lf_sb_approach_cancel(player);
    if (lf_sb_player_is_busy(player))
        lf_sb_use_done(player, LF_WEENIE_ERROR_TOO_BUSY);
    else if (lf_sb_visibility_sees(player, target))
        lf_sb_approach_begin(
            player, (lf_sb_approach_t){target, .arrive = arrive, .cancelled = lf_sb_use_finish});
    else
        lf_sb_use_finish(player);
    return LF_SB_DONE;
}

static lf_sb_result_t on_use_with_target(lf_sb_player_t *player, LF_UNUSED const lf_msg_t *message)
{
    lf_sb_use_done(player, LF_WEENIE_ERROR_WRONG_TARGET);
    return LF_SB_DONE;
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_USE, .in_world = on_use},
    {LF_MSG_USE_WITH_TARGET, .in_world = on_use_with_target},
};

const lf_sb_feature_t lf_sb_use_feature = {.handlers = LF_SB_ALL(handlers)};
