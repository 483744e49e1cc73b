#include "story_local.h"

#include <stdarg.h>

#define ABSENT_CELL 0x10100001u
#define CALM_ROUND_SECONDS 3.0
#define LOGIN_PAUSE_SECONDS 3.0
#define OUTAGE_SECONDS 5.0f
#define ABSENCE_SECONDS 24.0f // and up to 8 more: the server forgets at 25, and the client at 30

enum {
    FEWEST_MISHAPS = 10,
    MOST_MISHAPS = 40,
    CALM_ROUNDS = 12, // outlast a login that waits for its character to leave the world
    MISSING_CELL_INDEX = 0x7000,
    SLOWEST_BYTES_A_SECOND = 32000, // which all the clients share
    SMALL_CACHE_BYTES = 64 * 1024,
};

void lf_story_tell(lf_story_t *story, const lf_seat_t *seat, const char *format, ...)
{
    if (!story->narration)
        return;
    va_list arguments;
    va_start(arguments, format);
    fprintf(story->narration, "%.3f client %u: ", lf_lab_seconds(story->lab), seat->client);
    vfprintf(story->narration, format, arguments);
    fputc('\n', story->narration);
    va_end(arguments);
}

// ---- Draws. Each is a statement of its own, since C leaves the order of arguments open.

static uint32_t below(lf_story_t *story, size_t bound)
{
    return lf_random_below(&story->random, (uint32_t)bound);
}

static bool one_in(lf_story_t *story, uint32_t count)
{
    return below(story, count) == 0;
}

static float up_to(lf_story_t *story, float most)
{
    return lf_random_between(&story->random, 0, most);
}

// As often nothing, a moment, a tick or so, and the whole.
static double draw_seconds(lf_story_t *story, float most)
{
    static const float shares[] = {0, 0.01f, 0.1f, 1};
    const float share = shares[below(story, LF_COUNT(shares))];
    return up_to(story, most * share);
}

static lf_udp_faults_t draw_faults(lf_story_t *story)
{
    lf_udp_faults_t faults = {0};
    faults.loss = one_in(story, 2) ? up_to(story, 0.15f) : 0;
    faults.duplication = one_in(story, 2) ? up_to(story, 0.2f) : 0;
    faults.latency_ns = lf_duration(draw_seconds(story, 0.3f));
    faults.jitter_ns = lf_duration(draw_seconds(story, 0.2f));
    if (one_in(story, 4)) {
        faults.bytes_a_second = SLOWEST_BYTES_A_SECOND << below(story, 4);
        faults.queue_ns = lf_duration(0.05f + up_to(story, 1));
    }
    return faults;
}

// Where the server has the player.
static lf_position_t whereabouts(const lf_story_t *story, const lf_seat_t *seat)
{
    lf_sandbox_view_t view;
    return lf_sandbox_view(story->lab->sandbox, seat->player, &view) ? view.position
                                                                     : story->haunts[0];
}

// It may be in a wall, in the air or under a hill.
static lf_position_t draw_near(lf_story_t *story, lf_position_t position, float metres)
{
    position.origin.x += up_to(story, 2 * metres) - metres;
    position.origin.y += up_to(story, 2 * metres) - metres;
    position.rotation = lf_quat_from_heading(up_to(story, 360));
    if (!lf_cell_is_indoors(position.cell))
        lf_position_normalize(&position);
    return position;
}

static lf_position_t draw_destination(lf_story_t *story, const lf_seat_t *seat)
{
    lf_position_t haunt = story->haunts[below(story, LF_STORY_HAUNTS)];
    switch (below(story, 16)) {
    case 0:
        haunt.cell = ABSENT_CELL;
        return haunt;
    case 1:
        haunt.cell = lf_cell_id(lf_cell_landblock(haunt.cell), MISSING_CELL_INDEX);
        return haunt;
    case 2: // in or just out of the tier
        return draw_near(story, haunt, lf_cell_is_indoors(haunt.cell) ? 8 : 900);
    case 3: // on a border
        if (!lf_cell_is_indoors(haunt.cell))
            haunt.origin.y = 0;
        return draw_near(story, haunt, 0.5f);
    case 4:
    case 5:
    case 6:
        return draw_near(story, whereabouts(story, seat), 3);
    default:
        return haunt;
    }
}

