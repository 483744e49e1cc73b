#include "rig.h"

#include "demo/open.h"
#include "placement/tier.h"

#define LOAD_DELAY_SECONDS 0.5

static void keep(lf_rig_t *rig, lf_log_t *log, const lf_message_t *message)
{
    LF_ARRAY_PUSH(log, lf_message_copy(message, &rig->arena));
}

static bool receive_as_session(void *rig, const lf_message_t *message)
{
    keep(rig, &((lf_rig_t *)rig)->server, message);
    return true;
}

static bool receive_as_tracer(void *rig, const lf_message_t *message)
{
    keep(rig, &((lf_rig_t *)rig)->trace, message);
    return true;
}

static bool receive_as_pilot(void *state, const lf_message_t *message)
{
    lf_rig_t *rig = state;
    keep(rig, &rig->viewer, message);
    lf_scene_receive(&rig->scene, message);
    return true;
}

static void stop_as_pilot(void *rig)
{
    lf_scene_clear(&((lf_rig_t *)rig)->scene);
}

static void tap_physics(void *rig, const lf_message_t *message)
{
    keep(rig, &((lf_rig_t *)rig)->physics, message);
}

static void tap_placement(void *state, const lf_message_t *message)
{
    lf_rig_t *rig = state;
    if (message->sender.id == lf_actor_address(rig->pipeline.shards[0].physics).id)
        keep(rig, &rig->reports, message);
}

// It keeps what only render is sent.
static bool receive_as_render(void *state, const lf_message_t *message)
{
    lf_rig_t *rig = state;
    if (lf_as_landblock_held(message))
        lf_handle_release(rig->pipeline.render, lf_as_landblock_held(message)->handle);
    if (lf_as_debug_stats(message))
        rig->debug_stats = lf_message_copy(message, &rig->arena).body;
    return true;
}

int lf_rig_setup_outside(void **state)
{
    static const lf_behaviour_t session = {.receive = receive_as_session};
    static const lf_behaviour_t tracer = {.receive = receive_as_tracer};
    static const lf_behaviour_t pilot = {.receive = receive_as_pilot, .stop = stop_as_pilot};
    static const lf_behaviour_t render = {.receive = receive_as_render};
    lf_rig_t *rig = *state = lf_alloc(sizeof *rig);
    lf_error_t error;
    assert_ok(lf_demo_open_unless(NULL, &rig->dat, &error), &error);
    const char *seed = getenv("LF_SEED");
    rig->metrics = lf_metrics_new();
    const lf_pipeline_config_t config = {
        .dat = rig->dat,
        .simulated = true,
        .seed = seed ? strtoull(seed, NULL, 10) : 1,
        .callers = LF_CALLERS_SESSION | LF_CALLERS_PILOT | LF_CALLERS_TRACER | LF_CALLERS_RENDER,
        .metrics = rig->metrics,
        .streaming = {.delay_ns = lf_duration(LOAD_DELAY_SECONDS), .jitter_ns = 1},
    };
    assert_ok(lf_pipeline_open(&rig->pipeline, &config, &error), &error);

    const lf_shard_t *shard = &rig->pipeline.shards[0];
    rig->scene.actor = shard->pilot;
    lf_actor_become(shard->session, &session, rig);
    lf_actor_become(shard->pilot, &pilot, rig);
    lf_actor_become(rig->pipeline.output, &tracer, rig);
    lf_actor_become(rig->pipeline.render, &render, rig);
    lf_actor_become(rig->pipeline.render_streaming, &render, rig);
    lf_actor_tap(shard->physics, tap_physics, rig);
    lf_actor_tap(shard->placement, tap_placement, rig);
    assert_ok(lf_system_start(rig->pipeline.system, &error), &error);
    return 0;
}

int lf_rig_setup(void **state)
{
    lf_rig_setup_outside(state);
    lf_rig_t *rig = *state;
    lf_rig_enter(rig, lf_rig_at(HOME, 10, 10));
    lf_rig_load(rig);
    lf_rig_player_state(rig, STATE_SOLID);
    lf_rig_run(rig, 1.5);
    assert_true(lf_scene_is_playing(&rig->scene));
    lf_rig_forget_logs(rig);
    return 0;
}

