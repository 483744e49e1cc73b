// The verbs that concern the client itself, and not the game.
#include "base/options.h"
#include "pilot/commands.h"
#include "pilot/events.h"
#include "pilot/features/scripting/scripting.h"
#include "pilot/login.h"

static lf_result_t time_now(lf_call_t *call)
{
    return lf_result_value(lf_number(lf_seconds(lf_actor_now(call->bot->pilot->actor))));
}

static lf_result_t run_lua(lf_call_t *call)
{
    return lf_scripting_run_typed(call, call->arguments[0].text);
}

static lf_result_t log_to(lf_call_t *call)
{
    lf_error_t error;
    return lf_events_log_to(call->bot, call->arguments[0].text, &error) == LF_OK
               ? LF_SUCCESS
               : lf_verb_fail(call, &error);
}

static lf_result_t clear(lf_call_t *call)
{
    lf_bot_show_line(call->bot, &(Lf__ChatLine){.kind = LF__CHAT_LINE__KIND__CLEAR});
    return LF_SUCCESS;
}

static lf_result_t version(lf_call_t *call)
{
    lf_bot_print(call->bot, "Landfall %s", lf_version());
    return LF_SUCCESS;
}

static lf_result_t help(lf_call_t *call)
{
    lf_commands_print_help(call->bot);
    return LF_SUCCESS;
}

static lf_result_t quit(lf_call_t *call)
{
    lf_bot_log_off(call->bot);
    return LF_SUCCESS;
}

static lf_result_t ignore_plugin(lf_call_t *call)
{
    const char *text = call->arguments[0].text;
    lf_error_t error;
    lf_error_set(&error, "a command for a Decal plugin is ignored: %s", text ? text : "");
    return lf_verb_fail(call, &error);
}

static const lf_verb_t verbs[] = {
    {.name = "time", .run = time_now},
    {.parameters = {{"code", LF_PARAMETER_TEXT}},
     .command = {"lua", "CODE", "run Lua, and print what it gives", .users_only = true,
                 .any_length = true, .outlasts_stop = true},
     .run = run_lua,
     .takes_time = true,
     .outlives_connection = true,
     .works_at_list = true},
    {.parameters = {{"file", LF_PARAMETER_FILE, .optional = true}},
     .command = {"log", "[FILE]", "append all that is shown, or stop", .users_only = true},
     .run = log_to},
    {.command = {"clear", "", "empty the chat window"}, .run = clear},
    {.command = {"version", "", "show the release"}, .run = version},
    {.command = {"help", "", "list these commands"}, .run = help},
    {.command = {"quit", "", "log off", .users_only = true, .works_offline = true}, .run = quit},
    {.parameters = {{"text", LF_PARAMETER_TEXT, .optional = true}},
     .command = {"vt,ub,mt", "[TEXT]"},
     .run = ignore_plugin},
};

const lf_feature_t lf_client_feature = {.verbs = LF_ROWS(verbs)};
