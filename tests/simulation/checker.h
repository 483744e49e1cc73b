// Checkers. Each watches one invariant for each client, and knows only what the messages tell it.
// One that lets a case pass calls lf_excuse(), so that the case is counted.
#pragma once

#include "lab.h"

// Who is about to handle a message. Each sees its own in order, but may lag behind the others.
typedef enum lf_post {
    LF_AT_SESSION,
    LF_AT_PLACEMENT,
    LF_AT_PHYSICS,
    LF_AT_VIEWER, // before the seat's scene has taken it
    LF_AT_TRACER,
} lf_post_t;

// All but the name is optional. `notes` is the checker's own for that seat, and starts as zeros.
typedef struct lf_checker {
    const char *name;
    size_t notes_bytes;
    void (*see)(void *notes, lf_seat_t *seat, lf_post_t post, const lf_message_t *message);

    // No message is on its way between actors, though loads and datagrams may be.
    void (*when_idle)(void *notes, lf_seat_t *seat);

    // What must come to hold once the server and the pilot have left off, before the log-off.
    void (*at_end)(void *notes, lf_seat_t *seat);

    void (*free)(void *notes);
} lf_checker_t;

extern const lf_checker_t lf_goods_checker;
extern const lf_checker_t lf_operations_checker, lf_ledger_checker, lf_wakes_checker,
    lf_reports_checker, lf_viewer_checker, lf_tier_checker, lf_orders_checker, lf_agreement_checker,
    lf_view_checker, lf_connection_checker, lf_model_checker, lf_company_checker;

// Only the first is kept.
void lf_breach(lf_seat_t *seat, const char *format, ...) LF_PRINTF(2, 3);

// Reports a breach, and returns, unless the condition holds.
#define LF_REQUIRE(seat, condition, ...)                                                           \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            lf_breach(seat, __VA_ARGS__);                                                          \
            return;                                                                                \
        }                                                                                          \
    } while (0)

// What any of the three reports holds, or NULL for another message.
const Lf__Whereabouts *lf_whereabouts_in(const lf_message_t *message);

// Whether a login has failed because the character's saved position cannot be used.
static inline bool lf_is_barred(const Lf__Disconnected *disconnected)
{
    return strstr(disconnected->reason, "cannot place the player") != NULL;
}

static inline bool lf_same_position(const lf_position_t *a, const lf_position_t *b)
{
    const lf_quat_t p = a->rotation;
    const lf_quat_t q = b->rotation;
    return a->cell == b->cell && lf_position_distance(a, b) == 0 && p.w == q.w && p.x == q.x &&
           p.y == q.y && p.z == q.z;
}

// For a map whose values came from lf_alloc().
static inline void lf_map_free_with_values(lf_map_t *map)
{
    LF_MAP_EACH (void, value, map)
        free(value);
    lf_map_free(map);
}
