// Messages about fellowships and allegiances.
#pragma once

#include "wire/messages/types.h"

// A request whose whole body is a yes or a no: to disband, to open, or to be sent updates.
typedef struct lf_msg_toggle {
    bool on;
} lf_msg_toggle_t;

// News of one member of a fellowship or an allegiance.
typedef struct lf_msg_member {
    uint32_t player;
    bool online; // in AllegianceLogin
} lf_msg_member_t;

// ---- Fellowships

typedef struct lf_msg_fellowship_create {
    const char *name;
    bool share_xp;
} lf_msg_fellowship_create_t;

typedef struct lf_wire_fellow {
    uint32_t id, level;
    uint32_t max_health, max_stamina, max_mana;
    uint32_t health, stamina, mana;
    uint32_t loot_flags; // ACE's say nothing that can be relied on
    const char *name;
} lf_wire_fellow_t;

// One who has left a locked fellowship, and may return for a while.
typedef struct lf_wire_departed {
    uint32_t id;
    int32_t time;
} lf_wire_departed_t;

typedef struct lf_wire_fellowship_lock {
    const char *name;
    uint32_t details[5];
} lf_wire_fellowship_lock_t;

typedef struct lf_msg_fellowship {
    LF_CODEC_TABLE(lf_wire_fellow_t) members;
    const char *name;
    uint32_t leader;
    bool share_xp, even_share, open, locked;
    LF_CODEC_TABLE(lf_wire_departed_t) departed;
    LF_CODEC_TABLE(lf_wire_fellowship_lock_t) locks;
} lf_msg_fellowship_t;

enum {
    LF_FELLOW_JOINS = 1,
    LF_FELLOW_VITALS = 3,
};

typedef struct lf_msg_fellow_update {
    lf_wire_fellow_t fellow;
    uint32_t kind; // LF_FELLOW_*
} lf_msg_fellow_update_t;

// ---- Allegiances

enum {
    LF_MEMBER_ONLINE = 0x1,
    LF_MEMBER_USUAL_FLAGS = 0xC, // its level and its age follow
};

typedef struct lf_wire_member {
    uint32_t patron; // not of the first; that of the player's own patron is given as the monarch
    uint32_t id;
    uint32_t xp_cached, xp_tithed;
    uint32_t flags; // LF_MEMBER_*
    uint8_t gender, heritage;
    uint16_t rank;
    uint32_t level;
    uint16_t loyalty, leadership;
    const char *name;
} lf_wire_member_t;

typedef struct lf_wire_officer {
    uint32_t id, level;
} lf_wire_officer_t;

typedef struct lf_msg_allegiance {
    uint32_t rank, total_members, total_vassals;
    LF_CODEC_TABLE(lf_wire_officer_t) officers;
    LF_CODEC_LIST(const char *) titles;
    const char *motd, *motd_by;
    uint32_t room;
    lf_position_t bind_point;
    const char *name;
    bool locked;
    // The monarch, and then the player's patron, the player and its vassals, once each.
    LF_CODEC_LIST(lf_wire_member_t) members;
} lf_msg_allegiance_t;

// ---- The server's yes-or-no questions

// The `kind` of a confirmation.
typedef enum lf_question_kind {
    LF_QUESTION_OATH = 1, // its text is only the name of who asks
    LF_QUESTION_SKILL,
    LF_QUESTION_ATTRIBUTE,
    LF_QUESTION_FELLOWSHIP, // likewise
    LF_QUESTION_CRAFTING,
    LF_QUESTION_AUGMENTATION,
    LF_QUESTION_OTHER,
    LF_QUESTION_KINDS,
} lf_question_kind_t;

// Whether a player asks it. ACE takes silence for a no only then; any other question stays open,
// and blocks its kind, until it is answered.
static inline bool lf_question_is_a_players(uint32_t kind)
{
    return kind == LF_QUESTION_OATH || kind == LF_QUESTION_FELLOWSHIP;
}
