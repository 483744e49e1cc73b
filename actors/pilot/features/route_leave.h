// What leave a route needs. The verb table says that of each command.
#pragma once

#include "pilot/feature.h"
#include "route/leave.h"
#include "route/route.h"

lf_leave_t lf_waypoint_needs(const lf_waypoint_t *waypoint, const lf_feature_t *const *features);
lf_leave_t lf_route_needs(const lf_route_t *route, const lf_feature_t *const *features);

// The error names the lines that need more than is allowed.
lf_status_t lf_route_check_leave(const lf_route_t *route, const lf_feature_t *const *features,
                                 lf_leave_t allowed, lf_error_t *error);
