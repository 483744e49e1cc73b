// A trial's actors, and their handlers over a plain struct, which the peers in C share.
#pragma once

#include <stdalign.h>

#include "bench/actors/trial.h"

#define LF_SAMPLE_CELL UINT32_C(0xA9B40019)

enum {
    LF_CACHE_LINE_BYTES = 64,
};

typedef enum lf_role {
    LF_ROLE_SOURCE,
    LF_ROLE_RELAY,
    LF_ROLE_SINK,
    LF_ROLE_CALLER, // the two ends of a round trip
    LF_ROLE_ECHO,
} lf_role_t;

// Each has cache lines of its own, since they may be on different threads.
typedef struct lf_node {
    alignas(LF_CACHE_LINE_BYTES) lf_role_t role;
    uint32_t number; // the sources come first, then the relays, then the sink
    uint32_t next;   // where its samples go
    uint32_t quota;  // of samples to send, or for a sink to receive
    uint32_t count;  // so far
    uint32_t uncredited[LF_SOURCES_MAX];
    uint64_t sum;
} lf_node_t;

// Gives their number.
size_t lf_nodes_make(const lf_trial_t *trial, lf_node_t nodes[LF_NODES_MAX]);

bool lf_node_sends_to(const lf_node_t *from, const lf_node_t *to);

// The credits that set it going.
uint32_t lf_node_first_credits(const lf_node_t *node);

// Counts a sample. True if its source has earned a credit.
static inline bool lf_node_earns_credit(lf_node_t *sink, uint32_t source)
{
    if (++sink->uncredited[source] < LF_CREDIT_SAMPLES)
        return false;
    sink->uncredited[source] = 0;
    return true;
}

typedef struct lf_plain {
    bool is_credit;
    uint32_t client, object, cell;
    float x, y, z, qw, qx, qy, qz;
    uint32_t flags;
    uint64_t stamps;
} lf_plain_t;

typedef void lf_post_t(void *link, uint32_t to, const lf_plain_t *message);

static inline lf_plain_t lf_node_next_sample(lf_node_t *node)
{
    const uint32_t i = node->count++;
    return (lf_plain_t){.client = node->number,
                        .object = i,
                        .cell = LF_SAMPLE_CELL,
                        .x = (float)i,
                        .qw = 1,
                        .stamps = i};
}

// True when the trial is over. Always inlined, so that `post` can be too.
LF_ALWAYS_INLINE bool lf_node_handle(lf_node_t *node, const lf_plain_t *message, lf_post_t *post,
                                     void *link)
{
    lf_plain_t sample;
    switch (node->role) {
    case LF_ROLE_SOURCE:
        for (int i = 0; i < LF_CREDIT_SAMPLES && node->count < node->quota; i++) {
            sample = lf_node_next_sample(node);
            post(link, node->next, &sample);
        }
        return false;
    case LF_ROLE_RELAY:
        sample = *message;
        sample.x += 1;
        sample.flags++;
        post(link, node->next, &sample);
        return false;
    case LF_ROLE_SINK:
        node->sum += message->object + message->flags;
        if (lf_node_earns_credit(node, message->client))
            post(link, message->client, &(lf_plain_t){.is_credit = true});
        return ++node->count == node->quota;
    case LF_ROLE_CALLER:
        node->sum += message->object + message->flags;
        if (node->count == node->quota)
            return true;
        sample = lf_node_next_sample(node);
        post(link, node->next, &sample);
        return false;
    case LF_ROLE_ECHO:
        post(link, node->next, message);
        return false;
    }
    return false;
}
