// A bot's Lua script, and its table `bot`. The bot logs off when the main chunk returns, and fails
// at the first error in any task. Only this folder uses Lua's API.
#pragma once

#include "pilot/verb.h"

// Runs typed Lua, among the script's globals if there is a script, and prints what it gives. An
// error in it goes to the call's listener, and does not end the bot.
lf_result_t lf_scripting_run_typed(lf_call_t *call, const char *code);

extern const lf_feature_t lf_scripting_feature;
