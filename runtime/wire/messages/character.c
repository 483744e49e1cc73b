#include "game/object.h"
#include "wire/messages/layouts.h"

#define DEFINE_PROPERTY(name, layout, member)                                                      \
    void name(lf_codec_t *codec, const char *key, lf_wire_property_t *property)                    \
    {                                                                                              \
        lf_codec_key(codec, &property->key);                                                       \
        layout(codec, key, &property->member);                                                     \
    }

DEFINE_PROPERTY(lf_codec_int_property, lf_codec_i32, integer)
DEFINE_PROPERTY(lf_codec_int64_property, lf_codec_i64, integer64)
DEFINE_PROPERTY(lf_codec_bool_property, lf_codec_bool, boolean)
DEFINE_PROPERTY(lf_codec_float_property, lf_codec_f64, number)
DEFINE_PROPERTY(lf_codec_string_property, lf_codec_text, text)
DEFINE_PROPERTY(lf_codec_id_property, lf_codec_id, id)
DEFINE_PROPERTY(lf_codec_position_property, lf_codec_position, position)

static void properties(lf_codec_t *codec, lf_wire_properties_t *properties)
{
    lf_codec_u32(codec, LF_HIDDEN, &properties->flags);
    LF_FIELD(codec, properties, weenie_type);
    if (properties->flags & LF_PROPERTIES_INTS)
        LF_TABLE(codec, properties, ints, lf_codec_open, lf_codec_int_property);
    if (properties->flags & LF_PROPERTIES_INT64S)
        LF_TABLE(codec, properties, int64s, lf_codec_open, lf_codec_int64_property);
    if (properties->flags & LF_PROPERTIES_BOOLS)
        LF_TABLE(codec, properties, bools, lf_codec_open, lf_codec_bool_property);
    if (properties->flags & LF_PROPERTIES_FLOATS)
        LF_TABLE(codec, properties, floats, lf_codec_open, lf_codec_float_property);
    if (properties->flags & LF_PROPERTIES_STRINGS)
        LF_TABLE(codec, properties, strings, lf_codec_open, lf_codec_string_property);
    if (properties->flags & LF_PROPERTIES_DATA_IDS)
        LF_TABLE(codec, properties, data_ids, lf_codec_open, lf_codec_id_property);
    if (properties->flags & LF_PROPERTIES_INSTANCE_IDS)
        LF_TABLE(codec, properties, instance_ids, lf_codec_open, lf_codec_id_property);
    if (properties->flags & LF_PROPERTIES_POSITIONS)
        LF_TABLE(codec, properties, positions, lf_codec_open, lf_codec_position_property);
}

static void attribute(lf_codec_t *codec, lf_wire_attribute_t *attribute)
{
    LF_FIELD(codec, attribute, ranks);
    LF_FIELD(codec, attribute, init);
    LF_FIELD(codec, attribute, xp);
}

static void vital(lf_codec_t *codec, lf_wire_vital_t *vital)
{
    LF_FIELD(codec, vital, ranks);
    LF_FIELD(codec, vital, init);
    LF_FIELD(codec, vital, xp);
    LF_FIELD(codec, vital, current);
}

static void attributes_and_vitals(lf_codec_t *codec, lf_msg_player_description_t *body)
{
    lf_codec_u32(codec, LF_HIDDEN, &body->attribute_flags);

    lf_codec_open(codec, "attributes");
    for (uint32_t i = 0; i < LF_ATTRIBUTES; i++) {
        if (!(body->attribute_flags >> i & 1))
            continue;
        lf_codec_name_item(codec, LF_ATTRIBUTE_STRENGTH + i);
        lf_codec_open(codec, LF_ITEM);
        attribute(codec, &body->attributes[i]);
        lf_codec_close(codec);
    }
    lf_codec_close(codec);

    lf_codec_open(codec, "vitals");
    for (uint32_t i = 0; i < LF_VITALS; i++) {
        if (!(body->attribute_flags >> (LF_ATTRIBUTES + i) & 1))
            continue;
        lf_codec_name_item(codec, LF_VITAL_HEALTH + 2 * i);
        lf_codec_open(codec, LF_ITEM);
        vital(codec, &body->vitals[i]);
        lf_codec_close(codec);
    }
    lf_codec_close(codec);
}

