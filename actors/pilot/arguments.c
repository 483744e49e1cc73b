#include "pilot/arguments.h"

#include <string.h>

#include "model/nearby.h"

// ---- Objects

// Just after an arrival, an object may be known while its shape is still loading.
static uint32_t unplaced_named(const lf_bot_t *bot, const char *name)
{
    uint32_t id = LF_OBJECT_NOT_FOUND;
    LF_MAP_EACH (const lf_scene_object_t, object, &bot->scene.objects) {
        if (!object->pose.position.cell && !object->parent && object->id < id &&
            !lf_inventory_is_contained(&bot->model.inventory, object->id) &&
            lf_object_is_called(&bot->model, object->id, name))
            id = object->id;
    }
    return id;
}

uint32_t lf_object_named(const lf_bot_t *bot, const char *name, bool own_first)
{
    const uint32_t own = lf_inventory_named(&bot->model.inventory, name);
    if (own && own_first)
        return own;
    const uint32_t inside = lf_container_named(&bot->model.container, &bot->model.objects, name);
    if (inside)
        return inside;
    const lf_scene_object_t *seen = lf_nearby_named(&bot->model, name);
    if (seen)
        return seen->id;
    if (own)
        return own;
    const lf_scene_object_t *player = lf_scene_player(&bot->scene);
    if (player && lf_object_is_called(&bot->model, player->id, name))
        return player->id;
    const uint32_t offered = lf_offer_named(&bot->model.trade.theirs, name);
    const lf_ware_t *ware = lf_shop_named(&bot->model.shop, name);
    if (offered || ware)
        return offered ? offered : ware->item.id;
    return unplaced_named(bot, name);
}

// 0 unless the value is a number that can be an id.
static uint32_t as_id(lf_value_t value)
{
    double id = 0;
    lf_value_to_number(value, &id);
    return id >= 1 && id <= UINT32_MAX ? (uint32_t)id : 0;
}

// The same, but it also takes a record that has one.
static uint32_t id_in(lf_value_t value)
{
    return as_id(value.type == LF_VALUE_RECORD ? lf_value_field(value, "id") : value);
}

static lf_argument_fault_t read_object(const lf_bot_t *bot, const lf_parameter_t *parameter,
                                       lf_value_t value, lf_argument_t *argument, lf_error_t *error)
{
    if (value.type == LF_VALUE_TEXT) {
        argument->name = value.text;
        argument->id = lf_object_named(bot, value.text, parameter->type == LF_PARAMETER_ITEM);
    } else if (parameter->may_be_false && value.type == LF_VALUE_BOOLEAN && !value.boolean) {
        argument->id = LF_OBJECT_NONE;
    } else {
        argument->id = id_in(value);
    }
    return argument->id ? LF_ARGUMENT_OK : lf_fail(error, LF_ARGUMENT_WRONG_TYPE, "object");
}

static lf_argument_fault_t read_recipient(lf_value_t value, lf_argument_t *argument,
                                          lf_error_t *error)
{
    const lf_value_t name = value.type == LF_VALUE_TEXT ? value : lf_value_field(value, "name");
    argument->id = id_in(value);
    argument->name = name.type == LF_VALUE_TEXT ? name.text : NULL;
    if (!argument->id && !argument->name)
        return lf_fail(error, LF_ARGUMENT_WRONG_TYPE, "name, id, object or tell");
    return LF_ARGUMENT_OK;
}

// ---- Places

static bool read_position(lf_value_t record, lf_loc_t *place)
{
    double x, y, z = 0, heading = 0;
    const uint32_t cell = as_id(lf_value_field(record, "cell"));
    if (!cell || !lf_value_to_number(lf_value_field(record, "x"), &x) ||
        !lf_value_to_number(lf_value_field(record, "y"), &y))
        return false;
    place->has_height =
        lf_value_to_number(lf_value_field(record, "z"), &z) && lf_loc_is_a_height(cell, z);
    lf_value_to_number(lf_value_field(record, "heading"), &heading);
    if (!(fabs(x) + fabs(y) + fabs(z) <= LF_LOC_MAX_METRES) || !(fabs(heading) <= LF_MAX_DEGREES))
        return false;
    place->position =
        (lf_position_t){cell, {(float)x, (float)y, (float)z}, lf_quat_from_heading((float)heading)};
    return lf_cell_is_indoors(cell) ? lf_position_is_valid(&place->position)
                                    : lf_position_normalize(&place->position);
}

