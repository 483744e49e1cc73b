#include "base/options.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/destination.h"
#include "base/inputs.h"
#include "base/log.h"
#include "base/path.h"
#include "base/text.h"

enum {
    MAX_SLIPS = 2, // in a misspelt name for which an option is suggested
};

int lf_usage_error(const char *command, const char *format, ...)
{
    lf_error_t mistake;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(mistake.text, sizeof mistake.text, format, arguments);
    va_end(arguments);
    lf_log_error("%s (see '%s --help')", mistake.text, command);
    return LF_EXIT_USAGE;
}

static void print_option(const char *name, const char *value, const char *help)
{
    char *spelling = lf_format("--%s %s", name, value ? value : "");
    printf("  %-22s %s\n", spelling, help);
    free(spelling);
}

static void print_help(const lf_usage_t *usage)
{
    printf("usage: %s %s\n\n%s\n\nOptions:\n", usage->command, usage->synopsis, usage->about);
    for (size_t i = 0; i < usage->option_count; i++)
        print_option(usage->options[i].name, usage->options[i].value, usage->options[i].help);
    print_option("help", NULL, "show this text");
    print_option("version", NULL, "show the version");
    if (usage->examples)
        printf("\nExamples:\n%s", usage->examples);
}

static bool read_integer(const char *text, uint64_t *integer)
{
    char *end;
    errno = 0;
    *integer = strtoull(text, &end, strncasecmp(text, "0x", 2) == 0 ? 16 : 10);
    return isdigit((unsigned char)text[0]) && *end == '\0' && errno == 0;
}

static lf_status_t store(const lf_option_t *option, const char *text, lf_error_t *error)
{
    if (option->text) {
        *option->text = text;
        return LF_OK;
    }
    const bool read = option->number ? lf_text_read_number(text, option->number)
                                     : read_integer(text, option->integer);
    const double value = option->number ? *option->number : (double)*option->integer;
    if (read && value >= option->min && (option->max == 0 || value <= option->max))
        return LF_OK;
    const char *kind = option->number ? "a number" : "a whole number";
    if (option->max == 0)
        return lf_fail(error, LF_INVALID, "--%s takes %s from %.10g up, not '%s'", option->name,
                       kind, option->min, text);
    return lf_fail(error, LF_INVALID, "--%s takes %s from %.10g to %.10g, not '%s'", option->name,
                   kind, option->min, option->max, text);
}

// How many letters must be added, dropped or changed to make `name` of the text.
static size_t edit_distance(const char *text, size_t length, const char *name)
{
    size_t *costs = lf_alloc_array(length + 1, sizeof *costs); // by the length of the text's start
    for (size_t i = 0; i <= length; i++)
        costs[i] = i;
    for (; *name; name++) {
        size_t diagonal = costs[0]++;
        for (size_t i = 1; i <= length; i++) {
            const size_t by_changing = diagonal + (text[i - 1] != *name);
            diagonal = costs[i];
            costs[i] = LF_MIN(by_changing, LF_MIN(costs[i], costs[i - 1]) + 1);
        }
    }
    const size_t distance = costs[length];
    free(costs);
    return distance;
}

// The option that the text is most likely a misspelling of, or NULL.
static const char *nearest_name(const lf_usage_t *usage, const char *text, size_t length)
{
    const char *nearest = NULL;
    size_t bound = LF_MIN(length / 2, MAX_SLIPS) + 1;
    for (size_t i = 0; i < usage->option_count; i++) {
        const size_t distance = edit_distance(text, length, usage->options[i].name);
        if (distance < bound) {
            nearest = usage->options[i].name;
            bound = distance;
        }
    }
    return nearest;
}

static lf_status_t find_option(const lf_usage_t *usage, const char *word,
                               const lf_option_t **option, lf_error_t *error)
{
    const bool is_long = word[1] == '-';
    const char *name = word + 1 + is_long;
    const size_t length = strcspn(name, "=");
    for (size_t i = 0; i < usage->option_count && is_long; i++) {
        *option = &usage->options[i];
        if (strlen((*option)->name) == length && strncmp((*option)->name, name, length) == 0)
            return LF_OK;
    }

    // Only the name is ever shown: what follows it may be a password meant for another program.
    const int shown = is_long ? (int)length + 2 : 2;
    const char *meant = nearest_name(usage, name, length);
    if (meant)
        return lf_fail(error, LF_INVALID, "there is no option %.*s; did you mean --%s?", shown,
                       word, meant);
    return lf_fail(error, LF_INVALID, "there is no option %.*s", shown, word);
}

