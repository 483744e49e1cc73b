// The features' tables and the content's fit together.
#include "sandbox/content/creatures.h"
#include "sandbox/content/items.h"
#include "sandbox/core/entity.h"
#include "sandbox/feature_list.h"
#include "testbed.h"

// Prints and counts the message types that are in the wrong number of lists: a client's message is
// either handled or ignored, and a server's is neither.
static size_t count_misfiled_messages(const lf_sb_feature_list_t *list)
{
    lf_sb_registry_t registry;
    lf_sb_registry_init(&registry, list);
    size_t misfiled = 0;
    for (lf_msg_type_t type = LF_MSG_UNKNOWN + 1; type < LF_MSG_TYPES; type++) {
        const bool handled = registry.handlers[type].count > 0;
        const bool ignored = lf_sb_registry_ignores(&registry, type);
        if (handled + ignored != (lf_msg_sender(type) == LF_FROM_CLIENT)) {
            print_message("%s is %s, and %s in sandbox/feature_list.c\n", lf_msg_name(type),
                          handled ? "handled" : "not handled", ignored ? "ignored" : "not ignored");
            misfiled++;
        }
    }
    lf_sb_registry_free(&registry);
    return misfiled;
}

static void each_client_message_is_handled_or_knowingly_ignored(LF_UNUSED void **state)
{
    assert_int_equal(count_misfiled_messages(&lf_sb_feature_list), 0);
}

static void a_message_that_is_neither_is_caught(LF_UNUSED void **state)
{
    lf_sb_feature_list_t list = lf_sb_feature_list;
    list.ignored.count--;
    assert_int_equal(count_misfiled_messages(&list), 1);
}

static void no_two_templates_share_a_class_id(LF_UNUSED void **state)
{
    lf_map_t seen = {0};
    for (size_t i = 0; i < lf_sb_feature_list.features.count; i++) {
        const lf_sb_feature_t *feature = lf_sb_feature_list.features.items[i];
        for (size_t j = 0; j < feature->kinds.count; j++) {
            const lf_sb_table_t *table = feature->kinds.items[j]->templates;
            for (size_t row = 0; table && row < table->count; row++) {
                const lf_sb_template_t *template =
                    (const void *)((const char *)table->rows + row * table->row_size);
                if (lf_map_get(&seen, template->class_id))
                    fail_msg("%s repeats the class id %u", template->name, template->class_id);
                lf_map_put(&seen, template->class_id, lf_unconst(template));
            }
        }
    }
    assert_non_null(lf_map_get(&seen, LF_SB_CLASS_DOOR));
    lf_map_free(&seen);
}

static void rows_name_only_items_that_exist(LF_UNUSED void **state)
{
    const lf_sb_starting_item_t *issued = lf_sb_starting_items.rows;
    for (size_t i = 0; i < lf_sb_starting_items.count; i++)
        assert_non_null(lf_sb_table_find(&lf_sb_item_templates, issued[i].class_id));
    const lf_sb_townsperson_template_t *townsfolk = lf_sb_townsperson_templates.rows;
    for (size_t i = 0; i < lf_sb_townsperson_templates.count; i++)
        assert_non_null(lf_sb_table_find(&lf_sb_item_templates, townsfolk[i].wanted_class_id));
}

static void an_unknown_command_is_answered_with_the_list(void **state)
{
    lf_test_client_t *client =
        lf_testbed_play(lf_testbed_open(state, (lf_sandbox_options_t){0}), "Rowan");
    lf_test_client_say(client, "@tel here");
    const char *text = lf_test_client_expect(client, LF_MSG_SERVER_MESSAGE).hear.text;
    assert_ptr_equal(
        strstr(text, "Unknown command: tel. The sandbox knows @teleloc LOC, @tele LOC, "), text);
    assert_string_equal(strstr(text, ", @strand"), ", @strand and @disconnect.");
}

static void what_is_ignored_or_sent_in_the_wrong_state_gets_no_answer(void **state)
{
    lf_testbed_t *testbed = lf_testbed_open(state, (lf_sandbox_options_t){0});
    lf_test_client_t *playing = lf_testbed_play(testbed, "Rowan");
    lf_test_client_t *choosing = lf_testbed_connect(testbed, "Tamsin", "secret");
    lf_test_client_clear(choosing);
    lf_test_client_send(playing, (lf_msg_t){.type = LF_MSG_CLIENT_DDD_END});
    lf_test_client_send(playing, (lf_msg_t){.type = LF_MSG_ENTER_WORLD_REQUEST});
    lf_test_client_send(choosing, (lf_msg_t){.type = LF_MSG_PING_REQUEST});
    lf_test_client_send(choosing, (lf_msg_t){LF_MSG_USE, .use = {.target = playing->id}});
    assert_int_equal(playing->inbox.count + choosing->inbox.count, 0);

    lf_test_client_send(playing, (lf_msg_t){.type = LF_MSG_PING_REQUEST});
    lf_test_client_expect(playing, LF_MSG_PING_RESPONSE);
}

// What a running ACE made of each.
static void a_command_is_found_as_ace_finds_it(void **state)
{
    static const char *const commands[] = {"\001@nil", "\177@nil", "\u00AD@nil",
                                           "@@nil",    "@/nil",    "@ nil"};
    static const char *const speech[] = {" @nil", "\t@nil", "\n@nil", "/nil", "é@nil"};
    lf_test_client_t *client =
        lf_testbed_play(lf_testbed_open(state, (lf_sandbox_options_t){0}), "Rowan");
    for (size_t i = 0; i < LF_COUNT(commands); i++) {
        lf_test_client_say(client, commands[i]);
        assert_contains(lf_test_client_expect(client, LF_MSG_SERVER_MESSAGE).hear.text,
                        "Unknown command: nil.");
    }
    for (size_t i = 0; i < LF_COUNT(speech); i++) {
        lf_test_client_say(client, speech[i]);
        assert_string_equal(lf_test_client_expect(client, LF_MSG_HEAR_SPEECH).hear.text, speech[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_client_message_is_handled_or_knowingly_ignored),
        cmocka_unit_test(a_message_that_is_neither_is_caught),
        cmocka_unit_test(no_two_templates_share_a_class_id),
        cmocka_unit_test(rows_name_only_items_that_exist),
        lf_testbed_test(an_unknown_command_is_answered_with_the_list),
        lf_testbed_test(what_is_ignored_or_sent_in_the_wrong_state_gets_no_answer),
        lf_testbed_test(a_command_is_found_as_ace_finds_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
