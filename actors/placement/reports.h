// All that goes to the server: the player's reports, and the pilot's actions in order with them.
//
// ACE ignores the stamps in a report, so one from before a force would undo the force. No report
// therefore goes while the player has an open operation, and none is made from a stale pose.
#pragma once

#include "placement/client.h"

void lf_reports_init(lf_client_t *client);

// Forgets what was reported and drops what is held, as the world is left.
void lf_reports_clear(lf_client_t *client);

// Sends whatever is due and allowed now: a change of motion, a position, held actions.
void lf_reports_send_due(lf_client_t *client);

// Send what the server expects after a force has committed, and after an entry or a teleport has.
void lf_reports_ack(lf_client_t *client);
void lf_reports_arrival(lf_client_t *client, bool by_portal);

// From physics.
void lf_reports_motion_changed(lf_client_t *client, const Lf__MotionChanged *change);
void lf_reports_jumped(lf_client_t *client, const Lf__Jumped *jump);
void lf_reports_fence_back(lf_client_t *client);

// From the pilot. Each is held until the pilot's earlier input has been reported.
void lf_reports_action(lf_client_t *client, const Lf__Action *action);
void lf_reports_log_off(lf_client_t *client);
void lf_reports_go_to_list(lf_client_t *client);

// These queue a report, to go as soon as reports are allowed: a MoveToState with no key down; the
// position, even if it has not changed.
void lf_reports_owe_standing(lf_client_t *client);
void lf_reports_owe_position(lf_client_t *client);
