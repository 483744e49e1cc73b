#include "wire/messages/layouts.h"

static void armor(lf_codec_t *codec, lf_wire_armor_t *armor)
{
    lf_codec_open(codec, "armor");
    LF_FIELD(codec, armor, slash);
    LF_FIELD(codec, armor, pierce);
    LF_FIELD(codec, armor, bludgeon);
    LF_FIELD(codec, armor, cold);
    LF_FIELD(codec, armor, fire);
    LF_FIELD(codec, armor, acid);
    LF_FIELD(codec, armor, nether);
    LF_FIELD(codec, armor, electric);
    lf_codec_close(codec);
}

static void attributes(lf_codec_t *codec, lf_wire_creature_attributes_t *attributes)
{
    lf_codec_open(codec, "attributes");
    LF_FIELD(codec, attributes, strength);
    LF_FIELD(codec, attributes, endurance);
    LF_FIELD(codec, attributes, quickness);
    LF_FIELD(codec, attributes, coordination);
    LF_FIELD(codec, attributes, focus);
    LF_FIELD(codec, attributes, self);
    LF_FIELD(codec, attributes, stamina);
    LF_FIELD(codec, attributes, mana);
    LF_FIELD(codec, attributes, max_stamina);
    LF_FIELD(codec, attributes, max_mana);
    lf_codec_close(codec);
}

static void creature(lf_codec_t *codec, lf_wire_creature_t *creature)
{
    lf_codec_open(codec, "creature");
    LF_FIELD(codec, creature, flags);
    LF_FIELD(codec, creature, health);
    LF_FIELD(codec, creature, max_health);
    if (creature->flags & LF_CREATURE_ATTRIBUTES)
        attributes(codec, &creature->attributes);
    LF_FIELD_IF(codec, creature, highlight, LF_CREATURE_HIGHLIGHT);
    lf_codec_close(codec);
}

static void weapon(lf_codec_t *codec, lf_wire_weapon_t *weapon)
{
    lf_codec_open(codec, "weapon");
    LF_FIELD(codec, weapon, damage_type);
    LF_FIELD(codec, weapon, speed);
    LF_FIELD(codec, weapon, skill);
    LF_FIELD(codec, weapon, damage);
    LF_FIELD(codec, weapon, variance);
    LF_FIELD(codec, weapon, damage_mod);
    LF_FIELD(codec, weapon, length);
    LF_FIELD(codec, weapon, max_velocity);
    LF_FIELD(codec, weapon, offense);
    LF_FIELD(codec, weapon, velocity_estimated);
    lf_codec_close(codec);
}

static void hook(lf_codec_t *codec, lf_wire_hook_t *hook)
{
    lf_codec_open(codec, "hook");
    LF_FIELD(codec, hook, flags);
    LF_FIELD(codec, hook, valid_locations);
    LF_FIELD(codec, hook, ammo_type);
    lf_codec_close(codec);
}

static void armor_levels(lf_codec_t *codec, lf_wire_armor_levels_t *armor_levels)
{
    lf_codec_open(codec, "armor_levels");
    LF_FIELD(codec, armor_levels, head);
    LF_FIELD(codec, armor_levels, chest);
    LF_FIELD(codec, armor_levels, abdomen);
    LF_FIELD(codec, armor_levels, upper_arm);
    LF_FIELD(codec, armor_levels, lower_arm);
    LF_FIELD(codec, armor_levels, hand);
    LF_FIELD(codec, armor_levels, upper_leg);
    LF_FIELD(codec, armor_levels, lower_leg);
    LF_FIELD(codec, armor_levels, foot);
    lf_codec_close(codec);
}

static void tables(lf_codec_t *codec, lf_msg_appraisal_t *body)
{
    if (body->flags & LF_APPRAISAL_INTS)
        LF_TABLE(codec, body, ints, lf_codec_open, lf_codec_int_property);
    if (body->flags & LF_APPRAISAL_INT64S)
        LF_TABLE(codec, body, int64s, lf_codec_open, lf_codec_int64_property);
    if (body->flags & LF_APPRAISAL_BOOLS)
        LF_TABLE(codec, body, bools, lf_codec_open, lf_codec_bool_property);
    if (body->flags & LF_APPRAISAL_FLOATS)
        LF_TABLE(codec, body, floats, lf_codec_open, lf_codec_float_property);
    if (body->flags & LF_APPRAISAL_STRINGS)
        LF_TABLE(codec, body, strings, lf_codec_open, lf_codec_string_property);
    if (body->flags & LF_APPRAISAL_DATA_IDS)
        LF_TABLE(codec, body, data_ids, lf_codec_open, lf_codec_id_property);
    if (body->flags & LF_APPRAISAL_SPELLS)
        LF_LIST(codec, body, spells, lf_codec_u32);

    const uint32_t counts[] = {body->ints.count,   body->int64s.count,  body->bools.count,
                               body->floats.count, body->strings.count, body->data_ids.count,
                               body->spells.count};
    for (size_t i = 0; i < LF_COUNT(counts); i++)
        lf_codec_require(codec, counts[i] <= LF_APPRAISAL_MAX_ENTRIES, "a table is too long");
}

void lf_layout_appraisal(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_appraisal_t *body = &message->appraisal;
    LF_ID(codec, body, target);
    LF_FIELD(codec, body, flags);
    LF_FIELD(codec, body, success);
    tables(codec, body);
    if (body->flags & LF_APPRAISAL_ARMOR)
        armor(codec, &body->armor);
    if (body->flags & LF_APPRAISAL_CREATURE)
        creature(codec, &body->creature);
    if (body->flags & LF_APPRAISAL_WEAPON)
        weapon(codec, &body->weapon);
    if (body->flags & LF_APPRAISAL_HOOK)
        hook(codec, &body->hook);
    LF_FIELD_IF(codec, body, armor_highlight, LF_APPRAISAL_ARMOR_HIGHLIGHT);
    LF_FIELD_IF(codec, body, weapon_highlight, LF_APPRAISAL_WEAPON_HIGHLIGHT);
    LF_FIELD_IF(codec, body, resist_highlight, LF_APPRAISAL_RESIST_HIGHLIGHT);
    if (body->flags & LF_APPRAISAL_ARMOR_LEVELS)
        armor_levels(codec, &body->armor_levels);
}

void lf_layout_item_mana(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_item_mana_t *body = &message->item_mana;
    LF_ID(codec, body, item);
    LF_FIELD(codec, body, mana);
    LF_FIELD(codec, body, success);
}
