#include "sandbox/features/appraisal.h"

#include "sandbox/core/visibility.h"
#include "sandbox/features/chests.h"
#include "sandbox/features/containers.h"
#include "sandbox/features/creature.h"
#include "sandbox/features/handling.h"
#include "sandbox/features/inventory.h"
#include "sandbox/features/vitals.h"

enum {
    MOST_PROPERTIES = 12,
};

// An appraisal, with room for its tables.
typedef struct answer {
    lf_msg_appraisal_t body;
    lf_wire_property_t ints[MOST_PROPERTIES], bools[MOST_PROPERTIES];
    uint32_t spells[LF_SB_ITEM_SPELLS];
} answer_t;

static void add_int(answer_t *answer, uint32_t key, uint32_t value)
{
    answer->body.flags |= LF_APPRAISAL_INTS;
    answer->ints[answer->body.ints.count++] = (lf_wire_property_t){key, .integer = (int32_t)value};
}

static void add_bool(answer_t *answer, uint32_t key, bool value)
{
    answer->body.flags |= LF_APPRAISAL_BOOLS;
    answer->bools[answer->body.bools.count++] = (lf_wire_property_t){key, .boolean = value};
}

static void send_answer(const lf_sb_player_t *player, answer_t *answer)
{
    answer->body.ints.items = answer->ints;
    answer->body.bools.items = answer->bools;
    answer->body.spells.items = answer->spells;
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_IDENTIFY_RESPONSE, .appraisal = answer->body});
}

static void add_properties(answer_t *answer, const lf_sb_item_t *item)
{
    const lf_sb_item_template_t *template = item->template;
    add_int(answer, LF_INT_VALUE, lf_sb_item_value(item));
    add_int(answer, LF_INT_BURDEN, lf_sb_item_burden(item));
    const uint32_t if_any[][2] = {
        {LF_INT_ARMOR_LEVEL, template->armor_level},
        {LF_INT_MAX_USES, template->uses},
        {LF_INT_USES, item->uses},
        {LF_INT_WORKMANSHIP, template->workmanship},
        {LF_INT_MANA, item->mana},
        {LF_INT_MAX_MANA, template->max_mana},
        {LF_INT_ATTUNED, template->attuned},
        {LF_INT_MATERIAL, template->material},
    };
    for (size_t i = 0; i < LF_COUNT(if_any); i++) {
        if (if_any[i][1])
            add_int(answer, if_any[i][0], if_any[i][1]);
    }
    if (template->unsellable)
        add_bool(answer, LF_BOOL_SELLABLE, false);
}

void lf_sb_appraisal_send_item(const lf_sb_player_t *player, const lf_sb_item_t *item)
{
    const lf_sb_item_template_t *template = item->template;
    answer_t answer = {.body = {item->entity.id, .success = true, .weapon = template->weapon,
                                .armor = {1, 1, 1, 1, 1, 1, 1, 1}}};
    add_properties(&answer, item);
    if (template->weapon.damage_mod > 0)
        answer.body.flags |= LF_APPRAISAL_WEAPON;
    if (template->item_type & (LF_ITEM_TYPE_ARMOR | LF_ITEM_TYPE_CLOTHING))
        answer.body.flags |= LF_APPRAISAL_ARMOR;
    for (size_t i = 0; i < LF_SB_ITEM_SPELLS && template->spells[i]; i++) {
        answer.body.flags |= LF_APPRAISAL_SPELLS;
        answer.spells[answer.body.spells.count++] = template->spells[i];
    }
    send_answer(player, &answer);
}

static lf_wire_creature_t profile_of(const lf_sb_player_t *player)
{
    const uint32_t *attributes = player->character->attributes;
    return (lf_wire_creature_t){
        .flags = LF_CREATURE_ATTRIBUTES,
        .health = lf_sb_vitals_current(player, LF_VITAL_HEALTH),
        .max_health = lf_sb_vitals_max(player, LF_VITAL_HEALTH),
        .attributes = {attributes[0], attributes[1], attributes[2], attributes[3], attributes[4],
                       attributes[5], lf_sb_vitals_current(player, LF_VITAL_STAMINA),
                       lf_sb_vitals_current(player, LF_VITAL_MANA),
                       lf_sb_vitals_max(player, LF_VITAL_STAMINA),
                       lf_sb_vitals_max(player, LF_VITAL_MANA)},
    };
}

static void send_entity(const lf_sb_player_t *player, lf_sb_entity_t *entity)
{
    answer_t answer = {.body = {entity->id, .success = true}};
    const lf_sb_creature_t *creature = lf_sb_as_creature(entity);
    if (entity->kind->is_player) {
        answer.body.flags |= LF_APPRAISAL_CREATURE;
        answer.body.creature = profile_of(lf_sb_as_player(entity));
    } else if (creature && creature->template->health) {
        answer.body.flags |= LF_APPRAISAL_CREATURE;
        answer.body.creature = (lf_wire_creature_t){.health = creature->health,
                                                    .max_health = creature->template->health};
    } else if (lf_sb_container_contents(entity)) {
        add_bool(&answer, LF_BOOL_OPEN, lf_sb_container_viewer(entity));
        add_bool(&answer, LF_BOOL_LOCKED, lf_sb_chest_is_locked(entity));
    }
    send_answer(player, &answer);
}

static lf_sb_result_t on_identify(lf_sb_player_t *player, const lf_msg_t *message)
{
    const uint32_t id = message->use.target;
    const lf_sb_item_t *item = lf_sb_handling_find(player, id);
    if (item)
        lf_sb_appraisal_send_item(player, item);
    else if (id == player->entity.id || lf_sb_visibility_sees(player, id))
        send_entity(player, lf_sb_entity_find(player->entity.sandbox, id));
    else if (id)
        send_answer(player, &(answer_t){.body.target = id});
    return LF_SB_DONE;
}

static lf_sb_result_t on_query_mana(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_sb_item_t *item = lf_sb_inventory_find(player, message->item.item);
    if (!item)
        return LF_SB_DONE;
    const float most = item->template->max_mana;
    const lf_msg_item_mana_t answer = {item->entity.id, most > 0 ? (float)item->mana / most : 0,
                                       most > 0};
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_ITEM_MANA, .item_mana = answer});
    return LF_SB_DONE;
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_IDENTIFY_OBJECT, .in_world = on_identify},
    {LF_MSG_QUERY_ITEM_MANA, .in_world = on_query_mana},
};

const lf_sb_feature_t lf_sb_appraisal_feature = {.handlers = LF_SB_ALL(handlers)};
