#include "attach/gate.h"

#include "game/object.h"
#include "model/snapshot.h"

#define WHY_UNKNOWN "an object that it has not described"

void lf_gate_free(lf_gate_t *gate)
{
    lf_map_free(&gate->objects);
}

static const char *check_described(lf_gate_t *gate, const Lf__Described *described)
{
    if (!described->object || described->traits->scale < 0 ||
        described->traits->scale > LF_MAX_SCALE)
        return "an object that cannot be";
    if (lf_map_get(&gate->objects, described->object))
        return NULL;
    if (!described->has_appearance || !described->has_description)
        return WHY_UNKNOWN;
    if (gate->objects.count == LF_ATTACH_MAX_OBJECTS)
        return "too many objects";
    lf_map_put(&gate->objects, described->object, gate);
    return NULL;
}

static const char *check_pose(const lf_gate_t *gate, const Lf__Pose *pose)
{
    const lf_position_t position = lf_position_from(pose->position);
    if (!lf_map_get(&gate->objects, pose->object))
        return WHY_UNKNOWN;
    return lf_position_is_valid(&position) ? NULL : "a place that cannot be";
}

static const char *check_snapshot(const Lf__Snapshot *snapshot)
{
    lf_game_model_t model = {0};
    lf_pack_order_t order = {0};
    const bool is_sound = lf_snapshot_read_model(&model, snapshot->model) &&
                          lf_snapshot_read_pack_order(&order, snapshot->pack_order);
    lf_game_model_clear(&model);
    lf_pack_order_free(&order);
    return is_sound ? NULL : "a snapshot that cannot be read";
}

const char *lf_gate_check(lf_gate_t *gate, const lf_message_t *message)
{
    switch (message->type) {
    case LF_TYPE_entering:
        lf_gate_free(gate);
        return NULL;
    case LF_TYPE_described:
        return check_described(gate, message->body);
    case LF_TYPE_forgotten:
        return lf_map_remove(&gate->objects, lf_as_forgotten(message)->object) ? NULL : WHY_UNKNOWN;
    case LF_TYPE_withdrawn:
        return lf_map_get(&gate->objects, lf_as_withdrawn(message)->object) ? NULL : WHY_UNKNOWN;
    case LF_TYPE_shown:
        return check_pose(gate, lf_as_shown(message)->pose);
    case LF_TYPE_pose:
        return check_pose(gate, message->body);
    case LF_TYPE_snapshot:
        return check_snapshot(message->body);
    case LF_TYPE_chat_line:
    case LF_TYPE_caution:
    case LF_TYPE_controls:
        return NULL;
    default:
        return lf_is_viewed(message) ? NULL : "a message that is not for a window";
    }
}
