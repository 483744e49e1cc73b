#include "dat/mesh.h"

#include "dat/decoder.h"

enum {
    VERTEX_ARRAY_TYPE = 1,
    NO_FRONT_UVS = 4,
    NO_BACK_UVS = 8,

    // The least that each takes.
    STORED_UV = 8,
    STORED_VERTEX = 28,
    STORED_POLYGON = 18,
    STORED_POLYGON_HEAD = 12,
    STORED_CELL_STRUCT = 64,
    STORED_DETAIL_LEVEL = 20,
};

// For what only shades a polygon, where one bad number is not worth losing the mesh.
static float decode_or_zero(lf_decoder_t *in)
{
    const float value = lf_read_f32(&in->reader);
    return isfinite(value) ? value : 0;
}

static lf_dat_uv_t decode_uv(lf_decoder_t *in)
{
    const float u = decode_or_zero(in);
    return (lf_dat_uv_t){u, decode_or_zero(in)};
}

static lf_dat_vertex_t decode_vertex(lf_decoder_t *in)
{
    lf_dat_vertex_t vertex;
    lf_decode_u16(in); // its own index
    vertex.uv_count = lf_decode_u16(in);
    vertex.position = lf_decode_vec3(in);
    vertex.normal.x = decode_or_zero(in);
    vertex.normal.y = decode_or_zero(in);
    vertex.normal.z = decode_or_zero(in);
    LF_DECODE_ITEMS(in, vertex.uvs, vertex.uv_count, STORED_UV, decode_uv);
    return vertex;
}

// Straight from the bytes, since a mesh may have thousands.
static void decode_positions(lf_decoder_t *in, lf_dat_mesh_t *mesh)
{
    mesh->vertex_count = lf_decode_u32(in);
    lf_dat_vertex_t *vertices =
        lf_decode_room(in, &mesh->vertex_count, STORED_VERTEX, sizeof *vertices);
    mesh->vertices = vertices;

    lf_reader_t reader = in->reader;
    bool finite = true;
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        const uint8_t *stored = lf_read_bytes(&reader, STORED_VERTEX);
        if (!stored)
            break;
        uint16_t uv_count;
        memcpy(&uv_count, stored + 2, sizeof uv_count);
        memcpy(&vertices[i].position, stored + 4, LF_STORED_VEC3);
        finite = finite && lf_vec3_is_finite(vertices[i].position);
        lf_read_bytes(&reader, (size_t)uv_count * STORED_UV);
    }
    in->reader = reader;
    lf_decode_require(in, finite, "a number is not finite");
}

static void decode_vertices(lf_decoder_t *in, lf_dat_mesh_t *mesh)
{
    lf_decode_require(in, lf_decode_u32(in) == VERTEX_ARRAY_TYPE,
                      "its vertices are of an unknown type");
    if (in->solid_only)
        decode_positions(in, mesh);
    else
        LF_DECODE_LIST(in, mesh->vertices, mesh->vertex_count, STORED_VERTEX, decode_vertex);
}

static lf_plane_t polygon_plane(const lf_dat_polygon_t *polygon, const lf_dat_vertex_t *vertices)
{
    const lf_vec3_t first = vertices[polygon->corners[0]].position;
    lf_vec3_t sum = {0};
    for (int i = 1; i + 1 < polygon->corner_count; i++) {
        const lf_vec3_t a = lf_vec3_sub(vertices[polygon->corners[i]].position, first);
        const lf_vec3_t b = lf_vec3_sub(vertices[polygon->corners[i + 1]].position, first);
        sum = lf_vec3_add(sum, lf_vec3_cross(a, b));
    }
    const float length = lf_vec3_length(sum);
    if (!isnormal(length))
        return (lf_plane_t){0};

    const lf_vec3_t normal = {sum.x / length, sum.y / length, sum.z / length};
    float distances = 0;
    for (int i = 0; i < polygon->corner_count; i++)
        distances += lf_vec3_dot(normal, vertices[polygon->corners[i]].position);
    return (lf_plane_t){normal, -distances / (float)polygon->corner_count};
}

static const uint16_t *decode_indices(lf_decoder_t *in, uint32_t count, uint32_t limit,
                                      const char *fault)
{
    const uint16_t *indices = lf_decode_plain(in, count, sizeof *indices);
    for (uint32_t i = 0; indices && i < count; i++)
        lf_decode_require(in, indices[i] < limit, fault);
    return indices;
}

