#include "sandbox/inspect.h"

#include "sandbox/core/listener.h"
#include "sandbox/core/movement.h"
#include "sandbox/core/visibility.h"
#include "sandbox/core/world.h"
#include "sandbox/features/allegiances.h"
#include "sandbox/features/containers.h"
#include "sandbox/features/experience.h"
#include "sandbox/features/fellowships.h"
#include "sandbox/features/inventory.h"
#include "sandbox/features/trading.h"
#include "sandbox/features/vendors.h"
#include "sandbox/features/vitals.h"

static bool describe(lf_sb_entity_t *entity, lf_sandbox_view_t *view)
{
    if (!entity)
        return false;
    *view = (lf_sandbox_view_t){
        .id = entity->id,
        .name = entity->name,
        .position = entity->position,
        .state = entity->state,
        .stamps = entity->stamps,
        .is_player = entity->kind->is_player,
    };
    if (view->is_player) {
        const lf_sb_player_t *player = lf_sb_as_player(entity);
        view->in_portal_space = lf_sb_player_in_portal_space(player);
        view->positions_taken = lf_sb_movement_counts(player).taken;
        view->positions_refused = lf_sb_movement_counts(player).refused;
        for (lf_vital_t vital = LF_VITAL_HEALTH; vital <= LF_VITAL_MANA; vital += 2) {
            view->vitals[vital / 2] = lf_sb_vitals_current(player, vital);
            view->max_vitals[vital / 2] = lf_sb_vitals_max(player, vital);
        }
    }
    return true;
}

bool lf_sandbox_view(const lf_sandbox_t *sandbox, uint32_t id, lf_sandbox_view_t *view)
{
    return describe(lf_sb_entity_find(sandbox, id), view);
}

bool lf_sandbox_view_named(const lf_sandbox_t *sandbox, const char *name, lf_sandbox_view_t *view)
{
    LF_MAP_EACH (lf_sb_entity_t, entity, &sandbox->entities) {
        if (strcmp(entity->name, name) == 0)
            return describe(entity, view);
    }
    return false;
}

bool lf_sandbox_view_next(const lf_sandbox_t *sandbox, uint32_t *cursor, lf_sandbox_view_t *view)
{
    return describe(lf_map_next(&sandbox->entities, cursor), view);
}

static lf_sandbox_item_view_t view_of(const lf_sb_item_t *item)
{
    return (lf_sandbox_item_view_t){item->entity.id, item->count, item->location, item->container,
                                    lf_sb_item_value(item)};
}

bool lf_sandbox_view_item(const lf_sandbox_t *sandbox, uint32_t player_id, size_t index,
                          lf_sandbox_item_view_t *view)
{
    const lf_sb_player_t *player = lf_sb_player_find(sandbox, player_id);
    if (!player || index >= lf_sb_inventory_of(player)->count)
        return false;
    *view = view_of(lf_sb_inventory_of(player)->items[index]);
    return true;
}

uint32_t lf_sandbox_open_container(const lf_sandbox_t *sandbox, uint32_t player_id)
{
    const lf_sb_player_t *player = lf_sb_player_find(sandbox, player_id);
    const lf_sb_entity_t *container = player ? lf_sb_container_opened_by(player) : NULL;
    return container ? container->id : 0;
}

// Counts `*index` down, item by item. NULL if there are too few.
static const lf_sb_item_t *item_at(const lf_sb_items_t *items, size_t *index)
{
    LF_ARRAY_EACH (lf_sb_item_t *, item, items) {
        const lf_sb_item_t *found = (*index)-- ? item_at(&(*item)->contents, index) : *item;
        if (found)
            return found;
    }
    return NULL;
}

bool lf_sandbox_view_content(const lf_sandbox_t *sandbox, uint32_t player_id, size_t index,
                             lf_sandbox_item_view_t *view)
{
    lf_sb_entity_t *container =
        lf_sb_entity_find(sandbox, lf_sandbox_open_container(sandbox, player_id));
    const lf_sb_item_t *item =
        container ? item_at(lf_sb_container_contents(container), &index) : NULL;
    if (item)
        *view = view_of(item);
    return item;
}

uint32_t lf_sandbox_trade_partner(const lf_sandbox_t *sandbox, uint32_t player_id)
{
    const lf_sb_player_t *player = lf_sb_player_find(sandbox, player_id);
    return player ? lf_sb_trading_partner(player) : 0;
}

bool lf_sandbox_view_offered(const lf_sandbox_t *sandbox, uint32_t player_id, size_t index,
                             lf_sandbox_item_view_t *view)
{
    const lf_sb_player_t *player = lf_sb_player_find(sandbox, player_id);
    if (!player)
        return false;
    LF_ARRAY_EACH (lf_sb_item_t *, item, lf_sb_inventory_of(player)) {
        if (!lf_sb_item_is_pack(*item) && lf_sb_trading_offers(player, (*item)->entity.id) &&
            !index--) {
            *view = view_of(*item);
            return true;
        }
    }
    return false;
}

static void count_item(lf_sandbox_census_t *census, const lf_sb_item_t *item)
{
    census[item->template - (const lf_sb_item_template_t *)lf_sb_item_templates.rows].found +=
        item->count;
}

