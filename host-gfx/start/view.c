#include "host-gfx/start/view.h"

#include <math.h>

#include "base/program.h"
#include "base/text.h"
#include "render/lobby/card.h"

#define TAGLINE "A client for Asheron's Call"
#define CARD_WIDTH 660.0f
#define CARD_HEIGHT 340.0f
#define LIST_WIDTH 200.0f
#define LABEL_WIDTH 82.0f
#define FOOT_HEIGHT (LF_UI_CONTROL_HEIGHT + 8)

// True if the user has opened it.
static bool show_entry(lf_form_t *form, int index, const char *name, const char *detail,
                       lf_rgba_t ink)
{
    const bool is_due = form->focus == LF_FORM_LIST;
    if (is_due && index == form->chosen)
        lf_ui_focus_next();
    lf_ui_push_id((uint32_t)index);
    const lf_card_entry_t done = lf_card_entry(name, detail, ink, index == form->chosen);
    lf_ui_pop_id();
    if (done.chosen && !is_due && index != form->chosen)
        lf_form_choose(form, index);
    if (done.clicked && index == LF_FORM_NEW)
        form->focus = LF_FORM_ADDRESS;
    return done.opened;
}

static bool show_list(lf_form_t *form)
{
    bool opened = show_entry(form, LF_FORM_DEMO, "The demo world", "Needs nothing else", LF_INK);
    for (size_t i = 0; i < form->saved.count; i++)
        opened |= show_entry(form, (int)i, form->saved.items[i].address,
                             form->saved.items[i].account, LF_INK);
    opened |= show_entry(form, LF_FORM_NEW, "Add a server", NULL, LF_INK_GOLD);
    if (form->focus == LF_FORM_LIST)
        form->focus = LF_FORM_NO_FIELD;
    return opened;
}

static void show_demo(void)
{
    lf_ui_text(LF_PEN(TITLE, LF_INK_GOLD), "The demo world");
    lf_ui_space(0, 2);
    lf_ui_text(LF_PEN(BODY, LF_INK),
               "A small land with a town, a dungeon, traders and things to fight. It is made on "
               "this computer, so it needs no server and none of the game's files.");
    lf_ui_space(0, 2);
    lf_ui_text(LF_PEN(BODY, LF_INK_FAINT), "Its characters last until you leave it.");
    lf_ui_space(0, 2);
    lf_ui_text(LF_PEN(BODY, LF_INK_FAINT),
               "To play the game itself, add a server that runs ACE. For that you need the DAT "
               "files of Asheron's Call.");
}

static void label(const char *name)
{
    const lf_rect_t room = lf_ui_room();
    lf_ui_draw_text(room.x, room.y + LF_UI_CONTROL_HEIGHT / 2, LF_PEN(BODY, LF_INK_FAINT), name);
    lf_ui_space(LABEL_WIDTH, 1);
    lf_ui_beside_by(0);
}

static lf_ui_edit_t show_field(lf_form_t *form, lf_form_field_t which, lf_ui_field_t field)
{
    label(field.label);
    field.capacity = LF_SERVER_TEXT_BYTES;
    field.width = LF_UI_FILL;
    field.focus = form->focus == which;
    if (field.focus)
        form->focus = LF_FORM_NO_FIELD;
    return lf_ui_field(&field);
}

static void show_note(lf_rgba_t ink, const char *text)
{
    lf_ui_space(LABEL_WIDTH, 1);
    lf_ui_beside_by(0);
    lf_ui_text(LF_PEN(SMALL, ink), text);
}

static void show_dats(lf_form_t *form, lf_start_view_t *view)
{
    label("Game files");
    char *shown = lf_text_valid(form->server.dat[0] ? form->server.dat : "In the usual places");
    lf_ui_align_text();
    lf_ui_text((lf_pen_t){LF_STYLE_BODY, LF_INK, .max_width = -90}, shown);
    free(shown);
    lf_ui_beside_right(82);
    if (lf_ui_button("Choose\u2026", 82, LF_UI_PLAIN))
        lf_chooser_open(&view->chooser, form->server.dat);
    const bool may_do = form->dats.status == LF_NOT_FOUND && !form->server.dat[0];
    show_note(form->dats.status == LF_OK ? LF_INK_GREEN
              : may_do                   ? LF_INK_GOLD
                                         : LF_INK_RED,
              form->dats.words.text);
}

