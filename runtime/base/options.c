#include "base/options.h"

#include <ctype.h>
#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/log.h"
#include "base/text.h"

const char *lf_version(void)
{
    return LF_VERSION;
}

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

int lf_exit_code(lf_status_t status, const lf_error_t *error)
{
    if (status == LF_OK)
        return LF_EXIT_OK;
    lf_log_error("%s", error->text);
    return LF_EXIT_FAILURE;
}

// The write that found it so may have been long ago, and on another thread.
static bool output_pipe_is_closed(void)
{
    struct pollfd output = {.fd = STDOUT_FILENO};
    return poll(&output, 1, 0) == 1 && output.revents & POLLERR;
}

int lf_finish_output(int exit_code)
{
    errno = 0;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return exit_code;
    if (!output_pipe_is_closed()) // A reader such as `head` has all that it wants.
        lf_log_error("cannot write to standard output%s%s", errno ? ": " : "",
                     errno ? strerror(errno) : "");
    return LF_EXIT_FAILURE;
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

// Takes the option at argv[*index], and moves the index to its last word.
static lf_status_t take_option(const lf_usage_t *usage, int argc, char **argv, int *index,
                               lf_error_t *error)
{
    const char *word = argv[*index];
    // Only the name is ever shown: what follows it may be a password meant for another program.
    const size_t length = word[1] == '-' ? strcspn(word, "=") : 2;
    const lf_option_t *option = NULL;
    for (size_t i = 0; i < usage->option_count && word[1] == '-'; i++) {
        const char *name = usage->options[i].name;
        if (strlen(name) + 2 == length && strncmp(name, word + 2, length - 2) == 0)
            option = &usage->options[i];
    }
    if (!option)
        return lf_fail(error, LF_INVALID, "there is no option %.*s", (int)length, word);
    if (option->given)
        *option->given = true;

    const char *attached = word[length] == '=' ? word + length + 1 : NULL;
    if (option->flag) {
        *option->flag = true;
        return attached ? lf_fail(error, LF_INVALID, "--%s takes no value", option->name) : LF_OK;
    }
    if (attached)
        return store(option, attached, error);
    if (*index + 1 == argc || strncmp(argv[*index + 1], "--", 2) == 0)
        return lf_fail(error, LF_INVALID, "--%s needs its %s", option->name, option->value);
    return store(option, argv[++*index], error);
}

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
            printf("Landfall %s\n", lf_version());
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
    return *exit_code == LF_EXIT_OK;
}
