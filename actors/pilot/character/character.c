#include "pilot/character/character.h"

#include "base/duration.h"

enum {
    FIRST_COOLDOWN = 0x8000
};

void lf_character_clear(lf_character_t *character)
{
    LF_ARRAY_FREE(&character->spells);
    LF_ARRAY_FREE(&character->enchantments);
    *character = (lf_character_t){0};
}

// ---- Spells

// Where the spell is, or would go.
static size_t spell_index(const lf_character_t *character, uint32_t spell)
{
    size_t index = character->spells.count;
    while (index && character->spells.items[index - 1] >= spell)
        index--;
    return index;
}

bool lf_character_knows(const lf_character_t *character, uint32_t spell)
{
    const size_t index = spell_index(character, spell);
    return index < character->spells.count && character->spells.items[index] == spell;
}

static void learn(lf_character_t *character, uint16_t spell)
{
    if (character->spells.count == LF_CHARACTER_MAX_SPELLS || lf_character_knows(character, spell))
        return;
    const size_t index = spell_index(character, spell);
    LF_ARRAY_PUSH(&character->spells, spell);
    uint16_t *slot = &character->spells.items[index];
    memmove(slot + 1, slot, (character->spells.count - 1 - index) * sizeof *slot);
    *slot = spell;
}

static void unlearn(lf_character_t *character, uint16_t spell)
{
    if (lf_character_knows(character, spell))
        LF_ARRAY_REMOVE(&character->spells, spell_index(character, spell), 1);
}

// ---- Enchantments

static void dispel(lf_character_t *character, lf_wire_spell_layer_t which)
{
    for (size_t i = character->enchantments.count; i-- > 0;) {
        const lf_enchantment_t *held = &character->enchantments.items[i];
        if (held->spell == which.spell && held->layer == which.layer)
            LF_ARRAY_REMOVE(&character->enchantments, i, 1);
    }
}

static void enchant(lf_character_t *character, const lf_wire_enchantment_t *sent, uint64_t now_ns)
{
    dispel(character, (lf_wire_spell_layer_t){sent->spell, sent->layer});
    if (character->enchantments.count == LF_CHARACTER_MAX_ENCHANTMENTS ||
        !isfinite(sent->mod_value))
        return;
    const uint64_t left_ns =
        sent->duration < 0 ? LF_NEVER : lf_duration(sent->duration + sent->start);
    const lf_enchantment_t enchantment = {
        .spell = sent->spell,
        .layer = sent->layer,
        .category = sent->category,
        .power = sent->power,
        .caster = sent->caster,
        .mod_type = sent->mod_type,
        .mod_key = sent->mod_key,
        .mod_value = sent->mod_value,
        .ends_ns = lf_time_after(now_ns, left_ns),
    };
    LF_ARRAY_PUSH(&character->enchantments, enchantment);
}

// Death spares vitae, cooldowns and what items give.
static void purge(lf_character_t *character, uint32_t spared_types)
{
    for (size_t i = character->enchantments.count; i-- > 0;) {
        const lf_enchantment_t *held = &character->enchantments.items[i];
        if (held->ends_ns != LF_NEVER && held->spell < FIRST_COOLDOWN &&
            !(held->mod_type & (spared_types | LF_MOD_VITAE)))
            LF_ARRAY_REMOVE(&character->enchantments, i, 1);
    }
}

static void take_enchantments(lf_character_t *character, const lf_wire_enchantments_t *all,
                              uint64_t now_ns)
{
    for (size_t i = 0; i < all->multiplying.count; i++)
        enchant(character, &all->multiplying.items[i], now_ns);
    for (size_t i = 0; i < all->adding.count; i++)
        enchant(character, &all->adding.items[i], now_ns);
    for (size_t i = 0; i < all->cooldowns.count; i++)
        enchant(character, &all->cooldowns.items[i], now_ns);
    if (all->flags & LF_ENCHANTMENTS_VITAE)
        enchant(character, &all->vitae, now_ns);
}

// ---- Figures

static void take_attribute(lf_character_t *character, uint32_t index, lf_wire_attribute_t sent)
{
    if (index < LF_ATTRIBUTES)
        character->attributes[index] = sent.init + sent.ranks;
}

static void take_vital(lf_character_t *character, uint32_t index, lf_wire_vital_t sent, bool whole)
{
    if (index >= LF_VITALS)
        return;
    character->vitals[index].current = sent.current;
    if (whole)
        character->vitals[index].learnt = sent.init + sent.ranks;
}

