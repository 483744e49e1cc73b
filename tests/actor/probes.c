#include "probes.h"

static bool receive(void *state, const lf_message_t *message)
{
    lf_probe_t *self = state;
    LF_ARRAY_PUSH(&self->received, lf_message_copy(message, &self->arena));
    if (self->react)
        self->react(self, message);
    return true;
}

lf_probes_t *lf_probes_new(lf_system_t *system)
{
    lf_probes_t *rig = lf_alloc(sizeof *rig);
    rig->system = system;
    rig->host = lf_system_host(system);
    return rig;
}

void lf_probes_free(lf_probes_t *rig)
{
    lf_probes_stop(rig);
    for (size_t i = 0; i < rig->count; i++) {
        LF_ARRAY_FREE(&rig->probes[i].received);
        lf_arena_free(&rig->probes[i].arena);
    }
    free(rig);
}

lf_probe_t *lf_probes_add(lf_probes_t *rig, lf_actor_options_t options, lf_react_t *react,
                          void *context)
{
    static const lf_behaviour_t behaviour = {.receive = receive};
    assert_true(rig->count < LF_PROBES_MAX);
    options.name = "probe";
    lf_actor_t *actor = lf_system_add(rig->system, &options);
    lf_probe_t *probe = &rig->probes[rig->count++];
    *probe = (lf_probe_t){
        .actor = actor, .address = lf_actor_address(actor), .react = react, .context = context};
    lf_actor_become(actor, &behaviour, probe);
    return probe;
}

void lf_probes_start(lf_probes_t *rig)
{
    lf_error_t error;
    assert_ok(lf_system_start(rig->system, &error), &error);
}

void lf_probes_stop(lf_probes_t *rig)
{
    const size_t leaked = lf_system_destroy(rig->system);
    rig->system = NULL;
    assert_int_equal(leaked, 0);
}

void lf_probe_send(lf_actor_t *from, const lf_probe_t *to, uint32_t number)
{
    test_send_note(from, to->address, 0, &(Test__Note){.number = number});
}

uint32_t lf_probe_note(const lf_probe_t *probe, size_t index)
{
    assert_true(index < probe->received.count);
    const Test__Note *note = test_as_note(&probe->received.items[index]);
    assert_non_null(note);
    return note->number;
}

int lf_probes_setup_live(void **state)
{
    *state = lf_probes_new(lf_system_new_live(&test_schema));
    return 0;
}

int lf_probes_setup_simulated(void **state)
{
    *state = lf_probes_new(lf_system_new_simulated(&test_schema, 1));
    return 0;
}

int lf_probes_teardown(void **state)
{
    lf_probes_free(*state);
    return 0;
}
