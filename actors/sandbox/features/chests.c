#include "sandbox/features/chests.h"

#include "sandbox/content/chests.h"
#include "sandbox/core/broadcast.h"
#include "sandbox/core/use.h"
#include "sandbox/core/world.h"
#include "sandbox/features/containers.h"

#define RESET_NS (120 * LF_SECOND)

typedef struct chest {
    lf_sb_container_t container;
    const lf_sb_chest_template_t *template;
    bool locked;
    uint8_t update_seq;
    lf_timer_t reset_timer;
} chest_t;

static const lf_sb_kind_t chest_kind;

bool lf_sb_chest_is_locked(const lf_sb_entity_t *entity)
{
    return entity->kind == &chest_kind && ((const chest_t *)entity)->locked;
}

static void set_locked(chest_t *chest, bool locked)
{
    const lf_sb_entity_t *entity = &chest->container.entity;
    const lf_msg_update_property_t update = {
        chest->update_seq++, entity->id, {LF_BOOL_LOCKED, .boolean = locked}};
    chest->locked = locked;
    lf_sb_broadcast(entity,
                    &(lf_msg_t){LF_MSG_PUBLIC_UPDATE_PROPERTY_BOOL, .update_property = update});
}

lf_weenie_error_t lf_sb_chest_unlock(lf_sb_entity_t *entity, uint32_t key_class_id)
{
    if (entity->kind != &chest_kind)
        return LF_WEENIE_ERROR_NO_LOCK;
    chest_t *chest = (chest_t *)entity;
    if (chest->template->key_class_id && lf_sb_container_viewer(entity))
        return LF_WEENIE_ERROR_LOCK_IS_OPEN;
    if (chest->template->key_class_id != key_class_id)
        return LF_WEENIE_ERROR_WRONG_KEY;
    if (!chest->locked)
        return LF_WEENIE_ERROR_ALREADY_UNLOCKED;
    set_locked(chest, false);
    lf_sb_broadcast_sound(entity, LF_SOUND_UNLOCKED);
    return LF_WEENIE_ERROR_NONE;
}

lf_weenie_error_t lf_sb_chest_pick(lf_sb_entity_t *entity)
{
    if (entity->kind != &chest_kind || !((chest_t *)entity)->template->key_class_id)
        return LF_WEENIE_ERROR_NO_LOCK;
    if (lf_sb_container_viewer(entity))
        return LF_WEENIE_ERROR_LOCK_IS_OPEN;
    if (!lf_sb_chest_is_locked(entity))
        return LF_WEENIE_ERROR_ALREADY_UNLOCKED;
    set_locked((chest_t *)entity, false);
    return LF_WEENIE_ERROR_NONE;
}

static void fill(chest_t *chest)
{
    lf_sb_entity_t *entity = &chest->container.entity;
    const lf_sb_chest_template_t *template = chest->template;
    for (size_t i = 0; i < LF_SB_CHEST_ROWS && template->contents[i].class_id; i++)
        lf_sb_container_add(entity,
                            lf_sb_item_of_class(entity->sandbox, template->contents[i].class_id,
                                                template->contents[i].count));
}

// As on ACE, what a player has left in it is gone.
static void on_reset_due(void *context, LF_UNUSED uint32_t client)
{
    chest_t *chest = context;
    lf_sb_container_close(&chest->container.entity);
    if (chest->template->key_class_id)
        set_locked(chest, true);
    lf_sb_items_destroy(&chest->container.contents);
    fill(chest);
}

static void use(lf_sb_entity_t *entity, lf_sb_player_t *player)
{
    chest_t *chest = (chest_t *)entity;
    if (chest->locked) {
        lf_sb_broadcast_sound(entity, LF_SOUND_LOCKED);
    } else {
        lf_sb_container_use(entity, player);
        if (!lf_timer_is_set(&chest->reset_timer))
            lf_timer_after(&chest->reset_timer, RESET_NS);
    }
    lf_sb_use_finish(player);
}

static lf_sb_entity_t *create(lf_sandbox_t *sandbox, const lf_sb_template_t *template,
                              LF_UNUSED uint32_t count, const lf_position_t *position)
{
    chest_t *chest = lf_alloc(sizeof *chest);
    lf_sb_entity_t *entity = &chest->container.entity;
    *entity = lf_sb_entity_make(sandbox, &chest_kind, template, LF_SB_STATIC_ID);
    entity->state = LF_STATE_REPORT_COLLISIONS | LF_STATE_GRAVITY;
    entity->position = *position;
    entity->movement = lf_sb_plain_movement(LF_COMMAND_OFF);
    chest->container.has_lid = true;
    chest->template = (const lf_sb_chest_template_t *)template;
    chest->locked = chest->template->key_class_id;
    chest->reset_timer = lf_timer(sandbox->actor, on_reset_due, chest, 0);
    fill(chest);
    lf_sb_world_add(entity);
    return entity;
}

static void release(lf_sb_entity_t *entity)
{
    chest_t *chest = (chest_t *)entity;
    lf_timer_cancel(&chest->reset_timer);
    lf_sb_items_destroy(&chest->container.contents);
}

static const lf_sb_kind_t chest_kind = {
    .sent_class_id = 143,
    .item_type = LF_ITEM_TYPE_CONTAINER,
    .description_flags = LF_DESCRIPTION_STUCK | LF_DESCRIPTION_OPENABLE,
    .item_capacity = LF_SANDBOX_MAX_CONTAINED,
    .use_radius = 1.0f,
    .blocks_creatures = true,
    .templates = &lf_sb_chest_templates,
    .create = create,
    .use = use,
    .release = release,
};

static const lf_sb_kind_t *const kinds[] = {&chest_kind};

const lf_sb_feature_t lf_sb_chests_feature = {.kinds = LF_SB_ALL(kinds)};
