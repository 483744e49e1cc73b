// One handler a message: each finds the body that is meant in the client's realm.
#include "physics/physics.h"

#include "physics/lookahead.h"
#include "physics/remotes.h"

static lf_resident_t *resident_of(lf_realm_t *realm, uint32_t object)
{
    lf_resident_t *resident = lf_realm_find(realm, object);
    LF_ASSERT(resident);
    return resident;
}

static lf_controls_t *controls_of(lf_realm_t *realm)
{
    LF_ASSERT(realm->controls.player);
    return &realm->controls;
}

// ---- The world

static void on_install_landblock(lf_realm_t *realm, const Lf__InstallLandblock *install)
{
    lf_realm_install(realm, (uint16_t)install->landblock, install->handle);
    lf_send_landblock_ready(
        LF_TO_PLACEMENT(realm),
        &(Lf__LandblockReady){.landblock = install->landblock, .absent = !install->handle});
}

static void on_remove_landblock(lf_realm_t *realm, const Lf__RemoveLandblock *removal)
{
    lf_realm_remove(realm, (uint16_t)removal->landblock);
}

static void on_admission(lf_realm_t *realm, const Lf__Admission *admission)
{
    lf_world_set_barrier(realm->world, admission->object,
                         admission->admitted ? &(lf_barrier_t){.open = true} : NULL);
}

static void on_reset_world(lf_realm_t *realm, LF_UNUSED const Lf__ResetWorld *reset)
{
    lf_map_remove(&realm->physics->realms, realm->client);
    lf_controls_detach(&realm->controls);
    lf_realm_destroy(realm);
}

static void on_fence(lf_realm_t *realm, const Lf__Fence *fence)
{
    lf_send_fence(LF_TO_PLACEMENT(realm), fence);
}

// ---- Bodies

static void on_create_body(lf_realm_t *realm, const Lf__CreateBody *create)
{
    lf_resident_t *resident = lf_resident_create(realm, create);
    if (create->movement) {
        lf_remote_take_movement(resident, create->movement);
        lf_figure_skip_links(&resident->figure);
    }
    if (create->is_player)
        lf_controls_attach(&realm->controls, resident);
}

static void on_destroy_body(lf_realm_t *realm, const Lf__DestroyBody *destroy)
{
    lf_resident_t *resident = resident_of(realm, destroy->object);
    if (lf_resident_is_player(resident))
        lf_controls_detach(&realm->controls);
    lf_resident_destroy(resident);
}

static void on_stop_body(lf_realm_t *realm, const Lf__StopBody *stop)
{
    lf_figure_stop(lf_resident_wake(resident_of(realm, stop->object)));
}

static void on_set_position(lf_realm_t *realm, const Lf__SetPosition *order)
{
    lf_resident_t *resident = resident_of(realm, order->object);
    if (lf_resident_set_position(resident, order) && lf_resident_is_player(resident))
        lf_controls_displaced(&realm->controls);
}

static void on_follow(lf_realm_t *realm, const Lf__Follow *follow)
{
    // A datagram tends to hold several, for those that move.
    if (realm->physics->last_follower != realm->client) {
        realm->physics->last_follower = realm->client;
        lf_lookahead_now(realm);
    }
    lf_remote_follow(resident_of(realm, follow->object), follow);
}

static void on_motion_update(lf_realm_t *realm, const Lf__MotionUpdate *update)
{
    lf_resident_t *resident = resident_of(realm, update->object);
    lf_remote_take_motion(resident, update);
    if (lf_resident_is_player(resident))
        lf_controls_yield(&realm->controls);
}

static void on_vector_update(lf_realm_t *realm, const Lf__VectorUpdate *update)
{
    lf_figure_set_vector(lf_resident_wake(resident_of(realm, update->object)),
                         lf_vec3_from(update->velocity), lf_vec3_from(update->spin));
}

static void on_state_update(lf_realm_t *realm, const Lf__StateUpdate *update)
{
    lf_figure_set_state(lf_resident_wake(resident_of(realm, update->object)), update->state);
}

// ---- The player