// Takes the option at argv[*index], and moves the index to its last word.
static lf_status_t take_option(const lf_usage_t *usage, int argc, char **argv, int *index,
                               lf_error_t *error)
{
    const lf_option_t *option;
    const lf_status_t status = find_option(usage, argv[*index], &option, error);
    if (status != LF_OK)
        return status;
    if (option->given)
        *option->given = true;

    const char *equals = strchr(argv[*index], '=');
    if (option->flag) {
        *option->flag = true;
        return equals ? lf_fail(error, LF_INVALID, "--%s takes no value", option->name) : LF_OK;
    }
    const bool value_follows = *index + 1 < argc && strncmp(argv[*index + 1], "--", 2) != 0;
    const char *value = equals ? equals + 1 : value_follows ? argv[++*index] : "";
    if (!value[0])
        return lf_fail(error, LF_INVALID, "--%s needs its %s", option->name, option->value);
    return store(option, value, error);
}

// ---- Files

int lf_check_output(const char *command, const char *path)
{
    lf_error_t error;
    const lf_status_t status = lf_destination_check(path, &error);
    return status == LF_INVALID ? lf_usage_error(command, "%s", error.text)
                                : lf_exit_code(status, &error);
}

// Lines from several outputs may share the pipe that the command prints to.
static bool is_printed_pipe(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISFIFO(facts.st_mode) &&
           (lf_path_is_same(path, "/dev/stdout") || lf_path_is_same(path, "/dev/stderr"));
}

static bool writes_over(const lf_option_t *writer, const lf_option_t *other)
{
    return other->file && other != writer && *other->text &&
           lf_path_is_same(*writer->text, *other->text) &&
           (other->file == LF_FILE_READ || !is_printed_pipe(*writer->text));
}

static int check_written(const lf_usage_t *usage, const lf_option_t *writer)
{
    for (size_t i = 0; i < usage->option_count; i++) {
        const lf_option_t *other = &usage->options[i];
        if (writes_over(writer, other))
            return lf_usage_error(usage->command, "--%s would write over %s, the file of --%s",
                                  writer->name, *other->text, other->name);
    }
    return lf_check_output(usage->command, *writer->text);
}

int lf_check_streams(const char *command)
{
    lf_error_t error;
    if (lf_inputs_protect_stream(STDERR_FILENO, NULL) != LF_OK ||
        lf_destination_reserve_stream(STDERR_FILENO, NULL) != LF_OK)
        return LF_EXIT_USAGE; // To say so would do the harm.
    if (lf_inputs_protect_stream(STDOUT_FILENO, &error) != LF_OK ||
        lf_destination_reserve_stream(STDOUT_FILENO, &error) != LF_OK)
        return lf_usage_error(command, "%s", error.text);
    return LF_EXIT_OK;
}

static int check_files(const lf_usage_t *usage, const lf_operands_t *operands)
{
    const lf_option_t *options = usage->options;
    for (size_t i = 0; i < operands->count && usage->reads_operands; i++)
        lf_inputs_add(operands->items[i]);
    for (size_t i = 0; i < usage->option_count; i++) {
        if (options[i].file == LF_FILE_READ && *options[i].text)
            lf_inputs_add(*options[i].text);
    }
    int exit_code = lf_check_streams(usage->command);
    for (size_t i = 0; i < usage->option_count && exit_code == LF_EXIT_OK; i++) {
        if (options[i].file == LF_FILE_WRITTEN && *options[i].text)
            exit_code = check_written(usage, &options[i]);
    }
    return exit_code;
}

// ---- The whole line

// A lone dash, or a negative number in pasted coordinates, is an operand.
static bool is_option(const char *word)
{
    return word[0] == '-' && (word[1] == '-' || isalpha((unsigned char)word[1]));
}

bool lf_options_parse(const lf_usage_t *usage, int argc, char **argv, lf_operands_t *operands,
                      int *exit_code)
{
    *operands = (lf_operands_t){.items = argv + 1};
    *exit_code = LF_EXIT_OK;
    bool options_ended = false;
    for (int i = 1; i < argc; i++) {
        lf_error_t error;
        if (options_ended || !is_option(argv[i])) {
            operands->items[operands->count++] = argv[i];
        } else if (strcmp(argv[i], "--") == 0) {
            options_ended = true;
        } else if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            print_help(usage);
            return false;
        } else if (strcmp(argv[i], "--version") == 0) {
            lf_print_version();
            return false;
        } else if (take_option(usage, argc, argv, &i, &error) != LF_OK) {
            *exit_code = lf_usage_error(usage->command, "%s", error.text);
            return false;
        }
    }
    if (operands->count < usage->min_operands)
        *exit_code = lf_usage_error(usage->command, "expected %s", usage->synopsis);
    else if (operands->count > usage->max_operands)
        *exit_code = lf_usage_error(usage->command, "unexpected argument '%s'",
                                    operands->items[usage->max_operands]);
    else
        *exit_code = check_files(usage, operands);
    return *exit_code == LF_EXIT_OK;
}
