// The account's characters: logging off to their list, and there creating, deleting, restoring and
// entering. The calls take turns, and each is checked against the list as it is in its turn.
#include <inttypes.h>
#include <strings.h>

#include "model/creation_choices.h"
#include "pilot/calls_under_way.h"
#include "pilot/events.h"
#include "pilot/features/heritages.h"
#include "pilot/login.h"

#define WHY_IN_WORLD "that is done at the character list, so log off first"

typedef enum kind {
    CREATE,
    DELETE,
    RESTORE,
    ENTER,
    LOG_OFF,
    HERITAGES,
} kind_t;

static const lf_event_type_t events[] = {
    [CREATE] = {"character_created",
                {"id", "name"},
                LF_LEVEL_PROGRESS,
                "created {name}",
                .for_scripts = true},
    [DELETE] = {"character_deleted",
                {"id", "name"},
                LF_LEVEL_PROGRESS,
                "deleted {name}",
                .for_scripts = true},
    [RESTORE] = {"character_restored",
                 {"id", "name"},
                 LF_LEVEL_PROGRESS,
                 "restored {name}",
                 .for_scripts = true},
};

typedef struct request {
    kind_t kind;
    char *name, *choices;
    lf_listener_t listener;
} request_t;

typedef struct state {
    LF_ARRAY(request_t) queue;
    bool is_out, is_lost; // the first has gone to the session; the connection has ended since
} state_t;

extern const lf_feature_t lf_characters_feature;

// ---- The list

static lf_value_t entry_value(const lf_listed_character_t *entry, lf_arena_t *arena)
{
    return LF_RECORD(arena, {"id", lf_id(entry->id)}, {"name", lf_text(entry->name)},
                     {"deleted", lf_boolean(entry->is_deleted)});
}

static lf_result_t characters(lf_call_t *call)
{
    const lf_character_roster_t *roster = &call->bot->roster;
    lf_value_t *items = LF_ARENA_NEW(&call->arena, lf_value_t, roster->characters.count);
    for (size_t i = 0; i < roster->characters.count; i++)
        items[i] = entry_value(&roster->characters.items[i], &call->arena);
    return lf_result_value(lf_list(items, roster->characters.count));
}

static void show_characters(lf_bot_t *bot, lf_value_t list)
{
    char *names = lf_character_roster_names(&bot->roster);
    lf_bot_print(bot, "%" PRIu32 " of %" PRIu32 ": %s", list.count, bot->roster.slots, names);
    free(names);
}

static const char *unmarked(const char *name)
{
    return name + (name[0] == '+');
}

// A deleted character's name is free, so several can have it. Of those, this gives the last.
static const lf_listed_character_t *find(const lf_bot_t *bot, const char *name, bool is_deleted)
{
    const lf_listed_character_t *found = NULL;
    LF_ARRAY_EACH (const lf_listed_character_t, entry, &bot->roster.characters) {
        if (entry->is_deleted == is_deleted &&
            strcasecmp(unmarked(entry->name), unmarked(name)) == 0)
            found = entry;
    }
    return found;
}

// 0, with the reason, if the request cannot be about any character.
static uint32_t character_for(const lf_bot_t *bot, const request_t *request, lf_error_t *why)
{
    const bool restores = request->kind == RESTORE;
    const lf_listed_character_t *entry = find(bot, request->name, restores);
    if (!entry && find(bot, request->name, !restores))
        lf_error_set(why, "that character is %s", restores ? "not deleted" : "deleted");
    else if (!entry)
        lf_error_set(why, "the account has no such character");
    else if (request->kind == DELETE && strcmp(unmarked(entry->name), unmarked(request->name)) != 0)
        lf_error_set(why, "to delete %s, give the name exactly so", entry->name);
    else
        return entry->id;
    return 0;
}

// ---- A request's turn

static void free_request(const request_t *request)
{
    free(request->name);
    free(request->choices);
}

static void conclude(lf_bot_t *bot, state_t *state, const char *failure, lf_value_t value)
{
    const request_t request = state->queue.items[0];
    LF_ARRAY_REMOVE(&state->queue, 0, 1);
    state->is_out = state->is_lost = false;
    lf_bot_update_soon(bot);
    if (failure)
        request.listener.verdict(request.listener.context, failure);
    else
        lf_listener_succeed(request.listener, value);
    free_request(&request);
}

static void send_request(lf_bot_t *bot, state_t *state, Lf__CharacterRequest request)
{
    request.has_kind = true;
    state->is_out = true;
    lf_send_character_request(LF_TO_PLACEMENT(bot), &request);
}

