#include "host-common/roster_file.h"

#include <strings.h>

#include "actor/udp.h"
#include "base/file.h"
#include "base/ini.h"
#include "base/inputs.h"
#include "base/text.h"
#include "pilot/config.h"
#include "pilot/speech.h"

typedef enum setting {
    SERVER,
    ACCOUNT,
    PASSWORD_FILE,
    CHARACTER,
    SCRIPT,
    ARGUMENTS,
    START,
    SETTING_COUNT,
} setting_t;

static const char *const setting_names[SETTING_COUNT] = {
    "server", "account", "password_file", "character", "script", "arguments", "start"};

typedef struct reading {
    lf_roster_file_t *roster;
    lf_ini_reader_t ini;
    lf_roster_client_t shared; // what stands before the first client
    int lines[SETTING_COUNT];  // where this section gives each, or 0
    lf_error_t *error;
} reading_t;

static lf_roster_text_t keep(const reading_t *reading, const char *text)
{
    return (lf_roster_text_t){*text ? lf_arena_text(&reading->roster->arena, text, strlen(text))
                                    : NULL,
                              reading->ini.line};
}

// ---- Values

// Some editors save an accent apart from its letter. A file's name must stay as it is.
static lf_roster_text_t keep_name(const reading_t *reading, const char *text)
{
    return keep(reading, lf_speech_composed(&reading->roster->arena, text));
}

static lf_roster_text_t keep_path(const reading_t *reading, const char *text)
{
    if (!*text || *text == '/')
        return keep(reading, text);
    const char *own = reading->roster->path, *slash = strrchr(own, '/'), *home = getenv("HOME");
    char *path = home && strncmp(text, "~/", 2) == 0
                     ? lf_format("%s%s", home, text + 1)
                     : lf_format("%.*s%s", slash ? (int)(slash + 1 - own) : 0, own, text);
    const lf_roster_text_t kept = keep(reading, path);
    free(path);
    return kept;
}

static lf_status_t read_arguments(const reading_t *reading, lf_roster_client_t *entry, char *list)
{
    lf_arena_t *arena = &reading->roster->arena;
    char *items[LF_ROSTER_MAX_ARGUMENTS];
    size_t count = 0;
    for (list = *list ? list : NULL; list;) {
        if (count == LF_ROSTER_MAX_ARGUMENTS)
            return lf_fail(reading->error, LF_TOO_LARGE, "takes at most %d",
                           LF_ROSTER_MAX_ARGUMENTS);
        const bool is_quoted = list[strspn(list, LF_BLANKS)] == '"';
        const char *item = lf_ini_take_item(&list);
        if (!*item && !is_quoted)
            return lf_fail(reading->error, LF_INVALID,
                           "has a comma too many; an empty one is written \"\"");
        items[count++] = lf_arena_text(arena, item, strlen(item));
    }
    entry->arguments = lf_arena_copy(arena, items, count * sizeof *items);
    entry->argument_count = count;
    return LF_OK;
}

static lf_status_t read_start(const char *text, lf_roster_start_t *start, lf_error_t *error)
{
    bool starts;
    if (lf_ini_word_is(text, "sandbox"))
        *start = LF_ROSTER_ONLY_IN_SANDBOX;
    else if (lf_ini_read_switch(text, &starts))
        *start = starts ? LF_ROSTER_STARTS : LF_ROSTER_WAITS;
    else
        return lf_fail(error, LF_INVALID, "takes yes, no or sandbox, not '%s'", text);
    return LF_OK;
}

static lf_status_t read_value(const reading_t *reading, lf_roster_client_t *entry,
                              setting_t setting, char *value)
{
    if (setting == ARGUMENTS)
        return read_arguments(reading, entry, value);
    value = lf_ini_unquote(value);
    if (setting == START)
        return read_start(value, &entry->start, reading->error);
    if (setting == SERVER && *value && !lf_udp_is_address(value))
        return lf_fail(reading->error, LF_INVALID, "takes " LF_UDP_ADDRESS_FORM);
    lf_roster_text_t *const texts[] = {[SERVER] = &entry->server,
                                       [ACCOUNT] = &entry->account,
                                       [PASSWORD_FILE] = &entry->password_file,
                                       [CHARACTER] = &entry->character,
                                       [SCRIPT] = &entry->script};
    *texts[setting] =
        (setting == PASSWORD_FILE || setting == SCRIPT ? keep_path : keep_name)(reading, value);
    return LF_OK;
}

// ---- Lines

