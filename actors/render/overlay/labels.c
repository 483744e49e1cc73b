// Objects on the screen: the names over them, and which one the mouse is on.
#include "collision/camera.h"
#include "game/state.h"
#include "render/overlay/state.h"

#define NAME_METRES 48.0f
#define FADE_METRES 5.0f
#define PICK_METRES 75.0f
#define NAME_WIDTH 240.0f
#define HEADROOM_METRES 0.18f

#define SIGHT_SLACK_METRES 0.8f // a door stands in its wall
#define DOOR_SHARE 0.8f         // of its bounds' radius, that it hides
#define SIGHT_LASTS_NS (LF_SECOND / 5)

typedef struct candidate {
    const lf_puppet_t *puppet;
    float rank; // the lowest first
} candidate_t;

typedef LF_ARRAY(candidate_t) candidates_t;

lf_sort_t lf_sort_of(const lf_scene_object_t *object)
{
    const uint32_t flags = object->traits.description_flags;
    if (flags & LF_DESCRIPTION_PLAYER_KILLER)
        return (lf_sort_t){"Player killer", LF_INK_RED, true};
    if (flags & LF_DESCRIPTION_PLAYER)
        return (lf_sort_t){"Player", LF_INK, true};
    if (flags & LF_DESCRIPTION_PORTAL)
        return (lf_sort_t){"Portal", LF_INK_VIOLET, true};
    if (flags & LF_DESCRIPTION_LIFESTONE)
        return (lf_sort_t){"Lifestone", LF_INK_BLUE, true};
    if (flags & LF_DESCRIPTION_VENDOR)
        return (lf_sort_t){"Vendor", LF_INK_GREEN, true};
    if (object->traits.item_type & LF_ITEM_TYPE_CREATURE)
        return flags & LF_DESCRIPTION_ATTACKABLE
                   ? (lf_sort_t){"Creature", {255, 176, 96, 255}, true}
                   : (lf_sort_t){"Townsfolk", {250, 232, 130, 255}, true};
    if (flags & LF_DESCRIPTION_DOOR)
        return (lf_sort_t){"Door", LF_INK, false};
    if (flags & LF_DESCRIPTION_CORPSE)
        return (lf_sort_t){"Corpse", LF_INK_FAINT, false};
    return (lf_sort_t){flags & LF_DESCRIPTION_STUCK ? "Fixture" : "Item", LF_INK, false};
}

lf_point_t lf_overlay_project(const lf_overlay_t *overlay, lf_vec3_t point)
{
    const lf_view_t *view = &overlay->painter->view;
    const lf_canvas_t *canvas = &overlay->canvas;
    const float points = 1 / (lf_vec3_dot(point, view->forward) * view->pixel * canvas->font.scale);
    return (lf_point_t){canvas->width / 2 + lf_vec3_dot(point, view->right) * points,
                        canvas->height / 2 - lf_vec3_dot(point, view->up) * points};
}

static float radius_of(const lf_puppet_t *puppet)
{
    return puppet->model->art->model.bounds.radius * puppet->scale;
}

static lf_vec3_t top_of(const lf_puppet_t *puppet)
{
    const float height = puppet->model->art->model.setup.height * puppet->scale;
    lf_vec3_t top = puppet->bounds.centre;
    top.z = HEADROOM_METRES +
            (height > 0 ? puppet->frame.origin.z + height : top.z + radius_of(puppet));
    return top;
}

// Roughly, by the door's bounds: most of what else they cover is its wall.
static bool is_shut_door_before(const lf_puppet_t *door, lf_vec3_t point)
{
    const Lf__Traits *traits = &door->object->traits;
    if (!(traits->description_flags & LF_DESCRIPTION_DOOR) || traits->state & LF_STATE_ETHEREAL)
        return false;
    const lf_vec3_t centre = door->bounds.centre;
    const float share = lf_vec3_dot(centre, point) / lf_vec3_length_squared(point);
    return share > 0 && share < 1 &&
           lf_vec3_length(lf_vec3_add_scaled(centre, point, -share)) < DOOR_SHARE * radius_of(door);
}

static bool is_in_sight(const lf_overlay_t *overlay, const lf_puppet_t *puppet)
{
    lf_vec3_t offset = lf_vec3_lerp(puppet->bounds.centre, top_of(puppet), 0.5f);
    offset.z =
        fmaxf(offset.z, puppet->frame.origin.z + 2 * LF_CAMERA_SIGHT_RADIUS); // off the floor
    const float share = fmaxf(0, 1 - SIGHT_SLACK_METRES / lf_vec3_length(offset));
    offset = lf_vec3_scale(offset, share);
    LF_ARRAY_EACH (lf_puppet_t *const, other, &overlay->painter->stage.puppets) {
        if (*other != puppet && is_shut_door_before(*other, offset))
            return false;
    }
    return lf_camera_sees(overlay->world, &overlay->painter->view.eye, offset);
}

