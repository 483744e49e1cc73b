#include "session/login.h"

#include <ctype.h>
#include <inttypes.h>
#include <strings.h>

#include "model/creation.h"
#include "session/refusal.h"
#include "session/requests.h"

#define BUSY LF__DISCONNECTED__CAUSE__BUSY
#define LOST LF__DISCONNECTED__CAUSE__LOST
#define REFUSED LF__DISCONNECTED__CAUSE__REFUSED

#define ASK_AGAIN_NS LF_SECOND

enum {
    ENGLISH = 1,
};

void lf_login_begin(lf_login_t *login, uint64_t now_ns)
{
    login->deadline_ns = now_ns + LF_LOGIN_SECONDS * LF_SECOND;
}

void lf_login_free(lf_login_t *login)
{
    lf_session_roster_free(&login->roster);
    free(login->creation);
    free(login->reason);
    *login = (lf_login_t){0};
}

static void send_message(lf_login_t *login, const lf_msg_t *message)
{
    lf_writer_t encoded = {0};
    lf_msg_encode(message, &encoded);
    lf_client_end_send(login->end, lf_msg_queue(message->type), encoded.bytes, encoded.size);
    lf_writer_free(&encoded);
}

void lf_login_ask(lf_login_t *login, const lf_msg_t *message, lf_login_stage_t stage,
                  uint64_t now_ns)
{
    send_message(login, message);
    login->stage = stage;
    login->deadline_ns = now_ns + LF_LOGIN_SECONDS * LF_SECOND;
}

// Takes ownership of `reason`.
static void end_with(lf_login_t *login, Lf__Disconnected__Cause cause, char *reason)
{
    login->stage = LF_LOGIN_ENDED;
    login->cause = cause;
    login->reason = reason;
}

// The DAT files

static void describe_dats(lf_login_t *login, const lf_iterations_t *ours)
{
    const lf_wire_dat_file_t all[] = {
        {.file_type = 0, .file_id = 1, .iteration = (int32_t)ours->portal},
        {.file_type = 1, .file_id = 2, .iteration = (int32_t)ours->cell},
        {.file_type = 1, .file_id = 3, .iteration = (int32_t)ours->language},
    };
    lf_wire_dat_file_t held[LF_COUNT(all)];
    int32_t runs[LF_COUNT(all)][2];
    uint32_t count = 0;
    for (size_t i = 0; i < LF_COUNT(all); i++) {
        if (all[i].iteration <= 0)
            continue;
        runs[i][0] = -all[i].iteration; // that many iterations,
        runs[i][1] = 1;                 // from the first on
        held[count] = all[i];
        held[count].runs.items = runs[i];
        held[count++].runs.count = LF_COUNT(runs[i]);
    }
    send_message(login, &(lf_msg_t){.type = LF_MSG_DDD_INTERROGATION_RESPONSE,
                                    .ddd_response = {ENGLISH, {held, count}}});
    login->dats_described = true;
}

static void refuse_dats(lf_login_t *login, const char *because)
{
    const lf_iterations_t *ours = &login->config->iterations;
    const char *origin = login->config->dat_origin;
    end_with(login, REFUSED,
             lf_format("the server refused our DAT files%s (our iterations: portal %" PRIu32
                       ", cell %" PRIu32 ", language %" PRIu32
                       ")%s%s; give --dat the files that it uses",
                       because, ours->portal, ours->cell, ours->language, origin ? "; " : "",
                       origin ? origin : ""));
}

// A server that passes any files has shown nothing by passing ours. The sandbox always checks.
static bool needs_test(const lf_login_t *login)
{
    return login->config->tests_dat_check && !login->is_sandbox;
}

static void begin_test(lf_login_t *login)
{
    lf_iterations_t others = login->config->iterations;
    others.portal++;
    describe_dats(login, &others);
    login->stage = LF_LOGIN_TESTING;
}

static void on_test_answered(lf_login_t *login, bool others_refused)
{
    login->passed_test = others_refused;
    end_with(login, REFUSED,
             lf_format("the server does not check DAT files, so its world is unknown; %s; give "
                       "--dat the files that it uses",
                       login->config->dat_origin));
}

// The character

// A server marks its staff with a plus.
static bool is_same_name(const char *a, const char *b)
{
    return strcasecmp(a + (*a == '+'), b + (*b == '+')) == 0;
}

static void refuse_choice(lf_login_t *login, const lf_msg_character_list_t *list)
{
    lf_writer_t names = {0};
    for (uint32_t i = 0; i < list->characters.count; i++) {
        const lf_wire_character_t *character = &list->characters.items[i];
        char *entry = lf_format("%s%s%s", i ? ", " : "", character->name,
                                character->delete_seconds ? " (being deleted)" : "");
        lf_write_bytes(&names, entry, strlen(entry));
        free(entry);
    }
    lf_write_u8(&names, '\0');
    end_with(login, REFUSED,
             lf_format("account %s has no character %s to play; it has %s", login->account,
                       login->wanted_character, (const char *)names.bytes));
    lf_writer_free(&names);
}