static lf_status_t read_setting(void *context, const char *name, char *value)
{
    reading_t *reading = context;
    lf_error_t *error = reading->error;
    setting_t setting = 0;
    while (setting < SETTING_COUNT && !lf_ini_word_is(name, setting_names[setting]))
        setting++;
    if (lf_ini_word_is(name, "password"))
        return lf_fail(
            error, LF_INVALID,
            "does not belong in a roster: put it in a file, and name that as password_file");
    if (setting == SETTING_COUNT)
        return lf_fail(
            error, LF_INVALID,
            "is none of server, account, password_file, character, script, arguments and "
            "start");
    const size_t count = reading->roster->entries.count;
    if (!count && (setting == ACCOUNT || setting == CHARACTER))
        return lf_fail(error, LF_INVALID, "belongs under a client's [name]");
    if (lf_ini_claim(&reading->ini, &reading->lines[setting], error) != LF_OK)
        return LF_INVALID;
    return read_value(reading,
                      count ? &reading->roster->entries.items[count - 1] : &reading->shared,
                      setting, value);
}

// A command takes a number in a name's place, and a comma after it.
static lf_status_t read_section(void *context, char *written)
{
    reading_t *reading = context;
    lf_roster_file_t *roster = reading->roster;
    const char *name = lf_speech_composed(&roster->arena, written);
    if (!*name || strlen(name) > LF_MEMBER_MAX_NAME_BYTES || strpbrk(name, ",[]") ||
        lf_text_read_number(name, &(double){0}))
        return lf_fail(reading->error, LF_INVALID,
                       "a client's name has 1 to %d bytes, no comma or bracket, and is no number",
                       LF_MEMBER_MAX_NAME_BYTES);
    if (roster->entries.count == LF_ROSTER_MAX_CLIENTS)
        return lf_fail(reading->error, LF_TOO_LARGE, "a roster can have at most %d clients",
                       LF_ROSTER_MAX_CLIENTS);
    LF_ARRAY_EACH (const lf_roster_client_t, other, &roster->entries) {
        if (strcasecmp(other->name.text, name) == 0)
            return lf_fail(reading->error, LF_INVALID, "[%s] is already on line %d", name,
                           other->name.line);
    }
    lf_roster_client_t entry = reading->shared;
    entry.name = keep(reading, name);
    LF_ARRAY_PUSH(&roster->entries, entry);
    memset(reading->lines, 0, sizeof reading->lines);
    return LF_OK;
}

// ---- Files

lf_status_t lf_roster_file_blame(const lf_roster_file_t *roster, int line, lf_status_t status,
                                 lf_error_t *error)
{
    if (status != LF_OK)
        lf_error_prefix(error, "%s: line %d", roster->path, line);
    return status;
}

lf_status_t lf_roster_file_parse(const char *path, const char *text, lf_roster_file_t *roster,
                                 lf_error_t *error)
{
    *roster = (lf_roster_file_t){.path = path};
    reading_t reading = {.roster = roster, .error = error};
    reading.ini = (lf_ini_reader_t){read_section, read_setting, &reading, LF_ROSTER_VERSION,
                                    .is_private = true};
    lf_status_t status = lf_ini_read(&reading.ini, text, error);
    if (status == LF_OK && !reading.ini.version_line)
        status = lf_fail(error, LF_INVALID, "line 1: a roster begins with 'version = %d'",
                         LF_ROSTER_VERSION);
    if (status == LF_OK && !roster->entries.count)
        status = lf_fail(error, LF_INVALID, "it has no client; each begins with a [name]");
    if (status != LF_OK)
        lf_error_prefix(error, "%s", path);
    LF_ARRAY_EACH (lf_roster_client_t, entry, &roster->entries) {
        if (!entry->account.text)
            entry->account = entry->name;
    }
    return status;
}

lf_status_t lf_roster_file_read(const char *path, lf_roster_file_t *roster, lf_error_t *error)
{
    *roster = (lf_roster_file_t){0};
    char *text;
    lf_status_t status = lf_file_read_text(path, LF_ROSTER_MAX_BYTES, &text, error);
    if (status != LF_OK)
        return status;
    status = lf_roster_file_parse(path, text, roster, error);
    free(text);
    LF_ARRAY_EACH (const lf_roster_client_t, entry, &roster->entries) {
        if (entry->password_file.text)
            lf_inputs_add(entry->password_file.text);
        if (entry->script.text) {
            lf_inputs_add(entry->script.text);
            lf_inputs_add_beside(entry->script.text, "*.lua");
        }
    }
    return status;
}

void lf_roster_file_free(lf_roster_file_t *roster)
{
    LF_ARRAY_FREE(&roster->entries);
    lf_arena_free(&roster->arena);
}
