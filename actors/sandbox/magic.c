#include "sandbox/magic.h"

#include "sandbox/articles.h"
#include "sandbox/fixtures.h"
#include "sandbox/recalls.h"
#include "sandbox/use.h"
#include "sandbox/visibility.h"
#include "sandbox/vitals.h"
#include "sandbox/wielding.h"

#define WIND_UP_NS (600 * LF_MILLISECOND)
#define GESTURE_NS (500 * LF_MILLISECOND)
#define RECOIL_NS LF_SECOND
#define RANGE_METRES 30.0f
#define SUMMONING_METRES 3.0f

enum {
    GESTURE_SPEED = 2,
    MANA_COST = 5,
    BUFF_SECONDS = 1800,

    ON_ATTRIBUTE = LF_MOD_ATTRIBUTE | LF_MOD_SINGLE_STAT | LF_MOD_ADDING | LF_MOD_BENEFICIAL,
    ON_ARMOR = LF_MOD_ARMOR | LF_MOD_MULTIPLE_STAT | LF_MOD_ADDING | LF_MOD_BENEFICIAL,
};

typedef enum aim {
    AT_SELF,
    AT_ANOTHER_PLAYER,
    AT_A_PORTAL,
    AT_A_LIFESTONE,
    AT_SELF_OR_NOTHING,
} aim_t;

struct lf_spell {
    uint16_t id;
    const char *name, *words;
    aim_t aim;
    void (*work)(lf_avatar_t *caster, lf_entity_t *target);
    struct {
        uint16_t category;
        uint32_t type, key;
        float value;
    } mod;
};

// ---- What spells do

static void buff(lf_avatar_t *caster, lf_entity_t *target)
{
    const lf_spell_t *spell = caster->spell;
    const lf_wire_enchantment_t enchantment = {
        .spell = spell->id,
        .layer = 1,
        .category = spell->mod.category,
        .has_spell_set = 1,
        .power = 1,
        .duration = BUFF_SECONDS,
        .caster = caster->entity.id,
        .mod_type = spell->mod.type,
        .mod_key = spell->mod.key,
        .mod_value = spell->mod.value,
    };
    lf_avatar_t *other = lf_as_avatar(target);
    const bool refreshes = lf_vitals_enchant(other, &enchantment);
    lf_peer_say(caster->peer, LF_CHAT_MAGIC, "You cast %s on %s%s%s", spell->name,
                other == caster ? "yourself" : target->name, refreshes ? ", refreshing " : "",
                refreshes ? spell->name : "");
    lf_peer_send(other->peer, (lf_msg_t){LF_MSG_UPDATE_ENCHANTMENT, .enchantment = enchantment});
    if (other != caster)
        lf_peer_say(other->peer, LF_CHAT_MAGIC, "%s cast %s on you", caster->entity.name,
                    spell->name);
}

static void tie(lf_avatar_t *caster, lf_entity_t *portal)
{
    caster->character->portal_tie = lf_as_fixture(portal)->destination;
    lf_peer_say(caster->peer, LF_CHAT_MAGIC, "You are tied to the portal.");
}

static void summon(lf_avatar_t *caster, LF_UNUSED lf_entity_t *target)
{
    const lf_position_t *destination = &caster->character->portal_tie;
    lf_position_t ahead;
    const bool on_the_map = lf_entity_ahead(&caster->entity, SUMMONING_METRES, &ahead);
    if (!destination->cell)
        lf_peer_send_error(caster->peer, LF_WEENIE_ERROR_NO_PORTAL_TIE);
    else if (!on_the_map || !lf_portal_summon(caster->entity.sandbox, &ahead, destination))
        lf_peer_send_error(caster->peer, LF_WEENIE_ERROR_SUMMONING_FAILED);
}

static void tie_to_lifestone(lf_avatar_t *caster, lf_entity_t *lifestone)
{
    caster->character->lifestone_tie = lifestone->position;
    lf_peer_say(caster->peer, LF_CHAT_MAGIC, "You are tied to the lifestone.");
}

static void recall(lf_avatar_t *caster, LF_UNUSED lf_entity_t *target)
{
    lf_recall_by_spell(caster, &caster->character->lifestone_tie);
}