// One that the player's client sees, or 0.
static uint32_t draw_object(lf_story_t *story, const lf_seat_t *seat, float within_metres)
{
    const lf_position_t here = whereabouts(story, seat);
    const lf_sandbox_t *sandbox = story->lab->sandbox;
    uint32_t drawn = 0;
    uint32_t count = 0;
    lf_sandbox_view_t view;
    for (uint32_t cursor = 0; lf_sandbox_view_next(sandbox, &cursor, &view);) {
        if (!view.is_player && lf_sandbox_sees(sandbox, seat->player, view.id) &&
            lf_position_distance(&here, &view.position) <= within_metres && one_in(story, ++count))
            drawn = view.id;
    }
    return drawn;
}

// ---- Mishaps

static void command(lf_story_t *story, lf_seat_t *seat, const char *name, lf_position_t position)
{
    lf_story_tell(story, seat, "%s %s", name, lf_loc_format(&position).text);
    lf_seat_command(seat, name, &position);
}

static void teleport(lf_story_t *story, lf_seat_t *seat)
{
    command(story, seat, "@teleloc", draw_destination(story, seat));
}

static void force(lf_story_t *story, lf_seat_t *seat)
{
    command(story, seat, "@force", draw_destination(story, seat));
}

static void hang_door(lf_story_t *story, lf_seat_t *seat)
{
    const lf_scene_object_t *player = lf_scene_player(&seat->scene);
    if (player)
        command(story, seat, "@door", draw_near(story, player->pose.position, 0));
}

static void spawn(lf_story_t *story, lf_seat_t *seat)
{
    lf_story_tell(story, seat, "@spawn 1");
    lf_seat_command(seat, "@spawn 1", NULL);
}

static void delete_object(lf_story_t *story, lf_seat_t *seat)
{
    const uint32_t object = draw_object(story, seat, one_in(story, 2) ? 15 : INFINITY);
    lf_story_tell(story, seat, "delete 0x%08X", object);
    lf_lab_delete(story->lab, object);
}

// A pilot cannot name an object whose create has yet to come.
static void use(lf_story_t *story, lf_seat_t *seat)
{
    const uint32_t drawn = draw_object(story, seat, 8);
    const uint32_t object = lf_game_model_find(&seat->model, drawn) ? drawn : 0;
    lf_story_tell(story, seat, "stop and use 0x%08X", object);
    lf_seat_stop(seat);
    lf_seat_use(seat, object);
}

static void press_keys(lf_story_t *story, lf_seat_t *seat)
{
    uint32_t down = one_in(story, 2) ? LF__KEYS__KEY__FORWARD : 0;
    for (uint32_t key = LF__KEYS__KEY__BACKWARD; key <= LF__KEYS__KEY__LIE; key <<= 1) {
        if (key != LF__KEYS__KEY__STOP && one_in(story, key == LF__KEYS__KEY__JUMP ? 3 : 12))
            down |= key;
    }
    lf_story_tell(story, seat, "keys 0x%X", down);
    lf_seat_keys(seat, down);
}

static void turn(lf_story_t *story, lf_seat_t *seat)
{
    const float degrees = up_to(story, 360);
    lf_story_tell(story, seat, "turn %.0f", degrees);
    lf_send_turn(LF_FROM_PILOT(seat), &(Lf__Turn){.degrees = degrees});
}

