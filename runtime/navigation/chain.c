#include "navigation/chain.h"

#include "base/alloc.h"

// How much longer a walk is than its straight line.
#define OUTDOOR_DETOUR 1.2f
#define DUNGEON_DETOUR 1.6f

#define PORTAL_SECONDS 8.0f
#define SPELL_SECONDS 12.0f
#define COMMAND_SECONDS 22.0f

// What has refused the character once is tried again only if it would save so much.
#define REFUSED_SECONDS 300.0f

// Outdoors it is all one place, but for islands and walled yards. So another start gets its chance
// only if it is much nearer than the walker came.
static bool is_dead_end(const lf_dead_end_t *end, const lf_site_t *from, const lf_site_t *to)
{
    if (!lf_sites_are_near(&end->to, to, 1))
        return false;
    if (lf_sites_are_near(&end->from, from, LF_SAME_ARRIVAL_METRES) ||
        lf_sites_are_near(&end->stopped, from, LF_SAME_ARRIVAL_METRES))
        return true;
    return !from->is_sealed && 2 * lf_level_distance(&from->position, &to->position) >
                                   lf_level_distance(&end->stopped.position, &to->position);
}

static float walk_seconds(const lf_chain_question_t *question, const lf_site_t *from,
                          const lf_site_t *to)
{
    if (!lf_sites_are_near(from, to, INFINITY))
        return INFINITY;
    LF_ARRAY_EACH (const lf_dead_end_t, end, question->dead_ends) {
        if (is_dead_end(end, from, to))
            return INFINITY;
    }
    // Map coordinates have no height.
    const float metres = from->is_sealed
                             ? DUNGEON_DETOUR * lf_position_distance(&from->position, &to->position)
                             : OUTDOOR_DETOUR * lf_level_distance(&from->position, &to->position);
    return metres / question->metres_a_second;
}

// A way, as a node of Dijkstra's search.
typedef struct node {
    float toll;    // seconds for the way itself
    float seconds; // until the player has come out of it
    int first;     // of the chain that leads there
    bool is_done;
} node_t;

static node_t *make_nodes(const lf_chain_question_t *question)
{
    static const float tolls[LF_WAY_KINDS] = {[LF_WAY_PORTAL] = PORTAL_SECONDS,
                                              [LF_WAY_SPELL] = SPELL_SECONDS,
                                              [LF_WAY_COMMAND] = COMMAND_SECONDS,
                                              [LF_WAY_REFUSAL] = INFINITY};
    const lf_atlas_t *atlas = question->atlas;
    node_t *nodes = lf_alloc((atlas->count + 1) * sizeof *nodes);
    for (size_t i = 0; i < atlas->count; i++)
        nodes[i] = (node_t){.toll = tolls[atlas->items[i].kind], .first = (int)i};
    LF_ARRAY_EACH (const lf_way_t, way, atlas) {
        const lf_way_t *refuser =
            way->kind == LF_WAY_REFUSAL
                ? lf_atlas_find(atlas, &(lf_way_t){LF_WAY_PORTAL, .from = way->from})
                : NULL;
        if (refuser)
            nodes[refuser - atlas->items].toll += REFUSED_SECONDS;
    }
    // A recall works anywhere, so it is never quicker to do something else first.
    for (size_t i = 0; i < atlas->count; i++) {
        const lf_way_t *way = &atlas->items[i];
        nodes[i].seconds =
            nodes[i].toll +
            (way->kind == LF_WAY_PORTAL ? walk_seconds(question, &question->start, &way->from) : 0);
    }
    return nodes;
}

// NULL if none that is left can be reached in less than `seconds`.
static node_t *soonest(node_t *nodes, size_t count, float seconds)
{
    node_t *found = NULL;
    for (node_t *node = nodes; node < nodes + count; node++) {
        if (!node->is_done && node->seconds < seconds) {
            seconds = node->seconds;
            found = node;
        }
    }
    return found;
}

int lf_chain_first(const lf_chain_question_t *question)
{
    const lf_way_t *ways = question->atlas->items;
    const size_t count = question->atlas->count;
    node_t *nodes = make_nodes(question);
    float best_seconds = walk_seconds(question, &question->start, &question->goal);
    int best = isinf(best_seconds) ? LF_CHAIN_NONE : LF_CHAIN_WALK;
    for (node_t *node; (node = soonest(nodes, count, best_seconds));) {
        node->is_done = true;
        const lf_site_t *arrival = &ways[node - nodes].to;
        const float to_goal = node->seconds + walk_seconds(question, arrival, &question->goal);
        if (to_goal < best_seconds) {
            best_seconds = to_goal;
            best = node->first;
        }
        for (size_t i = 0; i < count; i++) {
            if (nodes[i].is_done || ways[i].kind != LF_WAY_PORTAL)
                continue;
            const float seconds =
                node->seconds + walk_seconds(question, arrival, &ways[i].from) + nodes[i].toll;
            if (seconds < nodes[i].seconds) {
                nodes[i].seconds = seconds;
                nodes[i].first = node->first;
            }
        }
    }
    free(nodes);
    return best;
}
