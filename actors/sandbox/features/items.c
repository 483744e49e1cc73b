#include "sandbox/features/items.h"

#include "sandbox/core/world.h"

static const lf_sb_kind_t item_kind;

lf_sb_item_t *lf_sb_as_item(lf_sb_entity_t *entity)
{
    return entity->kind == &item_kind ? (lf_sb_item_t *)entity : NULL;
}

lf_sb_item_t *lf_sb_item_new(lf_sandbox_t *sandbox, const lf_sb_item_template_t *template,
                             uint32_t count)
{
    lf_sb_item_t *item = lf_alloc(sizeof *item);
    item->entity = lf_sb_entity_make(sandbox, &item_kind, &template->base, LF_SB_DYNAMIC_ID);
    item->entity.state = LF_STATE_ETHEREAL | LF_STATE_IGNORE_COLLISIONS | LF_STATE_GRAVITY;
    item->template = template;
    item->count = LF_MIN(count, template->max_stack_size);
    return item;
}

void lf_sb_item_place(lf_sb_item_t *item, const lf_position_t *position)
{
    item->entity.position = *position;
    item->entity.stamps.position_seq++;
    lf_sb_world_add(&item->entity);
}

lf_sb_attachment_t lf_sb_item_attachment(const lf_sb_item_t *item)
{
    static const lf_sb_attachment_t none = {0, 0}, right_hand = {1, 1}, left_hand = {2, 3},
                                    shield = {3, 6}, second_weapon = {8, 2};
    if (item->location == LF_LOCATION_SHIELD)
        return item->template->item_type == LF_ITEM_TYPE_ARMOR ? shield : second_weapon;
    if (item->location == LF_LOCATION_MISSILE)
        return left_hand;
    return item->location & LF_LOCATION_MAIN_HAND ? right_hand : none;
}

lf_msg_t lf_sb_item_next_pickup(lf_sb_item_t *item)
{
    lf_wire_stamps_t *stamps = &item->entity.stamps;
    return (lf_msg_t){LF_MSG_PICKUP_EVENT, .pickup_event = {item->entity.id, stamps->instance_seq,
                                                            ++stamps->position_seq}};
}

static lf_wire_physics_t physics_of(const lf_sb_item_t *item)
{
    const lf_sb_entity_t *entity = &item->entity;
    const lf_sb_attachment_t attachment = lf_sb_item_attachment(item);
    return (lf_wire_physics_t){
        .flags = LF_WIRE_PHYSICS_SETUP | LF_WIRE_PHYSICS_PLACEMENT |
                 (attachment.location ? LF_WIRE_PHYSICS_PARENT : 0) |
                 (item->owner ? 0 : LF_WIRE_PHYSICS_POSITION),
        .state = entity->state,
        .placement = attachment.location ? attachment.placement : LF_RESTING_PLACEMENT,
        .position = entity->position,
        .setup = lf_sb_entity_model(entity)->setup,
        .parent = item->owner,
        .parent_location = attachment.location,
        .stamps = entity->stamps,
    };
}

static lf_wire_weenie_t weenie_of(const lf_sb_item_t *item)
{
    const lf_sb_item_template_t *template = item->template;
    uint32_t flags = LF_WEENIE_USE_RADIUS;
    if (template->max_stack_size > 1)
        flags |= LF_WEENIE_STACK_SIZE | LF_WEENIE_MAX_STACK_SIZE;
    if (template->locations)
        flags |= LF_WEENIE_VALID_LOCATIONS;
    if (template->coverage)
        flags |= LF_WEENIE_PRIORITY;
    if (template->ammo_type)
        flags |= LF_WEENIE_AMMO_TYPE;
    if (item->owner)
        flags |=
            item->location ? LF_WEENIE_WIELDER | LF_WEENIE_WIELDED_LOCATION : LF_WEENIE_CONTAINER;
    return (lf_wire_weenie_t){
        .flags = flags,
        .name = item->entity.name,
        .class_id = template->base.class_id,
        .item_type = template->item_type,
        .use_radius = item_kind.use_radius,
        .stack_size = (uint16_t)item->count,
        .max_stack_size = template->max_stack_size,
        .container = item->owner,
        .wielder = item->owner,
        .valid_locations = template->locations,
        .priority = template->coverage,
        .ammo_type = template->ammo_type,
        .wielded_location = item->location,
    };
}

lf_msg_t lf_sb_item_create_message(const lf_sb_item_t *item)
{
    const lf_msg_create_object_t body = {
        .object = item->entity.id, .physics = physics_of(item), .weenie = weenie_of(item)};
    return (lf_msg_t){LF_MSG_CREATE_OBJECT, .create_object = body};
}

void lf_sb_item_send_holder(lf_sb_item_t *item, const lf_sb_player_t *player, uint32_t property,
                            uint32_t holder)
{
    const lf_msg_update_property_t update = {
        item->update_seq++, item->entity.id, {property, .id = holder}};
    lf_sb_send(player->connection,
               (lf_msg_t){LF_MSG_PUBLIC_UPDATE_INSTANCE_ID, .update_property = update});
}

void lf_sb_item_send_event(const lf_sb_player_t *player, lf_msg_type_t type, lf_msg_item_t event)
{
    lf_sb_send(player->connection, (lf_msg_t){type, .item = event});
}

void lf_sb_item_refuse(lf_sb_player_t *player, uint32_t item, lf_weenie_error_t error)
{
    lf_sb_item_send_event(player, LF_MSG_ITEM_REFUSED,
                          (lf_msg_item_t){.item = item, .error = error});
}

void lf_sb_item_refuse_in_words(lf_sb_player_t *player, uint32_t item, const char *words)
{
    lf_sb_send_warning(player->connection, words);
    lf_sb_item_refuse(player, item, LF_WEENIE_ERROR_NONE);
}

static lf_sb_entity_t *create(lf_sandbox_t *sandbox, const lf_sb_template_t *template,
                              uint32_t count, const lf_position_t *position)
{
    lf_sb_item_t *item = lf_sb_item_new(sandbox, (const lf_sb_item_template_t *)template, count);
    lf_sb_item_place(item, position);
    return &item->entity;
}

static lf_msg_t describe(const lf_sb_entity_t *entity)
{
    return lf_sb_item_create_message((const lf_sb_item_t *)entity);
}

static const lf_sb_kind_t item_kind = {
    .use_radius = 0.6f,
    .templates = &lf_sb_item_templates,
    .create = create,
    .describe = describe,
};

static const lf_sb_kind_t *const kinds[] = {&item_kind};

const lf_sb_feature_t lf_sb_items_feature = {.kinds = LF_SB_ALL(kinds)};
