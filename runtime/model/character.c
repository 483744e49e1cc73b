#include "model/character.h"

#include "base/duration.h"

static void clear(void *state)
{
    lf_character_t *character = state;
    LF_ARRAY_FREE(&character->spells);
    LF_ARRAY_FREE(&character->enchantments);
    *character = (lf_character_t){0};
}

// ---- Spells

// Where the spell is, or would go.
static size_t spell_index(const lf_character_t *character, uint32_t spell)
{
    size_t first = 0, end = character->spells.count;
    while (first < end) {
        const size_t middle = (first + end) / 2;
        if (character->spells.items[middle] < spell)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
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
    const uint64_t left_ns = sent->duration < 0 || sent->mod_type & LF_MOD_VITAE
                                 ? LF_NEVER
                                 : lf_duration(sent->duration + sent->start);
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
        if (held->ends_ns != LF_NEVER && held->spell < LF_FIRST_COOLDOWN &&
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

// ---- Stats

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
        {LF_INT_INFUSED_WAR_MAGIC, &character->infusions[LF_SCHOOL_WAR - 1]},
        {LF_INT_INFUSED_LIFE_MAGIC, &character->infusions[LF_SCHOOL_LIFE - 1]},
        {LF_INT_INFUSED_ITEM_MAGIC, &character->infusions[LF_SCHOOL_ITEM - 1]},
        {LF_INT_INFUSED_CREATURE_MAGIC, &character->infusions[LF_SCHOOL_CREATURE - 1]},
        {LF_INT_INFUSED_VOID_MAGIC, &character->infusions[LF_SCHOOL_VOID - 1]},
    };
    for (size_t i = 0; i < LF_COUNT(kept); i++) {
        if (kept[i].property == property)
            *kept[i].field = (uint32_t)LF_MAX(value, 0);
    }
}

// ---- Messages

static void on_description(void *state, const lf_update_t *update)
{
    lf_character_t *character = state;
    const lf_msg_player_description_t *player = &update->message->player_description;
    clear(character);
    character->combat_mode = LF_COMBAT_PEACE;
    character->options = (uint64_t)player->options.options2 << 32 | player->options.options1;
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
    take_enchantments(character, &player->enchantments, update->now_ns);
}

static void on_option(void *state, const lf_update_t *update)
{
    lf_character_t *character = state;
    const lf_msg_set_option_t *wish = &update->message->set_option;
    lf_character_options_set(&character->options, wish->option, wish->value);
}

static void on_skill(void *state, const lf_update_t *update)
{
    take_skill(state, &update->message->update_skill.value);
}

static void on_integer(void *state, const lf_update_t *update)
{
    const lf_wire_property_t *property = &update->message->update_property.property;
    take_integer(state, property->key, property->integer);
}

// ACE sends some of the player's own, such as its enlightenment, as public updates.
static void on_public_integer(void *state, const lf_update_t *update)
{
    if (update->message->update_property.object == update->objects->player_id)
        on_integer(state, update);
}

static void on_attribute(void *state, const lf_update_t *update)
{
    const lf_msg_update_attribute_t *sent = &update->message->update_attribute;
    take_attribute(state, sent->attribute - 1, sent->value);
}

static void on_vital(void *state, const lf_update_t *update)
{
    const lf_msg_update_vital_t *sent = &update->message->update_vital;
    take_vital(state, (sent->vital - 1) / 2, sent->value,
               update->message->type == LF_MSG_PRIVATE_UPDATE_VITAL);
}

static void on_spell_learned(void *state, const lf_update_t *update)
{
    learn(state, update->message->spell_layer.spell);
}

static void on_spell_removed(void *state, const lf_update_t *update)
{
    unlearn(state, update->message->spell_layer.spell);
}

static void on_enchantment(void *state, const lf_update_t *update)
{
    enchant(state, &update->message->enchantment, update->now_ns);
}

static void on_dispel(void *state, const lf_update_t *update)
{
    dispel(state, update->message->spell_layer);
}

static void on_dispel_several(void *state, const lf_update_t *update)
{
    const lf_msg_dispel_enchantments_t *sent = &update->message->dispel_enchantments;
    for (size_t i = 0; i < sent->enchantments.count; i++)
        dispel(state, sent->enchantments.items[i]);
}

static void on_purge(void *state, const lf_update_t *update)
{
    purge(state, update->message->type == LF_MSG_PURGE_BAD_ENCHANTMENTS ? LF_MOD_BENEFICIAL : 0);
}

const lf_subject_t lf_character_subject = {
    .handlers[LF_MSG_PLAYER_DESCRIPTION] = on_description,
    .handlers[LF_MSG_SET_CHARACTER_OPTION] = on_option,
    .handlers[LF_MSG_PRIVATE_UPDATE_SKILL] = on_skill,
    .handlers[LF_MSG_PRIVATE_UPDATE_PROPERTY_INT] = on_integer,
    .handlers[LF_MSG_PUBLIC_UPDATE_PROPERTY_INT] = on_public_integer,
    .handlers[LF_MSG_PRIVATE_UPDATE_ATTRIBUTE] = on_attribute,
    .handlers[LF_MSG_PRIVATE_UPDATE_VITAL] = on_vital,
    .handlers[LF_MSG_PRIVATE_UPDATE_VITAL_CURRENT] = on_vital,
    .handlers[LF_MSG_SPELL_LEARNED] = on_spell_learned,
    .handlers[LF_MSG_SPELL_REMOVED] = on_spell_removed,
    .handlers[LF_MSG_UPDATE_ENCHANTMENT] = on_enchantment,
    .handlers[LF_MSG_REMOVE_ENCHANTMENT] = on_dispel,
    .handlers[LF_MSG_DISPEL_ENCHANTMENT] = on_dispel,
    .handlers[LF_MSG_DISPEL_ENCHANTMENTS] = on_dispel_several,
    .handlers[LF_MSG_PURGE_ENCHANTMENTS] = on_purge,
    .handlers[LF_MSG_PURGE_BAD_ENCHANTMENTS] = on_purge,
    .clear = clear,
};
