#include "pilot/commands.h"

#include <strings.h>

#include "base/text.h"
#include "pilot/calls_under_way.h"
#include "pilot/caution.h"
#include "pilot/events.h"
#include "pilot/login.h"
#include "pilot/peers.h"
#include "pilot/poses.h"
#include "pilot/reports.h"
#include "pilot/told.h"
#include "pilot/typed_arguments.h"

enum {
    HELP_COLUMN = 18
};

// ---- Calls that are under way

typedef enum asker {
    ASKER_SCRIPT, // or a route
    ASKER_TYPIST,
    ASKER_PANEL, // which shows any answer itself
} asker_t;

typedef struct pending {
    lf_bot_t *bot;
    const lf_command_t *command;
    asker_t asker;
    bool is_endless, is_stopped;
    uint64_t mark; // in what the user has been told, as it began
    char *report;  // of a success; worded at the start, while the objects are still known
    uint32_t ping; // after that success: the server's own words come before its answer
} pending_t;

typedef struct state {
    LF_ARRAY(pending_t *) pending;
    uint32_t ping;  // sent after the last verdict
    lf_seen_t seen; // by the user
    size_t reports_due;

    // Of the line that is being entered.
    bool is_overtaken;
    uint32_t selected;
} state_t;

static pending_t *add_pending(const lf_call_t *call, const lf_command_t *command, asker_t asker)
{
    state_t *state = lf_feature_state(call->bot, &lf_commands_feature);
    pending_t *pending = lf_alloc(sizeof *pending);
    *pending = (pending_t){call->bot, command, asker, .is_stopped = state->is_overtaken};
    if (asker != ASKER_SCRIPT)
        pending->mark = lf_told_mark(call->bot);
    const lf_success_report_t *report = &command->report;
    if (report->words && (asker == ASKER_TYPIST || (asker == ASKER_PANEL && !report->is_seen)))
        pending->report = lf_report_words(call, report->words);
    LF_ARRAY_PUSH(&state->pending, pending);
    return pending;
}

static void free_pending(pending_t *pending)
{
    free(pending->report);
    free(pending);
}

static void remove_pending(pending_t *pending)
{
    state_t *state = lf_feature_state(pending->bot, &lf_commands_feature);
    size_t index = 0;
    while (state->pending.items[index] != pending)
        index++;
    LF_ARRAY_REMOVE(&state->pending, index, 1);
    free_pending(pending);
}

static void forget_pending(void *context)
{
    state_t *state = context;
    for (size_t i = 0; i < state->pending.count; i++)
        free_pending(state->pending.items[i]);
    LF_ARRAY_FREE(&state->pending);
    state->reports_due = 0;
}

static void end_pending(pending_t *pending)
{
    lf_bot_t *bot = pending->bot;
    state_t *state = lf_feature_state(bot, &lf_commands_feature);
    remove_pending(pending);
    state->ping = lf_bot_ping(bot);
}

// These stand for a verb's own command in a request of the window's, whose panels show the outcome.
static const lf_command_t quiet_command = {.usage = ""}, silent_command = {.usage = ""};

static bool is_worth_saying(const lf_command_t *command, const char *failure)
{
    if (command != &quiet_command)
        return command != &silent_command;
    return strcmp(failure, LF_WHY_TAKEN_OVER) != 0 && strcmp(failure, LF_WHY_CANCELLED) != 0;
}

static void succeed(pending_t *pending)
{
    lf_bot_t *bot = pending->bot;
    state_t *state = lf_feature_state(bot, &lf_commands_feature);
    if (pending->report && pending->command->report.unless && bot->stage == LF_BOT_PLAYING) {
        state->ping = pending->ping = lf_bot_ping(bot);
        state->reports_due++;
        return;
    }
    if (pending->report || pending->command->done)
        lf_bot_print(bot, "%s", pending->report ? pending->report : pending->command->done);
    end_pending(pending);
}

static void give_reports(lf_bot_t *bot)
{
    state_t *state = lf_feature_state_if_any(bot, &lf_commands_feature);
    for (size_t i = 0; state && state->reports_due && i < state->pending.count;) {
        pending_t *pending = state->pending.items[i];
        if (!pending->ping || bot->pings_answered < pending->ping) {
            i++;
            continue;
        }
        state->reports_due--;
        if (!lf_told_take_match(bot, pending->mark, pending->command->report.unless))
            lf_bot_print(bot, "%s", pending->report);
        remove_pending(pending);
    }
}

// A program that reads JSON looks for the warning, and not for the server's words.
static void on_verdict(void *context, const char *failure)
{
    pending_t *pending = context;
    lf_bot_t *bot = pending->bot;
    if (!failure) {
        succeed(pending);
        return;
    }
    const bool is_told = pending->asker != ASKER_SCRIPT && !bot->pilot->config.json &&
                         lf_told_take_reason(bot, pending->mark, failure);
    if (!is_told && is_worth_saying(pending->command, failure))
        lf_bot_warn(bot, "%s", failure);
    end_pending(pending);
}

