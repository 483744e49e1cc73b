#include "render/ui/triangles.h"

#include "render/gpu/gpu.h"

static const char ui_vert[] = {
#include "ui.vert.inc"
};
static const char ui_frag[] = {
#include "ui.frag.inc"
};

static const lf_gpu_input_t inputs[] = {
    {0, 4, GL_FLOAT, LF_AS_FLOAT, offsetof(lf_ui_vertex_t, x)},
    {1, 4, GL_UNSIGNED_BYTE, LF_AS_SHARE, offsetof(lf_ui_vertex_t, colour)},
};

lf_status_t lf_ui_triangles_open(lf_ui_triangles_t *self, lf_error_t *error)
{
    *self = (lf_ui_triangles_t){.program = glCreateProgram()};
    glGenTextures(1, &self->letters);
    glGenBuffers(1, &self->vertices);
    glGenBuffers(1, &self->indices);
    glGenVertexArrays(1, &self->inputs);
    glBindVertexArray(self->inputs);
    glBindBuffer(GL_ARRAY_BUFFER, self->vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, self->indices);
    lf_gpu_point_inputs(inputs, LF_COUNT(inputs), sizeof(lf_ui_vertex_t), 0);
    lf_gpu_enable_inputs(inputs, LF_COUNT(inputs), 0);
    glBindVertexArray(0);
    return lf_gpu_build_program(self->program, "", ui_vert, ui_frag, error);
}

void lf_ui_triangles_close(lf_ui_triangles_t *self)
{
    glDeleteProgram(self->program);
    glDeleteVertexArrays(1, &self->inputs);
    glDeleteBuffers(1, &self->vertices);
    glDeleteBuffers(1, &self->indices);
    glDeleteTextures(1, &self->letters);
}

static void bind_letters(const lf_ui_triangles_t *self)
{
    glActiveTexture(GL_TEXTURE0 + LF_UNIT_TABLE);
    glBindTexture(GL_TEXTURE_2D, self->letters);
}

void lf_ui_triangles_set_letters(lf_ui_triangles_t *self, const uint8_t *atlas, int width,
                                 int height)
{
    bind_letters(self);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, width, height, 0, GL_RED, GL_UNSIGNED_BYTE, atlas);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glActiveTexture(GL_TEXTURE0 + LF_UNIT_PICTURES);
}

void lf_ui_triangles_begin(lf_ui_triangles_t *self, int width, int height)
{
    self->height = height;
    bind_letters(self);
    glActiveTexture(GL_TEXTURE0 + LF_UNIT_PICTURES);
    glUseProgram(self->program);
    glUniform2f(glGetUniformLocation(self->program, "window"), (float)width, (float)height);
    glBindVertexArray(self->inputs);
    glBindBuffer(GL_ARRAY_BUFFER, self->vertices);
    glViewport(0, 0, width, height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void lf_ui_triangles_load(const lf_ui_vertex_t *vertices, size_t vertex_count,
                          const uint16_t *indices, size_t index_count)
{
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(vertex_count * sizeof *vertices), vertices,
                 GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(index_count * sizeof *indices), indices,
                 GL_STREAM_DRAW);
}

void lf_ui_triangles_draw(const lf_ui_triangles_t *self, const lf_ui_batch_t *batch)
{
    glBindTexture(GL_TEXTURE_2D, batch->picture ? batch->picture : self->icons);
    glScissor(batch->left, self->height - batch->bottom, batch->right - batch->left,
              batch->bottom - batch->top);
    glDrawElementsBaseVertex(GL_TRIANGLES, (GLsizei)batch->index_count, GL_UNSIGNED_SHORT,
                             lf_gpu_offset(batch->first_index * sizeof(uint16_t)),
                             (GLint)batch->first_vertex);
}

void lf_ui_triangles_end(void)
{
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
    glBindVertexArray(0);
}
