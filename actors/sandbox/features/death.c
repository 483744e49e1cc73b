#include "sandbox/features/death.h"

#include "sandbox/core/approach.h"
#include "sandbox/core/broadcast.h"
#include "sandbox/core/movement.h"
#include "sandbox/features/combat_mode.h"
#include "sandbox/features/containers.h"
#include "sandbox/features/corpses.h"
#include "sandbox/features/inventory.h"
#include "sandbox/features/recalls.h"
#include "sandbox/features/vitals.h"

#define LAST_WORD_NS (3 * LF_SECOND)
#define LYING_NS (2 * LF_SECOND)
#define RISING_NS (3 * LF_SECOND)
#define PROTECTED_NS (60 * LF_SECOND)
#define EARSHOT_METRES 96.0f
#define RESTORED_SHARE 0.75f

enum {
    VITAE_SPELL = 666,
    VITAE_CATEGORY = 204,
    // In hundredths of each vital and skill.
    VITAE_PER_DEATH = 5,
    MOST_VITAE = 40,
    EXPERIENCE_PER_VITAE = 100,

    LAST_LEVEL_WITHOUT_LOSS = 5,
};

typedef enum phase {
    ALIVE,
    SPEAKING, // the last words of a suicide
    LYING,
    RISING,
    PROTECTED,
} phase_t;

typedef struct character_state {
    uint32_t deaths, vitae;
    uint32_t atonement; // experience toward the next hundredth
} character_state_t;

typedef struct player_state {
    phase_t phase;
    uint32_t words_spoken, killer;
    lf_timer_t timer; // until the next phase
} player_state_t;

extern const lf_sb_feature_t lf_sb_death_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_death_feature);
}

static character_state_t *saved_of(const lf_sb_player_t *player)
{
    return lf_sb_character_state(player, &lf_sb_death_feature);
}

static void enter(lf_sb_player_t *player, phase_t phase, uint64_t duration_ns)
{
    state_of(player)->phase = phase;
    lf_timer_after(&state_of(player)->timer, duration_ns);
}

// ---- Vitae

static lf_wire_enchantment_t vitae_of(const lf_sb_player_t *player)
{
    return (lf_wire_enchantment_t){
        .spell = VITAE_SPELL,
        .category = VITAE_CATEGORY,
        .has_spell_set = 1,
        .duration = -1,
        .caster = player->entity.id,
        .mod_type =
            LF_MOD_VITAE | LF_MOD_VITAL | LF_MOD_SKILL | LF_MOD_MULTIPLE_STAT | LF_MOD_MULTIPLYING,
        .mod_value = (float)(100 - saved_of(player)->vitae) / 100,
    };
}

static void send_vitae(lf_sb_player_t *player)
{
    const lf_wire_enchantment_t vitae = vitae_of(player);
    lf_sb_vitals_enchant(player, &vitae);
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_UPDATE_ENCHANTMENT, .enchantment = vitae});
}

void lf_sb_death_atone(lf_sb_player_t *player, uint32_t experience)
{
    character_state_t *saved = saved_of(player);
    if (!saved->vitae)
        return;
    saved->atonement += experience;
    const uint32_t lifted = LF_MIN(saved->vitae, saved->atonement / EXPERIENCE_PER_VITAE);
    if (!lifted)
        return;
    saved->vitae -= lifted;
    saved->atonement %= EXPERIENCE_PER_VITAE;
    lf_sb_send_chat(player->connection, LF_CHAT_MAGIC, "Experience has eased your vitae.");
    send_vitae(player);
    if (!saved->vitae)
        lf_sb_vitals_dispel(player, VITAE_SPELL);
}

// ---- The phases

static void announce(lf_sb_player_t *player, const lf_sb_entity_t *killer)
{
    char *own = lf_format("%s has killed you!", killer->name);
    char *others = lf_format("%s has killed %s!", killer->name, player->entity.name);
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_VICTIM_NOTIFICATION, .text = {own}});
    const lf_msg_player_killed_t news = {
        .text = others, .victim = player->entity.id, .killer = killer->id};
    lf_sb_broadcast_within(&player->entity, EARSHOT_METRES,
                           &(lf_msg_t){LF_MSG_PLAYER_KILLED, .player_killed = news});
    free(own);
    free(others);
}

void lf_sb_death_begin(lf_sb_player_t *player, const lf_sb_entity_t *killer)
{
    const bool is_suicide = killer == &player->entity;
    state_of(player)->killer = killer->id;
    enter(player, LYING, LYING_NS);
    if (!is_suicide)
        announce(player, killer);
    lf_sb_approach_cancel(player);
    lf_sb_player_interrupt(player);
    const lf_wire_movement_t fall = lf_sb_plain_movement(LF_COMMAND_DEAD);
    lf_sb_broadcast_motion(&player->entity, &fall, false);

    character_state_t *saved = saved_of(player);
    lf_sb_vitals_change(player, LF_VITAL_HEALTH, INT32_MIN);
    lf_sb_player_send_int(player, LF_INT_DEATHS, (int32_t)++saved->deaths);
    if (is_suicide)
        lf_sb_send_error(player->connection, LF_WEENIE_ERROR_KILLED_YOURSELF);
    saved->vitae = LF_MIN(saved->vitae + VITAE_PER_DEATH, (uint32_t)MOST_VITAE);
    saved->atonement = 0;
    send_vitae(player);
    lf_sb_vitals_purge(player);
}

