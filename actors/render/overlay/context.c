#include "render/overlay/context.h"

lf_point_t lf_overlay_project(const lf_overlay_context_t *context, lf_vec3_t point)
{
    const lf_view_t *view = &context->painter->view;
    const lf_canvas_t *canvas = &context->canvas;
    const float points = 1 / (lf_vec3_dot(point, view->forward) * view->pixel * canvas->font.scale);
    return (lf_point_t){canvas->width / 2 + lf_vec3_dot(point, view->right) * points,
                        canvas->height / 2 - lf_vec3_dot(point, view->up) * points};
}
