#include "render/lobby/ability_pages.h"

#include <inttypes.h>
#include <strings.h>

#include "render/lobby/card.h"

#define CHOICE_HEIGHT 24.0f
#define SKILL_HEIGHT 27.0f
#define ICON_SIDE 20.0f
#define TRAINING_WIDTH 82.0f

static const struct {
    lf_attribute_t attribute;
    const char *name, *use;
} attributes[LF_ATTRIBUTES] = {
    {LF_ATTRIBUTE_STRENGTH, "Strength", "Heavy blows, and how much you can carry"},
    {LF_ATTRIBUTE_ENDURANCE, "Endurance", "Health and stamina"},
    {LF_ATTRIBUTE_COORDINATION, "Coordination", "Aim, and most skills with a weapon"},
    {LF_ATTRIBUTE_QUICKNESS, "Quickness", "Running and dodging"},
    {LF_ATTRIBUTE_FOCUS, "Focus", "Magic and crafts"},
    {LF_ATTRIBUTE_SELF, "Self", "Magic and mana"},
};

// ---- Origin

static bool choice(const char *name, const void *id, bool is_current)
{
    lf_ui_push_id((uint32_t)(uintptr_t)id);
    const lf_ui_touch_t touch = lf_ui_row(name, CHOICE_HEIGHT, is_current);
    lf_ui_pop_id();
    lf_ui_draw_text(touch.rect.x + 8, touch.rect.y + CHOICE_HEIGHT / 2,
                    (lf_pen_t){LF_STYLE_BODY, is_current ? LF_INK_GOLD : LF_INK,
                               .max_width = touch.rect.width - 12},
                    name);
    return touch.clicked && !is_current;
}

static void begin_list(const char *heading, lf_rect_t rect)
{
    lf_ui_draw_text(rect.x + 2, rect.y + 8, LF_PEN(STRONG, LF_INK_GOLD), heading);
    lf_card_begin_part(heading, (lf_rect_t){rect.x, rect.y + 21, rect.width, rect.height - 21},
                       true);
}

static int by_key(const void *a, const void *b)
{
    const uint32_t first = (*(const lf_dat_heritage_t *const *)a)->key;
    const uint32_t second = (*(const lf_dat_heritage_t *const *)b)->key;
    return (first > second) - (first < second);
}

static bool list_heritages(lf_creation_draft_t *draft)
{
    LF_ARRAY(const lf_dat_heritage_t *) offered = {0};
    LF_ARRAY_EACH (const lf_dat_heritage_t, heritage,
                   &lf_tables_chargen(draft->tables)->heritages) {
        if (lf_creation_offers(heritage))
            LF_ARRAY_PUSH(&offered, heritage);
    }
    if (offered.count)
        qsort(offered.items, offered.count, sizeof(const lf_dat_heritage_t *), by_key);
    const lf_dat_heritage_t *before = draft->plan.heritage;
    for (size_t i = 0; i < offered.count; i++) {
        if (choice(offered.items[i]->name, offered.items[i], offered.items[i] == before))
            lf_creation_draft_set_heritage(draft, offered.items[i]);
    }
    LF_ARRAY_FREE(&offered);
    return draft->plan.heritage != before;
}

static void sum_up(const lf_creation_draft_t *draft)
{
    char line[512] = "";
    for (uint8_t held = LF_ADVANCEMENT_SPECIALISED; held >= LF_ADVANCEMENT_TRAINED; held--) {
        size_t used = 0;
        LF_ARRAY_EACH (const lf_dat_skill_t, skill, &lf_tables_skills(draft->tables)->skills) {
            if (skill->key < LF_CREATION_SKILLS && draft->plan.skills[skill->key] == held &&
                used < sizeof line && lf_creation_skill_cost(draft->plan.heritage, skill, held) > 0)
                used += (size_t)snprintf(line + used, sizeof line - used, "%s%s", used ? ", " : "",
                                         skill->name);
        }
        if (used)
            lf_ui_print(LF_PEN(SMALL, LF_INK_FAINT), "%s: %s",
                        held == LF_ADVANCEMENT_TRAINED ? "Trained" : "Specialised", line);
    }
    if (!line[0])
        lf_ui_text(LF_PEN(SMALL, LF_INK_FAINT), "A blank slate: choose its attributes and skills.");
}