static void skill(lf_codec_t *codec, lf_wire_skill_t *skill)
{
    LF_FIELD(codec, skill, ranks);
    lf_codec_u16(codec, LF_HIDDEN, &(uint16_t){1});
    LF_FIELD(codec, skill, advancement);
    LF_FIELD(codec, skill, xp);
    LF_FIELD(codec, skill, init);
    LF_FIELD(codec, skill, last_difficulty);
    LF_FIELD(codec, skill, last_used);
}

static void keyed_skill(lf_codec_t *codec, const char *key, lf_wire_skill_t *item)
{
    lf_codec_key(codec, &item->skill);
    lf_codec_open(codec, key);
    skill(codec, item);
    lf_codec_close(codec);
}

static void known_spell(lf_codec_t *codec, const char *key, uint32_t *spell)
{
    lf_codec_u32(codec, key, spell);
    lf_codec_f32(codec, LF_HIDDEN, &(float){2}); // how often a creature casts it; fixed for players
}

static void enchantment(lf_codec_t *codec, lf_wire_enchantment_t *enchantment)
{
    LF_FIELD(codec, enchantment, spell);
    LF_FIELD(codec, enchantment, layer);
    LF_FIELD(codec, enchantment, category);
    lf_codec_u16(codec, LF_HIDDEN, &enchantment->has_spell_set);
    LF_FIELD(codec, enchantment, power);
    LF_FIELD(codec, enchantment, start);
    LF_FIELD(codec, enchantment, duration);
    LF_ID(codec, enchantment, caster);
    LF_FIELD(codec, enchantment, degrade_modifier);
    LF_FIELD(codec, enchantment, degrade_limit);
    LF_FIELD(codec, enchantment, last_degraded);
    LF_FIELD(codec, enchantment, mod_type);
    LF_FIELD(codec, enchantment, mod_key);
    LF_FIELD(codec, enchantment, mod_value);
    if (enchantment->has_spell_set)
        LF_FIELD(codec, enchantment, spell_set);
}

static void listed_enchantment(lf_codec_t *codec, const char *key, lf_wire_enchantment_t *item)
{
    lf_codec_open(codec, key);
    enchantment(codec, item);
    lf_codec_close(codec);
}

static void enchantments(lf_codec_t *codec, const char *key, lf_wire_enchantments_t *all)
{
    lf_codec_u32(codec, LF_HIDDEN, &all->flags);
    lf_codec_open_array(codec, key);
    if (all->flags & LF_ENCHANTMENTS_MULTIPLYING) {
        lf_codec_count(codec, &all->multiplying.count, 4);
        LF_ITEMS(codec, &all->multiplying, listed_enchantment);
    }
    if (all->flags & LF_ENCHANTMENTS_ADDING) {
        lf_codec_count(codec, &all->adding.count, 4);
        LF_ITEMS(codec, &all->adding, listed_enchantment);
    }
    if (all->flags & LF_ENCHANTMENTS_COOLDOWNS) {
        lf_codec_count(codec, &all->cooldowns.count, 4);
        LF_ITEMS(codec, &all->cooldowns, listed_enchantment);
    }
    if (all->flags & LF_ENCHANTMENTS_VITAE)
        listed_enchantment(codec, LF_ITEM, &all->vitae);
    lf_codec_close(codec);
}

static void shortcut(lf_codec_t *codec, const char *key, lf_wire_shortcut_t *shortcut)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, shortcut, index);
    LF_ID(codec, shortcut, object);
    LF_FIELD(codec, shortcut, spell);
    lf_codec_close(codec);
}

static void options(lf_codec_t *codec, lf_wire_options_t *options)
{
    lf_codec_u32(codec, LF_HIDDEN, &options->flags);
    LF_FIELD(codec, options, options1);
    if (options->flags & LF_OPTIONS_SHORTCUTS)
        LF_LIST(codec, options, shortcuts, shortcut);
    lf_codec_open_array(codec, "spell_bars");
    for (size_t bar = 0; bar < LF_SPELL_BARS; bar++)
        LF_LIST(codec, options, spell_bars[bar], lf_codec_u32);
    lf_codec_close(codec);
    if (options->flags & LF_OPTIONS_COMPONENTS)
        LF_TABLE(codec, options, components, lf_codec_open, lf_codec_int_property);
    LF_FIELD_IF(codec, options, spell_filters, LF_OPTIONS_SPELL_FILTERS);
    LF_FIELD_IF(codec, options, options2, LF_OPTIONS_OPTIONS2);
}

