#include "placement/stranding.h"

#include "placement/reports.h"
#include "placement/tier.h"
#include "placement/viewers.h"

// ACE moves its player to any position that is reported from the same landblock or the next, unless
// that is from indoors to indoors across a border. During a teleport it takes none.
static bool server_would_take_report(const lf_client_t *client)
{
    const uint32_t ours = client->player->pose.position.cell, theirs = client->server_place.cell;
    const int apart = lf_landblock_distance(lf_cell_landblock(ours), lf_cell_landblock(theirs));
    const bool both_indoors = lf_cell_is_indoors(ours) && lf_cell_is_indoors(theirs);
    return client->player->shown && !client->portal_space && apart <= (both_indoors ? 0 : 1);
}

void lf_stranding_end(lf_client_t *client)
{
    client->stranded = false;
    lf_send_release_player(LF_TO(physics, client), &(Lf__ReleasePlayer){0});
    lf_reports_owe_standing(client);
}

static void take_server_back(lf_client_t *client)
{
    if (client->stranded)
        lf_stranding_end(client);
    lf_reports_owe_position(client);
}

void lf_stranding_after_rejection(lf_client_t *client, Lf__Route route)
{
    // No need to strand the player of a capture, which its next position corrects, nor one whose
    // teleport has been announced.
    const lf_placement_config_t *config = &client->placement->config;
    if (config->old_rules || client->awaits_destination ||
        (config->mirrors && !client->portal_space))
        return;
    if (server_would_take_report(client)) {
        take_server_back(client);
    } else {
        if (route == LF__ROUTE__FORCE)
            lf_send_hold_player(LF_TO(physics, client), &(Lf__HoldPlayer){0});
        client->stranded = true;
        lf_reports_owe_standing(client); // A use that is on its way waits behind this.
    }
    lf_publish_waiting(client);
}

void lf_stranding_after_invalid_destination(lf_client_t *client, uint32_t cell)
{
    if (client->placement->config.old_rules || client->stranded)
        return;
    client->stranded = true;
    lf_publish_waiting(client);
    char *reason = lf_format(
        "cannot place the player in 0x%08X: the server's position is not a valid one", cell);
    lf_publish_unplaceable(client, LF__ROUTE__PORTAL, reason);
    free(reason);
}

void lf_stranding_after_echo(lf_client_t *client)
{
    if (lf_object_has_op(client->player) || !server_would_take_report(client))
        return;
    take_server_back(client);
    lf_tier_follow_player(client);
    lf_publish_waiting(client);
    lf_reports_send_due(client);
}
