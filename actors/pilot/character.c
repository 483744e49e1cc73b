#include "pilot/character.h"

#include "motion/gait.h"

enum {
    INT_CARRYING_AUGMENTATIONS = 230
};

static void take_skill(lf_character_t *character, const lf_wire_skill_t *skill)
{
    if (skill->skill == LF_SKILL_RUN)
        character->run = *skill;
    else if (skill->skill == LF_SKILL_JUMP)
        character->jump = *skill;
}

static void take_integer(lf_character_t *character, uint32_t property, int32_t value)
{
    if (property == LF_INT_BURDEN)
        character->load = (uint32_t)LF_MAX(value, 0);
    else if (property == INT_CARRYING_AUGMENTATIONS)
        character->carrying_augmentations = (uint32_t)LF_MAX(value, 0);
}

static void take_description(lf_character_t *character, const lf_msg_player_description_t *player)
{
    *character = (lf_character_t){0};
    memcpy(character->attributes, player->attributes, sizeof character->attributes);
    memcpy(character->vitals, player->vitals, sizeof character->vitals);
    for (size_t i = 0; i < player->skills.count; i++)
        take_skill(character, &player->skills.items[i]);
    for (size_t i = 0; i < player->properties.ints.count; i++) {
        const lf_wire_property_t *property = &player->properties.ints.items[i];
        take_integer(character, property->key, property->integer);
    }
}

void lf_character_update(lf_character_t *character, const lf_msg_t *message)
{
    switch (message->type) {
    case LF_MSG_PLAYER_DESCRIPTION:
        take_description(character, &message->player_description);
        break;
    case LF_MSG_PRIVATE_UPDATE_SKILL:
        take_skill(character, &message->update_skill.value);
        break;
    case LF_MSG_PRIVATE_UPDATE_PROPERTY_INT:
        take_integer(character, message->update_int.property, message->update_int.value);
        break;
    case LF_MSG_PRIVATE_UPDATE_ATTRIBUTE: {
        const uint32_t index = message->update_attribute.attribute - 1;
        if (index < LF_ATTRIBUTES)
            character->attributes[index] = message->update_attribute.value;
        break;
    }
    case LF_MSG_PRIVATE_UPDATE_VITAL:
    case LF_MSG_PRIVATE_UPDATE_VITAL_CURRENT: {
        const uint32_t index = (message->update_vital.vital - 1) / 2;
        if (index < LF_VITALS && message->type == LF_MSG_PRIVATE_UPDATE_VITAL)
            character->vitals[index] = message->update_vital.value;
        else if (index < LF_VITALS)
            character->vitals[index].current = message->update_vital.value.current;
        break;
    }
    default:
        break;
    }
}

static uint32_t attribute(const lf_character_t *character, lf_attribute_t which)
{
    return character->attributes[which - 1].init + character->attributes[which - 1].ranks;
}

Lf__Prowess lf_character_prowess(const lf_character_t *character)
{
    const uint32_t strength = attribute(character, LF_ATTRIBUTE_STRENGTH);
    const uint32_t jump_base = (strength + attribute(character, LF_ATTRIBUTE_COORDINATION) + 1) / 2;
    const bool has_stamina = character->vitals[LF_VITAL_STAMINA / 2].current > 0;
    return (Lf__Prowess){
        .run_skill = attribute(character, LF_ATTRIBUTE_QUICKNESS) + character->run.init +
                     character->run.ranks,
        .jump_skill = has_stamina ? jump_base + character->jump.init + character->jump.ranks : 0,
        .burden = lf_burden(character->load, strength, character->carrying_augmentations),
    };
}