static void leave_corpse(lf_sb_player_t *player)
{
    const uint32_t level = player->character->level;
    lf_sb_entity_t *corpse = lf_sb_corpse_make(&player->entity, state_of(player)->killer, level);
    const uint32_t lost = corpse && level > LAST_LEVEL_WITHOUT_LOSS
                              ? lf_sb_inventory_count(player, LF_SB_CLASS_COINS) / 2
                              : 0;
    if (!lost) {
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "You have kept all that you had.");
        return;
    }
    lf_sb_inventory_spend(player, LF_SB_CLASS_COINS, lost);
    for (uint32_t left = lost; left;) {
        lf_sb_item_t *coins = lf_sb_item_of_class(corpse->sandbox, LF_SB_CLASS_COINS, left);
        left -= coins->count;
        lf_sb_container_add(corpse, coins);
    }
    lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "You've lost %u Pyreals!", lost);
}

static void restore(lf_sb_player_t *player)
{
    for (lf_vital_t vital = LF_VITAL_HEALTH; vital <= LF_VITAL_MANA; vital += 2)
        lf_sb_vitals_change(player, vital,
                            lroundf(RESTORED_SHARE * (float)lf_sb_vitals_max(player, vital)) -
                                lf_sb_vitals_current(player, vital));
}

static void speak(lf_sb_player_t *player)
{
    static const char *const lines[] = {"I am tired.", "The light is failing.", "It grows cold.",
                                        "I hear the Life Stone.", "Farewell."};
    player_state_t *state = state_of(player);
    if (state->words_spoken == LF_COUNT(lines)) {
        lf_sb_death_begin(player, &player->entity);
        return;
    }
    const lf_msg_hear_t words = {lines[state->words_spoken++], player->entity.name,
                                 player->entity.id, .chat_type = LF_CHAT_SPEECH};
    lf_sb_broadcast_within(&player->entity, EARSHOT_METRES,
                           &(lf_msg_t){LF_MSG_HEAR_SPEECH, .hear = words});
    enter(player, SPEAKING, LAST_WORD_NS);
}

static void on_timer(void *context, LF_UNUSED uint32_t client)
{
    lf_sb_player_t *player = context;
    switch (state_of(player)->phase) {
    case SPEAKING:
        speak(player);
        break;
    case LYING:
        leave_corpse(player);
        lf_sb_movement_teleport(player, lf_sb_recalls_sanctuary(player));
        lf_sb_combat_mode_change(player, LF_COMBAT_PEACE);
        enter(player, RISING, RISING_NS);
        break;
    case RISING:
        restore(player);
        enter(player, PROTECTED, PROTECTED_NS - RISING_NS);
        break;
    case ALIVE:
    case PROTECTED:
        lf_sb_death_end_protection(player);
        break;
    }
}

bool lf_sb_death_protects(const lf_sb_player_t *player)
{
    return state_of(player)->phase >= LYING;
}

void lf_sb_death_end_protection(lf_sb_player_t *player)
{
    player_state_t *state = state_of(player);
    if (state->phase != PROTECTED)
        return;
    state->phase = ALIVE;
    lf_timer_cancel(&state->timer);
    lf_sb_send_chat(player->connection, LF_CHAT_MAGIC, "The Life Stone protects you no longer.");
}

// ---- The feature

static bool is_busy(const lf_sb_player_t *player)
{
    return state_of(player)->phase == SPEAKING || state_of(player)->phase == LYING;
}

static lf_sb_result_t on_suicide(lf_sb_player_t *player, LF_UNUSED const lf_msg_t *message)
{
    player_state_t *state = state_of(player);
    if (state->phase == LYING || state->phase == RISING || lf_sb_player_in_portal_space(player) ||
        lf_timer_is_set(&player->log_off_timer)) {
        lf_sb_send_error(player->connection, LF_WEENIE_ERROR_TOO_BUSY);
    } else if (state->phase != SPEAKING) {
        state->words_spoken = 0;
        speak(player);
    }
    return LF_SB_DONE;
}

// A death that has begun is over before the log-off is.
static void on_leave(lf_sb_player_t *player)
{
    player_state_t *state = state_of(player);
    if (state->phase == SPEAKING) {
        state->phase = ALIVE;
        lf_timer_cancel(&state->timer);
    }
}

static void on_enter(lf_sb_player_t *player)
{
    state_of(player)->timer = lf_timer(player->entity.sandbox->actor, on_timer, player, 0);
    const lf_wire_enchantment_t vitae = vitae_of(player);
    if (saved_of(player)->vitae)
        lf_sb_vitals_enter_with(player, &vitae);
}

static void on_describe(const lf_sb_player_t *player, lf_msg_player_description_t *description)
{
    if (!saved_of(player)->vitae)
        return;
    description->flags |= LF_PLAYER_ENCHANTMENTS;
    description->enchantments.flags |= LF_ENCHANTMENTS_VITAE;
    description->enchantments.vitae = vitae_of(player);
}

static void free_state(void *state)
{
    lf_timer_cancel(&((player_state_t *)state)->timer);
}

static const lf_sb_handler_t handlers[] = {{LF_MSG_SUICIDE, .in_world = on_suicide}};

const lf_sb_feature_t lf_sb_death_feature = {
    .handlers = LF_SB_ALL(handlers),
    .character_state_size = sizeof(character_state_t),
    .player_state_size = sizeof(player_state_t),
    .free_player_state = free_state,
    .on_enter = on_enter,
    .on_describe = on_describe,
    .on_leave = on_leave,
    .is_busy = is_busy,
};
