// Talking, and doing things to objects.
#include "pilot/script/calls.h"
#include "pilot/script/values.h"

// ACE gives a walk to the object 15 s. It answers no use that it gets in portal space.
#define USE_LIMIT_NS (30 * LF_SECOND)

static const char *check_chat(lua_State *lua, int index)
{
    size_t size;
    const char *text = luaL_checklstring(lua, index, &size);
    if (size > LF_SCRIPT_MAX_CHAT_BYTES)
        luaL_argerror(lua, index, lua_pushfstring(lua, "over %d bytes", LF_SCRIPT_MAX_CHAT_BYTES));
    return text;
}

static int say(lua_State *lua)
{
    lf_bot_act(lf_bot_of(lua), &(lf_msg_t){.type = LF_MSG_TALK, .text = {check_chat(lua, 1)}},
               false);
    return 0;
}

static int tell(lua_State *lua)
{
    const lf_msg_t message = {
        .type = LF_MSG_TELL,
        .tell = {.target_name = check_chat(lua, 1), .text = check_chat(lua, 2)}};
    lf_bot_act(lf_bot_of(lua), &message, false);
    return 0;
}

static int use(lua_State *lua)
{
    const lf_msg_t message = {.type = LF_MSG_USE, .use = {.target = lf_check_object_id(lua, 1)}};
    lf_task_t *task = lf_task_calling(lua);
    if (!lf_scene_find(&lf_bot_of(lua)->scene, message.use.target))
        return lf_push_verdict(lua, "there is no such object");
    lf_bot_steer(lf_bot_of(lua), (Lf__Steer){.kind = LF__STEER__KIND__HALT});
    lf_bot_act(lf_bot_of(lua), &message, true);
    return lf_task_wait(task, LF_WAIT_USE, 0, USE_LIMIT_NS);
}

void lf_calls_add_acting(lua_State *lua)
{
    static const luaL_Reg calls[] = {
        {"say", say},
        {"tell", tell},
        {"use", use},
        {NULL, NULL},
    };
    luaL_setfuncs(lua, calls, 0);
}
