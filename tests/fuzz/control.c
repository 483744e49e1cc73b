// Lines for the control socket, whose arguments are read as those of the verbs that they name.
#include "fuzz.h"
#include "pilot/features/registry.h"
#include "pilot/json_arguments.h"
#include "rpc/server.h"

typedef struct reading {
    lf_bot_t bot; // which knows of no object
    LF_ARRAY(lf_rpc_request_t *) later;
    bool has_read;
} reading_t;

static void handle(void *context, lf_rpc_request_t *request, const char *method, json_t *params)
{
    reading_t *reading = context;
    lf_call_t call = {.bot = &reading->bot, .verb = lf_verb_among(lf_features, method)};
    json_t *list = json_is_array(params) ? params : json_object_get(params, "args");
    lf_error_t error;
    if (!call.verb || !json_is_array(list)) {
        lf_rpc_fail(request, LF_RPC_NO_SUCH_METHOD, "%s", method);
    } else if (lf_json_arguments_read(&call, list, &error)) {
        lf_rpc_fail(request, LF_RPC_INVALID_PARAMS, "%s", error.text);
    } else {
        reading->has_read = true;
        if (lf_verb_takes_time(call.verb))
            LF_ARRAY_PUSH(&reading->later, request);
        else
            lf_rpc_succeed_with(request, lf_value_json(call.arguments[1].value));
    }
    lf_arena_free(&call.arena);
}

// Whatever comes in, only whole lines of JSON go out.
static bool run_control(LF_UNUSED lf_fuzz_t *fuzz, lf_reader_t input)
{
    reading_t reading = {.bot.model.scene = &reading.bot.scene};
    lf_rpc_server_t server = {.handler = handle, .context = &reading};
    for (size_t taken = 0; taken < input.size;)
        taken += lf_rpc_server_take(&server, input.bytes + taken, LF_MIN(input.size - taken, 61));
    for (size_t i = 0; i < reading.later.count; i += 2) // The rest are left unanswered.
        lf_rpc_succeed(reading.later.items[i], "true");
    lf_write_u8(&server.output, 0);
    char *line = (char *)server.output.bytes;
    for (char *end; (end = strchr(line, '\n')); line = end + 1) {
        json_t *json = json_loadb(line, (size_t)(end - line), 0, NULL);
        assert_non_null(json);
        json_decref(json);
    }
    assert_string_equal(line, "");
    lf_rpc_server_free(&server);
    LF_ARRAY_FREE(&reading.later);
    return reading.has_read;
}

static void sow_control(LF_UNUSED lf_fuzz_t *fuzz, lf_seeds_t *seeds)
{
#define CALL(method, arguments)                                                                    \
    "{'jsonrpc':'2.0','id':1,'method':'" method "','params':{'client':1,'args':[" arguments "]}}"
    static const char *const lines[] = {
        CALL("say", "'caf\\u00e9','general'") "\r\n",
        "[" CALL("face", "90.5") "," CALL("attack", "'Gnawer',{'height':'low','power':1}") ",1]\n",
        CALL("go_to", "{'cell':'0xA9B40019','origin':[84,7,94],'rotation':[1,0,0,0]},2") "\n",
        CALL("loc", "{'id':5,'position':{'cell':2847146009,'x':1,'y':2,'heading':3}}") "\n",
        CALL("appraise", "['0x80000001',{'id':7},'Bread']") "\n",
        CALL("send", "'mule',{'b':[1,2.5,{'c':null}],'a':true}") "\n",
        CALL("create_character", "'Ann',{'heritage':'sho','trained':['Run',1],'x':[]}") "\n",
    };
#undef CALL
    for (size_t i = 0; i < LF_COUNT(lines); i++) {
        lf_writer_t *seed = lf_seed(seeds);
        for (const char *at = lines[i]; *at; at++)
            lf_write_u8(seed, *at == '\'' ? '"' : (uint8_t)*at);
    }
}

const lf_fuzz_target_t lf_fuzz_control = {"control", run_control, sow_control};
