#include "render/lobby/lobby.h"

#include <inttypes.h>
#include <strings.h>

#include "base/text.h"
#include "render/lobby/card.h"
#include "render/lobby/creator.h"
#include "render/panels/attached.h"
#include "render/panels/request.h"

#define LIST_WIDTH 500.0f
#define LIST_HEIGHT 380.0f
#define SIDE_WIDTH 132.0f

// What the server has been asked for. Success shows in the roster, and failure as a ChatLine.
typedef enum request {
    NONE,
    ENTER,
    CREATE,
    DELETE,
    RESTORE,
} request_t;

struct lf_lobby {
    lf_overlay_context_t *context;
    lf_tables_t *tables;
    lf_lobby_config_t config;
    lf_lobby_news_t own_news;
    lf_backdrop_t backdrop;
    lf_stage_t stage;
    lf_creator_t creator;

    bool is_in_world, is_creating, wants_to_create, asks_to_delete;
    bool has_listed, wants_mark;
    uint32_t current; // a character
    request_t request;
    lf_error_t failure;
    uint64_t drawn_ns;
};

lf_status_t lf_lobby_open(lf_overlay_context_t *context, lf_painter_t *painter, lf_tables_t *tables,
                          const lf_lobby_config_t *config, lf_lobby_t **lobby_out,
                          lf_error_t *error)
{
    lf_lobby_t *lobby = *lobby_out = lf_alloc(sizeof *lobby);
    lobby->context = context;
    lobby->tables = tables;
    lobby->config = *config;
    if (!config->news)
        lobby->config.news = &lobby->own_news;
    lobby->stage.painter = painter;
    lobby->creator.stage = &lobby->stage;
    lobby->creator.icons = context->icons;
    if (config->suggested_name)
        snprintf(lobby->creator.name, sizeof lobby->creator.name, "%s", config->suggested_name);
    return lf_backdrop_open(&lobby->backdrop, error);
}

void lf_lobby_close(lf_lobby_t *lobby)
{
    lf_stage_clear(&lobby->stage);
    lf_backdrop_close(&lobby->backdrop);
    free(lobby);
}

bool lf_lobby_is_shown(const lf_lobby_t *lobby)
{
    return lobby->context->roster->is_open || (lobby->config.place && !lobby->is_in_world);
}

// ---- Messages

static const lf_listed_character_t *current(const lf_lobby_t *lobby)
{
    LF_ARRAY_EACH (const lf_listed_character_t, entry, &lobby->context->roster->characters) {
        if (entry->id == lobby->current)
            return entry;
    }
    return NULL;
}

// A server marks its staff with a plus. 0 if no living character has the name.
static uint32_t find_living(const lf_lobby_t *lobby, const char *name)
{
    LF_ARRAY_EACH (const lf_listed_character_t, entry, &lobby->context->roster->characters) {
        if (!entry->is_deleted &&
            (!name || strcasecmp(entry->name + (entry->name[0] == '+'), name) == 0))
            return entry->id;
    }
    return 0;
}

static void leave_creator(lf_lobby_t *lobby)
{
    lobby->is_creating = false;
    lobby->wants_mark = true;
    lobby->failure.text[0] = '\0';
    lf_stage_clear(&lobby->stage);
}

static void on_roster(lf_lobby_t *lobby)
{
    const lf_character_roster_t *roster = lobby->context->roster;
    lobby->config.news->was_let_in = true;
    if (!roster->is_open)
        return;
    if (!lobby->has_listed) {
        lobby->has_listed = lobby->wants_mark = true;
        lobby->wants_to_create |=
            !roster->characters.count && lf_may_request(lobby->context, "create_character");
        lobby->failure.text[0] = '\0';
    }
    const uint32_t created = lobby->request == CREATE ? find_living(lobby, lobby->creator.name) : 0;
    if (created) {
        lobby->current = created;
        lobby->creator = (lf_creator_t){.stage = &lobby->stage, .icons = lobby->creator.icons};
        leave_creator(lobby);
    }
    const lf_listed_character_t *entry = current(lobby);
    if (created || (lobby->request == DELETE && (!entry || entry->is_deleted)) ||
        (lobby->request == RESTORE && entry && !entry->is_deleted)) {
        lobby->request = NONE;
        lobby->wants_mark = true;
    }
    if (!entry)
        lobby->current = find_living(lobby, NULL);
}

