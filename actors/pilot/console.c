#include "pilot/console.h"

#include "pilot/commands.h"
#include "pilot/login.h"

typedef struct line {
    char *text;
    bool in_turn;
} line_t;

typedef struct console {
    LF_ARRAY(line_t) waiting;
    uint32_t ping; // sent after the last line
    bool typing_ended;
} console_t;

void lf_console_typed(lf_bot_t *bot, const Lf__Typed *typed)
{
    console_t *console = lf_feature_state(bot, &lf_console_feature);
    if (console->waiting.count == LF_CONSOLE_MAX_WAITING_LINES)
        lf_bot_fail(bot, "too many typed lines are waiting their turn");
    else
        LF_ARRAY_PUSH(&console->waiting, (line_t){lf_strdup(typed->line), typed->in_turn});
}

void lf_console_end_of_typing(lf_bot_t *bot, LF_UNUSED const Lf__EndOfTyping *end)
{
    console_t *console = lf_feature_state(bot, &lf_console_feature);
    console->typing_ended = true;
}

// It waits for a landblock to load, but not for a destination, which may never be named.
static bool is_idle(const lf_bot_t *bot, const console_t *console, bool endless_too)
{
    return lf_commands_have_ended(bot, endless_too) && bot->pings_answered >= console->ping &&
           bot->scene.waiting.reason != LF__WAITING__FOR__LANDBLOCK;
}

static bool may_run(const lf_bot_t *bot, const console_t *console, const line_t *line)
{
    if (!line->in_turn || is_idle(bot, console, false))
        return true;
    const lf_command_t *command = lf_commands_find(bot, line->text);
    return command && command->overtakes;
}

static void run_line(lf_bot_t *bot, console_t *console, size_t index)
{
    char *text = console->waiting.items[index].text;
    console->waiting.items[index].text = NULL;
    LF_ARRAY_REMOVE(&console->waiting, index, 1);
    lf_commands_enter(bot, text, LF_TYPIST_USER);
    free(text);
}

// The other lines wait for the next login, which may never come.
static void run_while_cut_off(lf_bot_t *bot, console_t *console)
{
    for (size_t i = 0; i < console->waiting.count; i++) {
        const line_t *line = &console->waiting.items[i];
        const lf_command_t *command =
            i == 0 || !line->in_turn ? lf_commands_find(bot, line->text) : NULL;
        if (command && command->works_offline) {
            run_line(bot, console, i);
            return;
        }
    }
}

void lf_console_update(lf_bot_t *bot)
{
    console_t *console = lf_feature_state_if_any(bot, &lf_console_feature);
    if (!console)
        return;
    while (bot->stage == LF_BOT_PLAYING && console->waiting.count &&
           may_run(bot, console, &console->waiting.items[0])) {
        run_line(bot, console, 0);
        console->ping = lf_bot_ping(bot);
    }
    if (bot->logins && bot->stage < LF_BOT_PLAYING)
        run_while_cut_off(bot, console);
    else if (bot->stage == LF_BOT_PLAYING && console->typing_ended && !console->waiting.count &&
             is_idle(bot, console, true))
        lf_bot_log_off(bot);
}

static void destroy(void *state)
{
    console_t *console = state;
    LF_ARRAY_EACH (line_t, line, &console->waiting)
        free(line->text);
    LF_ARRAY_FREE(&console->waiting);
}

const lf_feature_t lf_console_feature = {.state_size = sizeof(console_t), .destroy = destroy};
