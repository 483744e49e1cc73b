#include "sandbox/features/creatures.h"

#include <float.h>

#include "base/log.h"
#include "motion/animated_body.h"
#include "sandbox/content/creatures.h"
#include "sandbox/core/broadcast.h"
#include "sandbox/core/visibility.h"
#include "sandbox/core/world.h"
#include "sandbox/features/damage.h"
#include "sandbox/features/hunting.h"

#define LEAST_GROUP_METRES 10.0f
#define GREATEST_GROUP_METRES 80.0f
#define METRES_PER_CREATURE 1.5f // of radius, by the square root of their number
#define STRAY_METRES 8.0f        // beyond its group's radius, by a jump or a slide
#define ARRIVAL_METRES 0.6f
#define RUN_BEYOND_METRES 8.0f
#define JUMP_CHANCE 0.25
#define POST_METRES 1.5f
#define NOTICE_METRES 20.0f // of one that a command has made
#define RETURN_NS (600 * LF_SECOND)

enum {
    CREATURE_STATE = LF_STATE_GRAVITY | LF_STATE_REPORT_COLLISIONS | LF_STATE_EDGE_SLIDE,
    JUMP_SKILL = 100,

    TICKS_PER_REPORT = LF_TICKS_PER_SECOND / 5,
    LONGEST_WALK_TICKS = 8 * LF_TICKS_PER_SECOND, // then it is stuck, and goes elsewhere
    SHORTEST_PAUSE_TICKS = 2 * LF_TICKS_PER_SECOND,
    LONGEST_PAUSE_TICKS = 8 * LF_TICKS_PER_SECOND,
    PLACES_TRIED = 20,
};

typedef struct successor {
    lf_sb_spawn_group_t group;
    uint64_t due_ns;
} successor_t;

typedef struct world_state {
    lf_map_t creatures;                    // by id
    LF_ARRAY(lf_sb_spawn_group_t) pending; // until their landblocks have loaded
    bool start_is_populated;               // with the creatures that the options ask for
    lf_timer_t timer;
    uint64_t ticks;
    LF_ARRAY(successor_t) successors; // of those that were killed, the first due first
    lf_timer_t return_timer;
} world_state_t;

extern const lf_sb_feature_t lf_sb_creatures_feature;

static world_state_t *state_of(const lf_sandbox_t *sandbox)
{
    return lf_sb_world_state(sandbox, &lf_sb_creatures_feature);
}

static lf_random_t *random_of(const lf_sb_creature_t *creature)
{
    return lf_actor_random(creature->entity.sandbox->actor);
}

// A random spot within the group's radius, at the height of its centre.
static lf_position_t random_spot(const lf_sb_spawn_group_t *group, lf_random_t *random)
{
    const float angle = lf_random_between(random, 0, 2 * LF_PI);
    const float distance = group->radius * sqrtf(lf_random_unit(random));
    lf_position_t spot = group->centre;
    spot.origin.x += distance * cosf(angle);
    spot.origin.y += distance * sinf(angle);
    spot.rotation = lf_quat_from_heading(lf_random_between(random, 0, 360));
    return lf_cell_is_indoors(spot.cell) || lf_position_normalize(&spot) ? spot : group->centre;
}

// Brings an outdoor spot to the height of the ground there.
static void set_on_ground(const lf_world_t *world, lf_position_t *spot)
{
    const lf_landblock_t *landblock = lf_world_landblock(world, lf_cell_landblock(spot->cell));
    if (landblock && !lf_cell_is_indoors(spot->cell))
        spot->origin.z =
            lf_terrain_height_at(lf_landblock_terrain(landblock), spot->origin.x, spot->origin.y);
}

// ---- Wandering

