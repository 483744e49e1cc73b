#include "placement/client.h"

#include <stdarg.h>
#include <stdio.h>

#include "placement/objects.h"
#include "placement/operations.h"
#include "placement/reports.h"
#include "placement/tier.h"

lf_client_t *lf_client_of(lf_placement_t *placement, uint32_t id)
{
    lf_client_t *client = lf_map_get(&placement->clients, id);
    if (client)
        return client;
    client = lf_alloc(sizeof *client);
    *client = (lf_client_t){.placement = placement,
                            .id = id,
                            .viewer_count = placement->config.render.id && id == 1 ? 2 : 1};
    lf_objects_init(client);
    lf_reports_init(client);
    lf_map_put(&placement->clients, id, client);
    return client;
}

static void drop_world(lf_client_t *client)
{
    lf_objects_clear(client);
    lf_tier_clear(client);
    lf_reports_clear(client);
    client->player_id = 0;
    client->heard_until_ns = 0;
    client->portal_space = client->awaits_destination = client->force_waits = false;
    client->stranded = false;
    client->waiting = (Lf__Waiting){0};
}

void lf_client_leave_world(lf_client_t *client)
{
    if (!client->player_id)
        return;
    LF_MAP_EACH (lf_object_t, object, &client->objects) {
        client->abandoned += object->op.state == LF_OP_PARKED;
        lf_op_end(client, object, LF__TRACE_EVENT__KIND__CANCELLED);
    }
    drop_world(client);
    lf_send_reset_world(LF_TO(physics, client), &(Lf__ResetWorld){0});
}

void lf_client_log_off(lf_client_t *client)
{
    lf_client_leave_world(client);
    if (!client->leaving)
        lf_send_log_off(LF_TO(session, client), &(Lf__LogOff){0});
    client->leaving = true;
}

void lf_client_fail(lf_client_t *client, const char *format, ...)
{
    lf_error_t failure;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(failure.text, sizeof failure.text, format, arguments);
    va_end(arguments);
    if (!client->failure) {
        client->failure = lf_strdup(failure.text);
        lf_metrics_fail(client->placement->config.metrics, failure.text);
    }
    lf_client_log_off(client);
}

void lf_client_free(lf_client_t *client)
{
    drop_world(client);
    for (size_t i = 0; i < LF_COUNT(client->viewers); i++)
        LF_ARRAY_FREE(&client->viewers[i].changed);
    free(client->failure);
    free(client);
}
