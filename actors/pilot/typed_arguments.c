#include "pilot/typed_arguments.h"

#include <ctype.h>
#include <strings.h>

#include "base/text.h"

static size_t count_in_usage(const char *usage)
{
    size_t count = usage[0] != '\0';
    for (; (usage = strchr(usage, ',')); usage++)
        count++;
    return count;
}

// Names hold spaces, so a comma ends an argument. `*rest` becomes what follows `end`, or NULL.
static char *cut_at(char *end, char **rest)
{
    char *argument = *rest;
    *rest = *end ? lf_text_trim(end + 1) : NULL;
    *end = '\0';
    return lf_text_trim(argument);
}

// No shell reads a typed line, but a file manager copies a path in quotes, and people type a tilde.
static lf_value_t path_in(lf_arena_t *arena, const char *text)
{
    int length = (int)strlen(text);
    if (length >= 2 && strchr("\"'", text[0]) && text[length - 1] == text[0]) {
        text++;
        length -= 2;
    }
    const char *home = getenv("HOME");
    char *path = home && strncmp(text, "~/", 2) == 0
                     ? lf_format("%s%.*s", home, length - 1, text + 1)
                     : lf_format("%.*s", length, text);
    const lf_value_t value = lf_text_copy(arena, path);
    free(path);
    return value;
}

static lf_value_t boolean_in(const char *text)
{
    const bool is_true = strcasecmp(text, "on") == 0 || strcasecmp(text, "yes") == 0;
    const bool is_false = strcasecmp(text, "off") == 0 || strcasecmp(text, "no") == 0;
    return is_true || is_false ? lf_boolean(is_true) : lf_text(text);
}

