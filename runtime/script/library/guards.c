// A script's budget is checked between instructions. These are the places where Lua could run for
// long without one that counts: in some functions of its library, and in finalizers.
#include "script/budget.h"
#include "script/job.h"
#include "script/library.h"
#include "script/library/pattern.h"
#include "script/library/replace.h"
#include "script/tasks.h"

#define PROXIES "landfall.proxies"
#define PROXY "landfall.proxy"

static int call_if_affordable(lua_State *lua, bool is_affordable)
{
    lf_budget_check(lua);
    if (!is_affordable)
        return luaL_error(lua, "this call would take over %d steps", LF_SCRIPT_MAX_CALL_STEPS);
    return lf_library_call_original(lua);
}

// ---- Strings

// From the arguments (text, pattern), and one that says where to start unless its index is 0.
static lf_pattern_search_t check_search(lua_State *lua, int start_index, uint64_t matches)
{
    lf_pattern_search_t search = {.matches = matches};
    search.text = luaL_checklstring(lua, 1, &search.text_size);
    search.pattern = luaL_checklstring(lua, 2, &search.pattern_size);
    const lua_Integer start = start_index ? luaL_optinteger(lua, start_index, 1) : 1;
    const lua_Integer offset = start < 0 ? (lua_Integer)search.text_size + start : start - 1;
    search.start = (size_t)LF_MAX(offset, 0);
    return search;
}

static lf_pattern_search_t with_anchor(lf_pattern_search_t search)
{
    search.is_anchored = !search.is_plain && search.pattern[0] == '^';
    search.pattern += search.is_anchored;
    search.pattern_size -= search.is_anchored;
    return search;
}

static int run_search(lua_State *lua, lf_pattern_search_t search)
{
    return call_if_affordable(lua, lf_pattern_is_affordable(&search, LF_SCRIPT_MAX_CALL_STEPS));
}

static int string_find(lua_State *lua)
{
    lf_pattern_search_t search = check_search(lua, 3, 1);
    search.is_plain =
        lua_toboolean(lua, 4) || strcspn(search.pattern, "^$*+?.([%-") == search.pattern_size;
    return run_search(lua, with_anchor(search));
}

static int string_match(lua_State *lua)
{
    return run_search(lua, with_anchor(check_search(lua, 3, 1)));
}

static int string_gmatch(lua_State *lua)
{
    return run_search(lua, check_search(lua, 3, UINT64_MAX));
}

static int string_gsub(lua_State *lua)
{
    const lua_Integer matches = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    return run_search(lua, with_anchor(check_search(lua, 0, (uint64_t)matches)));
}

// The limit on memory stops any text but the empty one.
static int string_rep(lua_State *lua)
{
    return call_if_affordable(lua, luaL_checkinteger(lua, 2) <= LF_SCRIPT_MAX_CALL_STEPS);
}

// ---- Tables

static int table_move(lua_State *lua)
{
    const double count = (double)luaL_checkinteger(lua, 3) - (double)luaL_checkinteger(lua, 2);
    return call_if_affordable(lua, count <= LF_SCRIPT_MAX_CALL_STEPS);
}

static int is_less(lua_State *lua)
{
    lf_budget_check(lua);
    lua_pushboolean(lua, lua_compare(lua, 1, 2, LUA_OPLT));
    return 1;
}

static int table_sort(lua_State *lua)
{
    if (lua_isnoneornil(lua, 2)) {
        lua_settop(lua, 1);
        lua_pushcfunction(lua, is_less);
    }
    return lf_library_call_original(lua);
}

// ---- Finalizers
//
// Lua calls no hook during one. So a table with a __gc is not itself marked for finalization. A
// proxy is, which dies with the table, and runs the __gc in a thread of its own. That has a job of
// its own too, since the collector cannot wait for a command or a pipe.

static void resume_finalizer(void *thread)
{
    lua_resume(thread, lf_script_of(thread)->lua, 1, &(int){0});
}

static void end_finalizer(void *thread, const char *overrun)
{
    lf_script_t *script = lf_script_of(thread);
    lua_pushnil(script->lua);
    lua_rawsetp(script->lua, LUA_REGISTRYINDEX, thread);
    if (overrun && !script->is_closing)
        script->host.fail(script->host.context, overrun);
}

