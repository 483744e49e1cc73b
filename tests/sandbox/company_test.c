// What a client of ours never asks: the sandbox's silences about experience, fellows and rooms.
#include "sandbox/features/experience.h"
#include "testbed.h"

enum {
    ITEM_TINKERING = 18, // untrained, at 2 credits
};

static lf_testbed_t *open_demo(void **state)
{
    return lf_testbed_open(state, (lf_sandbox_options_t){.demo_world = true});
}

static void assert_silence(lf_test_client_t *client, lf_msg_t request)
{
    lf_test_client_clear(client);
    lf_test_client_send(client, request);
    // The town's creatures move meanwhile.
    for (size_t i = client->read; i < client->inbox.count; i++) {
        if (lf_msg_queue(client->inbox.items[i].type) != LF_MSG_QUEUE_OBJECTS)
            fail_msg("%s came", lf_msg_name(client->inbox.items[i].type));
    }
}

static void overspending_and_a_wrong_cost_get_no_answer(void **state)
{
    lf_test_client_t *client = lf_testbed_play(open_demo(state), "Rowan");
    lf_test_client_say(client, "@grantxp 50");
    assert_silence(client, (lf_msg_t){LF_MSG_RAISE_SKILL, .raise = {LF_SKILL_RUN, 51}});
    lf_test_client_say(client, "@grantxp 9000000");
    assert_silence(client, (lf_msg_t){LF_MSG_RAISE_SKILL, .raise = {LF_SKILL_RUN, 8000000}});
    assert_silence(client, (lf_msg_t){LF_MSG_RAISE_SKILL, .raise = {ITEM_TINKERING, 35}});
    assert_silence(client, (lf_msg_t){LF_MSG_RAISE_VITAL, .raise = {LF_VITAL_HEALTH + 1, 70}});
    assert_silence(client, (lf_msg_t){LF_MSG_TRAIN_SKILL, .train = {ITEM_TINKERING, 3}});

    lf_test_client_send(client,
                        (lf_msg_t){LF_MSG_RAISE_ATTRIBUTE, .raise = {LF_ATTRIBUTE_SELF, 99}});
    const lf_wire_attribute_t self =
        lf_test_client_expect(client, LF_MSG_PRIVATE_UPDATE_ATTRIBUTE).update_attribute.value;
    assert_int_equal(self.xp, 99);
    assert_int_equal(self.ranks, 0);
}

static int64_t total_of(const lf_test_client_t *client)
{
    return lf_sb_experience_of(lf_sb_player_find(client->testbed->sandbox, client->id))->total;
}

static void fellows_of_like_level_share_what_one_earns(void **state)
{
    lf_testbed_t *testbed = open_demo(state);
    lf_test_client_t *leader = lf_testbed_play(testbed, "Rowan");
    lf_test_client_t *fellow = lf_testbed_play(testbed, "Tamsin");
    lf_test_client_send(leader,
                        (lf_msg_t){LF_MSG_FELLOWSHIP_CREATE, .fellowship_create = {"Ring", true}});
    lf_test_client_send(fellow, (lf_msg_t){LF_MSG_SET_CHARACTER_OPTION, .set_option = {2, false}});
    lf_test_client_send(leader,
                        (lf_msg_t){LF_MSG_FELLOWSHIP_RECRUIT, .use = {.target = fellow->id}});
    lf_msg_t answer = lf_test_client_expect(fellow, LF_MSG_CONFIRMATION_REQUEST);
    answer.type = LF_MSG_CONFIRMATION_RESPONSE;
    answer.confirmation.accepted = true;
    lf_test_client_send(fellow, answer);
    assert_silence(fellow, (lf_msg_t){LF_MSG_FELLOWSHIP_QUIT, .toggle = {true}});

    lf_sb_experience_earn(lf_sb_player_find(testbed->sandbox, leader->id), 100);
    assert_int_equal(total_of(leader), 75);
    assert_int_equal(total_of(fellow), 75);
    lf_test_client_say(leader, "@grantxp Tamsin 1000000");
    lf_sb_experience_earn(lf_sb_player_find(testbed->sandbox, leader->id), 100);
    assert_int_equal(total_of(leader), 175);
    assert_int_equal(total_of(fellow), 1000075);
}

static void a_room_passes_on_a_false_sender_under_the_true_name(void **state)
{
    lf_testbed_t *testbed = open_demo(state);
    lf_test_client_t *speaker = lf_testbed_play(testbed, "Rowan");
    lf_test_client_t *listener = lf_testbed_play(testbed, "Tamsin");
    lf_msg_t line = {LF_MSG_CLIENT_ROOM_CHAT,
                     .room_chat = {LF_ROOM_REQUEST, LF_ROOM_BY_ID, .room = LF_ROOM_GENERAL,
                                   .text = "Hello", .sender = listener->id}};
    lf_test_client_send(speaker, line);
    const lf_msg_room_chat_t heard = lf_test_client_expect(listener, LF_MSG_ROOM_CHAT).room_chat;
    assert_int_equal(heard.sender, listener->id);
    assert_string_equal(heard.sender_name, "Rowan");

    line.room_chat.room = 0x80000001; // an allegiance's
    assert_silence(speaker, line);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_testbed_test(overspending_and_a_wrong_cost_get_no_answer),
        lf_testbed_test(fellows_of_like_level_share_what_one_earns),
        lf_testbed_test(a_room_passes_on_a_false_sender_under_the_true_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