// clang-format off
static const lf_spell_t spells[LF_MAGIC_SPELLS] = {
    {1,    "Strength Other I",        "Malar Cazael",   AT_ANOTHER_PLAYER, buff, {1, ON_ATTRIBUTE, LF_ATTRIBUTE_STRENGTH, 10}},
    {2,    "Strength Self I",         "Malar Cazael",   AT_SELF,           buff, {1, ON_ATTRIBUTE, LF_ATTRIBUTE_STRENGTH, 10}},
    {23,   "Armor Other I",           "Malar Tiloi",    AT_ANOTHER_PLAYER, buff, {115, ON_ARMOR, 0, 20}},
    {24,   "Armor Self I",            "Malar Tiloi",    AT_SELF,           buff, {115, ON_ARMOR, 0, 20}},
    {47,   "Primary Portal Tie",      "Shurov Thisith", AT_A_PORTAL,       tie, {0}},
    {157,  "Summon Primary Portal I", "Shurov Thiloi",  AT_SELF_OR_NOTHING, summon, {0}},
    {1349, "Endurance Self I",        "Malar Caseth",   AT_SELF,           buff, {3, ON_ATTRIBUTE, LF_ATTRIBUTE_ENDURANCE, 10}},
    {1355, "Endurance Other I",       "Malar Caseth",   AT_ANOTHER_PLAYER, buff, {3, ON_ATTRIBUTE, LF_ATTRIBUTE_ENDURANCE, 10}},
    {1635, "Lifestone Recall",        "Shurov Thipaj",  AT_SELF,           recall, {0}},
    {2644, "Lifestone Tie",           "Shurov Thizael", AT_A_LIFESTONE,    tie_to_lifestone, {0}},
};
// clang-format on

void lf_magic_list_spells(uint32_t ids[LF_MAGIC_SPELLS])
{
    for (size_t i = 0; i < LF_MAGIC_SPELLS; i++)
        ids[i] = spells[i].id;
}

// ---- A cast, from its end back to its beginning

// NULL for one that has gone, and for an untargeted spell the caster.
static lf_entity_t *target_of(lf_avatar_t *caster)
{
    const uint32_t id = caster->spell_target;
    if (!id || id == caster->entity.id)
        return &caster->entity;
    return lf_visibility_sees(caster, id) ? lf_map_get(&caster->entity.sandbox->entities, id)
                                          : NULL;
}

static bool in_range(const lf_avatar_t *caster, const lf_entity_t *target)
{
    return target &&
           lf_position_distance(&caster->entity.position, &target->position) <= RANGE_METRES;
}

static void finish(lf_avatar_t *caster)
{
    caster->spell = NULL;
    lf_use_done(caster, LF_WEENIE_ERROR_NONE);
}

static void recoil(lf_avatar_t *caster)
{
    lf_avatar_gesture(caster, LF_COMMAND_READY, 1);
    lf_avatar_busy_for(caster, RECOIL_NS, finish);
}

static void fizzle(lf_avatar_t *caster)
{
    caster->fizzles = false;
    lf_entity_tell_effect(&caster->entity, LF_EFFECT_FIZZLE);
    lf_peer_send_error(caster->peer, LF_WEENIE_ERROR_FIZZLED);
}

static void release(lf_avatar_t *caster)
{
    lf_entity_t *target = target_of(caster);
    if (in_range(caster, target)) {
        lf_vitals_change(caster, LF_VITAL_MANA, -MANA_COST);
        if (caster->fizzles)
            fizzle(caster);
        else
            caster->spell->work(caster, target);
    } else {
        lf_use_done(caster, LF_WEENIE_ERROR_OUT_OF_RANGE); // and another follows
    }
    recoil(caster);
}

static void gesture(lf_avatar_t *caster)
{
    lf_avatar_gesture(caster, LF_COMMAND_MAGIC_HEAL, GESTURE_SPEED);
    lf_avatar_busy_for(caster, GESTURE_NS, release);
}

static bool suits(const lf_avatar_t *caster, const lf_entity_t *target)
{
    switch (caster->spell->aim) {
    case AT_SELF:
        return caster->spell_target == caster->entity.id;
    case AT_ANOTHER_PLAYER:
        return target->kind == LF_ENTITY_PLAYER && target != &caster->entity;
    case AT_A_PORTAL:
        return target->kind == LF_ENTITY_PORTAL;
    case AT_A_LIFESTONE:
        return target->kind == LF_ENTITY_LIFESTONE;
    default:
        return target == &caster->entity;
    }
}

