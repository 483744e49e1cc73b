#include "dat/record_json.h"

#include <zlib.h>

#include "dat/effect_json.h"
#include "dat/tables/table.h"
#include "geom/position_json.h"

// `value` where a list is not empty, else null. It is evaluated only in the first case.
#define IF_ANY(count, value) ((count) ? (value) : json_null())

// Sets `key` to an array with `value` for each `i` below `count`.
#define SET_LIST(json, key, count, value)                                                          \
    do {                                                                                           \
        json_t *list = json_array();                                                               \
        for (uint32_t i = 0; i < (count); i++)                                                     \
            json_array_append_new(list, value);                                                    \
        set(json, key, list);                                                                      \
    } while (0)

static void set(json_t *json, const char *key, json_t *value)
{
    json_object_set_new(json, key, value);
}

static void set_integer(json_t *json, const char *key, json_int_t value)
{
    set(json, key, json_integer(value));
}

static void set_number(json_t *json, const char *key, float value)
{
    set(json, key, lf_json_number(value));
}

static void set_id(json_t *json, const char *key, uint32_t id)
{
    set(json, key, lf_json_id(id));
}

static json_t *crc_json(const uint8_t *bytes, uint32_t size)
{
    return lf_json_id((uint32_t)crc32(0, bytes, size));
}

static json_t *ids_json(const uint32_t *ids, uint32_t count)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < count; i++)
        json_array_append_new(list, lf_json_id(ids[i]));
    return list;
}

static json_t *words_json(const uint16_t *words, uint32_t count)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < count; i++)
        json_array_append_new(list, json_integer(words[i]));
    return list;
}

static json_t *frame_json(lf_frame_t frame)
{
    const lf_vec3_t at = frame.origin;
    const lf_quat_t q = frame.rotation;
    return lf_json_floats((float[]){at.x, at.y, at.z, q.w, q.x, q.y, q.z}, 7);
}

static json_t *sphere_json(lf_sphere_t sphere)
{
    const lf_vec3_t at = sphere.centre;
    return lf_json_floats((float[]){at.x, at.y, at.z, sphere.radius}, 4);
}

static json_t *cylsphere_json(lf_dat_cylsphere_t cylsphere)
{
    const lf_vec3_t at = cylsphere.base;
    return lf_json_floats((float[]){at.x, at.y, at.z, cylsphere.radius, cylsphere.height}, 5);
}

static void add(json_t *json, const char *key, json_int_t amount)
{
    set_integer(json, key, json_integer_value(json_object_get(json, key)) + amount);
}

static uint32_t count_nodes(const lf_dat_bsp_t *node, bool only_solid)
{
    if (!node)
        return 0;
    return (node->solid || !only_solid) + count_nodes(node->front, only_solid) +
           count_nodes(node->back, only_solid);
}

// Over several meshes, the counts add up and the rest is the last one's.
static void describe_mesh(json_t *json, const lf_dat_mesh_t *mesh)
{
    uint32_t uv_count = 0;
    for (uint32_t i = 0; i < mesh->vertex_count; i++)
        uv_count += mesh->vertices[i].uv_count;
    add(json, "vertex_count", mesh->vertex_count);
    add(json, "uv_count", uv_count);
    set(json, "last_vertex",
        IF_ANY(mesh->vertex_count, lf_json_vec3(mesh->vertices[mesh->vertex_count - 1].position)));

    add(json, "physics_polygon_count", mesh->physics_polygon_count);
    add(json, "physics_node_count", count_nodes(mesh->physics_bsp, false));
    add(json, "solid_leaf_count", count_nodes(mesh->physics_bsp, true));
    set(json, "physics_sphere", IF_ANY(mesh->physics_bsp, sphere_json(mesh->physics_bsp->sphere)));

    const uint32_t last = mesh->polygon_count - 1;
    add(json, "polygon_count", mesh->polygon_count);
    set(json, "last_polygon_vertices",
        IF_ANY(mesh->polygon_count,
               words_json(mesh->polygons[last].corners, mesh->polygons[last].corner_count)));
    add(json, "drawing_node_count", mesh->drawing.node_count);
    set(json, "drawing_sphere",
        IF_ANY(mesh->drawing.node_count, sphere_json(mesh->drawing.sphere)));
}

