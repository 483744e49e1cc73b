#include "sandbox/welcome.h"

#include "sandbox/articles.h"
#include "sandbox/chat.h"
#include "sandbox/magic.h"

enum {
    CREATURE_WEENIE = 10,
    TABLE_BUCKETS = 32,
};

// ACE lists them in the description, and creates them after the player.
static void list_articles(const lf_avatar_t *avatar, lf_msg_player_description_t *description)
{
    const lf_saved_character_t *character = avatar->character;
    lf_arena_t *arena = &avatar->entity.sandbox->arena;
    description->inventory.items =
        LF_ARENA_NEW(arena, lf_wire_content_t, character->articles.count);
    description->equipped.items =
        LF_ARENA_NEW(arena, lf_wire_equipped_t, character->articles.count);
    for (size_t i = 0; i < character->articles.count; i++) {
        const lf_article_t *article = character->articles.items[i];
        if (article->location)
            description->equipped.items[description->equipped.count++] =
                (lf_wire_equipped_t){.id = article->entity.id, .location = article->location};
        else
            description->inventory.items[description->inventory.count++].id = article->entity.id;
    }
}

static void create_articles(const lf_avatar_t *avatar)
{
    LF_ARRAY_EACH (lf_article_t *, article, &avatar->character->articles) {
        if (!((*article)->location & LF_LOCATION_HANDS)) // That comes with its holder.
            lf_peer_send(avatar->peer, lf_article_creation(*article));
    }
}

static void send_description(const lf_avatar_t *avatar)
{
    const lf_saved_character_t *character = avatar->character;
    lf_wire_property_t ints[] = {
        {LF_INT_BURDEN, .integer = character->load},
        {LF_INT_COINS, .integer = lf_articles_coins(avatar)},
        {LF_INT_LEVEL, .integer = 1},
        {LF_INT_JACK_OF_ALL_TRADES, .integer = 1},
    };
    lf_wire_property_t strings[] = {{LF_STRING_NAME, .text = character->name}};
    lf_wire_skill_t skills[LF_CREATION_SKILLS];
    uint32_t spells[LF_MAGIC_SPELLS];
    lf_magic_list_spells(spells);
    lf_msg_player_description_t description = {
        .properties = {.flags = LF_PROPERTIES_INTS | LF_PROPERTIES_STRINGS,
                       .weenie_type = CREATURE_WEENIE,
                       .ints = {ints, LF_COUNT(ints), TABLE_BUCKETS},
                       .strings = {strings, LF_COUNT(strings), TABLE_BUCKETS}},
        .flags = LF_PLAYER_ATTRIBUTES | LF_PLAYER_SKILLS | LF_PLAYER_SPELLS,
        .has_health = true,
        .attribute_flags = LF_EVERY_ATTRIBUTE_AND_VITAL,
        .skills = {skills, 0, TABLE_BUCKETS},
        .spells = {spells, LF_COUNT(spells), TABLE_BUCKETS},
    };
    list_articles(avatar, &description);
    for (size_t i = 0; i < LF_ATTRIBUTES; i++)
        description.attributes[i].init = character->attributes[i];
    for (lf_vital_t vital = LF_VITAL_HEALTH; vital <= LF_VITAL_MANA; vital += 2)
        description.vitals[vital / 2].current = avatar->vitals[vital / 2];
    for (uint32_t skill = 0; skill < LF_CREATION_SKILLS; skill++) {
        if (character->skills[skill] != LF_ADVANCEMENT_INACTIVE)
            skills[description.skills.count++] = lf_saved_character_skill(character, skill);
    }
    lf_peer_send(avatar->peer,
                 (lf_msg_t){LF_MSG_PLAYER_DESCRIPTION, .player_description = description});
}

void lf_welcome(lf_avatar_t *avatar)
{
    lf_peer_t *peer = avatar->peer;
    send_description(avatar);
    lf_peer_send(peer, (lf_msg_t){.type = LF_MSG_CHARACTER_TITLES});
    lf_peer_send(peer, (lf_msg_t){.type = LF_MSG_FRIENDS});
    lf_peer_send(peer, (lf_msg_t){LF_MSG_PLAYER_CREATE, .object = {avatar->entity.id}});
    lf_entity_send_create(&avatar->entity, peer);
    create_articles(avatar);
    lf_chat_join_rooms(avatar);
}
