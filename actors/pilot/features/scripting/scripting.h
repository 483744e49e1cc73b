// A bot's Lua script, and its table `bot`. The bot logs off when the main chunk returns, and fails
// at the first error in any task. Only this folder uses Lua's API.
#pragma once

#include "pilot/verb.h"

// Runs typed Lua, among the script's globals if there is a script, and prints what it gives. An
// error in it goes to the call's listener, and does not end the bot.
lf_result_t lf_scripting_run_typed(lf_call_t *call, const char *code);

// Whether the event would be heard now: the script has a handler or a task that waits for it, or
// there is no script.
bool lf_scripting_takes(const lf_bot_t *bot, const struct lf_event_type *type);

// A reload, in two steps, for outside the script's turn. The first leaves the script's calls under
// way. After the second, `bot->script` begins as soon as the client is in the world or at the list.
void lf_scripting_close(lf_bot_t *bot);
void lf_scripting_begin_again(lf_bot_t *bot);

extern const lf_feature_t lf_scripting_feature;
