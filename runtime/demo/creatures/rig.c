#include "demo/creatures/rig.h"

#include <float.h>

lf_quat_t lf_rig_rotation(lf_vec3_t degrees)
{
    const lf_quat_t about_x = lf_quat_from_turn(lf_vec3(lf_radians(degrees.x), 0, 0));
    const lf_quat_t about_y = lf_quat_from_turn(lf_vec3(0, lf_radians(degrees.y), 0));
    const lf_quat_t about_z = lf_quat_from_turn(lf_vec3(0, 0, lf_radians(degrees.z)));
    return lf_quat_multiply(about_z, lf_quat_multiply(about_y, about_x));
}

lf_posture_t lf_posture_blend(const lf_posture_t *from, const lf_posture_t *to, float share)
{
    lf_posture_t posture = {.lift = from->lift + (to->lift - from->lift) * share};
    for (size_t i = 0; i < LF_RIG_MAX_JOINTS; i++)
        posture.degrees[i] = lf_vec3_lerp(from->degrees[i], to->degrees[i], share);
    return posture;
}

void lf_rig_pose(const lf_rig_t *rig, const lf_posture_t *posture, lf_frame_t *frames)
{
    for (size_t i = 0; i < rig->joint_count; i++) {
        const lf_frame_t own = {rig->joints[i].offset, lf_rig_rotation(posture->degrees[i])};
        frames[i] = i ? lf_frame_compose(&frames[rig->joints[i].parent], &own) : own;
    }

    float lowest = FLT_MAX;
    for (size_t i = 0; i < rig->support_count; i++) {
        const lf_support_t *support = &rig->supports[i];
        lowest = fminf(lowest, lf_frame_from_local(&frames[support->joint], support->point).z);
    }
    for (size_t i = 0; i < rig->joint_count; i++)
        frames[i].origin.z += posture->lift - lowest;
}
