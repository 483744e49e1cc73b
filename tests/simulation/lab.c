#include "lab.h"

#include <stdarg.h>

#include "checker.h"

#define POLL_SECONDS 0.1

static const lf_checker_t *const checkers[] = {
    &lf_goods_checker,     &lf_operations_checker, &lf_ledger_checker,     &lf_wakes_checker,
    &lf_reports_checker,   &lf_viewer_checker,     &lf_tier_checker,       &lf_orders_checker,
    &lf_agreement_checker, &lf_view_checker,       &lf_connection_checker, &lf_model_checker,
    &lf_company_checker,
};
_Static_assert(LF_COUNT(checkers) <= LF_LAB_MAX_CHECKERS, "each needs its notes");

double lf_lab_seconds(const lf_lab_t *lab)
{
    return lf_seconds(lf_system_now(lab->pipeline.system));
}

void lf_breach(lf_seat_t *seat, const char *format, ...)
{
    lf_lab_t *lab = seat->lab;
    if (lab->breached)
        return;
    lab->breached = true;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(lab->breach.text, sizeof lab->breach.text, format, arguments);
    va_end(arguments);
    lf_error_prefix(&lab->breach, "%s: client %u at %.3f s", lab->checker, seat->client,
                    lf_lab_seconds(lab));
}

// ---- Watching

static lf_seat_t *show(lf_lab_t *lab, lf_post_t post, const lf_message_t *message)
{
    LF_ASSERT(message->client >= 1 && message->client <= lab->seat_count);
    lf_seat_t *seat = &lab->seats[message->client - 1];
    for (size_t i = 0; i < LF_COUNT(checkers); i++) {
        lab->checker = checkers[i]->name;
        if (checkers[i]->see)
            checkers[i]->see(seat->notes[i], seat, post, message);
    }
    return seat;
}

const Lf__Whereabouts *lf_whereabouts_in(const lf_message_t *message)
{
    if (lf_as_position_report(message))
        return lf_as_position_report(message)->whereabouts;
    if (lf_as_motion_report(message))
        return lf_as_motion_report(message)->whereabouts;
    return lf_as_jump_report(message) ? lf_as_jump_report(message)->whereabouts : NULL;
}

static void tap_session(void *lab, const lf_message_t *message)
{
    if (lf_as_loaded(message)) // a rule table, which is no one client's
        return;
    lf_seat_t *seat = show(lab, LF_AT_SESSION, message);
    const Lf__Whereabouts *sent = lf_whereabouts_in(message);
    if (sent)
        LF_ARRAY_PUSH(&seat->reports, (lf_report_t){lf_position_from(sent->position), sent->contact,
                                                    sent->teleport_stamp, sent->force_stamp});
    if (lf_as_motion_report(message))
        seat->motion = *lf_as_motion_report(message)->motion;
    else if (lf_precedes_stay(message))
        seat->motion = (Lf__RawMotion){0};
    else if (lf_as_login_complete(message))
        seat->logins_completed++;
}

static void tap_placement(void *lab, const lf_message_t *message)
{
    lf_seat_t *seat = show(lab, LF_AT_PLACEMENT, message);
    if (lf_as_entering(message))
        seat->player = lf_as_entering(message)->player;
}

static void tap_physics(void *lab, const lf_message_t *message)
{
    lf_seat_t *seat = show(lab, LF_AT_PHYSICS, message);
    if (lf_as_install_landblock(message))
        lf_map_put(&seat->installed, lf_as_install_landblock(message)->landblock, seat);
    else if (lf_as_remove_landblock(message))
        lf_map_remove(&seat->installed, lf_as_remove_landblock(message)->landblock);
    else if (lf_as_reset_world(message))
        lf_map_free(&seat->installed);
}

static void tap_tracer(void *lab, const lf_message_t *message)
{
    const Lf__TraceEvent *event = lf_as_trace_event(message);
    show(lab, LF_AT_TRACER, message)->traced[event->route][event->kind]++;
}

static bool receive_as_tracer(LF_UNUSED void *lab, LF_UNUSED const lf_message_t *message)
{
    return true;
}

// ---- As the pilot

static void on_disconnected(lf_seat_t *seat, const Lf__Disconnected *disconnected)
{
    seat->stage = lf_is_barred(disconnected) ? LF_SEAT_BARRED : LF_SEAT_OUT;
}

static void on_verdict(lf_seat_t *seat, LF_UNUSED const Lf__CharacterVerdict *verdict)
{
    seat->awaits_verdict = false;
}

static void on_shown(lf_seat_t *seat, const Lf__Shown *shown)
{
    if (shown->pose->object == seat->player && shown->committed)
        seat->astray = false;
}

static void on_unplaceable(lf_seat_t *seat, const Lf__Unplaceable *unplaceable)
{
    lf_error_set(&seat->complaint, "%s", unplaceable->reason);
    seat->complaints++;
    seat->astray = true;
}

