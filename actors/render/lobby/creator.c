#include "render/lobby/creator.h"

#include <inttypes.h>

#include "render/lobby/ability_pages.h"
#include "render/lobby/card.h"

#define CARD_WIDTH 540.0f
#define CARD_HEIGHT 560.0f
#define STAGE_WIDTH 420.0f // at most
#define FOOT_HEIGHT 96.0f
#define DEGREES_A_POINT 0.8f

enum {
    ORIGIN,
    ATTRIBUTES,
    SKILLS,
    FACE,
    CLOTHES,
};

static const char *const pages[] = {"Origin", "Attributes", "Skills", "Face", "Clothes"};

static void dress(lf_creator_t *creator)
{
    lf_creation_draft_t *draft = &creator->draft;
    lf_colour_chart_make(&creator->chart, creator->stage->painter->source->dat, draft->plan.gender,
                         &draft->looks);
    lf_stage_dress(creator->stage, draft->plan.gender, &draft->looks);
}

bool lf_creator_open(lf_creator_t *creator, const lf_tables_t *tables, uint64_t seed)
{
    if (!creator->draft.plan.heritage && !lf_creation_draft_begin(&creator->draft, tables))
        return false;
    creator->random = (lf_random_t){seed};
    creator->wants_name = true;
    creator->stage->degrees = -30;
    dress(creator);
    return true;
}

static void show_stage(lf_creator_t *creator, lf_rect_t rect)
{
    lf_stage_t *stage = creator->stage;
    const lf_creation_plan_t *plan = &creator->draft.plan;
    const float x = rect.x + rect.width / 2;
    stage->across = x / lf_ui_screen().x;
    stage->shows_face = creator->page == FACE;

    lf_ui_move_to((lf_point_t){rect.x + LF_MARGIN, 72});
    const lf_ui_touch_t drag =
        lf_ui_area("Preview", fmaxf(rect.width - 2 * LF_MARGIN, 1), rect.height - 84);
    stage->is_held = drag.held;
    stage->degrees -=
        DEGREES_A_POINT * drag.moved.x + (drag.clicked && lf_ui_shows_mark() ? 90 : 0);

    char line[256];
    snprintf(line, sizeof line, "%s %s", plan->heritage->name, plan->template->name);
    lf_ui_draw_text(x, 30, (lf_pen_t){LF_STYLE_TITLE, LF_INK_GOLD, LF_ALIGN_CENTRE, rect.width},
                    creator->name[0] ? creator->name : "A new character");
    lf_ui_draw_text(x, 56, (lf_pen_t){LF_STYLE_BODY, LF_INK, LF_ALIGN_CENTRE, rect.width}, line);
}

static void show_page(lf_creator_t *creator)
{
    lf_creation_draft_t *draft = &creator->draft;
    bool changed = false;
    if (creator->page == ORIGIN)
        changed = lf_origin_page(draft);
    else if (creator->page == ATTRIBUTES)
        lf_attributes_page(draft);
    else if (creator->page == SKILLS)
        lf_skills_page(draft, creator->icons);
    else if (creator->page == FACE)
        changed = lf_face_page(draft->plan.gender, &creator->chart, &draft->looks);
    else
        changed = lf_clothes_page(draft->plan.gender, &creator->chart, &draft->looks);
    if (changed)
        dress(creator);
}

static void show_state(const lf_creator_t *creator, const char *failure)
{
    const int64_t points = lf_creation_draft_points(&creator->draft);
    const int64_t credits = lf_creation_draft_credits(&creator->draft);
    if (failure[0])
        lf_ui_text(LF_PEN(BODY, LF_INK_RED), failure);
    else if (points)
        lf_ui_print(LF_PEN(BODY, LF_INK_GOLD),
                    "Attribute points left: %" PRId64 ". They cannot be spent later.", points);
    else if (credits)
        lf_ui_print(LF_PEN(BODY, LF_INK_FAINT), "Skill credits kept for later: %" PRId64 ".",
                    credits);
}

