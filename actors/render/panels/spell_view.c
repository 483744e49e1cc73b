#include "render/panels/spell_view.h"

#include <stdio.h>

#include "model/casting.h"
#include "render/panels/request.h"

#define COMPONENT_SIDE 16.0f
#define DOT " \xC2\xB7 "

lf_spell_view_t lf_spell_view(const lf_panel_context_t *context, uint32_t number)
{
    lf_spell_view_t spell = {number, .rules = lf_tables_spell(context->tables, number)};
    if (!spell.rules)
        snprintf(spell.unnamed, sizeof spell.unnamed, "Spell %u", number);
    return spell;
}

const char *lf_school_name(uint32_t school)
{
    static const char *const names[] = {"Other", "War", "Life", "Item", "Creature", "Void"};
    return names[school < LF_COUNT(names) ? school : 0];
}

lf_time_text_t lf_time_text(double seconds, bool brief)
{
    const unsigned whole = seconds > 0 ? (unsigned)ceil(fmin(seconds, 999 * 86400.0)) : 0;
    const unsigned minutes = whole / 60, hours = minutes / 60;
    lf_time_text_t time;
    if (hours >= 48)
        snprintf(time.text, sizeof time.text, brief ? "%ud" : "%u days", hours / 24);
    else if (brief && minutes > 99)
        snprintf(time.text, sizeof time.text, "%uh", hours);
    else if (brief)
        snprintf(time.text, sizeof time.text, minutes ? "%um" : "%us", minutes ? minutes : whole);
    else if (hours)
        snprintf(time.text, sizeof time.text, "%u:%02u:%02u", hours, minutes % 60, whole % 60);
    else
        snprintf(time.text, sizeof time.text, "%u:%02u", minutes, whole % 60);
    return time;
}

// ---- Describing

static void list_components(lf_panel_context_t *context, const lf_caster_t *caster,
                            const lf_dat_spell_t *rules)
{
    lf_component_need_t needs[LF_FORMULA_MAX_COMPONENTS];
    const size_t count = lf_casting_needs(caster, rules, needs);
    for (size_t i = 0; i < count; i++) {
        const lf_dat_component_t *component = lf_tables_component(context->tables, needs[i].key);
        if (!component)
            continue;
        lf_ui_space(COMPONENT_SIDE, COMPONENT_SIDE);
        lf_ui_draw_icon(lf_ui_last_rect(), lf_icon_of_component(context->icons, component), 1);
        lf_ui_beside();
        const bool has_enough = needs[i].carried >= needs[i].count;
        lf_ui_fact(component->name, has_enough ? LF_INK : LF_INK_RED, "%u of %u", needs[i].carried,
                   needs[i].count);
    }
}

void lf_spell_view_describe(lf_panel_context_t *context, const lf_spell_view_t *spell)
{
    const lf_game_model_t *model = context->model;
    const lf_dat_spell_t *rules = spell->rules;
    const lf_pen_t faint = {LF_STYLE_SMALL, .colour = LF_INK_FAINT};
    lf_ui_text((lf_pen_t){LF_STYLE_STRONG, .colour = LF_INK_GOLD}, lf_spell_view_name(spell));
    if (!lf_character_knows(&model->character, spell->number))
        lf_ui_text((lf_pen_t){LF_STYLE_SMALL, .colour = LF_INK_RED}, "You do not know this spell.");
    if (!rules) {
        lf_ui_text(faint, "The DAT files do not describe it.");
        return;
    }
    const lf_caster_t caster = {&model->character, &model->inventory, context->tables,
                                context->roster->account_hash};
    lf_ui_print(faint, "%s magic" DOT "level %u" DOT "%u mana", lf_school_name(rules->school),
                lf_dat_spell_level(rules), rules->mana);
    lf_ui_text((lf_pen_t){LF_STYLE_BODY, .colour = LF_INK}, rules->description);

    const double chance = lf_casting_chance(&caster, rules);
    lf_ui_fact("Chance",
               chance >= 0.8   ? LF_INK_GREEN
               : chance >= 0.4 ? LF_INK_GOLD
                               : LF_INK_RED,
               "%.0f%% (skill %u against %u)", floor(100 * chance),
               lf_casting_skill(&caster, rules), rules->power);
    if (rules->duration > 0)
        lf_ui_fact("Lasts", LF_INK, "%s", lf_time_text(rules->duration, false).text);
    const float range = lf_casting_range(&caster, rules);
    if (lf_dat_spell_target(rules) > LF_SPELL_AT_SELF && range >= 1)
        lf_ui_fact("Range", LF_INK, "%.0f m", (double)range);
    list_components(context, &caster, rules);
}

void lf_spell_view_tooltip(lf_panel_context_t *context, const lf_spell_view_t *spell)
{
    if (!lf_ui_begin_tooltip())
        return;
    lf_spell_view_describe(context, spell);
    lf_ui_end_tooltip();
}

// ---- Casting

static bool ignores_selection(const lf_dat_spell_t *rules)
{
    const lf_spell_target_t takes = lf_dat_spell_target(rules);
    return takes == LF_SPELL_AT_NOTHING || takes == LF_SPELL_AT_SELF ||
           rules->kind == LF_SPELL_RECALL || rules->kind == LF_SPELL_SUMMON;
}

// Cast on the player, such a spell goes to what it wears or wields.
static bool suits_player(const lf_dat_spell_t *rules)
{
    return lf_dat_spell_target(rules) == LF_SPELL_AT_ITEM && rules->flags & LF_SPELL_BENEFICIAL;
}

void lf_spell_view_cast(lf_panel_context_t *context, uint32_t number)
{
    const lf_dat_spell_t *rules = lf_tables_spell(context->tables, number);
    if (context->selected && !(rules && ignores_selection(rules)))
        LF_REQUEST_QUIETLY(context, "cast", LF_ARGUMENT_NUMBER(number),
                           LF_ARGUMENT_ID(context->selected));
    else if (!rules || ignores_selection(rules) || suits_player(rules))
        LF_REQUEST_QUIETLY(context, "cast", LF_ARGUMENT_NUMBER(number));
    else
        lf_tell_user(context, LF__CHAT_LINE__KIND__FAILURE, "Select what to cast %s on.",
                     rules->name);
}
