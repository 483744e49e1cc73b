// Operations. An operation places one body, and an object has at most one open at a time:
//
//     begin -> submitted -> commit | rejected
//                 ^   |
//            wake |   | deferred           at any time: superseded | cancelled
//                 |   v
//                 parked
//
// Messages alone drive them: nothing is retried, and nothing times out.
#pragma once

#include "placement/client.h"

// Begins one with the route, flags, options and destination of `request`, superseding any that is
// open. A remote whose destination is outside the tier becomes dormant instead.
void lf_op_begin(lf_client_t *client, lf_object_t *object, const lf_op_t *request);

// Closes the open one, if any, with this trace event. A late reply to it then changes nothing.
void lf_op_end(lf_client_t *client, lf_object_t *object, Lf__TraceEvent__Kind event);

// Cancels the open one, and takes the body out of the world and away.
void lf_op_remove_body(lf_client_t *client, lf_object_t *object);

void lf_op_shape_loaded(lf_client_t *client, const Lf__Loaded *loaded);
void lf_op_placed(lf_client_t *client, const Lf__Placed *placed);
void lf_op_landblock_ready(lf_client_t *client, const Lf__LandblockReady *ready);

// The object that a report from physics is about; NULL if the report is from before its latest
// operation.
lf_object_t *lf_op_current(const lf_client_t *client, uint32_t id, uint32_t op);

// Takes a pose that is current, and says whether it was.
bool lf_op_take_pose(lf_client_t *client, const Lf__Pose *pose);
