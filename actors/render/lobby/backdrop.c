#include "render/lobby/backdrop.h"

enum {
    MAX_PAINTED_SIDE = 2560, // A larger window stretches it.
};

static const char backdrop_vert[] = {
#include "backdrop.vert.inc"
};
static const char backdrop_frag[] = {
#include "backdrop.frag.inc"
};

lf_status_t lf_backdrop_open(lf_backdrop_t *backdrop, lf_error_t *error)
{
    *backdrop =
        (lf_backdrop_t){.paint_program = glCreateProgram(), .copy_program = glCreateProgram()};
    glGenVertexArrays(1, &backdrop->no_inputs);
    glGenTextures(1, &backdrop->picture);
    glGenFramebuffers(1, &backdrop->framebuffer);
    const lf_status_t status = lf_gpu_build_program(backdrop->paint_program, "#define PAINT\n",
                                                    backdrop_vert, backdrop_frag, error);
    return status == LF_OK ? lf_gpu_build_program(backdrop->copy_program, "", backdrop_vert,
                                                  backdrop_frag, error)
                           : status;
}

void lf_backdrop_close(lf_backdrop_t *backdrop)
{
    glDeleteProgram(backdrop->paint_program);
    glDeleteProgram(backdrop->copy_program);
    glDeleteVertexArrays(1, &backdrop->no_inputs);
    glDeleteTextures(1, &backdrop->picture);
    glDeleteFramebuffers(1, &backdrop->framebuffer);
    *backdrop = (lf_backdrop_t){0};
}

static void paint(lf_backdrop_t *backdrop, int width, int height)
{
    backdrop->width = width;
    backdrop->height = height;
    const int longest = LF_MAX(LF_MAX(width, height), MAX_PAINTED_SIDE);
    width = LF_MAX(width * MAX_PAINTED_SIDE / longest, 1);
    height = LF_MAX(height * MAX_PAINTED_SIDE / longest, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);

    GLint bound;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, backdrop->framebuffer);
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           backdrop->picture, 0);
    glViewport(0, 0, width, height);
    glUseProgram(backdrop->paint_program);
    glUniform2f(glGetUniformLocation(backdrop->paint_program, "size"), (float)width, (float)height);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)bound);
}

void lf_backdrop_draw(lf_backdrop_t *backdrop, int width, int height)
{
    glDisable(GL_DEPTH_TEST);
    glBindVertexArray(backdrop->no_inputs);
    glActiveTexture(GL_TEXTURE0 + LF_UNIT_PICTURES);
    glBindTexture(GL_TEXTURE_2D, backdrop->picture);
    if (width != backdrop->width || height != backdrop->height)
        paint(backdrop, width, height);
    glViewport(0, 0, width, height);
    glUseProgram(backdrop->copy_program);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glBindVertexArray(0);
    glEnable(GL_DEPTH_TEST);
}
