#include "yard.h"

#include "motion/animated_body.h"
#include "physics/physics.h"
#include "proto_values/handles.h"
#include "support/test.h"

static bool listen_to_physics(void *state, const lf_message_t *message)
{
    lf_yard_t *yard = state;
    LF_ARRAY_PUSH(&yard->heard, lf_message_copy(message, &yard->arena));
    return true;
}

lf_yard_t *lf_yard_open(const char *dat_folder)
{
    static const lf_behaviour_t listener = {.receive = listen_to_physics};
    lf_yard_t *yard = lf_alloc(sizeof *yard);
    lf_error_t error;
    assert_ok(lf_dat_open(dat_folder, &yard->dat, &error), &error);
    assert_ok(lf_catalog_open(yard->dat, &yard->catalog, &error), &error);

    yard->client = 1;
    yard->system = lf_system_new_simulated(&lf_schema, 1);
    yard->physics = lf_system_add(yard->system, &(lf_actor_options_t){.name = "physics"});
    lf_actor_t *placement = lf_system_add(yard->system, &(lf_actor_options_t){.name = "test"});
    lf_actor_become(placement, &listener, yard);
    lf_physics_install(yard->physics, lf_actor_address(placement), NULL, false);
    assert_ok(lf_system_start(yard->system, &error), &error);
    return yard;
}

void lf_yard_close(lf_yard_t *yard)
{
    const size_t leaked_handles = lf_system_destroy(yard->system);
    lf_catalog_close(yard->catalog);
    lf_dat_close(yard->dat);
    LF_ARRAY_FREE(&yard->heard);
    lf_arena_free(&yard->arena);
    free(yard);
    assert_int_equal(leaked_handles, 0);
}

int lf_yard_setup(void **state)
{
    lf_yard_t *yard = *state = lf_yard_open(LF_TEST_WORLD);
    lf_yard_install(yard, LF_YARD_LANDBLOCK);
    lf_yard_enter(yard, LF_YARD_PLAYER, lf_yard_at(0, 0, 0));
    lf_yard_run(yard, 1);
    yard->heard.count = 0;
    return 0;
}

int lf_yard_teardown(void **state)
{
    lf_yard_close(*state);
    return 0;
}

lf_position_t lf_yard_at(float east, float north, float heading)
{
    lf_position_t position = {lf_cell_id(LF_YARD_LANDBLOCK, 1),
                              {100 + east, 100 + north, 12.005f},
                              lf_quat_from_heading(heading)};
    assert_true(lf_position_normalize(&position));
    return position;
}

void lf_yard_run(lf_yard_t *yard, double seconds)
{
    lf_system_run(yard->system, lf_duration(seconds));
}

void lf_yard_tick(lf_yard_t *yard, int ticks)
{
    const uint64_t now = lf_system_now(yard->system);
    const uint64_t last = now * LF_TICKS_PER_SECOND / LF_SECOND + ticks;
    lf_system_run(yard->system, last * LF_SECOND / LF_TICKS_PER_SECOND + 1 - now);
}

void lf_yard_press(lf_yard_t *yard, uint32_t keys)
{
    lf_send_keys(LF_TO_PHYSICS(yard), &(Lf__Keys){.down = keys});
    lf_yard_run(yard, 0);
}

void lf_yard_install(lf_yard_t *yard, uint16_t landblock)
{
    lf_landblock_t *data;
    lf_handle_t handle = 0;
    if (lf_landblock_load(yard->catalog, landblock, &data, NULL) == LF_OK)
        handle = lf_handle_new(lf_system_host(yard->system), &lf_landblock_kind, data);
    lf_send_install_landblock(LF_TO_PHYSICS(yard),
                              &(Lf__InstallLandblock){.landblock = landblock, .handle = handle});
    lf_yard_run(yard, 0);
}

Lf__Traits lf_yard_human(void)
{
    return (Lf__Traits){.setup = 0x02000001,
                        .motion_table = 0x09000001,
                        .state = LF_YARD_WALKER_STATE,
                        .scale = 1,
                        .friction = 0.95f,
                        .elasticity = 0.05f,
                        .item_type = 0x10};
}

