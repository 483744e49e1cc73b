#include "sandbox/features/fellowships.h"

#include "sandbox/core/gestures.h"
#include "sandbox/features/options.h"
#include "sandbox/features/questions.h"
#include "sandbox/features/vitals.h"

enum {
    // Experience is shared among levels this close to the leader's, or this high.
    SHARING_GAP = 10,
    EVEN_SHARING_GAP = 5,
    SHARING_LEVEL = 50,
};

typedef struct player_state {
    lf_sb_player_t *player;
    lf_sb_fellowship_t *fellowship;
    bool wants_vitals, is_leaving;
} player_state_t;

extern const lf_sb_feature_t lf_sb_fellowships_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_fellowships_feature);
}

static bool *ever_joined(const lf_sb_player_t *player)
{
    return lf_sb_character_state(player, &lf_sb_fellowships_feature);
}

bool lf_sb_fellowship_ever_joined(const lf_sb_player_t *player)
{
    return *ever_joined(player);
}

const lf_sb_fellowship_t *lf_sb_fellowship_of(const lf_sb_player_t *player)
{
    return state_of(player)->fellowship;
}

static bool levels_are_within(const lf_sb_fellowship_t *fellowship, uint32_t gap)
{
    const uint32_t leaders = fellowship->leader->character->level;
    bool close = true, high = true;
    LF_ARRAY_EACH (lf_sb_player_t *, member, &fellowship->members) {
        const uint32_t level = (*member)->character->level;
        close &= level <= leaders + gap && leaders <= level + gap;
        high &= level >= SHARING_LEVEL;
    }
    return close || high;
}

bool lf_sb_fellowship_shares_xp(const lf_sb_fellowship_t *fellowship)
{
    return fellowship->wants_to_share_xp && levels_are_within(fellowship, SHARING_GAP);
}

// ---- Updates

static lf_wire_fellow_t describe(const lf_sb_player_t *player)
{
    return (lf_wire_fellow_t){
        .id = player->entity.id,
        .level = player->character->level,
        .max_health = lf_sb_vitals_max(player, LF_VITAL_HEALTH),
        .max_stamina = lf_sb_vitals_max(player, LF_VITAL_STAMINA),
        .max_mana = lf_sb_vitals_max(player, LF_VITAL_MANA),
        .health = lf_sb_vitals_current(player, LF_VITAL_HEALTH),
        .stamina = lf_sb_vitals_current(player, LF_VITAL_STAMINA),
        .mana = lf_sb_vitals_current(player, LF_VITAL_MANA),
        .name = player->entity.name,
    };
}

static void send_roster(const lf_sb_player_t *player)
{
    const lf_sb_fellowship_t *fellowship = lf_sb_fellowship_of(player);
    lf_wire_fellow_t fellows[LF_SB_MAX_FELLOWS];
    for (size_t i = 0; i < fellowship->members.count; i++)
        fellows[i] = describe(fellowship->members.items[i]);
    const lf_msg_fellowship_t roster = {
        .members = {fellows, (uint32_t)fellowship->members.count, 16},
        .name = fellowship->name,
        .leader = fellowship->leader->entity.id,
        .share_xp = lf_sb_fellowship_shares_xp(fellowship),
        .even_share =
            fellowship->members.count > 1 && levels_are_within(fellowship, EVEN_SHARING_GAP),
        .open = fellowship->open,
        .departed.buckets = 32,
        .locks.buckets = 32,
    };
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_FELLOWSHIP_UPDATE, .fellowship = roster});
}

static void tell_all(const lf_sb_fellowship_t *fellowship, lf_msg_t message)
{
    LF_ARRAY_EACH (lf_sb_player_t *, member, &fellowship->members)
        lf_sb_send((*member)->connection, message);
}

static void update_all(const lf_sb_fellowship_t *fellowship)
{
    LF_ARRAY_EACH (lf_sb_player_t *, member, &fellowship->members)
        send_roster(*member);
}

static lf_msg_t news(lf_weenie_error_t code, const char *text)
{
    return (lf_msg_t){LF_MSG_WEENIE_ERROR_WITH_STRING, .error = {code, text}};
}

static void on_vital_change(lf_sb_player_t *player)
{
    const lf_sb_fellowship_t *fellowship = lf_sb_fellowship_of(player);
    if (!fellowship)
        return;
    const lf_msg_t update = {LF_MSG_FELLOW_UPDATE,
                             .fellow_update = {describe(player), LF_FELLOW_VITALS}};
    LF_ARRAY_EACH (lf_sb_player_t *, member, &fellowship->members) {
        if (state_of(*member)->wants_vitals)
            lf_sb_send((*member)->connection, update);
    }
}

static lf_sb_result_t on_update_request(lf_sb_player_t *player, const lf_msg_t *message)
{
    state_of(player)->wants_vitals = message->toggle.on;
    if (message->toggle.on && lf_sb_fellowship_of(player))
        send_roster(player);
    return LF_SB_DONE;
}

// ---- Leaving