static void take_skill(lf_character_t *character, const lf_wire_skill_t *sent)
{
    if (sent->skill < LF_SKILL_IDS && sent->advancement <= LF_ADVANCEMENT_SPECIALISED)
        character->skills[sent->skill] =
            (lf_skill_t){(uint16_t)(sent->init + sent->ranks), (uint8_t)sent->advancement};
}

static void take_integer(lf_character_t *character, uint32_t property, int32_t value)
{
    const struct {
        uint32_t property, *field;
    } kept[] = {
        {LF_INT_LEVEL, &character->level},
        {LF_INT_BURDEN, &character->load},
        {LF_INT_COMBAT_MODE, &character->combat_mode},
        {LF_INT_CARRYING_AUGMENTATIONS, &character->carrying_augmentations},
        {LF_INT_MELEE_AUGMENTATIONS, &character->melee_augmentations},
        {LF_INT_MISSILE_AUGMENTATIONS, &character->missile_augmentations},
        {LF_INT_MAGIC_AUGMENTATIONS, &character->magic_augmentations},
        {LF_INT_JACK_OF_ALL_TRADES, &character->jack_of_all_trades},
        {LF_INT_SPECIALIST_AURAS, &character->specialist_auras},
        {LF_INT_ALL_SKILLS_AURAS, &character->all_skills_auras},
        {LF_INT_ENLIGHTENMENT, &character->enlightenment},
        {LF_INT_GEAR_HEALTH, &character->gear_health},
    };
    for (size_t i = 0; i < LF_COUNT(kept); i++) {
        if (kept[i].property == property)
            *kept[i].field = (uint32_t)LF_MAX(value, 0);
    }
}

static void take_description(lf_character_t *character, const lf_msg_player_description_t *player,
                             uint64_t now_ns)
{
    lf_character_clear(character);
    character->combat_mode = LF_COMBAT_PEACE;
    for (uint32_t i = 0; i < LF_ATTRIBUTES; i++)
        take_attribute(character, i, player->attributes[i]);
    for (uint32_t i = 0; i < LF_VITALS; i++)
        take_vital(character, i, player->vitals[i], true);
    for (size_t i = 0; i < player->skills.count; i++)
        take_skill(character, &player->skills.items[i]);
    for (size_t i = 0; i < player->spells.count; i++)
        learn(character, (uint16_t)player->spells.items[i]);
    for (size_t i = 0; i < player->properties.ints.count; i++) {
        const lf_wire_property_t *property = &player->properties.ints.items[i];
        take_integer(character, property->key, property->integer);
    }
    take_enchantments(character, &player->enchantments, now_ns);
}

bool lf_character_update(lf_character_t *character, const lf_msg_t *message, uint64_t now_ns)
{
    switch (message->type) {
    case LF_MSG_PLAYER_DESCRIPTION:
        take_description(character, &message->player_description, now_ns);
        break;
    case LF_MSG_PRIVATE_UPDATE_SKILL:
        take_skill(character, &message->update_skill.value);
        break;
    case LF_MSG_PRIVATE_UPDATE_PROPERTY_INT:
        take_integer(character, message->update_property.property.key,
                     message->update_property.property.integer);
        break;
    case LF_MSG_PRIVATE_UPDATE_ATTRIBUTE:
        take_attribute(character, message->update_attribute.attribute - 1,
                       message->update_attribute.value);
        break;
    case LF_MSG_PRIVATE_UPDATE_VITAL:
    case LF_MSG_PRIVATE_UPDATE_VITAL_CURRENT:
        take_vital(character, (message->update_vital.vital - 1) / 2, message->update_vital.value,
                   message->type == LF_MSG_PRIVATE_UPDATE_VITAL);
        break;
    case LF_MSG_SPELL_LEARNED:
        learn(character, message->spell_layer.spell);
        break;
    case LF_MSG_SPELL_REMOVED:
        unlearn(character, message->spell_layer.spell);
        break;
    case LF_MSG_UPDATE_ENCHANTMENT:
        enchant(character, &message->enchantment, now_ns);
        break;
    case LF_MSG_REMOVE_ENCHANTMENT:
    case LF_MSG_DISPEL_ENCHANTMENT:
        dispel(character, message->spell_layer);
        break;
    case LF_MSG_DISPEL_ENCHANTMENTS:
        for (size_t i = 0; i < message->dispel_enchantments.enchantments.count; i++)
            dispel(character, message->dispel_enchantments.enchantments.items[i]);
        break;
    case LF_MSG_PURGE_ENCHANTMENTS:
        purge(character, 0);
        break;
    case LF_MSG_PURGE_BAD_ENCHANTMENTS:
        purge(character, LF_MOD_BENEFICIAL);
        break;
    default:
        return false;
    }
    return true;
}
