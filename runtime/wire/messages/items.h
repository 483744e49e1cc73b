// Messages about using things, casting spells and moving items.
#pragma once

#include "wire/messages/types.h"

typedef struct lf_msg_use {
    uint32_t target;
    uint32_t item; // only in UseWithTarget
} lf_msg_use_t;

typedef enum lf_combat_mode {
    LF_COMBAT_PEACE = 1,
    LF_COMBAT_MELEE = 2,
    LF_COMBAT_MISSILE = 4,
    LF_COMBAT_MAGIC = 8,
} lf_combat_mode_t;

typedef struct lf_msg_combat_mode {
    uint32_t mode; // an lf_combat_mode_t
} lf_msg_combat_mode_t;

typedef struct lf_msg_cast {
    uint32_t spell;
    uint32_t target; // only in CastTargetedSpell; a spell on oneself is targeted too
} lf_msg_cast_t;

typedef enum lf_content_kind {
    LF_CONTENT_ITEM,
    LF_CONTENT_PACK,
    LF_CONTENT_FOCI,
} lf_content_kind_t;

// A request to move an item, or its outcome. Each message has the fields that apply to it.
typedef struct lf_msg_item {
    uint32_t item;
    uint32_t location;  // where it is wielded
    uint32_t container; // that it goes into; CloseContainer and ContainerClosed have only this
    int32_t slot;       // in that container
    uint32_t kind;      // an lf_content_kind_t, in ItemInContainer
    uint32_t target;    // who is given it, or the stack that it is merged into
    int32_t amount;     // that is given, merged or split off
    uint32_t error;     // in ItemRefused; often 0, after a message that says why
} lf_msg_item_t;

enum {
    LF_MAX_LISTED_ITEMS = 1024, // in ViewContents, Salvage or SalvageResult
    LF_UST_CLASS = 20646,       // the tool that salvages
};

typedef struct lf_wire_content {
    uint32_t id;
    uint32_t kind; // an lf_content_kind_t
} lf_wire_content_t;

typedef struct lf_msg_view_contents {
    uint32_t container;
    LF_CODEC_LIST(lf_wire_content_t) items;
} lf_msg_view_contents_t;

typedef struct lf_msg_set_stack_size {
    uint8_t seq;
    uint32_t item;
    uint32_t stack_size, value;
} lf_msg_set_stack_size_t;

typedef struct lf_msg_salvage {
    uint32_t ust;
    LF_CODEC_LIST(uint32_t) items;
} lf_msg_salvage_t;

typedef struct lf_wire_salvaged {
    uint32_t material;
    double workmanship;
    uint32_t units;
} lf_wire_salvaged_t;

typedef struct lf_msg_salvage_result {
    uint32_t skill;
    LF_CODEC_LIST(lf_wire_salvaged_t) results;
    uint32_t bonus; // per cent
} lf_msg_salvage_result_t;

typedef struct lf_msg_confirmation {
    uint32_t kind, context;
    const char *text; // in ConfirmationRequest
    bool accepted;    // in ConfirmationResponse
} lf_msg_confirmation_t;