static bool has_tables(lf_bot_t *bot)
{
    const bool has_skills = lf_tables_want(&bot->pilot->tables, LF_TABLE_SKILLS);
    return lf_tables_want(&bot->pilot->tables, LF_TABLE_CHARGEN) && has_skills;
}

static void create(lf_bot_t *bot, state_t *state, const request_t *request)
{
    uint32_t skills[LF_CREATION_SKILLS];
    lf_msg_t message = {.type = LF_MSG_CHARACTER_CREATE};
    lf_error_t why;
    lf_status_t status = lf_creation_read(&bot->pilot->tables, request->name, request->choices,
                                          skills, &message.character_create, &why);
    if (status == LF_OK && bot->roster.characters.count >= bot->roster.slots)
        status = lf_fail(&why, LF_INVALID,
                         "an account has at most %" PRIu32 " characters, deleted ones included",
                         bot->roster.slots);
    if (status != LF_OK) {
        conclude(bot, state, why.text, LF_ABSENT);
        return;
    }
    lf_writer_t bytes = {0};
    lf_msg_encode(&message, &bytes);
    send_request(bot, state,
                 (Lf__CharacterRequest){.kind = LF__CHARACTER_REQUEST__KIND__CREATE,
                                        .has_creation = true,
                                        .creation = {bytes.size, bytes.bytes}});
    lf_writer_free(&bytes);
}

static void ask_about_character(lf_bot_t *bot, state_t *state, const request_t *request)
{
    static const Lf__CharacterRequest__Kind kinds[] = {
        [DELETE] = LF__CHARACTER_REQUEST__KIND__DELETE,
        [RESTORE] = LF__CHARACTER_REQUEST__KIND__RESTORE,
        [ENTER] = LF__CHARACTER_REQUEST__KIND__ENTER,
    };
    lf_error_t why;
    const uint32_t id = character_for(bot, request, &why);
    if (id)
        send_request(bot, state,
                     (Lf__CharacterRequest){
                         .kind = kinds[request->kind], .has_character = true, .character = id});
    else
        conclude(bot, state, why.text, LF_ABSENT);
}

// A walk or a route would otherwise go on with the next character.
static void log_off(lf_bot_t *bot)
{
    lf_bot_go_to_list(bot);
    lf_verb_run(&(lf_call_t){.bot = bot, .verb = lf_verb_find(bot, "stop")});
}

static void take_turn_in_world(lf_bot_t *bot, state_t *state, const request_t *request)
{
    lf_error_t why;
    const uint32_t id = request->kind == ENTER ? character_for(bot, request, &why) : 0;
    if (request->kind == ENTER && (!id || id == bot->scene.player_id))
        conclude(bot, state, id ? NULL : why.text, LF_ABSENT);
    else if (request->kind == ENTER || request->kind == LOG_OFF)
        log_off(bot);
    else
        conclude(bot, state, WHY_IN_WORLD, LF_ABSENT);
}

static void take_turn_at_list(lf_bot_t *bot, state_t *state, const request_t *request)
{
    if (request->kind == LOG_OFF)
        conclude(bot, state, NULL, LF_ABSENT);
    else if (request->kind != CREATE)
        ask_about_character(bot, state, request);
    else if (has_tables(bot))
        create(bot, state, request);
}

static void update(lf_bot_t *bot)
{
    state_t *state = lf_feature_state_if_any(bot, &lf_characters_feature);
    if (!state || !state->queue.count || bot->stage >= LF_BOT_LEAVING)
        return;
    const request_t request = state->queue.items[0];
    if (state->is_lost) {
        conclude(bot, state, request.kind == ENTER ? LF_WHY_CUT_OFF : LF_WHY_UNKNOWN, LF_ABSENT);
    } else if (state->is_out) {
        if (bot->stage == LF_BOT_PLAYING)
            conclude(bot, state, NULL, LF_ABSENT);
    } else if (request.kind == HERITAGES) {
        lf_arena_t arena = {0};
        if (has_tables(bot))
            conclude(bot, state, NULL, lf_heritages_value(&bot->pilot->tables, &arena));
        lf_arena_free(&arena);
    } else if (bot->stage == LF_BOT_PLAYING) {
        take_turn_in_world(bot, state, &request);
    } else if (lf_bot_is_at_list(bot)) {
        take_turn_at_list(bot, state, &request);
    }
}

// ---- The session's answers

