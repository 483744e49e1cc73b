#include "pilot/features/scripting/definitions.h"

#include <ctype.h>

#include "pilot/events.h"
#include "pilot/verb.h"

static const char by_hand[] = {
#include "definitions.lua.inc"
};

typedef struct typed_names {
    const char *type, *names; // each name between blanks
} typed_names_t;

// No row says what its verb gives, or what an event's field holds. Whatever is not here is `any`.
static const typed_names_t results[] = {
    {"landfall.Position", " position "},      {"landfall.Object", " player "},
    {"landfall.Object?", " find "},           {"landfall.Object[]", " objects foes "},
    {"landfall.Item[]", " inventory "},       {"landfall.Item[]?", " contents stock "},
    {"landfall.Item[]|false", " open shop "}, {"landfall.Spell?", " spell best_spell "},
    {"landfall.Vitals", " vitals "},          {"string", " loc status "},
    {"number", " distance time vitae "},      {"integer[]", " spells "},
};

static const typed_names_t fields[] = {
    {"string", " text name kind channel what "},
    {"integer", " id count level price from "},
    {"landfall.Position", " position "},
};

static const char *type_of(const typed_names_t *rows, size_t count, const char *name)
{
    char word[64];
    snprintf(word, sizeof word, " %s ", name);
    for (size_t i = 0; i < count; i++) {
        if (strstr(rows[i].names, word))
            return rows[i].type;
    }
    return "any";
}

// ---- Verbs

static const char *plain_type(lf_parameter_type_t type)
{
    switch (type) {
    case LF_PARAMETER_OBJECT:
    case LF_PARAMETER_ITEM:
    case LF_PARAMETER_RECIPIENT:
        return "landfall.Reference";
    case LF_PARAMETER_PLACE:
        return "landfall.Place";
    case LF_PARAMETER_SPELL:
        return "string|integer";
    case LF_PARAMETER_TEXT:
    case LF_PARAMETER_FILE:
    case LF_PARAMETER_CHOICE:
        return "string";
    case LF_PARAMETER_NUMBER:
        return "number";
    case LF_PARAMETER_INTEGER:
        return "integer";
    case LF_PARAMETER_BOOLEAN:
        return "boolean";
    case LF_PARAMETER_VALUE:
        return "landfall.Value";
    }
    return "any";
}

static void write_type(FILE *stream, const lf_parameter_t *parameter)
{
    if (parameter->type != LF_PARAMETER_CHOICE)
        fputs(plain_type(parameter->type), stream);
    for (const lf_choice_t *choice = parameter->choices; choice && choice->name; choice++)
        fprintf(stream, "%s\"%s\"", choice == parameter->choices ? "" : "|", choice->name);
    fputs(parameter->may_be_false ? "|false" : parameter->may_be_table ? "|table" : "", stream);
}

// Gives the number of those that are no options.
static size_t write_parameters(FILE *stream, const lf_verb_t *verb)
{
    const size_t count = lf_verb_parameter_count(verb);
    size_t plain = 0;
    for (; plain < count && !verb->parameters[plain].is_option; plain++) {
        const lf_parameter_t *parameter = &verb->parameters[plain];
        fprintf(stream, "---@param %s%s ", parameter->name, parameter->optional ? "?" : "");
        write_type(stream, parameter);
        fputc('\n', stream);
    }
    for (size_t i = plain; i < count; i++) {
        fprintf(stream, "%s%s?: ", i == plain ? "---@param options? {" : ", ",
                verb->parameters[i].name);
        write_type(stream, &verb->parameters[i]);
    }
    fputs(plain < count ? "}\n" : "", stream);
    return plain;
}

static void write_verb(FILE *stream, const lf_verb_t *verb)
{
    const char *help = verb->command.help;
    const char *result = type_of(results, LF_COUNT(results), verb->name);
    fputc('\n', stream);
    if (help)
        fprintf(stream, "---%c%s.\n", toupper((unsigned char)help[0]), help + 1);
    if (lf_verb_takes_time(verb))
        fputs("---It takes time, and may give false and why.\n", stream);
    const size_t plain = write_parameters(stream, verb);
    fprintf(stream, "---@return %s\n", result);
    if (lf_verb_takes_time(verb) || strcmp(result, "any") == 0)
        fputs("---@return string? why\n", stream);
    fprintf(stream, "function bot.%s(", verb->name);
    for (size_t i = 0; i < LF_MIN(lf_verb_parameter_count(verb), plain + 1); i++)
        fprintf(stream, "%s%s", i ? ", " : "", i < plain ? verb->parameters[i].name : "options");
    fputs(") end\n", stream);
}

// ---- Events

static void write_event(FILE *stream, const lf_event_type_t *type)
{
    if (type->unwrapped) {
        fprintf(stream, "\n---@alias landfall.event.%s %s\n", type->name,
                type_of(fields, LF_COUNT(fields), type->fields[0]));
        return;
    }
    fprintf(stream, "\n---@class landfall.event.%s\n", type->name);
    for (size_t i = 0; i < LF_EVENT_MAX_FIELDS && type->fields[i]; i++)
        fprintf(stream, "---@field %s %s\n", type->fields[i],
                type_of(fields, LF_COUNT(fields), type->fields[i]));
}

static void write_name(FILE *stream, const lf_event_type_t *type)
{
    fprintf(stream, "---| \"%s\"\n", type->name);
}

static void write_on(FILE *stream, const lf_event_type_t *type)
{
    fprintf(stream, "---@overload fun(event: \"%s\", fn: fun(value: landfall.event.%s))\n",
            type->name, type->name);
}

static void write_wait_for(FILE *stream, const lf_event_type_t *type)
{
    fprintf(stream, "---@overload fun(event: \"%s\", seconds?: number): landfall.event.%s?\n",
            type->name, type->name);
}

static void write_each_event(FILE *stream, const lf_feature_t *const *features,
                             void (*write)(FILE *stream, const lf_event_type_t *type))
{
    LF_FEATURES_EACH (feature, features) {
        for (size_t i = 0; i < feature->events.count; i++) {
            if (feature->events.rows[i].for_scripts)
                write(stream, &feature->events.rows[i]);
        }
    }
}

void lf_definitions_write(FILE *stream, const lf_feature_t *const *features)
{
    fputs(by_hand, stream);
    LF_FEATURES_EACH (feature, features) {
        for (size_t i = 0; i < feature->verbs.count; i++) {
            if (feature->verbs.rows[i].name)
                write_verb(stream, &feature->verbs.rows[i]);
        }
    }
    write_each_event(stream, features, write_event);
    fputs("\n---@alias landfall.Event\n", stream);
    write_each_event(stream, features, write_name);
    fputs("\n---Calls the function with each such event.\n"
          "---@param event landfall.Event\n---@param fn function\n",
          stream);
    write_each_event(stream, features, write_on);
    fputs("function bot.on(event, fn) end\n\n"
          "---The next such event, or nil when the time is up.\n"
          "---@param event landfall.Event\n---@param seconds? number\n---@return any\n",
          stream);
    write_each_event(stream, features, write_wait_for);
    fputs("function bot.wait_for(event, seconds) end\n", stream);
}