static void choose_again(lf_login_t *login)
{
    const lf_wire_character_t *last = lf_session_roster_find(&login->roster, login->wanted_id);
    if (last && !last->delete_seconds)
        login->character = last->id;
    else
        end_with(login, REFUSED, lf_strdup("the character that was last played has been deleted"));
}

// If the account has characters but none of the wanted name, that is taken for a typing mistake,
// and no character is created.
static void choose_character(lf_login_t *login, const lf_msg_character_list_t *list)
{
    for (uint32_t i = 0; i < list->characters.count && !login->character; i++) {
        const lf_wire_character_t *character = &list->characters.items[i];
        if (!character->delete_seconds &&
            (!login->wanted_character || is_same_name(character->name, login->wanted_character)))
            login->character = character->id;
    }
    if (!login->character && login->wanted_character && list->characters.count)
        refuse_choice(login, list);
}

// Release it with free().
static char *new_character_name(const lf_login_t *login)
{
    if (login->wanted_character)
        return lf_strdup(login->wanted_character);
    char *name = lf_strdup(login->account);
    name[0] = (char)toupper((unsigned char)name[0]);
    return name;
}

static void create_character(lf_login_t *login)
{
    login->stage = LF_LOGIN_PREPARING;
    const bool has_skills = lf_tables_want(login->tables, LF_TABLE_SKILLS);
    if (!lf_tables_want(login->tables, LF_TABLE_CHARGEN) || !has_skills)
        return;
    uint32_t skills[LF_CREATION_SKILLS];
    char *name = new_character_name(login);
    send_message(login, &(lf_msg_t){.type = LF_MSG_CHARACTER_CREATE,
                                    .character_create = lf_creation_request(
                                        login->tables, login->roster.account, name, skills)});
    login->creation = name;
    login->stage = LF_LOGIN_CREATING;
}

char *lf_login_take_creation(lf_login_t *login)
{
    char *name = login->creation;
    login->creation = NULL;
    return name;
}

static void ask_to_enter(lf_login_t *login)
{
    send_message(login, &(lf_msg_t){.type = LF_MSG_ENTER_WORLD_REQUEST});
    login->stage = LF_LOGIN_ASKING;
}

static void enter(lf_login_t *login)
{
    send_message(login, &(lf_msg_t){.type = LF_MSG_ENTER_WORLD,
                                    .enter_world = {login->character, login->roster.account}});
    login->stage = LF_LOGIN_ENTERING;
}

static void on_first_list(lf_login_t *login, const lf_msg_character_list_t *list)
{
    lf_session_roster_set(&login->roster, list);
    if (login->to_list)
        return;
    if (login->wanted_id)
        choose_again(login);
    else
        choose_character(login, list);
}

static void on_greeting(lf_login_t *login, const lf_msg_t *message)
{
    if (message->type == LF_MSG_DDD_INTERROGATION)
        describe_dats(login, &login->config->iterations);
    else if (message->type == LF_MSG_DDD_BEGIN)
        refuse_dats(login, " because they are older than its own");
    else if (message->type == LF_MSG_DDD_END)
        login->dats_passed = true;
    else if (message->type == LF_MSG_SERVER_NAME)
        login->is_sandbox = strcmp(message->server_name.name, LF_SANDBOX_SERVER_NAME) == 0;
    else if (message->type == LF_MSG_CHARACTER_LIST && !login->roster.account)
        on_first_list(login, &message->character_list);

    if (login->stage != LF_LOGIN_GREETING || !login->dats_passed || !login->roster.account)
        return;
    if (needs_test(login))
        begin_test(login);
    else if (login->to_list)
        lf_requests_open(login);
    else if (login->character)
        ask_to_enter(login);
    else
        create_character(login);
}

static void on_created(lf_login_t *login, const lf_msg_character_created_t *created)
{
    if (created->result == LF_CREATION_OK) {
        login->character = created->character;
        lf_session_roster_put(&login->roster, created);
        ask_to_enter(login);
        return;
    }
    const bool blames_name =
        created->result == LF_CREATION_NAME_IN_USE || created->result == LF_CREATION_NAME_BANNED;
    char *name = new_character_name(login);
    end_with(login, created->result == LF_CREATION_DATABASE_DOWN ? BUSY : REFUSED,
             lf_format("cannot create the character %s: %s%s", name,
                       lf_creation_result_words(created->result).text,
                       blames_name ? "; choose another with --character" : ""));
    free(name);
}

// Refusals