static void steer(lf_story_t *story, lf_seat_t *seat)
{
    const lf_position_t goal = draw_near(story, whereabouts(story, seat), 10);
    const Lf__Steer__Kind kind = below(story, LF__STEER__KIND__JUMP + 1);
    const float amount = up_to(story, kind == LF__STEER__KIND__FACE ? 360 : 1);
    lf_story_tell(story, seat, "steer %d by %.2f", kind, amount);
    lf_seat_steer(seat, (Lf__Steer){.kind = kind, .amount = amount, .goal = LF_POSITION(&goal)});
}

static void log_off(lf_story_t *story, lf_seat_t *seat)
{
    if (one_in(story, 2)) {
        (one_in(story, 2) ? force : teleport)(story, seat);
        if (one_in(story, 2)) { // so that the operation is still open as the player goes
            lf_story_tell(story, seat, "physics stalls");
            lf_lab_stall(story->lab, story->lab->pipeline.shards[0].physics);
            lf_lab_run(story->lab, 1);
        }
        lf_lab_run(story->lab, draw_seconds(story, 0.5f));
    }
    lf_story_tell(story, seat, "log off");
    lf_seat_log_off(seat);
}

static void visit_list(lf_story_t *story, lf_seat_t *seat)
{
    if (!story->lab->stalled && seat->stage == LF_SEAT_IN && seat->scene.player_id)
        lf_story_visit_list(story, seat);
}

static void tell_link(lf_story_t *story, const lf_seat_t *seat)
{
    const lf_udp_faults_t *faults = &story->lab->faults;
    lf_story_tell(story, seat,
                  "the link loses %.2f, repeats %.2f, and takes %.3f s and up to %.3f more",
                  faults->loss, faults->duplication, lf_seconds(faults->latency_ns),
                  lf_seconds(faults->jitter_ns));
    if (faults->bytes_a_second)
        lf_story_tell(story, seat, "it carries %.0f bytes a second, and queues %.3f s of them",
                      (double)faults->bytes_a_second, lf_seconds(faults->queue_ns));
}

static void change_link(lf_story_t *story, lf_seat_t *seat)
{
    lf_lab_set_faults(story->lab, draw_faults(story));
    tell_link(story, seat);
}

// The story goes on meanwhile. An outage is too short for a log-off to be given up.
static void cut_link(lf_story_t *story, lf_seat_t *seat)
{
    lf_udp_faults_t faults = story->lab->faults;
    const double now = lf_lab_seconds(story->lab);
    if (lf_duration(now - OUTAGE_SECONDS) < faults.outage.until_ns)
        return;
    const double seconds = up_to(story, OUTAGE_SECONDS);
    const uint32_t ways = below(story, 4);
    faults.outage = (lf_udp_outage_t){lf_duration(now), lf_duration(now + seconds),
                                      .spares_inbound = ways == 0, .spares_outbound = ways == 1};
    lf_story_tell(story, seat, "the link is out for %.3f s%s", seconds,
                  ways == 0   ? ", downwards"
                  : ways == 1 ? ", upwards"
                              : "");
    lf_lab_set_faults(story->lab, faults);
}

// Time stands still while any actor has work, so only this lets a reply be overtaken by the next
// datagram.
static void stall(lf_story_t *story, lf_seat_t *seat)
{
    const lf_pipeline_t *pipeline = &story->lab->pipeline;
    const lf_shard_t *shard = &pipeline->shards[0];
    const struct {
        const char *name;
        lf_actor_t *actor;
    } actors[] = {
        {"physics", shard->physics},     {"physics", shard->physics},
        {"placement", shard->placement}, {"session", shard->session},
        {"pilot", shard->pilot},         {"streaming", pipeline->streaming},
    };
    const size_t drawn = below(story, LF_COUNT(actors));
    lf_story_tell(story, seat, "%s stalls", actors[drawn].name);
    lf_lab_stall(story->lab, actors[drawn].actor);
}

static const struct {
    void (*befall)(lf_story_t *story, lf_seat_t *seat);
    uint32_t weight;
} mishaps[] = {
    {teleport, 8},    {force, 10},      {hang_door, 2}, {spawn, 1},      {delete_object, 2},
    {use, 4},         {press_keys, 10}, {turn, 2},      {steer, 4},      {log_off, 1},
    {change_link, 1}, {stall, 6},       {cut_link, 1},  {visit_list, 1},
};

