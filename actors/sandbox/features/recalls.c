#include "sandbox/features/recalls.h"

#include "sandbox/core/broadcast.h"
#include "sandbox/core/gestures.h"
#include "sandbox/core/movement.h"
#include "sandbox/features/combat_mode.h"
#include "sandbox/features/vitals.h"

#define FADING_NS (2 * LF_SECOND)
#define LIFESTONE_NS (5 * LF_SECOND)
#define MARKETPLACE_NS (14 * LF_SECOND)
#define LEEWAY_METRES 8.0f
#define EARSHOT_METRES 96.0f

static const lf_position_t marketplace = {
    0x016C01BC, {49.206f, -31.935f, 0.005f}, {0.707107f, 0, 0, -0.707107f}};

typedef struct character_state {
    lf_position_t sanctuary;
    bool may_recall;
} character_state_t;

// A recall that is under way.
typedef struct player_state {
    lf_position_t from; // cell 0 if the player may move meanwhile
    lf_position_t to;
    bool must_fade; // on the tick after a spell
    lf_timer_t timer;
} player_state_t;

extern const lf_sb_feature_t lf_sb_recalls_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_recalls_feature);
}

static character_state_t *saved_of(const lf_sb_player_t *player)
{
    return lf_sb_character_state(player, &lf_sb_recalls_feature);
}

void lf_sb_recalls_allow(lf_sb_player_t *player)
{
    saved_of(player)->may_recall = true;
}

void lf_sb_recalls_set_sanctuary(lf_sb_player_t *player, const lf_position_t *position)
{
    saved_of(player)->sanctuary = *position;
}

const lf_position_t *lf_sb_recalls_sanctuary(const lf_sb_player_t *player)
{
    return &saved_of(player)->sanctuary;
}

static void begin(lf_sb_player_t *player, const char *place, uint32_t motion, uint64_t duration_ns)
{
    if (lf_sb_combat_mode(player) != LF_COMBAT_PEACE) {
        lf_sb_combat_mode_change(player, LF_COMBAT_PEACE);
        lf_sb_player_send_int(player, LF_INT_COMBAT_MODE, LF_COMBAT_PEACE); // ACE says so twice
    }
    char *news = lf_format("%s is recalling to the %s.", player->entity.name, place);
    lf_sb_broadcast_within(
        &player->entity, EARSHOT_METRES,
        &(lf_msg_t){LF_MSG_SERVER_MESSAGE, .hear = {news, .chat_type = LF_CHAT_RECALL}});
    free(news);
    lf_sb_gesture_once(player, motion);
    player_state_t *state = state_of(player);
    state->from = player->entity.position;
    lf_timer_after(&state->timer, duration_ns);
}

static lf_sb_result_t on_recall(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_msg_type_t type = message->type;
    player_state_t *state = state_of(player);
    if (!saved_of(player)->may_recall) {
        lf_sb_send_error(player->connection, LF_WEENIE_ERROR_IN_ACADEMY);
    } else if (lf_sb_player_is_busy(player)) {
        lf_sb_send_error(player->connection, LF_WEENIE_ERROR_TOO_BUSY);
    } else if (type == LF_MSG_RECALL_LIFESTONE) {
        lf_sb_vitals_halve(player, LF_VITAL_MANA);
        state->to = saved_of(player)->sanctuary;
        begin(player, "lifestone", LF_COMMAND_LIFESTONE_RECALL, LIFESTONE_NS);
    } else if (type != LF_MSG_RECALL_MARKETPLACE) {
        lf_sb_send_error(player->connection, type == LF_MSG_RECALL_HOUSE
                                                 ? LF_WEENIE_ERROR_NO_HOUSE
                                                 : LF_WEENIE_ERROR_NO_ALLEGIANCE);
    } else if (player->entity.sandbox->options.demo_world) { // ACE would strand the player.
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "This world has no marketplace.");
    } else {
        state->to = marketplace;
        begin(player, "marketplace", LF_COMMAND_MARKETPLACE_RECALL, MARKETPLACE_NS);
    }
    return LF_SB_DONE;
}

void lf_sb_recalls_by_spell(lf_sb_player_t *player, const lf_position_t *destination)
{
    player_state_t *state = state_of(player);
    state->must_fade = true;
    state->from.cell = 0;
    state->to = *destination;
    lf_timer_after(&state->timer, 0);
}

static void on_due(void *context, LF_UNUSED uint32_t client)
{
    lf_sb_player_t *player = context;
    player_state_t *state = state_of(player);
    if (state->must_fade) {
        state->must_fade = false;
        lf_sb_broadcast_effect(&player->entity, LF_EFFECT_HIDE);
        lf_timer_after(&state->timer, FADING_NS);
    } else if (state->from.cell &&
               lf_position_distance(&state->from, &player->entity.position) > LEEWAY_METRES) {
        lf_sb_send_error(player->connection, LF_WEENIE_ERROR_MOVED_TOO_FAR);
    } else {
        lf_sb_movement_teleport(player, &state->to);
    }
}

static bool is_busy(const lf_sb_player_t *player)
{
    return lf_timer_is_set(&state_of(player)->timer);
}

static void on_first_enter(lf_sb_player_t *player)
{
    saved_of(player)->sanctuary = player->entity.position;
}

static void on_enter(lf_sb_player_t *player)
{
    state_of(player)->timer = lf_timer(player->entity.sandbox->actor, on_due, player, 0);
}

static void free_state(void *state)
{
    lf_timer_cancel(&((player_state_t *)state)->timer);
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_RECALL_LIFESTONE, .in_world = on_recall},
    {LF_MSG_RECALL_MARKETPLACE, .in_world = on_recall},
    {LF_MSG_RECALL_HOUSE, .in_world = on_recall},
    {LF_MSG_RECALL_MANSION, .in_world = on_recall},
    {LF_MSG_RECALL_HOMETOWN, .in_world = on_recall},
};

const lf_sb_feature_t lf_sb_recalls_feature = {
    .handlers = LF_SB_ALL(handlers),
    .character_state_size = sizeof(character_state_t),
    .player_state_size = sizeof(player_state_t),
    .free_player_state = free_state,
    .on_first_enter = on_first_enter,
    .on_enter = on_enter,
    .is_busy = is_busy,
};
