// A process of two clients, against a server that abuses the second. At worst that one ends, with a
// reason, and the first plays on.
#include <fcntl.h>
#include <unistd.h>

#include "base/file.h"
#include "game/state.h"
#include "model/character.h"
#include "pipeline.h"
#include "session/stage.h"
#include "support/scratch.h"
#include "wire/transport/assembler.h"

enum {
    PLAYER = 0x50000001,
    THING = 0x70000001,
    HUMAN = 0x02000001,
    CREATES_A_BURST = 1000,
    PLACED_ONE_IN = 50, // all on one spot, which takes the most time
};

static const char script[] =
    "while true do\n"
    "  bot.run(0.1) bot.wait(0.1) bot.objects()\n"
    "  if #bot.enchantments() > 0 then print(#bot.spells(), #bot.enchantments()) end\n"
    "end";
static const lf_position_t start = {0x00070106, {30, -60, 0.05f}, {.w = 1}};

typedef struct siege {
    void *folder;
    lf_dat_t *dat;
    lf_pipeline_t pipeline;
    server_t server;
    int events; // the file that stands in for standard output
} siege_t;

static void run(siege_t *siege, double seconds)
{
    fflush(stdout);
    const int output = dup(STDOUT_FILENO);
    dup2(siege->events, STDOUT_FILENO);
    lf_pipeline_run(&siege->pipeline, lf_duration(seconds));
    fflush(stdout);
    dup2(output, STDOUT_FILENO);
    close(output);
}

static lf_msg_t create(uint32_t object)
{
    const lf_wire_physics_t physics = {.flags = LF_WIRE_PHYSICS_SETUP | LF_WIRE_PHYSICS_POSITION,
                                       .state = LF_STATE_GRAVITY,
                                       .setup = HUMAN,
                                       .position = start};
    return (lf_msg_t){LF_MSG_CREATE_OBJECT,
                      .create_object = {object, .physics = physics, .weenie = {.name = "Ann"}}};
}

// To the second client, once both have come.
static void send(siege_t *siege, lf_msg_t message)
{
    server_send(&siege->server, &message);
}

static int setup(void **state)
{
    siege_t *siege = *state = lf_alloc(sizeof *siege);
    lf_error_t error;
    assert_int_equal(lf_scratch_setup(&siege->folder), 0);
    siege->events = creat(lf_scratch_path(siege->folder, "events"), 0600);
    assert_ok(lf_dat_open(LF_TEST_WORLD, &siege->dat, &error), &error);
    const lf_pipeline_config_t config = {
        .dat = siege->dat,
        .simulated = true,
        .session = {.server = {LF_UDP_LOOPBACK, SERVER_PORT},
                    .account = "tester%d",
                    .password = PASSWORD},
        .pilot = {.script = {"busy.lua", script},
                  .stay_ns = LF_NEVER,
                  .json = true,
                  .client_count = 2,
                  .join_interval_ns = LF_SECOND},
    };
    assert_ok(lf_pipeline_open(&siege->pipeline, &config, &error), &error);
    server_install(&siege->server,
                   lf_system_add(siege->pipeline.system, &(lf_actor_options_t){.name = "server"}));
    siege->server.script.portal_iteration = (int32_t)lf_dat_iteration(siege->dat, LF_DAT_PORTAL);
    assert_ok(lf_system_start(siege->pipeline.system, &error), &error);
    for (uint32_t client = 1; client <= config.pilot.client_count; client++) {
        run(siege, 0.5);
        send(siege, create(PLAYER));
        run(siege, 0.5);
        assert_int_equal(server_count(&siege->server, LF_MSG_LOGIN_COMPLETE), client);
    }
    return 0;
}

static int teardown(void **state)
{
    siege_t *siege = *state;
    const size_t leaked = lf_pipeline_close(&siege->pipeline);
    lf_dat_close(siege->dat);
    close(siege->events);
    lf_scratch_teardown(&siege->folder);
    free(siege);
    return (int)leaked;
}

#define siege_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

// Release it with free().
static char *read_events(const siege_t *siege)
{
    char *events = NULL;
    lf_error_t error;
    assert_ok(
        lf_file_read_text(lf_scratch_path(siege->folder, "events"), INT32_MAX, &events, &error),
        &error);
    return events;
}

// `reason` is why the second client must have ended, or NULL if it must play on too.
static void assert_outcome(siege_t *siege, const char *reason)
{
    run(siege, 2);
    const size_t moves = server_count(&siege->server, LF_MSG_MOVE_TO_STATE);
    run(siege, 1);
    assert_true(server_count(&siege->server, LF_MSG_MOVE_TO_STATE) > moves);
    assert_int_equal(lf_pipeline_failures(&siege->pipeline), reason != NULL);

    char *events = read_events(siege);
    if (reason)
        assert_contains(strstr(events, "\"client\":2,\"event\":\"error\""), reason);
    assert_null(strstr(events, "null")); // which is how JSON shows a number that is not finite
    free(events);
}

