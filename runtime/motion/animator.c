#include "motion/animator.h"

#include <string.h>

// One motion of a change, and its speed. A missing one is passed over.
typedef struct leg {
    const lf_motion_t *motion;
    float speed;
} leg_t;

enum {
    MAX_LINKS = 3
};

// How to carry out a request: links, and then the cycle to end in.
typedef struct route {
    leg_t links[MAX_LINKS];
    leg_t cycle;
} route_t;

static bool same_sign(float a, float b)
{
    return (a < 0) == (b < 0);
}

static bool is_action(uint32_t command)
{
    return command & LF_CLASS_ACTION;
}

static lf_request_t default_substate(const lf_animator_t *animator)
{
    return (lf_request_t){lf_motion_table_default_substate(animator->table, animator->style), 1};
}

static const lf_motion_t *current_cycle(const lf_animator_t *animator)
{
    return lf_motion_table_cycle(animator->table, animator->style, animator->substate.command);
}

static const lf_motion_t *find_link(const lf_animator_t *animator, lf_request_t from,
                                    lf_request_t to)
{
    return lf_motion_table_link(animator->table, animator->style, from, to);
}

static void add_drift(lf_sequence_t *sequence, const lf_motion_t *motion, float speed)
{
    sequence->velocity = lf_vec3_add_scaled(sequence->velocity, motion->velocity, speed);
    sequence->omega = lf_vec3_add_scaled(sequence->omega, motion->omega, speed);
}

// Recomputed after every change: subtracting would leave a rounding error, and the body would never
// rest.
static void sum_drift(lf_animator_t *animator)
{
    lf_sequence_t *sequence = &animator->sequence;
    sequence->velocity = sequence->omega = lf_vec3(0, 0, 0);
    if (animator->cycle)
        add_drift(sequence, animator->cycle, animator->substate.speed);
    for (uint32_t i = 0; i < animator->modifier_count; i++) {
        const lf_request_t *modifier = &animator->modifiers[i];
        add_drift(sequence,
                  lf_motion_table_modifier(animator->table, animator->style, modifier->command),
                  modifier->speed);
    }
}

static void unlist_modifier(lf_animator_t *animator, uint32_t command)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < animator->modifier_count; i++)
        if (animator->modifiers[i].command != command)
            animator->modifiers[kept++] = animator->modifiers[i];
    animator->modifier_count = kept;
}

static bool add_modifier(lf_animator_t *animator, lf_request_t request)
{
    const lf_motion_t *cycle = current_cycle(animator);
    if (!cycle || cycle->forbids_modifiers ||
        !lf_motion_table_modifier(animator->table, animator->style, request.command))
        return false;
    unlist_modifier(animator, request.command);
    if (animator->modifier_count == LF_ANIMATOR_MAX_MODIFIERS)
        return false;
    animator->modifiers[animator->modifier_count++] = request;
    return true;
}

// If `command` is still pending from an earlier request, the links behind that one only lead
// away and back again. Dropping them keeps tapped keys from building a backlog.
static bool drop_detour(lf_sequence_t *sequence, uint32_t earlier_links, uint32_t command)
{
    const uint32_t barrier =
        LF_CLASS_ACTION | (command & LF_CLASS_STYLE ? LF_CLASS_SUBSTATE : LF_CLASS_STYLE);
    for (uint32_t i = earlier_links; i-- > 0;) {
        const uint32_t pending = sequence->clips[i].completes;
        if (pending & barrier)
            return false;
        if (pending == command) {
            lf_sequence_drop_links_after(sequence, i);
            return true;
        }
    }
    return false;
}

static uint32_t append_leg(lf_sequence_t *sequence, leg_t leg)
{
    const uint32_t count = leg.motion ? leg.motion->clip_count : 0;
    for (uint32_t i = 0; i < count; i++)
        lf_sequence_append(sequence, &leg.motion->clips[i], leg.speed);
    return count;
}

static void play(lf_animator_t *animator, const route_t *route, uint32_t command)
{
    lf_sequence_t *sequence = &animator->sequence;
    lf_sequence_drop_loop(sequence);
    uint32_t added = 0;
    for (size_t i = 0; i < MAX_LINKS; i++)
        added += append_leg(sequence, route->links[i]);
    added += append_leg(sequence, route->cycle);

    const bool trimmed = added && added < sequence->count && //
                         drop_detour(sequence, sequence->count - added, command);
    if (added > 1 && !trimmed)
        sequence->clips[sequence->count - 2].completes = command;
    animator->cycle = route->cycle.motion;
    if (animator->cycle->forbids_modifiers)
        animator->modifier_count = 0;
}

static bool change_style(lf_animator_t *animator, lf_request_t style)
{
    const lf_motion_table_t *table = animator->table;
    const lf_request_t from = animator->substate;
    const lf_request_t rest = default_substate(animator);
    const float speed = style.speed;
    route_t route = {.cycle = {lf_motion_table_cycle(table, style.command, rest.command), speed}};
    if (!route.cycle.motion)
        return false;

    if (from.command != rest.command)
        route.links[0] =
            (leg_t){find_link(animator, from, (lf_request_t){rest.command, speed}), speed};
    route.links[1] =
        (leg_t){find_link(animator, (lf_request_t){rest.command, from.speed}, style), speed};
    if (!route.links[1].motion) {
        const lf_request_t hub = {table->default_style, 1};
        const lf_request_t hub_rest = {lf_motion_table_default_substate(table, hub.command), 1};
        route.links[1].motion = find_link(animator, rest, hub);
        route.links[2] = (leg_t){
            lf_motion_table_link(table, hub.command, hub_rest, (lf_request_t){style.command, 1}),
            speed};
    }
    play(animator, &route, style.command);
    animator->style = style.command;
    animator->substate = (lf_request_t){rest.command, speed};
    return true;
}

