#include "host-gfx/start/chooser.h"

#include <math.h>

#include "base/alloc.h"
#include "base/path.h"
#include "base/text.h"
#include "render/lobby/card.h"

#define ROW_HEIGHT 24.0f

static void go_to(lf_chooser_t *chooser, const char *folder)
{
    lf_folders_list(&chooser->listing, folder);
    memcpy(chooser->typed, chooser->listing.path, sizeof chooser->typed);
}

void lf_chooser_open(lf_chooser_t *chooser, const char *folder)
{
    chooser->is_open = chooser->wants_path = true;
    go_to(chooser, folder);
}

void lf_chooser_shut(lf_chooser_t *chooser)
{
    lf_folders_clear(&chooser->listing);
    *chooser = (lf_chooser_t){0};
}

static void go_into(lf_chooser_t *chooser, const char *name)
{
    char *path = lf_format("%s/%s", chooser->listing.path, name);
    go_to(chooser, path);
    free(path);
}

static bool folder_row(const lf_listed_folder_t *folder)
{
    char *name = lf_text_valid(folder->name);
    const lf_ui_touch_t touch = lf_ui_row(name, ROW_HEIGHT, false);
    const lf_rect_t rect = touch.rect;
    const lf_rgba_t ink = folder->has_dats ? LF_INK_GREEN : name[0] == '.' ? LF_INK_FAINT : LF_INK;
    const lf_rgba_t cover = lf_faded(folder->has_dats ? LF_INK_GREEN : LF_INK_GOLD, 0.75f);
    const float y = rect.y + ROW_HEIGHT / 2;
    lf_ui_fill((lf_rect_t){rect.x + 6, y - 6, 7, 2}, 1, cover, cover);
    lf_ui_fill((lf_rect_t){rect.x + 6, y - 4, 15, 10}, 1, cover, lf_faded(cover, 0.7f));
    lf_ui_draw_text(rect.x + 28, y, (lf_pen_t){LF_STYLE_BODY, ink, .max_width = rect.width - 110},
                    name);
    if (folder->has_dats)
        lf_ui_draw_text(rect.x + rect.width - 6, y,
                        (lf_pen_t){LF_STYLE_SMALL, ink, .alignment = LF_ALIGN_RIGHT}, "DAT files");
    free(name);
    return touch.clicked;
}

static void show_folders(lf_chooser_t *chooser)
{
    const lf_folder_listing_t *listing = &chooser->listing;
    lf_ui_push_id((uint32_t)lf_path_hash(listing->path)); // Each folder has a scroll of its own.
    lf_ui_begin_region("folders", LF_UI_FILL, -72, true);
    const lf_ui_rows_t rows = lf_ui_begin_rows(listing->folders.count, ROW_HEIGHT);
    const char *opened = NULL;
    for (size_t i = rows.first; i < rows.end; i++) {
        if (chooser->wants_mark && i == rows.first)
            lf_ui_focus_next();
        if (folder_row(&listing->folders.items[i]))
            opened = listing->folders.items[i].name;
    }
    lf_ui_end_rows(&rows);
    if (listing->is_cut_short)
        lf_ui_text(LF_PEN(SMALL, LF_INK_FAINT), "There are more. Type the path of one.");
    lf_ui_end_region();
    lf_ui_pop_id();
    chooser->wants_mark = false;
    if (!opened)
        return;
    go_into(chooser, opened);
    chooser->wants_mark = lf_ui_shows_mark() && listing->finding.status != LF_OK;
    chooser->wants_path = lf_ui_shows_mark() && !(chooser->wants_mark && listing->folders.count);
}

// True if Enter has settled on what was already shown.
static bool show_path(lf_chooser_t *chooser)
{
    if (lf_ui_button("Up", 0, LF_UI_PLAIN))
        go_into(chooser, "..");
    lf_ui_beside();
    if (lf_ui_button("Home", 0, LF_UI_PLAIN))
        go_to(chooser, "~");
    lf_ui_beside();
    const lf_ui_edit_t edit = lf_ui_field(&(lf_ui_field_t){.label = "Folder",
                                                           .text = chooser->typed,
                                                           .capacity = sizeof chooser->typed,
                                                           .width = LF_UI_FILL,
                                                           .focus = chooser->wants_path});
    chooser->wants_path = edit == LF_UI_ENTERED;
    if (edit == LF_UI_CHANGED || edit == LF_UI_ENTERED)
        lf_folders_list(&chooser->listing, chooser->typed);
    return edit == LF_UI_ENTERED;
}

bool lf_chooser_draw(lf_chooser_t *chooser, char folder[PATH_MAX])
{
    lf_card_begin_dialog("chooser", "Where are the game's DAT files?", 600,
                         fminf(460, lf_ui_screen().y - 2 * LF_MARGIN));
    const bool entered = show_path(chooser);
    show_folders(chooser);

    const lf_dat_finding_t *finding = &chooser->listing.finding;
    const bool found = finding->status == LF_OK;
    lf_ui_begin_region("finding", LF_UI_FILL, 36, false);
    lf_ui_text(LF_PEN(BODY, found                             ? LF_INK_GREEN
                            : finding->status == LF_NOT_FOUND ? LF_INK_FAINT
                                                              : LF_INK_RED),
               finding->words.text);
    lf_ui_end_region();

    const bool cancels =
        lf_ui_button("Cancel", LF_CARD_BUTTON, LF_UI_PLAIN) || lf_ui_key_pressed(LF_UI_KEY_ESCAPE);
    lf_ui_beside();
    const bool searches = lf_ui_button("Look in the usual places", 0, LF_UI_PLAIN);
    lf_ui_beside_right(130);
    lf_ui_begin_enabled(found);
    const bool takes = lf_ui_button("Use this folder", 130, LF_UI_PRIMARY) || (found && entered);
    lf_ui_end_enabled();
    lf_ui_end_window();

    if (takes || searches)
        snprintf(folder, PATH_MAX, "%s", takes ? chooser->listing.path : "");
    if (takes || searches || cancels)
        lf_chooser_shut(chooser);
    return takes || searches;
}