static void walk(lf_sb_creature_t *creature)
{
    lf_move_order_t order = lf_move_order_default();
    order.destination = random_spot(&creature->group, random_of(creature));
    set_on_ground(creature->animated.body->world, &order.destination);
    order.flags = LF_SB_USUAL_MOVE_PARAMS;
    order.stop_distance = ARRIVAL_METRES;
    order.run_threshold = creature->group.restless ? RUN_BEYOND_METRES : FLT_MAX;
    lf_sb_creature_move_to(creature, LF_STYLE_NON_COMBAT, &order);
    lf_sb_creature_begin(creature, LF_SB_WALKING, LONGEST_WALK_TICKS);
}

static void halt(lf_sb_creature_t *creature)
{
    lf_sb_creature_play(creature, LF_STYLE_NON_COMBAT, LF_COMMAND_READY, 0);
}

static void jump(lf_sb_creature_t *creature)
{
    halt(creature);
    lf_sb_creature_report(creature);
    const float power = lf_random_between(random_of(creature), 0.4f, 1);
    lf_vec3_t velocity;
    if (lf_animated_body_jump(&creature->animated,
                              &(lf_movement_skills_t){.jump_skill = JUMP_SKILL}, power, &velocity))
        lf_sb_broadcast_vector(&creature->entity, creature->animated.body->velocity);
    lf_sb_creature_begin(creature, LF_SB_JUMPING, LONGEST_WALK_TICKS);
}

static bool is_at_its_post(const lf_sb_creature_t *creature)
{
    return creature->group.radius == 0 &&
           lf_position_distance(&creature->entity.position, &creature->group.centre) < POST_METRES;
}

static void choose(lf_sb_creature_t *creature)
{
    lf_random_t *random = random_of(creature);
    if (creature->activity == LF_SB_WALKING && !creature->group.restless) {
        halt(creature);
        lf_sb_creature_begin(
            creature, LF_SB_PAUSING,
            SHORTEST_PAUSE_TICKS +
                lf_random_below(random, LONGEST_PAUSE_TICKS - SHORTEST_PAUSE_TICKS));
    } else if (creature->activity == LF_SB_WALKING && lf_random_chance(random, JUMP_CHANCE)) {
        jump(creature);
    } else if (is_at_its_post(creature)) {
        lf_sb_creature_begin(creature, LF_SB_PAUSING, LONGEST_PAUSE_TICKS);
    } else {
        walk(creature);
    }
}

static bool activity_is_over(lf_sb_creature_t *creature)
{
    return --creature->ticks_left == 0 ||
           (creature->activity == LF_SB_WALKING &&
            !lf_animated_body_has_order(&creature->animated)) ||
           (creature->activity == LF_SB_JUMPING && creature->animated.body->on_walkable);
}

static void tick(lf_sb_creature_t *creature, bool report_is_due)
{
    if (!lf_animated_body_at_rest(&creature->animated)) {
        lf_tick_report_t outcome;
        const lf_sb_entity_t *foe =
            creature->foe ? lf_sb_entity_find(creature->entity.sandbox, creature->foe) : NULL;
        lf_animated_body_tick(&creature->animated, LF_TICK_SECONDS, foe ? foe->obstacle : NULL,
                              &outcome);
        creature->entity.position = creature->animated.body->position;
        creature->entity.airborne = !creature->animated.body->on_walkable;
        creature->has_moved = true;
    }
    if (creature->activity == LF_SB_FALLING)
        return;
    if (report_is_due && creature->has_moved)
        lf_sb_creature_report(creature);
    if (report_is_due && !creature->foe && creature->template->is_hostile)
        lf_sb_hunting_look(creature);
    if (creature->foe)
        lf_sb_hunting_tick(creature);
    else if (activity_is_over(creature))
        choose(creature);
}

// The ticks run only while some player knows of a creature.
static void keep_ticking(lf_sb_entity_t *entity)
{
    lf_timer_t *timer = &state_of(entity->sandbox)->timer;
    if (!lf_timer_is_set(timer))
        lf_timer_at(timer, lf_sb_next_tick(entity->sandbox, LF_TICKS_PER_SECOND));
}