static void describe_gfxobj(json_t *json, const lf_dat_gfxobj_t *gfxobj)
{
    const lf_dat_drawing_t *drawing = &gfxobj->mesh.drawing;
    set_integer(json, "flags", gfxobj->flags);
    set(json, "surfaces", ids_json(gfxobj->surfaces, gfxobj->surface_count));
    describe_mesh(json, &gfxobj->mesh);
    SET_LIST(json, "portal_polygons", drawing->portal_count,
             json_pack("[ii]", drawing->portals[i].polygon, drawing->portals[i].portal));
    set(json, "sort_center", lf_json_vec3(gfxobj->sort_centre));
    set_id(json, "degrade_id", gfxobj->degrade);
}

static void describe_environment(json_t *json, const lf_dat_environment_t *environment)
{
    set_integer(json, "struct_count", environment->struct_count);
    for (uint32_t i = 0; i < environment->struct_count; i++) {
        const lf_dat_cell_struct_t *cell = &environment->structs[i];
        add(json, "portal_count", cell->portal_count);
        add(json, "cell_node_count", count_nodes(cell->cell_bsp, false));
        describe_mesh(json, &cell->mesh);
    }
}

static void describe_degrade(json_t *json, const lf_dat_degrade_t *degrade)
{
    const uint32_t count = degrade->level_count;
    SET_LIST(json, "levels", count, lf_json_id(degrade->levels[i].gfxobj));
    set(json, "last_mode", IF_ANY(count, json_integer(degrade->levels[count - 1].mode)));
    set(json, "last_max_distance",
        IF_ANY(count, lf_json_number(degrade->levels[count - 1].max_distance)));
}

static void describe_setup(json_t *json, const lf_dat_setup_t *setup)
{
    const uint32_t parts = setup->part_count, placements = setup->placement_count;
    set_integer(json, "flags", setup->flags);
    set_integer(json, "part_count", parts);
    set(json, "last_part_id", IF_ANY(parts, lf_json_id(setup->parts[parts - 1])));
    set_integer(json, "holding_count", setup->holding_count);
    set_integer(json, "connection_count", setup->connection_count);
    SET_LIST(json, "placement_keys", placements, json_integer(setup->placements[i].key));
    set(json, "last_part_frame",
        IF_ANY(parts && placements,
               frame_json(setup->placements[placements - 1].pose.parts[parts - 1])));
    SET_LIST(json, "cylspheres", setup->cylsphere_count, cylsphere_json(setup->cylspheres[i]));
    SET_LIST(json, "spheres", setup->sphere_count, sphere_json(setup->spheres[i]));
    set_number(json, "height", setup->height);
    set_number(json, "radius", setup->radius);
    set_number(json, "step_up_height", setup->step_up_height);
    set_number(json, "step_down_height", setup->step_down_height);
    set(json, "selection_sphere", sphere_json(setup->selection_sphere));
    set_integer(json, "light_count", setup->light_count);
    set(json, "last_light_falloff",
        IF_ANY(setup->light_count, lf_json_number(setup->lights[setup->light_count - 1].falloff)));
    const uint32_t defaults[] = {setup->animation, setup->script, setup->motion_table,
                                 setup->sound_table, setup->script_table};
    set(json, "default_ids", ids_json(defaults, LF_COUNT(defaults)));
}

static void describe_animation(json_t *json, const lf_dat_animation_t *animation)
{
    const uint32_t last = animation->frame_count - 1, parts = animation->part_count;
    set_integer(json, "flags", animation->flags);
    set_integer(json, "part_count", parts);
    set_integer(json, "frame_count", animation->frame_count);
    set(json, "last_position_frame",
        IF_ANY(animation->position_frames, frame_json(animation->position_frames[last])));
    set(json, "last_part_frame",
        IF_ANY(parts, frame_json(animation->frames[last].parts[parts - 1])));

    json_t *types = json_array();
    for (const lf_dat_pose_t *pose = animation->frames; pose <= animation->frames + last; pose++) {
        for (uint32_t i = 0; i < pose->hook_count; i++)
            json_array_append_new(types, json_integer(pose->hooks[i].type));
    }
    set(json, "hook_types", types);
}

