#include "sandbox/features/items.h"

#include "sandbox/core/world.h"

static const lf_sb_kind_t item_kind;
extern const lf_sb_feature_t lf_sb_items_feature;

lf_sb_item_t *lf_sb_as_item(lf_sb_entity_t *entity)
{
    return entity->kind == &item_kind ? (lf_sb_item_t *)entity : NULL;
}

// ---- Making and unmaking

static lf_map_t *accounts_of(const lf_sandbox_t *sandbox)
{
    return lf_sb_world_state(sandbox, &lf_sb_items_feature);
}

static void enter_in_account(const lf_sb_item_t *item, int64_t change)
{
    lf_map_t *accounts = accounts_of(item->entity.sandbox);
    const uint32_t class_id = item->template->base.class_id;
    int64_t *account = lf_map_get(accounts, class_id);
    if (!account) {
        account = lf_alloc(sizeof *account);
        lf_map_put(accounts, class_id, account);
    }
    *account += change;
}

int64_t lf_sb_item_account(const lf_sandbox_t *sandbox, uint32_t class_id)
{
    const int64_t *account = lf_map_get(accounts_of(sandbox), class_id);
    return account ? *account : 0;
}

static void free_accounts(void *state)
{
    LF_MAP_EACH (int64_t, account, (lf_map_t *)state)
        free(account);
    lf_map_free(state);
}

static lf_sb_item_t *allocate(lf_sandbox_t *sandbox, const lf_sb_item_template_t *template,
                              uint32_t count)
{
    lf_sb_item_t *item = lf_alloc(sizeof *item);
    item->entity = lf_sb_entity_make(sandbox, &item_kind, &template->base, LF_SB_DYNAMIC_ID);
    item->entity.state = LF_STATE_ETHEREAL | LF_STATE_IGNORE_COLLISIONS | LF_STATE_GRAVITY;
    item->template = template;
    item->count = count;
    item->uses = template->uses;
    item->mana = template->mana;
    for (size_t i = 0; template->writing && i < LF_SB_PRINTED_PAGES && template->writing->pages[i];
         i++)
        LF_ARRAY_PUSH(&item->pages, (lf_sb_page_t){.text = lf_strdup(template->writing->pages[i])});
    return item;
}

lf_sb_item_t *lf_sb_item_new(lf_sandbox_t *sandbox, const lf_sb_item_template_t *template,
                             uint32_t count)
{
    lf_sb_item_t *item = allocate(sandbox, template, LF_MIN(count, template->max_stack_size));
    enter_in_account(item, item->count);
    return item;
}

lf_sb_item_t *lf_sb_item_of_class(lf_sandbox_t *sandbox, uint32_t class_id, uint32_t count)
{
    const lf_sb_item_template_t *template = lf_sb_table_find(&lf_sb_item_templates, class_id);
    LF_ASSERT(template);
    return lf_sb_item_new(sandbox, template, count);
}

static void release(lf_sb_entity_t *entity)
{
    lf_sb_item_t *item = (lf_sb_item_t *)entity;
    enter_in_account(item, -(int64_t)item->count);
    lf_sb_items_destroy(&item->contents);
    LF_ARRAY_EACH (lf_sb_page_t, page, &item->pages)
        free(page->text);
    LF_ARRAY_FREE(&item->pages);
}

void lf_sb_item_destroy(lf_sb_item_t *item)
{
    release(&item->entity);
    free(item);
}

lf_sb_item_t *lf_sb_item_split(lf_sb_item_t *stack, uint32_t count)
{
    LF_ASSERT(count && count < stack->count);
    stack->count -= count;
    return allocate(stack->entity.sandbox, stack->template, count);
}

void lf_sb_item_merge(lf_sb_item_t *part, lf_sb_item_t *stack)
{
    stack->count += part->count;
    LF_ASSERT(part->template == stack->template && stack->count <= stack->template->max_stack_size);
    free(part);
}

// ---- Lists

lf_sb_item_t *lf_sb_items_find(const lf_sb_items_t *items, uint32_t id)
{
    LF_ARRAY_EACH (lf_sb_item_t *, item, items) {
        if ((*item)->entity.id == id)
            return *item;
    }
    return NULL;
}

void lf_sb_items_remove(lf_sb_items_t *items, const lf_sb_item_t *item)
{
    for (size_t i = 0; i < items->count; i++) {
        if (items->items[i] == item)
            LF_ARRAY_REMOVE(items, i, 1);
    }
}

void lf_sb_items_destroy(lf_sb_items_t *items)
{
    for (size_t i = 0; i < items->count; i++)
        lf_sb_item_destroy(items->items[i]);
    LF_ARRAY_FREE(items);
}

static uint32_t content_kind(const lf_sb_item_t *item)
{
    return lf_sb_item_is_pack(item) ? LF_CONTENT_PACK : LF_CONTENT_ITEM;
}

void lf_sb_items_send_list(const lf_sb_player_t *player, const lf_sb_items_t *items,
                           uint32_t container)
{
    lf_msg_view_contents_t list = {.container = container};
    list.items.items = lf_alloc((items->count + 1) * sizeof *list.items.items);
    LF_ARRAY_EACH (lf_sb_item_t *, item, items) {
        if ((*item)->container == container)
            list.items.items[list.items.count++] =
                (lf_wire_content_t){(*item)->entity.id, content_kind(*item)};
    }
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_VIEW_CONTENTS, .view_contents = list});
    free(list.items.items);
}

