#include "sandbox/recalls.h"

#include "sandbox/magic.h"
#include "sandbox/movement.h"
#include "sandbox/visibility.h"
#include "sandbox/vitals.h"

#define FADING_NS (2 * LF_SECOND)
#define LIFESTONE_NS (5 * LF_SECOND)
#define MARKETPLACE_NS (14 * LF_SECOND)
#define LEEWAY_METRES 8.0f
#define EARSHOT_METRES 96.0f

static const lf_position_t marketplace = {
    0x016C01BC, {49.206f, -31.935f, 0.005f}, {0.707107f, 0, 0, -0.707107f}};

static void begin(lf_avatar_t *avatar, const char *place, uint32_t motion, uint64_t duration_ns)
{
    if (avatar->combat_mode != LF_COMBAT_PEACE) {
        lf_magic_change_mode(avatar, LF_COMBAT_PEACE);
        lf_avatar_tell_int(avatar, LF_INT_COMBAT_MODE, LF_COMBAT_PEACE); // ACE says so twice
    }
    char *news = lf_format("%s is recalling to the %s.", avatar->entity.name, place);
    lf_visibility_tell_within(
        &avatar->entity, EARSHOT_METRES,
        &(lf_msg_t){LF_MSG_SERVER_MESSAGE, .hear = {news, .chat_type = LF_CHAT_RECALL}});
    free(news);
    lf_avatar_act(avatar, motion);
    avatar->recalling_from = avatar->entity.position;
    lf_timer_after(&avatar->recall_timer, duration_ns);
}

void lf_recall_by_command(lf_avatar_t *avatar, lf_msg_type_t type)
{
    if (!avatar->character->may_recall) {
        lf_peer_send_error(avatar->peer, LF_WEENIE_ERROR_IN_ACADEMY);
    } else if (lf_avatar_is_busy(avatar)) {
        lf_peer_send_error(avatar->peer, LF_WEENIE_ERROR_TOO_BUSY);
    } else if (type == LF_MSG_RECALL_LIFESTONE) {
        lf_vitals_halve(avatar, LF_VITAL_MANA);
        avatar->recalling_to = avatar->character->sanctuary;
        begin(avatar, "lifestone", LF_COMMAND_LIFESTONE_RECALL, LIFESTONE_NS);
    } else if (type != LF_MSG_RECALL_MARKETPLACE) {
        lf_peer_send_error(avatar->peer, type == LF_MSG_RECALL_HOUSE
                                             ? LF_WEENIE_ERROR_NO_HOUSE
                                             : LF_WEENIE_ERROR_NO_ALLEGIANCE);
    } else if (avatar->entity.sandbox->options.demo_world) { // ACE would strand the player.
        lf_peer_say(avatar->peer, LF_CHAT_BROADCAST, "This world has no marketplace.");
    } else {
        avatar->recalling_to = marketplace;
        begin(avatar, "marketplace", LF_COMMAND_MARKETPLACE_RECALL, MARKETPLACE_NS);
    }
}

void lf_recall_by_spell(lf_avatar_t *avatar, const lf_position_t *destination)
{
    avatar->must_fade = true;
    avatar->recalling_from.cell = 0;
    avatar->recalling_to = *destination;
    lf_timer_after(&avatar->recall_timer, 0);
}

void lf_recall_on_due(void *context, LF_UNUSED uint32_t client)
{
    lf_avatar_t *avatar = context;
    if (avatar->must_fade) {
        avatar->must_fade = false;
        lf_entity_tell_effect(&avatar->entity, LF_EFFECT_HIDE);
        lf_timer_after(&avatar->recall_timer, FADING_NS);
    } else if (avatar->recalling_from.cell &&
               lf_position_distance(&avatar->recalling_from, &avatar->entity.position) >
                   LEEWAY_METRES) {
        lf_peer_send_error(avatar->peer, LF_WEENIE_ERROR_MOVED_TOO_FAR);
    } else {
        lf_movement_teleport(avatar, &avatar->recalling_to);
    }
}
