#include "collision/scenery.h"

#include "collision/land/cell.h"

#define ROAD_METRES 5.0f

// Each of an object's random choices has its own salt.
enum {
    SALT_APPEARS = 23399,
    SALT_EAST = 45773,
    SALT_NORTH = 72719,
    SALT_HEADING = 63127,
    SALT_SCALE = 32593,
};

// One of the things that a scene may grow.
typedef struct plant {
    lf_dat_scene_object_t rule;
    uint32_t circle_count;      // 0 if it never grows
    const lf_sphere_t *circles; // its footprint
} plant_t;

typedef struct scene {
    uint32_t plant_count;
    const plant_t *plants;
} scene_t;

// A vertex of the terrain, around which a scene grows.
typedef struct site {
    const lf_terrain_t *terrain;
    uint64_t built_on;
    lf_vec3_t origin;
    uint32_t x, y; // from the map's corner
} site_t;

static void find_footprint(plant_t *plant, const lf_model_t *model, lf_arena_t *arena)
{
    const bool by_cylinders = !model->has_bsp && model->cylinder_count;
    const uint32_t count = by_cylinders ? model->cylinder_count : 1;
    lf_sphere_t *circles = LF_ARENA_NEW(arena, lf_sphere_t, count);
    if (by_cylinders) {
        for (uint32_t i = 0; i < count; i++)
            circles[i] = (lf_sphere_t){model->cylinders[i].base, model->cylinders[i].radius};
    } else if (model->has_bsp || model->sphere_count) {
        circles[0] = model->sorting_sphere;
    }
    plant->circles = circles;
    plant->circle_count = count;
}

static lf_status_t build_scene(lf_shared_t *shared, lf_arena_t *scratch, lf_error_t *error)
{
    lf_dat_scene_t source;
    lf_status_t status =
        lf_dat_load_scene(lf_catalog_dat(shared->catalog), shared->id, scratch, &source, error);
    if (status != LF_OK)
        return lf_required(status);

    plant_t *plants = LF_ARENA_NEW(&shared->arena, plant_t, source.object_count);
    lf_map_t models = {0};
    for (uint32_t i = 0; i < source.object_count && status == LF_OK; i++) {
        plants[i].rule = source.objects[i];
        const lf_model_t *model = NULL;
        if (!plants[i].rule.weenie)
            status = lf_model_hold(shared->catalog, plants[i].rule.model, &models, &model, error);
        if (model)
            find_footprint(&plants[i], model, &shared->arena);
    }
    lf_shared_release_all(&models);

    scene_t *scene = LF_ARENA_NEW(&shared->arena, scene_t, 1);
    *scene = (scene_t){source.object_count, plants};
    shared->value = scene;
    return status;
}

// A hash as a number in [0, 1).
static double unit(uint32_t hash)
{
    return hash * 2.3283064e-10;
}

static double roll(const site_t *site, uint32_t salt)
{
    return unit(1813693831u * site->y - 1109124029u * site->x -
                salt * (1360117743u * site->x * site->y + 1888038839u));
}

static lf_vec3_t displace(const site_t *site, const lf_dat_scene_object_t *rule, uint32_t index)
{
    lf_vec3_t offset = {rule->base.origin.x, rule->base.origin.y, 0};
    if (rule->displace_x > 0)
        offset.x = (float)(offset.x + roll(site, SALT_EAST + index) * rule->displace_x);
    if (rule->displace_y > 0)
        offset.y = (float)(offset.y + roll(site, SALT_NORTH + index) * rule->displace_y);

    const uint32_t hash =
        1813693831u * site->y - site->x * (1870387557u * site->y + 1109124029u) - 402451965u;
    for (int quarter_turns = (int)(4 * unit(hash)); quarter_turns > 0; quarter_turns--)
        offset = lf_vec3(-offset.y, offset.x, 0);
    return offset;
}

static bool is_on_road(const lf_terrain_t *terrain, int cell_x, int cell_y, lf_vec3_t point)
{
    const bool sw = lf_dat_terrain_road(terrain->words[lf_terrain_vertex(cell_x, cell_y)]);
    const bool nw = lf_dat_terrain_road(terrain->words[lf_terrain_vertex(cell_x, cell_y + 1)]);
    const bool se = lf_dat_terrain_road(terrain->words[lf_terrain_vertex(cell_x + 1, cell_y)]);
    const bool ne = lf_dat_terrain_road(terrain->words[lf_terrain_vertex(cell_x + 1, cell_y + 1)]);
    const int corners = sw + nw + se + ne;

    // The distances to the cell's edges.
    const float west = point.x - LF_CELL_METRES * (float)cell_x;
    const float south = point.y - LF_CELL_METRES * (float)cell_y;
    const float east = LF_CELL_METRES - west;
    const float north = LF_CELL_METRES - south;

    if (corners == 4)
        return true;
    if (corners == 1)
        return (sw || nw ? west : east) + (sw || se ? south : north) < ROAD_METRES;
    if (corners == 2 && sw == ne)
        return fabsf(sw ? west - south : west - north) < ROAD_METRES;
    return (sw && nw && west < ROAD_METRES) || (se && ne && east < ROAD_METRES) ||
           (sw && se && south < ROAD_METRES) || (nw && ne && north < ROAD_METRES);
}

// Faces a heading, keeping the pitch of `base` and dropping its roll.
static lf_quat_t with_heading(lf_quat_t base, float degrees)
{
    const float rise = lf_quat_rotate(base, lf_vec3(0, 1, 0)).z;
    const lf_quat_t pitch = lf_quat_from_turn(lf_vec3(asinf(LF_CLAMP(rise, -1, 1)), 0, 0));
    return lf_quat_multiply(lf_quat_from_heading(degrees), pitch);
}

