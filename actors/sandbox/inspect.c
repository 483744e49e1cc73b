#include "sandbox/inspect.h"

#include "sandbox/articles.h"
#include "sandbox/visibility.h"
#include "sandbox/vitals.h"

static bool describe(lf_entity_t *entity, lf_sandbox_view_t *view)
{
    if (!entity)
        return false;
    *view = (lf_sandbox_view_t){
        .id = entity->id,
        .name = entity->name,
        .position = entity->position,
        .state = entity->state,
        .stamps = entity->stamps,
        .is_player = entity->kind == LF_ENTITY_PLAYER,
    };
    if (view->is_player) {
        const lf_avatar_t *avatar = lf_as_avatar(entity);
        view->in_portal_space = lf_avatar_in_portal_space(avatar);
        view->positions_taken = avatar->positions_taken;
        view->positions_refused = avatar->positions_refused;
        for (lf_vital_t vital = LF_VITAL_HEALTH; vital <= LF_VITAL_MANA; vital += 2) {
            view->vitals[vital / 2] = avatar->vitals[vital / 2];
            view->max_vitals[vital / 2] = lf_vitals_max(avatar, vital);
        }
    }
    return true;
}

bool lf_sandbox_view(const lf_sandbox_t *sandbox, uint32_t id, lf_sandbox_view_t *view)
{
    return describe(lf_map_get(&sandbox->entities, id), view);
}

bool lf_sandbox_view_named(const lf_sandbox_t *sandbox, const char *name, lf_sandbox_view_t *view)
{
    LF_MAP_EACH (lf_entity_t, entity, &sandbox->entities) {
        if (strcmp(entity->name, name) == 0)
            return describe(entity, view);
    }
    return false;
}

bool lf_sandbox_view_next(const lf_sandbox_t *sandbox, uint32_t *cursor, lf_sandbox_view_t *view)
{
    return describe(lf_map_next(&sandbox->entities, cursor), view);
}

bool lf_sandbox_view_item(const lf_sandbox_t *sandbox, uint32_t player, size_t index,
                          lf_sandbox_item_view_t *view)
{
    const lf_avatar_t *avatar = lf_avatar_find(sandbox, player);
    if (!avatar || index >= avatar->character->articles.count)
        return false;
    const lf_article_t *article = avatar->character->articles.items[index];
    *view = (lf_sandbox_item_view_t){article->entity.id, article->count, article->location};
    return true;
}

bool lf_sandbox_view_enchantment(const lf_sandbox_t *sandbox, uint32_t player, size_t index,
                                 lf_wire_spell_layer_t *view)
{
    const lf_avatar_t *avatar = lf_avatar_find(sandbox, player);
    if (!avatar || index >= avatar->enchantments.count)
        return false;
    const lf_wire_enchantment_t *enchantment = &avatar->enchantments.items[index];
    *view = (lf_wire_spell_layer_t){enchantment->spell, enchantment->layer};
    return true;
}

bool lf_sandbox_sees(const lf_sandbox_t *sandbox, uint32_t player, uint32_t object)
{
    const lf_avatar_t *avatar = lf_avatar_find(sandbox, player);
    return avatar && lf_visibility_expiry_ns(avatar, object) == LF_NEVER;
}

bool lf_sandbox_remembers(const lf_sandbox_t *sandbox, uint32_t player, uint32_t object)
{
    const lf_avatar_t *avatar = lf_avatar_find(sandbox, player);
    return avatar && lf_visibility_expiry_ns(avatar, object) > lf_sandbox_now(sandbox);
}

void lf_sandbox_set_faults(lf_sandbox_t *sandbox, lf_udp_faults_t faults)
{
    lf_link_set_faults(&sandbox->link, faults);
}

static lf_peer_t *peer_of(const lf_sandbox_t *sandbox, uint32_t player)
{
    const lf_avatar_t *avatar = lf_avatar_find(sandbox, player);
    return avatar ? avatar->peer : NULL;
}

void lf_sandbox_type(lf_sandbox_t *sandbox, uint32_t player, const char *line)
{
    lf_peer_t *peer = peer_of(sandbox, player);
    if (peer)
        lf_peer_inject(peer, &(lf_msg_t){LF_MSG_TALK, .text = {line}});
}

void lf_sandbox_send(lf_sandbox_t *sandbox, uint32_t player, const lf_msg_t *message)
{
    lf_peer_send(peer_of(sandbox, player), *message);
}

void lf_sandbox_delete(lf_sandbox_t *sandbox, uint32_t object)
{
    lf_entity_t *entity = lf_map_get(&sandbox->entities, object);
    if (entity && entity->kind != LF_ENTITY_PLAYER)
        lf_entity_delete(entity);
}
