// The placement suite: the whole live pipeline in the demo world, timed from the server's socket.
#include "base/array.h"
#include "bench/bench.h"
#include "bench/placement/stub_server.h"
#include "demo/open.h"
#include "game/object.h"
#include "game/state.h"
#include "pipeline.h"

enum {
    FORCES = 2000,
    TELEPORTS = 100,
    REMOTES = 100,
    ROUNDS = 2000, // of a position for each remote
    QUICK_SHARE = 10,
    FIRST_REMOTE = 0x70000001,
    STATE_SOLID = LF_STATE_EDGE_SLIDE | LF_STATE_GRAVITY | LF_STATE_REPORT_COLLISIONS,
};

// Between timed events the client's threads fall asleep, and its neighbouring landblocks load.
#define FORCE_GAP_NS LF_MILLISECOND
#define TELEPORT_GAP_NS (30 * LF_MILLISECOND)

static const lf_position_t meadow = {0xC95B0001, {10, 10, 12.005f}, {1, 0, 0, 0}};
static const lf_position_t town = {0xA9B40019, {84, 7, 94.005f}, {1, 0, 0, 0}};

typedef struct trial {
    const lf_bench_t *bench;
    const char *suffix; // of each result's name
    lf_stub_server_t server;
    lf_msg_update_position_t player; // with its latest stamps
    LF_ARRAY(uint64_t) times_ns;
} trial_t;

typedef lf_status_t measure_t(trial_t *trial, lf_error_t *error);

static int repeats(const trial_t *trial, int full)
{
    return trial->bench->quick ? full / QUICK_SHARE : full;
}

static void report(const trial_t *trial, const char *name, const char *part, double value,
                   const char *unit)
{
    char *whole = lf_format("%s%s%s", name, trial->suffix, part);
    lf_bench_report(trial->bench, whole, value, unit);
    free(whole);
}