static void take_out(player_state_t *state)
{
    lf_sb_fellowship_t *fellowship = state->fellowship;
    size_t index = 0;
    while (fellowship->members.items[index] != state->player)
        index++;
    LF_ARRAY_REMOVE(&fellowship->members, index, 1);
    state->fellowship = NULL;
    if (fellowship->members.count)
        return;
    LF_ARRAY_FREE(&fellowship->members);
    free(fellowship->name);
    free(fellowship);
}

static void pass_lead(lf_sb_fellowship_t *fellowship, lf_sb_player_t *leader)
{
    fellowship->leader = leader;
    tell_all(fellowship, news(LF_WEENIE_ERROR_NEW_LEADER, leader->entity.name));
    update_all(fellowship);
}

static void quit(lf_sb_player_t *player)
{
    lf_sb_fellowship_t *fellowship = state_of(player)->fellowship;
    if (!fellowship)
        return;
    const bool led = fellowship->leader == player, was_alone = fellowship->members.count == 1;
    tell_all(fellowship, (lf_msg_t){LF_MSG_FELLOW_QUIT, .member = {player->entity.id}});
    take_out(state_of(player));
    if (led)
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "You may loot only your own kills.");
    if (led && !was_alone)
        pass_lead(fellowship, fellowship->members.items[0]);
}

static lf_sb_result_t on_quit(lf_sb_player_t *player, const lf_msg_t *message)
{
    lf_sb_fellowship_t *fellowship = state_of(player)->fellowship;
    if (!message->toggle.on) {
        quit(player);
    } else if (fellowship && fellowship->leader == player) {
        tell_all(fellowship, (lf_msg_t){.type = LF_MSG_FELLOWSHIP_DISBANDED});
        for (size_t left = fellowship->members.count; left > 0; left--)
            take_out(state_of(fellowship->members.items[left - 1]));
    }
    return LF_SB_DONE;
}

// ---- Joining

static void add(lf_sb_fellowship_t *fellowship, lf_sb_player_t *player)
{
    state_of(player)->fellowship = fellowship;
    *ever_joined(player) = true;
    LF_ARRAY_PUSH(&fellowship->members, player);
    update_all(fellowship);
}

static lf_sb_result_t on_create(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_msg_fellowship_create_t *wish = &message->fellowship_create;
    if (strlen(wish->name) > LF_SANDBOX_MAX_TEXT_BYTES || state_of(player)->is_leaving)
        return LF_SB_DONE;
    quit(player);
    const lf_sb_fellowship_t fellowship = {
        .name = lf_strdup(wish->name),
        .leader = player,
        .wants_to_share_xp = wish->share_xp,
        .shares_loot = lf_sb_options_have(player, LF_CHARACTER_OPTION_SHARE_LOOT),
    };
    add(lf_copy(&fellowship, sizeof fellowship), player);
    lf_sb_send(player->connection, (lf_msg_t){.type = LF_MSG_FELLOWSHIP_UPDATE_DONE});
    return LF_SB_DONE;
}

// If not, tells the recruiter why.
static bool can_join(const lf_sb_player_t *recruiter, const lf_sb_player_t *recruit)
{
    const char *name = recruit->entity.name;
    if (lf_sb_fellowship_of(recruiter)->members.count == LF_SB_MAX_FELLOWS)
        lf_sb_send_error(recruiter->connection, LF_WEENIE_ERROR_FELLOWSHIP_FULL);
    else if (lf_sb_fellowship_of(recruit))
        lf_sb_send_chat(recruiter->connection, LF_CHAT_BROADCAST,
                        "%s is already a member of a Fellowship.", name);
    else if (state_of(recruit)->is_leaving)
        lf_sb_send_chat(recruiter->connection, LF_CHAT_BROADCAST, "%s is busy.", name);
    else
        return true;
    return false;
}

static void on_answer(lf_sb_player_t *recruit, uint32_t recruiter_id, lf_sb_answer_t answer)
{
    lf_sb_player_t *recruiter = lf_sb_player_find(recruit->entity.sandbox, recruiter_id);
    if (recruiter && answer != LF_SB_ANSWER_YES)
        lf_sb_questions_tell_refusal(recruiter, recruit, "fellowship", answer);
    lf_sb_fellowship_t *fellowship = recruiter ? state_of(recruiter)->fellowship : NULL;
    if (answer != LF_SB_ANSWER_YES || !fellowship || !can_join(recruiter, recruit))
        return;
    tell_all(fellowship, (lf_msg_t){LF_MSG_FELLOW_UPDATE,
                                    .fellow_update = {describe(recruit), LF_FELLOW_JOINS}});
    add(fellowship, recruit);
    if (recruiter->stance == LF_STYLE_NON_COMBAT)
        lf_sb_gesture_once(recruiter, LF_COMMAND_BOW);
}

