// JSON-RPC's own rules, and the socket's file, with no run behind them.
#include "served.h"

#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "rpc/server.h"
#include "rpc/socket.h"

// "later" is kept in the context, "keep" is never answered, and any other gives its params.
static void handle(void *context, lf_rpc_request_t *request, const char *method, json_t *params)
{
    if (strcmp(method, "later") == 0)
        *(lf_rpc_request_t **)context = request;
    else if (strcmp(method, "keep") != 0)
        lf_rpc_succeed_with(request, params ? json_incref(params) : json_null());
}

static void feed(lf_rpc_server_t *server, const char *text)
{
    for (; *text; text++)
        assert_int_equal(lf_rpc_server_take(server, *text == '\'' ? "\"" : text, 1), 1);
}

// NULL if there is none. Fails if there are several.
static json_t *take_line(lf_rpc_server_t *server)
{
    const lf_writer_t output = server->output;
    if (!output.size)
        return NULL;
    assert_ptr_equal(memchr(output.bytes, '\n', output.size), output.bytes + output.size - 1);
    server->output.size = 0;
    json_t *line = json_loadb((const char *)output.bytes, output.size, 0, NULL);
    assert_non_null(line);
    return line;
}

#define CALL "{'jsonrpc':'2.0','method':'m'"
#define INVALID "'error':{'code':-32600"

static void each_line_gets_what_the_specification_says(LF_UNUSED void **state)
{
    static const char *const cases[][2] = {
        {CALL ",'id':7,'params':[1]}", "{'jsonrpc':'2.0','id':7,'result':[1]}"},
        {"\xEF\xBB\xBF" CALL ",'id':'a'}\r", "'id':'a','result':null"},
        {CALL ",'id':null}", "'id':null,'result':null"},
        {CALL ",'id':1,'params':['[[\\\"{\\n']}", "'result':['[[\\\"{\\n']"},
        {CALL "}", NULL},
        {"[" CALL "}," CALL "}]", NULL},
        {" \r", NULL},
        {CALL, "'id':null,'error':{'code':-32700"},
        {"\xFF", "'code':-32700"},
        {CALL ",'id':1,'id':2}", "'code':-32700"},
        {CALL ",'params':['a\\u0000']}", "text cannot hold"},
        {"[]", "{'jsonrpc':'2.0','id':null," INVALID},
        {"[1]", "[{'jsonrpc':'2.0','id':null," INVALID},
        {"{'method':'m','id':3}", "'id':3," INVALID},
        {"{'jsonrpc':'2.0','method':1}", "'id':null," INVALID},
        {CALL ",'id':[]}", "'id':null," INVALID},
        {CALL ",'id':4,'params':'x'}", "'id':4," INVALID},
        {"[" CALL ",'id':1}," CALL "},2]", "'result':null},{'jsonrpc':'2.0','id':null," INVALID},
    };
    lf_rpc_server_t server = {.handler = handle};
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        feed(&server, cases[i][0]);
        feed(&server, "\n");
        if (cases[i][1])
            lf_assert_json_has(take_line(&server), cases[i][1]);
        assert_null(take_line(&server));
    }
    assert_int_equal(server.unanswered, 0);
    lf_rpc_server_free(&server);
}

static void a_batch_waits_for_its_last_answer_and_holds_up_no_other(LF_UNUSED void **state)
{
    lf_rpc_request_t *later = NULL;
    lf_rpc_server_t server = {.handler = handle, .context = &later};
    feed(&server,
         "[{'jsonrpc':'2.0','method':'later','id':1}," CALL ",'id':2}]\n" CALL ",'id':3}\n");
    lf_assert_json_has(take_line(&server), "'id':3");
    lf_rpc_fail(later, LF_RPC_FAILED, "no");
    lf_assert_json(take_line(&server),
                   "[{'jsonrpc':'2.0','id':2,'result':null},"
                   "{'jsonrpc':'2.0','id':1,'error':{'code':1,'message':'no'}}]");
    assert_int_equal(server.held_bytes, 0);
    lf_rpc_server_free(&server);
}

