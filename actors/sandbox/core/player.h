// A character in the world, from EnterWorld until its log-off has played out.
#pragma once

#include "sandbox/core/connection.h"
#include "sandbox/core/entity.h"

// What a busy player does next.
typedef void lf_sb_step_t(lf_sb_player_t *player);

struct lf_sb_player {
    lf_sb_entity_t entity;
    lf_sb_connection_t *connection; // NULL once its client is gone
    lf_sb_character_t *character;
    uint32_t stance;        // the motion style of its combat mode
    uint32_t client_stance; // by the last change of mode or its client's last keys
    uint16_t action_seq;
    uint8_t property_seq;

    lf_timer_t log_off_timer;
    lf_timer_t portal_space_timer; // set while it is in portal space, until LoginComplete
    lf_timer_t busy_timer;
    lf_sb_step_t *next_step;

    // For visibility.c.
    lf_map_t interests;                 // of lf_sb_interest_t: the entities that it knows of
    LF_ARRAY(lf_writer_t) late_creates; // of what was deleted before it was revealed
    lf_timer_t forget_timer, reveal_timer;

    lf_sb_state_word_t feature_states[];
};

// A player's physics state outside portal space, and in it.
enum {
    LF_SB_PLAYER_SHOWN = LF_STATE_EDGE_SLIDE | LF_STATE_GRAVITY | LF_STATE_REPORT_COLLISIONS,
    LF_SB_PLAYER_HIDDEN =
        LF_STATE_EDGE_SLIDE | LF_STATE_GRAVITY | LF_STATE_HIDDEN | LF_STATE_IGNORE_COLLISIONS,
};

// It is logged off after so long in portal space.
#define LF_SB_PORTAL_SPACE_NS (300 * LF_SECOND)

// Becomes the connection's player. It is not in the world yet.
lf_sb_player_t *lf_sb_player_new(lf_sb_connection_t *connection, lf_sb_character_t *character,
                                 const lf_position_t *position);

static inline lf_sb_player_t *lf_sb_as_player(lf_sb_entity_t *entity)
{
    LF_ASSERT(entity->kind->is_player);
    return (lf_sb_player_t *)entity;
}

// A feature's own state, for the player and for its character.
void *lf_sb_player_state(const lf_sb_player_t *player, const lf_sb_feature_t *feature);
void *lf_sb_character_state(const lf_sb_player_t *player, const lf_sb_feature_t *feature);

// NULL unless that is a player in the world.
lf_sb_player_t *lf_sb_player_find(const lf_sandbox_t *sandbox, uint32_t id);

// The same by name. A staff member's may lack its leading plus.
lf_sb_player_t *lf_sb_player_named(const lf_sandbox_t *sandbox, const char *name);

// In its stance, with a posture or a gait.
lf_wire_movement_t lf_sb_player_movement(const lf_sb_player_t *player, uint32_t forward_command);

// Sends its client one of its own properties.
void lf_sb_player_send_int(lf_sb_player_t *player, uint32_t property, int32_t value);

// Until then it is refused every use, spell and item. `then` may be NULL.
void lf_sb_player_busy_for(lf_sb_player_t *player, uint64_t duration_ns, lf_sb_step_t *then);
void lf_sb_player_cancel_busy(lf_sb_player_t *player); // `then` is not called
bool lf_sb_player_is_busy(const lf_sb_player_t *player);

// Has each feature break off what the player can do only in its present stance, such as a spell.
void lf_sb_player_interrupt(lf_sb_player_t *player);

static inline bool lf_sb_player_in_portal_space(const lf_sb_player_t *player)
{
    return lf_timer_is_set(&player->portal_space_timer);
}
