#include "render/gpu/doorways.h"

#define RECESS_METRES 0.75f

void lf_doorways_open(lf_doorways_t *doorways, lf_gpu_t *gpu)
{
    static const lf_gpu_input_t position = {0, 3, GL_FLOAT, LF_AS_FLOAT, 0};
    *doorways = (lf_doorways_t){.gpu = gpu};
    glGenVertexArrays(1, &doorways->vertex_array);
    glGenBuffers(1, &doorways->buffer);
    glBindVertexArray(doorways->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, doorways->buffer);
    lf_gpu_point_inputs(&position, 1, sizeof(lf_vec3_t), 0);
    lf_gpu_enable_inputs(&position, 1, 0);
}

void lf_doorways_close(lf_doorways_t *doorways)
{
    glDeleteVertexArrays(1, &doorways->vertex_array);
    glDeleteBuffers(1, &doorways->buffer);
    LF_ARRAY_FREE(&doorways->corners);
}

void lf_doorways_add(lf_doorways_t *doorways, const lf_art_portal_t *portal, lf_vec3_t offset)
{
    for (uint32_t i = 1; i + 1 < portal->corner_count; i++) {
        LF_ARRAY_PUSH(&doorways->corners, lf_vec3_add(portal->corners[0], offset));
        LF_ARRAY_PUSH(&doorways->corners, lf_vec3_add(portal->corners[i], offset));
        LF_ARRAY_PUSH(&doorways->corners, lf_vec3_add(portal->corners[i + 1], offset));
    }
}

static void upload(const lf_doorways_t *doorways)
{
    glBindBuffer(GL_ARRAY_BUFFER, doorways->buffer);
    glBufferData(GL_ARRAY_BUFFER, doorways->corners.count * sizeof(lf_vec3_t),
                 doorways->corners.items, GL_STREAM_DRAW);
}

// The polygons face either way, and one that the eye is about to cross must not be clipped away.
static void draw(const lf_doorways_t *doorways, GLenum depth_test, GLboolean in_colour)
{
    if (!doorways->corners.count)
        return;
    glUseProgram(doorways->gpu->doorway_program);
    glBindVertexArray(doorways->vertex_array);
    glDisable(GL_CULL_FACE);
    glEnable(GL_DEPTH_CLAMP);
    glDepthFunc(depth_test);
    glColorMask(in_colour, in_colour, in_colour, in_colour);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)doorways->corners.count);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_DEPTH_CLAMP);
    glEnable(GL_CULL_FACE);
    doorways->gpu->draw_count++;
}

void lf_doorways_enter(lf_doorways_t *doorways)
{
    upload(doorways);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, 1, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    draw(doorways, GL_LEQUAL, GL_FALSE);

    // The colour stays: it is what shows through a door on the building's far side.
    glStencilFunc(GL_EQUAL, 1, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glDepthRange(1, 1);
    draw(doorways, GL_ALWAYS, GL_FALSE);
    glDepthRange(0, 1);
}

void lf_doorways_leave(lf_doorways_t *doorways)
{
    glStencilOp(GL_KEEP, GL_KEEP, GL_ZERO);
    draw(doorways, GL_ALWAYS, GL_FALSE);
    glDisable(GL_STENCIL_TEST);
    doorways->corners.count = 0;
}

void lf_doorways_seal(lf_doorways_t *doorways)
{
    upload(doorways);
    draw(doorways, GL_LEQUAL, GL_FALSE);
    doorways->corners.count = 0;
}

// Moved straight away from the eye, they cover the same pixels but not a door that hangs in them.
void lf_doorways_fill(lf_doorways_t *doorways)
{
    LF_ARRAY_EACH (lf_vec3_t, corner, &doorways->corners)
        *corner =
            lf_vec3_scale(*corner, 1 + RECESS_METRES / (lf_vec3_length(*corner) + LF_EPSILON));
    upload(doorways);
    draw(doorways, GL_LEQUAL, GL_TRUE);
    doorways->corners.count = 0;
}
