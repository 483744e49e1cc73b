// The CPU time of a client against the number of clients, as an SVG picture on logarithmic axes.
#pragma once

#include <stddef.h>

#include "base/error.h"

typedef struct lf_fleet_cost {
    const char *line; // those of one line come together, by rising number
    int clients;
    double microseconds; // a second, for each client
} lf_fleet_cost_t;

lf_status_t lf_fleet_plot(const char *path, const lf_fleet_cost_t *costs, size_t count,
                          lf_error_t *error);