// Where the object is now, or else where the caller last saw it.
static bool read_object_position(const lf_bot_t *bot, lf_value_t value, lf_argument_t *argument)
{
    const lf_scene_object_t *object = lf_scene_find(&bot->scene, argument->id);
    if (object && object->shown)
        argument->place.position = object->pose.position;
    else if (!read_position(lf_value_field(value, "position"), &argument->place))
        return false;
    argument->place.has_height = true;
    return true;
}

static lf_argument_fault_t read_place(const lf_bot_t *bot, lf_value_t value,
                                      lf_argument_t *argument, lf_error_t *error)
{
    if (value.type == LF_VALUE_TEXT) {
        const lf_scene_object_t *object = lf_nearby_named(&bot->model, value.text);
        argument->id = object ? object->id : 0;
        return lf_nearby_place(&bot->model, value.text, &argument->place, error) == LF_OK
                   ? LF_ARGUMENT_OK
                   : LF_ARGUMENT_NO_SUCH_PLACE;
    }
    argument->id = id_in(value);
    if (read_position(value, &argument->place) ||
        (argument->id && read_object_position(bot, value, argument)))
        return LF_ARGUMENT_OK;
    if (argument->id)
        return lf_fail(error, LF_ARGUMENT_NO_SUCH_PLACE, "that object is not in sight");
    return lf_fail(error, LF_ARGUMENT_BAD_VALUE,
                   "not a valid position, an object in sight, or text");
}

// ---- Numbers

static bool is_in_range(const lf_parameter_t *parameter, double number)
{
    return (parameter->least == 0 && parameter->most == 0) ||
           (number >= parameter->least && number <= parameter->most);
}

// As Lua prints a float: "1.0", and not "1".
static const char *point_zero(double number)
{
    return number == floor(number) ? ".0" : "";
}

static lf_argument_fault_t read_number(const lf_parameter_t *parameter, lf_value_t value,
                                       lf_argument_t *argument, lf_error_t *error)
{
    if (!lf_value_to_number(value, &argument->number))
        return lf_fail(error, LF_ARGUMENT_WRONG_TYPE, "number");
    if (!is_in_range(parameter, argument->number))
        return lf_fail(error, LF_ARGUMENT_BAD_VALUE, "not from %.14g%s to %.14g%s",
                       parameter->least, point_zero(parameter->least), parameter->most,
                       point_zero(parameter->most));
    return LF_ARGUMENT_OK;
}

static lf_argument_fault_t read_integer(const lf_parameter_t *parameter, lf_value_t value,
                                        lf_argument_t *argument, lf_error_t *error)
{
    double number;
    if (!lf_value_to_number(value, &number))
        return lf_fail(error, LF_ARGUMENT_WRONG_TYPE, "number");
    const bool is_float = value.type == LF_VALUE_NUMBER;
    if (is_float && !(number == floor(number) && number >= -0x1p63 && number < 0x1p63))
        return lf_fail(error, LF_ARGUMENT_BAD_VALUE, "number has no integer representation");
    if (!is_in_range(parameter, number))
        return lf_fail(error, LF_ARGUMENT_BAD_VALUE, "not from %.0f to %.0f", parameter->least,
                       parameter->most);
    argument->integer = is_float ? (int64_t)number : value.integer;
    return LF_ARGUMENT_OK;
}

// ---- Text

static lf_argument_fault_t read_text(lf_value_t value, lf_argument_t *argument, lf_error_t *error)
{
    if (value.type != LF_VALUE_TEXT)
        return lf_fail(error, LF_ARGUMENT_WRONG_TYPE, "string");
    argument->text = value.text;
    return LF_ARGUMENT_OK;
}

