// The shaders, and the image that a frame is drawn into. All of this folder needs an OpenGL 3.3
// context to be current.
#pragma once

#include <epoxy/gl.h>

#include "art/picture.h"
#include "render/settings.h"

// Texture units.
enum {
    LF_UNIT_PICTURES,
    LF_UNIT_TABLE,
    LF_UNIT_SHELF, // and one more for each further page of it
};

// What all shaders know of a frame, laid out as their uniform block is.
typedef struct lf_gpu_frame {
    float view_projection[4][4];
    lf_vec3_t to_sun;
    float fog_start;
    lf_vec3_t sun_colour;
    float fog_per_metre;
    lf_vec3_t ground_ambient;
    float seconds;
    lf_vec3_t mesh_ambient;
    float padding;
    lf_vec3_t fog_colour;
    float last_padding;
} lf_gpu_frame_t;

typedef struct lf_gpu {
    lf_render_settings_t settings;
    GLuint mesh_program, tested_mesh_program, terrain_program, doorway_program;
    GLuint frame_block;
    GLuint framebuffer, colour_buffer, depth_buffer;
    int width, height;
    uint32_t draw_count; // in this frame
} lf_gpu_t;

// After a failure it must still be closed.
lf_status_t lf_gpu_open(lf_gpu_t *gpu, const lf_render_settings_t *settings, lf_error_t *error);
void lf_gpu_close(lf_gpu_t *gpu);

// All but `shelf_pages` and `uploads`. The terrain's program is a new one; a failure changes
// nothing.
lf_status_t lf_gpu_change_settings(lf_gpu_t *gpu, const lf_render_settings_t *settings,
                                   lf_error_t *error);

// Gives an array texture that of the settings, and leaves it bound.
void lf_gpu_set_filtering(const lf_gpu_t *gpu, GLuint array);

// Compiles and links two shaders, each after `defines` and common.glsl.
lf_status_t lf_gpu_build_program(GLuint program, const char *defines, const char *vertex,
                                 const char *fragment, lf_error_t *error);

// Starts a frame, cleared to a colour. Between draws, back faces are culled, depth is tested and
// written, and nothing else is enabled.
void lf_gpu_begin(lf_gpu_t *gpu, int width, int height, const lf_gpu_frame_t *frame,
                  lf_vec3_t background);

// Copies the frame to the window's back buffer, and leaves that bound.
void lf_gpu_end(lf_gpu_t *gpu);

// The window's back buffer.
lf_image_t lf_gpu_read_back(const lf_gpu_t *gpu, lf_arena_t *arena);

// An array of square pictures with mipmaps, whose content is yet to be written. It is left bound.
GLuint lf_gpu_new_array(const lf_gpu_t *gpu, uint32_t side, uint32_t layers);

// Writes a picture into one layer, a strip at a call, so that a large one stalls no frame.
// `*written` counts its pixels from 0. True once all its levels are whole.
bool lf_gpu_write_strip(GLuint array, uint32_t layer, const lf_art_picture_t *picture,
                        size_t *written);
size_t lf_gpu_strip_bytes(const lf_art_picture_t *picture); // at most

// One input of a vertex shader, read from the bound buffer.
typedef struct lf_gpu_input {
    GLuint location;
    GLint count;
    GLenum type;
    enum {
        LF_AS_FLOAT,
        LF_AS_SHARE, // of its type's range
        LF_AS_INTEGER,
    } form;
    size_t offset;
} lf_gpu_input_t;

// Says where inputs lie, in items of `stride` bytes that begin at `start`.
void lf_gpu_point_inputs(const lf_gpu_input_t *inputs, size_t count, size_t stride, size_t start);

// Makes the bound vertex array read inputs for each vertex (0) or for each instance (1).
void lf_gpu_enable_inputs(const lf_gpu_input_t *inputs, size_t count, GLuint divisor);

// OpenGL takes a place in a buffer as a pointer.
static inline const void *lf_gpu_offset(size_t bytes)
{
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}
