#include "sandbox/avatar.h"

#include "base/log.h"
#include "base/text.h"
#include "collision/body.h"
#include "sandbox/chat.h"
#include "sandbox/fixtures.h"
#include "sandbox/handling.h"
#include "sandbox/login.h"
#include "sandbox/magic.h"
#include "sandbox/movement.h"
#include "sandbox/recalls.h"
#include "sandbox/use.h"
#include "sandbox/visibility.h"
#include "sandbox/vitals.h"
#include "sandbox/welcome.h"

#define LOG_OFF_NS (6 * LF_SECOND)
#define PORTAL_SPACE_NS (300 * LF_SECOND)

enum {
    SHOWN = LF_STATE_EDGE_SLIDE | LF_STATE_GRAVITY | LF_STATE_REPORT_COLLISIONS,
    HIDDEN = LF_STATE_EDGE_SLIDE | LF_STATE_GRAVITY | LF_STATE_HIDDEN | LF_STATE_IGNORE_COLLISIONS,
};

lf_avatar_t *lf_avatar_find(const lf_sandbox_t *sandbox, uint32_t id)
{
    lf_entity_t *entity = lf_map_get(&sandbox->entities, id);
    return entity && entity->kind == LF_ENTITY_PLAYER ? lf_as_avatar(entity) : NULL;
}

lf_avatar_t *lf_avatar_named(const lf_sandbox_t *sandbox, const char *name)
{
    char *copy = lf_strdup(name);
    char *staff_name = lf_format("+%s", lf_text_trim(copy));
    const char *const spellings[] = {staff_name + 1, staff_name};
    lf_avatar_t *avatar = NULL;
    for (size_t i = 0; i < LF_COUNT(spellings) && !avatar; i++) {
        const lf_saved_character_t *character =
            lf_accounts_find_character(&sandbox->accounts, spellings[i]);
        avatar = character ? lf_avatar_find(sandbox, character->id) : NULL;
    }
    free(staff_name);
    free(copy);
    return avatar;
}

// ---- Motions

uint32_t lf_avatar_stance(const lf_avatar_t *avatar)
{
    if (avatar->combat_mode == LF_COMBAT_MAGIC)
        return LF_STYLE_MAGIC;
    return avatar->combat_mode == LF_COMBAT_PEACE ? LF_STYLE_NON_COMBAT : LF_STYLE_HAND_COMBAT;
}

lf_wire_movement_t lf_avatar_movement(const lf_avatar_t *avatar, uint32_t forward_command)
{
    lf_wire_movement_t movement = lf_movement_of(forward_command);
    movement.style = movement.interpreted.current_style = (uint16_t)lf_avatar_stance(avatar);
    return movement;
}

void lf_avatar_gesture(lf_avatar_t *avatar, uint32_t command, float speed)
{
    lf_wire_movement_t movement = lf_avatar_movement(avatar, command);
    movement.interpreted.flags |= speed == 1 ? 0 : LF_INTERPRETED_FORWARD_SPEED;
    movement.interpreted.forward_speed = speed;
    lf_entity_tell_motion(&avatar->entity, &movement, false);
}

void lf_avatar_act(lf_avatar_t *avatar, uint32_t command)
{
    lf_wire_action_t action = {(uint16_t)command, ++avatar->action_seq, .speed = 1};
    lf_wire_movement_t movement = lf_movement_of(LF_COMMAND_READY);
    movement.interpreted.actions.items = &action;
    movement.interpreted.actions.count = 1;
    lf_entity_tell_motion(&avatar->entity, &movement, false);
}

void lf_avatar_tell_int(lf_avatar_t *avatar, uint32_t property, int32_t value)
{
    const lf_msg_update_property_t update = {avatar->property_seq++,
                                             .property = {property, .integer = value}};
    lf_peer_send(avatar->peer,
                 (lf_msg_t){LF_MSG_PRIVATE_UPDATE_PROPERTY_INT, .update_property = update});
}

void lf_avatar_busy_for(lf_avatar_t *avatar, uint64_t duration_ns, lf_chore_t *then)
{
    avatar->chore = then;
    lf_timer_after(&avatar->busy_timer, duration_ns);
}

