// The seeded scheduler. Each step gives one actor a turn at its mail, its timers or its datagrams.
// A uniform draw would seldom let one actor fall far behind, so each choice has a weight. Weights
// differ by factors of thousands, and are redrawn after a random number of steps. Time advances
// only when no actor has work.
#include "actor/internal.h"

enum {
    MEAN_STRETCH_STEPS = 32,
    WEIGHT_CLASSES = 4,
    WEIGHT_CLASS_BITS = 4, // each class weighs 16 times the one below
};

typedef struct choice {
    lf_actor_t *actor;
    lf_source_t source;
} choice_t;

static bool has_work(const lf_actor_t *actor, lf_source_t source)
{
    if (lf_actor_is_paused(actor))
        return false;
    if (source == LF_SOURCE_MAIL)
        return lf_mailbox_frames(actor);
    if (source == LF_SOURCE_TIMERS)
        return lf_timers_next_ns(&actor->timers) <= actor->system->virtual_ns;
    return actor->sockets.first_queued && lf_actor_reads_sockets(actor);
}

static size_t list_choices(const lf_system_t *system, choice_t *choices)
{
    size_t count = 0;
    for (size_t id = 1; id <= system->actor_count; id++) {
        lf_actor_t *actor = system->actors[id];
        for (lf_source_t source = 0; source < LF_SOURCE_COUNT; source++) {
            if (!actor->observer && has_work(actor, source))
                choices[count++] = (choice_t){actor, source};
        }
    }
    return count;
}

// Drawn when it is first needed in a stretch.
static uint32_t weight_of(lf_system_t *system, choice_t choice)
{
    uint32_t *weight = &choice.actor->weights[choice.source];
    if (!*weight)
        *weight = 1U << WEIGHT_CLASS_BITS * lf_random_below(&system->scheduler, WEIGHT_CLASSES);
    return *weight;
}

static void begin_stretch(lf_system_t *system)
{
    for (size_t id = 1; id <= system->actor_count; id++)
        memset(system->actors[id]->weights, 0, sizeof system->actors[id]->weights);
}

// False, with nothing drawn, if only observers have work.
static bool take_seeded_step(lf_system_t *system)
{
    choice_t choices[LF_ACTORS_MAX * LF_SOURCE_COUNT];
    const size_t count = list_choices(system, choices);
    if (!count)
        return false;
    if (lf_random_below(&system->scheduler, MEAN_STRETCH_STEPS) == 0)
        begin_stretch(system);

    // Weighted reservoir sampling: each choice wins with its share of the total weight so far.
    choice_t chosen = choices[0];
    uint32_t total = weight_of(system, chosen);
    for (size_t i = 1; i < count; i++) {
        const uint32_t weight = weight_of(system, choices[i]);
        total += weight;
        if (lf_random_below(&system->scheduler, total) < weight)
            chosen = choices[i];
    }
    const bool single = lf_random_chance(&system->scheduler, 0.5);
    lf_actor_turn(chosen.actor, chosen.source,
                  single ? 1 : 1 + lf_random_below(&system->scheduler, LF_TURN_FRAMES));
    return true;
}

// Once the seeded actors are idle, all work is an observer's or was caused by one.
static bool take_unseeded_turns(lf_system_t *system)
{
    bool worked = false;
    for (size_t id = 1; id <= system->actor_count; id++) {
        for (lf_source_t source = 0; source < LF_SOURCE_COUNT; source++) {
            if (has_work(system->actors[id], source)) {
                lf_actor_turn(system->actors[id], source, LF_TURN_FRAMES);
                worked = true;
            }
        }
    }
    return worked;
}

static uint64_t next_timer_ns(const lf_system_t *system, bool with_observers)
{
    uint64_t next_ns = LF_NEVER;
    for (size_t id = 1; id <= system->actor_count; id++) {
        const lf_actor_t *actor = system->actors[id];
        if (!lf_actor_is_paused(actor) && (with_observers || !actor->observer))
            next_ns = LF_MIN(next_ns, lf_timers_next_ns(&actor->timers));
    }
    return next_ns;
}

// Does all the work of the present time, unless the host is woken first.
static void settle(lf_system_t *system)
{
    while (!atomic_load(&system->woken) && take_seeded_step(system))
        continue;
    if (!atomic_load(&system->woken))
        lf_system_flush_hosted(system, true);
    while (!atomic_load(&system->woken) && take_unseeded_turns(system))
        continue;
}

lf_run_result_t lf_simulation_run(lf_system_t *system, uint64_t until_ns)
{
    for (;;) {
        settle(system);
        lf_run_result_t result;
        if (lf_system_take_result(system, &result))
            return result;
        if (system->virtual_ns == until_ns)
            return LF_RUN_ELAPSED;
        if (until_ns == LF_NEVER && next_timer_ns(system, false) == LF_NEVER)
            return LF_RUN_STALLED;
        const uint64_t next_ns = next_timer_ns(system, true);
        system->virtual_ns = LF_MIN(next_ns, until_ns);
    }
}
