#include "sandbox/creatures.h"

#include <float.h>

#include "motion/animated_body.h"
#include "sandbox/visibility.h"

#define LEAST_HERD_METRES 10.0f
#define GREATEST_HERD_METRES 80.0f
#define METRES_PER_HEAD 1.5f // of radius, by the square root of their number
#define STRAY_METRES 8.0f    // beyond its herd's radius, by a jump or a slide
#define ARRIVAL_METRES 0.6f
#define RUN_BEYOND_METRES 8.0f
#define JUMP_CHANCE 0.25

enum {
    CREATURE_STATE = LF_STATE_GRAVITY | LF_STATE_REPORT_COLLISIONS | LF_STATE_EDGE_SLIDE,
    JUMP_SKILL = 100,

    TICKS_PER_REPORT = LF_TICKS_PER_SECOND / 5,
    LONGEST_WALK_TICKS = 8 * LF_TICKS_PER_SECOND, // then it is stuck, and goes elsewhere
    SHORTEST_PAUSE_TICKS = 2 * LF_TICKS_PER_SECOND,
    LONGEST_PAUSE_TICKS = 8 * LF_TICKS_PER_SECOND,
    PLACES_TRIED = 20,
};

typedef enum pursuit {
    PAUSING,
    WALKING,
    JUMPING,
} pursuit_t;

typedef struct creature {
    lf_entity_t entity;
    lf_animated_body_t animated;
    lf_herd_t herd;
    pursuit_t pursuit;
    uint32_t ticks_left; // of the pursuit, at most
    bool has_news;       // it has moved since its last report
} creature_t;

static lf_random_t *random_of(const creature_t *creature)
{
    return lf_actor_random(creature->entity.sandbox->actor);
}

// A random spot within the herd's radius, at the height of its centre.
static lf_position_t random_spot(const lf_herd_t *herd, lf_random_t *random)
{
    const float angle = lf_random_between(random, 0, 2 * LF_PI);
    const float distance = herd->radius * sqrtf(lf_random_unit(random));
    lf_position_t spot = herd->centre;
    spot.origin.x += distance * cosf(angle);
    spot.origin.y += distance * sinf(angle);
    spot.rotation = lf_quat_from_heading(lf_random_between(random, 0, 360));
    return lf_cell_is_indoors(spot.cell) || lf_position_normalize(&spot) ? spot : herd->centre;
}

// Brings an outdoor spot to the height of the ground there.
static void set_on_ground(const lf_world_t *world, lf_position_t *spot)
{
    const lf_landblock_t *landblock = lf_world_landblock(world, lf_cell_landblock(spot->cell));
    if (landblock && !lf_cell_is_indoors(spot->cell))
        spot->origin.z =
            lf_terrain_height_at(lf_landblock_terrain(landblock), spot->origin.x, spot->origin.y);
}

// ---- Telling and deciding

static void report(creature_t *creature)
{
    creature->has_news = false;
    lf_entity_tell_position(&creature->entity);
    lf_visibility_update(&creature->entity);
}

static void pursue(creature_t *creature, pursuit_t pursuit, uint32_t ticks)
{
    creature->pursuit = pursuit;
    creature->ticks_left = ticks;
}

static void walk(creature_t *creature)
{
    lf_move_order_t order = lf_move_order_default();
    order.destination = random_spot(&creature->herd, random_of(creature));
    set_on_ground(creature->animated.body->world, &order.destination);
    order.flags = LF_USUAL_MOVE_PARAMS;
    order.stop_distance = ARRIVAL_METRES;
    order.run_threshold = creature->herd.restless ? RUN_BEYOND_METRES : FLT_MAX;
    lf_animated_body_move_to(&creature->animated, 0, &order);
    pursue(creature, WALKING, LONGEST_WALK_TICKS);

    const lf_wire_movement_t movement = {
        .movement_type = LF_WIRE_MOVE_TO_POSITION,
        .style = (uint16_t)LF_STYLE_NON_COMBAT,
        .move_to = {.cell = order.destination.cell,
                    .origin = order.destination.origin,
                    .params = order.flags,
                    .distance_to_object = order.stop_distance,
                    .fail_distance = order.fail_distance,
                    .speed = order.speed,
                    .walk_run_threshold = order.run_threshold,
                    .run_rate = creature->animated.run_rate},
    };
    lf_entity_tell_motion(&creature->entity, &movement, false);
}

static void halt(creature_t *creature)
{
    const lf_wire_movement_t movement = lf_movement_of(LF_COMMAND_READY);
    lf_animated_body_set_gait(&creature->animated, &(lf_gait_t){0});
    lf_entity_tell_motion(&creature->entity, &movement, false);
}

static void jump(creature_t *creature)
{
    halt(creature);
    report(creature);
    const float power = lf_random_between(random_of(creature), 0.4f, 1);
    lf_vec3_t velocity;
    if (lf_animated_body_jump(&creature->animated,
                              &(lf_movement_skills_t){.jump_skill = JUMP_SKILL}, power, &velocity))
        lf_entity_tell_vector(&creature->entity, creature->animated.body->velocity);
    pursue(creature, JUMPING, LONGEST_WALK_TICKS);
}

static void choose(creature_t *creature)
{
    lf_random_t *random = random_of(creature);
    if (creature->pursuit == WALKING && !creature->herd.restless) {
        halt(creature);
        pursue(creature, PAUSING,
               SHORTEST_PAUSE_TICKS +
                   lf_random_below(random, LONGEST_PAUSE_TICKS - SHORTEST_PAUSE_TICKS));
    } else if (creature->pursuit == WALKING && lf_random_chance(random, JUMP_CHANCE)) {
        jump(creature);
    } else {
        walk(creature);
    }
}