static lf_argument_fault_t read_choice(const lf_parameter_t *parameter, lf_value_t value,
                                       lf_argument_t *argument, lf_error_t *error)
{
    if (value.type != LF_VALUE_TEXT)
        return lf_fail(error, LF_ARGUMENT_WRONG_TYPE, "string");
    for (const lf_choice_t *choice = parameter->choices; choice->name; choice++) {
        if (strcmp(choice->name, value.text) == 0) {
            argument->integer = choice->value;
            return LF_ARGUMENT_OK;
        }
    }
    if (parameter->complaint)
        return lf_fail(error, LF_ARGUMENT_BAD_VALUE, "%s", parameter->complaint);
    return lf_fail(error, LF_ARGUMENT_BAD_VALUE, "invalid option '%s'", value.text);
}

static lf_argument_fault_t read_spell(const lf_parameter_t *parameter, lf_value_t value,
                                      lf_argument_t *argument, lf_error_t *error)
{
    if (value.type != LF_VALUE_TEXT)
        return read_integer(parameter, value, argument, error);
    argument->text = strlen(value.text) <= LF_MAX_SPELL_NAME_BYTES ? value.text : "";
    return LF_ARGUMENT_OK;
}

lf_argument_fault_t lf_argument_read(const lf_bot_t *bot, const lf_parameter_t *parameter,
                                     lf_value_t value, lf_argument_t *argument, lf_error_t *error)
{
    argument->given = value.type != LF_VALUE_ABSENT && value.type != LF_VALUE_NULL;
    if (!argument->given && parameter->optional &&
        (value.type == LF_VALUE_ABSENT || parameter->may_be_nil))
        return LF_ARGUMENT_OK;
    switch (parameter->type) {
    case LF_PARAMETER_OBJECT:
    case LF_PARAMETER_ITEM:
        return read_object(bot, parameter, value, argument, error);
    case LF_PARAMETER_RECIPIENT:
        return read_recipient(value, argument, error);
    case LF_PARAMETER_PLACE:
        return read_place(bot, value, argument, error);
    case LF_PARAMETER_SPELL:
        return read_spell(parameter, value, argument, error);
    case LF_PARAMETER_TEXT:
    case LF_PARAMETER_FILE:
        return read_text(value, argument, error);
    case LF_PARAMETER_NUMBER:
        return read_number(parameter, value, argument, error);
    case LF_PARAMETER_INTEGER:
        return read_integer(parameter, value, argument, error);
    case LF_PARAMETER_BOOLEAN:
        if (value.type != LF_VALUE_BOOLEAN)
            return lf_fail(error, LF_ARGUMENT_WRONG_TYPE, "boolean");
        argument->boolean = value.boolean;
        return LF_ARGUMENT_OK;
    case LF_PARAMETER_CHOICE:
        return read_choice(parameter, value, argument, error);
    case LF_PARAMETER_VALUE:
        argument->value = value;
        return argument->given ? LF_ARGUMENT_OK : lf_fail(error, LF_ARGUMENT_WRONG_TYPE, "value");
    }
    LF_UNREACHABLE();
}

// ---- Keeping them

void lf_arguments_copy(lf_argument_t copies[LF_MAX_PARAMETERS],
                       const lf_argument_t arguments[LF_MAX_PARAMETERS])
{
    for (size_t i = 0; i < LF_MAX_PARAMETERS; i++) {
        copies[i] = arguments[i];
        copies[i].text = arguments[i].text ? lf_strdup(arguments[i].text) : NULL;
        copies[i].name = NULL;
        if (arguments[i].list) { // One more, so that an empty list is not NULL.
            uint32_t *list = lf_alloc((arguments[i].list_count + 1) * sizeof *list);
            copies[i].list =
                memcpy(list, arguments[i].list, arguments[i].list_count * sizeof *list);
        }
    }
}

void lf_arguments_free(lf_argument_t copies[LF_MAX_PARAMETERS])
{
    for (size_t i = 0; i < LF_MAX_PARAMETERS; i++) {
        free(lf_unconst(copies[i].text));
        free(lf_unconst(copies[i].list));
    }
}
