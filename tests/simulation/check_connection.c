// A connection ends only when the pilot asks, and a login fails only for a cause that the lab can
// see. The player is told that a cell is absent only if the files lack it.
#include "checker.h"
#include "dat/cell.h"

// How long after a client has left the server may still hold its account: the log-off's last
// packets can be lost.
#define HELD_SECONDS 20.0

typedef struct notes {
    bool link_was_bad;             // at some time since the LogIn
    double left_seconds;           // when its last connection ended; 0 if none has
    uint32_t asked_op, asked_cell; // where physics was last asked to put the player
} notes_t;

static bool files_have_cell(const lf_dat_t *dat, uint32_t cell)
{
    lf_dat_landblock_t terrain;
    uint32_t rooms = 0;
    if (!lf_cell_is_indoors(cell))
        return lf_dat_load_landblock(dat, lf_cell_landblock(cell), &terrain, NULL) == LF_OK;
    lf_dat_count_env_cells(dat, lf_cell_landblock(cell), &rooms, NULL);
    return lf_cell_index(cell) < LF_FIRST_INDOOR_CELL + rooms;
}

static void see_disconnected(notes_t *notes, lf_seat_t *seat, const Lf__Disconnected *end)
{
    const bool is_login = !seat->scene.player_id;
    const double now = lf_lab_seconds(seat->lab);
    const bool has_just_left = notes->left_seconds && now - notes->left_seconds <= HELD_SECONDS;
    if (end->cause != LF__DISCONNECTED__CAUSE__BUSY)
        notes->left_seconds = now;
    if (end->cause == LF__DISCONNECTED__CAUSE__LOGGED_OFF && seat->stage == LF_SEAT_LEAVING)
        return;
    if (lf_is_barred(end) && !files_have_cell(seat->lab->dat, notes->asked_cell))
        lf_excuse(seat, LF_EXCUSED_BARRED);
    else if (is_login && end->cause == LF__DISCONNECTED__CAUSE__LOST && notes->link_was_bad)
        lf_excuse(seat, LF_EXCUSED_LOGIN_LOST);
    else if (is_login && end->cause == LF__DISCONNECTED__CAUSE__BUSY && has_just_left)
        lf_excuse(seat, LF_EXCUSED_LOGIN_BUSY);
    else
        lf_breach(seat, "it was disconnected: %s", end->reason);
}

static void see(void *state, lf_seat_t *seat, lf_post_t post, const lf_message_t *message)
{
    notes_t *notes = state;
    const Lf__SetPosition *order = lf_as_set_position(message);
    if (post == LF_AT_PLACEMENT && lf_as_log_in(message))
        notes->link_was_bad = false;
    notes->link_was_bad |= seat->lab->faults.loss > 0 || seat->lab->faults.duplication > 0;
    if (order && order->object == seat->player) {
        notes->asked_op = order->op;
        notes->asked_cell = order->position->cell;
    }
    const Lf__Placed *placed = lf_as_placed(message);
    if (placed && placed->pose->op == notes->asked_op &&
        placed->outcome == LF__PLACED__OUTCOME__NO_SUCH_CELL)
        LF_REQUIRE(seat, !files_have_cell(seat->lab->dat, notes->asked_cell),
                   "0x%08X is refused, but the files have it", notes->asked_cell);
    if (post == LF_AT_VIEWER && lf_as_disconnected(message))
        see_disconnected(notes, seat, lf_as_disconnected(message));
}

const lf_checker_t lf_connection_checker = {"connection", sizeof(notes_t), .see = see};
