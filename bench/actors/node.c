#include "bench/actors/node.h"

size_t lf_nodes_make(const lf_trial_t *trial, lf_node_t nodes[LF_NODES_MAX])
{
    const lf_scenario_t *scenario = &trial->scenario;
    const uint32_t sink = scenario->sources + scenario->relays;
    for (uint32_t i = 0; i < scenario->sources; i++)
        nodes[i] = (lf_node_t){.role = scenario->round_trip ? LF_ROLE_CALLER : LF_ROLE_SOURCE,
                               .number = i,
                               .next = scenario->sources,
                               .quota = trial->quota};
    for (uint32_t i = scenario->sources; i < sink; i++)
        nodes[i] = (lf_node_t){.role = LF_ROLE_RELAY, .number = i, .next = i + 1};
    nodes[sink] = (lf_node_t){.role = scenario->round_trip ? LF_ROLE_ECHO : LF_ROLE_SINK,
                              .number = sink,
                              .quota = trial->quota * scenario->sources};
    return sink + 1;
}

bool lf_node_sends_to(const lf_node_t *from, const lf_node_t *to)
{
    return from->role == LF_ROLE_SINK ? to->role == LF_ROLE_SOURCE : from->next == to->number;
}

uint32_t lf_node_first_credits(const lf_node_t *node)
{
    return node->role == LF_ROLE_SOURCE ? LF_CREDITS : node->role == LF_ROLE_CALLER;
}
