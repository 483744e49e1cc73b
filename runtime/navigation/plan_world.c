#include "navigation/plan_world.h"

#include "motion/shape.h"
#include "proto_values/handles.h"

// An object this near the goal is the goal, not an obstacle. A portal is wider.
#define AT_GOAL_METRES 0.3f
#define PORTAL_AT_GOAL_METRES 2.0f

// Portals are enlarged, since touching one by accident teleports the player.
#define PORTAL_MARGIN 1.3f

enum {
    LOAD_PRIORITY = 2, // behind what a placement waits for
};

typedef struct load {
    Lf__Load__Kind kind;
    uint32_t id;
    bool pending;
    lf_handle_t handle;
    const lf_shape_t *shape;
} load_t;

lf_door_record_t *lf_door_record(const lf_door_records_t *records, uint32_t id)
{
    LF_ARRAY_EACH (lf_door_record_t, record, records) {
        if (record->id == id)
            return record;
    }
    return NULL;
}

lf_plan_world_t lf_plan_world_make(const lf_agent_t *agent)
{
    return (lf_plan_world_t){.agent = agent, .collision = lf_world_create()};
}

static void remove_objects(lf_plan_world_t *plan_world)
{
    for (size_t i = 0; i < plan_world->bodies.count; i++)
        lf_body_destroy(plan_world->bodies.items[i]);
    LF_ARRAY_EACH (uint32_t, id, &plan_world->open_barriers)
        lf_world_set_barrier(plan_world->collision, *id, NULL);
    plan_world->bodies.count = plan_world->open_barriers.count = 0;
}

void lf_plan_world_free(lf_plan_world_t *plan_world)
{
    remove_objects(plan_world);
    LF_ARRAY_FREE(&plan_world->bodies);
    LF_ARRAY_FREE(&plan_world->open_barriers);
    lf_scout_free(&plan_world->scout);
    lf_world_destroy(plan_world->collision);
    LF_MAP_EACH (load_t, load, &plan_world->loads) {
        lf_handle_release(plan_world->agent->actor, load->handle);
        free(load);
    }
    lf_map_free(&plan_world->loads);
}

// ---- Loading

static uint64_t key_of(Lf__Load__Kind kind, uint32_t id)
{
    return (uint64_t)kind << 32 | id;
}

static const load_t *request_load(lf_plan_world_t *plan_world, Lf__Load request)
{
    load_t *load = lf_map_get(&plan_world->loads, key_of(request.kind, request.id));
    if (load)
        return load;
    load = lf_alloc(sizeof *load);
    *load = (load_t){.kind = request.kind, .id = request.id, .pending = true};
    lf_map_put(&plan_world->loads, key_of(request.kind, request.id), load);
    plan_world->loads_pending++;
    const lf_agent_t *agent = plan_world->agent;
    request.priority = LOAD_PRIORITY;
    lf_send_load(agent->actor, agent->streaming, agent->client, &request);
    return load;
}

void lf_plan_world_load(lf_plan_world_t *plan_world, uint16_t landblock)
{
    request_load(plan_world, (Lf__Load){.kind = LF__LOAD__KIND__LANDBLOCK, .id = landblock});
}

// Any motion table would do, but streaming has this one's shape at hand.
static const lf_model_t *model_of(lf_plan_world_t *plan_world, const lf_scene_object_t *object)
{
    const load_t *load =
        request_load(plan_world, (Lf__Load){.kind = LF__LOAD__KIND__SHAPE,
                                            .id = object->traits.setup,
                                            .detail = object->traits.motion_table});
    return load->shape ? load->shape->model : NULL;
}

void lf_plan_world_loaded(lf_plan_world_t *plan_world, lf_actor_t *actor, const Lf__Loaded *loaded)
{
    const Lf__Load *request = loaded->load;
    load_t *load =
        plan_world ? lf_map_get(&plan_world->loads, key_of(request->kind, request->id)) : NULL;
    if (!load || !load->pending) {
        lf_handle_release(actor, loaded->handle); // An earlier plan_world asked for it.
        return;
    }
    load->pending = false;
    load->handle = loaded->handle;
    plan_world->loads_pending--;
    if (load->kind == LF__LOAD__KIND__SHAPE)
        load->shape = lf_handle_get(actor, load->handle, &lf_shape_kind);
    else if (load->handle)
        lf_world_install(plan_world->collision,
                         lf_handle_get(actor, load->handle, &lf_landblock_kind));
    else
        lf_world_mark_absent(plan_world->collision, (uint16_t)load->id);
}

