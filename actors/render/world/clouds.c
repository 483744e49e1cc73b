#include "render/world/clouds.h"

typedef struct rank {
    float squared; // its distance
    uint32_t index;
} rank_t;

// Writes those whose level of detail begins at `near` and ends at `far`.
static uint32_t place_particles(const lf_cloud_t *cloud, const lf_gpu_instance_t *pattern,
                                float near, float far, lf_gpu_instance_t *instances)
{
    const lf_emitter_t *emitter = cloud->emitter;
    const uint32_t motion = emitter->record.motion;
    const bool spins = lf_particles_spin(motion);
    const float distance = lf_vec3_length(cloud->bounds.centre);
    const float least_scale = distance / (far + LF_ART_FULL_DETAIL_METRES);
    const float most_scale = near > 0 ? distance / (near + LF_ART_FULL_DETAIL_METRES) : INFINITY;

    lf_gpu_instance_t *out = instances;
    LF_ARRAY_EACH (const lf_particle_t, particle, &emitter->particles) {
        const float age = (float)(emitter->clock - particle->born);
        const float scale = particle->scale + particle->scale_rate * age;
        if (!(age < particle->life && scale > least_scale && scale <= most_scale))
            continue;
        *out = *pattern;
        out->origin = lf_vec3_add(cloud->base, lf_particle_place(particle, motion, age));
        out->scale = scale;
        out->opacity = particle->opacity + particle->opacity_rate * age;
        if (spins)
            out->rotation = lf_particle_rotation(
                particle, emitter->record.follows ? emitter->owner.rotation : particle->rotation,
                age);
        out++;
    }
    return (uint32_t)(out - instances);
}

// Shell's sort: they are few, and qsort() would spend more on calls than on them.
static void rank_far_to_near(rank_t *ranks, uint32_t count)
{
    static const uint32_t gaps[] = {301, 132, 57, 23, 10, 4, 1};
    for (const uint32_t *gap = gaps; gap < gaps + LF_COUNT(gaps); gap++) {
        for (uint32_t i = *gap; i < count; i++) {
            const rank_t moved = ranks[i];
            uint32_t place = i;
            for (; place >= *gap && ranks[place - *gap].squared < moved.squared; place -= *gap)
                ranks[place] = ranks[place - *gap];
            ranks[place] = moved;
        }
    }
}

// Those that are opaque write depth, as any solid mesh does.
static void add_covering(lf_draw_list_t *list, const lf_level_t *level,
                         const lf_gpu_instance_t *instances, uint32_t count, float distance)
{
    rank_t ranks[LF_EMITTER_MAX_PARTICLES];
    uint32_t blending = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (level->has_solid && instances[i].opacity >= 1)
            lf_draw_list_add(list, level, &instances[i], distance);
        else
            ranks[blending++] = (rank_t){lf_vec3_length_squared(instances[i].origin), i};
    }
    rank_far_to_near(ranks, blending);
    lf_gpu_instance_t *room = lf_draw_list_room(list, blending);
    for (uint32_t i = 0; i < blending; i++)
        room[i] = instances[ranks[i].index];
    lf_draw_list_add_room(list, level, blending, distance);
}

static uint32_t add_level(lf_draw_list_t *list, const lf_cloud_t *cloud,
                          const lf_gpu_instance_t *pattern, const lf_level_t *level, float near)
{
    const float distance = lf_vec3_length(cloud->bounds.centre);
    lf_gpu_instance_t unsorted[LF_EMITTER_MAX_PARTICLES];
    lf_gpu_instance_t *instances =
        level->covers ? unsorted : lf_draw_list_room(list, cloud->emitter->particles.count);
    const uint32_t count = place_particles(cloud, pattern, near, level->far, instances);
    if (!level->covers)
        lf_draw_list_add_room(list, level, count, distance);
    else if (count)
        add_covering(list, level, instances, count, distance);
    return count;
}

uint32_t lf_cloud_add(lf_draw_list_t *list, const lf_cloud_t *cloud,
                      const lf_gpu_instance_t *pattern)
{
    const float farthest = lf_art_detail_distance(
        lf_vec3_length(cloud->bounds.centre), lf_particle_scales(&cloud->emitter->record).least);
    uint32_t count = 0;
    float near = 0;
    LF_ARRAY_EACH (const lf_level_t, level, &cloud->mesh->mesh.levels) {
        if (level->batches.count && near <= farthest)
            count += add_level(list, cloud, pattern, level, near);
        near = level->far;
    }
    return count;
}
