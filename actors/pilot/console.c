#include "pilot/console.h"

#include <errno.h>

#include "base/text.h"
#include "pilot/commands.h"
#include "pilot/deeds.h"
#include "pilot/events.h"

typedef struct line {
    char *text;
    bool in_turn;
} line_t;

struct lf_console {
    LF_ARRAY(line_t) waiting;
    uint32_t commands_under_way, errands_under_way;
    uint32_t ping; // stands behind the last line or verdict
    bool typing_ended;
    FILE *log;
};

static lf_console_t *console_of(lf_bot_t *bot)
{
    if (!bot->console)
        bot->console = lf_alloc(sizeof *bot->console);
    return bot->console;
}

void lf_console_free(lf_console_t *console)
{
    if (!console)
        return;
    LF_ARRAY_EACH (line_t, line, &console->waiting)
        free(line->text);
    LF_ARRAY_FREE(&console->waiting);
    if (console->log)
        fclose(console->log);
    free(console);
}

// ---- Lines

void lf_console_typed(lf_bot_t *bot, const Lf__Typed *typed)
{
    lf_console_t *console = console_of(bot);
    if (console->waiting.count == LF_CONSOLE_MAX_WAITING_LINES)
        lf_bot_fail(bot, "too many typed lines are waiting their turn");
    else
        LF_ARRAY_PUSH(&console->waiting, (line_t){lf_strdup(typed->line), typed->in_turn});
}

void lf_console_end_of_typing(lf_bot_t *bot)
{
    console_of(bot)->typing_ended = true;
}

// A wait for a destination is not waited out, since it can last for ever.
static bool is_at_rest(const lf_bot_t *bot)
{
    return !bot->console->commands_under_way && bot->pings_answered >= bot->console->ping &&
           bot->scene.waiting.reason != LF__WAITING__FOR__LANDBLOCK;
}

static bool may_run(const lf_bot_t *bot, const line_t *line)
{
    return !line->in_turn || is_at_rest(bot) || lf_commands_interrupts(line->text);
}

// The other lines wait for the next login, which may never come.
static bool quits_while_cut_off(const lf_bot_t *bot)
{
    if (!bot->logins || bot->stage >= LF_BOT_PLAYING)
        return false;
    LF_ARRAY_EACH (const line_t, line, &bot->console->waiting) {
        if ((!line->in_turn || line == bot->console->waiting.items) &&
            lf_commands_quits(line->text))
            return true;
    }
    return false;
}

void lf_console_look(lf_bot_t *bot)
{
    lf_console_t *console = bot->console;
    if (!console)
        return;
    while (bot->stage == LF_BOT_PLAYING && console->waiting.count &&
           may_run(bot, &console->waiting.items[0])) {
        char *text = console->waiting.items[0].text;
        LF_ARRAY_REMOVE(&console->waiting, 0, 1);
        lf_commands_enter(bot, text, LF_TYPIST_USER);
        console->ping = lf_bot_ping(bot);
        free(text);
    }
    const bool has_finished = bot->stage == LF_BOT_PLAYING && console->typing_ended &&
                              !console->waiting.count && !console->errands_under_way &&
                              is_at_rest(bot);
    if (has_finished || quits_while_cut_off(bot))
        lf_bot_log_off(bot);
}

// ---- Commands that take time

void lf_console_command_began(lf_bot_t *bot)
{
    console_of(bot)->commands_under_way++;
}

void lf_console_errand_began(lf_bot_t *bot)
{
    console_of(bot)->errands_under_way++;
}

static void conclude(lf_bot_t *bot, uint32_t *under_way, const char *failure)
{
    if (failure)
        lf_event_say(bot, LF_EVENT_WARNING, "%s", failure);
    --*under_way;
    bot->console->ping = lf_bot_ping(bot);
}

void lf_console_command_ended(void *context, const char *failure)
{
    lf_bot_t *bot = context;
    conclude(bot, &bot->console->commands_under_way, failure);
}

void lf_console_errand_ended(void *context, const char *failure)
{
    lf_bot_t *bot = context;
    conclude(bot, &bot->console->errands_under_way, failure);
}

void lf_console_forget_commands(lf_bot_t *bot)
{
    if (bot->console)
        bot->console->commands_under_way = bot->console->errands_under_way = 0;
}

void lf_console_activate(lf_bot_t *bot, const Lf__Activate *activate)
{
    const lf_scene_object_t *object = lf_scene_find(&bot->scene, activate->object);
    if (!object || bot->stage != LF_BOT_PLAYING)
        return;
    const bool portable = object->shown && !(lf_game_model_find(&bot->model, object->id)->flags &
                                             LF_DESCRIPTION_STUCK);
    lf_console_command_began(bot);
    lf_deed_begin(bot, &(lf_deed_t){.kind = portable ? LF_DEED_PICK_UP : LF_DEED_USE,
                                    .object = object->id,
                                    .verdict = lf_console_command_ended,
                                    .context = bot});
}

// ---- The log

lf_status_t lf_console_log_to(lf_bot_t *bot, const char *path, lf_error_t *error)
{
    lf_console_t *console = console_of(bot);
    FILE *log = path ? fopen(path, "ae") : NULL;
    if (path && !log)
        return lf_fail(error, LF_SYSTEM, "cannot write %s: %s", path, strerror(errno));
    if (console->log)
        fclose(console->log);
    console->log = log;
    return LF_OK;
}

void lf_console_log(lf_bot_t *bot, const char *line)
{
    FILE *log = bot->console ? bot->console->log : NULL;
    if (!log)
        return;
    lf_text_print(log, line);
    if (fputc('\n', log) != EOF && fflush(log) == 0)
        return;
    const int cause = errno;
    fclose(log);
    bot->console->log = NULL;
    lf_event_say(bot, LF_EVENT_WARNING, "the log has stopped: %s", strerror(cause));
}
