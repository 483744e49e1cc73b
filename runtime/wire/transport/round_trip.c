#include "wire/transport/round_trip.h"

#include "base/macros.h"

#define LEAST_MARGIN_NS (100 * LF_MILLISECOND)
// What takes longer was held up by a stall, which says nothing of the link.
#define LONGEST_NS (5 * LF_SECOND)
// Vain tries slow down only this far, so that the end of an outage is soon found.
#define LONGEST_BACK_OFF_NS LF_SECOND

enum {
    BOUNDS_A_MEASUREMENT = 4,
    MOST_DOUBLINGS = 4,
};

lf_round_trip_t lf_round_trip_guess(uint64_t time_ns)
{
    time_ns = LF_MIN(time_ns, LONGEST_NS);
    return (lf_round_trip_t){.mean_ns = time_ns, .spread_ns = time_ns / 8};
}

// The weights are TCP's (RFC 6298).
void lf_round_trip_measure(lf_round_trip_t *trip, uint64_t time_ns)
{
    time_ns = LF_MIN(time_ns, LONGEST_NS);
    if (!trip->is_measured)
        *trip = lf_round_trip_guess(time_ns);
    const uint64_t error_ns = LF_MAX(time_ns, trip->mean_ns) - LF_MIN(time_ns, trip->mean_ns);
    *trip = (lf_round_trip_t){.mean_ns = (7 * trip->mean_ns + time_ns) / 8,
                              .spread_ns = (3 * trip->spread_ns + error_ns) / 4,
                              .is_measured = true};
}

void lf_round_trip_bound(lf_round_trip_t *trip, uint64_t time_ns)
{
    trip->least_bound_ns = trip->bounds ? LF_MIN(trip->least_bound_ns, time_ns) : time_ns;
    if (++trip->bounds == BOUNDS_A_MEASUREMENT)
        lf_round_trip_measure(trip, trip->least_bound_ns);
}

uint64_t lf_round_trip_margin_ns(const lf_round_trip_t *trip)
{
    return LF_MAX(4 * trip->spread_ns, LEAST_MARGIN_NS);
}

uint64_t lf_round_trip_timeout_ns(const lf_round_trip_t *trip, uint32_t vain_tries)
{
    const uint64_t usual_ns = trip->mean_ns + lf_round_trip_margin_ns(trip);
    const uint64_t doubled_ns = usual_ns << LF_MIN(vain_tries, MOST_DOUBLINGS);
    const uint64_t backed_off_ns = LF_MIN(doubled_ns, LONGEST_BACK_OFF_NS);
    return LF_CLAMP(usual_ns, backed_off_ns, LONGEST_NS);
}