static void on_answer(void *context, lf_value_t value)
{
    pending_t *pending = context;
    if (!pending->command->show || pending->asker == ASKER_PANEL) {
        succeed(pending);
        return;
    }
    pending->command->show(pending->bot, value);
    end_pending(pending);
}

bool lf_commands_have_ended(const lf_bot_t *bot, bool endless_too)
{
    const state_t *state = lf_feature_state_if_any(bot, &lf_commands_feature);
    if (!state)
        return true;
    for (size_t i = 0; i < state->pending.count; i++) {
        if (endless_too || !state->pending.items[i]->is_endless)
            return false;
    }
    return bot->pings_answered >= state->ping;
}

void lf_commands_stop(lf_bot_t *bot)
{
    const state_t *state = lf_feature_state(bot, &lf_commands_feature);
    for (size_t i = 0; i < state->pending.count; i++)
        state->pending.items[i]->is_stopped = true;
}

bool lf_commands_is_stopped(const lf_bot_t *bot, const void *context)
{
    const state_t *state = lf_feature_state_if_any(bot, &lf_commands_feature);
    for (size_t i = 0; state && i < state->pending.count; i++) {
        if (state->pending.items[i] == context)
            return state->pending.items[i]->is_stopped;
    }
    return false;
}

// Warns of it, and gives false.
static bool refuse(lf_bot_t *bot, lf_error_t *why, const char *words)
{
    lf_error_set(why, "%s", words);
    lf_bot_warn(bot, "%s", words);
    return false;
}

// For a call whose arguments have been read. False if it has failed at once.
static bool call_verb(lf_call_t *call, const lf_command_t *command, asker_t asker, lf_error_t *why)
{
    state_t *state = lf_feature_state(call->bot, &lf_commands_feature);
    call->seen = &state->seen;
    if (state->pending.count == LF_COMMANDS_MAX_PENDING) {
        static const char too_many[] = "too many commands are waiting their turn";
        lf_bot_fail(call->bot, too_many);
        return lf_fail(why, false, too_many);
    }
    pending_t *pending = lf_verb_takes_time(call->verb) ? add_pending(call, command, asker) : NULL;
    call->listener = (lf_listener_t){on_verdict, pending, on_answer};
    const lf_result_t result = lf_verb_call(call);
    switch (result.kind) {
    case LF_RESULT_VALUE:
        if (command->show && asker != ASKER_PANEL)
            command->show(call->bot, result.value);
        break;
    case LF_RESULT_VERDICT:
    case LF_RESULT_ERROR:
        break;
    case LF_RESULT_ENDLESS:
        LF_ASSERT(pending);
        pending->is_endless = true;
        return true;
    case LF_RESULT_PENDING:
        return true;
    }
    if (pending)
        remove_pending(pending);
    if (result.failure && is_worth_saying(command, result.failure))
        return refuse(call->bot, why, result.failure);
    return !result.failure;
}

// ---- The window's requests

static const lf_command_t *command_for(const lf_verb_t *verb, Lf__VerbRequest__Reply reply)
{
    if (reply == LF__VERB_REQUEST__REPLY__ALL)
        return &verb->command;
    return reply == LF__VERB_REQUEST__REPLY__FAILURES ? &quiet_command : &silent_command;
}

static lf_value_t value_of(const Lf__VerbArgument *argument)
{
    if (argument->has_id)
        return lf_id(argument->id);
    if (argument->has_boolean)
        return lf_boolean(argument->boolean);
    return argument->has_number ? lf_number(argument->number) : lf_text(argument->text);
}

static bool read_request(lf_call_t *call, const Lf__VerbRequest *request)
{
    for (size_t i = 0; i < lf_verb_parameter_count(call->verb); i++) {
        const Lf__VerbArgument *sent = i < request->n_arguments ? request->arguments[i] : NULL;
        if (sent && sent->n_ids && call->verb->parameters[i].may_be_list) {
            call->arguments[i] =
                (lf_argument_t){true, .list = sent->ids, .list_count = sent->n_ids};
            continue;
        }
        const lf_value_t value = sent ? value_of(sent) : LF_ABSENT;
        if (lf_argument_read(call->bot, &call->verb->parameters[i], value, &call->arguments[i],
                             NULL))
            return false;
    }
    return true;
}

