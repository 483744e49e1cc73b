#include "render/render.h"

#include "model/snapshot.h"
#include "proto_values/handles.h"
#include "render/world/painter.h"

struct lf_render {
    lf_actor_t *actor;
    lf_render_config_t config;
    lf_scene_t scene;
    lf_game_model_t model;
    lf_character_roster_t roster;
    lf_arena_t scratch; // the model's
    lf_tables_t tables;
    lf_world_t *world; // the scene's landblocks, for the camera to collide with
    lf_camera_t camera;
    lf_painter_t painter;
    lf_icons_t icons;
    lf_sound_t sound;
    lf_overlay_context_t overlay_context;
    lf_overlay_t *overlay; // NULL if the painter could not be opened
    lf_lobby_t *lobby;     // likewise
    uint32_t keys;
    uint64_t drawn_ns;
};

static bool steers(const lf_render_t *self)
{
    return self->config.pilot.id && self->scene.client &&
           !lf_overlay_only_watches(&self->overlay_context);
}

static void on_loaded(lf_render_t *self, const Lf__Loaded *loaded)
{
    if (loaded->load->kind == LF__LOAD__KIND__ICON)
        lf_icons_on_loaded(&self->icons, loaded);
    else if (loaded->load->kind != LF__LOAD__KIND__MAP) // which its panel takes
        lf_store_on_loaded(&self->painter.store, loaded);
}

static void on_entering(lf_render_t *self, LF_UNUSED const Lf__Entering *entering)
{
    lf_world_destroy(self->world);
    self->overlay_context.world = self->world = lf_world_create();
}

static void on_landblock_held(lf_render_t *self, const Lf__LandblockHeld *held)
{
    lf_world_install(self->world, lf_handle_get(self->actor, held->handle, &lf_landblock_kind));
}

static void on_landblock_released(lf_render_t *self, const Lf__LandblockReleased *released)
{
    lf_world_remove(self->world, (uint16_t)released->landblock);
}

static void on_shown(lf_render_t *self, const Lf__Shown *shown)
{
    if (shown->pose->object == self->scene.player_id)
        lf_camera_cut(&self->camera);
}

// The pilot words this for the user, in a ChatLine.
static void ignore_unplaceable(LF_UNUSED lf_render_t *self,
                               LF_UNUSED const Lf__Unplaceable *message)
{
}

// The link has checked it.
static void on_snapshot(lf_render_t *self, const Lf__Snapshot *snapshot)
{
    lf_snapshot_read_model(&self->model, snapshot->model);
}

// The pilot has no key down when the controls change hands.
static void on_controls(lf_render_t *self, const Lf__Controls *controls)
{
    if (controls->holder == self->overlay_context.holder)
        return;
    self->keys = 0;
    lf_overlay_hold_keys(self->overlay, 0);
}

LF_HANDLERS(dispatch, lf_render_t, {
    LF_ON_CLIENT(loaded, on_loaded);
    LF_ON_CLIENT(entering, on_entering);
    LF_ON_CLIENT(landblock_held, on_landblock_held);
    LF_ON_CLIENT(landblock_released, on_landblock_released);
    LF_ON_CLIENT(shown, on_shown);
    LF_ON_CLIENT(snapshot, on_snapshot);
    LF_ON_CLIENT(controls, on_controls);
    LF_ON_CLIENT(unplaceable, ignore_unplaceable);
})

static void on_notice(void *context, const lf_msg_t *message)
{
    lf_render_t *self = context;
    lf_sound_on_notice(&self->sound, message);
    lf_overlay_notice(self->overlay, message);
    lf_render_objects_on_notice(&self->painter.objects, message);
}

// Its own handlers come first, so that the camera's world lets go of a landblock before the scene
// does.
static bool receive(void *state, const lf_message_t *message)
{
    lf_render_t *self = state;
    if (lf_tables_take(&self->tables, message) || lf_sound_take(&self->sound, message))
        return true;
    bool handled = dispatch(self, message);
    handled |= lf_scene_receive(&self->scene, message);
    if (lf_as_pose(message))
        return handled; // There are too many to read the clock for each.
    lf_sound_watch_scene(&self->sound);
    handled |= lf_game_model_receive(&self->model, message, lf_actor_now(self->actor));
    handled |= lf_character_roster_receive(&self->roster, message);
    lf_lobby_receive(self->lobby, message);
    return lf_overlay_receive(self->overlay, message) || handled;
}

static void stop(void *state)
{
    lf_render_t *self = state;
    lf_world_destroy(self->world);
    lf_scene_clear(&self->scene);
    lf_game_model_clear(&self->model);
    lf_character_roster_clear(&self->roster);
    lf_arena_free(&self->scratch);
    if (self->lobby)
        lf_lobby_close(self->lobby);
    if (self->overlay)
        lf_overlay_close(self->overlay);
    lf_icons_close(&self->icons);
    lf_painter_close(&self->painter);
    lf_sound_close(&self->sound);
    free(self);
}