void lf_yard_create(lf_yard_t *yard, uint32_t object, Lf__Traits traits, Lf__Movement *movement)
{
    lf_shape_t *shape;
    lf_error_t error;
    assert_ok(
        lf_shape_load(yard->dat, yard->catalog, traits.setup, traits.motion_table, &shape, &error),
        &error);
    const lf_handle_t handle = lf_handle_new(lf_system_host(yard->system), &lf_shape_kind, shape);
    lf_send_create_body(LF_TO_PHYSICS(yard),
                        &(Lf__CreateBody){.object = object,
                                          .is_player = object == LF_YARD_PLAYER,
                                          .shape = handle,
                                          .traits = &traits,
                                          .movement = movement});
    lf_yard_run(yard, 0);
}

const Lf__Placed *lf_yard_place(lf_yard_t *yard, uint32_t object, lf_position_t position,
                                uint32_t options)
{
    lf_send_set_position(LF_TO_PHYSICS(yard), &(Lf__SetPosition){.object = object,
                                                                 .op = ++yard->last_op,
                                                                 .position = LF_POSITION(&position),
                                                                 .flags = LF_PLACE_SLIDE,
                                                                 .options = options});
    lf_yard_run(yard, 0);
    const Lf__Placed *placed = lf_yard_last(yard, LF_TYPE_placed);
    assert_int_equal(placed->pose->op, yard->last_op);
    return placed;
}

void lf_yard_enter(lf_yard_t *yard, uint32_t object, lf_position_t position)
{
    lf_yard_create(yard, object, lf_yard_human(), NULL);
    assert_int_equal(lf_yard_place(yard, object, position, 0)->outcome,
                     LF__PLACED__OUTCOME__COMMITTED);
    if (object == LF_YARD_PLAYER)
        lf_send_release_player(LF_TO_PHYSICS(yard), &(Lf__ReleasePlayer){0});
    lf_yard_run(yard, 0);
}

Lf__Movement lf_yard_standing(void)
{
    return (Lf__Movement){
        .style = 0x3D, .forward = 3, .forward_speed = 1, .sidestep_speed = 1, .turn_speed = 1};
}

void lf_yard_move(lf_yard_t *yard, uint32_t object, Lf__Movement movement)
{
    lf_send_motion_update(LF_TO_PHYSICS(yard),
                          &(Lf__MotionUpdate){.object = object, .movement = &movement});
    lf_yard_run(yard, 0);
}

size_t lf_yard_count(const lf_yard_t *yard, uint32_t type)
{
    size_t count = 0;
    LF_ARRAY_EACH (const lf_message_t, message, &yard->heard)
        count += message->client == yard->client && message->type == type;
    return count;
}

const void *lf_yard_last(const lf_yard_t *yard, uint32_t type)
{
    for (size_t i = yard->heard.count; i-- > 0;)
        if (yard->heard.items[i].client == yard->client && yard->heard.items[i].type == type)
            return yard->heard.items[i].body;
    fail_msg("physics sent no message of type %u", type);
    abort();
}

lf_pose_t lf_yard_pose(const lf_yard_t *yard, uint32_t object)
{
    for (size_t i = yard->heard.count; i-- > 0;) {
        const lf_message_t *message = &yard->heard.items[i];
        const Lf__Placed *placed = lf_as_placed(message);
        const Lf__Pose *pose = placed ? placed->pose : lf_as_pose(message);
        if (pose && pose->object == object && message->client == yard->client)
            return lf_pose_from(pose);
    }
    fail_msg("physics sent no pose of 0x%08X", object);
    abort();
}

lf_vec3_t lf_yard_where(const lf_yard_t *yard, uint32_t object)
{
    const lf_position_t middle = lf_yard_at(0, 0, 0);
    const lf_pose_t pose = lf_yard_pose(yard, object);
    return lf_position_delta(&middle, &pose.position);
}

float lf_yard_heading(const lf_yard_t *yard, uint32_t object)
{
    return lf_quat_heading(lf_yard_pose(yard, object).position.rotation);
}

void lf_yard_follow(lf_yard_t *yard, lf_position_t position, bool contact)
{
    lf_send_follow(LF_TO_PHYSICS(yard), &(Lf__Follow){.object = LF_YARD_REMOTE,
                                                      .position = LF_POSITION(&position),
                                                      .contact = contact});
    lf_yard_run(yard, 0);
}

Lf__Movement lf_yard_going(uint32_t forward, float speed)
{
    Lf__Movement movement = lf_yard_standing();
    movement.forward = forward & UINT16_MAX;
    movement.forward_speed = speed;
    return movement;
}

bool lf_yard_rests(const lf_yard_t *yard, uint32_t object)
{
    return lf_yard_pose(yard, object).flags & LF__POSE__FLAG__AT_REST;
}
