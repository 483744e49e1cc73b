#include "sandbox/features/corpses.h"

#include "sandbox/core/broadcast.h"
#include "sandbox/core/use.h"
#include "sandbox/core/world.h"
#include "sandbox/features/fellowships.h"
#include "sandbox/features/options.h"

#define CREATURE_LASTS_NS (300 * LF_SECOND)
#define RESERVED_NS (120 * LF_SECOND) // a creature's, for its killer
#define NS_PER_LEVEL (300 * LF_SECOND)
#define HOUR_NS (3600 * LF_SECOND)
#define EMPTY_LASTS_NS (15 * LF_SECOND)
#define CHECK_INTERVAL_NS (5 * LF_SECOND)
#define FADING_NS LF_SECOND

typedef struct corpse {
    lf_sb_container_t container;
    char *name;
    uint32_t owner; // 0 for a creature's
    uint32_t killer;
    uint64_t made_ns, decay_ns;
    bool is_fading;
    lf_timer_t timer;
} corpse_t;

// Leave to open one corpse of another player's.
typedef struct permission {
    uint32_t owner;
    uint64_t until_ns;
} permission_t;
typedef LF_ARRAY(permission_t) permissions_t;

extern const lf_sb_feature_t lf_sb_corpses_feature;

// ---- Rights

static permissions_t *permissions_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_corpses_feature);
}

// True if it had one that was still good.
static bool take_permission(const lf_sb_player_t *player, uint32_t owner)
{
    permissions_t *permissions = permissions_of(player);
    for (size_t i = 0; i < permissions->count; i++) {
        const permission_t permission = permissions->items[i];
        if (permission.owner == owner) {
            LF_ARRAY_REMOVE(permissions, i, 1);
            return permission.until_ns >= lf_sb_now(player->entity.sandbox);
        }
    }
    return false;
}

static bool shares_killers_loot(const corpse_t *corpse, const lf_sb_player_t *player)
{
    const lf_sb_fellowship_t *fellowship = lf_sb_fellowship_of(player);
    const lf_sb_player_t *killer = lf_sb_player_find(player->entity.sandbox, corpse->killer);
    return fellowship && fellowship->shares_loot && killer &&
           lf_sb_fellowship_of(killer) == fellowship;
}

static bool may_loot(const corpse_t *corpse, const lf_sb_player_t *player)
{
    const uint32_t id = player->entity.id;
    if (id == corpse->owner || id == corpse->killer || corpse->container.has_been_closed ||
        shares_killers_loot(corpse, player))
        return true;
    if (corpse->owner)
        return take_permission(player, corpse->owner);
    return lf_sb_now(player->entity.sandbox) - corpse->made_ns >= RESERVED_NS;
}

static lf_sb_result_t on_add_permission(lf_sb_player_t *player, const lf_msg_t *message)
{
    lf_sandbox_t *sandbox = player->entity.sandbox;
    const lf_sb_player_t *other = lf_sb_player_named(sandbox, message->text.text);
    if (!other) {
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "%s is not online.",
                        message->text.text);
    } else if (other == player) {
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST,
                        "You already have permission to loot your corpse.");
    } else if (!lf_sb_options_have(other, LF_CHARACTER_OPTION_ACCEPT_LOOT_PERMITS)) {
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST,
                        "%s is not accepting corpse looting permissions.", other->entity.name);
    } else {
        permissions_t *permissions = permissions_of(other);
        take_permission(other, player->entity.id);
        LF_ARRAY_PUSH(permissions, (permission_t){player->entity.id, lf_sb_now(sandbox) + HOUR_NS});
        lf_sb_send_chat(other->connection, LF_CHAT_BROADCAST,
                        "%s has given you permission to loot one corpse, for an hour.",
                        player->entity.name);
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST,
                        "You have given permission to %s to loot one corpse, for an hour.",
                        other->entity.name);
    }
    return LF_SB_DONE;
}

static void free_permissions(void *state)
{
    permissions_t *permissions = state;
    LF_ARRAY_FREE(permissions);
}

static void use(lf_sb_entity_t *entity, lf_sb_player_t *player)
{
    if (lf_sb_container_viewer(entity) || may_loot((corpse_t *)entity, player)) {
        lf_sb_container_use(entity, player);
    } else {
        char *words = lf_format("You do not yet have the right to loot the %s.", entity->name);
        lf_sb_send_warning(player->connection, words);
        free(words);
    }
    lf_sb_use_finish(player);
}

