// Anything in the world. Its kind, which a feature declares, says how it behaves.
#pragma once

#include "collision/body.h"
#include "game/command.h"
#include "game/object.h"
#include "motion/move_to.h"
#include "sandbox/content/template.h"
#include "sandbox/core/server.h"

// The game's usual `params` of a move-to or turn-to.
#define LF_SB_USUAL_MOVE_PARAMS 0x1EE0Fu

enum {
    LF_SB_HANDS = 2,
};

struct lf_sb_kind {
    // What its CreateObject says. The numbers are those of ACE's own objects.
    uint32_t sent_class_id; // the same for all of its templates
    uint32_t item_type, description_flags;
    uint8_t item_capacity;
    float use_radius; // how near a player must be to use it, between their edges

    bool is_player;
    bool blocks_creatures;

    // Any of the rest may be NULL.
    const lf_sb_table_t *templates;

    // Adds one to a world that has room for it. `count` is the size of a stack.
    lf_sb_entity_t *(*create)(lf_sandbox_t *sandbox, const lf_sb_template_t *template,
                              uint32_t count, const lf_position_t *position);

    // Its whole CreateObject, for a kind that the members above do not describe.
    lf_msg_t (*describe)(const lf_sb_entity_t *entity);

    // A player has walked up to it. This must end in lf_sb_use_done(), now or later.
    void (*use)(lf_sb_entity_t *entity, lf_sb_player_t *player);

    // A player has run into it.
    void (*touch)(lf_sb_entity_t *entity, lf_sb_player_t *player);

    // A player has come to know of it.
    void (*seen)(lf_sb_entity_t *entity);

    // Releases what it holds. The core then frees the entity itself.
    void (*release)(lf_sb_entity_t *entity);
};

// The first member of each kind's own struct.
struct lf_sb_entity {
    lf_sandbox_t *sandbox;
    const lf_sb_kind_t *kind;
    const char *name;
    uint32_t id;
    lf_sb_model_id_t model;
    const lf_obj_desc_t *looks; // NULL for those that its id gives it
    uint32_t state;
    uint32_t indexed_cell; // where visibility last saw it
    lf_position_t position;
    lf_wire_movement_t movement; // what its CreateObject says; never with actions
    lf_wire_stamps_t stamps;
    bool airborne;

    // What is in its main hand and its off hand, or NULL. Whoever knows of it is told of these too.
    const lf_sb_entity_t *held[LF_SB_HANDS];

    lf_timer_t *lifespan_timer; // NULL unless it is temporary
    lf_body_t *obstacle;        // what creatures run into, where there are any; or NULL
    lf_map_t watchers;          // of lf_sb_interest_t: the other players who know of it
};

// ACE's database places static objects for good. All others have dynamic ids.
typedef enum lf_sb_id_range {
    LF_SB_STATIC_ID,
    LF_SB_DYNAMIC_ID,
} lf_sb_id_range_t;

// An entity with the next id, which is not in the world yet. For anything but a player.
lf_sb_entity_t lf_sb_entity_make(lf_sandbox_t *sandbox, const lf_sb_kind_t *kind,
                                 const lf_sb_template_t *template, lf_sb_id_range_t range);

// NULL if nothing in the world has this id.
static inline lf_sb_entity_t *lf_sb_entity_find(const lf_sandbox_t *sandbox, uint32_t id)
{
    return lf_map_get(&sandbox->entities, id);
}

static inline const lf_sb_model_t *lf_sb_entity_model(const lf_sb_entity_t *entity)
{
    return &entity->sandbox->geometry.models[entity->model];
}

// As the game counts them: players and townsfolk too.
static inline bool lf_sb_entity_is_creature(const lf_sb_entity_t *entity)
{
    return entity->kind->item_type == LF_ITEM_TYPE_CREATURE;
}

lf_extent_t lf_sb_entity_extent(const lf_sb_entity_t *entity);

// Between their edges.
float lf_sb_entity_gap(const lf_sb_entity_t *a, const lf_sb_entity_t *b);

// Whether no wall or hill is between them. True where the sandbox keeps no geometry.
bool lf_sb_entity_sees(const lf_sb_entity_t *a, const lf_sb_entity_t *b);

// The place so far in front of it. False if that is off the map.
bool lf_sb_entity_ahead(const lf_sb_entity_t *entity, float metres, lf_position_t *position);

// Messages for a caller that chooses who gets them. An UpdatePosition raises its stamp.
lf_msg_t lf_sb_entity_sound(const lf_sb_entity_t *entity, lf_sound_key_t sound);
lf_msg_t lf_sb_entity_next_position(lf_sb_entity_t *entity);

// Out of combat, with a posture or a gait.
lf_wire_movement_t lf_sb_plain_movement(uint32_t forward_command);

// The same in any stance. `sticky` is whom it keeps close to meanwhile, or 0.
lf_wire_movement_t lf_sb_stance_movement(uint32_t style, uint32_t forward_command, uint32_t sticky);