void lf_plan_world_trim(lf_plan_world_t *plan_world)
{
    const uint16_t centre =
        lf_cell_landblock(lf_scene_player(plan_world->agent->scene)->pose.position.cell);
    const uint32_t count = plan_world->loads.count;
    void **loads = lf_map_values(&plan_world->loads);
    for (uint32_t i = 0; i < count; i++) {
        load_t *load = loads[i];
        if (load->kind != LF__LOAD__KIND__LANDBLOCK || load->pending ||
            lf_landblock_distance((uint16_t)load->id, centre) <= LF_PLAN_WORLD_KEEP_RADIUS)
            continue;
        lf_world_remove(plan_world->collision, (uint16_t)load->id);
        lf_handle_release(plan_world->agent->actor, load->handle);
        free(lf_map_remove(&plan_world->loads, key_of(load->kind, load->id)));
    }
    free(loads);
}

// ---- Objects

typedef enum role {
    ROLE_NONE,
    ROLE_SOLID,
    ROLE_DOOR,
    ROLE_PORTAL,
} role_t;

static role_t role_of(const lf_plan_world_t *plan_world, const lf_scene_object_t *object,
                      lf_object_kind_t kind, const lf_position_t *goal,
                      const lf_door_records_t *doors, bool optimistic)
{
    const lf_position_t *position = &object->pose.position;
    if (!object->shown || kind == LF_OBJECT_PLAYER)
        return ROLE_NONE;
    if (kind == LF_OBJECT_PORTAL)
        return !plan_world->avoids_every_portal && lf_is_near(position, goal, PORTAL_AT_GOAL_METRES)
                   ? ROLE_NONE
                   : ROLE_PORTAL;
    if (object->traits.state & (LF_STATE_ETHEREAL | LF_STATE_MISSILE))
        return ROLE_NONE;
    if (kind == LF_OBJECT_DOOR) {
        const lf_door_record_t *record = lf_door_record(doors, object->id);
        if (record && record->locked)
            return ROLE_SOLID;
        return record && record->opening ? ROLE_NONE : ROLE_DOOR;
    }
    if (optimistic && (kind == LF_OBJECT_CREATURE || kind == LF_OBJECT_VENDOR))
        return ROLE_NONE;
    return lf_is_near(position, goal, AT_GOAL_METRES) ? ROLE_NONE : ROLE_SOLID;
}

static void add_body(lf_plan_world_t *plan_world, const lf_scene_object_t *object, role_t role)
{
    static const uint32_t states[] = {
        [ROLE_SOLID] = 0,
        [ROLE_DOOR] = LF_STATE_ETHEREAL,
        [ROLE_PORTAL] = LF_STATE_ETHEREAL | LF_STATE_REPORT_COLLISIONS,
    };
    const lf_model_t *model = model_of(plan_world, object);
    if (!model)
        return;
    lf_body_t *body = lf_body_create(
        plan_world->collision, model, states[role] | (model->has_bsp ? LF_STATE_HAS_BSP : 0),
        object->traits.scale * (role == ROLE_PORTAL ? PORTAL_MARGIN : 1));
    body->id = object->id;
    body->traits = object->traits.item_type & LF_ITEM_TYPE_CREATURE ? LF_TRAIT_CREATURE : 0;
    lf_body_put(body, &object->pose.position);
    LF_ARRAY_PUSH(&plan_world->bodies, body);
}

void lf_plan_world_sync_objects(lf_plan_world_t *plan_world, const lf_position_t *goal,
                                const lf_door_records_t *doors, bool optimistic)
{
    const lf_scene_t *scene = plan_world->agent->scene;
    const lf_scene_object_t *player = lf_scene_player(scene);
    const lf_model_t *model = model_of(plan_world, player);
    if (model && !plan_world->scout.body)
        plan_world->scout = lf_scout_make(plan_world->collision, model, player->traits.scale);

    remove_objects(plan_world);
    LF_MAP_EACH (const lf_scene_object_t, object, &scene->objects) {
        if (object->admits) {
            lf_world_set_barrier(plan_world->collision, object->id, &(lf_barrier_t){.open = true});
            LF_ARRAY_PUSH(&plan_world->open_barriers, object->id);
        }
        const lf_object_kind_t kind =
            lf_game_model_find(plan_world->agent->model, object->id)->kind;
        const role_t role = role_of(plan_world, object, kind, goal, doors, optimistic);
        if (role != ROLE_NONE && object != player &&
            lf_world_knows(plan_world->collision, lf_cell_landblock(object->pose.position.cell)))
            add_body(plan_world, object, role);
    }
}
