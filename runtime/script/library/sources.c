// The files of Lua that a script loads. They are read in any encoding that editors save, and
// modules are sought beside the script first.
#include <unistd.h>

#include "base/charset.h"
#include "base/file.h"
#include "script/library.h"
#include "script/library/replace.h"
#include "script/library/stream.h"

// As lf_file_read_text(), but only this job waits. It leaves values on the stack.
static lf_status_t read_stream(lua_State *lua, const char *path, char **text, lf_error_t *error)
{
    if (!lf_stream_open(lua, path, "r"))
        return lf_file_refused(error, "open", path);
    const int stream = lua_gettop(lua);
    FILE *file = lf_stream_at(lua, stream)->file.f;
    luaL_Buffer content;
    luaL_buffinit(lua, &content);
    while (!feof(file) && !ferror(file) && luaL_bufflen(&content) <= LF_SCRIPT_MAX_BYTES) {
        const size_t size = fread(luaL_prepbuffsize(&content, BUFSIZ), 1, BUFSIZ, file);
        luaL_addsize(&content, size);
    }
    lf_status_t status = ferror(file) ? lf_file_refused(error, "read", path) : LF_OK;
    luaL_pushresult(&content);
    luaL_callmeta(lua, stream, "__close");

    size_t size;
    const char *bytes = lua_tolstring(lua, stream + 1, &size);
    if (size > LF_SCRIPT_MAX_BYTES)
        status = lf_fail(error, LF_TOO_LARGE, "%s is over the limit of %d bytes", path,
                         LF_SCRIPT_MAX_BYTES);
    if (status != LF_OK)
        return status;
    *text = lf_text_decode((const uint8_t *)bytes, size);
    return *text
               ? LF_OK
               : lf_fail(error, LF_INVALID, "%s is not a text file: " LF_TEXT_DECODE_ADVICE, path);
}

// Pushes the file as a function, or else why not.
static bool compile_file(lua_State *lua, const char *path)
{
    char *text = NULL;
    lf_error_t error;
    const int top = lua_gettop(lua);
    const lf_status_t status = lf_stream_is_needed_for(path)
                                   ? read_stream(lua, path, &text, &error)
                                   : lf_file_read_text(path, LF_SCRIPT_MAX_BYTES, &text, &error);
    lua_settop(lua, top);
    if (status != LF_OK) {
        lua_pushstring(lua, error.text);
        return false;
    }
    const bool compiled = lf_script_compile(lua, path, text);
    free(text);
    return compiled;
}

static int load_file(lua_State *lua)
{
    const bool has_globals = !lua_isnone(lua, 3);
    if (!compile_file(lua, luaL_checkstring(lua, 1))) {
        lua_pushnil(lua);
        lua_insert(lua, -2);
        return 2;
    }
    if (has_globals) {
        lua_pushvalue(lua, 3);
        lua_setupvalue(lua, -2, 1);
    }
    return 1;
}

static int count_results(lua_State *lua, LF_UNUSED int status, LF_UNUSED lua_KContext context)
{
    return lua_gettop(lua) - 1;
}

static int do_file(lua_State *lua)
{
    lua_settop(lua, 1);
    if (!compile_file(lua, luaL_checkstring(lua, 1)))
        return luaL_error(lua, "%s", lua_tostring(lua, -1));
    lua_callk(lua, 0, LUA_MULTRET, 0, count_results);
    return count_results(lua, LUA_OK, 0);
}

// Lua's own opens each file that it tries, and so would wait for a FIFO's writer.
static int search_path(lua_State *lua)
{
    const char *name = luaL_checkstring(lua, 1), *templates = luaL_checkstring(lua, 2);
    const char *separator = luaL_optstring(lua, 3, "."), *slash = luaL_optstring(lua, 4, "/");
    if (separator[0])
        name = luaL_gsub(lua, name, separator, slash);
    const char *paths = luaL_gsub(lua, templates, "?", name);
    for (const char *rest = paths; *rest; lua_pop(lua, 1)) {
        const size_t length = strcspn(rest, ";");
        if (access(lua_pushlstring(lua, rest, length), R_OK) == 0)
            return 1;
        rest += length + (rest[length] == ';');
    }
    const char *tried = luaL_gsub(lua, paths, ";", "'\n\tno file '");
    luaL_pushfail(lua);
    lua_pushfstring(lua, "no file '%s'", tried);
    return 2;
}

// Its upvalue is `package`.
static int search_for_module(lua_State *lua)
{
    lua_getfield(lua, lua_upvalueindex(1), "searchpath");
    lua_pushvalue(lua, 1);
    lua_getfield(lua, lua_upvalueindex(1), "path");
    lua_call(lua, 2, 2);
    const char *path = lua_tostring(lua, -2);
    if (!path)
        return 1; // where it has looked

    if (!compile_file(lua, path))
        return lua_error(lua);
    lua_pushstring(lua, path);
    return 2;
}

static void find_modules_beside(lua_State *lua, const char *path)
{
    const char *slash = strrchr(path, '/');
    lua_getglobal(lua, "package");
    lua_pushlstring(lua, path, slash ? (size_t)(slash + 1 - path) : 0);
    lua_pushliteral(lua, "?.lua;");
    lua_getfield(lua, -3, "path");
    lua_concat(lua, 3);
    lua_setfield(lua, -2, "path");

    lua_getfield(lua, -1, "searchers");
    lua_insert(lua, -2);
    lua_pushcclosure(lua, search_for_module, 1);
    lua_rawseti(lua, -2, 2);
    lua_pop(lua, 1);
}

void lf_library_replace_loaders(lua_State *lua)
{
    lua_register(lua, "loadfile", load_file);
    lua_register(lua, "dofile", do_file);
    lf_library_replace(lua, "package", "searchpath", search_path);
    find_modules_beside(lua, lf_script_of(lua)->host.path);
}