static lf_quat_t choose_rotation(const site_t *site, const lf_dat_scene_object_t *rule,
                                 uint32_t index, lf_vec3_t ground_normal)
{
    if (rule->align) {
        lf_vec3_t uphill = {-ground_normal.x, -ground_normal.y, 0};
        return with_heading(rule->base.rotation,
                            lf_vec3_normalize(&uphill) ? lf_heading_of(uphill) : 0);
    }
    if (rule->max_rotation <= 0)
        return rule->base.rotation;
    return with_heading(rule->base.rotation,
                        (float)(roll(site, SALT_HEADING + index) * rule->max_rotation));
}

static float choose_scale(const site_t *site, const lf_dat_scene_object_t *rule, uint32_t index)
{
    if (rule->min_scale == rule->max_scale || rule->min_scale <= 0 || rule->max_scale <= 0)
        return rule->max_scale;
    const double ratio = (double)rule->max_scale / rule->min_scale;
    return (float)(rule->min_scale * pow(ratio, roll(site, SALT_SCALE + index)));
}

static bool is_within_landblock(lf_vec3_t centre, float radius)
{
    return centre.x >= radius && centre.x < LF_LANDBLOCK_METRES - radius && centre.y >= radius &&
           centre.y < LF_LANDBLOCK_METRES - radius;
}

static bool footprint_fits(const plant_t *plant, const lf_frame_t *frame)
{
    for (uint32_t i = 0; i < plant->circle_count; i++) {
        const lf_sphere_t *circle = &plant->circles[i];
        if (!is_within_landblock(lf_frame_from_local(frame, circle->centre), circle->radius))
            return false;
    }
    return true;
}

static void grow(const site_t *site, const plant_t *plant, uint32_t index, lf_scenery_t *scenery)
{
    const lf_dat_scene_object_t *rule = &plant->rule;
    if (!plant->circle_count || roll(site, SALT_APPEARS + index) >= rule->frequency)
        return;
    lf_vec3_t origin = lf_vec3_add(site->origin, displace(site, rule, index));
    if (!is_within_landblock(origin, 0))
        return;

    const int cell_x = (int)origin.x / (int)LF_CELL_METRES;
    const int cell_y = (int)origin.y / (int)LF_CELL_METRES;
    const int cell = LF_LANDBLOCK_CELLS * cell_x + cell_y;
    if (site->built_on >> cell & 1 || is_on_road(site->terrain, cell_x, cell_y, origin))
        return;

    const lf_ground_t ground = lf_terrain_ground(site->terrain, cell_x, cell_y);
    const lf_plane_t *plane = lf_ground_plane(&ground, origin.x, origin.y);
    if (plane->normal.z < rule->min_slope || plane->normal.z > rule->max_slope)
        return;
    origin.z = -lf_plane_distance(plane, origin) / plane->normal.z;

    const lf_frame_t frame = {origin, choose_rotation(site, rule, index, plane->normal)};
    if (!footprint_fits(plant, &frame))
        return;
    const uint32_t cell_id = lf_cell_id(site->terrain->landblock, (uint16_t)(1 + cell));
    LF_ARRAY_PUSH(scenery, (lf_scenery_object_t){.model = rule->model,
                                                 .position = {cell_id, origin, frame.rotation},
                                                 .scale = choose_scale(site, rule, index)});
}

static lf_status_t grow_scene(lf_catalog_t *catalog, const site_t *site, uint16_t terrain_word,
                              lf_scenery_t *scenery, lf_error_t *error)
{
    static const lf_shared_kind_t kind = {
        .tag = LF_SHARED_SCENE, .kept = true, .build = build_scene};

    const lf_dat_scene_type_t type = lf_dat_region_scenes(lf_catalog_region(catalog), terrain_word);
    if (!type.scene_count)
        return LF_OK;
    const uint32_t hash =
        site->y * (712977289u * site->x + 1813693831u) - 1109124029u * site->x + 2139937281u;
    const uint32_t id = type.scenes[(uint32_t)(type.scene_count * unit(hash))];

    lf_shared_t *shared;
    const lf_status_t status = lf_shared_acquire(catalog, &kind, id, &shared, error);
    if (status != LF_OK)
        return status;
    const scene_t *scene = shared->value;
    for (uint32_t i = 0; i < scene->plant_count; i++)
        grow(site, &scene->plants[i], i, scenery);
    lf_shared_release(shared);
    return LF_OK;
}

lf_status_t lf_scenery_generate(lf_catalog_t *catalog, const lf_terrain_t *terrain,
                                uint64_t built_on, lf_scenery_t *scenery, lf_error_t *error)
{
    lf_status_t status = LF_OK;
    for (int vertex = 0; vertex < LF_TERRAIN_VERTICES && status == LF_OK; vertex++) {
        const int x = vertex / LF_TERRAIN_SIDE;
        const int y = vertex % LF_TERRAIN_SIDE;
        const site_t site = {
            .terrain = terrain,
            .built_on = built_on,
            .origin = {LF_CELL_METRES * (float)x, LF_CELL_METRES * (float)y, 0},
            .x = (uint32_t)(LF_LANDBLOCK_CELLS * lf_landblock_x(terrain->landblock) + x),
            .y = (uint32_t)(LF_LANDBLOCK_CELLS * lf_landblock_y(terrain->landblock) + y),
        };
        status = grow_scene(catalog, &site, terrain->words[vertex], scenery, error);
    }
    return status;
}
