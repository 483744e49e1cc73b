// The example chat bridge, between the sandbox and a mock IRC server on loopback.
#include "served.h"

#include <arpa/inet.h>
#include <poll.h>
#include <unistd.h>

typedef struct mock {
    int listener, connection;
    FILE *lines;
    char port[8];
} mock_t;

static mock_t mock_open(void)
{
    mock_t mock = {.listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    assert_int_equal(bind(mock.listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(listen(mock.listener, 1), 0);
    assert_int_equal(getsockname(mock.listener, (struct sockaddr *)&address, &size), 0);
    snprintf(mock.port, sizeof mock.port, "%u", ntohs(address.sin_port));
    return mock;
}

static void mock_says(const mock_t *mock, const char *line)
{
    assert_true(dprintf(mock->connection, "%s\r\n", line) > 0);
}

static void mock_hears(const mock_t *mock, const char *wanted)
{
    char line[1024];
    assert_non_null(fgets(line, sizeof line, mock->lines));
    assert_string_equal(line + strcspn(line, "\r"), "\r\n");
    line[strcspn(line, "\r")] = '\0';
    assert_string_equal(line, wanted);
}

static void mock_admits(mock_t *mock, const lf_process_t *bridge)
{
    struct pollfd waits[] = {{.fd = mock->listener, .events = POLLIN},
                             {.fd = fileno(bridge->output)}};
    assert_true(poll(waits, LF_COUNT(waits), -1) > 0 && !waits[1].revents);
    mock->connection = accept4(mock->listener, NULL, NULL, SOCK_CLOEXEC);
    mock->lines = fdopen(mock->connection, "r");
    assert_non_null(mock->lines);
    mock_hears(mock, "NICK landfall");
    mock_hears(mock, "USER landfall 0 * :Landfall chat bridge");
    mock_says(mock, ":mock 433 * landfall :Nickname is already in use");
    mock_hears(mock, "NICK landfall_");
    mock_says(mock, ":mock 001 landfall_ :Welcome");
    mock_hears(mock, "JOIN #town");
    mock_says(mock, ":landfall_!l@host JOIN :#town");
    mock_says(mock, "PING :there?");
    mock_hears(mock, "PONG :there?");
}

static void game_hears(lf_rpc_caller_t *listener, const char *wanted)
{
    for (bool is_heard = false; !is_heard;) {
        json_t *message = lf_next_message(listener);
        const json_t *chat = json_object_get(message, "params");
        // What the player itself says in this test begins with "own".
        const char *text = json_string_value(json_object_get(chat, "text"));
        is_heard = json_object_get(chat, "channel") && strncmp(text, "own", 3) != 0;
        if (is_heard)
            assert_string_equal(text, wanted);
        json_decref(message);
    }
}

static void only_one_channel_crosses_and_only_as_text(void **state)
{
    lf_served_t run = lf_served_start(*state, LF_ARGS("--clients", "2"));
    lf_rpc_caller_t player = lf_served_connect(&run, "[]");
    lf_rpc_caller_t listener = lf_served_connect(&run, "['chat'],[2]");
    json_t *bot = lf_result_of(&player, "player", "{'client':1}");
    json_t *self = lf_result_of(&player, "player", "{'client':2}");
    mock_t mock = mock_open();
    unsetenv("IRC_PASSWORD");
    lf_process_t bridge = lf_process_start(LF_ARGS(
        "python3", "-B", (LF_SOURCE_DIR "/examples/irc_bridge.py"), run.path, "127.0.0.1", "#town",
        "--game-channel", "general", "--plain", "--port", mock.port, "--pace", "0"));
    mock_admits(&mock, &bridge);

    mock_says(&mock, ":eve!e@host PRIVMSG landfall_ :private");
    mock_says(&mock, ":eve!e@host PRIVMSG #other :elsewhere");
    mock_says(&mock, ":eve!e@host PRIVMSG #town :\001VERSION\001");
    mock_says(&mock, "@time=1 :eve!e@host PRIVMSG #Town :@die \00304,01\"]}\002\r/lua <x> :)");
    game_hears(&listener, "[eve] @die \"]} /lua \u2039x\u203a :)");
    mock_says(&mock, ":eve!e@host PRIVMSG #town :\001ACTION waves\001");
    game_hears(&listener, "* eve waves");

    // None of those comes back, and the first line to cross is the last of these.
    char *tell = lf_format("{'client':2,'args':['%s','a secret']}",
                           json_string_value(json_object_get(bot, "name")));
    lf_assert_gives(&player, "tell", tell, "true");
    lf_assert_gives(&player, "say", "{'client':2,'args':['own wares','trade']}", "true");
    lf_assert_gives(&player, "say",
                    "{'client':2,'args':['own\\r\\nQUIT\\u0001 \\u00e9','general']}", "true");
    char *wanted = lf_format("PRIVMSG #town :<%s> own QUIT \u00e9",
                             json_string_value(json_object_get(self, "name")));
    mock_hears(&mock, wanted);

    fclose(mock.lines);
    mock_admits(&mock, &bridge);
    mock_says(&mock, ":eve!e@host PRIVMSG #town :welcome back");
    game_hears(&listener, "[eve] welcome back");
    mock_says(&mock, ":op!o@host KICK #town landfall_ :enough");
    lf_process_wait(&bridge);
    assert_exit_code(&bridge, 1);
    assert_contains(bridge.err, "kicked from #town");
    assert_null(strstr(bridge.err, "Traceback"));

    lf_process_free(&bridge);
    fclose(mock.lines);
    close(mock.listener);
    free(tell);
    free(wanted);
    json_decref(bot);
    json_decref(self);
    lf_rpc_caller_close(&player);
    lf_rpc_caller_close(&listener);
    free(lf_served_stop(&run));
}

int main(void)
{
    const struct CMUnitTest tests[] = {lf_scratch_test(only_one_channel_crosses_and_only_as_text)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