void lf_commands_request(lf_bot_t *bot, const Lf__VerbRequest *request)
{
    lf_call_t call = {.bot = bot, .verb = lf_verb_find(bot, request->verb), .by_panel = true};
    // The window shows the list as soon as it is open, while the pilot may yet await its tables.
    const bool waits_for_list =
        call.verb && call.verb->works_at_list && bot->roster.is_open && bot->stage < LF_BOT_LEAVING;
    if (bot->stage != LF_BOT_PLAYING && !lf_bot_is_at_list(bot) && !waits_for_list) {
        if (request->reply != LF__VERB_REQUEST__REPLY__NOTHING)
            lf_bot_warn(bot, "that must wait until you are in the world");
        return;
    }
    if (!call.verb)
        lf_bot_warn(bot, "there is no verb called %s", request->verb);
    else if (!read_request(&call, request))
        lf_bot_warn(bot, "the arguments do not suit the verb %s", request->verb);
    else if (request->is_confirmed || !lf_caution_ask(&call))
        call_verb(&call, command_for(call.verb, request->reply), ASKER_PANEL, NULL);
    lf_arena_free(&call.arena);
}

// ---- Typed lines

static int first_name_length(const lf_command_t *command)
{
    return (int)strcspn(command->names, ",");
}

// The length of the command's name that the text begins with, or 0.
static size_t match(const lf_command_t *command, const char *text)
{
    for (const char *name = command->names; name && *name;) {
        const size_t length = strcspn(name, ",");
        if (strncasecmp(text, name, length) == 0 && strchr(LF_BLANKS, text[length]))
            return length;
        name += length + (name[length] == ',');
    }
    return 0;
}

static bool is_a_command(const char *line)
{
    return line[0] == '/' || line[0] == '@';
}

// Whether it is the name of a pose between stars. Any other word between stars is speech.
static bool is_a_pose(const char *line)
{
    const char *star = line[0] == '*' ? strchr(line + 1, '*') : NULL;
    return star && !star[1 + strspn(star + 1, LF_BLANKS)] &&
           lf_poses_find(line + 1, (size_t)(star - line - 1));
}

// The row whose command the line begins with, or NULL. `length` is that of the slash and the name.
static const lf_verb_t *look_up(const lf_feature_t *const *features, const char *line,
                                size_t *length)
{
    *length = 1;
    if (is_a_pose(line))
        return lf_verb_among(features, "pose");
    if (!is_a_command(line))
        return NULL;
    LF_FEATURES_EACH (feature, features) {
        for (size_t i = 0; i < feature->verbs.count; i++) {
            *length = 1 + match(&feature->verbs.rows[i].command, line + 1);
            if (*length > 1)
                return &feature->verbs.rows[i];
        }
    }
    return NULL;
}

static const lf_verb_t *verb_of(const lf_feature_t *const *features, const lf_verb_t *row)
{
    return row->alias_of ? lf_verb_among(features, row->alias_of) : row;
}

lf_line_t lf_commands_read(const lf_feature_t *const *features, const char *line)
{
    size_t length;
    line = lf_plugin_broadcast(line).line;
    const lf_verb_t *row = look_up(features, line, &length);
    if (!row)
        return (lf_line_t){.needs = is_a_command(line) ? LF_LEAVE_COMMANDS : 0};
    const lf_verb_t *verb = verb_of(features, row);
    return (lf_line_t){&row->command, lf_verb_takes_time(verb), row->needs | verb->needs};
}

static lf_status_t check_line(const lf_bot_t *bot, const char *text, lf_typist_t typist,
                              lf_error_t *error)
{
    const lf_line_t line = lf_commands_read(bot->pilot->features, text);
    if (strlen(text) > LF_CHAT_MAX_BYTES && !(line.command && line.command->any_length))
        return lf_fail(error, LF_TOO_LARGE, "a line can have at most %d bytes", LF_CHAT_MAX_BYTES);
    if (typist == LF_TYPIST_FILE && line.needs) {
        return line.needs & ~bot->pilot->config.allowed
                   ? lf_fail(error, LF_INVALID, "--allow %s is needed for: %s",
                             lf_leave_format(line.needs).text, text)
                   : LF_OK;
    }
    if (typist != LF_TYPIST_USER && line.command && line.command->users_only)
        return lf_fail(error, LF_INVALID, "/%.*s can only be typed by the user",
                       first_name_length(line.command), line.command->names);
    return LF_OK;
}

