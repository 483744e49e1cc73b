#include "sandbox/movement.h"

#include "sandbox/fixtures.h"
#include "sandbox/relay.h"
#include "sandbox/use.h"
#include "sandbox/visibility.h"

#define LONGEST_LEAP_METRES 50.0f
#define HIGHEST_RISE_METRES 10.0f
#define ARRIVAL_LIFT_METRES 0.005f
#define JUMP_NS LF_SECOND
#define SHOWN_INTERVAL_NS LF_SECOND

enum {
    SERVER_TICKS_PER_SECOND = 60,
};

static bool is_sane(const lf_position_t *position)
{
    return lf_position_is_valid(position) && lf_vec3_length(position->origin) <= LF_LOC_MAX_METRES;
}

static int landblocks_apart(const lf_position_t *a, const lf_position_t *b)
{
    return lf_landblock_distance(lf_cell_landblock(a->cell), lf_cell_landblock(b->cell));
}

static bool is_dropped(const lf_position_t *from, const lf_position_t *to)
{
    const int apart = landblocks_apart(from, to);
    return (apart > 0 && lf_cell_is_indoors(from->cell) && lf_cell_is_indoors(to->cell)) ||
           (apart > 1 && lf_position_distance(from, to) > LONGEST_LEAP_METRES);
}

static bool rose_too_high(const lf_avatar_t *avatar, const lf_position_t *position)
{
    return landblocks_apart(&avatar->last_ground, position) == 0 &&
           position->origin.z - avatar->last_ground.origin.z > HIGHEST_RISE_METRES &&
           lf_sandbox_now(avatar->entity.sandbox) >= avatar->jump_ends_ns;
}

// Stores a position for the next tick. False if geometry is needed to judge it.
static bool store(lf_avatar_t *avatar, lf_claim_t claim)
{
    lf_sandbox_t *sandbox = avatar->entity.sandbox;
    if (lf_avatar_in_portal_space(avatar) || !is_sane(&claim.position)) {
        avatar->positions_refused++;
        return true;
    }
    if (claim.autonomous && claim.contact) {
        avatar->last_ground = claim.position;
    } else if (rose_too_high(avatar, &claim.position)) {
        const lf_footing_status_t footing =
            lf_geometry_support(&sandbox->geometry, &claim.position);
        if (footing == LF_FOOTING_AWAITED)
            return false;
        claim.flying = footing == LF_FOOTING_NONE;
    }
    avatar->claim = claim;
    if (!lf_timer_is_set(&avatar->judge_timer))
        lf_timer_at(&avatar->judge_timer, lf_sandbox_next_beat(sandbox, SERVER_TICKS_PER_SECOND));
    return true;
}

bool lf_movement_on_position(lf_avatar_t *avatar, const lf_msg_autonomous_position_t *message)
{
    return store(avatar,
                 (lf_claim_t){message->report.position, message->contact, .autonomous = true});
}

bool lf_movement_on_keys(lf_avatar_t *avatar, const lf_msg_move_to_state_t *message)
{
    if (!store(avatar, (lf_claim_t){message->report.position, .contact = message->contact}))
        return false;
    lf_use_cancel(avatar);
    lf_relay_keys(avatar, message);
    return true;
}

void lf_movement_on_jump(lf_avatar_t *avatar, const lf_msg_jump_t *message)
{
    avatar->jump_ends_ns = lf_sandbox_now(avatar->entity.sandbox) + JUMP_NS;
    lf_use_cancel(avatar);
    lf_relay_jump(avatar, message);
}

static void accept(lf_avatar_t *avatar, const lf_claim_t *claim)
{
    lf_entity_t *entity = &avatar->entity;
    const lf_position_t before = entity->position;
    entity->position = claim->position;
    entity->airborne = !claim->contact;
    lf_entity_obstruct(entity);
    avatar->positions_taken++;
    lf_visibility_update(entity); // ACE sends what has come into view ahead of the echo.

    const uint64_t now_ns = lf_sandbox_now(entity->sandbox);
    if (claim->autonomous || now_ns >= avatar->next_shown_ns) {
        avatar->next_shown_ns = now_ns + SHOWN_INTERVAL_NS;
        lf_entity_tell_position(entity);
    } else {
        lf_peer_send(avatar->peer, lf_entity_next_position(entity));
    }

    lf_fixture_t *portal = lf_portal_touched(entity, &before);
    if (portal)
        lf_portal_take(portal, avatar);
}

void lf_movement_on_judge_due(void *context, LF_UNUSED uint32_t client)
{
    lf_avatar_t *avatar = context;
    if (lf_avatar_in_portal_space(avatar) ||
        is_dropped(&avatar->entity.position, &avatar->claim.position)) {
        avatar->positions_refused++;
    } else if (avatar->claim.flying) {
        avatar->positions_refused++;
        lf_movement_force(avatar, &avatar->last_ground);
    } else {
        accept(avatar, &avatar->claim);
    }
}

// As on ACE, a teleport leaves the client's last claim waiting. If LoginComplete comes before the
// next tick, and no newer position with it, the claim undoes a short teleport.
static void put(lf_avatar_t *avatar, lf_position_t position)
{
    avatar->entity.position = avatar->last_ground = position;
    avatar->entity.airborne = false;
    lf_entity_obstruct(&avatar->entity);
}

void lf_movement_force(lf_avatar_t *avatar, const lf_position_t *position)
{
    lf_timer_cancel(&avatar->judge_timer);
    put(avatar, *position);
    avatar->entity.stamps.force_position_seq++;
    lf_entity_tell_position(&avatar->entity);
    lf_visibility_update(&avatar->entity);
}

static void announce_teleport(lf_avatar_t *avatar)
{
    const lf_msg_player_teleport_t notice = {++avatar->entity.stamps.teleport_seq};
    lf_peer_send(avatar->peer, (lf_msg_t){LF_MSG_PLAYER_TELEPORT, .player_teleport = notice});
}

void lf_movement_strand(lf_avatar_t *avatar)
{
    lf_use_cancel(avatar);
    put(avatar, avatar->entity.position);
    announce_teleport(avatar);
    lf_avatar_enter_portal_space(avatar);
}

void lf_movement_teleport(lf_avatar_t *avatar, const lf_position_t *destination)
{
    lf_entity_t *entity = &avatar->entity;
    lf_position_t arrival = *destination;
    arrival.origin.z += ARRIVAL_LIFT_METRES;
    lf_use_cancel(avatar);
    put(avatar, arrival);
    entity->movement = lf_avatar_movement(avatar, LF_COMMAND_READY);

    announce_teleport(avatar);
    lf_entity_tell_position(entity);
    lf_avatar_enter_portal_space(avatar);
    lf_entity_tell_position(entity); // ACE sends it twice
    lf_visibility_teleported(avatar);
}
