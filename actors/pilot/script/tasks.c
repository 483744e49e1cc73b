#include "pilot/script/tasks.h"

#include "pilot/console.h"
#include "pilot/script/values.h"

// Without a least duration, a loop of calls that end at once would stop a simulation's clock.
#define SHORTEST_WAIT_NS LF_MILLISECOND

static lf_task_t **task_slot(lua_State *thread)
{
    return lua_getextraspace(thread);
}

static void free_task(lf_task_t *task)
{
    *task_slot(task->thread) = NULL;
    lf_timer_cancel(&task->timer);
    luaL_unref(task->script->lua, LUA_REGISTRYINDEX, task->reference);
    free(task);
}

static void end_task(lf_task_t *task)
{
    lf_script_t *script = task->script;
    size_t index = 0;
    while (script->tasks.items[index] != task)
        index++;
    LF_ARRAY_REMOVE(&script->tasks, index, 1);
    free_task(task);
}

static bool names_a_line(const char *text)
{
    for (const char *colon = text; (colon = strchr(colon, ':')); colon++) {
        const size_t digits = strspn(colon + 1, "0123456789");
        if (digits && colon[1 + digits] == ':')
            return true;
    }
    return false;
}

// Lua lists the places where it has sought a module a line each, and a failure is shown as one
// line.
static char *join_list(char *text)
{
    for (char *gap = text; (gap = strstr(gap, "\n\t")); gap++) {
        gap[0] = gap > text && gap[-1] == ':' ? ' ' : ';';
        gap[1] = ' ';
    }
    return text;
}

// Release it with free().
static char *failure_of(lua_State *thread, int status)
{
    const lf_script_place_t place = lf_script_place(thread);
    if (status == LUA_ERRMEM)
        return lf_format("%sthe script needs over %d MB", place.text, LF_SCRIPT_MAX_MEMORY >> 20);
    if (status == LUA_YIELD)
        return lf_format("%scoroutine.yield() outside a coroutine", place.text);
    if (lua_type(thread, -1) != LUA_TSTRING)
        return lf_format("%san error that is a %s", place.text, luaL_typename(thread, -1));
    // That of a failed assert(), for one, comes without its place.
    const char *text = lua_tostring(thread, -1);
    return join_list(lf_format("%s%s", names_a_line(text) ? "" : place.text, text));
}

static void fail(const lf_task_t *task, const char *failure)
{
    lf_bot_t *bot = task->script->bot;
    if (task->role == LF_TASK_TYPED || !bot->pilot->config.script.text)
        lf_event_say(bot, LF_EVENT_WARNING, "%s", failure);
    else
        lf_bot_fail(bot, failure);
}

static void resume(lf_task_t *task)
{
    lf_script_t *script = task->script;
    if (script->bot->stage != LF_BOT_PLAYING)
        return;
    lf_budget_open(&script->budget);
    const int status = lua_resume(task->thread, script->lua, task->results, &(int){0});
    const char *overrun = lf_budget_close(&script->budget);
    if (status == LUA_YIELD && task->wait != LF_WAIT_NOTHING)
        return;

    // One that has asked to leave is unwound by an error, which is no failure.
    if ((overrun || status != LUA_OK) && script->bot->stage == LF_BOT_PLAYING) {
        char *failure = overrun ? lf_strdup(overrun) : failure_of(task->thread, status);
        fail(task, failure);
        free(failure);
    } else if (task->role == LF_TASK_MAIN) {
        lf_bot_log_off(script->bot);
    }
    if (task->role == LF_TASK_TYPED)
        lf_console_command_ended(script->bot, NULL);
    end_task(task);
}

static void on_timer(void *context, LF_UNUSED uint32_t client)
{
    lf_task_t *task = context;
    if (task->wait == LF_WAIT_EVENT)
        task->results = (lua_pushnil(task->thread), 1);
    task->wait = LF_WAIT_NOTHING;
    resume(task);
}

void lf_task_start(lf_script_t *script, int arguments, lf_task_role_t role)
{
    lf_bot_t *bot = script->bot;
    if (script->tasks.count == LF_SCRIPT_MAX_TASKS) {
        lua_pop(script->lua, arguments + 1);
        lf_bot_fail(bot, "too many of the script's event handlers are waiting at once");
        return;
    }
    if (role == LF_TASK_TYPED)
        lf_console_command_began(bot);
    lf_task_t *task = lf_alloc(sizeof *task);
    task->script = script;
    task->thread = lua_newthread(script->lua);
    task->reference = luaL_ref(script->lua, LUA_REGISTRYINDEX);
    task->role = role;
    task->timer = lf_timer(bot->pilot->actor, on_timer, task, bot->client);
    task->results = arguments;
    *task_slot(task->thread) = task;
    LF_ARRAY_PUSH(&script->tasks, task);
    luaL_checkstack(task->thread, arguments + 1, NULL);
    lua_xmove(script->lua, task->thread, arguments + 1);
    resume(task);
}

lf_task_t *lf_task_calling(lua_State *lua)
{
    lf_task_t *task = *task_slot(lua);
    lf_budget_check(lua);
    if (!task || !lua_isyieldable(lua))
        luaL_error(lua, "this call takes time, so it cannot be made %s",
                   task ? "from a callback or while a module loads" : "in a coroutine");
    return task;
}

int lf_task_wait(lf_task_t *task, lf_wait_t wait, uint32_t subject, uint64_t limit_ns)
{
    task->wait = wait;
    task->subject = subject;
    task->since_ns = lf_actor_now(task->timer.actor);
    task->results = 0;
    task->teleported_in_deed = false;
    if (limit_ns != LF_NEVER)
        lf_timer_after(&task->timer, LF_MAX(limit_ns, SHORTEST_WAIT_NS));
    return lua_yield(task->thread, 0);
}

// False if its timer will resume it: it has waited for no time, or another task is running.
static bool end_wait(lf_task_t *task, int results)
{
    task->wait = LF_WAIT_NOTHING;
    task->results = results;
    lf_timer_cancel(&task->timer);
    if (lf_actor_now(task->timer.actor) == task->since_ns || task->script->budget.is_open)
        lf_timer_after(&task->timer, SHORTEST_WAIT_NS);
    return !lf_timer_is_set(&task->timer);
}

void lf_task_judge(void *context, const char *failure)
{
    lf_task_t *task = context;
    LF_ASSERT(task->wait == LF_WAIT_VERDICT || task->wait == LF_WAIT_DEED);
    if (end_wait(task, lf_push_verdict(task->thread, failure)))
        resume(task);
}

void lf_tasks_wake(lf_script_t *script, lf_wait_t wait, uint32_t subject, lf_task_results_t *push,
                   const void *context)
{
    // Choose first: a task that is resumed may wait for the same again.
    LF_ARRAY(lf_task_t *) woken = {0};
    for (size_t i = 0; i < script->tasks.count; i++) {
        lf_task_t *task = script->tasks.items[i];
        if (task->wait == wait && task->subject == subject &&
            end_wait(task, push(task->thread, context)))
            LF_ARRAY_PUSH(&woken, task);
    }
    for (size_t i = 0; i < woken.count; i++)
        resume(woken.items[i]);
    LF_ARRAY_FREE(&woken);
}

void lf_tasks_free(lf_script_t *script)
{
    for (size_t i = 0; i < script->tasks.count; i++)
        free_task(script->tasks.items[i]);
    LF_ARRAY_FREE(&script->tasks);
}