lf_status_t lf_render_install(lf_actor_t *actor, const lf_render_config_t *config,
                              lf_render_t **render_out, lf_error_t *error)
{
    static const lf_behaviour_t behaviour = {.receive = receive, .stop = stop};
    lf_render_t *self = lf_alloc(sizeof *self);
    *self = (lf_render_t){
        .actor = actor,
        .config = *config,
        .scene = {.actor = actor,
                  .listener = lf_render_objects_on_change,
                  .context = &self->painter.objects},
        .model = {.scene = &self->scene,
                  .scratch = &self->scratch,
                  .listener = on_notice,
                  .context = self},
        .tables = {.actor = actor, .streaming = config->streaming},
        .icons = {.actor = actor, .streaming = config->streaming},
        .world = lf_world_create(),
        .painter = {.source = config->source,
                    .store = {.actor = actor, .streaming = config->streaming},
                    .objects = {.scene = &self->scene}},
    };
    self->overlay_context = (lf_overlay_context_t){.actor = actor,
                                                   .pilot = config->pilot,
                                                   .attached_to = config->attached_to,
                                                   .model = &self->model,
                                                   .roster = &self->roster,
                                                   .tables = &self->tables,
                                                   .icons = &self->icons,
                                                   .scene = &self->scene,
                                                   .world = self->world,
                                                   .painter = &self->painter};
    lf_sound_open(&self->sound, &config->sound, &self->scene, &config->source->region,
                  config->streaming);
    self->painter.sounds = (lf_sound_hook_listener_t){lf_sound_hear_hook, &self->sound};
    lf_camera_reset(&self->camera);
    lf_actor_become(actor, &behaviour, self);
    *render_out = self;
    lf_status_t status = lf_painter_open(&self->painter, &config->settings, error);
    if (status != LF_OK)
        return status;
    lf_icons_open(&self->icons);
    for (lf_rule_table_t table = 0; table < LF_TABLE_COUNT; table++)
        lf_tables_want(&self->tables, table);
    status = lf_overlay_open(&self->overlay_context, &config->overlay, &self->overlay, error);
    return status == LF_OK ? lf_lobby_open(&self->overlay_context, &self->painter, &self->tables,
                                           &config->lobby, &self->lobby, error)
                           : status;
}

void lf_render_hold_keys(lf_render_t *render, uint32_t down)
{
    if (down == render->keys || !steers(render))
        return;
    render->keys = down;
    lf_overlay_hold_keys(render->overlay, down);
    lf_send_keys(render->actor, render->config.pilot, render->scene.client,
                 &(Lf__Keys){.down = down});
}

void lf_render_turn(lf_render_t *render, float degrees)
{
    if (steers(render))
        lf_send_turn(render->actor, render->config.pilot, render->scene.client,
                     &(Lf__Turn){.degrees = degrees});
}

void lf_render_set_volumes(lf_render_t *render, lf_volumes_t volumes)
{
    lf_sound_set_volumes(&render->sound, volumes);
}

lf_status_t lf_render_change_settings(lf_render_t *render, const lf_render_settings_t *settings,
                                      lf_error_t *error)
{
    return lf_painter_change_settings(&render->painter, settings, error);
}

lf_camera_t *lf_render_camera(lf_render_t *render)
{
    return &render->camera;
}

lf_overlay_t *lf_render_overlay(lf_render_t *render)
{
    return render->overlay;
}

static void aim(lf_render_t *self, lf_shot_t *shot)
{
    const lf_scene_object_t *player = lf_scene_player(&self->scene);
    if (self->config.fixed_eye.cell) {
        shot->eye = self->config.fixed_eye;
        shot->player_opacity = 1;
        return;
    }
    if (player && player->shown) {
        lf_pose_t pose = player->pose;
        pose.position = lf_shown_position(player, shot->now_ns);
        lf_camera_follow(&self->camera, self->world, &pose,
                         (float)lf_seconds(shot->now_ns - self->drawn_ns));
    }
    shot->eye = self->camera.eye;
    shot->player_opacity = self->camera.player_opacity;
}

uint32_t lf_render_draw(lf_render_t *render, int width, int height)
{
    const lf_render_config_t *config = &render->config;
    lf_shot_t shot = {.width = width,
                      .height = height,
                      .now_ns = lf_actor_now(render->actor),
                      .server_seconds =
                          config->fixed_hour
                              ? lf_daylight_seconds_at(&config->source->region, config->hour)
                              : lf_scene_server_seconds(&render->scene)};
    aim(render, &shot);
    lf_icons_begin_frame(&render->icons);
    render->drawn_ns = shot.now_ns;
    if (lf_lobby_is_shown(render->lobby))
        return lf_lobby_draw(render->lobby, width, height, config->overlay.zoom);
    lf_painter_draw(&render->painter, &shot);
    lf_sound_update(&render->sound, &shot.eye);
    return render->painter.gpu.draw_count + lf_overlay_draw(render->overlay);
}

bool lf_render_is_in_lobby(const lf_render_t *render)
{
    return lf_lobby_is_shown(render->lobby);
}

lf_render_counts_t lf_render_counts(const lf_render_t *render)
{
    return (lf_render_counts_t){render->painter.creatures_drawn,
                                render->painter.effects.particles_drawn};
}

bool lf_render_is_settled(const lf_render_t *render)
{
    return lf_store_is_settled(&render->painter.store) && !render->icons.loading;
}

lf_image_t lf_render_read_back(const lf_render_t *render, lf_arena_t *arena)
{
    return lf_gpu_read_back(&render->painter.gpu, arena);
}