// ---- Decay

// What a player's corpse still holds falls to the ground.
static void spill(corpse_t *corpse)
{
    const lf_sb_entity_t *entity = &corpse->container.entity;
    lf_sb_items_t *contents = &corpse->container.contents;
    while (contents->count && !lf_sb_world_is_full(entity->sandbox)) {
        lf_sb_item_t *item = contents->items[--contents->count];
        item->container = 0;
        lf_sb_item_place(item, &entity->position);
    }
}

static void on_timer(void *context, LF_UNUSED uint32_t client)
{
    corpse_t *corpse = context;
    lf_sb_entity_t *entity = &corpse->container.entity;
    const uint64_t now_ns = lf_sb_now(entity->sandbox);
    if (corpse->is_fading) {
        lf_sb_world_delete(entity);
        return;
    }
    if (!corpse->container.contents.count)
        corpse->decay_ns = LF_MIN(corpse->decay_ns, now_ns + EMPTY_LASTS_NS);
    if (now_ns < corpse->decay_ns || lf_sb_container_viewer(entity)) {
        lf_timer_after(&corpse->timer, CHECK_INTERVAL_NS);
        return;
    }
    if (corpse->owner)
        spill(corpse);
    corpse->is_fading = true;
    lf_sb_broadcast_effect(entity, LF_EFFECT_DESTROY);
    lf_timer_after(&corpse->timer, FADING_NS);
}

static void release(lf_sb_entity_t *entity)
{
    corpse_t *corpse = (corpse_t *)entity;
    lf_timer_cancel(&corpse->timer);
    lf_sb_items_destroy(&corpse->container.contents);
    free(corpse->name);
}

static const lf_sb_kind_t corpse_kind = {
    .sent_class_id = LF_SB_CLASS_CORPSE,
    .item_type = LF_ITEM_TYPE_CONTAINER,
    .description_flags = LF_DESCRIPTION_STUCK | LF_DESCRIPTION_OPENABLE | LF_DESCRIPTION_CORPSE,
    .item_capacity = LF_SANDBOX_MAX_CONTAINED,
    .use_radius = 2.0f,
    .use = use,
    .release = release,
};

lf_sb_entity_t *lf_sb_corpse_make(const lf_sb_entity_t *victim, uint32_t killer, uint32_t level)
{
    lf_sandbox_t *sandbox = victim->sandbox;
    if (lf_sb_world_is_full(sandbox))
        return NULL;
    corpse_t *corpse = lf_alloc(sizeof *corpse);
    corpse->name = lf_format("Corpse of %s", victim->name);
    corpse->owner = victim->kind->is_player ? victim->id : 0;
    corpse->killer = killer;
    corpse->made_ns = lf_sb_now(sandbox);
    corpse->decay_ns = corpse->made_ns +
                       (corpse->owner ? LF_MAX(HOUR_NS, level * NS_PER_LEVEL) : CREATURE_LASTS_NS);
    corpse->timer = lf_timer(sandbox->actor, on_timer, corpse, 0);
    lf_timer_after(&corpse->timer, CHECK_INTERVAL_NS);

    const lf_sb_template_t template = {LF_SB_CLASS_CORPSE, victim->model, corpse->name};
    lf_sb_entity_t *entity = &corpse->container.entity;
    *entity = lf_sb_entity_make(sandbox, &corpse_kind, &template, LF_SB_DYNAMIC_ID);
    entity->state = LF_STATE_ETHEREAL | LF_STATE_IGNORE_COLLISIONS; // no gravity: it never falls
    entity->position = victim->position;
    entity->movement = lf_sb_plain_movement(LF_COMMAND_DEAD);
    lf_sb_world_add(entity);
    return entity;
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_ADD_LOOT_PERMISSION, .in_world = on_add_permission}};

static const lf_sb_kind_t *const kinds[] = {&corpse_kind};

const lf_sb_feature_t lf_sb_corpses_feature = {
    .handlers = LF_SB_ALL(handlers),
    .kinds = LF_SB_ALL(kinds),
    .player_state_size = sizeof(permissions_t),
    .free_player_state = free_permissions,
};
