// A player in the world, from EnterWorld until its log-off has played out.
#pragma once

#include "sandbox/entity.h"
#include "sandbox/peer.h"

// A position from the client, which waits for the server's next tick.
typedef struct lf_claim {
    lf_position_t position;
    bool contact;
    bool autonomous; // it came by AutonomousPosition
    bool flying;     // too high, too long after a jump, with nothing under it
} lf_claim_t;

// A walk up to something, in order to act on it.
typedef struct lf_errand {
    uint32_t target;       // 0 once it has arrived or given up
    uint32_t item, amount; // of one that is for an item
    void (*arrive)(lf_avatar_t *avatar, lf_entity_t *target);
    bool needs_no_turn; // toward what is in reach already
} lf_errand_t;

typedef void lf_chore_t(lf_avatar_t *avatar);
typedef struct lf_spell lf_spell_t;

struct lf_avatar {
    lf_entity_t entity;
    lf_peer_t *peer; // NULL once its client is gone
    lf_saved_character_t *character;
    lf_timer_t log_off_timer;
    uint16_t action_seq;
    uint8_t property_seq;

    // What it does next, once a gesture has played.
    lf_timer_t busy_timer;
    lf_chore_t *chore;

    // Portal space lasts until LoginComplete, for as long as this is set.
    lf_timer_t portal_timer;

    // movement.c
    lf_claim_t claim;
    lf_timer_t judge_timer;
    lf_position_t last_ground;
    uint64_t jump_ends_ns;  // until when it may be rising
    uint64_t next_shown_ns; // when others next get a position that came with keys
    uint32_t positions_taken, positions_refused;

    // vitals.c
    uint32_t vitals[LF_VITALS]; // [lf_vital_t / 2]
    uint8_t vital_seqs[LF_VITALS];
    LF_ARRAY(lf_wire_enchantment_t) enchantments;
    lf_timer_t heartbeat_timer;

    // magic.c
    uint32_t combat_mode;
    uint32_t style;          // by the last change of mode or the last keys
    const lf_spell_t *spell; // that it is casting, or NULL
    uint32_t spell_target;
    bool fizzles; // the next spell will

    // recalls.c
    lf_position_t recalling_from, recalling_to; // The first has cell 0 if it may move meanwhile.
    bool must_fade;                             // on the tick after a spell
    lf_timer_t recall_timer;

    // use.c
    lf_errand_t errand;
    uint64_t use_deadline_ns;
    lf_timer_t use_timer;

    // fixtures.c
    uint64_t next_portal_ns; // LF_NEVER from a portal until the LoginComplete that follows it
    uint64_t next_portal_refusal_ns;

    // visibility.c
    lf_map_t sightings;
    LF_ARRAY(lf_writer_t) late_creates; // of what was deleted before it was revealed
    lf_timer_t forget_timer, reveal_timer;
};

static inline lf_avatar_t *lf_as_avatar(lf_entity_t *entity)
{
    LF_ASSERT(entity->kind == LF_ENTITY_PLAYER);
    return (lf_avatar_t *)entity;
}

// NULL unless that is a player in the world.
lf_avatar_t *lf_avatar_find(const lf_sandbox_t *sandbox, uint32_t id);

// The same by name, which for staff may lack its plus.
lf_avatar_t *lf_avatar_named(const lf_sandbox_t *sandbox, const char *name);

void lf_avatar_enter(lf_peer_t *peer, lf_saved_character_t *character,
                     const lf_position_t *position);

bool lf_avatar_handle(lf_avatar_t *avatar, const lf_msg_t *message);

// The style of its combat mode.
uint32_t lf_avatar_stance(const lf_avatar_t *avatar);

// In that style, with a posture or a gait.
lf_wire_movement_t lf_avatar_movement(const lf_avatar_t *avatar, uint32_t forward_command);

// Has everyone, its own client too, play a motion.
void lf_avatar_gesture(lf_avatar_t *avatar, uint32_t command, float speed);

// The same for one that plays once, out of combat.
void lf_avatar_act(lf_avatar_t *avatar, uint32_t command);

// Tells its client one of its own properties.
void lf_avatar_tell_int(lf_avatar_t *avatar, uint32_t property, int32_t value);

// It is refused every use, spell and item until then. `then` may be NULL.
void lf_avatar_busy_for(lf_avatar_t *avatar, uint64_t duration_ns, lf_chore_t *then);
bool lf_avatar_is_busy(const lf_avatar_t *avatar);

// Hides it until its client says LoginComplete.
void lf_avatar_enter_portal_space(lf_avatar_t *avatar);

static inline bool lf_avatar_in_portal_space(const lf_avatar_t *avatar)
{
    return lf_timer_is_set(&avatar->portal_timer);
}

// Starts its log-off, unless that has begun.
void lf_avatar_log_off(lf_avatar_t *avatar);

// For lf_entity_delete().
void lf_avatar_free(lf_avatar_t *avatar);
