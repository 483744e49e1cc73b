#include "render/overlay/labels.h"

#include "collision/camera.h"
#include "game/state.h"
#include "render/overlay/legend.h"

#define NAME_METRES 48.0f
#define FADE_METRES 5.0f
#define PICK_METRES 75.0f
#define NAME_WIDTH 240.0f
#define HEADROOM_METRES 0.18f

#define WALL_SLACK_METRES 0.8f // a door stands in its wall
#define DOOR_SHARE 0.8f        // of its bounds' radius, that it hides
#define RETEST_NS (LF_SECOND / 5)

typedef struct candidate {
    const lf_render_object_t *drawn;
    float rank; // the lowest first
} candidate_t;

typedef LF_ARRAY(candidate_t) candidates_t;

static const lf_game_object_t *described(const lf_overlay_context_t *context,
                                         const lf_render_object_t *drawn)
{
    return lf_game_model_find(context->model, drawn->object->id);
}

static float radius_of(const lf_render_object_t *drawn)
{
    return drawn->model->art->model.bounds.radius * drawn->scale;
}

static lf_vec3_t top_of(const lf_render_object_t *drawn)
{
    const float height = drawn->model->art->model.setup.height * drawn->scale;
    lf_vec3_t top = drawn->bounds.centre;
    top.z =
        HEADROOM_METRES + (height > 0 ? drawn->frame.origin.z + height : top.z + radius_of(drawn));
    return top;
}

// Roughly, by the door's bounds: most of what else they cover is its wall.
static bool is_shut_door_before(const lf_overlay_context_t *context, const lf_render_object_t *door,
                                lf_vec3_t point)
{
    if (described(context, door)->kind != LF_OBJECT_DOOR ||
        door->object->traits.state & LF_STATE_ETHEREAL)
        return false;
    const lf_vec3_t centre = door->bounds.centre;
    const float share = lf_vec3_dot(centre, point) / lf_vec3_length_squared(point);
    return share > 0 && share < 1 &&
           lf_vec3_length(lf_vec3_add_scaled(centre, point, -share)) < DOOR_SHARE * radius_of(door);
}

static bool is_unobstructed(const lf_overlay_context_t *context, const lf_render_object_t *drawn)
{
    lf_vec3_t offset = lf_vec3_lerp(drawn->bounds.centre, top_of(drawn), 0.5f);
    offset.z = fmaxf(offset.z, drawn->frame.origin.z + 2 * LF_CAMERA_SIGHT_RADIUS); // off the floor
    const float share = fmaxf(0, 1 - WALL_SLACK_METRES / lf_vec3_length(offset));
    offset = lf_vec3_scale(offset, share);
    LF_ARRAY_EACH (lf_render_object_t *const, other, &context->painter->objects.drawable) {
        if (*other != drawn && is_shut_door_before(context, *other, offset))
            return false;
    }
    return lf_camera_sees(context->world, &context->painter->view.eye, offset);
}

static bool is_selectable(const lf_overlay_context_t *context, const lf_render_object_t *drawn)
{
    const lf_scene_object_t *object = drawn->object;
    return object->id != context->scene->player_id && !object->parent &&
           !(described(context, drawn)->flags & LF_DESCRIPTION_UI_HIDDEN) &&
           lf_vec3_dot(drawn->bounds.centre, context->painter->view.forward) >
               LF_VIEW_NEAR_METRES &&
           lf_vec3_length(drawn->bounds.centre) < PICK_METRES;
}

static int by_rank(const void *a, const void *b)
{
    const float first = ((const candidate_t *)a)->rank, second = ((const candidate_t *)b)->rank;
    return (first > second) - (first < second);
}

static void keep_best(candidates_t *candidates)
{
    if (candidates->count)
        qsort(candidates->items, candidates->count, sizeof(candidate_t), by_rank);
    candidates->count = LF_MIN(candidates->count, LF_OVERLAY_MAX_LABELS);
}

// Of those whose bounds the mouse is in, the one that it is nearest the middle of.
uint32_t lf_labels_pick(const lf_overlay_context_t *context)
{
    const lf_view_t *view = &context->painter->view;
    candidates_t candidates = {0};
    LF_ARRAY_EACH (lf_render_object_t *const, each, &context->painter->objects.drawable) {
        const lf_render_object_t *drawn = *each;
        if (!is_selectable(context, drawn))
            continue;
        const lf_vec3_t centre = drawn->bounds.centre;
        const lf_point_t middle = lf_overlay_project(context, centre);
        const lf_point_t edge =
            lf_overlay_project(context, lf_vec3_add_scaled(centre, view->right, radius_of(drawn)));
        const float miss = hypotf(context->mouse.x - middle.x, context->mouse.y - middle.y);
        if (miss < fmaxf(edge.x - middle.x, LF_MARGIN))
            LF_ARRAY_PUSH(&candidates, (candidate_t){drawn, miss});
    }
    keep_best(&candidates);
    uint32_t picked = 0;
    for (size_t i = 0; i < candidates.count && !picked; i++) {
        if (is_unobstructed(context, candidates.items[i].drawn))
            picked = candidates.items[i].drawn->object->id;
    }
    LF_ARRAY_FREE(&candidates);
    return picked;
}