static void on_tick(void *context, LF_UNUSED uint32_t client)
{
    world_state_t *state = context;
    // All report on the same tick, so that their positions share datagrams.
    const bool report_is_due = ++state->ticks % TICKS_PER_REPORT == 0;
    LF_MAP_EACH (lf_sb_creature_t, creature, &state->creatures) {
        if (creature->entity.watchers.count) {
            tick(creature, report_is_due);
            keep_ticking(&creature->entity);
        }
    }
}

// ---- Spawning

static void release(lf_sb_entity_t *entity)
{
    lf_sb_creature_t *creature = (lf_sb_creature_t *)entity;
    lf_map_remove(&state_of(entity->sandbox)->creatures, entity->id);
    lf_animated_body_free(&creature->animated);
    lf_timer_cancel(&creature->fall_timer);
    LF_ARRAY_FREE(&creature->wounds);
}

static const lf_sb_kind_t creature_kind = {
    .sent_class_id = 2,
    .item_type = LF_ITEM_TYPE_CREATURE,
    .description_flags = LF_DESCRIPTION_STUCK | LF_DESCRIPTION_ATTACKABLE,
    .use_radius = 0.6f,
    .templates = &lf_sb_creature_templates,
    .seen = keep_ticking,
    .release = release,
};

static const lf_sb_kind_t peaceful_kind = {
    .sent_class_id = 2,
    .item_type = LF_ITEM_TYPE_CREATURE,
    .description_flags = LF_DESCRIPTION_STUCK,
    .use_radius = 0.6f,
    .templates = &lf_sb_creature_templates,
    .seen = keep_ticking,
    .release = release,
};

static void on_fallen(void *context, LF_UNUSED uint32_t client)
{
    lf_sb_creature_t *creature = context;
    lf_sandbox_t *sandbox = creature->entity.sandbox;
    world_state_t *state = state_of(sandbox);
    if (creature->group.returns) {
        LF_ARRAY_PUSH(&state->successors,
                      (successor_t){creature->group, lf_sb_now(sandbox) + RETURN_NS});
        lf_timer_at(&state->return_timer, state->successors.items[0].due_ns);
    }
    lf_sb_damage_leave_corpse(creature);
    lf_sb_world_delete(&creature->entity);
}

// A restless group, with room for its number.
static lf_sb_spawn_group_t group_around(const lf_sandbox_t *sandbox, const lf_position_t *centre,
                                        uint32_t count)
{
    const float radius = METRES_PER_CREATURE * sqrtf((float)count);
    return (lf_sb_spawn_group_t){
        .centre = *centre,
        .radius = LF_CLAMP(radius, LEAST_GROUP_METRES, GREATEST_GROUP_METRES),
        .count = count,
        .class_id = sandbox->options.demo_world ? LF_SB_CLASS_BOAR : LF_SB_CLASS_WANDERER,
        .restless = true,
    };
}

// The spots tried close in on the centre, which is known to be a place where one can be.
static bool find_room(lf_sb_creature_t *creature)
{
    lf_world_t *world = creature->animated.body->world;
    lf_sb_spawn_group_t range = creature->group;
    for (int tried = 0; tried < PLACES_TRIED; tried++) {
        range.radius = creature->group.radius * (1 - (float)tried / PLACES_TRIED);
        lf_position_t spot = random_spot(&range, random_of(creature));
        set_on_ground(world, &spot);
        lf_sb_geometry_step_indoors(&creature->entity.sandbox->geometry, &spot);
        if (lf_animated_body_place(&creature->animated, &spot, LF_PLACE_PLACEMENT | LF_PLACE_SLIDE)
                    .outcome == LF_PLACE_COMMITTED &&
            creature->animated.body->on_walkable &&
            (!creature->template->is_hostile ||
             lf_sb_geometry_is_clear(&creature->entity.sandbox->geometry, &range.centre,
                                     &creature->animated.body->position)))
            return true;
    }
    return false;
}

