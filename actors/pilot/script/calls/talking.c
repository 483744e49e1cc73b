// Chat, and the commands that a user could type.
#include "pilot/chat.h"
#include "pilot/commands.h"
#include "pilot/script/calls.h"
#include "pilot/script/values.h"

static const char *check_chat(lua_State *lua, int index)
{
    size_t size;
    const char *text = luaL_checklstring(lua, index, &size);
    if (size > LF_CHAT_MAX_BYTES)
        luaL_argerror(lua, index, lua_pushfstring(lua, "over %d bytes", LF_CHAT_MAX_BYTES));
    return text;
}

static int say(lua_State *lua)
{
    const char *name = luaL_optstring(lua, 2, NULL);
    const uint32_t channel = name ? lf_chat_channel(name) : 0;
    luaL_argcheck(lua, channel || !name, 2, "no such channel");
    lf_chat_say(lf_bot_of(lua), channel, check_chat(lua, 1));
    return 0;
}

static int tell(lua_State *lua)
{
    if (lua_istable(lua, 1)) {
        lua_getfield(lua, 1, "name");
        lua_replace(lua, 1);
    }
    lf_chat_tell(lf_bot_of(lua), check_chat(lua, 1), check_chat(lua, 2));
    return 0;
}

// The line may well hold what someone has said.
static int command(lua_State *lua)
{
    lf_commands_enter(lf_bot_of(lua), check_chat(lua, 1), LF_TYPIST_DATA);
    return 0;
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