static lf_sb_result_t on_recruit(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_sb_fellowship_t *fellowship = lf_sb_fellowship_of(player);
    lf_sb_player_t *recruit = lf_sb_player_find(player->entity.sandbox, message->use.target);
    if (!recruit)
        return LF_SB_DONE;
    if (lf_sb_options_have(recruit, LF_CHARACTER_OPTION_IGNORE_FELLOWSHIPS)) {
        lf_sb_send_chat(player->connection, LF_CHAT_FELLOWSHIP, "%s wants no fellowship.",
                        recruit->entity.name);
        lf_sb_send_error(player->connection, LF_WEENIE_ERROR_IGNORES_FELLOWSHIPS);
    } else if (fellowship && fellowship->leader != player && !fellowship->open) {
        lf_sb_send_error(player->connection, LF_WEENIE_ERROR_NOT_THE_LEADER);
    } else if (fellowship && can_join(player, recruit)) {
        const bool is_busy = lf_sb_player_is_busy(recruit);
        if (!is_busy && lf_sb_options_have(recruit, LF_CHARACTER_OPTION_JOIN_FELLOWSHIPS))
            on_answer(recruit, player->entity.id, LF_SB_ANSWER_YES);
        else if (is_busy || !lf_sb_questions_ask(recruit, LF_QUESTION_FELLOWSHIP,
                                                 player->entity.name, player->entity.id, on_answer))
            lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "%s is busy.",
                            recruit->entity.name);
    }
    return LF_SB_DONE;
}

// ---- What the leader does

// NULL if the player leads none; a mere member is told so.
static lf_sb_fellowship_t *led_by(const lf_sb_player_t *player)
{
    lf_sb_fellowship_t *fellowship = state_of(player)->fellowship;
    if (!fellowship || fellowship->leader == player)
        return fellowship;
    lf_sb_send_error(player->connection, LF_WEENIE_ERROR_NOT_THE_LEADER);
    return NULL;
}

// NULL unless that is another member of the player's fellowship.
static lf_sb_player_t *fellow_of(const lf_sb_player_t *player, uint32_t id)
{
    lf_sb_player_t *other = lf_sb_player_find(player->entity.sandbox, id);
    return other && other != player && lf_sb_fellowship_of(other) == lf_sb_fellowship_of(player)
               ? other
               : NULL;
}

static lf_sb_result_t on_dismiss(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_sb_fellowship_t *fellowship = led_by(player);
    const lf_sb_player_t *fellow = fellow_of(player, message->use.target);
    if (!fellowship || !fellow)
        return LF_SB_DONE;
    tell_all(fellowship, (lf_msg_t){LF_MSG_FELLOW_DISMISSED, .member = {fellow->entity.id}});
    LF_ARRAY_EACH (lf_sb_player_t *, member, &fellowship->members)
        lf_sb_send_chat((*member)->connection, LF_CHAT_FELLOWSHIP, "%s has been dismissed.",
                        fellow->entity.name);
    take_out(state_of(fellow));
    update_all(lf_sb_fellowship_of(player));
    return LF_SB_DONE;
}

static lf_sb_result_t on_assign_leader(lf_sb_player_t *player, const lf_msg_t *message)
{
    lf_sb_fellowship_t *fellowship = state_of(player)->fellowship;
    lf_sb_player_t *fellow = fellow_of(player, message->use.target);
    if (fellowship && fellowship->leader == player && fellow) {
        lf_sb_send(player->connection, news(LF_WEENIE_ERROR_LEAD_PASSED_ON, fellow->entity.name));
        pass_lead(fellowship, fellow);
    }
    return LF_SB_DONE;
}

static lf_sb_result_t on_set_open(lf_sb_player_t *player, const lf_msg_t *message)
{
    lf_sb_fellowship_t *fellowship = led_by(player);
    if (!fellowship)
        return LF_SB_DONE;
    fellowship->open = message->toggle.on;
    tell_all(fellowship, news(fellowship->open ? LF_WEENIE_ERROR_FELLOWSHIP_OPENED
                                               : LF_WEENIE_ERROR_FELLOWSHIP_CLOSED,
                              fellowship->name));
    update_all(fellowship);
    return LF_SB_DONE;
}

// ---- The feature

static void on_enter(lf_sb_player_t *player)
{
    state_of(player)->player = player;
}

static void on_leave(lf_sb_player_t *player)
{
    state_of(player)->is_leaving = true;
    quit(player);
}

// It is still in one only when the sandbox shuts down.
static void free_state(void *context)
{
    player_state_t *state = context;
    if (state->fellowship)
        take_out(state);
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_FELLOWSHIP_CREATE, .in_world = on_create},
    {LF_MSG_FELLOWSHIP_QUIT, .in_world = on_quit},
    {LF_MSG_FELLOWSHIP_RECRUIT, .in_world = on_recruit},
    {LF_MSG_FELLOWSHIP_DISMISS, .in_world = on_dismiss},
    {LF_MSG_FELLOWSHIP_ASSIGN_LEADER, .in_world = on_assign_leader},
    {LF_MSG_FELLOWSHIP_SET_OPEN, .in_world = on_set_open},
    {LF_MSG_FELLOWSHIP_UPDATE_REQUEST, .in_world = on_update_request},
};

const lf_sb_feature_t lf_sb_fellowships_feature = {
    .handlers = LF_SB_ALL(handlers),
    .character_state_size = sizeof(bool),
    .player_state_size = sizeof(player_state_t),
    .free_player_state = free_state,
    .on_enter = on_enter,
    .on_vital_change = on_vital_change,
    .on_leave = on_leave,
};
