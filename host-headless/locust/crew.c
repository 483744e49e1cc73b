#include "host-headless/locust/crew.h"

#include "proto/messages.h"

typedef enum berth {
    EMPTY,
    RUNNING,
    STOPPING,
    ABANDONED, // its client ended by itself
} berth_t;

struct lf_crew {
    const lf_pipeline_t *pipeline;
    lf_actor_t *actor;
    uint32_t first_client, capacity, wanted, present;
    berth_t berths[];
};

static void settle(lf_crew_t *crew, uint32_t index)
{
    const uint32_t client = crew->first_client + index;
    const lf_address_t pilot = lf_pipeline_pilot_of(crew->pipeline, client);
    const bool is_wanted = index < crew->wanted;
    berth_t *berth = &crew->berths[index];
    if (is_wanted && *berth == EMPTY) {
        lf_send_start_client(crew->actor, pilot, client, &(Lf__StartClient){0});
        *berth = RUNNING;
        crew->present++;
    } else if (!is_wanted && *berth == RUNNING) {
        lf_send_quit(crew->actor, pilot, client, &(Lf__Quit){0});
        *berth = STOPPING;
    } else if (!is_wanted && *berth == ABANDONED) {
        *berth = EMPTY;
    }
}

static void on_client_gone(lf_crew_t *crew, uint32_t client, LF_UNUSED const Lf__ClientGone *gone)
{
    const uint32_t index = client - crew->first_client;
    LF_ASSERT(index < crew->capacity);
    crew->berths[index] = crew->berths[index] == STOPPING ? EMPTY : ABANDONED;
    crew->present--;
    settle(crew, index);
}

LF_HANDLERS(receive, lf_crew_t, { LF_ON(client_gone, on_client_gone); })

lf_crew_t *lf_crew_install(lf_pipeline_t *pipeline, uint32_t capacity)
{
    static const lf_behaviour_t behaviour = {.receive = receive, .stop = free};
    lf_crew_t *crew = lf_alloc(sizeof *crew + capacity * sizeof *crew->berths);
    crew->pipeline = pipeline;
    crew->capacity = capacity;
    crew->actor = lf_system_add(pipeline->system,
                                &(lf_actor_options_t){.name = "crew", .worker = LF_WORKER_HOST});
    lf_actor_become(crew->actor, &behaviour, crew);
    return crew;
}

void lf_crew_renumber(lf_crew_t *crew, uint32_t first_client)
{
    LF_ASSERT(!crew->wanted && !crew->present);
    crew->first_client = first_client;
}

void lf_crew_want(lf_crew_t *crew, uint32_t count)
{
    LF_ASSERT(count <= crew->capacity && (crew->first_client || !count));
    const uint32_t low = LF_MIN(count, crew->wanted), high = LF_MAX(count, crew->wanted);
    crew->wanted = count;
    for (uint32_t index = low; index < high; index++)
        settle(crew, index);
}

uint32_t lf_crew_present(const lf_crew_t *crew)
{
    return crew->present;
}
