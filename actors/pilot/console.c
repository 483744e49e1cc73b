#include "pilot/console.h"

#include "base/text.h"
#include "pilot/commands.h"
#include "pilot/events.h"
#include "pilot/login.h"

typedef struct line {
    char *text;
    bool in_turn;
    uint32_t selected;
    lf_line_t does;
    bool is_overtaken;
} line_t;

typedef struct console {
    LF_ARRAY(line_t) waiting;
    size_t stops;  // among those
    uint32_t ping; // sent after the last line
    bool typing_ended;
} console_t;

static bool is_stop(const line_t *line)
{
    return line->does.command && line->does.command->stops;
}

// A pasted command may have no-break spaces. Chat, and what is for the server, stays as it is.
static line_t read_line(const lf_bot_t *bot, const Lf__Typed *typed)
{
    char *plain = lf_strdup(typed->line);
    lf_text_plain_spaces(plain);
    if (!lf_commands_read(bot->pilot->features, plain).command) {
        free(plain);
        plain = lf_strdup(typed->line);
    }
    return (line_t){plain, typed->in_turn, typed->selected,
                    .does = lf_commands_read(bot->pilot->features, plain)};
}

void lf_console_typed(lf_bot_t *bot, const Lf__Typed *typed)
{
    console_t *console = lf_feature_state(bot, &lf_console_feature);
    if (console->waiting.count == LF_CONSOLE_MAX_WAITING_LINES) {
        lf_bot_fail(bot, "too many typed lines are waiting their turn");
        return;
    }
    const line_t line = read_line(bot, typed);
    console->stops += is_stop(&line);
    LF_ARRAY_PUSH(&console->waiting, line);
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

// The caller frees its text.
static char *take_line(console_t *console, size_t index)
{
    const line_t line = console->waiting.items[index];
    console->waiting.items[index].text = NULL;
    LF_ARRAY_REMOVE(&console->waiting, index, 1);
    console->stops -= is_stop(&line);
    return line.text;
}

static void run_line(lf_bot_t *bot, console_t *console, size_t index)
{
    const line_t *line = &console->waiting.items[index];
    const bool is_overtaken = line->is_overtaken && line->does.takes_time;
    const uint32_t selected = line->selected;
    char *text = take_line(console, index);
    lf_commands_enter_typed(bot, text, selected, is_overtaken);
    free(text);
}

static bool moves_or_acts(const line_t *line)
{
    const lf_command_t *command = line->does.command;
    return command && !command->outlasts_stop && (line->does.takes_time || command->is_recall);
}

// Gives the index of the first stop. What it overtakes must not set the player going again, nor
// drop an item at the wrong place.
static size_t clear_way_for_stop(lf_bot_t *bot, console_t *console)
{
    size_t index = 0;
    while (!is_stop(&console->waiting.items[index])) {
        if (!moves_or_acts(&console->waiting.items[index])) {
            console->waiting.items[index++].is_overtaken = true;
            continue;
        }
        char *text = take_line(console, index);
        lf_bot_warn(bot, "stopped before its turn: %s", text);
        free(text);
    }
    return index;
}

// False if none may run yet.
static bool run_next_line(lf_bot_t *bot, console_t *console)
{
    if (!console->waiting.count)
        return false;
    const line_t *first = &console->waiting.items[0];
    const lf_command_t *command = first->does.command;
    const bool is_due = !first->in_turn || is_idle(bot, console, false) ||
                        (command && command->is_due && command->is_due(bot));
    if (!is_due && !console->stops)
        return false;
    run_line(bot, console, is_due ? 0 : clear_way_for_stop(bot, console));
    return true;
}

// The other lines wait for the next login, which may never come.
static void run_while_cut_off(lf_bot_t *bot, console_t *console)
{
    while (console->stops)
        run_line(bot, console, clear_way_for_stop(bot, console));
    for (size_t i = 0; i < console->waiting.count; i++) {
        const line_t *line = &console->waiting.items[i];
        const lf_command_t *command = i == 0 || !line->in_turn ? line->does.command : NULL;
        if (command && command->works_offline) {
            run_line(bot, console, i);
            lf_bot_update_soon(bot); // for the next
            return;
        }
    }
}

// A roster's console types in its first client, and must reach the others whatever becomes of that.
static void run_while_out(lf_bot_t *bot, console_t *console)
{
    const bool is_gone = bot->stage == LF_BOT_GONE;
    for (size_t i = 0; i < console->waiting.count;) {
        const line_t *line = &console->waiting.items[i];
        const bool works = line->does.command && line->does.command->works_offline;
        if (works && (is_gone || !line->in_turn)) {
            run_line(bot, console, i);
        } else if (is_gone) {
            char *text = take_line(console, i);
            lf_commands_broadcast(bot, text, LF_TYPIST_USER);
            lf_bot_warn(bot, "not running, so a line is passed over: %s", text);
            free(text);
        } else {
            i++;
        }
    }
}

static bool takes_lines(const lf_bot_t *bot)
{
    return bot->stage == LF_BOT_PLAYING || lf_bot_is_at_list(bot);
}

void lf_console_update(lf_bot_t *bot)
{
    console_t *console = lf_feature_state_if_any(bot, &lf_console_feature);
    if (!console)
        return;
    while (takes_lines(bot) && run_next_line(bot, console))
        console->ping = lf_bot_ping(bot);
    if (lf_bot_is_cut_off(bot) && !takes_lines(bot))
        run_while_cut_off(bot, console);
    else if (bot->pilot->config.members && !takes_lines(bot))
        run_while_out(bot, console);
    else if (takes_lines(bot) && console->typing_ended && !console->waiting.count &&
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
