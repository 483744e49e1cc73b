// Positions, objects, events and verdicts as scripts see them.
#pragma once

#include "geom/loc.h"
#include "pilot/script/tasks.h"

#define LF_SCRIPT_MAX_DEGREES 1e6

// These set a field of the table on top of the stack. NULL leaves it nil.
void lf_set_number(lua_State *lua, const char *key, double value);
void lf_set_integer(lua_State *lua, const char *key, uint32_t value);
void lf_set_text(lua_State *lua, const char *key, const char *text);

// Each gives the number of values that it has pushed.
int lf_push_position(lua_State *lua, const lf_position_t *position);
int lf_push_object(lua_State *lua, const lf_scene_object_t *object);
int lf_push_event(lua_State *lua, const lf_event_t *event);

// True for NULL; otherwise false and the text.
int lf_push_verdict(lua_State *lua, const char *failure);

// The id in an argument that is an object, an id, or the name of something in sight; or 0.
uint32_t lf_opt_object(lua_State *lua, int index);

// The id in an argument that is an object, an id or a name. Raises a Lua error for anything else.
// `own_first` prefers what the player carries to what is in sight.
uint32_t lf_check_thing(lua_State *lua, int index, bool own_first);

// A position, an object as lf_opt_object() takes it, or /loc or map-coordinate text. Likewise.
lf_loc_t lf_check_place(lua_State *lua, int index);

// A finite number in a range. Likewise.
double lf_check_number(lua_State *lua, int index, double least, double most);

// A script runs only once the player has been placed, but the server can replace the player.
const lf_scene_object_t *lf_check_player(lua_State *lua);