static void window_settings(lf_codec_t *codec, lf_msg_player_description_t *body)
{
    lf_wire_span_t *windows = &body->options.windows;
    if (lf_codec_reads(codec)) {
        const size_t start = codec->reader.at;
        body->items_unknown = !lf_skip_window_settings(&codec->reader);
        lf_codec_span(codec, start, windows);
    } else if (codec->mode == LF_CODEC_WRITE) {
        lf_write_bytes(codec->writer, windows->bytes, windows->size);
    }
}

static void equipped(lf_codec_t *codec, const char *key, lf_wire_equipped_t *item)
{
    lf_codec_open(codec, key);
    LF_ID(codec, item, id);
    LF_FIELD(codec, item, location);
    LF_FIELD(codec, item, priority);
    lf_codec_close(codec);
}

void lf_layout_player_description(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_player_description_t *body = &message->player_description;

    properties(codec, &body->properties);
    lf_codec_u32(codec, LF_HIDDEN, &body->flags);
    lf_codec_bool(codec, LF_HIDDEN, &body->has_health);
    if (body->flags & LF_PLAYER_ATTRIBUTES)
        attributes_and_vitals(codec, body);
    if (body->flags & LF_PLAYER_SKILLS)
        LF_TABLE(codec, body, skills, lf_codec_open, keyed_skill);
    if (body->flags & LF_PLAYER_SPELLS)
        LF_TABLE(codec, body, spells, lf_codec_open_array, known_spell);
    if (body->flags & LF_PLAYER_ENCHANTMENTS)
        enchantments(codec, "enchantments", &body->enchantments);
    options(codec, &body->options);
    if (body->options.flags & LF_OPTIONS_WINDOWS)
        window_settings(codec, body);
    if (body->items_unknown)
        return;
    LF_LIST(codec, body, inventory, lf_codec_content);
    LF_LIST(codec, body, equipped, equipped);
}

void lf_layout_update_attribute(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_update_attribute_t *body = &message->update_attribute;
    LF_FIELD(codec, body, seq);
    LF_FIELD(codec, body, attribute);
    attribute(codec, &body->value);
}

void lf_layout_update_vital(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_update_vital_t *body = &message->update_vital;
    LF_FIELD(codec, body, seq);
    LF_FIELD(codec, body, vital);
    vital(codec, &body->value);
}

void lf_layout_update_vital_current(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_update_vital_t *body = &message->update_vital;
    LF_FIELD(codec, body, seq);
    LF_FIELD(codec, body, vital);
    LF_FIELD(codec, &body->value, current);
}

void lf_layout_update_skill(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_update_skill_t *body = &message->update_skill;
    LF_FIELD(codec, body, seq);
    LF_FIELD(codec, &body->value, skill);
    skill(codec, &body->value);
}

void lf_layout_update_health(lf_codec_t *codec, lf_msg_t *message)
{
    LF_ID(codec, &message->update_health, target);
    LF_FIELD(codec, &message->update_health, health);
}

void lf_layout_enchantment(lf_codec_t *codec, lf_msg_t *message)
{
    enchantment(codec, &message->enchantment);
}

void lf_layout_spell_layer(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->spell_layer, spell);
    LF_FIELD(codec, &message->spell_layer, layer);
}

static void spell_layer(lf_codec_t *codec, const char *key, lf_wire_spell_layer_t *item)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, item, spell);
    LF_FIELD(codec, item, layer);
    lf_codec_close(codec);
}

void lf_layout_dispel_enchantments(lf_codec_t *codec, lf_msg_t *message)
{
    LF_LIST(codec, &message->dispel_enchantments, enchantments, spell_layer);
}

void lf_layout_titles(lf_codec_t *codec, lf_msg_t *message)
{
    lf_codec_constant(codec, 1);
    LF_FIELD(codec, &message->titles, shown);
    LF_LIST(codec, &message->titles, titles, lf_codec_u32);
}

uint32_t lf_killer_flags(uint32_t status)
{
    return (status == LF_PK_STATUS_KILLER ? LF_DESCRIPTION_PLAYER_KILLER : 0) |
           (status == LF_PK_STATUS_FREE ? LF_DESCRIPTION_FREE_PK : 0) |
           (status == LF_PK_STATUS_LITE ? LF_DESCRIPTION_PK_LITE : 0);
}
