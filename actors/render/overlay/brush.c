#include "render/overlay/brush.h"

static const char overlay_vert[] = {
#include "overlay.vert.inc"
};
static const char overlay_frag[] = {
#include "overlay.frag.inc"
};

static const lf_gpu_input_t inputs[] = {
    {0, 4, GL_FLOAT, LF_AS_FLOAT, offsetof(lf_mark_t, x)},
    {1, 4, GL_FLOAT, LF_AS_FLOAT, offsetof(lf_mark_t, cosine)},
    {2, 4, GL_UNSIGNED_SHORT, LF_AS_FLOAT, offsetof(lf_mark_t, glyph)},
    {3, 4, GL_UNSIGNED_BYTE, LF_AS_SHARE, offsetof(lf_mark_t, top)},
    {4, 4, GL_UNSIGNED_BYTE, LF_AS_SHARE, offsetof(lf_mark_t, bottom)},
};

lf_status_t lf_brush_open(lf_brush_t *brush, lf_error_t *error)
{
    *brush = (lf_brush_t){.program = glCreateProgram()};
    glGenTextures(1, &brush->atlas);
    glGenBuffers(1, &brush->marks);
    glGenVertexArrays(1, &brush->inputs);
    glBindVertexArray(brush->inputs);
    glBindBuffer(GL_ARRAY_BUFFER, brush->marks);
    lf_gpu_point_inputs(inputs, LF_COUNT(inputs), sizeof(lf_mark_t), 0);
    lf_gpu_enable_inputs(inputs, LF_COUNT(inputs), 1);
    glBindVertexArray(0);
    return lf_gpu_build_program(brush->program, "", overlay_vert, overlay_frag, error);
}

void lf_brush_close(lf_brush_t *brush)
{
    glDeleteProgram(brush->program);
    glDeleteVertexArrays(1, &brush->inputs);
    glDeleteBuffers(1, &brush->marks);
    glDeleteTextures(1, &brush->atlas);
}

static void bind_atlas(lf_brush_t *brush, const lf_font_t *font)
{
    glActiveTexture(GL_TEXTURE0 + LF_UNIT_PICTURES);
    glBindTexture(GL_TEXTURE_2D, brush->atlas);
    if (brush->atlas_scale == font->scale)
        return;
    brush->atlas_scale = font->scale;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, font->atlas_side, font->atlas_side, 0, GL_RED,
                 GL_UNSIGNED_BYTE, font->atlas);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

uint32_t lf_brush_paint(lf_brush_t *brush, const lf_canvas_t *canvas)
{
    if (!canvas->marks.count)
        return 0;
    bind_atlas(brush, &canvas->font);
    glUseProgram(brush->program);
    glUniform2f(glGetUniformLocation(brush->program, "window"), (float)canvas->pixel_width,
                (float)canvas->pixel_height);
    glBindVertexArray(brush->inputs);
    glBindBuffer(GL_ARRAY_BUFFER, brush->marks);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(canvas->marks.count * sizeof(lf_mark_t)),
                 canvas->marks.items, GL_STREAM_DRAW);

    glViewport(0, 0, canvas->pixel_width, canvas->pixel_height);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)canvas->marks.count);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glBindVertexArray(0);
    return 1;
}
