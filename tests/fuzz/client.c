// A whole client, with a busy script, against a server that says anything. The input is steps, each
// a message from the server. It may end the client, but that must leave nothing behind.
#include "company.h"
#include "fight.h"
#include "game/command.h"
#include "game/state.h"
#include "market.h"
#include "messages.h"
#include "pipeline.h"
#include "session/stage.h"

#define LOGIN_SECONDS 0.4
#define MAX_PAUSE_NS (2 * LF_SECOND)
#define MAX_VISIT_NS (20 * LF_SECOND)

enum {
    DURING_LOGIN = 0x80, // the first step's manner

    PLAYER = 0x50000001,
    HUMAN = 0x02000001,
    PROP = 0x02000105,
    DUNGEON_CELL = 0x00070106,
    PAUSE = 10,
};

static const char script[] =
    "for _, event in ipairs{'chat', 'tell', 'object_added', 'object_removed', 'teleported'} do\n"
    "  bot.on(event, function() end)\n"
    "end\n"
    "bot.on('attacked', function(blow) if blow.id then bot.attack(blow.id) end end)\n"
    "bot.on('killed', function() bot.corpse() end)\n"
    "bot.on('died', function() bot.vitae() end)\n"
    "while true do\n"
    "  for _, look in ipairs{'position', 'loc', 'status', 'player', 'vitals', 'attributes',\n"
    "                        'skills', 'spells', 'enchantments', 'inventory', 'foes'} do\n"
    "    pcall(bot[look])\n"
    "  end\n"
    "  local contents = bot.contents()\n"
    "  if contents then bot.appraise(contents) end\n"
    "  bot.run(0.2)\n"
    "  local nearest = bot.objects()[1]\n"
    "  if nearest then bot.use(nearest) else bot.jump(0.1) end\n"
    "  bot.wait(0.1)\n"
    "end\n";

static lf_position_t in_dungeon(float north)
{
    return (lf_position_t){DUNGEON_CELL, {30, north - 60, 0.05f}, LF_QUAT_IDENTITY};
}

static lf_msg_t create(uint32_t object, uint32_t setup, lf_position_t position)
{
    const lf_wire_physics_t physics = {
        .flags = LF_WIRE_PHYSICS_SETUP | LF_WIRE_PHYSICS_POSITION | LF_WIRE_PHYSICS_SCALE |
                 LF_WIRE_PHYSICS_VELOCITY | LF_WIRE_PHYSICS_OMEGA | LF_WIRE_PHYSICS_FRICTION |
                 LF_WIRE_PHYSICS_ELASTICITY,
        .state = LF_STATE_GRAVITY | LF_STATE_EDGE_SLIDE,
        .setup = setup,
        .position = position,
        .scale = 1,
        .friction = 0.5f,
        .elasticity = 0.05f,
        .velocity = {0.1f, 0.1f, 0.1f},
        .omega = {0, 0, object == PLAYER ? 0 : 0.1f},
    };
    const lf_wire_weenie_t weenie = {.name = "Ann",
                                     .item_type = setup == HUMAN ? LF_ITEM_TYPE_CREATURE : 0};
    return (lf_msg_t){LF_MSG_CREATE_OBJECT,
                      .create_object = {object, .physics = physics, .weenie = weenie}};
}

static void send_steps(lf_pipeline_t *pipeline, server_t *server, lf_reader_t input)
{
    for (lf_fuzz_step_t step = {0}; lf_fuzz_step_next(&input, &step);) {
        if (step.bytes.size)
            server_send_bytes(server, step.bytes.bytes, step.bytes.size);
        const bool has_time = lf_system_now(pipeline->system) < MAX_VISIT_NS;
        lf_pipeline_run(pipeline, has_time ? LF_MIN(step.pause_ns, MAX_PAUSE_NS) : 0);
    }
}

