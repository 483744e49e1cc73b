#include "render/gpu/land.h"

enum {
    TILE_BYTES = LF_ART_TILE_VERTICES * sizeof(lf_art_ground_vertex_t),
};

static const lf_gpu_input_t inputs[] = {
    {0, 2, GL_UNSIGNED_SHORT, LF_AS_INTEGER, offsetof(lf_art_ground_vertex_t, x)},
    {1, 1, GL_FLOAT, LF_AS_FLOAT, offsetof(lf_art_ground_vertex_t, height)},
    {2, 3, GL_BYTE, LF_AS_SHARE, offsetof(lf_art_ground_vertex_t, normal)},
    {3, 1, GL_UNSIGNED_BYTE, LF_AS_INTEGER, offsetof(lf_art_ground_vertex_t, corner_and_count)},
    {4, 3, GL_INT, LF_AS_INTEGER, offsetof(lf_art_ground_vertex_t, layers)},
};

void lf_land_open(lf_land_t *land, lf_gpu_t *gpu, const lf_art_grounds_t *grounds)
{
    *land = (lf_land_t){.gpu = gpu, .side = 2 * gpu->settings.radius + 1};
    const size_t slots = (size_t)land->side * land->side;
    land->occupants = lf_alloc_array(slots, sizeof *land->occupants);
    memset(land->occupants, -1, slots * sizeof *land->occupants);
    land->grounds = lf_gpu_new_array(gpu, grounds->side, LF_MAX(grounds->count, 1));

    glGenVertexArrays(1, &land->vertex_array);
    glGenBuffers(1, &land->buffer);
    glBindVertexArray(land->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, land->buffer);
    glBufferData(GL_ARRAY_BUFFER, slots * TILE_BYTES, NULL, GL_DYNAMIC_DRAW);
    lf_gpu_point_inputs(inputs, LF_COUNT(inputs), sizeof(lf_art_ground_vertex_t), 0);
    lf_gpu_enable_inputs(inputs, LF_COUNT(inputs), 0);

    const GLuint program = gpu->terrain_program;
    glUseProgram(program);
    glUniform1fv(glGetUniformLocation(program, "tilings"), LF_ART_MAX_GROUNDS, grounds->tilings);
    land->eye_grid = glGetUniformLocation(program, "eye_grid");
    land->eye_origin = glGetUniformLocation(program, "eye_origin");
}

void lf_land_close(lf_land_t *land)
{
    glDeleteTextures(1, &land->grounds);
    glDeleteVertexArrays(1, &land->vertex_array);
    glDeleteBuffers(1, &land->buffer);
    free(land->occupants);
    LF_ARRAY_FREE(&land->firsts);
    LF_ARRAY_FREE(&land->counts);
}

bool lf_land_put_ground_strip(lf_land_t *land, uint32_t place, const lf_art_picture_t *picture)
{
    return lf_gpu_write_strip(land->grounds, place, picture, &land->written[place]);
}

static int slot_of(const lf_land_t *land, uint16_t landblock)
{
    return lf_landblock_x(landblock) % land->side * land->side +
           lf_landblock_y(landblock) % land->side;
}

bool lf_land_has_tile(const lf_land_t *land, uint16_t landblock)
{
    return land->occupants[slot_of(land, landblock)] == landblock;
}

void lf_land_put_tile(lf_land_t *land, uint16_t landblock, const lf_art_tile_t *tile)
{
    const int slot = slot_of(land, landblock);
    land->occupants[slot] = landblock;
    glBindBuffer(GL_ARRAY_BUFFER, land->buffer);
    glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)slot * TILE_BYTES, TILE_BYTES, tile->vertices);
}

void lf_land_show(lf_land_t *land, uint16_t landblock)
{
    LF_ARRAY_PUSH(&land->firsts, slot_of(land, landblock) * LF_ART_TILE_VERTICES);
    LF_ARRAY_PUSH(&land->counts, LF_ART_TILE_VERTICES);
}

void lf_land_draw(lf_land_t *land, const lf_position_t *eye)
{
    const uint16_t landblock = lf_cell_landblock(eye->cell);
    glUseProgram(land->gpu->terrain_program);
    glUniform2i(land->eye_grid, LF_LANDBLOCK_CELLS * lf_landblock_x(landblock),
                LF_LANDBLOCK_CELLS * lf_landblock_y(landblock));
    glUniform3f(land->eye_origin, eye->origin.x, eye->origin.y, eye->origin.z);
    glBindTexture(GL_TEXTURE_2D_ARRAY, land->grounds);
    glBindVertexArray(land->vertex_array);
    glMultiDrawArrays(GL_TRIANGLES, land->firsts.items, land->counts.items,
                      (GLsizei)land->firsts.count);
    land->gpu->draw_count++;
    land->firsts.count = land->counts.count = 0;
}
