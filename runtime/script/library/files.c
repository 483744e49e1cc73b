// Lua's `io`, with a stream in the place of each file that could hold up the actor.
#include <errno.h>

#include "script/library.h"
#include "script/library/replace.h"
#include "script/library/stream.h"

#define OPENED "landfall.opened" // the ordinary files that the script has opened, as weak keys

// Besides the function that it replaces, each has these upvalues.
enum {
    ORIGINAL_INPUT = 2, // io.input
    ORIGINAL_LINES,     // file:lines
    UPVALUES = ORIGINAL_LINES,
};

static void take_turn_at(lua_State *lua, int index)
{
    lf_stream_t *stream = lf_stream_at(lua, index);
    if (stream)
        lf_stream_take_turn(lua, stream);
}

static void push_default_input(lua_State *lua)
{
    lua_pushvalue(lua, lua_upvalueindex(ORIGINAL_INPUT));
    lua_call(lua, 0, 1);
}

static int call_in_turn(lua_State *lua)
{
    take_turn_at(lua, 1);
    return lf_library_call_original(lua);
}

static int io_read(lua_State *lua)
{
    push_default_input(lua);
    take_turn_at(lua, -1);
    lua_pop(lua, 1);
    return lf_library_call_original(lua);
}

static int collect(lua_State *lua)
{
    lf_stream_t *stream = lf_stream_at(lua, 1);
    if (stream)
        stream->is_collected = true;
    return lf_library_call_original(lua);
}

// ---- Opening

static bool names_stream(lua_State *lua)
{
    return lua_type(lua, 1) == LUA_TSTRING && lf_stream_is_needed_for(lua_tostring(lua, 1));
}

// Puts it in the place of its name, the first argument.
static void open_named_stream(lua_State *lua, const char *mode)
{
    const char *path = lua_tostring(lua, 1);
    if (!lf_stream_open(lua, path, mode))
        luaL_error(lua, "cannot open file '%s' (%s)", path, strerror(errno));
    lua_replace(lua, 1);
}

// Its result is a file, or else why not.
static int call_and_note_file(lua_State *lua)
{
    const int results = lf_library_call_original(lua);
    if (results == 1 && !lf_stream_at(lua, -1)) {
        lua_getfield(lua, LUA_REGISTRYINDEX, OPENED);
        lua_pushvalue(lua, -2);
        lua_pushboolean(lua, true);
        lua_rawset(lua, -3);
        lua_pop(lua, 1);
    }
    return results;
}

static bool is_open_mode(const char *mode)
{
    if (!mode[0] || !strchr("rwa", mode[0]))
        return false;
    const char *rest = mode + 1 + (mode[1] == '+');
    return rest[strspn(rest, "b")] == '\0';
}

static int io_open(lua_State *lua)
{
    const char *path = luaL_checkstring(lua, 1), *mode = luaL_optstring(lua, 2, "r");
    if (!is_open_mode(mode) || !names_stream(lua))
        return call_and_note_file(lua);
    return lf_stream_open(lua, path, mode) ? 1 : luaL_fileresult(lua, false, path);
}

static int io_input(lua_State *lua)
{
    if (names_stream(lua))
        open_named_stream(lua, "r");
    return lf_library_call_original(lua);
}

static int io_output(lua_State *lua)
{
    if (names_stream(lua))
        open_named_stream(lua, "w");
    return call_and_note_file(lua);
}

// Lua's own io.popen() flushes every file of the process. These are the script's.
static void flush_opened_files(lua_State *lua)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, OPENED);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        const luaL_Stream *file = lua_touserdata(lua, -2);
        if (file->closef && file->f != stdout && file->f != stderr)
            fflush(file->f);
    }
    lua_pop(lua, 1);
}

static int io_popen(lua_State *lua)
{
    const char *command = luaL_checkstring(lua, 1), *mode = luaL_optstring(lua, 2, "r");
    luaL_argcheck(lua, strcmp(mode, "r") == 0 || strcmp(mode, "w") == 0, 2, "invalid mode");
    lf_subprocess_prepare(lua);
    flush_opened_files(lua);
    return lf_stream_run(lua, command, mode) ? 1 : luaL_fileresult(lua, false, command);
}