static void on_server_message(void *context, const lf_msg_t *message)
{
    lf_seat_t *seat = context;
    if (message->type == LF_MSG_CONFIRMATION_REQUEST)
        seat->question = (lf_msg_confirmation_t){message->confirmation.kind,
                                                 .context = message->confirmation.context};
    if (message->type == LF_MSG_HEAR_SPEECH || message->type == LF_MSG_SERVER_MESSAGE)
        lf_error_set(&seat->chat, "%s", message->hear.text);
}

LF_HANDLERS(receive_for_seat, lf_seat_t, {
    LF_ON_CLIENT(character_verdict, on_verdict);
    LF_ON_CLIENT(disconnected, on_disconnected);
    LF_ON_CLIENT(shown, on_shown);
    LF_ON_CLIENT(unplaceable, on_unplaceable);
})

static bool receive_as_pilot(void *state, const lf_message_t *message)
{
    lf_lab_t *lab = state;
    if (lf_tables_take(&lab->tables, message))
        return true;
    lf_seat_t *seat = show(lab, LF_AT_VIEWER, message);
    lf_scene_receive(&seat->scene, message);
    lf_game_model_receive(&seat->model, message, lf_system_now(lab->pipeline.system));
    lf_character_roster_receive(&seat->roster, message);
    receive_for_seat(seat, message);
    if (lf_ends_stay(message)) {
        seat->astray = false;
        lf_scene_clear(&seat->scene);
        lf_game_model_clear(&seat->model);
    }
    return true;
}

static void stop_as_pilot(void *state)
{
    lf_lab_t *lab = state;
    LF_EACH_SEAT (seat, lab) {
        lf_scene_clear(&seat->scene);
        lf_character_roster_clear(&seat->roster);
    }
}

// ---- Running

void lf_lab_open(lf_lab_t *lab, lf_pipeline_config_t config, uint32_t seat_count)
{
    static const lf_behaviour_t pilot = {.receive = receive_as_pilot, .stop = stop_as_pilot};
    static const lf_behaviour_t tracer = {.receive = receive_as_tracer};
    LF_ASSERT(seat_count <= LF_LAB_MAX_SEATS);
    config.simulated = true;
    config.callers = LF_CALLERS_PILOT | LF_CALLERS_TRACER;
    config.session = (lf_session_config_t){.account = "tester%d", .password = "lab"};
    *lab = (lf_lab_t){.seat_count = seat_count, .dat = config.dat, .faults = config.sandbox.faults};
    const lf_status_t opened = lf_pipeline_open(&lab->pipeline, &config, NULL);
    LF_ASSERT(opened == LF_OK);
    lab->sandbox = lab->pipeline.sandbox_state;

    const lf_shard_t *shard = &lab->pipeline.shards[0];
    for (uint32_t i = 0; i < seat_count; i++) {
        lab->seats[i] = (lf_seat_t){.lab = lab, .client = i + 1, .scene.actor = shard->pilot};
        lab->seats[i].model = (lf_game_model_t){.scene = &lab->seats[i].scene,
                                                .scratch = &lab->scratch,
                                                .listener = on_server_message,
                                                .context = &lab->seats[i]};
        for (size_t checker = 0; checker < LF_COUNT(checkers); checker++)
            lab->seats[i].notes[checker] = lf_alloc(checkers[checker]->notes_bytes);
    }
    lf_actor_become(shard->pilot, &pilot, lab);
    if (!config.output.trace)
        lf_actor_become(lab->pipeline.output, &tracer, lab);
    lf_actor_tap(shard->session, tap_session, lab);
    lf_actor_tap(shard->placement, tap_placement, lab);
    lf_actor_tap(shard->physics, tap_physics, lab);
    lf_actor_tap(lab->pipeline.output, tap_tracer, lab);
    const lf_status_t started = lf_system_start(lab->pipeline.system, NULL);
    LF_ASSERT(started == LF_OK);
    lab->tables = (lf_tables_t){.actor = shard->pilot,
                                .streaming = lf_actor_address(lab->pipeline.streaming)};
    lf_tables_want(&lab->tables, LF_TABLE_VITALS);
}

static void check(lf_lab_t *lab, bool at_end)
{
    for (size_t i = 0; i < LF_COUNT(checkers); i++) {
        void (*hook)(void *, lf_seat_t *) = at_end ? checkers[i]->at_end : checkers[i]->when_idle;
        lab->checker = checkers[i]->name;
        for (uint32_t seat = 0; hook && seat < lab->seat_count; seat++)
            hook(lab->seats[seat].notes[i], &lab->seats[seat]);
    }
}

void lf_lab_run(lf_lab_t *lab, double seconds)
{
    uint64_t left_ns = lf_duration(seconds);
    while (!lab->breached) {
        const uint64_t slice_ns = LF_MIN(left_ns, lf_duration(POLL_SECONDS));
        lf_system_run(lab->pipeline.system, slice_ns);
        if (!lab->stalled)
            check(lab, false);
        left_ns -= slice_ns;
        if (!left_ns)
            return;
    }
}

void lf_lab_stall(lf_lab_t *lab, lf_actor_t *actor)
{
    if (lab->stalled)
        lf_actor_resume(lab->stalled);
    if (actor)
        lf_actor_pause(actor);
    lab->stalled = actor;
}

