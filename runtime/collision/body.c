#include "collision/body.h"

#include "collision/move/presence.h"

static float within_limits(float scale)
{
    return isnan(scale) ? 1 : LF_CLAMP(scale, LF_MIN_SCALE, LF_MAX_SCALE);
}

lf_body_t *lf_body_create(lf_world_t *world, const lf_model_t *model, uint32_t state, float scale)
{
    lf_body_t *body = lf_presence_create(world, model);
    body->friction = LF_DEFAULT_FRICTION;
    body->elasticity = LF_DEFAULT_ELASTICITY;
    body->scale = within_limits(scale);
    body->state = state;
    body->position.rotation = LF_QUAT_IDENTITY;
    return body;
}

void lf_body_destroy(lf_body_t *body)
{
    if (body)
        lf_presence_destroy(body);
}

void lf_body_unjam(lf_body_t *body)
{
    body->sliding = false;
    if (body->on_walkable)
        return;
    body->velocity.x = body->velocity.y = 0;

    // A jump that was refused all the way up still touches its floor, which cancels every fall.
    if (body->contact.valid && body->contact.plane.normal.z >= LF_WALKABLE_Z &&
        body->velocity.z < 0 && !body->world->old_rules) {
        body->on_walkable = true;
        body->velocity.z = 0;
    }
}

void lf_body_lose_contact(lf_body_t *body)
{
    body->contact = (lf_contact_t){0};
    body->on_walkable = false;
}

void lf_body_leave_world(lf_body_t *body)
{
    lf_presence_withdraw(body);
    body->position.cell = 0;
}

bool lf_body_resume(lf_body_t *body, const lf_position_t *position)
{
    if (!lf_world_cell(body->world, position->cell))
        return false;
    body->position = *position;
    lf_presence_refresh(body);
    return true;
}

bool lf_body_stand(lf_body_t *body, const lf_position_t *position, const lf_contact_t *contact)
{
    body->contact = *contact;
    body->on_walkable = true;
    body->sliding = false;
    body->stall = 0;
    body->velocity = lf_vec3(0, 0, 0);
    return lf_body_resume(body, position);
}

size_t lf_body_cells(const lf_body_t *body, uint32_t *cells, size_t capacity)
{
    size_t count = 0;
    for (uint32_t i = 0; i < body->presence->shadow_count && count < capacity; i++) {
        const uint32_t cell = body->presence->shadows[i].cell;
        if (lf_world_cell(body->world, cell))
            cells[count++] = cell;
    }
    return count;
}

void lf_body_set_rotation(lf_body_t *body, lf_quat_t rotation)
{
    const lf_quat_t old = body->position.rotation;
    if (rotation.w == old.w && rotation.x == old.x && rotation.y == old.y && rotation.z == old.z)
        return;
    body->position.rotation = rotation;
    lf_presence_refresh(body);
}

void lf_body_set_scale(lf_body_t *body, float scale)
{
    body->scale = within_limits(scale);
    lf_presence_refresh(body);
}

void lf_body_set_state(lf_body_t *body, uint32_t state)
{
    const uint32_t changed = body->state ^ state;
    body->state = state;
    if (changed & (LF_STATE_HAS_BSP | LF_STATE_STATIC))
        lf_presence_refresh(body);

    const bool turns_solid = changed & LF_STATE_ETHEREAL && !(state & LF_STATE_ETHEREAL);
    body->solid_when_clear = turns_solid && lf_presence_is_overlapped(body);
    if (body->solid_when_clear)
        body->state |= LF_STATE_ETHEREAL;
}

void lf_body_set_ethereal(lf_body_t *body, bool ethereal)
{
    const uint32_t others = body->state & ~(uint32_t)LF_STATE_ETHEREAL;
    lf_body_set_state(body, ethereal ? others | LF_STATE_ETHEREAL : others);
}

void lf_body_pose(lf_body_t *body, const lf_frame_t *frames, size_t count)
{
    lf_frame_t *posed = body->presence->part_frames;
    const size_t bytes = LF_MIN(count, body->model->part_count) * sizeof *frames;
    if (!posed || !bytes || memcmp(posed, frames, bytes) == 0)
        return;
    memcpy(posed, frames, bytes);
    lf_presence_refresh(body);
}
