// A feature is one subject of the game, such as doors or chat, in one file. It ends in a table,
// `const lf_sb_feature_t lf_sb_NAME_feature`, and has a line in sandbox/feature_list.c. That table
// is all that the core knows of it. Every member may be left out.
#pragma once

#include "sandbox/options.h"
#include "wire/messages/message.h"

typedef struct lf_sb_connection lf_sb_connection_t;
typedef struct lf_sb_player lf_sb_player_t;
typedef struct lf_sb_kind lf_sb_kind_t;

typedef enum lf_sb_result {
    LF_SB_DONE,
    // It has changed nothing, and waits for geometry. It gets the same message again after the next
    // load, and that client's later messages wait behind it.
    LF_SB_WAIT,
    // It has changed nothing, and leaves the message to a feature that is listed before it. So a
    // new feature can take over one case of a message, as eating does with the Use of food.
    LF_SB_PASS,
} lf_sb_result_t;

// For one type of client message. Set one of the functions. A message that has no handler for the
// state of its client is dropped in silence, as ACE drops it.
typedef struct lf_sb_handler {
    lf_msg_type_t type;
    lf_sb_result_t (*in_world)(lf_sb_player_t *player, const lf_msg_t *message);
    lf_sb_result_t (*at_character_list)(lf_sb_connection_t *connection, const lf_msg_t *message);
} lf_sb_handler_t;

// What a player can type after an @. A mistake is answered with a line of chat that names it.
typedef struct lf_sb_command {
    const char *usage; // its name, then its arguments: "door LOC"
    lf_sb_result_t (*run)(lf_sb_player_t *player, const char *arguments);
} lf_sb_command_t;

// An array and its length, and how to fill one in.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LF_SB_LIST(type)                                                                           \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count;                                                                              \
    }
// NOLINTEND(bugprone-macro-parentheses)
// clang-format off
#define LF_SB_ALL(array) {array, LF_COUNT(array)}
// clang-format on

typedef struct lf_sb_feature {
    LF_SB_LIST(const lf_sb_handler_t) handlers;
    LF_SB_LIST(const lf_sb_command_t) commands;
    LF_SB_LIST(const lf_sb_kind_t *const) kinds; // of entity

    // The core allocates its state, zeroed, and finds it with lf_sb_world_state(),
    // lf_sb_character_state() and lf_sb_player_state(). The functions release what the state holds.
    size_t world_state_size;     // one for the sandbox
    size_t character_state_size; // one for each character, which outlasts a log-off
    size_t player_state_size;    // one for each player, while it is in the world
    void (*free_world_state)(void *state);
    void (*free_character_state)(void *state);
    void (*free_player_state)(void *state);

    // Features get each of these events in the order in which they are listed.
    void (*on_start)(lf_sandbox_t *sandbox);
    void (*on_geometry_loaded)(lf_sandbox_t *sandbox);

    // A player enters the world by these steps. The first two send nothing.
    void (*on_first_enter)(lf_sb_player_t *player); // only for a new character
    void (*on_enter)(lf_sb_player_t *player);
    void (*on_describe)(const lf_sb_player_t *player, lf_msg_player_description_t *description);
    void (*on_welcome)(lf_sb_player_t *player); // its client has been sent its own CreateObject

    void (*on_arrive)(lf_sb_player_t *player); // at LoginComplete, which also follows a teleport
    void (*on_jump)(lf_sb_player_t *player, float power); // from 0 to 1
    void (*on_interrupt)(lf_sb_player_t *player);         // see lf_sb_player_interrupt()
    void (*on_option)(lf_sb_player_t *player, uint32_t option, bool on); // even if it was so
    void (*on_combat_mode)(lf_sb_player_t *player);
    void (*on_vital_change)(lf_sb_player_t *player);
    void (*on_leave)(lf_sb_player_t *player); // its log-off begins

    // For a feature that keeps a player busy by a timer of its own.
    bool (*is_busy)(const lf_sb_player_t *player);
} lf_sb_feature_t;

typedef struct lf_sb_feature_list {
    LF_SB_LIST(const lf_sb_feature_t *const) features;
    LF_SB_LIST(const lf_msg_type_t) ignored; // the client messages that none of them handles
} lf_sb_feature_list_t;
