#include "render/ui/sentence.h"

#include <ctype.h>
#include <string.h>

#include "base/alloc.h"

char *lf_sentence(const char *reason)
{
    const size_t length = strlen(reason);
    char *sentence =
        lf_format("%s%s", reason, !length || strchr(".!?", reason[length - 1]) ? "" : ".");
    // A path or the name of a call keeps its case.
    if (reason[strspn(reason, "abcdefghijklmnopqrstuvwxyz")] == ' ')
        sentence[0] = (char)toupper((unsigned char)sentence[0]);
    return sentence;
}
