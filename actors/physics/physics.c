// One handler a message: each finds the body that is meant in the client's world.
#include "physics/physics.h"

#include "physics/prefetch.h"
#include "physics/remotes.h"

static lf_physics_object_t *object_of(lf_client_world_t *world, uint32_t id)
{
    lf_physics_object_t *object = lf_client_world_find(world, id);
    LF_ASSERT(object);
    return object;
}

static lf_controls_t *controls_of(lf_client_world_t *world)
{
    LF_ASSERT(world->controls.player);
    return &world->controls;
}

// ---- The world

static void on_install_landblock(lf_client_world_t *world, const Lf__InstallLandblock *install)
{
    lf_client_world_install(world, (uint16_t)install->landblock, install->handle);
    lf_send_landblock_ready(
        LF_TO_PLACEMENT(world),
        &(Lf__LandblockReady){.landblock = install->landblock, .absent = !install->handle});
}

static void on_remove_landblock(lf_client_world_t *world, const Lf__RemoveLandblock *removal)
{
    lf_client_world_remove(world, (uint16_t)removal->landblock);
}

static void on_admission(lf_client_world_t *world, const Lf__Admission *admission)
{
    lf_world_set_barrier(world->collision, admission->object,
                         admission->admitted ? &(lf_barrier_t){.open = true} : NULL);
}

static void on_reset_world(lf_client_world_t *world, LF_UNUSED const Lf__ResetWorld *reset)
{
    lf_map_remove(&world->physics->worlds, world->client);
    lf_controls_detach(&world->controls);
    lf_client_world_destroy(world);
}

static void on_fence(lf_client_world_t *world, const Lf__Fence *fence)
{
    lf_send_fence(LF_TO_PLACEMENT(world), fence);
}

// ---- Bodies

static void on_create_body(lf_client_world_t *world, const Lf__CreateBody *create)
{
    lf_physics_object_t *object = lf_physics_object_create(world, create);
    if (create->movement) {
        lf_remote_take_movement(object, create->movement);
        lf_animated_body_skip_links(&object->animated);
    }
    if (create->is_player)
        lf_controls_attach(&world->controls, object);
}

static void on_destroy_body(lf_client_world_t *world, const Lf__DestroyBody *destroy)
{
    lf_physics_object_t *object = object_of(world, destroy->object);
    if (lf_physics_object_is_player(object))
        lf_controls_detach(&world->controls);
    lf_physics_object_destroy(object);
}

static void on_stop_body(lf_client_world_t *world, const Lf__StopBody *stop)
{
    lf_animated_body_stop(lf_physics_object_wake(object_of(world, stop->object)));
}

static void on_set_position(lf_client_world_t *world, const Lf__SetPosition *order)
{
    lf_physics_object_t *object = object_of(world, order->object);
    if (lf_physics_object_set_position(object, order) && lf_physics_object_is_player(object))
        lf_controls_displaced(&world->controls);
}

static void on_follow(lf_client_world_t *world, const Lf__Follow *follow)
{
    // Follow messages come in runs, so the first of a run prefetches the moving objects.
    if (world->physics->last_follower != world->client) {
        world->physics->last_follower = world->client;
        lf_tick_prefetch_now(world);
    }
    lf_remote_follow(object_of(world, follow->object), follow);
}

static void on_motion_update(lf_client_world_t *world, const Lf__MotionUpdate *update)
{
    lf_physics_object_t *object = object_of(world, update->object);
    const bool is_player = lf_physics_object_is_player(object);
    if (is_player && !lf_controls_admit(&world->controls, update->movement))
        return;
    lf_remote_take_motion(object, update);
    if (is_player)
        lf_controls_yield(&world->controls);
}

static void on_vector_update(lf_client_world_t *world, const Lf__VectorUpdate *update)
{
    lf_animated_body_set_vector(lf_physics_object_wake(object_of(world, update->object)),
                                lf_vec3_from(update->velocity), lf_vec3_from(update->spin));
}

static void on_state_update(lf_client_world_t *world, const Lf__StateUpdate *update)
{
    lf_animated_body_set_state(lf_physics_object_wake(object_of(world, update->object)),
                               update->state);
}

static void on_killer_status(lf_client_world_t *world, const Lf__KillerStatus *update)
{
    lf_physics_object_set_killer_status(object_of(world, update->object),
                                        update->description_flags);
}

// ---- The player

static void on_anchor(lf_client_world_t *world, const Lf__Anchor *anchor)
{
    lf_animated_body_t *animated = &controls_of(world)->player->animated;
    const lf_position_t position = lf_position_from(anchor->position);
    if (lf_body_in_world(animated->body))
        animated->leash = lf_leash_armed(&animated->body->position, &position);
}

static void on_hold_player(lf_client_world_t *world, LF_UNUSED const Lf__HoldPlayer *hold)
{
    lf_controls_hold(controls_of(world));
}

static void on_release_player(lf_client_world_t *world, LF_UNUSED const Lf__ReleasePlayer *release)
{
    lf_controls_release(controls_of(world));
}

static void on_keys(lf_client_world_t *world, const Lf__Keys *keys)
{
    lf_controls_set_keys(controls_of(world), keys->down);
}

static void on_turn(lf_client_world_t *world, const Lf__Turn *turn)
{
    lf_controls_turn(controls_of(world), turn->degrees);
}

static void on_steer(lf_client_world_t *world, const Lf__Steer *steer)
{
    lf_controls_steer(controls_of(world), steer);
}

static void on_movement_skills(lf_client_world_t *world, const Lf__MovementSkills *movement_skills)
{
    lf_controls_t *controls = controls_of(world);
    controls->skills = (lf_movement_skills_t){
        .run_skill = movement_skills->run_skill,
        .jump_skill = movement_skills->jump_skill,
        .burden = movement_skills->burden,
    };
    lf_controls_set_run_rate(controls, lf_run_rate(&controls->skills));
}

static void on_run_rate(lf_client_world_t *world, const Lf__RunRate *run_rate)
{
    lf_controls_set_run_rate(controls_of(world), run_rate->rate);
}

LF_HANDLERS(dispatch, lf_client_world_t, {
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
    LF_ON_CLIENT(killer_status, on_killer_status);
    LF_ON_CLIENT(anchor, on_anchor);
    LF_ON_CLIENT(hold_player, on_hold_player);
    LF_ON_CLIENT(release_player, on_release_player);
    LF_ON_CLIENT(keys, on_keys);
    LF_ON_CLIENT(turn, on_turn);
    LF_ON_CLIENT(steer, on_steer);
    LF_ON_CLIENT(movement_skills, on_movement_skills);
    LF_ON_CLIENT(run_rate, on_run_rate);
})

static lf_client_world_t *world_of(lf_physics_t *self, uint32_t client)
{
    lf_client_world_t *world = lf_map_get(&self->worlds, client);
    if (!world) {
        world = lf_client_world_create(self, client);
        lf_map_put(&self->worlds, client, world);
    }
    return world;
}

static bool receive(void *physics, const lf_message_t *message)
{
    return dispatch(world_of(physics, message->client), message);
}

static void stop(void *state)
{
    lf_physics_t *self = state;
    LF_MAP_EACH (lf_client_world_t, world, &self->worlds)
        lf_client_world_destroy(world);
    lf_map_free(&self->worlds);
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
