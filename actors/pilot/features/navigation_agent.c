#include "pilot/features/navigation_agent.h"

#include "pilot/commands.h"
#include "pilot/events.h"
#include "pilot/features/items.h"
#include "pilot/features/known_ways.h"
#include "pilot/features/magic.h"
#include "pilot/features/use.h"

static bool is_in_world(const void *context)
{
    const lf_bot_t *bot = context;
    return bot->stage == LF_BOT_PLAYING;
}

static uint32_t steer(void *bot, Lf__Steer order)
{
    return lf_bot_steer(bot, order);
}

static uint32_t last_order(const void *context)
{
    const lf_bot_t *bot = context;
    return bot->last_order;
}

static const char *steer_failure(const void *bot, const Lf__SteerEnd *end)
{
    return lf_steer_failure(bot, end);
}

static const char *cannot_fail(LF_UNUSED lf_action_t *action)
{
    return NULL;
}

static bool is_always_done(LF_UNUSED const lf_action_t *action)
{
    return true;
}

// It is done as soon as its turn comes.
static const lf_action_type_t wait_action = {.check = cannot_fail, .is_done = is_always_done};

static void act(void *bot, lf_agent_action_t action, lf_navigation_done_t *done, void *listener)
{
    static const lf_action_type_t *const types[] = {
        [LF_AGENT_USE] = &lf_use_action,
        [LF_AGENT_GIVE] = &lf_give_action,
        [LF_AGENT_CAST] = &lf_cast_action,
        [LF_AGENT_WAIT] = &wait_action,
    };
    const lf_argument_t arguments[LF_MAX_PARAMETERS] = {
        {.given = true, .id = action.object, .integer = action.spell},
        {.given = action.target != 0, .id = action.target},
    };
    lf_action_begin(bot, types[action.kind], arguments, (lf_listener_t){done, .context = listener});
}

static void forget_actions(void *bot, const void *listener)
{
    lf_actions_forget(bot, listener);
}

static bool are_actions_unsent(const void *bot, const void *listener)
{
    return lf_actions_are_unsent(bot, listener);
}

static uint32_t find_item(const void *context, const char *name)
{
    const lf_bot_t *bot = context;
    return lf_inventory_spare(&bot->model.inventory, lf_object_named(bot, name, true));
}

static uint32_t ping(void *bot)
{
    return lf_bot_ping(bot);
}

static bool is_ping_answered(const void *context, uint32_t number)
{
    const lf_bot_t *bot = context;
    return bot->pings_answered >= number;
}

static lf_typed_line_t type_line(void *context, const char *text)
{
    lf_bot_t *bot = context;
    const lf_line_t line = lf_commands_read(bot->pilot->features, text);
    if (!lf_commands_enter(bot, text, LF_TYPIST_FILE, NULL))
        return LF_TYPED_CHAT;
    if (line.takes_time)
        return LF_TYPED_TAKES_TIME;
    return line.needs || (line.command && line.command->is_recall) ? LF_TYPED_MAY_MOVE
                                                                   : LF_TYPED_CHAT;
}

static void broadcast(void *bot, const char *line)
{
    lf_commands_broadcast(bot, line, LF_TYPIST_FILE);
}

static void warn(void *bot, const char *text)
{
    lf_bot_warn(bot, "%s", text);
}

static void ask_for_atlas(void *bot)
{
    lf_known_ways_ask(bot);
}

static bool take_atlas(void *bot, lf_atlas_t *atlas, lf_error_t *error)
{
    return lf_known_ways_take(bot, atlas, error);
}

static void amend_atlas(void *bot, const lf_way_t *way, bool is_so)
{
    (is_so ? lf_known_ways_learn : lf_known_ways_forget)(bot, way);
}

lf_agent_t lf_navigation_agent_of(lf_bot_t *bot)
{
    static const lf_agent_calls_t calls = {
        .is_in_world = is_in_world,
        .steer = steer,
        .last_order = last_order,
        .steer_failure = steer_failure,
        .act = act,
        .forget_actions = forget_actions,
        .are_actions_unsent = are_actions_unsent,
        .find_item = find_item,
        .ping = ping,
        .is_ping_answered = is_ping_answered,
        .type_line = type_line,
        .broadcast = broadcast,
        .warn = warn,
        .ask_for_atlas = ask_for_atlas,
        .take_atlas = take_atlas,
        .amend_atlas = amend_atlas,
    };
    return (lf_agent_t){.calls = &calls,
                        .context = bot,
                        .actor = bot->pilot->actor,
                        .client = bot->client,
                        .streaming = bot->pilot->post.streaming,
                        .scene = &bot->scene,
                        .model = &bot->model};
}
