#include "script/script.h"

#include "script/budget.h"
#include "script/job.h"
#include "script/library.h"
#include "script/library/output.h"

static const char typed_source[] = {
#include "typed.lua.inc"
};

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

lf_script_t *lf_script_new(const lf_script_host_t *host)
{
    lf_script_t *script = lf_alloc(sizeof *script);
    script->host = *host;
    script->lua = lf_script_new_state(script);
    lf_budget_watch(script->lua);
    lf_library_open(script->lua);
    return script;
}

static void close_state(void *context)
{
    lf_script_t *script = context;
    if (!lf_job_await_finalizers(script))
        lf_jobs_drop(script, LF_JOB_FINALIZER);
    lua_close(script->lua);
}

static void on_closed(void *context, LF_UNUSED const char *overrun)
{
    lf_script_t *script = context;
    lf_output_close(script);
    LF_ARRAY_FREE(&script->jobs);
    script->lua = NULL;
    if (!script->lingers)
        return;
    script->host.closed(script->host.context, script);
    free(script);
}

bool lf_script_close(lf_script_t *script)
{
    lf_jobs_begin_closing(script);
    lf_tasks_free(script);
    lf_job_run(script, LF_JOB_CLOSING, close_state, on_closed, script);
    script->lingers = script->lua != NULL;
    if (script->lingers)
        return false;
    free(script);
    return true;
}

void lf_script_hurry(lf_script_t *script)
{
    lf_jobs_hurry(script);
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

void lf_script_run(lf_script_t *script, const lf_script_source_t *source, lf_task_ended_t *ended,
                   void *context)
{
    if (lf_script_compile(script->lua, source->path, source->text))
        lf_task_start(script, push_arguments(script->lua, source), (lf_seen_t){0}, ended, context);
    else
        ended(context, lua_tostring(script->lua, -1));
}

const char *lf_script_run_typed(lf_script_t *script, const char *code, lf_task_ended_t *ended,
                                void *context, lf_arena_t *arena)
{
    char *expression = lf_format("return %s", code);
    bool compiled = lf_script_compile(script->lua, "/lua", expression);
    free(expression);
    if (!compiled) {
        lua_pop(script->lua, 1);
        compiled = lf_script_compile(script->lua, "/lua", code);
    }
    if (!compiled) {
        const char *error = lua_tostring(script->lua, -1);
        error = lf_arena_text(arena, error, strlen(error));
        lua_pop(script->lua, 1);
        return error;
    }
    lf_script_compile(script->lua, "/lua's printer", typed_source);
    lua_insert(script->lua, -2);
    lf_task_start(script, 1, (lf_seen_t){0}, ended, context);
    return NULL;
}
