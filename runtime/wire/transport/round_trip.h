// The measured round trip to the server, and from it how long an answer is worth waiting for.
#pragma once

#include <stdbool.h>

#include "base/duration.h"

typedef struct lf_round_trip {
    uint64_t mean_ns, spread_ns;
    bool is_measured;        // not only guessed from the handshake
    uint32_t bounds;         // how many have come since the last measurement
    uint64_t least_bound_ns; // of those
} lf_round_trip_t;

// It holds until the first measurement.
lf_round_trip_t lf_round_trip_guess(uint64_t time_ns);

void lf_round_trip_measure(lf_round_trip_t *trip, uint64_t time_ns);

// Takes a time that may include the repair of a loss. If only such times come, the link has become
// slower than our repeats, and the least of them counts as a measurement.
void lf_round_trip_bound(lf_round_trip_t *trip, uint64_t time_ns);

// How much later than usual an answer may well be.
uint64_t lf_round_trip_margin_ns(const lf_round_trip_t *trip);

// When to ask again. It grows with the number of tries in a row that brought nothing.
uint64_t lf_round_trip_timeout_ns(const lf_round_trip_t *trip, uint32_t vain_tries);