int lf_rig_teardown(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_load(rig);
    lf_ledger_t ledger = lf_pipeline_ledger(&rig->pipeline);
    assert_int_equal(ledger.open, 0);
    assert_int_equal(ledger.parked, 0);
    assert_int_equal(ledger.pending_acks, 0);
    const uint32_t side = 2 * LF_TIER_KEEP_RADIUS + 1;
    assert_in_range(ledger.landblocks, 0, side * side + 1);

    lf_send_log_off(LF_FROM(pilot, rig), &(Lf__LogOff){0});
    lf_rig_run(rig, 0);
    ledger = lf_pipeline_ledger(&rig->pipeline);
    assert_int_equal(ledger.landblocks + ledger.objects, 0);
    assert_int_equal(lf_pipeline_close(&rig->pipeline), 0);

    lf_rig_forget_logs(rig);
    lf_metrics_free(rig->metrics);
    lf_dat_close(rig->dat);
    lf_arena_free(&rig->arena);
    free(rig);
    return 0;
}

void lf_rig_run(lf_rig_t *rig, double seconds)
{
    lf_system_run(rig->pipeline.system, lf_duration(seconds));
}

void lf_rig_load(lf_rig_t *rig)
{
    lf_rig_run(rig, LOAD_DELAY_SECONDS + 0.01);
}

void lf_rig_forget_logs(lf_rig_t *rig)
{
    LF_ARRAY_FREE(&rig->server);
    LF_ARRAY_FREE(&rig->viewer);
    LF_ARRAY_FREE(&rig->physics);
    LF_ARRAY_FREE(&rig->trace);
    LF_ARRAY_FREE(&rig->reports);
}

lf_position_t lf_rig_at(uint32_t cell, float x, float y)
{
    const float ground = cell == TOWN ? 94 : 12;
    lf_position_t position = {cell, {x, y, ground + 0.005f}, lf_quat_from_heading(90)};
    assert_true(lf_position_normalize(&position));
    return position;
}

#define KEPT(rig, Type, ...)                                                                       \
    ((Type *)lf_arena_copy(&(rig)->arena, &(Type){__VA_ARGS__}, sizeof(Type)))

Lf__Spawn *lf_rig_human(lf_rig_t *rig, uint32_t id, lf_position_t position)
{
    const bool is_player = id == PLAYER;
    return KEPT(
        rig, Lf__Spawn, .object = id,
        .stamps = KEPT(rig, Lf__Stamps, .instance = 1, .position = 5, .teleport = 2),
        .traits = KEPT(rig, Lf__Traits, .setup = 0x02000001, .motion_table = 0x09000001,
                       .state = is_player ? STATE_IN_PORTAL_SPACE : STATE_SOLID, .scale = 1,
                       .friction = 0.95f, .elasticity = 0.05f, .item_type = LF_ITEM_TYPE_CREATURE,
                       .description_flags = is_player ? LF_DESCRIPTION_PLAYER : 0),
        .position = lf_arena_copy(&rig->arena, LF_POSITION(&position), sizeof(Lf__Position)));
}

void lf_rig_spawn(lf_rig_t *rig, uint32_t id, lf_position_t position)
{
    lf_send_spawn(LF_FROM(session, rig), lf_rig_human(rig, id, position));
}

void lf_rig_enter(lf_rig_t *rig, lf_position_t position)
{
    lf_send_entering(LF_FROM(session, rig), &(Lf__Entering){.player = PLAYER});
    lf_rig_spawn(rig, PLAYER, position);
}

void lf_rig_position(lf_rig_t *rig, Lf__PositionUpdate update, lf_position_t position)
{
    update.position = LF_POSITION(&position);
    update.contact = true;
    update.instance_stamp = update.instance_stamp ? update.instance_stamp : 1;
    lf_send_position_update(LF_FROM(session, rig), &update);
}

void lf_rig_move(lf_rig_t *rig, uint32_t id, uint32_t position_stamp, lf_position_t position)
{
    lf_rig_position(
        rig,
        (Lf__PositionUpdate){.object = id, .position_stamp = position_stamp, .teleport_stamp = 2},
        position);
}

