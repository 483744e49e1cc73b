#include "model/properties.h"

#include <float.h>

#include "base/alloc.h"

// ---- Lists

const lf_property_t *lf_property_find(const lf_property_list_t *list, lf_property_type_t type,
                                      uint32_t key)
{
    for (size_t i = 0; list && i < list->count; i++) {
        if (list->items[i].type == type && list->items[i].value.key == key)
            return &list->items[i];
    }
    return NULL;
}

static size_t size_of(const lf_property_t *property)
{
    return sizeof *property +
           (property->type == LF_PROPERTY_STRING ? strlen(property->value.text) : 0);
}

static void release(lf_properties_t *properties, const lf_property_t *property)
{
    properties->bytes -= size_of(property);
    if (property->type == LF_PROPERTY_STRING)
        free(lf_unconst(property->value.text));
}

static void store(lf_properties_t *properties, lf_property_list_t *list, lf_property_t property)
{
    lf_property_t *old = lf_unconst(lf_property_find(list, property.type, property.value.key));
    const size_t other_bytes = properties->bytes - (old ? size_of(old) : 0);
    if ((!old && list->count == LF_PROPERTIES_MAX_EACH) ||
        other_bytes + size_of(&property) > LF_PROPERTIES_MAX_BYTES)
        return;

    if (property.type == LF_PROPERTY_STRING)
        property.value.text = lf_strdup(property.value.text);
    properties->bytes += size_of(&property);
    if (old) {
        release(properties, old);
        *old = property;
    } else {
        LF_ARRAY_PUSH(list, property);
    }
}

void lf_properties_adopt(lf_properties_t *properties, const lf_property_list_t *list)
{
    LF_ARRAY_EACH (const lf_property_t, property, list)
        properties->bytes += size_of(property);
}

void lf_properties_empty(lf_properties_t *properties, lf_property_list_t *list)
{
    LF_ARRAY_EACH (const lf_property_t, property, list)
        release(properties, property);
    LF_ARRAY_FREE(list);
}

// ---- An object's own fields. Each function gives false for a property that has none.

static void set_flag(lf_game_object_t *object, uint32_t flag, bool on)
{
    object->flags = on ? object->flags | flag : object->flags & ~flag;
}

static bool set_int(lf_game_object_t *object, uint32_t key, int32_t value)
{
    const uint32_t bits = (uint32_t)value, amount = (uint32_t)LF_MAX(value, 0);
    switch (key) {
    case LF_INT_ITEM_TYPE:
        object->type = bits;
        return true;
    case LF_INT_COVERAGE:
        object->coverage = bits;
        return true;
    case LF_INT_BURDEN:
        object->burden = amount;
        return true;
    case LF_INT_ITEM_CAPACITY:
        object->capacity = (uint8_t)LF_MIN(amount, UINT8_MAX);
        return true;
    case LF_INT_VALID_LOCATIONS:
        object->valid_locations = bits;
        return true;
    case LF_INT_STACK_SIZE:
        object->stack_size = amount;
        return true;
    case LF_INT_VALUE:
        object->value = amount;
        return true;
    case LF_INT_USES:
        object->uses = (uint16_t)LF_MIN(amount, UINT16_MAX);
        return true;
    case LF_INT_UI_EFFECTS:
        object->ui_effects = bits;
        return true;
    case LF_INT_AMMO_TYPE:
        object->ammo_type = (uint16_t)bits;
        return true;
    case LF_INT_PK_STATUS:
        set_flag(object, LF_DESCRIPTION_ANY_KILLER, false);
        set_flag(object, lf_killer_flags(bits), true);
        return true;
    default:
        return false;
    }
}

static bool set_bool(lf_game_object_t *object, uint32_t key, bool value)
{
    static const uint32_t flags[] = {
        [LF_BOOL_STUCK] = LF_DESCRIPTION_STUCK,
        [LF_BOOL_ATTACKABLE] = LF_DESCRIPTION_ATTACKABLE,
        [LF_BOOL_UI_HIDDEN] = LF_DESCRIPTION_UI_HIDDEN,
    };
    if (key >= LF_COUNT(flags) || !flags[key])
        return false;
    set_flag(object, flags[key], value);
    return true;
}

static bool set_float(lf_game_object_t *object, uint32_t key, double value)
{
    if (key == LF_FLOAT_USE_RADIUS && fabs(value) <= FLT_MAX)
        object->use_radius = (float)value;
    return key == LF_FLOAT_USE_RADIUS;
}

