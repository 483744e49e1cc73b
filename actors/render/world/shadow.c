#include "render/world/shadow.h"

#define MAX_METRES 60.0f   // from the eye; beyond, depth could not tell it from the ground
#define LIFT_METRES 0.015f // above the ground
#define FADE_METRES 2.5f   // of a jump's height
#define SHARE_OF_RADIUS 0.8f

enum {
    SPOKES = 16,
    RINGS = 3,
};

void lf_shadow_upload(lf_gpu_mesh_t *disc)
{
    static const uint8_t darkness[RINGS] = {125, 75, 0};
    lf_art_vertex_t vertices[RINGS][SPOKES];
    uint32_t indices[RINGS - 1][SPOKES][6];
    for (uint32_t ring = 0; ring < RINGS; ring++) {
        for (uint32_t spoke = 0; spoke < SPOKES; spoke++) {
            const float angle = 2 * LF_PI * (float)spoke / SPOKES,
                        radius = (float)ring / (RINGS - 1);
            vertices[ring][spoke] =
                (lf_art_vertex_t){.position = {radius * cosf(angle), radius * sinf(angle), 0},
                                  .tint.a = darkness[ring]};
            const uint32_t here = ring * SPOKES + spoke,
                           next = ring * SPOKES + (spoke + 1) % SPOKES;
            const uint32_t quad[] = {here, here + SPOKES, next + SPOKES, here, next + SPOKES, next};
            if (ring + 1 < RINGS)
                memcpy(indices[ring][spoke], quad, sizeof quad);
        }
    }
    const lf_art_group_t group = {.blend = LF_ART_BLENDED,
                                  .far = INFINITY,
                                  .vertex_count = RINGS * SPOKES,
                                  .index_count = (RINGS - 1) * SPOKES * 6};
    const lf_art_mesh_t mesh = {group.vertex_count,          group.index_count,   1,
                                (lf_art_vertex_t *)vertices, (uint32_t *)indices, &group};
    lf_gpu_mesh_upload(disc, &mesh, &(lf_page_slot_t){0});
}

void lf_shadow_add(lf_draw_list_t *list, const lf_gpu_mesh_t *disc, const lf_render_object_t *drawn)
{
    const float opacity =
        lf_render_object_opacity(drawn) * (1 - fabsf(drawn->height) / FADE_METRES);
    const lf_vec3_t up = drawn->floor.normal;
    if (!(drawn->object->traits.item_type & LF_ITEM_TYPE_CREATURE) || opacity <= 0 || up.z <= 0 ||
        lf_vec3_length(drawn->frame.origin) > MAX_METRES)
        return;
    const lf_gpu_instance_t instance = {
        .origin = lf_vec3_add(drawn->frame.origin, lf_vec3(0, 0, LIFT_METRES - drawn->height)),
        .scale = SHARE_OF_RADIUS * drawn->scale * drawn->model->art->model.setup.radius,
        .rotation = lf_quat_normalized((lf_quat_t){1 + up.z, -up.y, up.x, 0}),
        .first_part = lf_draw_list_add_pose(list, &LF_FRAME_IDENTITY, 1),
        .opacity = opacity,
        .fog = 1};
    // Before all else that blends, and so all in one draw.
    lf_draw_list_add_in_turn(list, lf_gpu_mesh_level(disc, 0), &instance, INFINITY);
}