static void refuse(lf_avatar_t *caster, lf_weenie_error_t error)
{
    caster->spell = NULL;
    lf_use_done(caster, error);
}

static void wind_up(lf_avatar_t *caster)
{
    const lf_entity_t *target = target_of(caster);
    if (!target) {
        refuse(caster, LF_WEENIE_ERROR_NO_TARGET);
    } else if (!suits(caster, target)) {
        char *words = lf_format("%s cannot be cast on %s.", caster->spell->name, target->name);
        lf_peer_send_warning(caster->peer, words);
        free(words);
        refuse(caster, LF_WEENIE_ERROR_NONE);
    } else if (!in_range(caster, target)) {
        refuse(caster, LF_WEENIE_ERROR_OUT_OF_RANGE);
    } else if (caster->vitals[LF_VITAL_MANA / 2] < MANA_COST) {
        refuse(caster, LF_WEENIE_ERROR_TOO_LITTLE_MANA);
    } else {
        const lf_msg_hear_t words = {caster->spell->words, caster->entity.name, caster->entity.id,
                                     .chat_type = LF_CHAT_SPELL_WORDS};
        lf_visibility_tell_within(&caster->entity, RANGE_METRES,
                                  &(lf_msg_t){LF_MSG_HEAR_SPEECH, .hear = words});
        lf_avatar_gesture(caster, LF_COMMAND_MAGIC_POWER_UP, GESTURE_SPEED);
        lf_avatar_busy_for(caster, WIND_UP_NS, gesture);
    }
}

static const lf_spell_t *find_spell(uint32_t id)
{
    for (size_t i = 0; i < LF_MAGIC_SPELLS; i++) {
        if (spells[i].id == id)
            return &spells[i];
    }
    return NULL;
}

// The stance counts as it does for ACE's player killers, its strictest case.
void lf_magic_cast(lf_avatar_t *avatar, uint32_t spell, uint32_t target)
{
    lf_use_cancel(avatar);
    if (avatar->combat_mode != LF_COMBAT_MAGIC) {
        lf_use_done(avatar, LF_WEENIE_ERROR_NONE);
    } else if (avatar->style != LF_STYLE_MAGIC || lf_avatar_is_busy(avatar)) {
        lf_use_done(avatar, LF_WEENIE_ERROR_TOO_BUSY);
    } else if (avatar->entity.airborne) {
        lf_use_done(avatar, LF_WEENIE_ERROR_IN_THE_AIR);
    } else if (find_spell(spell)) {
        avatar->spell = find_spell(spell);
        avatar->spell_target = target;
        const lf_entity_t *aim = target_of(avatar);
        lf_avatar_busy_for(avatar, aim && aim != &avatar->entity ? lf_use_face(avatar, aim) : 0,
                           wind_up);
    } else if (target) {
        lf_use_done(avatar, LF_WEENIE_ERROR_UNKNOWN_SPELL);
    }
}

// ---- Modes

void lf_magic_change_mode(lf_avatar_t *avatar, uint32_t mode)
{
    const uint32_t fitting = lf_wielding_combat_mode(avatar);
    if (mode == avatar->combat_mode && mode == fitting)
        return;
    if (avatar->spell) {
        lf_timer_cancel(&avatar->busy_timer);
        fizzle(avatar);
        finish(avatar);
    }
    avatar->combat_mode = mode == fitting ? fitting : LF_COMBAT_PEACE;
    avatar->style = lf_avatar_stance(avatar);

    lf_avatar_tell_int(avatar, LF_INT_COMBAT_MODE, (int32_t)avatar->combat_mode);
    lf_avatar_gesture(avatar, LF_COMMAND_READY, 1);

    if (avatar->combat_mode == LF_COMBAT_MISSILE &&
        !lf_articles_wielded(avatar, LF_LOCATION_AMMUNITION)) {
        lf_peer_send_warning(avatar->peer, "You are out of ammunition!");
        lf_magic_change_mode(avatar, LF_COMBAT_PEACE);
    }
}
