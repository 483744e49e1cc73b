#include "physics/resident.h"

#include "game/object.h"
#include "physics/realm.h"
#include "proto_values/handles.h"

static uint32_t body_traits(const Lf__CreateBody *create)
{
    const uint32_t flags = create->traits->description_flags;
    if (!create->is_player && !(flags & LF_DESCRIPTION_PLAYER))
        return create->traits->item_type & LF_ITEM_TYPE_CREATURE ? LF_TRAIT_CREATURE : 0;
    // Where other players may go is for their own clients to say.
    return LF_TRAIT_CREATURE | LF_TRAIT_PLAYER | (create->is_player ? 0 : LF_TRAIT_ADMITTED) |
           (flags & LF_DESCRIPTION_PLAYER_KILLER ? LF_TRAIT_PK : 0) |
           (flags & LF_DESCRIPTION_PK_LITE ? LF_TRAIT_PK_LITE : 0) |
           (flags & LF_DESCRIPTION_FREE_PK ? LF_TRAIT_FREE : 0);
}

lf_resident_t *lf_resident_create(lf_realm_t *realm, const Lf__CreateBody *create)
{
    LF_ASSERT(!lf_realm_find(realm, create->object));
    lf_resident_t *resident = lf_alloc(sizeof *resident);
    resident->realm = realm;
    resident->time_ns = lf_realm_now(realm);
    resident->shape = create->shape;
    lf_map_put(&realm->residents, create->object, resident);

    const Lf__Traits *traits = create->traits;
    const lf_shape_t *shape = lf_handle_get(realm->physics->actor, create->shape, &lf_shape_kind);
    lf_figure_init(&resident->figure, realm->world, shape, traits->state, traits->scale);
    lf_body_t *body = resident->figure.body;
    body->id = create->object;
    body->traits = body_traits(create);
    body->friction = traits->friction;
    body->elasticity = traits->elasticity;
    body->velocity = lf_vec3_from(create->velocity);
    body->spin = lf_vec3_from(create->spin);
    return resident;
}

void lf_resident_destroy(lf_resident_t *resident)
{
    lf_realm_t *realm = resident->realm;
    lf_map_remove(&realm->residents, resident->figure.body->id);
    lf_resident_set_awake(resident, false);
    lf_figure_free(&resident->figure);
    lf_handle_release(realm->physics->actor, resident->shape);
    free(resident);
}

void lf_resident_set_awake(lf_resident_t *resident, bool awake)
{
    if (awake == resident->awake)
        return;
    lf_realm_t *realm = resident->realm;
    resident->awake = awake;
    if (awake) {
        resident->awake_index = realm->awake.count;
        LF_ARRAY_PUSH(&realm->awake, resident);
        realm->awake_count++;
    } else {
        realm->awake.items[resident->awake_index] = NULL;
        realm->awake_count--;
    }
}

// Viewers have played its loop on while it rested.
static void catch_up(lf_resident_t *resident)
{
    const uint64_t now_ns = lf_realm_now(resident->realm);
    if (!resident->awake)
        lf_figure_catch_up(&resident->figure, lf_seconds(now_ns - resident->time_ns));
    resident->time_ns = now_ns;
}

lf_figure_t *lf_resident_wake(lf_resident_t *resident)
{
    lf_realm_t *realm = resident->realm;
    catch_up(resident);
    resident->disturbed = true;
    lf_resident_set_awake(resident, true);
    lf_ticker_start(&realm->physics->ticker, realm);
    return &resident->figure;
}

// ---- Placing

static void commit(lf_resident_t *resident, uint32_t options)
{
    lf_figure_t *figure = &resident->figure;
    resident->suspended_at.cell = 0;
    if (options & LF__SET_POSITION__OPTION__ZERO_VELOCITY)
        figure->body->velocity = lf_vec3(0, 0, 0);
    if (options & LF__SET_POSITION__OPTION__ARM_LEASH)
        figure->leash = lf_leash_armed(&figure->body->position, &figure->body->position);
    if (!resident->ever_placed)
        lf_figure_join_move_to(figure);
    resident->ever_placed = true;
}

static void suspend(lf_resident_t *resident)
{
    lf_body_t *body = resident->figure.body;
    if (!lf_body_in_world(body))
        return;
    resident->suspended_at = body->position;
    lf_body_leave_world(body);
}

static void resume(lf_resident_t *resident)
{
    if (resident->suspended_at.cell)
        lf_body_resume(resident->figure.body, &resident->suspended_at);
    resident->suspended_at.cell = 0;
}

