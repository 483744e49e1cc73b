#include "sandbox/features/damage.h"

#include "sandbox/core/broadcast.h"
#include "sandbox/core/visibility.h"
#include "sandbox/features/containers.h"
#include "sandbox/features/corpses.h"
#include "sandbox/features/death.h"
#include "sandbox/features/experience.h"
#include "sandbox/features/inventory.h"
#include "sandbox/features/vitals.h"

#define FALL_NS LF_SECOND
#define HEALTH_INTERVAL_NS (5 * LF_SECOND)
#define TALL_METRES 1.5f
#define PLAYER_EVASION 0.25
#define HALVING_ARMOR_LEVEL 100.0f

// As on ACE: a blow that takes this share of the most health draws a cry.
#define CREATURE_PAIN_SHARE 0.25
#define PLAYER_PAIN_SHARE 0.1
#define CREATURE_HIT_VOLUME 0.5f

enum {
    CHEST = 1, // where every blow lands
};

typedef struct player_state {
    uint32_t selected; // whose health it is told, or 0
    uint32_t attacker; // the latest
    lf_timer_t timer;
} player_state_t;

extern const lf_sb_feature_t lf_sb_damage_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_damage_feature);
}

static lf_random_t *random_of(const lf_sb_entity_t *entity)
{
    return lf_actor_random(entity->sandbox->actor);
}

// ---- Health

static float health_of(const lf_sb_entity_t *entity)
{
    const lf_sb_creature_t *creature = lf_sb_as_creature(entity);
    if (creature && creature->template->health)
        return (float)creature->health / (float)creature->template->health;
    if (!entity->kind->is_player)
        return 1;
    const lf_sb_player_t *player = (const lf_sb_player_t *)entity;
    return (float)lf_sb_vitals_current(player, LF_VITAL_HEALTH) /
           (float)LF_MAX(lf_sb_vitals_max(player, LF_VITAL_HEALTH), 1u);
}

bool lf_sb_damage_allows(const lf_sb_entity_t *target)
{
    return target->kind->description_flags & LF_DESCRIPTION_ATTACKABLE &&
           lf_sb_entity_is_creature(target) &&
           !(target->kind->is_player &&
             lf_sb_player_in_portal_space((const lf_sb_player_t *)target));
}

bool lf_sb_damage_is_alive(const lf_sb_entity_t *target)
{
    return health_of(target) > 0;
}

static void send_health(lf_sb_player_t *player)
{
    player_state_t *state = state_of(player);
    const uint32_t id = state->selected;
    const lf_sb_entity_t *entity = id == player->entity.id || lf_sb_visibility_sees(player, id)
                                       ? lf_sb_entity_find(player->entity.sandbox, id)
                                       : NULL;
    if (!entity || !lf_sb_entity_is_creature(entity)) {
        state->selected = 0;
        lf_timer_cancel(&state->timer);
        return;
    }
    lf_sb_send(player->connection,
               (lf_msg_t){LF_MSG_UPDATE_HEALTH, .update_health = {id, health_of(entity)}});
    lf_timer_after(&state->timer, HEALTH_INTERVAL_NS);
}

static void on_timer(void *player, LF_UNUSED uint32_t client)
{
    send_health(player);
}

static lf_sb_result_t on_query(lf_sb_player_t *player, const lf_msg_t *message)
{
    state_of(player)->selected = message->use.target;
    send_health(player);
    return LF_SB_DONE;
}

// ACE picks one of twelve, by the blow's height and side.
static void splatter(const lf_sb_entity_t *victim)
{
    enum {
        LOW = LF_EFFECT_SPLATTER,
        MIDDLE = LF_EFFECT_SPLATTER + 4,
    };
    const bool is_tall = lf_sb_entity_extent(victim).height > TALL_METRES;
    lf_sb_broadcast_effect(victim, (lf_effect_key_t)(is_tall ? MIDDLE : LOW));
}

// ---- A player's blows