// ---- Describing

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
                 (item->owner || item->container ? 0 : LF_WIRE_PHYSICS_POSITION),
        .state = entity->state,
        .placement = attachment.location ? attachment.placement : LF_RESTING_PLACEMENT,
        .position = entity->position,
        .setup = lf_sb_entity_model(entity)->setup,
        .parent = item->owner,
        .parent_location = attachment.location,
        .stamps = entity->stamps,
    };
}

static uint32_t holder_of(const lf_sb_item_t *item)
{
    return item->container ? item->container : item->owner;
}

lf_wire_weenie_t lf_sb_item_weenie(const lf_sb_item_t *item)
{
    enum {
        MAGICAL = 1,
    };
    static const uint32_t targets[] = {
        [LF_SB_KEY] = LF_ITEM_TYPE_MISC | LF_ITEM_TYPE_CONTAINER,
        [LF_SB_LOCKPICK] = LF_ITEM_TYPE_MISC | LF_ITEM_TYPE_CONTAINER,
        [LF_SB_HEALING_KIT] = LF_ITEM_TYPE_CREATURE,
        [LF_SB_MANA_STONE] = LF_ITEM_TYPE_CREATURE | LF_ITEM_TYPE_MELEE_WEAPON |
                             LF_ITEM_TYPE_MISSILE_WEAPON | LF_ITEM_TYPE_ARMOR |
                             LF_ITEM_TYPE_CLOTHING | LF_ITEM_TYPE_JEWELRY | LF_ITEM_TYPE_CASTER,
    };
    const lf_sb_item_template_t *template = item->template;
    uint32_t flags = LF_WEENIE_USE_RADIUS | LF_WEENIE_VALUE | LF_WEENIE_BURDEN;
    if (template->capacity)
        flags |= LF_WEENIE_ITEM_CAPACITY;
    if (template->uses)
        flags |= LF_WEENIE_STRUCTURE | LF_WEENIE_MAX_STRUCTURE;
    if (template->material)
        flags |= LF_WEENIE_MATERIAL;
    if (template->workmanship)
        flags |= LF_WEENIE_WORKMANSHIP;
    if (template->max_stack_size > 1)
        flags |= LF_WEENIE_STACK_SIZE | LF_WEENIE_MAX_STACK_SIZE;
    if (template->locations)
        flags |= LF_WEENIE_VALID_LOCATIONS;
    if (template->coverage)
        flags |= LF_WEENIE_PRIORITY;
    if (template->ammo_type)
        flags |= LF_WEENIE_AMMO_TYPE;
    if (template->spells[0] || (template->tool == LF_SB_MANA_STONE && item->mana))
        flags |= LF_WEENIE_UI_EFFECTS;
    if (template->tool)
        flags |= LF_WEENIE_USABLE | LF_WEENIE_TARGET_TYPE;
    if (holder_of(item))
        flags |=
            item->location ? LF_WEENIE_WIELDER | LF_WEENIE_WIELDED_LOCATION : LF_WEENIE_CONTAINER;
    return (lf_wire_weenie_t){
        .flags = flags,
        .name = item->entity.name,
        .class_id = template->base.class_id,
        .item_type = template->item_type,
        .icon = template->icon,
        .ui_effects = MAGICAL,
        .usable = LF_USABLE_CARRIED | LF_USABLE_ON_TARGET,
        .target_type = targets[template->tool],
        .use_radius = item_kind.use_radius,
        .stack_size = (uint16_t)item->count,
        .max_stack_size = template->max_stack_size,
        .description_flags = (template->capacity ? LF_DESCRIPTION_OPENABLE : 0) |
                             (template->writing ? LF_DESCRIPTION_BOOK : 0),
        .value = lf_sb_item_value(item),
        .burden = (uint16_t)LF_MIN(lf_sb_item_burden(item), UINT16_MAX),
        .item_capacity = template->capacity,
        .structure = item->uses,
        .max_structure = template->uses,
        .material = template->material,
        .workmanship = template->workmanship,
        .container = holder_of(item),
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
        .object = item->entity.id, .physics = physics_of(item), .weenie = lf_sb_item_weenie(item)};
    return (lf_msg_t){LF_MSG_CREATE_OBJECT, .create_object = body};
}

lf_msg_t lf_sb_item_next_size(lf_sb_item_t *item)
{
    const lf_msg_set_stack_size_t size = {item->update_seq++, item->entity.id, item->count,
                                          lf_sb_item_value(item)};
    return (lf_msg_t){LF_MSG_SET_STACK_SIZE, .set_stack_size = size};
}

void lf_sb_item_send_int(lf_sb_item_t *item, const lf_sb_player_t *player, uint32_t property,
                         int32_t value)
{
    const lf_msg_update_property_t update = {
        item->update_seq++, item->entity.id, {property, .integer = value}};
    lf_sb_send(player->connection,
               (lf_msg_t){LF_MSG_PUBLIC_UPDATE_PROPERTY_INT, .update_property = update});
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

void lf_sb_item_send_in_container(const lf_sb_player_t *player, const lf_sb_item_t *item,
                                  int32_t slot)
{
    const lf_msg_item_t event = {.item = item->entity.id,
                                 .container = holder_of(item),
                                 .slot = slot,
                                 .kind = content_kind(item)};
    lf_sb_item_send_event(player, LF_MSG_ITEM_IN_CONTAINER, event);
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
    .release = release,
};

static const lf_sb_kind_t *const kinds[] = {&item_kind};

const lf_sb_feature_t lf_sb_items_feature = {
    .kinds = LF_SB_ALL(kinds),
    .world_state_size = sizeof(lf_map_t),
    .free_world_state = free_accounts,
};
