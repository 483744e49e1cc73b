#include "script/state.h"

// In a simulation each block is numbered, which gives tables an order that repeats.
static size_t header_bytes(const lf_script_t *script)
{
    return script->host.simulated ? sizeof(lf_block_header_t) : 0;
}

static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    lf_script_t *script = context;
    const size_t header = header_bytes(script);
    const size_t others = script->memory - (block ? old_size : 0);
    char *whole = block ? (char *)block - header : NULL;
    if (size == 0) {
        free(whole);
        script->memory = others;
        return NULL;
    }
    if (script->budget.is_open && others + size > LF_MAX(LF_SCRIPT_MAX_MEMORY, script->memory))
        return NULL;
    whole = lf_realloc_array(whole, header + size, 1);
    if (header && !block)
        *(lf_block_header_t *)(void *)whole = (lf_block_header_t){.serial = ++script->allocations};
    script->memory = others + size;
    return whole + header;
}

lua_State *lf_script_new_state(lf_script_t *script)
{
    lua_State *lua = lua_newstate(allocate, script);
    memset(lua_getextraspace(lua), 0, LUA_EXTRASPACE); // The main thread is no task.
    return lua;
}

lf_script_t *lf_script_of(lua_State *lua)
{
    void *script = NULL;
    lua_getallocf(lua, &script);
    return script;
}

lf_script_place_t lf_script_place(lua_State *thread)
{
    lf_script_place_t place = {""};
    lua_Debug frame;
    for (int level = 0; !place.text[0] && lua_getstack(thread, level, &frame); level++) {
        if (lua_getinfo(thread, "Sl", &frame) && frame.currentline > 0)
            snprintf(place.text, sizeof place.text, "%s:%d: ", frame.short_src, frame.currentline);
    }
    return place;
}

bool lf_script_compile(lua_State *lua, const char *path, const char *text)
{
    if (text[0] == '#')
        text += strcspn(text, "\n");
    char *name = lf_format("@%s", path);
    const bool compiled = luaL_loadbufferx(lua, text, strlen(text), name, "t") == LUA_OK;
    free(name);
    return compiled;
}
