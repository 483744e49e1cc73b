#include "script/tasks.h"

#include "base/duration.h"
#include "script/budget.h"
#include "script/job.h"

// Without a least duration, a loop of calls that end at once would stop a simulation's clock.
#define SHORTEST_WAIT_NS LF_MILLISECOND

static const char sleeping; // its address is the key of a wait that only time ends

static lf_task_t **task_slot(lua_State *thread)
{
    return lua_getextraspace(thread);
}

static void drop_kept(lf_task_t *task, size_t first, size_t count)
{
    for (size_t i = first; i < first + count; i++)
        luaL_unref(task->script->lua, LUA_REGISTRYINDEX, task->kept.items[i].reference);
    if (count)
        LF_ARRAY_REMOVE(&task->kept, first, count);
}

// `kept.count` if there is none.
static size_t find_kept(const lf_task_t *task, const void *key)
{
    size_t index = 0;
    while (index < task->kept.count && task->kept.items[index].key != key)
        index++;
    return index;
}

// Takes the value from the top of the script's main stack.
static void keep(lf_task_t *task, const void *key)
{
    size_t count = 0;
    LF_ARRAY_EACH (const lf_kept_event_t, event, &task->kept)
        count += event->key == key;
    if (count == LF_SCRIPT_MAX_KEPT_EVENTS)
        drop_kept(task, find_kept(task, key), 1);
    const int reference = luaL_ref(task->script->lua, LUA_REGISTRYINDEX);
    LF_ARRAY_PUSH(&task->kept, (lf_kept_event_t){key, reference});
}

