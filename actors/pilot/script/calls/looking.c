// Where the player is, and what is around it.
#include "geom/loc.h"
#include "model/nearby.h"
#include "pilot/script/calls.h"
#include "pilot/script/values.h"

static int position(lua_State *lua)
{
    return lf_push_position(lua, &lf_check_player(lua)->pose.position);
}

// The player's, unless the argument is given.
static lf_loc_t opt_place(lua_State *lua, int index)
{
    if (lua_isnoneornil(lua, index))
        return (lf_loc_t){.position = lf_check_player(lua)->pose.position, .has_height = true};
    return lf_check_place(lua, index);
}

static int loc(lua_State *lua)
{
    const lf_loc_t place = opt_place(lua, 1);
    lua_pushstring(lua, lf_loc_format(&place.position).text);
    return 1;
}

static int distance(lua_State *lua)
{
    const lf_loc_t to = lf_check_place(lua, 1), from = opt_place(lua, 2);
    lua_pushnumber(lua, from.has_height && to.has_height
                            ? lf_position_distance(&from.position, &to.position)
                            : lf_level_distance(&from.position, &to.position));
    return 1;
}

static int objects(lua_State *lua)
{
    const lf_scene_t *scene = &lf_bot_of(lua)->scene;
    lf_nearby_t *seen = lua_newuserdatauv(lua, scene->objects.count * sizeof *seen, 0);
    const size_t count = lf_nearby_list(&lf_bot_of(lua)->model, seen);
    lua_createtable(lua, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        lf_push_object(lua, seen[i].object);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int find(lua_State *lua)
{
    const lf_scene_object_t *object =
        lf_nearby_named(&lf_bot_of(lua)->model, luaL_checkstring(lua, 1));
    if (object)
        return lf_push_object(lua, object);
    lua_pushnil(lua);
    return 1;
}

static int status(lua_State *lua)
{
    lua_pushstring(lua, lf_bot_status(lf_bot_of(lua)).text);
    return 1;
}

void lf_calls_add_looking(lua_State *lua)
{
    static const luaL_Reg calls[] = {
        {"position", position}, {"loc", loc},       {"distance", distance}, {"objects", objects},
        {"find", find},         {"status", status}, {NULL, NULL},
    };
    luaL_setfuncs(lua, calls, 0);
}
