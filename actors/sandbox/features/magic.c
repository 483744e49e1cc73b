#include "sandbox/features/magic.h"

#include "sandbox/content/spells.h"
#include "sandbox/core/approach.h"
#include "sandbox/core/broadcast.h"
#include "sandbox/core/gestures.h"
#include "sandbox/core/use.h"
#include "sandbox/core/visibility.h"
#include "sandbox/features/combat_mode.h"
#include "sandbox/features/missiles.h"
#include "sandbox/features/portals.h"
#include "sandbox/features/recalls.h"
#include "sandbox/features/vitals.h"

#define WIND_UP_NS (600 * LF_MILLISECOND)
#define GESTURE_NS (500 * LF_MILLISECOND)
#define RECOIL_NS LF_SECOND
#define RANGE_METRES 30.0f
#define SUMMONING_METRES 3.0f

enum {
    GESTURE_SPEED = 2,
    MANA_COST = 5,
    FLAME_BOLT_CLASS = 1499,
    BUFF_SECONDS = 1800,
};

typedef struct world_state {
    lf_position_t first_portal_tie;
} world_state_t;

typedef struct character_state {
    lf_position_t lifestone_tie; // where Lifestone Recall leads: at first, where it began
    lf_position_t portal_tie;    // where the portal that it can summon leads; cell 0 for none
} character_state_t;

typedef struct player_state {
    const lf_sb_spell_t *spell; // that it is casting, or NULL
    uint32_t target;            // 0 for an untargeted spell
    bool fizzles;               // the next spell will
} player_state_t;

extern const lf_sb_feature_t lf_sb_magic_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_magic_feature);
}

static character_state_t *saved_of(const lf_sb_player_t *player)
{
    return lf_sb_character_state(player, &lf_sb_magic_feature);
}

void lf_sb_magic_set_first_portal_tie(lf_sandbox_t *sandbox, const lf_position_t *destination)
{
    world_state_t *world = lf_sb_world_state(sandbox, &lf_sb_magic_feature);
    world->first_portal_tie = *destination;
}

// ---- What spells do

static lf_effect_key_t effect_of(const lf_sb_spell_t *spell)
{
    if (spell->mod.type & LF_MOD_ARMOR)
        return LF_EFFECT_SHIELD;
    return spell->mod.key == LF_ATTRIBUTE_STRENGTH ? LF_EFFECT_RED_BUFF : LF_EFFECT_YELLOW_BUFF;
}

