// What every part of the overlay reads, and the canvas that they all draw on.
#pragma once

#include "collision/world.h"
#include "model/character_roster.h"
#include "model/model.h"
#include "proto_values/tables.h"
#include "render/icons.h"
#include "render/overlay/canvas.h"
#include "render/overlay/chat_log.h"
#include "render/world/painter.h"

enum {
    LF_OVERLAY_CLIENT = 1, // the only one that render is shown
};

typedef enum lf_overlay_layer {
    LF_LAYER_GAUGES = 1, // with the radar and the panels
    LF_LAYER_NAMES = 2,
    LF_LAYER_DEBUG_STATS = 4,
} lf_overlay_layer_t;

typedef struct lf_overlay_context {
    // Render fills these in.
    lf_actor_t *actor;
    lf_address_t pilot;      // nobody, if input is to move only the camera
    const char *attached_to; // the client's name, if it runs in another process; else NULL
    const lf_scene_t *scene;
    const lf_game_model_t *model;
    const lf_character_roster_t *roster;
    const lf_tables_t *tables;
    lf_icons_t *icons;
    const lf_world_t *world;     // the scene's landblocks
    const lf_painter_t *painter; // which has drawn this frame

    // The overlay keeps these.
    lf_canvas_t canvas;
    uint64_t now_ns; // of this frame
    uint32_t layers; // those shown
    lf_point_t mouse;
    uint32_t selected;           // an object, or 0
    Lf__Controls__Holder holder; // of an attached client's controls
    lf_chat_log_t chat;
    struct lf_panels *panels;
} lf_overlay_context_t;

static inline bool lf_overlay_only_watches(const lf_overlay_context_t *context)
{
    return context->attached_to && context->holder != LF__CONTROLS__HOLDER__THIS_WINDOW;
}

// Where a point, in metres from the eye and in front of it, is on the canvas.
lf_point_t lf_overlay_project(const lf_overlay_context_t *context, lf_vec3_t point);
