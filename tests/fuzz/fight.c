#include "fight.h"

#include "game/command.h"

static lf_msg_t fall(uint32_t object)
{
    const lf_wire_interpreted_t dead = {.flags = LF_INTERPRETED_FORWARD_COMMAND,
                                        .forward_command = (uint16_t)LF_COMMAND_DEAD};
    return (lf_msg_t){LF_MSG_UPDATE_MOTION,
                      .update_motion = {object, 0, 1, 1, false, {.interpreted = dead}}};
}

void lf_seed_fight(lf_writer_t *seed, uint32_t self, uint32_t foe)
{
    const lf_msg_blow_t blow = {"Ann", LF_DAMAGE_SLASH, 0.25, 7, .critical = true};
    const lf_msg_t messages[] = {
        {.type = LF_MSG_COMMENCE_ATTACK},
        {LF_MSG_ATTACKER_NOTIFICATION, .blow = blow},
        {LF_MSG_UPDATE_HEALTH, .update_health = {foe, 0.75f}},
        {LF_MSG_ATTACK_DONE, .error = {0}},
        {LF_MSG_DEFENDER_NOTIFICATION, .blow = blow},
        {LF_MSG_EVASION_ATTACKER_NOTIFICATION, .blow = blow},
        {LF_MSG_EVASION_DEFENDER_NOTIFICATION, .blow = blow},
        {LF_MSG_KILLER_NOTIFICATION, .text = {"You killed Ann!"}},
        fall(foe),
        {LF_MSG_DELETE_OBJECT, .delete_object = {foe, 0}},
        {LF_MSG_VICTIM_NOTIFICATION, .text = {"You were killed by Ann!"}},
        fall(self),
    };
    for (size_t i = 0; i < LF_COUNT(messages); i++)
        lf_seed_message(seed, 10, messages[i]);
}