static void fail(lf_lobby_t *lobby, const char *reason)
{
    lobby->failure = lf_card_sentence(reason);
    lobby->request = NONE;
    lobby->creator.wants_name = true;
}

void lf_lobby_receive(lf_lobby_t *lobby, const lf_message_t *message)
{
    const Lf__ChatLine *line = lf_as_chat_line(message);
    const Lf__Entering *entering = lf_as_entering(message);
    const Lf__Disconnected *disconnected = lf_as_disconnected(message);
    if (lf_as_roster(message)) {
        on_roster(lobby);
    } else if (entering) {
        leave_creator(lobby);
        lobby->current = entering->player;
        lobby->is_in_world = true;
    } else if (disconnected) {
        lobby->is_in_world &= disconnected->cause == LF__DISCONNECTED__CAUSE__LOGGED_OFF;
        lobby->failure = lf_card_sentence(disconnected->reason);
    } else if (line && line->kind == LF__CHAT_LINE__KIND__FAILURE &&
               (lobby->request || !lobby->context->roster->is_open)) {
        fail(lobby, line->text);
    }
    if (entering || disconnected) {
        lobby->request = NONE;
        lobby->has_listed = lobby->asks_to_delete = false;
    }
}

// ---- Requests

static void ask(lf_lobby_t *lobby, request_t request, const char *verb)
{
    lobby->failure.text[0] = '\0';
    if (LF_REQUEST_QUIETLY(lobby->context, verb, LF_ARGUMENT_TEXT(current(lobby)->name)))
        lobby->request = request;
}

static void create(lf_lobby_t *lobby)
{
    char *name = lobby->creator.name;
    const char *trimmed = lf_text_trim(name);
    memmove(name, trimmed, strlen(trimmed) + 1);
    lf_error_t error;
    if (lf_creation_check_name(name, &error) != LF_OK || find_living(lobby, name)) {
        fail(lobby, find_living(lobby, name) ? "you have a character of that name" : error.text);
        return;
    }
    char *choices = lf_creation_draft_choices(&lobby->creator.draft);
    lobby->failure.text[0] = '\0';
    if (LF_REQUEST_QUIETLY(lobby->context, "create_character", LF_ARGUMENT_TEXT(name),
                           LF_ARGUMENT_TEXT(choices)))
        lobby->request = CREATE;
    free(choices);
}

static void open_creator_if_wanted(lf_lobby_t *lobby, uint64_t now_ns)
{
    const bool has_skills = lf_tables_want(lobby->tables, LF_TABLE_SKILLS);
    if (!lf_tables_want(lobby->tables, LF_TABLE_CHARGEN) || !has_skills || !lobby->wants_to_create)
        return;
    lobby->wants_to_create = false;
    lobby->is_creating = lf_creator_open(&lobby->creator, lobby->tables, now_ns);
    lobby->failure = lf_card_sentence(
        lobby->is_creating ? "" : "the DAT files offer no choices for a new character");
}

// ---- The screens

static void show_leave_button(lf_lobby_t *lobby, const char *label, float width)
{
    const bool goes_back = lobby->config.has_start_screen;
    if (lf_ui_button(goes_back ? label : "Quit", width, LF_UI_PLAIN) ||
        (goes_back && !lobby->asks_to_delete && lf_ui_key_pressed(LF_UI_KEY_ESCAPE)))
        lobby->config.news->wants_to_leave = true;
}