static void describe_motion_table(json_t *json, const lf_dat_motion_table_t *table)
{
    uint32_t link_count = 0;
    const lf_dat_clip_t *clip = NULL;
    for (uint32_t i = 0; i < table->link_group_count; i++) {
        const lf_dat_motions_t *links = &table->link_groups[i].links;
        link_count += links->count;
        if (links->count) {
            const lf_dat_motion_t *link = &links->items[links->count - 1];
            clip = link->clip_count ? &link->clips[link->clip_count - 1] : NULL;
        }
    }
    set_id(json, "default_style", table->default_style);
    set_integer(json, "style_count", table->style_count);
    set_integer(json, "cycle_count", table->cycles.count);
    set_integer(json, "modifier_count", table->modifiers.count);
    set_integer(json, "link_group_count", table->link_group_count);
    set_integer(json, "link_count", link_count);
    set(json, "last_link_animation_id", IF_ANY(clip, lf_json_id(clip->animation)));
    set(json, "last_link_framerate", IF_ANY(clip, lf_json_number(clip->rate)));
}

static void describe_palette(json_t *json, const lf_dat_palette_t *palette)
{
    const uint32_t count = palette->colour_count;
    uint32_t sum = 0;
    for (uint32_t i = 0; i < count; i++)
        sum += palette->colours[i] & 0xFFFFFF;
    set_integer(json, "color_count", count);
    set_integer(json, "color_sum", sum & INT32_MAX);
    set(json, "last_color", IF_ANY(count, lf_json_id(palette->colours[count - 1])));
}

static void describe_surface_texture(json_t *json, const lf_dat_surface_texture_t *levels)
{
    set(json, "textures", ids_json(levels->levels, levels->level_count));
}

static void describe_texture(json_t *json, const lf_dat_texture_t *texture)
{
    set_integer(json, "width", texture->width);
    set_integer(json, "height", texture->height);
    set_integer(json, "format", texture->format);
    set_integer(json, "data_size", texture->size);
    set(json, "data_crc32", crc_json(texture->bytes, texture->size));
    set_id(json, "palette_id", texture->palette);
}

static void describe_surface(json_t *json, const lf_dat_surface_t *surface)
{
    set_integer(json, "flags", surface->flags);
    set_id(json, "texture_id", surface->surface_texture);
    set_id(json, "palette_id", surface->palette);
    set_id(json, "color", surface->colour);
    set_number(json, "translucency", surface->translucency);
    set_number(json, "luminosity", surface->luminosity);
    set_number(json, "diffuse", surface->diffuse);
}

static void describe_wave(json_t *json, const lf_dat_wave_t *wave)
{
    set_integer(json, "header_size", wave->header_size);
    set_integer(json, "data_size", wave->data_size);
    set(json, "data_crc32", crc_json(wave->data, wave->data_size));
    set_integer(json, "format", wave->format);
    set_integer(json, "channels", wave->channels);
    set_integer(json, "rate", wave->rate);
    set_integer(json, "bytes_per_second", wave->bytes_per_second);
    set_integer(json, "block_size", wave->block_size);
    set_integer(json, "bits", wave->bits);
}

static json_t *sound_json(const lf_dat_sound_t *sound)
{
    json_t *json = json_object();
    set_id(json, "wave", sound->wave);
    set_number(json, "priority", sound->priority);
    set_number(json, "probability", sound->probability);
    set_number(json, "volume", sound->volume);
    return json;
}

static json_t *sound_event_json(const lf_dat_sound_event_t *event)
{
    json_t *json = json_object();
    set_integer(json, "key", event->type);
    SET_LIST(json, "rows", event->sound_count, sound_json(&event->sounds[i]));
    return json;
}

static void describe_sound_table(json_t *json, const lf_dat_sound_table_t *table)
{
    const lf_dat_sound_event_t *event =
        table->event_count ? &table->events[table->event_count - 1] : NULL;
    const lf_dat_sound_t *sound =
        event && event->sound_count ? &event->sounds[event->sound_count - 1] : NULL;
    SET_LIST(json, "sound_types", table->event_count, json_integer(table->events[i].type));
    set(json, "last_wave_id", IF_ANY(sound, lf_json_id(sound->wave)));
    set(json, "last_volume", IF_ANY(sound, lf_json_number(sound->volume)));
    SET_LIST(json, "sounds", table->event_count, sound_event_json(&table->events[i]));
}

