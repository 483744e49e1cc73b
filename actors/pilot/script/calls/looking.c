// Where the player is, and what is around it.
#include "geom/loc.h"
#include "pilot/script/calls.h"
#include "pilot/script/values.h"

static int position(lua_State *lua)
{
    return lf_push_position(lua, &lf_check_player(lua)->pose.position);
}

// The player's, unless the argument is given.
static lf_position_t opt_place(lua_State *lua, int index)
{
    return lua_isnoneornil(lua, index) ? lf_check_player(lua)->pose.position
                                       : lf_check_place(lua, index);
}

static int loc(lua_State *lua)
{
    const lf_position_t place = opt_place(lua, 1);
    lua_pushstring(lua, lf_loc_format(&place).text);
    return 1;
}

static int distance(lua_State *lua)
{
    const lf_position_t to = lf_check_place(lua, 1);
    const lf_position_t from = opt_place(lua, 2);
    lua_pushnumber(lua, lf_position_distance(&from, &to));
    return 1;
}

typedef struct sighting {
    const lf_scene_object_t *object;
    float metres;
} sighting_t;

static int nearer_first(const void *left, const void *right)
{
    const sighting_t *a = left;
    const sighting_t *b = right;
    if (a->metres != b->metres)
        return a->metres < b->metres ? -1 : 1;
    return a->object->id < b->object->id ? -1 : 1;
}

// The placed objects but the player, nearest first, in memory that Lua collects.
static sighting_t *look_around(lua_State *lua, size_t *count)
{
    const lf_scene_t *scene = &lf_bot_of(lua)->scene;
    const lf_scene_object_t *player = lf_check_player(lua);
    sighting_t *seen = lua_newuserdatauv(lua, scene->objects.count * sizeof *seen, 0);
    *count = 0;
    LF_MAP_EACH (const lf_scene_object_t, object, &scene->objects) {
        if (object->shown && object != player)
            seen[(*count)++] = (sighting_t){
                object, lf_position_distance(&player->pose.position, &object->pose.position)};
    }
    qsort(seen, *count, sizeof *seen, nearer_first);
    return seen;
}

static int objects(lua_State *lua)
{
    size_t count;
    const sighting_t *seen = look_around(lua, &count);
    lua_createtable(lua, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        lf_push_object(lua, seen[i].object);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int find(lua_State *lua)
{
    const char *name = luaL_checkstring(lua, 1);
    size_t count;
    const sighting_t *seen = look_around(lua, &count);
    for (size_t i = 0; i < count; i++) {
        if (strcasecmp(seen[i].object->name, name) == 0)
            return lf_push_object(lua, seen[i].object);
    }
    lua_pushnil(lua);
    return 1;
}

void lf_calls_add_looking(lua_State *lua)
{
    static const luaL_Reg calls[] = {
        {"position", position}, {"loc", loc},   {"distance", distance},
        {"objects", objects},   {"find", find}, {NULL, NULL},
    };
    luaL_setfuncs(lua, calls, 0);
}