static lf_creator_wish_t show_name_and_buttons(lf_creator_t *creator, lf_rect_t inside)
{
    const float bottom = inside.y + inside.height;
    lf_ui_move_to((lf_point_t){inside.x, bottom - FOOT_HEIGHT + 4});
    lf_ui_align_text();
    lf_ui_text(LF_PEN(STRONG, LF_INK_GOLD), "Name");
    lf_ui_move_to((lf_point_t){inside.x + 52, bottom - FOOT_HEIGHT + 4});
    bool creates = lf_ui_field(&(lf_ui_field_t){.label = "Name",
                                                .hint = "What others will call you",
                                                .text = creator->name,
                                                .capacity = sizeof creator->name,
                                                .width = inside.width - 52,
                                                .selects = true,
                                                .focus = creator->wants_name}) == LF_UI_ENTERED;
    creator->wants_name = false;

    lf_ui_move_to((lf_point_t){inside.x, bottom - LF_UI_CONTROL_HEIGHT});
    const bool leaves = lf_ui_button("Back", LF_CARD_BUTTON, LF_UI_PLAIN);
    lf_ui_beside();
    if (lf_ui_button("Random looks", 0, LF_UI_PLAIN)) {
        lf_looks_shuffle(creator->draft.plan.gender, &creator->random, &creator->draft.looks);
        dress(creator);
    }
    lf_ui_move_to(
        (lf_point_t){inside.x + inside.width - LF_CARD_BUTTON, bottom - LF_UI_CONTROL_HEIGHT});
    creates |= lf_ui_button("Create", LF_CARD_BUTTON, LF_UI_PRIMARY);
    return creates ? LF_CREATOR_CREATE : leaves ? LF_CREATOR_BACK : LF_CREATOR_STAY;
}

lf_creator_wish_t lf_creator_draw(lf_creator_t *creator, const char *failure, bool is_busy,
                                  double seconds)
{
    const lf_point_t screen = lf_ui_screen();
    const float height = fminf(CARD_HEIGHT, screen.y - 2 * LF_MARGIN);
    const float stage_width = LF_CLAMP(screen.x - CARD_WIDTH - 2 * LF_MARGIN, 1, STAGE_WIDTH);
    const float left = fmaxf(0, (screen.x - stage_width - CARD_WIDTH - LF_MARGIN) / 2);
    const bool escapes = lf_ui_key_pressed(LF_UI_KEY_ESCAPE) && !lf_ui_was_typing();
    const int turn = lf_ui_key_pressed(LF_UI_KEY_PAGE_DOWN) - lf_ui_key_pressed(LF_UI_KEY_PAGE_UP);
    creator->page = (creator->page + turn + (int)LF_COUNT(pages)) % (int)LF_COUNT(pages);

    lf_card_begin_screen("creation");
    show_stage(creator, (lf_rect_t){left, 0, stage_width, screen.y});
    const lf_rect_t inside =
        lf_card((lf_rect_t){left + stage_width, (screen.y - height) / 2, CARD_WIDTH, height});
    lf_ui_begin_enabled(!is_busy);
    lf_ui_move_to((lf_point_t){inside.x, inside.y - 4});
    lf_ui_tabs(pages, LF_COUNT(pages), &creator->page);
    lf_card_begin_part(
        pages[creator->page],
        (lf_rect_t){inside.x, inside.y + 30, inside.width, inside.height - 34 - FOOT_HEIGHT},
        false);
    show_page(creator);
    lf_ui_end_region();
    const lf_creator_wish_t wish = show_name_and_buttons(creator, inside);
    lf_ui_end_enabled();

    lf_card_begin_part(
        "state",
        (lf_rect_t){inside.x, inside.y + inside.height - FOOT_HEIGHT + 34, inside.width, 36},
        false);
    if (is_busy)
        lf_card_busy(seconds, "Creating the character");
    else
        show_state(creator, failure);
    lf_ui_end_region();
    lf_ui_end_window();
    return is_busy ? LF_CREATOR_STAY : escapes ? LF_CREATOR_BACK : wish;
}
