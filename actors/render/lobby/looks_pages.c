#include "render/lobby/looks_pages.h"

#include <inttypes.h>

#include "render/lobby/card.h"

#define LABEL_WIDTH 96.0f
#define STEPPER_WIDTH 150.0f
#define ARROW_WIDTH 30.0f
#define SWATCH LF_UI_CONTROL_HEIGHT
#define SWATCH_GAP 4.0f

// What follows goes beside it, in a group that the caller ends.
static void begin_row(const char *name)
{
    const lf_rect_t room = lf_ui_room();
    lf_ui_draw_text(room.x, room.y + LF_UI_CONTROL_HEIGHT / 2, LF_PEN(BODY, LF_INK_FAINT), name);
    lf_ui_space(LABEL_WIDTH, LF_UI_CONTROL_HEIGHT);
    lf_ui_beside();
    lf_ui_begin_group();
}

static bool arrow(const char *name, float way)
{
    char label[64];
    snprintf(label, sizeof label, "%s: %s", name, way < 0 ? "previous" : "next");
    const lf_ui_touch_t touch = lf_ui_area(label, ARROW_WIDTH, LF_UI_CONTROL_HEIGHT);
    const lf_point_t at = {touch.rect.x + ARROW_WIDTH / 2, touch.rect.y + touch.rect.height / 2};
    lf_ui_fill(touch.rect, 4, (lf_rgba_t){54, 64, 90, touch.hovered ? 255 : 200},
               (lf_rgba_t){40, 47, 66, touch.hovered ? 255 : 200});
    lf_ui_triangle((lf_point_t){at.x + 4 * way, at.y}, (lf_point_t){at.x - 3 * way, at.y - 5},
                   (lf_point_t){at.x - 3 * way, at.y + 5}, touch.hovered ? LF_INK_GOLD : LF_INK);
    return touch.clicked;
}

// Steps round `count` choices. `shown` is the present one's name.
static bool stepper(const char *name, const char *shown, uint32_t count, uint32_t *index)
{
    const bool back = arrow(name, -1);
    lf_ui_beside_by(2);
    lf_ui_space(STEPPER_WIDTH, LF_UI_CONTROL_HEIGHT);
    const lf_rect_t rect = lf_ui_last_rect();
    lf_ui_fill(rect, 4, (lf_rgba_t){0, 0, 0, 110}, (lf_rgba_t){0, 0, 0, 110});
    lf_ui_draw_text(rect.x + rect.width / 2, rect.y + rect.height / 2,
                    (lf_pen_t){LF_STYLE_BODY, LF_INK, LF_ALIGN_CENTRE, rect.width - 6}, shown);
    lf_ui_beside_by(2);
    const bool on = arrow(name, 1);
    if (back || on)
        *index = (*index + (on ? 1 : count - 1)) % count;
    return back || on;
}

static bool numbered_row(const char *name, uint32_t count, uint32_t *index)
{
    if (count < 2)
        return false;
    char shown[32];
    snprintf(shown, sizeof shown, "%" PRIu32 " of %" PRIu32, *index + 1, count);
    begin_row(name);
    const bool changed = stepper(name, shown, count, index);
    lf_ui_end_group();
    return changed;
}

static bool colour_row(const char *name, const char *shown, const lf_swatches_t *swatches,
                       uint32_t *value)
{
    if (swatches->count < 2)
        return false;
    begin_row(shown);
    const uint32_t across = (uint32_t)fmaxf(1, lf_ui_room().width / (SWATCH + SWATCH_GAP));
    const uint32_t before = *value;
    for (uint32_t i = 0; i < swatches->count; i++) {
        char label[64];
        snprintf(label, sizeof label, "%s %" PRIu32, name, i + 1);
        if (i % across)
            lf_ui_beside_by(SWATCH_GAP);
        const lf_ui_touch_t touch = lf_ui_area(label, SWATCH, SWATCH);
        const lf_point_t middle = {touch.rect.x + SWATCH / 2, touch.rect.y + SWATCH / 2};
        const bool chosen = swatches->items[i].value == before;
        lf_ui_circle(middle, SWATCH / 2 - (chosen ? 3.5f : 2), 0, swatches->items[i].colour);
        lf_ui_circle(middle, SWATCH / 2 - (chosen ? 1 : 2), chosen ? 1.6f : 1,
                     chosen ? LF_INK_GOLD : lf_faded(LF_INK, touch.hovered ? 0.9f : 0.25f));
        if (touch.clicked)
            *value = swatches->items[i].value;
    }
    lf_ui_end_group();
    return *value != before;
}