static lf_value_t value_of(lf_arena_t *arena, const lf_parameter_t *parameter, char *text)
{
    // As when a shell's variable is unset: "/drop Pyreal, " must not mean the whole stack.
    if (!text[0] && parameter->optional)
        return LF_NULL;
    double number;
    switch (parameter->type) {
    case LF_PARAMETER_OBJECT:
    case LF_PARAMETER_ITEM:
    case LF_PARAMETER_PLACE:
    case LF_PARAMETER_SPELL:
        break;
    case LF_PARAMETER_RECIPIENT:
    case LF_PARAMETER_TEXT:
    case LF_PARAMETER_VALUE:
        return text[0] ? lf_text(text) : LF_ABSENT;
    case LF_PARAMETER_FILE:
        return path_in(arena, text);
    case LF_PARAMETER_NUMBER:
    case LF_PARAMETER_INTEGER:
        return lf_text_read_number(text, &number) ? lf_number(number) : lf_text(text);
    case LF_PARAMETER_BOOLEAN:
        return boolean_in(text);
    case LF_PARAMETER_CHOICE:
        for (char *letter = text; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        break;
    }
    return lf_text(text);
}

static bool is_a_name(const lf_bot_t *bot, const lf_parameter_t *parameter, const char *text)
{
    if (parameter->type == LF_PARAMETER_OBJECT || parameter->type == LF_PARAMETER_ITEM)
        return lf_object_named(bot, text, true) != LF_OBJECT_NOT_FOUND;
    return parameter->is_a_name && parameter->is_a_name(bot, text);
}

// Where the argument ends: at its first comma, unless a name that holds commas goes further.
static char *end_of_argument(const lf_bot_t *bot, const lf_parameter_t *parameter, char *text)
{
    char *end = strchrnul(text, ',');
    for (char *later = end; *later;) {
        later = strchrnul(later + 1, ',');
        char *name = lf_format("%.*s", (int)(later - text), text);
        if (is_a_name(bot, parameter, lf_text_trim(name)))
            end = later;
        free(name);
    }
    return end;
}

// The last argument is the rest of the line, commas and all.
static lf_value_t next_value(lf_call_t *call, const lf_parameter_t *parameter, char **rest,
                             bool is_last)
{
    if (!*rest)
        return LF_ABSENT;
    if (parameter->type == LF_PARAMETER_SPELL) { // Its number needs no comma after it.
        char *end;
        const long long number = strtoll(*rest, &end, 10);
        if (end > *rest) {
            *rest = *end ? end + strspn(end, "," LF_BLANKS) : NULL;
            return lf_integer(number);
        }
    }
    char *text = is_last ? *rest : cut_at(end_of_argument(call->bot, parameter, *rest), rest);
    return value_of(&call->arena, parameter, text);
}

// ---- What is left out, or said in another order

enum {
    NO_PARAMETER = LF_MAX_PARAMETERS,
};

static size_t count_parameter(const lf_verb_t *verb, size_t typed)
{
    for (size_t i = 1; i < typed; i++) {
        if (strcmp(verb->parameters[i].name, "count") == 0)
            return i;
    }
    return NO_PARAMETER;
}

static bool is_digits(const char *text)
{
    return text[0] && !text[strspn(text, "0123456789")];
}

// Takes the count out of "5 Pyreal" or "Pyreal 5", unless something has that very name.
static bool take_count(const lf_bot_t *bot, const lf_parameter_t *parameter, char *text,
                       lf_value_t *count)
{
    char *end = end_of_argument(bot, parameter, text);
    char *whole = lf_format("%.*s", (int)(end - text), text), *words = lf_text_trim(whole);
    char *first_blank = strchr(words, ' '), *last_blank = strrchr(words, ' ');
    const char *name = NULL, *number = NULL;
    if (first_blank && !is_a_name(bot, parameter, words)) {
        const bool leads = words + strspn(words, "0123456789") == first_blank;
        *(leads ? first_blank : last_blank) = '\0';
        number = leads ? words : last_blank + 1;
        name = lf_text_trim(leads ? first_blank + 1 : words);
    }
    const bool found = name && is_digits(number) && is_a_name(bot, parameter, name);
    if (found) {
        *count = lf_number(strtod(number, NULL));
        memmove(mempcpy(text, name, strlen(name)), end, strlen(end) + 1);
    }
    free(whole);
    return found;
}

static bool takes_selection(const lf_call_t *call, size_t index)
{
    const lf_parameter_t *parameter = &call->verb->parameters[index];
    if (parameter->takes_selection)
        return parameter->takes_selection(call->bot, call->arguments);
    return parameter->type == LF_PARAMETER_OBJECT || parameter->type == LF_PARAMETER_ITEM ||
           parameter->type == LF_PARAMETER_PLACE;
}

// Whether the word can only be meant for that parameter, as in "/drop 5" or "/attack high".
static bool suits(const lf_parameter_t *parameter, const char *word)
{
    for (const lf_choice_t *choice = parameter->choices; choice && choice->name; choice++) {
        if (strcasecmp(choice->name, word) == 0)
            return true;
    }
    return parameter->type == LF_PARAMETER_INTEGER && is_digits(word);
}

// Of two objects, with one name typed: whether that is the second, as in "/give Warden Maud".
static bool names_the_second(const lf_bot_t *bot, const char *name, uint32_t selected)
{
    const lf_inventory_t *inventory = &bot->model.inventory;
    const lf_game_object_t *item = lf_inventory_find(inventory, selected);
    const uint32_t id = lf_object_named(bot, name, true);
    const lf_game_object_t *own = lf_inventory_find(inventory, id);
    return item && id != LF_OBJECT_NOT_FOUND && (!own || (own->capacity && !item->capacity));
}

// The parameter that the selection stands for although something was typed, or NO_PARAMETER.
static size_t passed_over(const lf_call_t *call, char *text, size_t typed, uint32_t selected)
{
    const lf_parameter_t *parameters = call->verb->parameters;
    if (typed < 2 || parameters[0].type == LF_PARAMETER_SPELL || !takes_selection(call, 0))
        return NO_PARAMETER;
    const char *end = end_of_argument(call->bot, &parameters[0], text);
    char *whole = lf_format("%.*s", (int)(end - text), text);
    char *after = lf_strdup(*end ? end + 1 : "");
    const char *first = lf_text_trim(whole), *rest = lf_text_trim(after);
    size_t index = NO_PARAMETER;
    if (!takes_selection(call, 1)) {
        if (suits(&parameters[1], first) && !is_a_name(call->bot, &parameters[0], first))
            index = 0;
    } else if (!*end || (typed > 2 && suits(&parameters[2], rest) &&
                         !is_a_name(call->bot, &parameters[1], rest))) {
        index = names_the_second(call->bot, first, selected) ? 0 : 1;
    }
    free(whole);
    free(after);
    return index;
}

// As many as the usage has outside its brackets.
static size_t count_required(const char *usage)
{
    size_t count = usage[0] && usage[0] != '[';
    for (; *usage && *usage != '['; usage++)
        count += *usage == ',';
    return count;
}

lf_argument_fault_t lf_typed_arguments_read(lf_call_t *call, const lf_command_t *command,
                                            char *text, lf_typed_selection_t *selection,
                                            lf_error_t *error)
{
    const lf_parameter_t *parameters = call->verb->parameters;
    const size_t typed = count_in_usage(command->usage),
                 counts = count_parameter(call->verb, typed);
    lf_value_t count = LF_ABSENT;
    const bool has_count =
        counts != NO_PARAMETER && take_count(call->bot, &parameters[0], text, &count);
    const size_t skipped =
        selection->id && text[0] ? passed_over(call, text, typed, selection->id) : NO_PARAMETER;
    if (!text[0])
        text = NULL;

    lf_argument_fault_t fault = LF_ARGUMENT_OK;
    for (size_t i = 0; !fault && i < lf_verb_parameter_count(call->verb); i++) {
        lf_value_t value;
        if (i >= typed) {
            value = lf_text(i == typed ? command->preset : NULL);
        } else if (selection->id && !selection->is_used && (i == skipped || !text) &&
                   takes_selection(call, i)) {
            value = lf_id(selection->id);
            selection->is_used = true;
        } else if (i == counts && has_count) {
            value = text ? LF_NULL : count; // Two counts are a mistake.
        } else if (!text && i < count_required(command->usage)) {
            return lf_fail(error, LF_ARGUMENT_BAD_VALUE, "an argument is missing");
        } else {
            value = next_value(call, &parameters[i], &text, i + 1 == typed);
        }
        fault = lf_argument_read(call->bot, &parameters[i], value, &call->arguments[i], error);
    }
    return fault;
}
