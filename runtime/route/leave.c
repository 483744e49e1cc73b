#include "route/leave.h"

#include <string.h>
#include <strings.h>

#include "base/text.h"

const char *lf_leave_name(int index)
{
    static const char *const names[LF_LEAVE_KINDS] = {"give", "drop", "sell", "commands"};
    return names[index];
}

// 0 if there is none.
static lf_leave_t leave_named(const char *name)
{
    for (int i = 0; i < LF_LEAVE_KINDS; i++) {
        if (strcasecmp(name, lf_leave_name(i)) == 0)
            return 1u << i;
    }
    return 0;
}

bool lf_leave_parse(const char *text, lf_leave_t *leave)
{
    char *copy = lf_strdup(text), *rest = copy;
    lf_leave_t all = 0, one;
    do {
        one = leave_named(lf_text_trim(strsep(&rest, ",")));
        all |= one;
    } while (one && rest);
    free(copy);
    if (one)
        *leave = all;
    return one != 0;
}

lf_leave_text_t lf_leave_format(lf_leave_t leave)
{
    lf_leave_text_t names = {""};
    size_t length = 0;
    for (int i = 0; i < LF_LEAVE_KINDS; i++) {
        if (leave & 1u << i)
            length += (size_t)snprintf(names.text + length, sizeof names.text - length, "%s%s",
                                       length ? "," : "", lf_leave_name(i));
    }
    return names;
}
