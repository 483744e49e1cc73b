// One client's view of the world: which landblocks it has, and in which cells its bodies can be
// hit. Small, since thousands exist. A world and its bodies belong to one thread.
#pragma once

#include "collision/landblock.h"

typedef struct lf_world lf_world_t;

lf_world_t *lf_world_create(void);

// For the replay of a recording by release 0.1.0: bodies then climb and slide as they did in it.
void lf_world_use_old_rules(lf_world_t *world);

// Its bodies must have been destroyed. `world` may be NULL.
void lf_world_destroy(lf_world_t *world);

// Borrows the landblock until it is removed or replaced. Bodies that reach into it are registered
// again, so the order in which landblocks arrive does not matter.
void lf_world_install(lf_world_t *world, const lf_landblock_t *landblock);

// Remembers that a landblock will never arrive, so that nothing waits for it.
void lf_world_mark_absent(lf_world_t *world, uint16_t landblock);

// Forgets a landblock, installed or absent. A body left in it cannot move until it is back.
void lf_world_remove(lf_world_t *world, uint16_t landblock);

// Whether it is installed, or marked absent.
bool lf_world_knows(const lf_world_t *world, uint16_t landblock);

// NULL unless it is installed.
const lf_landblock_t *lf_world_landblock(const lf_world_t *world, uint16_t landblock);

// Moves a position into the cell that holds its origin: its own, else one seen from that, else the
// land cell if its own is seen from outside. False, leaving it unchanged, if no loaded cell does.
bool lf_world_find_cell(const lf_world_t *world, lf_position_t *position);

// Who may enter the cells that a house's restriction object guards.
typedef struct lf_barrier {
    bool open;
    uint32_t owner;   // 0 admits everybody
    uint32_t monarch; // whose followers may enter; 0 for none
    const uint32_t *guests;
    size_t guest_count;
} lf_barrier_t;

// Copies the barrier of `object`; NULL forgets it. An unknown object admits no player.
void lf_world_set_barrier(lf_world_t *world, uint32_t object, const lf_barrier_t *barrier);

// Asks the processor for the tables that a move reads, if they are small.
void lf_world_prefetch(const lf_world_t *world);
