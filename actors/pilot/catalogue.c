#include "pilot/catalogue.h"

#include "pilot/events.h"
#include "pilot/verb.h"

static const char *type_name(lf_parameter_type_t type)
{
    switch (type) {
    case LF_PARAMETER_OBJECT:
    case LF_PARAMETER_ITEM:
    case LF_PARAMETER_RECIPIENT:
        return "object";
    case LF_PARAMETER_PLACE:
        return "place";
    case LF_PARAMETER_SPELL:
        return "spell";
    case LF_PARAMETER_TEXT:
    case LF_PARAMETER_FILE:
    case LF_PARAMETER_CHOICE:
        return "text";
    case LF_PARAMETER_NUMBER:
        return "number";
    case LF_PARAMETER_INTEGER:
        return "integer";
    case LF_PARAMETER_BOOLEAN:
        return "boolean";
    case LF_PARAMETER_VALUE:
        return "value";
    }
    LF_UNREACHABLE();
}

static json_t *parameter_json(const lf_parameter_t *parameter)
{
    json_t *choices = parameter->choices ? json_array() : NULL;
    for (const lf_choice_t *choice = parameter->choices; choice && choice->name; choice++)
        json_array_append_new(choices, json_string(choice->name));
    return json_pack("{ss ss sb sb so*}", "name", parameter->name, "type",
                     parameter->may_be_table ? "table" : type_name(parameter->type), "optional",
                     parameter->optional, "by_name", parameter->is_option, "choices", choices);
}

static json_t *verb_json(const lf_verb_t *verb)
{
    json_t *parameters = json_array();
    for (size_t i = 0; i < lf_verb_parameter_count(verb); i++)
        json_array_append_new(parameters, parameter_json(&verb->parameters[i]));
    return json_pack("{ss so sb sb ss*}", "name", verb->name, "parameters", parameters,
                     "takes_time", lf_verb_takes_time(verb), "needs_client", !verb->is_for_the_run,
                     "help", verb->command.help);
}

json_t *lf_catalogue_methods(const lf_feature_t *const *features)
{
    json_t *methods = json_array();
    LF_FEATURES_EACH (feature, features) {
        for (size_t i = 0; i < feature->verbs.count; i++) {
            if (feature->verbs.rows[i].name)
                json_array_append_new(methods, verb_json(&feature->verbs.rows[i]));
        }
    }
    return methods;
}

static json_t *event_json(const lf_event_type_t *type)
{
    json_t *fields = json_array();
    for (size_t i = 0; i < LF_EVENT_MAX_FIELDS && type->fields[i]; i++)
        json_array_append_new(fields, json_string(type->fields[i]));
    return json_pack("{ss so}", "name", type->name, "fields", fields);
}

json_t *lf_catalogue_events(const lf_feature_t *const *features)
{
    json_t *events = json_array();
    LF_FEATURES_EACH (feature, features) {
        for (size_t i = 0; i < feature->events.count; i++)
            json_array_append_new(events, event_json(&feature->events.rows[i]));
    }
    return events;
}
