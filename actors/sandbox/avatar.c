#include "sandbox/avatar.h"

#include "base/log.h"
#include "collision/body.h"
#include "sandbox/chat.h"
#include "sandbox/fixtures.h"
#include "sandbox/login.h"
#include "sandbox/movement.h"
#include "sandbox/relay.h"
#include "sandbox/use.h"
#include "sandbox/visibility.h"

#define LOG_OFF_NS (6 * LF_SECOND)
#define PORTAL_SPACE_NS (300 * LF_SECOND)

enum {
    SHOWN = LF_STATE_EDGE_SLIDE | LF_STATE_GRAVITY | LF_STATE_REPORT_COLLISIONS,
    HIDDEN = LF_STATE_EDGE_SLIDE | LF_STATE_GRAVITY | LF_STATE_HIDDEN | LF_STATE_IGNORE_COLLISIONS,

    LOG_OUT_ACTION = 0x11E,
    CREATURE_WEENIE = 10,
    TABLE_BUCKETS = 32,
};

lf_avatar_t *lf_avatar_find(const lf_sandbox_t *sandbox, uint32_t id)
{
    lf_entity_t *entity = lf_map_get(&sandbox->entities, id);
    return entity && entity->kind == LF_ENTITY_PLAYER ? lf_as_avatar(entity) : NULL;
}

// Leaving

void lf_avatar_log_off(lf_avatar_t *avatar)
{
    if (lf_timer_is_set(&avatar->log_off_timer))
        return;
    lf_timer_after(&avatar->log_off_timer, LOG_OFF_NS);
    if (avatar->peer)
        lf_server_end_watch_speed(avatar->peer->end, false);
    lf_use_cancel(avatar);

    lf_wire_action_t action = {.command = LOG_OUT_ACTION, .seq = ++avatar->action_seq, .speed = 1};
    lf_wire_movement_t movement = lf_movement_of(LF_COMMAND_READY);
    movement.interpreted.actions.items = &action;
    movement.interpreted.actions.count = 1;
    lf_entity_tell_motion(&avatar->entity, &movement, false);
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
    lf_timer_cancel(&avatar->stamina_timer);
    lf_timer_cancel(&avatar->use_timer);
    lf_timer_cancel(&avatar->forget_timer);
    lf_timer_cancel(&avatar->reveal_timer);
    free(avatar);
}

// Portal space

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

// Entering

static void send_description(const lf_avatar_t *avatar)
{
    const lf_saved_character_t *character = avatar->character;
    lf_wire_property_t ints[] = {
        {LF_INT_BURDEN, .integer = 0},
        {LF_INT_LEVEL, .integer = 1},
        {LF_INT_JACK_OF_ALL_TRADES, .integer = 1},
    };
    lf_wire_property_t strings[] = {{LF_STRING_NAME, .text = character->name}};
    lf_wire_skill_t skills[LF_CREATION_SKILLS];
    lf_msg_player_description_t description = {
        .properties = {.flags = LF_PROPERTIES_INTS | LF_PROPERTIES_STRINGS,
                       .weenie_type = CREATURE_WEENIE,
                       .ints = {ints, LF_COUNT(ints), TABLE_BUCKETS},
                       .strings = {strings, LF_COUNT(strings), TABLE_BUCKETS}},
        .flags = LF_PLAYER_ATTRIBUTES | LF_PLAYER_SKILLS,
        .has_health = true,
        .attribute_flags = LF_EVERY_ATTRIBUTE_AND_VITAL,
        .skills = {skills, 0, TABLE_BUCKETS},
    };
    for (size_t i = 0; i < LF_ATTRIBUTES; i++)
        description.attributes[i].init = character->attributes[i];
    for (lf_vital_t vital = LF_VITAL_HEALTH; vital <= LF_VITAL_MANA; vital += 2)
        description.vitals[vital / 2].current = lf_saved_character_vital(character, vital);
    for (uint32_t skill = 0; skill < LF_CREATION_SKILLS; skill++) {
        if (character->skills[skill] != LF_ADVANCEMENT_INACTIVE)
            skills[description.skills.count++] = lf_saved_character_skill(character, skill);
    }
    lf_peer_send(avatar->peer,
                 (lf_msg_t){LF_MSG_PLAYER_DESCRIPTION, .player_description = description});
}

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
        .stamina = lf_saved_character_vital(character, LF_VITAL_STAMINA),
        .log_off_timer = lf_timer(actor, on_log_off_over, avatar, 0),
        .portal_timer = lf_timer(actor, on_portal_space_too_long, avatar, 0),
        .judge_timer = lf_timer(actor, lf_movement_on_judge_due, avatar, 0),
        .stamina_timer = lf_timer(actor, lf_relay_on_stamina_due, avatar, 0),
        .use_timer = lf_timer(actor, lf_use_on_due, avatar, 0),
        .forget_timer = lf_timer(actor, lf_visibility_on_forget_due, avatar, 0),
        .reveal_timer = lf_timer(actor, lf_visibility_on_reveal_due, avatar, 0),
    };
    lf_timer_after(&avatar->portal_timer, PORTAL_SPACE_NS);
    lf_server_end_watch_speed(peer->end, true);
    if (peer->sandbox->options.verbose)
        lf_log("%s entered the world from %s", character->name,
               lf_udp_address_text(peer->address).text);

    send_description(avatar);
    lf_peer_send(peer, (lf_msg_t){LF_MSG_PLAYER_CREATE, .object = {character->id}});
    lf_entity_send_create(&avatar->entity, peer);
    lf_entity_add(&avatar->entity);
}

// Messages from its client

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
        // Every character here is new, and ACE lets no new character recall.
        lf_peer_send(avatar->peer,
                     (lf_msg_t){LF_MSG_WEENIE_ERROR, .error = {LF_WEENIE_ERROR_IN_ACADEMY}});
        break;
    case LF_MSG_CHARACTER_LOG_OFF:
        lf_avatar_log_off(avatar);
        break;
    default:
        break;
    }
    return true;
}