static void on_chore_due(void *context, LF_UNUSED uint32_t client)
{
    lf_avatar_t *avatar = context;
    if (avatar->chore)
        avatar->chore(avatar);
}

bool lf_avatar_is_busy(const lf_avatar_t *avatar)
{
    return lf_timer_is_set(&avatar->busy_timer) || lf_timer_is_set(&avatar->recall_timer) ||
           lf_timer_is_set(&avatar->log_off_timer);
}

// ---- Leaving

void lf_avatar_log_off(lf_avatar_t *avatar)
{
    if (lf_timer_is_set(&avatar->log_off_timer))
        return;
    lf_timer_after(&avatar->log_off_timer, LOG_OFF_NS);
    if (avatar->peer)
        lf_server_end_watch_speed(avatar->peer->end, false);
    lf_use_cancel(avatar);
    lf_chat_leave_rooms(avatar);
    lf_entity_tell_state(&avatar->entity, avatar->entity.state);
    lf_avatar_act(avatar, LF_COMMAND_LOG_OUT);
}

static void on_log_off_over(void *context, LF_UNUSED uint32_t client)
{
    lf_avatar_t *avatar = context;
    lf_peer_t *peer = avatar->peer;
    if (avatar->entity.sandbox->options.verbose)
        lf_log("%s left the world", avatar->entity.name);
    avatar->character->position = avatar->entity.position;
    lf_entity_delete(&avatar->entity);
    if (peer) {
        lf_peer_send(peer, (lf_msg_t){.type = LF_MSG_CHARACTER_LOGGED_OFF});
        lf_login_list_characters(peer);
    }
}

void lf_avatar_free(lf_avatar_t *avatar)
{
    if (avatar->peer)
        avatar->peer->avatar = NULL;
    lf_timer_cancel(&avatar->log_off_timer);
    lf_timer_cancel(&avatar->portal_timer);
    lf_timer_cancel(&avatar->judge_timer);
    lf_timer_cancel(&avatar->busy_timer);
    lf_timer_cancel(&avatar->heartbeat_timer);
    lf_timer_cancel(&avatar->recall_timer);
    lf_timer_cancel(&avatar->use_timer);
    lf_timer_cancel(&avatar->forget_timer);
    lf_timer_cancel(&avatar->reveal_timer);
    LF_ARRAY_FREE(&avatar->enchantments);
    free(avatar);
}

// ---- Portal space

static void on_portal_space_too_long(void *context, LF_UNUSED uint32_t client)
{
    lf_avatar_log_off(context);
}

void lf_avatar_enter_portal_space(lf_avatar_t *avatar)
{
    lf_timer_after(&avatar->portal_timer, PORTAL_SPACE_NS);
    lf_entity_tell_state(&avatar->entity, HIDDEN);
}

static void on_login_complete(lf_avatar_t *avatar)
{
    lf_timer_cancel(&avatar->portal_timer);
    lf_portals_note_arrival(avatar);
    lf_entity_tell_state(&avatar->entity, SHOWN);
}

// ---- Entering