static lf_dat_polygon_t decode_polygon(lf_decoder_t *in, const lf_dat_mesh_t *mesh)
{
    lf_dat_polygon_t polygon = {0};
    lf_decode_u16(in); // its own index
    polygon.corner_count = lf_decode_u8(in);
    polygon.stippling = lf_decode_u8(in);
    const uint32_t sides = lf_decode_u32(in);
    polygon.sides = (uint8_t)sides;
    polygon.front_surface = lf_read_i16(&in->reader);
    polygon.back_surface = lf_read_i16(&in->reader);
    lf_decode_require(in, polygon.corner_count >= 3, "a polygon has fewer than three corners");
    lf_decode_require(in, sides <= LF_DAT_BACK_OF_ITS_OWN, "a polygon has unknown sides");

    polygon.corners = decode_indices(in, polygon.corner_count, mesh->vertex_count,
                                     "a polygon names a vertex that is not there");
    if (!(polygon.stippling & NO_FRONT_UVS))
        polygon.front_uvs = lf_decode_plain(in, polygon.corner_count, 1);
    if (sides == LF_DAT_BACK_OF_ITS_OWN && !(polygon.stippling & NO_BACK_UVS))
        polygon.back_uvs = lf_decode_plain(in, polygon.corner_count, 1);
    if (!in->reader.failed)
        polygon.plane = polygon_plane(&polygon, mesh->vertices);
    return polygon;
}

static const lf_dat_polygon_t *decode_polygons(lf_decoder_t *in, const lf_dat_mesh_t *mesh,
                                               uint32_t *count)
{
    lf_dat_polygon_t *polygons = lf_decode_room(in, count, STORED_POLYGON, sizeof *polygons);
    for (uint32_t i = 0; i < *count; i++)
        polygons[i] = decode_polygon(in, mesh);
    return polygons;
}

static void skip_polygon(lf_reader_t *reader)
{
    const uint8_t *head = lf_read_bytes(reader, STORED_POLYGON_HEAD);
    if (!head)
        return;
    const uint8_t corners = head[2], stippling = head[3], sides = head[4];
    const int uv_lists = !(stippling & NO_FRONT_UVS) +
                         (sides == LF_DAT_BACK_OF_ITS_OWN && !(stippling & NO_BACK_UVS));
    lf_read_bytes(reader, corners * (sizeof(uint16_t) + uv_lists));
}

// Gives where in the record each of them begins.
static const uint32_t *decode_drawn_polygons(lf_decoder_t *in, lf_dat_mesh_t *mesh)
{
    uint32_t *starts = lf_decode_room(in, &mesh->polygon_count, STORED_POLYGON, sizeof *starts);
    lf_reader_t reader = in->reader;
    for (uint32_t i = 0; i < mesh->polygon_count; i++) {
        starts[i] = (uint32_t)reader.at;
        skip_polygon(&reader);
    }
    if (in->solid_only)
        in->reader = reader;
    else
        mesh->polygons = decode_polygons(in, mesh, &mesh->polygon_count);
    return starts;
}

static lf_sphere_t disc_in(const lf_dat_polygon_t *polygon, const lf_dat_vertex_t *vertices)
{
    const uint32_t count = polygon->corner_count;
    lf_sphere_t disc = {.radius = INFINITY};
    for (uint32_t i = 0; i < count; i++)
        disc.centre = lf_vec3_add_scaled(disc.centre, vertices[polygon->corners[i]].position,
                                         1 / (float)count);
    for (uint32_t i = 0; i < count; i++) {
        const lf_vec3_t corner = vertices[polygon->corners[i]].position;
        lf_vec3_t along = lf_vec3_sub(vertices[polygon->corners[(i + 1) % count]].position, corner);
        if (lf_vec3_normalize(&along))
            disc.radius =
                fminf(disc.radius,
                      lf_vec3_length(lf_vec3_cross(along, lf_vec3_sub(disc.centre, corner))));
    }
    return disc;
}