static void describe_scene(json_t *json, const lf_dat_scene_t *scene)
{
    const lf_dat_scene_object_t *last =
        scene->object_count ? &scene->objects[scene->object_count - 1] : NULL;
    SET_LIST(json, "object_ids", scene->object_count, lf_json_id(scene->objects[i].model));
    set(json, "last_frequency", IF_ANY(last, lf_json_number(last->frequency)));
    set(json, "last_max_slope", IF_ANY(last, lf_json_number(last->max_slope)));
    set(json, "last_align", IF_ANY(last, json_integer(last->align)));
    set(json, "last_weenie_object", IF_ANY(last, json_integer(last->weenie)));
}

static void describe_region(json_t *json, const lf_dat_region_t *region)
{
    const uint32_t types = region->terrain_type_count;
    set_integer(json, "region_number", region->number);
    set(json, "name", lf_json_text(region->name));
    set_number(json, "road_width", region->road_width);
    set_number(json, "last_land_height", region->heights[LF_DAT_LAND_HEIGHTS - 1]);
    set_integer(json, "parts_mask", region->parts_mask);
    set_integer(json, "day_group_count", region->day_group_count);
    set_integer(json, "scene_type_count", region->scene_type_count);
    set_integer(json, "terrain_type_count", types);
    set(json, "last_terrain_name",
        IF_ANY(types, lf_json_text(region->terrain_types[types - 1].name)));
    set_integer(json, "base_texture_size", region->merged_texture_size);
    set_integer(json, "road_map_count", region->road_masks.count);
    set_integer(json, "terrain_texture_count", region->ground_count);
    set_integer(json, "misc_version", region->misc_version);
}

static void describe_landblock(json_t *json, const lf_dat_landblock_t *landblock)
{
    uint32_t terrain_sum = 0, height_sum = 0;
    for (int i = 0; i < LF_DAT_LAND_VERTICES; i++) {
        terrain_sum += landblock->terrain[i];
        height_sum += landblock->heights[i];
    }
    set(json, "has_info", json_boolean(landblock->has_info));
    set_integer(json, "terrain_sum", terrain_sum);
    set_integer(json, "last_terrain", landblock->terrain[LF_DAT_LAND_VERTICES - 1]);
    set_integer(json, "height_sum", height_sum);
    set_integer(json, "north_west_height", landblock->heights[LF_DAT_SIDE_VERTICES - 1]);
    set_integer(json, "last_height", landblock->heights[LF_DAT_LAND_VERTICES - 1]);
}

static void describe_statics(json_t *json, const lf_dat_static_t *statics, uint32_t count)
{
    set_integer(json, "static_count", count);
    set(json, "last_static_id", IF_ANY(count, lf_json_id(statics[count - 1].model)));
    set(json, "last_static_frame", IF_ANY(count, frame_json(statics[count - 1].frame)));
}

static json_t *building_portals_json(const lf_dat_building_t *building)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < building->portal_count; i++) {
        const lf_dat_building_portal_t *portal = &building->portals[i];
        json_array_append_new(
            list, json_pack("[iii]", portal->flags, portal->other_cell, portal->other_portal));
    }
    return list;
}

static void describe_landblock_info(json_t *json, const lf_dat_landblock_info_t *info)
{
    const lf_dat_building_t *last =
        info->building_count ? &info->buildings[info->building_count - 1] : NULL;
    const lf_dat_building_portal_t *portal =
        last && last->portal_count ? &last->portals[last->portal_count - 1] : NULL;
    set_integer(json, "num_cells", info->stated_cell_count);
    describe_statics(json, info->statics, info->static_count);
    set_integer(json, "building_count", info->building_count);
    set(json, "last_building_id", IF_ANY(last, lf_json_id(last->model)));
    set(json, "last_building_frame", IF_ANY(last, frame_json(last->frame)));
    set(json, "last_building_num_leaves", IF_ANY(last, json_integer(last->leaf_count)));
    set(json, "last_building_portals", IF_ANY(last, building_portals_json(last)));
    set(json, "last_stab_list", IF_ANY(portal, words_json(portal->stabs, portal->stab_count)));
    SET_LIST(json, "restrictions", info->restriction_count,
             json_pack("[oo]", lf_json_id(info->restrictions[i].cell),
                       lf_json_id(info->restrictions[i].object)));
}

