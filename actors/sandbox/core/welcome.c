#include "sandbox/core/welcome.h"

#include "sandbox/core/describe.h"

enum {
    CREATURE_WEENIE = 10,
    TABLE_BUCKETS = 32,
};

void lf_sb_welcome_add_int(const lf_sb_player_t *player, lf_msg_player_description_t *description,
                           uint32_t property, int32_t value)
{
    const uint32_t count = description->properties.ints.count++;
    lf_wire_property_t *ints =
        LF_ARENA_NEW(&player->entity.sandbox->arena, lf_wire_property_t, count + 1);
    for (uint32_t i = 0; i < count; i++)
        ints[i] = description->properties.ints.items[i];
    ints[count] = (lf_wire_property_t){property, .integer = value};
    description->properties.ints.items = ints;
}

static void send_description(const lf_sb_player_t *player)
{
    const lf_sb_character_t *character = player->character;
    lf_wire_property_t strings[] = {{LF_STRING_NAME, .text = character->name}};
    lf_wire_skill_t skills[LF_CREATION_SKILLS];
    lf_msg_player_description_t description = {
        .properties = {.flags = LF_PROPERTIES_INTS | LF_PROPERTIES_STRINGS,
                       .weenie_type = CREATURE_WEENIE,
                       .ints = {NULL, 0, TABLE_BUCKETS},
                       .strings = {strings, LF_COUNT(strings), TABLE_BUCKETS}},
        .flags = LF_PLAYER_ATTRIBUTES | LF_PLAYER_SKILLS | LF_PLAYER_SPELLS,
        .has_health = true,
        .attribute_flags = LF_EVERY_ATTRIBUTE_AND_VITAL,
        .skills = {skills, 0, TABLE_BUCKETS},
        .spells = {NULL, 0, TABLE_BUCKETS},
    };
    for (uint32_t i = 0; i < LF_ATTRIBUTES; i++)
        description.attributes[i] = lf_sb_character_attribute(character, LF_ATTRIBUTE_STRENGTH + i);
    for (uint32_t skill = 0; skill < LF_CREATION_SKILLS; skill++) {
        if (character->skills[skill] != LF_ADVANCEMENT_INACTIVE)
            skills[description.skills.count++] = lf_sb_character_skill(character, skill);
    }
    LF_SB_NOTIFY(&player->entity.sandbox->registry, on_describe, player, &description);
    lf_sb_welcome_add_int(player, &description, LF_INT_LEVEL, (int32_t)character->level);
    lf_sb_welcome_add_int(player, &description, LF_INT_JACK_OF_ALL_TRADES, 1);
    lf_sb_send(player->connection,
               (lf_msg_t){LF_MSG_PLAYER_DESCRIPTION, .player_description = description});
}

void lf_sb_welcome(lf_sb_player_t *player)
{
    lf_sb_connection_t *connection = player->connection;
    send_description(player);
    lf_sb_send(connection, (lf_msg_t){.type = LF_MSG_CHARACTER_TITLES});
    lf_sb_send(connection, (lf_msg_t){.type = LF_MSG_FRIENDS});
    lf_sb_send(connection, (lf_msg_t){LF_MSG_PLAYER_CREATE, .object = {player->entity.id}});
    lf_sb_send_create(&player->entity, connection);
    LF_SB_NOTIFY(&player->entity.sandbox->registry, on_welcome, player);
}
