// Each call's upvalue says whether it is of bot.store.shared.
#include "pilot/features/scripting/storing.h"

#include <errno.h>
#include <poll.h>

#include "pilot/events.h"
#include "pilot/features/scripting/plain.h"
#include "pilot/features/scripting/values.h"
#include "pilot/store_names.h"
#include "pilot/value_bytes.h"
#include "script/budget.h"
#include "script/job.h"
#include "store/store.h"

#define ACCESS "landfall.store"

// It is in Lua's memory, since the job may be dropped while it waits.
typedef struct access {
    lf_store_request_t *request;
    lf_arena_t arena;
    lf_error_t error;
} access_t;

// Under its address the registry has the character's name, for finalizers that outlast the client.
static const char last_name;

static int release(lua_State *lua)
{
    access_t *access = luaL_checkudata(lua, 1, ACCESS);
    lf_store_request_free(access->request);
    lf_arena_free(&access->arena);
    *access = (access_t){0};
    return 0;
}

// ---- Whose it is

static const char *push_owner(lua_State *lua)
{
    const lf_bot_t *bot = lf_bot_of(lua);
    if (!lf_script_of(lua)->lingers && (bot->wants_list || lf_store_character_of(bot))) {
        lua_pushstring(lua, lf_store_character_of(bot));
        lua_rawsetp(lua, LUA_REGISTRYINDEX, &last_name);
    }
    if (lua_toboolean(lua, lua_upvalueindex(1)))
        lua_pushliteral(lua, "");
    else
        lua_rawgetp(lua, LUA_REGISTRYINDEX, &last_name);
    return lua_tostring(lua, -1);
}

// ---- Asking

static const char *check_key(lua_State *lua, bool may_be_empty)
{
    size_t length = 0;
    const char *key =
        may_be_empty ? luaL_optlstring(lua, 1, "", &length) : luaL_checklstring(lua, 1, &length);
    luaL_argcheck(lua, strlen(key) == length, 1, "string contains zeros");
    luaL_argcheck(lua, length || may_be_empty, 1, "the key is empty");
    if (length > LF_STORE_MAX_KEY_BYTES)
        luaL_argerror(lua, 1, lua_pushfstring(lua, "over %d bytes", LF_STORE_MAX_KEY_BYTES));
    return key;
}

// It is released as the call ends. Without a request, its error says why.
static access_t *push_access(lua_State *lua, const char *key)
{
    lf_budget_check(lua);
    const char *owner = push_owner(lua);
    access_t *access = lua_newuserdatauv(lua, sizeof *access, 0);
    *access = (access_t){0};
    luaL_setmetatable(lua, ACCESS);
    lua_toclose(lua, -1);
    if (!lf_bot_of(lua)->pilot->config.store)
        lf_error_set(&access->error, "there is no store: set HOME, or give --store");
    else if (!owner)
        lf_error_set(&access->error, LF_WHY_NO_CHARACTER);
    else
        access->request = lf_store_request_for(lf_bot_of(lua), owner, key);
    return access;
}

static lf_status_t submit_and_wait(lf_script_t *script, lf_store_t *store, access_t *access)
{
    const int bell = lf_store_submit(store, access->request);
    if (bell < 0)
        return lf_fail(&access->error, LF_SYSTEM, "cannot use the store: %s", strerror(errno));
    while (!lf_store_take_answer(access->request)) {
        if (!lf_job_await(script, NULL, bell, POLLIN))
            return lf_fail(&access->error, LF_SYSTEM,
                           "the store could not be waited for, so the outcome is unknown");
    }
    return LF_OK;
}

static bool ask(lua_State *lua, access_t *access, lf_store_operation_t operation)
{
    lf_script_t *script = lf_script_of(lua);
    lf_store_t *store = lf_bot_of(lua)->pilot->config.store;
    lf_store_request_t *request = access->request;
    if (!request)
        return false;
    if (!lf_job_may_wait(script))
        return lf_fail(&access->error, false, "%s",
                       errno == EAGAIN ? "too many calls are waiting at once"
                                       : "the script is being ended");
    request->operation = operation;
    if (script->host.simulated) {
        lf_store_answer(store, request);
        lf_job_let_time_pass(script); // Handlers get their turns, as they do in a live run.
    } else if (submit_and_wait(script, store, access) != LF_OK) {
        return false;
    }
    access->error = request->error;
    return request->status == LF_OK;
}

// ---- Values