static void show_wait(lf_lobby_t *lobby, double seconds)
{
    const bool is_leaving = lobby->config.news->wants_to_leave;
    lf_card_begin_screen("connecting");
    const lf_rect_t inside = lf_card_under_title(lobby->config.place ? lobby->config.place : "",
                                                 LIST_WIDTH, lobby->failure.text[0] ? 170 : 100);
    lf_card_begin_part("state", (lf_rect_t){inside.x, inside.y, inside.width, inside.height - 28},
                       false);
    lf_card_busy(seconds, is_leaving ? "Leaving" : "Logging in");
    if (lobby->failure.text[0])
        lf_ui_text(LF_PEN(BODY, LF_INK_RED), lobby->failure.text);
    lf_ui_end_region();
    lf_ui_move_to((lf_point_t){inside.x + inside.width - LF_CARD_BUTTON,
                               inside.y + inside.height - LF_UI_CONTROL_HEIGHT});
    if (!is_leaving)
        show_leave_button(lobby, "Cancel", LF_CARD_BUTTON);
    lf_ui_space(0, 0);
    lf_ui_end_window();
}

// True if the user has opened the current one.
static bool show_characters(lf_lobby_t *lobby)
{
    const lf_character_roster_t *roster = lobby->context->roster;
    bool opened = false;
    LF_ARRAY_EACH (const lf_listed_character_t, entry, &roster->characters) {
        const bool is_current = entry->id == lobby->current;
        if (is_current && lobby->wants_mark)
            lf_ui_focus_next();
        lf_ui_push_id(entry->id);
        const lf_card_entry_t done = lf_card_entry(
            entry->name, entry->is_deleted ? "Deleted; it can still be restored" : NULL,
            entry->is_deleted ? LF_INK_FAINT : LF_INK, is_current);
        lf_ui_pop_id();
        lobby->current = done.chosen && !lobby->wants_mark ? entry->id : lobby->current;
        opened |= done.opened;
    }
    lobby->wants_mark = false;
    if (!roster->characters.count)
        lf_ui_text(LF_PEN(BODY, LF_INK_FAINT),
                   roster->slots ? " No characters yet." : " A recording keeps no names.");
    return opened;
}

static bool side_button(const char *label, lf_ui_look_t look, bool enabled)
{
    lf_ui_begin_enabled(enabled);
    const bool clicked = lf_ui_button(label, LF_UI_FILL, look);
    lf_ui_end_enabled();
    return clicked;
}

static void show_actions(lf_lobby_t *lobby, bool opened)
{
    const lf_character_roster_t *roster = lobby->context->roster;
    const lf_listed_character_t *entry = current(lobby);
    const bool lives = entry && !entry->is_deleted;
    const bool has_room = roster->characters.count < roster->slots;
    if (side_button("Play", LF_UI_PRIMARY, lives) || (lives && opened))
        ask(lobby, ENTER, "enter");
    lf_ui_space(0, 6);
    lobby->wants_to_create |=
        side_button("New character", entry ? LF_UI_PLAIN : LF_UI_PRIMARY, has_room) ||
        (!entry && has_room && opened);
    if (entry && !lives) {
        if (side_button("Restore", LF_UI_PLAIN, true))
            ask(lobby, RESTORE, "restore_character");
    } else {
        lobby->asks_to_delete |= side_button("Delete", LF_UI_PLAIN, lives);
    }
    lf_ui_space(0, 2);
    lf_ui_print(lf_pen_centred(LF_STYLE_SMALL, LF_INK_FAINT), "%zu of %" PRIu32 " slots used",
                roster->characters.count, roster->slots);
}

static void show_deletion(lf_lobby_t *lobby, bool is_new)
{
    lf_card_begin_dialog("delete", "Delete a character", 380, 0);
    lf_ui_print(LF_PEN(BODY, LF_INK), "Delete %s, with all that it owns?", current(lobby)->name);
    lf_ui_text(LF_PEN(BODY, LF_INK_FAINT),
               "Most servers let you restore it for an hour. After that it is gone for good.");
    const lf_card_answer_t answer = lf_card_end_keep_dialog("Delete", is_new);
    if (answer == LF_CARD_DESTROY)
        ask(lobby, DELETE, "delete_character");
    lobby->asks_to_delete = is_new || answer == LF_CARD_UNANSWERED;
    lobby->wants_mark = !is_new && answer == LF_CARD_KEEP;
}

