#include "sandbox/features/missiles.h"

#include "sandbox/core/broadcast.h"
#include "sandbox/core/world.h"
#include "sandbox/features/death.h"

#define METRES_PER_SECOND 25.0f
#define SHOULDER_METRES 1.4f
#define BURST_NS (5 * LF_SECOND)

typedef struct missile {
    lf_sb_entity_t entity;
    uint32_t class_id;
    lf_vec3_t velocity;
    uint32_t shooter, target;
    bool is_blocked;
    lf_sb_blow_t blow;
    lf_timer_t timer;
} missile_t;

static lf_msg_t describe(const lf_sb_entity_t *entity)
{
    const missile_t *missile = (const missile_t *)entity;
    const uint32_t effect_table = lf_sb_model_sources[entity->model].effect_table;
    const lf_msg_create_object_t body = {
        .object = entity->id,
        .physics = {.flags = LF_WIRE_PHYSICS_SETUP | LF_WIRE_PHYSICS_POSITION |
                             LF_WIRE_PHYSICS_VELOCITY |
                             (effect_table ? LF_WIRE_PHYSICS_EFFECT_TABLE : 0),
                    .effect_table = effect_table,
                    .state = entity->state,
                    .position = entity->position,
                    .setup = lf_sb_entity_model(entity)->setup,
                    .velocity = missile->velocity,
                    .stamps = entity->stamps},
        .weenie = {.name = entity->name,
                   .class_id = missile->class_id,
                   .description_flags = LF_DESCRIPTION_STUCK},
    };
    return (lf_msg_t){LF_MSG_CREATE_OBJECT, .create_object = body};
}

static void release(lf_sb_entity_t *entity)
{
    lf_timer_cancel(&((missile_t *)entity)->timer);
}

static const lf_sb_kind_t missile_kind = {.describe = describe, .release = release};

static void on_burst_over(void *missile, LF_UNUSED uint32_t client)
{
    lf_sb_world_delete(missile);
}

// A bolt stays, unseen, for its particles to play out.
static void burst(missile_t *missile)
{
    lf_sb_entity_t *entity = &missile->entity;
    missile->velocity = (lf_vec3_t){0};
    lf_sb_broadcast_state(entity, entity->state | LF_STATE_NO_DRAW | LF_STATE_IGNORE_COLLISIONS);
    lf_sb_broadcast_effect(entity, LF_EFFECT_EXPLODE);
    lf_sb_broadcast_vector(entity, missile->velocity);
    missile->timer = lf_timer(entity->sandbox->actor, on_burst_over, missile, 0);
    lf_timer_after(&missile->timer, BURST_NS);
}

static void on_landing(void *context, LF_UNUSED uint32_t client)
{
    missile_t *missile = context;
    const lf_sandbox_t *sandbox = missile->entity.sandbox;
    lf_sb_player_t *shooter = lf_sb_player_find(sandbox, missile->shooter);
    lf_sb_entity_t *target = lf_sb_entity_find(sandbox, missile->target);
    if (shooter && target && !missile->is_blocked)
        lf_sb_damage_deal(shooter, target, missile->blow);
    else if (shooter && !missile->blow.spell)
        lf_sb_send_chat(shooter->connection, LF_CHAT_BROADCAST,
                        "Your missile attack hit the environment.");
    if (missile->blow.spell)
        burst(missile);
    else
        lf_sb_world_delete(&missile->entity);
}

void lf_sb_missile_launch(lf_sb_player_t *shooter, const lf_sb_entity_t *target,
                          const lf_sb_template_t *look, lf_sb_blow_t blow)
{
    lf_sandbox_t *sandbox = shooter->entity.sandbox;
    lf_sb_death_end_protection(shooter);
    if (lf_sb_world_is_full(sandbox))
        return;
    missile_t *missile = lf_alloc(sizeof *missile);
    *missile = (missile_t){
        .entity = lf_sb_entity_make(sandbox, &missile_kind, look, LF_SB_DYNAMIC_ID),
        .class_id = look->class_id,
        .shooter = shooter->entity.id,
        .target = target->id,
        .is_blocked = !lf_sb_entity_sees(&shooter->entity, target),
        .blow = blow,
        .timer = lf_timer(sandbox->actor, on_landing, missile, 0),
    };
    lf_position_t *start = &missile->entity.position;
    *start = shooter->entity.position;
    start->origin.z += SHOULDER_METRES;
    lf_vec3_t way = lf_position_delta(start, &target->position);
    way.z += lf_sb_entity_extent(target).height / 2;
    const float seconds = fmaxf(lf_vec3_length(way), 1) / METRES_PER_SECOND;
    start->rotation = lf_quat_from_heading(lf_heading_of(way));
    missile->velocity = lf_vec3_scale(way, 1 / seconds);
    missile->entity.state = LF_STATE_MISSILE | LF_STATE_ETHEREAL | LF_STATE_ALIGN_PATH |
                            LF_STATE_PATH_CLIPPED | LF_STATE_INELASTIC;
    lf_timer_after(&missile->timer, lf_duration(seconds));
    lf_sb_world_add(&missile->entity);
    lf_sb_broadcast_effect(&missile->entity, LF_EFFECT_LAUNCH);
}