static bool pursuit_is_over(creature_t *creature)
{
    return --creature->ticks_left == 0 ||
           (creature->pursuit == WALKING && !lf_animated_body_has_order(&creature->animated)) ||
           (creature->pursuit == JUMPING && creature->animated.body->on_walkable);
}

static void tick(creature_t *creature, bool report_is_due)
{
    if (!lf_animated_body_at_rest(&creature->animated)) {
        lf_tick_report_t outcome;
        lf_animated_body_tick(&creature->animated, LF_TICK_SECONDS, NULL, &outcome);
        creature->entity.position = creature->animated.body->position;
        creature->entity.airborne = !creature->animated.body->on_walkable;
        creature->has_news = true;
    }
    if (report_is_due && creature->has_news)
        report(creature);
    if (pursuit_is_over(creature))
        choose(creature);
}

void lf_creatures_wake(lf_sandbox_t *sandbox)
{
    if (!lf_timer_is_set(&sandbox->creature_timer))
        lf_timer_at(&sandbox->creature_timer, lf_sandbox_next_beat(sandbox, LF_TICKS_PER_SECOND));
}

void lf_creatures_on_tick(void *context, LF_UNUSED uint32_t client)
{
    lf_sandbox_t *sandbox = context;
    // All report on the same tick, so that their positions share datagrams.
    const bool report_is_due = ++sandbox->creature_ticks % TICKS_PER_REPORT == 0;
    LF_MAP_EACH (creature_t, creature, &sandbox->creatures) {
        if (creature->entity.watchers.count) {
            tick(creature, report_is_due);
            lf_creatures_wake(sandbox);
        }
    }
}

// ---- Spawning

lf_herd_t lf_herd_around(const lf_sandbox_t *sandbox, const lf_position_t *centre, uint32_t count)
{
    const float radius = METRES_PER_HEAD * sqrtf((float)count);
    return (lf_herd_t){
        .centre = *centre,
        .radius = LF_CLAMP(radius, LEAST_HERD_METRES, GREATEST_HERD_METRES),
        .count = count,
        .breed = sandbox->options.demo_world ? LF_BREED_BOAR : LF_BREED_HUMAN,
        .restless = true,
    };
}

// The spots tried close in on the centre, which is known to be a place where one can be.
static bool find_room(creature_t *creature)
{
    lf_world_t *world = creature->animated.body->world;
    lf_herd_t range = creature->herd;
    for (int tried = 0; tried < PLACES_TRIED; tried++) {
        range.radius = creature->herd.radius * (1 - (float)tried / PLACES_TRIED);
        lf_position_t spot = random_spot(&range, random_of(creature));
        set_on_ground(world, &spot);
        lf_geometry_step_indoors(&creature->entity.sandbox->geometry, &spot);
        if (lf_animated_body_place(&creature->animated, &spot, LF_PLACE_PLACEMENT | LF_PLACE_SLIDE)
                    .outcome == LF_PLACE_COMMITTED &&
            creature->animated.body->on_walkable)
            return true;
    }
    return false;
}

static bool spawn(lf_sandbox_t *sandbox, const lf_herd_t *herd, const lf_shape_t *shape)
{
    const uint32_t id = lf_entity_new_id(sandbox, false);
    if (!id)
        return false;
    creature_t *creature = lf_alloc(sizeof *creature);
    creature->entity = (lf_entity_t){
        .sandbox = sandbox,
        .kind = LF_ENTITY_CREATURE,
        .id = id,
        .name = herd->breed == LF_BREED_BOAR ? "Boar"
                : herd->restless             ? "Wanderer"
                                             : "Villager",
        .breed = herd->breed,
        .state = CREATURE_STATE,
        .movement = lf_movement_of(LF_COMMAND_READY),
    };
    creature->herd = *herd;
    lf_animated_body_init(&creature->animated, sandbox->geometry.world, shape, CREATURE_STATE, 1);
    creature->animated.body->id = id;
    creature->animated.body->traits = LF_TRAIT_CREATURE;
    if (!find_room(creature)) {
        lf_creature_free(&creature->entity);
        return false;
    }

    creature->entity.position = creature->animated.body->position;
    pursue(creature, PAUSING, 1 + lf_random_below(random_of(creature), LF_TICKS_PER_SECOND));
    lf_map_put(&sandbox->creatures, id, creature);
    lf_entity_add(&creature->entity);
    return true;
}

bool lf_creatures_spawn(lf_sandbox_t *sandbox, const lf_herd_t *herd, uint32_t *placed)
{
    const lf_footing_status_t footing =
        lf_geometry_keep(&sandbox->geometry, &herd->centre, herd->radius + STRAY_METRES);
    if (footing == LF_FOOTING_AWAITED)
        return false;
    LF_MAP_EACH (lf_entity_t, entity, &sandbox->entities)
        lf_entity_obstruct(entity);
    const lf_shape_t *shape = sandbox->geometry.moulds[herd->breed].shape;
    *placed = 0;
    while (footing == LF_FOOTING_FOUND && shape && *placed < herd->count &&
           spawn(sandbox, herd, shape))
        ++*placed;
    return true;
}

void lf_creature_free(lf_entity_t *entity)
{
    creature_t *creature = (creature_t *)entity;
    lf_map_remove(&entity->sandbox->creatures, entity->id);
    lf_animated_body_free(&creature->animated);
    free(creature);
}