static bool is_selectable(const lf_overlay_t *overlay, const lf_puppet_t *puppet)
{
    const lf_scene_object_t *object = puppet->object;
    return object->id != overlay->scene->player_id && !object->parent &&
           !(object->traits.description_flags & LF_DESCRIPTION_UI_HIDDEN) &&
           lf_vec3_dot(puppet->bounds.centre, overlay->painter->view.forward) >
               LF_VIEW_NEAR_METRES &&
           lf_vec3_length(puppet->bounds.centre) < PICK_METRES;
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
uint32_t lf_labels_pick(const lf_overlay_t *overlay)
{
    const lf_view_t *view = &overlay->painter->view;
    candidates_t candidates = {0};
    LF_ARRAY_EACH (lf_puppet_t *const, each, &overlay->painter->stage.puppets) {
        const lf_puppet_t *puppet = *each;
        if (!is_selectable(overlay, puppet))
            continue;
        const lf_vec3_t centre = puppet->bounds.centre;
        const lf_point_t middle = lf_overlay_project(overlay, centre);
        const lf_point_t edge =
            lf_overlay_project(overlay, lf_vec3_add_scaled(centre, view->right, radius_of(puppet)));
        const float miss = hypotf(overlay->mouse.x - middle.x, overlay->mouse.y - middle.y);
        if (miss < fmaxf(edge.x - middle.x, LF_MARGIN))
            LF_ARRAY_PUSH(&candidates, (candidate_t){puppet, miss});
    }
    keep_best(&candidates);
    uint32_t picked = 0;
    for (size_t i = 0; i < candidates.count && !picked; i++) {
        if (is_in_sight(overlay, candidates.items[i].puppet))
            picked = candidates.items[i].puppet->object->id;
    }
    LF_ARRAY_FREE(&candidates);
    return picked;
}

static candidates_t list_named(const lf_overlay_t *overlay)
{
    const lf_view_t *view = &overlay->painter->view;
    const lf_frustum_t frustum = lf_view_frustum(view, view->whole);
    candidates_t candidates = {0};
    LF_ARRAY_EACH (lf_puppet_t *const, each, &overlay->painter->stage.puppets) {
        const lf_puppet_t *puppet = *each;
        const float distance = lf_vec3_length(puppet->bounds.centre);
        const bool selected = puppet->object->id == overlay->selected;
        const bool named = overlay->layers & LF_LAYER_NAMES && distance < NAME_METRES &&
                           lf_sort_of(puppet->object).notable;
        if ((selected || named) && is_selectable(overlay, puppet) &&
            lf_frustum_sees(&frustum, (lf_sphere_t){top_of(puppet), 0}))
            LF_ARRAY_PUSH(&candidates, (candidate_t){puppet, selected ? 0 : distance});
    }
    keep_best(&candidates);
    return candidates;
}

static lf_label_t look_at(const lf_overlay_t *overlay, const lf_puppet_t *puppet)
{
    LF_ARRAY_EACH (const lf_label_t, label, &overlay->labels) {
        if (label->object == puppet->object->id &&
            overlay->now_ns < label->looked_ns + SIGHT_LASTS_NS)
            return *label;
    }
    return (lf_label_t){puppet->object->id, is_in_sight(overlay, puppet), overlay->now_ns};
}

static lf_rect_t rect_of(const lf_overlay_t *overlay, const lf_puppet_t *puppet)
{
    const char *name = puppet->object->name;
    const float text = lf_font_width(&overlay->canvas.font, LF_STYLE_STRONG, name, strlen(name));
    const float width = fminf(text, NAME_WIDTH) + LF_MARGIN;
    const lf_point_t top = lf_overlay_project(overlay, top_of(puppet));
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

static void draw_name(lf_overlay_t *overlay, const candidate_t *candidate, lf_rect_t rect)
{
    lf_canvas_t *canvas = &overlay->canvas;
    const lf_scene_object_t *object = candidate->puppet->object;
    const lf_rgba_t ground = lf_faded(LF_INK_NIGHT, 0.5f);
    canvas->opacity = (NAME_METRES - candidate->rank) / FADE_METRES;
    lf_canvas_fill(canvas, rect, LF_ROW / 2, ground, ground);
    if (object->id == overlay->selected)
        lf_canvas_frame(canvas, rect, LF_ROW / 2, LF_INK_GOLD);
    lf_canvas_text(
        canvas, rect.x + rect.width / 2, rect.y + LF_ROW / 2,
        (lf_pen_t){LF_STYLE_STRONG, lf_sort_of(object).colour, LF_ALIGN_CENTRE, NAME_WIDTH},
        object->name);
    canvas->opacity = 1;
}

// Where two names would overlap, only the nearer is shown.
void lf_labels_draw(lf_overlay_t *overlay)
{
    candidates_t candidates = list_named(overlay);
    lf_label_t labels[LF_OVERLAY_MAX_LABELS];
    lf_rect_t taken[LF_OVERLAY_MAX_LABELS];
    size_t taken_count = 0;
    for (size_t i = 0; i < candidates.count; i++) {
        const candidate_t *candidate = &candidates.items[i];
        labels[i] = look_at(overlay, candidate->puppet);
        const lf_rect_t rect = rect_of(overlay, candidate->puppet);
        if (!labels[i].in_sight || meets_any(rect, taken, taken_count))
            continue;
        taken[taken_count++] = rect;
        draw_name(overlay, candidate, rect);
    }
    overlay->labels.count = 0;
    for (size_t i = 0; i < candidates.count; i++)
        LF_ARRAY_PUSH(&overlay->labels, labels[i]);
    LF_ARRAY_FREE(&candidates);
}