// True if the user has pressed Enter in a field.
static bool show_server(lf_form_t *form, lf_start_view_t *view)
{
    lf_saved_server_t *server = &form->server;
    const lf_ui_edit_t address = show_field(
        form, LF_FORM_ADDRESS,
        (lf_ui_field_t){.label = "Server", .hint = "host, or host:port", .text = server->address});
    const lf_ui_edit_t account =
        show_field(form, LF_FORM_ACCOUNT,
                   (lf_ui_field_t){.label = "Account",
                                   .hint = "most servers make it at the first login",
                                   .text = server->account});
    if (address == LF_UI_CHANGED || account == LF_UI_CHANGED)
        lf_form_name_changed(form);

    // A field that has the keyboard keeps a text of its own, so one with another id takes over.
    view->password_id += form->has_new_password;
    if (form->has_new_password && view->is_at_password)
        form->focus = LF_FORM_PASSWORD;
    form->has_new_password = false;
    lf_ui_push_id(view->password_id);
    const lf_ui_edit_t password = show_field(
        form, LF_FORM_PASSWORD,
        (lf_ui_field_t){
            .label = "Password", .text = form->password, .secret = true, .selects = true});
    lf_ui_pop_id();
    view->is_at_password = password != LF_UI_IDLE;

    lf_ui_space(LABEL_WIDTH, 1);
    lf_ui_beside_by(0);
    if (lf_ui_check_box("Remember it in the desktop's keyring", &server->remembers_password))
        lf_form_remembering_changed(form);
    if (form->keyring_trouble.text[0])
        show_note(LF_INK_GOLD, form->keyring_trouble.text);
    else if (form->keyring_has_it)
        show_note(LF_INK_GREEN, "The keyring has it.");
    show_dats(form, view);
    return address == LF_UI_ENTERED || account == LF_UI_ENTERED || password == LF_UI_ENTERED;
}

static void show_state(const lf_form_t *form, double seconds)
{
    lf_ui_space(0, 2);
    if (form->awaits_keyring)
        lf_card_busy(seconds, "Waiting for the keyring");
    else if (form->look_up)
        lf_card_busy(seconds, "Looking for the server");
    else if (form->is_ready)
        lf_card_busy(seconds, "Opening the world");
    if (form->failure.text[0])
        lf_ui_text(LF_PEN(BODY, LF_INK_RED), form->failure.text);
    if (form->file_trouble.text[0])
        lf_ui_text(LF_PEN(SMALL, LF_INK_GOLD), form->file_trouble.text);
}

static void show_forgetting(lf_form_t *form, lf_start_view_t *view, bool is_new)
{
    const lf_saved_server_t *server = &form->saved.items[form->chosen];
    lf_card_begin_dialog("forget", "Forget a server", 380, 0);
    lf_ui_print(LF_PEN(BODY, LF_INK), "Take %s on %s off this list%s?", server->account,
                server->address,
                server->remembers_password ? ", and its password out of the keyring" : "");
    lf_ui_text(LF_PEN(BODY, LF_INK_FAINT), "The account and its characters stay on the server.");
    const lf_card_answer_t answer = lf_card_end_keep_dialog("Forget", is_new);
    view->asks_to_forget = is_new || answer == LF_CARD_UNANSWERED;
    if (answer == LF_CARD_DESTROY)
        lf_form_forget(form);
}

static void show_version(void)
{
    const lf_point_t screen = lf_ui_screen();
    lf_ui_draw_text(screen.x - LF_MARGIN, screen.y - LF_MARGIN,
                    (lf_pen_t){LF_STYLE_SMALL, LF_INK_FAINT, .alignment = LF_ALIGN_RIGHT},
                    lf_version());
}

