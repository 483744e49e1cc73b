#include "pilot/script/calls.h"

#include "geom/loc.h"
#include "pilot/script/values.h"

#define MAX_SECONDS 1e9
#define MAX_DEGREES 1e6

// How near `walk_to` goes by default: to a place, and to an object, whose body is in the way.
#define PLACE_METRES 0.3
#define OBJECT_METRES 1.5

// ACE gives a walk to the object 15 s. It answers no use that it gets in portal space.
#define USE_LIMIT_NS (30 * LF_SECOND)

static lf_bot_t *bot_of(lua_State *lua)
{
    return lf_script_of(lua)->bot;
}

// ---- Looking

static int position(lua_State *lua)
{
    return lf_push_position(lua, &lf_check_player(lua)->pose.position);
}

// The player's, unless the argument is given.
static lf_position_t opt_place(lua_State *lua, int index)
{
    return lua_isnoneornil(lua, index) ? lf_check_player(lua)->pose.position
                                       : lf_check_place(lua, index);
}

static int loc(lua_State *lua)
{
    const lf_position_t place = opt_place(lua, 1);
    lua_pushstring(lua, lf_loc_format(&place).text);
    return 1;
}

static int distance(lua_State *lua)
{
    const lf_position_t to = lf_check_place(lua, 1);
    const lf_position_t from = opt_place(lua, 2);
    lua_pushnumber(lua, lf_position_distance(&from, &to));
    return 1;
}

typedef struct sighting {
    const lf_scene_object_t *object;
    float metres;
} sighting_t;

static int nearer_first(const void *left, const void *right)
{
    const sighting_t *a = left;
    const sighting_t *b = right;
    if (a->metres != b->metres)
        return a->metres < b->metres ? -1 : 1;
    return a->object->id < b->object->id ? -1 : 1;
}

// The placed objects but the player, nearest first, in memory that Lua collects.
static sighting_t *look_around(lua_State *lua, size_t *count)
{
    const lf_scene_t *scene = &bot_of(lua)->scene;
    const lf_scene_object_t *player = lf_check_player(lua);
    sighting_t *seen = lua_newuserdatauv(lua, scene->objects.count * sizeof *seen, 0);
    *count = 0;
    LF_MAP_EACH (const lf_scene_object_t, object, &scene->objects) {
        if (object->shown && object != player)
            seen[(*count)++] = (sighting_t){
                object, lf_position_distance(&player->pose.position, &object->pose.position)};
    }
    qsort(seen, *count, sizeof *seen, nearer_first);
    return seen;
}

