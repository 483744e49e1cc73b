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

struct lf_avatar {
    lf_entity_t entity;
    lf_peer_t *peer; // NULL once its client is gone
    lf_saved_character_t *character;
    lf_timer_t log_off_timer;
    uint16_t action_seq;

    // Portal space lasts until LoginComplete, for as long as this is set.
    lf_timer_t portal_timer;

    // movement.c
    lf_claim_t claim;
    lf_timer_t judge_timer;
    lf_position_t last_ground;
    uint64_t jump_ends_ns;  // until when it may be rising
    uint64_t next_shown_ns; // when others next get a position that came with keys
    uint32_t positions_taken, positions_refused;

    // relay.c
    uint32_t stamina;
    uint8_t stamina_seq;
    lf_timer_t stamina_timer;

    // use.c
    uint32_t use_target; // 0 while it is using nothing
    uint64_t use_deadline_ns;
    lf_timer_t use_timer;

    // fixtures.c
    uint64_t next_portal_ns; // LF_NEVER from a portal until the LoginComplete that follows it
    uint64_t next_portal_refusal_ns;

    // visibility.c
    lf_map_t sightings;
    lf_timer_t forget_timer, reveal_timer;
};

static inline lf_avatar_t *lf_as_avatar(lf_entity_t *entity)
{
    LF_ASSERT(entity->kind == LF_ENTITY_PLAYER);
    return (lf_avatar_t *)entity;
}

// NULL unless that is a player in the world.
lf_avatar_t *lf_avatar_find(const lf_sandbox_t *sandbox, uint32_t id);

void lf_avatar_enter(lf_peer_t *peer, lf_saved_character_t *character,
                     const lf_position_t *position);

bool lf_avatar_handle(lf_avatar_t *avatar, const lf_msg_t *message);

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