bool lf_lab_converges(lf_lab_t *lab, double seconds, lf_error_t *lack)
{
    const double deadline = lf_lab_seconds(lab) + seconds;
    do {
        lf_lab_run(lab, POLL_SECONDS);
        if (lab->breached)
            return true;
        const lf_counts_t before = lab->counts;
        check(lab, true);
        if (!lab->breached)
            return true;
        *lack = lab->breach;
        lab->breached = false;
        lab->counts = before;
    } while (lf_lab_seconds(lab) < deadline);
    return false;
}

void lf_lab_check_excuses(lf_lab_t *lab)
{
    if (!lab->breached)
        lab->breached =
            !lf_excuses_allow_run(lf_lab_excuses, lab->counts.excused, LF_EXCUSES, &lab->breach);
}

static void free_seat(lf_seat_t *seat)
{
    for (size_t i = 0; i < LF_COUNT(checkers); i++) {
        if (checkers[i]->free)
            checkers[i]->free(seat->notes[i]);
        free(seat->notes[i]);
    }
    lf_game_model_clear(&seat->model);
    LF_ARRAY_FREE(&seat->reports);
    lf_map_free(&seat->installed);
    lf_map_free(&seat->deleted);
}

void lf_lab_close(lf_lab_t *lab)
{
    lf_lab_stall(lab, NULL);
    LF_EACH_SEAT (seat, lab)
        lf_seat_log_off(seat);
    lf_lab_run(lab, 0);
    const size_t handles = lf_pipeline_close(&lab->pipeline);
    LF_EACH_SEAT (seat, lab)
        free_seat(seat);
    lf_arena_free(&lab->scratch);
    lf_lab_check_excuses(lab);

    const lf_ledger_t *left = &lab->pipeline.final_ledger;
    if (lab->breached || !(handles + left->pending_acks + left->landblocks + left->objects))
        return;
    lab->breached = true;
    lf_error_set(&lab->breach,
                 "leaks: the log-off left %zu handles, %u acks, %u landblocks and %u objects",
                 handles, left->pending_acks, left->landblocks, left->objects);
}

// ---- Acting

void lf_seat_command(lf_seat_t *seat, const char *command, const lf_position_t *position)
{
    char *line = lf_format("%s %s", command, position ? lf_loc_format(position).text : "");
    lf_sandbox_type(seat->lab->sandbox, seat->player, line);
    free(line);
}

void lf_lab_set_faults(lf_lab_t *lab, lf_udp_faults_t faults)
{
    lab->faults = faults;
    lf_sandbox_set_faults(lab->sandbox, faults);
}

void lf_lab_delete(lf_lab_t *lab, uint32_t object)
{
    LF_EACH_SEAT (seat, lab) {
        if (lf_sandbox_sees(lab->sandbox, seat->player, object))
            lf_map_put(&seat->deleted, object, seat);
    }
    lf_sandbox_delete(lab->sandbox, object);
}

void lf_seat_log_in(lf_seat_t *seat)
{
    if (seat->stage != LF_SEAT_OUT)
        return;
    seat->stage = LF_SEAT_IN;
    lf_send_movement_skills(LF_FROM_PILOT(seat),
                            &(Lf__MovementSkills){.run_skill = 100, .jump_skill = 100});
    lf_send_log_in(LF_FROM_PILOT(seat), &(Lf__LogIn){0});
}

void lf_seat_log_off(lf_seat_t *seat)
{
    if (seat->stage != LF_SEAT_IN)
        return;
    seat->stage = LF_SEAT_LEAVING;
    lf_send_log_off(LF_FROM_PILOT(seat), &(Lf__LogOff){0});
}

void lf_seat_keys(lf_seat_t *seat, uint32_t down)
{
    lf_send_keys(LF_FROM_PILOT(seat), &(Lf__Keys){.down = down});
}

void lf_seat_stop(lf_seat_t *seat)
{
    lf_seat_keys(seat, LF__KEYS__KEY__STOP);
    lf_seat_keys(seat, 0);
}

void lf_seat_steer(lf_seat_t *seat, Lf__Steer steer)
{
    steer.order = ++seat->last_order;
    lf_send_steer(LF_FROM_PILOT(seat), &steer);
}

static void act(lf_seat_t *seat, const lf_msg_t *action, bool bodily)
{
    lf_writer_t writer = {0};
    lf_msg_encode(action, &writer);
    lf_send_action(LF_FROM_PILOT(seat),
                   &(Lf__Action){.message = {writer.size, writer.bytes}, .bodily = bodily});
    lf_writer_free(&writer);
}

void lf_seat_act(lf_seat_t *seat, const lf_msg_t *action)
{
    act(seat, action, true);
}

void lf_seat_say(lf_seat_t *seat, const char *line)
{
    act(seat, &(lf_msg_t){LF_MSG_TALK, .text = {line}}, false);
}

void lf_seat_use(lf_seat_t *seat, uint32_t object)
{
    act(seat, &(lf_msg_t){LF_MSG_USE, .use = {.target = object}}, true);
}