static bool run(lf_fuzz_t *fuzz, lf_reader_t input)
{
    const lf_pipeline_config_t config = {
        .dat = fuzz->dat,
        .simulated = true,
        .session = {.server = {LF_UDP_LOOPBACK, SERVER_PORT},
                    .account = "tester",
                    .password = PASSWORD},
        .pilot = {.script = {"busy.lua", script},
                  .stay_ns = LF_NEVER,
                  .quiet = true,
                  .client_count = 1},
    };
    lf_pipeline_t pipeline;
    lf_error_t error;
    server_t server = {0};
    assert_ok(lf_pipeline_open(&pipeline, &config, &error), &error);
    server_install(&server,
                   lf_system_add(pipeline.system, &(lf_actor_options_t){.name = "server"}));
    server.script.portal_iteration = (int32_t)lf_dat_iteration(fuzz->dat, LF_DAT_PORTAL);
    assert_ok(lf_system_start(pipeline.system, &error), &error);

    lf_pipeline_run(&pipeline, 0);
    if (!input.size || !(input.bytes[0] & DURING_LOGIN)) {
        const lf_msg_t player = create(PLAYER, HUMAN, in_dungeon(0));
        lf_pipeline_run(&pipeline, lf_duration(LOGIN_SECONDS));
        server_send(&server, &player);
        lf_pipeline_run(&pipeline, lf_duration(LOGIN_SECONDS));
    }
    send_steps(&pipeline, &server, input);
    lf_pipeline_run(&pipeline, lf_duration(LOGIN_SECONDS));
    const bool entered = server_count(&server, LF_MSG_LOGIN_COMPLETE) > 0;

    lf_pipeline_quit(&pipeline);
    lf_pipeline_run(&pipeline, 0);
    assert_int_equal(lf_pipeline_close(&pipeline), 0);
    return entered;
}

// ---- Seeds

static void order(lf_writer_t *seed, uint32_t object, uint16_t stamp, lf_wire_movement_t movement)
{
    lf_seed_message(seed, 2 * PAUSE,
                    (lf_msg_t){LF_MSG_UPDATE_MOTION,
                               .update_motion = {object, 0, stamp, stamp, false, movement}});
}

static void sow_motions(lf_writer_t *seed, uint32_t object, uint32_t target)
{
    lf_wire_action_t wave = {(uint16_t)LF_COMMAND_WAVE, .seq = 1, .speed = 2};
    const lf_wire_interpreted_t gait = {
        .flags = 2 * LF_INTERPRETED_TURN_SPEED - 1,
        .current_style = (uint16_t)LF_STYLE_NON_COMBAT,
        .forward_command = (uint16_t)LF_COMMAND_RUN_FORWARD,
        .sidestep_command = (uint16_t)LF_COMMAND_SIDESTEP_RIGHT,
        .turn_command = (uint16_t)LF_COMMAND_TURN_RIGHT,
        .forward_speed = 2,
        .sidestep_speed = 1,
        .turn_speed = 1,
        .actions = {&wave, 1},
        .sticky = target,
    };
    const lf_wire_move_to_t move = {target,          90,   UINT8_MAX, 1,  45, DUNGEON_CELL,
                                    {30, -57, 0.1f}, 0.5f, 0,         50, 1,  1.5f};
    lf_seed_message(seed, PAUSE, create(1, HUMAN, in_dungeon(2)));
    order(seed, object, 1,
          (lf_wire_movement_t){.motion_flags = LF_WIRE_MOTION_STICKY, .interpreted = gait});
    for (int type = LF_WIRE_MOVE_TO_OBJECT; type <= LF_WIRE_TURN_TO_HEADING; type++)
        order(seed, object, (uint16_t)type, (lf_wire_movement_t){(uint8_t)type, .move_to = move});
}

static void sow_positions(lf_writer_t *seed, uint32_t object)
{
    const lf_position_t field = {0x00010001, {10, 10, 150}, LF_QUAT_IDENTITY};
    const uint32_t flags = LF_POSITION_GROUNDED | LF_POSITION_VELOCITY | LF_POSITION_PLACEMENT;
    const lf_msg_t messages[] = {
        create(1, HUMAN, in_dungeon(2)),
        {LF_MSG_UPDATE_POSITION,
         .update_position = {object, flags, in_dungeon(1), .position_seq = 1}},
        {LF_MSG_VECTOR_UPDATE, .vector_update = {object, {1, 2, 3}, {0, 0, 1}, .vector_seq = 1}},
        {LF_MSG_UPDATE_POSITION,
         .update_position = {object, 0, in_dungeon(3), .position_seq = 2, .force_position_seq = 1}},
        {LF_MSG_SET_STATE, .set_state = {object, LF_STATE_MISSILE | LF_STATE_GRAVITY, 0, 1}},
        {LF_MSG_PLAYER_TELEPORT, .player_teleport = {1}},
        {LF_MSG_UPDATE_POSITION,
         .update_position = {object, flags, field, .position_seq = 3, .teleport_seq = 1}},
    };
    for (size_t i = 0; i < LF_COUNT(messages); i++)
        lf_seed_message(seed, PAUSE, messages[i]);
}

