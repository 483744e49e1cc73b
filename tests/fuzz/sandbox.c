// The sandbox against a client that says anything. The input is steps, each a message from that
// client. Another client must still be served afterwards.
#include "company.h"
#include "game/command.h"
#include "market.h"
#include "messages.h"
#include "sandbox/testbed.h"

#define MAX_PAUSE_SECONDS 2.0
#define MAX_RUN_SECONDS 20.0

// A word of this, plus N, stands for the id of the Nth object that the client has been told of.
#define KNOWN_OBJECT UINT32_C(0xA1A1A100)

enum {
    // The first step's manner.
    AT_CHARACTER_LIST = 0x80,
    IN_DEMO_WORLD = 0x40, // which has more to use than the test dungeon, but is slow to load

    KNOWN_OBJECTS = 256,
    PAUSE = 25,
    RECALL_SPELL = 1635,
    SUMMON_SPELL = 157,
};

static const lf_loc_t dungeon = {
    {0x00070106, {30, -60, 0.05f}, {.w = 1}}, .has_height = true, .has_rotation = true};

static uint32_t known_object(const lf_test_client_t *client, size_t index)
{
    LF_ARRAY_EACH (const lf_msg_t, message, &client->inbox) {
        if (message->type == LF_MSG_CREATE_OBJECT && index-- == 0)
            return message->create_object.object;
    }
    return client->id;
}

static void aim(const lf_test_client_t *client, lf_writer_t *message)
{
    for (size_t at = 0; at + sizeof(uint32_t) <= message->size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, message->bytes + at, sizeof word);
        if (word - KNOWN_OBJECT < KNOWN_OBJECTS)
            word = known_object(client, word - KNOWN_OBJECT);
        memcpy(message->bytes + at, &word, sizeof word);
    }
}

static bool run(LF_UNUSED lf_fuzz_t *fuzz, lf_reader_t input)
{
    void *state = NULL;
    const uint8_t manner = input.size ? input.bytes[0] : 0;
    const lf_sandbox_options_t options = {.demo_world = manner & IN_DEMO_WORLD,
                                          .start = manner & IN_DEMO_WORLD ? NULL : &dungeon};
    lf_testbed_t *testbed = lf_testbed_open(&state, options);
    lf_test_client_t *bystander = lf_testbed_play(testbed, "Ann");
    lf_test_client_t *rogue = manner & AT_CHARACTER_LIST
                                  ? lf_testbed_connect(testbed, "Bob", "secret")
                                  : lf_testbed_enter(testbed, "Bob");
    lf_test_client_send(rogue, (lf_msg_t){.type = LF_MSG_LOGIN_COMPLETE});

    double seconds_left = MAX_RUN_SECONDS;
    for (lf_fuzz_step_t step = {0}; lf_fuzz_step_next(&input, &step);) {
        aim(rogue, &step.bytes);
        if (step.bytes.size)
            lf_test_client_post_bytes(rogue, step.bytes.bytes, step.bytes.size);
        const double pause = fmin(lf_seconds(step.pause_ns), fmin(MAX_PAUSE_SECONDS, seconds_left));
        lf_testbed_run(testbed, pause);
        seconds_left -= pause;
    }
    lf_test_client_send(bystander, (lf_msg_t){.type = LF_MSG_PING_REQUEST});
    lf_test_client_expect(bystander, LF_MSG_PING_RESPONSE);
    const bool served = rogue->inbox.count > 0;
    assert_int_equal(lf_testbed_teardown(&state), 0);
    return served;
}

// ---- Seeds

static lf_writer_t *sow_list(lf_seeds_t *seeds, const lf_msg_t *messages, size_t count)
{
    lf_writer_t *seed = lf_seed(seeds);
    for (size_t i = 0; i < count; i++)
        lf_seed_message(seed, PAUSE, messages[i]);
    return seed;
}

// The client knows itself, its wand and its coins, the other player, and then what it makes.
static void sow_goods(lf_seeds_t *seeds)
{
    const uint32_t self = KNOWN_OBJECT, coins = self + 2, pack = self + 4, ust = self + 5,
                   key = self + 6, chest = self + 7, loot = self + 8;
    uint32_t gem = loot + 3;
    const lf_msg_t messages[] = {
        {LF_MSG_TALK, .text = {"@ci 136"}},
        {LF_MSG_TALK, .text = {"@ci 20646"}},
        {LF_MSG_TALK, .text = {"@ci 1277"}},
        {LF_MSG_TALK, .text = {"@create 1000101"}},
        {LF_MSG_AUTONOMOUS_POSITION,
         .autonomous_position = {{.position = {0x00070106, {30, -59, 0.05f}, {.w = 1}}}, true}},
        {LF_MSG_USE_WITH_TARGET, .use = {chest, key}},
        {LF_MSG_USE, .use = {.target = chest}},
        {LF_MSG_IDENTIFY_OBJECT, .use = {.target = loot + 1}},
        {LF_MSG_STACK_MERGE, .item = {loot, .target = coins, .amount = 7}},
        {LF_MSG_QUERY_ITEM_MANA, .item = {.item = key}},
        {LF_MSG_PUT_ITEM_IN_CONTAINER, .item = {gem, .container = pack}},
        {LF_MSG_STACK_SPLIT_TO_CONTAINER, .item = {coins, .container = pack, .amount = 5}},
        {LF_MSG_SALVAGE, .salvage = {ust, {&gem, 1}}},
        {LF_MSG_STACK_SPLIT_TO_GROUND, .item = {coins, .amount = 5}},
        {LF_MSG_CLOSE_CONTAINER, .item = {.container = chest}},
        {LF_MSG_DROP_ITEM, .item = {.item = pack}},
        {LF_MSG_ADD_LOOT_PERMISSION, .text = {"Ann"}},
        {LF_MSG_USE, .use = {.target = pack}},
    };
    sow_list(seeds, messages, LF_COUNT(messages));
}

