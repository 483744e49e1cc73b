#include "sandbox/fixtures.h"

#include "sandbox/movement.h"
#include "sandbox/use.h"

#define OPEN_NS (30 * LF_SECOND)
#define SUMMONED_NS (60 * LF_SECOND)
#define PORTAL_REST_NS (3500 * LF_MILLISECOND)

enum {
    DOOR_STATE = LF_STATE_HAS_BSP | LF_STATE_REPORT_COLLISIONS,
    PORTAL_STATE = LF_STATE_ETHEREAL | LF_STATE_REPORT_COLLISIONS | LF_STATE_GRAVITY,
};

static lf_fixture_t *add(lf_entity_t entity)
{
    entity.id = lf_entity_new_id(entity.sandbox, true);
    if (!entity.id)
        return NULL;
    lf_fixture_t *fixture = lf_alloc(sizeof *fixture);
    fixture->entity = entity;
    lf_entity_add(&fixture->entity);
    return fixture;
}

void lf_fixture_free(lf_fixture_t *fixture)
{
    lf_sandbox_t *sandbox = fixture->entity.sandbox;
    for (size_t i = 0; i < sandbox->portals.count; i++) {
        if (sandbox->portals.items[i] == fixture)
            LF_ARRAY_REMOVE(&sandbox->portals, i, 1);
    }
    lf_timer_cancel(&fixture->swing_timer);
    lf_timer_cancel(&fixture->reset_timer);
    free(fixture);
}

// ---- Doors

static void set_passable(lf_fixture_t *door, bool passable)
{
    lf_entity_tell_state(&door->entity, passable ? DOOR_STATE | LF_STATE_ETHEREAL : DOOR_STATE);
}

static void on_swing_over(void *context, LF_UNUSED uint32_t client)
{
    lf_fixture_t *door = context;
    if (!door->open)
        set_passable(door, false);
}

// No time at all, for a door that has no animation.
static uint64_t swing_ns(const lf_fixture_t *door, uint32_t from, uint32_t to)
{
    const lf_shape_t *shape = door->entity.sandbox->geometry.moulds[LF_BREED_DOOR].shape;
    const lf_motion_t *link =
        shape ? lf_motion_table_link(&shape->table, LF_STYLE_NON_COMBAT, (lf_request_t){from, 1},
                                     (lf_request_t){to, 1})
              : NULL;
    float seconds = 0;
    for (size_t i = 0; link && i < link->clip_count; i++) {
        const lf_clip_t *clip = &link->clips[i];
        if (clip->rate != 0)
            seconds += (float)(clip->high - clip->low + 1) / fabsf(clip->rate);
    }
    return lf_duration(seconds);
}

static void swing(lf_fixture_t *door)
{
    const uint32_t from = door->open ? LF_COMMAND_ON : LF_COMMAND_OFF;
    const uint32_t to = door->open ? LF_COMMAND_OFF : LF_COMMAND_ON;
    door->open = !door->open;
    lf_timer_after(&door->swing_timer, swing_ns(door, from, to));

    const lf_wire_movement_t movement = lf_movement_of(to);
    lf_entity_tell_motion(&door->entity, &movement, false);
    if (door->open)
        set_passable(door, true);
}

static void on_left_open(void *context, LF_UNUSED uint32_t client)
{
    lf_fixture_t *door = context;
    if (door->open)
        swing(door);
}

static bool is_behind(const lf_entity_t *door, const lf_entity_t *user)
{
    const lf_vec3_t front = lf_quat_rotate(door->position.rotation, lf_vec3(0, 1, 0));
    return lf_vec3_dot(front, lf_position_delta(&door->position, &user->position)) < 0;
}

void lf_door_use(lf_fixture_t *door, const lf_avatar_t *avatar)
{
    if (lf_timer_is_set(&door->swing_timer))
        return;
    if (door->lock == LF_BARRED ||
        (door->lock == LF_LOCKED && !is_behind(&door->entity, &avatar->entity))) {
        lf_peer_send_warning(avatar->peer, "The door is locked!");
        lf_entity_tell_sound(&door->entity, LF_SOUND_LOCKED);
    } else {
        swing(door);
        lf_timer_after(&door->reset_timer, OPEN_NS);
    }
}

