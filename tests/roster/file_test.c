// Reading a roster, and what a run makes of its servers and passwords.
#include "base/file.h"
#include "host-common/roster_file.h"
#include "support/runs.h"

#define SAMPLE LF_TEST_DATA "/rosters/version-1.ini"

static void the_stored_sample_opens_whole(LF_UNUSED void **state)
{
    lf_roster_file_t roster;
    lf_error_t error;
    assert_ok(lf_roster_file_read(SAMPLE, &roster, &error), &error);
    assert_int_equal(roster.entries.count, 3);
    const lf_roster_client_t *buffer = roster.entries.items, *mule = buffer + 1, *last = mule + 1;
    assert_string_equal(buffer->name.text, "Buffer");
    assert_string_equal(buffer->server.text, "play.example.org");
    assert_string_equal(buffer->account.text, "my-second-account");
    assert_string_equal(buffer->character.text, "Anna the Wise");
    assert_string_equal(buffer->password_file.text, LF_TEST_DATA "/rosters/secrets/all.txt");
    assert_string_equal(buffer->script.text, LF_TEST_DATA "/rosters/bots/buff_bot.lua");
    static const char *const arguments[] = {"Anna", "42.1N, 33.6E", "#1", ""};
    assert_int_equal(buffer->argument_count, LF_COUNT(arguments));
    for (size_t i = 0; i < LF_COUNT(arguments); i++)
        assert_string_equal(buffer->arguments[i], arguments[i]);
    assert_int_equal(buffer->start, LF_ROSTER_STARTS);
    assert_string_equal(mule->account.text, "Far Mule");
    assert_string_equal(mule->server.text, "other.example.org:9010");
    assert_string_equal(mule->password_file.text, "/etc/mule.txt");
    assert_string_equal(mule->script.text, LF_TEST_DATA "/rosters/mule; old.lua");
    assert_int_equal(mule->start, LF_ROSTER_WAITS);
    assert_null(last->server.text);
    assert_null(last->script.text);
    assert_int_equal(last->start, LF_ROSTER_ONLY_IN_SANDBOX);
    lf_roster_file_free(&roster);
}

static void an_accent_joins_its_letter_in_a_name_but_not_in_a_path(LF_UNUSED void **state)
{
    lf_roster_file_t roster;
    lf_error_t error;
    assert_ok(lf_roster_file_parse("r.ini", "version = 1\n[Zoe\u0301]\nscript = e\u0301", &roster,
                                   &error),
              &error);
    assert_string_equal(roster.entries.items[0].account.text, "Zo\u00E9");
    assert_string_equal(roster.entries.items[0].script.text, "e\u0301");
    lf_roster_file_free(&roster);
}

static void a_mistake_names_its_line_and_shows_no_password(void **folder)
{
    static const char *const cases[][2] = {
        {"[a]", "line 1: a roster begins with 'version = 1'"},
        {"version = 2\n[a]", "line 1: version is '2', but this release reads only 1"},
        {"version = 1", "it has no client"},
        {"version = 1\n[a]\nstart = no", "no client starts"},
        {"version = 1\n[a]\n\nskript = x", "line 4: skript is none of"},
        {"version = 1\n[a]\npassword = hunter2", "line 3: password does not belong"},
        {"version = 1\n[a]\npassword hunter2", "line 3: it is not of the form"},
        {"version = 1\naccount = a", "line 2: account belongs under"},
        {"version = 1\n[a]\n[A]", "line 3: [A] is already on line 2"},
        {"version = 1\n[2]", "line 2: a client's name"},
        {"version = 1\n[a]\nstart = 1\nStart = 1", "line 4: Start is already set on line 3"},
        {"version = 1\n[a]\nstart = soon", "line 3: start takes yes, no or sandbox"},
        {"version = 1\n[a]\narguments = x,", "line 3: arguments has a comma too many"},
        {"version = 1\n[a]\nserver = 127.0.0.1:x", "line 3: server takes"},
        {"version = 1\n[a]\n[b]\naccount = A", "line 4: [a] has this account too"},
        {"version = 1\n[a]\n\ncharacter = Ж", "line 4: "},
        {"version = 1\n[a]\nscript = none.lua", "line 3: cannot"},
        {"version = 1\n[a]\nscript = bad.lua", "bad.lua:2: "},
        {"version = 1\n[a]\n[b]\nserver = 127.0.0.1", "line 2: [a] has no server"},
        {"version = 1\n[a]\nserver = 127.0.0.1\npassword_file = none", "line 4: cannot"},
        {"version = 1\n[a]\nserver = 127.0.0.1\npassword_file = blank", "line 4: the password in"},
    };
    lf_scratch_text(*folder, "bad.lua", "\nend");
    lf_scratch_text(*folder, "blank", "hunter2 \n");
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        lf_process_t run = LF_RUN("--roster", lf_scratch_text(*folder, "r.ini", cases[i][0]));
        assert_contains(run.err, "r.ini: ");
        assert_null(strstr(run.err, "hunter2"));
        lf_assert_one_error(run, cases[i][1]);
    }
}

