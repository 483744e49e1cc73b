#include "render/gpu/gpu.h"

#include <string.h>

#define ALPHA_TEST "#define ALPHA_TEST\n"
#define RIPPLES "#define RIPPLES\n"
#define WIDE_SHELF "#define WIDE_SHELF\n"

enum {
    FRAME_BINDING = 0,
    STRIP_PIXELS = 32 * 1024, // a power of two, and so whole rows of any level
};

static const char common_glsl[] = {
#include "common.glsl.inc"
};
static const char mesh_vert[] = {
#include "mesh.vert.inc"
};
static const char mesh_frag[] = {
#include "mesh.frag.inc"
};
static const char terrain_vert[] = {
#include "terrain.vert.inc"
};
static const char terrain_frag[] = {
#include "terrain.frag.inc"
};
static const char doorway_vert[] = {
#include "doorway.vert.inc"
};
static const char doorway_frag[] = {
#include "doorway.frag.inc"
};

static void attach(GLuint program, GLenum objects, const char *defines, const char *text)
{
    const char *parts[] = {"#version 330 core\n", defines, common_glsl, "#line 1\n", text};
    const GLuint shader = glCreateShader(objects);
    glShaderSource(shader, LF_COUNT(parts), parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader); // It lasts as long as the program.
}

// Drivers differ in whether the program's log repeats those of its shaders.
static lf_status_t explain_failure(GLuint program, lf_error_t *error)
{
    char log[400] = "";
    GLuint shaders[2];
    glGetAttachedShaders(program, LF_COUNT(shaders), NULL, shaders);
    for (size_t i = 0; i < LF_COUNT(shaders) && !*log; i++)
        glGetShaderInfoLog(shaders[i], sizeof log, NULL, log);
    if (!*log)
        glGetProgramInfoLog(program, sizeof log, NULL, log);
    return lf_fail(error, LF_SYSTEM, "the graphics driver refuses a shader: %s", log);
}

lf_status_t lf_gpu_build_program(GLuint program, const char *defines, const char *vertex,
                                 const char *fragment, lf_error_t *error)
{
    attach(program, GL_VERTEX_SHADER, defines, vertex);
    attach(program, GL_FRAGMENT_SHADER, defines, fragment);
    glLinkProgram(program);
    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked)
        return explain_failure(program, error);
    glUseProgram(program);
    glUniformBlockBinding(program, glGetUniformBlockIndex(program, "Frame"), FRAME_BINDING);
    glUniform1i(glGetUniformLocation(program, "pictures"), LF_UNIT_PICTURES);
    glUniform1i(glGetUniformLocation(program, "table"), LF_UNIT_TABLE);
    GLint units[LF_RENDER_MAX_SHELF_PAGES];
    for (GLint place = 0; place < LF_RENDER_MAX_SHELF_PAGES; place++)
        units[place] = LF_UNIT_SHELF + place;
    glUniform1iv(glGetUniformLocation(program, "shelf"), LF_COUNT(units), units);
    return LF_OK;
}

lf_status_t lf_gpu_open(lf_gpu_t *gpu, const lf_render_settings_t *settings, lf_error_t *error)
{
    *gpu = (lf_gpu_t){.settings = *settings};
    GLint max_samples;
    glGetIntegerv(GL_MAX_SAMPLES, &max_samples);
    gpu->settings.samples = LF_MIN(settings->samples, max_samples);
    glGenBuffers(1, &gpu->frame_block);
    glGenFramebuffers(1, &gpu->framebuffer);
    glGenRenderbuffers(1, &gpu->colour_buffer);
    glGenRenderbuffers(1, &gpu->depth_buffer);

    const bool wide = settings->shelf_pages > 1;
    // A shader that can discard makes the depth test wait for it, so opaque meshes have their own.
    const struct {
        GLuint *program;
        const char *defines, *vertex, *fragment;
    } programs[] = {
        {&gpu->mesh_program, wide ? WIDE_SHELF : "", mesh_vert, mesh_frag},
        {&gpu->tested_mesh_program, wide ? WIDE_SHELF ALPHA_TEST : ALPHA_TEST, mesh_vert,
         mesh_frag},
        {&gpu->terrain_program, settings->ripples ? RIPPLES : "", terrain_vert, terrain_frag},
        {&gpu->doorway_program, "", doorway_vert, doorway_frag},
    };
    lf_status_t status = LF_OK;
    for (size_t i = 0; i < LF_COUNT(programs) && status == LF_OK; i++) {
        *programs[i].program = glCreateProgram();
        status = lf_gpu_build_program(*programs[i].program, programs[i].defines, programs[i].vertex,
                                      programs[i].fragment, error);
    }
    return status;
}

lf_status_t lf_gpu_change_settings(lf_gpu_t *gpu, const lf_render_settings_t *settings,
                                   lf_error_t *error)
{
    const GLuint program = glCreateProgram();
    const lf_status_t status = lf_gpu_build_program(program, settings->ripples ? RIPPLES : "",
                                                    terrain_vert, terrain_frag, error);
    glDeleteProgram(status == LF_OK ? gpu->terrain_program : program);
    if (status != LF_OK)
        return status;
    gpu->terrain_program = program;
    const lf_render_settings_t before = gpu->settings;
    GLint max_samples;
    glGetIntegerv(GL_MAX_SAMPLES, &max_samples);
    gpu->settings = *settings;
    gpu->settings.samples = LF_MIN(settings->samples, max_samples);
    gpu->settings.shelf_pages = before.shelf_pages;
    gpu->settings.uploads = before.uploads;
    gpu->width = 0; // The next frame makes the buffers anew.
    return LF_OK;
}

