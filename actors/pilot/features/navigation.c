#include "pilot/features/navigation.h"

#include "pilot/commands.h"
#include "pilot/deeds.h"
#include "pilot/events.h"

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

static void act(void *bot, lf_agent_action_t action, lf_navigation_done_t *done, void *listener)
{
    static const lf_deed_kind_t kinds[] = {
        [LF_AGENT_USE] = LF_DEED_USE,
        [LF_AGENT_GIVE] = LF_DEED_GIVE,
        [LF_AGENT_CAST] = LF_DEED_CAST,
    };
    lf_deed_begin(bot, &(lf_deed_t){.kind = kinds[action.kind],
                                    .object = action.object,
                                    .target = action.target,
                                    .spell = action.spell,
                                    .verdict = done,
                                    .context = listener});
}

static void forget_actions(void *bot, const void *listener)
{
    lf_deeds_forget(bot, listener);
}

static uint32_t find_item(const void *bot, const char *name)
{
    return lf_deed_object_named(bot, name, true);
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

static void type_line(void *bot, const char *line)
{
    lf_commands_enter(bot, line, LF_TYPIST_DATA);
}

static void warn(void *bot, const char *text)
{
    lf_event_say(bot, LF_EVENT_WARNING, "%s", text);
}

lf_navigation_t *lf_bot_new_navigation(lf_bot_t *bot)
{
    static const lf_agent_calls_t calls = {
        .is_in_world = is_in_world,
        .steer = steer,
        .last_order = last_order,
        .steer_failure = steer_failure,
        .act = act,
        .forget_actions = forget_actions,
        .find_item = find_item,
        .ping = ping,
        .is_ping_answered = is_ping_answered,
        .type_line = type_line,
        .warn = warn,
    };
    return lf_navigation_new(&(lf_agent_t){.calls = &calls,
                                           .context = bot,
                                           .actor = bot->pilot->actor,
                                           .client = bot->client,
                                           .streaming = bot->pilot->post.streaming,
                                           .scene = &bot->scene,
                                           .model = &bot->model});
}

void lf_bot_stop(lf_bot_t *bot)
{
    bot->last_stop = lf_navigation_stop(bot->navigation);
}
