// A script's life, its memory, and what wakes it.
#include "pilot/script/script.h"

#include "pilot/script/calls.h"
#include "pilot/script/library.h"
#include "pilot/script/library/output.h"
#include "pilot/script/tasks.h"
#include "pilot/script/values.h"

static const char typed_source[] = {
#include "typed.lua.inc"
};

// In a simulation each block is numbered, which gives tables an order that repeats.
static size_t header_bytes(const lf_script_t *script)
{
    return script->bot->pilot->config.simulated ? sizeof(lf_block_header_t) : 0;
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

void lf_script_count_request(lf_script_t *script)
{
    if (script)
        script->budget.requests++;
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

lf_status_t lf_script_check(const lf_script_source_t *source, lf_error_t *error)
{
    lua_State *lua = luaL_newstate();
    LF_ASSERT(lua);
    const lf_status_t status = lf_script_compile(lua, source->path, source->text)
                                   ? LF_OK
                                   : lf_fail(error, LF_INVALID, "%s", lua_tostring(lua, -1));
    lua_close(lua);
    return status;
}

// Both as `...` and as the table `arg`, the way the standalone interpreter gives them.
static int push_arguments(lua_State *lua, const lf_script_source_t *source)
{
    const int count = (int)source->argument_count;
    luaL_checkstack(lua, count + 2, NULL);
    lua_createtable(lua, count, 1);
    for (int i = 0; i <= count; i++) {
        lua_pushstring(lua, i ? source->arguments[i - 1] : source->path);
        lua_rawseti(lua, -2, i);
    }
    lua_setglobal(lua, "arg");
    for (int i = 0; i < count; i++)
        lua_pushstring(lua, source->arguments[i]);
    return count;
}

static lf_script_t *open_script(lf_bot_t *bot)
{
    lf_script_t *script = bot->script = lf_alloc(sizeof *script);
    script->bot = bot;
    lua_State *lua = script->lua = lua_newstate(allocate, script);
    memset(lua_getextraspace(lua), 0, LUA_EXTRASPACE);
    lf_budget_watch(lua);
    lua_newtable(lua);
    script->handlers = luaL_ref(lua, LUA_REGISTRYINDEX);

    lf_library_open(lua);
    lf_calls_open(lua);
    return script;
}

void lf_script_start(lf_bot_t *bot)
{
    const lf_script_source_t *source = &bot->pilot->config.script;
    lf_script_t *script = open_script(bot);
    if (lf_script_compile(script->lua, source->path, source->text))
        lf_task_start(script, push_arguments(script->lua, source), LF_TASK_MAIN);
    else
        lf_bot_fail(bot, lua_tostring(script->lua, -1));
}

void lf_script_enter(lf_bot_t *bot, const char *code)
{
    lf_script_t *script = bot->script ? bot->script : open_script(bot);
    char *expression = lf_format("return %s", code);
    bool compiled = lf_script_compile(script->lua, "/lua", expression);
    free(expression);
    if (!compiled) {
        lua_pop(script->lua, 1);
        compiled = lf_script_compile(script->lua, "/lua", code);
    }
    if (compiled) {
        lf_script_compile(script->lua, "/lua's printer", typed_source);
        lua_insert(script->lua, -2);
        lf_task_start(script, 1, LF_TASK_TYPED);
    } else {
        lf_event_say(bot, LF_EVENT_WARNING, "%s", lua_tostring(script->lua, -1));
        lua_pop(script->lua, 1);
    }
}

void lf_script_free(lf_script_t *script)
{
    if (!script)
        return;
    lf_tasks_free(script);
    script->is_closing = true;
    lf_budget_open(&script->budget);
    lua_close(script->lua);
    lf_output_close(script);
    free(script);
}

static void call_handlers(lf_script_t *script, const lf_event_t *event)
{
    lua_State *lua = script->lua;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->handlers);
    if (lua_rawgeti(lua, -1, event->kind) == LUA_TTABLE) {
        const lua_Integer count = (lua_Integer)lua_rawlen(lua, -1);
        for (lua_Integer i = 1; i <= count; i++) {
            lua_rawgeti(lua, -1, i);
            lf_task_start(script, lf_push_event(lua, event), LF_TASK_HANDLER);
        }
    }
    lua_pop(lua, 2);
}

static int push_event(lua_State *thread, const void *event)
{
    return lf_push_event(thread, event);
}

void lf_script_hear(lf_script_t *script, const lf_event_t *event)
{
    for (size_t i = 0; i < script->tasks.count; i++) {
        lf_task_t *task = script->tasks.items[i];
        task->teleported_in_deed |=
            task->wait == LF_WAIT_DEED && event->kind == LF_EVENT_TELEPORTED;
    }
    // Handlers go first, so that what they note is there for the task that waited.
    call_handlers(script, event);
    lf_tasks_wake(script, LF_WAIT_EVENT, event->kind, push_event, event);
}

static int push_verdict(lua_State *thread, const void *failure)
{
    return lf_push_verdict(thread, failure);
}

void lf_script_steer_ended(lf_script_t *script, const Lf__SteerEnd *end)
{
    lf_tasks_wake(script, LF_WAIT_STEER, end->order, push_verdict,
                  lf_steer_failure(script->bot, end));
}
