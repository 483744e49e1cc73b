#include "journal/rules.h"

#include "proto_values/values.h"
#include "wire/messages/privacy.h"

static bool comes_from_session(uint32_t type)
{
    switch (type) {
    case LF_TYPE_character_offer:
    case LF_TYPE_creating:
    case LF_TYPE_character_verdict:
    case LF_TYPE_roster:
    case LF_TYPE_entering:
    case LF_TYPE_disconnected:
    case LF_TYPE_server_time:
    case LF_TYPE_server_tick:
    case LF_TYPE_notice:
    case LF_TYPE_spawn:
    case LF_TYPE_despawn:
    case LF_TYPE_discard:
    case LF_TYPE_containment:
    case LF_TYPE_closure:
    case LF_TYPE_position_update:
    case LF_TYPE_teleport_start:
    case LF_TYPE_motion_update:
    case LF_TYPE_vector_update:
    case LF_TYPE_state_update:
    case LF_TYPE_appearance_update:
    case LF_TYPE_parent_update:
    case LF_TYPE_pick_up:
    case LF_TYPE_access_update:
    case LF_TYPE_killer_status:
        return true;
    default:
        return false;
    }
}

static lf_supply_t supply_from_pilot(uint32_t type)
{
    switch (type) {
    case LF_TYPE_log_in:
    case LF_TYPE_character_choice:
    case LF_TYPE_character_request:
    case LF_TYPE_leave_world:
    case LF_TYPE_log_off:
    case LF_TYPE_action:
    case LF_TYPE_unconfirmed:
    case LF_TYPE_keys:
    case LF_TYPE_turn:
    case LF_TYPE_steer:
    case LF_TYPE_movement_skills:
        return LF_SUPPLY_STORED;
    case LF_TYPE_pose_credit:
        return LF_SUPPLY_FREE;
    default:
        return LF_SUPPLY_NONE;
    }
}

static lf_supply_t supply(uint8_t sender, uint8_t receiver, uint32_t type)
{
    if (receiver == LF_ROLE_PHYSICS)
        return sender == LF_ROLE_PLACEMENT ? LF_SUPPLY_RESENT : LF_SUPPLY_NONE;
    if (sender == LF_ROLE_SESSION)
        return comes_from_session(type) ? LF_SUPPLY_STORED : LF_SUPPLY_NONE;
    return sender == LF_ROLE_PILOT ? supply_from_pilot(type) : LF_SUPPLY_RESENT;
}

static lf_check_t check(uint8_t receiver, uint32_t type)
{
    switch (type) {
    case LF_TYPE_pose:
    case LF_TYPE_pose_credit:
        return receiver == LF_ROLE_PILOT ? LF_CHECK_NOTHING : LF_CHECK_BODY;

    // Handles differ from run to run.
    case LF_TYPE_install_landblock:
    case LF_TYPE_create_body:
    case LF_TYPE_landblock_held:
    // These may name the folder of the DAT files.
    case LF_TYPE_unplaceable:
    case LF_TYPE_disconnected:
    // These are not kept whole.
    case LF_TYPE_character_request:
    case LF_TYPE_roster:
    case LF_TYPE_action:
        return LF_CHECK_TYPE;
    default:
        return LF_CHECK_BODY;
    }
}

static const ProtobufCMessage *excerpt(const lf_message_t *message, lf_supply_t source)
{
    // Placement never reads an action, and one may be a typed command with a password in it.
    static const Lf__Action blanks[] = {
        {.base = PROTOBUF_C_MESSAGE_INIT(&lf__action__descriptor), .bodily = false},
        {.base = PROTOBUF_C_MESSAGE_INIT(&lf__action__descriptor), .bodily = true},
    };
    if (lf_as_action(message))
        return &blanks[lf_as_action(message)->bodily != 0].base;
    static const Lf__Roster nameless[] = {
        {.base = PROTOBUF_C_MESSAGE_INIT(&lf__roster__descriptor)},
        {.base = PROTOBUF_C_MESSAGE_INIT(&lf__roster__descriptor), .has_is_open = 1, .is_open = 1},
    };
    if (lf_as_roster(message))
        return &nameless[lf_as_roster(message)->is_open != 0].base;
    static const Lf__CharacterRequest no_request = LF__CHARACTER_REQUEST__INIT;
    if (lf_as_character_request(message))
        return &no_request.base;
    if (lf_as_loaded(message))
        return &lf_as_loaded(message)->load->base;
    return source == LF_SUPPLY_STORED ? message->body : NULL;
}

static bool steer_is_sound(const Lf__Steer *steer)
{
    if ((unsigned)steer->kind > LF__STEER__KIND__POSE || !isfinite(steer->amount))
        return false;
    if (!steer->goal)
        return steer->kind != LF__STEER__KIND__GO;
    const lf_position_t goal = lf_position_from(steer->goal);
    return lf_position_is_valid(&goal);
}

// Placement distrusts the server's numbers by itself. This covers what it takes on trust.
static bool is_sound(const lf_message_t *message)
{
    switch (message->type) {
    case LF_TYPE_disconnected:
        return (unsigned)lf_as_disconnected(message)->cause <= LF__DISCONNECTED__CAUSE__REFUSED;
    case LF_TYPE_server_time:
        return isfinite(lf_as_server_time(message)->seconds);
    case LF_TYPE_turn:
        return isfinite(lf_as_turn(message)->degrees);
    case LF_TYPE_steer:
        return steer_is_sound(lf_as_steer(message));
    case LF_TYPE_movement_skills:
        return isfinite(lf_as_movement_skills(message)->burden) &&
               lf_as_movement_skills(message)->burden >= 0;
    default:
        return true;
    }
}

static lf_handle_t handle_in(const lf_message_t *message)
{
    switch (message->type) {
    case LF_TYPE_loaded:
        return lf_as_loaded(message)->handle;
    case LF_TYPE_install_landblock:
        return lf_as_install_landblock(message)->handle;
    case LF_TYPE_create_body:
        return lf_as_create_body(message)->shape;
    default:
        return 0;
    }
}

const lf_journal_rules_t lf_journal_rules = {
    .role_count = LF_ROLE_STREAMING + 1,
    .recorded_count = LF_ROLE_PHYSICS + 1,
    .supply = supply,
    .check = check,
    .excerpt = excerpt,
    .is_sound = is_sound,
    .handle_in = handle_in,
};

bool lf_journal_is_private(const lf_message_t *message)
{
    const Lf__Notice *notice = lf_as_notice(message);
    return notice && lf_msg_is_private(notice->message.data, notice->message.len);
}
