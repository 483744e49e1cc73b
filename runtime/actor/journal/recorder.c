// A step is appended before what it sent is posted, so its effects come after it in the file.
#include "actor/journal/step.h"

// One for each recorded actor, used on that actor's thread.
typedef struct scribe {
    lf_interceptor_t interceptor;
    lf_recorder_t *recorder;
    uint8_t role;
    lf_writer_t scratch;
} scribe_t;

struct lf_recorder {
    lf_cast_t cast;
    lf_recording_writer_t *writer;
    scribe_t scribes[LF_ROLES_MAX];
};

static void take_and_append(lf_recorder_t *recorder, lf_step_t *step, const lf_message_t *message)
{
    step->time_ns = lf_actor_now(recorder->cast.actors[step->receiver]);
    step->digest = lf_step_take(&recorder->cast, step->receiver, message).digest;
    lf_recording_append(recorder->writer, step);
}

static void on_message(lf_interceptor_t *interceptor, const lf_message_t *message)
{
    scribe_t *scribe = LF_CONTAINER_OF(interceptor, scribe_t, interceptor);
    const lf_cast_t *cast = &scribe->recorder->cast;
    lf_step_t step;
    if (lf_step_describe(cast, scribe->role, message, &scribe->scratch, &step) == LF_SUPPLY_FREE)
        lf_actor_handle(cast->actors[scribe->role], message);
    else
        take_and_append(scribe->recorder, &step, message);
}

static void on_timer(lf_interceptor_t *interceptor)
{
    const scribe_t *scribe = LF_CONTAINER_OF(interceptor, scribe_t, interceptor);
    take_and_append(scribe->recorder,
                    &(lf_step_t){.receiver = scribe->role, .sender = scribe->role}, NULL);
}

lf_status_t lf_recorder_open(const lf_cast_t *cast, const char *path,
                             const lf_recording_header_t *header, lf_recorder_t **recorder_out,
                             lf_error_t *error)
{
    lf_recording_writer_t *writer;
    const lf_status_t status = lf_recording_create(path, header, &writer, error);
    if (status != LF_OK)
        return status;
    lf_recorder_t *recorder = lf_alloc(sizeof *recorder);
    *recorder = (lf_recorder_t){.cast = *cast, .writer = writer};
    for (uint8_t role = 0; role < cast->rules->recorded_count; role++) {
        recorder->scribes[role] =
            (scribe_t){.interceptor = {on_message, on_timer}, .recorder = recorder, .role = role};
        cast->actors[role]->interceptor = &recorder->scribes[role].interceptor;
    }
    *recorder_out = recorder;
    return LF_OK;
}

bool lf_recorder_close(lf_recorder_t *recorder)
{
    const bool whole = lf_recording_finish(recorder->writer);
    for (size_t i = 0; i < LF_COUNT(recorder->scribes); i++)
        lf_writer_free(&recorder->scribes[i].scratch);
    free(recorder);
    return whole;
}
