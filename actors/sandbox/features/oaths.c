// Swearing allegiance, and breaking it.
#include "sandbox/core/approach.h"
#include "sandbox/core/gestures.h"
#include "sandbox/features/allegiances.h"
#include "sandbox/features/options.h"
#include "sandbox/features/questions.h"
#include "sandbox/features/rooms.h"

#define OATH_METRES 2.0f

enum {
    MAX_VASSALS = 11,
};

// If not, tells the player why.
static bool may_swear(const lf_sb_player_t *player, const lf_sb_player_t *patron)
{
    lf_sb_connection_t *connection = player->connection;
    const lf_sb_member_t *self = lf_sb_member_of(player), *other = lf_sb_member_of(patron);
    if (lf_sb_options_have(patron, LF_CHARACTER_OPTION_IGNORE_OATHS)) {
        lf_sb_send_chat(connection, LF_CHAT_BROADCAST, "%s wants no oath.", patron->entity.name);
        lf_sb_send_error(connection, LF_WEENIE_ERROR_IGNORES_OATHS);
    } else if (self && self->patron) {
        lf_sb_send_chat(connection, LF_CHAT_BROADCAST, "You have a patron.");
        lf_sb_send_error(connection, LF_WEENIE_ERROR_SWORN_ALREADY);
    } else if (other && other->vassals.count == MAX_VASSALS) {
        lf_sb_send_chat(connection, LF_CHAT_BROADCAST, "%s already has the maximum # of vassals",
                        patron->entity.name);
    } else if (player == patron || (other && other->monarch == self)) {
        lf_sb_send_chat(connection, LF_CHAT_BROADCAST, "You cannot swear allegiance to %s.",
                        player == patron ? "yourself" : patron->entity.name);
    } else {
        return true;
    }
    return false;
}

static void on_answer(lf_sb_player_t *patron, uint32_t vassal_id, lf_sb_answer_t answer)
{
    lf_sb_player_t *vassal = lf_sb_player_find(patron->entity.sandbox, vassal_id);
    if (vassal && answer != LF_SB_ANSWER_YES)
        lf_sb_questions_tell_refusal(vassal, patron, "allegiance", answer);
    if (!vassal || answer != LF_SB_ANSWER_YES || !may_swear(vassal, patron))
        return;
    lf_sb_allegiance_bind(vassal, patron);
    lf_sb_send_chat(patron->connection, LF_CHAT_BROADCAST, "%s has sworn Allegiance to you.",
                    vassal->entity.name);
    lf_sb_send_chat(vassal->connection, LF_CHAT_BROADCAST, "%s is now your patron.",
                    patron->entity.name);
    lf_sb_gesture(vassal, LF_COMMAND_KNEEL, 1);
    vassal->entity.movement = lf_sb_player_movement(vassal, LF_COMMAND_READY); // It rises again.
    lf_sb_allegiance_tell_changes(vassal->entity.sandbox, lf_sb_member_of(vassal));
    lf_sb_allegiance_send_roster(vassal);
    if (lf_sb_options_have(vassal, LF_CHARACTER_OPTION_HEAR_ALLEGIANCE))
        lf_sb_rooms_join_allegiance(vassal);
}

static void ask(lf_sb_player_t *player, lf_sb_entity_t *target)
{
    lf_sb_player_t *patron = lf_sb_as_player(target);
    if (may_swear(player, patron) &&
        !lf_sb_questions_ask(patron, LF_QUESTION_OATH, player->entity.name, player->entity.id,
                             on_answer))
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "%s is busy.", target->name);
}

static void say_nothing(LF_UNUSED lf_sb_player_t *player)
{
}

static lf_sb_result_t on_swear(lf_sb_player_t *player, const lf_msg_t *message)
{
    const uint32_t id = message->use.target;
    const lf_sb_player_t *patron = lf_sb_player_find(player->entity.sandbox, id);
    if (!patron || !may_swear(player, patron) || !lf_map_get(&player->interests, id))
        return LF_SB_DONE;
    lf_sb_approach_cancel(player);
    lf_sb_approach_begin(
        player, (lf_sb_approach_t){
                    .target = id, .metres = OATH_METRES, .arrive = ask, .cancelled = say_nothing});
    return LF_SB_DONE;
}

// NULL unless that is the member's patron or vassal.
static lf_sb_member_t *tie_of(const lf_sb_member_t *member, uint32_t id)
{
    LF_ARRAY_EACH (lf_sb_member_t *, vassal, &member->vassals) {
        if ((*vassal)->id == id)
            return *vassal;
    }
    return member->patron && member->patron->id == id ? member->patron : NULL;
}

static lf_sb_result_t on_break(lf_sb_player_t *player, const lf_msg_t *message)
{
    lf_sandbox_t *sandbox = player->entity.sandbox;
    lf_sb_member_t *self = lf_sb_member_of(player);
    lf_sb_member_t *other = self ? tie_of(self, message->use.target) : NULL;
    if (!other)
        return LF_SB_DONE;
    lf_sb_member_t *vassal = other == self->patron ? self : other;
    lf_sb_allegiance_release(sandbox, vassal);
    const lf_sb_player_t *online = lf_sb_player_find(sandbox, other->id);
    if (online)
        lf_sb_send_chat(online->connection, LF_CHAT_BROADCAST,
                        "%s has broken their Allegiance to you!", self->name);
    lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "You have parted from %s.", other->name);

    lf_sb_allegiance_tell_changes(sandbox, self);
    lf_sb_allegiance_tell_changes(sandbox, other);
    lf_sb_members_t moved = lf_sb_member_tree(vassal);
    LF_ARRAY_EACH (lf_sb_member_t *, member, &moved) {
        const lf_sb_player_t *follower = lf_sb_player_find(sandbox, (*member)->id);
        if (follower)
            lf_sb_rooms_change_allegiance(follower);
    }
    LF_ARRAY_FREE(&moved);
    lf_sb_allegiance_send_roster(player);
    return LF_SB_DONE;
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_SWEAR_ALLEGIANCE, .in_world = on_swear},
    {LF_MSG_BREAK_ALLEGIANCE, .in_world = on_break},
};

const lf_sb_feature_t lf_sb_oaths_feature = {.handlers = LF_SB_ALL(handlers)};
