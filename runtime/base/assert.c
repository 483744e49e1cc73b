#include "base/assert.h"

#include <stdio.h>
#include <stdlib.h>

void lf_assert_failed(const char *condition, const char *file, int line)
{
    fprintf(stderr, "landfall: internal error at %s:%d: %s\n", file, line, condition);
    abort();
}