void lf_avatar_enter(lf_peer_t *peer, lf_saved_character_t *character,
                     const lf_position_t *position)
{
    lf_actor_t *actor = peer->sandbox->actor;
    lf_avatar_t *avatar = peer->avatar = lf_alloc(sizeof *avatar);
    *avatar = (lf_avatar_t){
        .entity = {.sandbox = peer->sandbox,
                   .kind = LF_ENTITY_PLAYER,
                   .id = character->id,
                   .name = character->name,
                   .breed = LF_BREED_HUMAN,
                   .state = HIDDEN,
                   .position = *position,
                   .movement = lf_movement_of(LF_COMMAND_READY),
                   .stamps.instance_seq = ++character->logins},
        .peer = peer,
        .character = character,
        .last_ground = *position,
        .combat_mode = LF_COMBAT_PEACE,
        .busy_timer = lf_timer(actor, on_chore_due, avatar, 0),
        .log_off_timer = lf_timer(actor, on_log_off_over, avatar, 0),
        .portal_timer = lf_timer(actor, on_portal_space_too_long, avatar, 0),
        .judge_timer = lf_timer(actor, lf_movement_on_judge_due, avatar, 0),
        .heartbeat_timer = lf_timer(actor, lf_vitals_on_heartbeat, avatar, 0),
        .recall_timer = lf_timer(actor, lf_recall_on_due, avatar, 0),
        .use_timer = lf_timer(actor, lf_use_on_due, avatar, 0),
        .forget_timer = lf_timer(actor, lf_visibility_on_forget_due, avatar, 0),
        .reveal_timer = lf_timer(actor, lf_visibility_on_reveal_due, avatar, 0),
    };
    for (lf_vital_t vital = LF_VITAL_HEALTH; vital <= LF_VITAL_MANA; vital += 2)
        avatar->vitals[vital / 2] = lf_vitals_max(avatar, vital);
    if (!character->sanctuary.cell) {
        character->sanctuary = character->lifestone_tie = *position;
        character->portal_tie = peer->sandbox->first_portal_tie;
        lf_articles_issue(peer->sandbox, character);
    }
    lf_timer_after(&avatar->portal_timer, PORTAL_SPACE_NS);
    lf_server_end_watch_speed(peer->end, true);
    if (peer->sandbox->options.verbose)
        lf_log("%s entered the world from %s", character->name,
               lf_udp_address_text(peer->address).text);

    lf_welcome(avatar);
    lf_entity_add(&avatar->entity);
}

// ---- Messages from its client

static void on_appearance_wanted(lf_avatar_t *avatar, uint32_t id)
{
    if (id == avatar->entity.id || lf_visibility_sees(avatar, id))
        lf_entity_send_appearance(lf_map_get(&avatar->entity.sandbox->entities, id), avatar->peer);
}

bool lf_avatar_handle(lf_avatar_t *avatar, const lf_msg_t *message)
{
    switch (message->type) {
    case LF_MSG_AUTONOMOUS_POSITION:
        return lf_movement_on_position(avatar, &message->autonomous_position);
    case LF_MSG_MOVE_TO_STATE:
        return lf_movement_on_keys(avatar, &message->move_to_state);
    case LF_MSG_TALK:
    case LF_MSG_EMOTE:
    case LF_MSG_TELL:
    case LF_MSG_TALK_DIRECT:
    case LF_MSG_CHAT_CHANNEL:
        return lf_chat_handle(avatar, message);
    case LF_MSG_JUMP:
        lf_movement_on_jump(avatar, &message->jump);
        break;
    case LF_MSG_LOGIN_COMPLETE:
        on_login_complete(avatar);
        break;
    case LF_MSG_USE:
        lf_use_begin(avatar, message->use.target);
        break;
    case LF_MSG_USE_WITH_TARGET:
        lf_use_done(avatar, LF_WEENIE_ERROR_WRONG_TARGET);
        break;
    case LF_MSG_CHANGE_COMBAT_MODE:
        lf_magic_change_mode(avatar, message->combat_mode.mode);
        break;
    case LF_MSG_CAST_TARGETED_SPELL:
    case LF_MSG_CAST_UNTARGETED_SPELL:
        lf_magic_cast(avatar, message->cast.spell, message->cast.target);
        break;
    case LF_MSG_GET_AND_WIELD_ITEM:
    case LF_MSG_PUT_ITEM_IN_CONTAINER:
    case LF_MSG_DROP_ITEM:
    case LF_MSG_GIVE_OBJECT_REQUEST:
        lf_handling_begin(avatar, message);
        break;
    case LF_MSG_PING_REQUEST:
        lf_peer_send(avatar->peer, (lf_msg_t){.type = LF_MSG_PING_RESPONSE});
        break;
    case LF_MSG_FORCE_OBJ_DESC:
        on_appearance_wanted(avatar, message->object.object);
        break;
    case LF_MSG_RECALL_LIFESTONE:
    case LF_MSG_RECALL_MARKETPLACE:
    case LF_MSG_RECALL_HOUSE:
    case LF_MSG_RECALL_MANSION:
    case LF_MSG_RECALL_HOMETOWN:
        lf_recall_by_command(avatar, message->type);
        break;
    case LF_MSG_CHARACTER_LOG_OFF:
        lf_avatar_log_off(avatar);
        break;
    default:
        break;
    }
    return true;
}
