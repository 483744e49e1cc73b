#include "host-gfx/snapshots.h"

#include <time.h>
#include <unistd.h>

#include "host-common/own_files.h"
#include "render/panels/request.h"

// By the time, with a number if that second has one already. NULL if the user has no home.
static char *fresh_path(void)
{
    char stamp[32];
    const time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y-%m-%d_%H-%M-%S", localtime_r(&now, &(struct tm){0}));
    for (int number = 1;; number++) {
        char *name = number > 1 ? lf_format("screenshots/%s_%d.png", stamp, number)
                                : lf_format("screenshots/%s.png", stamp);
        char *path = lf_own_path(LF_HOME_DATA, name);
        free(name);
        if (!path || access(path, F_OK) != 0)
            return path;
        free(path);
    }
}

static lf_status_t save(void *data, lf_error_t *error)
{
    lf_snapshots_t *self = data;
    self->path = fresh_path();
    if (!self->path)
        return lf_fail(error, LF_NOT_FOUND, "neither HOME nor XDG_DATA_HOME is set");
    for (size_t i = 0; i < (size_t)self->image.width * self->image.height; i++)
        self->image.pixels[i].a = UINT8_MAX;
    lf_writer_t png = {0};
    lf_status_t status = lf_image_encode_png(&self->image, &png, error);
    if (status == LF_OK)
        status = lf_own_file_save(self->path, png.bytes, png.size, error);
    lf_writer_free(&png);
    return status;
}

static void collect(lf_snapshots_t *self, lf_render_t *render, bool wait)
{
    if (!lf_chore_collect(&self->chore, wait))
        return;
    lf_overlay_context_t *context = lf_overlay_context(lf_render_overlay(render));
    if (self->chore.status == LF_OK)
        lf_tell_user(context, LF__CHAT_LINE__KIND__OUTPUT, "Screenshot: %s", self->path);
    else
        lf_tell_user(context, LF__CHAT_LINE__KIND__FAILURE, "No screenshot: %s",
                     self->chore.error.text);
    free(self->path);
    lf_arena_free(&self->arena);
}

void lf_snapshots_update(lf_snapshots_t *snapshots, lf_render_t *render)
{
    collect(snapshots, render, false);
    if (!snapshots->is_wanted || snapshots->chore.is_busy)
        return;
    snapshots->is_wanted = false;
    snapshots->image = lf_render_read_back(render, &snapshots->arena);
    lf_chore_start(&snapshots->chore, save, snapshots);
}

void lf_snapshots_close(lf_snapshots_t *snapshots, lf_render_t *render)
{
    collect(snapshots, render, true);
}
