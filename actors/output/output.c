#include "output/output.h"

#include "base/alloc.h"
#include "base/duration.h"
#include "geom/position_json.h"
#include "proto_values/values.h"
#include "wire/messages/message.h"

#define FLUSH_EVERY_NS (100 * LF_MILLISECOND) // which is what a recording lacks after a kill

typedef struct output {
    lf_output_config_t config;
    lf_recording_writer_t *recording;
    lf_timer_t flush_timer;
    bool has_written;
} output_t;

static void on_trace_event(output_t *self, uint32_t client, const Lf__TraceEvent *event)
{
    static const char *const kinds[] = {
        [LF__TRACE_EVENT__KIND__BEGIN] = "begin",
        [LF__TRACE_EVENT__KIND__DEFERRED] = "deferred",
        [LF__TRACE_EVENT__KIND__WAKE] = "wake",
        [LF__TRACE_EVENT__KIND__COMMIT] = "commit",
        [LF__TRACE_EVENT__KIND__ACK] = "ack",
        [LF__TRACE_EVENT__KIND__SUPERSEDED] = "superseded",
        [LF__TRACE_EVENT__KIND__CANCELLED] = "cancelled",
        [LF__TRACE_EVENT__KIND__REJECTED] = "rejected",
        [LF__TRACE_EVENT__KIND__REPORT] = "report",
    };
    static const char *const routes[] = {
        [LF__ROUTE__FIRST_ENTRY] = "first_entry",
        [LF__ROUTE__PORTAL] = "portal",
        [LF__ROUTE__FORCE] = "force",
        [LF__ROUTE__REMOTE] = "remote",
        [LF__ROUTE__REHYDRATE] = "rehydrate",
    };

    json_t *line = json_pack("{s:f,s:I,s:o}", "t", lf_seconds(event->time_ns), "client",
                             (json_int_t)client, "object", lf_json_id(event->object));
    if (event->kind != LF__TRACE_EVENT__KIND__REPORT) {
        json_object_set_new(line, "op", json_integer(event->op));
        json_object_set_new(line, "route", json_string(routes[event->route]));
    }
    json_object_set_new(line, "event", json_string(kinds[event->kind]));
    if (event->position) {
        const lf_position_t position = lf_position_from(event->position);
        lf_json_set_position(line, &position);
    }
    if (!self->has_written)
        json_object_set_new(line, "version", json_integer(LF_TRACE_VERSION));
    self->has_written = true;
    lf_sink_write_json(self->config.trace, line, LF_JSON_FLOAT_DIGITS);
}

static void on_server_message(output_t *self, uint32_t client, const Lf__ServerMessage *heard)
{
    json_t *line =
        json_pack("{sf sI sI sI}", "t", lf_seconds(heard->time_ns), "client", (json_int_t)client,
                  "message_seq", (json_int_t)heard->sequence, "queue", (json_int_t)heard->queue);
    json_object_update_new(
        line, lf_msg_bytes_json(LF_FROM_SERVER, heard->message.data, heard->message.len));
    lf_sink_write_json(self->config.messages, line, LF_JSON_DOUBLE_DIGITS);
}

// From a pilot, whose client now stands in the world.
static void on_entering(output_t *self, LF_UNUSED uint32_t client,
                        LF_UNUSED const Lf__Entering *entering)
{
    lf_files_replace_earlier(self->config.files);
}

LF_HANDLERS(receive, output_t, {
    LF_ON(trace_event, on_trace_event);
    LF_ON(server_message, on_server_message);
    LF_ON(entering, on_entering);
})

static void flush_recording(void *context, LF_UNUSED uint32_t client)
{
    output_t *self = context;
    lf_recording_flush(self->recording);
    lf_timer_after(&self->flush_timer, FLUSH_EVERY_NS);
}

void lf_output_install(lf_actor_t *actor, const lf_output_config_t *config,
                       lf_recording_writer_t *recording)
{
    static const lf_behaviour_t behaviour = {.receive = receive, .stop = free};
    output_t *self = lf_alloc(sizeof *self);
    *self = (output_t){.config = *config,
                       .recording = recording,
                       .flush_timer = lf_timer(actor, flush_recording, self, 0)};
    lf_actor_become(actor, &behaviour, self);
    if (recording)
        lf_timer_after(&self->flush_timer, FLUSH_EVERY_NS);
}