static int run_finalizer(lua_State *lua)
{
    enum {
        TABLE = 2
    };
    lua_rawgeti(lua, 1, 1);
    lua_getfield(lua, LUA_REGISTRYINDEX, PROXIES);
    lua_pushvalue(lua, TABLE);
    lua_pushnil(lua);
    lua_rawset(lua, -3);

    lua_State *thread = lua_newthread(lua);
    if (luaL_getmetafield(lua, TABLE, "__gc") == LUA_TNIL)
        return 0;
    lua_pushvalue(lua, TABLE);
    lua_xmove(lua, thread, 2);

    lf_script_t *script = lf_script_of(lua);
    if (script->is_closing && !lf_jobs_count(script, LF_JOB_FINALIZER)) {
        resume_finalizer(thread); // No other job is left to be held up.
    } else {
        lua_rawsetp(lua, LUA_REGISTRYINDEX, thread);
        lf_job_run(script, LF_JOB_FINALIZER, resume_finalizer, end_finalizer, thread);
    }
    return 0;
}

// A script that asks for a collection counts on its finalizers having run.
static int collect_garbage(lua_State *lua)
{
    lf_script_t *script = lf_script_of(lua);
    const size_t waiting = lf_jobs_count(script, LF_JOB_FINALIZER);
    const int results = lf_library_call_original(lua);
    if (!waiting)
        lf_job_await_finalizers(script);
    return results;
}

// For the table that is the first argument.
static void attach_proxy(lua_State *lua)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, PROXIES);
    lua_pushvalue(lua, 1);
    if (lua_rawget(lua, -2) != LUA_TNIL)
        return;
    lua_pushvalue(lua, 1);
    lua_createtable(lua, 1, 0);
    lua_pushvalue(lua, 1);
    lua_rawseti(lua, -2, 1);
    luaL_setmetatable(lua, PROXY);
    lua_rawset(lua, -4);
}

static int set_metatable(lua_State *lua)
{
    enum {
        TABLE = 1,
        METATABLE,
        KEY,
        FINALIZER
    };
    if (!lua_istable(lua, TABLE) || !lua_istable(lua, METATABLE) ||
        luaL_getmetafield(lua, TABLE, "__metatable") != LUA_TNIL)
        return lf_library_call_original(lua);
    lua_settop(lua, METATABLE);
    lua_pushliteral(lua, "__gc");
    lua_pushvalue(lua, KEY);
    if (lua_rawget(lua, METATABLE) == LUA_TNIL)
        return lf_library_call_original(lua);

    attach_proxy(lua);
    lua_pushvalue(lua, KEY);
    lua_pushnil(lua);
    lua_rawset(lua, METATABLE);
    lua_pushvalue(lua, METATABLE);
    lua_setmetatable(lua, TABLE);
    lua_settop(lua, FINALIZER);
    lua_rawset(lua, METATABLE);
    lua_settop(lua, TABLE);
    return 1;
}

static void prepare_proxies(lua_State *lua)
{
    luaL_newmetatable(lua, PROXY);
    lua_pushcfunction(lua, run_finalizer);
    lua_setfield(lua, -2, "__gc");

    luaL_newmetatable(lua, PROXIES); // It is its own metatable, which makes its keys weak.
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    luaL_setmetatable(lua, PROXIES);
    lua_pop(lua, 2);
}

// ---- What the runtime keeps for itself

// coroutine.running() gives a task's thread, which only the end of its wait may resume.
static int call_unless_task(lua_State *lua)
{
    if (lua_isthread(lua, 1) && lf_thread_task(lua_tothread(lua, 1)))
        return luaL_argerror(lua, 1, "the script did not create this coroutine");
    return lf_library_call_original(lua);
}

static int refuse_hook(lua_State *lua)
{
    return luaL_error(lua, "the hook is taken: it keeps a script within its limits");
}

void lf_library_guard(lua_State *lua)
{
    prepare_proxies(lua);
    lf_library_replace(lua, "string", "find", string_find);
    lf_library_replace(lua, "string", "match", string_match);
    lf_library_replace(lua, "string", "gmatch", string_gmatch);
    lf_library_replace(lua, "string", "gsub", string_gsub);
    lf_library_replace(lua, "string", "rep", string_rep);
    lf_library_replace(lua, "table", "move", table_move);
    lf_library_replace(lua, "table", "sort", table_sort);
    lf_library_replace(lua, "_G", "setmetatable", set_metatable);
    lf_library_replace(lua, "_G", "collectgarbage", collect_garbage);
    lf_library_replace(lua, "coroutine", "resume", call_unless_task);
    lf_library_replace(lua, "coroutine", "close", call_unless_task);
    lf_library_replace(lua, "debug", "sethook", refuse_hook);
}