void lf_rig_force(lf_rig_t *rig, uint32_t force_stamp, lf_position_t position)
{
    // The teleport stamp is older than none that a test uses, and a force does not store it.
    const Lf__PositionUpdate update = {
        .object = PLAYER, .position_stamp = 4, .teleport_stamp = 100, .force_stamp = force_stamp};
    lf_rig_position(rig, update, position);
}

void lf_rig_teleport(lf_rig_t *rig, uint32_t teleport_stamp, lf_position_t position)
{
    lf_send_teleport_start(LF_FROM(session, rig),
                           &(Lf__TeleportStart){.teleport_stamp = teleport_stamp});
    const Lf__PositionUpdate update = {
        .object = PLAYER, .position_stamp = 10 * teleport_stamp, .teleport_stamp = teleport_stamp};
    lf_rig_position(rig, update, position);
}

void lf_rig_player_state(lf_rig_t *rig, uint32_t state)
{
    lf_send_state_update(LF_FROM(session, rig),
                         &(Lf__StateUpdate){.object = PLAYER,
                                            .state = state,
                                            .instance_stamp = 1,
                                            .state_stamp = ++rig->state_stamp});
}

void lf_rig_keys(lf_rig_t *rig, uint32_t down)
{
    lf_send_keys(LF_FROM(pilot, rig), &(Lf__Keys){.down = down});
}

static const char *append(lf_rig_t *rig, const char *text, const char *separator, const char *word)
{
    char *joined = lf_format("%s%s%s", text, text[0] ? separator : "", word);
    text = lf_arena_text(&rig->arena, joined, strlen(joined));
    free(joined);
    return text;
}

const char *lf_rig_trace(lf_rig_t *rig, uint32_t id)
{
    static const char *const routes[] = {"first_entry", "portal", "force", "remote", "rehydrate"};
    static const char *const kinds[] = {"begin", "deferred",   "wake",      "commit",
                                        "ack",   "superseded", "cancelled", "rejected"};
    const char *text = "";
    uint32_t op = 0;
    LF_ARRAY_EACH (const lf_message_t, message, &rig->trace) {
        const Lf__TraceEvent *event = lf_as_trace_event(message);
        if (event->object != id || event->kind == LF__TRACE_EVENT__KIND__REPORT)
            continue;
        if (event->op != op)
            text = append(rig, append(rig, text, "; ", routes[event->route]), "", ":");
        op = event->op;
        text = append(rig, text, " ", kinds[event->kind]);
    }
    return text;
}

const char *lf_rig_names(lf_rig_t *rig, const lf_log_t *log)
{
    const char *text = "";
    LF_ARRAY_EACH (const lf_message_t, message, log)
        text = append(rig, text, " ", lf_message_name(message));
    return text;
}

size_t lf_log_count(const lf_log_t *log, const char *name)
{
    size_t count = 0;
    LF_ARRAY_EACH (const lf_message_t, message, log)
        count += strcmp(lf_message_name(message), name) == 0;
    return count;
}

const void *lf_log_last(const lf_log_t *log, const char *name)
{
    for (size_t i = log->count; i-- > 0;) {
        if (strcmp(lf_message_name(&log->items[i]), name) == 0)
            return log->items[i].body;
    }
    fail_msg("no %s was sent", name);
    abort();
}

bool lf_rig_shows(const lf_rig_t *rig, uint32_t id)
{
    const lf_scene_object_t *object = lf_scene_find(&rig->scene, id);
    return object && object->shown;
}

lf_position_t lf_rig_where(const lf_rig_t *rig, uint32_t id)
{
    const lf_scene_object_t *object = lf_scene_find(&rig->scene, id);
    assert_true(object && object->shown);
    return object->pose.position;
}

bool lf_rig_holds(const lf_rig_t *rig, uint32_t cell)
{
    bool held = false;
    LF_ARRAY_EACH (const lf_scene_landblock_t, landblock, &rig->scene.landblocks)
        held |= landblock->id == lf_cell_landblock(cell);
    return held;
}
