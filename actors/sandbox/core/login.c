#include "sandbox/core/login.h"

#include "base/text.h"
#include "sandbox/core/lifecycle.h"
#include "sandbox/core/looks.h"

enum {
    PORTAL_FILE_ID = 1,
    CELL_FILE_ID = 2,
};

static lf_msg_t character_error(lf_character_error_t error)
{
    return (lf_msg_t){LF_MSG_CHARACTER_ERROR, .error = {.error = error}};
}

static lf_msg_t boot(const char *because)
{
    return (lf_msg_t){LF_MSG_ACCOUNT_BOOT, .account_boot.reason = because};
}

void lf_sb_login_refuse(lf_sb_connection_t *connection, lf_character_error_t error,
                        const char *reason)
{
    lf_sb_disconnect(connection, character_error(error), reason);
}

void lf_sb_login_authenticate(lf_sb_connection_t *connection, const lf_login_request_t *request)
{
    lf_sandbox_t *sandbox = connection->sandbox;
    const size_t length = lf_text_length(request->account);
    if (request->auth_type != LF_AUTH_PASSWORD || length == 0 ||
        length > LF_ACCOUNT_MAX_CHARACTERS) {
        lf_sb_login_refuse(connection, LF_CHARACTER_ERROR_BAD_ACCOUNT,
                           "its account name is not valid");
        return;
    }

    lf_sb_account_t *account =
        lf_sb_accounts_open(&sandbox->accounts, request->account, request->password);
    if (!account) {
        lf_sb_login_refuse(connection, LF_CHARACTER_ERROR_NO_ACCOUNT,
                           "its account cannot be created");
    } else if (strcmp(account->password, request->password) != 0) {
        lf_sb_disconnect(connection, boot(" because the password is wrong"),
                         "its password is wrong");
    } else if (account->connection) {
        lf_sb_login_refuse(account->connection, LF_CHARACTER_ERROR_ACCOUNT_IN_USE,
                           "another client asked for its account");
        lf_sb_login_refuse(connection, LF_CHARACTER_ERROR_ACCOUNT_IN_USE, "its account is in use");
    } else {
        account->connection = connection;
        connection->account = account;
    }
}

void lf_sb_login_greet(lf_sb_connection_t *connection)
{
    uint32_t languages[] = {0, 1};
    const lf_msg_ddd_interrogation_t question = {
        .region = 1,
        .name_rule_language = 1,
        .product = 1,
        .languages = {languages, LF_COUNT(languages)},
    };
    lf_sb_account_sort(connection->account);
    lf_sb_character_list_open(connection);
    lf_sb_send(connection, (lf_msg_t){LF_MSG_DDD_INTERROGATION, .ddd_interrogation = question});
}

static lf_sb_result_t on_dat_files(lf_sb_connection_t *connection, const lf_msg_t *message)
{
    const lf_msg_ddd_response_t *response = &message->ddd_response;
    const lf_sandbox_options_t *options = &connection->sandbox->options;
    for (size_t i = 0; i < response->files.count; i++) {
        const lf_wire_dat_file_t *file = &response->files.items[i];
        const int32_t ours = file->file_id == PORTAL_FILE_ID ? options->portal_iteration
                             : file->file_id == CELL_FILE_ID ? options->cell_iteration
                                                             : 0;
        if (ours && file->iteration != ours) {
            lf_sb_disconnect(connection,
                             boot(file->iteration > ours
                                      ? " because your DAT files are newer than the server's"
                                      : " because your DAT files are older than the server's"),
                             "its DAT files differ");
            return LF_SB_DONE;
        }
    }
    lf_sb_send(connection, (lf_msg_t){.type = LF_MSG_DDD_END});
    return LF_SB_DONE;
}

static lf_sb_result_t on_character_create(lf_sb_connection_t *connection, const lf_msg_t *message)
{
    const lf_msg_character_create_t *request = &message->character_create;
    if (strcmp(request->account, connection->account->name) != 0)
        return LF_SB_DONE;
    if (request->skills.count != LF_CREATION_SKILLS) {
        lf_sb_disconnect(connection, boot(" because the character has the wrong number of skills"),
                         "it sent a malformed character");
        return LF_SB_DONE;
    }

    lf_sb_character_t *character = NULL;
    lf_msg_t reply = {.type = LF_MSG_CHARACTER_CREATE_RESPONSE};
    reply.character_created.result = lf_sb_accounts_create_character(
        &connection->sandbox->accounts, connection->account, request, &character);
    if (character) {
        const lf_sandbox_options_t *options = &connection->sandbox->options;
        character->looks = options->demo_world ? lf_sb_looks_new(options->dat, request) : NULL;
        reply.character_created.character = character->id;
        reply.character_created.name = character->name;
    }
    lf_sb_send(connection, reply);
    if (reply.character_created.result == LF_CREATION_NAME_IN_USE)
        lf_sb_send(connection, reply); // ACE says so twice
    return LF_SB_DONE;
}

