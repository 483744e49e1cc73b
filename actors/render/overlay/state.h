// The overlay as render and the overlay's own parts see it.
#pragma once

#include "collision/world.h"
#include "render/overlay/brush.h"
#include "render/overlay/overlay.h"
#include "render/world/painter.h"

enum {
    LF_OVERLAY_CLIENT = 1, // the only one that render is shown
    LF_OVERLAY_MAX_LABELS = 24,
    LF_OVERLAY_MAX_CHOICES = 64,
};

// A name over an object.
typedef struct lf_label {
    uint32_t object;
    bool in_sight;
    uint64_t looked_ns; // when that was found
} lf_label_t;

typedef struct lf_actor_rate {
    lf_actor_stats_t stats;
    double per_second;
} lf_actor_rate_t;

// What is known of the pipeline.
typedef struct lf_inspection {
    lf_address_t placement;
    bool asked; // and not yet answered
    uint64_t asked_ns;
    const Lf__Workings *workings; // the last answer, or NULL
    lf_arena_t arena;             // holds it

    LF_ARRAY(lf_actor_rate_t) rates;
    uint64_t measured_ns;
    uint32_t frames; // since then
    double frames_per_second;
} lf_inspection_t;

// Fill in the first six, and leave the rest zero.
struct lf_overlay {
    lf_actor_t *actor;
    lf_address_t pilot; // nobody, if input is to move only the camera
    lf_overlay_config_t config;
    const lf_scene_t *scene;
    const lf_world_t *world;     // its landblocks
    const lf_painter_t *painter; // which has drawn this frame

    lf_canvas_t canvas;
    lf_brush_t brush;
    uint64_t now_ns; // of this frame
    uint32_t layers;
    lf_point_t mouse;

    lf_talk_t talk;
    Lf__Vitals vitals;
    bool charging;
    uint64_t charge_start_ns;

    LF_ARRAY(lf_label_t) labels;
    uint32_t selected;
    bool examining;

    LF_ARRAY(char *) choices;
    size_t choice;
    enum {
        LF_LINK_CONNECTING,
        LF_LINK_IN_WORLD,
        LF_LINK_LOST,
        LF_LINK_LOGGED_OFF,
    } link;
    float veil;    // how much of the world it hides
    bool arriving; // the view has not been whole since the player was put at `arrival`
    lf_position_t arrival;

    lf_inspection_t inspection;
};

// overlay.c, for render. It needs closing even after a failure.
lf_status_t lf_overlay_open(lf_overlay_t *overlay, lf_error_t *error);
void lf_overlay_close(lf_overlay_t *overlay);
void lf_overlay_receive(lf_overlay_t *overlay, const lf_message_t *message);
void lf_overlay_hold_keys(lf_overlay_t *overlay, uint32_t down);
uint32_t lf_overlay_draw(lf_overlay_t *overlay); // gives its draw calls

// chat_box.c
lf_rect_t lf_chat_box_rect(const lf_canvas_t *canvas);
void lf_chat_box_draw(lf_canvas_t *canvas, lf_talk_t *talk, uint64_t now_ns);

// labels.c

// What sort of thing an object is.
typedef struct lf_sort {
    const char *name;
    lf_rgba_t colour;
    bool notable; // it has a name over it, and shows on the radar
} lf_sort_t;
lf_sort_t lf_sort_of(const lf_scene_object_t *object);

// Where a point, in metres from the eye and in front of it, is on the canvas.
lf_point_t lf_overlay_project(const lf_overlay_t *overlay, lf_vec3_t point);

void lf_labels_draw(lf_overlay_t *overlay);

// The object under the mouse that no wall hides, or 0.
uint32_t lf_labels_pick(const lf_overlay_t *overlay);

// gauges.c and radar.c
void lf_gauges_draw(lf_overlay_t *overlay, const lf_scene_object_t *player);
void lf_radar_draw(lf_overlay_t *overlay, const lf_scene_object_t *player);

// screens.c
void lf_screens_draw_veil(lf_overlay_t *overlay, float elapsed_seconds);
void lf_screens_draw_help(lf_overlay_t *overlay);
bool lf_screens_point_at_choice(lf_overlay_t *overlay); // false if the mouse is on none

// workings.c and wires.c
void lf_workings_hear(lf_overlay_t *overlay, const lf_message_t *message);
void lf_workings_draw(lf_overlay_t *overlay);
void lf_wires_draw(lf_overlay_t *overlay, const lf_scene_object_t *player);

#define LF_WIRE_CELL LF_INK_GOLD
#define LF_WIRE_DOORWAY LF_INK_VIOLET
#define LF_WIRE_SOLID ((lf_rgba_t){90, 220, 255, 255})
#define LF_WIRE_BODY LF_INK_GREEN
#define LF_WIRE_SERVER ((lf_rgba_t){255, 110, 90, 255})
