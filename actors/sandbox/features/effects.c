// @effect KEY [ID] plays an effect, such as 0x8A, on the player or on an object that it sees.
#include "sandbox/core/broadcast.h"
#include "sandbox/core/visibility.h"

static lf_sb_result_t run_effect(lf_sb_player_t *player, const char *arguments)
{
    char *rest;
    const unsigned long key = strtoul(arguments, &rest, 0), id = strtoul(rest, &rest, 0);
    const lf_sb_entity_t *target = &player->entity;
    if (id && id != target->id)
        target = id <= UINT32_MAX && lf_sb_visibility_sees(player, (uint32_t)id)
                     ? lf_sb_entity_find(player->entity.sandbox, (uint32_t)id)
                     : NULL;
    if (!key || key > UINT16_MAX || rest[strspn(rest, " ")] || !target)
        lf_sb_send_chat(
            player->connection, LF_CHAT_BROADCAST,
            "Give an effect's key, such as 0x8A, and perhaps the id of an object in view.");
    else
        lf_sb_broadcast_effect(target, (lf_effect_key_t)key);
    return LF_SB_DONE;
}

static const lf_sb_command_t commands[] = {{"effect KEY", run_effect}};

const lf_sb_feature_t lf_sb_effects_feature = {.commands = LF_SB_ALL(commands)};