lf_fixture_t *lf_door_add(lf_sandbox_t *sandbox, const lf_position_t *position, lf_lock_t lock)
{
    lf_fixture_t *door = add((lf_entity_t){
        .sandbox = sandbox,
        .kind = LF_ENTITY_DOOR,
        .name = "Door",
        .breed = LF_BREED_DOOR,
        .state = DOOR_STATE,
        .position = *position,
        .movement = lf_movement_of(LF_COMMAND_OFF),
    });
    if (!door)
        return NULL;
    door->swing_timer = lf_timer(sandbox->actor, on_swing_over, door, 0);
    door->reset_timer = lf_timer(sandbox->actor, on_left_open, door, 0);
    door->lock = lock;
    return door;
}

// ---- Portals

lf_fixture_t *lf_portal_add(lf_sandbox_t *sandbox, const char *name, const lf_position_t *position,
                            const lf_position_t *destination)
{
    lf_fixture_t *portal = add((lf_entity_t){
        .sandbox = sandbox,
        .kind = LF_ENTITY_PORTAL,
        .name = name,
        .breed = LF_BREED_PORTAL,
        .state = PORTAL_STATE,
        .position = *position,
    });
    if (portal) {
        portal->destination = *destination;
        LF_ARRAY_PUSH(&sandbox->portals, portal);
    }
    return portal;
}

bool lf_portal_summon(lf_sandbox_t *sandbox, const lf_position_t *position,
                      const lf_position_t *destination)
{
    lf_fixture_t *portal = lf_portal_add(sandbox, "Gateway", position, destination);
    if (portal)
        lf_entity_conjure(&portal->entity, SUMMONED_NS);
    return portal != NULL;
}

// What collides is narrower than the Setup's radius, by which reach is measured.
static lf_extent_t solid_bulk(const lf_entity_t *entity)
{
    lf_extent_t bulk = lf_entity_bulk(entity);
    const lf_shape_t *shape = entity->sandbox->geometry.moulds[entity->breed].shape;
    if (shape && shape->model->cylinder_count)
        bulk.radius = shape->model->cylinders[0].radius;
    else if (shape && shape->model->sphere_count)
        bulk.radius = shape->model->spheres[0].radius;
    return bulk;
}

// Positions come a second apart, so a runner is seldom inside a portal when it sends one.
static bool passes_through(const lf_entity_t *player, const lf_position_t *before,
                           const lf_entity_t *portal)
{
    const lf_vec3_t way = lf_position_delta(&player->position, before);
    const lf_vec3_t to_portal = lf_position_delta(&player->position, &portal->position);
    const float length_squared = lf_vec3_length_squared(way);
    const float share = length_squared > 0 ? lf_vec3_dot(to_portal, way) / length_squared : 0;
    lf_position_t nearest = player->position;
    nearest.origin = lf_vec3_add_scaled(nearest.origin, way, LF_CLAMP(share, 0.0f, 1.0f));

    lf_extent_t passer = solid_bulk(player);
    passer.position = &nearest;
    const lf_extent_t whirl = solid_bulk(portal);
    return lf_extent_distance(&passer, &whirl) <= 0;
}

lf_fixture_t *lf_portal_touched(const lf_entity_t *player, const lf_position_t *before)
{
    LF_ARRAY_EACH (lf_fixture_t *, portal, &player->sandbox->portals) {
        if (passes_through(player, before, &(*portal)->entity))
            return *portal;
    }
    return NULL;
}

static void refuse_passage(lf_avatar_t *avatar, uint64_t now_ns)
{
    if (now_ns < avatar->next_portal_refusal_ns)
        return;
    avatar->next_portal_refusal_ns = now_ns + PORTAL_REST_NS;
    lf_peer_send_error(avatar->peer, LF_WEENIE_ERROR_TELEPORTED_RECENTLY);
}

void lf_portal_take(const lf_fixture_t *portal, lf_avatar_t *avatar)
{
    const uint64_t now_ns = lf_sandbox_now(avatar->entity.sandbox);
    if (lf_avatar_in_portal_space(avatar))
        return;
    if (now_ns < avatar->next_portal_ns) {
        refuse_passage(avatar, now_ns);
        return;
    }
    avatar->next_portal_ns = LF_NEVER;
    avatar->character->may_recall |= portal->leaves_academy;
    lf_use_cancel(avatar);
    lf_peer_send_error(avatar->peer, LF_WEENIE_ERROR_TELEPORTED);
    lf_movement_teleport(avatar, &portal->destination);
}

void lf_portals_note_arrival(lf_avatar_t *avatar)
{
    if (avatar->next_portal_ns == LF_NEVER)
        avatar->next_portal_ns = lf_sandbox_now(avatar->entity.sandbox) + PORTAL_REST_NS;
}