static void sow_cycle_of_parents(lf_writer_t *seed, uint32_t other)
{
    lf_msg_t replacement = create(other, HUMAN, in_dungeon(1));
    replacement.type = LF_MSG_UPDATE_OBJECT;
    const lf_msg_t messages[] = {
        create(1, PROP, in_dungeon(2)),
        create(2, HUMAN, in_dungeon(-2)),
        {LF_MSG_PARENT_EVENT, .parent_event = {other, 1, 1, 1, 0, 1}},
        {LF_MSG_PARENT_EVENT, .parent_event = {1, other, 1, 1, 0, 1}},
        {LF_MSG_OBJ_DESC_EVENT, .obj_desc = {1, .visual_desc_seq = 1}},
        replacement,
        {LF_MSG_PICKUP_EVENT, .pickup_event = {1, 0, 2}},
        {LF_MSG_DELETE_OBJECT, .delete_object = {other, 0}},
    };
    for (size_t i = 0; i < LF_COUNT(messages); i++)
        lf_seed_message(seed, PAUSE, messages[i]);
}

static lf_msg_t create_inside(uint32_t object, uint32_t container)
{
    const lf_wire_weenie_t weenie = {LF_WEENIE_CONTAINER, .name = "Pack", .container = container};
    return (lf_msg_t){LF_MSG_CREATE_OBJECT, .create_object = {object, .weenie = weenie}};
}

static void sow_container(lf_writer_t *seed)
{
    lf_wire_content_t contents[] = {{2, LF_CONTENT_PACK}, {3, LF_CONTENT_ITEM}};
    lf_wire_property_t ints[] = {{LF_INT_MATERIAL, .integer = 12}};
    const lf_msg_t messages[] = {
        create(1, PROP, in_dungeon(1)),
        {LF_MSG_VIEW_CONTENTS, .view_contents = {1, {contents, 1}}},
        {LF_MSG_VIEW_CONTENTS, .view_contents = {2, {contents + 1, 1}}},
        create_inside(2, 1),
        create_inside(3, 2),
        {LF_MSG_USE_DONE, .error = {0}},
        {LF_MSG_SET_STACK_SIZE, .set_stack_size = {0, 3, 5, 5}},
        {LF_MSG_IDENTIFY_RESPONSE, .appraisal = {2, 0x7FFF, true, {ints, 1}}},
        {LF_MSG_IDENTIFY_RESPONSE, .appraisal = {.target = 3}},
        {LF_MSG_ITEM_IN_CONTAINER, .item = {2, .container = PLAYER}},
        {LF_MSG_ITEM_IN_CONTAINER, .item = {1, .container = 3}},
        {LF_MSG_CONTAINER_CLOSED, .item = {.container = 1}},
        {LF_MSG_ITEM_DROPPED, .item = {.item = 2}},
    };
    for (size_t i = 0; i < LF_COUNT(messages); i++)
        lf_seed_message(seed, 2 * PAUSE, messages[i]);
}

static void sow_fight(lf_writer_t *seed)
{
    lf_msg_t foe = create(1, HUMAN, in_dungeon(2));
    foe.create_object.weenie.description_flags = LF_DESCRIPTION_ATTACKABLE;
    lf_seed_message(seed, PAUSE, foe);
    lf_seed_fight(seed, PLAYER, 1);
}

static void sow(LF_UNUSED lf_fuzz_t *fuzz, lf_seeds_t *seeds)
{
    sow_motions(lf_seed(seeds), 1, PLAYER);
    sow_motions(lf_seed(seeds), PLAYER, 1);
    sow_container(lf_seed(seeds));
    sow_fight(lf_seed(seeds));
    sow_positions(lf_seed(seeds), 1);
    sow_positions(lf_seed(seeds), PLAYER);
    sow_cycle_of_parents(lf_seed(seeds), 2);
    sow_cycle_of_parents(lf_seed(seeds), PLAYER);
    lf_seed_market(seeds, LF_FROM_SERVER, PLAYER, 1);
    lf_seed_company(seeds, LF_FROM_SERVER, PLAYER, 1);
    lf_seed_vectors(seeds, LF_FROM_SERVER, 16);
}

const lf_fuzz_target_t lf_fuzz_client = {"client", run, sow};