// NULL if the substate has no cycle, or none that may start from here.
static const lf_motion_t *allowed_cycle(const lf_animator_t *animator, uint32_t substate)
{
    const lf_motion_table_t *table = animator->table;
    const lf_motion_t *cycle = lf_motion_table_cycle(table, animator->style, substate);
    if (!cycle)
        cycle = lf_motion_table_cycle(table, table->default_style, substate);
    const uint32_t from = animator->substate.command;
    if (cycle && cycle->starts_from_default && from != substate &&
        from != default_substate(animator).command)
        return NULL;
    return cycle;
}

static void change_substate(lf_animator_t *animator, lf_request_t to, const lf_motion_t *cycle)
{
    const lf_request_t from = animator->substate;
    const lf_request_t rest = default_substate(animator);
    const lf_motion_t *first = find_link(animator, from, to);
    const lf_motion_t *second = NULL;
    if (!first || !same_sign(from.speed, to.speed)) {
        first = find_link(animator, from, rest);
        second = find_link(animator, rest, to);
    }
    const float alone = from.speed < 0 && to.speed > 0 ? -to.speed : to.speed;
    const route_t route = {
        .links = {{first, second ? from.speed : alone}, {second, to.speed}},
        .cycle = {cycle, to.speed},
    };
    play(animator, &route, to.command);
    animator->substate = to;

    unlist_modifier(animator, to.command);
    if (from.command & LF_CLASS_MODIFIER && to.command != from.command &&
        to.command != rest.command)
        add_modifier(animator, from);
}

static bool play_action(lf_animator_t *animator, lf_request_t action)
{
    const lf_request_t from = animator->substate;
    route_t route = {
        .links = {{find_link(animator, from, action), action.speed}},
        .cycle = {current_cycle(animator), from.speed},
    };
    if (!route.cycle.motion ||
        lf_animator_count_pending(animator, is_action) >= LF_ANIMATOR_MAX_ACTIONS)
        return false;

    if (!route.links[0].motion) {
        const lf_request_t rest = default_substate(animator);
        route.links[0] = (leg_t){find_link(animator, from, rest), 1};
        route.links[1] = (leg_t){find_link(animator, rest, action), action.speed};
        route.links[2] = (leg_t){find_link(animator, rest, from), 1};
        if (!route.links[0].motion || !route.links[1].motion)
            return false;
    }
    play(animator, &route, action.command);
    return true;
}

// After a change of cycle a modifier may have become the substate, as turning does when a run
// ends, or may have no entry any more.
static void redo_modifiers(lf_animator_t *animator)
{
    lf_request_t modifiers[LF_ANIMATOR_MAX_MODIFIERS];
    const uint32_t count = animator->modifier_count;
    memcpy(modifiers, animator->modifiers, sizeof modifiers);
    animator->modifier_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const lf_motion_t *cycle = modifiers[i].command & LF_CLASS_SUBSTATE
                                       ? allowed_cycle(animator, modifiers[i].command)
                                       : NULL;
        if (cycle)
            change_substate(animator, modifiers[i], cycle);
        else
            add_modifier(animator, modifiers[i]);
    }
}

static bool do_substate(lf_animator_t *animator, lf_request_t request)
{
    const lf_motion_t *cycle = allowed_cycle(animator, request.command);
    if (!cycle)
        return false;
    if (request.command == animator->substate.command &&
        same_sign(request.speed, animator->substate.speed)) {
        animator->substate = request;
        lf_sequence_set_loop_speed(&animator->sequence, request.speed);
    } else {
        change_substate(animator, request, cycle);
        redo_modifiers(animator);
    }
    return true;
}

static bool do_request(lf_animator_t *animator, lf_request_t request)
{
    const uint32_t command = request.command;
    if (command & LF_CLASS_SUBSTATE && do_substate(animator, request))
        return true;
    if ((command & LF_CLASS_STYLE && change_style(animator, request)) ||
        (command & LF_CLASS_ACTION && play_action(animator, request))) {
        redo_modifiers(animator);
        return true;
    }
    return command & LF_CLASS_MODIFIER && add_modifier(animator, request);
}

void lf_animator_init(lf_animator_t *animator, const lf_motion_table_t *table)
{
    *animator = (lf_animator_t){.table = table, .style = table->default_style};
    animator->substate = default_substate(animator);
    animator->cycle = current_cycle(animator);
    append_leg(&animator->sequence, (leg_t){animator->cycle, 1});
    sum_drift(animator);
}

bool lf_animator_do(lf_animator_t *animator, lf_request_t request)
{
    // Letting go of forward must not end a turn or sidestep that has become the substate.
    const bool keeps_modifier = request.command == default_substate(animator).command &&
                                animator->substate.command & LF_CLASS_MODIFIER;
    if (keeps_modifier || request.command == animator->style)
        return true;
    const bool done = do_request(animator, request);
    sum_drift(animator);
    return done;
}

void lf_animator_stop(lf_animator_t *animator, uint32_t command)
{
    if (command == animator->substate.command)
        do_substate(animator, default_substate(animator));
    else
        unlist_modifier(animator, command);
    sum_drift(animator);
}

void lf_animator_stop_completely(lf_animator_t *animator)
{
    animator->modifier_count = 0;
    lf_animator_stop(animator, animator->substate.command);
}

uint32_t lf_animator_count_pending(const lf_animator_t *animator, bool (*matches)(uint32_t))
{
    uint32_t count = 0;
    for (uint32_t i = 0; i + 1 < animator->sequence.count; i++)
        count += matches(animator->sequence.clips[i].completes);
    return count;
}