static void no_output_replaces_a_password_file(void **folder)
{
    const char *secret = lf_scratch_text(*folder, "secret", "hunter2\n");
    const char *roster = lf_scratch_text(*folder, "r.ini", "version=1\n[a]\npassword_file=secret");
    lf_process_t run =
        LF_RUN("--roster", roster, "--sim", "1", "--seconds", "1", "--trace", secret);
    assert_exit_code(&run, 2);
    lf_process_free(&run);
    char *text;
    lf_error_t error;
    assert_ok(lf_file_read_text(secret, 100, &text, &error), &error);
    assert_string_equal(text, "hunter2\n");
    free(text);
}

// One account on two servers. The second shard stands empty until the first starts its client.
static void clients_on_two_servers_and_shards_talk_and_the_same_roster_simulates(void **folder)
{
    char addresses[2][32];
    lf_process_t servers[] = {lf_serve(addresses[0]), lf_serve(addresses[1])};
    lf_scratch_text(*folder, "secret", "hunter2\n");
    lf_scratch_text(*folder, "east.lua",
                    "assert(bot.start_client('west')) assert(bot.send('west', bot.player().name))\n"
                    "print(bot.wait_for('message').value, #bot.clients())\n");
    lf_scratch_text(*folder, "west.lua",
                    "local message = bot.wait_for('message')\n"
                    "bot.send(message, message.value .. ' and ' .. bot.player().name)\n");
    char *text = lf_format("version = 1\npassword_file = secret\n"
                           "[East]\nserver = %s\naccount = me\nscript = east.lua\n"
                           "[West]\nserver = %s\naccount = me\nscript = west.lua\nstart = no\n"
                           "[Test]\nscript = test.lua\nstart = sandbox\n",
                           addresses[0], addresses[1]);
    lf_scratch_text(*folder, "test.lua", "");
    const char *roster = lf_scratch_text(*folder, "r.ini", text);
    lf_process_t live = LF_RUN("--roster", roster, "--shards", "2");
    lf_serve_stop(&servers[0]);
    lf_serve_stop(&servers[1]);
    assert_exit_code(&live, 0);
    assert_string_equal(live.out, "East: Me and Me\t2\n");
    lf_process_t simulated = LF_RUN("--roster", roster, "--sim", "1");
    assert_exit_code(&simulated, 0);
    assert_string_equal(simulated.out, "East: Me and West\t3\n");
    lf_process_free(&live);
    lf_process_free(&simulated);
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stored_sample_opens_whole),
        cmocka_unit_test(an_accent_joins_its_letter_in_a_name_but_not_in_a_path),
        lf_scratch_test(a_mistake_names_its_line_and_shows_no_password),
        lf_scratch_test(no_output_replaces_a_password_file),
        lf_scratch_test(clients_on_two_servers_and_shards_talk_and_the_same_roster_simulates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