static void wound(lf_sb_creature_t *creature, uint32_t dealer, uint32_t damage)
{
    damage = LF_MIN(damage, creature->health);
    creature->health -= damage;
    size_t index = 0;
    while (index < creature->wounds.count && creature->wounds.items[index].dealer != dealer)
        index++;
    if (index == creature->wounds.count)
        LF_ARRAY_PUSH(&creature->wounds, (lf_sb_wound_t){dealer, 0});
    creature->wounds.items[index].damage += damage;

    LF_MAP_EACH (const lf_sb_interest_t, interest, &creature->entity.watchers) {
        if (state_of(interest->viewer)->selected == creature->entity.id)
            send_health(interest->viewer);
    }
}

// Each who has hurt it earns a share of its experience.
static void slay(lf_sb_player_t *killer, lf_sb_creature_t *creature)
{
    char *text = lf_format("You kill %s!", creature->entity.name);
    lf_sb_send(killer->connection, (lf_msg_t){LF_MSG_KILLER_NOTIFICATION, .text = {text}});
    free(text);
    lf_sb_creature_begin(creature, LF_SB_FALLING, 0);
    lf_sb_creature_play(creature, LF_STYLE_NON_COMBAT, LF_COMMAND_DEAD, 0);
    lf_timer_after(&creature->fall_timer, FALL_NS);

    const lf_sb_creature_template_t *template = creature->template;
    LF_ARRAY_EACH (const lf_sb_wound_t, share, &creature->wounds) {
        lf_sb_player_t *dealer = lf_sb_player_find(creature->entity.sandbox, share->dealer);
        const uint32_t experience = template->experience * share->damage / template->health;
        if (dealer) {
            lf_sb_death_atone(dealer, experience);
            lf_sb_experience_earn(dealer, experience);
        }
    }
}

static void tell_of_hit(lf_sb_player_t *player, const lf_sb_creature_t *creature, lf_sb_blow_t blow)
{
    const char *name = creature->entity.name;
    if (blow.spell) {
        lf_sb_send_chat(player->connection, LF_CHAT_MAGIC, "You burn %s for %u points with %s.",
                        name, blow.damage, blow.spell);
        return;
    }
    const lf_msg_blow_t news = {name, blow.damage_type,
                                (double)blow.damage / creature->template->health,
                                .damage = blow.damage};
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_ATTACKER_NOTIFICATION, .blow = news});
    lf_msg_t thud = lf_sb_entity_sound(&creature->entity, LF_SOUND_HIT);
    thud.sound.volume = CREATURE_HIT_VOLUME;
    lf_sb_send(player->connection, thud);
    if (blow.damage >= CREATURE_PAIN_SHARE * creature->template->health)
        lf_sb_send(player->connection,
                   lf_sb_entity_sound(&creature->entity, LF_SOUND_WOUND_1 + blow.damage % 3));
    splatter(&creature->entity);
}

void lf_sb_damage_deal(lf_sb_player_t *player, lf_sb_entity_t *target, lf_sb_blow_t blow)
{
    if (!lf_sb_damage_allows(target) || !lf_sb_damage_is_alive(target))
        return;
    lf_sb_creature_t *creature = lf_sb_as_creature(target);
    if (!creature) {
        lf_sb_send(player->connection,
                   (lf_msg_t){LF_MSG_WEENIE_ERROR_WITH_STRING,
                              .error = {LF_WEENIE_ERROR_NOT_A_KILLER, target->name}});
        return;
    }
    if (!creature->foe && creature->template->damage)
        creature->foe = player->entity.id;
    if (!blow.spell && lf_random_chance(random_of(target), creature->template->evasion)) {
        lf_sb_send(player->connection,
                   (lf_msg_t){LF_MSG_EVASION_ATTACKER_NOTIFICATION, .blow.name = target->name});
        return;
    }
    wound(creature, player->entity.id, blow.damage);
    if (creature->health)
        tell_of_hit(player, creature, blow);
    else
        slay(player, creature);
}