static lf_place_result_t search(lf_resident_t *resident, const Lf__SetPosition *order)
{
    lf_figure_t *figure = &resident->figure;
    lf_position_t position = lf_position_from(order->position);
    if (order->options & LF__SET_POSITION__OPTION__KEEP_HEADING && resident->ever_placed)
        position.rotation = figure->body->position.rotation;
    lf_figure_arrange(figure, order->placement);
    return order->options & LF__SET_POSITION__OPTION__NO_SWEEP
               ? lf_figure_put(figure, &position)
               : lf_figure_place(figure, &position, order->flags);
}

static Lf__Placed__Outcome outcome_message(lf_place_outcome_t outcome)
{
    switch (outcome) {
    case LF_PLACE_COMMITTED:
        return LF__PLACED__OUTCOME__COMMITTED;
    case LF_PLACE_NOT_LOADED:
        return LF__PLACED__OUTCOME__NOT_LOADED;
    case LF_PLACE_NO_SUCH_CELL:
        return LF__PLACED__OUTCOME__NO_SUCH_CELL;
    case LF_PLACE_NO_ROOM:
        return LF__PLACED__OUTCOME__NO_ROOM;
    }
    LF_UNREACHABLE();
}

bool lf_resident_set_position(lf_resident_t *resident, const Lf__SetPosition *order)
{
    lf_realm_t *realm = resident->realm;
    catch_up(resident);
    resident->op = order->op;
    const lf_place_result_t result = search(resident, order);
    if (result.outcome == LF_PLACE_COMMITTED)
        commit(resident, order->options);
    else if (result.outcome == LF_PLACE_NOT_LOADED)
        suspend(resident);
    else
        resume(resident);

    const lf_pose_t pose = lf_resident_pose(resident);
    lf_send_placed(LF_TO_PLACEMENT(realm), &(Lf__Placed){.outcome = outcome_message(result.outcome),
                                                         .pose = LF_POSE_OF(resident, &pose),
                                                         .landblock = result.landblock});
    lf_resident_set_awake(resident, !(pose.flags & LF__POSE__FLAG__AT_REST));
    // Even if this body rests, it may be the player, who has come within range of others.
    if (realm->awake_count)
        lf_ticker_start(&realm->physics->ticker, realm);
    return result.outcome == LF_PLACE_COMMITTED;
}

void lf_resident_evict(lf_resident_t *resident)
{
    catch_up(resident);
    lf_body_leave_world(resident->figure.body);
    lf_resident_send_pose(resident);
}

// ---- Reporting

void lf_resident_ask_for_placing(const lf_resident_t *resident, bool landing)
{
    lf_send_needs_placing(LF_TO_PLACEMENT(resident->realm),
                          &(Lf__NeedsPlacing){.object = resident->figure.body->id,
                                              .op = resident->op,
                                              .landing = landing});
}

static bool at_rest(const lf_resident_t *resident)
{
    return lf_figure_at_rest(&resident->figure) &&
           !(lf_resident_is_player(resident) && lf_controls_need_ticks(&resident->realm->controls));
}

static bool in_dungeon(const lf_body_t *body)
{
    const uint32_t cell = body->position.cell;
    if (!lf_cell_is_indoors(cell))
        return false;
    const lf_landblock_t *landblock = lf_world_landblock(body->world, lf_cell_landblock(cell));
    return landblock && lf_landblock_is_dungeon_cell(landblock, cell);
}

// The contact plane, carried into the body's own landblock.
static lf_plane_t ground_under(const lf_body_t *body)
{
    lf_plane_t plane = body->contact.plane;
    if (body->contact.cell)
        plane.d -=
            lf_vec3_dot(plane.normal, lf_cell_offset(body->position.cell, body->contact.cell));
    return plane;
}

lf_pose_t lf_resident_pose(const lf_resident_t *resident)
{
    const lf_body_t *body = resident->figure.body;
    const lf_playhead_t playhead = lf_figure_playhead(&resident->figure);
    const bool contact = lf_body_in_world(body) && body->contact.valid;
    return (lf_pose_t){
        .time_ns = resident->time_ns,
        .position = body->position,
        .flags = (contact ? LF__POSE__FLAG__CONTACT : 0) |
                 (contact && body->on_walkable ? LF__POSE__FLAG__ON_WALKABLE : 0) |
                 (at_rest(resident) ? LF__POSE__FLAG__AT_REST : 0) |
                 (in_dungeon(body) ? LF__POSE__FLAG__IN_DUNGEON : 0),
        .animation = playhead.animation,
        .low_frame = playhead.low,
        .high_frame = playhead.high,
        .frame = playhead.frame,
        .frames_per_second = playhead.rate,
        .ground = contact ? ground_under(body) : (lf_plane_t){.d = 0},
    };
}

bool lf_resident_send_pose(const lf_resident_t *resident)
{
    const lf_pose_t pose = lf_resident_pose(resident);
    lf_send_pose(LF_TO_PLACEMENT(resident->realm), LF_POSE_OF(resident, &pose));
    return pose.flags & LF__POSE__FLAG__AT_REST;
}
