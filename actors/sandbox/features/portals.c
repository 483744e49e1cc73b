#include "sandbox/features/portals.h"

#include "sandbox/content/fixtures.h"
#include "sandbox/core/approach.h"
#include "sandbox/core/movement.h"
#include "sandbox/core/use.h"
#include "sandbox/core/world.h"
#include "sandbox/features/recalls.h"

#define SUMMONED_NS (60 * LF_SECOND)
#define COOLDOWN_NS (3500 * LF_MILLISECOND)

#define LEVEL_TOO_LOW 0x4AB // a WeenieError

typedef struct portal {
    lf_sb_entity_t entity;
    lf_position_t destination;
    bool allows_recalls;
    uint32_t least_level;
} portal_t;

typedef struct player_state {
    uint64_t next_portal_ns; // LF_NEVER from a portal until the LoginComplete that follows it
    uint64_t next_refusal_ns;
} player_state_t;

static const lf_sb_kind_t portal_kind;
extern const lf_sb_feature_t lf_sb_portals_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_portals_feature);
}

static void refuse(lf_sb_player_t *player, uint64_t now_ns)
{
    player_state_t *state = state_of(player);
    if (now_ns < state->next_refusal_ns)
        return;
    state->next_refusal_ns = now_ns + COOLDOWN_NS;
    lf_sb_send_error(player->connection, LF_WEENIE_ERROR_TELEPORTED_RECENTLY);
}

static void touch(lf_sb_entity_t *entity, lf_sb_player_t *player)
{
    const portal_t *portal = (const portal_t *)entity;
    const uint64_t now_ns = lf_sb_now(entity->sandbox);
    if (lf_sb_player_in_portal_space(player))
        return;
    if (now_ns < state_of(player)->next_portal_ns) {
        refuse(player, now_ns);
        return;
    }
    if (player->character->level < portal->least_level) {
        lf_sb_send_error(player->connection, LEVEL_TOO_LOW);
        return;
    }
    state_of(player)->next_portal_ns = LF_NEVER;
    if (portal->allows_recalls)
        lf_sb_recalls_allow(player);
    lf_sb_approach_cancel(player);
    lf_sb_send_error(player->connection, LF_WEENIE_ERROR_TELEPORTED);
    lf_sb_movement_teleport(player, &portal->destination);
}

static void use(lf_sb_entity_t *entity, lf_sb_player_t *player)
{
    touch(entity, player);
    lf_sb_use_finish(player);
}

static void on_arrive(lf_sb_player_t *player)
{
    player_state_t *state = state_of(player);
    if (state->next_portal_ns == LF_NEVER)
        state->next_portal_ns = lf_sb_now(player->entity.sandbox) + COOLDOWN_NS;
}

// ---- Making them

// As on ACE, only a portal that belongs to its landblock has a static id.
static lf_sb_entity_t *make(lf_sandbox_t *sandbox, const lf_sb_portal_template_t *template,
                            const lf_position_t *position, bool is_fixed)
{
    LF_ASSERT(template->destination);
    portal_t *portal = lf_alloc(sizeof *portal);
    portal->entity = lf_sb_entity_make(sandbox, &portal_kind, &template->base,
                                       is_fixed ? LF_SB_STATIC_ID : LF_SB_DYNAMIC_ID);
    portal->entity.state = LF_STATE_ETHEREAL | LF_STATE_REPORT_COLLISIONS | LF_STATE_GRAVITY;
    portal->entity.position = *position;
    portal->destination = *template->destination;
    portal->allows_recalls = template->allows_recalls;
    portal->least_level = template->least_level;
    lf_sb_world_add(&portal->entity);
    return &portal->entity;
}

static lf_sb_entity_t *create(lf_sandbox_t *sandbox, const lf_sb_template_t *base,
                              LF_UNUSED uint32_t count, const lf_position_t *position)
{
    return make(sandbox, (const lf_sb_portal_template_t *)base, position, false);
}

lf_sb_entity_t *lf_sb_portal_add(lf_sandbox_t *sandbox, const char *name,
                                 const lf_position_t *position, const lf_position_t *destination)
{
    if (lf_sb_world_is_full(sandbox))
        return NULL;
    const lf_sb_portal_template_t *gateway =
        lf_sb_table_find(&lf_sb_portal_templates, LF_SB_CLASS_GATEWAY);
    lf_sb_portal_template_t template = *gateway;
    template.base.name = name ? name : gateway->base.name;
    template.destination = destination;
    return make(sandbox, &template, position, name != NULL);
}

bool lf_sb_portal_summon(lf_sandbox_t *sandbox, const lf_position_t *position,
                         const lf_position_t *destination)
{
    lf_sb_entity_t *portal = lf_sb_portal_add(sandbox, NULL, position, destination);
    if (portal)
        lf_sb_world_announce(portal, SUMMONED_NS);
    return portal != NULL;
}

const lf_position_t *lf_sb_portal_destination(const lf_sb_entity_t *entity)
{
    return entity->kind == &portal_kind ? &((const portal_t *)entity)->destination : NULL;
}

static const lf_sb_kind_t portal_kind = {
    .sent_class_id = 4,
    .item_type = LF_ITEM_TYPE_PORTAL,
    .description_flags = LF_DESCRIPTION_STUCK | LF_DESCRIPTION_PORTAL,
    .use_radius = -0.1f,
    .templates = &lf_sb_portal_templates,
    .create = create,
    .use = use,
    .touch = touch,
};

static const lf_sb_kind_t *const kinds[] = {&portal_kind};

const lf_sb_feature_t lf_sb_portals_feature = {
    .kinds = LF_SB_ALL(kinds),
    .player_state_size = sizeof(player_state_t),
    .on_arrive = on_arrive,
};
