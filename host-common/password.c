#include "host-common/password.h"

#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/file.h"
#include "base/text.h"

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

lf_status_t lf_password_read(const char *file, const char *account, char **password,
                             lf_error_t *error)
{
    if (file)
        return read_first_line(file, password, error);
    const char *given = getenv(VARIABLE);
    if (!given && isatty(STDIN_FILENO)) {
        char *prompt = lf_format("Password for %s: ", account);
        given = getpass(prompt);
        free(prompt);
    }
    if (!given || !given[0])
        return lf_fail(error, LF_INVALID,
                       "no password: set LANDFALL_PASSWORD, or give --password-file");
    *password = lf_strdup(given);
    return LF_OK;
}

// /proc shows the environment that the process began with, so the text is wiped there too.
void lf_password_hide(void)
{
    char *password = getenv(VARIABLE);
    unsetenv(VARIABLE);
    if (password)
        explicit_bzero(password, strlen(password));
}