static void repeat(lf_rpc_server_t *server, const char *text, size_t count)
{
    while (count--)
        feed(server, text);
}

static void each_limit_is_exact_and_the_next_line_is_read(LF_UNUSED void **state)
{
    lf_rpc_server_t server = {.handler = handle};
    for (size_t over = 0; over < 2; over++) {
        const char *wanted = over ? "'code':-32000" : "'result'";
        repeat(&server, " ", LF_RPC_MAX_LINE_BYTES + over - strlen(CALL ",'id':1}"));
        feed(&server, CALL ",'id':1}\n");
        lf_assert_json_has(take_line(&server), wanted);

        feed(&server, CALL ",'id':1,'params':");
        repeat(&server, "[", LF_RPC_MAX_DEPTH + over - 1);
        repeat(&server, "]", LF_RPC_MAX_DEPTH + over - 1);
        feed(&server, "}\n");
        lf_assert_json_has(take_line(&server), wanted);

        feed(&server, "[");
        repeat(&server, CALL "},", LF_RPC_MAX_BATCH + over - 1);
        feed(&server, CALL ",'id':1}]\n");
        lf_assert_json_has(take_line(&server), wanted);

        repeat(&server, "{'jsonrpc':'2.0','method':'keep'}\n",
               over ? 1 : LF_RPC_MAX_UNANSWERED - 1);
        feed(&server, CALL ",'id':1}\n");
        lf_assert_json_has(take_line(&server), wanted);
    }
    lf_rpc_server_free(&server);
}

// ---- The file

static void assert_refused(const char *path, const char *words)
{
    lf_rpc_listener_t listener;
    lf_error_t error;
    assert_int_not_equal(lf_rpc_listen(path, &listener, &error), LF_OK);
    assert_contains(error.text, words);
}

static void the_socket_is_private_and_replaces_only_a_stale_one(void **state)
{
    const char *path = lf_scratch_path(*state, "socket");
    const mode_t mask = umask(0);
    lf_rpc_listener_t first, second;
    lf_error_t error;
    struct stat facts;
    assert_ok(lf_rpc_listen(path, &first, &error), &error);
    umask(mask);
    assert_int_equal(lstat(path, &facts), 0);
    assert_int_equal(facts.st_mode, S_IFSOCK | 0600);
    assert_int_equal(facts.st_nlink, 1);
    assert_refused(path, "in use");

    close(first.descriptor); // as when it is killed
    assert_ok(lf_rpc_listen(path, &second, &error), &error);
    lf_rpc_listener_close(&second);
    assert_int_not_equal(lstat(path, &facts), 0);
}

static void a_file_is_never_replaced_or_removed(void **state)
{
    const char *path = lf_scratch_path(*state, "socket"), *link = lf_scratch_path(*state, "link");
    lf_rpc_listener_t listener;
    lf_error_t error;
    assert_ok(lf_rpc_listen(path, &listener, &error), &error);
    assert_int_equal(rename(lf_scratch_text(*state, "notes", "mine"), path), 0);
    lf_rpc_listener_close(&listener);
    assert_refused(path, "not a socket");
    char *text = NULL;
    assert_ok(lf_file_read_text(path, 100, &text, &error), &error);
    assert_string_equal(text, "mine");
    free(text);

    assert_int_equal(symlink("nowhere", link), 0);
    assert_refused(link, "not a socket");
    assert_refused(lf_scratch_path(*state, "no/folder"), "No such file");
    char too_long[LF_RPC_MAX_PATH_BYTES + 2] = "";
    assert_refused(memset(too_long, 'a', sizeof too_long - 1), "1 to 100 bytes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_gets_what_the_specification_says),
        cmocka_unit_test(a_batch_waits_for_its_last_answer_and_holds_up_no_other),
        cmocka_unit_test(each_limit_is_exact_and_the_next_line_is_read),
        lf_scratch_test(the_socket_is_private_and_replaces_only_a_stale_one),
        lf_scratch_test(a_file_is_never_replaced_or_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