static void draw_mishap(lf_story_t *story, lf_seat_t *seat)
{
    uint32_t total = 0;
    for (size_t i = 0; i < LF_COUNT(mishaps); i++)
        total += mishaps[i].weight;
    size_t index = 0;
    for (uint32_t drawn = below(story, total); drawn >= mishaps[index].weight; index++)
        drawn -= mishaps[index].weight;
    mishaps[index].befall(story, seat);
}

// ---- The run

static void end_stall(lf_story_t *story)
{
    if (story->lab->stalled)
        lf_story_tell(story, story->lab->seats, "the stall ends");
    lf_lab_stall(story->lab, NULL);
}

static void storm(lf_story_t *story)
{
    lf_lab_t *lab = story->lab;
    const uint32_t count = FEWEST_MISHAPS + below(story, MOST_MISHAPS - FEWEST_MISHAPS);
    const uint32_t absence_at = one_in(story, 16) ? below(story, count) : count;
    lf_seat_t *seat = lab->seats;
    for (uint32_t i = 0; i < count && !lab->breached; i++) {
        if (one_in(story, 3)) // Troubles come in runs.
            seat = &lab->seats[below(story, lab->seat_count)];
        if (seat->stage == LF_SEAT_OUT) {
            lf_story_tell(story, seat, "log in");
            lf_seat_log_in(seat);
        } else {
            draw_mishap(story, seat);
        }
        lf_lab_run(lab, draw_seconds(story, 1.2f));
        if (seat->stage == LF_SEAT_IN && one_in(story, 3))
            lf_story_draw_action(story, seat);
        else if (seat->stage == LF_SEAT_IN && !lab->stalled && one_in(story, 4))
            lf_story_draw_goods(story, seat);
        if (seat->stage == LF_SEAT_IN && one_in(story, 6))
            lf_story_draw_company(story, seat);
        if (seat->stage == LF_SEAT_IN && !lab->stalled && one_in(story, 8))
            lf_story_draw_market(story, seat);
        if (seat->stage == LF_SEAT_IN && !lab->stalled && one_in(story, 10))
            lf_story_draw_fight(story, seat);
        if (one_in(story, 3) || i == absence_at)
            end_stall(story);
        if (i == absence_at)
            lf_lab_run(lab, ABSENCE_SECONDS + up_to(story, 8));
    }
}

// By the game's own rules nothing brings client and server together again if a place was refused,
// or if the player cannot find the ground.
static bool needs_rescue(const lf_seat_t *seat)
{
    const lf_scene_object_t *player = lf_scene_player(&seat->scene);
    return seat->astray || (player && !(player->pose.flags & LF__POSE__FLAG__ON_WALKABLE));
}

// Others see a player by dead reckoning, which only its next position corrects, and one who comes
// down where it last stood owes none. A turn brings one. It is withheld where it would hide that
// the server lacks a report.
static bool may_turn(const lf_story_t *story, const lf_seat_t *seat)
{
    const lf_scene_object_t *player = lf_scene_player(&seat->scene);
    if (!player)
        return false;
    const lf_position_t told = whereabouts(story, seat);
    return lf_position_distance(&told, &player->pose.position) < 0.01f;
}

static void help(lf_story_t *story, lf_seat_t *seat)
{
    if (needs_rescue(seat)) {
        lf_excuse(seat, seat->astray ? LF_EXCUSED_RESCUE_REFUSED : LF_EXCUSED_RESCUE_FALLING);
        command(story, seat, "@teleloc", story->haunts[0]);
    } else if (may_turn(story, seat)) {
        lf_excuse(seat, LF_EXCUSED_TURN);
        turn(story, seat);
    }
}