// ---- Lines

static int next_line(lua_State *lua)
{
    enum {
        ITERATOR = 1,
        STREAM,
        CLOSES,
    };
    take_turn_at(lua, lua_upvalueindex(STREAM));
    lua_settop(lua, 0);
    lua_pushvalue(lua, lua_upvalueindex(ITERATOR));
    lua_call(lua, 0, LUA_MULTRET);
    if (lua_gettop(lua) || !lua_toboolean(lua, lua_upvalueindex(CLOSES)))
        return lua_gettop(lua);
    lua_getfield(lua, lua_upvalueindex(STREAM), "close");
    lua_pushvalue(lua, lua_upvalueindex(STREAM));
    lua_call(lua, 1, 0);
    return 0;
}

// For the file that is the first argument, and the formats after it.
static int push_lines(lua_State *lua, bool closes)
{
    lua_tocfunction(lua, lua_upvalueindex(ORIGINAL_LINES))(lua);
    if (lf_stream_at(lua, 1)) {
        lua_pushvalue(lua, 1);
        lua_pushboolean(lua, closes);
        lua_pushcclosure(lua, next_line, 3);
    }
    return 1;
}

static int file_lines(lua_State *lua)
{
    return push_lines(lua, false);
}

static int io_lines(lua_State *lua)
{
    if (lua_isnoneornil(lua, 1)) {
        lua_settop(lua, LF_MAX(lua_gettop(lua), 1));
        push_default_input(lua);
        lua_replace(lua, 1);
        return push_lines(lua, false);
    }
    if (!names_stream(lua))
        return lf_library_call_original(lua);
    open_named_stream(lua, "r");
    push_lines(lua, true);
    lua_pushnil(lua);
    lua_pushnil(lua);
    lua_pushvalue(lua, 1); // A loop that ends early closes it.
    return 4;
}

// ---- Putting them in place

static int refuse_prompt(lua_State *lua)
{
    return luaL_error(lua, "this would stop every client; use --console and /lua");
}

// The upvalues that all share are on top of the stack.
static void replace_all(lua_State *lua, int table, const luaL_Reg *replacements)
{
    for (const luaL_Reg *row = replacements; row->name; row++) {
        lua_getfield(lua, table, row->name);
        for (int i = 1; i < UPVALUES; i++)
            lua_pushvalue(lua, -UPVALUES);
        lua_pushcclosure(lua, row->func, UPVALUES);
        lua_setfield(lua, table, row->name);
    }
}

void lf_library_replace_files(lua_State *lua)
{
    static const luaL_Reg functions[] = {
        {"open", io_open}, {"input", io_input}, {"output", io_output}, {"popen", io_popen},
        {"read", io_read}, {"lines", io_lines}, {NULL, NULL}};
    static const luaL_Reg methods[] = {{"read", call_in_turn},    {"seek", call_in_turn},
                                       {"flush", call_in_turn},   {"lines", file_lines},
                                       {"setvbuf", call_in_turn}, {NULL, NULL}};
    static const luaL_Reg metamethods[] = {{"__gc", collect}, {NULL, NULL}};

    const int top = lua_gettop(lua), io = top + 1, metatable = top + 2, index = top + 3;
    lua_getglobal(lua, "io");
    luaL_getmetatable(lua, LUA_FILEHANDLE);
    lua_getfield(lua, metatable, "__index");
    lf_stream_prepare(lua);
    if (lf_stream_push_standard_input(lua)) {
        lua_setfield(lua, io, "stdin");
        lua_getfield(lua, io, "input");
        lua_getfield(lua, io, "stdin");
        lua_call(lua, 1, 0);
    }
    lua_getfield(lua, io, "input");
    lua_getfield(lua, index, "lines");
    replace_all(lua, io, functions);
    replace_all(lua, index, methods);
    replace_all(lua, metatable, metamethods);

    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_setfield(lua, LUA_REGISTRYINDEX, OPENED);
    lua_settop(lua, top);
    lf_library_replace(lua, "debug", "debug", refuse_prompt);
}
