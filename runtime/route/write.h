// Writing a route as Virindi Tank does: one value a line, CRLF, and numbers of 15 digits.
#pragma once

#include "base/writer.h"
#include "route/route.h"

// Appends the whole file. Not for a route that follows.
void lf_route_write(const lf_route_t *route, lf_writer_t *file);

lf_route_point_t lf_route_point_of(const lf_position_t *position);
