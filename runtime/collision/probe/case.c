#include "collision/probe/loader.h"
#include "game/object.h"
#include "geom/position_json.h"

#define MAX_TICK_SECONDS 2.0f

enum {
    PLAYER_STATE = LF_STATE_EDGE_SLIDE | LF_STATE_GRAVITY | LF_STATE_REPORT_COLLISIONS,
    START_FLAGS = LF_PLACE_TELEPORT | LF_PLACE_SLIDE | LF_PLACE_SEND_POSITION_EVENT,
};

static lf_status_t read_traits(const json_t *type, uint32_t *traits, lf_error_t *error)
{
    const char *name = json_is_string(type) ? json_string_value(type) : "";
    if (strcmp(name, "item") == 0)
        *traits = 0;
    else if (strcmp(name, "creature") == 0)
        *traits = LF_TRAIT_CREATURE;
    else if (strcmp(name, "player") == 0)
        *traits = LF_TRAIT_CREATURE | LF_TRAIT_PLAYER;
    else if (type)
        return lf_fail(error, LF_INVALID, "\"type\" must be item, creature or player");
    return LF_OK;
}

static lf_status_t read_between(const json_t *source, const char *key, double min, double max,
                                float *number, lf_error_t *error)
{
    const json_t *value = json_object_get(source, key);
    if (!json_is_number(value) || json_number_value(value) < min || json_number_value(value) > max)
        return lf_fail(error, LF_INVALID, "\"%s\" must be a number from %g to %g", key, min, max);
    *number = (float)json_number_value(value);
    return LF_OK;
}

// All but the position. What is not given is as for a human player.
static lf_status_t read_body(lf_probe_t *probe, const json_t *source, lf_case_body_t *plan,
                             lf_error_t *error)
{
    *plan = (lf_case_body_t){
        .state = PLAYER_STATE, .traits = LF_TRAIT_CREATURE | LF_TRAIT_PLAYER, .scale = 1};
    uint32_t setup = LF_HUMAN_SETUP;
    lf_status_t status = read_traits(json_object_get(source, "type"), &plan->traits, error);
    if (status == LF_OK && json_object_get(source, "setup"))
        status = lf_probe_read_id(source, "setup", &setup, error);
    if (status == LF_OK && json_object_get(source, "state"))
        status = lf_probe_read_id(source, "state", &plan->state, error);
    if (status == LF_OK && json_object_get(source, "scale"))
        status = read_between(source, "scale", LF_MIN_SCALE, LF_MAX_SCALE, &plan->scale, error);
    return status == LF_OK ? lf_probe_model(probe, setup, &plan->model, error) : status;
}

static lf_status_t add_object(lf_probe_t *probe, const json_t *source, lf_case_t *self,
                              lf_error_t *error)
{
    lf_case_body_t plan;
    lf_body_t *body;
    lf_status_t status = read_body(probe, source, &plan, error);
    if (status == LF_OK)
        status = lf_probe_read_position(source, "pos", &plan.position, error);
    if (status == LF_OK)
        status = lf_probe_put(probe, self->world, &plan, &body, error);
    if (status != LF_OK)
        return status;
    body->id = (uint32_t)self->objects.count;
    LF_ARRAY_PUSH(&self->objects, body);
    return LF_OK;
}

static lf_status_t add_objects(lf_probe_t *probe, const json_t *objects, lf_case_t *self,
                               lf_error_t *error)
{
    if (objects && (!json_is_array(objects) || json_array_size(objects) > LF_CASE_MAX_OBJECTS))
        return lf_fail(error, LF_INVALID, "\"objects\" must be a list of at most %d",
                       LF_CASE_MAX_OBJECTS);
    for (size_t i = 0; i < json_array_size(objects); i++) {
        const lf_status_t status = add_object(probe, json_array_get(objects, i), self, error);
        if (status != LF_OK) {
            lf_error_prefix(error, "object %zu", i);
            return status;
        }
    }
    return LF_OK;
}

static lf_status_t read_leg(const json_t *source, lf_case_leg_t *leg, lf_error_t *error)
{
    const json_t *launch = json_object_get(source, "launch");
    const json_t *walk = json_object_get(source, "walk");
    float level[2] = {0};
    float ticks = 0;
    *leg = (lf_case_leg_t){.launches = launch != NULL, .walks = walk != NULL};
    if (launch && !lf_json_read_vec3(launch, &leg->launch))
        return lf_fail(error, LF_INVALID, "\"launch\" must be [x,y,z]");
    if (walk && !lf_json_read_floats(walk, level, LF_COUNT(level)))
        return lf_fail(error, LF_INVALID, "\"walk\" must be [x,y]");
    const lf_status_t status = read_between(source, "ticks", 0, LF_CASE_MAX_TICKS, &ticks, error);
    leg->walk = lf_vec3(level[0], level[1], 0);
    leg->ticks = (uint32_t)ticks;
    return status;
}