// NULL if there is no room. Where the files lack its model, it looks like a human.
static lf_sb_entity_t *spawn(lf_sandbox_t *sandbox, const lf_sb_spawn_group_t *group)
{
    const lf_sb_creature_template_t *template =
        lf_sb_table_find(&lf_sb_creature_templates, group->class_id);
    lf_sb_template_t look = template->base;
    if (!sandbox->geometry.models[look.model].shape)
        look.model = LF_SB_MODEL_HUMAN;
    const lf_shape_t *shape = sandbox->geometry.models[look.model].shape;
    if (!shape || lf_sb_world_is_full(sandbox))
        return NULL;
    lf_sb_creature_t *creature = lf_alloc(sizeof *creature);
    creature->entity = lf_sb_entity_make(
        sandbox, template->health ? &creature_kind : &peaceful_kind, &look, LF_SB_DYNAMIC_ID);
    creature->template = template;
    creature->health = template->health;
    creature->fall_timer = lf_timer(sandbox->actor, on_fallen, creature, 0);
    creature->entity.state = CREATURE_STATE;
    creature->entity.movement = lf_sb_plain_movement(LF_COMMAND_READY);
    creature->group = *group;
    lf_animated_body_init(&creature->animated, sandbox->geometry.world, shape, CREATURE_STATE, 1);
    creature->animated.body->id = creature->entity.id;
    creature->animated.body->traits = LF_TRAIT_CREATURE;
    if (!find_room(creature)) {
        release(&creature->entity);
        free(creature);
        return NULL;
    }

    creature->entity.position = creature->animated.body->position;
    lf_sb_creature_begin(creature, LF_SB_PAUSING,
                         1 + lf_random_below(random_of(creature), LF_TICKS_PER_SECOND));
    lf_map_put(&state_of(sandbox)->creatures, creature->entity.id, creature);
    lf_sb_world_add(&creature->entity);
    return &creature->entity;
}

// Keeps the land that the group wanders on, and that a hostile one chases over.
static lf_sb_ground_t prepare_ground(lf_sandbox_t *sandbox, const lf_sb_spawn_group_t *group)
{
    const float beyond = group->notice_metres > 0 ? LF_SB_CHASE_METRES : STRAY_METRES;
    const lf_sb_ground_t ground =
        lf_sb_geometry_keep(&sandbox->geometry, &group->centre, group->radius + beyond);
    if (ground != LF_SB_GROUND_LOADING) {
        LF_MAP_EACH (lf_sb_entity_t, entity, &sandbox->entities)
            lf_sb_world_obstruct(entity);
    }
    return ground;
}

// Places as many of a group as find room, and gives their number. False, having placed none, while
// geometry is loading.
static bool spawn_group(lf_sandbox_t *sandbox, const lf_sb_spawn_group_t *group, uint32_t *placed)
{
    const lf_sb_ground_t ground = prepare_ground(sandbox, group);
    *placed = 0;
    while (ground == LF_SB_GROUND_FOUND && *placed < group->count && spawn(sandbox, group))
        ++*placed;
    return ground != LF_SB_GROUND_LOADING;
}

bool lf_sb_creatures_create(lf_sandbox_t *sandbox, uint32_t class_id, const lf_position_t *position,
                            lf_sb_entity_t **created)
{
    const lf_sb_spawn_group_t group = {class_id, 1, *position, .notice_metres = NOTICE_METRES};
    const lf_sb_ground_t ground = prepare_ground(sandbox, &group);
    *created = ground == LF_SB_GROUND_FOUND ? spawn(sandbox, &group) : NULL;
    return ground != LF_SB_GROUND_LOADING;
}

static void on_return_due(void *context, LF_UNUSED uint32_t client)
{
    world_state_t *state = state_of(context);
    spawn(context, &state->successors.items[0].group);
    LF_ARRAY_REMOVE(&state->successors, 0, 1);
    if (state->successors.count)
        lf_timer_at(&state->return_timer, state->successors.items[0].due_ns);
}

