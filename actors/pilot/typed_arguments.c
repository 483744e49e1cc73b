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

lf_argument_fault_t lf_typed_arguments_read(lf_call_t *call, const lf_command_t *command,
                                            char *text, lf_error_t *error)
{
    const size_t typed = count_in_usage(command->usage);
    if (typed && !text[0] && command->usage[0] != '[')
        return lf_fail(error, LF_ARGUMENT_BAD_VALUE, "an argument is missing");

    if (!text[0])
        text = NULL;
    lf_argument_fault_t fault = LF_ARGUMENT_OK;
    for (size_t i = 0; !fault && i < lf_verb_parameter_count(call->verb); i++) {
        const lf_parameter_t *parameter = &call->verb->parameters[i];
        const lf_value_t value = i < typed ? next_value(call, parameter, &text, i + 1 == typed)
                                           : lf_text(i == typed ? command->preset : NULL);
        fault = lf_argument_read(call->bot, parameter, value, &call->arguments[i], error);
    }
    return fault;
}