static void count_items(lf_sandbox_census_t *census, const lf_sb_items_t *items)
{
    LF_ARRAY_EACH (lf_sb_item_t *, item, items) {
        count_item(census, *item);
        count_items(census, &(*item)->contents);
    }
}

// A feature that keeps items anywhere else must be asked for them here.
lf_sandbox_census_t *lf_sandbox_take_census(const lf_sandbox_t *sandbox, size_t *count)
{
    const lf_sb_item_template_t *templates = lf_sb_item_templates.rows;
    *count = lf_sb_item_templates.count;
    lf_sandbox_census_t *census = lf_alloc(*count * sizeof *census);
    for (size_t i = 0; i < *count; i++) {
        const lf_sb_template_t *base = &templates[i].base;
        census[i] = (lf_sandbox_census_t){base->class_id, base->name,
                                          .due = lf_sb_item_account(sandbox, base->class_id)};
    }
    LF_MAP_EACH (const lf_sb_character_t, character, &sandbox->accounts.characters)
        count_items(census, lf_sb_inventory_of_character(sandbox, character));
    LF_MAP_EACH (lf_sb_entity_t, entity, &sandbox->entities) {
        if (lf_sb_as_item(entity))
            count_item(census, lf_sb_as_item(entity));
        if (lf_sb_container_contents(entity))
            count_items(census, lf_sb_container_contents(entity));
        if (lf_sb_vendor_stock(entity))
            count_items(census, lf_sb_vendor_stock(entity));
        if (entity->kind->is_player)
            count_items(census, lf_sb_trading_escrow(lf_sb_as_player(entity)));
    }
    return census;
}

bool lf_sandbox_view_enchantment(const lf_sandbox_t *sandbox, uint32_t player_id, size_t index,
                                 lf_wire_spell_layer_t *view)
{
    const lf_sb_player_t *player = lf_sb_player_find(sandbox, player_id);
    if (!player || index >= lf_sb_vitals_enchantments(player)->count)
        return false;
    const lf_wire_enchantment_t *enchantment = &lf_sb_vitals_enchantments(player)->items[index];
    *view = (lf_wire_spell_layer_t){enchantment->spell, enchantment->layer};
    return true;
}

bool lf_sandbox_view_company(const lf_sandbox_t *sandbox, uint32_t id,
                             lf_sandbox_company_view_t *view)
{
    const lf_sb_player_t *player = lf_sb_player_find(sandbox, id);
    if (!player)
        return false;
    const lf_sb_experience_t *experience = lf_sb_experience_of(player);
    *view = (lf_sandbox_company_view_t){experience->total, experience->unspent,
                                        player->character->level,
                                        .credits = (uint32_t)experience->credits};
    const lf_sb_fellowship_t *fellowship = lf_sb_fellowship_of(player);
    if (fellowship) {
        view->leader = fellowship->leader->entity.id;
        view->is_open = fellowship->open;
        LF_ARRAY_EACH (lf_sb_player_t *, fellow, &fellowship->members)
            view->fellows[view->fellow_count++] = (*fellow)->entity.id;
    }
    const lf_sb_member_t *member = lf_sb_member_of(player);
    if (member) {
        view->monarch = member->monarch->id;
        view->patron = member->patron ? member->patron->id : 0;
        view->vassal_count = (uint32_t)member->vassals.count;
        view->rank = member->rank;
    }
    return true;
}

void lf_sandbox_send_roster(lf_sandbox_t *sandbox, uint32_t player)
{
    lf_sb_allegiance_send_roster(lf_sb_player_find(sandbox, player));
}

bool lf_sandbox_sees(const lf_sandbox_t *sandbox, uint32_t player_id, uint32_t object)
{
    const lf_sb_player_t *player = lf_sb_player_find(sandbox, player_id);
    return player && lf_sb_visibility_expiry_ns(player, object) == LF_NEVER;
}

bool lf_sandbox_remembers(const lf_sandbox_t *sandbox, uint32_t player_id, uint32_t object)
{
    const lf_sb_player_t *player = lf_sb_player_find(sandbox, player_id);
    return player && lf_sb_visibility_expiry_ns(player, object) > lf_sb_now(sandbox);
}

void lf_sandbox_set_faults(lf_sandbox_t *sandbox, lf_udp_faults_t faults)
{
    lf_sb_link_set_faults(&sandbox->link, faults);
}

static lf_sb_connection_t *connection_of(const lf_sandbox_t *sandbox, uint32_t player_id)
{
    const lf_sb_player_t *player = lf_sb_player_find(sandbox, player_id);
    return player ? player->connection : NULL;
}

void lf_sandbox_type(lf_sandbox_t *sandbox, uint32_t player_id, const char *line)
{
    lf_sb_connection_t *connection = connection_of(sandbox, player_id);
    if (connection)
        lf_sb_listener_inject(connection, &(lf_msg_t){LF_MSG_TALK, .text = {line}});
}

void lf_sandbox_send(lf_sandbox_t *sandbox, uint32_t player_id, const lf_msg_t *message)
{
    lf_sb_send(connection_of(sandbox, player_id), *message);
}

void lf_sandbox_delete(lf_sandbox_t *sandbox, uint32_t object)
{
    lf_sb_entity_t *entity = lf_sb_entity_find(sandbox, object);
    if (entity && !entity->kind->is_player)
        lf_sb_world_delete(entity);
}
