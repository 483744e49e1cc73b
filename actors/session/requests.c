#include "session/requests.h"

void lf_requests_open(lf_login_t *login)
{
    login->takes_requests = true;
    login->stage = LF_LOGIN_LISTED;
    lf_session_roster_send(&login->roster, login->inbound, true);
}

static void conclude(lf_login_t *login, const char *failure)
{
    const lf_inbound_t *inbound = login->inbound;
    lf_requests_open(login);
    lf_send_character_verdict(inbound->actor, inbound->placement, inbound->client,
                              &(Lf__CharacterVerdict){.failure = lf_unconst(failure),
                                                      .has_character = !failure,
                                                      .character = login->character});
}

// ---- Asking

void lf_requests_leave_world(lf_login_t *login, uint64_t now_ns)
{
    if (login->stage != LF_LOGIN_PLAYING)
        return;
    login->takes_requests = true;
    lf_login_ask(login, &(lf_msg_t){.type = LF_MSG_CHARACTER_LOG_OFF}, LF_LOGIN_LEAVING, now_ns);
}

static void create(lf_login_t *login, const ProtobufCBinaryData *bytes, uint64_t now_ns)
{
    lf_arena_t arena = {0};
    lf_msg_t message;
    if (lf_msg_decode(LF_FROM_CLIENT, bytes->data, bytes->len, &arena, &message, NULL) == LF_OK &&
        message.type == LF_MSG_CHARACTER_CREATE) {
        message.character_create.account = login->roster.account;
        lf_login_ask(login, &message, LF_LOGIN_CREATING, now_ns);
    } else {
        conclude(login, "the request describes no character");
    }
    lf_arena_free(&arena);
}

void lf_requests_begin(lf_login_t *login, const Lf__CharacterRequest *request, uint64_t now_ns)
{
    if (login->stage != LF_LOGIN_LISTED)
        return;
    const lf_session_roster_t *roster = &login->roster;
    const lf_wire_character_t *character = lf_session_roster_find(roster, request->character);
    login->character = request->character;
    if (request->kind == LF__CHARACTER_REQUEST__KIND__CREATE) {
        create(login, &request->creation, now_ns);
    } else if (!character) {
        conclude(login, "the account no longer has that character");
    } else if (request->kind == LF__CHARACTER_REQUEST__KIND__DELETE) {
        const uint32_t slot = (uint32_t)(character - roster->characters.items);
        lf_login_ask(
            login,
            &(lf_msg_t){LF_MSG_CHARACTER_DELETE, .character_delete = {roster->account, slot}},
            LF_LOGIN_DELETING, now_ns);
    } else if (request->kind == LF__CHARACTER_REQUEST__KIND__RESTORE) {
        lf_login_ask(login, &(lf_msg_t){LF_MSG_CHARACTER_RESTORE, .enter_world = {character->id}},
                     LF_LOGIN_RESTORING, now_ns);
    } else {
        lf_login_ask(login, &(lf_msg_t){.type = LF_MSG_ENTER_WORLD_REQUEST}, LF_LOGIN_ASKING,
                     now_ns);
    }
}

// ---- Answers

static void on_list(lf_login_t *login, const lf_msg_character_list_t *list)
{
    lf_session_roster_set(&login->roster, list);
    const lf_wire_character_t *character = lf_session_roster_find(&login->roster, login->character);
    if (login->stage == LF_LOGIN_DELETING)
        conclude(login, character && !character->delete_seconds
                            ? lf_character_error_words(LF_CHARACTER_ERROR_NOT_DELETED).text
                            : NULL);
    else if (login->stage == LF_LOGIN_LEAVING || login->stage == LF_LOGIN_LISTED)
        lf_requests_open(login);
}

// ACE looks a new name up twice, and answers each time that it is taken. The second answer may well
// come after the next request has gone out, but always before the answer to that.
static void on_response(lf_login_t *login, const lf_msg_character_created_t *response)
{
    const bool is_ok = response->result == LF_CREATION_OK;
    const bool is_repeat = login->expects_repeat && !is_ok;
    const bool is_creating = login->stage == LF_LOGIN_CREATING;
    login->expects_repeat =
        !is_repeat && is_creating && response->result == LF_CREATION_NAME_IN_USE;
    if (is_ok) // Even unasked, it has a slot.
        lf_session_roster_put(&login->roster, response);
    if (is_repeat || (!is_creating && login->stage != LF_LOGIN_RESTORING))
        return;
    login->character = response->character;
    conclude(login, is_ok ? NULL : lf_creation_result_words(response->result).text);
}

bool lf_requests_take(lf_login_t *login, const lf_msg_t *message)
{
    if (message->type == LF_MSG_CHARACTER_LIST)
        on_list(login, &message->character_list);
    else if (message->type == LF_MSG_CHARACTER_CREATE_RESPONSE)
        on_response(login, &message->character_created);
    else // The list follows both of these.
        return message->type == LF_MSG_CHARACTER_DELETED ||
               (message->type == LF_MSG_CHARACTER_LOGGED_OFF && login->stage == LF_LOGIN_LEAVING);
    return true;
}

bool lf_requests_take_error(lf_login_t *login, uint32_t error)
{
    const bool is_request_out =
        login->stage >= LF_LOGIN_DELETING && login->stage < LF_LOGIN_PLAYING;
    if (!is_request_out || error == LF_CHARACTER_ERROR_ACCOUNT_IN_USE ||
        error == LF_CHARACTER_ERROR_SHUTTING_DOWN)
        return false;
    conclude(login, login->stage == LF_LOGIN_RESTORING && error == LF_CHARACTER_ERROR_NOT_OWNED
                        ? "it is too late to restore the character"
                        : lf_character_error_words(error).text);
    return true;
}