bool lf_origin_page(lf_creation_draft_t *draft)
{
    const lf_creation_plan_t *plan = &draft->plan;
    const lf_rect_t room = lf_ui_room();
    const float gap = 10, width = (room.width - 2 * gap) / 3, height = room.height - 62;
    const float short_list = 21 + 2 * CHOICE_HEIGHT + 10;
    lf_rect_t column = {room.x, room.y, width, height};

    begin_list("Heritage", column);
    bool changed = list_heritages(draft);
    lf_ui_end_region();

    column.x += width + gap;
    begin_list("Profession", column);
    LF_ARRAY_EACH (const lf_dat_template_t, template, &plan->heritage->templates) {
        if (choice(template->name, template, template == plan->template))
            lf_creation_draft_set_template(draft, template);
    }
    lf_ui_end_region();

    column.x += width + gap;
    begin_list("Gender", (lf_rect_t){column.x, column.y, width, short_list});
    LF_ARRAY_EACH (const lf_dat_gender_t, gender, &plan->heritage->genders) {
        if (choice(gender->name, gender, gender == plan->gender)) {
            lf_creation_draft_set_gender(draft, gender);
            changed = true;
        }
    }
    lf_ui_end_region();

    begin_list("Home town", (lf_rect_t){column.x, column.y + short_list + gap, width,
                                        height - short_list - gap});
    const lf_dat_chargen_t *chargen = lf_tables_chargen(draft->tables);
    LF_ARRAY_EACH (const lf_dat_start_area_t, area, &chargen->start_areas) {
        if (lf_creation_may_start(chargen, plan->heritage, area) &&
            choice(area->name, area, area == plan->area))
            draft->plan.area = area;
    }
    lf_ui_end_region();

    lf_card_begin_part("summary", (lf_rect_t){room.x, room.y + height + 7, room.width, 54}, false);
    sum_up(draft);
    lf_ui_end_region();
    return changed;
}

// ---- Attributes

static void show_what_is_left(const char *what, int64_t left, int64_t all)
{
    char text[64];
    snprintf(text, sizeof text, "%" PRId64 " of %" PRId64 " %s left", left, all, what);
    lf_ui_bar(LF_UI_FILL, 18, all ? (float)left / (float)all : 0, (lf_rgba_t){170, 130, 56, 255},
              text);
}

static int step_button(const char *label, bool enabled, int by)
{
    lf_ui_begin_enabled(enabled);
    const bool clicked = lf_ui_button(label, 26, LF_UI_PLAIN);
    lf_ui_end_enabled();
    return clicked ? by * (lf_ui_modifiers() & LF_UI_SHIFT ? 10 : 1) : 0;
}

void lf_attributes_page(lf_creation_draft_t *draft)
{
    const int64_t points = lf_creation_draft_points(draft);
    show_what_is_left("points", points, draft->plan.heritage->attribute_credits);
    lf_ui_space(0, 2);
    for (uint32_t i = 0; i < LF_ATTRIBUTES; i++) {
        const int before = (int)draft->plan.attributes[attributes[i].attribute - 1];
        int value = before;
        const lf_rect_t room = lf_ui_room();
        lf_ui_draw_text(room.x, room.y + 6, LF_PEN(BODY, LF_INK), attributes[i].name);
        lf_ui_draw_text(room.x, room.y + 21, LF_PEN(SMALL, LF_INK_FAINT), attributes[i].use);
        lf_ui_space(room.width - 250, 32);
        lf_ui_beside();
        lf_ui_push_id(i);
        value += step_button("\u2212", before > LF_CREATION_LEAST_ATTRIBUTE, -1);
        lf_ui_beside_by(3);
        lf_ui_count_slider(attributes[i].name, -29, &value, LF_CREATION_LEAST_ATTRIBUTE,
                           LF_CREATION_GREATEST_ATTRIBUTE);
        lf_ui_beside_by(3);
        value += step_button("+", points && before < LF_CREATION_GREATEST_ATTRIBUTE, 1);
        lf_ui_pop_id();
        lf_creation_draft_set_attribute(draft, attributes[i].attribute, value);
    }

    const lf_dat_vital_table_t *table = lf_tables_vitals(draft->tables);
    const struct {
        const char *name;
        const lf_dat_formula_t *formula;
        lf_rgba_t colour;
    } vitals[] = {{"Health", &table->health, {196, 58, 52, 255}},
                  {"Stamina", &table->stamina, {200, 150, 50, 255}},
                  {"Mana", &table->mana, {60, 112, 206, 255}}};
    const float width = (lf_ui_room().width - 2 * LF_UI_GAP) / 3 - 1;
    for (size_t i = 0; i < LF_COUNT(vitals); i++) {
        const uint32_t value = lf_creation_draft_apply(draft, vitals[i].formula);
        char text[32];
        snprintf(text, sizeof text, "%s %" PRIu32, vitals[i].name, value);
        if (i)
            lf_ui_beside();
        lf_ui_bar(width, 20, (float)value / LF_CREATION_GREATEST_ATTRIBUTE, vitals[i].colour, text);
    }
}

// ---- Skills