static bool set_string(lf_game_object_t *object, uint32_t key, const char *text)
{
    if (key == LF_STRING_NAME && strlen(text) <= LF_PROPERTIES_MAX_NAME_BYTES) {
        free(object->name);
        object->name = lf_strdup(text);
    }
    return key == LF_STRING_NAME;
}

static bool set_data_id(lf_game_object_t *object, uint32_t key, uint32_t id)
{
    uint32_t *field = key == LF_DATA_ICON            ? &object->icon
                      : key == LF_DATA_ICON_OVERLAY  ? &object->icon_overlay
                      : key == LF_DATA_ICON_UNDERLAY ? &object->icon_underlay
                                                     : NULL;
    if (field)
        *field = id;
    return field != NULL;
}

static bool set_field(lf_game_object_t *object, const lf_property_t *property)
{
    const lf_wire_property_t *sent = &property->value;
    const lf_property_type_t type = property->type;
    return (type == LF_PROPERTY_INT && set_int(object, sent->key, sent->integer)) ||
           (type == LF_PROPERTY_BOOL && set_bool(object, sent->key, sent->boolean)) ||
           (type == LF_PROPERTY_FLOAT && set_float(object, sent->key, sent->number)) ||
           (type == LF_PROPERTY_DATA_ID && set_data_id(object, sent->key, sent->id)) ||
           (type == LF_PROPERTY_STRING && set_string(object, sent->key, sent->text));
}

// ---- Messages

static bool belongs_to_inventory(const lf_property_t *property)
{
    const uint32_t key = property->value.key;
    if (property->type == LF_PROPERTY_INSTANCE_ID)
        return key == LF_INSTANCE_CONTAINER || key == LF_INSTANCE_WIELDER;
    return property->type == LF_PROPERTY_INT && key == LF_INT_WIELDED_LOCATION;
}

static lf_property_t property_in(const lf_msg_t *message)
{
    static const lf_msg_type_t messages[][2] = {
        [LF_PROPERTY_INT] = {LF_MSG_PUBLIC_UPDATE_PROPERTY_INT, LF_MSG_PRIVATE_UPDATE_PROPERTY_INT},
        [LF_PROPERTY_INT64] = {LF_MSG_PUBLIC_UPDATE_PROPERTY_INT64,
                               LF_MSG_PRIVATE_UPDATE_PROPERTY_INT64},
        [LF_PROPERTY_BOOL] = {LF_MSG_PUBLIC_UPDATE_PROPERTY_BOOL,
                              LF_MSG_PRIVATE_UPDATE_PROPERTY_BOOL},
        [LF_PROPERTY_FLOAT] = {LF_MSG_PUBLIC_UPDATE_PROPERTY_FLOAT,
                               LF_MSG_PRIVATE_UPDATE_PROPERTY_FLOAT},
        [LF_PROPERTY_STRING] = {LF_MSG_PUBLIC_UPDATE_PROPERTY_STRING,
                                LF_MSG_PRIVATE_UPDATE_PROPERTY_STRING},
        [LF_PROPERTY_DATA_ID] = {LF_MSG_PUBLIC_UPDATE_DATA_ID, LF_MSG_PRIVATE_UPDATE_DATA_ID},
        [LF_PROPERTY_INSTANCE_ID] = {LF_MSG_PUBLIC_UPDATE_INSTANCE_ID,
                                     LF_MSG_PRIVATE_UPDATE_INSTANCE_ID},
        [LF_PROPERTY_POSITION] = {LF_MSG_PUBLIC_UPDATE_POSITION, LF_MSG_PRIVATE_UPDATE_POSITION},
    };
    lf_property_type_t type = 0;
    while (message->type != messages[type][0] && message->type != messages[type][1])
        type++;
    return (lf_property_t){type, message->update_property.property};
}

// An object that is not known yet will have the new value in its description.
static void on_public(void *state, const lf_update_t *update)
{
    lf_properties_t *properties = state;
    const lf_property_t property = property_in(update->message);
    lf_game_object_t *object =
        lf_game_objects_find(update->objects, update->message->update_property.object);
    if (!object || belongs_to_inventory(&property))
        return;
    if (set_field(object, &property)) {
        lf_game_object_classify(object);
        return;
    }
    lf_property_list_t *list = lf_map_get(&properties->by_object, object->id);
    if (!list) {
        list = lf_alloc(sizeof *list);
        lf_map_put(&properties->by_object, object->id, list);
    }
    store(properties, list, property);
}

