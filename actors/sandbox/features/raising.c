// Spending experience on attributes, vitals and skills, and credits on training. As on ACE, most
// refusals are silent.
#include "proto_values/tables.h"
#include "sandbox/features/experience.h"
#include "sandbox/features/vitals.h"

// `totals` has the experience that each rank takes. False if nothing was spent.
static bool spend(lf_sb_player_t *player, lf_sb_raises_t *raises, const uint32_t *totals,
                  uint32_t count, uint32_t xp)
{
    const uint32_t top = totals[count - 1];
    if (raises->xp >= top || xp > top - raises->xp || !lf_sb_experience_spend(player, xp))
        return false;
    raises->xp += xp;
    while (raises->ranks + 1 < count && totals[raises->ranks + 1] <= raises->xp)
        raises->ranks++;
    return true;
}

static void congratulate(const lf_sb_player_t *player, const char *kind)
{
    lf_sb_send(player->connection, lf_sb_entity_sound(&player->entity, LF_SOUND_RAISE));
    lf_sb_send_chat(player->connection, LF_CHAT_ADVANCEMENT, "Your %s has risen.", kind);
}

static lf_wire_vital_t vital_of(const lf_sb_player_t *player, lf_vital_t vital)
{
    const lf_sb_raises_t raises = player->character->vital_raises[vital / 2];
    return (lf_wire_vital_t){raises.ranks, 0, raises.xp, lf_sb_vitals_current(player, vital)};
}

static void send_vital(lf_sb_player_t *player, lf_vital_t vital)
{
    const lf_msg_update_vital_t update = {player->property_seq++, vital, vital_of(player, vital)};
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_PRIVATE_UPDATE_VITAL, .update_vital = update});
    lf_sb_vitals_recover(player);
}

static void send_skill(lf_sb_player_t *player, uint32_t skill)
{
    const lf_msg_update_skill_t update = {player->property_seq++,
                                          lf_sb_character_skill(player->character, skill)};
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_PRIVATE_UPDATE_SKILL, .update_skill = update});
}

static lf_sb_result_t on_raise_attribute(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_dat_xp_table_t *table = lf_sb_experience_table(player->entity.sandbox);
    const uint32_t attribute = message->raise.stat;
    if (!table || attribute < LF_ATTRIBUTE_STRENGTH || attribute > LF_ATTRIBUTE_SELF)
        return LF_SB_DONE;
    lf_sb_character_t *character = player->character;
    lf_sb_raises_t *raises = &character->attribute_raises[attribute - 1];
    const uint32_t before = raises->ranks;
    if (!spend(player, raises, table->attributes.items, table->attributes.count, message->raise.xp))
        return LF_SB_DONE;
    character->attributes[attribute - 1] += raises->ranks - before;

    const lf_msg_update_attribute_t update = {player->property_seq++, attribute,
                                              lf_sb_character_attribute(character, attribute)};
    lf_sb_send(player->connection,
               (lf_msg_t){LF_MSG_PRIVATE_UPDATE_ATTRIBUTE, .update_attribute = update});
    if (raises->ranks == before)
        return LF_SB_DONE;
    congratulate(player, "attribute");
    if (attribute == LF_ATTRIBUTE_ENDURANCE || attribute == LF_ATTRIBUTE_SELF)
        send_vital(player, attribute == LF_ATTRIBUTE_SELF ? LF_VITAL_MANA : LF_VITAL_HEALTH);
    return LF_SB_DONE;
}

static lf_sb_result_t on_raise_vital(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_dat_xp_table_t *table = lf_sb_experience_table(player->entity.sandbox);
    const uint32_t vital = message->raise.stat;
    if (!table || vital > LF_VITAL_MANA || vital % 2 == 0)
        return LF_SB_DONE;
    lf_sb_raises_t *raises = &player->character->vital_raises[vital / 2];
    const uint32_t before = raises->ranks;
    if (spend(player, raises, table->vitals.items, table->vitals.count, message->raise.xp))
        send_vital(player, vital);
    if (raises->ranks > before)
        congratulate(player, "vital");
    return LF_SB_DONE;
}

static lf_sb_result_t on_raise_skill(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_dat_xp_table_t *table = lf_sb_experience_table(player->entity.sandbox);
    lf_sb_character_t *character = player->character;
    const uint32_t skill = message->raise.stat, xp = message->raise.xp;
    if (!table || skill >= LF_CREATION_SKILLS || character->skills[skill] < LF_ADVANCEMENT_TRAINED)
        return LF_SB_DONE;
    lf_sb_raises_t *raises = &character->skill_raises[skill];
    const uint32_t before = raises->ranks;
    if (character->skills[skill] == LF_ADVANCEMENT_TRAINED
            ? spend(player, raises, table->trained.items, table->trained.count, xp)
            : spend(player, raises, table->specialized.items, table->specialized.count, xp))
        send_skill(player, skill);
    if (raises->ranks > before)
        congratulate(player, "skill");
    return LF_SB_DONE;
}

static lf_sb_result_t on_train(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_tables_t tables = {.records[LF_TABLE_SKILLS] = lf_dat_rule_table(
                                    player->entity.sandbox->options.dat, LF_TABLE_SKILLS)};
    const uint32_t number = message->train.skill;
    const lf_dat_skill_t *skill = lf_tables_skill(&tables, number);
    lf_sb_experience_t *held = lf_sb_experience_of(player);
    if (!skill || number >= LF_CREATION_SKILLS || message->train.credits != skill->trained_cost ||
        skill->trained_cost < 0 || skill->trained_cost > held->credits)
        return LF_SB_DONE;
    if (player->character->skills[number] >= LF_ADVANCEMENT_TRAINED) {
        lf_sb_send_chat(player->connection, LF_CHAT_ADVANCEMENT, "%s is trained already.",
                        skill->name);
        return LF_SB_DONE;
    }
    player->character->skills[number] = LF_ADVANCEMENT_TRAINED;
    held->credits -= skill->trained_cost;
    send_skill(player, number);
    lf_sb_player_send_int(player, LF_INT_SKILL_CREDITS, held->credits);
    lf_sb_send_chat(player->connection, LF_CHAT_ADVANCEMENT, "%s trained.", skill->name);
    return LF_SB_DONE;
}

static void on_describe(const lf_sb_player_t *player, lf_msg_player_description_t *description)
{
    for (lf_vital_t vital = LF_VITAL_HEALTH; vital <= LF_VITAL_MANA; vital += 2)
        description->vitals[vital / 2] = vital_of(player, vital);
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_RAISE_ATTRIBUTE, .in_world = on_raise_attribute},
    {LF_MSG_RAISE_VITAL, .in_world = on_raise_vital},
    {LF_MSG_RAISE_SKILL, .in_world = on_raise_skill},
    {LF_MSG_TRAIN_SKILL, .in_world = on_train},
};

const lf_sb_feature_t lf_sb_raising_feature = {.handlers = LF_SB_ALL(handlers),
                                               .on_describe = on_describe};
