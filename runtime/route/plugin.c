// The commands of Decal plugins that appear in routes.
#include <ctype.h>
#include <stdio.h>
#include <strings.h>

#include "base/text.h"
#include "route/route.h"

static const lf_plugin_command_t unknown = {.kind = LF_PLUGIN_UNKNOWN};

// Takes a word that is `stem` and then any of `letters`, and returns where those begin; or NULL.
static const char *take_word(const char **line, const char *stem, const char *letters)
{
    if (strncasecmp(*line, stem, strlen(stem)) != 0)
        return NULL;
    const char *suffix = *line + strlen(stem);
    const char *end = suffix + strspn(suffix, letters);
    if (*end && !isblank((unsigned char)*end))
        return NULL;
    *line = end + strspn(end, LF_BLANKS);
    return suffix;
}

static bool has_letter(const char *suffix, char letter)
{
    while (isalpha((unsigned char)*suffix) && tolower((unsigned char)*suffix) != letter)
        suffix++;
    return isalpha((unsigned char)*suffix);
}

// Returns how many numbers make up the line, or -1 if it has more than two, or anything else.
static int read_numbers(const char *line, float numbers[2])
{
    int count = 0;
    for (char *end; *line && count < 2; line = end + strspn(end, LF_BLANKS)) {
        numbers[count] = strtof(line, &end);
        if (end == line || !(fabsf(numbers[count++]) <= LF_ROUTE_MAX_MILLISECONDS))
            return -1;
    }
    return *line ? -1 : count;
}

static lf_plugin_command_t read_jump(const char *keys, const char *line)
{
    float numbers[2];
    const int count = read_numbers(line, numbers);
    if (count < 0)
        return unknown;
    const lf_route_jump_t jump = {
        .has_heading = count == 2,
        .heading = count == 2 ? lf_heading_wrap(numbers[0]) : 0,
        .walks = has_letter(keys, 's'),
        .forward = has_letter(keys, 'w') - has_letter(keys, 'x'),
        .right = has_letter(keys, 'c') - has_letter(keys, 'z'),
        .charge_milliseconds = count ? numbers[count - 1] : 0,
    };
    return (lf_plugin_command_t){.kind = LF_PLUGIN_JUMP, .jump = jump};
}

static lf_plugin_command_t read_face(const char *line)
{
    float numbers[2];
    if (read_numbers(line, numbers) != 1)
        return unknown;
    return (lf_plugin_command_t){
        .kind = LF_PLUGIN_FACE,
        .jump = {.has_heading = true, .heading = lf_heading_wrap(numbers[0])}};
}

static lf_plugin_command_t read_use(const char *line)
{
    lf_plugin_command_t command = {.kind = LF_PLUGIN_USE};
    snprintf(command.name, sizeof command.name, "%s", line);
    return line[0] ? command : unknown;
}

// An item's own name may have "to" in it, so the last one ends it.
static lf_plugin_command_t read_give(const char *line)
{
    static const char to[] = " to ";
    const char *last = NULL;
    for (const char *at = strcasestr(line, to); at; at = strcasestr(at + 1, to))
        last = at;
    if (!last)
        return unknown;
    lf_plugin_command_t command = {.kind = LF_PLUGIN_GIVE};
    snprintf(command.name, sizeof command.name, "%.*s", (int)(last - line), line);
    snprintf(command.receiver, sizeof command.receiver, "%s", last + strlen(to));
    return command;
}

// /vt jump HEADING WALKS MILLISECONDS
static lf_plugin_command_t read_tank_jump(const char *line)
{
    char *end;
    const float heading = strtof(line, &end);
    const char *rest = end + strspn(end, LF_BLANKS);
    const bool walks = take_word(&rest, "true", "");
    float numbers[2];
    if (end == line || !(fabsf(heading) <= LF_ROUTE_MAX_MILLISECONDS) ||
        (!walks && !take_word(&rest, "false", "")) || read_numbers(rest, numbers) != 1)
        return unknown;
    return (lf_plugin_command_t){.kind = LF_PLUGIN_JUMP,
                                 .jump = {.has_heading = true,
                                          .heading = lf_heading_wrap(heading),
                                          .walks = walks,
                                          .forward = 1,
                                          .charge_milliseconds = numbers[0]}};
}

static bool take_plugin(const char **line, const char *name)
{
    if (**line != '/' && **line != '@')
        return false;
    const char *rest = *line + 1;
    if (!take_word(&rest, name, ""))
        return false;
    *line = rest;
    return true;
}

lf_plugin_broadcast_t lf_plugin_broadcast(const char *line)
{
    lf_plugin_broadcast_t found = {.line = line + strspn(line, LF_BLANKS)};
    for (const char *rest = found.line; take_plugin(&rest, "ub") && take_word(&rest, "bc", "");) {
        const char *digits = take_word(&rest, "", "0123456789");
        if (digits && !found.is_one)
            found.milliseconds = fmin(strtod(digits, NULL), LF_ROUTE_MAX_MILLISECONDS);
        found.is_one = true;
        found.line = rest;
    }
    return found;
}

lf_plugin_command_t lf_plugin_command(const char *line)
{
    line = lf_plugin_broadcast(line).line;
    if (take_plugin(&line, "vt"))
        return take_word(&line, "jump", "") ? read_tank_jump(line) : unknown;
    if (!take_plugin(&line, "ub") && !take_plugin(&line, "mt"))
        return (lf_plugin_command_t){.kind = LF_PLUGIN_NONE, .line = line};

    const char *keys = take_word(&line, "jump", "swzxcSWZXC");
    if (keys)
        return read_jump(keys, line);
    if (take_word(&line, "face", ""))
        return read_face(line);
    if (take_word(&line, "use", "ilIL")) // of the inventory or the landscape
        return read_use(line);
    return take_word(&line, "give", "") ? read_give(line) : unknown;
}