static void buff(lf_sb_player_t *caster, lf_sb_entity_t *target)
{
    const lf_sb_spell_t *spell = state_of(caster)->spell;
    const lf_wire_enchantment_t enchantment = {
        .spell = (uint16_t)spell->id,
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
    lf_sb_player_t *other = lf_sb_as_player(target);
    const bool refreshes = lf_sb_vitals_enchant(other, &enchantment);
    lf_sb_send_chat(caster->connection, LF_CHAT_MAGIC, "You cast %s on %s%s%s", spell->name,
                    other == caster ? "yourself" : target->name, refreshes ? ", refreshing " : "",
                    refreshes ? spell->name : "");
    lf_sb_send(other->connection,
               (lf_msg_t){LF_MSG_UPDATE_ENCHANTMENT, .enchantment = enchantment});
    if (other != caster)
        lf_sb_send_chat(other->connection, LF_CHAT_MAGIC, "%s cast %s on you", caster->entity.name,
                        spell->name);
    lf_sb_broadcast_effect(target, effect_of(spell));
}

static void summon(lf_sb_player_t *caster)
{
    const lf_position_t *destination = &saved_of(caster)->portal_tie;
    lf_position_t ahead;
    const bool on_the_map = lf_sb_entity_ahead(&caster->entity, SUMMONING_METRES, &ahead);
    if (!destination->cell)
        lf_sb_send_error(caster->connection, LF_WEENIE_ERROR_NO_PORTAL_TIE);
    else if (!on_the_map || !lf_sb_portal_summon(caster->entity.sandbox, &ahead, destination))
        lf_sb_send_error(caster->connection, LF_WEENIE_ERROR_SUMMONING_FAILED);
}

static void throw_bolt(lf_sb_player_t *caster, const lf_sb_entity_t *target)
{
    static const lf_sb_template_t bolt = {FLAME_BOLT_CLASS, LF_SB_MODEL_BOLT, "Flame Bolt"};
    const lf_sb_spell_t *spell = state_of(caster)->spell;
    lf_sb_missile_launch(caster, target, &bolt,
                         (lf_sb_blow_t){(uint32_t)spell->mod.value, LF_DAMAGE_FIRE, spell->name});
}

static void take_effect(lf_sb_player_t *caster, lf_sb_entity_t *target)
{
    switch (state_of(caster)->spell->effect) {
    case LF_SB_ENCHANT:
        buff(caster, target);
        break;
    case LF_SB_BOLT:
        throw_bolt(caster, target);
        break;
    case LF_SB_TIE_PORTAL:
        saved_of(caster)->portal_tie = *lf_sb_portal_destination(target);
        lf_sb_send_chat(caster->connection, LF_CHAT_MAGIC, "You are tied to the portal.");
        break;
    case LF_SB_SUMMON_PORTAL:
        summon(caster);
        break;
    case LF_SB_TIE_LIFESTONE:
        saved_of(caster)->lifestone_tie = target->position;
        lf_sb_send_chat(caster->connection, LF_CHAT_MAGIC, "You are tied to the lifestone.");
        break;
    case LF_SB_RECALL:
        lf_sb_recalls_by_spell(caster, &saved_of(caster)->lifestone_tie);
        break;
    }
}

// ---- The steps of a cast, last first: wind_up, gesture, release, recoil, finish

// NULL for one that has gone, and for an untargeted spell the caster.
static lf_sb_entity_t *target_of(lf_sb_player_t *caster)
{
    const uint32_t id = state_of(caster)->target;
    if (!id || id == caster->entity.id)
        return &caster->entity;
    return lf_sb_visibility_sees(caster, id) ? lf_sb_entity_find(caster->entity.sandbox, id) : NULL;
}

static bool in_range(const lf_sb_player_t *caster, const lf_sb_entity_t *target)
{
    return target &&
           lf_position_distance(&caster->entity.position, &target->position) <= RANGE_METRES;
}

static void finish(lf_sb_player_t *caster)
{
    state_of(caster)->spell = NULL;
    lf_sb_use_finish(caster);
}

static void recoil(lf_sb_player_t *caster)
{
    lf_sb_gesture(caster, LF_COMMAND_READY, 1);
    lf_sb_player_busy_for(caster, RECOIL_NS, finish);
}

static void fizzle(lf_sb_player_t *caster)
{
    state_of(caster)->fizzles = false;
    lf_sb_broadcast_effect(&caster->entity, LF_EFFECT_FIZZLE);
    lf_sb_send_error(caster->connection, LF_WEENIE_ERROR_FIZZLED);
}

static void release(lf_sb_player_t *caster)
{
    lf_sb_entity_t *target = target_of(caster);
    if (in_range(caster, target)) {
        lf_sb_vitals_change(caster, LF_VITAL_MANA, -MANA_COST);
        if (state_of(caster)->fizzles)
            fizzle(caster);
        else
            take_effect(caster, target);
    } else {
        lf_sb_use_done(caster, LF_WEENIE_ERROR_OUT_OF_RANGE); // and another follows
    }
    recoil(caster);
}

static void gesture(lf_sb_player_t *caster)
{
    lf_sb_gesture(caster, LF_COMMAND_MAGIC_HEAL, GESTURE_SPEED);
    lf_sb_player_busy_for(caster, GESTURE_NS, release);
}

static bool suits(const lf_sb_player_t *caster, const lf_sb_entity_t *target)
{
    switch (state_of(caster)->spell->target) {
    case LF_SB_AT_SELF:
        return state_of(caster)->target == caster->entity.id;
    case LF_SB_AT_SELF_OR_NOTHING:
        return target == &caster->entity;
    case LF_SB_AT_OTHER_PLAYER:
        return target->kind->is_player && target != &caster->entity;
    case LF_SB_AT_FOE:
        return lf_sb_damage_allows(target) && target != &caster->entity;
    case LF_SB_AT_PORTAL:
        return lf_sb_portal_destination(target) != NULL;
    case LF_SB_AT_LIFESTONE:
        return target->kind->item_type == LF_ITEM_TYPE_LIFESTONE;
    }
    abort();
}

static void refuse(lf_sb_player_t *caster, lf_weenie_error_t error)
{
    state_of(caster)->spell = NULL;
    lf_sb_use_done(caster, error);
}

static void wind_up(lf_sb_player_t *caster)
{
    const lf_sb_entity_t *target = target_of(caster);
    if (!target) {
        refuse(caster, LF_WEENIE_ERROR_NO_TARGET);
    } else if (!suits(caster, target)) {
        char *words =
            lf_format("%s cannot be cast on %s.", state_of(caster)->spell->name, target->name);
        lf_sb_send_warning(caster->connection, words);
        free(words);
        refuse(caster, LF_WEENIE_ERROR_NONE);
    } else if (!in_range(caster, target)) {
        refuse(caster, LF_WEENIE_ERROR_OUT_OF_RANGE);
    } else if (lf_sb_vitals_current(caster, LF_VITAL_MANA) < MANA_COST) {
        refuse(caster, LF_WEENIE_ERROR_TOO_LITTLE_MANA);
    } else {
        const lf_msg_hear_t words = {state_of(caster)->spell->words, caster->entity.name,
                                     caster->entity.id, .chat_type = LF_CHAT_SPELL_WORDS};
        lf_sb_broadcast_within(&caster->entity, RANGE_METRES,
                               &(lf_msg_t){LF_MSG_HEAR_SPEECH, .hear = words});
        lf_sb_gesture(caster, LF_COMMAND_MAGIC_POWER_UP, GESTURE_SPEED);
        lf_sb_player_busy_for(caster, WIND_UP_NS, gesture);
    }
}

// The stance counts as it does for ACE's player killers, its strictest case.
static lf_sb_result_t on_cast(lf_sb_player_t *caster, const lf_msg_t *message)
{
    const lf_sb_spell_t *spell = lf_sb_table_find(&lf_sb_spells, message->cast.spell);
    lf_sb_approach_cancel(caster);
    if (lf_sb_combat_mode(caster) != LF_COMBAT_MAGIC) {
        lf_sb_use_finish(caster);
    } else if (caster->client_stance != LF_STYLE_MAGIC || lf_sb_player_is_busy(caster)) {
        lf_sb_use_done(caster, LF_WEENIE_ERROR_TOO_BUSY);
    } else if (caster->entity.airborne) {
        lf_sb_use_done(caster, LF_WEENIE_ERROR_IN_THE_AIR);
    } else if (spell) {
        state_of(caster)->spell = spell;
        state_of(caster)->target = message->cast.target;
        const lf_sb_entity_t *target = target_of(caster);
        const bool turns = target && target != &caster->entity;
        lf_sb_player_busy_for(caster, turns ? lf_sb_approach_face(caster, target) : 0, wind_up);
    } else if (message->cast.target) {
        lf_sb_use_done(caster, LF_WEENIE_ERROR_UNKNOWN_SPELL);
    }
    return LF_SB_DONE;
}

static void on_interrupt(lf_sb_player_t *caster)
{
    if (!state_of(caster)->spell)
        return;
    lf_sb_player_cancel_busy(caster);
    if (lf_sb_vitals_current(caster, LF_VITAL_HEALTH)) // Death ends a spell without a word.
        fizzle(caster);
    finish(caster);
}

static lf_sb_result_t run_fizzle(lf_sb_player_t *caster, LF_UNUSED const char *arguments)
{
    state_of(caster)->fizzles = true;
    return LF_SB_DONE;
}

// ---- Entering the world

static void on_first_enter(lf_sb_player_t *player)
{
    const world_state_t *world = lf_sb_world_state(player->entity.sandbox, &lf_sb_magic_feature);
    saved_of(player)->lifestone_tie = player->entity.position;
    saved_of(player)->portal_tie = world->first_portal_tie;
}

static void on_describe(const lf_sb_player_t *player, lf_msg_player_description_t *description)
{
    const lf_sb_spell_t *spells = lf_sb_spells.rows;
    description->spells.items =
        LF_ARENA_NEW(&player->entity.sandbox->arena, uint32_t, lf_sb_spells.count);
    for (size_t i = 0; i < lf_sb_spells.count; i++)
        description->spells.items[description->spells.count++] = spells[i].id;
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_CAST_TARGETED_SPELL, .in_world = on_cast},
    {LF_MSG_CAST_UNTARGETED_SPELL, .in_world = on_cast},
};

static const lf_sb_command_t commands[] = {{"fizzle", run_fizzle}};

const lf_sb_feature_t lf_sb_magic_feature = {
    .handlers = LF_SB_ALL(handlers),
    .commands = LF_SB_ALL(commands),
    .world_state_size = sizeof(world_state_t),
    .character_state_size = sizeof(character_state_t),
    .player_state_size = sizeof(player_state_t),
    .on_first_enter = on_first_enter,
    .on_describe = on_describe,
    .on_interrupt = on_interrupt,
};
