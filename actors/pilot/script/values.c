#include "pilot/script/values.h"

#include "model/nearby.h"
#include "pilot/deeds.h"

void lf_set_number(lua_State *lua, const char *key, double value)
{
    lua_pushnumber(lua, value);
    lua_setfield(lua, -2, key);
}

void lf_set_integer(lua_State *lua, const char *key, uint32_t value)
{
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, key);
}

void lf_set_text(lua_State *lua, const char *key, const char *text)
{
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

int lf_push_position(lua_State *lua, const lf_position_t *position)
{
    lua_createtable(lua, 0, 5);
    lf_set_integer(lua, "cell", position->cell);
    lf_set_number(lua, "x", position->origin.x);
    lf_set_number(lua, "y", position->origin.y);
    lf_set_number(lua, "z", position->origin.z);
    lf_set_number(lua, "heading", lf_quat_heading(position->rotation));
    return 1;
}

int lf_push_object(lua_State *lua, const lf_scene_object_t *object)
{
    const lf_game_object_t *known = lf_game_model_find(&lf_bot_of(lua)->model, object->id);
    lua_createtable(lua, 0, 4);
    lf_set_integer(lua, "id", object->id);
    lf_set_text(lua, "name", known->name);
    lf_set_text(lua, "kind", lf_object_kind_name(known->kind));
    lf_push_position(lua, &object->pose.position);
    lua_setfield(lua, -2, "position");
    return 1;
}

int lf_push_event(lua_State *lua, const lf_event_t *event)
{
    if (event->object)
        return lf_push_object(lua, event->object);
    if (event->position)
        return lf_push_position(lua, event->position);
    lua_createtable(lua, 0, 3);
    lf_set_text(lua, "text", event->text);
    lf_set_text(lua, "name", event->name);
    lf_set_text(lua, "kind", lf_event_voice(event));
    lf_set_text(lua, "channel", event->channel);
    if (event->sender)
        lf_set_integer(lua, "id", event->sender);
    return 1;
}

int lf_push_verdict(lua_State *lua, const char *failure)
{
    lua_pushboolean(lua, !failure);
    if (!failure)
        return 1;
    lua_pushstring(lua, failure);
    return 2;
}

double lf_check_number(lua_State *lua, int index, double least, double most)
{
    const double number = luaL_checknumber(lua, index);
    if (!(number >= least && number <= most))
        luaL_argerror(lua, index, lua_pushfstring(lua, "not from %f to %f", least, most));
    return number;
}

const lf_scene_object_t *lf_check_player(lua_State *lua)
{
    const lf_scene_object_t *player = lf_scene_player(&lf_bot_of(lua)->scene);
    if (!player)
        luaL_error(lua, "the player is not in the world");
    return player;
}

// False if the table has no number under that key.
static bool get_number(lua_State *lua, int table, const char *key, double *number)
{
    const bool found = lua_getfield(lua, table, key) == LUA_TNUMBER;
    *number = lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    return found;
}

static bool is_id(double number)
{
    return number >= 1 && number <= UINT32_MAX;
}

uint32_t lf_opt_object(lua_State *lua, int index)
{
    if (lua_type(lua, index) == LUA_TSTRING) {
        const lf_scene_object_t *object =
            lf_nearby_named(&lf_bot_of(lua)->model, lua_tostring(lua, index));
        return object ? object->id : 0;
    }
    double id = lua_tonumber(lua, index);
    if (lua_istable(lua, index))
        get_number(lua, index, "id", &id);
    return is_id(id) ? (uint32_t)id : 0;
}

uint32_t lf_check_thing(lua_State *lua, int index, bool own_first)
{
    if (lua_type(lua, index) == LUA_TSTRING)
        return lf_deed_object_named(lf_bot_of(lua), lua_tostring(lua, index), own_first);
    const uint32_t id = lf_opt_object(lua, index);
    if (!id)
        luaL_typeerror(lua, index, "object");
    return id;
}

static bool get_position(lua_State *lua, int table, lf_position_t *position)
{
    double cell, x, y, z, heading;
    get_number(lua, table, "heading", &heading);
    get_number(lua, table, "z", &z);
    if (!get_number(lua, table, "cell", &cell) || !get_number(lua, table, "x", &x) ||
        !get_number(lua, table, "y", &y) || !is_id(cell) ||
        !(fabs(x) + fabs(y) + fabs(z) <= LF_LOC_MAX_METRES) ||
        !(fabs(heading) <= LF_SCRIPT_MAX_DEGREES))
        return false;
    *position = (lf_position_t){
        (uint32_t)cell, {(float)x, (float)y, (float)z}, lf_quat_from_heading((float)heading)};
    return lf_cell_is_indoors(position->cell) ? lf_position_is_valid(position)
                                              : lf_position_normalize(position);
}

// Where it is now, or else where the script last saw it.
static bool get_object_position(lua_State *lua, int index, lf_position_t *position)
{
    const uint32_t id = lf_opt_object(lua, index);
    if (!id)
        return false;
    const lf_scene_object_t *object = lf_scene_find(&lf_bot_of(lua)->scene, id);
    if (object && object->shown) {
        *position = object->pose.position;
        return true;
    }
    if (!lua_istable(lua, index))
        return false;
    const bool found = lua_getfield(lua, index, "position") == LUA_TTABLE &&
                       get_position(lua, lua_gettop(lua), position);
    lua_pop(lua, 1);
    return found;
}

lf_loc_t lf_check_place(lua_State *lua, int index)
{
    lf_loc_t loc = {.has_height = true};
    double z;
    lf_error_t error;
    if (lua_type(lua, index) == LUA_TSTRING) {
        if (lf_nearby_place(&lf_bot_of(lua)->model, lua_tostring(lua, index), &loc, &error) !=
            LF_OK)
            luaL_argerror(lua, index, error.text);
    } else if (lua_istable(lua, index) && get_position(lua, index, &loc.position)) {
        loc.has_height = get_number(lua, index, "z", &z);
    } else if (!get_object_position(lua, index, &loc.position)) {
        luaL_argerror(lua, index, "not a valid position, an object in sight, or text");
    }
    return loc;
}
