// ACE's staff commands that make objects:
//
//     @ci CLASS_ID [COUNT]                        in the player's pack
//     @create CLASS_ID [COUNT]                    two metres ahead; a creature five
//     @createliveops CLASS_ID [COUNT [SECONDS]]   the same, for a while
#include "sandbox/core/world.h"
#include "sandbox/features/creatures.h"
#include "sandbox/features/inventory.h"

#define AHEAD_METRES 2.0f
#define CREATURE_METRES 5.0f

enum {
    USUAL_LIFESPAN_SECONDS = 3600,
};

typedef struct request {
    uint32_t class_id, count, seconds;
} request_t;

// False, having said why, if the numbers are wrong.
static bool read_request(const lf_sb_player_t *player, const char *text, request_t *request)
{
    *request = (request_t){.count = 1, .seconds = USUAL_LIFESPAN_SECONDS};
    uint32_t *const fields[] = {&request->class_id, &request->count, &request->seconds};
    for (size_t i = 0; i < LF_COUNT(fields) && text[strspn(text, " ")]; i++) {
        char *end;
        const unsigned long number = strtoul(text, &end, 10);
        *fields[i] = number <= INT32_MAX ? (uint32_t)number : 0;
        text = end;
    }
    if (request->count >= 1 && request->count <= UINT16_MAX && request->class_id &&
        request->seconds)
        return true;
    lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST,
                    "Give a class id, and a count from 1 to %d.", UINT16_MAX);
    return false;
}

static lf_sb_result_t run_create_in_pack(lf_sb_player_t *player, const char *arguments)
{
    request_t request;
    if (!read_request(player, arguments, &request))
        return LF_SB_DONE;
    const lf_sb_item_template_t *template =
        lf_sb_table_find(&lf_sb_item_templates, request.class_id);
    if (!template)
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST,
                        "The sandbox has no item of that class id.");
    else if (template->capacity ? lf_sb_inventory_room_for_packs(player)
                                : lf_sb_inventory_room(player))
        lf_sb_inventory_receive(player,
                                lf_sb_item_new(player->entity.sandbox, template, request.count));
    return LF_SB_DONE;
}

static lf_sb_result_t create_ahead(lf_sb_player_t *player, const char *arguments, bool lasts)
{
    lf_sandbox_t *sandbox = player->entity.sandbox;
    request_t request;
    if (!read_request(player, arguments, &request))
        return LF_SB_DONE;
    const bool is_listed = request.class_id < LF_SB_FIRST_UNLISTED_CLASS;
    const bool is_creature =
        is_listed && lf_sb_table_find(&lf_sb_creature_templates, request.class_id);
    lf_position_t position;
    const bool has_room =
        !lf_sb_world_is_full(sandbox) &&
        lf_sb_entity_ahead(&player->entity, is_creature ? CREATURE_METRES : AHEAD_METRES,
                           &position);

    lf_sb_entity_t *entity = NULL;
    if (has_room && is_creature) {
        if (!lf_sb_creatures_create(sandbox, request.class_id, &position, &entity))
            return LF_SB_WAIT;
    } else if (has_room && is_listed) {
        entity = lf_sb_world_create(sandbox, request.class_id, request.count, &position);
    }
    if (entity)
        lf_sb_world_announce(entity, lasts ? LF_NEVER : request.seconds * LF_SECOND);
    else if (!has_room || is_creature)
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "There is no room for it.");
    else
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST,
                        "The sandbox has nothing of that class id.");
    return LF_SB_DONE;
}

static lf_sb_result_t run_create_ahead(lf_sb_player_t *player, const char *arguments)
{
    return create_ahead(player, arguments, true);
}

static lf_sb_result_t run_create_ahead_for_a_while(lf_sb_player_t *player, const char *arguments)
{
    return create_ahead(player, arguments, false);
}

static const lf_sb_command_t commands[] = {
    {"ci CLASS_ID", run_create_in_pack},
    {"create CLASS_ID", run_create_ahead},
    {"createliveops CLASS_ID", run_create_ahead_for_a_while},
};

const lf_sb_feature_t lf_sb_creating_feature = {.commands = LF_SB_ALL(commands)};