static void show_list(lf_lobby_t *lobby, double seconds)
{
    static const char *const doings[] = {[ENTER] = "Entering the world",
                                         [CREATE] = "Creating the character",
                                         [DELETE] = "Deleting the character",
                                         [RESTORE] = "Restoring the character"};
    const bool was_asking = lobby->asks_to_delete;
    const bool may_act = lf_may_request(lobby->context, "enter") && !lobby->request;
    lf_card_begin_screen("characters");
    const lf_rect_t inside = lf_card_under_title(
        lobby->config.place ? lobby->config.place : "Choose a character", LIST_WIDTH, LIST_HEIGHT);
    const float width = inside.width - SIDE_WIDTH - LF_MARGIN, height = inside.height - 40;
    const float side = inside.x + inside.width - SIDE_WIDTH;
    lf_ui_begin_enabled(may_act);
    lf_card_begin_part("list", (lf_rect_t){inside.x, inside.y, width, height}, true);
    const bool opened = show_characters(lobby) || lf_card_default_is_taken();
    lf_ui_end_region();
    lf_card_begin_part("actions", (lf_rect_t){side, inside.y, SIDE_WIDTH, height}, false);
    show_actions(lobby, opened && may_act && !was_asking);
    lf_ui_end_region();
    lf_ui_end_enabled();

    lf_card_begin_part("state", (lf_rect_t){inside.x, inside.y + height + 8, width, 40}, false);
    if (lobby->request)
        lf_card_busy(seconds, doings[lobby->request]);
    else if (lobby->failure.text[0])
        lf_ui_text(LF_PEN(BODY, LF_INK_RED), lobby->failure.text);
    else if (lobby->context->attached_to)
        lf_attached_show_button(lobby->context);
    lf_ui_end_region();
    lf_ui_move_to((lf_point_t){side, inside.y + inside.height - LF_UI_CONTROL_HEIGHT});
    show_leave_button(lobby, "Back", SIDE_WIDTH);
    lobby->asks_to_delete &= current(lobby) != NULL;
    if (lobby->asks_to_delete)
        show_deletion(lobby, !was_asking);
    lf_ui_end_window();
}

static void show_creator(lf_lobby_t *lobby, double seconds)
{
    const lf_creator_wish_t wish =
        lf_creator_draw(&lobby->creator, lobby->failure.text, lobby->request != NONE, seconds);
    if (wish == LF_CREATOR_CREATE)
        create(lobby);
    else if (wish == LF_CREATOR_BACK)
        leave_creator(lobby);
}

uint32_t lf_lobby_draw(lf_lobby_t *lobby, int width, int height, float zoom)
{
    const uint64_t now_ns = lf_actor_now(lobby->context->actor);
    const float elapsed = fminf((float)lf_seconds(now_ns - lobby->drawn_ns), 0.25f);
    const bool is_at_list = lobby->context->roster->is_open && !lobby->config.news->wants_to_leave;
    lobby->drawn_ns = now_ns;
    if (is_at_list) {
        open_creator_if_wanted(lobby, now_ns);
    } else {
        lobby->wants_to_create |= lobby->is_creating; // The draft outlasts a lost connection.
        lobby->is_creating = false;
        lf_stage_clear(&lobby->stage);
    }
    lf_stage_draw(&lobby->stage, &lobby->backdrop, width, height, now_ns, elapsed);

    lf_ui_begin_frame(width, height, zoom, elapsed);
    lf_ui_set_layout(NULL, NULL); // The panels must not be laid out between these frames.
    lf_ui_set_icon_atlas(lobby->context->icons->texture);
    if (!is_at_list || lobby->wants_to_create)
        show_wait(lobby, lf_seconds(now_ns));
    else if (lobby->is_creating)
        show_creator(lobby, lf_seconds(now_ns));
    else
        show_list(lobby, lf_seconds(now_ns));
    return lobby->stage.painter->gpu.draw_count + lf_ui_end_frame();
}
