#include "sandbox/vitals.h"

enum {
    HEARTBEAT_SECONDS = 5,
    RECOVERED_POINTS = 10,
};

uint32_t lf_vitals_max(const lf_avatar_t *avatar, lf_vital_t vital)
{
    const uint32_t source = vital == LF_VITAL_MANA ? LF_ATTRIBUTE_SELF : LF_ATTRIBUTE_ENDURANCE;
    float bonus = 0;
    LF_ARRAY_EACH (const lf_wire_enchantment_t, enchantment, &avatar->enchantments) {
        if (enchantment->mod_type & LF_MOD_ATTRIBUTE && enchantment->mod_key == source)
            bonus = fmaxf(bonus, enchantment->mod_value);
    }
    const uint32_t points = avatar->character->attributes[source - 1] + (uint32_t)bonus;
    return vital == LF_VITAL_HEALTH ? (points + 1) / 2 : points;
}

static void keep_beating(lf_avatar_t *avatar)
{
    if (!lf_timer_is_set(&avatar->heartbeat_timer))
        lf_timer_after(&avatar->heartbeat_timer, HEARTBEAT_SECONDS * LF_SECOND);
}

void lf_vitals_change(lf_avatar_t *avatar, lf_vital_t vital, int64_t amount)
{
    uint32_t *current = &avatar->vitals[vital / 2];
    const int64_t full = lf_vitals_max(avatar, vital);
    *current = (uint32_t)LF_CLAMP(*current + amount, 0, full);
    if (*current < full)
        keep_beating(avatar);

    const lf_msg_update_vital_t update = {
        .seq = avatar->vital_seqs[vital / 2]++,
        .vital = vital + 1,
        .value.current = *current,
    };
    lf_peer_send(avatar->peer,
                 (lf_msg_t){LF_MSG_PRIVATE_UPDATE_VITAL_CURRENT, .update_vital = update});
}

void lf_vitals_halve(lf_avatar_t *avatar, lf_vital_t vital)
{
    lf_vitals_change(avatar, vital, -(int64_t)avatar->vitals[vital / 2] / 2);
}

bool lf_vitals_enchant(lf_avatar_t *avatar, const lf_wire_enchantment_t *enchantment)
{
    size_t index = 0;
    while (index < avatar->enchantments.count &&
           avatar->enchantments.items[index].spell != enchantment->spell)
        index++;
    const bool refreshes = index < avatar->enchantments.count;
    if (refreshes)
        LF_ARRAY_REMOVE(&avatar->enchantments, index, 1);
    LF_ARRAY_PUSH(&avatar->enchantments, *enchantment);
    keep_beating(avatar);
    return refreshes;
}

static void age_enchantments(lf_avatar_t *avatar)
{
    for (size_t i = avatar->enchantments.count; i-- > 0;) {
        lf_wire_enchantment_t *enchantment = &avatar->enchantments.items[i];
        enchantment->start -= HEARTBEAT_SECONDS;
        if (enchantment->start + enchantment->duration > 0) {
            keep_beating(avatar);
            continue;
        }
        lf_peer_send(avatar->peer,
                     (lf_msg_t){LF_MSG_REMOVE_ENCHANTMENT,
                                .spell_layer = {enchantment->spell, enchantment->layer}});
        LF_ARRAY_REMOVE(&avatar->enchantments, i, 1);
    }
}

void lf_vitals_on_heartbeat(void *context, LF_UNUSED uint32_t client)
{
    lf_avatar_t *avatar = context;
    age_enchantments(avatar);
    for (lf_vital_t vital = LF_VITAL_HEALTH; vital <= LF_VITAL_MANA; vital += 2) {
        if (avatar->vitals[vital / 2] != lf_vitals_max(avatar, vital))
            lf_vitals_change(avatar, vital, RECOVERED_POINTS);
    }
}