bool lf_start_view(lf_form_t *form, lf_start_view_t *view, double seconds)
{
    const bool was_asking = view->asks_to_forget, was_choosing = view->chooser.is_open;
    lf_card_begin_screen("start");
    show_version();
    const lf_rect_t inside = lf_card_under_title(TAGLINE, CARD_WIDTH, CARD_HEIGHT);
    const float height = inside.height - FOOT_HEIGHT,
                right = inside.x + LIST_WIDTH + LF_CARD_PADDING;
    const float foot = inside.y + inside.height - LF_UI_CONTROL_HEIGHT;
    lf_card_begin_part("list", (lf_rect_t){inside.x, inside.y, LIST_WIDTH, height}, true);
    bool submits = show_list(form);
    lf_ui_end_region();

    lf_card_begin_part(
        "form", (lf_rect_t){right, inside.y, inside.x + inside.width - right, height}, false);
    lf_ui_push_id((uint32_t)form->chosen);
    if (form->chosen == LF_FORM_DEMO)
        show_demo();
    else
        submits |= show_server(form, view);
    lf_ui_pop_id();
    show_state(form, seconds);
    lf_ui_end_region();

    lf_ui_move_to((lf_point_t){inside.x + inside.width - LF_CARD_BUTTON, foot});
    submits |= lf_ui_button(form->chosen == LF_FORM_DEMO ? "Play" : "Connect", LF_CARD_BUTTON,
                            LF_UI_PRIMARY);
    lf_ui_move_to((lf_point_t){right, foot});
    view->asks_to_forget |= form->chosen >= 0 && lf_ui_button("Forget", 0, LF_UI_PLAIN);
    lf_ui_move_to((lf_point_t){inside.x, foot});
    const bool quits = lf_ui_button("Quit", 0, LF_UI_PLAIN);

    if (view->asks_to_forget) {
        lf_form_cancel(form);
        show_forgetting(form, view, !was_asking);
    } else if (view->chooser.is_open) {
        lf_form_cancel(form);
        if (was_choosing && lf_chooser_draw(&view->chooser, form->server.dat))
            lf_form_dat_changed(form);
        form->focus = view->chooser.is_open ? LF_FORM_NO_FIELD : LF_FORM_PASSWORD;
    } else if (submits || lf_card_default_is_taken()) {
        lf_form_submit(form);
    } else if (lf_ui_key_pressed(LF_UI_KEY_ESCAPE)) {
        lf_form_cancel(form);
    }
    lf_ui_end_window();
    return !quits;
}

bool lf_failure_view(const char *reason)
{
    lf_card_begin_screen("failure");
    const lf_rect_t inside = lf_card_under_title(TAGLINE, 560, 220);
    const float foot = inside.y + inside.height - LF_UI_CONTROL_HEIGHT;
    lf_card_begin_part("reason",
                       (lf_rect_t){inside.x, inside.y, inside.width, inside.height - FOOT_HEIGHT},
                       false);
    lf_ui_text(LF_PEN(TITLE, LF_INK_RED), "Landfall has stopped");
    lf_ui_text(LF_PEN(BODY, LF_INK), reason);
    lf_ui_end_region();
    lf_ui_move_to((lf_point_t){inside.x + inside.width - LF_CARD_BUTTON, foot});
    const bool closes = lf_ui_button("Close", LF_CARD_BUTTON, LF_UI_PRIMARY) ||
                        lf_card_default_is_taken() || lf_ui_key_pressed(LF_UI_KEY_ESCAPE);
    lf_ui_move_to((lf_point_t){inside.x, foot});
    if (lf_ui_button("Copy this message", 0, LF_UI_PLAIN) || lf_ui_key_pressed(LF_UI_KEY_C))
        lf_ui_copy(reason);
    lf_ui_end_window();
    return !closes;
}