static void decode_portals(lf_decoder_t *in, lf_dat_cell_struct_t *cell, const uint32_t *starts)
{
    if (in->reader.failed)
        return;
    lf_sphere_t *discs = LF_ARENA_NEW(in->arena, lf_sphere_t, cell->portal_count);
    lf_plane_t *planes = LF_ARENA_NEW(in->arena, lf_plane_t, cell->portal_count);
    for (uint32_t i = 0; i < cell->portal_count; i++) {
        lf_decoder_t again = *in;
        again.reader.at = starts[cell->portal_polygons[i]];
        const lf_dat_polygon_t polygon = decode_polygon(&again, &cell->mesh);
        lf_decode_require(in, !again.reader.failed, again.fault);
        if (again.reader.failed)
            return;
        planes[i] = polygon.plane;
        discs[i] = disc_in(&polygon, cell->mesh.vertices);
    }
    cell->portal_planes = planes;
    cell->portal_discs = discs;
}

static void decode_physics(lf_decoder_t *in, lf_dat_mesh_t *mesh)
{
    mesh->physics_polygons = decode_polygons(in, mesh, &mesh->physics_polygon_count);
    mesh->physics_bsp = lf_decode_physics_bsp(in, mesh->physics_polygon_count);
}

void lf_decode_gfxobj(lf_decoder_t *in, lf_dat_gfxobj_t *gfxobj)
{
    lf_dat_mesh_t *mesh = &gfxobj->mesh;
    gfxobj->id = lf_decode_own_id(in);
    gfxobj->flags = lf_decode_u32(in);
    gfxobj->surface_count = lf_decode_packed_count(in);
    gfxobj->surfaces = lf_decode_plain(in, gfxobj->surface_count, sizeof *gfxobj->surfaces);
    decode_vertices(in, mesh);
    if (gfxobj->flags & LF_DAT_GFXOBJ_PHYSICS) {
        mesh->physics_polygon_count = lf_decode_packed_count(in);
        decode_physics(in, mesh);
    }
    gfxobj->sort_centre = lf_decode_vec3(in);
    if (gfxobj->flags & LF_DAT_GFXOBJ_DRAWING) {
        mesh->polygon_count = lf_decode_packed_count(in);
        decode_drawn_polygons(in, mesh);
        mesh->drawing = lf_decode_drawing_bsp(in, mesh->polygon_count);
    }
    if (gfxobj->flags & LF_DAT_GFXOBJ_DEGRADE)
        gfxobj->degrade = lf_decode_u32(in);
}

static lf_dat_cell_struct_t decode_cell_struct(lf_decoder_t *in)
{
    lf_dat_cell_struct_t cell = {0};
    lf_dat_mesh_t *mesh = &cell.mesh;
    lf_decode_u32(in); // its own index
    mesh->polygon_count = lf_decode_u32(in);
    mesh->physics_polygon_count = lf_decode_u32(in);
    cell.portal_count = lf_decode_u32(in);
    decode_vertices(in, mesh);
    const uint32_t *starts = decode_drawn_polygons(in, mesh);
    cell.portal_polygons = decode_indices(in, cell.portal_count, mesh->polygon_count,
                                          "a portal names a polygon that is not there");
    decode_portals(in, &cell, starts);
    lf_read_align(&in->reader);
    cell.cell_bsp = lf_decode_cell_bsp(in);
    decode_physics(in, mesh);
    if (lf_decode_u32(in))
        mesh->drawing = lf_decode_drawing_bsp(in, mesh->polygon_count);
    lf_read_align(&in->reader);
    return cell;
}

void lf_decode_environment(lf_decoder_t *in, lf_dat_environment_t *environment)
{
    environment->id = lf_decode_own_id(in);
    LF_DECODE_LIST(in, environment->structs, environment->struct_count, STORED_CELL_STRUCT,
                   decode_cell_struct);
}

static lf_dat_detail_level_t decode_detail_level(lf_decoder_t *in)
{
    lf_dat_detail_level_t level;
    level.gfxobj = lf_decode_u32(in);
    level.mode = lf_decode_u32(in);
    level.min_distance = lf_decode_f32(in);
    level.ideal_distance = lf_decode_f32(in);
    level.max_distance = lf_decode_f32(in);
    return level;
}

void lf_decode_degrade(lf_decoder_t *in, lf_dat_degrade_t *degrade)
{
    degrade->id = lf_decode_own_id(in);
    LF_DECODE_LIST(in, degrade->levels, degrade->level_count, STORED_DETAIL_LEVEL,
                   decode_detail_level);
}
