#include "sandbox/login.h"

#include "base/text.h"
#include "sandbox/avatar.h"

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

void lf_login_refuse(lf_peer_t *peer, lf_character_error_t error, const char *reason)
{
    lf_peer_dismiss(peer, character_error(error), reason);
}

void lf_login_authenticate(lf_peer_t *peer, const lf_login_request_t *request)
{
    lf_sandbox_t *sandbox = peer->sandbox;
    const size_t length = lf_text_length(request->account);
    if (request->auth_type != LF_AUTH_PASSWORD || length == 0 ||
        length > LF_ACCOUNT_MAX_CHARACTERS) {
        lf_login_refuse(peer, LF_CHARACTER_ERROR_BAD_ACCOUNT, "its account name is not valid");
        return;
    }

    lf_account_t *account =
        lf_accounts_open(&sandbox->accounts, request->account, request->password);
    if (!account) {
        lf_login_refuse(peer, LF_CHARACTER_ERROR_NO_ACCOUNT, "its account cannot be created");
    } else if (strcmp(account->password, request->password) != 0) {
        lf_peer_dismiss(peer, boot(" because the password is wrong"), "its password is wrong");
    } else if (account->peer) {
        lf_login_refuse(account->peer, LF_CHARACTER_ERROR_ACCOUNT_IN_USE,
                        "another client asked for its account");
        lf_login_refuse(peer, LF_CHARACTER_ERROR_ACCOUNT_IN_USE, "its account is in use");
    } else {
        account->peer = peer;
        peer->account = account;
    }
}

void lf_login_list_characters(lf_peer_t *peer)
{
    const lf_account_t *account = peer->account;
    lf_wire_character_t characters[LF_SANDBOX_MAX_CHARACTERS];
    for (size_t i = 0; i < account->characters.count; i++) {
        const lf_saved_character_t *character = account->characters.items[i];
        characters[i] = (lf_wire_character_t){.id = character->id, .name = character->name};
    }
    const lf_msg_character_list_t list = {
        .characters = {characters, (uint32_t)account->characters.count},
        .slots = LF_SANDBOX_MAX_CHARACTERS,
        .account = account->name,
        .turbine_chat = true,
        .throne_of_destiny = true,
    };
    const lf_msg_server_name_t name = {
        .connections = (int32_t)peer->sandbox->peers.count,
        .max_connections = LF_SANDBOX_MAX_CONNECTIONS,
        .name = "Sandbox",
    };
    lf_peer_send(peer, (lf_msg_t){LF_MSG_CHARACTER_LIST, .character_list = list});
    lf_peer_send(peer, (lf_msg_t){LF_MSG_SERVER_NAME, .server_name = name});
}

void lf_login_greet(lf_peer_t *peer)
{
    uint32_t languages[] = {0, 1};
    const lf_msg_ddd_interrogation_t question = {
        .region = 1,
        .name_rule_language = 1,
        .product = 1,
        .languages = {languages, LF_COUNT(languages)},
    };
    lf_login_list_characters(peer);
    lf_peer_send(peer, (lf_msg_t){LF_MSG_DDD_INTERROGATION, .ddd_interrogation = question});
}

static void on_dat_files(lf_peer_t *peer, const lf_msg_ddd_response_t *response)
{
    const lf_sandbox_options_t *options = &peer->sandbox->options;
    for (size_t i = 0; i < response->files.count; i++) {
        const lf_wire_dat_file_t *file = &response->files.items[i];
        const int32_t ours = file->file_id == PORTAL_FILE_ID ? options->portal_iteration
                             : file->file_id == CELL_FILE_ID ? options->cell_iteration
                                                             : 0;
        if (ours && file->iteration != ours) {
            lf_peer_dismiss(peer,
                            boot(file->iteration > ours
                                     ? " because your DAT files are newer than the server's"
                                     : " because your DAT files are older than the server's"),
                            "its DAT files differ");
            return;
        }
    }
    lf_peer_send(peer, (lf_msg_t){.type = LF_MSG_DDD_END});
}

static void on_character_create(lf_peer_t *peer, const lf_msg_character_create_t *request)
{
    if (strcmp(request->account, peer->account->name) != 0)
        return;
    if (request->skills.count != LF_CREATION_SKILLS) {
        lf_peer_dismiss(peer, boot(" because the character has the wrong number of skills"),
                        "it sent a malformed character");
        return;
    }

    lf_saved_character_t *character = NULL;
    lf_msg_t reply = {.type = LF_MSG_CHARACTER_CREATE_RESPONSE};
    reply.character_created.result =
        lf_accounts_create_character(&peer->sandbox->accounts, peer->account, request, &character);
    if (character) {
        reply.character_created.character = character->id;
        reply.character_created.name = character->name;
    }
    lf_peer_send(peer, reply);
    if (reply.character_created.result == LF_CREATION_NAME_IN_USE)
        lf_peer_send(peer, reply); // ACE says so twice
}

static bool on_enter_world(lf_peer_t *peer, const lf_msg_enter_world_t *request)
{
    lf_sandbox_t *sandbox = peer->sandbox;
    if (sandbox->geometry.shapes_awaited)
        return false;
    lf_position_t start;
    const lf_footing_status_t footing =
        lf_geometry_locate(&sandbox->geometry, &sandbox->start, &start);
    if (footing == LF_FOOTING_AWAITED)
        return false;

    lf_saved_character_t *character = strcmp(request->account, peer->account->name) == 0
                                          ? lf_account_choose(peer->account, request->character)
                                          : NULL;
    if (!character)
        lf_peer_send(peer, character_error(LF_CHARACTER_ERROR_NOT_OWNED));
    else if (lf_map_get(&sandbox->entities, character->id))
        lf_peer_send(peer, character_error(LF_CHARACTER_ERROR_STILL_IN_WORLD));
    else if (footing == LF_FOOTING_NONE)
        lf_peer_send(peer, character_error(LF_CHARACTER_ERROR_CANNOT_PLACE));
    else
        lf_avatar_enter(peer, character, character->position.cell ? &character->position : &start);
    return true;
}

bool lf_login_handle(lf_peer_t *peer, const lf_msg_t *message)
{
    switch (message->type) {
    case LF_MSG_DDD_INTERROGATION_RESPONSE:
        on_dat_files(peer, &message->ddd_response);
        break;
    case LF_MSG_CHARACTER_CREATE:
        on_character_create(peer, &message->character_create);
        break;
    case LF_MSG_ENTER_WORLD_REQUEST:
        lf_peer_send(peer, (lf_msg_t){.type = LF_MSG_ENTER_WORLD_SERVER_READY});
        break;
    case LF_MSG_ENTER_WORLD:
        return on_enter_world(peer, &message->enter_world);
    default:
        break;
    }
    return true;
}