static void send_number_everywhere(siege_t *siege, uint32_t object, float number, uint16_t stamp)
{
    const lf_vec3_t vector = {number, number, number};
    const lf_position_t places[] = {{start.cell, vector, start.rotation},
                                    {start.cell, start.origin, {number, number, number, number}}};
    for (size_t i = 0; i < LF_COUNT(places); i++)
        send(siege, (lf_msg_t){LF_MSG_UPDATE_POSITION,
                               .update_position = {object, 0, places[i], .position_seq = stamp,
                                                   .force_position_seq = stamp}});
    send(siege, (lf_msg_t){LF_MSG_VECTOR_UPDATE,
                           .vector_update = {object, vector, vector, .vector_seq = stamp}});
    const lf_wire_movement_t gait = {
        .interpreted = {.flags = LF_INTERPRETED_FORWARD_SPEED, .forward_speed = number}};
    send(siege,
         (lf_msg_t){LF_MSG_UPDATE_MOTION, .update_motion = {object, 0, stamp, stamp, false, gait}});

    lf_msg_t misshapen = create(THING + stamp);
    misshapen.create_object.physics.flags |= LF_WIRE_PHYSICS_SCALE | LF_WIRE_PHYSICS_FRICTION;
    misshapen.create_object.physics.scale = misshapen.create_object.physics.friction = number;
    send(siege, misshapen);
}

static void numbers_that_are_huge_or_not_finite_end_nobody(void **state)
{
    siege_t *siege = *state;
    send(siege, create(THING));
    const float numbers[] = {NAN, INFINITY, -INFINITY, LF_MAX_SCALE + 1, 1e30f};
    for (size_t i = 0; i < LF_COUNT(numbers); i++) {
        send_number_everywhere(siege, PLAYER, numbers[i], (uint16_t)(2 * i + 1));
        send_number_everywhere(siege, THING, numbers[i], (uint16_t)(2 * i + 2));
        run(siege, 0.2);
    }
    assert_outcome(siege, NULL);
    LF_ARRAY_EACH (const lf_msg_t, message, &siege->server.heard) {
        if (message->type == LF_MSG_MOVE_TO_STATE)
            assert_true(lf_position_is_valid(&message->move_to_state.report.position));
    }
}

static void send_ring_of_parents(siege_t *siege, uint32_t first, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        if (first + i != PLAYER)
            send(siege, create(first + i));
    }
    for (uint32_t i = 0; i < size; i++)
        send(siege, (lf_msg_t){LF_MSG_PARENT_EVENT,
                               .parent_event = {first + (i + 1) % size, first + i, 1, 1, 0, 1}});
    run(siege, 0.5);
}

static void rings_of_parents_end_nobody(void **state)
{
    send_ring_of_parents(*state, THING, 1);
    send_ring_of_parents(*state, THING + 1, 2);
    send_ring_of_parents(*state, PLAYER, 3);
    send_ring_of_parents(*state, THING + 3, 200);
    send(*state, (lf_msg_t){LF_MSG_DELETE_OBJECT, .delete_object = {THING + 3, 0}});
    run(*state, 30); // Whatever is out of sight is forgotten by then.
    assert_outcome(*state, NULL);
}

static void spells_and_enchantments_past_their_limits_are_ignored(void **state)
{
    for (int spell = 1; spell <= LF_CHARACTER_MAX_SPELLS + 1; spell++)
        send(*state, (lf_msg_t){LF_MSG_SPELL_LEARNED, .spell_layer.spell = (uint16_t)spell});
    for (int spell = 1; spell <= LF_CHARACTER_MAX_ENCHANTMENTS + 1; spell++)
        send(*state, (lf_msg_t){LF_MSG_UPDATE_ENCHANTMENT,
                                .enchantment = {(uint16_t)spell, .duration = 99}});
    assert_outcome(*state, NULL);
    char *events = read_events(*state);
    assert_contains(events, "16384\\t1024");
    free(events);
}

static void endless_fragments_end_that_client_alone(void **state)
{
    siege_t *siege = *state;
    uint8_t *bytes = lf_alloc(LF_ASSEMBLER_MAX_BYTES + 1);
    server_send_bytes(&siege->server, bytes, LF_ASSEMBLER_MAX_BYTES + 1);
    free(bytes);
    assert_outcome(siege, "fragments");
}

static void a_flood_of_creates_ends_that_client_alone(void **state)
{
    for (uint32_t i = 0; i < LF_PLACEMENT_MAX_OBJECTS; i++) {
        lf_msg_t thing = create(THING + i);
        if (i % PLACED_ONE_IN)
            thing.create_object.physics.flags &= ~LF_WIRE_PHYSICS_POSITION;
        send(*state, thing);
        if (i % CREATES_A_BURST == 0)
            run(*state, 0.01);
    }
    assert_outcome(*state, "more than 50000 objects");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        siege_test(numbers_that_are_huge_or_not_finite_end_nobody),
        siege_test(rings_of_parents_end_nobody),
        siege_test(spells_and_enchantments_past_their_limits_are_ignored),
        siege_test(endless_fragments_end_that_client_alone),
        siege_test(a_flood_of_creates_ends_that_client_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
