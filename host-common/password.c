#include "host-common/password.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/file.h"
#include "base/text.h"
#include "base/writer.h"
#include "host-common/signals.h"

#define VARIABLE "LANDFALL_PASSWORD"

static lf_status_t read_first_line(const char *file, char **password, lf_error_t *error)
{
    char *text = NULL;
    lf_status_t status = lf_file_read_text(file, LF_PASSWORD_MAX_FILE_BYTES, &text, error);
    if (status != LF_OK)
        return status;
    const char *line = text + strspn(text, "\n");
    const int length = (int)strcspn(line, "\n");
    if (!length)
        status = lf_fail(error, LF_INVALID, "%s holds no password", file);
    else if (strchr(LF_BLANKS, line[0]) || strchr(LF_BLANKS, line[length - 1]))
        status = lf_fail(error, LF_INVALID,
                         "the password in %s begins or ends with a blank; remove that, or if it "
                         "is meant use LANDFALL_PASSWORD",
                         file);
    else
        *password = lf_format("%.*s", length, line);
    free(text);
    return status;
}

// getpass() would turn Ctrl-C off, and leave the echo off after SIGTERM. Release it with free().
static char *ask(const char *account)
{
    lf_signals_hide_typing(true);
    FILE *terminal = fopen("/dev/tty", "we");
    FILE *screen = terminal ? terminal : stderr;
    fprintf(screen, "Password for %s: ", account);
    fflush(screen);

    lf_writer_t line = {0};
    for (uint8_t byte; TEMP_FAILURE_RETRY(read(STDIN_FILENO, &byte, 1)) == 1 && byte != '\n';)
        lf_write_u8(&line, byte);
    lf_write_u8(&line, '\0');
    lf_signals_hide_typing(false);
    fputc('\n', screen);
    if (terminal)
        fclose(terminal);
    return (char *)line.bytes;
}

lf_status_t lf_password_read(const char *file, const char *account, char **password,
                             lf_error_t *error)
{
    if (file)
        return read_first_line(file, password, error);
    const char *given = getenv(VARIABLE);
    char *text = given ? lf_strdup(given) : isatty(STDIN_FILENO) ? ask(account) : NULL;
    if (text && text[0]) {
        *password = text;
        return LF_OK;
    }
    free(text);
    return lf_fail(error, LF_INVALID,
                   "no password: set LANDFALL_PASSWORD, or give --password-file");
}

bool lf_password_is_at_hand(const char *file)
{
    const char *given = getenv(VARIABLE);
    return file || (given ? given[0] != '\0' : isatty(STDIN_FILENO));
}

bool lf_password_is_in_environment(void)
{
    return getenv(VARIABLE) != NULL;
}

// /proc shows the environment that the process began with, so the text is wiped there too.
void lf_password_hide(void)
{
    char *password = getenv(VARIABLE);
    unsetenv(VARIABLE);
    if (password)
        explicit_bzero(password, strlen(password));
}