static void describe_env_cell(json_t *json, const lf_dat_env_cell_t *cell)
{
    set_integer(json, "flags", cell->flags);
    set(json, "surfaces", ids_json(cell->surfaces, cell->surface_count));
    set_id(json, "environment_id", cell->environment);
    set_integer(json, "struct_index", cell->struct_index);
    set(json, "frame", frame_json(cell->frame));
    SET_LIST(json, "portals", cell->portal_count,
             json_pack("[iiii]", cell->portals[i].flags, cell->portals[i].polygon,
                       cell->portals[i].other_cell, cell->portals[i].other_portal));
    set(json, "visible_cells", words_json(cell->visible_cells, cell->visible_count));
    describe_statics(json, cell->statics, cell->static_count);
    set_id(json, "restriction_id", cell->restriction);
}

static void describe(json_t *json, const lf_dat_record_t *record)
{
    // clang-format off
    switch (record->kind) {
    case LF_DAT_GFXOBJ:          describe_gfxobj(json, &record->gfxobj); break;
    case LF_DAT_SETUP:           describe_setup(json, &record->setup); break;
    case LF_DAT_ANIMATION:       describe_animation(json, &record->animation); break;
    case LF_DAT_PALETTE:         describe_palette(json, &record->palette); break;
    case LF_DAT_SURFACE_TEXTURE: describe_surface_texture(json, &record->surface_texture); break;
    case LF_DAT_TEXTURE:         describe_texture(json, &record->texture); break;
    case LF_DAT_SURFACE:         describe_surface(json, &record->surface); break;
    case LF_DAT_MOTION_TABLE:    describe_motion_table(json, &record->motion_table); break;
    case LF_DAT_WAVE:            describe_wave(json, &record->wave); break;
    case LF_DAT_ENVIRONMENT:     describe_environment(json, &record->environment); break;
    case LF_DAT_DEGRADE:         describe_degrade(json, &record->degrade); break;
    case LF_DAT_SCENE:           describe_scene(json, &record->scene); break;
    case LF_DAT_REGION:          describe_region(json, &record->region); break;
    case LF_DAT_SOUND_TABLE:     describe_sound_table(json, &record->sound_table); break;
    case LF_DAT_EMITTER:         lf_dat_emitter_describe(json, &record->emitter); break;
    case LF_DAT_SCRIPT:          lf_dat_script_describe(json, &record->script); break;
    case LF_DAT_SCRIPT_TABLE:    lf_dat_script_table_describe(json, &record->script_table); break;
    case LF_DAT_LANDBLOCK:       describe_landblock(json, &record->landblock); break;
    case LF_DAT_LANDBLOCK_INFO:  describe_landblock_info(json, &record->landblock_info); break;
    case LF_DAT_ENV_CELL:        describe_env_cell(json, &record->env_cell); break;
    case LF_DAT_ITERATION:       set_integer(json, "total", record->iteration); break;
    case LF_DAT_OTHER:           break;
    default:                     lf_dat_table_describe(record, json); break;
    }
    // clang-format on
}

json_t *lf_dat_entry_json(const lf_dat_entry_t *entry)
{
    return json_pack("{sssosssI}", "file", lf_dat_file_name(entry->file), "id",
                     lf_json_id(entry->id), "type", lf_dat_type_name(entry->file, entry->id),
                     "size", (json_int_t)entry->size);
}

lf_status_t lf_dat_record_json(const lf_dat_t *dat, const lf_dat_entry_t *entry, json_t **json_out,
                               lf_error_t *error)
{
    lf_arena_t arena = {0};
    lf_dat_record_t record;
    uint8_t *bytes = NULL;
    lf_status_t status = lf_dat_load_entry(dat, entry, &arena, &record, error);
    if (status == LF_OK)
        status = lf_dat_read(dat, entry, &bytes, error);
    if (status == LF_OK) {
        *json_out = lf_dat_entry_json(entry);
        set(*json_out, "crc32", crc_json(bytes, entry->size));
        describe(*json_out, &record);
    }
    free(bytes);
    lf_arena_free(&arena);
    return status;
}
