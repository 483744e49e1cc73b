#include "sandbox/features/vitals.h"

#include "base/text.h"
#include "sandbox/core/stats.h"

enum {
    HEARTBEAT_SECONDS = 5,
    RECOVERED_POINTS = 10,
    BLEEDING_SECONDS = 10,
};

typedef struct player_state {
    uint32_t vitals[LF_VITALS]; // [lf_vital_t / 2]
    uint8_t vital_seqs[LF_VITALS];
    uint64_t bleeds_until_ns;
    lf_sb_enchantments_t enchantments;
    lf_timer_t heartbeat_timer; // set while a vital is short or an enchantment lasts
} player_state_t;

extern const lf_sb_feature_t lf_sb_vitals_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_vitals_feature);
}

uint32_t lf_sb_vitals_current(const lf_sb_player_t *player, lf_vital_t vital)
{
    return state_of(player)->vitals[vital / 2];
}

const lf_sb_enchantments_t *lf_sb_vitals_enchantments(const lf_sb_player_t *player)
{
    return &state_of(player)->enchantments;
}

uint32_t lf_sb_vitals_max(const lf_sb_player_t *player, lf_vital_t vital)
{
    uint32_t attributes[LF_ATTRIBUTES];
    for (uint32_t i = 0; i < LF_ATTRIBUTES; i++) {
        float bonus = 0;
        LF_ARRAY_EACH (const lf_wire_enchantment_t, enchantment, &state_of(player)->enchantments) {
            if (enchantment->mod_type & LF_MOD_ATTRIBUTE && enchantment->mod_key == i + 1)
                bonus = fmaxf(bonus, enchantment->mod_value);
        }
        attributes[i] = player->character->attributes[i] + (uint32_t)bonus;
    }
    const uint32_t ranks = player->character->vital_raises[vital / 2].ranks;
    float most = (float)(lf_sb_stats_max_vital(player->entity.sandbox, attributes, vital) + ranks);
    LF_ARRAY_EACH (const lf_wire_enchantment_t, enchantment, &state_of(player)->enchantments) {
        if (enchantment->mod_type & LF_MOD_VITAE)
            most *= enchantment->mod_value;
    }
    return (uint32_t)roundf(most);
}

static void schedule_heartbeat(lf_sb_player_t *player)
{
    player_state_t *state = state_of(player);
    if (!lf_timer_is_set(&state->heartbeat_timer))
        lf_timer_after(&state->heartbeat_timer, HEARTBEAT_SECONDS * LF_SECOND);
}

void lf_sb_vitals_change(lf_sb_player_t *player, lf_vital_t vital, int64_t amount)
{
    player_state_t *state = state_of(player);
    uint32_t *current = &state->vitals[vital / 2];
    const int64_t full = lf_sb_vitals_max(player, vital);
    *current = (uint32_t)LF_CLAMP(*current + amount, 0, full);
    if (*current < full)
        schedule_heartbeat(player);

    const lf_msg_update_vital_t update = {
        .seq = state->vital_seqs[vital / 2]++,
        .vital = vital + 1,
        .value.current = *current,
    };
    lf_sb_send(player->connection,
               (lf_msg_t){LF_MSG_PRIVATE_UPDATE_VITAL_CURRENT, .update_vital = update});
    LF_SB_NOTIFY(&player->entity.sandbox->registry, on_vital_change, player);
}

void lf_sb_vitals_recover(lf_sb_player_t *player)
{
    schedule_heartbeat(player);
}

void lf_sb_vitals_halve(lf_sb_player_t *player, lf_vital_t vital)
{
    lf_sb_vitals_change(player, vital, -(int64_t)lf_sb_vitals_current(player, vital) / 2);
}

bool lf_sb_vitals_enchant(lf_sb_player_t *player, const lf_wire_enchantment_t *enchantment)
{
    player_state_t *state = state_of(player);
    size_t index = 0;
    while (index < state->enchantments.count &&
           state->enchantments.items[index].spell != enchantment->spell)
        index++;
    const bool refreshes = index < state->enchantments.count;
    if (refreshes)
        LF_ARRAY_REMOVE(&state->enchantments, index, 1);
    LF_ARRAY_PUSH(&state->enchantments, *enchantment);
    schedule_heartbeat(player);
    return refreshes;
}

static void remove_enchantment(lf_sb_player_t *player, size_t index)
{
    lf_sb_enchantments_t *enchantments = &state_of(player)->enchantments;
    const lf_wire_enchantment_t *gone = &enchantments->items[index];
    lf_sb_send(player->connection,
               (lf_msg_t){LF_MSG_REMOVE_ENCHANTMENT, .spell_layer = {gone->spell, gone->layer}});
    LF_ARRAY_REMOVE(enchantments, index, 1);
}

void lf_sb_vitals_dispel(lf_sb_player_t *player, uint16_t spell)
{
    const lf_sb_enchantments_t *enchantments = &state_of(player)->enchantments;
    for (size_t i = enchantments->count; i-- > 0;) {
        if (enchantments->items[i].spell == spell)
            remove_enchantment(player, i);
    }
}

