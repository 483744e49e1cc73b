// Deeds. Each call returns the server's verdict.
#include "pilot/deeds.h"
#include "pilot/script/calls.h"
#include "pilot/script/values.h"
#include "pilot/spells.h"

static uint32_t opt_target(lua_State *lua, int index)
{
    return lua_isnoneornil(lua, index) ? 0 : lf_check_thing(lua, index, false);
}

static uint32_t check_count(lua_State *lua, int index, lua_Integer most)
{
    const lua_Integer count = luaL_checkinteger(lua, index);
    if (count < 1 || count > most)
        luaL_argerror(lua, index, lua_pushfstring(lua, "not from 1 to %I", most));
    return (uint32_t)count;
}

static int perform(lua_State *lua, lf_deed_t deed)
{
    deed.verdict = lf_task_judge;
    deed.context = lf_task_calling(lua);
    lf_deed_begin(lf_bot_of(lua), &deed);
    return lf_task_wait(deed.context, LF_WAIT_DEED, 0, LF_NEVER);
}

static int use(lua_State *lua)
{
    const uint32_t target = opt_target(lua, 2);
    return perform(
        lua, (lf_deed_t){LF_DEED_USE, .object = lf_check_thing(lua, 1, target), .target = target});
}

static int cast(lua_State *lua)
{
    const bool untargeted = lua_isboolean(lua, 2) && !lua_toboolean(lua, 2);
    lf_deed_t deed = {.kind = LF_DEED_CAST};
    if (lua_type(lua, 1) == LUA_TSTRING && !lua_isnumber(lua, 1))
        lf_spells_set_name(&deed, lua_tostring(lua, 1));
    else
        deed.spell = check_count(lua, 1, UINT16_MAX);
    deed.target = untargeted ? LF_DEED_UNTARGETED : opt_target(lua, 2);
    return perform(lua, deed);
}

static int wield(lua_State *lua)
{
    return perform(lua, (lf_deed_t){LF_DEED_WIELD, .object = lf_check_thing(lua, 1, true)});
}

static int unwield(lua_State *lua)
{
    const lf_bot_t *bot = lf_bot_of(lua);
    const uint32_t item = lf_check_thing(lua, 1, true);
    const bool own = lf_inventory_find(&bot->model.inventory, item);
    return perform(lua, (lf_deed_t){LF_DEED_PICK_UP, .object = own ? item : LF_DEED_NOT_FOUND});
}

static int pick_up(lua_State *lua)
{
    return perform(lua, (lf_deed_t){LF_DEED_PICK_UP, .object = lf_check_thing(lua, 1, false)});
}

static int drop(lua_State *lua)
{
    return perform(lua, (lf_deed_t){LF_DEED_DROP, .object = lf_check_thing(lua, 1, true)});
}

static int give(lua_State *lua)
{
    const uint32_t item = lf_check_thing(lua, 1, true);
    const uint32_t target = lf_check_thing(lua, 2, false);
    const uint32_t amount = lua_isnoneornil(lua, 3) ? 0 : check_count(lua, 3, INT32_MAX);
    return perform(lua,
                   (lf_deed_t){LF_DEED_GIVE, .object = item, .target = target, .amount = amount});
}

static int combat_mode(lua_State *lua)
{
    static const char *const names[] = {"peace", "melee", "missile", "magic", NULL};
    const int bit = luaL_checkoption(lua, 1, NULL, names);
    return perform(lua, (lf_deed_t){LF_DEED_CHANGE_MODE, .combat_mode = LF_COMBAT_PEACE << bit});
}

void lf_calls_add_acting(lua_State *lua)
{
    static const luaL_Reg calls[] = {
        {"use", use},         {"cast", cast}, {"wield", wield}, {"unwield", unwield},
        {"pick_up", pick_up}, {"drop", drop}, {"give", give},   {"combat_mode", combat_mode},
        {NULL, NULL},
    };
    luaL_setfuncs(lua, calls, 0);
}
