#include "render/world/view.h"

enum {
    MAX_CORNERS = UINT8_MAX + 4, // a stored polygon's, and one for each cut
};

// The game's vertical angle is this over the aspect ratio less 0.1: 53.6 degrees at 16:9.
#define ANGLE_DEGREES 90.0f
#define MIN_ASPECT 1.1f
#define MAX_ASPECT 2.4f

lf_view_t lf_view_make(const lf_position_t *eye, int width, int height)
{
    const float aspect = (float)width / (float)height;
    const float angle = ANGLE_DEGREES / (fminf(fmaxf(aspect, MIN_ASPECT), MAX_ASPECT) - 0.1f);
    const float top = tanf(lf_radians(angle) / 2);
    return (lf_view_t){.eye = *eye,
                       .right = lf_quat_rotate(eye->rotation, lf_vec3(1, 0, 0)),
                       .forward = lf_quat_rotate(eye->rotation, lf_vec3(0, 1, 0)),
                       .up = lf_quat_rotate(eye->rotation, lf_vec3(0, 0, 1)),
                       .width = width,
                       .height = height,
                       .whole = {-top * aspect, top * aspect, -top, top},
                       .pixel = 2 * top / (float)height};
}

void lf_view_projection(const lf_view_t *view, float matrix[4][4])
{
    const float near = LF_VIEW_NEAR_METRES, far = LF_VIEW_FAR_METRES;
    const lf_vec3_t rows[4] = {lf_vec3_scale(view->right, 1 / view->whole.right),
                               lf_vec3_scale(view->up, 1 / view->whole.top),
                               lf_vec3_scale(view->forward, (far + near) / (far - near)),
                               view->forward};
    for (int row = 0; row < 4; row++) {
        matrix[0][row] = rows[row].x;
        matrix[1][row] = rows[row].y;
        matrix[2][row] = rows[row].z;
        matrix[3][row] = row == 2 ? -2 * far * near / (far - near) : 0;
    }
}

// Of the plane on which `axis` is `slope` times the depth, facing where it is more.
static lf_vec3_t edge_normal(const lf_view_t *view, lf_vec3_t axis, float slope)
{
    return lf_vec3_scale(lf_vec3_add_scaled(axis, view->forward, -slope), 1 / hypotf(1, slope));
}

lf_frustum_t lf_view_frustum(const lf_view_t *view, lf_window_t window)
{
    return (lf_frustum_t){{edge_normal(view, view->right, window.left),
                           lf_vec3_negate(edge_normal(view, view->right, window.right)),
                           edge_normal(view, view->up, window.bottom),
                           lf_vec3_negate(edge_normal(view, view->up, window.top))}};
}

typedef struct outline {
    uint32_t count;
    lf_vec3_t corners[MAX_CORNERS];
} outline_t;

static void add_corner(outline_t *outline, lf_vec3_t corner)
{
    if (outline->count < MAX_CORNERS)
        outline->corners[outline->count++] = corner;
}

// Keeps what is in front of a plane through the eye.
static void clip(const outline_t *outline, lf_vec3_t normal, outline_t *kept)
{
    kept->count = 0;
    for (uint32_t i = 0; i < outline->count; i++) {
        const lf_vec3_t from = outline->corners[i], to = outline->corners[(i + 1) % outline->count];
        const float before = lf_vec3_dot(from, normal), after = lf_vec3_dot(to, normal);
        if (before > 0)
            add_corner(kept, from);
        if ((before > 0) != (after > 0))
            add_corner(kept, lf_vec3_lerp(from, to, before / (before - after)));
    }
}

// Not clipped to the near plane: a doorway that is nearer than that still leads on.
lf_window_t lf_view_cover(const lf_view_t *view, const lf_vec3_t *corners, uint32_t count,
                          lf_vec3_t offset, lf_window_t within)
{
    outline_t outline, half_done;
    outline.count = 0;
    for (uint32_t i = 0; i < count; i++)
        add_corner(&outline, lf_vec3_add(corners[i], offset));
    const lf_frustum_t frustum = lf_view_frustum(view, within);
    for (int i = 0; i < 4; i += 2) {
        clip(&outline, frustum.normals[i], &half_done);
        clip(&half_done, frustum.normals[i + 1], &outline);
    }

    lf_window_t cover = LF_WINDOW_SHUT;
    for (uint32_t i = 0; i < outline.count; i++) {
        const float depth = lf_vec3_dot(outline.corners[i], view->forward);
        const float x = lf_vec3_dot(outline.corners[i], view->right) / depth;
        const float y = lf_vec3_dot(outline.corners[i], view->up) / depth;
        cover = lf_window_join(cover, (lf_window_t){x, x, y, y});
    }
    return (lf_window_t){fmaxf(cover.left, within.left), fminf(cover.right, within.right),
                         fmaxf(cover.bottom, within.bottom), fminf(cover.top, within.top)};
}