static lf_sb_result_t on_character_delete(lf_sb_connection_t *connection, const lf_msg_t *message)
{
    const lf_msg_character_delete_t *request = &message->character_delete;
    lf_sandbox_t *sandbox = connection->sandbox;
    const lf_sb_account_t *account = connection->account;
    if (request->slot >= account->characters.count)
        return LF_SB_DONE;
    lf_sb_character_t *character = account->characters.items[request->slot];
    if (strcmp(request->account, account->name) != 0 || character->purge_ns ||
        lf_sb_entity_find(sandbox, character->id)) {
        lf_sb_send(connection, character_error(LF_CHARACTER_ERROR_NOT_DELETED));
        return LF_SB_DONE;
    }
    lf_sb_accounts_delete(&sandbox->accounts, character, lf_actor_now(sandbox->actor));
    lf_sb_send(connection, (lf_msg_t){.type = LF_MSG_CHARACTER_DELETED});
    lf_sb_character_list_send(connection);
    return LF_SB_DONE;
}

static lf_sb_result_t on_character_restore(lf_sb_connection_t *connection, const lf_msg_t *message)
{
    lf_sandbox_t *sandbox = connection->sandbox;
    lf_sb_character_t *character =
        lf_sb_account_character(connection->account, message->enter_world.character);
    if (!character)
        return LF_SB_DONE;
    lf_msg_t reply = {LF_MSG_CHARACTER_CREATE_RESPONSE,
                      .character_created = {LF_CREATION_OK, character->id, character->name}};
    if (lf_actor_now(sandbox->actor) > character->purge_ns)
        reply = character_error(LF_CHARACTER_ERROR_NOT_OWNED);
    else if (!lf_sb_accounts_restore(&sandbox->accounts, character))
        reply.character_created.result = LF_CREATION_NAME_IN_USE;
    lf_sb_send(connection, reply);
    return LF_SB_DONE;
}

static lf_sb_result_t on_enter_world(lf_sb_connection_t *connection, const lf_msg_t *message)
{
    const lf_msg_enter_world_t *request = &message->enter_world;
    lf_sandbox_t *sandbox = connection->sandbox;
    if (sandbox->geometry.models_loading)
        return LF_SB_WAIT;
    lf_position_t start;
    const lf_sb_ground_t ground =
        lf_sb_geometry_locate(&sandbox->geometry, &sandbox->start, &start);
    if (ground == LF_SB_GROUND_LOADING)
        return LF_SB_WAIT;

    lf_sb_character_t *character =
        strcmp(request->account, connection->account->name) == 0
            ? lf_sb_account_character(connection->account, request->character)
            : NULL;
    if (!character || character->purge_ns) {
        lf_sb_send(connection, character_error(LF_CHARACTER_ERROR_NOT_OWNED));
        return LF_SB_DONE;
    }
    character->chosen_ns = lf_actor_now(sandbox->actor);
    if (lf_sb_entity_find(sandbox, character->id))
        lf_sb_send(connection, character_error(LF_CHARACTER_ERROR_STILL_IN_WORLD));
    else if (ground == LF_SB_GROUND_NONE)
        lf_sb_send(connection, character_error(LF_CHARACTER_ERROR_CANNOT_PLACE));
    else
        lf_sb_enter_world(connection, character,
                          character->position.cell ? &character->position : &start);
    return LF_SB_DONE;
}

static lf_sb_result_t on_enter_world_request(lf_sb_connection_t *connection,
                                             LF_UNUSED const lf_msg_t *message)
{
    lf_sb_send(connection, (lf_msg_t){.type = LF_MSG_ENTER_WORLD_SERVER_READY});
    return LF_SB_DONE;
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_DDD_INTERROGATION_RESPONSE, .at_character_list = on_dat_files},
    {LF_MSG_CHARACTER_CREATE, .at_character_list = on_character_create},
    {LF_MSG_CHARACTER_DELETE, .at_character_list = on_character_delete},
    {LF_MSG_CHARACTER_RESTORE, .at_character_list = on_character_restore},
    {LF_MSG_ENTER_WORLD_REQUEST, .at_character_list = on_enter_world_request},
    {LF_MSG_ENTER_WORLD, .at_character_list = on_enter_world},
};

const lf_sb_feature_t lf_sb_login_feature = {.handlers = LF_SB_ALL(handlers)};