static bool shade_row(const char *name, const char *shown, const lf_swatches_t *shades, double *hue)
{
    uint32_t index = lf_figure_shade(shades->palette_count, *hue);
    const bool changed = colour_row(name, shown, shades, &index);
    if (changed)
        *hue = (index + 0.5) / shades->palette_count;
    return changed;
}

bool lf_face_page(const lf_dat_gender_t *gender, const lf_colour_chart_t *chart,
                  lf_msg_character_create_t *looks)
{
    lf_ui_heading("Face");
    bool changed = shade_row("Skin", "Skin", &chart->skin, &looks->skin_hue);
    changed |= numbered_row("Eyes", gender->eyes.count, &looks->eyes);
    changed |= colour_row("Eye colour", "Eye colour", &chart->eyes, &looks->eye_color);
    changed |= numbered_row("Nose", gender->noses.count, &looks->nose);
    changed |= numbered_row("Mouth", gender->mouths.count, &looks->mouth);
    lf_ui_space(0, 6);
    lf_ui_heading("Hair");
    changed |= numbered_row("Style", gender->hair_styles.count, &looks->hair_style);
    changed |= colour_row("Hair colour", "Colour", &chart->hair, &looks->hair_color);
    changed |= shade_row("Hair shade", "Shade", &chart->hair_shades, &looks->hair_hue);
    return changed;
}

static uint32_t garment_count(const lf_dat_gender_t *gender, lf_garment_kind_t kind)
{
    uint32_t count = 0;
    while (lf_figure_garment(gender, kind, count))
        count++;
    return count;
}

static bool garment_rows(const char *name, const lf_dat_gender_t *gender,
                         const lf_colour_chart_t *chart, lf_garment_kind_t kind, lf_worn_t worn)
{
    const uint32_t count = garment_count(gender, kind), bare = kind == LF_HEADGEAR;
    if (!count)
        return false;
    const lf_dat_garment_t *garment = lf_figure_garment(gender, kind, *worn.style);
    uint32_t index = *worn.style + bare; // None is sent as -1, and so comes first.
    begin_row(name);
    bool changed = stepper(name, garment ? garment->name : "None", count + bare, &index);
    lf_ui_end_group();
    *worn.style = index - bare;

    char label[32];
    snprintf(label, sizeof label, "%s colour", name);
    changed |= colour_row(label, "", &chart->dyes[kind], worn.colour);
    snprintf(label, sizeof label, "%s shade", name);
    changed |= shade_row(label, "   Shade", &chart->dye_shades[kind], worn.hue);
    lf_ui_space(0, 2);
    return changed;
}

bool lf_clothes_page(const lf_dat_gender_t *gender, const lf_colour_chart_t *chart,
                     lf_msg_character_create_t *looks)
{
    static const struct {
        const char *name;
        lf_garment_kind_t kind;
    } rows[] = {{"Headgear", LF_HEADGEAR},
                {"Shirt", LF_SHIRT},
                {"Pants", LF_PANTS},
                {"Footwear", LF_FOOTWEAR}};
    bool changed = false;
    for (size_t i = 0; i < LF_COUNT(rows); i++)
        changed |=
            garment_rows(rows[i].name, gender, chart, rows[i].kind, lf_worn(looks, rows[i].kind));
    return changed;
}

static uint32_t any_below(lf_random_t *random, uint32_t count)
{
    return count ? (uint32_t)lf_random_below(random, count) : 0;
}

void lf_looks_shuffle(const lf_dat_gender_t *gender, lf_random_t *random,
                      lf_msg_character_create_t *looks)
{
    looks->eyes = any_below(random, gender->eyes.count);
    looks->nose = any_below(random, gender->noses.count);
    looks->mouth = any_below(random, gender->mouths.count);
    looks->hair_style = any_below(random, gender->hair_styles.count);
    looks->hair_color = any_below(random, gender->hair_colors.count);
    looks->eye_color = any_below(random, gender->eye_colors.count);
    looks->skin_hue = lf_random_between(random, 0, 1);
    looks->hair_hue = lf_random_between(random, 0, 1);
    for (lf_garment_kind_t kind = 0; kind < LF_GARMENT_KINDS; kind++) {
        const lf_worn_t worn = lf_worn(looks, kind);
        const bool is_bare = kind == LF_HEADGEAR && any_below(random, 3);
        *worn.style = is_bare ? UINT32_MAX : any_below(random, garment_count(gender, kind));
        *worn.hue = lf_random_between(random, 0, 1);
        if (gender->clothing_colors.count)
            *worn.colour =
                gender->clothing_colors.items[any_below(random, gender->clothing_colors.count)];
    }
}