void lf_sb_damage_leave_corpse(const lf_sb_creature_t *creature)
{
    lf_sb_wound_t worst = {0};
    LF_ARRAY_EACH (const lf_sb_wound_t, share, &creature->wounds) {
        if (share->damage > worst.damage)
            worst = *share;
    }
    lf_sb_entity_t *corpse = lf_sb_corpse_make(&creature->entity, worst.dealer, 0);
    if (!corpse)
        return;
    const lf_sb_creature_template_t *template = creature->template;
    if (template->coins)
        lf_sb_container_add(
            corpse, lf_sb_item_of_class(corpse->sandbox, LF_SB_CLASS_COINS, template->coins));
    uint32_t choices = 0;
    while (choices < LF_SB_CREATURE_LOOT && template->loot[choices])
        choices++;
    if (choices) {
        const uint32_t class_id = template->loot[lf_random_below(random_of(corpse), choices)];
        lf_sb_container_add(corpse, lf_sb_item_of_class(corpse->sandbox, class_id, 1));
    }
}

// ---- A creature's blows

// All that the player wears counts, wherever the blow lands.
static float armor_level_of(const lf_sb_player_t *player)
{
    float level = 0, magic = 0;
    const lf_sb_inventory_t *inventory = lf_sb_inventory_of(player);
    LF_ARRAY_EACH (lf_sb_item_t *, item, inventory) {
        if ((*item)->location)
            level += (*item)->template->armor_level;
    }
    const lf_sb_enchantments_t *enchantments = lf_sb_vitals_enchantments(player);
    LF_ARRAY_EACH (const lf_wire_enchantment_t, enchantment, enchantments) {
        if (enchantment->mod_type & LF_MOD_ARMOR)
            magic = fmaxf(magic, enchantment->mod_value);
    }
    return level + magic;
}

static void name_attacker(lf_sb_player_t *player, uint32_t attacker)
{
    if (state_of(player)->attacker == attacker)
        return;
    state_of(player)->attacker = attacker;
    const lf_msg_update_property_t update = {
        player->property_seq++, .property = {LF_INSTANCE_LATEST_ATTACKER, .id = attacker}};
    lf_sb_send(player->connection,
               (lf_msg_t){LF_MSG_PRIVATE_UPDATE_INSTANCE_ID, .update_property = update});
}

void lf_sb_damage_take(lf_sb_player_t *player, const lf_sb_creature_t *creature)
{
    const char *name = creature->entity.name;
    name_attacker(player, creature->entity.id);
    if (lf_random_chance(random_of(&player->entity), PLAYER_EVASION)) {
        lf_sb_send(player->connection,
                   (lf_msg_t){LF_MSG_EVASION_DEFENDER_NOTIFICATION, .blow.name = name});
        return;
    }
    const float share = HALVING_ARMOR_LEVEL / (HALVING_ARMOR_LEVEL + armor_level_of(player));
    const uint32_t damage = (uint32_t)fmaxf(1, roundf(share * (float)creature->template->damage));
    lf_sb_vitals_hurt(player, damage);
    if (!lf_sb_vitals_current(player, LF_VITAL_HEALTH)) {
        lf_sb_death_begin(player, &creature->entity);
        return;
    }
    const lf_msg_blow_t news = {name, LF_DAMAGE_BLUDGEON,
                                (double)damage / lf_sb_vitals_max(player, LF_VITAL_HEALTH), damage,
                                .location = CHEST};
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_DEFENDER_NOTIFICATION, .blow = news});
    lf_sb_broadcast_sound(&player->entity, LF_SOUND_HIT);
    if (damage >= PLAYER_PAIN_SHARE * lf_sb_vitals_max(player, LF_VITAL_HEALTH))
        lf_sb_broadcast_sound(&player->entity, LF_SOUND_WOUND_2); // as for any bludgeoning
    splatter(&player->entity);
}

static void on_enter(lf_sb_player_t *player)
{
    state_of(player)->timer = lf_timer(player->entity.sandbox->actor, on_timer, player, 0);
}

static void free_state(void *state)
{
    lf_timer_cancel(&((player_state_t *)state)->timer);
}

static const lf_sb_handler_t handlers[] = {{LF_MSG_QUERY_HEALTH, .in_world = on_query}};

const lf_sb_feature_t lf_sb_damage_feature = {
    .handlers = LF_SB_ALL(handlers),
    .player_state_size = sizeof(player_state_t),
    .free_player_state = free_state,
    .on_enter = on_enter,
};
