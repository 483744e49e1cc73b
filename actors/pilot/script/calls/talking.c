// Chat, and the commands that a user could type.
#include "pilot/chat.h"
#include "pilot/commands.h"
#include "pilot/script/calls.h"
#include "pilot/script/values.h"

// Too long a line is no error, since it may well hold what a stranger has said.
static const char *objection(const char *text)
{
    return strlen(text) > LF_CHAT_MAX_BYTES ? "the line is too long" : NULL;
}

static int say(lua_State *lua)
{
    const char *text = luaL_checkstring(lua, 1), *name = luaL_optstring(lua, 2, NULL);
    const uint32_t channel = name ? lf_chat_channel(name) : 0;
    luaL_argcheck(lua, channel || !name, 2, "no such channel");
    if (!objection(text))
        lf_chat_say(lf_bot_of(lua), channel, text);
    return lf_push_verdict(lua, objection(text));
}

static int tell(lua_State *lua)
{
    const char *text = luaL_checkstring(lua, 2);
    const bool is_name = lua_type(lua, 1) == LUA_TSTRING;
    const uint32_t id = is_name ? 0 : lf_opt_object(lua, 1);
    const bool has_name = lua_istable(lua, 1) && lua_getfield(lua, 1, "name") == LUA_TSTRING;
    const char *name = is_name || has_name ? lua_tostring(lua, is_name ? 1 : -1) : NULL;
    luaL_argexpected(lua, id || name, 1, "name, id, object or tell");

    const char *failure = name && objection(name) ? objection(name) : objection(text);
    if (!failure)
        lf_chat_tell(lf_bot_of(lua), id, name, text);
    return lf_push_verdict(lua, failure);
}

static int command(lua_State *lua)
{
    const char *line = luaL_checkstring(lua, 1);
    if (!objection(line))
        lf_commands_enter(lf_bot_of(lua), line, LF_TYPIST_DATA);
    return lf_push_verdict(lua, objection(line));
}

void lf_calls_add_talking(lua_State *lua)
{
    static const luaL_Reg calls[] = {
        {"say", say},
        {"tell", tell},
        {"command", command},
        {NULL, NULL},
    };
    luaL_setfuncs(lua, calls, 0);
}
