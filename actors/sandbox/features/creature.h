// One creature that has a body. creatures.c makes it and lets it wander, hunting.c has it fight,
// and damage.c hurts it.
#pragma once

#include "motion/animated_body.h"
#include "sandbox/content/creatures.h"
#include "sandbox/core/entity.h"

// Creatures of one class that live within `radius` of one place. With none they stand guard there.
typedef struct lf_sb_spawn_group {
    uint32_t class_id, count;
    lf_position_t centre;
    float radius;
    float notice_metres; // within which a hostile one attacks a player whom it sees
    bool restless;       // they jump, and never pause
    bool returns;        // one that is killed is replaced, some minutes later
} lf_sb_spawn_group_t;

typedef enum lf_sb_activity {
    LF_SB_PAUSING,
    LF_SB_WALKING,
    LF_SB_JUMPING,
    LF_SB_CHASING,
    LF_SB_STRIKING,
    LF_SB_RECOVERING, // from its last blow
    LF_SB_FALLING,    // dead
} lf_sb_activity_t;

typedef struct lf_sb_wound {
    uint32_t dealer, damage;
} lf_sb_wound_t;

typedef struct lf_sb_creature {
    lf_sb_entity_t entity;
    const lf_sb_creature_template_t *template;
    lf_animated_body_t animated;
    lf_sb_spawn_group_t group;
    lf_sb_activity_t activity;
    uint32_t ticks_left; // of the activity, at most
    bool has_moved;      // since its last report

    uint32_t health;
    uint32_t foe;                   // the player whom it fights, or 0
    LF_ARRAY(lf_sb_wound_t) wounds; // one for each player who has hurt it
    lf_timer_t fall_timer;          // until it becomes a corpse
} lf_sb_creature_t;

// NULL for any other entity, players and standing townsfolk included.
lf_sb_creature_t *lf_sb_as_creature(const lf_sb_entity_t *entity);

void lf_sb_creature_begin(lf_sb_creature_t *creature, lf_sb_activity_t activity, uint32_t ticks);

// Tells everyone where it is.
void lf_sb_creature_report(lf_sb_creature_t *creature);

// Each of these moves its body, and tells everyone so. `sticky` is whom it keeps close to, or 0.
void lf_sb_creature_move_to(lf_sb_creature_t *creature, uint32_t style,
                            const lf_move_order_t *order);
void lf_sb_creature_play(lf_sb_creature_t *creature, uint32_t style, uint32_t command,
                         uint32_t sticky);