static void sow(LF_UNUSED lf_fuzz_t *fuzz, lf_seeds_t *seeds)
{
    const lf_wire_report_t report = {.position = dungeon.position};
    const lf_wire_keys_t keys = {LF_KEYS_FORWARD_COMMAND | LF_KEYS_FORWARD_SPEED,
                                 .forward_command = LF_COMMAND_WALK_FORWARD, .forward_speed = 1};
    const lf_msg_t login[] = {
        {LF_MSG_CHARACTER_CREATE, .character_create = lf_plain_character("bob", "Bob")},
        {.type = LF_MSG_ENTER_WORLD_REQUEST},
        {LF_MSG_ENTER_WORLD, .enter_world = {0x50000002, "bob"}},
        {.type = LF_MSG_CHARACTER_LOG_OFF},
    };
    const lf_msg_t moves[] = {
        {LF_MSG_AUTONOMOUS_POSITION, .autonomous_position = {report, true}},
        {LF_MSG_MOVE_TO_STATE, .move_to_state = {keys, report, true, false}},
        {LF_MSG_JUMP, .jump = {0.5f, {0, 1, 4}, report}},
        {LF_MSG_USE, .use = {.target = KNOWN_OBJECT + 5}},
    };
    const lf_msg_t actions[] = {
        {LF_MSG_GET_AND_WIELD_ITEM, .item = {KNOWN_OBJECT + 1, LF_LOCATION_HELD}},
        {LF_MSG_CHANGE_COMBAT_MODE, .combat_mode = {LF_COMBAT_MAGIC}},
        {LF_MSG_CAST_UNTARGETED_SPELL, .cast = {.spell = SUMMON_SPELL}},
        {LF_MSG_CAST_TARGETED_SPELL, .cast = {RECALL_SPELL, KNOWN_OBJECT}},
        {LF_MSG_DROP_ITEM, .item = {.item = KNOWN_OBJECT + 2}},
        {LF_MSG_PUT_ITEM_IN_CONTAINER, .item = {KNOWN_OBJECT + 2, .container = KNOWN_OBJECT}},
        {LF_MSG_GIVE_OBJECT_REQUEST, .item = {KNOWN_OBJECT + 2, .target = 0x50000001, .amount = 1}},
    };
    const lf_msg_t fight[] = {
        {LF_MSG_TALK, .text = {"@monster 3"}},
        {LF_MSG_CHANGE_COMBAT_MODE, .combat_mode = {LF_COMBAT_MELEE}},
        {LF_MSG_QUERY_HEALTH, .use = {.target = KNOWN_OBJECT + 5}},
        {LF_MSG_TARGETED_MELEE_ATTACK, .attack = {KNOWN_OBJECT + 5, LF_HEIGHT_LOW, 1}},
        {LF_MSG_TARGETED_MISSILE_ATTACK, .attack = {KNOWN_OBJECT + 6, LF_HEIGHT_HIGH, 0}},
        {.type = LF_MSG_CANCEL_ATTACK},
        {.type = LF_MSG_SUICIDE},
    };
    const lf_msg_t commands[] = {
        {LF_MSG_TALK, .text = {"@spawn 2"}},
        {LF_MSG_TALK, .text = {"@door [30 -58 0]"}},
        {LF_MSG_TALK, .text = {"@force [30 -59 0]"}},
        {LF_MSG_USE, .use = {.target = KNOWN_OBJECT + 6}},
        {LF_MSG_TALK, .text = {"@tele [30 -57 0]"}},
        {.type = LF_MSG_LOGIN_COMPLETE},
    };
    sow_list(seeds, login, LF_COUNT(login))->bytes[0] = AT_CHARACTER_LIST;
    sow_list(seeds, moves, LF_COUNT(moves));
    sow_list(seeds, moves, LF_COUNT(moves))->bytes[0] = IN_DEMO_WORLD;
    sow_goods(seeds);
    sow_list(seeds, actions, LF_COUNT(actions));
    sow_list(seeds, fight, LF_COUNT(fight));
    sow_list(seeds, commands, LF_COUNT(commands));
    lf_seed_market(seeds, LF_FROM_CLIENT, 0x50000002, 0x50000001);
    lf_seed_company(seeds, LF_FROM_CLIENT, 0x50000002, 0x50000001);
    lf_seed_vectors(seeds, LF_FROM_CLIENT, 16);
}

const lf_fuzz_target_t lf_fuzz_sandbox = {"sandbox", run, sow};