static void free_task(lf_task_t *task)
{
    drop_kept(task, 0, task->kept.count);
    LF_ARRAY_FREE(&task->kept);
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

static void take_turn(void *context)
{
    lf_task_t *task = context;
    task->status = lua_resume(task->thread, task->script->lua, task->results, &(int){0});
}

static void end_turn(void *context, const char *overrun)
{
    lf_task_t *task = context;
    lf_script_t *script = task->script;
    const int status = task->status;
    task->in_turn = false;
    if (status == LUA_YIELD && task->awaited)
        return;

    // os.exit() unwinds the task with an error, which is no failure.
    char *failure = NULL;
    if ((overrun || status != LUA_OK) && lf_script_is_running(script))
        failure = overrun ? lf_strdup(overrun) : failure_of(task->thread, status);
    task->ended(task->context, failure);
    free(failure);
    end_task(task);
}

static void resume(lf_task_t *task)
{
    if (!lf_script_is_running(task->script))
        return;
    task->is_due = task->script->is_paused && !task->ignores_pause;
    if (task->is_due)
        return;
    task->in_turn = true;
    lf_job_run(task->script, LF_JOB_TASK, take_turn, end_turn, task);
}

static void on_timer(void *context, LF_UNUSED uint32_t client)
{
    lf_task_t *task = context;
    if (task->awaited && task->awaited != &sleeping)
        task->results = (lua_pushnil(task->thread), 1);
    if (task->awaited)
        task->woken_by = task->awaited;
    task->awaited = NULL;
    resume(task);
}

void lf_task_start(lf_script_t *script, int arguments, lf_seen_t seen, lf_task_ended_t *ended,
                   void *context)
{
    const lf_script_host_t *host = &script->host;
    if (script->tasks.count == LF_SCRIPT_MAX_TASKS) {
        lua_pop(script->lua, arguments + 1);
        host->fail(host->context, "too many of the script's event handlers are waiting at once");
        return;
    }
    lf_task_t *task = lf_alloc(sizeof *task);
    task->script = script;
    task->thread = lua_newthread(script->lua);
    task->reference = luaL_ref(script->lua, LUA_REGISTRYINDEX);
    task->seen = seen;
    task->ignores_pause = script->is_paused && context != host->context;
    task->ended = ended;
    task->context = context;
    task->timer = lf_timer(host->actor, on_timer, task, host->client);
    task->results = arguments;
    *task_slot(task->thread) = task;
    LF_ARRAY_PUSH(&script->tasks, task);
    luaL_checkstack(task->thread, arguments + 1, NULL);
    lua_xmove(script->lua, task->thread, arguments + 1);
    if (script->budget.is_open)
        lf_timer_after(&task->timer, SHORTEST_WAIT_NS);
    else
        resume(task);
}

lf_task_t *lf_thread_task(lua_State *thread)
{
    return *task_slot(thread);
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

int lf_task_wait(lf_task_t *task, const void *key, uint64_t limit_ns)
{
    task->missed = NULL;
    const size_t index = find_kept(task, key);
    if (index < task->kept.count) {
        lua_rawgeti(task->thread, LUA_REGISTRYINDEX, task->kept.items[index].reference);
        drop_kept(task, 0, index + 1);
        return 1;
    }
    drop_kept(task, 0, index);
    task->awaited = key;
    task->since_ns = lf_actor_now(task->timer.actor);
    task->results = 0;
    if (limit_ns != LF_NEVER)
        lf_timer_after(&task->timer, LF_MAX(limit_ns, SHORTEST_WAIT_NS));
    return lua_yield(task->thread, 0);
}

int lf_task_sleep(lf_task_t *task, uint64_t duration_ns)
{
    return lf_task_wait(task, &sleeping, duration_ns);
}

// False if its timer will resume it: it has waited for no time, or another task is running.
static bool end_wait(lf_task_t *task, int results)
{
    task->woken_by = task->awaited;
    task->awaited = NULL;
    task->results = results;
    lf_timer_cancel(&task->timer);
    if (lf_actor_now(task->timer.actor) == task->since_ns || task->script->budget.is_open)
        lf_timer_after(&task->timer, SHORTEST_WAIT_NS);
    return !lf_timer_is_set(&task->timer);
}

void lf_task_wake(lf_task_t *task, int results)
{
    LF_ASSERT(task->awaited);
    if (end_wait(task, results))
        resume(task);
}

// They share one value, or many tasks' events would use up the script's memory.
static void keep_for_busy_tasks(lf_script_t *script, const void *key, lf_task_results_t *push,
                                const void *context)
{
    if (script->budget.is_open || !(script->jobs.count || script->is_paused))
        return;
    push(script->lua, context);
    for (size_t i = 0; i < script->tasks.count; i++) {
        lf_task_t *task = script->tasks.items[i];
        if (task->in_turn || (task->is_due && task->woken_by == key)) {
            lua_pushvalue(script->lua, -1);
            keep(task, key);
        }
    }
    lua_pop(script->lua, 1);
}

void lf_tasks_wake(lf_script_t *script, const void *key, lf_task_results_t *push,
                   const void *context)
{
    keep_for_busy_tasks(script, key, push, context);

    // Choose first: a task that is resumed may wait for the same again.
    LF_ARRAY(lf_task_t *) woken = {0};
    for (size_t i = 0; i < script->tasks.count; i++) {
        lf_task_t *task = script->tasks.items[i];
        if (task->awaited == key && end_wait(task, push(task->thread, context)))
            LF_ARRAY_PUSH(&woken, task);
    }
    for (size_t i = 0; i < woken.count; i++)
        resume(woken.items[i]);
    LF_ARRAY_FREE(&woken);
}

void lf_tasks_pause(lf_script_t *script)
{
    script->is_paused = true;
    script->skipped_starts = 0;
    for (size_t i = 0; i < script->tasks.count; i++)
        script->tasks.items[i]->ignores_pause = false;
}

bool lf_tasks_admit_handler(lf_script_t *script)
{
    const bool is_full = script->is_paused && script->tasks.count >= LF_SCRIPT_MAX_PAUSED_TASKS;
    script->skipped_starts += is_full;
    return !is_full;
}

uint32_t lf_tasks_go_on(lf_script_t *script)
{
    script->is_paused = false;
    for (size_t i = 0; i < script->tasks.count; i++) {
        if (script->tasks.items[i]->is_due)
            lf_timer_after(&script->tasks.items[i]->timer, 0);
    }
    return script->skipped_starts;
}

void lf_tasks_free(lf_script_t *script)
{
    for (size_t i = 0; i < script->tasks.count; i++)
        free_task(script->tasks.items[i]);
    LF_ARRAY_FREE(&script->tasks);
}