static candidates_t list_named(const lf_overlay_context_t *context)
{
    const lf_view_t *view = &context->painter->view;
    const lf_frustum_t frustum = lf_view_frustum(view, view->whole);
    candidates_t candidates = {0};
    LF_ARRAY_EACH (lf_render_object_t *const, each, &context->painter->objects.drawable) {
        const lf_render_object_t *drawn = *each;
        const float distance = lf_vec3_length(drawn->bounds.centre);
        const bool selected = drawn->object->id == context->selected;
        const bool named = context->layers & LF_LAYER_NAMES && distance < NAME_METRES &&
                           lf_legend_of(described(context, drawn)).notable;
        if ((selected || named) && is_selectable(context, drawn) &&
            lf_frustum_sees(&frustum, (lf_sphere_t){top_of(drawn), 0}))
            LF_ARRAY_PUSH(&candidates, (candidate_t){drawn, selected ? 0 : distance});
    }
    keep_best(&candidates);
    return candidates;
}

static lf_label_t label_for(const lf_labels_t *last, const lf_overlay_context_t *context,
                            const lf_render_object_t *drawn)
{
    for (const lf_label_t *label = last->items; label < last->items + last->count; label++) {
        if (label->object == drawn->object->id && context->now_ns < label->tested_ns + RETEST_NS)
            return *label;
    }
    return (lf_label_t){drawn->object->id, is_unobstructed(context, drawn), context->now_ns};
}

static lf_rect_t rect_of(const lf_overlay_context_t *context, const lf_render_object_t *drawn)
{
    const char *name = described(context, drawn)->name;
    const float text = lf_font_width(&context->canvas.font, LF_STYLE_STRONG, name, strlen(name));
    const float width = fminf(text, NAME_WIDTH) + LF_MARGIN;
    const lf_point_t top = lf_overlay_project(context, top_of(drawn));
    return (lf_rect_t){top.x - width / 2, top.y - LF_ROW, width, LF_ROW};
}

static bool meets_any(lf_rect_t rect, const lf_rect_t *others, size_t count)
{
    for (const lf_rect_t *other = others; other < others + count; other++) {
        if (rect.x < other->x + other->width && other->x < rect.x + rect.width &&
            rect.y < other->y + other->height && other->y < rect.y + rect.height)
            return true;
    }
    return false;
}

static void draw_name(lf_overlay_context_t *context, const candidate_t *candidate, lf_rect_t rect)
{
    lf_canvas_t *canvas = &context->canvas;
    const lf_game_object_t *object = described(context, candidate->drawn);
    const lf_rgba_t ground = lf_faded(LF_INK_NIGHT, 0.5f);
    canvas->opacity = (NAME_METRES - candidate->rank) / FADE_METRES;
    lf_canvas_fill(canvas, rect, LF_ROW / 2, ground, ground);
    if (object->id == context->selected)
        lf_canvas_frame(canvas, rect, LF_ROW / 2, LF_INK_GOLD);
    lf_canvas_text(
        canvas, rect.x + rect.width / 2, rect.y + LF_ROW / 2,
        (lf_pen_t){LF_STYLE_STRONG, lf_legend_of(object).colour, LF_ALIGN_CENTRE, NAME_WIDTH},
        object->name);
    canvas->opacity = 1;
}

// Where two names would overlap, only the nearer is shown.
void lf_labels_draw(lf_labels_t *labels, lf_overlay_context_t *context)
{
    candidates_t candidates = list_named(context);
    lf_labels_t next = {.count = candidates.count};
    lf_rect_t taken[LF_OVERLAY_MAX_LABELS];
    size_t taken_count = 0;
    for (size_t i = 0; i < candidates.count; i++) {
        const candidate_t *candidate = &candidates.items[i];
        next.items[i] = label_for(labels, context, candidate->drawn);
        const lf_rect_t rect = rect_of(context, candidate->drawn);
        if (!next.items[i].unobstructed || meets_any(rect, taken, taken_count))
            continue;
        taken[taken_count++] = rect;
        draw_name(context, candidate, rect);
    }
    *labels = next;
    LF_ARRAY_FREE(&candidates);
}
