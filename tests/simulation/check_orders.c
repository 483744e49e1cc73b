// What the pilot asks for: each Steer is answered exactly once, and a use never overtakes the
// report of the stop before it, which would cancel it at the server.
#include "checker.h"
#include "game/command.h"

typedef struct notes {
    lf_map_t answered; // orders
    bool stopped;      // no control has moved the player since its stop key
    bool teleporting;  // until the server is told of the arrival, it is told nothing
    bool dead;         // until the teleport that follows
    uint32_t teleport_stamp;
    uint32_t uses_asked, uses_sent;
    uint32_t uses_before_stop;
} notes_t;

static bool is_use(const lf_message_t *message)
{
    const Lf__Action *action = lf_as_action(message);
    return action &&
           lf_msg_peek(LF_FROM_CLIENT, action->message.data, action->message.len) == LF_MSG_USE;
}

static bool server_thinks_it_moves(const lf_seat_t *seat)
{
    const Lf__RawMotion *motion = &seat->motion;
    return motion->forward == LF_COMMAND_WALK_FORWARD ||
           motion->forward == LF_COMMAND_WALK_BACKWARDS || motion->sidestep || motion->turn;
}

static bool is_own_death(const lf_seat_t *seat, const Lf__MotionUpdate *update)
{
    return update && update->object == seat->player &&
           update->movement->forward == (uint16_t)LF_COMMAND_DEAD;
}

static void see_asked(notes_t *notes, const lf_seat_t *seat, const lf_message_t *message)
{
    const Lf__Keys *keys = lf_as_keys(message);
    if (keys && keys->down == LF__KEYS__KEY__STOP) {
        notes->stopped = true;
        notes->uses_before_stop = notes->uses_asked;
    } else if ((keys && keys->down) || lf_as_steer(message)) {
        notes->stopped = false;
    } else if (is_own_death(seat, lf_as_motion_update(message))) {
        notes->dead = true;
    } else if (lf_as_teleport_start(message)) {
        notes->dead = false;
        notes->teleporting = true;
        notes->teleport_stamp = lf_as_teleport_start(message)->teleport_stamp;
    } else if (is_use(message)) {
        notes->uses_asked++;
    } else if (lf_as_entering(message)) {
        // Placement has dropped the uses that it held, and those asked for out of the world.
        notes->uses_asked = notes->uses_before_stop = notes->uses_sent;
        notes->teleporting = notes->dead = false;
    }
}

static void see_sent(notes_t *notes, lf_seat_t *seat, const lf_message_t *message)
{
    const Lf__Whereabouts *report = lf_whereabouts_in(message);
    if (report && report->teleport_stamp == notes->teleport_stamp)
        notes->teleporting = false;
    if (!is_use(message))
        return;
    notes->uses_sent++;
    if (!notes->stopped || !server_thinks_it_moves(seat))
        return;
    if (notes->teleporting)
        lf_excuse(seat, LF_EXCUSED_USE_IN_PORTAL);
    else if (notes->dead)
        lf_excuse(seat, LF_EXCUSED_USE_WHILE_DEAD);
    else if (notes->uses_sent <= notes->uses_before_stop)
        lf_excuse(seat, LF_EXCUSED_USE_BEFORE_STOP);
    else
        lf_breach(seat, "a use is sent before the stop that came first");
}

static void see(void *state, lf_seat_t *seat, lf_post_t post, const lf_message_t *message)
{
    notes_t *notes = state;
    if (post == LF_AT_PLACEMENT) {
        see_asked(notes, seat, message);
    } else if (post == LF_AT_SESSION) {
        see_sent(notes, seat, message);
    } else if (lf_as_steer_end(message)) {
        const uint32_t order = lf_as_steer_end(message)->order;
        LF_REQUIRE(seat, !lf_map_get(&notes->answered, order), "order %u ends twice", order);
        lf_map_put(&notes->answered, order, seat);
    }
}

static void at_end(void *state, lf_seat_t *seat)
{
    const notes_t *notes = state;
    LF_REQUIRE(seat, notes->answered.count == seat->last_order, "%u orders never end",
               seat->last_order - notes->answered.count);
    LF_REQUIRE(seat, seat->stage != LF_SEAT_IN || !server_thinks_it_moves(seat),
               "the server has not been told of the stop");
}

static void free_notes(void *notes)
{
    lf_map_free(&((notes_t *)notes)->answered);
}

const lf_checker_t lf_orders_checker = {"orders", sizeof(notes_t), see, .at_end = at_end,
                                        .free = free_notes};