static int shorter_first(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static void report_times(trial_t *trial, const char *name)
{
    uint64_t *times_ns = trial->times_ns.items;
    const size_t count = trial->times_ns.count;
    if (!count)
        return;
    qsort(times_ns, count, sizeof *times_ns, shorter_first);
    const uint64_t median_ns = times_ns[count / 2];
    const uint64_t tail_ns = times_ns[count * 99 / 100];
    report(trial, name, ".median", (double)median_ns / 1000, "us");
    report(trial, name, ".p99", (double)tail_ns / 1000, "us");
}

static void create(trial_t *trial, uint32_t id, lf_position_t position)
{
    const lf_wire_physics_t physics = {.flags = LF_WIRE_PHYSICS_SETUP | LF_WIRE_PHYSICS_POSITION |
                                                LF_WIRE_PHYSICS_MOTION_TABLE,
                                       .state = STATE_SOLID,
                                       .position = position,
                                       .setup = LF_HUMAN_SETUP,
                                       .motion_table = 0x09000001};
    const lf_wire_weenie_t weenie = {.name = "Runner", .item_type = LF_ITEM_TYPE_CREATURE};
    lf_stub_server_queue(&trial->server,
                         &(lf_msg_t){.type = LF_MSG_CREATE_OBJECT,
                                     .create_object = {id, .physics = physics, .weenie = weenie}});
}

static void queue_position(trial_t *trial, const lf_msg_update_position_t *update)
{
    lf_stub_server_queue(&trial->server,
                         &(lf_msg_t){.type = LF_MSG_UPDATE_POSITION, .update_position = *update});
}

// Sends the player's position with the stamps as they stand, and notes how long the answer takes.
static lf_status_t move_player(trial_t *trial, lf_position_t position, lf_msg_type_t answer,
                               lf_error_t *error)
{
    trial->player.position = position;
    trial->player.position_seq++;
    queue_position(trial, &trial->player);
    uint64_t elapsed_ns = 0;
    const lf_status_t status = lf_stub_server_await(&trial->server, answer, &elapsed_ns, error);
    LF_ARRAY_PUSH(&trial->times_ns, elapsed_ns);
    return status;
}

static lf_status_t force(trial_t *trial, lf_error_t *error)
{
    lf_position_t position = meadow;
    position.origin.x += (float)(++trial->player.force_position_seq % 2);
    return move_player(trial, position, LF_MSG_AUTONOMOUS_POSITION, error);
}

static lf_status_t measure_forces(trial_t *trial, lf_error_t *error)
{
    lf_status_t status = LF_OK;
    for (int i = 0; i < repeats(trial, FORCES) && status == LF_OK; i++) {
        status = force(trial, error);
        lf_stub_server_pause(&trial->server, FORCE_GAP_NS);
    }
    if (status == LF_OK)
        report_times(trial, "force_to_ack");
    return status;
}

static lf_status_t teleport(trial_t *trial, lf_position_t position, lf_error_t *error)
{
    lf_stub_server_queue(&trial->server,
                         &(lf_msg_t){.type = LF_MSG_PLAYER_TELEPORT,
                                     .player_teleport = {++trial->player.teleport_seq}});
    const lf_status_t status = move_player(trial, position, LF_MSG_LOGIN_COMPLETE, error);
    lf_stub_server_pause(&trial->server, TELEPORT_GAP_NS);
    return status;
}

// Only the way into town counts: it has the demo world's heaviest landblock.
static lf_status_t measure_teleports(trial_t *trial, lf_error_t *error)
{
    lf_status_t status = LF_OK;
    for (int i = 0; i < repeats(trial, TELEPORTS) && status == LF_OK; i++) {
        status = teleport(trial, meadow, error);
        trial->times_ns.count--;
        if (status == LF_OK)
            status = teleport(trial, town, error);
    }
    if (status == LF_OK)
        report_times(trial, "teleport_to_commit");
    return status;
}

static lf_position_t remote_place(int index, int round)
{
    const int row = index / 10;
    lf_position_t position = meadow;
    position.origin.x += 4 + (float)(index % 10) * 3 + (float)(round % 2) / 2;
    position.origin.y += (float)row * 3;
    lf_position_normalize(&position);
    return position;
}

// The ack of a force behind each round shows that the round has passed through physics.
static lf_status_t measure_remotes(trial_t *trial, lf_error_t *error)
{
    for (int i = 0; i < REMOTES; i++)
        create(trial, FIRST_REMOTE + i, remote_place(i, 0));
    lf_stub_server_pause(&trial->server, TELEPORT_GAP_NS);

    const int rounds = repeats(trial, ROUNDS);
    const lf_bench_time_t start = lf_bench_now();
    for (int round = 1; round <= rounds; round++) {
        for (int i = 0; i < REMOTES; i++)
            queue_position(trial, &(lf_msg_update_position_t){.object = FIRST_REMOTE + i,
                                                              .flags = LF_POSITION_GROUNDED,
                                                              .position = remote_place(i, round),
                                                              .position_seq = (uint16_t)round});
        const lf_status_t status = force(trial, error);
        if (status != LF_OK)
            return status;
    }
    const double seconds = lf_seconds(lf_bench_since(start).wall_ns);
    report(trial, "remote_updates", "", rounds * REMOTES / seconds, "/s");
    return LF_OK;
}

static lf_status_t enter(trial_t *trial, lf_error_t *error)
{
    const lf_status_t status =
        lf_stub_server_await(&trial->server, LF_MSG_ENTER_WORLD, NULL, error);
    if (status != LF_OK)
        return status;
    lf_stub_server_queue(&trial->server,
                         &(lf_msg_t){.type = LF_MSG_PLAYER_CREATE, .object = {LF_STUB_PLAYER}});
    create(trial, LF_STUB_PLAYER, meadow);
    return lf_stub_server_await(&trial->server, LF_MSG_AUTONOMOUS_POSITION, NULL, error);
}

static lf_status_t run_trial(const lf_bench_t *bench, lf_pipeline_config_t config,
                             measure_t *measure, const char *suffix, lf_error_t *error)
{
    trial_t trial = {bench, suffix, .player = {LF_STUB_PLAYER, LF_POSITION_GROUNDED}};
    lf_pipeline_t pipeline = {0};
    lf_status_t status = lf_stub_server_open(&trial.server, error);
    config.session =
        (lf_session_config_t){.server = trial.server.link.address, .account = "a", .password = "p"};
    config.pilot = (lf_pilot_config_t){.stay_ns = LF_NEVER, .quiet = true, .client_count = 1};
    if (status == LF_OK)
        status = lf_pipeline_open(&pipeline, &config, error);
    if (status == LF_OK)
        status = lf_system_start(pipeline.system, error);
    if (status == LF_OK)
        status = enter(&trial, error);
    if (status == LF_OK)
        status = measure(&trial, error);
    lf_pipeline_close(&pipeline);
    lf_stub_server_close(&trial.server);
    LF_ARRAY_FREE(&trial.times_ns);
    return status;
}

lf_status_t lf_bench_placement(const lf_bench_t *bench, lf_error_t *error)
{
    lf_dat_t *dat = NULL;
    lf_status_t status = lf_demo_open_unless(NULL, &dat, error);
    const struct {
        measure_t *measure;
        const char *suffix;
        lf_pipeline_config_t config;
    } trials[] = {
        {measure_forces, "", {.dat = dat}},
        {measure_forces, ".one_thread", {.dat = dat, .thread_a_shard = true}},
        {measure_teleports, ".warm", {.dat = dat}},
        {measure_teleports, ".cold", {.dat = dat, .streaming = {.cache_bytes = 1}}},
        {measure_remotes, "", {.dat = dat}},
    };
    for (size_t i = 0; i < LF_COUNT(trials) && status == LF_OK; i++)
        status = run_trial(bench, trials[i].config, trials[i].measure, trials[i].suffix, error);
    lf_dat_close(dat);
    return status;
}