static bool run(lf_bot_t *bot, const lf_verb_t *row, char *arguments, lf_typist_t typist,
                lf_error_t *why)
{
    state_t *state = lf_feature_state(bot, &lf_commands_feature);
    const lf_command_t *command = &row->command;
    const bool is_user = typist == LF_TYPIST_USER;
    lf_call_t call = {.bot = bot, .verb = verb_of(bot->pilot->features, row)};
    lf_typed_selection_t selection = {.id = is_user ? state->selected : 0};
    lf_error_t error;
    const lf_argument_fault_t fault =
        lf_typed_arguments_read(&call, command, arguments, &selection, &error);
    if (fault && fault != LF_ARGUMENT_NO_SUCH_PLACE)
        lf_error_set(&error, "to %s, type /%.*s %s", command->help, first_name_length(command),
                     command->names, command->usage);
    const bool ran =
        fault ? refuse(bot, why, error.text)
              : (is_user && lf_caution_ask(&call)) ||
                    call_verb(&call, command, is_user ? ASKER_TYPIST : ASKER_SCRIPT, why);
    lf_arena_free(&call.arena);
    return ran;
}

// The server reads a leading @ in speech as a command of its own, but would have a slash spoken.
static bool speak(lf_bot_t *bot, char *typed, lf_error_t *why)
{
    const bool is_emote = typed[0] == ':' && typed[1], is_command = is_a_command(typed);
    if (is_command)
        typed[0] = '@';
    lf_arena_t arena = {0};
    const char *line = lf_speech_composed(&arena, is_emote ? lf_text_trim(typed + 1) : typed);
    const char *failure =
        is_emote || is_command ? lf_speech_check(line) : lf_speech_check_aloud(line);
    if (bot->wants_list)
        failure = LF_WHY_NO_CHARACTER;
    if (!failure)
        lf_bot_send(bot, &(lf_msg_t){is_emote ? LF_MSG_EMOTE : LF_MSG_TALK, .text = {line}}, false);
    lf_arena_free(&arena);
    return !failure || refuse(bot, why, failure);
}

void lf_commands_broadcast(lf_bot_t *bot, const char *line, lf_typist_t typist)
{
    static const Lf__PeerMessage__Kind kinds[] = {
        [LF_TYPIST_USER] = LF__PEER_MESSAGE__KIND__USER_LINE,
        [LF_TYPIST_SCRIPT] = LF__PEER_MESSAGE__KIND__SCRIPT_LINE,
        [LF_TYPIST_FILE] = LF__PEER_MESSAGE__KIND__FILE_LINE,
    };
    // Without a roster, every client has had the user's line, and walks the run's route itself.
    const lf_pilot_config_t *config = &bot->pilot->config;
    const bool all_have_it = !config->members && (typist == LF_TYPIST_USER ||
                                                  (typist == LF_TYPIST_FILE && config->route));
    const lf_plugin_broadcast_t broadcast = lf_plugin_broadcast(line);
    if (broadcast.is_one && broadcast.line[0] && !all_have_it)
        lf_peers_broadcast(bot, lf_peer_message(kinds[typist], broadcast.line),
                           lf_duration(broadcast.milliseconds / 1000));
}

bool lf_commands_enter(lf_bot_t *bot, const char *line, lf_typist_t typist, lf_error_t *why)
{
    char *copy = lf_strdup(lf_plugin_broadcast(line).line), *text = lf_text_trim(copy);
    size_t length;
    const lf_verb_t *row = look_up(bot->pilot->features, text, &length);
    lf_error_t error;
    const lf_status_t status = check_line(bot, text, typist, &error);
    if (status == LF_OK)
        lf_commands_broadcast(bot, line, typist);
    if (is_a_pose(text))
        *strrchr(text, '*') = '\0';
    bool entered;
    if (status != LF_OK)
        entered = refuse(bot, why, error.text);
    else if (row)
        entered = run(bot, row, lf_text_trim(text + length), typist, why);
    else
        entered = text[0] ? speak(bot, text, why) : lf_fail(why, false, "the line is empty");
    free(copy);
    return entered;
}

void lf_commands_enter_typed(lf_bot_t *bot, const char *line, uint32_t selected, bool is_overtaken)
{
    state_t *state = lf_feature_state(bot, &lf_commands_feature);
    state->is_overtaken = is_overtaken;
    state->selected = selected;
    lf_commands_enter(bot, line, LF_TYPIST_USER, NULL);
    state->is_overtaken = false;
    state->selected = 0;
}

void lf_commands_print_help(lf_bot_t *bot)
{
    LF_FEATURES_EACH (feature, bot->pilot->features) {
        for (size_t i = 0; i < feature->verbs.count; i++) {
            const lf_command_t *command = &feature->verbs.rows[i].command;
            if (!command->help)
                continue;
            const int length = first_name_length(command);
            lf_bot_print(bot, "/%.*s %-*s %s", length, command->names, HELP_COLUMN - length,
                         command->usage, command->help);
        }
    }
    if (lf_bot_has_window(bot))
        lf_bot_print(bot, "Leave a NAME or an ITEM out, and the selection stands for it.");
    lf_bot_print(bot, "Any other command goes to the server.");
}

const lf_feature_t lf_commands_feature = {
    .state_size = sizeof(state_t), .end = forget_pending, .update = give_reports};
