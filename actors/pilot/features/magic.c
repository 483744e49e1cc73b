#include "pilot/features/magic.h"

#include "game/command.h"
#include "pilot/features/arms.h"
#include "pilot/features/combat.h"
#include "pilot/features/items.h"
#include "pilot/features/spells.h"
#include "pilot/verb.h"

enum {
    SPELL,
    TARGET,
};

// ---- Casting

typedef struct cast {
    bool has_noted_arms, words_spoken;
} cast_t;

static const char *check(lf_action_t *action)
{
    const lf_bot_t *bot = action->bot;
    lf_argument_t *spell = &action->arguments[SPELL], *target = &action->arguments[TARGET];
    const char *failure = lf_spells_aim(bot, spell, &target->id);
    if (failure)
        return failure;
    if (target->id && target->id != LF_OBJECT_NONE && !lf_scene_find(&bot->scene, target->id))
        return LF_WHY_NO_TARGET;
    if (!lf_character_knows(&bot->model.character, (uint32_t)spell->integer))
        return LF_WHY_SPELL_NOT_KNOWN;
    const lf_game_object_t *wand = lf_inventory_wand(&bot->model.inventory);
    return wand ? lf_items_check_room(bot, wand) : "you have no wand";
}

// The server wants a MoveToState in the magic stance ahead of each cast.
static uint32_t stance(const lf_action_t *action)
{
    return action->bot->model.character.combat_mode == LF_COMBAT_MAGIC ? LF_STYLE_MAGIC : 0;
}

// A bolt is resisted when it lands, which may be during the next cast.
static bool is_resisted_at_once(const lf_action_t *action)
{
    const lf_dat_spell_t *spell =
        lf_tables_spell(&action->bot->pilot->tables, (uint32_t)action->arguments[SPELL].integer);
    return !spell || !(spell->flags & (LF_SPELL_FLIES | LF_SPELL_BENEFICIAL));
}

static bool judge(lf_action_t *action, const lf_msg_t *message)
{
    cast_t *cast = action->state;
    const lf_msg_hear_t *heard = &message->hear;
    if (message->type == LF_MSG_HEAR_SPEECH && heard->chat_type == LF_CHAT_SPELL_WORDS &&
        heard->sender == action->bot->scene.player_id)
        cast->words_spoken = true;
    if (message->type == LF_MSG_SERVER_MESSAGE && heard->chat_type == LF_CHAT_MAGIC &&
        strstr(heard->text, " resists your spell") && is_resisted_at_once(action))
        lf_action_result_fail(&action->result, "the target resisted");
    if (message->type != LF_MSG_USE_DONE)
        return false;

    lf_action_result_set_error(&action->result, message->error.error);
    if (!cast->words_spoken)
        lf_action_result_fail(&action->result, "the server ignored the spell");
    // A target that leaves during the gestures brings one UseDone then, and another after them.
    return !cast->words_spoken || message->error.error != LF_WEENIE_ERROR_OUT_OF_RANGE;
}

// For a wand in hand, for magic mode, or for the spell.
static lf_action_request_t request(lf_action_t *action)
{
    const lf_bot_t *bot = action->bot;
    cast_t *cast = action->state;
    if (!cast->has_noted_arms)
        lf_arms_note(action->bot);
    cast->has_noted_arms = true;

    const lf_game_object_t *wand = lf_inventory_wand(&bot->model.inventory);
    if (!wand->location || bot->model.character.combat_mode != LF_COMBAT_MAGIC) {
        lf_action_request_t preparation = wand->location ? lf_combat_mode_request(LF_COMBAT_MAGIC)
                                                         : lf_items_wield_request(bot, wand);
        preparation.prepares = true;
        return preparation;
    }
    cast->words_spoken = false;
    const uint32_t spell = (uint32_t)action->arguments[SPELL].integer;
    const uint32_t target = action->arguments[TARGET].id;
    const lf_msg_t untargeted = {LF_MSG_CAST_UNTARGETED_SPELL, .cast = {.spell = spell}};
    const lf_msg_t targeted = {LF_MSG_CAST_TARGETED_SPELL,
                               .cast = {spell, target ? target : bot->scene.player_id}};
    return (lf_action_request_t){.message = target == LF_OBJECT_NONE ? untargeted : targeted,
                                 .kind = LF_REQUEST_CAST,
                                 .judge = judge};
}

const lf_action_type_t lf_cast_action = {
    .check = check,
    .request = request,
    .state_size = sizeof(cast_t),
    .stance = stance,
};

// ---- Looking

static lf_result_t enchantments(lf_call_t *call)
{
    const lf_character_t *character = &call->bot->model.character;
    const uint64_t now_ns = lf_actor_now(call->bot->pilot->actor);
    lf_value_t *items = LF_ARENA_NEW(&call->arena, lf_value_t, character->enchantments.count);
    for (size_t i = 0; i < character->enchantments.count; i++) {
        const lf_enchantment_t *enchantment = &character->enchantments.items[i];
        const uint64_t ends_ns = LF_MAX(enchantment->ends_ns, now_ns);
        const double seconds = ends_ns == LF_NEVER ? HUGE_VAL : lf_seconds(ends_ns - now_ns);
        items[i] =
            LF_RECORD(&call->arena, {"spell", lf_integer(enchantment->spell)},
                      {"caster", lf_id(enchantment->caster)}, {"seconds", lf_number(seconds)});
    }
    return lf_result_value(lf_list(items, character->enchantments.count));
}

static bool is_a_spell(const lf_bot_t *bot, const char *name)
{
    return lf_spells_meant(bot, name) != NULL;
}

static bool needs_target(const lf_bot_t *bot, const lf_argument_t *arguments)
{
    const lf_argument_t *which = &arguments[SPELL];
    const lf_dat_spell_t *spell =
        which->text ? lf_spells_meant(bot, which->text)
                    : lf_tables_spell(&bot->pilot->tables, (uint32_t)which->integer);
    if (!spell || spell->kind == LF_SPELL_RECALL || spell->kind == LF_SPELL_SUMMON)
        return false;
    const lf_spell_target_t takes = lf_dat_spell_target(spell);
    return takes != LF_SPELL_AT_NOTHING && takes != LF_SPELL_AT_SELF;
}

static const lf_verb_t verbs[] = {
    {.name = "cast",
     .parameters = {{"spell", LF_PARAMETER_SPELL, .least = 1, .most = UINT16_MAX,
                     .is_a_name = is_a_spell},
                    {"target", LF_PARAMETER_OBJECT, .optional = true, .may_be_false = true,
                     .takes_selection = needs_target}},
     .command = {"cast", "SPELL[, NAME]", "cast a spell",
                 .report = {"You cast {spell}.", "magic: You *|magic: With *"}},
     .action = &lf_cast_action},
    {.name = "enchantments", .run = enchantments},
};

const lf_feature_t lf_magic_feature = {.verbs = LF_ROWS(verbs)};