static void on_character_error(lf_login_t *login, const lf_msg_t *message, uint64_t now_ns)
{
    const uint32_t error = message->error.error;
    // A character stays for some seconds after its log-off, and longer after a fight.
    if (error == LF_CHARACTER_ERROR_STILL_IN_WORLD && login->stage == LF_LOGIN_ENTERING &&
        now_ns + 2 * ASK_AGAIN_NS < login->deadline_ns) {
        login->stage = LF_LOGIN_WAITING;
        login->ask_again_ns = now_ns + ASK_AGAIN_NS;
        return;
    }
    if (login->takes_requests && lf_requests_take_error(login, error))
        return;
    // If the account is taken over once the server has let us in, the other user has its password.
    // Do not log in again and throw them out.
    const bool was_playing = login->stage == LF_LOGIN_PLAYING;
    const bool was_let_in = login->dats_described || login->roster.account;
    login->account_in_use = error == LF_CHARACTER_ERROR_ACCOUNT_IN_USE && !was_let_in;
    const bool is_temporary = login->account_in_use || error == LF_CHARACTER_ERROR_SHUTTING_DOWN ||
                              error == LF_CHARACTER_ERROR_STILL_IN_WORLD ||
                              error == LF_CHARACTER_ERROR_SERVER_FULL;
    end_with(login, is_temporary ? BUSY : REFUSED,
             lf_refusal_words(message, login->account, was_playing));
}

static void on_boot(lf_login_t *login, const lf_msg_t *message)
{
    if (message->type == LF_MSG_ACCOUNT_BOOT && login->dats_described && !login->dats_passed)
        refuse_dats(login, message->account_boot.reason ? message->account_boot.reason : "");
    else
        end_with(login, REFUSED,
                 lf_refusal_words(message, login->account, login->stage == LF_LOGIN_PLAYING));
}

static void on_message(lf_login_t *login, const lf_msg_t *message, uint64_t now_ns)
{
    const lf_msg_type_t type = message->type;
    if (login->takes_requests && lf_requests_take(login, message))
        return;
    if (type == LF_MSG_CHARACTER_ERROR)
        on_character_error(login, message, now_ns);
    else if (login->stage == LF_LOGIN_TESTING &&
             (type == LF_MSG_DDD_END || type == LF_MSG_DDD_BEGIN || type == LF_MSG_ACCOUNT_BOOT))
        on_test_answered(login, type != LF_MSG_DDD_END);
    else if (type == LF_MSG_ACCOUNT_BOOT || type == LF_MSG_ACCOUNT_BANNED)
        on_boot(login, message);
    else if (type == LF_MSG_CHARACTER_LOGGED_OFF)
        end_with(login, LOST, lf_strdup("the server logged the character off"));
    else if (login->stage == LF_LOGIN_GREETING)
        on_greeting(login, message);
    else if (login->stage == LF_LOGIN_CREATING && type == LF_MSG_CHARACTER_CREATE_RESPONSE)
        on_created(login, &message->character_created);
    else if (login->stage == LF_LOGIN_ASKING && type == LF_MSG_ENTER_WORLD_SERVER_READY)
        enter(login);
}

bool lf_login_take(lf_login_t *login, const lf_received_t *received, uint64_t now_ns)
{
    LF_ASSERT(login->stage != LF_LOGIN_ENDED);
    const lf_msg_type_t type = received->message.type;
    if (type == LF_MSG_PLAYER_CREATE && login->stage == LF_LOGIN_ENTERING) {
        login->stage = LF_LOGIN_PLAYING;
        lf_session_roster_send(&login->roster, login->inbound, false);
    }
    if (lf_msg_route(type) != LF_MSG_ROUTE_LOGIN)
        return login->stage != LF_LOGIN_ENTERING && login->stage != LF_LOGIN_PLAYING;

    if (received->malformed)
        end_with(login, LOST,
                 lf_format("cannot read the server's answer: %s", received->error.text));
    else
        on_message(login, &received->message, now_ns);
    return true;
}

// Time

uint64_t lf_login_due_ns(const lf_login_t *login)
{
    if (login->stage == LF_LOGIN_WAITING)
        return login->ask_again_ns;
    if (login->stage == LF_LOGIN_LISTED)
        return LF_NEVER;
    return login->stage < LF_LOGIN_PLAYING ? login->deadline_ns : LF_NEVER;
}

void lf_login_tick(lf_login_t *login, uint64_t now_ns)
{
    static const char *const unanswered[] = {
        [LF_LOGIN_GREETING] = "check our DAT files and list the characters",
        [LF_LOGIN_TESTING] = "check our DAT files",
        [LF_LOGIN_LEAVING] = "log the character off",
        [LF_LOGIN_DELETING] = "delete the character",
        [LF_LOGIN_RESTORING] = "restore the character",
        [LF_LOGIN_PREPARING] = "create the character",
        [LF_LOGIN_CREATING] = "create the character",
        [LF_LOGIN_ASKING] = "open the world",
        [LF_LOGIN_ENTERING] = "put the character in the world",
    };
    if (login->stage == LF_LOGIN_PREPARING)
        create_character(login);
    if (now_ns < lf_login_due_ns(login))
        return;
    if (login->stage == LF_LOGIN_WAITING)
        ask_to_enter(login);
    else
        end_with(login, LOST,
                 lf_format("the server did not %s within %d seconds", unanswered[login->stage],
                           LF_LOGIN_SECONDS));
}

void lf_login_log_off(lf_login_t *login)
{
    if (login->stage == LF_LOGIN_ENTERING || login->stage == LF_LOGIN_PLAYING)
        send_message(login, &(lf_msg_t){.type = LF_MSG_CHARACTER_LOG_OFF});
}
