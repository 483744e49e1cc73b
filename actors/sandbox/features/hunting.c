#include "sandbox/features/hunting.h"

#include "game/tick.h"
#include "sandbox/core/visibility.h"
#include "sandbox/features/damage.h"
#include "sandbox/features/death.h"

// Between the bodies' edges. A player's position can be a second old.
#define REACH_METRES 1.0f
#define DODGE_METRES 3.0f

enum {
    LONGEST_CHASE_TICKS = 15 * LF_TICKS_PER_SECOND,
    STRIKE_TICKS = 12, // until the blow lands
    RECOVERY_TICKS = 63,
};

static bool is_prey(const lf_sb_player_t *player)
{
    return !lf_sb_player_in_portal_space(player) && !lf_timer_is_set(&player->log_off_timer) &&
           !lf_sb_death_protects(player);
}

static bool is_in_territory(const lf_sb_creature_t *creature, const lf_sb_player_t *player)
{
    return lf_position_distance(&creature->group.centre, &player->entity.position) <=
           creature->group.radius + LF_SB_CHASE_METRES;
}

void lf_sb_hunting_look(lf_sb_creature_t *creature)
{
    float nearest = creature->group.notice_metres;
    LF_MAP_EACH (const lf_sb_interest_t, interest, &creature->entity.watchers) {
        const lf_sb_player_t *player = interest->viewer;
        const float metres =
            lf_position_distance(&creature->entity.position, &player->entity.position);
        if (metres < nearest && is_prey(player) && is_in_territory(creature, player) &&
            lf_sb_entity_sees(&creature->entity, &player->entity)) {
            nearest = metres;
            creature->foe = player->entity.id;
        }
    }
}

static void give_up(lf_sb_creature_t *creature)
{
    creature->foe = 0;
    lf_sb_creature_play(creature, LF_STYLE_NON_COMBAT, LF_COMMAND_READY, 0);
    lf_sb_creature_begin(creature, LF_SB_PAUSING, LF_TICKS_PER_SECOND);
}

static void chase(lf_sb_creature_t *creature, const lf_sb_player_t *foe)
{
    lf_move_order_t order = lf_move_order_default();
    order.target = foe->entity.id;
    order.destination = foe->entity.position;
    order.flags = LF_SB_USUAL_MOVE_PARAMS | LF_MOVE_CHARGE;
    lf_sb_creature_move_to(creature, LF_STYLE_HAND_COMBAT, &order);
    if (creature->activity != LF_SB_CHASING)
        lf_sb_creature_begin(creature, LF_SB_CHASING, LONGEST_CHASE_TICKS);
}

void lf_sb_hunting_tick(lf_sb_creature_t *creature)
{
    lf_sb_player_t *foe = lf_sb_player_find(creature->entity.sandbox, creature->foe);
    if (!foe || !is_prey(foe) || !is_in_territory(creature, foe)) {
        give_up(creature);
        return;
    }
    const lf_sb_activity_t activity = creature->activity;
    const float gap = lf_sb_entity_gap(&creature->entity, &foe->entity);
    if (activity == LF_SB_STRIKING || activity == LF_SB_RECOVERING) {
        if (--creature->ticks_left)
            return;
        if (activity == LF_SB_STRIKING) {
            lf_sb_creature_begin(creature, LF_SB_RECOVERING, RECOVERY_TICKS);
            if (gap <= DODGE_METRES)
                lf_sb_damage_take(foe, creature);
            return;
        }
    }
    if (gap <= REACH_METRES && lf_sb_entity_sees(&creature->entity, &foe->entity)) {
        lf_sb_creature_play(creature, LF_STYLE_HAND_COMBAT, LF_COMMAND_ATTACK_MIDDLE,
                            foe->entity.id);
        lf_sb_creature_begin(creature, LF_SB_STRIKING, STRIKE_TICKS);
    } else if (activity == LF_SB_CHASING && --creature->ticks_left == 0) {
        give_up(creature);
    } else if (activity != LF_SB_CHASING ||
               (gap > REACH_METRES && !lf_animated_body_has_order(&creature->animated))) {
        chase(creature, foe);
    }
}