static void training_button(lf_creation_draft_t *draft, const lf_dat_skill_t *skill,
                            lf_advancement_t advancement, const char *verb)
{
    uint8_t *held = &draft->plan.skills[skill->key];
    const int64_t cost = lf_creation_skill_cost(draft->plan.heritage, skill, advancement);
    const bool has = *held >= advancement;
    const lf_advancement_t wanted = has ? advancement - 1 : advancement;
    char label[160], words[32];
    snprintf(label, sizeof label, "%s %s", verb, skill->name);
    if (cost >= LF_DAT_COST_NOT_FOR_SALE)
        snprintf(words, sizeof words, "\u2013");
    else
        snprintf(words, sizeof words, cost > 0 ? "%" PRId64 : "free", cost);

    const bool may = lf_creation_draft_allows(draft, skill, wanted);
    lf_ui_beside_by(4);
    lf_ui_begin_enabled(may || has);
    const lf_ui_touch_t touch = lf_ui_area(label, TRAINING_WIDTH, SKILL_HEIGHT - 5);
    const uint8_t alpha = touch.hovered && may ? 255 : 200;
    lf_ui_fill(touch.rect, 4,
               has ? (lf_rgba_t){132, 104, 50, alpha} : (lf_rgba_t){54, 64, 90, alpha},
               has ? (lf_rgba_t){92, 72, 36, alpha} : (lf_rgba_t){40, 47, 66, alpha});
    if (has)
        lf_ui_frame(touch.rect, 4, 1, lf_faded(LF_INK_GOLD, 0.75f));
    lf_ui_draw_text(touch.rect.x + TRAINING_WIDTH / 2, touch.rect.y + touch.rect.height / 2,
                    lf_pen_centred(LF_STYLE_BODY, has ? LF_INK : LF_INK_FAINT), words);
    lf_ui_end_enabled();
    if (touch.clicked && may)
        *held = (uint8_t)wanted;
}

static void skill_row(lf_creation_draft_t *draft, lf_icons_t *icons, const lf_dat_skill_t *skill)
{
    const float width = lf_ui_room().width - 2 * (TRAINING_WIDTH + 4) - 2;
    lf_ui_space(width, SKILL_HEIGHT - 5);
    const lf_rect_t rect = lf_ui_last_rect();
    if (skill->description && skill->description[0])
        lf_ui_tooltip(skill->description);
    const uint8_t held = draft->plan.skills[skill->key];
    const lf_rgba_t ink = held == LF_ADVANCEMENT_SPECIALISED ? LF_INK_GOLD
                          : held == LF_ADVANCEMENT_TRAINED   ? LF_INK
                                                             : LF_INK_FAINT;
    const float y = rect.y + rect.height / 2;
    lf_ui_draw_icon((lf_rect_t){rect.x + 2, y - ICON_SIDE / 2, ICON_SIDE, ICON_SIDE},
                    lf_icon_of_texture(icons, skill->icon), 1);
    lf_ui_draw_text(rect.x + ICON_SIDE + 10, y,
                    (lf_pen_t){LF_STYLE_BODY, ink, .max_width = width - ICON_SIDE - 50},
                    skill->name);
    char level[16];
    snprintf(level, sizeof level, "%" PRIu32, lf_creation_draft_skill(draft, skill));
    lf_ui_draw_text(rect.x + width - 10, y,
                    (lf_pen_t){LF_STYLE_BODY, ink, .alignment = LF_ALIGN_RIGHT}, level);
    training_button(draft, skill, LF_ADVANCEMENT_TRAINED, "Train");
    training_button(draft, skill, LF_ADVANCEMENT_SPECIALISED, "Specialise");
}

static int by_name(const void *a, const void *b)
{
    return strcasecmp((*(const lf_dat_skill_t *const *)a)->name,
                      (*(const lf_dat_skill_t *const *)b)->name);
}

void lf_skills_page(lf_creation_draft_t *draft, lf_icons_t *icons)
{
    show_what_is_left("credits", lf_creation_draft_credits(draft),
                      draft->plan.heritage->skill_credits);
    const lf_dat_skill_t *skills[LF_CREATION_SKILLS];
    size_t count = 0;
    for (uint32_t number = 0; number < LF_CREATION_SKILLS; number++)
        count += (skills[count] = lf_tables_skill(draft->tables, number)) != NULL;
    qsort(skills, count, sizeof(const lf_dat_skill_t *), by_name);

    const lf_rect_t room = lf_ui_room();
    const lf_pen_t pen = lf_pen_centred(LF_STYLE_SMALL, LF_INK_FAINT);
    const float y = room.y + 7, x = room.x + room.width - 16 - TRAINING_WIDTH / 2;
    lf_ui_draw_text(x, y, pen, "Specialised");
    lf_ui_draw_text(x - TRAINING_WIDTH - 4, y, pen, "Trained");
    lf_ui_draw_text(x - 1.5f * TRAINING_WIDTH - 38, y, pen, "Starts at");
    lf_card_begin_part("skills", (lf_rect_t){room.x, room.y + 17, room.width, room.height - 18},
                       true);
    for (size_t i = 0; i < count; i++)
        skill_row(draft, icons, skills[i]);
    lf_ui_end_region();
}