static void on_private(void *state, const lf_update_t *update)
{
    lf_properties_t *properties = state;
    store(properties, &properties->character, property_in(update->message));
}

static void on_stack_size(LF_UNUSED void *state, const lf_update_t *update)
{
    const lf_msg_set_stack_size_t *sent = &update->message->set_stack_size;
    lf_game_object_t *stack = lf_game_objects_find(update->objects, sent->item);
    if (!stack)
        return;
    const uint64_t burden =
        (uint64_t)stack->burden * sent->stack_size / lf_game_object_count(stack);
    stack->burden = (uint32_t)LF_MIN(burden, UINT32_MAX); // The server does not send it.
    stack->stack_size = sent->stack_size;
    stack->value = sent->value;
}

static void on_player_description(void *state, const lf_update_t *update)
{
    lf_properties_t *properties = state;
    const lf_wire_properties_t *sent = &update->message->player_description.properties;
    const struct {
        const lf_wire_property_t *items;
        size_t count;
    } tables[] = {
        [LF_PROPERTY_INT] = {sent->ints.items, sent->ints.count},
        [LF_PROPERTY_INT64] = {sent->int64s.items, sent->int64s.count},
        [LF_PROPERTY_BOOL] = {sent->bools.items, sent->bools.count},
        [LF_PROPERTY_FLOAT] = {sent->floats.items, sent->floats.count},
        [LF_PROPERTY_STRING] = {sent->strings.items, sent->strings.count},
        [LF_PROPERTY_DATA_ID] = {sent->data_ids.items, sent->data_ids.count},
        [LF_PROPERTY_INSTANCE_ID] = {sent->instance_ids.items, sent->instance_ids.count},
        [LF_PROPERTY_POSITION] = {sent->positions.items, sent->positions.count},
    };
    lf_properties_empty(properties, &properties->character);
    for (lf_property_type_t type = 0; type < LF_COUNT(tables); type++) {
        for (size_t i = 0; i < tables[type].count; i++)
            store(properties, &properties->character, (lf_property_t){type, tables[type].items[i]});
    }
}

static void on_forgotten(void *state, const lf_game_object_t *object)
{
    lf_properties_t *properties = state;
    lf_property_list_t *list = lf_map_remove(&properties->by_object, object->id);
    if (list)
        lf_properties_empty(properties, list);
    free(list);
}

static void clear(void *state)
{
    lf_properties_t *properties = state;
    lf_properties_empty(properties, &properties->character);
    lf_map_free(&properties->by_object);
}

const lf_subject_t lf_properties_subject = {
    .handlers[LF_MSG_PUBLIC_UPDATE_PROPERTY_INT] = on_public,
    .handlers[LF_MSG_PUBLIC_UPDATE_PROPERTY_INT64] = on_public,
    .handlers[LF_MSG_PUBLIC_UPDATE_PROPERTY_BOOL] = on_public,
    .handlers[LF_MSG_PUBLIC_UPDATE_PROPERTY_FLOAT] = on_public,
    .handlers[LF_MSG_PUBLIC_UPDATE_PROPERTY_STRING] = on_public,
    .handlers[LF_MSG_PUBLIC_UPDATE_DATA_ID] = on_public,
    .handlers[LF_MSG_PUBLIC_UPDATE_INSTANCE_ID] = on_public,
    .handlers[LF_MSG_PUBLIC_UPDATE_POSITION] = on_public,
    .handlers[LF_MSG_PRIVATE_UPDATE_PROPERTY_INT] = on_private,
    .handlers[LF_MSG_PRIVATE_UPDATE_PROPERTY_INT64] = on_private,
    .handlers[LF_MSG_PRIVATE_UPDATE_PROPERTY_BOOL] = on_private,
    .handlers[LF_MSG_PRIVATE_UPDATE_PROPERTY_FLOAT] = on_private,
    .handlers[LF_MSG_PRIVATE_UPDATE_PROPERTY_STRING] = on_private,
    .handlers[LF_MSG_PRIVATE_UPDATE_DATA_ID] = on_private,
    .handlers[LF_MSG_PRIVATE_UPDATE_INSTANCE_ID] = on_private,
    .handlers[LF_MSG_PRIVATE_UPDATE_POSITION] = on_private,
    .handlers[LF_MSG_SET_STACK_SIZE] = on_stack_size,
    .handlers[LF_MSG_PLAYER_DESCRIPTION] = on_player_description,
    .forgotten = on_forgotten,
    .clear = clear,
};