void lf_sb_creatures_spawn_later(lf_sandbox_t *sandbox, const lf_sb_spawn_group_t *group)
{
    world_state_t *state = state_of(sandbox);
    LF_ARRAY_PUSH(&state->pending, *group);
}

static void on_geometry_loaded(lf_sandbox_t *sandbox)
{
    world_state_t *state = state_of(sandbox);
    if (sandbox->options.creatures && sandbox->start.has_height && !state->start_is_populated) {
        state->start_is_populated = true;
        LF_ARRAY_PUSH(&state->pending,
                      group_around(sandbox, &sandbox->start.position, sandbox->options.creatures));
    }
    for (size_t i = state->pending.count; i-- > 0;) {
        const lf_sb_spawn_group_t *group = &state->pending.items[i];
        uint32_t placed;
        if (!spawn_group(sandbox, group, &placed))
            continue;
        if (placed < group->count)
            lf_log_warning("there is room for only %u of %u creatures at %s", placed, group->count,
                           lf_loc_format(&group->centre).text);
        LF_ARRAY_REMOVE(&state->pending, i, 1);
    }
}

// 0, having said why, unless it is a number of creatures.
static uint32_t read_count(const lf_sb_player_t *player, const char *command, const char *arguments)
{
    char *end;
    const long count = strtol(arguments, &end, 10);
    if (count >= 1 && count <= LF_SANDBOX_MAX_OBJECTS && !end[strspn(end, " ")])
        return (uint32_t)count;
    lf_sb_send_chat(player->connection, LF_CHAT_SYSTEM, "@%s takes a number from 1 to %d.", command,
                    LF_SANDBOX_MAX_OBJECTS);
    return 0;
}

static lf_sb_result_t spawn_for(const lf_sb_player_t *player, lf_sb_spawn_group_t group)
{
    lf_sandbox_t *sandbox = player->entity.sandbox;
    if (!group.count)
        return LF_SB_DONE;
    uint32_t placed;
    if (!spawn_group(sandbox, &group, &placed))
        return LF_SB_WAIT;
    if (placed < group.count)
        lf_sb_send_chat(player->connection, LF_CHAT_SYSTEM, "There is room for only %u of them.",
                        placed);
    return LF_SB_DONE;
}

static lf_sb_result_t run_spawn(lf_sb_player_t *player, const char *arguments)
{
    return spawn_for(player, group_around(player->entity.sandbox, &player->entity.position,
                                          read_count(player, "spawn", arguments)));
}

static lf_sb_result_t run_monster(lf_sb_player_t *player, const char *arguments)
{
    return spawn_for(player, (lf_sb_spawn_group_t){LF_SB_CLASS_GNAWER,
                                                   read_count(player, "monster", arguments),
                                                   player->entity.position, LEAST_GROUP_METRES,
                                                   .notice_metres = NOTICE_METRES});
}

static void on_start(lf_sandbox_t *sandbox)
{
    world_state_t *state = state_of(sandbox);
    state->timer = lf_timer(sandbox->actor, on_tick, state, 0);
    state->return_timer = lf_timer(sandbox->actor, on_return_due, sandbox, 0);
}

static void free_state(void *context)
{
    world_state_t *state = context;
    lf_timer_cancel(&state->timer);
    lf_timer_cancel(&state->return_timer);
    lf_map_free(&state->creatures);
    LF_ARRAY_FREE(&state->successors);
    LF_ARRAY_FREE(&state->pending);
}

static const lf_sb_command_t commands[] = {{"spawn N", run_spawn}, {"monster N", run_monster}};
static const lf_sb_kind_t *const kinds[] = {&creature_kind};

const lf_sb_feature_t lf_sb_creatures_feature = {
    .commands = LF_SB_ALL(commands),
    .kinds = LF_SB_ALL(kinds),
    .world_state_size = sizeof(world_state_t),
    .free_world_state = free_state,
    .on_start = on_start,
    .on_geometry_loaded = on_geometry_loaded,
};
