// What a login refuses to send, to enter, and to take from someone else.
#include "stage.h"
#include "wire/transport/client_end.h"

#define BUSY LF__DISCONNECTED__CAUSE__BUSY
#define REFUSED LF__DISCONNECTED__CAUSE__REFUSED

static void try_for(stage_t *stage, lf_session_config_t config, double seconds)
{
    stage_log_in(stage, config);
    stage_run(stage, seconds);
}

// Names and passwords

static void what_cannot_be_sent_as_it_is_is_refused_before_any_datagram(LF_UNUSED void **state)
{
    char *long_text = lf_format("%0256d", 0);
    const struct {
        lf_session_config_t config;
        const char *words;
    } cases[] = {
        {{.password = PASSWORD "пароль"}, "the password cannot be sent"},
        {{.password = PASSWORD "ā"}, "the password cannot be sent"},         // Windows makes it a
        {{.password = PASSWORD "e\xCC\x81"}, "the password cannot be sent"}, // é in two parts
        {{.password = PASSWORD "\xE9"}, "the password cannot be sent"},      // not UTF-8
        {{.password = "\xEF\xBB\xBF" PASSWORD}, "the password cannot be sent"},
        {{.password = long_text + 128}, "the password must have 1 to 127"},
        {{.account = "Łucja"}, "the account's name cannot be sent"},
        {{.account = "ann\r"}, "the account's name has a control character"},
        {{.account = "ann "}, "the account's name begins or ends with a blank"},
        {{.character = "花子"}, "the character's name cannot be sent"},
        {{.character = " Ann"}, "the character's name begins or ends with a blank"},
        {{.character = ""}, "the character's name must have 1 to 255"},
        {{.character = long_text}, "the character's name must have 1 to 255"},
    };
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        stage_t *stage = stage_new(1);
        try_for(stage, cases[i].config, 1);
        assert_ended(stage, REFUSED, cases[i].words);
        assert_int_equal(stage->server.datagrams, 0);
        stage_free(stage);
    }
    free(long_text);
}

static void letters_of_windows_1252_arrive_unchanged(void **state)
{
    stage_t *stage = *state;
    stage->server.script.password = " \x80?\xDF ";
    stage->server.script.character_count = 0;
    try_for(stage, (lf_session_config_t){.account = "zoë", .password = " €?ß ", .character = "Œil"},
            1);
    assert_int_equal(stage_count(stage, LF_TYPE_entering), 1);
    assert_string_equal(server_guest(&stage->server)->request.account, "zoë");
    assert_string_equal(server_last(&stage->server, LF_MSG_CHARACTER_CREATE)->character_create.name,
                        "Œil");
}

// A world that the user did not choose

static const lf_session_config_t doubtful = {.tests_dat_check = true, .dat_origin = "none in ~/ac"};

static void server_that_passes_any_dat_files_gets_no_character(void **state)
{
    stage_t *stage = *state;
    stage->server.script.portal_iteration = 0;
    stage->server.script.character_count = 0;
    try_for(stage, doubtful, 60);
    assert_ended(stage, REFUSED, "does not check DAT files, so its world is unknown; none in ~/ac");
    assert_int_equal(server_count(&stage->server, LF_MSG_CHARACTER_CREATE), 0);
    assert_int_equal(server_count(&stage->server, LF_MSG_ENTER_WORLD_REQUEST), 0);
}

static void server_that_passes_ours_and_no_others_is_tested_once(LF_UNUSED void **state)
{
    for (int patches = 0; patches < 2; patches++) {
        stage_t *stage = stage_new(1);
        stage->server.script.patches = patches;
        try_for(stage, doubtful, 5);
        assert_int_equal(stage_count(stage, LF_TYPE_entering), 1);
        assert_int_equal(stage_count(stage, LF_TYPE_disconnected), 0);

        lf_send_log_off(TO_SESSION(stage), &(Lf__LogOff){0});
        stage_run(stage, 10);
        lf_send_log_in(TO_SESSION(stage), &(Lf__LogIn){0});
        stage_run(stage, 1);
        assert_int_equal(stage_count(stage, LF_TYPE_entering), 2);
        assert_int_equal(stage->server.guests.count, 3);
        stage_free(stage);
    }
}

static void creation_is_announced_though_its_answer_never_comes(void **state)
{
    stage_t *stage = *state;
    stage->server.script.character_count = 0;
    stage->server.script.creation_result = 0;
    try_for(stage, (lf_session_config_t){.announces_creation = true}, 60);
    assert_int_equal(stage_count(stage, LF_TYPE_creating), 1);
    assert_string_equal(((const Lf__Creating *)stage_last(stage, LF_TYPE_creating))->name,
                        "Tester");
}

// An account in use

static void unattended_login_asks_for_it_once(void **state)
{
    stage_t *stage = *state;
    stage->server.script.login_error = LF_CHARACTER_ERROR_ACCOUNT_IN_USE;
    try_for(stage, (lf_session_config_t){.unattended = true}, 60);
    assert_ended(stage, REFUSED, "the account is in use");
    assert_int_equal(stage->server.guests.count, 1);
}

static void someone_who_logs_in_during_our_login_is_left_alone(void **state)
{
    stage_t *stage = *state;
    stage->server.script.occupied_ns = 9 * LF_SECOND;
    try_for(stage, (lf_session_config_t){0}, 1.5);
    server_send(&stage->server, &(lf_msg_t){.type = LF_MSG_CHARACTER_ERROR,
                                            .error.error = LF_CHARACTER_ERROR_ACCOUNT_IN_USE});
    stage_run(stage, 60);
    assert_ended(stage, REFUSED, "the account is in use");
    assert_int_equal(stage->server.guests.count, 1);
}

// Loses the connection, and that much later finds the account in use.
static Lf__Disconnected__Cause come_back_after(stage_t *stage, double seconds)
{
    stage_enter(stage);
    stage->server.script.loss = 1;
    stage_run(stage, LF_CLIENT_TIMEOUT_SECONDS + 1 + seconds);
    assert_int_equal(stage_count(stage, LF_TYPE_disconnected), 1);
    stage->server.script.loss = 0;
    stage->server.script.login_error = LF_CHARACTER_ERROR_ACCOUNT_IN_USE;
    lf_send_log_in(TO_SESSION(stage), &(Lf__LogIn){0});
    stage_run(stage, 10);
    assert_int_equal(stage_count(stage, LF_TYPE_disconnected), 2);
    return ((const Lf__Disconnected *)stage_last(stage, LF_TYPE_disconnected))->cause;
}

static void our_own_lost_connection_is_waited_out(void **state)
{
    assert_int_equal(come_back_after(*state, 3), BUSY);
}

static void after_a_long_outage_it_is_someone_elses(void **state)
{
    stage_t *stage = *state;
    assert_int_equal(come_back_after(stage, 120), REFUSED);
    assert_int_equal(stage->server.guests.count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_cannot_be_sent_as_it_is_is_refused_before_any_datagram),
        staged(letters_of_windows_1252_arrive_unchanged),
        staged(server_that_passes_any_dat_files_gets_no_character),
        cmocka_unit_test(server_that_passes_ours_and_no_others_is_tested_once),
        staged(creation_is_announced_though_its_answer_never_comes),
        staged(unattended_login_asks_for_it_once),
        staged(someone_who_logs_in_during_our_login_is_left_alone),
        staged(our_own_lost_connection_is_waited_out),
        staged(after_a_long_outage_it_is_someone_elses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
