#include "script/library/output.h"

#include "script/library/replace.h"
#include "script/library/stream.h"

static void append(lf_script_t *script, lf_script_stream_t stream, const char *bytes, size_t size)
{
    lf_writer_t *line = &script->unfinished[stream];
    for (size_t i = 0; i < size; i++) {
        if (bytes[i])
            lf_write_u8(line, (uint8_t)bytes[i]);
        else
            lf_write_bytes(line, "\\x00", strlen("\\x00"));
    }
}

static void finish_line(lf_script_t *script, lf_script_stream_t stream)
{
    lf_writer_t *line = &script->unfinished[stream];
    lf_write_u8(line, '\0');
    script->host.print(script->host.context, stream, (const char *)line->bytes);
    lf_writer_free(line);
}

static int print(lua_State *lua)
{
    lf_script_t *script = lf_script_of(lua);
    const int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        luaL_addstring(&line, i > 1 ? "\t" : "");
        luaL_tolstring(lua, i, NULL);
        luaL_addvalue(&line);
    }
    append(script, LF_SCRIPT_STDOUT, luaL_buffaddr(&line), luaL_bufflen(&line));
    finish_line(script, LF_SCRIPT_STDOUT);
    return 0;
}

static void write_text(lf_script_t *script, lf_script_stream_t stream, const char *bytes,
                       size_t size)
{
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] != '\n')
            append(script, stream, &bytes[i], 1);
        if (bytes[i] == '\n' || script->unfinished[stream].size >= LF_SCRIPT_MAX_LINE_BYTES)
            finish_line(script, stream);
    }
}

static int write_to_stream(lua_State *lua, lf_stream_t *stream)
{
    lf_stream_take_turn(lua, stream);
    const int results = lf_library_call_original(lua);
    return lf_stream_send(stream) ? results : luaL_fileresult(lua, false, NULL);
}

// Its upvalue is the library's own method.
static int file_write(lua_State *lua)
{
    const luaL_Stream *file = luaL_checkudata(lua, 1, LUA_FILEHANDLE);
    lf_stream_t *stream = lf_stream_at(lua, 1);
    const bool is_printed = stream ? stream->is_terminal : file->f == stdout || file->f == stderr;
    if (!file->closef || !is_printed)
        return stream ? write_to_stream(lua, stream) : lf_library_call_original(lua);
    for (int i = 2; i <= lua_gettop(lua); i++) {
        size_t size;
        const char *bytes = luaL_checklstring(lua, i, &size);
        write_text(lf_script_of(lua), file->f == stderr ? LF_SCRIPT_STDERR : LF_SCRIPT_STDOUT,
                   bytes, size);
    }
    lua_settop(lua, 1);
    return 1;
}

// Its upvalues are the files' own write(), and io.output().
static int io_write(lua_State *lua)
{
    lua_pushvalue(lua, lua_upvalueindex(2));
    lua_call(lua, 0, 1);
    lua_insert(lua, 1);
    return file_write(lua);
}

void lf_output_open(lua_State *lua)
{
    lua_register(lua, "print", print);

    const int top = lua_gettop(lua);
    const int io = top + 1;
    const int methods = top + 3;
    lua_getglobal(lua, "io");
    luaL_getmetatable(lua, LUA_FILEHANDLE);
    lua_getfield(lua, -1, "__index");

    lua_getfield(lua, methods, "write");
    lua_getfield(lua, io, "output");
    lua_pushcclosure(lua, io_write, 2);
    lua_setfield(lua, io, "write");

    lua_getfield(lua, methods, "write");
    lua_pushcclosure(lua, file_write, 1);
    lua_setfield(lua, methods, "write");
    lua_settop(lua, top);
}

void lf_output_close(lf_script_t *script)
{
    for (lf_script_stream_t stream = LF_SCRIPT_STDOUT; stream < LF_SCRIPT_STREAMS; stream++) {
        if (script->unfinished[stream].size)
            finish_line(script, stream);
    }
}