// `metres` is set to the furthest that the mover can go.
static lf_status_t read_drive(const json_t *source, lf_case_t *self, float *metres,
                              lf_error_t *error)
{
    const json_t *legs = json_object_get(source, "legs");
    if (!json_is_array(legs))
        return lf_fail(error, LF_INVALID, "\"legs\" must be a list");
    lf_status_t status =
        read_between(source, "dt", 0, MAX_TICK_SECONDS, &self->tick_seconds, error);

    uint32_t ticks = 0;
    for (size_t i = 0; i < json_array_size(legs) && status == LF_OK; i++) {
        lf_case_leg_t leg;
        status = read_leg(json_array_get(legs, i), &leg, error);
        LF_ARRAY_PUSH(&self->legs, leg);
        ticks += leg.ticks;
        if (ticks > LF_CASE_MAX_TICKS)
            return lf_fail(error, LF_INVALID, "the legs have over %d ticks", LF_CASE_MAX_TICKS);
        const float speed = LF_MAX_SPEED + lf_vec3_length(leg.walk) * self->plan.scale;
        *metres += speed * self->tick_seconds * (float)leg.ticks;
    }
    return status;
}

static lf_status_t read_action(const json_t *source, lf_case_t *self, float *metres,
                               lf_error_t *error)
{
    self->flags = START_FLAGS;
    switch (self->kind) {
    case LF_CASE_PLACE:
        return lf_probe_read_id(source, "flags", &self->flags, error);
    case LF_CASE_SWEEP:
        if (!lf_json_read_vec3(json_object_get(source, "offset"), &self->offset))
            return lf_fail(error, LF_INVALID, "\"offset\" must be [x,y,z]");
        *metres = lf_vec3_length(self->offset);
        return LF_OK;
    case LF_CASE_DRIVE:
        return read_drive(source, self, metres, error);
    default:
        return lf_fail(error, LF_INVALID, "this kind of case has no mover");
    }
}

lf_status_t lf_case_load(lf_probe_t *probe, const json_t *source, lf_case_t *loaded,
                         lf_error_t *error)
{
    lf_case_t self = {.world = lf_world_create()};
    float metres = 0;
    lf_status_t status = lf_probe_read_kind(source, &self.kind, error);
    if (status == LF_OK)
        status = read_body(probe, json_object_get(source, "mover"), &self.plan, error);
    if (status == LF_OK)
        status = lf_probe_read_position(source, "pos", &self.plan.position, error);
    if (status == LF_OK)
        status = read_action(source, &self, &metres, error);
    if (status == LF_OK)
        status = lf_probe_furnish(probe, self.world, &self.plan.position, metres, error);
    if (status == LF_OK)
        status = add_objects(probe, json_object_get(source, "objects"), &self, error);

    if (status == LF_OK)
        *loaded = self;
    else
        lf_case_free(&self);
    return status;
}

void lf_case_free(lf_case_t *self)
{
    lf_body_destroy(self->mover);
    LF_ARRAY_EACH (lf_body_t *, object, &self->objects)
        lf_body_destroy(*object);
    LF_ARRAY_FREE(&self->objects);
    LF_ARRAY_FREE(&self->legs);
    lf_world_destroy(self->world);
}

lf_place_result_t lf_case_start(lf_case_t *self)
{
    lf_body_destroy(self->mover);
    self->mover = lf_body_create(self->world, self->plan.model, self->plan.state, self->plan.scale);
    self->mover->traits = self->plan.traits;
    return lf_body_place(self->mover, &self->plan.position, self->flags);
}

void lf_case_drive(lf_case_t *self, const lf_case_leg_t *leg)
{
    lf_body_t *mover = self->mover;
    const lf_vec3_t stride = lf_vec3_scale(leg->walk, self->tick_seconds);
    if (leg->launches)
        lf_body_launch(mover, leg->launch);
    for (uint32_t tick = 0; tick < leg->ticks; tick++) {
        lf_move_report_t report;
        lf_body_update(mover, self->tick_seconds, lf_body_root_offset(mover, stride),
                       LF_QUAT_IDENTITY, &report);
        if (report.left_ground && leg->walks)
            mover->velocity = leg->walk;
    }
}