static const lf_listed_character_t *entry_of(const lf_bot_t *bot, uint32_t id)
{
    LF_ARRAY_EACH (const lf_listed_character_t, entry, &bot->roster.characters) {
        if (entry->id == id)
            return entry;
    }
    return NULL;
}

static void on_verdict(lf_bot_t *bot, const Lf__CharacterVerdict *verdict)
{
    state_t *state = lf_feature_state_if_any(bot, &lf_characters_feature);
    if (!state || !state->is_out)
        return; // In a replay nothing was asked.
    const request_t request = state->queue.items[0];
    const lf_listed_character_t *entry = entry_of(bot, verdict->character);
    const bool has_changed = !verdict->failure && request.kind < LF_COUNT(events);
    if (has_changed)
        LF_RAISE(bot, &events[request.kind], lf_id(verdict->character),
                 lf_text(entry ? entry->name : request.name));
    lf_arena_t arena = {0};
    conclude(bot, state, verdict->failure,
             has_changed && entry && request.kind == CREATE ? entry_value(entry, &arena)
                                                            : LF_ABSENT);
    lf_arena_free(&arena);
}

static void on_disconnected(lf_bot_t *bot, LF_UNUSED const Lf__Disconnected *disconnected)
{
    state_t *state = lf_feature_state_if_any(bot, &lf_characters_feature);
    if (state)
        state->is_lost = state->is_out;
}

LF_HANDLERS(receive, lf_bot_t, {
    LF_ON_CLIENT(character_verdict, on_verdict);
    LF_ON_CLIENT(disconnected, on_disconnected);
})

// ---- The verbs

static char *copy_of(const char *text)
{
    return text ? lf_strdup(text) : NULL;
}

static lf_result_t enqueue(lf_call_t *call)
{
    state_t *state = lf_feature_state(call->bot, &lf_characters_feature);
    LF_ARRAY_PUSH(&state->queue, (request_t){call->verb->detail, copy_of(call->arguments[0].text),
                                             copy_of(call->arguments[1].text), call->listener});
    lf_bot_update_soon(call->bot);
    return LF_PENDING;
}

#define QUEUED(kind)                                                                               \
    .run = enqueue, .detail = (kind), .takes_time = true, .outlives_connection = true,             \
    .works_at_list = true

static const lf_choice_t yes[] = {{"yes", 1}, {0}};

static const lf_verb_t verbs[] = {
    {.name = "characters",
     .command = {"characters", "", "list the account's characters", .show = show_characters},
     .run = characters},
    {.name = "log_off",
     .command = {"logout", "", "log off to the character list",
                 .done = "You are at the character list.", .users_only = true},
     QUEUED(LOG_OFF)},
    {.name = "enter",
     .parameters = {{"name", LF_PARAMETER_TEXT}},
     .command = {"enter", "NAME", "play another character", .done = "You are in the world.",
                 .users_only = true},
     QUEUED(ENTER)},
    {.name = "heritages",
     .command = {"heritages", "", "list what a new character can be", .show = lf_heritages_show},
     QUEUED(HERITAGES)},
    {.name = "create_character",
     .parameters = {{"name", LF_PARAMETER_TEXT},
                    {"choices", LF_PARAMETER_TEXT, .optional = true, .may_be_table = true}},
     .command = {"character create", "NAME[, CHOICES]", "make a character",
                 .done = "The character is created.", .users_only = true},
     QUEUED(CREATE)},
    {.name = "delete_character", .parameters = {{"name", LF_PARAMETER_TEXT}}, QUEUED(DELETE)},
    {.parameters = {{"name", LF_PARAMETER_TEXT},
                    {"confirmation", LF_PARAMETER_CHOICE, .choices = yes}},
     .command = {"character delete", "NAME, yes", "delete a character",
                 .done =
                     "The character is deleted. For an hour or so, /character restore undoes that.",
                 .users_only = true},
     QUEUED(DELETE)},
    {.name = "restore_character",
     .parameters = {{"name", LF_PARAMETER_TEXT}},
     .command = {"character restore", "NAME", "undo a deletion",
                 .done = "The character is restored.", .users_only = true},
     QUEUED(RESTORE)},
};

static void end(void *context)
{
    state_t *state = context;
    LF_ARRAY_EACH (const request_t, request, &state->queue)
        free_request(request);
    LF_ARRAY_FREE(&state->queue);
    *state = (state_t){0};
}

const lf_feature_t lf_characters_feature = {
    .verbs = LF_ROWS(verbs),
    .events = LF_ROWS(events),
    .state_size = sizeof(state_t),
    .end = end,
    .receive = receive,
    .update = update,
};