// What was on its way may still send a player walking or astray, so the calm comes in rounds.
static void calm(lf_story_t *story)
{
    lf_lab_t *lab = story->lab;
    end_stall(story);
    lf_lab_set_faults(lab, (lf_udp_faults_t){0});
    if (story->peace_seconds > lf_lab_seconds(lab))
        lf_lab_run(lab, story->peace_seconds - lf_lab_seconds(lab));
    lf_error_t lack;
    for (int round = 0; round < CALM_ROUNDS; round++) {
        LF_EACH_SEAT (seat, lab) {
            lf_story_tell(story, seat, "stop");
            lf_seat_stop(seat);
            if (round)
                help(story, seat);
        }
        if (lf_lab_converges(lab, CALM_ROUND_SECONDS, &lack))
            return;
        lf_excuse(lab->seats, LF_EXCUSED_SLOW);
    }
    lab->breached = true;
    lab->breach = lack;
}

static lf_seat_t *first_seat_out(lf_lab_t *lab)
{
    LF_EACH_SEAT (seat, lab) {
        if (seat->stage == LF_SEAT_OUT)
            return seat;
    }
    return NULL;
}

// The checks of the end say nothing about a client that is out. The connection checker ends the
// loop if the server goes on refusing one.
static void bring_everyone_back(lf_story_t *story)
{
    for (lf_seat_t *seat; !story->lab->breached && (seat = first_seat_out(story->lab));) {
        lf_lab_run(story->lab, LOGIN_PAUSE_SECONDS);
        lf_story_tell(story, seat, "log in");
        lf_seat_log_in(seat);
        calm(story);
    }
}

static lf_position_t draw_haunt(lf_story_t *story, const lf_layout_t *layout)
{
    // Most places are in the first town's houses, but the list begins with those of all the world.
    const size_t widespread =
        (size_t)(lf_layout_place(layout, "dungeon_far_exit") - layout->places.items);
    return layout->places.items[below(story, one_in(story, 3) ? layout->places.count : widespread)]
        .position;
}

typedef struct narrator {
    lf_sink_t sink;
    FILE *stream;
} narrator_t;

static bool narrate_trace(lf_sink_t *sink, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, LF_CONTAINER_OF(sink, narrator_t, sink)->stream) == size;
}

void lf_story_play(lf_lab_t *lab, const lf_dat_t *demo, const lf_layout_t *layout, uint64_t seed,
                   FILE *narration)
{
    narrator_t trace = {{.write = narrate_trace}, narration};
    lf_story_t story = {.lab = lab, .random = {seed}, .narration = narration};
    story.random.state = lf_random_u64(&story.random); // apart from the scheduler's sequence
    for (size_t i = 0; i < LF_STORY_HAUNTS; i++)
        story.haunts[i] = draw_haunt(&story, layout);

    const lf_loc_t start = {story.haunts[0], .has_height = true, .has_rotation = true};
    lf_pipeline_config_t config = {.dat = demo,
                                   .seed = seed,
                                   .sandbox.start = &start,
                                   .output.trace = narration ? &trace.sink : NULL};
    config.sandbox.demo_world = one_in(&story, 2);
    config.sandbox.faults = draw_faults(&story);
    config.streaming.cache_bytes = one_in(&story, 4) ? SMALL_CACHE_BYTES : 0;
    config.streaming.delay_ns = lf_duration(draw_seconds(&story, 0.8f));
    config.streaming.jitter_ns = 1 + lf_duration(draw_seconds(&story, 0.3f));
    lf_lab_open(lab, config, 1 + below(&story, 3));
    tell_link(&story, lab->seats);

    LF_EACH_SEAT (seat, lab)
        lf_seat_log_in(seat);
    while (!lab->seats[0].player && lab->seats[0].stage == LF_SEAT_IN && !lab->breached)
        lf_lab_run(lab, 0.05);
    storm(&story);
    calm(&story);
    bring_everyone_back(&story);
    lf_lab_close(lab);
}