void lf_sb_vitals_purge(lf_sb_player_t *player)
{
    lf_sb_enchantments_t *enchantments = &state_of(player)->enchantments;
    for (size_t i = enchantments->count; i-- > 0;) {
        if (!(enchantments->items[i].mod_type & LF_MOD_VITAE))
            LF_ARRAY_REMOVE(enchantments, i, 1);
    }
    lf_sb_send(player->connection, (lf_msg_t){.type = LF_MSG_PURGE_ENCHANTMENTS});
}

void lf_sb_vitals_hurt(lf_sb_player_t *player, uint32_t damage)
{
    state_of(player)->bleeds_until_ns =
        lf_sb_now(player->entity.sandbox) + BLEEDING_SECONDS * LF_SECOND;
    lf_sb_vitals_change(player, LF_VITAL_HEALTH, -(int64_t)damage);
}

static void age_enchantments(lf_sb_player_t *player)
{
    player_state_t *state = state_of(player);
    for (size_t i = state->enchantments.count; i-- > 0;) {
        lf_wire_enchantment_t *enchantment = &state->enchantments.items[i];
        if (enchantment->duration < 0)
            continue;
        enchantment->start -= HEARTBEAT_SECONDS;
        if (enchantment->start + enchantment->duration > 0)
            schedule_heartbeat(player);
        else
            remove_enchantment(player, i);
    }
}

static void on_heartbeat(void *context, LF_UNUSED uint32_t client)
{
    lf_sb_player_t *player = context;
    age_enchantments(player);
    if (!lf_sb_vitals_current(player, LF_VITAL_HEALTH))
        return;
    const bool bleeds = lf_sb_now(player->entity.sandbox) < state_of(player)->bleeds_until_ns;
    for (lf_vital_t vital = LF_VITAL_HEALTH; vital <= LF_VITAL_MANA; vital += 2) {
        if (vital == LF_VITAL_HEALTH && bleeds)
            schedule_heartbeat(player);
        else if (lf_sb_vitals_current(player, vital) != lf_sb_vitals_max(player, vital))
            lf_sb_vitals_change(player, vital, RECOVERED_POINTS);
    }
}

static void fill(lf_sb_player_t *player)
{
    for (lf_vital_t vital = LF_VITAL_HEALTH; vital <= LF_VITAL_MANA; vital += 2)
        state_of(player)->vitals[vital / 2] = lf_sb_vitals_max(player, vital);
}

void lf_sb_vitals_enter_with(lf_sb_player_t *player, const lf_wire_enchantment_t *enchantment)
{
    lf_sb_vitals_enchant(player, enchantment);
    fill(player);
}

static void on_enter(lf_sb_player_t *player)
{
    player_state_t *state = state_of(player);
    state->heartbeat_timer = lf_timer(player->entity.sandbox->actor, on_heartbeat, player, 0);
    fill(player);
}

static void on_describe(const lf_sb_player_t *player, lf_msg_player_description_t *description)
{
    for (size_t i = 0; i < LF_VITALS; i++)
        description->vitals[i].current = state_of(player)->vitals[i];
}

static void on_jump(lf_sb_player_t *player, float power)
{
    const lf_movement_skills_t skills = lf_sb_stats_movement_skills(player);
    lf_sb_vitals_change(player, LF_VITAL_STAMINA, -(int64_t)lf_jump_stamina(&skills, power));
}

// Of ACE's command, only a wound. It never kills, and spares the dead.
static lf_sb_result_t run_set_vital(lf_sb_player_t *player, const char *arguments)
{
    static const char wound[] = "health -";
    const uint32_t health = lf_sb_vitals_current(player, LF_VITAL_HEALTH);
    double points;
    arguments += strspn(arguments, " ");
    if (strncmp(arguments, wound, strlen(wound)) != 0 ||
        !lf_text_read_number(arguments + strlen(wound), &points) || !(points >= 1))
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "Write it as: @setvital health -10");
    else if (health)
        lf_sb_vitals_hurt(player, (uint32_t)fmin(points, health - 1));
    return LF_SB_DONE;
}

static lf_sb_result_t run_heal(lf_sb_player_t *player, LF_UNUSED const char *arguments)
{
    static const lf_vital_t vitals[] = {LF_VITAL_HEALTH, LF_VITAL_STAMINA, LF_VITAL_MANA};
    for (size_t i = 0; i < LF_COUNT(vitals) && lf_sb_vitals_current(player, LF_VITAL_HEALTH); i++)
        lf_sb_vitals_change(player, vitals[i], lf_sb_vitals_max(player, vitals[i]));
    return LF_SB_DONE;
}

static const lf_sb_command_t commands[] = {{"setvital health -POINTS", run_set_vital},
                                           {"heal", run_heal}};

static void free_state(void *context)
{
    player_state_t *state = context;
    lf_timer_cancel(&state->heartbeat_timer);
    LF_ARRAY_FREE(&state->enchantments);
}

const lf_sb_feature_t lf_sb_vitals_feature = {
    .commands = LF_SB_ALL(commands),
    .player_state_size = sizeof(player_state_t),
    .free_player_state = free_state,
    .on_enter = on_enter,
    .on_describe = on_describe,
    .on_jump = on_jump,
};