static bool put_value(access_t *access, lf_value_t value)
{
    if (!access->request)
        return false;
    lf_writer_t *bytes = &access->request->value;
    bytes->size = 0;
    return value.type == LF_VALUE_NULL || lf_value_write(bytes, value, LF_STORE_MAX_VALUE_BYTES) ||
           lf_fail(&access->error, false, "a stored value can have at most %d bytes",
                   LF_STORE_MAX_VALUE_BYTES);
}

static bool push_found(lua_State *lua, access_t *access)
{
    lf_reader_t reader = lf_reader(access->request->found.bytes, access->request->found.size);
    const lf_value_t value = reader.size ? lf_value_read(&reader, &access->arena) : LF_NULL;
    if (reader.failed || lf_reader_left(&reader))
        return lf_fail(&access->error, false, "the stored value is damaged");
    lf_push_value(lua, value);
    lf_arena_free(&access->arena);
    return true;
}

// ---- The calls

// Nil would read as "nothing is stored", and the script would write over what is.
static int fail_to_read(lua_State *lua, const access_t *access, const char *key)
{
    return luaL_error(lua, "cannot read '%s': %s", key, access->error.text);
}

// Few scripts look at the verdict, so it is a warning too.
static int fail_to_write(lua_State *lua, const access_t *access, const char *key)
{
    const lf_script_host_t *host = &lf_script_of(lua)->host;
    host->print(host->context, LF_SCRIPT_STDERR,
                lua_pushfstring(lua, "'%s' was not stored: %s", key, access->error.text));
    return lf_push_verdict(lua, access->error.text);
}

static int get(lua_State *lua)
{
    const char *key = check_key(lua, false);
    access_t *access = push_access(lua, key);
    return ask(lua, access, LF_STORE_GET) && push_found(lua, access)
               ? 1
               : fail_to_read(lua, access, key);
}

static int set(lua_State *lua)
{
    const char *key = check_key(lua, false);
    luaL_checkany(lua, 2);
    access_t *access = push_access(lua, key);
    return put_value(access, lf_check_plain(lua, 2)) && ask(lua, access, LF_STORE_SET)
               ? lf_push_verdict(lua, NULL)
               : fail_to_write(lua, access, key);
}

// No lock is held while the script's function runs, so a slow one holds up no other process. It is
// run again if another writer came between.
static int update(lua_State *lua)
{
    const char *key = check_key(lua, false);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_settop(lua, 3); // for the new value
    access_t *access = push_access(lua, key);
    const int top = lua_gettop(lua);
    if (!ask(lua, access, LF_STORE_GET))
        return fail_to_write(lua, access, key);
    do {
        lua_settop(lua, top);
        lua_pushvalue(lua, 2);
        if (!push_found(lua, access))
            return fail_to_write(lua, access, key);
        lua_call(lua, 1, LUA_MULTRET);
        // One that changes its table and forgets to return it must not delete it.
        luaL_argcheck(lua, lua_gettop(lua) > top, 2, "it returned nothing; return nil to delete");
        lua_settop(lua, top + 1);
        lua_replace(lua, 3);
        if (!put_value(access, lf_check_plain(lua, 3)) || !ask(lua, access, LF_STORE_REPLACE))
            return fail_to_write(lua, access, key);
    } while (access->request->is_outdated);
    lua_pushboolean(lua, true);
    lua_pushvalue(lua, 3);
    return 2;
}

static int keys(lua_State *lua)
{
    const char *prefix = check_key(lua, true);
    access_t *access = push_access(lua, prefix);
    if (!ask(lua, access, LF_STORE_KEYS))
        return luaL_error(lua, "cannot list the keys: %s", access->error.text);
    const lf_writer_t *found = &access->request->found;
    lua_newtable(lua);
    for (size_t at = 0, count = 0; at < found->size;) {
        at += strlen(lua_pushstring(lua, (const char *)found->bytes + at)) + 1;
        lua_rawseti(lua, -2, (lua_Integer)++count);
    }
    return 1;
}

static void push_calls(lua_State *lua, bool is_shared)
{
    static const luaL_Reg calls[] = {
        {"get", get}, {"set", set}, {"update", update}, {"keys", keys}, {NULL, NULL}};
    luaL_newlibtable(lua, calls);
    lua_pushboolean(lua, is_shared);
    luaL_setfuncs(lua, calls, 1);
}

void lf_storing_add_calls(lua_State *lua)
{
    static const luaL_Reg endings[] = {{"__gc", release}, {"__close", release}, {NULL, NULL}};
    luaL_newmetatable(lua, ACCESS);
    luaL_setfuncs(lua, endings, 0);
    lua_pop(lua, 1);
    push_calls(lua, false);
    push_calls(lua, true);
    lua_setfield(lua, -2, "shared");
    lua_setfield(lua, -2, "store");
}