static int objects(lua_State *lua)
{
    size_t count;
    const sighting_t *seen = look_around(lua, &count);
    lua_createtable(lua, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        lf_push_object(lua, seen[i].object);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int find(lua_State *lua)
{
    const char *name = luaL_checkstring(lua, 1);
    size_t count;
    const sighting_t *seen = look_around(lua, &count);
    for (size_t i = 0; i < count; i++) {
        if (strcasecmp(seen[i].object->name, name) == 0)
            return lf_push_object(lua, seen[i].object);
    }
    lua_pushnil(lua);
    return 1;
}

// ---- Moving

static int steer(lua_State *lua, Lf__Steer__Kind kind, double amount, const lf_position_t *goal)
{
    lf_task_t *task = lf_task_calling(lua);
    const Lf__Steer order = {
        .kind = kind, .amount = (float)amount, .goal = goal ? LF_POSITION(goal) : NULL};
    return lf_task_wait(task, LF_WAIT_STEER, lf_bot_steer(bot_of(lua), order), LF_NEVER);
}

static int face(lua_State *lua)
{
    const double degrees = lf_check_number(lua, 1, -MAX_DEGREES, MAX_DEGREES);
    return steer(lua, LF__STEER__KIND__FACE, lf_heading_wrap((float)degrees), NULL);
}

static int run(lua_State *lua)
{
    return steer(lua, LF__STEER__KIND__RUN, lf_check_number(lua, 1, 0, MAX_SECONDS), NULL);
}

static int jump(lua_State *lua)
{
    const double extent = lua_isnoneornil(lua, 1) ? 1 : lf_check_number(lua, 1, 0, 1);
    return steer(lua, LF__STEER__KIND__JUMP, extent, NULL);
}

static int walk_to(lua_State *lua)
{
    const lf_position_t goal = lf_check_place(lua, 1);
    double metres = PLACE_METRES;
    if (!lua_isnoneornil(lua, 2))
        metres = lf_check_number(lua, 2, 0.1, LF_LOC_MAX_METRES);
    else if (lua_istable(lua, 1) && lua_getfield(lua, 1, "id") != LUA_TNIL)
        metres = OBJECT_METRES;
    return steer(lua, LF__STEER__KIND__GO, metres, &goal);
}

static int stop(lua_State *lua)
{
    lf_bot_steer(bot_of(lua), (Lf__Steer){.kind = LF__STEER__KIND__HALT});
    return 0;
}

// ---- Acting

static const char *check_chat(lua_State *lua, int index)
{
    size_t size;
    const char *text = luaL_checklstring(lua, index, &size);
    if (size > LF_SCRIPT_MAX_CHAT_BYTES)
        luaL_argerror(lua, index, lua_pushfstring(lua, "over %d bytes", LF_SCRIPT_MAX_CHAT_BYTES));
    return text;
}

static int say(lua_State *lua)
{
    lf_bot_act(bot_of(lua), &(lf_msg_t){.type = LF_MSG_TALK, .text = {check_chat(lua, 1)}}, false);
    return 0;
}

static int tell(lua_State *lua)
{
    const lf_msg_t message = {
        .type = LF_MSG_TELL,
        .tell = {.target_name = check_chat(lua, 1), .text = check_chat(lua, 2)}};
    lf_bot_act(bot_of(lua), &message, false);
    return 0;
}

static int use(lua_State *lua)
{
    const lf_msg_t message = {.type = LF_MSG_USE, .use = {.target = lf_check_object_id(lua, 1)}};
    lf_task_t *task = lf_task_calling(lua);
    if (!lf_scene_find(&bot_of(lua)->scene, message.use.target))
        return lf_push_verdict(lua, "there is no such object");
    stop(lua); // A later change of motion would cancel the use.
    lf_bot_act(bot_of(lua), &message, true);
    return lf_task_wait(task, LF_WAIT_USE, 0, USE_LIMIT_NS);
}

// ---- Waiting

static uint64_t opt_duration(lua_State *lua, int index)
{
    return lua_isnoneornil(lua, index) ? LF_NEVER
                                       : lf_duration(lf_check_number(lua, index, 0, HUGE_VAL));
}

static lf_event_kind_t check_event(lua_State *lua, int index)
{
    const char *names[LF_SCRIPT_EVENTS + 1] = {0};
    for (lf_event_kind_t kind = 0; kind < LF_SCRIPT_EVENTS; kind++)
        names[kind] = lf_event_name(kind);
    return (lf_event_kind_t)luaL_checkoption(lua, index, NULL, names);
}

static int wait(lua_State *lua)
{
    const uint64_t duration_ns = opt_duration(lua, 1);
    return lf_task_wait(lf_task_calling(lua), LF_WAIT_TIME, 0, duration_ns);
}

static int wait_for(lua_State *lua)
{
    const lf_event_kind_t kind = check_event(lua, 1);
    const uint64_t limit_ns = opt_duration(lua, 2);
    lf_task_t *task = lf_task_calling(lua);
    if (kind == LF_EVENT_TELEPORTED && task->teleported_in_use) {
        task->teleported_in_use = false;
        return position(lua);
    }
    return lf_task_wait(task, LF_WAIT_EVENT, kind, limit_ns);
}

static int on(lua_State *lua)
{
    const lf_event_kind_t kind = check_event(lua, 1);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, lf_script_of(lua)->handlers);
    if (lua_rawgeti(lua, -1, kind) != LUA_TTABLE) {
        lua_pop(lua, 1);
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, kind);
    }
    lua_pushvalue(lua, 2);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    return 0;
}

static int time_now(lua_State *lua)
{
    lua_pushnumber(lua, lf_seconds(lf_actor_now(bot_of(lua)->pilot->actor)));
    return 1;
}

void lf_calls_open(lua_State *lua)
{
    static const luaL_Reg calls[] = {
        {"position", position}, {"loc", loc},   {"distance", distance}, {"objects", objects},
        {"find", find},         {"face", face}, {"run", run},           {"jump", jump},
        {"walk_to", walk_to},   {"stop", stop}, {"say", say},           {"tell", tell},
        {"use", use},           {"wait", wait}, {"wait_for", wait_for}, {"on", on},
        {"time", time_now},     {NULL, NULL},
    };
    lua_createtable(lua, 0, LF_COUNT(calls));
    luaL_setfuncs(lua, calls, 0);
    lua_pushinteger(lua, bot_of(lua)->client);
    lua_setfield(lua, -2, "client");
    lua_setglobal(lua, "bot");
}
