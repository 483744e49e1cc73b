// A step is appended before what it sent is posted, so its effects come after it in the file.
#include "actor/journal/step.h"

// One for each recorded actor, used on that actor's thread.
typedef struct actor_recorder {
    lf_interceptor_t interceptor;
    lf_recorder_t *recorder;
    uint8_t role;
    lf_writer_t scratch;
} actor_recorder_t;

struct lf_recorder {
    lf_journal_roles_t roles;
    lf_recording_writer_t *writer;
    lf_withhold_t *withholds;
    actor_recorder_t actor_recorders[LF_ROLES_MAX];
};

static void take_and_append(lf_recorder_t *recorder, lf_step_t *step, const lf_message_t *message)
{
    step->time_ns = lf_actor_now(recorder->roles.actors[step->receiver]);
    step->digest = lf_step_take(&recorder->roles, step->receiver, message).digest;
    lf_recording_append(recorder->writer, step);
}

static void on_message(lf_interceptor_t *interceptor, const lf_message_t *message)
{
    actor_recorder_t *actor_recorder = LF_CONTAINER_OF(interceptor, actor_recorder_t, interceptor);
    const lf_journal_roles_t *roles = &actor_recorder->recorder->roles;
    lf_withhold_t *withholds = actor_recorder->recorder->withholds;
    lf_step_t step;
    if ((withholds && withholds(message)) ||
        lf_step_describe(roles, actor_recorder->role, message, &actor_recorder->scratch, &step) ==
            LF_SUPPLY_FREE)
        lf_actor_handle(roles->actors[actor_recorder->role], message);
    else
        take_and_append(actor_recorder->recorder, &step, message);
}

static void on_timer(lf_interceptor_t *interceptor)
{
    const actor_recorder_t *actor_recorder =
        LF_CONTAINER_OF(interceptor, actor_recorder_t, interceptor);
    take_and_append(actor_recorder->recorder,
                    &(lf_step_t){.receiver = actor_recorder->role, .sender = actor_recorder->role},
                    NULL);
}

lf_recorder_t *lf_recorder_new(const lf_journal_roles_t *roles, lf_recording_writer_t *writer,
                               lf_withhold_t *withholds)
{
    lf_recorder_t *recorder = lf_alloc(sizeof *recorder);
    *recorder = (lf_recorder_t){.roles = *roles, .writer = writer, .withholds = withholds};
    for (uint8_t role = 0; role < roles->rules->recorded_count; role++) {
        recorder->actor_recorders[role] = (actor_recorder_t){
            .interceptor = {on_message, on_timer}, .recorder = recorder, .role = role};
        roles->actors[role]->interceptor = &recorder->actor_recorders[role].interceptor;
    }
    return recorder;
}

bool lf_recorder_close(lf_recorder_t *recorder)
{
    const bool whole = lf_recording_finish(recorder->writer);
    for (size_t i = 0; i < LF_COUNT(recorder->actor_recorders); i++)
        lf_writer_free(&recorder->actor_recorders[i].scratch);
    free(recorder);
    return whole;
}
