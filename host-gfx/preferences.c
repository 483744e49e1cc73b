#include "host-gfx/preferences.h"

#include "base/log.h"
#include "host-common/own_files.h"
#include "host-gfx/layout.h"
#include "host-gfx/options.h"
#include "host-gfx/settings_edit.h"
#include "render/panels/request.h"

static lf_panel_context_t *context_of(const lf_preferences_t *self)
{
    return lf_overlay_context(lf_render_overlay(self->render));
}

static void complain(const lf_preferences_t *self, const char *what, const lf_error_t *error)
{
    lf_tell_user(context_of(self), LF__CHAT_LINE__KIND__FAILURE, "%s: %s", what, error->text);
    lf_log_warning("%s: %s", what, error->text);
}

// ---- Taking effect

static void apply(lf_preferences_t *self, bool is_dragging)
{
    const lf_settings_t *settings = self->settings;
    lf_overlay_t *overlay = lf_render_overlay(self->render);
    if (settings->names != self->applied.names)
        lf_overlay_toggle(overlay, LF_LAYER_NAMES);
    if (settings->full_screen != self->applied.full_screen)
        lf_gfx_window_toggle_full_screen(self->window);
    self->applied.names = settings->names;
    self->applied.full_screen = settings->full_screen;
    if (is_dragging) // A slider must not change its own size under the mouse.
        return;
    lf_overlay_set_zoom(overlay, (float)settings->overlay_scale);
    if (settings->quality == self->applied.quality && settings->radius == self->applied.radius)
        return;
    self->applied.quality = settings->quality;
    self->applied.radius = settings->radius;
    const lf_render_settings_t picture = lf_gfx_render_settings(settings, self->window->software);
    lf_error_t error;
    if (lf_render_change_settings(self->render, &picture, &error) != LF_OK)
        complain(self, "The picture cannot be changed", &error);
}

void lf_preferences_flip(lf_preferences_t *preferences, bool *setting)
{
    *setting = !*setting;
    const ptrdiff_t offset = (char *)setting - (char *)preferences->settings;
    *(bool *)((char *)&preferences->stored + offset) = *setting;
    *(bool *)((char *)&preferences->offered + offset) = *setting;
}

// ---- Saving the settings

typedef struct saving {
    const char *path;
    lf_settings_t before, after;
} saving_t;

static lf_status_t save_settings(void *data, lf_error_t *error)
{
    saving_t *saving = data;
    const lf_status_t status =
        saving->path ? lf_settings_save(saving->path, &saving->before, &saving->after, error)
                     : lf_fail(error, LF_NOT_FOUND, "neither HOME nor XDG_CONFIG_HOME is set");
    free(saving);
    return status;
}

// What could not be saved goes again with the next change.
static void collect_settings(lf_preferences_t *self, bool wait)
{
    if (!lf_chore_collect(&self->settings_chore, wait))
        return;
    if (self->settings_chore.status == LF_OK)
        self->stored = self->offered;
    else
        complain(self, "The change is not saved", &self->settings_chore.error);
}

static void offer_settings(lf_preferences_t *self)
{
    if (self->settings_chore.is_busy || lf_settings_equal(self->settings, &self->offered))
        return;
    self->offered = *self->settings;
    saving_t *saving = lf_alloc(sizeof *saving);
    *saving = (saving_t){self->settings_file, self->stored, self->offered};
    lf_chore_start(&self->settings_chore, save_settings, saving);
}

// ---- The layout

static void load_layout(lf_preferences_t *self)
{
    lf_panels_t *panels = context_of(self)->panels;
    json_t *read = NULL;
    lf_error_t error;
    const lf_status_t status = lf_layout_load(self->layout_file, &read, &error);
    if (status == LF_OK)
        lf_layout_apply(read, panels);
    else if (status != LF_NOT_FOUND)
        complain(self, "The panels are in their usual places", &error);
    if (status != LF_UNSUPPORTED)
        self->layout = lf_layout_of(panels, read);
    json_decref(read);
}

static lf_status_t save_layout(void *data, lf_error_t *error)
{
    const lf_preferences_t *self = data;
    return lf_layout_save(self->layout_file, self->layout, error);
}

static void collect_layout(lf_preferences_t *self, bool wait)
{
    if (!lf_chore_collect(&self->layout_chore, wait))
        return;
    const bool failed = self->layout_chore.status != LF_OK;
    if (failed && !self->layout_has_failed)
        complain(self, "The panels will not be remembered", &self->layout_chore.error);
    self->layout_has_failed = failed;
}

// Most frames need no more than this to see that nothing has changed.
static uint64_t fingerprint(const lf_panels_t *panels)
{
    uint64_t hash = 0;
    LF_ARRAY_EACH (const lf_panel_slot_t, slot, &panels->slots) {
        uint32_t words[sizeof slot->place / sizeof(uint32_t) + 1] = {slot->open};
        memcpy(words + 1, &slot->place, sizeof slot->place);
        for (size_t i = 0; i < LF_COUNT(words); i++)
            hash = (hash ^ words[i]) * UINT64_C(0x100000001B3);
    }
    return hash;
}

static void offer_layout(lf_preferences_t *self)
{
    const lf_panels_t *panels = context_of(self)->panels;
    if (!self->layout || self->layout_chore.is_busy || fingerprint(panels) == self->layout_print)
        return;
    self->layout_print = fingerprint(panels);
    json_t *layout = lf_layout_of(panels, self->layout);
    const bool has_changed = !json_equal(layout, self->layout);
    json_decref(self->layout);
    self->layout = layout;
    if (has_changed)
        lf_chore_start(&self->layout_chore, save_layout, self);
}

// ---- Both

void lf_preferences_open(lf_preferences_t *preferences)
{
    lf_settings_t *settings = preferences->settings;
    settings->full_screen = SDL_GetWindowFlags(preferences->window->window) & SDL_WINDOW_FULLSCREEN;
    preferences->applied = preferences->stored = preferences->offered = *settings;
    preferences->settings_file = preferences->settings_path
                                     ? lf_strdup(preferences->settings_path)
                                     : lf_own_path(LF_HOME_CONFIG, "settings.ini");
    if (preferences->keeps_layout)
        preferences->layout_file = lf_own_path(LF_HOME_STATE, "layout.json");
    if (preferences->layout_file)
        load_layout(preferences);
}

void lf_preferences_update(lf_preferences_t *preferences, bool is_dragging)
{
    apply(preferences, is_dragging);
    collect_settings(preferences, false);
    collect_layout(preferences, false);
    if (is_dragging)
        return;
    offer_settings(preferences);
    offer_layout(preferences);
}

void lf_preferences_close(lf_preferences_t *preferences)
{
    collect_settings(preferences, true);
    collect_layout(preferences, true);
    offer_settings(preferences);
    offer_layout(preferences);
    collect_settings(preferences, true);
    collect_layout(preferences, true);
    json_decref(preferences->layout);
    free(preferences->settings_file);
    free(preferences->layout_file);
}
