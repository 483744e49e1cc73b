// Render: a viewer that draws its scene and its game model. It runs on the thread that owns the
// window, whose OpenGL 3.3 context must be current from lf_render_install() until the system is
// destroyed. It moves no object: the player's keys go to the pilot as messages.
//
// The host makes the calls below between runs of the system.
#pragma once

#include "art/art.h"
#include "render/camera.h"
#include "render/lobby/lobby.h"
#include "render/overlay/overlay.h"
#include "render/settings.h"
#include "render/sound/sound.h"

typedef struct lf_render lf_render_t;

typedef struct lf_render_config {
    const lf_art_source_t *source; // must outlast the system
    lf_address_t streaming;        // an actor that makes art from that source
    lf_address_t pilot;            // nobody, if input is to move only the camera
    const char *attached_to;       // see lf_overlay_context_t; `pilot` is then the link
    lf_render_settings_t settings;
    lf_overlay_config_t overlay;
    lf_lobby_config_t lobby;
    lf_sound_config_t sound;

    lf_position_t fixed_eye; // looks along its +y; with cell 0, the chase camera is used
    bool fixed_hour;         // else the time of day is the server's
    double hour;
} lf_render_config_t;

// `*render_out` lasts until the system is destroyed, which it must be even after a failure.
lf_status_t lf_render_install(lf_actor_t *actor, const lf_render_config_t *config,
                              lf_render_t **render_out, lf_error_t *error);

// All the LF__KEYS__KEY__* that are down.
void lf_render_hold_keys(lf_render_t *render, uint32_t down);

// Turns the player's body clockwise.
void lf_render_turn(lf_render_t *render, float degrees);

// What is playing follows at once. It costs nothing if they are as they were.
void lf_render_set_volumes(lf_render_t *render, lf_volumes_t volumes);

// The terrain is copied to the GPU afresh. `shelf_pages` and `uploads` stay as they are.
lf_status_t lf_render_change_settings(lf_render_t *render, const lf_render_settings_t *settings,
                                      lf_error_t *error);

lf_camera_t *lf_render_camera(lf_render_t *render);
lf_overlay_t *lf_render_overlay(lf_render_t *render);

// Draws a frame into the window's back buffer, and gives the number of draw calls.
uint32_t lf_render_draw(lf_render_t *render, int width, int height);

// Whether it shows the lobby in place of the world.
bool lf_render_is_in_lobby(const lf_render_t *render);

// Of the last frame. A creature in a doorway counts for each side.
typedef struct lf_render_counts {
    uint32_t creatures, particles;
} lf_render_counts_t;

lf_render_counts_t lf_render_counts(const lf_render_t *render);

// Whether the last frame had all the art that it wanted.
bool lf_render_is_settled(const lf_render_t *render);

// The last frame, before the window's buffers are swapped.
lf_image_t lf_render_read_back(const lf_render_t *render, lf_arena_t *arena);
