#include "host-gfx/layout.h"

#include <sys/stat.h>

#include "base/file.h"
#include "host-common/own_files.h"

lf_status_t lf_layout_load(const char *path, json_t **layout, lf_error_t *error)
{
    struct stat facts;
    if (stat(path, &facts) != 0)
        return lf_fail(error, LF_NOT_FOUND, "there is no %s", path);
    if (!S_ISREG(facts.st_mode)) // Reading a pipe could wait for ever.
        return lf_fail(error, LF_UNSUPPORTED, "%s is not an ordinary file", path);
    char *text;
    const lf_status_t status = lf_file_read_text(path, LF_LAYOUT_MAX_BYTES, &text, error);
    if (status != LF_OK)
        return status;
    json_t *read = json_loads(text, 0, NULL);
    free(text);
    const double version = json_number_value(json_object_get(read, "version"));
    if (version == LF_LAYOUT_VERSION && json_is_object(json_object_get(read, "panels"))) {
        *layout = read;
        return LF_OK;
    }
    json_decref(read);
    return version > LF_LAYOUT_VERSION
               ? lf_fail(error, LF_UNSUPPORTED, "%s is of a later release", path)
               : lf_fail(error, LF_CORRUPT, "%s is damaged", path);
}

static bool read_pair(const json_t *entry, const char *key, float least, float most,
                      lf_point_t *pair)
{
    float values[2];
    if (!lf_json_read_floats(json_object_get(entry, key), values, 2) ||
        !(fminf(values[0], values[1]) >= least && fmaxf(values[0], values[1]) <= most))
        return false;
    *pair = (lf_point_t){values[0], values[1]};
    return true;
}

void lf_layout_apply(const json_t *layout, lf_panels_t *panels)
{
    LF_ARRAY_EACH (lf_panel_slot_t, slot, &panels->slots) {
        const lf_panel_t *panel = slot->panel;
        const json_t *entry = json_object_get(json_object_get(layout, "panels"), panel->name);
        lf_point_t anchor, offset, size;
        if (!panel->is_due)
            slot->open = json_is_true(json_object_get(entry, "open"));
        if (!(panel->flags & LF_UI_PINNED) && read_pair(entry, "anchor", 0, 1, &anchor) &&
            read_pair(entry, "offset", -LF_LAYOUT_MAX_POINTS, LF_LAYOUT_MAX_POINTS, &offset)) {
            slot->place.anchor = anchor;
            slot->place.offset = offset;
        }
        if (panel->flags & LF_UI_RESIZABLE &&
            read_pair(entry, "size", 1, LF_LAYOUT_MAX_POINTS, &size)) {
            slot->place.width = fmaxf(size.x, panel->least.x);
            slot->place.height = fmaxf(size.y, panel->least.y);
        }
    }
}

static void put_pair(json_t *entry, const char *key, float x, float y)
{
    json_object_set_new(entry, key, lf_json_floats((const float[]){x, y}, 2));
}

static json_t *entry_of(const lf_panel_slot_t *slot)
{
    const lf_ui_place_t *place = &slot->place, *own = &slot->panel->place;
    json_t *entry = json_object();
    if (slot->open && !slot->panel->is_due)
        json_object_set_new(entry, "open", json_true());
    if (place->anchor.x != own->anchor.x || place->anchor.y != own->anchor.y ||
        place->offset.x != own->offset.x || place->offset.y != own->offset.y) {
        put_pair(entry, "anchor", place->anchor.x, place->anchor.y);
        put_pair(entry, "offset", place->offset.x, place->offset.y);
    }
    if (place->width != own->width || place->height != own->height)
        put_pair(entry, "size", place->width, place->height);
    return entry;
}

json_t *lf_layout_of(const lf_panels_t *panels, const json_t *earlier)
{
    json_t *entries = earlier ? json_deep_copy(json_object_get(earlier, "panels")) : json_object();
    LF_ARRAY_EACH (const lf_panel_slot_t, slot, &panels->slots) {
        json_t *entry = entry_of(slot);
        if (json_object_size(entry))
            json_object_set(entries, slot->panel->name, entry);
        else
            json_object_del(entries, slot->panel->name);
        json_decref(entry);
    }
    return json_pack("{s:i,s:o}", "version", LF_LAYOUT_VERSION, "panels", entries);
}

lf_status_t lf_layout_save(const char *path, const json_t *layout, lf_error_t *error)
{
    char *json = json_dumps(layout, JSON_INDENT(2) | JSON_REAL_PRECISION(LF_JSON_READABLE_DIGITS));
    char *text = lf_format("%s\n", json);
    const lf_status_t status = lf_own_file_save(path, text, strlen(text), error);
    free(text);
    free(json);
    return status;
}
