// Recipes. None needs a skill, and none fails by chance.
#include "sandbox/core/use.h"
#include "sandbox/features/inventory.h"
#include "sandbox/features/options.h"
#include "sandbox/features/questions.h"

#define TICK_NS (LF_SECOND / 60)

enum {
    CHICKENED_OUT = 0x526,
    ASKED_ALREADY = 0x48F,
};

typedef struct player_state {
    uint32_t tool;          // while it is asked
    uint64_t busy_until_ns; // ACE is, for a tick after it has asked
} player_state_t;

extern const lf_sb_feature_t lf_sb_crafting_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_crafting_feature);
}

static uint64_t now_ns(const lf_sb_player_t *player)
{
    return lf_actor_now(player->entity.sandbox->actor);
}

static bool is_busy(const lf_sb_player_t *player)
{
    return now_ns(player) < state_of(player)->busy_until_ns;
}

// NULL if there is none. Without a target, any recipe of the tool's.
static const lf_sb_recipe_t *recipe_for(const lf_sb_item_t *tool, const lf_sb_item_t *target)
{
    const lf_sb_recipe_t *recipes = lf_sb_recipes.rows;
    for (size_t i = 0; tool && i < lf_sb_recipes.count; i++) {
        if (recipes[i].tool == tool->template->base.class_id &&
            (!target || recipes[i].target == target->template->base.class_id))
            return &recipes[i];
    }
    return NULL;
}

static void craft(lf_sb_player_t *player, lf_sb_item_t *tool, lf_sb_item_t *target)
{
    const uint32_t product = recipe_for(tool, target)->product;
    lf_sb_send_chat(player->connection, LF_CHAT_CRAFT, "You combine the %s and the %s.",
                    tool->entity.name, target->entity.name);
    lf_sb_inventory_consume(player, target, 1);
    lf_sb_inventory_consume(player, tool, 1);
    lf_sb_inventory_grant(player, product, 1);
}

// As on ACE, no UseDone follows a success.
static void on_answer(lf_sb_player_t *player, uint32_t target_id, lf_sb_answer_t answer)
{
    lf_sb_item_t *tool = lf_sb_inventory_find(player, state_of(player)->tool);
    lf_sb_item_t *target = lf_sb_inventory_find(player, target_id);
    if (answer != LF_SB_ANSWER_YES)
        lf_sb_send_error(player->connection, (lf_weenie_error_t)CHICKENED_OUT);
    else if (is_busy(player))
        lf_sb_use_done(player, LF_WEENIE_ERROR_TOO_BUSY);
    else if (tool && target)
        craft(player, tool, target);
}

static lf_sb_result_t on_use_with_target(lf_sb_player_t *player, const lf_msg_t *message)
{
    lf_sb_item_t *tool = lf_sb_inventory_find(player, message->use.item);
    lf_sb_item_t *target = lf_sb_inventory_find(player, message->use.target);
    if (!target || !recipe_for(tool, NULL))
        return LF_SB_PASS;
    lf_weenie_error_t error = LF_WEENIE_ERROR_NONE;
    if (is_busy(player))
        error = LF_WEENIE_ERROR_TOO_BUSY;
    else if (!recipe_for(tool, target))
        lf_sb_send_chat(player->connection, LF_CHAT_CRAFT, "The %s cannot be used on the %s.",
                        tool->entity.name, target->entity.name);
    else if (!lf_sb_options_have(player, LF_CHARACTER_OPTION_ASK_BEFORE_CRAFTING))
        craft(player, tool, target);
    else if (lf_sb_questions_ask(player, LF_QUESTION_CRAFTING, "It cannot fail. Go on?",
                                 target->entity.id, on_answer))
        *state_of(player) = (player_state_t){tool->entity.id, now_ns(player) + TICK_NS};
    else
        error = (lf_weenie_error_t)ASKED_ALREADY;
    lf_sb_use_done(player, error);
    return LF_SB_DONE;
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_USE_WITH_TARGET, .in_world = on_use_with_target}};

const lf_sb_feature_t lf_sb_crafting_feature = {
    .handlers = LF_SB_ALL(handlers),
    .player_state_size = sizeof(player_state_t),
};
