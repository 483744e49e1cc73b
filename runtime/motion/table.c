#include "motion/table.h"

#include <stdlib.h>

#include "base/macros.h"

int lf_motion_compare(const void *a, const void *b)
{
    const lf_motion_t *first = a;
    const lf_motion_t *second = b;
    if (first->key != second->key)
        return first->key < second->key ? -1 : 1;
    return (first->target > second->target) - (first->target < second->target);
}

static const lf_motion_t *find(const lf_motions_t *motions, uint32_t style, uint32_t command,
                               uint32_t target)
{
    if (!motions->count)
        return NULL;
    const lf_motion_t wanted = {.key = lf_motion_key(style, command), .target = target};
    return bsearch(&wanted, motions->items, motions->count, sizeof wanted, lf_motion_compare);
}

const lf_motion_t *lf_motion_table_cycle(const lf_motion_table_t *table, uint32_t style,
                                         uint32_t substate)
{
    return find(&table->cycles, style, substate, 0);
}

const lf_motion_t *lf_motion_table_modifier(const lf_motion_table_t *table, uint32_t style,
                                            uint32_t modifier)
{
    const lf_motion_t *motion = find(&table->modifiers, style, modifier, 0);
    return motion ? motion : find(&table->modifiers, 0, modifier, 0);
}

uint32_t lf_motion_table_default_substate(const lf_motion_table_t *table, uint32_t style)
{
    for (size_t i = 0; i < table->stance_count; i++)
        if (table->stances[i].style == style)
            return table->stances[i].default_substate;
    return 0;
}

const lf_motion_t *lf_motion_table_link(const lf_motion_table_t *table, uint32_t style,
                                        lf_request_t from, lf_request_t to)
{
    const lf_motions_t *links = &table->links;
    if (from.speed >= 0 && to.speed >= 0) {
        const lf_motion_t *link = find(links, style, from.command, to.command);
        return link ? link : find(links, style, 0, to.command);
    }
    const lf_motion_t *link = find(links, style, to.command, from.command);
    return link ? link
                : find(links, style, from.command, lf_motion_table_default_substate(table, style));
}

uint32_t lf_motion_table_widen(const lf_motion_table_t *table, uint32_t command)
{
    static const uint32_t known[] = {
        LF_COMMAND_READY,       LF_COMMAND_WALK_FORWARD,   LF_COMMAND_WALK_BACKWARDS,
        LF_COMMAND_RUN_FORWARD, LF_COMMAND_FALLEN,         LF_COMMAND_ON,
        LF_COMMAND_OFF,         LF_COMMAND_TURN_RIGHT,     LF_COMMAND_TURN_LEFT,
        LF_COMMAND_DEAD,        LF_COMMAND_SIDESTEP_RIGHT, LF_COMMAND_SIDESTEP_LEFT,
        LF_COMMAND_CROUCH,      LF_COMMAND_SITTING,        LF_COMMAND_SLEEPING,
        LF_COMMAND_FALLING,
    };
    const uint16_t name = (uint16_t)command;
    for (size_t i = 0; i < LF_COUNT(known); i++)
        if ((uint16_t)known[i] == name)
            return known[i];
    for (size_t i = 0; i < table->links.count; i++)
        if ((uint16_t)table->links.items[i].target == name)
            return table->links.items[i].target;
    // A cycle's key has lost the class bits, but whatever loops is a substate.
    for (size_t i = 0; i < table->cycles.count; i++)
        if ((uint16_t)table->cycles.items[i].key == name)
            return LF_CLASS_SUBSTATE | name;
    return 0;
}