static void on_anchor(lf_realm_t *realm, const Lf__Anchor *anchor)
{
    lf_figure_t *figure = &controls_of(realm)->player->figure;
    const lf_position_t position = lf_position_from(anchor->position);
    if (lf_body_in_world(figure->body))
        figure->leash = lf_leash_armed(&figure->body->position, &position);
}

static void on_hold_player(lf_realm_t *realm, LF_UNUSED const Lf__HoldPlayer *hold)
{
    lf_controls_hold(controls_of(realm));
}

static void on_release_player(lf_realm_t *realm, LF_UNUSED const Lf__ReleasePlayer *release)
{
    lf_controls_release(controls_of(realm));
}

static void on_keys(lf_realm_t *realm, const Lf__Keys *keys)
{
    lf_controls_set_keys(controls_of(realm), keys->down);
}

static void on_turn(lf_realm_t *realm, const Lf__Turn *turn)
{
    lf_controls_turn(controls_of(realm), turn->degrees);
}

static void on_steer(lf_realm_t *realm, const Lf__Steer *steer)
{
    lf_controls_steer(controls_of(realm), steer);
}

static void on_movement_skills(lf_realm_t *realm, const Lf__MovementSkills *movement_skills)
{
    lf_controls_t *controls = controls_of(realm);
    controls->fitness = (lf_fitness_t){
        .run_skill = movement_skills->run_skill,
        .jump_skill = movement_skills->jump_skill,
        .burden = movement_skills->burden,
    };
    lf_controls_set_run_rate(controls, lf_run_rate(&controls->fitness));
}

static void on_run_rate(lf_realm_t *realm, const Lf__RunRate *run_rate)
{
    lf_controls_set_run_rate(controls_of(realm), run_rate->rate);
}

LF_HANDLERS(dispatch, lf_realm_t, {
    LF_ON_CLIENT(install_landblock, on_install_landblock);
    LF_ON_CLIENT(remove_landblock, on_remove_landblock);
    LF_ON_CLIENT(admission, on_admission);
    LF_ON_CLIENT(reset_world, on_reset_world);
    LF_ON_CLIENT(fence, on_fence);
    LF_ON_CLIENT(create_body, on_create_body);
    LF_ON_CLIENT(destroy_body, on_destroy_body);
    LF_ON_CLIENT(stop_body, on_stop_body);
    LF_ON_CLIENT(set_position, on_set_position);
    LF_ON_CLIENT(follow, on_follow);
    LF_ON_CLIENT(motion_update, on_motion_update);
    LF_ON_CLIENT(vector_update, on_vector_update);
    LF_ON_CLIENT(state_update, on_state_update);
    LF_ON_CLIENT(anchor, on_anchor);
    LF_ON_CLIENT(hold_player, on_hold_player);
    LF_ON_CLIENT(release_player, on_release_player);
    LF_ON_CLIENT(keys, on_keys);
    LF_ON_CLIENT(turn, on_turn);
    LF_ON_CLIENT(steer, on_steer);
    LF_ON_CLIENT(movement_skills, on_movement_skills);
    LF_ON_CLIENT(run_rate, on_run_rate);
})

static lf_realm_t *realm_of(lf_physics_t *self, uint32_t client)
{
    lf_realm_t *realm = lf_map_get(&self->realms, client);
    if (!realm) {
        realm = lf_realm_create(self, client);
        lf_map_put(&self->realms, client, realm);
    }
    return realm;
}

static bool receive(void *physics, const lf_message_t *message)
{
    return dispatch(realm_of(physics, message->client), message);
}

static void stop(void *state)
{
    lf_physics_t *self = state;
    LF_MAP_EACH (lf_realm_t, realm, &self->realms)
        lf_realm_destroy(realm);
    lf_map_free(&self->realms);
    free(self);
}

void lf_physics_install(lf_actor_t *actor, lf_address_t placement, lf_metrics_t *metrics,
                        bool old_rules)
{
    static const lf_behaviour_t behaviour = {.receive = receive, .stop = stop};
    lf_physics_t *self = lf_alloc(sizeof *self);
    self->actor = actor;
    self->placement = placement;
    self->old_rules = old_rules;
    lf_ticker_init(&self->ticker, actor, metrics);
    lf_actor_become(actor, &behaviour, self);
}
