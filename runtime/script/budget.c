#include "script/budget.h"

#include "base/clock.h"
#include "base/duration.h"

// Few, since one instruction can join or compare megabytes.
enum {
    HOOK_INSTRUCTIONS = 100
};

void lf_budget_open(lf_script_t *script)
{
    lf_budget_t *budget = &script->budget;
    budget->is_open = true;
    budget->instructions = budget->first_cpu_ns = 0;
    budget->first_request = *script->host.requests;
    budget->overrun[0] = '\0';
}

const char *lf_budget_close(lf_script_t *script)
{
    script->budget.is_open = false;
    return script->budget.overrun[0] ? script->budget.overrun : NULL;
}

// By the machine's clock, in a simulation too: a virtual one stands still meanwhile.
static bool time_is_up(lf_budget_t *budget)
{
    const uint64_t now_ns = lf_clock_ns(CLOCK_MONOTONIC_COARSE);
    if (now_ns == budget->checked_ns)
        return false;
    budget->checked_ns = now_ns;
    const uint64_t cpu_ns = lf_clock_ns(CLOCK_THREAD_CPUTIME_ID);
    if (!budget->first_cpu_ns)
        budget->first_cpu_ns = cpu_ns;
    return cpu_ns - budget->first_cpu_ns > LF_SCRIPT_MAX_CPU_SECONDS * LF_SECOND;
}

static void note_overrun(lua_State *lua, int limit, const char *unit)
{
    lf_budget_t *budget = &lf_script_of(lua)->budget;
    snprintf(budget->overrun, sizeof budget->overrun, "%sthe script ran %d %s without waiting",
             lf_script_place(lua).text, limit, unit);
}

static bool may_go_on(lua_State *lua)
{
    lf_script_t *script = lf_script_of(lua);
    lf_budget_t *budget = &script->budget;
    if (budget->overrun[0] || (!lf_script_is_running(script) && !script->is_closing))
        return false;
    if (budget->instructions > LF_SCRIPT_MAX_INSTRUCTIONS)
        note_overrun(lua, LF_SCRIPT_MAX_INSTRUCTIONS, "instructions");
    else if (*script->host.requests - budget->first_request > LF_SCRIPT_MAX_REQUESTS)
        note_overrun(lua, LF_SCRIPT_MAX_REQUESTS, "requests");
    else if (time_is_up(budget))
        note_overrun(lua, LF_SCRIPT_MAX_CPU_SECONDS, "seconds");
    return !budget->overrun[0];
}

void lf_budget_check(lua_State *lua)
{
    if (!may_go_on(lua))
        luaL_error(lua, "the script is being ended");
}

// A yield cannot be caught, and runs no handler. Where there can be none, an error at every
// instruction gets past any pcall().
static void on_instructions(lua_State *lua, LF_UNUSED lua_Debug *frame)
{
    lf_script_of(lua)->budget.instructions += (uint64_t)lua_gethookcount(lua);
    if (may_go_on(lua))
        return;
    lua_sethook(lua, on_instructions, LUA_MASKCOUNT, 1);
    if (lua_isyieldable(lua))
        lua_yield(lua, 0);
    else
        lf_budget_check(lua);
}

void lf_budget_watch(lua_State *lua)
{
    lua_sethook(lua, on_instructions, LUA_MASKCOUNT, HOOK_INSTRUCTIONS);
}