void lf_gpu_set_filtering(const lf_gpu_t *gpu, GLuint array)
{
    glBindTexture(GL_TEXTURE_2D_ARRAY, array);
    if (epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic"))
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_ANISOTROPY_EXT,
                        LF_MAX(gpu->settings.anisotropy, 1));
}

void lf_gpu_close(lf_gpu_t *gpu)
{
    glDeleteProgram(gpu->mesh_program);
    glDeleteProgram(gpu->tested_mesh_program);
    glDeleteProgram(gpu->terrain_program);
    glDeleteProgram(gpu->doorway_program);
    glDeleteBuffers(1, &gpu->frame_block);
    glDeleteFramebuffers(1, &gpu->framebuffer);
    glDeleteRenderbuffers(1, &gpu->colour_buffer);
    glDeleteRenderbuffers(1, &gpu->depth_buffer);
}

static void size_buffer(const lf_gpu_t *gpu, GLuint buffer, GLenum format, GLenum attachment)
{
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, gpu->settings.samples, format, gpu->width,
                                     gpu->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

void lf_gpu_begin(lf_gpu_t *gpu, int width, int height, const lf_gpu_frame_t *frame,
                  lf_vec3_t background)
{
    glBindFramebuffer(GL_FRAMEBUFFER, gpu->framebuffer);
    if (width != gpu->width || height != gpu->height) {
        gpu->width = width;
        gpu->height = height;
        size_buffer(gpu, gpu->colour_buffer, GL_RGBA8, GL_COLOR_ATTACHMENT0);
        size_buffer(gpu, gpu->depth_buffer, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
    }
    glBindBufferBase(GL_UNIFORM_BUFFER, FRAME_BINDING, gpu->frame_block);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *frame, frame, GL_STREAM_DRAW);

    glViewport(0, 0, width, height);
    glEnable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glClearColor(background.x, background.y, background.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    gpu->draw_count = 0;
}

void lf_gpu_end(lf_gpu_t *gpu)
{
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, gpu->width, gpu->height, 0, 0, gpu->width, gpu->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

lf_image_t lf_gpu_read_back(const lf_gpu_t *gpu, lf_arena_t *arena)
{
    const size_t width = gpu->width, height = gpu->height;
    lf_rgba_t *upward = LF_ARENA_NEW(arena, lf_rgba_t, width * height);
    lf_rgba_t *downward = LF_ARENA_NEW(arena, lf_rgba_t, width * height);
    glReadPixels(0, 0, gpu->width, gpu->height, GL_RGBA, GL_UNSIGNED_BYTE, upward);
    for (size_t y = 0; y < height; y++)
        memcpy(downward + y * width, upward + (height - 1 - y) * width, width * sizeof *upward);
    return (lf_image_t){gpu->width, gpu->height, downward};
}

GLuint lf_gpu_new_array(const lf_gpu_t *gpu, uint32_t side, uint32_t layers)
{
    GLuint array;
    glGenTextures(1, &array);
    glBindTexture(GL_TEXTURE_2D_ARRAY, array);
    const GLint levels = __builtin_ctz(side) + 1;
    if (epoxy_has_gl_extension("GL_ARB_texture_storage")) {
        glTexStorage3D(GL_TEXTURE_2D_ARRAY, levels, GL_RGBA8, side, side, layers);
    } else {
        for (GLint level = 0; level < levels; level++)
            glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, side >> level, side >> level, layers,
                         0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    }
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    lf_gpu_set_filtering(gpu, array);
    // A driver finds the memory only once it is written to.
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, 0, 1, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                    &(lf_rgba_t){0});
    return array;
}

size_t lf_gpu_strip_bytes(const lf_art_picture_t *picture)
{
    return LF_MIN(lf_art_picture_pixels(picture->side), STRIP_PIXELS) * sizeof *picture->pixels;
}

bool lf_gpu_write_strip(GLuint array, uint32_t layer, const lf_art_picture_t *picture,
                        size_t *written)
{
    glBindTexture(GL_TEXTURE_2D_ARRAY, array);
    const size_t strip_end = *written + STRIP_PIXELS;
    size_t level_start = 0;
    for (uint32_t level = 0, side = picture->side; side; level++, side /= 2) {
        const size_t level_end = level_start + (size_t)side * side;
        const size_t end = LF_MIN(strip_end, level_end);
        if (*written < end) {
            glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, (GLint)((*written - level_start) / side),
                            layer, side, (GLsizei)((end - *written) / side), 1, GL_RGBA,
                            GL_UNSIGNED_BYTE, picture->pixels + *written);
            *written = end;
        }
        level_start = level_end;
    }
    return *written == level_start;
}

void lf_gpu_point_inputs(const lf_gpu_input_t *inputs, size_t count, size_t stride, size_t start)
{
    for (const lf_gpu_input_t *input = inputs; input < inputs + count; input++) {
        const void *offset = lf_gpu_offset(start + input->offset);
        if (input->form == LF_AS_INTEGER)
            glVertexAttribIPointer(input->location, input->count, input->type, (GLsizei)stride,
                                   offset);
        else
            glVertexAttribPointer(input->location, input->count, input->type,
                                  input->form == LF_AS_SHARE, (GLsizei)stride, offset);
    }
}

void lf_gpu_enable_inputs(const lf_gpu_input_t *inputs, size_t count, GLuint divisor)
{
    for (size_t i = 0; i < count; i++) {
        glEnableVertexAttribArray(inputs[i].location);
        glVertexAttribDivisor(inputs[i].location, divisor);
    }
}
